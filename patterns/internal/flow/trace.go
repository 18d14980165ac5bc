package flow

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// step is the last link of a trace. Its words are put together only for a match.
type step struct {
	previous *step
	file     *ir.File
	span     ir.Span
	// host is the named function that the data is in after the step, or nil if the step itself hands it to another.
	host *ir.Func
	// verb and name make the note. The first step has no verb, and names the
	// source, or leaves that to the code at its span.
	verb, name string
	length     int
	// distance counts the steps so far that took the data into another function, out of one, or into a field.
	distance uint8
}

// distanceTo returns the distance that the data has come when it is seen in a function.
// Inside an object it gets there with no step of its own.
func (s *step) distanceTo(host *ir.Func) uint8 {
	if s.host != nil && s.host != host {
		return s.distance + 1
	}
	return s.distance
}

// sourceMarks starts a trace at a place.
func (it *interpreter) sourceMarks(d *datum, span ir.Span, name string, guess bool) []mark {
	it.exposed = it.exposed || d.origin == spec.Remote || d.origin == spec.Generated
	m := mark{from: d, trace: &step{file: it.frame.unit.file, span: span, host: it.frame.host(), name: name}}
	if guess {
		m.guesses = 1
	}
	return []mark{m}
}

const assignedTo = "assigned to"

// traced adds a step to the traces of a value.
func (it *interpreter) traced(v *value, span ir.Span, verb, name string) *value {
	if v == nil || len(v.marks) == 0 || strings.HasPrefix(name, "%") {
		return v
	}
	host := it.frame.host()
	return v.withMarks(mapMarks(v.marks, func(m *mark) bool {
		if m.trace.length < maxTrace {
			m.trace = &step{m.trace, it.frame.unit.file, span, host, verb, name, m.trace.length + 1, m.trace.distanceTo(host)}
			if verb != assignedTo {
				m.trace.host = nil
				m.trace.distance++
			}
		}
		return true
	}))
}

// narrowed moves the start of a trace from a source to the part of it that the
// code around it takes: from req.query to req.query.name.
func (it *interpreter) narrowed(marks []mark, span ir.Span) []mark {
	for i, m := range marks {
		if s := m.trace; s.previous == nil && s.name == "" && s.file == it.frame.unit.file && span.Contains(s.span) {
			marks[i].trace = &step{file: s.file, span: span, host: s.host}
		}
	}
	return marks
}

// explain words a mark's trace, one step a line, and names its source.
func explain(m mark, sink facts.Step) (source string, trace []facts.Step) {
	trace = []facts.Step{sink}
	for s := m.trace; ; s = s.previous {
		if s.previous == nil {
			source = s.name
			if source == "" {
				source = quote(s.file, s.span)
			}
			trace = append(trace, facts.Step{File: s.file, Span: s.span, Note: source + " " + describe(m.from)})
			break
		}
		next := trace[len(trace)-1]
		if !sameLine(s, next.File, next.Span) && !sameLine(s, s.previous.file, s.previous.span) {
			trace = append(trace, facts.Step{File: s.file, Span: s.span, Note: s.verb + " `" + s.name + "`"})
		}
	}
	slices.Reverse(trace)
	return source, trace
}

func sameLine(s *step, file *ir.File, span ir.Span) bool {
	from, to := min(s.span.Start, span.Start), max(s.span.Start, span.Start)
	return s.file == file && int(to) <= len(file.Text) && bytes.IndexByte(file.Text[from:to], '\n') < 0
}

func describe(d *datum) string {
	if d.owner == outside {
		return "is not defined here, so it may hold anything"
	}
	switch d.origin {
	case spec.Remote:
		return "is chosen by whoever sends the request"
	case spec.Generated:
		return "is a language model's reply"
	case spec.Stored:
		return "is stored or fetched data that someone else may have written"
	case spec.Local:
		return "comes from the environment or the command line"
	case spec.Parameter:
		return "holds whatever a caller passes"
	case spec.Untraced:
		return "comes from a library that no model describes"
	case spec.Exception:
		return "is a caught exception"
	case spec.Credential:
		return "is named like a credential"
	}
	return "is a source of " + strings.ReplaceAll(string(d.origin), "-", " ") + " data"
}

// maxQuote keeps a message to one line. Longer code is cut where a name ends,
// never inside a string, which could hold a part of a secret.
const maxQuote = 60

// quote returns the code at a span, on one line and in backticks.
func quote(file *ir.File, span ir.Span) string {
	code := strings.Join(strings.Fields(file.Source(ir.Span{Start: span.Start, End: min(span.End, span.Start+4*maxQuote)})), " ")
	if len(code) > maxQuote || strings.Contains(code, "`") {
		end := strings.IndexAny(code, "(\"'`[")
		if end < 0 || end > maxQuote {
			for end = maxQuote; !utf8.RuneStart(code[end]); end-- {
			}
		}
		code = code[:end] + "…"
	}
	return "`" + code + "`"
}

// nameOf names a callee or an assigned place by its last segments.
func nameOf(e ir.Expr) string {
	segments := strings.Split(ir.Dotted(e), ".")
	if name := strings.Join(segments[max(0, len(segments)-3):], "."); name != "" && name[0] != '%' {
		return "`" + name + "`"
	}
	return "this call"
}

// source returns the first step of a trace.
func (s *step) source() *step {
	for s.previous != nil {
		s = s.previous
	}
	return s
}
