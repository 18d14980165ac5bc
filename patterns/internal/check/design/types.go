package design

import (
	"fmt"
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
)

// chains finds runs of branches that pick among the project's own types.
type chains struct {
	*check.File
	counted map[*ir.If]bool
	matches []check.Match
}

func typeTestChains(f *check.File) []check.Match {
	c := &chains{File: f, counted: map[*ir.If]bool{}}
	f.Code.Walk(func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Func:
			if callsItself(n) {
				return false // a walk over a tree, whose kinds of node are fixed
			}
			c.scan(n.Body)
		case *ir.Loop:
			c.scan(n.Body)
		case *ir.If:
			c.scan([]ir.Stmt{n})
		case *ir.Switch:
			if n.OnType {
				own := slices.DeleteFunc(slices.Clone(n.Cases), func(arm ir.Case) bool { return !slices.ContainsFunc(arm.Values, c.owns) })
				c.report(n.Span, "a value", len(own))
			}
		}
		return true
	})
	return c.matches
}

func callsItself(fn *ir.Func) bool {
	return fn.Name != "" && slices.ContainsFunc(outline.Within[*ir.Call](fn), func(call *ir.Call) bool {
		name := ir.Dotted(call.Fn)
		return name == fn.Name || name == fn.Self+"."+fn.Name
	})
}

// scan counts the type tests of one subject in else-if chains and in ifs that follow one another.
func (c *chains) scan(body []ir.Stmt) {
	var start ir.Span
	subject, branches := "", 0
	for _, s := range body {
		branch := asIf([]ir.Stmt{s})
		if branch == nil {
			c.report(start, subject, branches)
			subject, branches = "", 0
		}
		for ; branch != nil && !c.counted[branch]; branch = asIf(branch.Else) {
			c.counted[branch] = true
			tested := c.subjectOf(branch, s)
			if tested == "" {
				continue
			}
			if tested != subject {
				c.report(start, subject, branches)
				start, subject, branches = branch.Span, tested, 0
			}
			branches++
		}
	}
	c.report(start, subject, branches)
}

// asIf returns the If that a body consists of, looking past an initialiser.
func asIf(body []ir.Stmt) *ir.If {
	if len(body) != 1 {
		return nil
	}
	if block, ok := body[0].(*ir.Block); ok && len(block.Body) > 0 {
		body = block.Body[len(block.Body)-1:]
	}
	branch, _ := body[0].(*ir.If)
	return branch
}

// subjectOf returns the value whose type a branch tests against one of the project's own, or "".
// The test may stand in the branch's initialiser, which lies in the enclosing statement.
func (c *chains) subjectOf(branch *ir.If, enclosing ir.Stmt) string {
	head := ir.Span{Start: branch.Start, End: branch.Cond.Pos().End}
	subject := ""
	ir.Walk(enclosing, func(n ir.Node) bool {
		if op, ok := n.(*ir.Op); ok && op.Op == ir.Not && n == ir.Node(branch.Cond) {
			head = ir.Span{} // a guard, not a choice
		}
		if tested, kind := typeTest(n); tested != nil && head.Contains(n.Pos()) && c.owns(kind) {
			subject = c.Code.Source(tested)
		}
		return n.Pos().Start <= head.End
	})
	return subject
}

func typeTest(n ir.Node) (subject, kind ir.Expr) {
	switch n := n.(type) {
	case *ir.Op:
		if n.Op == ir.Is && len(n.Args) == 2 {
			return n.Args[0], n.Args[1]
		}
	case *ir.Call:
		if ir.Dotted(n.Fn) == "isinstance" && len(n.Args) == 2 {
			return n.Args[0].Value, n.Args[1].Value
		}
	}
	return nil, nil
}

// owns reports a type that the project could give a method. Errors are told apart by type everywhere.
func (c *chains) owns(kind ir.Expr) bool {
	name := ir.LastName(kind)
	if name == "" || frontend.EndsWith(name, "Error", "Exception") {
		return false
	}
	if imported := outline.ImportsOf(c.Code).Of(kind); imported != nil {
		_, local := localPath(c.File, imported)
		return local
	}
	builtIn := c.Conventions().BuiltIn
	return ir.Dotted(kind) == name && (builtIn == nil || !builtIn(name))
}

func (c *chains) report(at ir.Span, subject string, branches int) {
	if branches > c.Thresholds["type-tests"] {
		message := fmt.Sprintf("%d branches choose by the type of %s, so each new type means editing this code.", branches, subject)
		c.matches = append(c.matches, check.At(outline.FirstLine(c.Code, at), "", message).Weighing(branches))
	}
}
