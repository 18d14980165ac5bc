library: Routing in Gin, Echo and Fiber, and MCP tools and GraphQL resolvers in Go
docs: [https://pkg.go.dev/github.com/gin-gonic/gin, https://echo.labstack.com/docs/routing, https://docs.gofiber.io/guide/routing]
rows:
  - {name: [github.com/gin-gonic/gin.Engine, github.com/labstack/echo.Echo, github.com/gofiber/fiber.App], routing: {does: application}}

  - {name: "github.com/gin-gonic/gin.{New,Default}", routing: {does: router, root: true}, returns: github.com/gin-gonic/gin.RouterGroup}
  - {name: github.com/gin-gonic/gin.RouterGroup.Group, routing: {does: group, pattern: 0, chain: "1.."}}
  - {name: "github.com/gin-gonic/gin.RouterGroup.{GET,POST,PUT,PATCH,DELETE,HEAD,OPTIONS,Any}", routing: {does: route, pattern: 0, chain: "1.."}}
  - {name: "github.com/gin-gonic/gin.RouterGroup.{Handle,Match}", routing: {does: route, methods: 0, pattern: 1, chain: "2.."}}
  - {name: github.com/gin-gonic/gin.RouterGroup.Use, routing: {does: use, chain: "0.."}}
  - {name: "github.com/gin-gonic/gin.RouterGroup.{Handler,RouterGroup}", routing: {does: itself}}
  - {name: ["github.com/gin-gonic/gin.BasicAuth{,ForRealm}", "github.com/appleboy/gin-jwt.{New,GinJWTMiddleware}.MiddlewareFunc"], routing: {does: authenticates}}

  - {name: github.com/labstack/echo.New, routing: {does: router, root: true}, returns: github.com/labstack/echo.Echo}
  - {name: github.com/labstack/echo.Echo.Group, routing: {does: group, pattern: 0, chain: "1.."}, returns: github.com/labstack/echo.Group}
  - {name: "github.com/labstack/echo.Echo.{GET,POST,PUT,PATCH,DELETE,HEAD,OPTIONS,Any}", routing: {does: route, pattern: 0, chain: ["2..", 1]}}
  - {name: "github.com/labstack/echo.Echo.{Add,Match}", routing: {does: route, methods: 0, pattern: 1, chain: ["3..", 2]}}
  - {name: "github.com/labstack/echo.Echo.{Use,Pre}", routing: {does: use, chain: "0..", any_order: true}}
  - {name: github.com/labstack/echo.Group.Use, routing: {does: use, chain: "0.."}}
  - name: &configured ["github.com/labstack/echo/middleware.{BasicAuth,KeyAuth,JWT}WithConfig", github.com/labstack/echo-jwt.WithConfig]
    where: [{arg: 0.Skipper, shape: function}]
    routing: {does: obscures, chain: none}
  - {name: *configured, routing: {does: authenticates, chain: none}}
  - {name: ["github.com/labstack/echo/middleware.{BasicAuth,KeyAuth,JWT}", github.com/labstack/echo-jwt.JWT], routing: {does: authenticates, chain: none}}

  - {name: github.com/gofiber/fiber.New, routing: {does: router, root: true}, returns: &fiber github.com/gofiber/fiber.App}
  - {name: github.com/gofiber/fiber.App.Group, routing: {does: group, pattern: 0, chain: "1.."}}
  - {name: github.com/gofiber/fiber.App.Route, routing: {does: group, pattern: 0, gives: 1}, returns: *fiber}
  - {name: "github.com/gofiber/fiber.App.{Get,Post,Put,Patch,Delete,Head,Options,All}", routing: {does: route, pattern: 0, chain: "1.."}}
  - {name: github.com/gofiber/fiber.App.Add, routing: {does: route, methods: 0, pattern: 1, chain: "2.."}}
  - {name: github.com/gofiber/fiber.App.Use, routing: {does: use, pattern: 0, chain: "0.."}}
  - {name: github.com/gofiber/fiber.App.Mount, routing: {does: mount, pattern: 0, chain: 1}}
  - name: &keyed "github.com/gofiber/{fiber/middleware/{basicauth,keyauth},contrib/jwt,jwt}.New"
    where: [{arg: [0.Next, 0.Filter], shape: function}]
    routing: {does: obscures, chain: none}
  - {name: *keyed, routing: {does: authenticates, chain: none}}

  - {name: github.com/modelcontextprotocol/go-sdk/mcp.AddTool, routing: {does: route, on: 0, method: TOOL, pattern: 1.Name, chain: 2, unsure: true}}
  - {name: github.com/mark3labs/mcp-go/mcp.NewTool, does: same, passes: {from: 0}}
  - {name: "github.com/mark3labs/mcp-go/server.{NewMCPServer,MCPServer}.AddTool", routing: {does: route, method: TOOL, pattern: 0, chain: 1, unsure: true}}
  # gqlgen generates these types.
  - {variable: queryResolver, routing: {does: resolves, method: QUERY, unsure: true}}
  - {variable: mutationResolver, routing: {does: resolves, method: MUTATION, unsure: true}}
