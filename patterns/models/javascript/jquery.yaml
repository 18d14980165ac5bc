library: jQuery
docs: https://api.jquery.com/
rows:
  - {name: "global.{$,jQuery}", returns: jquery}
  # A ready handler, an AMD module and a plugin's factory are all given it under these names.
  - {variable: [$, jQuery], returns: jquery}
  # Since version 1.9, text that starts with # is a selector whatever follows.
  - {name: &selects [jquery, "global.{$,jQuery}"], where: [{any: [{shape: markup}, {from: remote}]}, {matches: '^[#.\[a-zA-Z]', not: true}, {not: true, names: global.location.hash}], sink: {kind: dom, whole: true}}
  - {name: *selects, passes: {}, returns: jquery.Selection}
  - {name: &inserts "jquery.**.{html,append,prepend,before,after,replaceWith,wrap,wrapAll,wrapInner}", returns: jquery, passes: {}}
  # A whole reply is a fragment that the server has rendered, and escaped.
  - name: *inserts
    where: [{any: [{shape: [built, request]}, {written: '^(data|html|res|resp|response|result|content)$', not: true}]}]
    sink: {kind: dom, arg: "*", whole: true}
  - {name: "jquery.**.{text,val,attr,prop,css,data,addClass,find}", passes: {}}
  - {name: "jquery.**.text", where: [{absent: true}], source: stored, never: [url, xml, deserialise, sql, code, command, template]}
  - {name: "jquery.**.{attr,prop}", where: [{is: href}, {arg: 1, from: remote}, {arg: 1, called: [hash, search], not: true}], sink: {kind: dom, as: redirect, arg: 1, minor: true}}
  - {name: jquery.globalEval, sink: {kind: code}}
  - {name: jquery.getScript, sink: {kind: dom}}
  - {name: "jquery.{get,post,getJSON}", source: stored, callback: {params: [$stored]}}
  - {name: jquery.ajax, source: stored, callback: {arg: [0.success, 1.success], params: [$stored]}}
  - {name: "jquery.{ajax,get,post,getJSON}.done", callback: {params: [$stored]}}
  - {name: jquery.each, callback: {arg: 1, params: [_, "@0.[]"]}}
  - {name: jquery.extend, where: [{is: true}], sink: {kind: prototype, arg: 2..}}
  - {name: "jquery.{extend,trim,parseJSON}", passes: {from: "*"}}
