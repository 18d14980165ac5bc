package flow

import (
	"maps"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// This file finds names in a language that ignores their letter case, and in which what one file declares all may use.

// ignoreCase lets the names below a node be found in any case. One that is spelt as asked comes first.
func (n *node) ignoreCase() {
	if n.ignoresCase = true; n.star != nil {
		n.star.ignoreCase()
	}
	for _, segment := range slices.Sorted(maps.Keys(n.children)) {
		if lower := strings.ToLower(segment); n.children[lower] == nil {
			n.children[lower] = n.children[segment]
		}
		n.children[segment].ignoreCase()
	}
}

func (n *node) childNamed(segment string) *node {
	child := n.children[segment]
	if child == nil && n.ignoresCase && len(n.children) > 0 {
		return n.children[strings.ToLower(segment)]
	}
	return child
}

// asDeclaredIn returns a name as the keys of an index spell it.
func asDeclaredIn[T any](index map[string]T, name string, dialect *ir.Dialect) string {
	if _, isExact := index[name]; isExact || !dialect.IgnoresCase || dialect.IsScriptVariable(name) {
		return name
	}
	found := name
	for declared := range index {
		if len(declared) == len(name) && strings.EqualFold(declared, name) && (found == name || declared < found) {
			found = declared
		}
	}
	return found
}

// elsewhere finds what the project declares in a file that nothing says is loaded. No project can declare a function of the language's own.
func (it *interpreter) elsewhere(u *unit, name string) (*value, bool) {
	isClass := name != "" && name[0] >= 'A' && name[0] <= 'Z' && !strings.Contains(name, "_")
	if u.file.Dialect.Everywhere == "" || !isClass && it.isGlobal(u, name) {
		return nil, false
	}
	id, _ := it.resolver.Import(u.file, u.file.Dialect.Everywhere)
	return it.declaredIn(id, name, u.file)
}

// namedInFull gives what was found without an import the name by which a team's model describes it.
func (it *interpreter) namedInFull(v *value, u *unit, name string) *value {
	if u.file.Dialect.Namespaces {
		return it.inNamespace(v, name)
	}
	if u.file.Dialect.Everywhere == "" || it.builtInTops == nil || it.builtInTops[name] != nil {
		return v
	}
	v = v.clone()
	v.names = v.names.union(names{it.root}.child(name)).union(names{it.root}.path(u.file.Package).child(name))
	return v
}

// missingField reads a field that a library's class makes up when it is asked, as a request does for its input.
func (it *interpreter) missingField(v *value, name string, e ir.Expr) (*value, bool) {
	method := it.dialect().MissingField
	if method == "" {
		return nil, false
	}
	if own, isOwn := it.missingOwnField(v, name, e); isOwn {
		return own, true
	}
	reader := v.read().names.child(method)
	if !reader.exact() || v.names.child(name).exact() {
		return nil, false
	}
	s := &site{span: e.Pos(), callee: e, this: v, args: []argument{{v: textValue(name)}}}
	return it.callLibrary(&value{names: reader, traits: foreign | v.traits&guessedName}, s), true
}
