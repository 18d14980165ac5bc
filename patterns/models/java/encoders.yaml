library: Java encoders and text libraries
docs:
  - https://owasp.org/www-project-java-encoder/
  - https://javadoc.io/doc/org.owasp.esapi/esapi/latest/org/owasp/esapi/Encoder.html
  - https://commons.apache.org/proper/commons-text/apidocs/
  - https://commons.apache.org/proper/commons-lang/apidocs/
rows:
  - {name: "org.owasp.esapi.{ESAPI.encoder,reference.DefaultEncoder.getInstance}", returns: org.owasp.esapi.Encoder}
  - name:
      - "org.owasp.esapi.Encoder.encodeFor{HTML,HTMLAttribute,JavaScript,CSS,URL,XML,XMLAttribute}"
      - "org.owasp.encoder.Encode.for{HtmlUnquotedAttribute,CssString,UriComponent}"
      - "org.owasp.html.**.sanitize"
    cleans: html
  - name:
      - "org.owasp.encoder.Encode.for{Html,HtmlAttribute,Xml,XmlAttribute}"
      - "org.apache.commons.{lang,lang3,text}.StringEscapeUtils.escape{Xml,Xml10,Xml11}"
      - "{com.google.common.html.HtmlEscapers.htmlEscaper.escape,org.unbescape.html.HtmlEscape.escapeHtml5}"
      - "org.springframework.web.util.HtmlUtils.htmlEscape{,Decimal,Hex}"
    cleans: html
    escapes: '<"'''
  - {name: "org.apache.commons.{lang,lang3,text}.StringEscapeUtils.escape{Html,Html3,Html4}", cleans: html, escapes: '<"'}
  - {name: ["org.owasp.encoder.Encode.for{HtmlContent,XmlContent}", org.jsoup.Jsoup.clean], cleans: html, escapes: "<"}
  # These keep "<".
  - name:
      - "org.owasp.encoder.Encode.forJavaScript{,Block,Attribute}"
      - "org.apache.commons.{lang,lang3,text}.StringEscapeUtils.escape{JavaScript,EcmaScript}"
    cleans: [script-string, header, log]
  - name: "{org.owasp.encoder.Encode.forJava,org.apache.commons.{lang,lang3,text}.StringEscapeUtils.{escapeJava,escapeJson}}"
    cleans: [log, header]
  - {name: "{org.owasp.esapi.Encoder.encodeForSQL,org.apache.commons.lang.StringEscapeUtils.escapeSql}", cleans: [sql, sql-string]}
  - {name: "org.owasp.esapi.Encoder.{encodeForLDAP,encodeForDN}", cleans: ldap}
  - {name: org.owasp.esapi.Encoder.encodeForXPath, cleans: xpath}
  - {name: org.owasp.esapi.Encoder.encodeForOS, cleans: command}
  - {name: "org.owasp.esapi.ESAPI.validator.{getValidInput,getValidFileName}", cleans: all}
  - {name: org.owasp.esapi.ESAPI.validator.getValidSafeHTML, passes: {from: 1}, cleans: html}

  - name:
      - "java.util.Base64.{getDecoder,getUrlDecoder,getMimeDecoder,Decoder}.decode"
      - "org.apache.commons.codec.binary.{Base64.decodeBase64,Base64.decode,Hex.decodeHex}"
      - "{org.springframework.util.Base64Utils.decodeFromString,sun.misc.BASE64Decoder.decodeBuffer}"
      - "{javax,jakarta}.xml.bind.DatatypeConverter.{parseBase64Binary,parseHexBinary}"
      - "org.apache.commons.{lang,lang3,text}.StringEscapeUtils.unescape{Html,Html4,Xml,Java,Json}"
      - "org.owasp.esapi.Encoder.{canonicalize,decodeForHTML,decodeFromURL,decodeFromBase64}"
    passes: {from: 0, decodes: true}
  - name:
      - "java.util.Base64.{getEncoder,getUrlEncoder,getMimeEncoder,Encoder}{,.withoutPadding}.{encode,encodeToString}"
      - "org.apache.commons.codec.binary.{Base64.encodeBase64,Base64.encodeBase64String,Hex.encodeHexString}"
      - "{java.util.HexFormat.of.formatHex,sun.misc.BASE64Encoder.encode,org.owasp.esapi.Encoder.encodeForBase64}"
    cleans: [sql, nosql, ldap, xpath, command, code, template, html, path, url, redirect, header, log]
  - {name: "org.apache.commons.codec.digest.DigestUtils.*", cleans: all}

  - name:
      - "org.apache.commons.{lang,lang3}.StringUtils.{trim,trimToEmpty,trimToNull,lowerCase,upperCase,capitalize,abbreviate,chomp}"
      - "{org.springframework.util.StringUtils.trimWhitespace,com.google.common.base.Strings.nullToEmpty}"
    passes: {from: 0}
  - {name: "org.apache.commons.{lang,lang3}.StringUtils.{strip,stripStart,stripEnd,remove,removeStart,removeEnd}", does: trim, passes: {from: "0.."}}
  - {name: "org.apache.commons.{lang,lang3}.StringUtils.{equalsAny,equalsAnyIgnoreCase}", where: [{arg: "1..", from: remote, not: true}], guard: {cleans: all}}
  - {name: "org.apache.commons.{lang,lang3}.StringUtils.substringAfterLast", where: [{arg: 1, is: [/, .]}], cleans: path}
  - name: "org.apache.commons.{lang,lang3}.StringUtils.{split,substring,substringAfter,substringAfterLast,substringBefore,substringBeforeLast,substringBetween,left,right}"
    passes: {from: 0, part: true}
  - {name: "org.apache.commons.{lang,lang3}.StringUtils.{join,defaultString,defaultIfBlank,defaultIfEmpty}", passes: {from: "*"}}
  - {name: "{org.apache.commons.{lang,lang3},org.springframework.util}.StringUtils.replace", does: replace, passes: {from: [0, 1, 2]}}
  - {name: "org.apache.commons.{lang,lang3}.StringUtils.{equals,equalsIgnoreCase}", does: equals, passes: {from: [0, 1]}}
  - {name: "org.apache.commons.{lang,lang3}.{Array,String}Utils.contains", does: contains, passes: {from: [0, 1]}}
  - {name: "org.apache.commons.{lang,lang3}.StringUtils.startsWith", does: starts-with, passes: {from: [0, 1]}}
  - {name: "org.apache.commons.{lang,lang3}.StringUtils.endsWith", does: ends-with, passes: {from: [0, 1]}}
  - {name: "org.apache.commons.{lang,lang3}.StringUtils.{isNumeric,isAlpha,isAlphanumeric}", guard: {cleans: all}}
  - {name: "org.apache.commons.{lang,lang3}.math.NumberUtils.{toInt,toLong,toDouble}", cleans: all}
  - {name: "org.apache.commons.{lang,lang3}.StringUtils.{normalizeSpace,deleteWhitespace}", cleans: [log, header]}

  # A field with a pattern is taken to allow only harmless characters.
  - {name: "{javax,jakarta}.validation.constraints.Digits", cleans: [sql, ldap, xpath, command, code, template, html, path, header, log]}
  - {name: "{javax,jakarta}.validation.constraints.Pattern", pattern: regexp, does: match-whole}
  - {name: ["{javax,jakarta}.validation.Valid", org.springframework.validation.annotation.Validated, "{javax,jakarta}.validation.Validator.validate"], validates: true}
