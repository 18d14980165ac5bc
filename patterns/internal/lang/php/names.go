package php

import (
	"cmp"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// namespace is the one that is being lowered, with what it has imported by each alias in lower case.
type namespace struct {
	dotted                        string
	classes, functions, constants map[string]imported
}

type imported struct{ alias, dotted string }

// variables are those of one function, or of the top level if fn is nil.
type variables struct {
	fn *ir.Func
	// around is the scope of an arrow function's other variables.
	around *variables
	// bound gives the name in the IR of each variable that is not simply the function's own.
	bound map[string]string
	// roots has, by a variable's name in the IR, the start of the chain of calls that it was last given.
	roots map[string]string
	jumps lower.Jumps
}

func (v *variables) bind(written, id string) {
	if v.bound == nil {
		v.bound = map[string]string{}
	}
	v.bound[written] = id
}

// superglobals are seen in every scope.
var superglobals = []string{"$_GET", "$_POST", "$_REQUEST", "$_COOKIE", "$_FILES", "$_SERVER", "$_SESSION", "$_ENV", "$GLOBALS"}

// isReserved reports the names that the lowering itself uses.
func isReserved(id string) bool {
	switch id {
	case "int", "float", "bool", "string", "array", "echo", "exit", "include", "print", ir.Super, ir.Markup:
		return true
	}
	return false
}

// variableID returns the name in the IR of a variable, which is written with its "$".
func (l *lowerer) variableID(written string) string {
	scope := l.variables
	for {
		if id, isBound := scope.bound[written]; isBound {
			return id
		}
		if scope.around == nil {
			break
		}
		scope = scope.around
	}
	if written != sigil+self && scope.fn == nil {
		return written
	}
	return l.localID(written)
}

func (l *lowerer) localID(written string) string {
	bare := strings.TrimPrefix(written, sigil)
	if bare != self && (l.taken[bare] || isReserved(bare) || slices.Contains(superglobals, written)) {
		return written
	}
	return bare
}

func (l *lowerer) variable(n syntax.Node) *ir.Name {
	if slices.Contains(superglobals, n.Text()) {
		return l.global(span(n), n.Text())
	}
	return name(span(n), l.variableID(n.Text()))
}

// global is a variable or a constant of the top level, which the function may also assign to.
func (l *lowerer) global(at ir.Span, id string) *ir.Name {
	if fn := l.variables.fn; fn != nil && !slices.Contains(fn.Outer, id) {
		fn.Outer = append(fn.Outer, id)
	}
	return name(at, id)
}

func dotted(written string) string {
	return strings.ReplaceAll(strings.TrimPrefix(written, `\`), `\`, ".")
}

func within(namespace, name string) string { return strings.TrimPrefix(namespace+"."+name, ".") }

// fullName resolves a name that has a backslash in it.
func (ns namespace) fullName(written string) string {
	first, rest, _ := strings.Cut(written, `\`)
	switch through, isImported := ns.classes[strings.ToLower(first)]; {
	case first == "":
		return dotted(rest)
	case strings.EqualFold(first, "namespace"):
		return within(ns.dotted, dotted(rest))
	case isImported:
		return through.dotted + "." + dotted(rest)
	}
	return within(ns.dotted, dotted(written))
}

// reference lowers the name of a class, a function or a constant. The file's own have their declared spelling.
func (l *lowerer) reference(at ir.Span, written string, imports map[string]imported, declared map[string]string) ir.Expr {
	full := ""
	if strings.Contains(written, `\`) {
		full = l.names.fullName(written)
	} else if through, isImported := imports[strings.ToLower(written)]; !isImported {
		return name(at, cmp.Or(declared[strings.ToLower(written)], written))
	} else if full = through.dotted; strings.Contains(full, ".") {
		return name(at, through.alias)
	}
	found := qualified(at, full)
	own := declared[strings.ToLower(found.Member)]
	switch isGlobal := full == found.Member; {
	case own != "" && strings.EqualFold(full, within(l.names.dotted, own)):
		return name(at, own)
	case isGlobal && own == "" && !strings.Contains(imports[strings.ToLower(full)].dotted, "."):
		return name(at, full)
	case !isGlobal:
		l.file.Imports = append(l.file.Imports, found)
	}
	return found
}

// className lowers what stands where a class does, which may also be any expression.
func (l *lowerer) className(n syntax.Node) ir.Expr {
	switch n.Kind() {
	case "name", "qualified_name", "relative_name", "relative_scope":
		return l.classCalled(span(n), n.Text())
	}
	return l.expr(n)
}

func (l *lowerer) classCalled(at ir.Span, written string) ir.Expr {
	switch {
	case strings.EqualFold(written, "parent"):
		return name(at, ir.Super)
	case !isOwnClass(written):
		return l.reference(at, written, l.names.classes, l.classes)
	case l.class != nil && l.class.Name != "":
		return name(at, l.class.Name)
	}
	return name(at, self)
}

func isOwnClass(written string) bool {
	return strings.EqualFold(written, "self") || strings.EqualFold(written, "static")
}

func (l *lowerer) functionCalled(at ir.Span, written string) ir.Expr {
	return l.reference(at, written, l.names.functions, l.functions)
}

func (l *lowerer) namespaceDefinition(body []ir.Stmt, n syntax.Node) []ir.Stmt {
	l.names = namespace{dotted: dotted(n.Field("name").Text())}
	l.file.Package = cmp.Or(l.file.Package, l.names.dotted)
	return append(body, l.block(n.Field("body"))...)
}

// use lowers the imports of one statement, which may be a group.
func (l *lowerer) use(body []ir.Stmt, n syntax.Node) []ir.Stmt {
	if l.names.classes == nil {
		l.names.classes, l.names.functions, l.names.constants = map[string]imported{}, map[string]imported{}, map[string]imported{}
	}
	list, prefix := n, ""
	if group := n.Field("body"); group.Exists() {
		list, prefix = group, dotted(n.OfKind("namespace_name").Text())
	}
	kind := n.Field("type").Text()
	for clause := range list.Children() {
		if clause.Kind() != "namespace_use_clause" {
			continue
		}
		full := within(prefix, dotted(clause.Child(0).Text()))
		target := qualified(span(clause), full)
		alias := cmp.Or(clause.Field("alias").Text(), target.Member)
		if prefix == "" {
			kind = cmp.Or(clause.Field("type").Text(), kind)
		}
		table := l.names.classes
		switch strings.ToLower(cmp.Or(clause.Field("type").Text(), kind)) {
		case "function":
			table = l.names.functions
		case "const":
			table = l.names.constants
		}
		if table[strings.ToLower(alias)] = (imported{alias, full}); full != target.Member {
			l.file.Imports = append(l.file.Imports, target)
			body = append(body, lower.Eval(assign(span(n), name(span(clause), alias), target)))
		}
	}
	return body
}

// declaredType lowers a type. It is nil for one that says nothing of what a value holds.
func (l *lowerer) declaredType(n syntax.Node) ir.Expr {
	switch n.Kind() {
	case "optional_type":
		return l.declaredType(n.Child(0))
	case "union_type":
		return l.union(n)
	case "named_type", "primitive_type":
		switch written := strings.ToLower(n.Text()); written {
		case "int", "float", "bool", "string", "array":
			return name(span(n), written)
		case "mixed", "void", "never", "null", "false", "true", "callable", "iterable", "object":
			return nil
		}
		return l.classCalled(span(n), n.Text())
	}
	return nil
}

// union is its one type besides null and false, or its first if all are numbers.
func (l *lowerer) union(n syntax.Node) (only ir.Expr) {
	isNumber := func(t ir.Expr) bool { return slices.Contains([]string{"int", "float", "bool"}, ir.Dotted(t)) }
	for option := range n.Children() {
		if written := strings.ToLower(option.Text()); written == "null" || written == "false" {
			continue
		}
		switch t := l.declaredType(option); {
		case t == nil, only != nil && (!isNumber(only) || !isNumber(t)):
			return nil
		case only == nil:
			only = t
		}
	}
	return only
}
