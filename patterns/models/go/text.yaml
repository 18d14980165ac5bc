library: Go text
docs:
  - https://pkg.go.dev/strings
  - https://pkg.go.dev/bytes
  - https://pkg.go.dev/fmt
  - https://pkg.go.dev/strconv
  - https://pkg.go.dev/regexp
rows:
  - {name: "fmt.{Sprintf,Errorf}", does: format, passes: {from: "0.."}}
  - {name: "fmt.{Sprint,Sprintln}", does: concat, passes: {from: "0.."}}
  - {name: "fmt.{Append,Appendf,Appendln}", passes: {from: "*"}}
  - {name: "{fmt.Fprint,fmt.Fprintf,fmt.Fprintln,io.WriteString}", does: write, passes: {from: "0.."}}
  - {name: "fmt.{Sscan,Sscanf,Sscanln,Fscan,Fscanf,Fscanln}", passes: {from: 0, to: "1..", part: true}}
  - {name: "fmt.{Scan,Scanf,Scanln}", source: local, into: "*"}

  - {name: "{strings,bytes}.Join", does: join, passes: {from: [1, 0]}}
  - {name: "{strings,bytes}.ReplaceAll", does: replace, passes: {from: [0, 1, 2]}}
  - {name: "{strings,bytes}.Replace", where: [{arg: 3, below: 0}], does: replace, passes: {from: [0, 1, 2]}}
  - {name: "{strings,bytes}.Replace", where: [{arg: 3, below: 0, not: true}], passes: {from: [0, 2]}}
  - {name: "{strings,bytes}.{Split,SplitSeq}", does: split, passes: {from: [0, 1]}}
  - name: "{strings,bytes}.{SplitN,SplitAfter,SplitAfterN,Fields,FieldsFunc,FieldsSeq,Lines,Cut}"
    passes: {from: 0, part: true}
  - name: "{strings,bytes}.{Trim,TrimSpace,TrimLeft,TrimRight,TrimPrefix,TrimSuffix,TrimFunc,CutPrefix,CutSuffix}"
    does: trim
    passes: {from: "0.."}
  - {name: "strings.{Trim,TrimLeft}", where: [{arg: 1, matches: /}], cleans: relative}
  - {name: "strings.{Trim,TrimLeft}", where: [{arg: 1, matches: /}, {arg: 1, matches: '\\'}], cleans: unslashed}
  - name: "{strings,bytes}.{ToLower,ToUpper,ToTitle,Title,ToValidUTF8,Clone,Repeat,NewReader}"
    passes: {from: 0}
  - {name: "{strings,bytes}.{Equal,EqualFold}", does: equals, passes: {from: [0, 1]}}
  - {name: "{strings,bytes}.Contains", does: contains, passes: {from: [0, 1]}}
  - {name: "{strings,bytes}.HasPrefix", does: starts-with, passes: {from: [0, 1]}}
  - {name: "{strings,bytes}.HasSuffix", does: ends-with, passes: {from: [0, 1]}}
  - {name: "{{strings,bytes}.{Index,IndexByte,IndexRune},slices.Index}", does: index, passes: {from: [0, 1]}}
  - {name: "{strings,bytes}.IndexAny", does: index-any, passes: {from: [0, 1]}}
  - {name: "{strings,bytes}.Count", does: count, passes: {from: [0, 1]}}
  - {name: "{strings,bytes}.Compare", does: compare, passes: {from: [0, 1]}}
  - {name: "{strings,bytes}.{LastIndex,LastIndexByte}", does: last-index, passes: {from: [0, 1]}}
  - {name: "{strings,bytes}.{ContainsAny,ContainsRune}", does: contains-any, passes: {from: [0, 1]}}
  - {name: "bytes.{NewBuffer,NewBufferString}", returns: bytes.Buffer, passes: {from: 0}}
  - {name: "{strings.Builder,bytes.Buffer}.{Write,WriteString,WriteByte,WriteRune,ReadFrom}", does: write}
  - {name: "{strings.Builder,bytes.Buffer}.{String,Bytes}", does: concat}
  - {name: "{strings.Builder,bytes.Buffer}.Len", passes: {}}
  - {name: strings.NewReplacer, does: map, passes: {from: "0.."}, returns: strings.Replacer}
  - {name: strings.Replacer.Replace, does: replace, passes: {from: [0, this]}}

  - name: "strconv.{Atoi,ParseInt,ParseUint,ParseFloat,ParseBool}"
    cleans: all
    guard: {cleans: all, when: succeeds}
  - {name: "strconv.{Itoa,FormatInt,FormatUint,FormatFloat,FormatBool}", cleans: all}
  - {name: "strconv.{Quote,QuoteToASCII}", cleans: [log, header]}
  - {name: strconv.Unquote, passes: {from: 0, decodes: true}}
  - {name: "github.com/spf13/cast.{ToInt,ToInt32,ToInt64,ToUint,ToUint64,ToFloat64,ToBool,ToIntE,ToInt64E}", cleans: all}
  - {name: "github.com/spf13/cast.{ToString,ToStringE,ToStringSlice}", passes: {from: 0}}
  - name: "github.com/{google,gofrs}/uuid.{Parse,MustParse,FromString}"
    cleans: all
    guard: {cleans: all, when: succeeds}
  - {name: "github.com/{google,gofrs}/uuid.UUID", cleans: all}
  - {name: github.com/google/uuid.Validate, guard: {cleans: all, when: "false"}}
  - {name: "unicode.{IsLetter,IsDigit,IsNumber,IsLower,IsUpper}", guard: {cleans: all}}
  # A field's tags are checked only when a validator is given its record. Gin's binders check the binding tags.
  - {name: "?.{Struct,Validate,ValidateStruct}", validates: true}
  - {name: "github.com/go-playground/validator.{oneof,alpha,alphanum,numeric,number,hexadecimal,uuid,uuid4,boolean,datetime}", cleans: all}
  - {name: "github.com/gin-gonic/gin/binding.{oneof,alpha,alphanum,numeric,number,hexadecimal,uuid,uuid4,boolean,datetime}", cleans: all, validates: true}
  - {name: "github.com/go-playground/validator.{ip,ipv4,ipv6,hostname,fqdn}", cleans: [sql, ldap, xpath, command, code, html, path, header, log]}
  - {name: "github.com/gin-gonic/gin/binding.{ip,ipv4,ipv6,hostname,fqdn}", cleans: [sql, ldap, xpath, command, code, html, path, header, log], validates: true}

  # Go's regexes run in linear time, so an untrusted pattern is no sink.
  - {name: "regexp.{Compile,MustCompile}", does: same, passes: {from: 0}, returns: regexp.Regexp}
  - {name: "regexp.{Match,MatchString}", does: search, passes: {from: [0, 1]}}
  - {name: "regexp.Regexp.{Match,MatchString}", does: search}
  - {name: "regexp.Regexp.{ReplaceAll,ReplaceAllString,ReplaceAllLiteralString}", does: replace, passes: {from: [0, this, 1]}}
  - {name: "regexp.Regexp.{FindSubmatch,FindStringSubmatch}", does: search, passes: {from: [this, 0]}}
  - {name: regexp.Regexp.FindAllStringSubmatch, does: find-all, passes: {from: [this, 0]}}
  - name: "regexp.Regexp.{Find,FindString,FindAllString,Split}"
    passes: {from: 0, part: true}
  - {name: regexp.QuoteMeta, cleans: regex}
