package review

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"lookover/review/finding"
)

const (
	// leastHabit is how many findings of one file, folder or language are a habit, and no longer single slips.
	leastHabit = 5
	// leastSpread is the same for security findings, in a file or from one source.
	leastSpread = 3
	// leastUnsure is how many flows of medium confidence, of one rule in one file, come from one design or one wrong guess.
	leastUnsure = 8
	// leastFlood is how many findings that are folded by file show a habit of the whole language.
	leastFlood = 20
)

const (
	// sameFunction is the cause of flows that start at one place and end in one function.
	sameFunction finding.Cause = "function"
	// sameSecret is that of the places where one secret is written.
	sameSecret finding.Cause = "secret"
)

// cause is what some findings have in common.
type cause struct {
	scope        *scope
	rule, shared string
	severity     finding.Severity
	once         finding.Cause
	// confidence is set for security findings, so that none stands for a surer one.
	confidence finding.Confidence
}

// foldRepeats lets one of some sorted findings stand for all that have its cause, and counts the others as hidden.
// It comes after the baseline, which therefore accepts each of them.
func (j *job) foldRepeats(findings []finding.Finding) []finding.Finding {
	if j.request.minConfidence() == finding.LowConfidence {
		return findings
	}
	folded := map[int]bool{}
	for key, group := range joinUnsure(joinFloods(j.byCause(findings), findings), findings) {
		if !key.folds(group) || key.once != sameSecret && findings[group[0]].Repeat.NeedsHabit && len(group) < leastHabit {
			continue
		}
		head := slices.MaxFunc(group, func(a, b int) int {
			return cmp.Or(findings[a].Confidence.Rank()-findings[b].Confidence.Rank(), findings[a].Repeat.Weight-findings[b].Repeat.Weight)
		})
		var others []*finding.Finding
		for _, i := range group {
			if i != head {
				others, folded[i] = append(others, &findings[i]), true
				j.hideAsUnsure("repeated")
			}
		}
		findings[head].Message += " " + repeatsNote(&findings[head], others)
	}
	kept := findings[:0]
	for i, f := range findings {
		if !folded[i] {
			kept = append(kept, f)
		}
	}
	return kept
}

func (c cause) folds(group []int) bool {
	// Sure flows are more often separate flaws, so it takes a habit to fold them.
	isSpread := len(group) >= leastSpread && c.confidence != "" && (c.once != sameFunction || c.confidence != finding.HighConfidence)
	return len(group) >= leastHabit || isSpread || len(group) > 1 && (c.once == finding.SameMessage || c.once == finding.SameSource || c.once == sameSecret)
}

// byCause lists, for each cause, the indexes of its findings in order.
func (j *job) byCause(findings []finding.Finding) map[cause][]int {
	groups, copies := map[cause][]int{}, map[string]int{}
	for _, f := range findings {
		copies[f.Repeat.Secret]++
	}
	for i, f := range findings {
		s, err := j.scopeOf(f.Path)
		if err != nil || f.Tool != finding.Lookover {
			continue
		}
		key := cause{scope: s, rule: f.Rule}
		key.once, key.severity = s.engine.Once(f.Rule), f.Severity
		if f.Repeat.Kind != "" {
			key.once = finding.SameLanguage
		}
		isFlow := len(f.Trace) > 0 && f.Package == nil
		if key.once == finding.SameSource && !hasSureStart(&f) {
			key.once = ""
		}
		if f.Category == finding.Security && key.once != finding.SameSource {
			key.confidence = f.Confidence
		}
		switch {
		case f.Repeat.Secret != "" && copies[f.Repeat.Secret] > 1:
			key.once, key.shared = sameSecret, f.Repeat.Secret
		case key.once == finding.SameSource:
			key.shared = fmt.Sprint(f.Trace[0], f.Repeat.Field, f.Repeat.Entry)
		case key.once == "" && key.confidence != "" && isFlow:
			// What one value reaches in one function is mended where that value comes in.
			key.once, key.shared = sameFunction, fmt.Sprint(f.Path, f.Trace[0], f.Repeat.Field, f.Repeat.Scope)
		case key.once != "":
			key.shared = f.Repeat.Kind + sharedBy(key.once, &f)
		default:
			continue
		}
		groups[key] = append(groups[key], i)
	}
	return groups
}

// hasSureStart reports whether a flow is known to start at one value. A guess may join unrelated flows, and so may a whole request.
func hasSureStart(f *finding.Finding) bool {
	return f.Lowered != "guessed-call" && (len(f.Trace) > 2 || len(f.Trace) > 0 && f.Repeat.Field != "")
}

// joinFloods joins a rule's groups by file into one for their language, if they would still fill a report.
func joinFloods(groups map[cause][]int, findings []finding.Finding) map[cause][]int {
	return joinFrom(leastFlood, groups, func(key cause, group []int) (wide cause, shown int) {
		// A flaw in another file is another flaw, however many there are.
		if key.once != finding.SameFile || key.confidence != "" {
			return key, 0
		}
		wide = key
		wide.once, wide.shared = finding.SameLanguage, findings[group[0]].Language
		if key.folds(group) {
			return wide, 1
		}
		return wide, len(group)
	})
}

// joinUnsure joins a file's flows of medium confidence into one group, if so many would still be shown.
func joinUnsure(groups map[cause][]int, findings []finding.Finding) map[cause][]int {
	return joinFrom(leastUnsure, groups, func(key cause, group []int) (wide cause, shown int) {
		if key.once != sameFunction || key.confidence != finding.MediumConfidence {
			return key, 0
		}
		key.once, key.shared = finding.SameFile, findings[group[0]].Path
		return key, 1
	})
}

// joinFrom joins the groups with one wider cause, from a number of findings that they would show.
// widen gives a group's wider cause, which may be its own, and what it adds to that number.
func joinFrom(least int, groups map[cause][]int, widen func(cause, []int) (wide cause, shown int)) map[cause][]int {
	total := map[cause]int{}
	for key, group := range groups {
		wide, shown := widen(key, group)
		total[wide] += shown
	}
	joined := map[cause][]int{}
	for key, group := range groups {
		if wide, _ := widen(key, group); total[wide] >= least {
			key = wide
		}
		joined[key] = append(joined[key], group...)
	}
	for _, group := range joined {
		slices.Sort(group)
	}
	return joined
}

func sharedBy(once finding.Cause, f *finding.Finding) string {
	switch once {
	case finding.SameFile:
		return f.Path
	case finding.SameFolder:
		return path.Dir(f.Path) + "/" + f.Language
	case finding.SameLanguage:
		return f.Language
	}
	return strings.ToLower(f.Message)
}

// repeatsNote says where the findings are that one stands for, so that mending them takes no second review.
func repeatsNote(head *finding.Finding, others []*finding.Finding) string {
	const mostNamed = 4
	var places []string
	for _, f := range others[:min(len(others), mostNamed)] {
		if f.Path == head.Path {
			places = append(places, fmt.Sprintf("line %d", f.Line))
		} else {
			places = append(places, fmt.Sprintf("%s:%d", path.Base(f.Path), f.Line))
		}
	}
	if len(others) > mostNamed {
		places = append(places, "…")
	}
	return fmt.Sprintf("It stands for %d more (%s), listed at low confidence.", len(others), strings.Join(slices.Compact(places), ", "))
}
