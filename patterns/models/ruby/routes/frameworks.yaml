library: Routing in Rails and Sinatra, and the gems that guard it
docs: [https://guides.rubyonrails.org/routing.html, https://sinatrarb.com/intro.html, https://github.com/heartcombo/devise, https://github.com/varvet/pundit, https://github.com/CanCanCommunity/cancancan]
rows:
  # The front end respells config/routes.rb as one call for each route. An engine's routes, and a drawn file's, wait to be mounted.
  - {name: ActionDispatch.Routing.RouteSet, routing: {does: router, root: true}, returns: &set ActionDispatch.Routing.Routes}
  - {name: ActionDispatch.Routing.Mapper, routing: {does: router}, returns: *set}
  - {name: ActionDispatch.Routing.Routes.match, routing: {does: route, pattern: 0, methods: via, chain: [1, 2], action: action}}
  - {name: ActionDispatch.Routing.Routes.mount, routing: {does: mount, pattern: 0, chain: [1, 2]}}
  - {name: ActionDispatch.Routing.constraints, routing: {does: obscures}}
  - {name: "Sinatra.Base.{get,post,put,patch,delete,options,head}", routing: {does: route, root: true, pattern: 0}}

  - name:
      - "{authenticate_*!,require_login,doorkeeper_authorize!,Devise.authenticate,Devise.authenticated,warden.authenticate!}"
      - "{http_basic_authenticate_with,authenticate_or_request_with_http_*}"
    routing: {does: authenticates}
  - {name: "{authorize,authorize!,authorize_resource,load_and_authorize_resource,Devise.authorize}", routing: {does: authorises}}
  - {name: allow_unauthenticated_access, routing: {does: admits}}
  - {name: [rate_limit, skip_authorization], routing: {does: ignores}}
