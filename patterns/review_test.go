package patterns

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lookover/patterns/internal/example"
	"lookover/review/finding"
)

func filled(t testing.TB, template string) string {
	t.Helper()
	text, err := example.Fill(template, 1)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func madeToken(t testing.TB) string { return filled(t, "ghp_<<crc32 [A-Za-z0-9]{30}>>") }

func reviewText(t *testing.T, path, text string) Result {
	t.Helper()
	return builtInEngine(t).Project(nil).Review(t.Context(), path, []byte(text))
}

// shownPlaces spells the matches that a user sees as "rule line:column".
func shownPlaces(result Result) []string {
	var places []string
	for _, m := range result.Matches {
		if m.Confidence != finding.LowConfidence {
			places = append(places, fmt.Sprintf("%s %d:%d", m.Rule, m.Line, m.Column))
		}
	}
	return places
}

func TestEmbeddedCodeIsReviewedAtItsTruePlace(t *testing.T) {
	const flaw = "document.body.innerHTML = location.hash"
	for _, c := range []struct{ path, text, want string }{
		{"page.html", "<p>größe</p>\n<script>\n  " + flaw + "\n</script>", "dom-xss 3:3"},
		{"two.html", "<script>let a = 1</script><!-- <script>" + flaw + "</script> -->\n<SCRIPT type=module>" + flaw + "</SCRIPT>", "dom-xss 2:21"},
		{"holes.html", "<script>\n{% if a %}let n = {{ n }};{% endif %}\n" + flaw + "</script>", "dom-xss 3:1"},
		{"else.html", "<script>f({% if a %}1{% else %}2{% endif %}, {\n{% if a %}\nb: {}\n{% else %}\nb: 2\n{% endif %}})\n" + flaw + "</script>", "dom-xss 7:1"},
		{"App.vue", "<template><p/></template>\n<script setup lang=\"ts\" generic=\"T extends A<B>\">\nlet n: number\n" + flaw + "\n</script>", "dom-xss 4:1"},
		{"App.svelte", "<script>\n" + flaw + "\n</script>\n<p>{a}</p>", "dom-xss 2:1"},
		{"data.html", "<script type=\"text/template\">" + flaw + " <b></script><p>" + flaw + "</p>", ""},
		{"study.ipynb", `{"cells": [
{"cell_type": "markdown", "source": ["os.system(request.args['c'])"]},
{"cell_type": "code", "source": ["%matplotlib inline\n", "!pip install flask\n", "import os\n", "from flask import request"]},
{"cell_type": "code", "source": ["%%bash\n", "ls -l |"]},
{"cell_type": "code", "source": [
  "c = request.args[\"\u00e9\"]\n",
  "os.system(c)"]}]}`, "command-injection 7:4"},
	} {
		result := reviewText(t, c.path, c.text)
		if got := strings.Join(shownPlaces(result), ", "); got != c.want || len(result.Gaps) > 0 {
			t.Errorf("%s: found %q with gaps %v, want %q", c.path, got, result.Gaps, c.want)
		}
	}
}

func TestATemplateInAScriptIsNoGap(t *testing.T) {
	for path, scripts := range map[string][]string{
		"a.jsp": {
			"var n = ${count}, m = ${empty a ? 0 : fn:length(a)}, s = '${a['b']}', t = `\\${n}`;",
			`<c:if test="${n > 1}">f();</c:if> <%-- it's a note --%> g(<fmt:message key="a"/>, <%= n %>);`,
			`f(<c:choose> <c:when test="${a}">1</c:when><c:otherwise>2</c:otherwise></c:choose>);`,
			`var a = [<c:forEach items="${list}" var="i">${i.id},</c:forEach>], b = <jsp:include page="b.json"/>;`,
		},
		"a.html": {
			`var a = {{ {"b": {"c": 1}} | tojson }}, d = {{ range.start }}, e = {% user_json user %};`,
			"var s = '{{ a\n | upper }}'; {% comment %} it's off {% endcomment %}",
			"{% if a %}var n = 1{% else %}var n = 2{% endif %};",
			"{% if a %}if (b) {{% elif c %}if (d) {{% else %}while (e) {{% endif %} f(); }",
			"f({a:\n{% if a %}\n1\n{% else %}\n{% if b %}2{% else %}3{% endif %}\n{% endif %}\n});",
			`{{- /* it's a note */ -}} {{ $n := .N }} var a = {{template "a" .}}, b = {{if .B}}1{{else if .C}}2{{else}}3{{end}};`,
			"var a = [[${a}]], b = [(${b})], c = [[@{/c}]], d = `${a}`;",
		},
		"a.ejs": {"f(<% if (a) { %>1<% } else { %>2<% } %>, <%- JSON.stringify({a: {b}}) %>); <%# it's a note %>"},
		"a.hbs": {"f({{#if a}}1{{else}}2{{/if}}, {{{json b}}});"},
	} {
		for _, script := range scripts {
			result := reviewText(t, path, "<script>document.body.innerHTML = location.hash;\n"+script+"\n</script>")
			if got := shownPlaces(result); !slices.Contains(got, "dom-xss 1:9") || len(result.Gaps) > 0 {
				t.Errorf("%s: found %v with gaps %v", script, got, result.Gaps)
			}
		}
	}
}

func TestEachBranchOfATemplateIsReviewedOnce(t *testing.T) {
	const flaw = "b.innerHTML = location.hash"
	result := reviewText(t, "a.html", "<script>f({% if a %}1{% else %}{% if b %}2{% else %}\n"+flaw+"{% endif %}{% endif %});\n"+flaw+" // lookover:ignore a\n</script>")
	if got := strings.Join(shownPlaces(result), ", "); got != "dom-xss 2:1, dom-xss 3:1" || len(result.Gaps) > 0 || len(result.Comments) != 1 {
		t.Errorf("found %q with gaps %v and comments %v", got, result.Gaps, result.Comments)
	}
	if broken := reviewText(t, "a.html", "<script>f({% if a %}1{% else %}2 +{% endif %});</script>"); len(broken.Gaps) != 1 {
		t.Errorf("a branch that does not parse gives gaps %v", broken.Gaps)
	}
}

func TestATeamsRuleShowsOnlyProvidersTokens(t *testing.T) {
	text := filled(t, "token: "+madeToken(t)+"\npassword: <<fill [A-Za-z0-9]{30}>>\nbad: |\n  a \u202e b\n"+
		"  -----BEGIN PRIVATE KEY-----\n  <<fill [A-Za-z0-9]{64}>>\n  -----END PRIVATE KEY-----\n")
	if got := shownPlaces(reviewText(t, "app/.claude/lookover/rules/a.yaml", text)); !slices.Equal(got, []string{"hardcoded-token 1:8"}) {
		t.Errorf("a rule file shows %v", got)
	}
	if got := shownPlaces(reviewText(t, "rules/a.yaml", text)); len(got) < 3 {
		t.Errorf("another file shows only %v", got)
	}
}

func TestWhatWasNotReadIsAGap(t *testing.T) {
	token := madeToken(t)
	for _, c := range []struct{ path, text, reason string }{
		{"bundle.js", strings.Repeat("f(a,b);", 500) + `k="` + token + `"`, "minified"},
		{"broken.py", "k = '" + token + "'\ndef f(:\n", "parse-error"},
		{"broken.ipynb", `{"cells": ["` + token, "parse-error"},
	} {
		result := reviewText(t, c.path, c.text)
		if len(result.Gaps) != 1 || result.Gaps[0].Reason != c.reason {
			t.Errorf("%s: gaps are %v, want one %s", c.path, result.Gaps, c.reason)
		}
		if len(result.Matches) != 1 || result.Matches[0].Rule != "hardcoded-token" {
			t.Errorf("%s: the text rules found %v", c.path, shownPlaces(result))
		}
	}
}

func TestOtherLanguagesAreTextOnly(t *testing.T) {
	for path, want := range map[string]bool{"a.kt": true, "a.rs": true, "a.py": false, "a.yaml": false} {
		if got := reviewText(t, path, "\n").TextOnly; got != want {
			t.Errorf("%s: TextOnly is %v", path, got)
		}
	}
}

func TestASecretIsOneFindingAndNeverShown(t *testing.T) {
	token := madeToken(t)
	result := reviewText(t, "a.py", "größe = 1; password = '"+token+"'\nurl = 'https://x:"+token+"@git.internal'\n")
	if got, want := shownPlaces(result), []string{"hardcoded-token 1:24", "hardcoded-token 2:18"}; !slices.Equal(got, want) {
		t.Fatalf("found %v, want %v", got, want)
	}
	m := result.Matches[0]
	if want := "größe = 1; password = '" + strings.Repeat("*", len(token)) + "'"; m.Snippet != want || string(m.Secret) != token {
		t.Errorf("snippet is %q", m.Snippet)
	}
}

func TestTokensThatAreExamplesAreNotShown(t *testing.T) {
	jwt := filled(t, "reply: eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJkZXBsb3kifQ.<<fill [A-Za-z0-9]{43}>>\n")
	token := filled(t, "ol_api_<<fill [A-Za-z0-9]{38}>>\n")
	for _, c := range []struct {
		file, text string
		shown      int
	}{
		{"api/next.yaml", "openapi: 3.0.3\n" + jwt, 0},
		{"api/next.yaml", jwt, 1},
		{"vendor/storage/README.md", token, 0},
		{"storage/README.md", token, 1},
	} {
		if got := shownPlaces(reviewText(t, c.file, c.text)); len(got) != c.shown {
			t.Errorf("%s shows %v in %.20q", c.file, got, c.text)
		}
	}
}

func TestSecretsOfAnotherFileAreMasked(t *testing.T) {
	password := filled(t, "<<fill [a-z]{7}[0-9]{3}>>")
	files := fstest.MapFS{
		"store.py": {Data: []byte("import psycopg\ndef find(name):\n" +
			"    psycopg.connect(host='db', password='" + password + "').execute(\n        'SELECT * FROM t WHERE a = ' + name)\n")},
	}
	route := "from flask import request\nimport store\ndef view():\n    store.find(request.args['n'])\n"
	result := builtInEngine(t).Project(files).Review(t.Context(), "app.py", []byte(route))
	if len(result.Matches) != 1 || result.Matches[0].Path != "store.py" || result.Matches[0].Scope != "find" {
		t.Fatalf("matches are %+v", result.Matches)
	}
	m := result.Matches[0]
	if text := fmt.Sprint(m.Finding); strings.Contains(text, password) || !strings.Contains(m.Snippet, "**********") {
		t.Errorf("the password is not masked in %s", text)
	}
	if m.FirstLine != 3 || m.LastLine != 4 || !slices.Contains(result.DrewOn, "store.py") {
		t.Errorf("statement is lines %d to %d, drew on %v", m.FirstLine, m.LastLine, result.DrewOn)
	}
}

func TestMaskerText(t *testing.T) {
	token, long := madeToken(t), filled(t, "<<fill [a-z]{30}>>")
	masker := builtInEngine(t).Masker([]byte("admin "+long), []Span{{0, 5}, {6, 36}})
	for text, want := range map[string]string{
		"password 'admin' of the admin page": "password '*****' of the admin page",
		"cut " + long[:15] + "…":             "cut " + strings.Repeat("*", 15) + "…",
		"unknown " + token:                   "unknown " + strings.Repeat("*", len(token)),
	} {
		if got := masker.Text(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTestsLowerGuessesButNotTokens(t *testing.T) {
	text := "const password = 'hunter22';\nconst t = '" + madeToken(t) + "';\n"
	for path, want := range map[string]int{"a.test.js": 1, "tests/a.js": 1, "latest.js": 2, "contest/a.js": 2} {
		if got := shownPlaces(reviewText(t, path, text)); len(got) != want {
			t.Errorf("%s: shown %v, want %d", path, got, want)
		}
	}
}

func TestSuppressionsAreOnlyInComments(t *testing.T) {
	for path, text := range map[string]string{
		"a.py":   "s = '# lookover:ignore a'\nf()  # lookover:ignore b\n",
		"a.yaml": "s: '# lookover:ignore a'\nk: it's # lookover:ignore b\n",
		"a.rb":   "s = \"# lookover:ignore a\"\nf # lookover:ignore b\n",
		"a.erb":  "<p>lookover:ignore a</p>\n<%= raw a %><%# lookover:ignore b %>\n",
		"a.html": "<p>lookover:ignore a</p>\n<script>f() // lookover:ignore b\n</script>",
	} {
		comments := reviewText(t, path, text).Comments
		if len(comments) != 1 || comments[0].Line != 2 || !comments[0].Trailing {
			t.Errorf("%s: comments are %+v", path, comments)
		}
	}
}

// The prefixes of the seeds stand in for the half-written files that an editor saves.
func FuzzReview(f *testing.F) {
	engine := builtInEngine(f)
	names := []string{"a.html", "a.ipynb", ".env", "a.yaml", "a.xml", "a.sh", "Dockerfile", ".github/workflows/a.yml", "a.jsp", "a.py", ".claude/settings.json"}
	for i, seed := range []string{
		"<script>a={{ b|safe }}</script><!--", `{"cells":[{"cell_type":"code","source":"x = !ls\n\u00e9"}]}`, "PASSWORD=${A:-hunter22}",
		"- name: TOKEN\n  value: '${'", `<a password="hunter22"/>`, "read x\neval $x", "FROM a AS b\nUSER root",
		"on: pull_request_target\njobs: {a: {steps: [{run: 'git checkout ${{ github.head_ref }}'}]}}",
		"<%= request.getParameter(\"a\") %>", "k = '-----BEGIN PRIVATE KEY-----\\n'\npassword = b''", `{"allow":["Bash"]}`,
	} {
		for end := range len(seed) + 1 {
			f.Add(uint8(i), seed[:end]) //nolint:gosec // a short list
		}
	}
	f.Fuzz(func(t *testing.T, name uint8, text string) {
		result := engine.Project(nil).Review(t.Context(), names[int(name)%len(names)], []byte(strings.ToValidUTF8(text, "?")))
		for _, gap := range result.Gaps {
			if gap.Reason == "internal-error" {
				t.Fatal(gap.Detail)
			}
		}
	})
}
