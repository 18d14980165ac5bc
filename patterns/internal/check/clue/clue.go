// Package clue reads what the code around a place suggests about its purpose:
// the statement, conditions, function and class that hold it, and their words.
package clue

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// Place is what encloses a span. Each part may be missing.
type Place struct {
	File *ir.File
	// Statement is the innermost statement, field or condition.
	Statement ir.Span
	// Call is the innermost call that ends where the span does, or later.
	Call *ir.Call
	// Func is the innermost function that has a name, or else the innermost one.
	Func  *ir.Func
	Class *ir.Class
	// Conditions decide whether the place is reached, outermost first.
	Conditions []ir.Expr
}

// decoratorReach is how many bytes after a decorator its function may start.
const decoratorReach = 2048

// At finds what encloses a span.
func At(file *ir.File, span ir.Span) Place {
	p := Place{File: file, Statement: span}
	var decorated *ir.Func
	file.Walk(func(n ir.Node) bool {
		at := n.Pos()
		if at.End < span.Start || at.Start > span.End+decoratorReach {
			return false
		}
		if fn, ok := n.(*ir.Func); ok && slices.ContainsFunc(fn.Annotations, func(a ir.Expr) bool { return a.Pos().Contains(span) }) {
			decorated = fn
		}
		if !at.Contains(span) {
			return true
		}
		switch n := n.(type) {
		case *ir.Func:
			if n.Name != "" || p.Func == nil || p.Func.Name == "" {
				p.Func = n
			}
			p.Statement, p.Call = span, nil
		case *ir.Class:
			p.Class, p.Statement = n, span
			if i := slices.IndexFunc(n.Fields, func(f ir.Field) bool { return f.Contains(span) }); i >= 0 {
				p.Statement = n.Fields[i].Span
			}
		case *ir.Call:
			p.Call = n
		case *ir.If:
			p.branch(n.Cond, span)
		case *ir.Cond:
			p.branch(n.If, span)
		case *ir.Op:
			if n.Op == ir.And && len(n.Args) > 1 && !n.Args[0].Pos().Contains(span) {
				p.Conditions = append(p.Conditions, n.Args[0])
			}
		case *ir.Eval, *ir.Exit:
			p.Statement = n.Pos()
		}
		return true
	})
	// A decorator stands before its function, and is about it.
	if decorated != nil {
		p.Func = decorated
	}
	return p
}

func (p *Place) branch(condition ir.Expr, span ir.Span) {
	switch {
	case condition == nil:
	case condition.Pos().Contains(span):
		p.Statement = condition.Pos()
	default:
		p.Conditions = append(p.Conditions, condition)
	}
}

// Said returns the words of the statement.
func (p Place) Said() Words { return Of(p.File.Source(p.Statement)) }

// Named returns the words in the names of the function and the class.
func (p Place) Named() Words {
	names := ""
	if p.Func != nil {
		names = p.Func.Name
	}
	if p.Class != nil {
		names += " " + p.Class.Name
	}
	return Of(names)
}

// Body returns the text of the function, or of the file at the top level.
func (p Place) Body() string {
	if p.Func == nil {
		return string(p.File.Text)
	}
	return p.File.Source(p.Func)
}

// Asked returns the words of the conditions.
func (p Place) Asked() Words {
	var text strings.Builder
	for _, c := range p.Conditions {
		text.WriteString(p.File.Source(c) + " ")
	}
	return Of(text.String())
}

// Words is text as lower-case words, each between underscores.
type Words string

// Of splits text, and the names in it, into words.
func Of(text string) Words {
	words := ir.AppendWords(append(make([]byte, 0, 128), '_'), text)
	return Words(append(words, '_'))
}

// Has reports whether the words hold an entry of a list parted by white space.
// An entry may join words with "_", and one that ends in "*" may run on.
func (w Words) Has(list string) bool {
	if len(w) < len(list) {
		return w.hasByWord(list)
	}
	for entry := range strings.FieldsSeq(list) {
		start, open := strings.CutSuffix(entry, "*")
		for from := 1; from < len(w); {
			at := strings.Index(string(w[from:]), start)
			if at < 0 {
				break
			}
			at += from
			if end := at + len(start); w[at-1] == '_' && (open || end < len(w) && w[end] == '_') {
				return true
			}
			from = at + 1
		}
	}
	return false
}

// hasByWord is Has for a few words and a long list, of which it reads only the
// entries that start as one of the words does.
func (w Words) hasByWord(list string) bool {
	for at := 1; at < len(w); at++ {
		if w[at-1] != '_' {
			continue
		}
		rest := string(w[at:])
		for from := 0; ; from++ {
			skipped := strings.IndexByte(list[from:], rest[0])
			if skipped < 0 {
				break
			}
			if from += skipped; (from == 0 || list[from-1] <= ' ') && startsWithEntry(rest, list[from:]) {
				return true
			}
		}
	}
	return false
}

// startsWithEntry reports whether words start with the first entry of a list.
func startsWithEntry(words, list string) bool {
	n := 0
	for n < len(words) && n < len(list) && words[n] == list[n] {
		n++
	}
	if n < len(list) && list[n] > ' ' {
		return list[n] == '*'
	}
	return n < len(words) && words[n] == '_'
}

// EndsIn reports whether the last words are an entry of a list.
func (w Words) EndsIn(list string) bool {
	words := strings.TrimSuffix(string(w), "_")
	for entry := range strings.FieldsSeq(list) {
		if before, ok := strings.CutSuffix(words, entry); ok && strings.HasSuffix(before, "_") {
			return true
		}
	}
	return false
}

// IsPassword reports whether a name is that of a password itself, and not of a fact about one or its hash.
func IsPassword(name string) bool {
	if !strings.ContainsAny(name, "pP") || !strings.ContainsAny(name, "sSwW") {
		return false // most names, and cheaply
	}
	words := Of(name)
	return words.EndsIn("password password1 password2 passwd pwd pw pass passphrase password_bytes password_input password_plain") &&
		!words.Has("hash* encrypted encoded crypted digest is has use show need* require* valid invalid forgot first second next last by render")
}

// Passwords returns the variables, fields and keys at or below a node that are named like a password.
func Passwords(root ir.Node) []ir.Expr {
	var found []ir.Expr
	ir.Walk(root, func(n ir.Node) bool {
		if e, ok := n.(ir.Expr); ok && IsPassword(ValueName(e)) {
			found = append(found, e)
			return false
		}
		_, isFunc := n.(*ir.Func)
		return !isFunc || n == root
	})
	return found
}

// ValueName returns the name by which an expression reads a value: that of a
// variable or field, a constant key, the key given to a getter, or the getter's own.
func ValueName(e ir.Expr) string {
	switch e := e.(type) {
	case *ir.Name, *ir.Index:
		return ir.LastName(e)
	case *ir.Member:
		if e.Name == "data" || e.Name == "value" {
			return ValueName(e.X)
		}
		return e.Name
	case *ir.Cast:
		return ValueName(e.X)
	case *ir.Call:
		called := Of(ir.LastName(e.Fn))
		if len(e.Args) > 0 && called.Has("get param query form header cookie cookies pop") {
			key, _ := ir.StringOf(e.Args[0].Value)
			return key
		}
		if len(e.Args) == 0 && strings.HasPrefix(string(called), "_get_") {
			return ir.LastName(e.Fn)[len("get"):]
		}
	}
	return ""
}
