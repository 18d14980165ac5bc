// Package ruby lowers Ruby and its ERB templates to the IR, and finds the files that Rails would load or that a script requires.
//
// Each class and module of a file becomes a top-level name, however deeply it is nested, and so does each of their
// constants. What the frameworks say with class methods and blocks becomes methods, filters and routes.
package ruby

import (
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

const self = "self"

var dialect = &ir.Dialect{
	Models:             "ruby",
	WideExceptions:     []string{"", "Standard", "Runtime", "IO", "SystemCall", "ActiveRecord", "StatementInvalid"},
	ImplicitSelf:       true,
	AssignDeclares:     true,
	LogicYieldsOperand: true,
	IntegerDivision:    true,
	SharedStatics:      true,
	Everywhere:         everywhere,
	MissingMethods:     []string{"method_missing"},
	FieldMark:          "@",
	ClassMethodsApart:  true,
	KeywordsAsRecord:   true,
}

// Lower turns a file into the IR. It fails only when the parser gives up.
func Lower(path string, text []byte) (*ir.File, error) {
	var tags []tag
	if isERB(path) {
		tags = tagsIn(text)
	}
	tree, err := parse(path, text, tags)
	if err != nil {
		return nil, err
	}
	l := &lowerer{file: &ir.File{Path: path, Text: text, Dialect: dialect, Errors: tree.Unread}, scope: &scope{}, tags: tags}
	l.file.Comments = commentsOf(tree.Tree, text, tags)
	l.survey = surveyOf(tree.Tree)
	if l.file.Package = l.deepest; isERB(path) {
		l.file.Body = append(l.file.Body, l.view(tree.Root()))
		return l.file, nil
	}
	for n := range tree.Root().Children() {
		l.topLevel(n)
	}
	l.publishConstants()
	l.drawRoutes()
	return l.file, nil
}

type lowerer struct {
	file *ir.File
	*survey
	scope *scope
	// body is that of the class being lowered, and is nil outside any.
	body *classBody
	// classic holds the routes that a Sinatra script declares outside any class.
	classic     *classBody
	tags        []tag
	nesting     lower.Nesting
	temporaries int
	// evaluated is the literal that is being lowered as code, if any, and respelled is the text with each such literal as code.
	evaluated ir.Span
	respelled []byte
	// runsHole says that a hole of that literal is a whole expression, outside any method of its own.
	runsHole bool
}

func (l *lowerer) topLevel(n syntax.Node) {
	if !l.classicSinatra(n) {
		lowered := l.stmt(nil, n, nil) // It may add classes to the body.
		l.file.Body = append(l.file.Body, lowered...)
	}
}

// enter reports whether n may be lowered; if so, the caller must leave after it.
func (l *lowerer) enter(n syntax.Node) bool { return l.nesting.Enter(l.file, span(n)) }

// temporary invents a variable that no source can spell.
func (l *lowerer) temporary(at ir.Span) *ir.Name {
	l.temporaries++
	return name(at, "%"+strconv.Itoa(l.temporaries))
}

func span(n syntax.Node) ir.Span { return ir.Span{Start: int32(n.Start()), End: int32(n.End())} }

func name(at ir.Span, id string) *ir.Name { return &ir.Name{Span: at, ID: id} }

func literal(at ir.Span, kind ir.LitKind, text string) *ir.Lit {
	return &ir.Lit{Span: at, Kind: kind, Text: text}
}

func member(at ir.Span, of ir.Expr, id string) *ir.Member {
	return &ir.Member{Span: at, X: of, Name: id}
}

// send calls a method of a receiver.
func send(at ir.Span, receiver ir.Expr, method string, args ...ir.Expr) *ir.Call {
	return apply(at, member(at, receiver, method), args...)
}

func apply(at ir.Span, fn ir.Expr, args ...ir.Expr) *ir.Call {
	call := &ir.Call{Span: at, Fn: fn, Args: make([]ir.Arg, len(args))}
	for i, arg := range args {
		call.Args[i].Value = arg
	}
	return call
}

// modelled is a name of the models, which nothing in the file can hide.
func modelled(at ir.Span, dotted string) *ir.Import {
	dot := strings.LastIndexByte(dotted, '.')
	return &ir.Import{Span: at, Module: dotted[:max(dot, 0)], Member: dotted[dot+1:]}
}

func assign(at ir.Span, target, value ir.Expr) *ir.Assign {
	return &ir.Assign{Span: at, Target: target, Value: value}
}

func giveBack(x ir.Expr) ir.Stmt { return &ir.Exit{Span: x.Pos(), Kind: ir.Return, Value: x} }
