// Package javascript lowers JavaScript, TypeScript and JSX to the IR, and finds
// the files that their imports name.
package javascript

import (
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// moduleValue is the variable that holds a default or CommonJS export. No
// identifier can be spelt this way.
const moduleValue = "module.exports"

var dialect = &ir.Dialect{
	Models:             "javascript",
	GroupsField:        "groups",
	Globals:            "global",
	Assumed:            []string{"axios", "child_process", "crypto", "fs", "https", "vm"},
	Default:            moduleValue,
	Prototype:          "prototype",
	WideExceptions:     []string{"", "unknown", "any"},
	ScalarTypes:        []string{"number", "boolean", "bigint", "undefined"},
	TextType:           "string",
	LogicYieldsOperand: true,
}

// Lower turns a JavaScript or TypeScript file into the IR. The path's extension
// selects the grammar.
func Lower(path string, text []byte) (*ir.File, error) {
	tree, err := parse(path, text)
	if err != nil {
		return nil, err
	}
	l := newLowerer(&ir.File{Path: path, Text: text, Dialect: dialect, Escapes: tree.escapes, Errors: tree.Unread})
	root := tree.Over(text).Root()
	l.file.Body = l.topLevel(root.Children(), usesServer(root))
	for _, comment := range tree.Comments() {
		l.file.Comments = append(l.file.Comments, span(comment))
	}
	return l.file, nil
}

// lowerer holds the state of lowering one file.
type lowerer struct {
	file    *ir.File
	nesting lower.Nesting
	// required holds the variables bound to a whole module by a require call.
	required map[string]bool
	// asValue holds the names that are read other than to be called.
	asValue map[string]bool
	// exported holds the top-level names that an export statement mentions.
	exported map[string]bool
	// attached are the assignments that make a function a member of something.
	attached []*ir.Assign
	// setters holds where each of React's state setters was last declared.
	setters map[string]int32
	// named lists the functions that a declaration binds to a name.
	named []*ir.Func
	// aliases are the assignments of "export {a as b}", which run last.
	aliases []ir.Stmt
	// namespace is the variable of the TypeScript namespace being lowered, if any.
	namespace string
	// isModule says that the file's top-level names are its own, not global.
	isModule bool
	// commonJS says that the file mentions exports or module.exports.
	commonJS bool
	// usesArguments says that the function being lowered reads "arguments".
	usesArguments bool
}

func newLowerer(file *ir.File) *lowerer {
	return &lowerer{file: file, required: map[string]bool{}, asValue: map[string]bool{}, setters: map[string]int32{}, exported: map[string]bool{}}
}

// enter goes one level deeper, or records that n lies too deep to lower. A
// caller that gets true must call leave.
func (l *lowerer) enter(n syntax.Node) bool {
	return l.nesting.Enter(l.file, span(n))
}

func (l *lowerer) leave() { l.nesting.Leave() }

func span(n syntax.Node) ir.Span { return ir.Span{Start: int32(n.Start()), End: int32(n.End())} }

func name(at ir.Span, id string) *ir.Name { return &ir.Name{Span: at, ID: id} }

func null(at ir.Span) *ir.Lit { return &ir.Lit{Span: at, Kind: ir.Null} }

func stringLit(at ir.Span, text string) *ir.Lit {
	return &ir.Lit{Span: at, Kind: ir.String, Text: text}
}

func assign(at ir.Span, target, value ir.Expr, binding ir.Binding) ir.Stmt {
	return lower.Eval(&ir.Assign{Span: at, Target: target, Value: value, Binding: binding})
}

func isName(e ir.Expr, id string) bool {
	n, ok := e.(*ir.Name)
	return ok && n.ID == id
}
