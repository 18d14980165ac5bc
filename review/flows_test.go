package review_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"lookover/review"
	"lookover/review/finding"
)

const (
	flask = "from flask import Flask, request\napp = Flask(__name__)\nimport db\n"
	// runHelper only runs what it is given, on line 3. findHelper builds its statement there.
	runHelper  = "import sqlite3\ndef run(sql):\n    return sqlite3.connect('a').execute(sql)\n"
	findHelper = "import sqlite3\ndef find(name):\n    return sqlite3.connect('a').execute(f\"SELECT * FROM t WHERE a = '{name}'\")\n"
)

// route returns three lines, of which the last holds the call.
func route(name, call string) string {
	return fmt.Sprintf("@app.get('/%s')\ndef %s():\n    %s\n", name, name, call)
}

func building(name string) string {
	return route(name, `db.run(f"SELECT * FROM `+name+` WHERE a = '{request.args['q']}'")`)
}

func passing(name string) string { return route(name, `db.find(request.args['q'])`) }

func (f *fixture) baseline() review.Accepted {
	f.t.Helper()
	accepted, err := f.reviewer.Baseline(f.t.Context(), review.Request{NoExternal: true})
	f.must(err)
	return accepted
}

func (f *fixture) prune() review.Accepted {
	f.t.Helper()
	accepted, err := f.reviewer.Prune(f.t.Context(), review.Request{NoExternal: true})
	f.must(err)
	return accepted
}

func (f *fixture) expectSource(found finding.Finding, want string) {
	f.t.Helper()
	if got := fmt.Sprintf("%s:%d", found.Trace[0].Path, found.Trace[0].Line); got != want {
		f.t.Errorf("the trace starts at %s, want %s", got, want)
	}
}

func TestEachPlaceThatBuildsAStatementIsAFinding(t *testing.T) {
	f := newRepository(t, "db.py", runHelper, "app.py", flask+building("items"))
	f.stage("app.py", flask+building("items")+building("makers"))
	f.expect(everything, "app.py:6 sql-injection", "app.py:9 sql-injection")
	added := f.expect(staged, "app.py:9 sql-injection").Findings[0]
	if end := added.Trace[len(added.Trace)-1]; end.Path != "db.py" || end.Line != 3 || !strings.Contains(added.Message, "`db.run`") {
		t.Errorf("the finding should name the helper, and its trace end at the sink: %+v", added)
	}
}

func TestANewRouteIntoAnOldSinkIsNew(t *testing.T) {
	for name, files := range map[string][]string{
		"in the same file": {"app.py", flask + passing("items") + passing("makers")},
		"in another file":  {"more.py", flask + "\n\n\n" + passing("makers")},
	} {
		t.Run(name, func(t *testing.T) {
			f := newRepository(t, "db.py", findHelper, "app.py", flask+passing("items"))
			before := f.expect(everything, "db.py:3 sql-injection").Findings[0]
			f.baseline()
			f.commit()
			f.stage(files...)
			for _, request := range []review.Request{staged, {Staged: true, NoBaseline: true}, everything, pathsOf(files[0])} {
				added := f.expect(request, "db.py:3 sql-injection").Findings[0]
				if f.expectSource(added, files[0]+":9"); added.Fingerprint == before.Fingerprint {
					t.Error("the new flow has the fingerprint of the old one")
				}
			}
			f.expect(pathsOf("db.py"))
			f.prune()
			f.expect(everything, "db.py:3 sql-injection")
		})
	}
}

func TestABaselineAndAChangeSurviveRenaming(t *testing.T) {
	f := newRepository(t, "db.py", findHelper, "app.py", flask+passing("items"), "ping.py", view(flawedCall))
	before := f.expect(pathsOf("ping.py"), "ping.py:4 command-injection").Findings[0]
	f.baseline()
	f.commit()
	f.git("mv", "ping.py", "probe.py")
	after := f.expect(review.Request{Paths: []string{"probe.py"}, NoBaseline: true}, "probe.py:4 command-injection").Findings[0]
	if before.Fingerprint != after.Fingerprint {
		t.Error("the fingerprint depends on the file's name")
	}
	f.git("mv", "app.py", "views.py")
	rename := strings.NewReplacer("find", "lookup", "items", "stock")
	f.stage("db.py", rename.Replace(findHelper), "views.py", flask+rename.Replace(passing("items")))
	f.equal("baselined", f.expect(everything).Hidden.Baselined, 2)
	f.expect(pathsOf("views.py"))
	f.equal("suppressions", len(f.expect(review.Request{Staged: true, NoBaseline: true}).Change.Suppressions), 0)

	f.prune()
	f.write("copy.py", view(flawedCall))
	f.expect(pathsOf("copy.py"), "copy.py:4 command-injection")
}

func TestPruneDropsStaleEntriesAndAcceptsNothing(t *testing.T) {
	f := newFixture(t, "a.py", view(flawedCall), "b.py", view(`eval(request.args["x"])`))
	f.equal("files", len(f.prune().Files), 0)
	f.baseline()
	f.write("b.py", view("pass"), "c.py", view(`os.popen(request.args["x"])`))
	f.equal("dropped", f.prune().Dropped, 1)
	f.equal("baselined", f.expect(everything, "c.py:4 command-injection").Hidden.Baselined, 1)
}

// format1 is what the first release wrote for runHelper with building("items").
const format1 = `{"schema": 1, "findings": [{"path":"db.py","rule":"sql-injection","confidence":"high","fingerprint":"6dd76ea3716a5a1a29b1"}]}`

func TestABaselineOfFormat1AcceptsWhatItDidButNoNewFlow(t *testing.T) {
	f := newRepository(t)
	f.stage("db.py", runHelper, "app.py", flask+building("items"), baselineFile, format1)
	f.equal("baselined", f.expect(everything).Hidden.Baselined, 1)
	f.equal("listed", len(f.expect(staged).Change.Suppressions), 1)
	f.commit()

	f.stage("app.py", flask+building("items")+building("makers"))
	f.expect(staged, "app.py:9 sql-injection")
	f.git("reset", "-q", "--hard")

	f.equal("dropped", f.prune().Dropped, 0)
	if upgraded := f.read(baselineFile); !strings.Contains(upgraded, `"schema": 2`) || !strings.Contains(upgraded, `"path":"app.py"`) {
		t.Errorf("not upgraded: %s", upgraded)
	}
	f.write("app.py", flask+building("items")+building("makers"))
	f.expect(everything, "app.py:9 sql-injection")
}

func TestACommentAtTheSinkGoesOnSuppressingButANewFlowIsListed(t *testing.T) {
	const comment = "  # lookover:ignore sql-injection\n"
	for helper, call := range map[string]func(string) string{runHelper: building, findHelper: passing} {
		f := newRepository(t, "db.py", strings.TrimSuffix(helper, "\n")+comment, "app.py", flask+call("items"))
		f.equal("suppressed", f.expect(everything).Hidden.Suppressed, 1)
		f.stage("app.py", flask+call("items")+call("makers"))
		listed := f.expect(staged).Change.Suppressions
		if len(listed) != 1 || listed[0].Path != "app.py" || listed[0].Line != 9 {
			t.Errorf("got suppressions %+v, want the flow from app.py:9", listed)
		}
	}
}

func TestRemovingASuppressionBringsUpItsFinding(t *testing.T) {
	f := newRepository(t, "a.py", view(flawedCall+"  # lookover:ignore command-injection"))
	f.stage("a.py", view(flawedCall))
	f.expect(staged, "a.py:4 command-injection")
}

func TestDataIsFollowedFarOrTheLossIsAGap(t *testing.T) {
	chain := func(depth int) string {
		text := view(`step0(request.args["x"])`)
		for i := range depth {
			text += fmt.Sprintf("def step%d(x):\n    step%d(x)\n", i, i+1)
		}
		return text + fmt.Sprintf("def step%d(x):\n    os.system(x)\n", depth)
	}
	f := newFixture(t, "a.py", chain(40))
	f.expectGaps(f.expect(everything, "a.py:86 command-injection"))
	f.write("a.py", chain(150))
	f.expectGaps(f.expect(everything), "a.py budget")

	statements, validators := []string{`x = request.args["x"]`}, "def run(x):\n    os.system(x)\n"
	for i := range 400 {
		statements = append(statements, fmt.Sprintf("check%d(x)", i))
		validators += fmt.Sprintf("def check%d(x):\n", i) + strings.Repeat("    if len(x) > 9 and x.count('a') > 2:\n        n = 1\n", 20)
	}
	f.write("a.py", "from checks import *\n"+view(append(statements, "run(x)")...), "checks.py", "import os\n"+validators)
	f.expectGaps(f.expect(pathsOf("a.py"), "checks.py:3 command-injection"))

	f.write("a.py", view(`walk(request.args["x"], "ls")`)+"def walk(a, b):\n    os.system(b)\n    if a:\n        walk(b, a)\n")
	f.expect(pathsOf("a.py"), "a.py:6 command-injection")
}

func TestUntrustedDataThatEntersUnreadCodeIsAGap(t *testing.T) {
	tooLarge := strings.Repeat("\n", 6<<20)
	for _, c := range []struct{ caller, calls, callee, broken string }{
		{"a.py", "import net\n" + view(`net.ping(ARG)`), "net.py", "import os\ndef ping(host):\n    os.system(host ]] $\n"},
		{"a.js", "const net = require('./net');\nrequire('express')().get('/', (req, res) => { new net.Probe().ping(ARG); });\n",
			"net.js", "exports.Probe = class { ping(host) { run(host ]] # } }\n"},
		{"a.go", "package p\nimport \"net/http\"\nfunc h(w http.ResponseWriter, r *http.Request) { ping(ARG) }\n",
			"net.go", "package p\nfunc ping(host string) { run(host ]] $ }\n"},
		{"A.java", "import javax.servlet.http.*;\nclass A { void h(HttpServletRequest r) { Net.ping(ARG); } }\n",
			"Net.java", "class Net { static void ping(String host) { run(host ]] # } }\n"},
	} {
		source := map[string]string{"a.py": `request.args["h"]`, "a.js": "req.query.h", "a.go": `r.FormValue("h")`, "A.java": `r.getParameter("h")`}[c.caller]
		for _, callee := range []string{c.broken, tooLarge} {
			f := newFixture(t, c.caller, strings.Replace(c.calls, "ARG", source, 1), c.callee, callee)
			f.expectGaps(f.expect(pathsOf(c.caller)), c.callee+" unread-import")
			f.equal("gaps of a walk", len(f.expect(everything).Gaps), 1)
			f.write(c.caller, strings.Replace(c.calls, "ARG", `"localhost"`, 1))
			f.expectGaps(f.expect(pathsOf(c.caller)))
		}
	}
}

func TestANameAloneMakesNoTest(t *testing.T) {
	const unchecked = "import requests\ndef load():\n    requests.get('https://a.example', verify=False)\n"
	routed := flask + "import os\n" + route("ping", flawedCall)
	f := newFixture(t,
		"app/routes/test_results.py", routed, "app/samples/views.py", routed,
		"app/samples/remote.py", unchecked, "app/main.py", "from app.samples import remote\n",
		"app/samples/unused.py", unchecked, "examples/server.py", routed, "tests/server.py", routed,
		"app/test_server.py", "import pytest\n"+routed, "app/tests/urls.py", routed, "app/tests/test_a.py", "")
	shown := []string{"app/routes/test_results.py:7 command-injection", "app/samples/views.py:7 command-injection"}
	f.expect(everything, append(slices.Clip(shown), "app/samples/remote.py:3 certificate-check-off")...)

	f.write(".claude/lookover.yaml", "roles:\n  production: [examples/]\n  test: [app/samples/remote.py]\n  generated: [app/routes/]\n")
	f.expect(everything, shown[1], "examples/server.py:7 command-injection")
	f.write(".claude/lookover.yaml", "roles:\n  tests: [a]\n")
	f.expectError(everything, `lookover.yaml:2: unknown role "tests"; did you mean "test"?`)
}

func TestACommentSwitchesNoRuleOff(t *testing.T) {
	f := newFixture(t,
		"a.py", flask+"from flask import make_response\n"+
			route("hello", `"""Later, an attachment."""`+"\n    # TODO: add an attachment\n    return make_response('<p>' + request.args['n'])"),
		"a.js", "window.addEventListener('message', (e) => {\n  // never checks the origin\n  document.body.innerHTML = e.data;\n});\n",
		"Dockerfile", "FROM debian\n# TODO: install gosu\nUSER root\n",
		"a.sh", "curl -k https://a.example/i -o i # not localhost\n")
	f.expect(everything, "a.py:9 xss", "a.js:3 dom-xss", "Dockerfile:3 container-runs-as-root", "a.sh:1 download-without-tls-check")
}

func TestATracedValueInAViewIsOneFinding(t *testing.T) {
	f := newFixture(t, "app/views/notes/index.html.erb", "<h1><%= @comment.html_safe %></h1>\n", "app/controllers/notes_controller.rb",
		"class NotesController < ApplicationController\n  def index\n    @comment = params[:q]\n  end\nend\n")
	if found := f.expect(everything, "app/views/notes/index.html.erb:1 unescaped-template-output").Findings; len(found[0].Trace) == 0 {
		t.Error("the finding that stays has no trace")
	}
}
