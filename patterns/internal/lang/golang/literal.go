package golang

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

func (l *lowerer) basicLit(lit *ast.BasicLit) ir.Expr {
	out := &ir.Lit{Span: l.span(lit), Kind: ir.Number, Text: lit.Value}
	switch lit.Kind {
	case token.STRING, token.CHAR:
		out.Kind = ir.String
		if text, err := strconv.Unquote(lit.Value); err == nil {
			out.Text = text
		}
	case token.INT:
		if number, err := strconv.ParseUint(lit.Value, 0, 64); err == nil {
			out.Text = strconv.FormatUint(number, 10)
		}
	}
	return out
}

// composite lowers a literal whose type, when it is left out, is implied.
func (l *lowerer) composite(lit *ast.CompositeLit, implied ast.Expr) ir.Expr {
	t := lit.Type
	if t == nil {
		t = implied
	}
	var record *ir.Record
	switch shape := l.underlying(t).(type) {
	case *ast.ArrayType:
		record = l.collection(lit, ir.List, shape.Elt)
	case *ast.MapType:
		record = l.collection(lit, ir.Map, shape.Value)
	case *ast.StructType:
		return l.construction(lit, t, fieldNames(shape))
	default:
		// The type is declared elsewhere, so only the literal shows what it is.
		switch {
		case isImported(t) && slices.ContainsFunc(lit.Elts, hasUnexportedKey):
			// Another package's unexported field cannot be set, so the key is a variable.
			record = l.collection(lit, ir.Map, nil)
		case slices.ContainsFunc(lit.Elts, hasComputedKey) || t == nil && slices.ContainsFunc(lit.Elts, hasKey):
			record = l.collection(lit, ir.Map, nil)
		case t == nil || slices.ContainsFunc(lit.Elts, isUntypedLiteral):
			record = l.collection(lit, ir.List, nil)
		default:
			return l.construction(lit, t, nil)
		}
	}
	switch withoutTypeArguments(t).(type) {
	case *ast.Ident, *ast.SelectorExpr:
		return l.cast(record.Span, record, t)
	}
	return record
}

func hasKey(element ast.Expr) bool {
	_, keyed := element.(*ast.KeyValueExpr)
	return keyed
}

func isImported(t ast.Expr) bool {
	_, qualified := t.(*ast.SelectorExpr)
	return qualified
}

func hasUnexportedKey(element ast.Expr) bool {
	pair, keyed := element.(*ast.KeyValueExpr)
	if !keyed {
		return false
	}
	key, named := pair.Key.(*ast.Ident)
	return named && !key.IsExported()
}

func hasComputedKey(element ast.Expr) bool {
	pair, keyed := element.(*ast.KeyValueExpr)
	if !keyed {
		return false
	}
	_, plain := pair.Key.(*ast.Ident)
	return !plain
}

func isUntypedLiteral(element ast.Expr) bool {
	lit, ok := element.(*ast.CompositeLit)
	return ok && lit.Type == nil
}

func fieldNames(t *ast.StructType) []string {
	var names []string
	for _, field := range fieldsOf(t.Fields) {
		if len(field.Names) == 0 {
			names = append(names, "")
		}
		for _, name := range field.Names {
			names = append(names, name.Name)
		}
	}
	return names
}

func (l *lowerer) collection(lit *ast.CompositeLit, kind ir.RecordKind, element ast.Expr) *ir.Record {
	record := &ir.Record{Span: l.span(lit), Kind: kind, Items: make([]ir.Item, 0, len(lit.Elts))}
	for _, value := range lit.Elts {
		var key ir.Expr
		if pair, ok := value.(*ast.KeyValueExpr); ok {
			record.Kind, key, value = ir.Map, l.element(pair.Key, nil), pair.Value
			if field, ok := key.(*ir.Name); ok && element == nil && lit.Type == nil {
				key = &ir.Lit{Span: field.Span, Kind: ir.String, Text: field.ID}
			}
		}
		record.Items = append(record.Items, ir.Item{Key: key, Value: l.element(value, element)})
	}
	return record
}

func (l *lowerer) element(x, implied ast.Expr) ir.Expr {
	lit, ok := x.(*ast.CompositeLit)
	if !ok || !l.enter(x) {
		return l.expr(x)
	}
	defer l.leave()
	return l.composite(lit, implied)
}

// construction names positional values after fields, where those are known.
func (l *lowerer) construction(lit *ast.CompositeLit, t ast.Expr, fields []string) ir.Expr {
	call := &ir.Call{Span: l.span(lit), New: true}
	for i, value := range lit.Elts {
		var name string
		if pair, ok := value.(*ast.KeyValueExpr); ok {
			if key, ok := pair.Key.(*ast.Ident); ok {
				name = key.Name
			}
			value = pair.Value
		} else if i < len(fields) {
			name = fields[i]
		}
		call.Args = append(call.Args, ir.Arg{Name: name, Value: named(l.element(value, nil), name)})
	}
	if _, anonymous := t.(*ast.StructType); anonymous {
		return asRecord(call)
	}
	call.Fn = l.someType(t)
	return call
}

// asRecord spares a table of anonymous structs one class for each row.
func asRecord(call *ir.Call) ir.Expr {
	record := &ir.Record{Span: call.Span, Kind: ir.Map}
	for _, arg := range call.Args {
		key := &ir.Lit{Span: arg.Value.Pos(), Kind: ir.String, Text: arg.Name}
		record.Items = append(record.Items, ir.Item{Key: key, Value: arg.Value})
	}
	return record
}

// made lowers a call of make. A slice with a length has that many zero elements,
// so it must not read as empty.
func (l *lowerer) made(call *ast.CallExpr) ir.Expr {
	span, t := l.span(call), call.Args[0]
	record := &ir.Record{Span: span, Kind: ir.List}
	sizes := l.exprs(call.Args[1:])
	if _, slice := l.underlying(t).(*ast.ArrayType); slice && len(sizes) > 0 {
		if length, ok := sizes[0].(*ir.Lit); !ok || length.Text != "0" {
			record.Items = []ir.Item{{Value: lower.Opaque(span, sizes...), Spread: true}}
		}
	} else if _, channel := l.underlying(t).(*ast.ChanType); !channel {
		record.Kind = ir.Map
	}
	return l.cast(span, record, t)
}
