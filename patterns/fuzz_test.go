package patterns

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lookover/patterns/internal/lang"
)

func wantNoInternalError(t *testing.T, result Result) {
	t.Helper()
	for _, gap := range result.Gaps {
		if gap.Reason == "internal-error" {
			t.Fatal(gap.Detail)
		}
	}
}

// FuzzEveryRule starts from the rules' own examples, so that it reaches the checks behind them.
func FuzzEveryRule(f *testing.F) {
	engine := builtInEngine(f)
	engine = engine.tester(engine.IDs())
	for _, id := range slices.Sorted(maps.Keys(builtInRules())) {
		rule, err := builtInRules()[id].whole()
		if err != nil {
			f.Fatal(err)
		}
		for _, x := range rule.Examples {
			if x.Bad != "" {
				f.Add(cmp.Or(x.Path, lang.SampleName(x.Language)), filled(f, asLines(x.Setup)+asLines(x.Bad)+x.Closing))
			}
		}
	}
	f.Fuzz(func(t *testing.T, path, text string) {
		data := []byte(strings.ToValidUTF8(text, "?"))
		wantNoInternalError(t, engine.Project(fstest.MapFS{path: {Data: data}}).Review(t.Context(), path, data))
	})
}

// FuzzLoadModel holds that a model is either refused or usable.
func FuzzLoadModel(f *testing.F) {
	for _, row := range []string{
		`source: remote, into: 0`, `sink: {kind: sql, arg: [-1, "1..", 0.k, "**"], whole: true}`, `returns: a.c, does: format`,
		`passes: {from: this, to: 0, part: true}`, `guard: {arg: 0, cleans: all, when: true}`, `exits: true, where: [{arg: k, any: [{matches: "^a"}]}]`,
		`callback: {arg: 1, params: [$remote, "@this.[]"]}`, `annotation: {rest: $remote, route: true}`, `subclass: {methods: ["{m,n}*"], params: [_]}`,
	} {
		f.Add("library: a\nrows: [{name: 'a.{b,*}', " + row + "}]")
	}
	const code = "import a\n@a.b('/')\ndef f(x):\n    if a.b(x, lambda y: eval(y), k=x): eval(a.b().d(x))\n    a.b()\nclass C(a.b):\n    def m(self, x): a.b = x\n"
	f.Fuzz(func(t *testing.T, model string) {
		if engine, err := Load(Options{Team: fstest.MapFS{"models/python/a.yaml": {Data: []byte(model)}}}); err == nil {
			wantNoInternalError(t, engine.Project(nil).Review(t.Context(), "app.py", []byte(code)))
		}
	})
}
