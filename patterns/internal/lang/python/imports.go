package python

import (
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/syntax"
)

// importModules lowers "import a.b", which binds a, and "import a.b as c".
func (l *lowerer) importModules(body []ir.Stmt, n syntax.Node) []ir.Stmt {
	for item := range n.Fields("name") {
		module, alias := importedAs(item)
		imported := &ir.Import{Span: span(item), Module: module}
		l.file.Imports = append(l.file.Imports, imported)
		if alias == "" {
			alias, _, _ = strings.Cut(module, ".")
			imported = &ir.Import{Span: span(item), Module: alias}
		}
		body = append(body, assign(span(n), name(span(item), alias), imported))
	}
	return body
}

// importMembers lowers "from a import b, c as d" and "from a import *".
func (l *lowerer) importMembers(body []ir.Stmt, n syntax.Node) []ir.Stmt {
	module := &ir.Import{Span: span(n), Module: dottedName(n.Field("module_name"))}
	l.file.Imports = append(l.file.Imports, module)
	if n.Has("wildcard_import") {
		l.file.Open = append(l.file.Open, module)
	}
	for item := range n.Fields("name") {
		member, alias := importedAs(item)
		if alias == "" {
			alias = member
		}
		imported := &ir.Import{Span: span(item), Module: module.Module, Member: member}
		if alias != member {
			l.aliases[alias] = imported
		}
		body = append(body, assign(span(n), name(span(item), alias), imported))
	}
	return body
}

func importedAs(n syntax.Node) (imported, alias string) {
	if n.Kind() == "aliased_import" {
		return dottedName(n.Field("name")), n.Field("alias").Text()
	}
	return dottedName(n), ""
}

// dottedName drops the spaces and line continuations that may stand between the parts.
func dottedName(n syntax.Node) string {
	return strings.Map(func(r rune) rune {
		if r <= ' ' || r == '\\' {
			return -1
		}
		return r
	}, n.Text())
}
