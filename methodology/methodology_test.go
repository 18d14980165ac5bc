package methodology

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestBoardsAreReadInTheFormsThatTeamsDraw(t *testing.T) {
	for name, c := range map[string]struct{ board, want string }{
		"limit in the title":      {"## To do\n- a\n## 🚧 In Progress (WIP Limit: 2)\n- [ ] b\n- [x] c\n", "To do 1, In Progress 2/2"},
		"count and limit":         {"### Doing [9/3]\n1. a\n### Review - WIP 0/2\n_None_\n", "Doing 1/3, Review 0/2"},
		"limit under the title":   {"## Doing\n**WIP limit:** 4\n\n- a\n  - detail\n## Done\n- (empty)\n", "Doing 1/4, Done 0"},
		"limit as an item":        {"## Doing\n- Limit: 1\n- Raise the limit to 5\n## Done\n", "Doing 1/1, Done 0"},
		"cards as headings":       {"## Doing (2)\n### Refunds\n- owner: a\n- due: b\n## Done\n", "Doing 1/2, Done 0"},
		"swimlanes":               {"## Doing (2)\n### Expedite\n- a\n### Standard\n- b\n- c\n## Done\n", "Doing 3/2, Done 0"},
		"cards as table rows":     {"## Doing (2)\n| Card | Owner |\n|-|-|\n| a | x |\n## Done\n", "Doing 1/2, Done 0"},
		"a team's own stage":      {"## Legal sign-off (max 1)\n- a\n## Done\n## Notes\n- b\n", "Legal sign-off 1/1, Done 0"},
		"table":                   {"| **Ready (5)** | Doing (1) |\n|-|-|\n| a | b<br>c |\n| d | |\n", "Ready 2/5, Doing 2/1"},
		"limits in a table":       {"## Doing\n- a\n## Done\n## WIP limits\n| Column | Now | Limit |\n|-|-|-|\n| Doing | 7 | 3 |\n", "Doing 1/3, Done 0"},
		"one table with a status": {"| Card | Status |\n|-|-|\n| a | Doing |\n| b | doing |\n| c | Done |\n\nLimits:\n- Doing: 1\n", "Doing 2/1, Done 1"},
		"code and comments":       {"## Doing (1)\n- a\n\n```\n- b\n```\n<!--\n- c\n-->\n## Done\n", "Doing 1/1, Done 0"},
		"not a board":             {"# Kanban\n## Why we like it\n- flow\n", ""},
	} {
		var got []string
		for _, column := range readBoard(parseDocument("board.md", []byte(c.board))) {
			got = append(got, column.String())
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestASectionCountsOnlyIfItSaysSomething(t *testing.T) {
	for text, want := range map[string]sectionMatch{
		"## Appetite\n6 weeks":                     {1, true},
		"Appetite\n--------\nsmall":                {1, true},
		"# Pitch\n## Appetite: 6 weeks":            {2, true},
		"---\nappetite: 2 weeks\n---\n# Pitch":     {2, true},
		"- **Appetite** — 6 weeks":                 {1, true},
		"**Appetite:**\n\n- 6 weeks":               {1, true},
		"| Key | Value |\n|-|-|\n| Appetite | 6 |": {3, true},
		"## Appetite\n[the budget](budget.md)":     {1, true},
		"## Appetite\n\n## Solution\nA form.":      {1, false},
		"## Appetite\n<!-- How long? -->\nTBD":     {1, false},
		"## Appetite\n**Time**: [2 or\n6 weeks]":   {1, false},
		"Appetite:\nSolution: a form":              {1, false},
		"We have no appetite for this.":            {},
		"# An appetite for risk\nText.":            {},
		"```\n## Appetite\n6 weeks\n```":           {},
	} {
		if got := parseDocument("pitch.md", []byte(text)).section([]string{"appetite"}); got != want {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}

func builtIn(t testing.TB, id string) *Methodology {
	t.Helper()
	text, err := fs.ReadFile(BuiltIn(), id+".md")
	if err != nil {
		t.Fatal(err)
	}
	frontMatter, _, _ := strings.Cut(string(text), "\n---")
	m := &Methodology{ID: id}
	if err := m.Define(id, []byte(frontMatter)); err != nil {
		t.Fatal(err)
	}
	return m
}

func projectOf(files ...string) *Project {
	tree := fstest.MapFS{}
	for pair := range slices.Chunk(files, 2) {
		tree[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return Open(tree, func() Practice { return Practice{} })
}

func TestOnlyAFinishedSprintNeedsARetrospective(t *testing.T) {
	const plan = "Goal: ship\n"
	for name, c := range map[string]struct {
		files   []string
		lacking int
	}{
		"in hand":          {[]string{"sprint-planning.md", plan}, 0},
		"in a done folder": {[]string{".claude/output/done-cart/sprint-planning.md", plan}, 1},
		"by status":        {[]string{"sprint-planning.md", "**Status**: Completed\n" + plan}, 1},
		"a story's status": {[]string{"sprint-planning.md", "# Sprint\n" + plan + "## Cart\nStatus: done\n"}, 0},
		"the next began":   {[]string{"docs/sprint-1/plan.md", plan, "docs/sprint-2/plan.md", plan}, 1},
		"the next planned": {[]string{"docs/sprint-1.md", plan, "docs/sprint-2.md", "Status: planned\n" + plan}, 0},
		"held beside it":   {[]string{"docs/done/a/sprint-planning.md", plan, "docs/done/a/Retro.md", "Pair more."}, 0},
		"held within it":   {[]string{"docs/done/a/sprint-planning.md", plan + "## Retrospective\nPair more."}, 0},
		"another's":        {[]string{"docs/done/a/sprint-planning.md", plan, "docs/done/b/retro.md", "Pair more."}, 1},
		"a blank form":     {[]string{"docs/done/a/sprint-planning.md", plan, "docs/done/a/retro.md", "## Went well\n- [Item]"}, 1},
	} {
		if got := projectOf(c.files...).Review(builtIn(t, "scrum")).Missing; len(got) != c.lacking {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestTheNextStepIsNeverToRewriteAFinishedPitch(t *testing.T) {
	got := projectOf("docs/projects/done/cart/pitch.md", "## Problem\nNo cart.").Review(builtIn(t, "shape-up"))
	if len(got.Missing) != 4 || strings.Contains(got.NextStep, "pitch.md") {
		t.Errorf("got %+v", got)
	}
}

func TestAProductsOwnDocumentsAreNoEvidence(t *testing.T) {
	p := projectOf("docs/kanban.md", "# The kanban view\n## Keys\n", "docs/experiments.md", "# Feature flags\n", "docs/pitch-detection.md", "# Audio\n",
		"docs/experiment-tracking.md", "# Tracking runs\n", "src/pitch.md", "## Problem\nx", "docs/pitch-template.md", "## Problem\n")
	if got := p.Detect([]*Methodology{builtIn(t, "kanban"), builtIn(t, "lean"), builtIn(t, "shape-up")}); len(got) > 0 {
		t.Errorf("detected %s", got[0].ID)
	}
}

func TestAFaultyDefinitionNamesItsLine(t *testing.T) {
	for artefact, want := range map[string]string{
		"{name: a, file: x.md}":             `own.md:3: unknown key "file"; did you mean "files"?`,
		"{name: a, check: wip-limit}":       `own.md:3: unknown check "wip-limit"; did you mean "wip-limits"?`,
		"{files: x.md}":                     "own.md:3: an artefact needs a name",
		`{name: a, files: "[x"}`:            `own.md:3: "[x" is not a valid glob`,
		"{name: a, sections: [{nme: why}]}": `own.md:3: unknown key "nme"`,
	} {
		if err := new(Methodology).Define("own.md", []byte("---\nartefacts:\n  - "+artefact)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzAnyTextIsReviewed(f *testing.F) {
	for _, seed := range []string{"", "---\n---", "| a |\n|-|\n||", "## Doing (99999999999999999999)\n-\n## Done", "# Story 1\n**\n- :", "#\n## Experiment 1\n## Experiment 2"} {
		f.Add(seed)
	}
	all := []*Methodology{builtIn(f, "scrum"), builtIn(f, "scrumban"), builtIn(f, "lean")}
	f.Fuzz(func(t *testing.T, text string) {
		p := projectOf("kanban-board.md", text, "docs/done/sprint-1.md", text, "user-story.md", text, "experiment.md", text)
		for _, m := range all {
			if p.Review(m).NextStep == "" {
				t.Errorf("%s gives no next step", m.ID)
			}
		}
	})
}
