library: Validators and loggers
docs: [https://zod.dev/, https://joi.dev/api/, https://github.com/validatorjs/validator.js#readme, https://github.com/winstonjs/winston#readme]
rows:
  - {name: ["zod.z", "zod/{v3,v4,mini}{,.z}", "@hono/zod-openapi.z"], returns: zod}
  # A schema fixes the keys and types, but text in it is still the sender's.
  - {name: "zod.{object,strictObject}", does: same, passes: {from: 0}, returns: zod.Record}
  # Version 3 takes nearly any text that starts with c for a cuid.
  - {name: ["zod.{string,cuid,email,url}.**", zod.Record, zod.List], cleans: [nosql, mass-assignment, prototype]}
  # These keep the keys that they do not name.
  - {name: zod.looseObject, does: same, passes: {from: 0}, returns: zod.Loose}
  - {name: "zod.Record.{passthrough,loose,catchall}", does: map, passes: {from: this}, returns: zod.Loose}
  # These accept data of any shape, whatever they make of it.
  - {name: ["zod.{any,unknown,record,json}.**", "zod.coerce.{boolean,date}.**", "zod.**.catch.**", zod.Loose], does: data}
  - name: "zod{,.coerce,.string.**,.iso}.{enum,nativeEnum,literal,number,int,bigint,boolean,uuid,guid,cuid2,ulid,date,datetime}.**"
    cleans: all
  - {name: "zod.**.{optional,nullable,nullish,default,describe,meta,openapi,readonly,brand,superRefine,min,max,length,nonempty,trim}", does: same, passes: {from: this}}
  - {name: "zod.{Record,Loose}.{strict,partial,required,pick,omit}", does: same, passes: {from: this}}
  - {name: "zod.{Record,Loose}.{extend,safeExtend,merge}", does: merge, passes: {from: [this, 0]}}
  - {name: zod.array, does: list, passes: {from: 0}, returns: zod.List}
  - {name: zod.string.**.regex, does: constrain, passes: {from: [this, 0]}}
  - {name: zod.**.or, does: either, passes: {from: [this, 0]}, returns: zod}
  - {name: zod.union, does: either, passes: {from: 0}, returns: zod}
  - {name: "zod.**.{refine,and}", does: refine, passes: {from: [this, 0]}}
  - {name: "zod.**.{transform,pipe}", does: transform, passes: {from: [this, 0]}}
  - {name: "zod.**.{parse,parseAsync}", does: conform, passes: {from: [this, 0]}, guard: &or-throws {schema: this, when: returns}}
  - {name: "zod.**.{safeParse,safeParseAsync}", does: try-conform, passes: {from: [this, 0]}, guard: &or-error {schema: this, when: succeeds}}
  - {name: "@hono/{zod-validator.zValidator,valibot-validator.vValidator,typebox-validator.tbValidator}", does: map, passes: {from: [0, 1]}}

  - {name: ["@sinclair/typebox.Type", "typebox{,.Type}", "@fastify/type-provider-typebox.Type"], returns: typebox.Schemas}
  - {name: "typebox.Schemas.{Object,Optional}", does: same, passes: {from: 0}}
  - {name: "typebox.Schemas.{Number,Integer,Boolean,Literal,Enum}", cleans: all}
  - {name: typebox.Schemas.String, does: constrain, passes: {from: [this, 0.pattern]}, cleans: [nosql, mass-assignment, prototype]}
  - {name: typebox.Schemas.Union, does: either, passes: {from: 0}}

  # These hand on the data itself, so what they accept holds of their result.
  - {name: "@hapi/joi", returns: joi}
  - {name: "{joi,yup,valibot}.object", does: same, passes: {from: 0}, returns: validator.Record}
  - {name: validator.Record, cleans: nosql}
  - {name: "{joi,yup}.object.**.{keys,append,concat,shape}", does: merge, passes: {from: [this, 0]}}
  - {name: "{joi,yup}.**.{required,optional,nullable,allow,default,min,max,trim,label,messages}", does: same, passes: {from: this}}
  - {name: ["{joi,yup,valibot}.{number,boolean}.**", "joi.string.**.{valid,alphanum,token,hex,guid,uuid}.**", "yup.string.**.{oneOf,uuid}.**", "valibot.{picklist,literal}"], cleans: all}
  - {name: "{joi,yup,valibot}.string.**", cleans: [nosql, mass-assignment]}
  - {name: ["joi.string.**.{pattern,regex}", yup.string.**.matches], where: [{arg: 1.invert, is: true, not: true}], does: constrain, passes: {from: [this, 0]}}
  - name: [&joi "joi.**.{validate,validateAsync,attempt}", &yup "yup.**.{validate,validateSync,cast}"]
    passes: {from: 0}
    cleans: [nosql, prototype]
  - {name: joi.**.validate, guard: *or-error}
  - {name: [joi.**.validateAsync, "yup.**.{validate,validateSync}"], guard: *or-throws}
  - {name: [joi.**.validate.value, valibot.safeParse.output], passes: {from: this}}
  - {name: "joi.**.unknown", where: [{is: false, not: true}], does: same, passes: {from: this}, tags: {on: result, set: keeps-unknown}}
  - {name: *joi, where: [{arg: this, tagged: keeps-unknown, not: true}, {arg: 1.allowUnknown, is: true, not: true}], cleans: mass-assignment}
  # yup keeps unknown keys unless told otherwise.
  - {name: "yup.**.{noUnknown,exact,stripUnknown}", does: same, passes: {from: this}, tags: {on: result, set: drops-unknown}}
  - {name: [*joi, *yup], where: [{any: [{arg: this, tagged: drops-unknown}, {arg: 1.stripUnknown, is: true}]}], cleans: mass-assignment}
  - {name: &valibot "valibot.{parse,safeParse}", passes: {from: 1}, cleans: [nosql, prototype]}
  - {name: valibot.parse, guard: {arg: 1, schema: 0, when: returns}}
  - {name: valibot.safeParse, guard: {arg: 1, schema: 0, when: succeeds}}
  - {name: *valibot, where: [{names: "valibot.{looseObject,objectWithRest,record,any,unknown}", not: true}], cleans: mass-assignment}

  # A chain's other methods, such as not and if, change what it accepts.
  - {name: "express-validator.{body,query,param}", does: pick, returns: validator.Chain}
  - {name: "validator.Chain.{withMessage,optional,exists,notEmpty,isLength,trim,bail,custom}", does: same, passes: {from: this}}
  - {name: "validator.Chain.{isInt,isFloat,isNumeric,isAlpha,isAlphanumeric,isUUID,isMongoId,isBoolean,isISO8601,isIn,toInt,toFloat,toBoolean}", does: same, passes: {from: this}, returns: [validator.Chain, validator.Limited]}
  - {name: validator.Chain.isString, does: same, passes: {from: this}, returns: [validator.Chain, zod.string]}
  - {name: validator.Chain.matches, does: constrain, passes: {from: [this, 0]}, returns: validator.Chain}
  - {name: validator.Limited, cleans: all}
  - {label: verdict, name: express-validator.validationResult}
  - {name: express-validator.matchedData, source: remote, cleans: [nosql, mass-assignment, prototype]}
  - name: ["{validator,class-validator}.{isInt,isFloat,isNumeric,isDecimal,isAlpha,isAlphanumeric,isUUID,isMongoId,isHexadecimal,isSlug,isBoolean,isISO8601,isPort,isHash,isIn}", uuid.validate, semver.valid]
    guard: {cleans: all}
  - {name: ["{validator,class-validator}.{isIP,isFQDN}", "net.{isIP,isIPv4,isIPv6}"], guard: {cleans: [command, sql, html, path, code, ldap, xpath, log, header, nosql]}}
  - {name: ["validator.{toInt,toFloat,toBoolean,toDate}", "{slug,@sindresorhus/slugify,md5,moment,dayjs,ms}", "uuid.{v3,v5}", "{mime,mime-types}.{lookup,getType,extension,getExtension}"], cleans: all}
  # Without strict, slugify keeps quotes, brackets and dots.
  - {name: slugify, passes: {from: 0}, cleans: [html, segment, encoded, command, template, header, log, session, nosql, mass-assignment]}
  - {name: slugify, where: [{arg: 1.strict, is: true}], cleans: all}
  # Text with a slash comes back as it is.
  - {name: mime-types.contentType, passes: {from: 0}}
  - {name: [sanitize-filename, filenamify, resolve-path], cleans: path}
  - {name: "{is-path-inside,path-is-inside}", guard: {cleans: path}}
  - {name: content-disposition, cleans: header}
  - {name: "@braintree/sanitize-url.sanitizeUrl", cleans: dom}
  - {name: ["{tiny-invariant,invariant}", "{assert,assert/strict,assert.strict}{,.ok}", koa.Context.assert], does: assert, passes: {from: 0}}
  - {name: "{winston,winston.createLogger,log4js.getLogger,loglevel}.{log,info,warn,error}", sink: {kind: log, whole: true}, passes: {}}
