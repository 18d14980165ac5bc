library: Java scripting, expression and template engines
docs:
  - https://docs.oracle.com/en/java/javase/21/docs/api/java.scripting/javax/script/ScriptEngine.html
  - https://docs.spring.io/spring-framework/reference/core/expressions/evaluation.html
  - https://freemarker.apache.org/docs/api/freemarker/template/Template.html
  - https://velocity.apache.org/engine/2.3/developer-guide.html
rows:
  - {name: "javax.script.ScriptEngineManager.{getEngineByName,getEngineByExtension,getEngineByMimeType}", returns: javax.script.ScriptEngine}
  - name:
      - "javax.script.{ScriptEngine.eval,Compilable.compile}"
      - "groovy.{lang.GroovyShell.evaluate,lang.GroovyShell.parse,lang.GroovyClassLoader.parseClass,util.Eval.me}"
      - "{bsh.Interpreter.eval,org.python.util.PythonInterpreter.exec,org.python.util.PythonInterpreter.eval}"
      - "org.mvel2.MVEL.{eval,evalToString,compileExpression}"
      - "com.googlecode.aviator.AviatorEvaluator{,.getInstance,Instance}.{execute,compile}"
      - "{ognl.Ognl.getValue,ognl.Ognl.parseExpression}"
      - "org.apache.commons.{jexl2,jexl3}.**.{createExpression,createScript}"
      - "{javax,jakarta}.el.ELProcessor.{eval,getValue}"
      - "{javax,jakarta}.validation.ConstraintValidatorContext.buildConstraintViolationWithTemplate"
    sink: {kind: code}
  - {name: [javax.script.ScriptEngine.eval, groovy.lang.GroovyShell.evaluate], sink: {kind: code, rarely_safe: true}}
  - name:
      - "{javax,jakarta}.el.ExpressionFactory.{createValueExpression,createMethodExpression}"
      - "org.mozilla.javascript.Context{,.enter}.evaluateString"
      - "org.graalvm.polyglot.Context{,.create}.eval"
    sink: {kind: code, arg: 1}
  - name: "org.springframework.expression.{ExpressionParser,spel.standard.SpelExpressionParser}.{parseExpression,parseRaw}"
    passes: {from: 0}
    returns: org.springframework.expression.Expression
  - name: "org.springframework.expression.Expression.{getValue,setValue}"
    where: [{not: true, names: "org.springframework.expression.spel.support.SimpleEvaluationContext{,.**}"}]
    sink: {kind: code, arg: this}

  - {name: "org.apache.velocity.app.{Velocity,VelocityEngine}.evaluate", sink: {kind: template, arg: 3}}
  - {name: "{freemarker.template.Template,freemarker.cache.StringTemplateLoader.putTemplate}", sink: {kind: template, arg: 1}}
  - name:
      - "org.thymeleaf.{TemplateEngine,ITemplateEngine,spring5.SpringTemplateEngine,spring6.SpringTemplateEngine}.process"
      - "com.hubspot.jinjava.Jinjava.render"
      - "com.github.jknack.handlebars.Handlebars.compileInline"
      - "{com.mitchellbosecke,io.pebbletemplates}.pebble.PebbleEngine.**.getLiteralTemplate"
      - "groovy.text.{SimpleTemplateEngine,GStringTemplateEngine}.createTemplate"
      - "org.apache.commons.text.StringSubstitutor.createInterpolator.replace"
    sink: {kind: template}
