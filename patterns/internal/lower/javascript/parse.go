package javascript

import (
	"bytes"
	"path"
	"regexp"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

type parsed struct {
	lower.Parsed
	escapes []ir.Escape
}

// parse reads a file, working around what the grammars reject or misread by
// parsing a copy of the same length in which those parts are rewritten.
func parse(file string, text []byte) (parsed, error) {
	parser := syntax.NewParser(grammarOf(file))
	tree, err := lower.Parse(parser, text, mend)
	if err != nil {
		return parsed{}, err
	}
	if parser.Grammar == syntax.JavaScript {
		if len(tree.Unread) == 0 {
			return parsed{Parsed: tree}, nil
		}
		// JavaScript with Flow's annotations mostly reads as TypeScript.
		parser.Grammar = syntax.TSX
		typed, err := lower.Parse(parser, text, mend)
		if err != nil || len(typed.Unread) > 0 {
			parser.Grammar = syntax.JavaScript
			return parsed{Parsed: tree.Recover(parser)}, nil
		}
		tree = typed
	}
	best := parsed{Parsed: tree.Recover(parser)}
	best.escapes = escapesIn(best.Tree)
	if plain := withoutMisreadAssertions(best); plain != nil {
		if again, err := parser.Parse(plain); err == nil {
			best.Tree = again
			if again.Root().HasError() {
				best.Unread = append(best.Unread, lower.Unread(again)...)
			}
		}
	}
	return best, nil
}

func grammarOf(file string) syntax.Grammar {
	switch strings.ToLower(path.Ext(file)) {
	case ".ts", ".mts", ".cts":
		return syntax.TypeScript
	case ".tsx":
		return syntax.TSX
	}
	return syntax.JavaScript
}

// rewrite replaces the first group of a pattern by text padded to its length.
type rewrite struct {
	pattern *regexp.Regexp
	with    string
}

// rewrites covers valid syntax that the grammars predate or get wrong.
var rewrites = sync.OnceValue(func() []rewrite {
	rule := func(pattern, with string) rewrite { return rewrite{regexp.MustCompile(pattern), with} }
	return []rewrite{
		rule(`\b((?:await\s+)?using)\s+[\w$]+\s*(?:[=:]|of\b)`, "const"),
		rule(`\bexport\s+(type)\s+\*`, ""),
		rule(`["'][ \t]+((?:assert|with)[ \t]*\{[^{}\n]*\})`, ""),
		rule(`\bimport\s+(defer|source)\s+(?:\*|[\w$]+\s+from\b)`, ""),
		rule(`[<,]\s*(in\s+out|in|out)\s+[A-Z]`, ""),
		rule(`(?:[:<|&,=]|\btypeof|\bas|\bextends)\s*(import\(["'][^"'\n]*["']\))\s*[.>]`, "Module"),
		rule(`\b(accessor)\s+[#\w$]+\s*[=;:?!\n]`, ""),
		rule(`\b(?:public|private|protected|static|abstract|readonly)\s+(declare|override)\s+[#\w$]`, ""),
		// A line that starts with "[" after an arrow function's block is a new statement.
		rule(`\A[ \t]*([ \t])\[`, ";"),
		rule(`>[ \t]*(//)[^<\n]*</`, ""),
	}
})

// mend rewrites the lines on which parsing failed.
func mend(tree lower.Parsed) []byte {
	text := tree.Text
	mended, done := bytes.Clone(text), 0
	for _, failed := range tree.Errors() {
		if kind := failed.Parent().Kind(); failed.IsError() && (kind == "jsx_element" || kind == "string") {
			// JSX allows an ampersand that starts no character reference.
			copy(mended[failed.Start():], strings.ReplaceAll(failed.Text(), "&", " "))
		}
		if failed.End() < done {
			continue
		}
		start := done + bytes.LastIndexByte(text[done:max(done, failed.Start())], '\n') + 1
		done = len(text)
		if i := bytes.IndexByte(text[failed.End():], '\n'); i >= 0 {
			done = failed.End() + i + 1
		}
		rewriteLines(mended[start:done])
	}
	return mended
}

func rewriteLines(lines []byte) {
	for _, r := range rewrites() {
		for _, at := range r.pattern.FindAllSubmatchIndex(lines, -1) {
			part := lines[at[2]:at[3]]
			lower.Blank(part)
			copy(part, r.with)
		}
	}
}

// withoutMisreadAssertions returns the text without its non-null assertions if
// the grammar gave one the wrong operand: it reads a + b!.c as (a + b)!.c, and
// !a!.b as (!a)!.b. Otherwise it returns nil.
func withoutMisreadAssertions(p parsed) []byte {
	misread := false
	for n := range p.Nodes() {
		if n.Kind() == "non_null_expression" {
			switch n.Child(0).Kind() {
			case "binary_expression", "unary_expression", "ternary_expression":
				misread = true
			}
		}
	}
	if !misread {
		return nil
	}
	plain := bytes.Clone(p.Text)
	for _, escape := range p.escapes {
		if escape.Kind == ir.NonNull && plain[escape.End-1] == '!' {
			plain[escape.End-1] = ' '
		}
	}
	return plain
}

// escapesIn finds the places that opt out of type checking.
func escapesIn(tree *syntax.Tree) []ir.Escape {
	var found []ir.Escape
	for n := range tree.Nodes() {
		switch n.Kind() {
		case "!":
			if n.Parent().Kind() == "non_null_expression" {
				found = append(found, ir.Escape{Span: span(n), Kind: ir.NonNull})
			}
		case "predefined_type":
			cast := n.Parent()
			if cast.Kind() == "type_arguments" {
				cast = cast.Parent()
			}
			switch {
			case n.Text() == "any" && isCast(cast):
				found = append(found, ir.Escape{Span: span(n), Kind: ir.AnyCast})
			case n.Text() == "any":
				found = append(found, ir.Escape{Span: span(n), Kind: ir.AnyType})
			case n.Text() == "unknown" && isCast(cast) && isCast(cast.Parent()):
				found = append(found, ir.Escape{Span: span(n), Kind: ir.DoubleCast})
			}
		}
	}
	return found
}

func isCast(n syntax.Node) bool { return n.Kind() == "as_expression" || n.Kind() == "type_assertion" }
