library: Routing in aiohttp
docs: https://docs.aiohttp.org/en/stable/web_reference.html
rows:
  - {name: aiohttp.web.Application, routing: {does: router, root: true, chain: middlewares}}
  - {name: aiohttp.web.Application.router, routing: {does: itself}}
  - {name: aiohttp.web.RouteTableDef, routing: {does: router}}
  - {name: "aiohttp.web.RouteTableDef.{get,post,put,patch,delete,view}", routing: {does: route, pattern: 0}}
  - {name: aiohttp.web.RouteTableDef.route, routing: {does: route, methods: 0, pattern: 1}}
  - name: ["aiohttp.web.{get,post,put,patch,delete,view}", "aiohttp.web.Application{,.router}.add_{get,post,put,patch,delete,view}", "?.add_{get,post,put,patch,delete}"]
    routing: {does: route, pattern: 0, chain: [1, handler]}
  - {name: [aiohttp.web.route, "aiohttp.web.Application{,.router}.add_route"], routing: {does: route, methods: 0, pattern: 1, chain: [2, handler]}}
  - {name: ["aiohttp.web.Application{,.router}.add_routes", "?.add_routes"], routing: {does: mount, chain: 0}}
  - {name: aiohttp.web.Application.add_subapp, routing: {does: mount, pattern: 0, chain: 1}}
  - {name: aiohttp.web.View, routing: {does: serves}}
  - {name: "aiohttp_security.{check_authorized,login_required}", routing: {does: authenticates}}
  - {name: "aiohttp_security.{check_permission,has_permission}", routing: {does: authorises}}
