library: Routing in NestJS
docs: [https://docs.nestjs.com/controllers, https://docs.nestjs.com/guards]
rows:
  - {name: "@nestjs/common.Controller", routing: {does: prefix, pattern: [0, 0.path]}}
  - {name: "@nestjs/common.{Get,Post,Put,Patch,Delete,Head,Options,All,Sse}", routing: {does: route, app: nest, pattern: 0}}
  - {name: "{@nestjs/graphql,type-graphql}.Query", routing: {does: route, app: nest, method: QUERY}}
  - {name: "{@nestjs/graphql,type-graphql}.Mutation", routing: {does: route, app: nest, method: MUTATION}}
  - {name: "?.setGlobalPrefix", routing: {does: prefix, app: nest, pattern: 0}}
  - {name: "?.useGlobalGuards", routing: {does: use, app: nest, chain: "0.."}}
  - {name: "@nestjs/core.APP_GUARD", routing: {does: use, app: nest, chain: [0.useClass, 0.useExisting]}}
  - {name: "@nestjs/common.NestMiddleware", routing: {does: use, app: nest, unsure: true}}
  - {name: ["@nestjs/common.{UseGuards,applyDecorators}", type-graphql.UseMiddleware], routing: {does: ignores, chain: "0.."}}
  - {variable: canActivate, routing: {does: decides}}
  - {variable: use, routing: {does: enters}}
  - {name: "@nestjs/passport.AuthGuard", routing: {does: authenticates}}
  - {name: type-graphql.Authorized, routing: {does: authenticates}}
  - {name: ["@nestjs/swagger.*", "@nestjs/throttler.*", "@nestjs/common.{CanActivate,UseInterceptors,UsePipes,UseFilters}"], routing: {does: ignores, chain: none}}
  - {variable: handleRequest, routing: {does: concludes}}
