package python

import (
	"bytes"
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

func parse(text []byte) (lower.Parsed, error) {
	parser := syntax.NewParser(pythonGrammar)
	tree, err := lower.Parse(parser, joinComments(text), repair)
	return tree.Recover(parser), err
}

// joinComments puts a long run of comment lines on one line, and keeps every
// offset. The grammar rereads the rest of a run at each of its lines. Inside a
// string the joining is harmless, unless a line may end the string.
func joinComments(text []byte) []byte {
	const longRun = 40
	var joined []byte
	run, offset, lastEnd := 0, 0, 0
	for line := range bytes.Lines(text) {
		offset += len(line)
		switch content := bytes.TrimSpace(line); {
		case len(content) == 0:
			continue
		case content[0] != '#' || bytes.Contains(content, []byte(`"""`)) || bytes.Contains(content, []byte("'''")):
			run = 0
			continue
		}
		if run++; run > longRun {
			if joined == nil {
				joined = slices.Clone(text)
			}
			for i := lastEnd - 1; i < offset-len(line); i++ {
				joined[i] = ' '
			}
		}
		lastEnd = offset
	}
	if joined == nil {
		return text
	}
	return joined
}

// commentLines undoes joinComments for one comment.
func commentLines(text []byte, comment ir.Span) []ir.Span {
	var spans []ir.Span
	at := comment.Start
	for line := range bytes.Lines(text[comment.Start:comment.End]) {
		if mark := bytes.IndexByte(line, '#'); mark >= 0 {
			spans = append(spans, ir.Span{Start: at + int32(mark), End: at + int32(len(bytes.TrimSuffix(line, []byte("\n"))))})
		}
		at += int32(len(line))
	}
	return spans
}
