package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
)

// bestTyped narrows overloads to those whose declared types agree with the most arguments.
func (it *interpreter) bestTyped(functions []*closure, s *site) []*closure {
	if len(functions) == 1 || !functions[0].unit.file.Dialect.TypesEnforced {
		return functions
	}
	var best []*closure
	most := 0
	for _, c := range functions {
		if c.class == nil || c.class != functions[0].class {
			return functions
		}
		agreeing := 0
		for i := range min(len(c.fn.Params), len(s.args)) {
			var t *value
			it.inClass(c.class, func() { t = it.typeOf(c.fn.Params[i].Type) })
			if v := s.args[i].v; it.hasType(v, t) {
				agreeing += 2
			} else if isText(v) && isData(t) && t.more().element == nil {
				agreeing++ // a path or a URL is built like text too
			}
		}
		if agreeing > most {
			best, most = nil, agreeing
		}
		if agreeing == most {
			best = append(best, c)
		}
	}
	return best
}

// withoutVariadic drops the overloads that gather their arguments, which a compiler takes only when no other fits.
func withoutVariadic(functions []*closure, s *site) []*closure {
	isFixed := func(c *closure) bool {
		return !c.isVariadic() && len(c.fn.Params) == len(s.args) && c.class == functions[0].class
	}
	isOverloaded := len(functions) > 1 && functions[0].unit.file.Dialect.TypesEnforced
	if !isOverloaded || len(s.args) == 0 || !slices.ContainsFunc(functions, isFixed) {
		return functions
	}
	if last := s.args[len(s.args)-1].v; hasShape(last, listShape) || last.more().element != nil {
		return functions
	}
	return slices.DeleteFunc(slices.Clone(functions), (*closure).isVariadic)
}

// takesOtherTypes reports whether two functions declare different types of the project's for some parameter.
func (it *interpreter) takesOtherTypes(a, b *closure) bool {
	for i := range min(len(a.fn.Params), len(b.fn.Params)) {
		x, y := classesOf(it.typeIn(a, a.fn.Params[i].Type)), classesOf(it.typeIn(b, b.fn.Params[i].Type))
		if len(x) > 0 && len(y) > 0 && x[0].decl.Name != y[0].decl.Name {
			return true
		}
	}
	return false
}

// hasType reports whether a value shows itself to be of a type.
func (it *interpreter) hasType(v, t *value) bool {
	for _, o := range objectsOf(v) {
		if o.class != nil {
			return slices.ContainsFunc(classesOf(t), func(c *class) bool { return slices.Contains(it.lineage(o.class), c) })
		}
	}
	return v.read().names.includes(t.read().names)
}

// soleMethod returns the function behind a call of its one method, as in
// f.apply(x) or HandlerFunc(f).ServeHTTP(w, r), where functions have no members of their own.
func (it *interpreter) soleMethod(s *site) (*value, bool) {
	functions := closuresOf(s.this)
	if len(functions) == 0 || len(functions) != len(s.this.refs) || !it.dialect().TypesEnforced {
		return nil, false
	}
	if _, isMethod := s.callee.(*ir.Member); !isMethod || len(functions[0].fn.Params) != len(s.args) {
		return nil, false
	}
	return it.callAll(functions, &site{span: s.span, callee: s.thisExpr, node: s.node, args: s.args}), true
}
