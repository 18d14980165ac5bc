library: Python calls that are given a key or a password
docs:
  - https://docs.python.org/3/library/hmac.html
  - https://pyjwt.readthedocs.io/en/stable/api.html
  - https://cryptography.io/en/latest/fernet/
rows:
  - label: key-first
    name:
      - "{?.hmac,hmac,cryptography.hazmat.primitives.hmac}.{new,digest,HMAC}"
      - "{?,cryptography.fernet}.Fernet"
      - "{?,cryptography.hazmat.primitives.ciphers.aead}.AESGCM"
      - "{?,cryptography.hazmat.primitives.ciphers}.algorithms.AES"
      - "{?,itsdangerous}.{URLSafeSerializer,URLSafeTimedSerializer,TimestampSigner}"
      - "{?,Crypto.Cipher,Cryptodome.Cipher}.{AES,DES,DES3,Blowfish,ARC4}.new"
      - "?.{aes,des3,blowfish,arc4}.new"
  - {label: key-second, name: ["{jwt,jose.jwt}.{encode,decode}", "jose.jws.{sign,verify}", "?.{jwt,jws}.{sign,verify,encode,decode}"]}
  - label: password-first
    name:
      - "?.{set_password,make_password,generate_password_hash,hashpw}"
      - "?.{bcrypt,argon2,pwd_context}.hash"
      - django.contrib.auth.hashers.make_password
      - werkzeug.security.generate_password_hash
      - bcrypt.hashpw
      - "{argon2.PasswordHasher,passlib.context.CryptContext}.hash"
  - label: password-second
    name:
      - "?.{HTTPBasicAuth,HTTPDigestAuth,BasicAuth,simple_bind_s}"
      - "?.{smtp,ftp,imap,server,mail}.login"
      - "?.keystore.load"
      - "requests.auth.{HTTPBasicAuth,HTTPDigestAuth}"
      - "{aiohttp,httpx}.BasicAuth"
      - "{smtplib.{SMTP,SMTP_SSL},ftplib.{FTP,FTP_TLS},imaplib.{IMAP4,IMAP4_SSL}}.login"
  - {label: password-third, name: ["?.{create_user,create_superuser}", "{?.,}keyring.set_password"]}
  - label: secret-option
    name: ["?.{session,Session,SessionMiddleware,add_middleware,update,from_mapping}", starlette.middleware.sessions.SessionMiddleware]
  - {label: key-option, name: ["?.{SessionMiddleware,from_mapping}", "{jwt,jose.jwt}.{encode,decode}"]}
