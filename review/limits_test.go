package review_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestPastEachLimitOfCodeIsAGapAndTextRulesStillRun(t *testing.T) {
	for _, c := range []struct {
		path, template string
		count          int
		reason         string
	}{
		{"brackets.py", "x = «[\n»1«]\n»", 1000, "too-deep"},
		{"callbacks.js", "«f(() => {\n»«})\n»", 1000, "too-deep"},
		{"blocks.go", "package a\nfunc f() {\n«for {\n»«}\n»}", 1000, "too-deep"},
		{"Ladder.java", "class A { void f(int x) {\n«if (x == №) g(); else\n»g(); } }", 1000, "too-deep"},
		{"ladder.php", "<?php\n«if ($x == №) g(); else\n»g();", 1000, "too-deep"},
		{"blocks.rb", "«a do\n»«end\n»", 1000, "too-deep"},
		{"unclosed.go", "package a\nvar x = «(\n»", 110_000, "parse-error"},
		{"bundle.js", "«f(a,b);»", 1000, "minified"},
	} {
		t.Run(c.path, func(t *testing.T) {
			text := expand(c.template, c.count) + "\n"
			mark := "//"
			if strings.HasSuffix(c.path, ".py") || strings.HasSuffix(c.path, ".rb") {
				mark = "#"
			}
			f := newFixture(t, c.path, text+mark+" "+madeUpToken(1)+"\n")
			report := f.expect(everything, fmt.Sprintf("%s:%d %s", c.path, strings.Count(text, "\n")+1, tokenRule))
			f.expectGaps(report, c.path+" "+c.reason)
		})
	}
}

func TestAFolderTooDeepIsAGap(t *testing.T) {
	deepest := strings.Repeat("d/", 100)
	f := newFixture(t, deepest+"a.txt", madeUpToken(1), deepest+"d/a.txt", madeUpToken(2))
	f.expectGaps(f.expect(everything, deepest+"a.txt:1 "+tokenRule), deepest+"d unreadable")
}

func TestAFlawIsFoundAtTheEndOfLongCode(t *testing.T) {
	for path, c := range map[string]struct{ template, rule string }{
		"sum.py":      {"import os\nfrom flask import request\nc = (\"ls \"\n« + \"a№\"\n» + request.args[\"c\"])\nos.system(c)", "command-injection"},
		"comments.py": {"import os\nfrom flask import request\ndef f():\n    c = request.args[\"c\"]\n«    # note №\n\n»    os.system(c)", "command-injection"},
		"quoted.py":   {"import os\nfrom flask import request\ns = '''\n«# note №\n»# '''; os.system(request.args[\"c\"])", "command-injection"},
		"lines.rb":    {"c = params[:c]\n«a№ = c.strip\n»system(c)", "command-injection"},
		"cases.js":    {"let y = ''\nswitch (k) {\n«case №: y = 'a№'\n»case -1: y = location.hash\n}\ndocument.write(y)", "dom-xss"},
		"skipped.js":  {"let y = location.hash\nswitch (k) {\n«case №: y = 'a№'; break\n»}\ndocument.write(y)", "dom-xss"},
		"Fields.java": {"class A { void f(javax.servlet.http.HttpServletRequest r) { g(r.getParameter(\"a\")); }\n«int a№ = №;\n»" +
			"static Runtime shell = Runtime.getRuntime();\nprivate void g(String c) { shell.exec(c); } }", "command-injection"},
	} {
		t.Run(path, func(t *testing.T) {
			text := expand(c.template, 2000)
			f := newFixture(t, path, text)
			f.expectGaps(f.expect(everything, fmt.Sprintf("%s:%d %s", path, strings.Count(text, "\n")+1, c.rule)))
		})
	}
}

func TestASuppressionEndsALongRunOfComments(t *testing.T) {
	comments := expand("«# note №\n    »", 100)
	f := newFixture(t, "a.py", view(comments+"# lookover:ignore command-injection checked by the proxy", flawedCall, flawedCall))
	f.expect(everything, "a.py:106 command-injection")
}

func TestSurplusFindingsAreAGapAndNoSecretShows(t *testing.T) {
	var text strings.Builder
	for i := range uint64(1100) {
		fmt.Fprintf(&text, "%s %s\n", madeUpToken(2*i), madeUpToken(2*i+1))
	}
	f := newFixture(t, "tokens.txt", text.String())
	report, err := f.reviewer.Review(t.Context(), everything)
	f.must(err)
	f.expectGaps(report, "tokens.txt too-many-findings")
	f.equal("findings", len(report.Findings), 1000)
	for _, found := range report.Findings {
		if strings.Trim(found.Snippet, "* ") != "" {
			t.Fatalf("line %d shows %q", found.Line, found.Snippet)
		}
	}
}

func TestAnEditToAnotherFileOfAGoPackageIsSeen(t *testing.T) {
	const handler = "package a\nimport \"net/http\"\nfunc H(r *http.Request) { load(r.FormValue(\"f\")) }\n"
	f := newFixture(t, "go.mod", "module a\n", "handler.go", handler, "load.go", "package a\n")
	f.expect(pathsOf("handler.go"))
	f.write("load.go", "package a\nimport \"os\"\nfunc load(name string) { os.Open(name) }\n")
	f.expect(pathsOf("handler.go"), "load.go:3 path-traversal")
}

func TestPastEachLimitOfSettingsIsAnError(t *testing.T) {
	const (
		rules, model = ".claude/lookover/rules/r№.yaml", ".claude/lookover/models/python/m.yaml"
		head         = "id: r№\ntitle: R\nseverity: low\n"
	)
	bomb := expand("[&a0 {arg: 0, is: 1}«, &a⊕ {any: [*a№, *a№, *a№]}»]", 30)
	glob := `["` + strings.Repeat("{a,*}", 40) + `"]`
	for name, c := range map[string]struct {
		path, text string
		files      int
		want       string
	}{
		"aliases in a rule":         {rules, head + "call: [{language: python, to: a.b, where: " + bomb + "}]", 1, "aliases repeat"},
		"an alias of itself":        {rules, head + "call: [{language: python, to: a.b, where: &a [{any: *a}]}]", 1, "aliases repeat"},
		"aliases in a model":        {model, "library: a\nrows: [{name: a.b, sink: {kind: sql}, where: " + bomb + "}]", 1, "aliases repeat"},
		"choices in a name":         {model, "library: a\nrows: [{name: '" + strings.Repeat("{a,b}.", 40) + "c', source: remote}]", 1, "m.yaml:2"},
		"choices in all names":      {rules, head + "call: [{language: python, to: 'r№" + strings.Repeat(".{a,b}", 12) + "'}]", 12, "too large"},
		"repeats in a regex":        {rules, head + "text: {regex: '(?:" + strings.Repeat("ab", 600) + "){1000}'}", 1, "too large"},
		"repeats in all regexes":    {rules, head + "text: {regex: '(?:" + strings.Repeat("ab", 50) + "){1000}'}", 11, "too large"},
		"repeats in a model":        {model, "library: a\nrows: [{name: a.b, source: remote, where: [{body: '(?:" + strings.Repeat("ab", 600) + "){1000}'}]}]", 1, "too large"},
		"long keywords":             {rules, head + "text: {keywords: [" + strings.Repeat("ab", 60_000) + "]}", 1, "too large"},
		"a repeated key in a rule":  {rules, strings.Repeat("id: a\n", 15_000), 1, "r0.yaml:1: this mapping has more than 2000 keys"},
		"a repeated key in a model": {model, strings.Repeat("library: a\n", 1500), 1, `m.yaml:2: "library" is already set on line 1`},
		"choices in a rule":         {rules, head + "text: {keywords: [a]}\nfiles: " + glob, 1, "at most 8"},
		"choices in config":         {".claude/lookover.yaml", "exclude: " + glob, 1, "lookover.yaml:1"},
		"a large rule":              {rules, head + strings.Repeat("#", 300<<10), 1, "at most 256 KiB"},
		"many rules":                {rules, head + "text: {keywords: [a]}", 1001, "more than 1000 files"},
		"many kinds":                {rules, head + "flow: {kind: k№, from: {remote: high}}", 33, "more than 32 kinds"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, "a.py", "x = 1\n")
			for i := range c.files {
				f.write(numbered(c.path, i), numbered(c.text, i))
			}
			f.expectError(everything, c.want)
		})
	}
}

func TestRepeatedKeysInFrontMatterAreAnError(t *testing.T) {
	for setting, text := range map[string]string{"standards": "id: own\n", "methodologies": "next: Plan.\n"} {
		f := newFixture(t, "a.py", "x = 1\n", ".claude/lookover.yaml", setting+": [own]\n",
			".claude/lookover/"+setting+"/own.md", "---\n"+strings.Repeat(text, 1500)+"---\n# Own\n")
		f.expectError(everything, "own.md:3: ")
	}
}

func TestAModelCannotStallAReview(t *testing.T) {
	const model = ".claude/lookover/models/python/m.yaml"
	names := `"a.{b,c,d,e,f,g,h,i,j,k,l,m}"`
	f := newFixture(t, "a.py", "import a\n"+strings.Repeat("a.b.c.d.e(x)\n", 100), model, "library: a\nrows: [{name: "+names+", returns: "+names+"}]")
	f.expectGaps(f.expect(pathsOf("a.py")))

	f.write("a.py", "import a\n"+strings.Repeat("a.b(x)\n", 100), model, "library: a\nrows:\n"+strings.Repeat("- {name: a.b, cleans: sql}\n", 2000))
	f.expectGaps(f.expect(pathsOf("a.py")), "a.py budget")
}
