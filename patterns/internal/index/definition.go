package index

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// definition is a top-level statement, a method, or a class without its methods.
type definition struct {
	span ir.Span
	// names are those by which other code reaches it.
	names []string
	// code is its source without comments, and words the identifiers in that.
	code  string
	words names
	// method is set for a method, with the bases of its class.
	method   string
	bases    []string
	abstract bool
	// imported marks a statement that only imports.
	imported bool
}

func (d *definition) mentionsAny(altered []string) bool {
	return slices.ContainsFunc(altered, func(name string) bool { return d.words[name] })
}

func wordsIn(text []byte) names {
	words := names{}
	for word := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return r < utf8.RuneSelf && !lower.IsNameByte(byte(r)) }) {
		words[word] = true
	}
	return words
}

type definitions []*definition

// definitionsOf returns a shared list. A file that could not be lowered is one definition, of anything.
func definitionsOf(file *ir.File) []*definition {
	switch {
	case file == nil:
		return nil
	case file.Unread != nil:
		return []*definition{{names: []string{everything}}}
	}
	return ir.Derived(file, findDefinitions)
}

func findDefinitions(file *ir.File) (found definitions) {
	add := func(d *definition, code []byte) {
		d.code, d.words = layoutOf(code), wordsIn(code)
		found = append(found, d)
	}
	text := file.Uncommented()
	addMethod := func(fn *ir.Func, owner []string, bases []string) {
		d := &definition{span: fn.Span, names: []string{fn.Name}, method: fn.Name, bases: bases, abstract: fn.Abstract}
		if fn.Constructor {
			d.names = owner
		}
		add(d, text[fn.Start:fn.End])
		d.code = strings.Join(owner, " ") + " " + d.code
	}
	for _, s := range file.Body {
		if _, isDeferred := s.(*ir.Deferred); isDeferred {
			continue // Only mayDeclareAbstract is given such a file.
		}
		d, classes := describe(s, file.Dialect.Default)
		var methods []ir.Span
		for _, class := range classes {
			var bases []string
			for _, base := range class.Bases {
				bases = append(bases, ir.LastName(base))
			}
			for _, fn := range class.Methods {
				if d.span.Contains(fn.Span) {
					addMethod(fn, d.names, bases)
					methods = append(methods, ir.Span{Start: fn.Start - d.span.Start, End: fn.End - d.span.Start})
				}
			}
		}
		add(d, ir.Blanked(text[d.span.Start:d.span.End], methods))
	}
	for _, fn := range file.Methods {
		addMethod(fn, []string{fn.Receiver}, nil)
	}
	if len(file.Open) > 0 {
		d := &definition{names: []string{everything}}
		for _, open := range file.Open {
			d.code += open.Module + " "
		}
		found = append(found, d)
	}
	return found
}

// layoutOf drops blank lines and trailing spaces, which is all that comments leave. Indentation may have a meaning.
func layoutOf(code []byte) string {
	var lines []string
	for line := range bytes.Lines(code) {
		if line = bytes.TrimRight(line, " \t\n"); len(line) > 0 {
			lines = append(lines, string(line))
		}
	}
	return strings.Join(lines, "\n")
}

// describe returns a statement's definition without its code, and the classes that it declares.
// Self is the name that stands for the module itself.
func describe(s ir.Stmt, self string) (d *definition, classes []*ir.Class) {
	d = &definition{span: s.Pos()}
	define := func(name string) {
		if name == self {
			name = everything
		}
		if name != "" {
			d.names = append(d.names, name)
		}
	}
	ir.Walk(s, func(n ir.Node) bool {
		if at := n.Pos(); at.End > at.Start {
			d.span = ir.Span{Start: min(d.span.Start, at.Start), End: max(d.span.End, at.End)}
		}
		switch n := n.(type) {
		case *ir.Assign:
			eachTarget(n.Target, define)
			_, d.imported = n.Value.(*ir.Import)
		case *ir.Class:
			classes = append(classes, n)
			for _, field := range n.Fields {
				if _, isFunc := field.Value.(*ir.Func); isFunc {
					define(field.Name)
				}
			}
			return false
		case *ir.Func:
			define(n.Name)
			return false
		}
		return true
	})
	return d, classes
}

func eachTarget(target ir.Expr, report func(string)) {
	if pattern, ok := target.(*ir.Record); ok {
		for _, item := range pattern.Items {
			eachTarget(item.Value, report)
		}
		return
	}
	if index, ok := target.(*ir.Index); ok {
		target = index.X
	}
	report(ir.LastName(target))
}

// definitionsAdded returns the definitions of a file that an earlier version lacks.
func definitionsAdded(earlier, later *ir.File) []*definition {
	had := map[string]int{}
	for _, d := range definitionsOf(earlier) {
		had[d.code]++
	}
	return slices.DeleteFunc(slices.Clone(definitionsOf(later)), func(d *definition) bool {
		had[d.code]--
		return had[d.code] >= 0
	})
}
