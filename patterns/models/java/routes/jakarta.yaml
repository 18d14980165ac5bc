library: Routing in JAX-RS and servlets
docs: [https://jakarta.ee/specifications/restful-ws/, https://jakarta.ee/specifications/servlet/]
rows:
  - {name: "{javax,jakarta}.ws.rs.Path", routing: {does: prefix, pattern: [0, value]}}
  - {name: "{javax,jakarta}.ws.rs.{GET,POST,PUT,PATCH,DELETE,HEAD,OPTIONS}", routing: {does: route, app: servlets, family: jaxrs, deployed: true}}
  - {name: "{javax,jakarta}.ws.rs.ApplicationPath", routing: {does: bases, family: jaxrs, pattern: [0, value]}}
  - name: "{javax,jakarta}.servlet.annotation.WebServlet"
    routing: {does: route, app: servlets, pattern: [0, value, urlPatterns], deployed: true, actions: &verbs {doGet: GET, doPost: POST, doPut: PUT, doPatch: PATCH, doDelete: DELETE}}
  - {name: "{javax,jakarta}.servlet.http.HttpServlet", routing: {does: mapped, app: servlets, deployed: true, actions: *verbs}}
  - {name: "{javax,jakarta}.servlet.http.HttpServlet", routing: {does: serves}}
  - {name: "{javax,jakarta}.servlet.http.HttpServlet", routing: {does: starts}}
  - {name: "{javax,jakarta}.servlet.{Filter,http.HttpFilter}", routing: {does: use, app: servlets, unsure: true}}
  - {name: "{javax,jakarta}.ws.rs.container.ContainerRequestFilter", routing: {does: use, app: servlets, family: jaxrs}}
  - {variable: [doFilter, filter, service], routing: {does: enters}}
  - name: ["{javax,jakarta}.annotation.security.{RolesAllowed,DenyAll}", "org.apache.shiro.authz.annotation.Requires{Roles,Permissions}", io.quarkus.security.PermissionsAllowed]
    routing: {does: authorises}
  - {name: [io.quarkus.security.Authenticated, "org.apache.shiro.authz.annotation.Requires{Authentication,User}"], routing: {does: authenticates}}
  # Shiro's rules are entries of a map, which are not read.
  - {name: org.apache.shiro.spring.web.ShiroFilterFactoryBean.setFilterChainDefinitionMap, routing: {does: use, app: servlets, chain: this}}
  - {name: org.apache.shiro.spring.web.config.DefaultShiroFilterChainDefinition.addPathDefinition, routing: {does: use, app: servlets, chain: this}}
  - {name: "org.apache.shiro.spring.web.{ShiroFilterFactoryBean,config.DefaultShiroFilterChainDefinition}", routing: {does: obscures}}
  - {name: "{javax,jakarta}.annotation.security.PermitAll", routing: {does: exempts}}
  - {name: "{javax,jakarta}.servlet.annotation.ServletSecurity", routing: {does: obscures}}
  - {name: "org.eclipse.microprofile.openapi.**", routing: {does: ignores, chain: none}}
