library: Shells and expression evaluators
docs:
  - https://github.com/shelljs/shelljs#readme
  - https://github.com/sindresorhus/execa#readme
  - https://github.com/mscdex/ssh2#readme
  - https://mathjs.org/docs/expressions/security.html
  - https://github.com/JSONPath-Plus/JSONPath#readme
rows:
  - {name: ["{shelljs,sudo-prompt,@actions/exec,teen_process,await-exec,exec-sh}.exec", "execa.{command,commandSync,execaCommand,execaCommandSync,shell,shellSync}", "node-cmd.{run,runSync,get}", "ssh2.Client.exec", "node-ssh.NodeSSH.execCommand"], sink: {kind: command}, passes: {}}
  - {name: ["cross-spawn{,.spawn,.sync}", "execa{,.execa,.execaSync,.sync}", node-pty.spawn], sink: {kind: command, whole: true}, passes: {}}
  - {name: "shelljs.{cat,rm,cp,mv,mkdir}", sink: {kind: path, arg: "*"}, passes: {}}
  - {name: ["shell-quote.quote", "{shell-escape,any-shell-escape}", "shescape{,.Shescape}.{quote,quoteAll}", "shlex.{quote,join}"], cleans: [command, own-quotes]}
  - {name: "shescape{,.Shescape}.{escape,escapeAll}", cleans: command}
  - name:
      - "{safe-eval,safer-eval,notevil,eval,node-eval,require-from-string,eval5.evaluate}"
      - "vm2.{VM.run,NodeVM.run,VMScript}"
      - "mathjs{,.create}.{eval,evaluate,compile}"
      - "expr-eval.Parser.{evaluate,parse}"
      - "{angular-expressions.compile,jexl.eval,jexl.evalSync,jsonata,coffeescript.eval,python-shell.PythonShell.runString}"
    sink: {kind: code}
    passes: {}
  - {name: "jsonpath.{query,value,nodes,paths}", sink: {kind: code, arg: 1}, passes: {from: 0}}
  - {name: jsonpath-plus.JSONPath, passes: {from: 0.json}}
  # From 10.3 it has an evaluator of its own, unless it is asked for the native one.
  - {name: jsonpath-plus.JSONPath, where: [{any: [{depends: jsonpath-plus>=10.3, not: true}, {arg: 0.eval, is: native}]}], sink: {kind: code, arg: 0.path}}
