library: Go encodings and streams
docs:
  - https://pkg.go.dev/io
  - https://pkg.go.dev/bufio
  - https://pkg.go.dev/encoding
rows:
  - {name: ["{io,io/ioutil}.{ReadAll,NopCloser}", "io.{LimitReader,TeeReader,NewSectionReader}"], passes: {from: 0}}
  - {name: io.MultiReader, passes: {from: "*"}}
  - {name: "io.{Copy,CopyN,CopyBuffer}", passes: {from: 1, to: 0}}
  - {name: "io.{ReadFull,ReadAtLeast}", passes: {from: 0, to: 1}}
  - {name: "?.Read", sure: true, passes: {from: this, to: 0}}
  - {name: "{bufio.NewReader,bufio.NewReaderSize,bufio.NewScanner,compress/gzip.NewReader,encoding/csv.NewReader}", passes: {from: 0}}
  - {name: "{bufio.{NewReader,NewReaderSize}.{ReadString,ReadBytes,ReadLine},encoding/csv.NewReader.Read}", passes: {from: this, next: true}}
  - {name: encoding/csv.NewReader.Read, passes: {from: this}}
  - {name: "net.{Listen,Listener}.Accept", source: remote}
  - {name: "?.{RemoteAddr,LocalAddr,Close}", sure: true, where: [{absent: true}], passes: {}}

  - name:
      - "{encoding/json,encoding/xml,github.com/goccy/go-json,github.com/json-iterator/go,github.com/bytedance/sonic}.Unmarshal"
      - "{gopkg.in/yaml,go.yaml.in/yaml,sigs.k8s.io/yaml,github.com/BurntSushi/toml}.Unmarshal"
      - "google.golang.org/protobuf/{proto,encoding/protojson}.Unmarshal"
      - "github.com/{mitchellh,go-viper}/mapstructure.Decode"
    passes: {from: 0, to: 1, decodes: true}
  - {name: "{encoding/json,encoding/xml,encoding/gob,gopkg.in/yaml}.NewDecoder", passes: {from: 0}}
  - name: "{encoding/json,encoding/xml,encoding/gob,gopkg.in/yaml}.{NewDecoder,Decoder}.Decode"
    passes: {from: this, to: 0, decodes: true}
  - {name: encoding/json.RawMessage, does: same, passes: {from: 0}}
  # Both escape angle brackets and line ends.
  - {name: "encoding/xml.{Marshal,MarshalIndent}", cleans: [html, log, header]}
  - {name: "encoding/json.{Marshal,MarshalIndent}", cleans: [html, script-string, log, header], escapes: "<"}
  - name: "encoding/{json,xml}.NewEncoder"
    where: [{names: net/http.ResponseWriter}]
    tags: {on: result, set: answers}
  - name: "encoding/{json,xml}.NewEncoder.Encode"
    where: [{arg: this, tagged: answers}]
    sink: {kind: response}

  - {name: "encoding/{base64,base32}.*.DecodeString", passes: {from: 0, decodes: true}}
  - {name: encoding/base64.NewDecoder, passes: {from: 1, decodes: true}}
  - {name: encoding/hex.DecodeString, passes: {from: 0, decodes: true}}
  - name: ["encoding/{base64,base32}.*.EncodeToString", encoding/hex.EncodeToString]
    cleans: [sql, nosql, ldap, xpath, command, code, template, html, path, url, redirect, header, log]
  - {name: "crypto/{md5.Sum,sha1.Sum,sha256.Sum256,sha512.Sum512}", cleans: all}

  - {name: "github.com/lestrrat-go/libxml2/parser.New", where: [{arg: "*", names: github.com/lestrrat-go/libxml2/parser.XMLParseNoEnt}], tags: {on: result, set: entities}}
  - name: "github.com/lestrrat-go/libxml2/parser.New.{Parse,ParseString,ParseReader}"
    where: [{arg: this, tagged: entities}]
    sink: {kind: xml}
