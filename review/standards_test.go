package review_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lookover/review"
	"lookover/review/finding"
)

const (
	ourConfig      = ".claude/lookover.yaml"
	aichakuChoices = ".claude/.aichaku-standards.json"
	typedLoosely   = "let total: any;\n"
	houseStandard  = "---\nname: House style\nrules: explicit-any\ncites:\n  - {as: Time, rules: [no-now]}\n---\n\n" +
		"```yaml lookover\nid: no-now\ntitle: Clock read directly\nseverity: low\ntext: {keywords: [Date.now]}\n```\n"
)

// withHome gives the fixture's reviewer a home folder with some files.
func (f *fixture) withHome(files ...string) {
	for pair := range slices.Chunk(files, 2) {
		f.write(filepath.Join("..", "home", pair[0]), pair[1])
	}
	f.reviewer = review.New(review.Options{WorkDir: f.dir, Home: f.path("../home")})
}

func TestAMisspeltSelectionNamesItsPlaceAndTheNearestID(t *testing.T) {
	for config, want := range map[string]string{
		"standards:\n  - tdd\n  - owsap-web\n": `lookover.yaml:3: unknown standard "owsap-web"; did you mean "owasp-web"?`,
		"methodologies: shapeup\n":             `lookover.yaml:1: unknown methodology "shapeup"; did you mean "shape-up"?`,
		"thresholds:\n  function-line: 9\n":    `lookover.yaml:2: unknown threshold "function-line"; did you mean "function-lines"?`,
	} {
		newFixture(t, ourConfig, config).expectError(everything, want)
	}
	f := newFixture(t, "a.ts", typedLoosely)
	f.expectError(review.Request{Standards: []string{"typscript"}}, `unknown standard "typscript"; did you mean "typescript"?`)
	if _, err := f.reviewer.Methodology(t.Context(), review.Place{}, "kanbn"); err == nil || !strings.Contains(err.Error(), `"kanbn"; did you mean "kanban"?`) {
		t.Errorf("got %v", err)
	}
}

func TestAnUnknownIDInAichakusFileIsAGap(t *testing.T) {
	f := newFixture(t, "a.ts", typedLoosely, aichakuChoices, `{"selected": [" TypeScript ", "owasp-wbe",], /* old */}`)
	f.expectGaps(f.expect(everything, "a.ts:1 explicit-any"), aichakuChoices+" unknown-standard")
}

func TestARequestReplacesTheSelection(t *testing.T) {
	f := newFixture(t, "a.ts", typedLoosely+"var x;\n", ourConfig, "standards: typescript\n")
	f.expect(everything, "a.ts:1 explicit-any")
	f.expect(review.Request{Standards: []string{"Google Style"}}, "a.ts:2 var-declaration")
}

func TestATeamsStandardRunsTheRulesThatItNamesAndHolds(t *testing.T) {
	f := newFixture(t, "a.ts", typedLoosely+"Date.now();\n", ourConfig, "standards: [custom:House]\nexclude: [.claude/]\n",
		".claude/lookover/standards/house.md", "\ufeff"+strings.ReplaceAll(houseStandard, "\n", "\r\n"))
	report := f.expect(everything, "a.ts:1 explicit-any", "a.ts:2 no-now")
	if got := slices.Concat(report.Findings[0].Citations, report.Findings[1].Citations); !slices.Equal(got, []string{"house", "house Time"}) {
		t.Errorf("got citations %q", got)
	}
}

func TestATeamsBrokenStandardNamesItsFileAndLine(t *testing.T) {
	for _, c := range []struct{ old, mistake, want string }{
		{"rules: explicit-any", "rules: explict-any", `house.md:3: unknown rule "explict-any"; did you mean "explicit-any"?`},
		{"rules: explicit-any", "rule: explicit-any", `house.md:3: unknown key "rule"; did you mean "rules"?`},
		{"severity: low", "severity: tiny", "house.md:11: "},
	} {
		f := newFixture(t, "a.ts", typedLoosely, ".claude/lookover/standards/house.md", strings.Replace(houseStandard, c.old, c.mistake, 1))
		f.expect(pathsOf("a.ts")) // Nobody has selected it yet.
		f.expectError(review.Request{Standards: []string{"house"}}, c.want)
	}
}

func TestStandardsAreLookedUpInTheProjectThenAtHomeAndExtendBuiltInOnes(t *testing.T) {
	f := newFixture(t, "a.ts", typedLoosely+"var x;\nx == 1;\n", ourConfig, "standards: typescript\n")
	f.withHome(".claude/docs/standards/development/TypeScript.md", "---\nlayout: theirs\nrules: [var-declaration]\n---\n")
	f.expect(pathsOf("a.ts"), "a.ts:1 explicit-any", "a.ts:2 var-declaration")
	f.withHome(".claude/docs/standards/development/TypeScript.md", "---\nrules: [unclosed\n---\n")
	f.expectGaps(f.expect(pathsOf("a.ts"), "a.ts:1 explicit-any"), ourConfig+" unreadable-standard")
	f.write(".claude/lookover/standards/typescript.md", "---\nrules: [loose-equality]\n---\n")
	f.expectGaps(f.expect(pathsOf("a.ts"), "a.ts:1 explicit-any", "a.ts:3 loose-equality"))
}

func TestATeamsMethodologyHasArtefactsAndRules(t *testing.T) {
	f := newFixture(t, "a.ts", typedLoosely, ourConfig, "methodologies: [rfc]\n", "docs/rfcs/001.md", "# Cents\n\n## Context\n\nFloats round.\n")
	f.withHome(".claude/methodologies/rfc/rfc.md", "---\nrules: [explicit-any]\nartefacts:\n  - {name: RFC, files: rfcs/*.md, sections: [context, decision]}\n---\n")
	f.expect(pathsOf("a.ts"), "a.ts:1 explicit-any")
	report, err := f.reviewer.Methodology(t.Context(), review.Place{}, "")
	f.must(err)
	if m := report.Methodologies[0]; report.Basis != finding.Selected || report.SelectedIn != ourConfig || len(m.Missing) != 1 || m.Missing[0].Check != "rfc/decision" {
		t.Errorf("got %+v", report)
	}
}

func TestANamedFolderWithArtefactsIsReviewedByItself(t *testing.T) {
	f := newRepository(t, "pitch.md", "# Cart\n", "api/docs/experiment.md", "Hypothesis: it sells.\n", "src/a.py", "")
	for dir, want := range map[string]string{"api": "lean", "src": "shape-up"} {
		report, err := f.reviewer.Methodology(t.Context(), review.Place{Dir: dir}, "")
		f.must(err)
		if len(report.Methodologies) != 1 || report.Methodologies[0].ID != want {
			t.Errorf("%s: got %+v, want %s", dir, report, want)
		}
	}
}

func TestMethodologyReviewQuotesNoToken(t *testing.T) {
	token := madeUpToken(1)
	for _, title := range []string{"Story 1: " + token, "Story 1: key_" + token, "Story 1: rotate the deploy key that we leaked, " + token} {
		f := newFixture(t, "stories.md", "## "+title+"\n\nAs a user I want it gone.\n")
		report, err := f.reviewer.Methodology(t.Context(), review.Place{}, "scrum")
		f.must(err)
		missing := report.Methodologies[0].Missing
		if len(missing) != 2 || strings.Contains(missing[1].Message, token[8:20]) {
			t.Errorf("got %+v", missing)
		}
	}
}

func TestWholeProjectRulesSpeakOnlyInAWholeReview(t *testing.T) {
	f := newRepository(t, "README.md", "# Shop\n", "src/a.py", "x = 1\n", ourConfig, "standards: [nist-csf, dora]\n")
	f.expect(everything, "README.md:1 ci-without-tests", "README.md:1 missing-security-policy")
	f.expect(pathsOf("src"))
	f.expect(pathsOf("README.md"))
	f.write("README.md", "# The shop\n")
	f.expect(uncommitted)
}

func TestAProjectInARepositorySharesItsCIAndSecurityPolicy(t *testing.T) {
	f := newRepository(t, "api/"+ourConfig, "standards: [nist-csf, dora]\n", "api/a.py", "x = 1\n", ".gitlab-ci.yml", "test:\n  script: pytest\n")
	f.expect(pathsOf("api"), "a.py:1 missing-security-policy")
	f.write("SECURITY.md", "Write to us.\n")
	f.expect(pathsOf("api"))
}

func TestMovedLinesDoNotMakeAChangeLarge(t *testing.T) {
	code := "a = 1\nb = 2\nc = 3\nd = 4\n"
	f := newRepository(t, "old.py", code, ourConfig, "standards: dora\nthresholds: {change-lines: 3}\n")
	f.git("mv", "old.py", "new.py")
	f.expect(staged)
	f.stage("new.py", strings.ReplaceAll(code, "=", " = "))
	f.expect(staged)
	f.stage("new.py", strings.ReplaceAll(code, "=", "+="))
	f.expect(staged, "new.py:1 oversized-change")
	f.git("rm", "--force", "new.py")
	f.expect(staged)
}

func TestEveryBuiltInStandardSaysWhatItChecksAndWhatItCannot(t *testing.T) {
	f := newFixture(t, ourConfig, "standards: [solid]\nthresholds: {class-lines: 99}\n")
	report, err := f.reviewer.Standards(t.Context(), review.Place{})
	f.must(err)
	for _, s := range report.Standards {
		if len(s.Rules) == 0 || len(s.NotChecked) == 0 || s.Summary == "" || s.Text == "" || s.Selected != (s.SelectedIn == ourConfig) || s.Selected != (s.ID == "solid") {
			t.Errorf("%s is described as %+v", s.ID, s)
		}
	}
	f.equal("class-lines", report.Thresholds["class-lines"], 99)
	rules, err := f.reviewer.Rules(t.Context(), review.Place{})
	f.must(err)
	for _, rule := range rules {
		secure := rule.Category == finding.Security
		if secure && (!slices.Contains(rule.Standards, "owasp-web") || !slices.Contains(rule.Standards, "nist-csf")) {
			t.Errorf("%s is not mapped: %q", rule.ID, rule.Standards)
		}
		if !secure && rule.Severity.Rank() > finding.Medium.Rank() {
			t.Errorf("%s is %s, so it would block", rule.ID, rule.Severity)
		}
	}
}

func TestInitCarriesOverAichakusSelectionAndNeverOverwrites(t *testing.T) {
	f := newFixture(t, "a.ts", typedLoosely, aichakuChoices, `{"selected": ["typescript", "gone"], "methodologies": ["scrum"]}`)
	written, err := f.reviewer.Init(t.Context(), review.Place{})
	f.must(err)
	for _, want := range []string{"- typescript", "- scrum", `# Not carried over from ` + aichakuChoices} {
		if !strings.Contains(f.read(ourConfig), want) {
			t.Errorf("the config lacks %q:\n%s", want, written.Text)
		}
	}
	f.must(os.Remove(f.path(aichakuChoices)))
	f.expectGaps(f.expect(everything, "a.ts:1 explicit-any"))
	for _, config := range []string{"", "standards: [\n"} {
		f.write(ourConfig, config)
		if _, err := f.reviewer.Init(t.Context(), review.Place{}); err == nil || f.read(ourConfig) != config {
			t.Errorf("init over %q: %v", config, err)
		}
	}
}
