library: Echo
docs: https://pkg.go.dev/github.com/labstack/echo/v4
rows:
  - {name: "github.com/labstack/echo.{New,Group,Echo.Group}", returns: github.com/labstack/echo.Echo}
  - {name: "github.com/labstack/echo.Echo.{GET,POST,PUT,PATCH,DELETE,HEAD,OPTIONS,Any}", callback: {arg: 1, route: true}}
  - name: "github.com/labstack/echo.Context.{Param,ParamOr,ParamValues,PathValues,FormValueOr,QueryParam,QueryParamOr,QueryParams,QueryString,FormValue,FormValues,FormParams,FormFile,MultipartForm,Cookie,Cookies}"
    source: remote
  - {name: github.com/labstack/echo.Context.Bind, source: remote, into: 0}
  - {name: github.com/labstack/echo.Context.Request, returns: net/http.Request}
  - {name: "{github.com/labstack/echo.Context.Response,net/http.ResponseWriter.Writer}", returns: net/http.ResponseWriter}
  - {name: "github.com/labstack/echo.Context.{HTML,HTMLBlob}", sink: {kind: [html, response], arg: 1}}
  - name: github.com/labstack/echo.Context.Blob
    where: [{any: [{arg: 1, matches: 'html|svg'}, {arg: 1, names: "github.com/labstack/echo.MIMETextHTML{,CharsetUTF8}"}]}]
    sink: {kind: html, arg: 2}
  - {name: "github.com/labstack/echo.Context.{String,JSON,JSONPretty,XML}", sink: {kind: response, arg: 1}}
  - {name: github.com/labstack/echo.NewHTTPError, sink: {kind: response, arg: 1}}
  - {name: github.com/labstack/echo.Context.Redirect, sink: {kind: redirect, arg: 1}}
  - {name: "github.com/labstack/echo.Context.{File,Attachment,Inline}", sink: {kind: path}}
  - {name: "github.com/labstack/echo.{BindBody,BindQueryParams,BindPathValues,BindHeaders}", source: remote, into: 1}
  - {name: "github.com/labstack/echo.{QueryParams,PathParams,PathValues,FormField}Binder.**.{,Must}String{,s}", source: remote, into: 1}
  - {name: "github.com/labstack/echo.{PathParam,QueryParam,QueryParams,FormValue,FormValues}{,Or}", where: [{body: '\[string\]\('}], source: remote}
  - {name: github.com/labstack/echo.Context.Set, does: keep, passes: {from: [0, 1]}}
  - {name: github.com/labstack/echo.Context.Get, does: recall, passes: {from: 0}}
