library: Laravel
docs: [https://laravel.com/docs/12.x/requests, https://laravel.com/docs/12.x/queries, https://laravel.com/docs/12.x/eloquent, https://laravel.com/docs/12.x/responses, https://laravel.com/docs/12.x/filesystem]
rows:
  - {name: ["{php,Illuminate.Support.Facades}.Request", Illuminate.Support.Facades.Input], returns: Illuminate.Http.Request}
  - {name: php.request, where: [{absent: true}], returns: Illuminate.Http.Request, passes: {}}
  - {name: [php.request, "Illuminate.Http.Request.{input,get,query,post,json,string,str,array,collect,fluent,old,all,except,toArray,__get,[]}"], where: [{absent: true, not: true}], source: remote, record: input}
  - {name: "Illuminate.Http.Request.{input,query,post,json,collect,all,toArray}", where: [{absent: true}], source: remote, record: input}
  - {name: php.old, where: [{absent: true, not: true}], source: remote}
  - {name: "Illuminate.Http.Request.when{Filled,Has}", callback: {arg: 1, params: [$remote]}}
  # The server names an upload's place.
  - {name: "?.{store,storePublicly,hashName,guessExtension,getRealPath,getPathname}", sure: true, where: [{arg: this, from: remote}], passes: {}}
  - {name: Illuminate.Http.Request.validate, source: remote, record: input, cleans: mass-assignment}
  - {name: "Illuminate.Http.Request.{header,headers.get}", where: [{is: referer}], cleans: redirect}
  - {name: Illuminate.Http.Request.only, source: remote, cleans: [mass-assignment, listed-keys]}
  - {name: "Illuminate.Http.Request.{header,headers,cookie,userAgent,bearerToken}", source: remote, cleans: [nosql, log, header, mass-assignment]}
  - {name: "Illuminate.Http.Request.{getContent,segment,segments,decodedPath}", source: remote}
  - {name: "Illuminate.Http.Request.{integer,float,boolean,date,enum,has,filled,hasFile,ip,method,isMethod,user,session,attributes,server,files,route,is,merge}", passes: {}}
  # A route may bind its parameter to a model, or hold it to a pattern.
  - {name: Illuminate.Http.Request.route, where: [{shape: constant}], source: remote, cleans: [segment, nosql, mass-assignment], never: [path, url, redirect, html, regex], doubts: [sql, command]}
  # Of a form request's rules, only those that are written out are read.
  - {name: "Illuminate.Foundation.Http.FormRequest.{input,get,query,post,json,string,str,array,collect,all,except,__get}", source: remote, declared: true, record: input, doubts: &ruled [sql, path, url, redirect, command, html, regex]}
  - {name: "Illuminate.Foundation.Http.FormRequest.{validated,safe,only}", source: remote, declared: true, record: input, doubts: *ruled, cleans: [mass-assignment, listed-keys]}
  - {name: "Illuminate.{Http.Request,Foundation.Http.FormRequest}.file", returns: Illuminate.Http.UploadedFile, passes: {}}
  # As properties, these are fields of the input.
  - {name: "Illuminate.Http.Request.{file,date}", where: [{absent: true}], source: remote}
  - {name: "Illuminate.Http.UploadedFile.getClientOriginal{Name,Extension}", source: remote, cleans: [segment, nosql, mass-assignment]}
  - {name: "Illuminate.Http.UploadedFile.{storeAs,storePubliclyAs,move}", sink: {kind: path, arg: [0, 1]}, passes: {}}
  - {name: "php.{app,resolve}", where: [{is: request}], returns: Illuminate.Http.Request}
  - {name: "php.{app,resolve}", where: [{is: request, not: true}], does: same, passes: {from: 0}}
  - {name: php.env, source: local}
  - {name: "php.{config,route,action,asset,now,session,auth,csrf_token,bcrypt,encrypt,dispatch,event,response,back,to_route}", passes: {}}
  - {name: "php.{base,storage,public,resource,app,database}_path", does: join-path, passes: {from: 0}}
  - {name: php.collect, passes: {from: 0}}
  - {name: "php.{__,trans,trans_choice}", passes: {from: [0, 1.*, 2.*]}}
  - {name: php.e, passes: {from: 0}, cleans: html, escapes: '<"'''}
  - {name: ["Illuminate.Support.Str.{slug,uuid}", "{php,Illuminate.Support.Facades}.{Hash.make,Crypt.encryptString}"], cleans: all}
  - {name: Illuminate.Support.Str.random, passes: {}}
  - {name: Illuminate.Support.Str.startsWith, does: starts-with, passes: {from: [0, 1]}}
  - {name: Illuminate.Support.Str.contains, does: contains, passes: {from: [0, 1]}}
  - {name: [Illuminate.Support.Arr.get, php.data_get], does: get, passes: {from: [0, 1, 2]}}
  - {name: Illuminate.Support.Arr.only, passes: {from: 0}, cleans: [mass-assignment, listed-keys]}
  - {name: php.abort, sink: {kind: response, arg: 1}, exits: true}

  - {name: ["{php,Illuminate.Support.Facades}.DB", Illuminate.Database.ConnectionInterface, Illuminate.Database.DatabaseManager, Illuminate.Database.Connection.connection], returns: Illuminate.Database.Connection}
  - {name: "Illuminate.Database.Connection.{select,selectOne,scalar,insert,update,delete,statement,affectingStatement,unprepared,cursor,raw}", sink: {kind: sql, arg: [0, query]}, passes: {}}
  - {name: Illuminate.Database.Connection.getPdo, returns: sql.Connection}
  - {name: [Illuminate.Database.Connection.table, "Illuminate.Database.{Query,Eloquent}.Builder", "Illuminate.{Database.Eloquent.Model,Foundation.Auth.User}"], returns: &query laravel.Query, passes: {}}
  # The builder binds values and quotes names, and a scope returns it.
  - {name: laravel.Query.*, passes: {}, returns: *query}
  - {name: "{?,laravel.Query}.{select,where,orWhere,having,orHaving,orderBy,groupBy,from}Raw", sure: true, sink: {kind: sql}, passes: {}, returns: *query}
  - {name: "{?,laravel.Query}.{selectSub,fromSub,joinSub,leftJoinSub,rightJoinSub,crossJoinSub}", sure: true, sink: {kind: sql, whole: true}, passes: {}, returns: *query}
  - {name: "{?,laravel.Query}.{when,unless}", where: [{arg: 1, shape: function}], callback: {arg: 1, params: [*query, "@0"]}, passes: {}, returns: *query}
  - {name: "{?,laravel.Query}.force{Fill,Create}", sure: true, sink: {kind: mass-assignment, whole: true}, passes: {}}
  # A model takes only its fillable fields, unless it guards none.
  - {name: "Illuminate.Database.Eloquent.Unguarded{,.create,.fill,.update}", sink: {kind: mass-assignment, whole: true}}
  - {name: "Illuminate.Database.Eloquent.Unguarded.{find,findOrFail,first,firstOrFail,where,query}", returns: Illuminate.Database.Eloquent.Unguarded}
  - {name: "Illuminate.Database.Connection.table{,.where}.{insert,update}", sink: {kind: mass-assignment, whole: true}}

  - {name: ["{php,Illuminate.Support.Facades}.Redirect", "php.{redirect,back,to_route}"], returns: Illuminate.Routing.Redirector}
  - {name: [php.redirect, "Illuminate.Routing.Redirector.{to,away,intended}"], sink: {kind: redirect}, passes: {}}
  - {name: "Illuminate.Routing.Redirector.{route,action,back,with,withErrors,withInput}", passes: {}, returns: Illuminate.Routing.Redirector}
  - {name: php.url, passes: {from: 0}}
  - name: [php.response, Illuminate.Http.Response, "{php,Illuminate.Support.Facades}.Response.make"]
    where: [{arg: 2, absent: true}, {any: [{not: true, uses: {to: "?.{header,withHeaders}"}}, {uses: {to: "?.header", where: [{arg: 1, matches: ^text/html}]}}]}, {any: [{shape: markup}, {shape: request}]}]
    sink: {kind: html, whole: true}
  - {name: [php.response, Illuminate.Http.Response, "{php.response,php.Response,Illuminate.Support.Facades.Response}.{json,make}"], sink: {kind: response}, passes: {}}
  - {name: "{php.response,php.Response,Illuminate.Support.Facades.Response}.{download,file}", sink: {kind: path}, passes: {}}
  - {name: [php.view, "{php,Illuminate.Support.Facades}.View.make", php.response.view], renders: {template: 0, values: "1.."}, passes: {}}
  # The front end gives this what Blade has escaped, which does not suit every place.
  - {name: php.%escaped, where: [{shape: request}], sink: {kind: unescaped-output, as: html, after: page, whole: true}}
  - {name: Illuminate.Support.HtmlString, sink: {kind: html}, passes: {}}
  - {name: "{php,Illuminate.Support.Facades}.Blade.{render,compileString}", sink: {kind: template}, passes: {}}

  # Flysystem refuses a path that leaves its disk, but any file on the disk can be picked.
  - {name: ["{php,Illuminate.Support.Facades}.Storage", "laravel.Disk.{disk,drive}"], returns: laravel.Disk, passes: {}}
  - {name: "laravel.Disk.{get,download,response,readStream,put,delete,deleteDirectory}", sink: {kind: path, minor: true}, passes: {}}
  - {name: laravel.Disk.path, passes: {from: 0}}
  - {name: "laravel.Disk.{exists,url,putFile,putFileAs}", passes: {}}
  - {name: "{php,Illuminate.Support.Facades}.File", returns: Illuminate.Filesystem.Filesystem}
  - {name: "Illuminate.Filesystem.Filesystem.{get,put,append,delete,deleteDirectory,getRequire,requireOnce}", sink: {kind: path}, passes: {}}
  - {name: "Illuminate.Filesystem.Filesystem.{copy,move}", sink: {kind: path, arg: [0, 1]}, passes: {}}
  - {name: "Illuminate.Filesystem.Filesystem.{size,lastModified}", sink: {kind: path, minor: true}, passes: {}}
  - {name: ["{php,Illuminate.Support.Facades}.Http", "laravel.Http.{with*,as*,accept*,timeout,connectTimeout,retry,throw,attach,contentType,maxRedirects,sink}"], returns: laravel.Http, passes: {}}
  - {name: "laravel.Http.{get,post,put,patch,delete,head,baseUrl}", sink: {kind: url}, passes: {}}
  - {name: laravel.Http.send, sink: {kind: url, arg: 1}, passes: {}}
  - {name: [Illuminate.Support.Facades.Process, "laravel.Process.{path,timeout,idleTimeout,forever,env,input,quietly,tty}"], returns: laravel.Process, passes: {}}
  - {name: "laravel.Process.{run,start}", sink: {kind: command, whole: true}, passes: {}}
  - {name: "{php,Illuminate.Support.Facades}.Artisan.call", sink: {kind: command, whole: true, minor: true}, passes: {}}

  - {name: "{php,Illuminate.Support.Facades}.Route", returns: Illuminate.Routing.Router}
  - {name: Illuminate.Routing.Router.group, callback: {arg: 0, params: [Illuminate.Routing.Router]}, passes: {}}
  - name: "Illuminate.Routing.Router.{get,post,put,patch,delete,options,any,match}"
    callback: {arg: 1, rest: $remote, typed: '\{(\w+):checked\}', segment: '\{(\w+)', numeric: &numeric '(?i)(^|_)id$|[a-z]Id$|^(page|year|month)$', result: response, route: true}
  # An array is sent as JSON.
  - name: return
    where:
      - {route: .}
      - any: [{shape: built}, {file: '(^|/)routes/', shape: request}, {shape: request, written: '^(\$request->|request\()'}]
      - {names: "Illuminate.{Http.Request,Foundation.Http.FormRequest}.{all,only,except,validate,validated,toArray,collect}", not: true}
    sink: {kind: html, whole: true}
  # A controller's action, whose route lies elsewhere.
  - variable: "*"
    where: [{file: '(^|/)Http/Controllers/'}, {body: '^(#\[.*\s+)*public\s+function\s+([a-z]|__invoke)'}]
    handler: {rest: ~remote, segment: '\{(\w+)', numeric: *numeric, result: response, route: true}
  - {name: return, where: [{file: '(^|/)Http/Controllers/'}, {shape: markup}], sink: {kind: html, whole: true}}
  # The browser calls a Livewire component's public methods, and sets its public properties.
  - variable: "*"
    where: [{file: '(^|/)app/(Http/)?Livewire/'}, {body: '^(#\[.*\s+)*public\s+function\s+[a-z]'}, {within: '^(mount|boot|render|hydrate|dehydrate)', not: true}]
    handler: {rest: ~remote, numeric: *numeric}
  - {name: Livewire.State, source: remote, cleans: [nosql, mass-assignment], never: [session, log], doubts: [path, url, redirect, html]}
  - {variable: [request, $request], where: [{depends: laravel/framework}], returns: Illuminate.Http.Request}
