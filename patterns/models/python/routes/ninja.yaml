library: Routing in Django Ninja
docs: [https://django-ninja.dev/guides/routers/, https://django-ninja.dev/guides/authentication/]
rows:
  - {name: ninja.NinjaAPI, routing: {does: router, root: true, chain: auth}}
  - {name: ninja.Router, routing: {does: router, chain: auth}}
  - {name: "ninja.{NinjaAPI,Router}.{get,post,put,patch,delete}", routing: {does: route, pattern: [0, path], chain: auth}}
  - {name: "ninja.{NinjaAPI,Router}.add_router", routing: {does: mount, pattern: [0, prefix], chain: [auth, 1, router]}}
  - name: "ninja.security.{django_auth,django_auth_superuser,HttpBearer,HttpBasicAuth,APIKeyHeader,APIKeyQuery,APIKeyCookie,SessionAuth}"
    routing: {does: authenticates}
