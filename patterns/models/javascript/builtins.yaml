library: JavaScript
docs: https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects
rows:
  - {name: "global.{window,globalThis,global,top,parent}", returns: global}
  - {name: "global.{string,String,Object,Record,Array,Buffer,any,unknown,object}", does: data}
  - {variable: this, shared: true}

  # Code
  - {name: global.eval, sink: {kind: code, rarely_safe: true}, returns: global.Object}
  - {name: global.Function, sink: {kind: code, arg: "*"}, returns: global.Object}
  # The front end respells f.bind(this, x) as this call.
  - {name: "global.%bind", does: partial, passes: {from: "*"}}
  - {name: "global.{setTimeout,setInterval}", where: [{shape: built}], sink: {kind: code}}
  - {name: "global.{setTimeout,setInterval}", where: [{from: remote}], sink: {kind: code, whole: true}}
  - {name: "global.{setTimeout,setInterval,setImmediate,queueMicrotask,requestAnimationFrame}", callback: {arg: 0, params: ["@2", "@3"]}, passes: {}}
  - {name: "global.{require,import}", sink: {kind: path}, passes: {}}

  # Numbers, dates and truth
  - {name: "global.{number,boolean,bigint,Number,BigInt,Boolean,parseInt,parseFloat,Date,Symbol,isNaN,isFinite}", cleans: all}
  - {name: "global.{Number,Date}.*", cleans: all}
  - {name: "global.Math.{abs,ceil,floor,round,trunc,max,min,pow,sign,sqrt,log}", cleans: all}
  - {name: "?.{toFixed,toPrecision,toISOString,toUTCString,toDateString,toLocaleDateString,toLocaleTimeString,getTime}", sure: true, cleans: all}
  - {name: "?.lastIndexOf", sure: true, does: last-index}
  - {name: global.Number, passes: {from: 0, vouches: [sql, command, code, html, path]}, cleans: all}
  - {name: "?.indexOf", sure: true, where: [{arg: 1, absent: true}], does: index}
  - {name: "?.{indexOf,charCodeAt,codePointAt,localeCompare}", sure: true, passes: {}}
  - {name: "global.Number.{isInteger,isSafeInteger,isFinite}", guard: {cleans: all}}
  - {name: "global.{isFinite,Number}", guard: {cleans: all}}
  - {name: global.isNaN, where: [{written: '^[\w$.]+$'}], guard: {cleans: all, when: "false"}}
  - {name: "?.{length,byteLength}", sure: true, does: length}

  # Text
  - {name: global.String, does: concat, passes: {from: 0}}
  - {name: "?.toString", where: [{arg: 0, is: [hex, base64url]}], sure: true, cleans: all, passes: {from: this}}
  - {name: "?.toString", where: [{arg: 0, is: base64}], sure: true, cleans: [sql, command, code, html, ldap, xpath, template, header, log], passes: {from: this}}
  - {name: "?.toString", where: [{arg: 0, is: [hex, base64, base64url], not: true}], sure: true, does: concat, passes: {from: this}}
  - {name: "?.{trim,trimStart,trimEnd,trimLeft,trimRight,toLowerCase,toUpperCase,toLocaleLowerCase,toLocaleUpperCase,repeat}", sure: true, passes: {from: this}, cleans: [nosql, mass-assignment]}
  - {name: "?.normalize", sure: true, passes: {from: this, decodes: true}}
  - {name: "?.{padStart,padEnd}", sure: true, passes: {from: [this, 1]}}
  - {name: "?.replace", sure: true, does: replace-first}
  - {name: "?.replaceAll", sure: true, does: replace}
  - {name: "?.replaceAll", where: [{arg: 1, is: &requoted ["'\\''", "'\"'\"'"]}], sure: true, cleans: command}
  - {name: "?.replace", where: [{arg: 1, is: *requoted}, {shape: once, not: true}], sure: true, cleans: command}
  - {name: "?.{replace,replaceAll}", where: [{arg: 1, is: ['\$&', '\$1']}, {matches: '\*.*\+|\+.*\*'}], sure: true, cleans: regex}
  # Once a path is normalised, its only ".." segments are those at the start.
  - {name: "?.replace", where: [{arg: this, names: ["path{,.posix,.win32}.normalize", "?.normalize"]}, {matches: '^\^\((\?:)?\\\.\\\..*\)[+*]$'}], sure: true, cleans: path}
  - {name: "?.split", sure: true, does: split}
  - {name: "?.{slice,substring}", sure: true, does: substring}
  - {name: "?.substr", sure: true, passes: {from: this, part: true}}
  - {name: "?.{charAt,at}", sure: true, does: get}
  - {name: "?.concat", where: [{arg: this, shape: list}], sure: true, does: collect}
  - {name: "?.concat", where: [{arg: this, shape: [built, constant]}, {arg: this, shape: list, not: true}], sure: true, does: concat}
  - {name: "?.concat", where: [{arg: this, shape: [list, built, constant], not: true}], sure: true, passes: {from: [this, "*"]}}
  - {name: "?.startsWith", sure: true, does: starts-with}
  - {name: "?.endsWith", sure: true, does: ends-with}
  - {name: "?.{includes,has,hasOwnProperty}", sure: true, does: contains}
  - {name: "global.{Object.hasOwn,Reflect.has}", does: contains, passes: {from: [0, 1]}}
  - {name: global.encodeURIComponent, cleans: [html, encoded, segment, header, log, nosql], escapes: '<"`\=:$/'}
  # escape keeps "/".
  - {name: global.escape, cleans: [html, encoded, header, log, nosql]}
  - {name: global.encodeURI, cleans: [html, header, log], escapes: '<"`\'}
  - {name: "global.{decodeURIComponent,decodeURI,unescape,atob}", passes: {from: 0, decodes: true}}
  - {name: global.btoa, cleans: [sql, command, code, html, ldap, xpath, template, header, log]}
  - {name: "global.{TextDecoder.decode,TextEncoder.encode,Uint8Array,Blob,structuredClone}", passes: {from: 0}}

  # Regular expressions
  - {name: global.RegExp, sink: {kind: regex}}
  - {name: global.RegExp, where: [{shape: constant}], does: same, passes: {from: 0}}
  - {name: global.RegExp.escape, cleans: regex}
  - {name: "?.test", sure: true, does: search}
  - {name: "?.exec", where: [{any: [{arg: this, shape: constant}, {arg: this, called: [re, regex, regexp, reg_exp, pattern, rx]}]}], sure: true, does: search}
  - {name: "global.RegExp.{test,exec}", does: search, passes: {from: [this, 0]}}
  - {name: "?.{match,matchAll}", sure: true, does: search, passes: {from: [0, this]}}
  # A search that only starts again along a run counts for a library, whose text may be of any length.
  - name: ["?.{test,exec}", "global.RegExp.{test,exec}"]
    sure: true
    where: [{arg: 0, from: remote}, {arg: this, backtracks: match-start}]
    sink: {kind: regex-subject, arg: 0}
  - name: ["?.{test,exec}", "global.RegExp.{test,exec}"]
    sure: true
    where: [{arg: 0, from: parameter}, {arg: this, backtracks: search}]
    sink: {kind: regex-subject, arg: 0}
  - name: "?.{match,matchAll,replace,replaceAll,split}"
    sure: true
    where: [{arg: this, from: remote}, {arg: 0, backtracks: match-start}]
    sink: {kind: regex-subject, arg: this}
  - name: "?.{match,matchAll,replace,replaceAll,split}"
    sure: true
    where: [{arg: this, from: parameter}, {arg: 0, backtracks: search}]
    sink: {kind: regex-subject, arg: this}
  - name: ["?.{test,exec}", "global.RegExp.{test,exec}"]
    sure: true
    where: [{arg: 0, from: remote}, {arg: this, backtracks: search}]
    sink: {kind: regex-subject, arg: 0, minor: true}
  - name: "?.{match,matchAll,replace,replaceAll,split}"
    sure: true
    where: [{arg: this, from: remote}, {arg: 0, backtracks: search}]
    sink: {kind: regex-subject, arg: this, minor: true}

  # JSON. Its text is a safe literal in code and holds no line break.
  - {name: global.JSON.parse, passes: {from: 0, decodes: true}}
  - {name: global.JSON.stringify, passes: {from: 0}, cleans: [code, log, header, nosql, mass-assignment, prototype]}

  # Collections
  - {name: "global.{Array.from,Set,WeakSet}", where: [{arg: 1, absent: true}], does: collect, passes: {from: 0}}
  - {name: global.Array.from, where: [{arg: 1}], callback: {arg: 1, params: ["@0.[]"], yields: true}}
  - {name: "global.{Map,WeakMap}", where: [{absent: true}], does: collect}
  - {name: "global.{Map,WeakMap}", where: [{absent: true, not: true}], passes: {from: 0}}
  - {name: global.Object.fromEntries, where: [{shape: list}], does: map, passes: {from: 0}}
  - {name: global.Object.fromEntries, where: [{shape: list, not: true}], passes: {from: 0}}
  - {name: "global.{Array,Array.of}", does: list, passes: {from: "*"}}
  - {name: "global.{Object.keys,Object.getOwnPropertyNames,Reflect.ownKeys}", does: keys, passes: {from: 0}}
  - {name: global.Object.values, does: values, passes: {from: 0}}
  - {name: global.Object.entries, does: entries, passes: {from: 0}}
  - {name: global.Object.assign, does: extend, passes: {from: "*"}}
  - {name: "global.Object.{freeze,seal}", does: same, passes: {from: 0}}
  - {name: global.Object.create, does: collect, passes: {}}
  - {name: global.Array.isArray, passes: {}}
  - {name: "?.push", sure: true, does: push}
  - {name: "?.add", sure: true, does: append}
  - {name: "?.{unshift,splice,fill}", sure: true, passes: [{from: "*", to: this}, {from: this}]}
  - {name: "?.pop", sure: true, does: element, passes: {from: this, next: true}}
  - {name: "?.shift", sure: true, does: remove, passes: {from: this}}
  - {name: "?.{sort,reverse}", sure: true, where: [{arg: this, shape: list}], does: reorder, passes: {from: this}}
  - {name: "?.{sort,reverse,toSorted,toReversed}", sure: true, does: sorted, passes: {from: this}}
  - {name: "?.intersection", sure: true, does: intersect}
  - {name: "?.difference", sure: true, where: [{arg: 1, absent: true}], does: difference}
  - {name: "?.flat", sure: true, does: collect, passes: {from: this}}
  - {name: "?.join", sure: true, does: join, passes: {from: [0, this]}}
  - {name: "?.get", sure: true, does: get, passes: {from: [this, 0]}}
  - {name: "?.set", sure: true, does: put}
  - {name: "?.keys", sure: true, does: keys}
  - {name: "?.values", sure: true, does: values}
  - {name: "?.entries", sure: true, does: entries}
  - {name: "?.{map,flatMap}", sure: true, callback: {arg: 0, params: ["@this.[]"], yields: true}}
  - {name: "?.every", sure: true, callback: {arg: 0, params: ["@this.[]"], tests: all}}
  - {name: "?.some", sure: true, callback: {arg: 0, params: ["@this.[]"], tests: any}}
  - {name: "?.{forEach,findIndex,findLastIndex}", sure: true, callback: {arg: 0, params: ["@this.[]"]}, passes: {}}
  - {name: "?.filter", sure: true, callback: {arg: 0, params: ["@this.[]"], filters: true}}
  - {name: "?.{find,findLast}", where: [{shape: function}], sure: true, callback: {arg: 0, params: ["@this.[]"], finds: true}}
  - {name: "?.{reduce,reduceRight}", sure: true, callback: {arg: 0, params: ["@1", "@this.[]"], yields: true}}

  # One key from outside only replaces a prototype; a second writes into it.
  - {name: "?.[]", where: [{arg: key, from: remote}], sure: true, sink: {kind: prototype, arg: outer}}

  # Promises stand for their values.
  - {name: "global.Promise.{resolve,all}", does: same, passes: {from: 0}}
  - {name: "global.Promise.{allSettled,race,any}", passes: {from: 0}}
  - {name: global.Promise.reject, passes: {}}
  - {name: "?.then", sure: true, callback: {arg: 0, params: ["@this"], yields: true}}
  - {name: "?.catch", sure: true, callback: {arg: 0, params: [$exception]}, does: same, passes: {from: this}}
  - {name: "?.finally", sure: true, callback: {arg: 0, params: ["@this"]}, does: same, passes: {from: this}}
  - {name: "?.resolve", where: [{arg: this, called: [deferred, defer, dfd]}], sure: true, passes: {from: 0, to: this}}
  - {name: "global.{Error,TypeError,RangeError,SyntaxError}", passes: {from: 0}}

  - {name: "global.console.{log,info,warn,error}", sink: {kind: log, arg: "*", whole: true}, passes: {}}
