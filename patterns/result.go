package patterns

import "lookover/review/finding"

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
