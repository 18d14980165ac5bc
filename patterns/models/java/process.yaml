library: Java processes
docs:
  - https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/lang/ProcessBuilder.html
  - https://commons.apache.org/proper/commons-exec/apidocs/
rows:
  - {name: java.lang.Runtime.getRuntime, returns: java.lang.Runtime}
  - {name: "java.lang.ProcessBuilder.{command,directory,inheritIO,redirectErrorStream}", returns: java.lang.ProcessBuilder}
  # In a list that starts with a fixed program, the other words are only its
  # arguments, unless that program is a shell or an interpreter.
  - name: &start "java.lang.{Runtime.exec,ProcessBuilder,ProcessBuilder.command}"
    where: [{any: [{not: true, shape: list}, {arg: "0.0", not: true, shape: constant}]}]
    sink: {kind: command}
  - {name: *start, sink: {kind: command, arg: "0..", script: true}}
  - name: *start
    where: [{arg: "0.0", matches: &shell '(?i)(^|[/\\])(sh|bash|zsh|dash|ash|ksh|cmd|powershell|pwsh|ssh|sudo|env)(\.exe)?$'}]
    sink: {kind: command}
  - name: *start
    where: [{arg: "0.0", matches: &interpreter '(^|[/\\])(python[0-9.]*|perl|ruby|node|php)(\.exe)?$'}, {arg: "0.1", is: [-c, -e, -r]}]
    sink: {kind: command, arg: "0.2"}
  - name: "java.lang.{ProcessBuilder,ProcessBuilder.command}"
    where: [{any: [{matches: *shell}, {arg: 1, is: /c}]}]
    sink: {kind: command, arg: "1.."}
  - name: "java.lang.{ProcessBuilder,ProcessBuilder.command}"
    where: [{any: [{matches: *interpreter}, {not: true, shape: constant}]}, {arg: 1, is: [-c, -e, -r]}]
    sink: {kind: command, arg: 2}
  - name: *start
    where: [{arg: [0, "0.0"], matches: '(^|[/\\])(git|hg|svn|tar|zip|rsync|scp|curl|wget|find|nmap)(\.exe)?$'}]
    sink: {kind: option, arg: "0..", operands_unless_after: '^(-[bcdeimnoABCFGHSTX]|-[a-z]*f|-i?(name|path|type)|--(message|branch|author|grep|since|until|depth|max-count|format|file|output|header|data.*|url|user.*|exclude))$'}
  # Whoever names a variable of the environment can choose what the program loads.
  - name: java.lang.Runtime.exec
    where: [{arg: 1, from: [remote, generated]}, {arg: "1.*", matches: '^\w+=', not: true}]
    sink: {kind: command, arg: 1, minor: true}
  - {name: "org.apache.commons.exec.{CommandLine,CommandLine.parse}", sink: {kind: command}}
  - {name: com.jcraft.jsch.ChannelExec.setCommand, sink: {kind: command}}
