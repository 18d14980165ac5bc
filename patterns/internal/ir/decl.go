package ir

import (
	"slices"
	"strconv"
)

// Func is a function, method or lambda. An expression body is one Return.
type Func struct {
	Span
	// NeverReturns says that every call of it ends the program or throws.
	NeverReturns bool
	// Name is the declared name, or that of the variable or key it is given to.
	Name   string
	Params []Param
	Body   []Stmt
	// Result is the declared type of the (first) result, if any.
	Result Expr
	// Annotations are its decorators or annotations: each a Call, Name or Member.
	Annotations []Expr
	// Self names the receiver in Body: "this", "self" or a Go receiver. It is
	// not among Params, and is "" for a function that has none of its own.
	Self string
	// Receiver is the name of the type of a method in File.Methods.
	Receiver string
	// Outer lists the names that the function declares global or nonlocal.
	Outer []string

	Constructor bool
	// CopiesSelf says of the receiver what Param.Copied says of a parameter.
	CopiesSelf bool
	// Computed marks a method whose Name has a "*" for each part that is known only at run time.
	Computed bool
	// Static marks a method called on the class. Its Self, if any, is the class.
	Static bool
	// Getter marks a method that runs when it is read as a property.
	Getter bool
	// Async marks a function whose call gives a promise, a coroutine or the like in place of its result.
	Async bool
	// Abstract marks a signature without a body.
	Abstract bool
	// Private marks a function that the language or its conventions keep from other files.
	Private bool
	// Exported marks a function that an export statement names.
	Exported bool
	// OfExportedClass marks a method of a class that an export statement names.
	OfExportedClass bool
	// WrappedAs is the name under which the result of a call that is given the function is exported.
	WrappedAs string
}

// ParamIndex returns the position of the parameter with a name, or -1.
func (f *Func) ParamIndex(name string) int {
	return slices.IndexFunc(f.Params, func(p Param) bool { return p.Name == name })
}

// Param is one parameter.
type Param struct {
	Span
	// Name is "" when Pattern takes the argument apart.
	Name        string
	Pattern     Expr
	Type        Expr
	Default     Expr
	Annotations []Expr
	// Rest collects the remaining positional arguments, Keywords the remaining named ones.
	Rest, Keywords bool
	// ByReference says that what the function assigns to it, the caller's variable holds.
	ByReference bool
	// Copied says that it is a copy of the caller's record, and that the function assigns to its fields.
	Copied bool
}

// Class is a class, struct, interface, enum or other named type.
type Class struct {
	Span
	Name string
	// Bases are the types that it extends, implements, embeds or is defined as.
	Bases       []Expr
	Annotations []Expr
	// Fields are in source order. A nested class or an enum constant is a static field.
	Fields  []Field
	Methods []*Func
	// Init holds the other statements of the class body, such as static blocks.
	Init      []Stmt
	Interface bool
	// Value marks a type whose instances are copied when they are assigned or passed.
	Value bool
	// Partial marks a class of which other files may declare more.
	Partial bool
	// Enum marks a type whose values are a fixed set, and so are never untrusted.
	Enum bool
	// Filters say, in order, what a framework runs before those of its methods that answer requests.
	Filters []Filter
}

// Filter is one statement about what runs before a class's actions.
type Filter struct {
	Span
	Kind FilterKind
	// Name is that of the method, the macro or the base. Func is one of the class's Methods, where the filter is written in place.
	Name string
	Func *Func
	// Base is one of the class's Bases.
	Base Expr
	// Only, unless nil, and Except list the actions that it is about. A "*" stands for any text.
	Only, Except []string
	// Conditional says that it holds for some requests only.
	Conditional bool
	// Macro names the class method that holds the statement, which then counts only where that is called.
	Macro string
}

// Covers reports whether the filter is about an action.
func (f Filter) Covers(action string) bool {
	fits := func(entry string) bool { return FitsGlob(entry, action) }
	return (f.Only == nil || slices.ContainsFunc(f.Only, fits)) && !slices.ContainsFunc(f.Except, fits)
}

// FilterKind is what a Filter says.
type FilterKind uint8

// The kinds of filter.
const (
	// Runs adds a method, and Skips takes an earlier one away.
	Runs FilterKind = iota
	Skips
	// Inherits and Includes add those of a base class and of a mixin.
	Inherits
	Includes
	// CallsMacro calls a class method that may add or skip some.
	CallsMacro
)

// Field is one field of a class.
type Field struct {
	Span
	Name        string
	Type, Value Expr
	Annotations []Expr
	Static      bool
	Const       bool
	// Tag is the text of a struct field's tag.
	Tag string
}

// Hidden starts the name of a field that a lowering has made up, and that no code can name.
const Hidden = "%"

// OperatorMethod is the name of the static method with which a class overloads an operator.
func OperatorMethod(op Operator) string { return Hidden + "operator " + strconv.Itoa(int(op)) }
