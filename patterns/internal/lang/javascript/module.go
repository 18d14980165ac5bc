package javascript

import (
	"iter"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// topLevel lowers the statements of a file. Actions says that it opens with serverDirective.
func (l *lowerer) topLevel(nodes iter.Seq[syntax.Node], actions bool) []ir.Stmt {
	body := append(l.statements(nodes), l.aliases...)
	if l.commonJS {
		body = restateExports(body)
		var start ir.Span
		empty := &ir.Record{Span: start, Kind: ir.Map}
		body = slices.Insert(body, 0, assign(start, name(start, moduleValue), empty, ir.DeclareFunc))
	}
	for _, s := range body {
		if id, a := declaration(s); a != nil && l.exported[id] {
			l.markExported(a.Value)
			markWrapped(a.Value, id)
		}
	}
	if actions {
		ir.WalkAll(body, func(n ir.Node) bool {
			f, isFunction := n.(*ir.Func)
			if isFunction && f.WrappedAs != "" {
				// Its wrapper decides what it is given, so it is an action but no source.
				f.Annotations = append(f.Annotations, name(ir.Span{Start: f.Start, End: f.Start}, serverDirective+" wrapped"))
			}
			return !isFunction
		})
	}
	l.markAttached()
	for _, f := range l.named {
		// A wrapper for several module systems exports from inside a function.
		f.Exported = f.Exported || l.commonJS && l.exported[f.Name]
		f.Private = (l.isModule || l.commonJS) && !f.Exported && !f.Constructor && !l.asValue[f.Name]
		if actions && f.Exported {
			annotateAction(f)
		}
	}
	return body
}

// restateExports makes each way of adding to module.exports an assignment to it,
// since only those run when another file imports this one.
func restateExports(body []ir.Stmt) []ir.Stmt {
	for i, s := range body {
		at := s.Pos()
		if call := extension(s); call != nil && isName(call.Args[0].Value, moduleValue) {
			body[i] = assign(at, name(at, moduleValue), call, ir.Reassign)
		}
		id, a := declaration(s)
		if a == nil || id == moduleValue {
			continue
		}
		if chained, ok := a.Value.(*ir.Assign); ok && isName(chained.Target, moduleValue) || isName(a.Value, moduleValue) {
			// Reading the alias runs the assignments to its members.
			touch := &ir.Member{Span: at, X: name(at, moduleValue), Name: "%alias"}
			body = append(body, assign(at, touch, lower.Apply(at, ir.Sequence, name(at, id), null(at)), ir.Reassign))
		}
	}
	return body
}

// extension returns the call that a statement is, if that is Object.assign(target, more).
func extension(s ir.Stmt) *ir.Call {
	if e, ok := s.(*ir.Eval); ok {
		if call, ok := e.X.(*ir.Call); ok && len(call.Args) == 2 && ir.Dotted(call.Fn) == "Object.assign" {
			return call
		}
	}
	return nil
}

// markExported marks the functions that an exported value is, holds or names.
func (l *lowerer) markExported(value ir.Expr) {
	switch value := value.(type) {
	case *ir.Func:
		value.Exported = true
	case *ir.Class:
		for _, method := range value.Methods {
			method.OfExportedClass = true
		}
	case *ir.Name:
		l.exported[value.ID] = true
	case *ir.Assign:
		l.markExported(value.Value)
	case *ir.Record:
		for _, item := range value.Items {
			l.markExported(item.Value)
		}
	}
}

// markAttached marks the methods that are assigned to what a file exports, or to jQuery as a plugin.
func (l *lowerer) markAttached() {
	for _, a := range l.attached {
		owner, _, _ := strings.Cut(ir.Dotted(a.Target), ".")
		if f, ok := a.Value.(*ir.Func); ok && !strings.HasPrefix(f.Name, "_") {
			f.OfExportedClass = owner == moduleValue || l.exported[owner] || owner == "$" || owner == "jQuery"
		}
	}
}

// markWrapped marks the function inside an export such as "GET = withLog(withUser(handler))".
func markWrapped(value ir.Expr, export string) {
	switch value := value.(type) {
	case *ir.Cast:
		markWrapped(value.X, export)
	case *ir.Call:
		for _, arg := range value.Args {
			if f, ok := arg.Value.(*ir.Func); ok {
				f.WrappedAs = export
			}
			markWrapped(arg.Value, export)
		}
	}
}

// imported records an import of the module that a specifier names.
func (l *lowerer) imported(at ir.Span, specifier string) *ir.Import {
	module := &ir.Import{Span: at, Module: moduleName(specifier)}
	if module.Module != specifier {
		module.Written = specifier
	}
	l.isModule = true
	l.file.Imports = append(l.file.Imports, module)
	return module
}

// moduleName spells a library as models do, whichever runtime's prefix, version
// or extension the specifier has.
func moduleName(specifier string) string {
	if strings.HasPrefix(specifier, ".") {
		return specifier
	}
	module := strings.TrimPrefix(specifier, "node:")
	for _, prefix := range []string{"npm:", "jsr:"} {
		if versioned, ok := strings.CutPrefix(module, prefix); ok {
			module = withoutVersion(versioned)
		}
	}
	if strings.Contains(module, "/") {
		return strings.TrimSuffix(module, ".js")
	}
	return module
}

func withoutVersion(module string) string {
	at := strings.LastIndexByte(module, '@')
	if at <= 0 {
		return module
	}
	if _, inside, ok := strings.Cut(module[at:], "/"); ok {
		return module[:at] + "/" + inside
	}
	return module[:at]
}

// exportOf selects one export of a module. The default export is the module itself.
func exportOf(module *ir.Import, at ir.Span, export string) *ir.Import {
	selected := *module
	if selected.Span = at; export != "default" {
		selected.Member = export
	}
	return &selected
}

// moduleCall lowers require and import calls, and the helpers that compilers
// wrap them in. It is nil for any other call.
func (l *lowerer) moduleCall(call *ir.Call) ir.Expr {
	first := call.Args[0].Value
	if specifier, ok := ir.StringOf(first); ok && (isName(call.Fn, "require") || isName(call.Fn, "import")) {
		return l.imported(call.Span, specifier)
	}
	if module, ok := first.(*ir.Import); ok {
		switch ir.LastName(call.Fn) {
		case "__importDefault", "__importStar", "__toESM", "_interopRequireDefault", "_interopRequireWildcard":
			return module
		case "__exportStar":
			l.file.Open = append(l.file.Open, module)
			return module
		}
	}
	return nil
}

func (l *lowerer) importStatement(n syntax.Node) []ir.Stmt {
	clause, source := n.OfKind("import_clause"), n.Field("source")
	if required := n.OfKind("import_require_clause"); required.Exists() {
		clause, source = required, required.Field("source")
	}
	if !source.Exists() {
		return nil
	}
	module := l.imported(span(n), stringValue(source))
	var out []ir.Stmt
	bind := func(local syntax.Node, export string) {
		a := &ir.Assign{Span: span(local), Target: l.variable(local), Value: exportOf(module, span(local), export), Binding: ir.DeclareFunc, Const: true}
		out = append(out, &ir.Eval{Span: span(n), X: a})
	}
	for part := range clause.Children() {
		switch part.Kind() {
		case "identifier":
			bind(part, "default")
		case "namespace_import":
			bind(part.Child(0), "default")
			l.required[part.Child(0).Text()] = true
		case "named_imports":
			for specifier := range part.Children() {
				if specifier.Kind() == "import_specifier" {
					bind(aliasOf(specifier), keyName(specifier.Field("name")))
				}
			}
		}
	}
	return out
}

// aliasOf returns the name on the right of "as", or the only name.
func aliasOf(specifier syntax.Node) syntax.Node {
	if alias := specifier.Field("alias"); alias.Exists() {
		return alias
	}
	return specifier.Field("name")
}

func (l *lowerer) exportStatement(n syntax.Node) []ir.Stmt {
	l.isModule = true
	at := span(n)
	switch {
	case n.Field("declaration").Exists():
		return l.exportDeclaration(n)
	case n.Has("default"), n.Has("="):
		value := n.Field("value")
		if !value.Exists() {
			value = n.Child(0)
		}
		exported := l.expr(value)
		l.decorate(exported, n)
		l.markExported(exported)
		return []ir.Stmt{assign(at, name(at, moduleValue), exported, ir.DeclareFunc)}
	}
	var from *ir.Import
	if source := n.Field("source"); source.Exists() {
		from = l.imported(at, stringValue(source))
	}
	if whole := n.OfKind("namespace_export"); from != nil && whole.Exists() {
		l.exportAs(at, keyName(whole.Child(0)), from)
	} else if from != nil && n.Has("*") {
		l.file.Open = append(l.file.Open, from)
	}
	for specifier := range n.OfKind("export_clause").Children() {
		local, export := keyName(specifier.Field("name")), keyName(aliasOf(specifier))
		if from != nil {
			l.exportAs(span(specifier), export, exportOf(from, span(specifier), local))
			continue
		}
		if l.exported[local] = true; export != local {
			l.exportAs(span(specifier), export, name(span(specifier), local))
		}
	}
	return nil
}

func (l *lowerer) exportAs(at ir.Span, export string, value ir.Expr) {
	if export == "default" {
		export = moduleValue
	}
	l.aliases = append(l.aliases, assign(at, name(at, export), value, ir.DeclareFunc))
}

func (l *lowerer) exportDeclaration(n syntax.Node) []ir.Stmt {
	out, at := l.statement(n.Field("declaration")), span(n)
	for _, s := range out {
		id, a := declaration(s)
		if a == nil {
			continue
		}
		l.decorate(a.Value, n)
		l.markExported(a.Value)
		markWrapped(a.Value, id)
		switch {
		case n.Has("default"):
			out = append(out, assign(at, name(at, moduleValue), name(at, id), ir.DeclareFunc))
		case l.namespace != "":
			out = append(out, assign(at, &ir.Member{Span: at, X: name(at, l.namespace), Name: id}, name(at, id), ir.Reassign))
		}
	}
	return out
}

// decorate gives a class the decorators written before "export".
func (l *lowerer) decorate(value ir.Expr, export syntax.Node) {
	if c, ok := value.(*ir.Class); ok {
		c.Annotations = append(l.decorators(export), c.Annotations...)
	}
}

// namespaceDeclaration lowers a namespace to the record of its exports.
func (l *lowerer) namespaceDeclaration(n syntax.Node) []ir.Stmt {
	at, outer := span(n), l.namespace
	l.namespace = "%namespace"
	members := &ir.Do{Span: at, Result: name(at, l.namespace)}
	members.Body = append([]ir.Stmt{assign(at, name(at, l.namespace), &ir.Record{Span: at, Kind: ir.Map}, ir.DeclareBlock)}, l.body(n.Field("body"))...)
	l.namespace = outer
	id := n.Field("name")
	var value ir.Expr = members
	if id.Kind() == "nested_identifier" {
		inner := ir.Item{Key: stringLit(at, id.Field("property").Text()), Value: value}
		id, value = id.Field("object"), &ir.Record{Span: at, Kind: ir.Map, Items: []ir.Item{inner}}
	}
	return []ir.Stmt{assign(at, name(span(id), id.Text()), value, ir.DeclareBlock)}
}
