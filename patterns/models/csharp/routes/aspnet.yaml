library: Routing and authorization in ASP.NET
docs:
  - https://learn.microsoft.com/aspnet/core/mvc/controllers/routing
  - https://learn.microsoft.com/aspnet/core/fundamentals/minimal-apis/security
  - https://learn.microsoft.com/aspnet/core/security/authorization/razor-pages-authorization
rows:
  # The front end gives each action one annotation for each of its routes.
  - {name: csharp.RoutePrefix, routing: {does: prefix, pattern: 0}}
  - name: csharp.Action
    where: [&controller {arg: base, names: ["Microsoft.AspNetCore.Mvc.{ControllerBase,Controller}", System.Web.Mvc.Controller, System.Web.Http.ApiController]}, {matches: '^~?/'}]
    routing: {does: route, app: aspnet, family: controllers, pattern: 0, methods: verbs, placeholder: "[%s]", replaces: true}
  - name: csharp.Action
    where: [*controller]
    routing: {does: route, app: aspnet, family: controllers, pattern: 0, methods: verbs, placeholder: "[%s]", fallback: "[area]/[controller]/[action]"}
  - name: csharp.PageHandler
    where: [{arg: base, names: Microsoft.AspNetCore.Mvc.RazorPages.PageModel}]
    routing: {does: route, app: aspnet, family: pages, pattern: 0, methods: verbs}

  - {name: &authorize "{Microsoft.AspNetCore.Authorization,System.Web.{Mvc,Http}}.AuthorizeAttribute", where: [{arg: [0, Policy, policy, Roles, Users]}], routing: {does: authorises}}
  - {name: *authorize, routing: {does: authenticates}}
  - {name: "Microsoft.AspNetCore.Mvc.{Http{Get,Post,Put,Patch,Delete,Head,Options},Route,ProducesResponseType,ValidateAntiForgeryToken}Attribute", routing: {does: ignores, chain: none}}
  - {variable: [OnAuthorization, OnAuthorizationAsync, OnActionExecuting, OnActionExecutionAsync, OnPageHandlerExecuting, OnPageHandlerExecutionAsync, OnResourceExecuting, OnResourceExecutionAsync, Invoke, InvokeAsync], routing: {does: enters}}

  - {name: "Microsoft.AspNetCore.Builder.{WebApplicationBuilder,WebApplication.Create{,Slim}Builder}.Build", routing: {does: router, app: aspnet}, returns: Microsoft.AspNetCore.Builder.WebApplication}
  - {name: Microsoft.AspNetCore.Builder.WebApplication, routing: {does: application}}
  - {name: "?.UseEndpoints", routing: {does: group, app: aspnet, gives: 0}, returns: Microsoft.AspNetCore.Routing.IEndpointRouteBuilder}
  - {name: "?.MapGroup", routing: {does: group, pattern: 0}, returns: &group Microsoft.AspNetCore.Routing.RouteGroupBuilder}
  - name: ["?.Map{Get,Post,Put,Patch,Delete}", "Microsoft.AspNetCore.{Builder.WebApplication,Routing.{IEndpointRouteBuilder,RouteGroupBuilder}}.Map"]
    routing: {does: route, pattern: 0, chain: 1}
    returns: Microsoft.AspNetCore.Builder.RouteHandlerBuilder
  - {name: "?.MapMethods", routing: {does: route, pattern: 0, methods: 1, chain: 2}, returns: Microsoft.AspNetCore.Builder.RouteHandlerBuilder}
  - name: "?.{With{Name,Tags,Summary,Description,OpenApi,Metadata,DisplayName,GroupName,ApiVersionSet,ParameterValidation},Produces,ProducesProblem,ProducesValidationProblem,Accepts,HasApiVersion,MapToApiVersion,ExcludeFromDescription,DisableAntiforgery,RequireCors,RequireHost,RequireRateLimiting,CacheOutput}"
    routing: {does: itself}
  - {name: "?.RequireAuthorization", where: [{arg: 0}], routing: {does: authorises, attaches: true}}
  - {name: "?.RequireAuthorization", where: [{absent: true}], routing: {does: authenticates, attaches: true}}
  - {name: "?.AllowAnonymous", routing: {does: exempts, attaches: true}}
  - {name: "?.AddEndpointFilter", routing: {does: use, attaches: true, chain: 0}}
  - {name: ["?.UseMiddleware", "Microsoft.AspNetCore.Builder.{WebApplication,IApplicationBuilder}.Use"], routing: {does: use, app: aspnet, chain: 0}}

  - {name: csharp.FallbackPolicy, routing: {does: authenticates, attaches: true, app: aspnet}}
  - {name: Microsoft.AspNetCore.Mvc.Authorization.AuthorizeFilter, routing: {does: authenticates, attaches: true, app: aspnet, family: controllers}}
  - {name: Microsoft.AspNetCore.Mvc.Authorization.AuthorizeFilter, routing: {does: authenticates, attaches: true, app: aspnet, family: pages, method: "*"}}
  - name: "?.{MapControllers,MapControllerRoute,MapDefaultControllerRoute}.RequireAuthorization"
    routing: {does: authenticates, attaches: true, app: aspnet, family: controllers}
  - {name: "?.MapRazorPages.RequireAuthorization", routing: {does: authenticates, attaches: true, app: aspnet, family: pages}}
  - {name: "?.Conventions.Authorize{Folder,Page}", routing: {does: authenticates, attaches: true, app: aspnet, family: pages, pattern: 0}}
  - {name: "?.Conventions.AllowAnonymousTo{Folder,Page}", routing: {does: exempts, attaches: true, app: aspnet, family: pages, pattern: 0}}
