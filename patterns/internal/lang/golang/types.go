package golang

import (
	"go/ast"

	"lookover/patterns/internal/ir"
)

// typ lowers a type. It is nil for one that says nothing about its values' data.
func (l *lowerer) typ(t ast.Expr) ir.Expr {
	if t == nil || !l.enter(t) {
		return nil
	}
	defer l.leave()
	switch t := t.(type) {
	case *ast.Ident:
		if t.Name != "any" {
			return l.name(t)
		}
	case *ast.SelectorExpr:
		return l.expr(t)
	case *ast.StarExpr:
		return l.typ(t.X)
	case *ast.ParenExpr:
		return l.typ(t.X)
	case *ast.IndexExpr:
		return l.typ(t.X)
	case *ast.IndexListExpr:
		return l.typ(t.X)
	case *ast.ArrayType:
		return l.listOf(t, t.Elt)
	case *ast.Ellipsis:
		return l.listOf(t, t.Elt)
	case *ast.ChanType:
		return l.listOf(t, t.Value)
	case *ast.MapType:
		return &ir.Record{Span: l.span(t), Kind: ir.Map, Items: []ir.Item{{Key: l.someType(t.Key), Value: l.someType(t.Value)}}}
	case *ast.StructType:
		return l.structType(t)
	}
	return nil
}

// someType is typ for the places that need an expression.
func (l *lowerer) someType(t ast.Expr) ir.Expr {
	if lowered := l.typ(t); lowered != nil {
		return lowered
	}
	return &ir.Name{Span: l.span(t), ID: "any"}
}

// listOf treats bytes and runes as the text that they hold.
func (l *lowerer) listOf(list, element ast.Expr) ir.Expr {
	if element == nil {
		return nil
	}
	if isCharacter(element) {
		return &ir.Name{Span: l.span(list), ID: "string"}
	}
	return &ir.Record{Span: l.span(list), Kind: ir.List, Items: []ir.Item{{Value: l.someType(element)}}}
}

func isCharacter(t ast.Expr) bool {
	name, ok := t.(*ast.Ident)
	return ok && (name.Name == "byte" || name.Name == "rune" || name.Name == "uint8")
}

func (l *lowerer) namedType(spec *ast.TypeSpec) ir.Expr {
	if _, qualified := spec.Type.(*ast.SelectorExpr); qualified && spec.Assign.IsValid() {
		return l.expr(spec.Type)
	}
	class := &ir.Class{}
	switch t := spec.Type.(type) {
	case *ast.StructType:
		class = l.structType(t)
	case *ast.InterfaceType:
		class = l.interfaceType(t)
	default:
		if base := l.typ(t); base != nil {
			class.Bases = []ir.Expr{base}
		}
	}
	class.Span, class.Name = l.span(spec), spec.Name.Name
	return class
}

// structType makes an embedded type both a base, for what it promotes, and a field.
func (l *lowerer) structType(t *ast.StructType) *ir.Class {
	class := &ir.Class{Span: l.span(t)}
	for _, field := range fieldsOf(t.Fields) {
		typ := l.typ(field.Type)
		if len(field.Names) == 0 && typ != nil {
			class.Bases = append(class.Bases, typ)
			class.Fields = append(class.Fields, ir.Field{Span: l.span(field), Name: ir.LastName(typ), Type: typ, Tag: tagText(field.Tag)})
		}
		for i, name := range field.Names {
			l.noteChannel(name, field.Type)
			if _, nested := typ.(*ir.Class); nested && i > 0 {
				typ = nil // shared by several fields at every level, it would be walked exponentially often
			}
			class.Fields = append(class.Fields, ir.Field{
				Span: l.span(field), Name: name.Name, Type: typ, Annotations: l.constraints(field.Tag), Tag: tagText(field.Tag),
			})
		}
	}
	return class
}

func (l *lowerer) interfaceType(t *ast.InterfaceType) *ir.Class {
	class := &ir.Class{Interface: true}
	for _, field := range fieldsOf(t.Methods) {
		if signature, ok := field.Type.(*ast.FuncType); ok && len(field.Names) > 0 {
			method := l.function(l.span(field), signature, nil)
			method.Name, method.Self = field.Names[0].Name, "%self"
			class.Methods = append(class.Methods, method)
		} else if base := l.typ(field.Type); base != nil {
			class.Bases = append(class.Bases, base)
		}
	}
	return class
}

// underlying is what the file defines a named type as, or else the type itself.
func (l *lowerer) underlying(t ast.Expr) ast.Expr {
	if pointer, ok := t.(*ast.StarExpr); ok {
		t = pointer.X
	}
	if name, ok := withoutTypeArguments(t).(*ast.Ident); ok && l.types[name.Name] != nil {
		return l.types[name.Name]
	}
	return t
}

func withoutTypeArguments(x ast.Expr) ast.Expr {
	switch x := x.(type) {
	case *ast.IndexExpr:
		return x.X
	case *ast.IndexListExpr:
		return x.X
	}
	return x
}

// isType reports whether an expression in a call's place is surely a type.
func (l *lowerer) isType(x ast.Expr) bool {
	switch x := ast.Unparen(x).(type) {
	case *ast.ArrayType, *ast.MapType, *ast.ChanType, *ast.FuncType, *ast.InterfaceType, *ast.StructType:
		return true
	case *ast.StarExpr:
		return l.isType(x.X)
	case *ast.IndexExpr, *ast.IndexListExpr:
		generic, ok := withoutTypeArguments(x).(*ast.Ident)
		return ok && l.types[generic.Name] != nil && !l.locals[generic.Name]
	case *ast.Ident:
		return x.Name == "any" || l.types[x.Name] != nil
	}
	return false
}
