package csharp

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

// keywordTypes are the types of System that the keywords stand for.
var keywordTypes = map[string]string{
	"string": "String", "object": "Object", "dynamic": "Object", "bool": "Boolean", "char": "Char", "byte": "Byte", "sbyte": "SByte",
	"short": "Int16", "ushort": "UInt16", "int": "Int32", "uint": "UInt32", "long": "Int64", "ulong": "UInt64",
	"nint": "IntPtr", "nuint": "UIntPtr", "float": "Single", "double": "Double", "decimal": "Decimal",
}

// typ lowers a type. It is nil for one that says nothing, such as var or void.
func (l *lowerer) typ(n syntax.Node) ir.Expr {
	if !n.Exists() || !l.enter(n) {
		return nil
	}
	defer l.leave()
	switch at := l.span(n); n.Kind() {
	case "predefined_type", "identifier":
		if id := keywordTypes[n.Text()]; id != "" {
			return &ir.Name{Span: at, ID: id}
		}
		if n.Text() != "void" && n.Text() != "var" {
			return l.name(n)
		}
	case "nullable_type", "pointer_type", "ref_type", "scoped_type":
		return l.typ(n.Field("type"))
	case "array_type":
		return arrayOf(at, l.typ(n.Field("type")))
	case "alias_qualified_name":
		return l.typ(n.Field("name"))
	case "generic_name":
		return l.generic(l.name(n), n)
	case "qualified_name":
		return l.generic(member(at, plain(l.someType(n.Field("qualifier"))), identifier(n.Field("name"))), n.Field("name"))
	}
	return nil
}

// generic gives a type its last argument, which is that of a collection's elements. A promise or an option is what it holds.
func (l *lowerer) generic(base ir.Expr, written syntax.Node) ir.Expr {
	if written.Kind() != "generic_name" {
		return base
	}
	argument := l.typ(lastChild(written.OfKind("type_argument_list")))
	switch name := identifier(written); {
	case words.OneOf(name, "Task ValueTask Nullable ActionResult"):
		return argument
	case argument == nil:
		return base
	case strings.HasSuffix(name, "Span") || strings.HasSuffix(name, "Memory"):
		return arrayOf(base.Pos(), argument)
	}
	return &ir.Index{Span: base.Pos(), X: base, Key: argument}
}

// plain returns a type without its arguments.
func plain(t ir.Expr) ir.Expr {
	if generic, ok := t.(*ir.Index); ok {
		return generic.X
	}
	return t
}

// arrayOf treats bytes and characters as the text that they hold.
func arrayOf(at ir.Span, element ir.Expr) ir.Expr {
	if element == nil {
		return nil
	}
	if name, ok := element.(*ir.Name); ok && (name.ID == "Byte" || name.ID == "Char") {
		return &ir.Name{Span: at, ID: "Array"}
	}
	return &ir.Record{Span: at, Kind: ir.List, Items: []ir.Item{{Value: element}}}
}

// someType is typ for the places that need an expression.
func (l *lowerer) someType(n syntax.Node) ir.Expr {
	if t := l.typ(n); t != nil {
		return t
	}
	return &ir.Name{Span: l.span(n), ID: "Object"}
}

// isPromise reports whether a function's declared result is a task.
func isPromise(result syntax.Node) bool {
	if result.Kind() == "qualified_name" {
		result = result.Field("name")
	}
	return identifier(result) == "Task" || identifier(result) == "ValueTask"
}

// awaitedType returns what a task yields, or any other type as it is.
func awaitedType(n syntax.Node) syntax.Node {
	if isPromise(n) {
		n = lastChild(n.OfKind("type_argument_list"))
	}
	if n.Kind() == "nullable_type" {
		return n.Field("type")
	}
	return n
}

// using opens a namespace or a class's static members, or declares an alias.
func (l *lowerer) using(out []ir.Stmt, n syntax.Node) []ir.Stmt {
	at, alias, target := l.span(n), n.Field("name"), l.typ(lastChild(n))
	imported := &ir.Import{Span: at, Module: ir.Dotted(plain(target))}
	if imported.Module == "" {
		return out
	}
	if dot := strings.LastIndexByte(imported.Module, '.'); dot > 0 && (alias.Exists() || n.Has("static")) {
		imported.Module, imported.Member = imported.Module[:dot], imported.Module[dot+1:]
	}
	l.file.Imports = append(l.file.Imports, imported)
	if !alias.Exists() {
		l.file.Open = append(l.file.Open, imported)
		return out
	}
	if imported.Member == "" {
		return append(out, lower.Declare(at, l.name(alias), target))
	}
	return append(out, lower.Declare(at, l.name(alias), imported))
}

// assumeUsings opens, for a fragment that was cut from its file, the namespaces that the models do not open for all.
func (l *lowerer) assumeUsings() {
	for namespace := range strings.FieldsSeq(`System.Web System.Data.SqlClient System.DirectoryServices System.Xml.Xsl
		System.Runtime.Serialization.Formatters.Binary System.Security.Authentication System.Reflection`) {
		l.file.Open = append(l.file.Open, &ir.Import{Module: namespace})
	}
}

// attributes returns those of a declaration. Each is looked up with the ending that the compiler adds, and shown as it is written.
func (l *lowerer) attributes(declaration syntax.Node) (out []ir.Expr) {
	for list := range declaration.Children() {
		if list.Kind() != "attribute_list" {
			continue
		}
		for n := range list.Children() {
			if n.Kind() == "attribute" {
				out = append(out, l.attribute(n))
			}
		}
	}
	return out
}

const attributeEnding = "Attribute"

func (l *lowerer) attribute(n syntax.Node) ir.Expr {
	written := n.Field("name")
	class := plain(l.someType(written))
	short := strings.TrimSuffix(ir.LastName(class), attributeEnding)
	switch class := class.(type) {
	case *ir.Name:
		class.ID, class.Alias = short+attributeEnding, &ir.Import{Member: short}
	case *ir.Member:
		class.Name = short + attributeEnding
	}
	call := &ir.Call{Span: l.span(n), Fn: class}
	for argument := range written.OfKind("type_argument_list").Children() {
		call.Args = append(call.Args, ir.Arg{Value: plain(l.someType(argument))}) // [Filter<T>] is [Filter(typeof(T))]
	}
	for argument := range n.OfKind("attribute_argument_list").Children() {
		key, value := "", lastChild(argument)
		if value.Kind() == "assignment_expression" {
			key, value = identifier(value.Field("left")), value.Field("right")
		} else if argument.Has(":") || argument.Has("=") {
			key = identifier(argument.Child(0))
		}
		call.Args = append(call.Args, ir.Arg{Name: key, Value: l.expr(value)})
	}
	if len(call.Args) == 0 {
		return class
	}
	return call
}

// attributeName is "HttpGet" however that attribute is written.
func attributeName(attribute ir.Expr) string {
	return strings.TrimSuffix(ir.LastName(attribute), attributeEnding)
}

// attributeNamed returns the first attribute with one of some names, or nil.
func attributeNamed(attributes []ir.Expr, names string) ir.Expr {
	if at := slices.IndexFunc(attributes, func(a ir.Expr) bool { return words.OneOf(attributeName(a), names) }); at >= 0 {
		return attributes[at]
	}
	return nil
}

// firstArgument returns an attribute's first argument if that has no name, or the one with a given name.
func firstArgument(attribute ir.Expr, name string) ir.Expr {
	if call, ok := attribute.(*ir.Call); ok {
		for i, arg := range call.Args {
			if i == 0 && arg.Name == "" || arg.Name != "" && strings.EqualFold(arg.Name, name) {
				return arg.Value
			}
		}
	}
	return nil
}
