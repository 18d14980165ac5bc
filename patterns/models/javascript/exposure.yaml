library: Where JavaScript programs show data
docs: [https://nodejs.org/api/console.html]
rows:
  - {name: ["{global.console,winston,winston.createLogger,log4js.getLogger,loglevel,@nestjs/common.Logger}.{log,debug,info,warn,error}"], sink: {kind: log-entry, arg: "*"}}
  - {name: "?.{log,debug,info,warn,error}", sure: true, where: [{arg: this, called: [log, logger]}], sink: {kind: log-entry, arg: "*"}}
  - {name: "@nestjs/common.{HttpException,InternalServerErrorException}", sink: {kind: response}}
  - {name: "?.stack", sure: true, where: [{parameter: 0, called: [err, error]}], source: stack-trace}
  - {name: express.Response.cookie, sink: {kind: unguessable, arg: 1}}
