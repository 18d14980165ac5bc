library: Tornado and Jupyter's servers
docs: [https://www.tornadoweb.org/en/stable/web.html, https://jupyter-server.readthedocs.io/en/latest/developers/extensions.html]
rows:
  - name: ["{jupyter_server,notebook}.base.handlers.{AuthenticatedHandler,APIHandler}", jupyter_server.base.handlers.JupyterHandler, jupyterhub.handlers.base.BaseHandler]
    returns: tornado.web.RequestHandler
  - {name: tornado.web.RequestHandler.get_json_body, source: remote}
  - {name: tornado.web.RequestHandler, subclass: {methods: [get, post, put, patch, delete], rest: $remote, numeric: '(^|_)(id|number|year|month|day|page)$', route: true}}
  - {name: tornado.websocket.WebSocketHandler, subclass: {methods: on_message, rest: $remote}}
  - name: "tornado.{web.RequestHandler,websocket.WebSocketHandler}.{get_argument,get_arguments,get_query_argument,get_query_arguments,get_body_argument,get_body_arguments,get_cookie,cookies,path_args,path_kwargs}"
    source: remote
    cleans: nosql
  - {name: "tornado.{web.RequestHandler,websocket.WebSocketHandler}.request", returns: tornado.httputil.HTTPServerRequest}
  - {name: "tornado.httputil.HTTPServerRequest.{arguments,query_arguments,body_arguments,body,files,headers,cookies}", source: remote}
  - {name: tornado.httputil.HTTPServerRequest.query, source: remote, doubts: redirect}
  # A path that starts with two slashes names another host.
  - {name: "tornado.httputil.HTTPServerRequest.{uri,path}", source: remote, cleans: rooted}
  # A dictionary is sent as JSON.
  - {name: "tornado.web.RequestHandler.{write,finish}", where: [{arg: this, tagged: not-html, not: true}, {names: json.dumps, not: true}], sink: {kind: html, whole: true}}
  - {name: "tornado.web.RequestHandler.{write,finish}", sink: {kind: response}}
  - {name: tornado.web.RequestHandler.redirect, sink: {kind: redirect, arg: [0, url]}}
  - {name: "tornado.web.RequestHandler.{set_header,add_header}", sink: {kind: header}}
  - {name: "tornado.web.RequestHandler.{render,render_string}", passes: {}, renders: {template: 0, values: "**"}}
  - {name: "tornado.web.RequestHandler.{reverse_url,get_secure_cookie,get_signed_cookie}", passes: {}}
  - {name: tornado.template.Template, sink: {kind: template}, passes: {}}
  - {name: [tornado.template.Template.generate, tornado.template.Loader.load.generate], passes: {}}
  - {name: "tornado.escape.{xhtml_escape,linkify}", passes: {from: 0}, cleans: html, escapes: '<"'''}
  - {name: tornado.escape.url_escape, passes: {from: 0}, cleans: [html, encoded, redirect, header, log]}
  - {name: "tornado.escape.{json_decode,url_unescape,xhtml_unescape}", passes: {from: 0, decodes: true}}
  - {name: "tornado.escape.{to_unicode,utf8,native_str}", passes: {from: 0}}
  - {name: "tornado.httpclient.{AsyncHTTPClient,HTTPClient}.fetch", sink: {kind: url, arg: [0, request]}, source: stored}
  - {name: tornado.httputil.url_concat, passes: {from: 0}}
  - {name: tornado.httpclient.HTTPRequest, passes: {from: [0, url]}}
  - {name: tornado.process.Subprocess, where: [{arg: shell, is: true}], sink: {kind: command}}
