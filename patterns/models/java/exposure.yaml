library: Where Java programs show data
docs: [https://www.slf4j.org/api/org/slf4j/Logger.html]
rows:
  - name:
      - "{org.slf4j.Logger,org.apache.logging.log4j.Logger,org.apache.log4j.Logger,org.apache.commons.logging.Log,org.jboss.logging.Logger}.{trace,debug,info,warn,error,fatal}"
      - "java.util.logging.Logger.{finest,finer,fine,info,warning,severe,log}"
      - "java.lang.System.{out,err}.{print,println,printf}"
    sink: {kind: log-entry, arg: "*"}
  - {name: "?.{trace,debug,info,warn,error}", sure: true, where: [{arg: this, called: [log, logger]}], sink: {kind: log-entry, arg: "*"}}
  - {name: "org.apache.commons.{lang,lang3}.exception.ExceptionUtils.getStackTrace", source: stack-trace}
