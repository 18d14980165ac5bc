library: Sinatra
docs: [https://sinatrarb.com/intro.html]
rows:
  # The front end makes each route's block a method with the verb as its annotation. Its params and request are Rack's, as in Rails.
  - {name: "Sinatra.Base.{get,post,put,patch,delete,options,head}", annotation: {rest: $remote, segment: ':(\w+)', route: true}}
  - {name: return, where: [{route: .}, &page {any: [{uses: {to: content_type}, not: true}, {uses: {to: content_type, where: [{matches: html}]}}]}, {any: [{shape: request}, {shape: built}]}], sink: {kind: html}}
  - {name: return, where: [{route: .}], sink: {kind: response}}
  - {name: redirect, sink: {kind: redirect, whole: true}, exits: true, responds: true}
  - {name: [to, uri], where: [{absent: true, not: true}], does: same, passes: {from: 0}}
  - {name: halt, sink: {kind: response, arg: "0.."}, exits: true, responds: true}
  - {name: halt, where: [*page], sink: {kind: html, arg: -1, whole: true}}
  - {name: body, where: [{route: .}, *page], sink: {kind: html, whole: true}}
  - {name: [not_found, error], where: [{arg: "&block"}, {depends: sinatra}], callback: {arg: "&block", result: html}}
  - {name: json, sink: {kind: response}, passes: {}}
  - {name: "{erb,haml,slim}", does: view, passes: {from: 0}}
  - {name: "{erb,haml,slim}", where: [{names: Symbol, not: true}], sink: {kind: template}}
  # Unlike Rails, it writes values as they are unless escape_html is set.
  - name: "ERB.write{,_unquoted,_link}"
    where:
      - any: [{file: '(^|/)views/[^.]+\.erb$'}, {depends: sinatra, file: '(^|/)views/.*\.html\.erb$'}]
      - any: [{depends: sinatra}, {file: '(^|/)app/views/', not: true}] # An engine names Rails only in its gemspec.
      - {not: true, any: [{depends: [rails, actionview, railties]}, {sets_up: escape_html}]}
    sink: {kind: unescaped-output, as: html}
