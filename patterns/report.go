package patterns

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// maxMatchesPerRule bounds what one rule reports in one file. The rest is a gap.
const maxMatchesPerRule = 1000

// place is a file that findings point into.
type place struct {
	path   string
	lines  *lineIndex
	masker *Masker
	origin func(int) int
	// outline is nil for text that was not parsed.
	outline *outline
}

// report turns hits into masked matches, in the order of their places.
func (r *fileReview) report(ctx context.Context, hits []hit, masker *Masker) []Match {
	if len(hits) == 0 {
		return nil
	}
	places := map[*ir.File]*place{}
	placeOf := func(u *unit, code *ir.File) *place {
		code = cmp.Or(code, u.code)
		if code == nil {
			return &place{u.path, r.lineIndex(), masker, u.origin, nil}
		}
		if places[code] == nil && code == u.code {
			places[code] = &place{u.path, r.lineIndex(), masker, u.origin, ir.Derived(code, newOutline)}
		} else if places[code] == nil {
			other := r.project.engine.Masker(code.Text, r.project.secretsOf(ctx, code.Path, code.Text))
			other.language = masker.language
			places[code] = &place{code.Path, other.lineIndex(), other, r.file.origin, ir.Derived(code, newOutline)}
		}
		return places[code]
	}
	for i := range hits {
		r.weigh(&hits[i])
	}
	if r.project.OnlySure && !r.secretsOnly {
		// Quoting another file takes a search of it for secrets.
		hits = slices.DeleteFunc(hits, func(h hit) bool { return h.Net() == finding.LowConfidence && h.Trace != nil && !h.maySatisfyComment() })
	}
	var matches []Match
	counts := map[string]int{}
	var last hit
	for _, h := range oncePerSecret(hits) {
		if h.rule != last.rule || h.File != last.File || h.Span != last.Span || h.Trace == nil {
			counts[h.rule.ID]++
		}
		if last = h; counts[h.rule.ID] > maxMatchesPerRule {
			r.gap("too-many-findings", fmt.Sprintf("only the first %d findings of %s in this file are reported", maxMatchesPerRule, h.rule.ID))
			continue
		}
		m := placeOf(h.unit, h.File).match(&h)
		m.addFlow(h, func(code *ir.File) *place { return placeOf(h.unit, code) })
		matches = append(matches, m)
	}
	return oncePerPlace(matches)
}

// maySatisfyComment reports whether a comment that suppresses the hit might seem unused without it.
func (h *hit) maySatisfyComment() bool {
	type marked bool
	return slices.ContainsFunc(h.Trace, func(step facts.Step) bool {
		return step.File != nil && bool(ir.Derived(step.File, func(f *ir.File) marked { return marked(maySuppress(f.Text)) }))
	})
}

// addFlow gives a match the one flow of its hit.
func (m *Match) addFlow(h hit, placeOf func(*ir.File) *place) {
	for _, step := range h.Trace {
		from := placeOf(step.File)
		m.Message = from.masker.Text(m.Message)
		m.Trace = append(m.Trace, finding.Step{
			Path: from.path, Line: from.lines.line(from.origin(int(step.Span.Start))), Note: from.masker.Text(step.Note),
		})
	}
	f := Flow{Confidence: m.Confidence, Lowered: m.Lowered, Message: m.Message, Trace: m.Trace}
	if h.Entry != nil {
		source := h.Trace[0]
		in := placeOf(h.Entry.File)
		f.Entry = Entry{Path: in.path, Scope: in.outline.scope(h.Entry.Span), Source: placeOf(source.File).masker.Text(source.File.Source(source.Span))}
	}
	if h.ByHelper {
		sink := h.Trace[len(h.Trace)-1]
		h.File, h.Span = sink.File, sink.Span
		f.Sink = new(placeOf(sink.File).match(&h))
	}
	m.Flows = []Flow{f}
}

// weigh completes a hit's evidence with what holds for every rule.
func (r *fileReview) weigh(h *hit) {
	h.Confidence = cmp.Or(h.Confidence, h.rule.Confidence)
	h.Doubt(facts.SafeCallers, h.Uncalled != nil && h.Net() != finding.LowConfidence && r.hasCallers(h))
	if lang.IsTeamRule(r.file.path) {
		c := checkNamed(checks, h.rule.Check)
		h.Doubt(facts.InSample, c == nil || !c.InRuleExamples)
	}
	if h.rule.Category != finding.Security && !r.project.engine.isOwn(h.rule) {
		h.Doubts |= r.unkept()
	}
	if h.rule.Category == finding.Security && h.rule.InTests == "" {
		h.Doubt(facts.InTest, r.test() || h.elsewhere() && r.neighbours.isSurelyTest(h.File.Path, h.File))
		// A real secret leaks from a developer's file as from any other, so the checks of secrets judge those by their values.
		h.Doubt(facts.ForDevelopment, !marksSecrets(h.rule) && r.development())
		// Nobody mends a habit in minified or copied-in code. A request that flows there, and a sure secret, still count.
		isHabit := h.Origin != spec.Remote && !h.elsewhere() && h.Net() != finding.LowConfidence &&
			(h.Net() == finding.MediumConfidence || !marksSecrets(h.rule))
		h.Doubt(facts.Generated, isHabit && (r.isServedLibrary() || isOnPackedLine(h.unit.text, h.Span)))
		h.Doubt(facts.Generated, !h.elsewhere() && !marksSecrets(h.rule) && (strings.Contains(r.file.path, "/vendor/") && r.isServedLibrary() || r.released()))
		// Whoever runs a project's own script gives it its arguments.
		h.Doubt(facts.ForDevelopment, h.Origin == spec.Parameter && h.Net() != finding.LowConfidence && (r.isTooling() || strings.Contains("/"+r.file.path, "/bin/") || lang.IsMigration(r.file.path)))
		// A secret that was deployed once may still open something.
		h.Doubt(facts.Legacy, !lang.Parsed(r.file.language) && !marksSecrets(h.rule) && lang.IsRetired(r.file.path))
		// Where a flow cannot be followed, the same text in several places is one decision.
		if h.rule.Flow != nil && h.rule.Once == "" && h.unit.code == nil && h.Trace == nil {
			h.Repeat.Kind = string(h.unit.text[h.Span.Start:h.Span.End])
		}
		// A migration runs once, before anyone can aim a row at it.
		isOffline := h.rule.Flow != nil && h.Origin != spec.Remote
		h.Doubt(facts.Migration, isOffline && (lang.IsMigration(r.file.path) || words.OneOf(path.Base(path.Dir(r.file.path)), "migration migrations") && h.Origin == spec.Parameter))
	}
}

// isOnPackedLine reports whether a place lies on a line that is longer than anyone writes.
func isOnPackedLine(text []byte, at ir.Span) bool {
	const packed = 500
	before, after := text[max(0, int(at.Start)-packed):at.Start], text[at.Start:min(len(text), int(at.Start)+packed)]
	start, end := bytes.LastIndexByte(before, '\n')+1, bytes.IndexByte(after, '\n')
	if end < 0 {
		end = len(after)
	}
	return len(before)-start+end >= packed && bytes.Count(before[start:], []byte(";"))+bytes.Count(after[:end], []byte(";")) > 4
}

func (p *place) match(h *hit) Match {
	start := p.origin(int(h.Span.Start))
	last := max(start, p.origin(max(0, int(h.Span.End)-1)))
	m := Match{Finding: finding.Finding{
		Rule: h.rule.ID, Category: h.rule.Category, Severity: h.rule.Severity, Confidence: h.Net(), Lowered: h.Reason(),
		CWE: slices.Clone(h.rule.CWE), Path: p.path, Tool: finding.Lookover, Language: h.unit.language,
		Line: p.lines.line(start), Column: p.lines.column(start),
		EndLine: p.lines.line(last), EndColumn: p.lines.column(last + 1),
		Trace: []finding.Step{}, Repeat: h.Repeat,
	}}
	if p.lines.line(last+1) > m.EndLine {
		m.EndColumn = p.lines.column(last)
	}
	message := strings.TrimSpace(cmp.Or(h.Message, h.rule.Message))
	source := h.Source
	if strings.HasPrefix(message, "{source}") && source != "" {
		source = strings.ToUpper(source[:1]) + source[1:]
	}
	fill := strings.NewReplacer("{source}", source, "{sink}", h.Sink)
	m.Message = p.masker.Text(strings.TrimSpace(fill.Replace(message) + " " + h.Bypass))
	m.Snippet = p.masker.Snippet(m.Line, m.EndLine)
	m.FirstLine, m.LastLine = m.Line, m.EndLine
	if p.outline != nil {
		statement := p.outline.statement(h.Span)
		m.FirstLine = min(m.Line, p.lines.line(p.origin(int(statement.Start))))
		m.LastLine = max(m.Line, p.lines.line(p.origin(max(0, int(statement.End)-1))))
		m.Scope = p.outline.scope(h.Span)
	}
	m.Repeat.Field, m.Repeat.Scope = h.Field, m.Scope
	if h.Entry != nil {
		m.Repeat.Entry = fmt.Sprint(h.Entry.File.Path, h.Entry.Span)
	}
	if secret, ok := h.secret(); ok {
		m.Secret = slices.Clone(p.lines.text[secret.Start:secret.End])
	}
	return m
}

// secret returns the range of the reviewed file that the hit marks as a secret.
func (h *hit) secret() (Span, bool) {
	if h.Secret.End <= h.Secret.Start || h.elsewhere() {
		return Span{}, false
	}
	return Span{h.unit.origin(int(h.Secret.Start)), h.unit.origin(int(h.Secret.End)-1) + 1}, true
}

func secretSpans(hits []hit) []Span {
	var spans []Span
	for i := range hits {
		if span, ok := hits[i].secret(); ok {
			spans = append(spans, span)
		}
	}
	return joined(spans)
}

// oncePerSecret keeps one of the hits whose secrets overlap: the surest, then
// the worst. A provider's token in a variable named password is one finding.
func oncePerSecret(hits []hit) []hit {
	var kept, secrets []hit
	for _, h := range hits {
		if _, ok := h.secret(); ok {
			secrets = append(secrets, h)
		} else {
			kept = append(kept, h)
		}
	}
	span := func(h hit) Span { s, _ := h.secret(); return s }
	slices.SortStableFunc(secrets, func(a, b hit) int { return span(a).Start - span(b).Start })
	end := 0
	for _, h := range secrets {
		if span(h).Start >= end {
			kept = append(kept, h)
		} else if best := &kept[len(kept)-1]; cmp.Or(
			h.Net().Rank()-best.Net().Rank(), h.rule.Severity.Rank()-best.rule.Severity.Rank()) > 0 {
			*best = h
		}
		end = max(end, span(h).End)
	}
	return kept
}

// oncePerPlace sorts matches and keeps the surest of a rule's matches at one place, with the flows of all.
func oncePerPlace(matches []Match) []Match {
	byPlace := func(a, b Match) int {
		return cmp.Or(strings.Compare(a.Path, b.Path), a.Line-b.Line, a.Column-b.Column, strings.Compare(a.Rule, b.Rule))
	}
	slices.SortStableFunc(matches, func(a, b Match) int {
		return cmp.Or(byPlace(a, b), b.Confidence.Rank()-a.Confidence.Rank())
	})
	var kept []Match
	for _, m := range matches {
		// Several findings about a whole document or function may start at one place.
		repeats := func(a *Match) bool {
			return byPlace(*a, m) == 0 && (a.Message == m.Message || a.Category == finding.Security && a.EndColumn == m.EndColumn)
		}
		if n := len(kept) - 1; n >= 0 && repeats(&kept[n]) {
			kept[n].Flows = append(kept[n].Flows, m.Flows...)
		} else {
			kept = append(kept, m)
		}
	}
	return kept
}
