library: Fiber and fasthttp
docs:
  - https://pkg.go.dev/github.com/gofiber/fiber/v3
  - https://pkg.go.dev/github.com/valyala/fasthttp
rows:
  - {name: "github.com/gofiber/fiber.{New,Router,App.Group}", returns: github.com/gofiber/fiber.App}
  - {name: "github.com/gofiber/fiber.App.{Get,Post,Put,Patch,Delete,Head,Options,All}", callback: {arg: -1, route: true}}
  - name: "github.com/gofiber/fiber.Ctx.{Params,AllParams,Query,Queries,FormValue,FormFile,MultipartForm,Body,BodyRaw,Cookies,Get,GetReqHeaders,Path,OriginalURL}"
    source: remote
  - name:
      - "github.com/gofiber/fiber.Ctx.{BodyParser,QueryParser,ParamsParser,ReqHeaderParser,CookieParser}"
      - "github.com/gofiber/fiber.Ctx.Bind.{All,Body,JSON,XML,Form,Query,URI,Header,Cookie}"
    source: remote
    into: 0
  - {name: "github.com/gofiber/fiber.Ctx.{Status,Type}", returns: github.com/gofiber/fiber.Ctx, does: same, passes: {from: this}}
  - {name: github.com/gofiber/fiber.Ctx.Type, where: [{matches: 'html|svg'}], tags: {on: [this, result], set: html}}
  - {name: github.com/gofiber/fiber.Ctx.Set, where: [{any: [{arg: 1, matches: 'text/html|image/svg'}, {arg: 1, names: "github.com/gofiber/fiber.MIMETextHTML{,CharsetUTF8}"}]}], tags: {set: html}}
  - {name: "github.com/gofiber/fiber.Ctx.{Send,SendString,Write,WriteString,Writef}", where: [{arg: this, tagged: html}], sink: {kind: html, arg: "*"}}
  - {name: "github.com/gofiber/fiber.Ctx.{Send,SendString,JSON}", sink: {kind: response}}
  - {name: "github.com/gofiber/fiber.Ctx.{Redirect,Redirect.To,Location}", sink: {kind: redirect}}
  - {name: "github.com/gofiber/fiber.Ctx.{SendFile,Download}", sink: {kind: path}}
  - {name: "github.com/gofiber/fiber.{Query,Params,GetReqHeader}", where: [{body: '\[string\]\('}], source: remote}
  - {name: github.com/gofiber/fiber.Ctx.Locals, where: [{arg: 1, absent: true, not: true}], does: keep, passes: {from: [0, 1]}}
  - {name: github.com/gofiber/fiber.Ctx.Locals, where: [{arg: 1, absent: true}], does: recall, passes: {from: 0}}
  - {name: "github.com/gofiber/fiber{,/client}.{Get,Head,Post,Put,Patch,Delete}", sink: {kind: url}}
  - {name: github.com/gofiber/fiber.Ctx.SaveFile, sink: {kind: path, arg: 1}}
  - {name: "github.com/gofiber/fiber/middleware/proxy.{Do,DoTimeout,DoRedirects}", sink: {kind: url, arg: 1}}
  - {name: github.com/gofiber/fiber/middleware/proxy.Forward, sink: {kind: url}}

  - name: "github.com/valyala/fasthttp.RequestCtx.{QueryArgs,PostArgs,PostBody,FormValue,FormFile,Path,RequestURI,UserValue,Referer,UserAgent,Request.Body,Request.Header.Peek}"
    source: remote
  - {name: github.com/valyala/fasthttp.RequestCtx.Redirect, sink: {kind: redirect}}
  - {name: github.com/valyala/fasthttp.RequestCtx.SendFile, sink: {kind: path}}
