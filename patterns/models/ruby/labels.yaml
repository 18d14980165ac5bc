library: What Ruby's libraries call the things that the checks ask about
docs: [https://guides.rubyonrails.org/security.html, https://github.com/heartcombo/devise, https://github.com/jwt/ruby-jwt]
rows:
  - label: caller
    name: ["{session,current_{user,account,admin,member,organization,team,tenant},*_signed_in?,signed_in?,warden,policy,policy_scope,can?,cannot?}", "Current.*", "cookies.{signed,encrypted}", JWT.decode]
  - {label: secrets, name: ["ENV{,.to_h,.to_hash}", ActionDispatch.Request.env]}
  - {label: all-fields, name: "?.{attributes,as_json,serializable_hash}"}
  - {label: upload, name: ["?.original_filename", "params{,.*}.*.filename"]}
  - {label: file-write, name: ["File.{write,binwrite}", "FileUtils.{cp,mv}"]}
  - {label: file-open, name: File.open}
  - {label: key-first, name: "ActiveSupport.Message{Verifier,Encryptor}"}
  - {label: key-second, name: ["JWT.{encode,decode}", "OpenSSL.HMAC.{digest,hexdigest,base64digest}"]}
  - {label: password-first, name: BCrypt.Password.create}
  - {label: password-second, name: "?.{basic_auth,login}"}
