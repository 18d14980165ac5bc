package patterns

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/review/finding"
)

// UnreadImport is the reason of a gap at a file that another gives untrusted data to, and that was not read.
const UnreadImport = check.UnreadImport

// Result is what the review of one file found.
type Result struct {
	Matches []Match
	Gaps    []finding.Gap
	// Language is the file's language, or "" if it is not known.
	Language string
	// TextOnly is set for source code in a language that gets the text rules and no more.
	TextOnly bool
	// Secrets are the byte ranges to mask in this file, in order.
	Secrets []Span
	// Comments are the comments that mention "lookover:" or another scanner's suppression mark.
	Comments []Comment
	// DrewOn lists every other path that was read, listed or probed, present
	// or not. The result holds for as long as those and the file are unchanged.
	DrewOn []string
	// DrewOnGroups adds to DrewOn the files that were read together, such as a Go
	// package. No group is empty. Results share them, so they must not be changed.
	DrewOnGroups [][]string
}

// Match is a finding with what triage needs to know about its place. Its
// snippet, message and trace are masked. Its Path may name another file than
// the reviewed one, when data flows there.
type Match struct {
	finding.Finding
	// FirstLine and LastLine bound the enclosing statement.
	FirstLine, LastLine int
	// Scope names the enclosing function, or is "" at the top level.
	Scope string
	// Secret is the raw secret, if the finding is one. It must never be rendered.
	Secret []byte
	// Flows are the ways in which data gets here, the surest first, or else one without a trace. The match is worded as the first.
	Flows []Flow
}

// Flow is one way in which data reaches a match's place. Its texts are masked.
type Flow struct {
	Confidence finding.Confidence
	Lowered    string
	Message    string
	Trace      []finding.Step
	// Entry is the zero value unless the data is untrusted.
	Entry Entry
	// Sink is set where a helper only runs the statement that is built at the match's place.
	Sink *Match
}

// Entry is where untrusted data comes in.
type Entry struct {
	// Path and Scope are those of the function, as in a Match.
	Path, Scope string
	// Source is the code that reads the data.
	Source string
}

// Moved returns a copy of the match in which rename has replaced each path.
func (m Match) Moved(rename func(path string) string) Match {
	move := func(trace []finding.Step) []finding.Step {
		trace = slices.Clone(trace)
		for i := range trace {
			trace[i].Path = rename(trace[i].Path)
		}
		return trace
	}
	m.Path, m.Trace, m.Flows = rename(m.Path), move(m.Trace), slices.Clone(m.Flows)
	for i := range m.Flows {
		f := &m.Flows[i]
		if f.Trace = move(f.Trace); f.Entry.Path != "" {
			f.Entry.Path = rename(f.Entry.Path)
		}
		if f.Sink != nil {
			f.Sink = new(f.Sink.Moved(rename))
		}
	}
	return m
}

// Span is a range of bytes, End excluded.
type Span struct {
	Start, End int
}

// Comment is a comment in a reviewed file, with its secrets masked.
type Comment struct {
	Line, EndLine int
	Text          string
	// Trailing is set when code stands before the comment on its first line.
	Trailing bool
	Subject  Subject
}

// Subject is the code that a comment is about: the statement, entry or argument that it follows or stands above.
type Subject struct {
	Line, EndLine int
	// OuterLine and OuterColumn are where the widest code starts that the comment
	// still speaks for: the call, if the subject is one of its arguments.
	OuterLine, OuterColumn int
}
