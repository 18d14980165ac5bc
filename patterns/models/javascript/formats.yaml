library: XML, YAML, LDAP, archives and serialisers
docs:
  - https://github.com/libxmljs/libxmljs#readme
  - https://github.com/goto100/xpath#readme
  - https://github.com/nodeca/js-yaml#readme
  - https://github.com/ldapts/ldapts#readme
  - https://github.com/cthackers/adm-zip#readme
  - https://github.com/thejoshwolfe/yauzl#readme
rows:
  - {name: "{libxmljs,libxmljs2}.{parseXml,parseXmlString,parseXmlAsync,Document.fromXml}", where: [{arg: [1.noent, 1.replaceEntities, 1.dtdload], is: true}], sink: {kind: xml, rarely_safe: true}}
  - {name: "{libxmljs,libxmljs2}.{parseXml,parseXmlString,parseXmlAsync,parseHtml,parseHtmlString}", passes: {from: 0}, returns: libxmljs.Document}
  - {name: "libxmljs.Document{,.root}.{get,find}", sink: {kind: xpath}, passes: {from: this}}
  - {name: "libxmljs.Document.**.{text,value,toString}", passes: {from: this}, cleans: [nosql, mass-assignment]}
  - {name: "xpath.{select,select1,selectWithResolver,evaluate,parse}", sink: {kind: xpath, whole: true}, passes: {from: 1}}
  - {name: xpath.useNamespaces, returns: xpath.select}
  - {name: "{xpath.js,xpath-ts.select}", sink: {kind: xpath, arg: "*", whole: true}}
  - {name: ["{xmldom,@xmldom/xmldom,global}.DOMParser.parseFromString", "fast-xml-parser{,.XMLParser}.parse", "xml2js{,.Parser}.parseStringPromise", "xml-js.{xml2js,xml2json}"], passes: {from: 0, decodes: true}}
  - {name: "xml2js{,.Parser}.parseString", callback: {params: [$exception, "@0"]}}

  - {name: ["{node-serialize,serialize-to-js,funcster,cryo}.{unserialize,deserialize,deepDeserialize,parse}", v8.deserialize], sink: {kind: deserialise, rarely_safe: true}, passes: {from: 0}}
  # js-yaml builds functions with a schema that has them, as the default did before version 4.
  - {name: "js-yaml.{load,loadAll}", where: [{any: [{arg: 1.schema, called: ["full*", "unsafe*"]}, {arg: 1, absent: true, depends: [js-yaml@2, js-yaml@3]}]}], sink: {kind: deserialise}}
  - {name: ["js-yaml.{load,loadAll,safeLoad}", "{yaml,json5,toml,ini}.parse"], passes: {from: 0, decodes: true}}

  - {name: ["ldapjs.{createClient,Client}.search", "ldapts.Client.{search,searchPaginated}"], sink: {kind: ldap, arg: [0, 1, 1.filter], whole: true}, passes: {}}
  - {name: "?.search", where: [{arg: 1.filter, matches: '^\(.*='}], sure: true, sink: {kind: ldap, arg: 1.filter}}
  - {name: "{activedirectory,activedirectory2}.{find,findUsers,findGroups}", sink: {kind: ldap, arg: [0, 0.filter], whole: true}}
  - {name: ["{ldapjs,ldapts}.{EqualityFilter,SubstringFilter}", "ldap-escape.{filter,dn}", "ldapts.{escapeFilter,Filter.escape}"], cleans: ldap}
  - {name: "{ldapjs.parseFilter,ldapjs.filters.parseString}", passes: {from: 0}}

  - {name: ["adm-zip.{getEntries,getEntry}{,.[]}", "unzipper.Open.*.files{,.[]}", "unzipper.Parse.[]", "node-stream-zip.**.entries"], returns: archive.Entry}
  - {name: ["archive.Entry{,.[]}.{entryName,path,name,linkname}", "?.entryName"], sure: true, source: archive-entry}
  - {name: "?.on", where: [{is: entry}, {any: [{arg: this, written: '(?i)zip|tar|extract'}, {within: '(?i)zip|tar$|extract'}]}, {arg: 1, written: '\.fileName\b', not: true}], sure: true, callback: {params: [archive.Entry]}}
  - {name: "{tar-stream.extract,unzipper.Parse}.on", where: [{is: entry}], callback: {params: [archive.Entry]}}
  - {name: "adm-zip{,.extractAllTo,.writeZip,.addLocalFile,.addLocalFolder}", where: [{shape: built}], sink: {kind: path}}
  - {name: "{rimraf,rimraf.rimraf,rimraf.sync,rimraf.rimrafSync,mkdirp,mkdirp.sync,mkdirp.mkdirp,jsonfile.*,xlsx.readFile,xlsx.writeFile}", sink: {kind: path}, passes: {}}
  - {name: "sharp.**.toFile", sink: {kind: path}, passes: {}}
