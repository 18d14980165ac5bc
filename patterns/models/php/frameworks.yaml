library: PSR-7, Slim, Yii, CodeIgniter, CakePHP and Drupal
docs:
  - https://www.php-fig.org/psr/psr-7/
  - https://www.slimframework.com/docs/v4/objects/request.html
  - https://www.yiiframework.com/doc/guide/2.0/en/runtime-requests
  - https://codeigniter.com/user_guide/incoming/incomingrequest.html
  - https://book.cakephp.org/5/en/controllers/request-response.html
  - https://www.drupal.org/docs/administering-a-drupal-site/security-in-drupal/writing-secure-code-for-drupal
rows:
  - {name: [Psr.Http.Message.ServerRequestInterface, "Slim.{Http.Request,Http.ServerRequest,Psr7.Request}", Cake.Http.ServerRequest, "Cake.Controller.Controller.{request,getRequest}"], returns: psr.Request}
  - {name: [Psr.Http.Message.ResponseInterface, "Slim.{Http,Psr7}.Response", Cake.Http.Response, "psr.Response.with{Status,Header,AddedHeader}"], returns: psr.Response}
  - {name: ["psr.Request.{getQueryParams,getParsedBody,getCookieParams,getBody}", "psr.Request.get{Param,Params,QueryParam,ParsedBodyParam,CookieParam,Query,Data,Cookie}"], source: remote}
  - {name: "?.{getQueryParams,getParsedBody,getCookieParams,fromQuery,fromPost}", sure: true, source: remote}
  - {name: "psr.Request.getHeader{,s,Line}", source: remote, cleans: [nosql, log, header]}
  - {name: "psr.Request.getHeader{,Line}", where: [{is: referer}], cleans: redirect}
  - {name: "psr.Request.getUri.get{Path,Query}", source: remote, cleans: [html, redirect, url, header, log, nosql], doubts: path}
  - {name: ["psr.Request.getUploadedFile{,s.*}"], returns: Psr.Http.Message.UploadedFileInterface}
  - {name: "Psr.Http.Message.UploadedFileInterface.getClient{Filename,MediaType}", source: remote, cleans: [segment, nosql, mass-assignment]}
  - {name: [Psr.Http.Message.UploadedFileInterface.moveTo, "psr.Response.withFile{,Download}"], sink: {kind: path}, passes: {}}
  - {name: psr.Response.withHeader, where: [{is: location}], sink: {kind: redirect, arg: 1}}
  - {name: ["psr.Response.with{Redirect,Location}", Cake.Controller.Controller.redirect], sink: {kind: redirect, whole: true}, passes: {}}
  - name: ["psr.Response.{getBody.write,write,withStringBody}"]
    where: [{any: [{shape: markup}, {shape: request}]}, {not: true, uses: {to: "?.withHeader", where: [{is: content-type}]}}, {not: true, uses: {to: "?.withType"}}]
    sink: {kind: html, whole: true}
  - {name: ["psr.Response.{getBody.write,write,withStringBody,withJson}"], sink: {kind: response}, passes: {}}
  # Whatever else is called a request most likely is one.
  - name: "?.{get,post,input,query,param,getParam,getParams,getParameter,getQuery,getData,getPost,getGet,getVar,getCookie}"
    where: [{arg: this, called: request}]
    source: remote

  - {name: ["Slim.{App,Factory.AppFactory.create,Routing.RouteCollectorProxy,Interfaces.RouteCollectorProxyInterface}"], returns: &router slim.Router}
  - {name: slim.Router.group, callback: {arg: 1, params: [*router]}, passes: {}}
  - {name: "slim.Router.{get,post,put,patch,delete,options,any}", callback: {arg: 1, params: [psr.Request, psr.Response, $remote], route: true}}
  - {name: [Slim.Views.Twig.render, Slim.Views.Twig.fromRequest.render], renders: {template: 1, values: 2}, passes: {}}

  - {name: [yii.web.Request, php.Yii.app.request, php.Yii.app.getRequest, yii.web.Controller.request], returns: yii.Request}
  - {name: "yii.Request.{get,post,getBodyParam,getBodyParams,bodyParams,getQueryParam,getQueryParams,queryParams,getRawBody,rawBody,getParam,getQuery,getPost}", source: remote}
  - {name: "yii.Request.{getUserAgent,userAgent,getHeaders,headers}", source: remote, cleans: [nosql, log, header]}
  - {name: yii.web.Controller, subclass: {methods: "action?*", rest: $remote, numeric: '(?i)(^|_)id$|[a-z]Id$|^(page|year|month)$', result: [html, response]}}
  - {name: ["yii.web.Controller.{render,renderPartial,renderAjax,asJson}", yii.helpers.Url.to, "yii.db.ActiveRecord.{findOne,findAll}"], passes: {}}
  - {name: ["{yii.web.Controller,yii.web.Controller.response,php.Yii.app.response}.redirect"], sink: {kind: redirect, whole: true}, passes: {}}
  - {name: "{yii.web.Controller,php.Yii.app}.response.{sendFile,xSendFile}", sink: {kind: path}, passes: {}}
  - {name: ["{yii.db.Connection,php.Yii.app.db,php.Yii.app.getDb}.createCommand", yii.db.ActiveRecord.findBySql, yii.db.Expression], sink: {kind: sql}, passes: {}}
  - {name: "{yii.db.Connection,php.Yii.app.db}.quoteValue", passes: {from: 0}, cleans: [sql, own-quotes]}
  - {name: [yii.db.Query, yii.db.ActiveRecord.find, "yii.Query.{select,from,with,limit,offset,filterWhere,andFilterWhere}"], returns: &query yii.Query, passes: {}}
  # An array of conditions is bound, and text is pasted in.
  - {name: "yii.Query.{where,andWhere,orWhere,having,andHaving,orHaving,orderBy,addOrderBy,groupBy}", sink: {kind: sql, whole: true}, returns: *query, passes: {}}
  - {name: [yii.helpers.Html.encode, php.CHtml.encode, Drupal.Component.Utility.Html.escape, "php.{html_escape,h}", Cake.Core.h], passes: {from: 0}, cleans: html, escapes: '<"'''}
  - {name: [yii.helpers.HtmlPurifier.process, "Drupal.Component.Utility.Xss.filter{,Admin}", php.esc], passes: {from: 0}, cleans: html}

  - {name: [CodeIgniter.HTTP.IncomingRequest, "CodeIgniter.{Controller,RESTful.ResourceController}.request", Config.Services.request], returns: codeigniter.Request}
  - {name: ["codeigniter.Request.get{Get,Post,Var,PostGet,GetPost,Cookie,JSON,JsonVar,RawInput,Body}", "php.CI_{Controller,Model}.input.{get,post,get_post,post_get,cookie,input_stream}"], source: remote}
  - name: [CodeIgniter.Database.BaseConnection, php.db_connect, Config.Database.connect, CodeIgniter.Model.db, "php.CI_{Controller,Model}.db", "codeigniter.Database.{table,select,from,limit}"]
    returns: &database codeigniter.Database
    passes: {}
  - {name: ["codeigniter.Database.{query,simpleQuery,simple_query}", Cake.Database.Connection.execute, Cake.Datasource.ConnectionManager.get.execute], sink: {kind: sql}, passes: {}}
  # A value is escaped only if it is an argument of its own.
  - {name: "codeigniter.Database.{where,orWhere,or_where,having}", sink: {kind: sql, whole: true}, returns: *database, passes: {}}
  - {name: codeigniter.Database.escape, passes: {from: 0}, cleans: [sql, own-quotes]}
  - {name: "codeigniter.Database.escape{String,LikeString,_str,_like_str}", passes: {from: 0}, cleans: [sql, sql-string]}

  - {name: [Drupal.Core.Database.Connection, php.Drupal.database, Drupal.Core.Database.Database.getConnection], returns: drupal.Database}
  - {name: "drupal.Database.{query,queryRange}", sink: {kind: sql}, passes: {}}
  - {name: [drupal.Database.select, "drupal.Select.{fields,condition,orderBy,range}"], returns: &select drupal.Select, passes: {}}
  - {name: "drupal.Select.{where,having,addExpression}", sink: {kind: sql}, returns: *select, passes: {}}
  - {name: Drupal.Core.Render.Markup.create, sink: {kind: html}, passes: {}}
  # Any other redirect that leaves the site is refused.
  - {name: Drupal.Core.Routing.TrustedRedirectResponse, sink: {kind: redirect}, passes: {}}
  - {name: "Drupal.Core.Form.FormStateInterface.get{Value,Values,UserInput}", source: remote, doubts: [sql, path, url, redirect, command, html, regex]}
