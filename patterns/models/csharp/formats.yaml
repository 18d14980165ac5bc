library: XML, JSON, binary formats, scripts and templates in .NET
docs:
  - https://learn.microsoft.com/dotnet/api/system.xml.xmlresolver
  - https://learn.microsoft.com/dotnet/standard/serialization/binaryformatter-security-guide
  - https://www.newtonsoft.com/json/help/html/T_Newtonsoft_Json_TypeNameHandling.htm
  - https://github.com/scriban/scriban
rows:
  # Since .NET Framework 4.5.2, a parser fetches an entity only once it is given a resolver.
  - {name: "System.Xml.{XmlDocument,XmlTextReader,XmlReaderSettings}.XmlResolver", where: [{names: System.Xml.XmlUrlResolver}], tags: {set: fetches-entities}}
  - {name: System.Xml.XmlReaderSettings.DtdProcessing, where: [{names: System.Xml.DtdProcessing.Parse}], tags: {set: reads-dtd}}
  - {name: "System.Xml.XmlDocument.{Load,LoadXml}", where: [{arg: this, tagged: fetches-entities}], sink: {kind: xml, rarely_safe: true}}
  - {name: System.Xml.XmlReader.Create, where: [{arg: 1, tagged: fetches-entities}, {arg: 1, tagged: reads-dtd}], sink: {kind: xml, rarely_safe: true}}
  - {name: System.Xml.XmlTextReader.Read, where: [{arg: this, tagged: fetches-entities}], sink: {kind: xml, arg: this, rarely_safe: true}}
  - {name: "System.Xml.{XmlReader.Create,XmlTextReader,XPath.XPathDocument,Linq.{XDocument,XElement}.{Parse,Load}}", passes: {from: 0}}
  - {name: "System.Xml.XmlDocument.{Load,LoadXml}", passes: {from: 0, to: this}}
  - {name: "?.CreateNavigator", sure: true, passes: {from: this}, returns: System.Xml.XPath.XPathNavigator}
  - name:
      - "System.Xml.XPath.{XPathNavigator.{Evaluate,Select,Compile,Matches},XPathExpression.Compile}"
      - "?.{SelectNodes,SelectSingleNode,XPathSelectElement,XPathSelectElements,XPathEvaluate}"
    sure: true
    sink: {kind: xpath}
    passes: {from: this, part: true}
  - {name: System.Xml.Xsl.XslCompiledTransform.Load, where: [{from: remote}], sink: {kind: template}}

  - name:
      - "System.Runtime.Serialization.{Formatters.{Binary.BinaryFormatter,Soap.SoapFormatter},NetDataContractSerializer,IFormatter}.Deserialize"
      - "System.Web.UI.{LosFormatter,ObjectStateFormatter}.Deserialize"
    sink: {kind: deserialise, rarely_safe: true}
    passes: {from: 0}
  - {name: "System.Runtime.Serialization.{Formatters.Binary.BinaryFormatter,IFormatter}.Serialize", passes: {from: 1, to: 0}}
  - {name: Newtonsoft.Json.JsonSerializerSettings.TypeNameHandling, where: [{names: "Newtonsoft.Json.TypeNameHandling.{All,Auto,Objects,Arrays}"}], tags: {set: names-types}}
  - {name: Newtonsoft.Json.JsonSerializerSettings.SerializationBinder, tags: {set: limits-types}}
  - name: Newtonsoft.Json.JsonConvert.DeserializeObject
    where: [{arg: -1, tagged: names-types}, {arg: -1, tagged: limits-types, not: true}]
    sink: {kind: deserialise, rarely_safe: true}
  - name: ["Newtonsoft.Json.{JsonConvert.DeserializeObject,Linq.{JObject,JToken,JArray}.Parse}", "System.Text.Json.{JsonSerializer.Deserialize{,Async},JsonDocument.Parse,Nodes.JsonNode.Parse}"]
    passes: {from: 0}
  # System.Text.Json escapes what is special in HTML. Json.NET does not.
  - {name: [System.Text.Json.JsonSerializer.Serialize, "?.Serialize"], sure: true, where: [{arg: this, called: [json, json_serializer]}], passes: {from: 0}, cleans: [html, log, header]}
  - {name: Newtonsoft.Json.JsonConvert.SerializeObject, passes: {from: 0}, cleans: [log, header]}

  - {name: "Microsoft.CodeAnalysis.CSharp.Scripting.CSharpScript.{EvaluateAsync,RunAsync,Create}", sink: {kind: code}}
  - {name: ["?.CompileAssemblyFromSource", "System.Management.Automation.PowerShell{,.Create}.AddScript"], sure: true, sink: {kind: code, arg: -1}}
  - {name: "Scriban.Template.{Parse,ParseLiquid}", sink: {kind: template}}
