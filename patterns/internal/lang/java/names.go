package java

import (
	"slices"
	"strings"
	"unicode"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// maxSegments is longer than any qualified name, and bounds the work on a long
// chain of fields.
const maxSegments = 32

// segments returns the identifiers of "a.b.c", or nil for anything else.
func segments(n syntax.Node) []syntax.Node {
	var parts []syntax.Node
	for len(parts) < maxSegments {
		switch n.Kind() {
		case "identifier", "type_identifier":
			parts = append(parts, n)
			slices.Reverse(parts)
			return parts
		case "generic_type":
			n = n.Child(0)
		case "scoped_identifier", "scoped_type_identifier", "field_access":
			last := lastChild(n)
			if !strings.HasSuffix(last.Kind(), "identifier") {
				return nil
			}
			parts, n = append(parts, last), n.Child(0)
		default:
			return nil
		}
	}
	return nil
}

func dotted(parts []syntax.Node) string {
	words := make([]string, len(parts))
	for i, part := range parts {
		words[i] = part.Text()
	}
	return strings.Join(words, ".")
}

func isCapitalised(n syntax.Node) bool {
	text := n.Text()
	return text != "" && unicode.IsUpper(rune(text[0]))
}

// classAt returns the position of the first class in a qualified name, which
// convention marks with a capital, or -1.
func classAt(parts []syntax.Node) int { return slices.IndexFunc(parts, isCapitalised) }

// chain lowers a dotted name whose class is at a position; all before it is the package.
func chain(parts []syntax.Node, class int) ir.Expr {
	upTo := func(i int) ir.Span { return ir.Span{Start: int32(parts[0].Start()), End: int32(parts[i].End())} }
	var out ir.Expr = name(parts[0])
	if class > 0 {
		out = &ir.Import{Span: upTo(class), Module: dotted(parts[:class]), Member: parts[class].Text()}
	}
	for i := max(class, 0) + 1; i < len(parts); i++ {
		out = &ir.Member{Span: upTo(i), X: out, Name: parts[i].Text()}
	}
	return out
}

// fieldChain lowers a dotted name in an expression, where "a.b.C" is a class
// but "a.b.CONSTANT" may as well be the field of a variable.
func fieldChain(parts []syntax.Node) ir.Expr {
	class := classAt(parts)
	if class > 0 {
		prefix, word := dotted(parts[:class]), parts[class].Text()
		if prefix != strings.ToLower(prefix) || class == 1 && word == strings.ToUpper(word) {
			class = -1
		}
	}
	return chain(parts, class)
}

func (l *lowerer) importDecl(out []ir.Stmt, n syntax.Node) []ir.Stmt {
	parts := segments(n.Child(0))
	wholesale, class := n.Has("asterisk"), classAt(parts)
	if len(parts) == 0 {
		return out
	}
	if modifier := n.Text()[len("import") : parts[0].Start()-n.Start()]; strings.TrimSpace(modifier) == "module" {
		l.file.Imports = append(l.file.Imports, l.openModule(span(n), dotted(parts))...)
		return out
	}
	imported := &ir.Import{Span: span(n), Module: dotted(parts)}
	if class < 0 && !wholesale {
		class = len(parts) - 1
	}
	if class > 0 {
		imported.Module, imported.Member = dotted(parts[:class]), parts[class].Text()
	}
	l.file.Imports = append(l.file.Imports, imported)
	if wholesale {
		l.file.Open = append(l.file.Open, imported)
	}
	if wholesale || class == 0 {
		return out
	}
	return append(out, lower.Declare(span(n), name(parts[len(parts)-1]), chain(parts, class)))
}

// assumeImports opens the usual packages for a fragment that was cut from its file.
func (l *lowerer) assumeImports() {
	for pkg := range strings.FieldsSeq(`java.io java.net java.nio.file java.security java.sql java.util java.util.regex java.util.zip
		javax.crypto javax.crypto.spec javax.script javax.xml.parsers javax.xml.xpath jakarta.persistence jakarta.servlet.http
		org.springframework.http org.springframework.jdbc.core org.springframework.web.bind.annotation org.springframework.web.client`) {
		l.file.Open = append(l.file.Open, &ir.Import{Module: pkg})
	}
}

// typ lowers a type. It is nil for one that says nothing: var, void or "?".
func (l *lowerer) typ(n syntax.Node) ir.Expr {
	if !n.Exists() || !l.enter(n) {
		return nil
	}
	defer l.leave()
	switch n.Kind() {
	case "integral_type", "floating_point_type", "boolean_type":
		return name(n)
	case "array_type":
		return arrayOf(span(n), l.typ(n.Field("element")))
	case "annotated_type", "wildcard":
		return l.typ(lastChild(n))
	case "generic_type":
		base, argument := l.typ(n.Child(0)), l.typ(lastChild(n.OfKind("type_arguments")))
		if base == nil || argument == nil {
			return base
		}
		return &ir.Index{Span: span(n), X: base, Key: argument}
	}
	if parts := segments(n); parts != nil && n.Text() != "var" {
		return chain(parts, classAt(parts))
	}
	return nil
}

// arrayOf treats bytes and characters as the text that they hold.
func arrayOf(at ir.Span, element ir.Expr) ir.Expr {
	if element == nil {
		return nil
	}
	if plain, ok := element.(*ir.Name); ok && (plain.ID == "byte" || plain.ID == "char") {
		return &ir.Name{Span: at, ID: "CharSequence"}
	}
	return &ir.Record{Span: at, Kind: ir.List, Items: []ir.Item{{Value: element}}}
}

// declaredType is a type with the brackets that follow a variable's name.
func (l *lowerer) declaredType(t, declarator syntax.Node) ir.Expr {
	if declarator.Field("dimensions").Exists() {
		return arrayOf(span(t), l.typ(t))
	}
	return l.typ(t)
}

// someType is typ for the places that need an expression.
func (l *lowerer) someType(n syntax.Node) ir.Expr {
	if t := l.typ(n); t != nil {
		return t
	}
	return &ir.Name{Span: span(n), ID: "Object"}
}
