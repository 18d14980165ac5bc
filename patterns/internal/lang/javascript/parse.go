package javascript

import (
	"bytes"
	"path"
	"strings"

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
	if parser.Grammar == typeScriptGrammar {
		if sound, ok := anticipate(text); ok {
			return sound.withAssertionsRead(parser), nil
		}
	}
	tree, err := lower.Parse(parser, text, repair)
	if err != nil {
		return parsed{}, err
	}
	if parser.Grammar == javaScriptGrammar {
		if len(tree.Unread) == 0 {
			return parsed{Parsed: tree}, nil
		}
		// JavaScript with Flow's annotations mostly reads as TypeScript.
		parser.Grammar = tsxGrammar
		typed, err := lower.Parse(parser, text, repair)
		if err != nil || len(typed.Unread) > 0 {
			parser.Grammar = javaScriptGrammar
			return parsed{Parsed: tree.Recover(parser)}, nil
		}
		tree = typed
	}
	best := parsed{Parsed: tree.Recover(parser)}
	best.escapes = escapesIn(best.Tree)
	return best.withAssertionsRead(parser), nil
}

// withAssertionsRead parses the text again if the grammar misread a non-null assertion.
func (p parsed) withAssertionsRead(parser *syntax.Parser) parsed {
	if plain := withoutMisreadAssertions(p); plain != nil {
		if again, err := parser.Parse(plain); err == nil {
			p.Tree = again
			if again.Root().HasError() {
				p.Unread = append(p.Unread, lower.Unread(again)...)
			}
		}
	}
	return p
}

func grammarOf(file string) *syntax.Grammar {
	switch strings.ToLower(path.Ext(file)) {
	case ".ts", ".mts", ".cts":
		return typeScriptGrammar
	case ".tsx":
		return tsxGrammar
	}
	return javaScriptGrammar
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

// isBound reports a part of a type that is only compared with or asked for its keys, as in "T extends (...args: any[]) => any".
// No value gets that type.
func isBound(n syntax.Node) bool {
	const deepest = 8
	for range deepest {
		switch parent := n.Parent(); parent.Kind() {
		case "constraint", "index_type_query":
			return true
		case "conditional_type":
			return span(parent.Field("right")) == span(n)
		default:
			n = parent
		}
	}
	return false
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
			case n.Text() == "any" && !isBound(n):
				found = append(found, ir.Escape{Span: span(n), Kind: ir.AnyType})
			case n.Text() == "unknown" && isCast(cast) && isCast(cast.Parent()):
				found = append(found, ir.Escape{Span: span(n), Kind: ir.DoubleCast})
			}
		}
	}
	return found
}

func isCast(n syntax.Node) bool { return n.Kind() == "as_expression" || n.Kind() == "type_assertion" }
