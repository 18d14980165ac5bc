library: chi, Gorilla, gRPC and other Go routers
docs:
  - https://pkg.go.dev/github.com/go-chi/chi/v5
  - https://pkg.go.dev/github.com/gorilla/mux
  - https://pkg.go.dev/github.com/julienschmidt/httprouter
  - https://pkg.go.dev/github.com/beego/beego/v2/server/web
  - https://pkg.go.dev/google.golang.org/grpc/metadata
rows:
  - {name: "github.com/go-chi/chi.{NewRouter,NewMux,Mux,Router.With}", returns: github.com/go-chi/chi.Router}
  - {name: "github.com/go-chi/chi.Router.{Get,Post,Put,Patch,Delete,Head,Options,Handle,HandleFunc}", callback: {route: true, schemas: [{of: URLParam, arg: 0}]}}
  - {name: "github.com/go-chi/chi.{URLParam,URLParamFromCtx,RouteContext.URLParam}", source: remote}
  - {name: "github.com/go-chi/render.{Bind,Decode}", source: remote, into: 1}
  - {name: "github.com/go-chi/render.{DecodeJSON,DecodeXML,DecodeForm}", passes: {from: 0, to: 1}}
  - {name: github.com/go-chi/render.HTML, sink: {kind: html, arg: 2}}

  - {name: "github.com/gorilla/mux.{NewRouter,Router.PathPrefix.Subrouter,Router.StrictSlash}", returns: github.com/gorilla/mux.Router}
  - {name: "github.com/gorilla/mux.Router.{Handle,HandleFunc}", callback: {route: true, schemas: [{of: Vars, arg: 0}]}}
  - {name: github.com/gorilla/mux.Vars, source: remote, doubts: path}
  - {name: "github.com/gorilla/schema.{Decoder,NewDecoder}.Decode", passes: {from: 1, to: 0}}
  - {name: github.com/gorilla/websocket.Upgrader.Upgrade, returns: github.com/gorilla/websocket.Conn}
  - {name: "github.com/gorilla/websocket.Conn.{ReadMessage,NextReader}", source: remote}
  - {name: github.com/gorilla/websocket.Conn.ReadJSON, source: remote, into: 0}
  - {name: "github.com/gorilla/sessions.{NewCookieStore,NewFilesystemStore,CookieStore,Store}.Get", returns: github.com/gorilla/sessions.Session}
  - {name: "github.com/gorilla/sessions.Session.Values.[]", sink: {kind: session}}

  - {name: "github.com/julienschmidt/httprouter.{Params.ByName,Params.[].Value,ParamsFromContext}", source: remote}
  - {name: "github.com/julienschmidt/httprouter.{New,Router}.{GET,POST,PUT,PATCH,DELETE,Handle}", callback: {route: true}}

  - {name: github.com/astaxie/beego.Controller, returns: github.com/beego/beego/server/web.Controller}
  - name:
      - "github.com/beego/beego/server/web.Controller.{GetString,GetStrings,GetFile,Input}"
      - "github.com/beego/beego/server/web.Controller.Ctx.Input.{Param,Query,Header,Cookie,RequestBody}"
    source: remote
  - {name: "github.com/beego/beego/server/web.Controller.{ParseForm,BindJSON,Bind}", source: remote, into: 0}
  - {name: github.com/beego/beego/server/web.Controller.Ctx.Request, returns: net/http.Request}
  - {name: github.com/beego/beego/server/web.Controller.Redirect, sink: {kind: redirect}}
  - {name: github.com/beego/beego/server/web.Controller.Ctx.WriteString, sink: {kind: [html, response]}}
  - {name: github.com/beego/beego/server/web.Controller.Ctx.Output.Download, sink: {kind: path}}

  - {name: "google.golang.org/grpc/metadata.{FromIncomingContext,ValueFromIncomingContext}", source: remote, cleans: [log, header]}
  # A gRPC method has no mark but the shape that the generated interface gives it.
  - variable: "*"
    where: [{within: '^[A-Z]'}, {parameter: 0, names: context.Context}, {signature: '^[^,]+, \w+ \*\w*(pb|proto|rpc|v\d)\w*\.\w+Req(uest)?$'}]
    handler: {params: [_, $remote]}
  - {name: connectrpc.com/connect.Request.Msg, source: remote}
  - name: "github.com/aws/aws-lambda-go/events.{APIGatewayProxyRequest,APIGatewayV2HTTPRequest,LambdaFunctionURLRequest}.{Body,Headers,PathParameters,QueryStringParameters}"
    source: remote

  - variable: "*"
    where: [{file: '(^|[/.])resolvers\.go$'}, {within: '^[A-Z]'}, {parameter: 0, names: context.Context}, {parameter: 1}, {not: true, parameter: 1, called: obj}]
    handler: {params: [_], rest: $remote}
  - name:
      - "github.com/emicklei/go-restful.Request.{PathParameter,QueryParameter,QueryParameters,HeaderParameter,BodyParameter}"
      - "github.com/cloudwego/hertz/pkg/app.RequestContext.{Param,Query,DefaultQuery,PostForm,DefaultPostForm,FormValue,GetHeader,Cookie,Body}"
      - "github.com/kataras/iris.Context.{URLParam,URLParamDefault,FormValue,PostValue,GetHeader,GetCookie,GetBody,Params.Get}"
      - "github.com/gogf/gf/net/ghttp.Request.{Get,GetQuery,GetForm,GetRouter,GetHeader,GetBodyString}"
      - "github.com/gobuffalo/buffalo.Context.{Param,Params}"
      - "gopkg.in/macaron.Context.{Params,Query,QueryTrim,GetCookie}"
    source: remote
  - name:
      - github.com/emicklei/go-restful.Request.ReadEntity
      - "github.com/cloudwego/hertz/pkg/app.RequestContext.{Bind,BindAndValidate,BindJSON}"
      - "github.com/kataras/iris.Context.{ReadJSON,ReadForm,ReadQuery,ReadBody}"
      - github.com/gogf/gf/net/ghttp.Request.Parse
      - github.com/gobuffalo/buffalo.Context.Bind
    source: remote
    into: 0
  - {name: "{github.com/emicklei/go-restful.Request,github.com/kataras/iris.Context,github.com/gobuffalo/buffalo.Context}.Request", returns: net/http.Request}
  - {name: "github.com/zeromicro/go-zero/rest/httpx.{Parse,ParseJsonBody,ParseForm}", source: remote, into: 1}
  - {name: github.com/kataras/iris.Context.HTML, sink: {kind: html, arg: "*"}}
  - {name: "{github.com/kataras/iris,gopkg.in/macaron}.Context.Redirect", sink: {kind: redirect}}
  - {name: "{github.com/kataras/iris,gopkg.in/macaron}.Context.{ServeFile,SendFile}", sink: {kind: path}}
