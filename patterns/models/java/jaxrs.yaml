library: JAX-RS and other Java web frameworks
docs:
  - https://jakarta.ee/specifications/restful-ws/3.1/apidocs/
  - https://docs.micronaut.io/latest/guide/#binding
  - https://vertx.io/docs/vertx-web/java/
  - https://javalin.io/documentation#context
rows:
  - {name: "{javax,jakarta}.ws.rs.{QueryParam,PathParam,FormParam,MatrixParam,BeanParam}", source: remote}
  - {name: "{javax,jakarta}.ws.rs.{HeaderParam,CookieParam}", source: remote, cleans: [log, header]}
  - {name: "org.jboss.resteasy.reactive.{RestQuery,RestPath,RestForm,RestHeader,RestCookie}", source: remote}
  - {name: "{javax,jakarta}.ws.rs.{GET,POST,PUT,PATCH,DELETE}", annotation: {rest: $remote, route: true, constrained: true}}
  - name:
      - "{javax,jakarta}.ws.rs.core.UriInfo.{getQueryParameters,getPathParameters,getPath,getPathSegments}"
      - "{javax,jakarta}.ws.rs.core.HttpHeaders.{getHeaderString,getRequestHeader,getRequestHeaders,getCookies}"
      - "{javax,jakarta}.ws.rs.container.ContainerRequestContext.{getHeaderString,getHeaders,getCookies,getEntityStream}"
    source: remote
  - {name: "{javax,jakarta}.ws.rs.core.Response.{seeOther,temporaryRedirect,*.location}", sink: {kind: redirect}}
  - {name: "{javax,jakarta}.ws.rs.core.Response.{ok,*.entity}", sink: {kind: response}}
  - {name: "{javax,jakarta}.ws.rs.core.Response.{ok,*.entity}", where: [{shape: markup}], sink: {kind: html, whole: true}}
  - name: "{javax,jakarta}.ws.rs.core.Response.{ok,*.entity}"
    where:
      - any:
          - uses: {to: "?.type", where: &html [{any: [{arg: &each ["*", "*.*"], matches: html}, {arg: *each, names: &page "{javax,jakarta}.ws.rs.core.MediaType.{TEXT_HTML,APPLICATION_XHTML_XML}{,_TYPE}"}]}]}
          - {arg: 1, matches: text/html}
          - {arg: 1, names: *page}
    sink: {kind: html, whole: true}
  - {name: "{javax,jakarta}.ws.rs.core.Response.{ok,*.entity}", where: [{names: [java.io.File, java.nio.file.Path]}], sink: {kind: path}}
  - name: [return, "{javax,jakarta}.ws.rs.core.Response.{ok,*.entity}"]
    where: [{uses: {to: "{javax,jakarta}.ws.rs.Produces", where: *html}}]
    sink: {kind: html, whole: true}
  - {name: "{javax,jakarta}.ws.rs.client.{Client,ClientBuilder.newClient}.target", sink: {kind: url}}
  - {name: "{javax,jakarta}.jws.WebMethod", annotation: {rest: $remote}}
  - name: "{javax,jakarta}.faces.context.{ExternalContext,FacesContext.**.getExternalContext}.{getRequestParameterMap,getRequestHeaderMap}"
    source: remote

  - {name: "io.micronaut.http.annotation.{Get,Post,Put,Patch,Delete}", annotation: {rest: $remote, route: true}}
  - {name: "io.micronaut.http.annotation.{QueryValue,PathVariable,Body,Header,CookieValue}", source: remote}

  - name:
      - "io.vertx.ext.web.RoutingContext.{pathParam,queryParam,queryParams,body,getBodyAsString,getBodyAsJson}"
      - "io.vertx.{core.http.HttpServerRequest,ext.web.RoutingContext.request}.{getParam,getHeader,getFormAttribute,params}"
    source: remote
  - {name: io.vertx.ext.web.RoutingContext.redirect, sink: {kind: redirect}}
  - {name: io.vertx.ext.web.RoutingContext.response.sendFile, sink: {kind: path}}

  - name: "io.javalin.Javalin.**.{get,post,put,patch,delete}"
    callback: {params: [io.javalin.http.Context], route: true}
  - {name: "io.javalin.http.Context.{pathParam,queryParam,queryParams,formParam,header,cookie,body,bodyAsClass,uploadedFile}", source: remote}
  - {name: io.javalin.http.Context.html, sink: {kind: html}}
  - {name: io.javalin.http.Context.redirect, sink: {kind: redirect}}

  - {name: "spark.Spark.{get,post,put,patch,delete}", callback: {params: [spark.Request, spark.Response], route: true, result: html}}
  - {name: "spark.Request.{params,queryParams,queryParamOrDefault,headers,cookie,body,splat}", source: remote}
  - {name: spark.Response.redirect, sink: {kind: redirect}}

  - {name: org.apache.struts2.ServletActionContext.getRequest, returns: jakarta.servlet.http.HttpServletRequest}
  - {name: org.apache.struts2.ServletActionContext.getResponse, returns: jakarta.servlet.http.HttpServletResponse}
  # Struts 2 binds each request parameter through the action's setter.
  - {name: "{com.opensymphony.xwork2,org.apache.struts2}.ActionSupport", subclass: {methods: "set*", rest: $remote}}
  - {name: org.apache.struts.action.ActionForm, handler: {params: [_, $remote]}}
