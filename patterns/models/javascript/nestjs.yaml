library: NestJS and other decorator frameworks
docs: [https://docs.nestjs.com/controllers, https://docs.nestjs.com/graphql/resolvers, https://github.com/typestack/routing-controllers#readme]
rows:
  - {name: "{@nestjs/common,routing-controllers,tsoa}.{Get,Post,Put,Patch,Delete,All,Head,Options}", annotation: {route: true}}
  # Express sends returned text as HTML; Fastify does so only when told to.
  - {name: "@nestjs/common.{Get,Post}", where: [{depends: "@nestjs/platform-fastify", not: true}], annotation: {result: html}}
  - {name: "@nestjs/common.Header", where: [{is: content-type}, {arg: 1, matches: '(?i)html|xml'}], annotation: {result: html}}
  - {name: "@nestjs/common.Redirect", annotation: {result: redirect}}
  - {name: "{@nestjs/graphql,type-graphql}.{Query,Mutation,Subscription}", annotation: {route: true}}
  - {name: ["@nestjs/common.{Body,RawBody}", routing-controllers.Body], source: remote}
  - name: ["@nestjs/common.{Query,Param,Headers,HostParam,Cookies}", "@nestjs/graphql.Args", "type-graphql.{Arg,Args}", "@nestjs/websockets.MessageBody", "routing-controllers.{BodyParam,Param,Params,QueryParam,QueryParams,HeaderParam,CookieParam}", "tsoa.{Body,Query,Path,Header}"]
    source: remote
    cleans: [nosql, mass-assignment]
  - {name: "@nestjs/common.Parse{Int,Float,Bool,UUID,Enum,Date}Pipe", cleans: all}
  - {name: "@nestjs/common.{Req,Request}", returns: express.Request}
  - {name: "@nestjs/common.{Res,Response}", returns: express.Response}
  - {name: "@nestjs/common.{UploadedFile,UploadedFiles}", returns: upload.File}
  - {name: "@nestjs/common.ExecutionContext.switchToHttp.getRequest", returns: express.Request}
  - {name: "@nestjs/common.{ExecutionContext,ArgumentsHost}.switchToHttp.getResponse", returns: express.Response}
  - {name: "@nestjs/common.Logger.{log,warn,error}", sink: {kind: log, whole: true}, passes: {}}
  - {name: "@nestjs/common.{HttpException,InternalServerErrorException,StreamableFile}", passes: {}}
  - {name: "@nestjs/config.ConfigService.{get,getOrThrow}", source: local}
  # A validation pipe checks a body against its class.
  - {name: "class-validator.{IsString,Matches,IsEmail,IsUrl,IsArray,Length,MinLength,MaxLength,ValidateNested}", cleans: [nosql, mass-assignment, prototype]}
  # These accept an object.
  - {name: "class-validator.{IsNotEmpty,IsOptional}", cleans: [mass-assignment, prototype]}
  - {name: class-validator.Matches, pattern: 0}
  - {name: "class-validator.{IsInt,IsNumber,IsNumberString,IsBoolean,IsEnum,IsIn,IsUUID,IsMongoId,IsDate,IsDateString,IsAlpha,IsAlphanumeric}", cleans: all}
  - {name: "@nestjs/{mapped-types,swagger,graphql}.{PartialType,PickType,OmitType,IntersectionType}", does: same, passes: {from: 0}}
  - {name: nestjs-zod.createZodDto, cleans: [nosql, mass-assignment, prototype]}
