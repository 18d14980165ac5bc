library: Java XML
docs:
  - https://docs.oracle.com/en/java/javase/21/security/java-api-xml-processing-jaxp-security-guide.html
  - https://docs.oracle.com/en/java/javase/21/docs/api/java.xml/javax/xml/xpath/XPath.html
rows:
  # Every JAXP parser resolves external entities until one of these settings is made.
  - name: "?.{setFeature,setProperty,setAttribute}"
    sure: true
    where: [{any: [{matches: disallow-doctype-decl}, {called: ["disallow_doctype*", "secure_processing*"]}]}, {any: [{arg: 1, is: true}, {arg: 1, names: java.lang.Boolean.TRUE}]}]
    tags: {set: no-entities}
  - name: "?.{setFeature,setProperty,setAttribute}"
    sure: true
    where:
      - any: [{matches: 'external-general-entities|supportDTD|isSupportingExternalEntities'}, {called: ["support_dtd*", "external_entities*", "external_general_entities*"]}]
      - any: [{arg: 1, is: false}, {arg: 1, names: java.lang.Boolean.FALSE}]
    tags: {set: no-entities}
  - name: "?.{setProperty,setAttribute}"
    sure: true
    where: [{any: [{called: access_external_dtd}, {matches: accessExternalDTD}]}, {arg: 1, is: ""}]
    tags: {set: no-entities}
  - {name: "?.{setEntityResolver,setXMLResolver}", sure: true, tags: {set: no-entities}}

  - {name: "javax.xml.parsers.DocumentBuilderFactory.{newInstance,newDefaultInstance,newNSInstance}", returns: javax.xml.parsers.DocumentBuilderFactory}
  - {name: javax.xml.parsers.DocumentBuilderFactory.newDocumentBuilder, returns: javax.xml.parsers.DocumentBuilder}
  - {name: "javax.xml.parsers.SAXParserFactory.{newInstance,newDefaultInstance}", returns: javax.xml.parsers.SAXParserFactory}
  - {name: javax.xml.parsers.SAXParserFactory.newSAXParser, returns: javax.xml.parsers.SAXParser}
  - {name: "{javax.xml.parsers.SAXParser.getXMLReader,org.xml.sax.helpers.XMLReaderFactory.createXMLReader}", returns: org.xml.sax.XMLReader}
  - {name: "javax.xml.stream.XMLInputFactory.{newInstance,newFactory,newDefaultFactory}", returns: javax.xml.stream.XMLInputFactory}
  - {name: "javax.xml.transform.TransformerFactory.{newInstance,newDefaultInstance}", returns: javax.xml.transform.TransformerFactory}
  - {name: javax.xml.transform.TransformerFactory.newTransformer, returns: javax.xml.transform.Transformer}
  - {name: javax.xml.validation.SchemaFactory.newInstance, returns: javax.xml.validation.SchemaFactory}
  - {name: "javax.xml.validation.{Schema,SchemaFactory.newSchema}.newValidator", returns: javax.xml.validation.Validator}
  - {name: "{org.xml.sax.InputSource,javax.xml.transform.stream.StreamSource}", passes: {from: 0}}
  - {name: "org.xml.sax.InputSource.{setCharacterStream,setByteStream}", passes: {from: 0, to: this}}
  - name: &parse
      - "javax.xml.parsers.{DocumentBuilder,SAXParser}.parse"
      - "javax.xml.stream.XMLInputFactory.{createXMLStreamReader,createXMLEventReader}"
      - "javax.xml.{transform.Transformer.transform,validation.Validator.validate,validation.SchemaFactory.newSchema}"
      - "{org.xml.sax.XMLReader.parse,org.dom4j.io.SAXReader.read,org.jdom2.input.SAXBuilder.build,org.jdom.input.SAXBuilder.build}"
      - "org.apache.commons.{digester,digester3}.Digester.parse"
    where: [{arg: this, tagged: no-entities, not: true}, {not: true, names: javax.xml.transform.dom.DOMSource}]
    sink: {kind: xml, rarely_safe: true}
  - {name: *parse, cleans: xml, passes: {from: 0}}
  - {name: "javax.xml.transform.TransformerFactory.{newTransformer,newTemplates}", where: [{from: remote}], sink: {kind: template}}
  - {name: "{javax,jakarta}.xml.bind.{Unmarshaller,JAXBContext.**.createUnmarshaller}.unmarshal", passes: {from: 0}}

  - {name: "javax.xml.xpath.{XPathFactory,XPathFactory.newInstance,XPathFactory.newDefaultInstance}.newXPath", returns: javax.xml.xpath.XPath}
  - {name: "javax.xml.xpath.XPath.{compile,evaluate,evaluateExpression}", sink: {kind: xpath}}
  - {name: "org.dom4j.**.{selectNodes,selectSingleNode,valueOf,createXPath}", sink: {kind: xpath}}
  - {name: "org.apache.xpath.XPathAPI.{eval,selectNodeList,selectSingleNode}", sink: {kind: xpath, arg: 1}}
  - {name: "org.apache.commons.jxpath.JXPathContext{,.newContext}.{getValue,iterate,selectNodes}", sink: {kind: xpath}}
