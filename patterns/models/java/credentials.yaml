library: Java calls that are given a key or a password
docs:
  - https://docs.oracle.com/en/java/javase/21/docs/api/java.base/javax/crypto/spec/package-summary.html
  - https://github.com/jwtk/jjwt
rows:
  - label: key-first
    name: "?.{SecretKeySpec,DESKeySpec,HMAC256,HMAC384,HMAC512,hmacShaKeyFor,setSigningKey,signWith,MACSigner,MACVerifier}"
  # The older signWith takes the algorithm first.
  - {label: key-second, name: ["?.signWith", "?.{jwt,jws}.{sign,verify,encode,decode}"]}
  - label: password-first
    name:
      - "?.{PBEKeySpec,hashpw}"
      - "?.{bcrypt,argon2}.hash"
      - "{?.passwordencoder,org.springframework.security.crypto.{password.PasswordEncoder,bcrypt.BCryptPasswordEncoder}}.encode"
  - label: password-second
    name:
      - "?.{setBasicAuth,UsernamePasswordCredentials,PasswordAuthentication,BasicAWSCredentials}"
      - "?.{smtp,ftp,imap,server,mail}.login"
      - "{?.keystore,java.security.KeyStore,java.security.KeyStore.getInstance}.load"
  - {label: password-third, name: "?.{getConnection,createCredential}"}
