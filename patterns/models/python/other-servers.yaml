library: Bottle, Sanic, Falcon, Pyramid, CherryPy, Litestar, Streamlit and cloud functions
docs:
  - https://bottlepy.org/docs/dev/api.html
  - https://sanic.dev/en/guide/basics/request.html
  - https://falcon.readthedocs.io/en/stable/api/request_and_response.html
  - https://docs.pylonsproject.org/projects/pyramid/en/latest/api/request.html
  - https://docs.cherrypy.dev/en/latest/basics.html
  - https://docs.streamlit.io/develop/api-reference
rows:
  - name: "bottle.{Bottle.,}{route,get,post,put,delete,patch}"
    annotation: {named: '<(\w+)(?::path)?>', rest: $remote, result: [html, response], route: true}
  - {name: "bottle.request.{query,forms,params,GET,POST,cookies,get_cookie,headers,get_header,json,body,files,query_string}", source: remote}
  - {name: "bottle.{template,SimpleTemplate}", sink: {kind: template}, passes: {}}
  - {name: bottle.redirect, sink: {kind: redirect}, exits: true}
  - {name: bottle.abort, exits: true}
  - {name: bottle.static_file, sink: {kind: path, arg: [1, root]}, passes: {}}
  - {name: bottle.html_escape, cleans: html, escapes: '<"'''}

  - {name: "sanic.{Sanic,Blueprint}.{route,get,post,put,patch,delete}", annotation: {params: [sanic.Request], named: '<(\w+)(?::(?:str|path))?>', rest: $remote, route: true}}
  - {name: ["{sanic,sanic.request,falcon,pyramid.request,litestar,azure.functions}.{Request,HttpRequest}"], returns: [django.http.HttpRequest, web.Request]}
  - {name: "sanic.{response.,}html", sink: {kind: [html, response]}, passes: {}}
  - {name: "sanic.{response.,}{text,json}", sink: {kind: response}, passes: {}}
  - {name: "sanic.{response.,}redirect", sink: {kind: redirect}, passes: {}}
  - {name: "sanic.{response.,}{file,file_stream}", sink: {kind: path}, passes: {}}
  - {name: ["{falcon,pyramid.httpexceptions}.HTTP{Found,SeeOther,MovedPermanently,TemporaryRedirect}", cherrypy.HTTPRedirect], sink: {kind: redirect, arg: [0, location]}}
  - {name: pyramid.view.view_config, annotation: {route: true}}
  - name: pyramid.response.Response
    where: [{any: [{arg: content_type, absent: true}, {arg: content_type, matches: html}]}]
    sink: {kind: [html, response], arg: [0, body]}
  - {name: [pyramid.response.FileResponse, cherrypy.lib.static.serve_file], sink: {kind: path}, passes: {}}
  - {name: cherrypy.expose, annotation: {rest: $remote, result: [html, response], route: true}}
  - {name: "cherrypy.request.{params,json,body,headers,cookie}", source: remote}
  - {name: "litestar.{get,post,put,patch,delete}", annotation: {rest: $remote, result: response, route: true}}
  - {name: "twisted.web.resource.Resource", subclass: {methods: "render*", result: [html, response], route: true}}

  - {name: "streamlit.{sidebar.,}{text_input,text_area,chat_input,file_uploader,query_params}", source: remote, cleans: nosql}
  - {name: "streamlit.{sidebar.,}{markdown,write}", where: [{arg: unsafe_allow_html, is: true}], sink: {kind: html}}
  - {name: ["gradio.{Interface,ChatInterface}", "gradio.*.{click,submit,change}"], callback: {arg: [0, fn], rest: $remote}}
  - {name: chainlit.on_message, annotation: {params: [$remote]}}

  # An AWS Lambda event from API Gateway.
  - {variable: event, returns: aws.LambdaEvent}
  # Its declared type is mostly a plain dictionary.
  - {variable: "*", where: [{parameter: 0, called: event}, {parameter: 1, called: context}], handler: {params: [aws.LambdaEvent]}}
  - {name: "aws.LambdaEvent.{get,[]}", where: [{arg: [0, key], is: [queryStringParameters, multiValueQueryStringParameters, pathParameters, body]}], source: remote}
