package ir

// Expr is an expression. Types are expressions too: a Name, Member or Import,
// or an Index of one by its type argument ("list[int]", "List<Long>"). Lowering
// unwraps pointer, optional and promise types, and writes a slice or array of T
// as a List Record that holds T.
type Expr interface {
	Node
	expr()
}

// LitKind is the type of a literal.
type LitKind uint8

// The kinds of literal.
const (
	String LitKind = iota + 1
	Number
	Bool
	Null
	Regex
)

// Lit is a literal. Text is a string's or character's value with escapes
// decoded, a number in decimal, "true" or "false", or a regex's pattern with
// its i, m and s flags in front, as in "(?m)^a$".
type Lit struct {
	Span
	Kind LitKind
	// Once marks a regex with no flag that makes it replace all its matches.
	Once bool
	Text string
}

// Super is the Name of the receiver seen as its base class. Calling it runs the
// base constructor.
const Super = "super"

// Markup is the Name that an element of markup in code is a Call of. Models know it by this name.
const Markup = "jsx"

// BlockName names the argument, and the parameter, that is a block written after a call.
const BlockName = "&block"

// View is the top-level name of the function that a template is lowered to.
const View = "%view"

// Constructor is the Member of the receiver that stands for its class's constructors.
const Constructor = "%constructor"

// Name is a variable, or the receiver when it equals an enclosing Func.Self.
type Name struct {
	Span
	ID string
	// Alias is the import that the file knows by this other name, if any.
	Alias *Import
}

// Import is a module, or one Member of it. An import statement lowers to an
// Assign of one; a require call or a fully qualified class name is one itself.
// Module is written as models name it, without "node:" or a "/v2" suffix, and
// as the Resolver understands it.
type Import struct {
	Span
	Module string
	Member string
	// Written is the module as the source spells it, where that differs.
	Written string
}

// Member is X.Name.
type Member struct {
	Span
	X    Expr
	Name string
}

// Index is X[Key].
type Index struct {
	Span
	X, Key Expr
}

// Call is a call or a construction. An element of markup is a Call of Markup with
// the tag as its first argument, then its attributes by name, then its children.
// A tagged template is a Call of the tag with the constant text, then the holes.
type Call struct {
	Span
	Fn   Expr
	Args []Arg
	// New marks a construction: a new expression or a struct literal. Where Fn
	// has no constructor, named arguments become fields.
	New bool
	// Awaited marks an operand of await.
	Awaited bool
}

// IsMarkup reports whether the call is an element of markup.
func (c *Call) IsMarkup() bool {
	name, ok := c.Fn.(*Name)
	return ok && name.ID == Markup && len(c.Args) > 0
}

// Arg is one argument of a call.
type Arg struct {
	// Name is the keyword, field or attribute, if there is one.
	Name   string
	Value  Expr
	Spread bool
}

// Operator is what an Op does.
type Operator uint8

// The operators. Compound assignment lowers to an Assign of an Op, "!=" to Not
// of Equal, and "await", parentheses and dereferences to their operand.
const (
	// Arithmetic is any other operator whose result is a number or a boolean.
	Arithmetic Operator = iota
	// Add adds numbers and joins text or lists.
	Add
	Subtract
	Multiply
	// Divide also joins paths when an operand is not a number.
	Divide
	// Modulo also formats when its left side is not a number.
	Modulo
	// BitOr also merges records and unites types.
	BitOr
	Equal
	Less
	LessEqual
	Greater
	GreaterEqual
	// In tests that Args[0] is in the collection or text Args[1].
	In
	// Is tests that Args[0] has the type Args[1].
	Is
	// TypeOf names the type of its operand.
	TypeOf
	Not
	And
	Or
	// Coalesce yields Args[0] unless that is null, else Args[1].
	Coalesce
	// Slice is Args[0][Args[1]:Args[2]]; a missing bound is a Null literal.
	Slice
	// Address takes the address of its operand, which a callee may then fill.
	Address
	// Element yields one element of Args[0]: what a loop or a channel receive binds.
	Element
	// Key yields one key or position of Args[0].
	Key
	// Put adds Args[1] to the collection Args[0]: a channel send, or the step of a comprehension.
	Put
	// Yield hands its operand to the generator's caller.
	Yield
	// Sequence evaluates its operands in order and yields the last.
	Sequence
	// Delete takes the field or element that its operand names out of its owner.
	Delete
)

// Op applies an operator. Add, And and Or take any number of operands, so that
// a long chain does not nest.
type Op struct {
	Span
	Op   Operator
	Args []Expr
}

// Text is interpolated text: String literals and holes, in order.
type Text struct {
	Span
	Parts []Expr
}

// Cond is a conditional expression.
type Cond struct {
	Span
	If, Then, Else Expr
}

// RecordKind is the shape of a Record.
type RecordKind uint8

// The shapes of record.
const (
	// List is a list, array, tuple or set.
	List RecordKind = iota
	// Map is a dictionary or an object literal.
	Map
	// Results are the several results of one function, as returned or as assigned.
	// When a library call is assigned to them, the first takes its value.
	Results
)

// Record is a literal collection or, as the target of an Assign, a pattern that
// takes one apart. In a pattern each Item's Value is a target, or an Op of
// Coalesce that holds a target and its default.
type Record struct {
	Span
	Kind  RecordKind
	Items []Item
}

// Item is one entry of a Record. Key is nil in a list and for a spread; a
// plain property name is a String literal.
type Item struct {
	Key, Value Expr
	Spread     bool
}

// Binding says which variable an Assign to a name means.
type Binding uint8

// The bindings.
const (
	// Reassign writes the variable that is in scope.
	Reassign Binding = iota
	// DeclareBlock makes a variable that lasts to the end of the statement list.
	// Declaring a name twice in one list reuses the variable.
	DeclareBlock
	// DeclareFunc makes a variable of the whole function.
	DeclareFunc
)

// Assign stores Value in Target: a Name, Member, Index or Record pattern. A
// function or class declaration is an Assign of a Func or Class.
type Assign struct {
	Span
	Target Expr
	// Value is nil in a declaration without one.
	Value   Expr
	Type    Expr
	Binding Binding
	// Const marks a variable that the language forbids reassigning.
	Const bool
	// Copies says that Target is given a copy of the record that Value is.
	Copies bool
}

// Cast is X converted to, or asserted to be, Type.
type Cast struct {
	Span
	X, Type Expr
}

// Do runs statements and then yields Result: a comprehension or a switch
// expression. Lowering names the variables that it invents with a leading "%".
type Do struct {
	Span
	Body   []Stmt
	Result Expr
}

// Unknown is syntax that has no other form. Its value joins its children's.
type Unknown struct {
	Span
	// Syntax is the parser's name for it, for counting what to lower next.
	Syntax   string
	Children []Expr
}

func (*Lit) expr()     {}
func (*Name) expr()    {}
func (*Import) expr()  {}
func (*Member) expr()  {}
func (*Index) expr()   {}
func (*Call) expr()    {}
func (*Op) expr()      {}
func (*Text) expr()    {}
func (*Cond) expr()    {}
func (*Record) expr()  {}
func (*Assign) expr()  {}
func (*Cast) expr()    {}
func (*Do) expr()      {}
func (*Unknown) expr() {}
func (*Func) expr()    {}
func (*Class) expr()   {}
