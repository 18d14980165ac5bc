package patterns

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestStructuralPatterns(t *testing.T) { testRulesIn(t, "shapes") }

// These rules were written from docs/custom-rules.md, and stand as they were first typed. If one fails, mend the product.
func TestRulesThatTeamsWrite(t *testing.T) { testRulesIn(t, "teams") }

// testRulesIn loads a folder of testdata as a team's rules, whose examples are the test.
func testRulesIn(t *testing.T, folder string) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/" + folder + "/*.yaml")
	files := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files["rules/"+filepath.Base(path)] = string(text)
	}
	engine, err := loadTeam(files)
	if err != nil {
		t.Fatal(err)
	}
	if len(engine.OwnIDs()) < 10 {
		t.Fatalf("only %v were loaded", engine.OwnIDs())
	}
	for _, failure := range engine.TestRules(t.Context(), engine.OwnIDs()...).Failures {
		t.Errorf("%s:%d: %s", failure.Path, failure.Line, failure.Problem)
	}
}

func TestPatternsThatCannotMeanWhatTheySayAreRefused(t *testing.T) {
	for pattern, want := range map[string]string{
		`{language: javascript, code: "await $X"}`:                         `without its "await"`,
		`{language: go, code: "defer $F.Close()"}`:                         `without its "defer"`,
		`{language: python, code: "[$X for $X in $Y]"}`:                    "comprehension",
		`{language: python, code: "print($X"}`:                             "is not an expression",
		`{language: python, code: "$X"}`:                                   "more than a hole",
		`{language: python, code: "import $X"}`:                            "must name its module",
		`{language: python, code: "import os", inside: "if $_: ..."}`:      "stands alone",
		`{language: rust, code: "drop($X)"}`:                               "needs a language",
		`{language: python, code: "f($X)", where: [{arg: $Y, is: 1}]}`:     "one of the pattern's holes",
		`{language: python, code: "f($X)", where: [{arg: $X, tagged: a}]}`: "takes arg, is",
	} {
		_, err := loadTeam(map[string]string{"rules/a.yaml": "id: a\ntitle: A\nseverity: low\npattern: [" + pattern + "]\n"})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "a.yaml:4") {
			t.Errorf("%s: got %v, want %q on line 4", pattern, err, want)
		}
	}
}

func TestAPatternThatCostsTooMuchIsAGap(t *testing.T) {
	engine, err := loadTeam(map[string]string{"rules/a.yaml": `{id: a, title: A, severity: low,
  pattern: [{language: python, code: "f(..., $A, ..., $B, ..., $C, ..., $D, ..., 0)"}]}`})
	if err != nil {
		t.Fatal(err)
	}
	result := engine.Project(nil).Review(t.Context(), "a.py", []byte("f("+strings.Repeat("1,\n", 400)+")\n"))
	if len(result.Gaps) != 1 || result.Gaps[0].Reason != "budget" {
		t.Errorf("the gaps are %v", result.Gaps)
	}
}
