// Package lang lists the languages that are analysed, each of which is a folder below it.
// It also knows all files by their names and habits: which language a
// file is in, where its comments are, and whether it is a test or minified.
package lang

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/words"
)

// kind is the part that a language plays in a project.
type kind int

const (
	// program is a general-purpose or scripting language.
	program kind = iota
	// template is markup with holes, and perhaps scripts.
	template
	// data is configuration, style or any other structured text.
	data
	// prose is text for people, in which nothing is code.
	prose
)

// entry describes one language. Its first ending names the files of examples.
type entry struct {
	name     string
	kind     kind
	comments lexis
	endings  string
}

// languages lists those that have a front end, and then the others.
var languages = append(analysed(), []entry{
	{"c", program, cLike, ".c .h"},
	{"cpp", program, cLike, ".cpp .cc .cxx .hpp .hh .hxx .cu .ino"},
	{"kotlin", program, cLike, ".kt .kts"},
	{"scala", program, cLike, ".scala .sc .sbt"},
	{"groovy", program, cLike, ".groovy .gradle"},
	{"swift", program, cLike, ".swift"},
	{"objective-c", program, cLike, ".m .mm"},
	{"dart", program, cLike, ".dart"},
	{"rust", program, rust, ".rs"},
	{"zig", program, cLike, ".zig"},
	{"solidity", program, cLike, ".sol"},
	{"perl", program, hash, ".pl .pm"},
	{"r", program, hash, ".r"},
	{"julia", program, hash, ".jl"},
	{"elixir", program, hash, ".ex .exs .heex"},
	{"erlang", program, percent, ".erl .hrl"},
	{"haskell", program, dashes, ".hs"},
	{"lua", program, dashes, ".lua"},
	{"clojure", program, semicolon, ".clj .cljs .cljc"},
	{"fsharp", program, rust, ".fs .fsx"},
	{"visual-basic", program, basic, ".vb .vbs"},
	{"ocaml", program, none, ".ml .mli"},
	{"elm", program, dashes, ".elm"},
	{"purescript", program, dashes, ".purs"},
	{"gleam", program, rust, ".gleam"},
	{"crystal", program, hash, ".cr"},
	{"nim", program, hash, ".nim"},
	{"coffeescript", program, hash, ".coffee"},
	{"cython", program, hash, ".pyx .pxd"},
	{"mojo", program, hash, ".mojo"},
	{"gdscript", program, hash, ".gd"},
	{"vyper", program, hash, ".vy"},
	{"tcl", program, hash, ".tcl"},
	{"lisp", program, semicolon, ".lisp .scm .rkt"},
	{"haxe", program, cLike, ".hx"},
	{"vala", program, cLike, ".vala"},
	{"apex", program, cLike, ".apex .trigger"},
	{"ada", program, dashes, ".adb .ads"},
	{"pascal", program, cLike, ".pas .dpr"},
	{"fortran", program, none, ".f90 .f95 .f03"},
	{"cobol", program, none, ".cob .cbl"},
	{"assembly", program, semicolon, ".asm"},
	// Pages and components whose code runs on the server, and is not lifted out.
	{"astro", program, markup, ".astro"},
	{"marko", program, markup, ".marko"},
	{"asp", program, markup, ".aspx .ascx .ashx .asmx .asp .vbhtml"},
	{"haml", program, none, ".haml"},
	{"slim", program, none, ".slim"},
	{"coldfusion", program, markup, ".cfm .cfc"},
	{"templ", program, cLike, ".templ"},
	{"sql", program, dashes, ".sql"},
	{"shell", program, shell, ".sh .bash .zsh .ksh .bats"},
	{"powershell", program, powershell, ".ps1 .psm1 .psd1"},
	{"batch", program, batch, ".bat .cmd"},
	{"notebook", data, none, ".ipynb"},
	{"html", template, markup, ".html .htm .xhtml .gohtml .tmpl"},
	{"jinja", template, markup, ".j2 .jinja .jinja2 .njk .twig .djhtml"},
	{"ejs", template, markup, ".ejs"},
	{"handlebars", template, markup, ".hbs .handlebars .mustache"},
	{"pug", template, pug, ".pug .jade"},
	{"vue", template, markup, ".vue"},
	{"svelte", template, markup, ".svelte"},
	{"jsp", template, markup, ".jsp .jspx .jspf .tag"},
	{"xml", data, markup, ".xml .config .csproj .plist .svg .xsd .xsl .wsdl .resx .xlf .xliff"},
	{"yaml", data, shell, ".yaml .yml"},
	{"json", data, cLike, ".json .jsonc .json5 .tfstate"},
	{"toml", data, hash, ".toml"},
	{"ini", data, ini, ".ini .cfg .conf .cnf"},
	{"properties", data, properties, ".properties"},
	{"dotenv", data, shell, ".env"},
	{"terraform", data, hcl, ".tf .tofu .tfvars .hcl"},
	{"dockerfile", data, properties, ".dockerfile"},
	{"makefile", data, shell, ".mk"},
	{"css", data, css, ".css .scss .less"},
	{"graphql", data, hash, ".graphql .gql"},
	{"protobuf", data, cLike, ".proto"},
	{"gherkin", data, properties, ".feature"},
	{"commit-message", prose, none, ""},
	// No file is in these two. The examples of rules about a project and a change are.
	{"file-list", prose, none, ""},
	{"diffstat", prose, none, ""},
	{"markdown", prose, none, ".md .markdown .mdx .mdc"},
	{"text", prose, none, ".txt .rst .adoc .po .pot"},
}...)

// Names lists every known language.
func Names() []string {
	names := make([]string, len(languages))
	for i, e := range languages {
		names[i] = e.name
	}
	return names
}

// IsProgram reports whether the language is a programming language.
func IsProgram(name string) bool {
	e, ok := find(name)
	return ok && e.kind == program
}

// LacksAnalysis reports whether a file is application code in a language that is not parsed. Shell
// has rules of its own; SQL, batch files and build scripts are fixed text that takes no requests.
func LacksAnalysis(file, name string) bool {
	return IsProgram(name) && !Parsed(name) && name != "shell" && name != "sql" && name != "batch" && !isBuildScript(file)
}

func isBuildScript(file string) bool {
	base := strings.ToLower(path.Base(file))
	switch path.Ext(strings.TrimSuffix(base, ".kts")) {
	case ".gradle", ".sbt", ".gemspec", ".psd1":
		return true
	}
	return ofBase(base) != "" && path.Ext(base) == "" || base == "package.swift" || base == "mix.exs" || base == "build.zig"
}

// IsProse reports whether files in the language are written for people only.
func IsProse(name string) bool {
	e, ok := find(name)
	return ok && e.kind == prose
}

// SampleName returns a file name in the language.
func SampleName(name string) string {
	if name == "commit-message" {
		return "COMMIT_EDITMSG"
	}
	e, _ := find(name)
	ending, _, _ := strings.Cut(e.endings, " ")
	return "app" + ending
}

// Of names the language of a file, or returns "" if it is not known.
func Of(file string, text []byte) string {
	base := strings.ToLower(path.Base(file))
	if name := byEnding[path.Ext(base)]; name != "" {
		return name
	}
	if name := ofBase(base); name != "" {
		return name
	}
	switch ending := path.Ext(base); ending {
	case ".stub":
		return "" // A generator fills in its holes before it is code.
	case ".example", ".sample", ".dist", ".template", ".default", ".local", ".bak", ".in":
		if name := byEnding[path.Ext(strings.TrimSuffix(base, ending))]; name != "" && !Parsed(name) {
			return name
		}
	}
	opens := func(l *frontend.Language) bool {
		return l.Opening != "" && bytes.HasPrefix(text, []byte(l.Opening)) ||
			slices.Contains(l.ViewEndings, path.Ext(base)) && (strings.Count(base, ".") > 1 || strings.Contains("/"+file, "/views/")) ||
			slices.Contains(l.SharedEndings, path.Ext(base)) && bytes.Contains(text, []byte(l.Opening))
	}
	return cmp.Or(analysedWhere(opens).Name, ofShebang(text))
}

func ofBase(base string) string {
	stem, _, _ := strings.Cut(base, ".")
	switch {
	case stem == "dockerfile", stem == "containerfile", strings.HasPrefix(base, "dockerfile-"):
		return "dockerfile"
	case strings.HasPrefix(base, ".env.") || strings.HasPrefix(base, ".env-") || stem == "env" && base != "env":
		return "dotenv"
	}
	switch base {
	case "makefile", "gnumakefile", "justfile":
		return "makefile"
	case "jenkinsfile":
		return "groovy"
	case ".bashrc", ".zshrc", ".profile", ".bash_profile", ".envrc":
		return "shell"
	case ".flaskenv", ".dev.vars":
		return "dotenv"
	case ".npmrc", ".pypirc", ".gitconfig", ".editorconfig", ".s3cfg", ".boto", "credentials":
		return "ini"
	case "commit_editmsg":
		return "commit-message"
	case "pipfile":
		return "toml"
	case "readme", "license", "changelog", "notice", "authors":
		return "text"
	}
	return analysedWhere(func(l *frontend.Language) bool { return slices.Contains(l.Names, base) }).Name
}

func ofShebang(text []byte) string {
	if !bytes.HasPrefix(text, []byte("#!")) {
		return ""
	}
	line, _, _ := bytes.Cut(text[2:min(len(text), 200)], []byte("\n"))
	for word := range strings.FieldsSeq(string(line)) {
		program := strings.TrimRight(path.Base(word), "0123456789.")
		if l := analysedWhere(func(l *frontend.Language) bool { return slices.Contains(l.Interpreters, program) }); l.Name != "" {
			return l.Name
		}
		switch {
		case words.IsShell(program):
			return "shell"
		case program == "perl":
			return "perl"
		case program == "pwsh":
			return "powershell"
		}
	}
	return ""
}

var byName, byEnding = indexLanguages()

func indexLanguages() (byName map[string]*entry, byEnding map[string]string) {
	byName, byEnding = make(map[string]*entry, len(languages)), make(map[string]string, 4*len(languages))
	for i, e := range slices.Backward(languages) {
		byName[e.name] = &languages[i]
		for ending := range strings.FieldsSeq(e.endings) {
			byEnding[ending] = e.name
		}
	}
	return byName, byEnding
}

func find(name string) (entry, bool) {
	if e := byName[name]; e != nil {
		return *e, true
	}
	return entry{}, false
}
