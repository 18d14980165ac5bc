package csharp

import (
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

// creation lowers what makes an object or a collection. It is nil for any other node.
func (l *lowerer) creation(n, declared syntax.Node) ir.Expr {
	switch n.Kind() {
	case "object_creation_expression":
		return l.construction(n, l.someType(n.Field("type")))
	case "implicit_object_creation_expression":
		class := plain(l.someType(declared))
		if name, ok := class.(*ir.Name); ok {
			name.Span = startOf(l.span(n))
		}
		return l.construction(n, class)
	case "anonymous_object_creation_expression":
		return l.anonymousObject(n)
	case "with_expression":
		return l.copyWith(n)
	case "tuple_expression":
		return l.tuple(n, declared)
	case "initializer_expression", "element_binding_expression": // The grammar takes a collection for a subscript.
		return l.list(n, n, elementType(declared))
	case "array_creation_expression", "implicit_array_creation_expression", "stackalloc_expression", "implicit_stackalloc_expression":
		return l.array(n)
	}
	return nil
}

func elementType(collection syntax.Node) syntax.Node {
	if collection.Kind() == "array_type" {
		return collection.Field("type")
	}
	return lastChild(collection.OfKind("type_argument_list"))
}

func (l *lowerer) list(whole, elements, declared syntax.Node) *ir.Record {
	list := &ir.Record{Span: l.span(whole), Kind: ir.List}
	for n := range elements.Children() {
		if n.Kind() == "argument" {
			n = valueOf(n)
		}
		list.Items = append(list.Items, ir.Item{Value: l.expected(n, declared), Spread: strings.HasPrefix(n.Text(), "..")})
	}
	return list
}

// array lowers one made with only a length as a spread of zeros, so that it does not read as empty.
func (l *lowerer) array(n syntax.Node) ir.Expr {
	list := l.list(n, n.OfKind("initializer_expression"), elementType(n.Field("type")))
	if length := n.Field("type").Field("rank").Child(0); length.Exists() && len(list.Items) == 0 {
		list.Items = []ir.Item{{Value: lower.Opaque(l.span(length), l.expr(length)), Spread: true}}
	}
	return list
}

// The collections whose initialisers are lowered as literals.
const (
	listTypes = "List HashSet SortedSet Collection ArrayList ObservableCollection"
	mapTypes  = "Dictionary SortedDictionary SortedList Hashtable NameValueCollection ConcurrentDictionary"
)

// construction lowers "new Type(arguments)", and its initialiser as assignments to the new object.
func (l *lowerer) construction(n syntax.Node, class ir.Expr) ir.Expr {
	at, initialiser := l.span(n), n.OfKind("initializer_expression")
	call := &ir.Call{Span: at, Fn: plain(class), Args: l.arguments(n.OfKind("argument_list")), New: true}
	if !initialiser.Child(0).Exists() {
		return call
	}
	startsEmpty := len(call.Args) == 0 || len(call.Args) == 1 && strings.HasPrefix(ir.Dotted(call.Args[0].Value), "StringComparer.")
	switch name := ir.LastName(call); {
	case startsEmpty && words.OneOf(name, listTypes) && initialiser.Child(0).Kind() != "assignment_expression":
		return l.list(n, initialiser, elementType(n.Field("type")))
	case startsEmpty && words.OneOf(name, mapTypes):
		return l.dictionary(at, initialiser)
	}
	made := l.temporary(at)
	return &ir.Do{Span: at, Body: l.initialise([]ir.Stmt{lower.Declare(at, made, call)}, made, initialiser), Result: made}
}

func (l *lowerer) dictionary(at ir.Span, initialiser syntax.Node) ir.Expr {
	record := &ir.Record{Span: at, Kind: ir.Map}
	for entry := range initialiser.Children() {
		key, value := entry.Child(0), lastChild(entry)
		if entry.Kind() == "assignment_expression" {
			key, value = valueOf(entry.Field("left").Child(0)), entry.Field("right")
		}
		record.Items = append(record.Items, ir.Item{Key: l.expr(key), Value: l.expr(value)})
	}
	return record
}

// initialise appends what an initialiser does to an object.
func (l *lowerer) initialise(out []ir.Stmt, object ir.Expr, initialiser syntax.Node) []ir.Stmt {
	if !l.enter(initialiser) {
		return out
	}
	defer l.leave()
	for n := range initialiser.Children() {
		at, left, right := l.span(n), n.Field("left"), n.Field("right")
		if n.Kind() != "assignment_expression" {
			add := &ir.Call{Span: at, Fn: member(at, object, "Add")}
			if n.Kind() == "initializer_expression" {
				for _, item := range l.list(n, n, syntax.Node{}).Items {
					add.Args = append(add.Args, ir.Arg{Value: item.Value})
				}
			} else {
				add.Args = []ir.Arg{{Value: l.expr(n)}}
			}
			out = append(out, lower.Eval(add))
			continue
		}
		target := member(l.span(left), object, identifier(left))
		if left.Kind() == "element_binding_expression" {
			target = l.element(l.span(left), object, left)
		}
		if right.Kind() == "initializer_expression" {
			out = l.initialise(out, lower.Again(target), right)
		} else {
			out = append(out, lower.Eval(assign(at, target, l.givenTo(target, right))))
		}
	}
	return out
}

func (l *lowerer) anonymousObject(n syntax.Node) ir.Expr {
	record := &ir.Record{Span: l.span(n), Kind: ir.Map}
	var key, value syntax.Node
	for child := range n.All() {
		switch child.Kind() {
		case "new", "{":
		case "=":
			key = value
		case ",", "}":
			if value.Exists() {
				record.Items = append(record.Items, l.anonymousMember(key, value))
			}
			key, value = syntax.Node{}, syntax.Node{}
		default:
			value = child
		}
	}
	return record
}

// anonymousMember is a member of an anonymous object, which without a key is named after its value.
func (l *lowerer) anonymousMember(key, value syntax.Node) ir.Item {
	if value.Kind() == "assignment_expression" && !key.Exists() {
		key, value = value.Field("left"), value.Field("right")
	}
	item := ir.Item{Key: text(l.span(key), identifier(key)), Value: l.expr(value)}
	if !key.Exists() {
		item.Key = text(item.Value.Pos(), ir.LastName(item.Value))
	}
	return item
}

func (l *lowerer) copyWith(n syntax.Node) ir.Expr {
	record := &ir.Record{Span: l.span(n), Kind: ir.Map, Items: []ir.Item{{Value: l.expr(operand(n)), Spread: true}}}
	for change := range n.Children() {
		if change.Kind() == "with_initializer" {
			record.Items = append(record.Items, l.anonymousMember(change.Child(0), following(change, "=")))
		}
	}
	return record
}

// tuple is a list whose elements also go by the names that it, or its declared type, gives them.
func (l *lowerer) tuple(n, declared syntax.Node) ir.Expr {
	at := l.span(n)
	list, held := l.list(n, n, syntax.Node{}), l.temporary(at)
	body := []ir.Stmt{lower.Declare(at, held, list)}
	const longest = 16
	for i := range min(len(list.Items), longest) {
		name := identifier(n.Child(i).Field("name"))
		if declared.Kind() == "tuple_type" {
			name = identifier(declared.Child(i).Field("name"))
		}
		if name != "" {
			body = append(body, lower.Eval(assign(at, member(at, held, name), partAt(at, held, i))))
		}
	}
	if len(body) == 1 {
		return list
	}
	return &ir.Do{Span: at, Body: body, Result: held}
}
