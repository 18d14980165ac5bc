library: Python's standard library, for serving and fetching
docs:
  - https://docs.python.org/3/library/http.server.html
  - https://docs.python.org/3/library/urllib.request.html
  - https://peps.python.org/pep-3333/
rows:
  - name: ["http.server.{Simple,CGI}HTTPRequestHandler", BaseHTTPServer.BaseHTTPRequestHandler, SimpleHTTPServer.SimpleHTTPRequestHandler]
    returns: http.server.BaseHTTPRequestHandler
  - {name: http.server.BaseHTTPRequestHandler, subclass: {methods: "do_*", route: true}}
  - {name: "http.server.BaseHTTPRequestHandler.{path,requestline,headers,rfile}", source: remote}
  - {name: http.server.BaseHTTPRequestHandler.wfile.write, sink: {kind: response}}
  - {name: http.server.BaseHTTPRequestHandler.wfile.write, where: [{arg: this, tagged: not-html, not: true}, {names: "json.dumps.**", not: true}], sink: {kind: html}}
  - name: [http.server.BaseHTTPRequestHandler.send_header, tornado.web.RequestHandler.set_header]
    where: [{arg: 0, is: content-type}, {arg: 1, shape: constant}, {arg: 1, matches: 'html|svg', not: true}]
    tags: {set: not-html}
  - {name: http.server.BaseHTTPRequestHandler.send_header, sink: {kind: header, arg: [0, 1]}}
  - {name: http.server.BaseHTTPRequestHandler.send_header, where: [{arg: 0, is: location}], sink: {kind: redirect, arg: 1}}
  - {name: http.server.BaseHTTPRequestHandler.send_error, sink: {kind: response, arg: [1, 2]}}
  - {name: ["cgi.{FieldStorage,parse,parse_multipart}", "socketserver.StreamRequestHandler.rfile", "socketserver.BaseRequestHandler.request.recv"], source: remote}
  - {name: ["socket.socket.accept.[].recv", socket.socket.recvfrom], source: remote}
  - {name: "?.recv", source: remote}
  - {name: "{http.cookies,Cookie}.SimpleCookie", passes: {from: 0}}
  - {name: "{http.cookies,Cookie}.SimpleCookie.load", passes: {from: 0, to: this}}
  - {variable: environ, returns: wsgiref.types.WSGIEnvironment}
  - name: ["wsgiref.types.WSGIEnvironment.{get,[]}"]
    where: [{arg: [0, key], matches: '^(HTTP_|QUERY_STRING|PATH_INFO|REQUEST_URI|wsgi\.input)'}]
    source: remote
  - {name: "xmlrpc.server.SimpleXMLRPCServer.register_function", callback: {rest: $remote}}
  - {name: ["websockets.serve", "websockets.**.server.serve"], callback: {arg: 0, params: [$remote]}}

  - name: ["{urllib.request,urllib2,urllib}.{urlopen,urlretrieve}", "urllib.request.{build_opener,URLopener,FancyURLopener}.open"]
    sink: {kind: url, arg: [0, url]}
    source: stored
  - {name: "{urllib.request,urllib}.urlretrieve", sink: {kind: path, arg: [1, filename]}}
  - {name: "{urllib.request,urllib2}.Request", passes: {from: [0, url]}}
  - name: ["{http.client,httplib}.{HTTPConnection,HTTPSConnection}", ftplib.FTP, telnetlib.Telnet, xmlrpc.client.ServerProxy, asyncio.open_connection]
    sink: {kind: url, arg: [0, host]}
    passes: {}
  - {name: [socket.create_connection, "socket.socket.{connect,connect_ex}"], sink: {kind: url, arg: "0.0"}, passes: {}}
  - {name: "socket.{gethostbyname,getaddrinfo}", passes: {from: 0, part: true, vouches: url}}
  # An address is mostly tested against networks in a loop, which proves nothing since it may not run.
  - name: "socket.{gethostbyname,getaddrinfo}"
    where:
      - {names: urllib.parse.ParseResult.hostname}
      - {uses: {to: ["ipaddress.{ip_address,IPv4Address,IPv6Address}", netaddr.IPAddress]}}
      - &beyond-loopback {any: [{not: true, uses: {to: "?.is_loopback"}}, {uses: {to: "?.{is_private,is_global}"}}]}
    guard: {when: returns, cleans: url}
  # That one of these is false says too little of an address.
  - {name: "ipaddress.*.{is_loopback,is_link_local,is_multicast,is_reserved,is_unspecified,version}", passes: {}}
  - {name: "socket.{gethostbyname,getaddrinfo}", where: [*beyond-loopback], cleans: resolved}
