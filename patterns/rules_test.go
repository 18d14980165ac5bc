package patterns

import (
	"strings"
	"testing"

	"lookover/patterns/internal/lang"
	"lookover/review/finding"
)

func builtInEngine(t testing.TB) *Engine {
	t.Helper()
	engine, err := Load(Options{})
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

// One rule alone: go test ./patterns -run Examples/sql-injection
func TestExamples(t *testing.T) {
	engine := builtInEngine(t)
	tester := engine.tester(engine.IDs())
	for _, id := range engine.IDs() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			for _, f := range tester.testRule(t.Context(), id).Failures {
				t.Errorf("%s:%d: %s", f.Path, f.Line, f.Problem)
			}
		})
	}
}

func TestBuiltInRulesAreComplete(t *testing.T) {
	for id, file := range builtInRules() {
		rule, err := file.whole()
		if err != nil {
			t.Error(err)
			continue
		}
		if rule.ID != id || rule.Category != file.folder {
			t.Errorf("%s: the rule is %s/%s; its file must be named so", rule.Path, rule.Category, rule.ID)
		}
		if rule.Lesson.Why == "" || len(rule.Lesson.Fix) == 0 || len(rule.Lesson.Links) == 0 {
			t.Errorf("%s: the lesson needs why, fix and links", rule.Path)
		}
		if rule.Category == finding.Security && (len(rule.CWE) == 0 || rule.Describe(nil).OWASP == "") {
			t.Errorf("%s: a security rule needs cwe and owasp", rule.Path)
		}
		for _, x := range rule.Examples {
			if (x.Bad == "") != (x.Good == "") {
				t.Errorf("%s:%d: bad and good come as a pair; use fires and quiet for cases that no lesson shows", rule.Path, x.Lines.Bad)
			}
		}
	}
}

// A review reads a rule only up to its lesson, and only if it may speak the file's language.
func TestShortcutsLoseNoMatcher(t *testing.T) {
	for _, file := range builtInRules() {
		source := file.source()
		_, tail, _ := strings.Cut(string(source.YAML), "\nlesson:")
		for line := range strings.Lines(tail) {
			if key, _, ok := strings.Cut(line, ":"); ok && !strings.ContainsAny(key, " #") && key != "examples" {
				t.Errorf("%s: %s must stand before the lesson", source.Path, key)
			}
		}
	}
}

func TestBuiltInModelsCompile(t *testing.T) {
	for _, name := range lang.Names() {
		if !lang.Parsed(name) {
			continue
		}
		kit, err := builtInEngine(t).toolkit(name)
		if err == nil {
			_, err = kit.library()
		}
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
