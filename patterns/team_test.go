package patterns

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const teamRule = `id: no-print
title: A print call
severity: low
message: "{call} writes to the terminal."
text: {keywords: [print], regex: '\b(?P<call>print)\(', in: code, files: ["src/**", "!cli.py"]}
examples:
  - language: python
    path: src/a.py
    bad: "print(1)  # want"
    good: "log(1)  # print(1)"
`

const teamModel = `library: shop
rows:
  - {name: shop.inbox.next, source: remote}
`

func loadTeam(files map[string]string) (*Engine, error) {
	team := fstest.MapFS{}
	for name, text := range files {
		team[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return Load(Options{Team: team, TeamDir: "team"})
}

func TestTeamRulesAndModelsRun(t *testing.T) {
	engine, err := loadTeam(map[string]string{"rules/a.yaml": teamRule, "models/python/shop.yml": teamModel})
	if err != nil {
		t.Fatal(err)
	}
	code := []byte("import os, shop\nprint(1)\nos.system(shop.inbox.next())\n")
	for path, want := range map[string][]string{
		"src/a.py":   {"no-print 2:1", "command-injection 3:1"},
		"src/cli.py": {"command-injection 3:1"},
		"a.py":       {"command-injection 3:1"},
	} {
		if got := shownPlaces(engine.Project(nil).Review(t.Context(), path, code)); !slices.Equal(got, want) {
			t.Errorf("%s: found %v, want %v", path, got, want)
		}
	}
	if got := shownPlaces(reviewText(t, "src/a.py", string(code))); got != nil {
		t.Errorf("another engine found %v", got)
	}
	if report := engine.TestRules(t.Context(), engine.OwnIDs()...); report.Examples != 2 || len(report.Failures) > 0 {
		t.Errorf("report is %+v", report)
	}
}

func TestFaultsNameTheirFileAndLine(t *testing.T) {
	for _, c := range []struct{ old, faulty, want string }{
		{"severity: low", "severity: grave", `:3: severity "grave"`},
		{"severity: low", "severty: low", `:3: unknown key "severty"`},
		{"keywords:", "keyword:", `:5: unknown key "keyword"`},
		{`\b(?P`, `(?<!x)(?P`, ":5: the regex is not valid RE2"},
		{"in: code", "in: strings", `:5: in "strings"`},
		{"language: python", "language: pyton", `:7: unknown language "pyton"`},
		{"id: no-print", "id: sql-injection", `:1: the id "sql-injection" is taken`},
		{"title: A print call", "title: {call}", ":2: title must be text"},
		{"title: A print call", "check: nothing\ntitle: a", ":2: no built-in check"},
		{"title: A print call", "title: a: b", ":2: mapping values"},
		{"examples:", "---\nexamples:", ":6: a second YAML document"},
	} {
		_, err := loadTeam(map[string]string{"rules/a.yaml": strings.Replace(teamRule, c.old, c.faulty, 1)})
		if err == nil || !strings.HasPrefix(err.Error(), "team/rules/a.yaml"+c.want) {
			t.Errorf("%q: error is %v, want %s", c.faulty, err, c.want)
		}
	}
	_, err := Load(Options{Inline: []InlineRule{{Path: "style.md", Line: 20, YAML: []byte("id: a\ntitle: b\nseverity: c\n")}}})
	if err == nil || !strings.HasPrefix(err.Error(), "style.md:22: ") {
		t.Errorf("inline rule: error is %v", err)
	}
}

func TestWrongExamplesFail(t *testing.T) {
	for _, c := range []struct{ old, wrong, want string }{
		{`"print(1)  # want"`, `"log(1)  # want"`, "nothing was found"},
		{`"print(1)  # want"`, `"print(1)  # want\nprint(2)"`, "an unwanted finding"},
		{`"print(1)  # want"`, `"print(1)  # want medium"`, "confidence is high"},
		{`"log(1)  # print(1)"`, `"print(1)"`, "an unwanted finding"},
		{`"log(1)  # print(1)"`, `"password = 'hunter22'"`, "rule hardcoded-credential fires"},
		{`    good: "log(1)  # print(1)"`, "", "needs an example"},
		{`    bad: "print(1)  # want"`, "", "needs an example"},
	} {
		engine, err := loadTeam(map[string]string{"rules/a.yaml": strings.Replace(teamRule, c.old, c.wrong, 1)})
		if err != nil {
			t.Fatal(err)
		}
		failures := engine.TestRules(t.Context(), "no-print").Failures
		if len(failures) != 1 || !strings.Contains(failures[0].Problem, c.want) {
			t.Errorf("%s: failures are %+v, want %q", c.wrong, failures, c.want)
		}
	}
}

func FuzzLoadRule(f *testing.F) {
	f.Add(teamRule)
	f.Add(teamModel)
	f.Add("id: a\ntitle: a\nseverity: low\ncall: [{to: [os.system], where: [{arg: 0, matches: a}]}]\nflow: {kind: sql, from: {remote: high}}\n")
	f.Add("id: a\ntitle: a\nseverity: low\ntext: &a [*a, null]\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, name := range []string{"rules/a.yaml", "models/python/a.yaml"} {
			engine, err := loadTeam(map[string]string{name: text})
			if err != nil {
				if !strings.HasPrefix(err.Error(), "team/"+name) {
					t.Fatalf("the error does not name the file: %v", err)
				}
				continue
			}
			if gaps := engine.Project(nil).Review(t.Context(), "src/a.py", []byte("import os\nprint(os.system('a'))\n")).Gaps; len(gaps) > 0 {
				t.Fatalf("what loaded does not run: %v", gaps)
			}
		}
	})
}

// A team's model may use operations that no built-in one does.
func TestTeamModelsComputeTextAndNestedKeys(t *testing.T) {
	const rows = "  - {name: shop.spell, does: text, passes: {from: 0}}\n  - {name: shop.dig, does: get-nested, passes: {from: [0, 1, 2]}}\n"
	engine, err := loadTeam(map[string]string{"models/python/shop.yml": teamModel + rows})
	if err != nil {
		t.Fatal(err)
	}
	const code = `import os, shop
jobs = {"a": {"sent": shop.inbox.next(), "fixed": "ls"}}
os.system(shop.spell(shop.dig(jobs, "a", "fixed")))
os.system(shop.spell(shop.dig(jobs, "a", "sent")))
`
	matches := engine.Project(fstest.MapFS{}).Review(t.Context(), "a.py", []byte(code)).Matches
	if len(matches) != 1 || matches[0].Line != 4 {
		t.Errorf("want one finding on line 4, got %+v", matches)
	}
}

func TestATeamsFrameworkGetsAccessFindings(t *testing.T) {
	const model = `library: relay
rows:
  - {name: relay.on, annotation: {params: [relay.Message], route: true}}
  - {name: "relay.Message.{fields,cookies}", source: remote}
  - {name: relay.Message.sender, label: caller}
`
	const code = `import relay
@relay.on("/purge")
def purge(m):
    if m.cookies["role"] == "admin":
        drop_all()
@relay.on("/invoices/delete")
def delete_invoice(m):
    if m.sender:
        Invoice.delete(m.fields["id"])
@relay.on("/notes/delete")
def delete_note(m):
    Note.delete(m.fields["id"], m.sender)
`
	engine, err := loadTeam(map[string]string{"models/python/relay.yml": model})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, m := range engine.Project(fstest.MapFS{}).Review(t.Context(), "a.py", []byte(code)).Matches {
		got = append(got, fmt.Sprint(m.Line, " ", m.Rule))
	}
	if slices.Sort(got); !slices.Equal(got, []string{"4 client-supplied-role", "9 missing-ownership-check"}) {
		t.Errorf("got %q", got)
	}
}

func TestAModelKnowsTheProjectsModuleHoweverItIsImported(t *testing.T) {
	engine, err := loadTeam(map[string]string{
		"models/python/a.yaml":     "library: a\nrows: [{name: [shop.inbox.next, shop.inbox.peek.body], source: remote}]",
		"models/javascript/a.yaml": "library: a\nrows: [{name: inbox.next, source: remote}]",
	})
	if err != nil {
		t.Fatal(err)
	}
	project := engine.Project(fstest.MapFS{
		"shop/inbox.py":    {Data: []byte("def next(): return queue.pop()\ndef peek(): return queue[0]\n")},
		"src/lib/inbox.ts": {Data: []byte("export function next() { return queue.pop() }\n")},
		"src/lib/other.ts": {Data: []byte("export function next() { return queue.pop() }\n")},
	})
	for _, c := range []struct {
		path, code string
		want       int
	}{
		{"shop/a.py", "from .inbox import next\neval(next())\n", 1},
		{"shop/a.py", "from shop.inbox import next\neval(next())\n", 1},
		{"shop/a.py", "from .inbox import peek\nmail = peek()\neval(mail.body)\n", 1},
		{"src/a.ts", "import {next} from './lib/inbox'\neval(next())\n", 1},
		{"src/ui/a.ts", "import * as box from '../lib/inbox.js'\neval(box.next())\n", 1},
		{"src/a.ts", "import {next} from './lib/other'\neval(next())\n", 0},
	} {
		if got := shownPlaces(project.Review(t.Context(), c.path, []byte(c.code))); len(got) != c.want {
			t.Errorf("%q: found %v", c.code, got)
		}
	}
}

func TestARuleMayNameTheChecksThatReleasedRulesName(t *testing.T) {
	for _, name := range []string{"deployed-only", "not-help-text"} {
		if _, err := loadTeam(map[string]string{"rules/no-print.yaml": teamRule + "check: " + name + "\n"}); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
