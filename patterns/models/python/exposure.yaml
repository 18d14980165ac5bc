library: Where Python programs show data
docs:
  - https://docs.python.org/3/library/logging.html
  - https://docs.python.org/3/library/traceback.html
  - https://docs.djangoproject.com/en/stable/ref/contrib/messages/
rows:
  - {name: [builtins.print, "{logging,logging.Logger}.{debug,info,warning,warn,error,exception,critical,log}"], sink: {kind: log-entry, arg: "*"}}
  - name: "?.{debug,info,warning,warn,error,exception,critical}"
    sure: true
    where: [{arg: this, called: [log, logger]}]
    sink: {kind: log-entry, arg: "*"}
  - {name: "traceback.{format_exc,format_exception,format_tb,format_stack}", source: stack-trace}
  - {name: "django.contrib.messages.{add_message,error,warning,info}", sink: {kind: response, arg: "1.."}}
  - {name: "?.{set_cookie,set_signed_cookie}", sure: true, sink: {kind: unguessable, arg: [1, value]}}
