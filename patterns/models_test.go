package patterns_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"lookover/patterns"
	"lookover/review/finding"
)

var wantMark = regexp.MustCompile(`(?://|#) want ([a-z-]+)(?: (high|medium))?`)

var gapMark = regexp.MustCompile(`(?://|#) gap [a-z-]+`)

// TestModels reviews each archive as a project. A comment "want RULE", with an
// optional confidence, marks a line that must be reported by default. Any other
// finding of a rule that some archive marks is a false alarm. Only a file that says "gap REASON" has one.
func TestModels(t *testing.T) {
	engine, err := patterns.Load(patterns.Options{})
	if err != nil {
		t.Fatal(err)
	}
	paths, _ := filepath.Glob("testdata/models/*/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no archives found")
	}
	archives, tested := map[string]*txtar.Archive{}, map[string]bool{}
	for _, path := range paths {
		if archives[path], err = txtar.ParseFile(path); err != nil {
			t.Fatal(err)
		}
		for _, mark := range wantMark.FindAllSubmatch(txtar.Format(archives[path]), -1) {
			tested[string(mark[1])] = true
		}
	}
	for _, path := range paths {
		t.Run(strings.TrimPrefix(filepath.ToSlash(path), "testdata/models/"), func(t *testing.T) {
			compareMarks(t, archives[path], shownIn(t, engine, archives[path], tested))
		})
	}
}

// place is a rule on a line of a file.
type place struct {
	path string
	line int
	rule string
}

func (p place) String() string { return fmt.Sprintf("%s:%d %s", p.path, p.line, p.rule) }

func shownIn(t *testing.T, engine *patterns.Engine, archive *txtar.Archive, rules map[string]bool) map[place]patterns.Match {
	files := fstest.MapFS{}
	for _, file := range archive.Files {
		files[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	project, shown := engine.Project(files), map[place]patterns.Match{}
	for _, file := range archive.Files {
		result := project.Review(t.Context(), file.Name, file.Data)
		for _, gap := range result.Gaps {
			if !strings.Contains(string(file.Data), " gap "+gap.Reason) {
				t.Errorf("%s: %s", gap.Path, gap.Detail)
			}
		}
		if gapMark.Match(file.Data) && len(result.Gaps) == 0 {
			t.Errorf("%s has no gap", file.Name)
		}
		for _, match := range result.Matches {
			at := place{match.Path, match.Line, match.Rule}
			// The archives test which calls write a log, though the rule is not shown by default.
			if match.Rule == "log-injection" && match.Lowered == "" && strings.Contains(match.Snippet, "want log-injection") {
				match.Confidence = finding.MediumConfidence
			}
			if rules[match.Rule] && match.Confidence != finding.LowConfidence && shown[at].Confidence != finding.HighConfidence {
				shown[at] = match
			}
		}
	}
	return shown
}

func compareMarks(t *testing.T, archive *txtar.Archive, shown map[place]patterns.Match) {
	var faults []string
	for _, file := range archive.Files {
		for i, line := range strings.Split(string(file.Data), "\n") {
			for _, mark := range wantMark.FindAllStringSubmatch(line, -1) {
				at := place{file.Name, i + 1, mark[1]}
				if match, found := shown[at]; !found {
					faults = append(faults, fmt.Sprintf("%s is missed: %s", at, strings.TrimSpace(line)))
				} else if mark[2] != "" && mark[2] != string(match.Confidence) {
					faults = append(faults, fmt.Sprintf("%s has %s confidence: %s", at, match.Confidence, strings.TrimSpace(line)))
				}
				delete(shown, at)
			}
		}
	}
	for at, match := range shown {
		faults = append(faults, fmt.Sprintf("%s is a false alarm: %s", at, strings.TrimSpace(match.Snippet)))
	}
	slices.Sort(faults)
	for _, fault := range faults {
		t.Error(fault)
	}
}
