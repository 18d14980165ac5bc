library: Routing in Flask, Quart and Flask-RESTX
docs: [https://flask.palletsprojects.com/en/stable/api/, https://flask-restx.readthedocs.io/en/latest/api.html]
rows:
  - {name: ["flask.{Flask,Quart}", apiflask.APIFlask], routing: {does: router, root: true, app: flask}, returns: flask.Flask}
  - name: [flask.Blueprint, flask.blueprints.Blueprint, apiflask.APIBlueprint, flask_smorest.Blueprint]
    routing: {does: router, pattern: url_prefix}
    returns: flask.Flask
  - {name: [flask.Flask.route, "?.route"], routing: {does: route, pattern: [0, rule], methods: methods, method: GET}}
  - {name: "flask.Flask.{get,post,put,patch,delete}", routing: {does: route, pattern: [0, rule]}}
  - {name: [flask.Flask.add_url_rule, "?.add_url_rule"], routing: {does: route, pattern: [0, rule], chain: [2, view_func], methods: methods, method: GET}}
  - {name: [flask.Flask.register_blueprint, "?.register_blueprint"], routing: {does: mount, chain: 0, pattern: url_prefix, replaces: true}}
  - {name: [flask.Flask.before_request, "?.before_request"], routing: {does: use, chain: 0, any_order: true}}
  - {name: flask.Flask.before_app_request, routing: {does: use, app: flask, chain: 0}}

  - {name: ["flask.views.{MethodView,View}", "{flask_restful,flask_restx,flask_restplus}.Resource"], routing: {does: serves}}
  - {variable: [decorators, method_decorators], routing: {does: lists}}
  - {variable: dispatch_request, routing: {does: enters}}
  - name: &api "{flask_restful,flask_restx,flask_restplus}.Api"
    where: [{arg: 0, absent: true}]
    routing: {does: router, pattern: prefix, chain: decorators}
    returns: flask_restx.Api
  - {name: *api, where: [{arg: 0, absent: true, not: true}], routing: {does: group, on: 0, pattern: prefix, chain: decorators}, returns: flask_restx.Api}
  - {name: "{flask_restx,flask_restplus}.Namespace", routing: {does: router, pattern: [path, 0], chain: decorators}, returns: flask_restx.Api}
  - {name: flask_restx.Api.namespace, where: [{arg: path, absent: true}], routing: {does: group, pattern: 0, chain: decorators}}
  - {name: flask_restx.Api.namespace, where: [{arg: path, absent: true, not: true}], routing: {does: group, pattern: path, chain: decorators}}
  - {name: flask_restx.Api.init_app, routing: {does: mount, on: 0, chain: this}}
  - {name: flask_restx.Api.add_namespace, routing: {does: mount, chain: 0, pattern: [1, path], replaces: true}}
  - {name: flask_restx.Api.route, routing: {does: route, pattern: "0.."}}
  - {name: flask_restx.Api.add_resource, routing: {does: route, chain: 0, pattern: "1.."}}

  - name:
      - "{flask_login,flask_user,flask_security}.{login_required,fresh_login_required}"
      - "flask_security.{auth_required,auth_token_required,http_auth_required}"
      - "flask_jwt{,_extended}.{jwt_required,fresh_jwt_required,verify_jwt_in_request}"
      - "flask_httpauth.*.login_required"
    where: [{arg: optional, is: true, not: true}]
    routing: {does: authenticates}
  - {name: "{flask_user,flask_security}.{roles,permissions}_{required,accepted}", routing: {does: authorises}}
  - {name: ["flask_restx.Api.{doc,expect,response,param,marshal_with,marshal_list_with}", flask_jwt_extended.jwt_optional], routing: {does: ignores}}
