// Package csharp lowers C# and Razor to the IR, and finds the types of a solution.
package csharp

import (
	"slices"
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// ownNames is the module in which the models describe what needs no using, and what the lowering makes up.
const ownNames = "csharp"

var dialect = &ir.Dialect{
	Models:             "csharp",
	EntryFields:        []string{"Key", "Value"},
	GroupsField:        "Groups",
	Globals:            ownNames,
	WideExceptions:     []string{"", "System", "Sql", "Db", "DbUpdate", "IO", "MySql", "Npgsql", "Sqlite"},
	ImplicitSelf:       true,
	SharedStatics:      true,
	SetUpByCalls:       true,
	TypesEnforced:      true,
	IntegerDivision:    true,
	PassesArrays:       true,
	Namespaces:         true,
	OverloadsOperators: true,
	ExtensionPrefix:    extensionPrefix,
	SetterPrefix:       setterPrefix,
	ServiceClasses: strings.Fields(`context db service services repository client manager handler factory store provider cache
		logger sender mapper options settings configuration validator helper`),
}

const (
	self            = "this"
	extensionPrefix = "%extension "
	setterPrefix    = "set_"
)

// lowerer holds the state of lowering one file.
type lowerer struct {
	file    *ir.File
	nesting lower.Nesting
	// page maps the offsets of the code back to the file's, if that is a Razor page.
	page *page
	// namespace and class are those being lowered, and result is the type that the function being lowered returns.
	namespace string
	class     *ir.Class
	result    syntax.Node
	// hoisted declares the variables that the expressions of the current statement introduce.
	hoisted []ir.Stmt
	// replaced has the nodes that were lowered already, to mend the grammar's precedence.
	replaced map[syntax.Node]ir.Expr
	// runsOn is the last such expression, if an operator before it may bind tighter than its own.
	runsOn ir.Expr
	// constants are the names that the file has declared const so far.
	constants map[string]bool
	// partial has the file's partial classes by name.
	partial map[string]*ir.Class
	// offered has the public methods of instances that override nothing, which a framework may take for actions.
	offered     map[*ir.Func]bool
	temporaries int
	jumps       lower.Jumps
}

// Lower turns a C# file or a Razor page into the IR. It fails only when the parser gives up.
func Lower(path string, text []byte) (*ir.File, error) {
	l := &lowerer{
		file:     &ir.File{Path: path, Text: text, Dialect: dialect},
		replaced: map[syntax.Node]ir.Expr{}, constants: map[string]bool{}, partial: map[string]*ir.Class{}, offered: map[*ir.Func]bool{},
	}
	code := append(slices.Clip(text), '\n') // The grammar wants a directive's line ended.
	if isRazor(path) {
		l.page = translate(path, text)
		code, l.file.Comments, l.file.Errors = l.page.code, l.page.comments, l.page.unread
	}
	tree, err := parse(code)
	if err != nil {
		return nil, err
	}
	for _, part := range tree.Unread {
		l.file.Errors = append(l.file.Errors, l.place(int(part.Start), int(part.End)))
	}
	for _, comment := range tree.Comments() {
		l.file.Comments = append(l.file.Comments, l.span(comment))
	}
	slices.SortFunc(l.file.Comments, func(a, b ir.Span) int { return int(a.Start - b.Start) })
	l.file.Body = l.stmts(tree.Over(code).Root())
	if l.page != nil {
		l.assemblePage()
	} else if l.file.Package == "" && len(l.file.Imports) == 0 {
		l.assumeUsings()
	}
	for _, s := range l.file.Body {
		if class := declaredAs[*ir.Class](s); class != nil {
			l.declareEndpoints(class)
			l.file.Body = append(l.file.Body, extensionsOf(class)...)
		}
	}
	l.file.LinkAliases()
	return l.file, nil
}

func (l *lowerer) span(n syntax.Node) ir.Span { return l.place(n.Start(), n.End()) }

// place returns the span of the file that some of the parsed code stands for.
func (l *lowerer) place(start, end int) ir.Span {
	if l.page != nil {
		start, end = l.page.origin(start, end)
	}
	size := len(l.file.Text)
	return spanOf(min(start, size), min(max(start, end), size))
}

// enter counts one level of nesting. When it reports true, the caller must leave.
func (l *lowerer) enter(n syntax.Node) bool { return l.nesting.Enter(l.file, l.span(n)) }

func (l *lowerer) leave() { l.nesting.Leave() }

// identifier returns a name without its type arguments, or the @ that lets it be a keyword.
func identifier(n syntax.Node) string {
	if n.Kind() == "generic_name" {
		n = n.Child(0)
	}
	return strings.TrimPrefix(n.Text(), "@")
}

func (l *lowerer) name(n syntax.Node) *ir.Name { return &ir.Name{Span: l.span(n), ID: identifier(n)} }

func (l *lowerer) temporary(at ir.Span) *ir.Name {
	l.temporaries++
	return &ir.Name{Span: at, ID: "%" + strconv.Itoa(l.temporaries)}
}

func lastChild(n syntax.Node) (last syntax.Node) {
	for child := range n.Children() {
		last = child
	}
	return last
}

// following returns the child after a token, such as the value after "=".
func following(n syntax.Node, token string) syntax.Node {
	found := false
	for child := range n.All() {
		if found {
			return child
		}
		found = child.Kind() == token
	}
	return syntax.Node{}
}

// operand returns the first expression in a node. The grammar leaves "this" and "base" unnamed.
func operand(n syntax.Node) syntax.Node {
	for child := range n.All() {
		if child.IsNamed() || child.Kind() == self || child.Kind() == "base" {
			return child
		}
	}
	return syntax.Node{}
}

func hasModifier(n syntax.Node, word string) bool {
	for child := range n.Children() {
		if child.Kind() == "modifier" && child.Text() == word {
			return true
		}
	}
	return false
}

func text(at ir.Span, value string) ir.Expr { return &ir.Lit{Span: at, Kind: ir.String, Text: value} }

func null(at ir.Span) ir.Expr { return &ir.Lit{Span: at, Kind: ir.Null} }

func truth(at ir.Span) ir.Expr { return &ir.Lit{Span: at, Kind: ir.Bool, Text: "true"} }

func member(at ir.Span, owner ir.Expr, name string) ir.Expr {
	return &ir.Member{Span: at, X: owner, Name: name}
}

func partAt(at ir.Span, whole ir.Expr, position int) ir.Expr {
	return &ir.Index{Span: at, X: whole, Key: &ir.Lit{Span: at, Kind: ir.Number, Text: strconv.Itoa(position)}}
}

func receiver(at ir.Span) ir.Expr { return &ir.Name{Span: at, ID: self} }

func assign(at ir.Span, target, value ir.Expr) ir.Expr {
	return &ir.Assign{Span: at, Target: target, Value: value}
}

func startOf(s ir.Span) ir.Span { return ir.Span{Start: s.Start, End: s.Start} }

// madeUp is a name that no program spells, and that the models describe.
func madeUp(at ir.Span, name string) ir.Expr {
	return &ir.Import{Span: startOf(at), Module: ownNames, Member: name}
}

// assignmentIn returns the assignment that a statement is, or nil.
func assignmentIn(s ir.Stmt) (a *ir.Assign) {
	if eval, ok := s.(*ir.Eval); ok {
		a, _ = eval.X.(*ir.Assign)
	}
	return a
}

// declaredAs returns the value that a statement gives a variable, if that is of some type.
func declaredAs[T ir.Expr](s ir.Stmt) (value T) {
	if a := assignmentIn(s); a != nil {
		value, _ = a.Value.(T)
	}
	return value
}
