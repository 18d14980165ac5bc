library: Fetch and URL
docs: [https://fetch.spec.whatwg.org/, https://url.spec.whatwg.org/]
rows:
  - name: &fetch [global.fetch, "{node-fetch,cross-fetch,isomorphic-fetch,isomorphic-unfetch,make-fetch-happen}{,.fetch}", "undici.{fetch,request,stream}", "ofetch.{ofetch,$fetch}", global.$fetch]
    source: stored
    returns: fetch.Response
    passes: {}
  # An agent of the caller's own is the usual place to refuse private addresses.
  - {name: *fetch, where: [{arg: &agent [1.agent, 1.dispatcher], not: true}], sink: {kind: url, whole: true}}
  - {name: *fetch, where: [{arg: *agent}], sink: {kind: url, whole: true, minor: true}}
  - {name: "fetch.Response.{json,text,arrayBuffer,blob,formData}", source: stored}
  - {name: "fetch.Response.{status,statusText,ok}", cleans: all}
  - {name: "global.{WebSocket,EventSource}", sink: {kind: url}}

  - {name: "global.Request.{json,formData,text,arrayBuffer,blob,body}", source: remote}
  - {name: global.Request.formData.get, passes: {from: this, part: true}, cleans: nosql}
  - {name: "global.Request.{headers,cookies,nextUrl}", source: remote, cleans: [nosql, mass-assignment]}
  # A request's own URL names the server's own host.
  - {name: global.Request.url, source: remote, cleans: [redirect, url, nosql, mass-assignment]}
  - {name: global.Request.clone, returns: global.Request}
  - {name: "global.Request.nextUrl{,.clone}", returns: global.URL, cleans: [redirect, url]}
  - {name: global.Response, where: [{arg: [1.headers.Content-Type, 1.headers.content-type], matches: '(?i)html'}], sink: {kind: html}}
  - {name: global.Response, sink: {kind: response}, passes: {}}
  - {name: global.Response, where: [{arg: &location [1.headers.Location, 1.headers.location]}], sink: {kind: redirect, arg: *location}}
  - {name: global.Response.json, sink: {kind: response}, passes: {}}
  - {name: global.Response.redirect, sink: {kind: redirect, whole: true}, passes: {}}

  - {name: "global.URL{,.parse}", passes: {from: 0}, returns: global.URL}
  - {name: "global.URL.{host,hostname,origin}", passes: {from: this, part: true, vouches: [url, redirect]}}
  - {name: "global.URL.{host,hostname,href}", where: [{arg: value}], passes: {from: value, to: this}}
  - {name: "global.URL.{href,toString}", passes: {from: [this.href, this.host, this.hostname]}}
  - {name: global.URL.pathname, cleans: [rooted, html]}
  - {name: global.URL.pathname, where: [{arg: this, tagged: unresolved, not: true}], cleans: path}
  - {name: global.URL.search, cleans: [url, redirect, html]}
  - {name: global.URL.query, passes: {from: this, part: true, decodes: true}}
  - {name: global.URL.protocol, cleans: all}
  - {name: global.URL.searchParams, passes: {from: this, part: true}, returns: global.URLSearchParams}
  - {name: global.URL.createObjectURL, passes: {}}
  - {name: global.URLSearchParams, passes: {from: 0}, cleans: [html, url, redirect, header, log]}
  - {name: "global.URLSearchParams.{get,getAll,entries,values,keys}", passes: {from: this, part: true, decodes: true}, cleans: [nosql, mass-assignment]}
  - {name: "global.URLSearchParams.{set,append,delete}", passes: {}}
  - {name: global.URLSearchParams.toString, passes: {from: this}, cleans: [html, url, redirect, header, log]}
