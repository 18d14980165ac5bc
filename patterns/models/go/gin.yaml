library: Gin
docs: https://pkg.go.dev/github.com/gin-gonic/gin
rows:
  - {name: "github.com/gin-gonic/gin.{New,Default,Engine,RouterGroup.Group,IRouter,IRoutes}", returns: github.com/gin-gonic/gin.RouterGroup}
  - {name: "github.com/gin-gonic/gin.RouterGroup.{GET,POST,PUT,PATCH,DELETE,HEAD,OPTIONS,Any,Handle}", callback: {arg: -1, route: true}}
  - name:
      - "github.com/gin-gonic/gin.Context.{Param,Params,Query,DefaultQuery,GetQuery,QueryArray,GetQueryArray,QueryMap,GetQueryMap}"
      - "github.com/gin-gonic/gin.Context.{PostForm,DefaultPostForm,GetPostForm,PostFormArray,GetPostFormArray,PostFormMap,GetPostFormMap}"
      - "github.com/gin-gonic/gin.Context.{Cookie,GetRawData,FormFile,MultipartForm}"
    source: remote
  - {name: github.com/gin-gonic/gin.Context.GetHeader, source: remote, cleans: [log, header]}
  - name:
      - "github.com/gin-gonic/gin.Context.{Bind,ShouldBind}{,JSON,XML,YAML,TOML,Plain,Query,Uri,Header,With}"
      - "github.com/gin-gonic/gin.Context.{MustBindWith,ShouldBindBodyWith{,JSON,XML,YAML,TOML,Plain}}"
    source: remote
    into: 0
    validates: true
  - {name: github.com/gin-gonic/gin.Context.Request, returns: net/http.Request}
  - {name: "github.com/gin-gonic/gin.{Context.Writer,ResponseWriter}", returns: net/http.ResponseWriter}
  - {name: github.com/gin-gonic/gin.Context.Copy, returns: github.com/gin-gonic/gin.Context}
  - {name: github.com/gin-gonic/gin.Context.Set, does: keep, passes: {from: [0, 1]}}
  - {name: "github.com/gin-gonic/gin.Context.{Get,MustGet,GetString,GetStringSlice,Value}", does: recall, passes: {from: 0}}
  - {name: github.com/gin-gonic/gin.Context.Redirect, sink: {kind: redirect, arg: 1}}
  - {name: "github.com/gin-gonic/gin.Context.{File,FileAttachment}", sink: {kind: path, as: served}}
  - {name: github.com/gin-gonic/gin.Context.SaveUploadedFile, sink: {kind: path, arg: 1}}
  - {name: github.com/gin-gonic/gin.Context.Header, sink: {kind: header}}
  - {name: github.com/gin-gonic/gin.Context.Header, where: [{is: location}], sink: {kind: redirect, arg: 1}}
  - {name: github.com/gin-gonic/gin.Context.Header, where: [{is: content-type}, {arg: 1, matches: 'html|svg'}], tags: {set: html}}
  - name: github.com/gin-gonic/gin.Context.Header
    where: [{is: content-type}, {arg: 1, matches: 'html|svg', not: true}]
    tags: {set: not-html}
  - name: github.com/gin-gonic/gin.Context.Header
    where: [{is: content-type}, {arg: 1, not: true, shape: [constant, built]}, {arg: 1, not: true, called: ["json*", "mimejson*", "plain*", "xml*", "mimexml*", "octet*", "proto*"]}]
    tags: {set: any-type}
  - {name: github.com/gin-gonic/gin.Context.String, where: [{arg: this, tagged: any-type}], sink: {kind: html, arg: "1..", minor: true}}
  - {name: github.com/gin-gonic/gin.Context.String, where: [{arg: this, tagged: html}], sink: {kind: html, arg: "1.."}}
  - name: github.com/gin-gonic/gin.Context.Data
    where: [{any: [{arg: 1, matches: 'html|svg'}, {arg: 1, names: "github.com/gin-gonic/gin{,/binding}.MIMEHTML"}]}]
    sink: {kind: html, arg: 2}
  - name: "github.com/gin-gonic/gin.Context.{String,JSON,IndentedJSON,PureJSON,XML,YAML,Data,AbortWithStatusJSON}"
    sink: {kind: response, arg: "1.."}
  - {name: github.com/gin-contrib/sessions.Default, returns: github.com/gin-contrib/sessions.Session}
  - {name: github.com/gin-contrib/sessions.Session.Set, sink: {kind: session, arg: "*"}}
