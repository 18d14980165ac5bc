library: Routing by file in Next.js and SvelteKit
docs: [https://nextjs.org/docs/app/api-reference/file-conventions, https://svelte.dev/docs/kit/routing]
rows:
  - variable: &verbs [GET, POST, PUT, PATCH, DELETE, HEAD, OPTIONS]
    routing: {does: route, app: next, chain: 0, whole_path: true, file: '(?:^|/)app/(.*?)/?route\.[cm]?[jt]sx?$'}
  - {variable: default, routing: {does: route, app: next, chain: 0, file: '(?:^|/)pages/(api/.*?)(?:/index)?\.[cm]?[jt]sx?$'}}
  - {variable: "*", routing: {does: route, app: next, chain: 0, method: ACTION, directive: use server}}
  - variable: [middleware, proxy, default]
    where: [{depends: next}]
    routing: {does: use, app: next, chain: 0, pattern: config.matcher, exact: true, file: '(?:^|/)(?:middleware|proxy)\.[jt]s$'}
  - {name: "next-auth/middleware{,.withAuth}", where: [{arg: [0.callbacks, 1.callbacks], absent: true}], routing: {does: authenticates}}
  - {name: ["next-auth/middleware{,.withAuth}", "@clerk/nextjs{,/server}.authMiddleware"], routing: {does: obscures}}
  - {name: next-auth.auth, where: [{arg: 0, absent: true}], routing: {does: obscures}}
  - {name: [next-auth.auth, "@clerk/nextjs/server.clerkMiddleware", "next-auth{,.handlers.*}"], routing: {does: ignores}}
  - {name: "@auth0/nextjs-auth0.withApiAuthRequired", routing: {does: authenticates}}

  - {variable: *verbs, routing: {does: route, app: sveltekit, chain: 0, file: '(?:^|/)routes/(.*?)/?\+server\.[jt]s$'}}
  - {variable: load, routing: {does: route, app: sveltekit, chain: 0, method: GET, file: &page '(?:^|/)routes/(.*?)/?\+page\.server\.[jt]s$'}}
  - {variable: actions, routing: {does: table, app: sveltekit, chain: 0, method: POST, file: *page}}
  - {variable: handle, routing: {does: use, app: sveltekit, chain: 0, file: '(?:^|/)hooks\.server\.[jt]s$'}}
