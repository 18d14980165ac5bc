library: ASP.NET Core
docs:
  - https://learn.microsoft.com/aspnet/core/mvc/models/model-binding
  - https://learn.microsoft.com/aspnet/core/fundamentals/minimal-apis/parameter-binding
  - https://learn.microsoft.com/aspnet/core/fundamentals/use-http-context
rows:
  # The front end marks what may be an action or a page's handler. Its class's base decides.
  - name: csharp.Action
    where: [{arg: base, names: [Microsoft.AspNetCore.Mvc.ControllerBase, Microsoft.AspNetCore.Mvc.Controller, System.Web.Mvc.Controller, System.Web.Http.ApiController]}]
    annotation: &bound
      rest: $remote
      route: true
      typed: '\{(\w+):(?:int|long|guid|alpha|bool|decimal|double|float|datetime)\b'
      segment: '\{(\w+)[}:?=]'
  - {name: csharp.PageHandler, where: [{arg: base, names: Microsoft.AspNetCore.Mvc.RazorPages.PageModel}], annotation: *bound}
  - {name: "?.Map{Get,Post,Put,Patch,Delete,Methods}", sure: true, callback: *bound}
  # A lambda whose parameter has no type is a RequestDelegate.
  - {name: "?.Map{Get,Post,Put,Patch,Delete}", sure: true, where: [{arg: 1, written: '^(async\s+)?\(?\w+\)?\s*=>'}], callback: {params: [Microsoft.AspNetCore.Http.HttpContext], route: true}}
  - {name: "Microsoft.AspNetCore.{Builder.WebApplication,Routing.{IEndpointRouteBuilder,RouteGroupBuilder}}.{Map,MapFallback}", callback: *bound}
  - {name: "Microsoft.AspNetCore.Builder.{WebApplicationBuilder,WebApplication.Create{,Slim}Builder}.Build", returns: Microsoft.AspNetCore.Builder.WebApplication}
  - name: "Microsoft.AspNetCore.Builder.{WebApplication,IApplicationBuilder}.{Use,Run}"
    callback: {params: [Microsoft.AspNetCore.Http.HttpContext]}
  - {name: Microsoft.AspNetCore.SignalR.Hub, subclass: {rest: $remote}}
  - {name: System.Threading.CancellationToken, passes: {}}
  # What a constructor is given in these is the operator's.
  - {name: "Microsoft.Extensions.Options.IOptions{,Monitor,Snapshot}", cleans: all}
  # MediatR and its like run the class that handles a message's type.
  - {name: "?.{Send,Publish}", sure: true, where: [{arg: this, called: [mediator, sender, publisher, bus]}, {shape: record}], does: dispatch, passes: {from: 0}}
  - {name: "Microsoft.Azure.Functions.Worker.Http.HttpRequestData.{Query,Body,Headers,ReadAsStringAsync,ReadFromJsonAsync}", source: remote}
  - {name: Grpc.Core.ServerCallContext, handler: {params: [$remote]}}
  - name:
      - "Microsoft.AspNetCore.Mvc.{FromQuery,FromRoute,FromBody,FromForm,BindProperty}Attribute"
      - "{Microsoft.AspNetCore.Http.AsParametersAttribute,csharp.Bound}"
      - "Microsoft.AspNetCore.Components.SupplyParameterFrom{Query,Form}Attribute"
    source: remote
  # Kestrel refuses a line break in a header.
  - {name: Microsoft.AspNetCore.Mvc.FromHeaderAttribute, source: remote, cleans: [log, header]}

  - {name: Microsoft.AspNetCore.Mvc.Controller, returns: Microsoft.AspNetCore.Mvc.ControllerBase}
  - name:
      - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel,ViewComponent,Rendering.ViewContext}.HttpContext"
      - "Microsoft.AspNetCore.Mvc.Filters.{ActionExecuting,ActionExecuted,AuthorizationFilter,ResourceExecuting,Exception}Context.HttpContext"
      - "Microsoft.AspNetCore.Http.{IHttpContextAccessor,HttpRequest,EndpointFilterInvocationContext}.HttpContext"
    returns: Microsoft.AspNetCore.Http.HttpContext
  - {variable: [Context, httpContext], returns: Microsoft.AspNetCore.Http.HttpContext}
  - name: "Microsoft.AspNetCore.{Http.HttpContext,Mvc.{ControllerBase,RazorPages.PageModel,ViewComponent}}.Request"
    returns: Microsoft.AspNetCore.Http.HttpRequest
  - name: "Microsoft.AspNetCore.{Http.HttpContext,Mvc.{ControllerBase,RazorPages.PageModel}}.Response"
    returns: Microsoft.AspNetCore.Http.HttpResponse

  - name:
      - "Microsoft.AspNetCore.Http.HttpRequest.{Query,Form,Body,BodyReader,RouteValues,ReadFormAsync,ReadFromJsonAsync}"
      - "Microsoft.AspNetCore.Http.{IFormCollection,IQueryCollection}.[]"
      - Microsoft.AspNetCore.Mvc.Filters.ActionExecutingContext.ActionArguments
    source: remote
  - name: ["Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.RouteData.Values.[]", Microsoft.AspNetCore.Http.HttpContext.GetRouteValue]
    where: [{arg: [0, key], is: [controller, action, area, page], not: true}]
    source: remote
    doubts: [path, url, redirect]
  - {name: "Microsoft.AspNetCore.Http.HttpRequest.{Headers,Cookies,ContentType}", source: remote, cleans: [log, header]}
  # These are still percent-encoded, or start with the server's own address.
  - {name: Microsoft.AspNetCore.Http.HttpRequest.QueryString, where: [{arg: this, names: System.Web.HttpRequest, not: true}], source: remote, cleans: [log, header, redirect, url, session]}
  - {name: "Microsoft.AspNetCore.Http.HttpRequest.{GetDisplayUrl,GetEncodedUrl}", source: remote, cleans: [log, header, redirect, session], doubts: [url, path]}
  - {name: Microsoft.AspNetCore.Http.HttpRequest.Path, source: remote, cleans: [rooted, log, header, session], doubts: [path, redirect]}
  - {name: "Microsoft.AspNetCore.Http.{IFormFileCollection,HttpRequest.Form.Files}.{[],GetFile,First,FirstOrDefault}", returns: Microsoft.AspNetCore.Http.IFormFile}
  - name: "Microsoft.AspNetCore.{Http.IFormFile.{FileName,ContentType,OpenReadStream},Components.Forms.IBrowserFile.{Name,OpenReadStream}}"
    source: remote
  - {name: "Microsoft.AspNetCore.Http.IFormFile.CopyTo{,Async}", source: remote, into: 0}

  - name:
      - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.Redirect{,Permanent,PreserveMethod,PermanentPreserveMethod}"
      - "Microsoft.AspNetCore.{Mvc.RedirectResult,Http.{Results,TypedResults,HttpResponse}.Redirect}"
      - "Microsoft.AspNetCore.{Http.HttpResponse.Headers.Location,Components.NavigationManager.NavigateTo}"
    sink: {kind: redirect, arg: [0, url]}
  - {name: Microsoft.AspNetCore.Authentication.AuthenticationProperties.RedirectUri, sink: {kind: redirect}}
  - {name: "?.{IsLocalUrl,IsValidReturnUrl,GetAuthorizationContextAsync}", sure: true, passes: {}, guard: {cleans: [redirect, url, header]}}
  # These make an address of the application's own.
  - name:
      - "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.{LocalRedirect,RedirectToAction,RedirectToPage,RedirectToRoute}"
      - "?.{Action,ActionLink,RouteUrl,Page,PageLink}"
    where: [{any: [{arg: this, absent: true}, {arg: this, called: [url, url_helper, html]}]}]
    sure: true
    passes: {}
  - {name: "Microsoft.AspNetCore.Http.HttpResponse.Headers.{Add,Append,TryAdd}", sink: {kind: header}}
  - {name: "Microsoft.AspNetCore.Http.HttpResponse.Headers.[]", sink: {kind: header, arg: key}}
  - {name: "Microsoft.AspNetCore.Http.HttpResponse.Headers.{Add,Append}", where: [{is: location}], sink: {kind: redirect, arg: 1}}
  - name:
      - "Microsoft.AspNetCore.Mvc.{{ControllerBase,RazorPages.PageModel}.PhysicalFile,PhysicalFileResult}"
      - "Microsoft.AspNetCore.Http.{TypedResults.PhysicalFile,HttpResponse.SendFileAsync}"
    sink: {kind: path}
  - {name: Microsoft.AspNetCore.Http.Results.File, where: [{any: [{shape: built}, {names: [System.String, "System.IO.Path.*"]}]}], sink: {kind: path}}
  # Its path stays below the web root.
  - {name: "Microsoft.AspNetCore.Mvc.{ControllerBase,RazorPages.PageModel}.File", passes: {}}
  - {name: "Microsoft.AspNetCore.Http.HttpContext.Session.{SetString,Set}", sink: {kind: session, arg: [0, 1]}}

  # Text is sent as text/plain unless the code says otherwise.
  - name: &text "Microsoft.AspNetCore.{Mvc.{ControllerBase,RazorPages.PageModel}.Content,Http.{Results,TypedResults}.{Content,Text}}"
    where: [&html {any: [{arg: [1, contentType], matches: '(?i)html|svg'}, {arg: [1, contentType], called: html}]}]
    sink: {kind: html, arg: [0, content]}
  - {name: "Microsoft.AspNetCore.Mvc.ControllerBase.File", where: [{shape: markup}, {arg: 1, matches: '(?i)html|svg'}, {arg: 2, absent: true}], sink: {kind: html}}
  - {name: return, where: [{arg: 0.ContentType, matches: '(?i)html|svg'}], sink: {kind: html, arg: 0.Content}}
  - {name: "{Microsoft.AspNetCore.Http,System.Web}.HttpResponse.ContentType", where: [{matches: '(?i)html|svg'}], tags: {set: html}}
  - {name: Microsoft.AspNetCore.Http.HttpResponse.WriteAsync, where: [{any: [{arg: this, tagged: html}, {shape: markup}]}], sink: {kind: html}}
  - name:
      - *text
      - "Microsoft.AspNetCore.{Mvc.ControllerBase,Http.{Results,TypedResults}}.{Ok,BadRequest,NotFound,Conflict,Problem}"
      - "Microsoft.AspNetCore.{Mvc.{ControllerBase.StatusCode,Controller.Json,JsonResult},Http.{Results.Json,HttpResponse.{WriteAsync,WriteAsJsonAsync}}}"
    sink: {kind: response, arg: "*"}
  # A wildcard directly below a namespace would match every name in a file that opens it.
  - name: return
    where: [{not: true, names: "Microsoft.AspNetCore.{Mvc.{Controller,ControllerBase,RazorPages.PageModel},Http.{Results,TypedResults}}.*"}]
    sink: {kind: response}

  - {name: Microsoft.AspNetCore.Http.CookieOptions, tags: {on: result, set: new-cookie}}
  - {name: "{Microsoft.AspNetCore.Http.CookieOptions,System.Web.HttpCookie}.HttpOnly", where: [{always: false, not: true}], tags: {set: http-only}}
  - {name: Microsoft.AspNetCore.Http.HttpResponse.Cookies.Append, sink: {kind: unguessable, arg: 1}}

  # An entity bound from the request takes every property that the sender names, its rights among them.
  - name: "?.{Add,AddAsync,Update,Attach}"
    where:
      - {exposes: '\b(IsAdmin|IsAdministrator|IsSuperuser|Roles?|Permissions)\s*\{'}
      - {not: true, exposes: '(?s)(JsonIgnore|BindNever)\b.*\b(IsAdmin|IsAdministrator|IsSuperuser|Roles?|Permissions)\s*\{'}
      - {arg: this, shape: list, not: true}
      - {shape: request}
    sink: {kind: mass-assignment, whole: true}
