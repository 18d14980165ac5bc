library: Node.js
docs: https://nodejs.org/api/
rows:
  - {name: "{process,global.process}.{env,argv,stdin}", source: local}
  - {name: "{process,global.process}.{exit,abort}", exits: true}
  - {name: "{assert,assert/strict}.fail", exits: true}
  - {name: "{readline,readline/promises}.createInterface.question", source: local, callback: {params: [$local]}}
  - {name: "{util.promisify,bluebird.promisify,bluebird.promisifyAll,pify,es6-promisify.promisify}", does: same, passes: {from: 0}}
  - {name: util.format, does: format, passes: {from: "*"}}
  - {name: util.inspect, passes: {from: 0}, cleans: log}
  - {name: "{global,buffer}.Buffer{,.from}", passes: {from: 0, decodes: true}}
  - {name: "{global,buffer}.Buffer.concat", passes: {from: 0}}
  - {name: "zlib.{gunzip,inflate,unzip,brotliDecompress}Sync", passes: {from: 0, decodes: true}}
  - {name: "crypto.{createHash,createHmac}.**.digest", cleans: all}
  - {name: "crypto.{hash,randomUUID,randomBytes,randomInt,pbkdf2Sync,scryptSync}", passes: {}}

  # Processes. Without a shell, only the program's name is a command.
  - {variable: [cp, child_process, childProcess], returns: child_process}
  - {name: "{child_process,child-process-promise,promisify-child-process,mz/child_process}.{exec,execSync}", sink: {kind: command}, passes: {}}
  - {name: "child_process.{spawn,spawnSync,execFile,execFileSync,fork}", sink: {kind: command, whole: true}, passes: {}}
  - name: &spawn ["child_process.{spawn,spawnSync,execFile,execFileSync}", "cross-spawn{,.spawn,.sync}", "execa{,.execa,.execaSync,.sync}", node-pty.spawn]
    where: [{arg: [1.shell, 2.shell]}, {arg: [1.shell, 2.shell], is: ["false", "null"], not: true}]
    sink: {kind: command, arg: [0, 1]}
  - name: *spawn
    sink: {kind: command, arg: [0, 1], script: true}
  - {name: *spawn, where: [{matches: (^|/)ssh$}], sink: {kind: command, arg: 1}}
  # Windows' shells join all their further arguments into one line.
  - name: *spawn
    where: [{matches: '(?i)(^|[/\\])(cmd|powershell|pwsh)(\.exe)?$'}, {arg: "1.*", matches: '(?i)^(/[ck]|-c(ommand)?)$'}]
    sink: {kind: command, arg: 1}
  - name: *spawn
    where: [{matches: '(^|/)(node|python3?|ruby|perl|php|osascript)$'}, {arg: "1.0", is: [-e, -c, -r, --eval]}]
    sink: {kind: code, arg: "1.1"}
  - name: *spawn
    where: [{matches: '(^|[/\\])(git|hg|svn|tar|zip|rsync|scp|curl|wget|find|nmap)(\.exe)?$'}]
    sink: {kind: option, arg: 1, operands_unless_after: &valued '^(-[bcdeimnoABCFGHSTX]|-[a-z]*f|-i?(name|path|type)|--(message|branch|author|grep|since|until|depth|max-count|format|file|output|header|data.*|url|user.*|exclude))$'}
  - name: "simple-git{,.simpleGit,.SimpleGit}.{raw,diff,show,log,checkout,fetch,pull,push,clone,listRemote}"
    sink: {kind: option, arg: "0..", operands_unless_after: *valued}
    passes: {}
  - {name: "vm.{runInContext,runInNewContext,runInThisContext,compileFunction,Script,SourceTextModule}", sink: {kind: code}, passes: {}}
  - {name: worker_threads.Worker, where: [{arg: 1.eval, is: true}], sink: {kind: code}}

  # Files
  - {variable: fs, returns: fs}
  - {name: ["fs.promises", "fs/promises", fs-extra, graceful-fs, mz/fs], returns: fs}
  - name: "fs.{readFile,writeFile,appendFile,open,openAsBlob,opendir,mkdtemp,readdir,unlink,rm,rmdir,mkdir,truncate,chmod,chown,readlink,remove,emptyDir,ensureDir,ensureFile,mkdirp,mkdirs,outputFile,outputJson,readJson,readJSON,writeJson,writeJSON}{,Sync,Async}"
    sink: {kind: path}
    passes: {}
  - {name: "fs.{createReadStream,createWriteStream}", sink: {kind: path}, passes: {}}
  - {name: "fs.{rm,rmdir}{,Sync}", where: [{arg: 1.recursive, is: true}], sink: &tree {kind: path, as: tree, minor: true}}
  - {name: "fs.{remove,emptyDir}{,Sync}", sink: *tree}
  - {name: "fs.{rename,copyFile,cp,link,symlink,copy,move}{,Sync}", sink: {kind: path, arg: [0, 1]}, passes: {}}
  # Whoever can put a file into a folder words its name.
  - {name: "fs.readdir{,Sync}", source: stored, never: [sql, nosql, code, template, command, url, xml, deserialise]}
  - {name: sharp, where: [{shape: built}], sink: {kind: path, whole: true}}
  - {name: "fs.{exists,stat,lstat,access,pathExists}{,Sync}", passes: {}}
  - {name: "fs.realpath{,Sync}", passes: {from: 0}, cleans: normalised}
  - {name: ["path.{posix,win32}", "path/{posix,win32}", pathe, upath], returns: path}
  - {name: path.join, does: join-path, passes: {from: "*"}, cleans: normalised}
  - {name: path.resolve, does: resolve-path, passes: {from: "*"}, cleans: normalised}
  - {name: "path.{join,resolve}", where: [{is: /}], cleans: descending}
  - {name: path.normalize, where: [{matches: ^/}], cleans: descending}
  - {name: path.isAbsolute, guard: {cleans: relative, when: "false"}}
  - {name: path.normalize, passes: {from: 0}, cleans: normalised}
  - {name: path.relative, passes: {from: 1}, cleans: [normalised, relative]}
  - {name: path.basename, passes: {from: 0, part: true}, cleans: segment}
  - {name: path.extname, passes: {from: 0, part: true}, cleans: path}
  - {name: "path.{parse,format}", passes: {from: 0, part: true}}
  - {name: path.dirname, does: folder, passes: {from: 0}}
  - {name: path.sep, constant: /}
  - {name: "path.parse.{base,name}", cleans: segment}
  - {name: path.parse.ext, cleans: path}

  # URLs
  - {name: url.URL, returns: global.URL}
  - {name: url.URLSearchParams, returns: global.URLSearchParams}
  - {name: url.parse, passes: {from: 0}, returns: global.URL, tags: {on: result, set: unresolved}}
  - {name: "url.{format,resolve,fileURLToPath,pathToFileURL}", passes: {from: "*"}}
  - {name: "{querystring,qs,query-string}.{parse,decode,unescape}", passes: {from: 0, decodes: true}}
  - {name: "{querystring,qs,query-string}.{stringify,encode}", cleans: [html, url, redirect, header, log, path]}
  - {name: querystring.escape, cleans: [html, encoded, segment, header, log]}

  # Serving
  - {name: "{http,https,http2}.{createServer,createSecureServer,Server}", callback: {params: [http.IncomingMessage, http.ServerResponse], route: true}, returns: http.Server}
  - {name: http.Server.on, where: [{is: [request, upgrade]}], callback: {params: [http.IncomingMessage, http.ServerResponse], route: true}}
  # Neither a URL, until it is decoded, nor a header can hold a line break.
  - {name: "{http.IncomingMessage,express.Request}.url", source: remote, cleans: [rooted, log, session, nosql, mass-assignment]}
  - {name: "{http.IncomingMessage,express.Request}.{headers,rawHeaders}", source: remote, cleans: [log, nosql, mass-assignment], doubts: html}
  - {name: "{http.IncomingMessage,express.Request}.{on,once,addListener}", where: [{is: data}], callback: {params: [$remote]}}
  - {name: "{http.IncomingMessage,express.Request}.[]", where: [{body: 'for await'}], source: remote}
  - name: "{http.ServerResponse,express.Response}.{write,end}"
    where: [{arg: this, tagged: not-html, not: true}, {shape: [request, markup]}]
    sink: {kind: html, whole: true}
  - {name: "{http.ServerResponse,express.Response}.{write,end}", sink: {kind: response}}
  # Node.js refuses a line break in a header, so only a name that the sender chooses does harm.
  - {name: &header ["{http.ServerResponse,express.Response}.{setHeader,appendHeader,set,header,append}", "fastify.FastifyReply.header", "koa.Context.{set,append}", "hono.Context.header"], sink: {kind: header, whole: true}, does: same, passes: {from: this}}
  - {name: *header, where: [{is: location}], sink: {kind: redirect, arg: 1}}
  - {name: *header, where: [{is: content-type}, {arg: 1, matches: '(?i)html|xml', not: true}], tags: &no-page {on: [this, result], set: not-html}}
  - {name: *header, where: [{is: content-disposition}, {arg: 1, matches: '(?i)^attachment'}], tags: *no-page}
  - {name: *header, where: [{arg: [0.Content-Type, 0.content-type], matches: '(?i)json|plain|event-stream|octet|csv|image/[^s]'}], tags: {set: not-html}}
  - {name: "{http.ServerResponse,express.Response}.writeHead", does: same, passes: {from: this}}
  - {name: "{http.ServerResponse,express.Response}.writeHead", where: [{arg: &location [-1.Location, -1.location]}], sink: {kind: redirect, arg: *location}}
  - name: "{http.ServerResponse,express.Response}.writeHead"
    where: [{arg: [-1.Content-Type, -1.content-type, -1.Content-type], matches: '(?i)json|plain|event-stream|octet|csv|image/[^s]'}]
    tags: {set: not-html}
  - {name: "{net,tls}.createServer", callback: {params: [net.Socket]}}
  - {name: net.Socket.on, where: [{is: data}], callback: {params: [$remote]}}

  - {name: "{dns.promises,dns/promises}.{lookup,lookup.address,resolve,resolve4,resolve6}", passes: {from: [this, 0], vouches: url}, cleans: resolved}
  - {name: "ipaddr.js.{parse,process}", passes: {from: 0, vouches: url}}
  - {variable: http, returns: http}

  # Requesting
  - {name: "{http,https,follow-redirects.http,follow-redirects.https}.{get,request}", sink: {kind: url, arg: [0, 0.host, 0.hostname], whole: true}, callback: {params: [http.ClientResponse]}, passes: {}}
  - {name: http.ClientResponse.on, where: [{is: data}], callback: {params: [$stored]}}
  - {name: http2.connect, sink: {kind: url}}
  - {name: "{net,tls}.{connect,createConnection}", sink: {kind: url, arg: [0.host, 1], whole: true}, passes: {}}
