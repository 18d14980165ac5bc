library: Spring MVC and WebFlux
docs: https://docs.spring.io/spring-framework/reference/web/webmvc/mvc-controller/ann-methods.html
rows:
  - name: "org.springframework.web.bind.annotation.{RequestParam,PathVariable,RequestBody,RequestPart,ModelAttribute,MatrixVariable}"
    source: remote
  - {name: "org.springframework.web.bind.annotation.{RequestHeader,CookieValue}", source: remote, cleans: [log, header]}
  # A parameter without an annotation is bound from the request too.
  - name: "org.springframework.web.bind.annotation.{Request,Get,Post,Put,Patch,Delete}Mapping"
    annotation: {rest: $remote, route: true, constrained: true}
  # The mapping is on the interface, which is often generated from an OpenAPI document and not in the project.
  - variable: "*"
    where: [{uses: {to: org.springframework.web.bind.annotation.RestController}}, {annotated: ^Override$}]
    handler: {rest: ~remote}
  - {name: org.springframework.web.bind.annotation.ExceptionHandler, annotation: {rest: _}}
  - name: "org.springframework.{messaging.handler.annotation.MessageMapping,graphql.data.method.annotation.{QueryMapping,MutationMapping}}"
    annotation: {rest: $remote}
  - {name: org.springframework.graphql.data.method.annotation.Argument, source: remote}
  - name:
      - "org.springframework.web.multipart.MultipartFile.{getOriginalFilename,getInputStream,getBytes,getContentType,getResource}"
      - "org.springframework.web.context.request.{WebRequest,NativeWebRequest,ServletWebRequest}.{getParameter,getParameterValues,getParameterMap,getHeader}"
      - "org.springframework.web.{reactive.function.server,servlet.function}.ServerRequest.{queryParam,queryParams,param,params,pathVariable,pathVariables,body,bodyToMono,bodyToFlux,formData,headers,cookies}"
      - "org.springframework.{http.server.reactive.ServerHttpRequest,web.server.ServerWebExchange.getRequest}.{getQueryParams,getHeaders,getCookies,getBody}"
      - "org.springframework.http.RequestEntity.{getBody,getHeaders}"
      - "org.springframework.web.bind.ServletRequestUtils.{getStringParameter,getRequiredStringParameter}"
      - org.springframework.web.util.WebUtils.getCookie
      - org.springframework.http.codec.multipart.FilePart.filename
    source: remote
  - {name: org.springframework.http.HttpEntity.getBody, where: [&mapped {uses: {to: &mappings "org.springframework.web.bind.annotation.{Request,Get,Post,Put,Patch,Delete}Mapping"}}, {parameter: "*", names: org.springframework.http.HttpEntity}], source: remote}
  - name: "org.springframework.web.{multipart.MultipartHttpServletRequest,context.request.ServletRequestAttributes.getRequest}"
    returns: jakarta.servlet.http.HttpServletRequest
  - {name: "org.springframework.{web.multipart.MultipartFile,http.codec.multipart.FilePart}.transferTo", sink: {kind: path}}

  # A controller's text is the name of a view, which Thymeleaf evaluates, unless it is the body.
  - name: [return, org.springframework.web.servlet.ModelAndView, org.springframework.web.servlet.ModelAndView.setViewName]
    where: [{matches: '^redirect:'}]
    sink: {kind: redirect}
  - name: return
    where:
      - {names: java.lang.String}
      - {uses: {to: org.springframework.stereotype.Controller}}
      - {not: true, uses: {to: org.springframework.web.bind.annotation.ResponseBody}}
      - {not: true, matches: '^(redirect|forward):'}
    sink: {kind: template}
  # Spring answers a browser with text/html unless told otherwise. Only a link makes an easy attack of plain text.
  - name: return
    where:
      - &body {uses: {to: "org.springframework.web.bind.annotation.{RestController,ResponseBody}"}}
      - {names: java.lang.String}
      - &negotiated
        any:
          - {not: true, uses: {to: *mappings, where: [{arg: produces}]}}
          - &page
            uses:
              to: *mappings
              where: [{any: [{arg: &types [produces, produces.*], matches: html}, {arg: *types, names: &html "org.springframework.{http.MediaType,util.MimeTypeUtils}.{TEXT_HTML,APPLICATION_XHTML_XML}{,_VALUE}"}]}]
      - {any: [{shape: markup}, *page, &linkable {not: true, uses: {to: "org.springframework.web.bind.annotation.{Post,Put,Patch,Delete}Mapping"}}]}
    sink: {kind: html}
  - {name: return, where: [*body], sink: {kind: response}}
  - {name: "org.springframework.http.MediaType.{valueOf,parseMediaType}", does: same, passes: {from: 0}}
  - {name: "org.springframework.web.servlet.view.RedirectView{,.setUrl}", sink: {kind: redirect}}
  - {name: "org.springframework.http.{HttpHeaders.setLocation,ResponseEntity.**.location}", sink: {kind: redirect}}
  - name: "org.springframework.http.{HttpHeaders.add,HttpHeaders.set,ResponseEntity.**.header}"
    where: [{any: [{is: location}, {called: location}]}]
    sink: {kind: redirect, arg: 1}
  - name: "org.springframework.http.ResponseEntity.**.contentType"
    where: [{any: [{matches: text/html}, {names: *html}]}]
    tags: {on: result, set: html}
  - name: "org.springframework.http.ResponseEntity.**.contentType"
    where: [{not: true, any: [{matches: text/html}, {names: *html}]}]
    tags: {on: result, set: not-html}
  - name: "org.springframework.http.ResponseEntity.**.header"
    where: [{any: [{is: [content-type, content-disposition]}, {called: [content_type, content_disposition]}]}, {arg: 1, matches: '(?i)json|text/(plain|csv)|^attachment'}]
    tags: {on: result, set: not-html}
  - name: &entity "org.springframework.http.{ResponseEntity,ResponseEntity.ok,ResponseEntity.**.body}"
    where: [{any: [{arg: this, tagged: html}, {shape: markup}]}, {arg: this, tagged: not-html, not: true}, *negotiated]
    sink: {kind: html, whole: true}
  - name: *entity
    where: [{any: [{shape: built}, {names: java.lang.String}]}, {shape: request}, *mapped, *linkable, *negotiated, {arg: this, tagged: not-html, not: true}]
    sink: {kind: html, whole: true}
  - {name: "org.springframework.http.{ResponseEntity,ResponseEntity.ok,ResponseEntity.**.body}", sink: {kind: response}}

  - {name: org.springframework.web.util.JavaScriptUtils.javaScriptEscape, cleans: html}
  - {name: "org.springframework.web.util.{HtmlUtils.htmlUnescape,UriUtils.decode}", passes: {from: 0, decodes: true}}
  - name: "org.springframework.web.util.UriUtils.{encode,encodePathSegment,encodeQueryParam}"
    cleans: [html, header, log, segment, encoded]
  - {name: "org.springframework.web.util.UriComponentsBuilder.{fromUriString,fromHttpUrl,fromUri}", passes: {from: 0}}
  - {name: "org.springframework.web.util.UriComponentsBuilder.**.{path,pathSegment,query,queryParam,queryParams,build,buildAndExpand}", passes: {from: this}}
  - {name: "org.springframework.web.util.UriComponentsBuilder.**.host", passes: {from: [this, 0]}}
  - {name: org.springframework.beans.BeanUtils.copyProperties, passes: {from: 0, to: 1}}
  - {name: "org.springframework.core.io.{ResourceLoader.getResource,UrlResource}", sink: {kind: path}}
