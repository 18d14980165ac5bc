library: JavaScript calls that are given a key or a password
docs:
  - https://nodejs.org/api/crypto.html
  - https://github.com/auth0/node-jsonwebtoken
  - https://expressjs.com/en/resources/middleware/session.html
rows:
  - {label: key-first, name: ["?.{cookieParser,createSecretKey}", cookie-parser, crypto.createSecretKey]}
  - label: key-second
    name:
      - "{?,crypto}.{createHmac,createCipher,createCipheriv,createDecipher,createDecipheriv}"
      - "{?,jose}.jwtVerify"
      - "{?,crypto-js}.{HmacSHA1,HmacSHA256,HmacSHA512}"
      - "{?.cryptojs,crypto-js.{AES,DES,TripleDES,RC4,Rabbit}}.{encrypt,decrypt}"
      - "?.{jwt,jsonwebtoken,jws}.{sign,verify,encode,decode}"
      - "jsonwebtoken.{sign,verify}"
      - "jwt-simple.{encode,decode}"
  - {label: password-first, name: ["{?.bcrypt,?.argon2,bcrypt,bcryptjs,argon2}.{hash,hashSync}", "?.hashpw", "?.passwordencoder.encode"]}
  - {label: password-second, name: ["?.{setBasicAuth,BasicAuth}", "?.{smtp,ftp,imap,server,mail}.login"]}
  - {label: password-third, name: ["?.{Sequelize,getConnection}", sequelize, sequelize.Sequelize]}
  - label: secret-option
    name:
      - "?.{session,Session,expressSession,ExpressSession,cookieSession,CookieSession,sessionMiddleware,Strategy,NextAuth,nextAuth,update}"
      - "{express-session,cookie-session,express-jwt,express-jwt.expressjwt,koa-jwt,next-auth}"
  - {label: key-option, name: ["?.{expressSession,cookieSession,CookieSession,sessionMiddleware,Strategy,NextAuth}", cookie-session]}
