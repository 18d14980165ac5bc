library: lxml, elementpath and the standard library's XML parsers
docs:
  - https://docs.python.org/3/library/xml.html
  - https://lxml.de/parsing.html
  - https://lxml.de/xpathxslt.html
rows:
  - {name: "lxml.etree.{XMLParser,XMLPullParser,ETCompatXMLParser}", passes: {}}
  - name: "lxml.etree.{XMLParser,XMLPullParser,ETCompatXMLParser}"
    where:
      - any: [{arg: resolve_entities, is: true}, {arg: [load_dtd, dtd_validation], is: true}, {arg: no_network, is: false}]
      - {arg: resolve_entities, is: [false, internal], not: true}
    tags: {on: result, set: entities}
  - {name: "lxml.{etree,objectify}.{fromstring,XML,parse}", where: [{arg: [1, parser], tagged: entities}], sink: {kind: xml, rarely_safe: true}}
  # Before lxml 5 the default parser resolved them too.
  - {name: "lxml.etree.XMLParser", where: [{arg: resolve_entities, absent: true}], tags: {on: result, set: default-entities}}
  - name: "lxml.{etree,objectify}.{fromstring,XML,parse}"
    where: [{any: [{arg: [1, parser], absent: true}, {arg: [1, parser], tagged: default-entities}]}, {depends: lxml>=5, not: true}]
    sink: {kind: xml, minor: true}
  - {name: lxml.etree.iterparse, where: [{arg: resolve_entities, is: true}], sink: {kind: xml}}
  - {name: lxml.etree.iterparse, where: [{arg: resolve_entities, absent: true}, {depends: lxml>=6.1, not: true}], sink: {kind: xml, minor: true}}
  - {name: ["lxml.{etree,objectify}.{fromstring,XML,parse}", "lxml.html.{fromstring,parse}", lxml.etree.HTML], passes: {from: 0, decodes: true}}
  - {name: lxml.etree.XSLT, sink: {kind: xml}, passes: {}}
  - {name: ["{lxml.etree,xml.etree.ElementTree}.tostring"], passes: {from: 0}}
  - {name: svgwrite.Drawing.tostring, cleans: html}

  # The standard parsers read external entities only once this feature is on.
  - {name: xml.sax.make_parser, passes: {}}
  - name: xml.sax.make_parser.setFeature
    where: [&feature {any: [{matches: 'external-(general|parameter)'}, {names: "xml.sax.handler.feature_external_{ges,pes}"}]}, {arg: 1, is: [true, 1]}]
    tags: {set: entities}
  - {name: xml.sax.make_parser.setFeature, where: [*feature, {arg: 1, is: [false, 0]}], tags: {clear: entities}}
  - {name: "xml.sax.make_parser.{parse,feed}", where: [{arg: this, tagged: entities}], sink: {kind: xml, rarely_safe: true}}
  - {name: "xml.dom.{minidom,pulldom}.{parse,parseString}", where: [{arg: [1, parser], tagged: entities}], sink: {kind: xml, rarely_safe: true}}
  - name: ["xml.dom.{minidom,pulldom}.{parse,parseString}", "xml.etree.{ElementTree,cElementTree}.{fromstring,XML,parse,iterparse}"]
    where: [{arg: [1, parser], absent: true}]
    sink: {kind: xml-entities, as: xml}
  - {name: "xml.sax.{parse,parseString}", sink: {kind: xml-entities, as: xml}}
  - {name: ["xml.dom.{minidom,pulldom}.{parse,parseString}", "{xml.etree.ElementTree,xml.etree.cElementTree,defusedxml.ElementTree}.{fromstring,XML,parse}", xmltodict.parse], passes: {from: 0, decodes: true}}

  - {name: "?.xpath", sure: true, sink: {kind: xpath, arg: [0, _path]}, passes: {from: this}}
  - {name: ["lxml.etree.{XPath,ETXPath}", elementpath.Selector], sink: {kind: xpath, arg: [0, path]}, passes: {}}
  - {name: "elementpath.{select,iter_select}", sink: {kind: xpath, arg: [1, path]}, passes: {from: 0}}
  - {name: "{lxml.etree,xml.etree.ElementTree}.**.{find,findall,findtext,iterfind}", sink: {kind: xpath}, passes: {from: this}}
