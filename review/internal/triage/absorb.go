package triage

import (
	"cmp"
	"slices"
	"strings"

	"lookover/review/finding"
	"lookover/review/internal/weakness"
)

// Absorb joins scanners' items to ours. One that repeats another is left out,
// and its tool is named on the one that stays. That is ours, unless ours is too
// unsure to be shown: a scanner's result must not vanish into a hidden finding.
func Absorb(ours, theirs []Item, shownFrom finding.Confidence) []Item {
	slices.SortStableFunc(theirs, func(a, b Item) int {
		return cmp.Or(b.Confidence.Rank()-a.Confidence.Rank(), b.Severity.Rank()-a.Severity.Rank())
	})
	items := ours
	inFile := map[string][]int{}
	for i, item := range items {
		inFile[item.Path] = append(inFile[item.Path], i)
	}
	for _, item := range theirs {
		i := original(items, inFile[item.Path], &item)
		switch {
		case i < 0:
			inFile[item.Path] = append(inFile[item.Path], len(items))
			items = append(items, item)
		case items[i].Confidence.Rank() < shownFrom.Rank() && item.Confidence.Rank() >= shownFrom.Rank():
			item.Lesson, item.AlsoFoundBy = items[i].Rule, []string{items[i].Tool}
			items[i] = item
		case items[i].Tool != item.Tool && !slices.Contains(items[i].AlsoFoundBy, item.Tool):
			items[i].AlsoFoundBy = append(slices.Clip(items[i].AlsoFoundBy), item.Tool)
			slices.Sort(items[i].AlsoFoundBy)
		}
	}
	return items
}

// original returns the index of the candidate that a scanner's item most closely repeats, or -1.
func original(items []Item, candidates []int, item *Item) int {
	best, closest := -1, 0
	for _, i := range candidates {
		if nearness := items[i].nearness(item); nearness > closest && items[i].sameFlaw(item) {
			best, closest = i, nearness
		}
	}
	return best
}

// nearness is 0 if a scanner's item is not at this one's place, and higher the closer it is.
func (item *Item) nearness(other *Item) int {
	switch {
	case item.Suppressed != other.Suppressed:
		return 0
	case item.Package != nil && item.sharesAdvisory(other):
		return 4 // Scanners of dependencies give no line.
	case item.Package != nil:
		return 0
	case other.Line == item.Line:
		return 4
	case item.Tool != finding.Lookover:
		return 0
	case other.Line > item.Line && other.Line <= item.EndLine:
		return 3
	case len(item.Secret)+len(other.Secret) > 0:
		return 0 // One statement may hold several secrets.
	case other.Line >= item.FirstLine && other.Line <= item.LastLine && other.FirstLine == item.FirstLine:
		return 2
	case slices.ContainsFunc(item.Trace, func(s finding.Step) bool { return s.Path == other.Path && s.Line == other.Line }) &&
		slices.Contains(other.CWE, sqlInjection):
		return 1 // Scanners report SQL where it is built, and we where it is run.
	}
	return 0
}

const sqlInjection = 89

func (item *Item) sameFlaw(other *Item) bool {
	if item.Tool == other.Tool {
		return item.Rule == other.Rule && item.Column == other.Column && item.Message == other.Message
	}
	return item.Package != nil || weakness.Same(item.CWE, other.CWE)
}

// sharesAdvisory reports whether a scanner's item is about this one's package, and has one of its advisories for a rule.
func (item *Item) sharesAdvisory(other *Item) bool {
	p := item.Package
	isRule := func(id string) bool { return strings.HasSuffix(strings.ToUpper(other.Rule), strings.ToUpper(id)) }
	said := strings.ToLower(other.Message)
	return slices.ContainsFunc(p.Advisories, func(a finding.Advisory) bool { return isRule(a.ID) || slices.ContainsFunc(a.Aliases, isRule) }) &&
		strings.Contains(said, strings.ToLower(p.Name)) && strings.Contains(said, strings.ToLower(strings.TrimPrefix(p.Version, "v")))
}
