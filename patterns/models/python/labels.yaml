library: What Python's web frameworks call the things that the checks ask about
docs:
  - https://flask.palletsprojects.com/en/stable/api/
  - https://docs.djangoproject.com/en/stable/topics/auth/default/
  - https://www.starlette.io/authentication/
rows:
  - label: caller
    name:
      - "flask.{session,g.{user,user_id,current_user,identity}}"
      - "{flask_login,flask_security,flask_user}.current_user"
      - "{flask_jwt_extended.{get_jwt,get_jwt_identity,get_current_user,current_user},flask_jwt.current_identity}"
      - "{django.http.HttpRequest,fastapi.Request,flask.Request}.{user,auth,session,profile,identity,state.{user,auth}}"
      - "tornado.web.RequestHandler.{current_user,get_current_user,get_secure_cookie,get_signed_cookie}"
      - "{aiohttp_session.get_session,aiohttp_security.{authorized_userid,check_authorized},jwt.decode,jose.jwt.decode}"
  - {label: secrets, name: ["os.environ{,.copy,.items}", "{django.http.HttpRequest,flask.Request}.{META,environ}", "flask.Flask.config{,.items}"]}
  - label: all-fields
    name: [builtins.vars, "?.__dict__", "django.forms{,.models}.model_to_dict", django.db.models.QuerySet.values, django.core.serializers.serialize]
  - label: upload
    name:
      - "{flask.Request,web.Request,bottle.request,tornado.httputil.HTTPServerRequest}.files"
      - "{django.http.HttpRequest.FILES,fastapi.UploadFile,werkzeug.datastructures.FileStorage}"
  - {label: file-write, name: ["?.{save,write_bytes}", "{os.rename,shutil.move}"]}
  - {label: file-open, name: ["{builtins,io,aiofiles}.open"]}
  - {label: plain-model, name: django.contrib.auth.models.User}
  - {name: "builtins.{bytes,bytearray}", label: zeroes}
  - {label: cookie-session, name: flask.Flask}
