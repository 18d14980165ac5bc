library: Go templates and interpreters
docs:
  - https://pkg.go.dev/html/template
  - https://pkg.go.dev/text/template
rows:
  - name: ["html/template.{New,Must,ParseFiles,ParseGlob,ParseFS}", "html/template.Template.{New,Funcs,Delims,Option,Lookup,Clone,Parse,ParseFiles,ParseGlob,ParseFS}"]
    returns: html/template.Template
  - name: ["text/template.{New,Must,ParseFiles,ParseGlob,ParseFS}", "text/template.Template.{New,Funcs,Delims,Option,Lookup,Clone,Parse,ParseFiles,ParseGlob,ParseFS}"]
    returns: text/template.Template
  - {name: "{html,text}/template.Template.Parse", where: [{shape: built}], sink: {kind: template}}
  # These templates reach only the data and functions that they are given, so to take a whole one is often a feature.
  - {name: "{html,text}/template.Template.Parse", where: [{shape: built, not: true}], sink: {kind: template, minor: true}}
  # These conversions switch escaping off.
  - {name: "html/template.{HTML,HTMLAttr,JS,JSStr,CSS,Srcset}", sink: {kind: html}, cleans: html}
  # An address is still escaped for its attribute. Only its scheme goes unchecked.
  - {name: html/template.URL, sink: {kind: html, as: redirect}, cleans: html}
  - {name: "html/template.Template.{Execute,ExecuteTemplate}", passes: {}}
  - {name: "text/template.Template.{Execute,ExecuteTemplate}", passes: {from: -1, to: 0}}
  - name: "text/template.Template.{Execute,ExecuteTemplate}"
    where: [{names: net/http.ResponseWriter}, {tagged: not-html, not: true}]
    sink: {kind: html, arg: -1}
  - name:
      - "{html,golang.org/x/net/html}.EscapeString"
      - "{html,text}/template.{HTMLEscapeString,HTMLEscaper}"
      - "github.com/microcosm-cc/bluemonday.**.{Sanitize,SanitizeBytes,SanitizeReader}"
    cleans: html
    escapes: '<"'''
  - {name: "{html,text}/template.{JSEscapeString,JSEscaper,URLQueryEscaper}", cleans: html}
  - {name: html.UnescapeString, passes: {from: 0, decodes: true}}
  - name: "{github.com/russross/blackfriday.Run,github.com/russross/blackfriday.MarkdownCommon,github.com/gomarkdown/markdown.ToHTML}"
    passes: {from: 0}
  - {name: github.com/a-h/templ.Raw, sink: {kind: html}}
  - {name: "github.com/flosch/pongo2.{FromString,FromBytes}", sink: {kind: template}}

  - {name: "github.com/dop251/goja.{New,Runtime}.RunString", sink: {kind: code}}
  - {name: "github.com/robertkrimen/otto.{New,Otto}.{Run,Eval}", sink: {kind: code}}
  - {name: "github.com/yuin/gopher-lua.{NewState,LState}.DoString", sink: {kind: code}}
  - {name: "github.com/traefik/yaegi/interp.{New,Interpreter}.Eval", sink: {kind: code}}
  - {name: "github.com/dlclark/regexp2.{Compile,MustCompile}", sink: {kind: regex}}
