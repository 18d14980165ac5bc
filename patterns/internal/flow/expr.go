package flow

import (
	"lookover/patterns/internal/ir"
)

func (it *interpreter) eval(e ir.Expr) *value {
	if e == nil || it.spent() {
		return nil
	}
	switch e := e.(type) {
	case *ir.Lit:
		if e.Once {
			return appliedOnce(literalValue(e))
		}
		return literalValue(e)
	case *ir.Name:
		return it.name(e)
	case *ir.Import:
		return it.imported(e)
	case *ir.Member:
		return it.observe(e, it.member(it.eval(e.X), e.Name, e))
	case *ir.Index:
		return it.observe(e, it.index(it.eval(e.X), it.eval(e.Key), e))
	case *ir.Call:
		return it.observe(e, it.call(e))
	case *ir.Op:
		return it.operator(e)
	case *ir.Text:
		return concat(it.evalAll(e.Parts)...)
	case *ir.Cond:
		return it.conditional(e)
	case *ir.Record:
		return it.recordValue(e)
	case *ir.Assign:
		return it.assign(e)
	case *ir.Cast:
		return it.declared(it.eval(e.X), e.Type)
	case *ir.Func:
		return it.defineFunc(e)
	case *ir.Class:
		return it.defineClass(e)
	case *ir.Do:
		return it.do(e)
	case *ir.Unknown:
		var marks []mark
		for _, child := range e.Children {
			marks = mergeMarks(marks, deepMarks(it.eval(child)))
		}
		return markedValue(marks)
	}
	return nil
}

func (it *interpreter) evalAll(list []ir.Expr) []*value {
	values := make([]*value, len(list))
	for i, e := range list {
		values[i] = it.eval(e)
	}
	return values
}

func (it *interpreter) do(e *ir.Do) *value {
	outer := it.scope
	it.scope = &scope{parent: outer, born: it.clock}
	it.statements(e.Body)
	v := it.eval(e.Result)
	it.scope = outer
	return v
}

func (it *interpreter) conditional(e *ir.Cond) *value {
	var out choice
	side := func(x ir.Expr, facts []fact) func() {
		return func() {
			if v := it.eval(x); !it.exited {
				out.addInstead(proving(settled(v), facts, facts))
			}
		}
	}
	condition := it.tested(e.If)
	it.branch(condition, side(e.Then, condition.factsIf(true)), side(e.Else, condition.factsIf(false)))
	return out.v
}

// branch runs each side that a condition allows, knowing what the condition proves there.
func (it *interpreter) branch(condition *value, then, otherwise func()) {
	switch {
	case it.exited:
	case condition.certainly(true):
		then()
	case condition.certainly(false):
		otherwise()
	default:
		p := paths{it: it, outcomes: make([]outcome, 0, 2)}
		p.try(func() { it.assume(condition.factsIf(true)); then() })
		p.try(func() { it.assume(condition.factsIf(false)); otherwise() })
		p.meet()
	}
}

// logic evaluates "and", whose right side runs when the left is true, or "or".
func (it *interpreter) logic(operands []ir.Expr, goesOn bool) *value {
	left := it.tested(operands[0])
	for _, operand := range operands[1:] {
		if left.certainly(!goesOn) {
			break
		}
		var right *value
		it.branch(sided(left, goesOn), func() { right = settled(it.tested(operand)) }, func() {})
		if left.certainly(goesOn) {
			left = right
			continue
		}
		both := allOf(left.factsIf(goesOn), right.factsIf(goesOn))
		stopped := left.factsIf(!goesOn)
		if !right.always(goesOn) {
			stopped = eitherOf(stopped, allOf(left.factsIf(goesOn), right.factsIf(!goesOn)))
		}
		var out *value
		switch {
		case it.dialect().LogicYieldsOperand && goesOn:
			out = right.orElse()
		case it.dialect().LogicYieldsOperand:
			out = join(left, right.insteadOf(left)).inexact()
		}
		if goesOn {
			left = withProof(out, both, stopped)
		} else {
			left = withProof(out, stopped, both)
		}
	}
	return left
}

func sided(v *value, truth bool) *value {
	if truth {
		return v
	}
	return negated(v)
}

// withProof returns v proving just this.
func withProof(v *value, yes, no []fact) *value {
	if len(yes)+len(no) == 0 && v.read().detail == nil {
		return v
	}
	return v.withDetail(func(d *detail) { d.yes, d.no = yes, no })
}
