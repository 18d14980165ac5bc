// Package java lowers Java to the IR and finds the classes of a source tree.
package java

import (
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

var dialect = &ir.Dialect{
	Models:           "java",
	Globals:          "java.lang",
	WideExceptions:   []string{"", "Runtime", "Throwable", "SQL", "IO", "DataAccess"},
	ImplicitSelf:     true,
	MethodReferences: true,
	InnerClasses:     true,
	PassesArrays:     true,
	SharedStatics:    true,
	FactoryPrefix:    "new",
	SetUpByCalls:     true,
	SetterInjection:  true,
	OptInValidation:  true,
	TypesEnforced:    true,
	IntegerDivision:  true,
}

// self names the receiver.
const self = "this"

// lowerer holds the state of lowering one file.
type lowerer struct {
	file    *ir.File
	nesting lower.Nesting
	// class is the name of the class being lowered.
	class string
	// yieldsTo is the variable that holds the value of the innermost switch expression.
	yieldsTo string
}

// Lower turns a Java file into the IR. It fails only when the parser gives up.
func Lower(path string, text []byte) (*ir.File, error) {
	parser := syntax.NewParser(javaGrammar)
	tree, err := lower.Parse(parser, text, repair)
	if err != nil {
		return nil, err
	}
	tree = tree.Recover(parser)
	l := &lowerer{file: &ir.File{Path: path, Text: text, Dialect: dialect, Errors: tree.Unread}}
	for _, comment := range tree.Comments() {
		l.file.Comments = append(l.file.Comments, span(comment))
	}
	l.file.Body = l.stmts(tree.Over(text).Root())
	if l.file.Package == "" && len(l.file.Imports) == 0 {
		l.assumeImports()
	}
	if tree.Root().Has("method_declaration") { // a compact source file
		l.openModule(ir.Span{}, "java.base")
	}
	return l.file, nil
}

func span(n syntax.Node) ir.Span { return ir.Span{Start: int32(n.Start()), End: int32(n.End())} }

// enter counts one level of nesting. When it reports true, the caller must leave.
func (l *lowerer) enter(n syntax.Node) bool {
	return l.nesting.Enter(l.file, span(n))
}

func (l *lowerer) leave() { l.nesting.Leave() }

func name(n syntax.Node) *ir.Name { return &ir.Name{Span: span(n), ID: n.Text()} }

func lastChild(n syntax.Node) syntax.Node { return n.Child(n.ChildCount() - 1) }
