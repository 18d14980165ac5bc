package review

import (
	"fmt"
	"path"
	"strings"

	"lookover/review/finding"
)

// leastHabit is how many findings of one file, folder or language are a habit, and no longer single slips.
const leastHabit = 5

// foldRepeats lets the first of some sorted findings stand for all that have its cause, and counts the others as hidden.
// It comes after the baseline, which therefore accepts each of them.
func (j *job) foldRepeats(findings []finding.Finding) []finding.Finding {
	if j.request.minConfidence() == finding.LowConfidence {
		return findings
	}
	type cause struct {
		scope        *scope
		rule, shared string
		severity     finding.Severity
	}
	groups, kinds := map[cause][]int{}, map[cause]finding.Cause{}
	for i, f := range findings {
		s, err := j.scopeOf(f.Path)
		if err != nil || f.Tool != finding.Lookover {
			continue
		}
		key := cause{scope: s, rule: f.Rule}
		if _, known := kinds[key]; !known {
			rule, _ := s.engine.Rule(f.Rule)
			kinds[key] = rule.Once
		}
		if once := kinds[key]; once != "" {
			key.shared, key.severity = sharedBy(once, &f), f.Severity
			groups[key] = append(groups[key], i)
		}
	}
	folded := map[int]bool{}
	for key, group := range groups {
		once := kinds[cause{scope: key.scope, rule: key.rule}]
		if len(group) < 2 || len(group) < leastHabit && once != finding.SameMessage {
			continue
		}
		files := map[string]bool{}
		for _, i := range group[1:] {
			files[findings[i].Path], folded[i] = true, true
			j.hideAsUnsure("repeated")
		}
		first := &findings[group[0]]
		first.Message += " " + repeatsNote(len(group)-1, len(files), files[first.Path], once)
	}
	kept := findings[:0]
	for i, f := range findings {
		if !folded[i] {
			kept = append(kept, f)
		}
	}
	return kept
}

func sharedBy(once finding.Cause, f *finding.Finding) string {
	switch once {
	case finding.SameFile:
		return f.Path
	case finding.SameFolder:
		return path.Dir(f.Path)
	case finding.SameLanguage:
		return f.Language
	}
	return strings.ToLower(f.Message)
}

func repeatsNote(more, files int, inSameFile bool, once finding.Cause) string {
	where := fmt.Sprintf("%d files", files)
	switch {
	case files == 1 && inSameFile:
		where = "this file"
	case files == 1:
		where = "another file"
	case once == finding.SameFolder:
		where = "this folder"
	}
	return fmt.Sprintf("It stands for %d more in %s, listed at low confidence.", more, where)
}
