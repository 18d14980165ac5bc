package patterns

import (
	"bytes"
	"context"
	"unicode/utf8"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
	"lookover/review/finding"
)

// Masker returns the masker for a file's secrets, without running the other rules.
func (p *Project) Masker(ctx context.Context, path string, text []byte) *Masker {
	return p.engine.Masker(text, p.secretsOf(ctx, path, text))
}

// Secrets returns the ranges that the masker hides, in order and apart.
func (m *Masker) Secrets() []Span { return m.secrets }

// Place completes the matches that another tool made in one file. It fits their
// regions to the text, and adds what a rule's match has: snippet, language,
// statement, scope, and low confidence outside production. A secret that the tool
// is sure of is one there too.
func (p *Project) Place(masker *Masker, path string, matches []Match) {
	r := newFileReview(p, path, masker.text)
	r.parse()
	isSuggested := lang.IsTest(path) || lang.DevelopmentEvidence(path) != frontend.NoEvidence
	if isSuggested && !r.neighbours.isSurelyTest(path, r.file.code) {
		r.matchUnit(context.Background(), r.file) // Its role may rest on its routes.
	}
	lines := masker.lineIndex()
	var shape *outline
	if r.file.code != nil {
		shape = newOutline(r.file.code)
	}
	for i := range matches {
		m := &matches[i]
		span := lines.region(m.Finding)
		m.Language = r.file.language
		m.Line, m.Column = lines.line(span.Start), lines.column(span.Start)
		m.EndLine, m.EndColumn = lines.line(span.End), lines.column(span.End)
		m.Snippet = masker.Snippet(m.Line, m.EndLine)
		m.FirstLine, m.LastLine = m.Line, m.Line
		if shape != nil {
			start := ir.Span{Start: int32(span.Start), End: int32(span.Start + 1)}
			statement := shape.statement(start)
			m.FirstLine, m.LastLine = lines.line(int(statement.Start)), lines.line(int(statement.End)-1)
			m.Scope = shape.scope(start)
		}
		isSureSecret := m.Secret != nil && m.Confidence == finding.HighConfidence
		if m.Category == finding.Security && !isSureSecret && (r.test() || r.development()) {
			belief := facts.Belief{Confidence: m.Confidence}
			belief.Doubt(facts.InTest, r.test())
			belief.Doubt(facts.ForDevelopment, r.development())
			m.Confidence, m.Lowered = belief.Net(), belief.Reason()
		}
	}
}

// region returns the range that a finding points to. A column that is missing
// or lies outside the line's code gives way to the code's start or end.
func (x *lineIndex) region(f finding.Finding) Span {
	line := min(max(1, f.Line), len(x.starts))
	first, last := x.span(line), x.span(min(max(line, f.EndLine), len(x.starts)))
	code := first.End - len(bytes.TrimLeft(x.text[first.Start:first.End], " \t"))
	region := Span{x.offset(first, f.Column), x.offset(last, f.EndColumn)}
	if region.Start < code || region.Start >= first.End {
		region.Start = code
	}
	if region.End <= region.Start {
		region.End = last.End
	}
	return region
}

// offset returns where a column of a line is, at most the line's end.
func (x *lineIndex) offset(line Span, column int) int {
	offset := line.Start
	for ; column > 1 && offset < line.End; column-- {
		_, size := utf8.DecodeRune(x.text[offset:])
		offset += size
	}
	return offset
}
