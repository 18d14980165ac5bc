package ruby

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

// This file reads the code that is given as text to eval and its like, and the methods whose names are computed.

// withEvaluated lowers in place the code that a call is given as a literal, and tells the models by an argument if no hole is left to run there.
func (l *lowerer) withEvaluated(n syntax.Node, call *ir.Call) ir.Expr {
	called, receiver := n.Field("method").Text(), n.Field("receiver")
	if l.evaluated.End > 0 || called == "eval" && !words.OneOf(receiver.Text(), "Kernel binding") && receiver.Exists() {
		return call
	}
	code := l.parseLiteral(n.Field("arguments").Child(0))
	if !code.Exists() {
		return call
	}
	l.evaluated, l.runsHole = span(code), false
	defer func() {
		if l.evaluated = (ir.Span{}); !l.runsHole {
			call.Args = append(call.Args, ir.Arg{Name: "%read", Value: literal(call.Span, ir.Bool, "true")})
		}
	}()
	switch addsMembers := words.OneOf(called, "class_eval module_eval"); {
	case addsMembers && constantPath(receiver) != "":
		l.reopen(n, code)
	case addsMembers && l.body != nil && l.body.class != nil:
		was, around := *l.body, l.scope
		l.body.isStatic, l.scope = receiver.Text() == "singleton_class" || was.isStatic && !around.hasSelf, &scope{}
		l.members(code)
		*l.body, l.scope = was, around
	default:
		result := l.temporary(call.Span)
		body := l.block(code, func(x ir.Expr) ir.Stmt { return lower.Eval(assign(x.Pos(), result, x)) })
		return &ir.Do{Span: call.Span, Body: append([]ir.Stmt{lower.Eval(call)}, body...), Result: result}
	}
	return call
}

// parseLiteral parses a string or a heredoc as code, with each hole respelled as a name. The result does not exist for anything else.
func (l *lowerer) parseLiteral(n syntax.Node) syntax.Node {
	isRaw := n.Kind() == "heredoc_beginning" && strings.HasSuffix(n.Text(), "'")
	if n.Kind() == "heredoc_beginning" {
		n = l.heredocs[n.Start()]
	}
	pieces := slices.DeleteFunc(slices.Collect(n.Children()), func(piece syntax.Node) bool { return piece.Kind() == "heredoc_end" })
	if !words.OneOf(n.Kind(), "string heredoc_body") || len(pieces) == 0 {
		return syntax.Node{}
	}
	if l.respelled == nil {
		l.respelled = slices.Clone(l.file.Text)
	}
	at := spanOf(pieces)
	code := l.respelled[at.Start:at.End]
	if copy(code, l.file.Text[at.Start:]); !isRaw {
		withoutEscapes(code, n.Kind() == "string" && decoderOf(n.Text())(`\n`) != "\n")
	}
	for _, piece := range pieces {
		for i := piece.Start(); piece.Kind() == "interpolation" && i < piece.End(); i++ {
			if c := l.respelled[i]; c == '$' || !lower.IsNameByte(c) {
				l.respelled[i] = '_'
			}
		}
		if before := l.respelled[at.Start:piece.Start()]; piece.Kind() == "interpolation" && frontend.EndsWith(string(before[max(0, len(before)-7):]), "class ", "module ", "::") {
			l.respelled[piece.Start()] = 'A'
		}
	}
	parsed, err := lower.Parse(syntax.NewParser(rubyGrammar), withFewHeredocs(code), repair)
	if err != nil || len(parsed.Unread) > 0 {
		l.file.Errors = append(l.file.Errors, at)
		return syntax.Node{}
	}
	tree := parsed.Within(l.respelled, int(at.Start))
	maps.Copy(l.heredocs, surveyOf(tree).heredocs)
	return tree.Root()
}

// withoutEscapes puts a space for each backslash that quoting has added.
func withoutEscapes(code []byte, isSingleQuoted bool) {
	for i := 0; i+1 < len(code); i++ {
		switch next := code[i+1]; {
		case code[i] != '\\', isSingleQuoted && next != '\'' && next != '\\':
			continue
		case next == 'n':
			code[i+1] = '\n'
		case next == 't':
			code[i+1] = '\t'
		}
		code[i] = ' '
		i++
	}
}

// splicedCode returns the call that stands for a hole which is a whole expression of an evaluated method, or nil for any other name.
func (l *lowerer) splicedCode(at ir.Span) ir.Expr {
	if l.evaluated.End == 0 || globOf(l.file.Text[at.Start:at.End]) != "*" {
		return nil
	}
	if l.scope.method == nil || !l.evaluated.Contains(l.scope.method.Span) {
		l.runsHole = true
		return nil
	}
	return apply(at, modelled(at, "Kernel.spliced"), &ir.Unknown{Span: at, Syntax: "code"})
}

// globOf spells a name with a star for each hole.
func globOf(written []byte) string {
	glob, rest, hasHole := bytes.Cut(written, []byte("#{"))
	if !hasHole {
		return string(glob)
	}
	_, rest, _ = bytes.Cut(rest, []byte("}"))
	return string(glob) + "*" + globOf(rest)
}

// computedMethod makes a method of the block that define_method is given with a name that is not written out.
func (l *lowerer) computedMethod(call *ir.Call) {
	fn, _ := named(call, ir.BlockName).(*ir.Func)
	if fn == nil || positional(call, 0) == nil || l.body == nil || l.body.class == nil || l.scope.method != nil && !l.scope.method.Static {
		return
	}
	fn.Name = strings.ReplaceAll(spelled(positional(call, 0)), facts.ComputedPath, "*")
	fn.Self, fn.Outer, fn.Computed = self, nil, strings.Contains(fn.Name, "*")
	// As a method it no longer sees the variables around it, which hold no caller's data.
	var captured []ir.Stmt
	isSeen := map[string]bool{}
	for _, p := range fn.Params {
		isSeen[p.Name] = true
	}
	ir.WalkAll(fn.Body, func(n ir.Node) bool {
		if variable, ok := n.(*ir.Name); ok && !isSeen[variable.ID] && l.scope.holder(l.file.Source(variable)) != nil {
			at := ir.Span{Start: fn.Start, End: fn.Start}
			isSeen[variable.ID], captured = true, append(captured, lower.Eval(assign(at, name(at, variable.ID), &ir.Unknown{Span: at, Syntax: "captured"})))
		}
		return true
	})
	fn.Body, fn.Static = append(captured, fn.Body...), l.body.isStatic && !l.scope.hasSelf
	l.body.class.Methods, call.Args = append(l.body.class.Methods, fn), call.Args[:len(call.Args)-1]
}
