package shell

import (
	"errors"
	"path"
	"runtime"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"lookover/patterns/internal/ir"
)

const (
	// maxSource bounds what is parsed of one script, and so how deep a chain of && can be.
	maxSource = 1 << 20
	// maxRestarts bounds how often the parser starts again after a fault, and maxQuoting how deep quoted scripts are read.
	maxRestarts = 200
	maxQuoting  = 3
	// maxFrames bounds the parser's recursion, which has no limit of its own.
	maxFrames = 5000
)

// source is code, with the place in its file of each byte.
type source struct {
	text string
	// offsets is nil for text that stands in one piece, from start on.
	offsets []int32
	start   int
}

func (s source) slice(start, end int) source {
	if s.offsets != nil {
		s.offsets = s.offsets[start:end]
	}
	return source{s.text[start:end], s.offsets, s.start + start}
}

func (s source) span(start, end int) ir.Span {
	end = min(max(end, start+1), len(s.text))
	start = max(0, min(start, end-1))
	if len(s.offsets) > 0 {
		return ir.Span{Start: s.offsets[start], End: s.offsets[end-1] + 1}
	}
	return ir.Span{Start: int32(s.start + start), End: int32(s.start + end)} //nolint:gosec // a reviewed file is far below 2 GiB
}

// Parse reads a script. The file's name and first line choose the dialect.
func Parse(file string, text []byte) *Script {
	r := newReader()
	first, _, _ := strings.Cut(string(text[:min(len(text), 100)]), "\n")
	switch {
	case strings.HasPrefix(path.Ext(file), ".zsh") || strings.HasPrefix(first, "#!") && strings.Contains(first, "zsh"):
		r.dialect = syntax.LangZsh
	case path.Ext(file) == ".bats":
		r.dialect = syntax.LangBats
	}
	r.read(source{text: string(text)})
	return r.Script
}

// reader turns the parser's trees into commands. It is passed by value, so that a construct's setting ends with it.
type reader struct {
	*Script
	dialect syntax.LangVariant
	source  source
	// constants has the words of each variable whose value is sure.
	constants map[string][]Word

	function    string
	quoting     int
	conditional bool
	from        *Command
	input       *Word
	output      *Word
}

func newReader() reader {
	return reader{Script: &Script{}, dialect: syntax.LangBash, constants: map[string][]Word{}}
}

// read parses code. After a fault it goes on from the second line of the faulty statement, so that a block's body is still read.
func (r reader) read(code source) {
	if len(code.text) > maxSource {
		r.Unread, code = append(r.Unread, code.span(maxSource, len(code.text))), code.slice(0, maxSource)
	}
	for restarts := 0; restarts < maxRestarts; restarts++ {
		r.source = code
		done, ok := r.readSome()
		if ok {
			return
		}
		start := len(code.text) - len(withoutRemarks(code.text[done:]))
		length := strings.IndexByte(code.text[start:], '\n') + 1
		if length == 0 {
			code = code.slice(start, len(code.text))
			break
		}
		r.Unread, code = append(r.Unread, code.span(start, start+length)), code.slice(start+length, len(code.text))
	}
	r.Unread = append(r.Unread, code.span(0, len(code.text)))
}

// readSome returns the end of the last whole statement, and whether that was all.
func (r reader) readSome() (done int, ok bool) {
	var statements []*syntax.Stmt
	ok = true
	// A here-document's body is attached only once the parser has passed it.
	for statement, err := range syntax.NewParser(syntax.Variant(r.dialect)).StmtsSeq(shallow{strings.NewReader(r.source.text)}) {
		if ok = ok && err == nil; ok {
			statements, done = append(statements, statement), int(statement.End().Offset()) //nolint:gosec // it is within the text
		}
	}
	r.statements(statements)
	return min(done, len(r.source.text)), ok
}

func withoutRemarks(text string) string {
	for {
		if text = strings.TrimLeft(text, " \t\n;"); !strings.HasPrefix(text, "#") {
			return text
		}
		_, text, _ = strings.Cut(text, "\n")
	}
}

// shallow gives the parser its text for as long as it has not recursed too deep.
type shallow struct{ text *strings.Reader }

func (s shallow) Read(into []byte) (int, error) {
	if runtime.Callers(maxFrames, make([]uintptr, 1)) > 0 {
		return 0, errors.New("the code is nested too deeply")
	}
	return s.text.Read(into)
}

func (r reader) spanOf(n syntax.Node) ir.Span { return r.source.span(bounds(n)) }

func bounds(n syntax.Node) (start, end int) {
	return int(n.Pos().Offset()), int(n.End().Offset()) //nolint:gosec // they are within the text
}

// statements returns the commands whose output is that of the list.
func (r reader) statements(list []*syntax.Stmt) (ends []*Command) {
	for _, s := range list {
		ends = append(ends, r.statement(s)...)
	}
	return ends
}

func (r reader) statement(s *syntax.Stmt) []*Command {
	var document *syntax.Word
	for _, redirect := range s.Redirs {
		switch op := redirect.Op; {
		case redirect.Hdoc != nil:
			document, r.input = redirect.Hdoc, new(r.word(redirect.Hdoc))
		case op == syntax.WordHdoc || op == syntax.RdrIn:
			r.input = new(r.word(redirect.Word))
		case (op == syntax.RdrOut || op == syntax.AppOut) && (redirect.N == nil || redirect.N.Value == "1"):
			r.output = new(r.word(redirect.Word))
		}
	}
	if s.Cmd == nil {
		r.quoted(document) // A Dockerfile's RUN <<EOF.
		return nil
	}
	ends := r.command(s.Cmd)
	if len(ends) == 1 && (ends[0].IsShell() || ends[0].Name == "ssh") {
		r.quoted(document)
	}
	return ends
}

func (r reader) command(command syntax.Command) (ends []*Command) {
	switch n := command.(type) {
	case *syntax.CallExpr:
		return []*Command{r.call(n)}
	case *syntax.DeclClause:
		r.add(&Command{Sets: r.assignments(n.Args, true)}, n)
		return nil
	case *syntax.BinaryCmd:
		return r.binary(n)
	case *syntax.FuncDecl:
		if n.Name != nil && n.Body != nil {
			r.function = n.Name.Value
			r.statement(n.Body)
		}
		return nil
	case *syntax.IfClause:
		for ; n != nil; n = n.Else {
			r.statements(n.Cond)
			r.conditional = true
			ends = append(ends, r.statements(n.Then)...)
		}
		return ends
	case *syntax.CaseClause:
		r.add(&Command{Name: Match, Args: []Word{r.word(n.Word)}}, n.Word)
		r.conditional = true
		for _, item := range n.Items {
			ends = append(ends, r.statements(item.Stmts)...)
		}
		return ends
	}
	return r.inside(command)
}

func (r reader) binary(n *syntax.BinaryCmd) []*Command {
	if n.Op != syntax.Pipe && n.Op != syntax.PipeAll {
		ends := r.statement(n.X)
		r.conditional = r.conditional || len(ends) == 0 || slices.Contains([]string{"[", "test"}, ends[len(ends)-1].Name)
		return append(ends, r.statement(n.Y)...)
	}
	left := r
	left.output = nil
	if ends := left.statement(n.X); len(ends) > 0 {
		r.from, r.input = ends[len(ends)-1], nil
	}
	return r.statement(n.Y)
}

// inside reads the parts of any other construct, such as a block, a loop or a test.
func (r reader) inside(construct syntax.Node) (ends []*Command) {
	syntax.Walk(construct, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Stmt:
			ends = append(ends, r.statement(n)...)
		case *syntax.Word:
			r.word(n)
		case *syntax.WordIter:
			r.loop(n)
		case *syntax.BinaryTest:
			if subject, ok := n.X.(*syntax.Word); ok && n.Op == syntax.TsReMatch {
				r.add(&Command{Name: Match, Args: []Word{r.word(subject)}}, n)
				return false
			}
			return true
		default:
			return true
		}
		return false
	})
	return ends
}

func (r reader) loop(n *syntax.WordIter) {
	over := Word{Text: Gap, Expansions: []Expansion{{Variables: []string{"@"}}}}
	if n.InPos.IsValid() {
		over = joined(r.words(n.Items))
	}
	names := n.Names // Those of zsh's "for key value in".
	if n.Name != nil {
		names = []*syntax.Lit{n.Name}
	}
	c := &Command{}
	for _, name := range names {
		r.constants[name.Value] = nil
		c.Sets = append(c.Sets, Assignment{name.Value, over, r.spanOf(n)})
	}
	r.add(c, n)
}

func (r reader) call(n *syntax.CallExpr) *Command {
	c := &Command{Sets: r.assignments(n.Assigns, len(n.Args) == 0)}
	c.setWords(r.words(n.Args))
	r.add(c, n)
	scripts := c.Evaluates()
	switch {
	case c.Name == "read":
		for _, name := range c.Args {
			r.constants[name.Text] = nil
		}
	case c.Name == "ssh" && len(c.Args) > 1:
		scripts = c.Args[len(c.Args)-1:]
	case len(scripts) == 0 && len(c.Args) > 2 && c.Name != "echo":
		// A shell that another program starts, as in docker exec app sh -c '...'.
		scripts = (&Command{Name: path.Base(c.Args[len(c.Args)-3].Text), Args: c.Args[len(c.Args)-2:]}).Evaluates()
	}
	if len(scripts) == 1 {
		for _, arg := range n.Args {
			if r.spanOf(arg) == scripts[0].Span && len(arg.Parts) == 1 {
				r.quoted(arg)
			}
		}
	}
	return c
}

func (r reader) add(c *Command, at syntax.Node) {
	c.Span, c.From, c.Input, c.Output = r.spanOf(at), r.from, r.input, r.output
	c.Function, c.Quoted, c.Conditional = r.function, r.quoting > 0, r.conditional
	r.Commands = append(r.Commands, c)
}

// quoted reads a string or a here-document that a shell is given.
func (r reader) quoted(w *syntax.Word) {
	if w == nil || r.quoting >= maxQuoting {
		return
	}
	start, end := bounds(w)
	if end = min(end, len(r.source.text)); end-start > 2 && strings.IndexByte(`"'`, r.source.text[start]) >= 0 {
		start, end = start+1, end-1
	}
	if start < end {
		inner := newReader()
		inner.Script, inner.quoting, inner.conditional = r.Script, r.quoting+1, r.conditional
		inner.read(r.source.slice(start, end))
	}
}
