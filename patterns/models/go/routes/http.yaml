library: Routing in net/http, chi, gorilla/mux, httprouter and routegroup
docs: [https://pkg.go.dev/net/http#ServeMux, https://pkg.go.dev/github.com/go-chi/chi/v5, https://pkg.go.dev/github.com/gorilla/mux]
rows:
  - {name: net/http.NewServeMux, routing: {does: router, root: true}, returns: net/http.ServeMux}
  - {name: "net/http.ServeMux.{Handle,HandleFunc}", routing: {does: route, pattern: 0, chain: 1, whole_path: true}}
  - {name: "net/http.{Handle,HandleFunc}", routing: {does: route, app: http, pattern: 0, chain: 1, whole_path: true}}
  - {name: net/http.StripPrefix, routing: {does: route, pattern: 0, chain: 1}}
  - {name: "net/http.{ListenAndServe,Serve}", routing: {does: router, root: true, chain: 1}}
  - {name: net/http.ListenAndServeTLS, routing: {does: router, root: true, chain: 3}}
  - {name: net/http.Server, routing: {does: router, root: true, chain: Handler}}
  - {variable: main, routing: {does: starts, file: '(?:^|/)main\.go$'}}
  - {variable: ServeHTTP, routing: {does: enters}}

  - {name: github.com/go-chi/chi.Mux, routing: {does: application}}
  - {name: "github.com/go-chi/chi.{NewRouter,NewMux}", routing: {does: router, root: true}, returns: &chi github.com/go-chi/chi.Router}
  - {name: "github.com/go-chi/chi.Router.{Get,Post,Put,Patch,Delete,Head,Options,Handle,HandleFunc}", routing: {does: route, pattern: 0, chain: 1, whole_path: true}}
  - {name: "github.com/go-chi/chi.Router.{Method,MethodFunc}", routing: {does: route, methods: 0, pattern: 1, chain: 2}}
  - {name: github.com/go-chi/chi.Router.Use, routing: {does: use, chain: "0.."}}
  - {name: github.com/go-chi/chi.Router.With, routing: {does: group, chain: "0.."}, returns: *chi}
  - {name: github.com/go-chi/chi.Router.Group, routing: {does: group, gives: 0}, returns: *chi}
  - {name: github.com/go-chi/chi.Router.Route, routing: {does: group, pattern: 0, gives: 1}, returns: *chi}
  - {name: github.com/go-chi/chi.Router.Mount, routing: {does: mount, pattern: 0, chain: 1}}
  - {name: [github.com/go-chi/jwtauth.Authenticator, github.com/go-chi/chi/middleware.BasicAuth], routing: {does: authenticates}}
  - {name: "github.com/go-chi/jwtauth.{Verifier,Verify}", routing: {does: ignores}}

  - {name: github.com/gorilla/mux.NewRouter, routing: {does: router, root: true}, returns: github.com/gorilla/mux.Router}
  - {name: "github.com/gorilla/mux.Router.{Handle,HandleFunc}", routing: {does: route, pattern: 0, chain: 1, whole_path: true}}
  - {name: "github.com/gorilla/mux.Router.{Handler,HandlerFunc}", routing: {does: route, chain: 0}}
  - {name: "github.com/gorilla/mux.Router.{Path,PathPrefix}", routing: {does: group, pattern: 0}}
  - {name: "github.com/gorilla/mux.Router.{NewRoute,Host,MatcherFunc}", routing: {does: group}}
  - {name: github.com/gorilla/mux.Router.Methods, routing: {does: methods, methods: "0.."}}
  - {name: "github.com/gorilla/mux.Router.{Subrouter,Name,Queries,Headers,Schemes,StrictSlash,SkipClean,UseEncodedPath}", routing: {does: itself}}
  - {name: github.com/gorilla/mux.Router.Use, routing: {does: use, chain: "0..", any_order: true}}

  - {name: github.com/julienschmidt/httprouter.New, routing: {does: router, root: true}, returns: github.com/julienschmidt/httprouter.Router}
  - {name: "github.com/julienschmidt/httprouter.Router.{GET,POST,PUT,PATCH,DELETE}", routing: {does: route, pattern: 0, chain: 1}}
  - {name: "github.com/julienschmidt/httprouter.Router.{Handle,Handler,HandlerFunc}", routing: {does: route, methods: 0, pattern: 1, chain: 2}}

  - {name: github.com/go-pkgz/routegroup.New, routing: {does: group, on: 0}, returns: &bundle github.com/go-pkgz/routegroup.Bundle}
  - {name: github.com/go-pkgz/routegroup.Mount, routing: {does: group, on: 0, pattern: 1}, returns: *bundle}
  - {name: "github.com/go-pkgz/routegroup.Bundle.{Mount,Group}", routing: {does: group, pattern: 0}, returns: *bundle}
  - {name: github.com/go-pkgz/routegroup.Bundle.With, routing: {does: group, chain: "0.."}, returns: *bundle}
  - {name: github.com/go-pkgz/routegroup.Bundle.Route, routing: {does: group, gives: 0}, returns: *bundle}
  - {name: github.com/go-pkgz/routegroup.Bundle.Use, routing: {does: use, chain: "0.."}}
  - {name: "github.com/go-pkgz/routegroup.Bundle.{Handle,HandleFunc}", routing: {does: route, pattern: 0, chain: 1}}

  # A router with no model is known by the shape of its calls.
  - name: "?.{GET,POST,PUT,PATCH,DELETE,Get,Post,Put,Patch,Delete,Handle,HandleFunc}"
    where: [&path {arg: 0, matches: '^([A-Z]+ )?/'}, {arg: [1, -1], shape: function}]
    routing: {does: route, pattern: 0, chain: "1..", unsure: true}
  - {name: "?.Group", where: [*path], routing: {does: group, pattern: 0, chain: "1.."}}
