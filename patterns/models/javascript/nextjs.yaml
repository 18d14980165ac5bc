library: Next.js, Remix and SvelteKit
docs: [https://nextjs.org/docs/app/api-reference, https://reactrouter.com/start/framework/route-module, https://svelte.dev/docs/kit/@sveltejs-kit]
rows:
  - {name: next/server.NextRequest, returns: global.Request}
  - {name: next/server.NextResponse, returns: global.Response}
  - {name: global.Response.rewrite, sink: {kind: url, whole: true}, passes: {}}
  - {name: "next/headers.{headers,cookies}", source: remote, cleans: [nosql, mass-assignment]}
  - {name: ["next/navigation.{redirect,permanentRedirect}", "{@remix-run/node,@remix-run/cloudflare,react-router}.redirect"], sink: {kind: redirect}, passes: {}}
  - {name: "next/navigation.{redirect,permanentRedirect,notFound,forbidden,unauthorized}", exits: true}
  - {name: "@sveltejs/kit.redirect", sink: {kind: redirect, arg: 1}, exits: true}
  - {name: "@sveltejs/kit.error", exits: true}
  - {name: ["next/{router,navigation}.useRouter.{push,replace}", "next/router.{push,replace}"], sink: {kind: redirect, whole: true}, passes: {}}
  - {name: "?.props.router.{push,replace}", where: [{depends: next}], sure: true, sink: {kind: redirect, whole: true}, passes: {}}

  # These frameworks know a handler by its file and its exported name.
  - variable: "*"
    where: [{exported: true, file: '(^|/)route\.[cm]?[jt]sx?$'}]
    handler: {methods: &verbs [GET, POST, PUT, PATCH, DELETE], params: [global.Request, page.Context], route: true}
  - {variable: "*", where: [{exported: true}, {any: [{parameter: 0, shape: record}, {parameter: 0, called: [event, context]}]}], handler: {methods: *verbs, params: [page.Context], route: true}}
  - {variable: "*", where: [{exported: true, file: '(^|/)(page|layout)\.[jt]sx?$'}], handler: {params: [page.Context]}}
  - {variable: "*", where: [{exported: true, file: '(^|/)(routes|pages)/'}], handler: {methods: [loader, action, load, getServerSideProps], params: [page.Context]}}
  - {variable: "*", where: [{exported: true, file: '(^|/)(middleware|proxy)\.[jt]s$', parameter: 1, absent: true}], handler: {methods: [middleware, proxy], params: [global.Request]}}
  - {name: global.use server, annotation: {params: [$remote, $remote, $remote]}}
  - name: ["next.GetServerSidePropsContext", "{@remix-run/node,@remix-run/cloudflare,react-router}.{LoaderFunctionArgs,ActionFunctionArgs,LoaderArgs,ActionArgs}", "@sveltejs/kit.RequestEvent", astro.APIContext]
    returns: page.Context
  - {name: "page.Context.{params,query,searchParams,resolvedUrl}", source: remote, cleans: [nosql, mass-assignment]}
  - {name: page.Context.cookies.get, source: remote, cleans: [nosql, mass-assignment]}
  - {name: page.Context.url, source: remote, returns: global.URL, cleans: [redirect, url]}
  - {name: page.Context.request, returns: global.Request}
  - {name: page.Context.req, returns: express.Request}
  - {name: page.Context.res, returns: express.Response}
