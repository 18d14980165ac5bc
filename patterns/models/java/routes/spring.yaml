library: Routing in Spring MVC and Spring Security
docs:
  - https://docs.spring.io/spring-framework/reference/web/webmvc/mvc-controller/ann-requestmapping.html
  - https://docs.spring.io/spring-security/reference/servlet/authorization/authorize-http-requests.html
rows:
  - {name: org.springframework.web.bind.annotation.RequestMapping, routing: {does: prefix, pattern: &paths [0, value, path]}}
  - {name: "org.springframework.web.bind.annotation.{Request,Get,Post,Put,Patch,Delete}Mapping", routing: {does: route, app: servlets, pattern: *paths, methods: method}}
  - {name: "org.springframework.{web.bind.annotation.RestController,stereotype.Controller}", routing: {does: operations, app: servlets}}
  - {name: org.springframework.graphql.data.method.annotation.QueryMapping, routing: {does: route, method: QUERY, pattern: [0, value, name], unsure: true}}
  - {name: org.springframework.graphql.data.method.annotation.MutationMapping, routing: {does: route, method: MUTATION, pattern: [0, value, name], unsure: true}}
  - name: ["{org.springframework.ai.tool.annotation,io.quarkiverse.mcp.server}.Tool", "{org.springaicommunity.mcp.annotation,org.springframework.ai.mcp.annotation}.McpTool"]
    routing: {does: route, method: TOOL, pattern: name, unsure: true}

  - {name: "?.{authorizeHttpRequests,authorizeRequests,authorizeExchange}", routing: {does: group, app: servlets, gives: 0}}
  - {name: "?.{requestMatchers,antMatchers,mvcMatchers,pathMatchers}", routing: {does: select, app: servlets, pattern: "0..", methods: 0, exact: true}}
  - {name: "?.{anyRequest,anyExchange}", routing: {does: select, app: servlets}}
  - {name: "?.{securityMatcher,securityMatchers,antMatcher,mvcMatcher}", where: [{arg: this, called: matcher, not: true}], routing: {does: scope, app: servlets, pattern: "0.."}}
  - {name: "?.ignoring", routing: {does: select, app: servlets, bypasses: true}}
  - {name: "?.loginPage", routing: {does: select, app: servlets, pattern: 0, exact: true, bypasses: true}}
  - {name: "?.{permitAll,anonymous}", routing: {does: admits}}
  - {name: "?.{authenticated,fullyAuthenticated,rememberMe}", routing: {does: authenticates}}
  - {name: "?.{hasRole,hasAnyRole,hasAllRoles,hasAuthority,hasAnyAuthority,hasAllAuthorities,denyAll}", routing: {does: authorises}}
  - {name: "?.access", routing: {does: obscures}}
  - {name: org.springframework.boot.autoconfigure.SpringBootApplication, routing: {does: starts}}
  - {name: org.springframework.context.annotation.Profile, where: [{matches: '^!', not: true}], routing: {does: conditional}}
  - name: "org.springframework.boot.autoconfigure.condition.ConditionalOn{Property,Expression}"
    where: [{arg: matchIfMissing, is: true, not: true}]
    routing: {does: conditional}

  - {name: "org.springframework.security.config.annotation.method.configuration.Enable{,Global,Reactive}MethodSecurity", routing: {does: enables}}
  - {name: &expression "org.springframework.security.access.prepost.{Pre,Post}Authorize", where: [{matches: 'permitAll|isAnonymous'}], routing: {does: admits}}
  - {name: *expression, where: [{matches: '^is(Fully)?Authenticated\(\)$'}], routing: {does: authenticates}}
  - {name: [*expression, org.springframework.security.access.annotation.Secured], routing: {does: authorises}}
  - name: ["org.springframework.web.filter.{OncePerRequestFilter,GenericFilterBean}", "org.springframework.web.servlet.{,Async}HandlerInterceptor"]
    routing: {does: use, app: servlets, unsure: true}
  - {name: org.springframework.web.servlet.config.annotation.InterceptorRegistry.addInterceptor, routing: {does: use, app: servlets, chain: 0, exact: true}}
  - {name: "?.addPathPatterns", routing: {does: covers, pattern: "0.."}}
  - {name: "?.excludePathPatterns", routing: {does: omits, pattern: "0.."}}
  - {variable: doFilterInternal, routing: {does: enters}}
  - {variable: preHandle, routing: {does: decides}}
  - {name: "io.swagger.**", routing: {does: ignores, chain: none}}
