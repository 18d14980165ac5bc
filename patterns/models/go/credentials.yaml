library: Go calls that are given a key or a password
docs:
  - https://pkg.go.dev/crypto
  - https://pkg.go.dev/github.com/golang-jwt/jwt/v5
  - https://pkg.go.dev/github.com/gorilla/sessions
rows:
  - label: key-first
    name:
      - "?.{NewCipher,NewTripleDESCipher,SignedString,NewCookieStore}"
      - "{?.cookie,github.com/gin-contrib/sessions/cookie}.NewStore"
      - "{?.securecookie,github.com/gorilla/securecookie}.New"
  - {label: key-second, name: "{?.hmac,crypto/hmac}.New"}
  - {label: password-first, name: "?.GenerateFromPassword"}
  - {label: password-second, name: "?.{BasicAuth,SetBasicAuth,UserPassword,NewStaticCredentials,NewStaticCredentialsProvider}"}
  - {label: password-third, name: "?.PlainAuth"}
