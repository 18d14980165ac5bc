library: React, Angular and Vue
docs: [https://react.dev/reference/react, https://angular.dev/best-practices/security, https://vuejs.org/guide/best-practices/security]
rows:
  - {name: global.jsx, sink: {kind: dom, arg: [dangerouslySetInnerHTML.__html, srcDoc, innerHTML]}, does: render, passes: {from: 0}}
  - {name: global.jsx, where: [{names: dangerously-set-html-content}], sink: {kind: dom, arg: html}}
  - {name: "{html-react-parser,react-html-parser}", sink: {kind: dom}}
  - {name: "{react,preact,vue}.{createElement,h}", sink: {kind: dom, arg: [1.dangerouslySetInnerHTML.__html, 1.innerHTML]}, passes: {}}
  - {name: "{react,preact/hooks}.{useEffect,useLayoutEffect}", callback: {arg: 0}, passes: {}}
  - {name: "{react,preact/hooks}.useMemo", callback: {arg: 0, yields: true}}
  - {name: "react.{useCallback,memo,forwardRef,use,cache}", does: same, passes: {from: 0}}
  - {name: "react.{useState,useRef}", passes: {from: 0}}
  - {name: "react-dom/server.{renderToString,renderToStaticMarkup}", passes: {}}
  - name:
      - "{react-router,react-router-dom,@remix-run/react,next/navigation}.{useParams,useSearchParams}"
      - "{react-router,react-router-dom,@remix-run/react}.useLocation.{search,hash}"
      - "?.{props.location.search,props.location.hash,props.router.query,match.params}"
      - "next/router{,.useRouter}.query"
      - "{vue-router.useRoute,global.useRoute,vue.Route}.{query,params,hash}"
      - "@angular/router.{ActivatedRoute,ActivatedRoute.snapshot,ActivatedRouteSnapshot}.{params,queryParams,paramMap,queryParamMap,fragment}"
    sure: true
    source: remote
    never: [url, log, header, session, path, nosql, regex, regex-subject, mass-assignment]
  # What a query's key fetches is the server's reply, and holds nothing of the key.
  - name: ["{@tanstack/react-query,@tanstack/vue-query,react-query,@apollo/client,@apollo/client/react}.{useQuery,useSuspenseQuery,useInfiniteQuery}.data", "swr{,/immutable}.data"]
    source: stored
    passes: {}
  - {name: "?.$route", sure: true, returns: vue.Route}
  - {name: "vue.{ref,reactive,unref}", passes: {from: 0}}
  - {name: vue.compile, sink: {kind: template}}

  - {name: "@angular/core.inject", does: same, passes: {from: 0}}
  - {name: "?.{bypassSecurityTrustHtml,bypassSecurityTrustScript,trustAsHtml}", sure: true, sink: {kind: dom}}
  - {name: "?.{bypassSecurityTrustUrl,bypassSecurityTrustResourceUrl}", sure: true, sink: {kind: dom, as: redirect}}
  - {name: "@angular/platform-browser.DomSanitizer.sanitize", where: [{names: "@angular/core.SecurityContext.{NONE,URL,STYLE}", not: true}], cleans: html}
  - {name: "@angular/core.Renderer2.setProperty", where: [{arg: 1, is: [innerHTML, outerHTML]}], sink: {kind: dom, arg: 2}}
  - {name: "@angular/common/http.HttpClient.{get,post,put,patch,delete}", source: stored}
  - {name: "?.subscribe", sure: true, callback: {arg: [0, 0.next], params: ["@this"]}, passes: {}}
  - {name: "rxjs.{firstValueFrom,lastValueFrom,of,from}", does: same, passes: {from: 0}}
  - {name: "rxjs.{forkJoin,combineLatest}", where: [{arg: 1, absent: true}], does: same, passes: {from: 0}}
  - {name: "rxjs.{forkJoin,combineLatest,zip}", where: [{arg: 1}], does: list, passes: {from: "*"}}
  - {name: "?.toPromise", sure: true, does: same, passes: {from: this}}
