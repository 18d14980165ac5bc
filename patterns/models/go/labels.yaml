library: What Go's web frameworks call the things that the checks ask about
docs: [https://pkg.go.dev/net/http, https://pkg.go.dev/github.com/gin-gonic/gin]
rows:
  - {label: request, name: context.Context}
  - {label: caller, name: ["github.com/gin-contrib/sessions.{Default,Session}", github.com/gorilla/sessions.Session, github.com/go-chi/jwtauth.FromContext]}
  - {label: secrets, name: os.Environ}
  - {label: upload, name: ["?.FormFile", "?.MultipartForm.File", mime/multipart.FileHeader]}
  - {label: file-write, name: ["os.{Create,OpenFile,WriteFile}", io/ioutil.WriteFile, "?.{SaveUploadedFile,SaveFile}"]}
  - {label: cookie-session, name: ["github.com/gorilla/sessions.{NewCookieStore,NewFilesystemStore}", github.com/gin-contrib/sessions.Sessions]}
