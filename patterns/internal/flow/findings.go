package flow

import (
	"cmp"
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/review/finding"
)

// findings gathers the best evidence for each rule at each place.
type findings struct {
	index map[evidenceKey]int
	all   []evidence
}

type evidenceKey struct {
	rule string
	file *ir.File
	span ir.Span
	// owner is the function whose parameter is the source. Whether that counts is
	// known only once all its callers have been seen.
	owner     *ir.Func
	parameter string
	minor     bool
	way
}

// way tells apart the flows that reach one place.
type way struct{ entry, source, sink location }

type location struct {
	file *ir.File
	span ir.Span
}

type evidence struct {
	facts.Match
	way
	owner     *ir.Func
	parameter string
	minor     bool
}

// improves reports whether evidence of this confidence would be kept.
func (f *findings) improves(key evidenceKey, confidence finding.Confidence) bool {
	at, known := f.index[key]
	return !known || confidence.Rank() > f.all[at].Net().Rank()
}

func (f *findings) add(key evidenceKey, m facts.Match) {
	if at, known := f.index[key]; known {
		f.all[at].Match = m
		return
	}
	if f.index == nil {
		f.index = map[evidenceKey]int{}
	}
	f.index[key] = len(f.all)
	f.all = append(f.all, evidence{m, key.way, key.owner, key.parameter, key.minor})
}

// matches returns one match for each rule, place and way, the surest of a place first. A parameter of a function
// whose callers were seen is no source if the function is private, and a weak one if not.
func (f *findings) matches(hasKnownCallers func(*ir.Func) bool, isFixed func(*ir.Func, string) bool) []facts.Match {
	var all []evidence
	for _, e := range f.all {
		if e.minor && slices.ContainsFunc(f.all, e.outweighedBy) {
			continue
		}
		if e.owner != nil && hasKnownCallers(e.owner) {
			if e.owner.Private || e.owner.Name == "" {
				continue
			}
			e.Doubts |= facts.SafeCallers
		}
		e.Doubt(facts.SafeCallers, e.owner != nil && e.Net() != finding.LowConfidence && isFixed(e.owner, e.parameter))
		all = append(all, e)
	}
	isParameter := func(e evidence) int {
		if e.owner != nil {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(all, func(a, b evidence) int {
		return cmp.Or(cmp.Compare(a.File.Path, b.File.Path), cmp.Compare(a.Span.Start, b.Span.Start), cmp.Compare(a.Span.End, b.Span.End),
			cmp.Compare(a.Rule, b.Rule), cmp.Compare(b.Net().Rank(), a.Net().Rank()), cmp.Compare(isParameter(a), isParameter(b)))
	})
	var out []facts.Match
	seen := map[evidenceKey]bool{}
	for _, e := range all {
		if key := (evidenceKey{rule: e.Rule, file: e.File, span: e.Span, way: e.way}); !seen[key] {
			seen[key], out = true, append(out, e.Match)
		}
	}
	return out
}

// outweighedBy reports whether another match says more about the same source.
func (e evidence) outweighedBy(other evidence) bool {
	return other.Rule == e.Rule && len(other.Trace) > 0 && other.Trace[0] == e.Trace[0] &&
		other.Net().Rank() >= e.Net().Rank() && (!other.minor || other.File == e.File && other.Span.Start < e.Span.Start)
}
