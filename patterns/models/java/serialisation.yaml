library: Java serialisation
docs:
  - https://docs.oracle.com/en/java/javase/21/core/serialization-filtering1.html
  - https://x-stream.github.io/security.html
  - https://github.com/FasterXML/jackson-docs/wiki/JacksonPolymorphicDeserialization
rows:
  - {name: "{java.io.ObjectInputStream,java.beans.XMLDecoder,com.caucho.hessian.io.HessianInput,com.caucho.hessian.io.Hessian2Input}", passes: {from: 0}}
  # What the program serialised itself holds no class of the sender's choosing.
  - {name: java.io.ObjectOutputStream, does: same, passes: {from: 0}, returns: java.io.ObjectOutput}
  - {name: "java.io.ObjectOutput{,Stream}.{writeObject,writeUTF}", passes: {from: 0, to: this}, cleans: deserialise}
  - {name: "java.io.ObjectInput{,Stream}.readObject", passes: {from: this}}
  - {name: java.io.ObjectInputStream.setObjectInputFilter, tags: {set: filtered}}
  - name: "{java.io.ObjectInputStream,java.io.ObjectInput,java.beans.XMLDecoder,com.caucho.hessian.io.HessianInput,com.caucho.hessian.io.Hessian2Input}.{readObject,readUnshared}"
    where: [{arg: this, tagged: filtered, not: true}]
    sink: {kind: deserialise, arg: this, rarely_safe: true}
  - {name: "{org.apache.commons.lang,org.apache.commons.lang3,org.springframework.util}.SerializationUtils.deserialize", sink: {kind: deserialise, rarely_safe: true}}
  - {name: "com.thoughtworks.xstream.XStream.{allowTypes,allowTypesByWildcard,allowTypesByRegExp,allowTypeHierarchy}", tags: {set: filtered}}
  - {name: "com.thoughtworks.xstream.XStream.allowTypesBy{Wildcard,RegExp}", where: [{arg: [0, "0.*"], is: ["**", ".*", ".+", "java.**"]}], tags: {set: any-type}}
  - {name: com.thoughtworks.xstream.XStream.addPermission, where: [{names: "com.thoughtworks.xstream.security.AnyTypePermission{,.ANY}"}], tags: {set: any-type}}
  # From version 1.4.18, XStream allows only harmless types by default.
  - name: com.thoughtworks.xstream.XStream.fromXML
    where: [{any: [{arg: this, tagged: any-type}, {not: true, any: [{arg: this, tagged: filtered}, {depends: xstream>=1.4.18}]}]}]
    sink: {kind: deserialise}
  - {name: org.yaml.snakeyaml.Yaml, where: [{names: org.yaml.snakeyaml.constructor.SafeConstructor}], tags: {on: result, set: filtered}}
  # From version 2, SnakeYAML builds a class that a tag names only if an inspector allows it.
  - name: "org.yaml.snakeyaml.Yaml.{load,loadAll,loadAs}"
    where:
      - {arg: this, tagged: filtered, not: true}
      - any: [{depends: snakeyaml>=2, not: true}, {uses: {to: org.yaml.snakeyaml.LoaderOptions.setTagInspector}}]
    sink: {kind: deserialise}
  - {name: com.esotericsoftware.kryo.io.Input, passes: {from: 0}}
  - {name: com.esotericsoftware.kryo.Kryo.readClassAndObject, sink: {kind: deserialise}}

  - {name: com.fasterxml.jackson.databind.ObjectMapper.enableDefaultTyping, tags: {set: any-type}}
  - {name: com.fasterxml.jackson.databind.ObjectMapper.activateDefaultTyping, where: [{names: "com.fasterxml.jackson.databind.jsontype.impl.LaissezFaireSubTypeValidator.**"}], tags: {set: any-type}}
  - {name: com.fasterxml.jackson.databind.ObjectMapper.readValue, where: [{arg: this, tagged: any-type}], sink: {kind: deserialise}}
  - {name: "com.alibaba.fastjson.{JSON,JSONObject}.{parse,parseObject}", where: [{arg: "*", names: "com.alibaba.{fastjson.parser,fastjson2.JSONReader}.Feature.SupportAutoType"}], sink: {kind: deserialise}}
  - name:
      - "{com.fasterxml,tools}.jackson.databind.ObjectMapper.{readValue,readTree,convertValue,treeToValue}"
      - "com.google.gson.{Gson.fromJson,JsonParser.parse,JsonParser.parseString,JsonParser.parseReader}"
      - "com.alibaba.{fastjson,fastjson2}.{JSON,JSONObject}.{parse,parseObject,parseArray}"
      - "org.json.{JSONObject,JSONArray,JSONTokener,simple.parser.JSONParser.parse}"
      - "org.yaml.snakeyaml.Yaml.{load,loadAll,loadAs}"
    passes: {from: 0, decodes: true}
  - {name: "?.{getString,optString,getJSONObject,getJSONArray,getAsString,getAsJsonObject,asText,textValue}", sure: true, where: [{arg: this, from: [remote, generated]}], passes: {from: this, part: true}}
  - {name: "?.{getInt,getLong,optInt,asInt,asLong,getAsInt,getAsLong,intValue,longValue,getBoolean,asBoolean}", sure: true, passes: {}}
  - {name: "{com.fasterxml,tools}.jackson.databind.ObjectMapper.{writeValueAsString,writeValueAsBytes}", cleans: [log, header]}
  - {name: com.google.gson.Gson.toJson, cleans: [html, log, header]}

  # A token's header is read before its signature is checked.
  - name: "io.jsonwebtoken.JwsHeader.{get,getKeyId}"
    source: remote
  - {name: com.auth0.jwt.JWT.decode, passes: {from: 0, decodes: true}}
  - {name: "io.jsonwebtoken.Jwts.parser.**.verifyWith", tags: {on: result, set: verifies}}
  - {name: "io.jsonwebtoken.Jwts.parser.**.unsecured", tags: {on: result, set: unsecured}}
