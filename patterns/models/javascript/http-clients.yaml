library: HTTP clients and browser drivers
docs:
  - https://axios-http.com/docs/api_intro
  - https://github.com/sindresorhus/got#readme
  - https://forwardemail.github.io/superagent/
  - https://github.com/request/request#readme
  - https://github.com/tomas/needle#readme
  - https://pptr.dev/api
  - https://playwright.dev/docs/api/class-page
rows:
  - {name: ["axios.{create,AxiosInstance,Axios}", "@nestjs/{axios,common}.HttpService{,.axiosRef}"], returns: axios}
  - {name: axios.create, sink: {kind: url, arg: 0.baseURL}, passes: {}}
  - {name: axios.create, where: [{arg: 0.baseURL}, {arg: 0.allowAbsoluteUrls, always: false}], tags: {on: result, set: keeps-base}}
  - {name: &axios "axios{,.request,.get,.post,.put,.patch,.delete,.head,.options,.postForm,.putForm,.patchForm}", returns: axios.AxiosResponse, passes: {}}
  - {name: *axios, where: [{arg: this, tagged: keeps-base, not: true}], sink: {kind: url, arg: [0, 0.url, 0.baseURL], whole: true}}
  - {name: *axios, where: [{arg: this, tagged: keeps-base}, {shape: record}], sink: {kind: url, arg: 0.baseURL, whole: true}}
  - {name: axios.AxiosResponse.data, source: stored}
  - {name: "axios{,.get,.delete,.head,.options}", sink: {kind: url, arg: 1.baseURL, whole: true}}
  - {name: "axios.{post,put,patch,postForm,putForm,patchForm}", sink: {kind: url, arg: 2.baseURL, whole: true}}
  - {name: "{got,ky}.{extend,create,got}", sink: {kind: url, arg: 0.prefixUrl}, returns: got, passes: {}}
  - {name: "{got,ky,superagent,needle,phin,wretch,urllib,simple-get,unirest}{,.get,.post,.put,.patch,.delete,.del,.head,.stream,.request}", sink: {kind: url, arg: [0, 0.url], whole: true}, returns: http.Exchange, passes: {}}
  - {name: "{needle,superagent}", where: [{is: [get, post, put, patch, delete, head]}], sink: {kind: url, arg: 1}}
  - name: "{request,request-promise,request-promise-native,postman-request,@cypress/request}{,.get,.post,.put,.patch,.delete,.del,.head}"
    sink: {kind: url, arg: [0, 0.url, 0.uri], whole: true}
    callback: {params: [$exception, http.Exchange, $stored]}
    returns: http.Exchange
    passes: {}
  - {name: "http.Exchange.{body,text,json}", source: stored}
  - {name: "{ws,ws.WebSocket,socket.io-client{,.io,.connect},download,rss-parser.parseURL,jsdom.JSDOM.fromURL,cheerio.fromURL}", sink: {kind: url, whole: true}}
  - {name: "http-proxy.{createProxyServer,createProxy,createServer}.{web,ws}", sink: {kind: url, arg: -1.target}}
  - {name: http-proxy-middleware.createProxyMiddleware, sink: {kind: url, arg: 0.target}}
  - {name: ["{puppeteer,puppeteer-core,playwright,playwright-core}.**.newPage", "{puppeteer,puppeteer-core,playwright,playwright-core}.Page"], returns: browser.Page}
  - {name: browser.Page.goto, sink: {kind: url}, passes: {}}
  - {name: "browser.Page.{evaluate,evaluateHandle,waitForFunction}", sink: {kind: code, whole: true}, passes: {}}
  - {name: browser.Page.setContent, sink: {kind: html}, passes: {}}
  - {name: "browser.Page.{screenshot,pdf}", sink: {kind: path, arg: 0.path}, passes: {}}
