// Package clue reads what the code around a place suggests about its purpose:
// the statement, conditions, function and class that hold it, and their words.
package clue

import (
	"strings"

	"lookover/patterns/internal/ir"
)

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
