library: Routing in Laravel, Symfony, Drupal and WordPress
docs: [https://laravel.com/docs/12.x/routing, https://symfony.com/doc/current/routing.html, https://developer.wordpress.org/plugins/javascript/ajax/]
rows:
  # The front end respells each chain of Laravel's calls as one call with named arguments.
  - {name: &router Illuminate.Routing.Router, routing: {does: router}, returns: *router}
  - {name: &group "{php.Route,Illuminate.Routing.Router}.{group,withRouting}", where: [{shape: function}], routing: {does: group, root: true, pattern: prefix, chain: middleware, gives: 0}, returns: *router}
  - {name: *group, where: [{shape: function, not: true}], routing: {does: mount, root: true, pattern: prefix, chain: [middleware, 0]}}
  - {name: "{php.Route,Illuminate.Routing.Router}.{get,post,put,patch,delete,options,any,match,resource,apiResource}", routing: {does: route, root: true, pattern: 0, methods: methods, chain: [middleware, 1]}}
  - {variable: handle, routing: {does: enters}}
  - {name: Illuminate.Foundation.Http.FormRequest, routing: {does: decides}}
  - {variable: authorize, routing: {does: decides}}
  - {name: Illuminate.Auth.Middleware.Authenticate, routing: {does: authenticates}}
  - {name: [Illuminate.Auth.Middleware.Authorize, "{php,Illuminate.Support.Facades}.Gate.authorize", "Illuminate.Foundation.Auth.Access.AuthorizesRequests.authorize"], routing: {does: authorises}}
  - {name: php.policy, where: [{shape: function}], routing: {does: decides, chain: 0}}
  - {name: Illuminate.Auth.Middleware.RedirectIfAuthenticated, routing: {does: admits}}
  - {name: Illuminate.Routing.Route.withoutMiddleware, routing: {does: exempts}}
  - {name: ["Illuminate.Session.Middleware.*", "Laravel.Sanctum.Http.Middleware.{EnsureFrontendRequestsAreStateful,AuthenticateSession}"], routing: {does: ignores}}

  - {name: &route "Symfony.Component.Routing.{Attribute,Annotation}.Route", routing: {does: prefix, pattern: [0, path]}}
  - {name: *route, where: [{sets_up: firewalls}], routing: {does: route, app: symfony, pattern: [0, path], methods: methods}}
  - {name: *route, where: [{sets_up: firewalls, not: true}], routing: {does: route, app: symfony, pattern: [0, path], methods: methods, unsure: true}}
  - {name: &granted [Symfony.Component.Security.Http.Attribute.IsGranted, Sensio.Bundle.FrameworkExtraBundle.Configuration.IsGranted, symfony.Controller.denyAccessUnlessGranted], where: [{is: PUBLIC_ACCESS}], routing: {does: admits}}
  - {name: *granted, where: [{matches: '^(IS_AUTHENTICATED|ROLE_USER$)'}], routing: {does: authenticates}}
  - {name: *granted, where: [{matches: '^(IS_AUTHENTICATED|ROLE_USER$|PUBLIC_ACCESS)', not: true}], routing: {does: authorises}}

  # The front end respells the lists in YAML as these calls.
  - {name: symfony.Config.routes, routing: {does: router, app: symfony}, returns: symfony.Routes}
  - {name: symfony.Routes.group, routing: {does: mount, pattern: prefix, chain: 0}}
  - {name: symfony.Routes.add, where: [&secured {any: [{sets_up: firewalls}, {file: '\.routing\.ya?ml$'}]}], routing: {does: route, pattern: 0, methods: methods, chain: [access, 1]}}
  - {name: symfony.Routes.add, where: [{not: true, any: [*secured]}], routing: {does: route, pattern: 0, methods: methods, chain: [access, 1], unsure: true}}
  - {name: symfony.Config.prefix, routing: {does: prefix, app: symfony, pattern: 0, folder: 1}}
  - {name: symfony.Config.paths, routing: {does: select, app: symfony, pattern: 0, methods: methods, regex: true}, returns: symfony.Rule}
  - {name: symfony.Rule.security_off, routing: {does: admits}}
  - {name: symfony.Rule.allow_if, routing: {does: obscures}}
  # Any one of a rule's roles will do.
  - {name: symfony.Rule.access_control, where: [{arg: "0..", is: [PUBLIC_ACCESS, IS_AUTHENTICATED_ANONYMOUSLY]}], routing: {does: admits}}
  - {name: symfony.Rule.access_control, where: [{arg: "0..", matches: '^(IS_AUTHENTICATED|IS_REMEMBERED|ROLE_USER$)'}], routing: {does: authenticates}}
  - {name: symfony.Rule.access_control, routing: {does: authorises}}
  - {name: symfony.Config.requires, where: [{any: [{is: _access}, {arg: 1, is: [access content, "false"]}]}], routing: {does: admits}}
  - {name: symfony.Config.requires, where: [{is: _user_is_logged_in}], routing: {does: authenticates}}
  - {name: symfony.Config.requires, where: [{is: [_permission, _role]}], routing: {does: authorises}}
  - {name: symfony.Config.requires, routing: {does: obscures}}

  - {name: php.register_rest_route, routing: {does: route, app: wordpress, pattern: 0, methods: methods, chain: [permission, 1]}}
  - {name: php.add_action, where: [{matches: '^(wp_ajax|admin_post)_'}], routing: {does: route, app: wordpress, pattern: path, chain: [permission, 1]}}
  - {name: php.decided_by, where: [{shape: function, not: true}], routing: {does: obscures}}
  - {name: php.decided_by, routing: {does: decides, chain: 0}}
  - {name: php.auth_redirect, routing: {does: authenticates}}
  - {name: php.__return_true, routing: {does: admits}}
