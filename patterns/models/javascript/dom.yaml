library: The DOM
docs: [https://html.spec.whatwg.org/multipage/, https://developer.mozilla.org/en-US/docs/Web/API/Trusted_Types_API]
rows:
  - {name: global.document.location, returns: global.location}
  # What runs in the visitor's own browser forges no server's request, log or query.
  - name: ["global.location.{hash,search}", global.document.referrer]
    source: remote
    never: &browser [url, log, header, session, path, nosql, regex, regex-subject, mass-assignment]
  - name: ["global.location.{href,pathname,toString}", "global.document.{URL,documentURI,baseURI}"]
    source: remote
    never: *browser
    cleans: redirect
  - {name: global.location.pathname, cleans: html}
  # It is the address of a page that was loaded, so it is no script and leads only back.
  - {name: global.document.referrer, cleans: redirect}
  - {name: ["global.{localStorage,sessionStorage}.getItem", global.document.cookie, "global.XMLHttpRequest.{responseText,response}"], source: stored, never: *browser}
  # The browser has decoded an element's text, so it is markup again where it is pasted.
  - {name: "?.{textContent,innerText}", sure: true, source: stored, never: [url, xml, deserialise, sql, code, command, template]}
  # The last match's groups, in a function that reads the address.
  - name: "global.RegExp.{$1,$2,$3,$4}"
    where: [{uses: {to: "global.location.{hash,search,href}"}}]
    source: remote
    never: *browser
    doubts: [dom, code, redirect]
  # A handler that looks at who sent a message is taken to trust the sender.
  - {name: dom.MessageEvent.data, where: [{uses: {to: "?.{origin,source}"}, not: true}, {parameter: 0, shape: record, called: [origin, source], not: true}], source: remote, never: *browser}
  - {name: global.addEventListener, where: [{is: message}], callback: {arg: 1, params: [dom.MessageEvent]}}
  - {name: global.onmessage, callback: {params: [dom.MessageEvent]}}

  - {name: "?.{innerHTML,outerHTML,srcdoc}", sure: true, sink: {kind: dom, arg: value}}
  - {name: "?.insertAdjacentHTML", sure: true, sink: {kind: dom, arg: 1}}
  - {name: ["?.{createContextualFragment,setHTMLUnsafe}", "global.document.{write,writeln}"], sure: true, sink: {kind: dom, arg: "*"}}
  - {name: "?.setAttribute", where: [{matches: '(?i)^(on[a-z]+|srcdoc)$'}], sure: true, sink: {kind: dom, arg: 1}}
  # An address whose start the sender chooses can be a javascript: one. A whole query or fragment starts with its mark.
  - {name: "?.{href,formAction}", where: [{arg: value, from: remote}, &unmarked {arg: value, called: [hash, search], not: true}, {arg: this, called: [location, url], not: true}], sure: true, sink: &link {kind: dom, as: redirect, arg: value, minor: true}}
  - {name: "?.setAttribute", where: [{is: [href, formaction]}, {arg: 1, from: remote}, {arg: 1, called: [hash, search], not: true}], sure: true, sink: {kind: dom, as: redirect, arg: 1, minor: true}}
  - {name: global.document.createElement, where: [{is: iframe}], returns: dom.Frame}
  - {name: dom.Frame.src, where: [{arg: value, from: remote}, *unmarked], sink: *link}
  - {name: "{d3,global.d3,d3-selection}.{select,selectAll}.**.html", sink: {kind: dom}, passes: {}}
  - {name: global.document.createElement, where: [{is: script}], returns: dom.Script}
  - {name: "dom.Script.{src,text,textContent,innerText}", sink: {kind: dom, arg: value}}
  - {name: "global.document.{createElement,createTextNode,getElementById,querySelector,querySelectorAll,getElementsByClassName,getElementsByName,getElementsByTagName}", passes: {}}
  - {name: "global.location{,.href}", sink: {kind: redirect, arg: value}}
  - {name: "global.{location.assign,location.replace,open}", sink: {kind: redirect}, passes: {}}
  - {name: global.document.evaluate, sink: {kind: xpath}, passes: {}}
  - {name: global.CSS.escape, cleans: html}
  # What is read from a document that a server parsed, and written back into it, runs in no browser.
  - {name: jsdom.JSDOM, where: [{arg: 1.runScripts, absent: true}], passes: {from: 0}, cleans: dom}
