// Package php lowers PHP, with its inline HTML and Blade templates, to the IR, and finds
// the files that Composer would load or that a script includes.
//
// PHP keeps variables apart from functions and classes, and the IR has one kind of name. So a
// variable of the top level keeps its "$", as does a function's whose name the file also uses otherwise.
package php

import (
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

const (
	// globals is the module of the global namespace in models, and self the receiver of a method.
	globals = "php"
	self    = "this"
	sigil   = "$"
)

var dialect = &ir.Dialect{
	Models:         "php",
	Globals:        globals,
	WideExceptions: []string{"", "Throwable", "Runtime", "PDO", "Query", "mysqli_sql_exception"},
	ScalarTypes:    []string{"integer", "double", "boolean"},
	TextType:       "string",
	AssignDeclares: true,
	TypesEnforced:  true,
	ClassesQuery:   true,
	SharedStatics:  true,

	Sigil:          sigil,
	CopiesArrays:   true,
	Everywhere:     everywhere,
	MissingField:   "__get",
	MissingMethods: []string{"__call", "__callStatic"},
	CallMethod:     "__invoke",
	ScopePrefix:    "scope",
	IgnoresCase:    true,
	CallsByName:    true,
	MethodsFirst:   true,
	AddsNumbers:    true,
	EmptyIsFalse:   true,
	InjectsClasses: true,
}

// Lower turns a file into the IR. It fails only when the parser gives up.
func Lower(path string, text []byte) (*ir.File, error) {
	if setsUpRoutes(path) {
		return lowerConfiguration(path, text), nil
	}
	tree, err := parse(path, text)
	if err != nil {
		return nil, err
	}
	l := &lowerer{file: &ir.File{Path: path, Text: text, Dialect: dialect, Errors: tree.Unread}, survey: surveyOf(tree.Tree), variables: &variables{}}
	l.file.Comments = commentsOf(path, text, tree.Tree)
	if l.hasMarkup {
		l.file.Open = append(l.file.Open, &ir.Import{Module: unknownFile})
	}
	l.file.Body = l.block(tree.Root())
	if isBlade(path) {
		l.file.Body = l.underDirectives(l.file.Body)
	}
	l.respellRoutes()
	return l.file, nil
}

type lowerer struct {
	file *ir.File
	*survey
	names     namespace
	variables *variables
	// class is the one being lowered, and is nil outside any.
	class       *ir.Class
	nesting     lower.Nesting
	temporaries int
	// settings are the statements that bind the names of Laravel's middleware.
	settings []ir.Stmt
}

// enter reports whether n may be lowered; if so, the caller must leave after it.
func (l *lowerer) enter(n syntax.Node) bool { return l.nesting.Enter(l.file, span(n)) }

func (l *lowerer) leave() { l.nesting.Leave() }

// temporary invents a variable that no source can spell.
func (l *lowerer) temporary(at ir.Span) *ir.Name {
	l.temporaries++
	return name(at, "%"+strconv.Itoa(l.temporaries))
}

func span(n syntax.Node) ir.Span { return ir.Span{Start: int32(n.Start()), End: int32(n.End())} }

func name(at ir.Span, id string) *ir.Name { return &ir.Name{Span: at, ID: id} }

func null(at ir.Span) *ir.Lit { return &ir.Lit{Span: at, Kind: ir.Null} }

func text(at ir.Span, value string) *ir.Lit { return &ir.Lit{Span: at, Kind: ir.String, Text: value} }

func not(x ir.Expr) ir.Expr { return lower.Apply(x.Pos(), ir.Not, x) }

func member(at ir.Span, of ir.Expr, id string) *ir.Member {
	return &ir.Member{Span: at, X: of, Name: id}
}

func callOf(at ir.Span, fn ir.Expr, args ...ir.Expr) *ir.Call {
	call := &ir.Call{Span: at, Fn: fn}
	for _, arg := range args {
		call.Args = append(call.Args, ir.Arg{Value: arg})
	}
	return call
}

// qualified is a class or a function by its dotted name, which nothing in the file can hide.
func qualified(at ir.Span, dotted string) *ir.Import {
	dot := strings.LastIndexByte(dotted, '.')
	if dot < 0 {
		return &ir.Import{Span: at, Module: globals, Member: dotted}
	}
	return &ir.Import{Span: at, Module: dotted[:dot], Member: dotted[dot+1:]}
}

func listOf(at ir.Span, values []ir.Expr) *ir.Record {
	list := &ir.Record{Span: at}
	for _, v := range values {
		list.Items = append(list.Items, ir.Item{Value: v})
	}
	return list
}

// pairOf is an array with one key.
func pairOf(key, value ir.Expr) *ir.Record {
	return &ir.Record{Span: value.Pos(), Kind: ir.Map, Items: []ir.Item{{Key: key, Value: value}}}
}

func assign(at ir.Span, target, value ir.Expr) *ir.Assign {
	return &ir.Assign{Span: at, Target: target, Value: value}
}

// when runs a statement if a condition holds.
func when(at ir.Span, condition ir.Expr, then ir.Stmt) ir.Stmt {
	return &ir.If{Span: at, Cond: condition, Then: []ir.Stmt{then}}
}
