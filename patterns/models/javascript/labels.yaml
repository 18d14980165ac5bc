library: What JavaScript's web frameworks call the things that the checks ask about
docs: [https://expressjs.com/en/5x/api.html, https://www.passportjs.org/concepts/authentication/sessions/, https://www.better-auth.com/docs/concepts/session-management]
rows:
  - label: caller
    name:
      - "{express.Request,koa.Context}.{user,userId,auth,session,decoded,jwt,uid,profile,identity,isAuthenticated,state.{user,auth}}"
      - "{express.Response.locals,jsonwebtoken.{verify,decode},jose.jwtVerify}"
      - "{next-auth{,/next}.getServerSession,next-auth/jwt.getToken,@clerk/nextjs{,/server}.{auth,currentUser}}"
      - "better-auth.betterAuth.api.getSession"
  - {label: secrets, name: "{global.,}process.env"}
  - {label: upload, name: ["express.Request.{file,files}", upload.File, "@nestjs/common.{UploadedFile,UploadedFiles}"]}
  - {label: file-write, name: ["?.{mv,writeFile,writeFileSync,createWriteStream,rename,renameSync}", multer.Done]}
  - {label: header, name: ["express.Request.get", "koa.Context{,.request}.get"]}
  - {name: ["{global,buffer}.Buffer{,.alloc}", global.Uint8Array], label: zeroes}
  - {label: cookie-session, name: [express-session, cookie-session, koa-session]}
