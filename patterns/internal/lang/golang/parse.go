package golang

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

const (
	// packageClause is put before text that has none, as the parser reads nothing without one.
	packageClause = "package main;"
	// firstByte is the position of a file's first byte, with room for packageClause before it.
	firstByte = 2 * len(packageClause)
)

// parse reads the file. One unbalanced brace makes the parser lose all that
// follows, so a file with errors is read again one function at a time.
func (l *lowerer) parse() *ast.File {
	text := l.file.Text
	tree, ok := parseAt(text, 0)
	if ok {
		return tree
	}
	tree = nil
	for start, end := 0, 0; start < len(text) || tree == nil; start = end {
		end = len(text)
		if next := bytes.Index(text[start:], []byte("\nfunc ")); next >= 0 {
			end = start + next + 1
		}
		if part := l.parsePart(start, end); tree == nil {
			tree = part
		} else {
			tree.Decls, tree.Comments = append(tree.Decls, part.Decls...), append(tree.Comments, part.Comments...)
		}
	}
	return tree
}

// parsePart leaves out the statements that do not parse. The parser does not say
// what it skips after an error, so if that fails the whole part is in doubt.
func (l *lowerer) parsePart(start, end int) *ast.File {
	source := l.file.Text[start:end]
	tree, ok := parseAt(source, start)
	if ok {
		return tree
	}
	rest, broken := lower.Isolate(source, longTokens(source), func(text []byte) bool {
		_, ok := parseAt(text, 0)
		return ok
	})
	if mended, ok := parseAt(rest, start); !ok {
		broken = []ir.Span{{End: int32(len(bytes.TrimRight(source, "\n")))}}
	} else if len(broken) > 0 && broken[0].Start > 0 { // otherwise the function itself is gone, and a guess at it is worth more
		tree = mended
	}
	for _, part := range broken {
		l.file.Errors = append(l.file.Errors, ir.Span{Start: int32(start) + part.Start, End: int32(start) + part.End})
	}
	return tree
}

// parseAt parses source as the part of a file that begins at start, and reports whether it is sound.
func parseAt(source []byte, start int) (*ast.File, bool) {
	if !hasPackageClause(source) {
		source, start = append([]byte(packageClause), source...), start-len(packageClause)
	}
	files := token.NewFileSet()
	files.AddFile("", firstByte+start-1, 0) // so that the next file's positions are those of the whole text
	tree, err := parser.ParseFile(files, "", source, parser.ParseComments|parser.AllErrors|parser.SkipObjectResolution)
	return tree, err == nil
}

// longTokens returns the strings and comments, which may span lines.
func longTokens(text []byte) (found []ir.Span) {
	var s scanner.Scanner
	file := token.NewFileSet().AddFile("", -1, len(text))
	s.Init(file, text, nil, scanner.ScanComments)
	for {
		switch at, kind, spelling := s.Scan(); kind {
		case token.EOF:
			return found
		case token.STRING, token.COMMENT:
			found = append(found, ir.Span{Start: int32(file.Offset(at)), End: int32(file.Offset(at) + len(spelling))})
		}
	}
}

func hasPackageClause(text []byte) bool {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(text)), text, nil, 0)
	_, first, _ := s.Scan()
	_, second, _ := s.Scan()
	return first == token.PACKAGE && second == token.IDENT
}
