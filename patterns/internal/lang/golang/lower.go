// Package golang lowers Go to the IR and finds the packages of a Go module.
package golang

import (
	"go/ast"
	"go/token"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

var dialect = &ir.Dialect{
	Models: "go", Globals: "builtin", MethodsApart: true, ZeroValues: true, TypesEnforced: true, IntegerDivision: true,
	OptInValidation: true,
	ErrorNames:      []string{"err", "error", "e"}, TruthNames: []string{"ok", "found", "exists", "has", "is"},
}

// lowerer holds the state of lowering one file.
type lowerer struct {
	file    *ir.File
	nesting lower.Nesting
	// types are the file's named types, which tell a conversion from a call and
	// give the parts of a literal their meaning.
	types map[string]ast.Expr
	// funcs are the types of the file's functions, and under ".Name" those of its methods.
	funcs map[string]*ast.FuncType
	// locals are the variables that the top-level function being lowered has declared so far.
	locals map[string]bool
	// channels are the names that the file has declared so far as channels, or as iterators of single values.
	channels map[string]bool
	// results are the named results of the function being lowered.
	results []*ast.Ident
	// written are the variables whose fields the top-level function being lowered has assigned to so far.
	written []string
}

// Lower turns a Go file into the IR. It never fails: what does not parse is in File.Errors.
func Lower(path string, text []byte) (*ir.File, error) {
	l := &lowerer{
		file:     &ir.File{Path: path, Text: text, Dialect: dialect},
		types:    map[string]ast.Expr{},
		funcs:    map[string]*ast.FuncType{},
		locals:   map[string]bool{},
		channels: map[string]bool{},
	}
	tree := l.parse()
	l.file.Package = tree.Name.Name
	for _, group := range tree.Comments {
		for _, comment := range group.List {
			l.file.Comments = append(l.file.Comments, l.span(comment))
		}
	}
	l.imports(tree.Imports)
	if len(tree.Imports) == 0 && !hasPackageClause(text) {
		l.assumeImports()
	}
	l.topLevel(tree.Decls)
	return l.file, nil
}

func (l *lowerer) clamp(offset int) int32 { return int32(min(max(offset, 0), len(l.file.Text))) }

func (l *lowerer) between(from, to token.Pos) ir.Span {
	start := l.clamp(int(from) - firstByte)
	return ir.Span{Start: start, End: max(start, l.clamp(int(to)-firstByte))}
}

func (l *lowerer) span(n ast.Node) ir.Span { return l.between(n.Pos(), n.End()) }

// enter counts one level of nesting. When it reports true, the caller must leave.
func (l *lowerer) enter(n ast.Node) bool {
	return l.nesting.Enter(l.file, l.span(n))
}

func (l *lowerer) leave() { l.nesting.Leave() }

func results(span ir.Span, values []ir.Expr) ir.Expr {
	if len(values) == 1 {
		return values[0]
	}
	record := &ir.Record{Span: span, Kind: ir.Results}
	for _, value := range values {
		record.Items = append(record.Items, ir.Item{Value: value})
	}
	return record
}
