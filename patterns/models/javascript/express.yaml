library: Express, Connect, restify and their middleware
docs: [https://expressjs.com/en/5x/api.html, https://github.com/expressjs/multer#readme, https://github.com/node-formidable/formidable#readme]
rows:
  - {name: ["express.{Router,Express,Application,IRouter,route}", express-promise-router, connect, polka, restify.createServer, "@tinyhttp/app.App"], returns: express}
  - name: "express.{get,post,put,patch,delete,del,all,head,options}"
    callback: &handler {params: [express.Request, express.Response], route: true, schemas: [{of: params, arg: 0}]}
    returns: express
  - {variable: [app, router, server], returns: express.Injected}
  - {name: express.Injected.route, where: [{matches: "^/"}], returns: express}
  - {name: "express.Injected.{get,post,put,patch,delete,all}", where: [{matches: "^/"}, {arg: -1, shape: function}], callback: *handler}
  - {name: express.param, callback: {params: [express.Request, express.Response, _, $remote]}}
  - {name: "{express-async-handler,firebase-functions.https.onRequest,firebase-functions/v2/https.onRequest,@google-cloud/functions-framework.http}", callback: *handler}
  - {name: ["express-serve-static-core.Request", "next.NextApiRequest", "@vercel/node.VercelRequest", "restify.Request"], returns: express.Request}
  - {name: ["express-serve-static-core.Response", "next.NextApiResponse", "@vercel/node.VercelResponse", "restify.Response"], returns: express.Response}
  # Handlers are mostly written apart from the routes that name them.
  - {variable: [req, request], returns: express.Request}
  - {variable: [req, request], where: [{parameter: 1, called: [res, response, resp]}], handler: *handler}
  - {variable: "*", where: [{parameter: 1, called: [res, response]}, {not: true, parameter: 1, shape: record}, {any: [{parameter: 0, called: _}, {parameter: 0, shape: record}]}], handler: *handler}
  - {variable: [res, response, resp], returns: express.Response}
  - {name: express.Request, shared: true}
  - {name: express.Request.session, shared: true}
  - {name: express.Response.locals, shared: true}

  # Middleware that checks a request's shape is seldom in sight of its handler.
  - name: &shaped "express.Request.{query,body,cookies,fields,rawBody,payload}"
    where: [{depends: &checkers [joi, "@hapi/joi", celebrate, express-validator, express-mongo-sanitize, express-openapi-validator, zod, yup, fastify]}]
    source: remote
    doubts: [nosql, mass-assignment, prototype]
  - {name: *shaped, where: [{depends: *checkers, not: true}], source: remote}
  - {name: *shaped, where: [{depends: express-mongo-sanitize, sets_up: express-mongo-sanitize}], cleans: nosql}
  # From version 5, the default parser makes no nested objects.
  - {name: express.Request.query, where: [{depends: express>=5}, {sets_up: query parser, not: true}], cleans: [nosql, prototype]}
  - {name: "express.Request.{params,hostname,host,subdomains,param}", source: remote, cleans: [nosql, mass-assignment]}
  # A header reaches another person's page only through a cache.
  - {name: "express.Request.{get,header}", source: remote, cleans: [nosql, mass-assignment], doubts: html}
  - {name: "express.Request.{originalUrl,path}", source: remote, cleans: [rooted, log, session, nosql, mass-assignment]}
  # Nobody can choose these in another person's browser.
  - {name: "express.Request.{get,header}", where: [{is: [host, referer, referrer, origin]}], cleans: redirect}
  - {name: ["express.Request.{host,hostname}", "{express.Request,http.IncomingMessage,koa.Context}.headers.{host,referer,origin}"], cleans: redirect}
  - {name: "express.Request.{json,formData,text,nextUrl}", source: remote}
  - {name: express.Request.nextUrl, returns: global.URL, cleans: [redirect, url]}
  - {name: ["express.Request.{file,files,files.*,files.*.[],file.*}", "global.Express.Multer.File"], returns: upload.File}
  - {name: "upload.File.{originalFilename,name}", source: remote, cleans: [nosql, mass-assignment]}
  # Multer drops a name's folders unless it is told to keep them, so the sender mostly chooses only which file is replaced.
  - {name: upload.File.originalname, source: remote, cleans: [nosql, mass-assignment], doubts: path}
  - {name: "upload.File.{buffer,data,mimetype,toBuffer,file}", source: remote, cleans: [nosql, mass-assignment]}
  - {name: upload.File.mv, sink: {kind: path}}
  - {name: multer.diskStorage, callback: {arg: [0.filename, 0.destination], params: [express.Request, upload.File, multer.Done]}}
  - {name: multer.Done, sink: {kind: path, arg: 1}}
  - {name: "{formidable{,.formidable,.IncomingForm},multiparty.Form}.parse", callback: {params: [$exception, $remote, upload.Files]}}
  - {name: "upload.Files.{*,[]}{,.[]}", returns: upload.File}
  - {name: "{busboy,express.Request.busboy}.on", where: [{is: [file, field]}], callback: {params: [$remote, $remote, $remote]}}
  # Who the user is and what they may do is trusted later. Much else is only kept.
  - name: "{express.Request,koa.Context}.session.{*,[]}"
    where:
      - any:
          - {arg: key, shape: constant, not: true}
          - {arg: key, matches: '(?i)^(current_?)?(user|account|member|customer|tenant|login|name|email)(_?(id|name|email))?$|^u?id$|role|admin|privilege|permission|level|authenticated|verified|logged|plan|tier|premium|paid|price|total|balance|credit'}
    sink: {kind: session, arg: value}

  - {name: "express.Response.{status,code,cookie,clearCookie,vary,links}", does: same, passes: {from: this}}
  - {name: "express.Response.{type,contentType}", where: [{matches: '(?i)html|xml|svg', not: true}], tags: {on: [this, result], set: not-html}}
  - {name: "express.Response.{type,contentType}", does: same, passes: {from: this}}
  - {name: express.Response.attachment, tags: {on: [this, result], set: not-html}, does: same, passes: {from: this}}
  # An object is sent as JSON.
  - name: express.Response.send
    where:
      - {arg: this, tagged: not-html, not: true}
      - {shape: [request, built, markup]}
      - any: [{shape: [built, markup]}, {from: stored, not: true}]
      - {names: "express.Request.{body,query,params,headers,cookies}", not: true}
    sink: {kind: html, whole: true}
  # Before version 5, a status may come first.
  - {name: express.Response.send, where: [{arg: this, tagged: not-html, not: true}, {arg: 1, shape: built}], sink: {kind: html, arg: 1, whole: true}}
  - {name: "express.Response.{send,json,jsonp}", sink: {kind: response}, passes: {}}
  - {name: "express.Response.{redirect,location}", sink: {kind: redirect, arg: [0, 1]}, passes: {}}
  - {name: "express.Response.{sendFile,sendfile,download}", where: [{arg: [1.root, 2.root], absent: true}], sink: {kind: path}}
  - {name: express.Response.render, sink: {kind: path}, passes: {}}
  - {name: express.Response.render, where: [{arg: 1.layout}], sink: {kind: path, arg: 1.layout}}
  # View engines read their own options from the locals.
  - {name: express.Response.render, where: [{arg: 1, shape: request}], sink: {kind: template, as: mass-assignment, arg: 1, whole: true}}
  - {name: send, where: [{arg: 2.root, absent: true}], sink: {kind: path, arg: 1}}
  - {name: "{cookie.parse,jsonwebtoken.decode,jwt-decode,jwt-decode.jwtDecode,jose.decodeJwt,jose.decodeProtectedHeader}", passes: {from: 0, decodes: true}}
  - {name: "{jsonwebtoken.{sign,verify},jose.jwtVerify,{bcrypt,bcryptjs,argon2}.*}", passes: {}}
  - {name: "passport-local{,.Strategy}", callback: {params: [$remote, $remote]}}
