library: What Java's web frameworks call the things that the checks ask about
docs: [https://docs.spring.io/spring-security/reference/servlet/authentication/architecture.html]
rows:
  - label: caller
    name:
      - "{java.security.Principal,{javax,jakarta}.servlet.http.HttpSession,{javax,jakarta}.ws.rs.core.SecurityContext}"
      - "{javax,jakarta}.servlet.http.HttpServletRequest.{getSession,getUserPrincipal,getRemoteUser,isUserInRole}"
      - "org.springframework.security.core.{Authentication,context.SecurityContextHolder}"
  - {label: secrets, name: "java.lang.System.{getenv,getProperties}"}
  - {label: upload, name: [org.springframework.web.multipart.MultipartFile, "{javax,jakarta}.servlet.http.{Part,HttpServletRequest.{getPart,getParts}}"]}
  - {label: file-write, name: ["?.transferTo", java.io.FileOutputStream, "java.nio.file.Files.{copy,write}", org.springframework.util.FileCopyUtils.copy]}
