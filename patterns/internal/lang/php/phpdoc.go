package php

import (
	"bytes"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/syntax"
)

// documented returns the class that the doc comment before a node gives to a variable, or nil. Nothing enforces
// such a type, so one that would make data clean, such as int, is left out. A tag may omit the variable of a property.
func (l *lowerer) documented(n syntax.Node, tag, variable string) ir.Expr {
	for line := range bytes.Lines(l.docComment(n)) {
		_, rest, isTagged := bytes.Cut(line, []byte(tag+" "))
		if !isTagged {
			continue
		}
		said := append(strings.Fields(string(rest)), "", "")
		class := strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(said[0], "?"), "null|"), "|null")
		isAbout := said[1] == variable || tag == "@var" && !strings.HasPrefix(said[1], sigil)
		if isAbout && isIdentifier(strings.ReplaceAll(class, `\`, "")) && (class[0] == '\\' || class[0] <= 'Z' || class == "mysqli" || class == "wpdb") {
			return l.classCalled(ir.Span{Start: span(n).Start, End: span(n).Start}, class)
		}
	}
	return nil
}

// docComment returns the nearest doc comment that only other comments part from a node, or nil.
func (l *lowerer) docComment(n syntax.Node) []byte {
	start := span(n).Start
	next, _ := slices.BinarySearchFunc(l.file.Comments, start, func(c ir.Span, at int32) int { return int(c.Start - at) })
	for _, comment := range slices.Backward(l.file.Comments[:next]) {
		if comment.End > start || len(bytes.TrimSpace(l.file.Text[comment.End:start])) > 0 {
			break
		}
		if written := l.file.Text[comment.Start:comment.End]; bytes.HasPrefix(written, []byte("/*")) {
			return written
		}
		start = comment.Start
	}
	return nil
}
