library: Flask, Quart, Werkzeug and their common extensions
docs:
  - https://flask.palletsprojects.com/en/stable/api/
  - https://werkzeug.palletsprojects.com/en/stable/wrappers/
  - https://flask-restx.readthedocs.io/en/latest/api.html
rows:
  - {name: quart, returns: flask}
  - {name: ["flask.{Quart,Blueprint,current_app}", flask.app.Flask, flask.blueprints.Blueprint, "apiflask.{APIFlask,APIBlueprint}"], returns: flask.Flask}
  - {name: [flask.request, flask.globals.request, werkzeug.Request, werkzeug.wrappers.Request, connexion.request], returns: flask.Request}
  - {name: flask.Flask.logger, returns: logging.Logger}

  # Values in these are always text, so they cannot hold a query operator.
  - {name: "flask.Request.{args,form,values,cookies,view_args,authorization}", source: remote, cleans: nosql}
  # A header cannot hold a line break.
  - {name: "flask.Request.{headers,user_agent,referrer,access_route}", source: remote, cleans: [nosql, log]}
  - {name: flask.g, shared: true}
  - {name: "flask.Request.{json,get_json,data,get_data,stream,query_string}", source: remote}
  - {name: "flask.Request.{args,form,values}.to_dict", passes: {from: this, decodes: true}}
  - name: "flask.Request.{args,form,values,headers}.{get,getlist}"
    where: [{arg: [2, type], names: ["builtins.{int,float,bool}", uuid.UUID]}]
    cleans: all
  - {name: "flask.Request.{url,full_path}", source: remote, cleans: [redirect, url, header, nosql, session, log]}
  # A route without variables answers to one path only.
  - {name: "flask.Request.{path,base_url}", where: [{route: '^[^<]*$', not: true}], source: remote, cleans: [redirect, url, nosql, session], doubts: [header, log]}
  - {name: flask.Request.environ, returns: wsgiref.types.WSGIEnvironment}
  - {name: flask.Request.files, source: remote}
  - {name: ["flask.Request.files.{get,[]}", "flask.Request.files.{getlist,values}.[]"], passes: {from: this}, returns: werkzeug.datastructures.FileStorage}
  - {name: werkzeug.datastructures.FileStorage.save, sink: {kind: path, arg: [0, dst]}, passes: {}}
  - {name: ["werkzeug.{utils.,}secure_filename"], passes: {from: 0}, cleans: [path, html, sql, nosql, command, code, template, header, log, encoded, segment, session]}
  - {name: ["werkzeug.{utils,security}.safe_join", flask.safe_join], passes: {from: "0.."}, cleans: path}
  - {name: "werkzeug.security.{generate,check}_password_hash", cleans: all}

  - name: ["flask.Flask.{route,get,post,put,patch,delete}", "?.route"]
    sure: true
    annotation: &view {named: &named '<(?:(?:string|path):)?(\w+)>', segment: '<(?:string:)?(\w+)>', rest: $remote, result: [html, response], route: true}
  - {name: [flask.Flask.add_url_rule, "?.add_url_rule"], sure: true, callback: *view}
  - {name: "flask.Flask.{errorhandler,app_errorhandler}", annotation: {params: [$exception], result: [html, response]}}
  - name: "flask.views.{MethodView,View}"
    subclass: {methods: [get, post, put, patch, delete, dispatch_request], named: *named, rest: $remote, result: [html, response], route: true}

  - name: [flask.Response, "flask.Flask.response_class", "werkzeug.{wrappers.,}Response"]
    where: [{any: [{arg: &type [3, 4, mimetype, content_type], absent: true}, {arg: *type, matches: 'html|svg'}]}, {arg: [2.%key, headers.%key, "2.*.0", "headers.*.0"], is: [content-type, content-disposition], not: true}]
    sink: {kind: html, arg: [0, response]}
  - {name: [flask.Response, "flask.Flask.response_class", "werkzeug.{wrappers.,}Response"], sink: {kind: response, arg: [0, response]}, passes: {}, returns: flask.Response}
  - name: [flask.make_response, flask.helpers.make_response]
    where:
      - not: true
        any:
          - uses: {to: "?.{mimetype,content_type}", where: [{matches: &other '^(text/(plain|csv|calendar)|application/)'}]}
          - uses: {to: "?.[]", where: [{arg: key, is: content-type}, {matches: *other}]}
          - uses: {to: "?.[]", where: [{arg: key, is: content-disposition}, {matches: &download '(?i)^attachment'}]}
          - uses: {to: "?.{set,add,setdefault}", where: [{is: [content-type, content-disposition]}, {any: [{arg: 1, matches: *other}, {arg: 1, matches: *download}]}]}
          - uses: {to: "?.{update,extend}", where: [{any: [{arg: 0.*, matches: *other}, {arg: 0.*, matches: *download}]}]}
          - uses: {to: "?.representation", where: [{matches: *other}]} # Flask-RESTful sets the type
          - {arg: &headers ["1.*", "2.*", "0.1.*", "0.2.*"], matches: *other}
          - {arg: *headers, matches: *download}
    sink: {kind: html, arg: [0, "0.0"], whole: true}
  - name: [flask.make_response, flask.helpers.make_response]
    sink: {kind: response}
    passes: {}
    returns: flask.Response
  - {name: [flask.jsonify, flask.json.jsonify], sink: {kind: response, arg: "*"}, passes: {}, returns: flask.Response}
  - {name: "flask.Response.{data,set_data}", sink: {kind: [html, response]}}
  # Werkzeug refuses line breaks in values, which leaves the name.
  - {name: "flask.Response.headers.[]", sink: {kind: header, arg: key}}
  - {name: "flask.Response.headers.{add,set}", sink: {kind: header}}
  - {name: "flask.Response.headers.[]", where: [{arg: key, is: location}], sink: {kind: redirect}}
  - {name: flask.Response.location, sink: {kind: redirect}}
  - {name: [flask.redirect, werkzeug.utils.redirect], sink: {kind: redirect, as: [redirect, single-slash], arg: [0, location]}, passes: {}, returns: flask.Response}
  - {name: flask.url_for, passes: {}}
  - {name: [flask.abort, werkzeug.exceptions.abort, "{flask_restful,flask_restx,flask_smorest}.abort"], sink: {kind: response, arg: [1, description, message]}, exits: true}
  - {name: flask.flash, sink: {kind: response}, passes: {}}
  - name: "flask.{render_template,stream_template}"
    sink: {kind: response, arg: "**"}
    passes: {}
    renders: {template: 0, values: "**", pages_only: true}
  # The loader stays inside its folder, but the sender picks any template there.
  - {name: flask.render_template, where: [{shape: request}, {shape: built, not: true}], sink: {kind: path, minor: true}}
  - {name: "flask.{render_template_string,stream_template_string}", sink: [{kind: template, arg: [0, source]}, {kind: response, arg: "**"}], passes: {}}
  - {name: flask.Flask.jinja_env, returns: jinja2.Environment}
  - name: [flask.send_file, werkzeug.utils.send_file]
    where: [{arg: [0, path_or_file], names: [io.StringIO, io.IOBase], not: true}]
    sink: {kind: path, arg: [0, path_or_file]}
  - {name: flask.send_from_directory, sink: {kind: path, arg: [0, directory]}}
  - {name: ["flask.{send_file,send_from_directory}", flask.Flask.send_static_file], passes: {}, returns: flask.Response}
  - {name: "flask.session.[]", sink: {kind: session, arg: [value, key]}}
  - {name: ["flask.session.{get,[]}", "flask_login.current_user.{name,username,email,first_name,last_name,full_name,display_name,nickname,bio,about,about_me}", "flask.g.{user,current_user,username}", flask_jwt_extended.get_jwt_identity], source: stored}
  - {name: flask.session.update, sink: {kind: session, arg: "*"}}

  - name: ["{flask_restful,flask_restx,flask_restplus}.Resource"]
    subclass: {methods: [get, post, put, patch, delete], named: *named, rest: $remote, result: response, route: true}
  - {name: "{flask_restx,flask_restplus}.{Api,Namespace,Api.namespace}", returns: flask_restx.Api}
  - {name: flask_restx.Api.route, passes: {}}
  - {name: flask_restx.Api.payload, source: remote}
  - name: ["{flask_restful,flask_restx,flask_restplus}.reqparse.RequestParser.parse_args", flask_restx.Api.parser.parse_args]
    source: remote
    cleans: [nosql, mass-assignment]
  - {name: [flask_socketio.SocketIO.on, "socketio.{Server,AsyncServer}.{on,event}"], annotation: {rest: $remote}}
  - name: "{flask_wtf.FlaskForm,flask_wtf.Form,wtforms.Form}.*.data"
    where: [{arg: this, names: "wtforms.{fields.,}{Integer,Float,Decimal,Boolean,Date,DateTime,Time,Select,SelectMultiple,Radio}Field", not: true}]
    source: remote
    cleans: [nosql, mass-assignment, session, log]
  - {name: "{wtforms,wtforms.fields,flask_wtf.file}.FileField.data", returns: werkzeug.datastructures.FileStorage}
  - name: ["{webargs.flaskparser,webargs.flaskparser.parser,flask_apispec}.{use_args,use_kwargs}", flask_smorest.Blueprint.arguments, flask_pydantic.validate]
    annotation: {rest: ~remote, numeric: &numeric '(^|_)(id|pk|uuid|number|year|month|day|page|limit|offset|count)$'}
  # A view whose route lies elsewhere, as in the OpenAPI document that Connexion reads.
  - variable: "*"
    where:
      - {body: '^(async )?def [a-z]'}
      - {uses: {to: ["flask.{jsonify,Response}", connexion.NoContent]}}
      - {not: true, parameter: 0, called: [request, req]}
      - {not: true, uses: {to: fastapi.Depends}}
    handler: {rest: ~remote, numeric: *numeric}
