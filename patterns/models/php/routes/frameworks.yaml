library: Routing in Laravel, Symfony and WordPress
docs: [https://laravel.com/docs/12.x/routing, https://symfony.com/doc/current/routing.html, https://developer.wordpress.org/plugins/javascript/ajax/]
rows:
  # The front end respells each chain of Laravel's calls as one call with named arguments.
  - {name: &router Illuminate.Routing.Router, routing: {does: router}, returns: *router}
  - {name: &group "{php.Route,Illuminate.Routing.Router}.{group,withRouting}", where: [{shape: function}], routing: {does: group, root: true, pattern: prefix, chain: middleware, gives: 0}, returns: *router}
  - {name: *group, where: [{shape: function, not: true}], routing: {does: mount, root: true, pattern: prefix, chain: [middleware, 0]}}
  - {name: "{php.Route,Illuminate.Routing.Router}.{get,post,put,patch,delete,options,any,match,resource,apiResource}", routing: {does: route, root: true, pattern: 0, methods: methods, chain: [middleware, 1]}}
  - {variable: handle, routing: {does: enters}}
  - {name: Illuminate.Auth.Middleware.Authenticate, routing: {does: authenticates}}
  - {name: [Illuminate.Auth.Middleware.Authorize, "{php,Illuminate.Support.Facades}.Gate.authorize", "Illuminate.Foundation.Auth.Access.AuthorizesRequests.authorize"], routing: {does: authorises}}
  - {name: Illuminate.Auth.Middleware.RedirectIfAuthenticated, routing: {does: admits}}
  - {name: Illuminate.Routing.Route.withoutMiddleware, routing: {does: exempts}}
  - {name: ["Illuminate.Session.Middleware.*", "Laravel.Sanctum.Http.Middleware.{EnsureFrontendRequestsAreStateful,AuthenticateSession}"], routing: {does: ignores}}

  # The firewall's access_control is not read.
  - {name: &route "Symfony.Component.Routing.{Attribute,Annotation}.Route", routing: {does: prefix, pattern: [0, path]}}
  - {name: *route, routing: {does: route, app: symfony, pattern: [0, path], methods: methods, unsure: true}}
  - {name: &granted [Symfony.Component.Security.Http.Attribute.IsGranted, Sensio.Bundle.FrameworkExtraBundle.Configuration.IsGranted, symfony.Controller.denyAccessUnlessGranted], where: [{is: PUBLIC_ACCESS}], routing: {does: admits}}
  - {name: *granted, where: [{matches: '^(IS_AUTHENTICATED|ROLE_USER$)'}], routing: {does: authenticates}}
  - {name: *granted, where: [{matches: '^(IS_AUTHENTICATED|ROLE_USER$|PUBLIC_ACCESS)', not: true}], routing: {does: authorises}}

  - {name: php.register_rest_route, routing: {does: route, app: wordpress, pattern: 0, methods: methods, chain: [permission, 1]}}
  - {name: php.add_action, where: [{matches: '^(wp_ajax|admin_post)_'}], routing: {does: route, app: wordpress, pattern: path, chain: [permission, 1]}}
  - {name: php.decided_by, routing: {does: decides, chain: 0}}
  - {name: php.auth_redirect, routing: {does: authenticates}}
  - {name: php.__return_true, routing: {does: admits}}
