library: Validators and loggers
docs: [https://zod.dev/, https://joi.dev/api/, https://github.com/validatorjs/validator.js#readme, https://github.com/winstonjs/winston#readme]
rows:
  - {name: ["zod.z", "zod/{v3,v4,mini}{,.z}"], returns: zod}
  # A schema fixes the keys and types, but text in it is still the sender's.
  - {name: "zod.{object,strictObject}", does: same, passes: {from: 0}, returns: zod.Record}
  # These keep the keys that they do not name.
  - {name: zod.looseObject, does: same, passes: {from: 0}, returns: zod.Loose}
  - {name: "zod.Record.{passthrough,loose,catchall}", does: map, passes: {from: this}, returns: zod.Loose}
  - {name: "zod.{Record,Loose}.{strict,partial,optional,nullable,describe,refine,superRefine,extend,default}", does: same, passes: {from: this}}
  - {name: "zod{,.coerce,.string.**}.{enum,nativeEnum,literal,number,int,bigint,boolean,uuid,cuid,date,datetime}.**", cleans: all}
  - {name: zod.string.**.regex, does: constrain, passes: {from: [this, 0]}}
  - {name: "zod.string.**.regex.{min,max,length,nonempty,trim,optional,nullable,describe}", does: same, passes: {from: this}}
  - {name: zod.**.or, does: either, passes: {from: [this, 0]}}
  - {name: "zod.**.{parse,parseAsync}", does: conform, passes: {from: [this, 0]}}
  - {name: ["zod.{string,array}.**", zod.Record], cleans: [nosql, mass-assignment, prototype]}
  - {name: "zod.**.{safeParse,safeParseAsync}", does: try-conform, passes: {from: [this, 0]}}
  - name: [&joi "{joi,@hapi/joi}.**.{validate,validateAsync,attempt}", &yup "yup.**.{validate,validateSync,cast}"]
    passes: {from: 0}
    cleans: [nosql, prototype]
  - {name: "{joi,@hapi/joi}.**.unknown", where: [{is: false, not: true}], tags: {on: result, set: keeps-unknown}}
  - {name: *joi, where: [{arg: this, tagged: keeps-unknown, not: true}, {arg: 1.allowUnknown, is: true, not: true}], cleans: mass-assignment}
  # yup keeps unknown keys unless told otherwise.
  - {name: "yup.**.{noUnknown,exact,stripUnknown}", tags: {on: result, set: drops-unknown}}
  - {name: [*joi, *yup], where: [{any: [{arg: this, tagged: drops-unknown}, {arg: 1.stripUnknown, is: true}]}], cleans: mass-assignment}
  - {name: &valibot "valibot.{parse,safeParse}", passes: {from: 1}, cleans: [nosql, prototype]}
  - {name: *valibot, where: [{names: "valibot.{looseObject,objectWithRest,record,any,unknown}", not: true}], cleans: mass-assignment}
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
