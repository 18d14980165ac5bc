library: Ruby's addresses, HTTP clients, LDAP, XML and language models
docs: [https://docs.ruby-lang.org/en/3.4/URI.html, https://docs.ruby-lang.org/en/3.4/Net/HTTP.html, https://lostisland.github.io/faraday/, https://nokogiri.org/rdoc/Nokogiri/XML/ParseOptions.html]
rows:
  - {name: ["URI{,.parse}", "Addressable.URI.{parse,heuristic_parse}"], does: same, passes: {from: 0}, returns: URI.Generic}
  - {name: URI.join, passes: {from: ["1..", 0]}, returns: URI.Generic}
  - {name: "URI.Generic.{host,hostname}", passes: {from: this, part: true, vouches: [url, redirect]}}
  - {name: "URI.Generic.{host,hostname}", where: [{arg: value}], passes: {from: value, to: this}}
  - {name: "URI.Generic.{path,request_uri}", passes: {from: this, part: true}, cleans: [url, rooted]}
  - {name: "URI.Generic.{port,scheme}", passes: {}}
  - {name: [URI.Generic.open, URI.Generic.read], sink: {kind: url, arg: this}, passes: {}}
  - name:
      - "{URI.open,OpenURI.open_uri,TCPSocket,TCPSocket.open}"
      - "Net.HTTP{,.start,.get,.get_response,.post,.post_form}"
      - "{Faraday,HTTParty,RestClient,Excon,Typhoeus,HTTP,HTTP.{headers,timeout,follow,auth}}.{get,post,put,patch,delete,head}"
    sink: {kind: url, whole: true}
    passes: {}
  - {name: [Faraday, RestClient.Request.execute], sink: {kind: url, arg: [0, url], whole: true}, passes: {}}

  - {name: "Net.LDAP{,.open}.{search,bind_as}", sink: {kind: ldap, arg: [filter, base]}, passes: {}}
  - {name: "Net.LDAP.Filter.{construct,from_rfc2254}", passes: {from: 0}}
  - {name: "Net.LDAP.Filter.{escape,equals,eq}", cleans: ldap}
  - {name: "?.{xpath,at_xpath}", sure: true, sink: {kind: xpath}, passes: {}}
  - {name: "REXML.XPath.{first,match,each}", sink: {kind: xpath, arg: 1}, passes: {}}
  # Nokogiri loads an entity only if it is asked to.
  - name: &xml "Nokogiri.XML{,.parse,.Document.parse}"
    where: [{uses: {to: ["?.{noent,dtdload}", "Nokogiri.XML.ParseOptions.{NOENT,DTDLOAD}"]}}]
    sink: {kind: xml, rarely_safe: true}
  - {name: *xml, passes: {from: 0, decodes: true}}

  - {name: ["OpenAI.Client.{chat,chat.completions.create,responses.create}", Anthropic.Client.messages.create, RubyLLM.chat.ask], source: generated}
  - {name: "Down.{download,open}", sink: {kind: url}, passes: {}}
