package php

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/script"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

// Blade's directives leave no room for PHP's tags, so this file parses their arguments apart from the rest of a view.

// directive is one of Blade's, or an attribute that gives a value to a component.
type directive struct {
	script.Tag
	// word is the directive's name, or the attribute's.
	word string
	// component names the view that an attribute's value goes to.
	component string
	// arguments is the offset of the bracket or the quote that opens them, or 0.
	arguments int
}

var (
	componentTag   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<x-([\w.-]+)(?:[^<>"]|"[^"]*")*`) })
	boundAttribute = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\s:([\w-]+)="[^"]+"`) })
)

func directivesOf(path string, template []byte) (all []directive) {
	for _, tag := range tagsOf(path, template) {
		if written := template[tag.Start:tag.End]; written[0] == '@' && !bytes.HasSuffix(written, []byte("@endphp")) {
			d := directive{Tag: tag, word: wordAt(written[1:])}
			if bytes.HasSuffix(written, []byte(")")) {
				d.arguments = tag.Start + bytes.IndexByte(written, '(')
			}
			all = append(all, d)
		}
	}
	page := bladeAsPHP(template)
	for _, tag := range componentTag().FindAllSubmatchIndex(page, -1) {
		for _, at := range boundAttribute().FindAllSubmatchIndex(page[tag[0]:tag[1]], -1) {
			all = append(all, directive{
				Tag: script.Tag{Start: tag[0] + at[0] + 1, End: tag[0] + at[1]}, word: string(page[tag[0]+at[2] : tag[0]+at[3]]),
				component: "components." + string(page[tag[2]:tag[3]]), arguments: tag[0] + at[3] + 1,
			})
		}
	}
	slices.SortFunc(all, func(a, b directive) int { return a.Start - b.Start })
	return all
}

// withoutDirectives is bladeAsPHP with no code left in the page's text.
func withoutDirectives(path string, template []byte) []byte {
	out := bladeAsPHP(template)
	for _, d := range directivesOf(path, template) {
		lower.Blank(out[d.Start:d.End])
	}
	return out
}

// parseArguments returns a statement for each directive that has arguments, by its offset: a loop without a body, or a call.
func (l *lowerer) parseArguments(all []directive) map[int]syntax.Node {
	code := append(bytes.Repeat([]byte(" "), len(l.file.Text)), ';')
	for _, d := range all {
		if d.arguments == 0 {
			continue
		}
		head := ";_"
		if d.component == "" && words.OneOf(d.word, "for foreach forelse while") {
			head = ";" + strings.Replace(d.word, "else", "each", 1)
		}
		copy(code[d.arguments:], l.file.Text[d.arguments:d.End])
		copy(code[d.Start:], head)
		code[d.arguments], code[d.End-1] = '(', ')'
	}
	parsed, err := lower.Parse(syntax.NewParser(codeGrammar), code, repair)
	if err != nil {
		l.file.Errors = append(l.file.Errors, ir.Span{End: int32(len(l.file.Text))})
		return nil
	}
	for _, part := range parsed.Unread {
		size := int32(len(l.file.Text))
		l.file.Errors = append(l.file.Errors, ir.Span{Start: min(part.Start, size), End: min(part.End, size)})
	}
	statements := map[int]syntax.Node{}
	for n := range parsed.Root().Children() {
		if !n.HasError() && n.Kind() != "empty_statement" {
			statements[n.Start()-1] = n
		}
	}
	return statements
}

// openBlock is a body that is being filled. Its branch is set if it has a condition, and its span is that of the branch or the loop.
type openBlock struct {
	into   *[]ir.Stmt
	branch *ir.If
	span   *ir.Span
}

// underDirectives puts a view's statements inside its conditions and loops, with the views that it includes between them.
func (l *lowerer) underDirectives(flat []ir.Stmt) (body []ir.Stmt) {
	all := directivesOf(l.file.Path, l.file.Text)
	statements, open := l.parseArguments(all), []openBlock{{into: &body}}
	for _, d := range all {
		top := &open[len(open)-1]
		for ; len(flat) > 0 && int(flat[0].Pos().Start) < d.Start; flat = flat[1:] {
			*top.into = append(*top.into, flat[0])
		}
		for _, b := range open {
			if b.span != nil {
				b.span.End = int32(d.End)
			}
		}
		switch {
		case d.Step == script.Opens && len(open) > lower.MaxDepth/2:
			l.file.NoteTooDeep(ir.Span{Start: int32(d.Start), End: int32(d.End)})
			continue
		case d.Step == script.Opens:
			open = append(open, openBlock{into: top.into})
			top = &open[len(open)-1]
		case d.Step == script.Closes && len(open) > 1:
			open = open[:len(open)-1]
		case d.Step == script.Turns && top.branch != nil:
			top.into = &top.branch.Else
		}
		if n := statements[d.Start]; n.Exists() {
			l.addDirective(top, d, n)
		}
	}
	return append(body, flat...)
}

func (l *lowerer) addDirective(top *openBlock, d directive, n syntax.Node) {
	at := ir.Span{Start: int32(d.Start), End: int32(d.End)}
	if n.Kind() != "expression_statement" {
		*top.into = l.stmt(*top.into, n)
		if loop, ok := (*top.into)[len(*top.into)-1].(*ir.Loop); ok {
			loop.Span, *top = at, openBlock{into: &loop.Body, span: &loop.Span}
		}
		return
	}
	call := &ir.Call{Span: at, Fn: qualified(at, "view"), Args: l.arguments(n.Child(0).Field("arguments"))}
	first := argument(call, 0)
	switch {
	case first == nil:
		return
	case d.component != "":
		call = callOf(at, call.Fn, text(at, d.component), pairOf(text(at, camelCase(d.word)), first))
	case words.OneOf(d.word, "if elseif unless"):
		branch := &ir.If{Span: at, Cond: first}
		if d.word == "unless" {
			branch.Cond = not(first)
		}
		*top.into = append(*top.into, branch)
		*top = openBlock{&branch.Then, branch, &branch.Span}
		return
	case words.OneOf(d.word, "includeWhen includeUnless"):
		call.Args = append(call.Args[1:], ir.Arg{Value: definedVariables(at)})
	case words.OneOf(d.word, "extends include includeIf"):
		call.Args = append(call.Args, ir.Arg{Value: definedVariables(at)})
	case d.word != "component":
		*top.into = append(*top.into, lower.Eval(lower.Opaque(at, argumentsOf(call)...)))
		return
	}
	*top.into = append(*top.into, lower.Eval(call))
}

// camelCase spells an attribute's name as the variable that a component gets.
func camelCase(attribute string) string {
	parts := strings.Split(attribute, "-")
	for i, part := range parts {
		if i > 0 && part != "" {
			parts[i] = strings.ToUpper(part[:1]) + part[1:]
		}
	}
	return strings.Join(parts, "")
}
