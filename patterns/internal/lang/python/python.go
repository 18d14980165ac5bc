// Package python lowers Python to the IR and finds the modules that it imports.
// It reads Python 2 as well as Python 3.
package python

import (
	"strconv"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

var dialect = &ir.Dialect{
	Models:             "python",
	Globals:            "builtins",
	Assumed:            []string{"ast", "base64", "hashlib", "httpx", "json", "jwt", "marshal", "os", "pickle", "re", "requests", "shlex", "shutil", "sqlite3", "ssl", "subprocess", "sys", "tempfile", "urllib", "yaml"},
	WideExceptions:     []string{"", "Base", "Runtime", "IO", "OS", "Database", "Operational", "SQLAlchemy"},
	CallsSuper:         true,
	UnboundMethods:     true,
	DecoratorsWrap:     true,
	ClassesQuery:       true,
	DividesPaths:       true,
	AssignDeclares:     true,
	EmptyIsFalse:       true,
	AfterFields:        "__post_init__",
	CallMethod:         "__call__",
	LogicYieldsOperand: true,
	IteratesKeys:       true,
}

// Lower turns a file into the IR. It fails only when the parser gives up.
func Lower(path string, text []byte) (*ir.File, error) {
	tree, err := parse(text)
	if err != nil {
		return nil, err
	}
	l := &lowerer{file: &ir.File{Path: path, Text: text, Dialect: dialect, Errors: tree.Unread}, aliases: map[string]*ir.Import{}}
	for _, comment := range tree.Comments() {
		l.file.Comments = append(l.file.Comments, commentLines(text, span(comment))...)
	}
	l.file.Body = l.block(tree.Over(text).Root())
	return l.file, nil
}

type lowerer struct {
	file *ir.File
	// aliases are the members that were imported under other names.
	aliases map[string]*ir.Import
	// fn is the function being lowered, and is nil at the top level.
	fn *ir.Func
	// entered is the variable that takes what a context manager yields, if fn is one.
	entered string
	// finished is the variable that a break clears, if the innermost loop has an else part.
	finished string
	// locals are the parameters of fn and the names that it has assigned so far.
	locals      []string
	nesting     lower.Nesting
	temporaries int
}

// enter reports whether n may be lowered; if so, the caller must leave after it.
func (l *lowerer) enter(n syntax.Node) bool {
	return l.nesting.Enter(l.file, span(n))
}

// enterChain is enter for a clause that holds the rest of its statement.
func (l *lowerer) enterChain(clause syntax.Node, rest []syntax.Node) bool {
	at := span(clause)
	if len(rest) > 0 {
		at.End = span(rest[len(rest)-1]).End
	}
	return l.nesting.Enter(l.file, at)
}

func (l *lowerer) leave() { l.nesting.Leave() }

// temporary invents a variable name that no source can spell.
func (l *lowerer) temporary() string {
	l.temporaries++
	return "%" + strconv.Itoa(l.temporaries)
}

func span(n syntax.Node) ir.Span { return ir.Span{Start: int32(n.Start()), End: int32(n.End())} }

func name(at ir.Span, id string) *ir.Name { return &ir.Name{Span: at, ID: id} }

func null(at ir.Span) *ir.Lit { return &ir.Lit{Span: at, Kind: ir.Null} }

func assign(at ir.Span, target, value ir.Expr) ir.Stmt {
	return lower.Eval(&ir.Assign{Span: at, Target: target, Value: value})
}

// undecided is a condition that may go either way.
func undecided(at ir.Span) ir.Expr { return name(at, "%undecided") }
