package flow

import (
	"slices"
	"sync"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
)

// This file answers checks' questions about the project's declarations, after the run.

// declarations looks up what the run saw, and evaluates the rest at the top level of its file.
type declarations struct {
	it   *interpreter
	seen func() sightings
}

// sightings are the values, and the callees, that have something of the project's in them.
type sightings struct{ values, callees map[ir.Expr][]*value }

func (it *interpreter) declarations() facts.Declarations {
	d := declarations{it, sync.OnceValue(func() sightings {
		s := sightings{map[ir.Expr][]*value{}, map[ir.Expr][]*value{}}
		for _, o := range it.observed {
			switch {
			case len(o.v.read().refs) == 0 && o.v.read().detail == nil:
			case o.isCallee:
				s.callees[o.expr] = append(s.callees[o.expr], o.v)
			default:
				s.values[o.expr] = append(s.values[o.expr], o.v)
			}
		}
		return s
	})}
	return facts.Declarations{Types: d.types, Functions: d.functions}
}

func (d declarations) types(in *ir.File, e ir.Expr) (types []facts.Type) {
	var values []*value
	switch e := e.(type) {
	case *ir.Index:
		if values = d.seen().values[e]; !slices.ContainsFunc(values, func(v *value) bool { return len(instantiated(v)) > 0 }) {
			return append(d.types(in, e.X), d.types(in, e.Key)...)
		}
	case *ir.Record, *ir.Op:
		ir.Walk(e, func(n ir.Node) bool {
			if part, ok := n.(ir.Expr); ok && part != e {
				types = append(types, d.types(in, part)...)
			}
			return n == e
		})
	case *ir.Class:
		return []facts.Type{{File: in, Class: e}}
	default:
		if values = d.seen().values[e]; values == nil {
			values = []*value{d.named(in, e)}
		}
	}
	for _, v := range values {
		for _, c := range classesIn(v, 0) {
			types = including(types, facts.Type{File: c.unit.file, Class: c.decl})
		}
	}
	return types
}

func classesIn(v *value, depth int) []*class {
	if v == nil || depth > maxObjectDepth {
		return nil
	}
	classes := slices.Concat(classesOf(v), instantiated(v), classesIn(v.more().element, depth+1))
	if model := v.more().model; model != nil {
		classes = append(classes, model)
	}
	return classes
}

func (d declarations) functions(in *ir.File, call *ir.Call) (functions []facts.Function) {
	values := d.seen().callees[call]
	if values == nil && in != d.it.reviewed {
		values = []*value{d.named(in, call.Fn)}
	}
	for _, v := range values {
		for _, c := range closuresOf(v) {
			functions = including(functions, facts.Function{File: c.unit.file, Func: c.fn})
		}
	}
	return functions
}

// named evaluates a chain of names.
func (d declarations) named(in *ir.File, e ir.Expr) (v *value) {
	root := e
	for member, ok := root.(*ir.Member); ok; member, ok = root.(*ir.Member) {
		root = member.X
	}
	switch root.(type) {
	case *ir.Name, *ir.Import:
		f := &frame{unit: d.it.unitOf(in), aside: true}
		f.scope = &scope{parent: f.unit.scope, frame: f}
		d.it.timeless(f, func() { v = d.it.eval(e) })
	}
	return v
}
