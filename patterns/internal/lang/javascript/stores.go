package javascript

import (
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// This file spells out the functions whose job is to store their argument
// somewhere else, which no model can say.

// storing returns a function that may leave its argument in a variable.
func storing(at ir.Span, variable string) *ir.Func {
	either := &ir.Cond{Span: at, If: name(at, "%stored"), Then: name(at, "%given"), Else: name(at, variable)}
	return &ir.Func{
		Span:    at,
		Params:  []ir.Param{{Span: at, Name: "%given"}},
		Body:    []ir.Stmt{assign(at, name(at, variable), either, ir.Reassign)},
		Private: true,
	}
}

// stateSetter defines the setter of React's "const [value, set] = useState()".
// It is nil for any other declaration.
func (l *lowerer) stateSetter(declared *ir.Assign) ir.Stmt {
	pair, _ := declared.Target.(*ir.Record)
	call, _ := declared.Value.(*ir.Call)
	if pair == nil || call == nil || pair.Kind != ir.List || len(pair.Items) != 2 || ir.LastName(call.Fn) != "useState" {
		return nil
	}
	state, _ := pair.Items[0].Value.(*ir.Name)
	setter, _ := pair.Items[1].Value.(*ir.Name)
	if state == nil || setter == nil {
		return nil
	}
	declared.Const, l.setters[setter.ID] = false, setter.Start
	return assign(setter.Span, name(setter.Span, setter.ID), storing(setter.Span, state.ID), ir.Reassign)
}

// afterEvents calls a function of a component that fetches something and sets
// state, as the component is rendered again once it has run. It is nil for any
// other declaration.
func (l *lowerer) afterEvents(declared *ir.Assign) ir.Stmt {
	handler, isName := declared.Target.(*ir.Name)
	if _, isFunc := declared.Value.(*ir.Func); !isName || !isFunc || len(l.setters) == 0 {
		return nil
	}
	waits, sets := false, false
	ir.Walk(declared.Value, func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Name:
			at, isSetter := l.setters[n.ID]
			sets = sets || isSetter && at < declared.Start
		case *ir.Member:
			waits = waits || n.Name == "then"
		}
		return true
	})
	if !sets || !waits && !strings.HasPrefix(l.file.Source(declared.Value), "async") {
		return nil
	}
	return lower.Eval(&ir.Call{Span: handler.Span, Fn: handler})
}

// promised lowers "new Promise(resolve => ...)" to the value that it resolves
// to. It returns any other construction as it is.
func promised(construction *ir.Call) ir.Expr {
	if !isName(construction.Fn, "Promise") || len(construction.Args) != 1 {
		return construction
	}
	executor, ok := construction.Args[0].Value.(*ir.Func)
	if !ok {
		return construction
	}
	at, result := construction.Fn.Pos(), "%promised"
	run := &ir.Call{Span: construction.Span, Fn: executor, Args: []ir.Arg{{Value: storing(at, result)}}}
	return &ir.Do{
		Span:   construction.Span,
		Body:   []ir.Stmt{assign(at, name(at, result), nil, ir.DeclareBlock), lower.Eval(run)},
		Result: name(at, result),
	}
}
