package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// This file is about languages in which reading or writing a member is a call too, and a receiver's class is seldom known.

// methodsOn is methodsOf for a receiver that is a class, or else an instance.
func (it *interpreter) methodsOn(c *class, name string, onClass bool) []*closure {
	all := it.methodsOf(c, name)
	if len(all) == 0 || !c.unit.file.Dialect.ClassMethodsApart {
		return all
	}
	for _, ancestor := range it.lineage(c) {
		own := it.ownMethods(ancestor, name)
		for i, method := range slices.Backward(own) {
			if method.fn.Static == onClass {
				return own[i : i+1]
			}
		}
	}
	if onClass && !all[0].class.foreignBase {
		return all[:1] // A mixin can give its methods to a class too.
	}
	return nil
}

// attribute evaluates a call without arguments that runs none of the project's functions.
func (it *interpreter) attribute(callee *value, s *site) (*value, bool) {
	if len(s.args) > 0 || s.isNew || len(closuresOf(callee)) > 0 || isAncestry(callee) {
		return nil, false
	}
	name := ir.LastName(s.callee)
	_, isBare := s.callee.(*ir.Name)
	if it.declaresAttribute(s.this, name) {
		return joinResults(callee, it.member(s.this, it.dialect().FieldMark+name, s.node)), true
	}
	if _, isOwn := it.ownMember(s.this, name); isOwn && !hasShape(s.this, listShape) {
		return it.credential(callee, name, s.span), true
	}
	if isBare && s.this == nil {
		if _, isVariable := it.resolve(name); isVariable {
			return callee, true
		}
	}
	if it.wiring != nil || len(callee.read().refs) > 0 {
		return nil, false
	}
	v := it.callLibrary(callee, s)
	if isBare && it.receiver() == nil && (it.frame.fn == nil || it.frame.fn.Self == "") {
		v = v.plusMarks(it.undefined(callee, s.callee.(*ir.Name)).read().marks) //nolint:forcetypeassert // it is bare
	}
	if strings.ContainsAny(name, "?!") {
		return v, true
	}
	return it.credential(v, name, s.span), true
}

func (it *interpreter) declaresAttribute(owner *value, name string) bool {
	return slices.ContainsFunc(slices.Concat(instantiated(owner), classesOf(owner)), func(c *class) bool {
		_, f := it.fieldOf(c, name)
		return f != nil && !f.Const
	})
}

// setAttribute assigns to a member through the project's setter or declared attribute, and reports whether there is one.
func (it *interpreter) setAttribute(target *ir.Member, owner, v *value, a assignment) bool {
	if mark := it.dialect().FieldMark; mark == "" || strings.HasPrefix(target.Name, mark) {
		return false
	}
	setter, _ := it.ownMember(owner, target.Name+"=")
	if setters := closuresOf(setter); len(setters) > 0 {
		it.callAll(setters, &site{span: a.span, callee: target, this: owner, thisExpr: target.X, args: []argument{{v: v, expr: a.from}}})
		return true
	}
	if !it.declaresAttribute(owner, target.Name) {
		return false
	}
	it.setMember(owner, it.dialect().FieldMark+target.Name, v)
	return true
}

// methodByName returns the project's method that a call most likely means, where its receiver's class does not say, or else the callee as it is.
func (it *interpreter) methodByName(callee *value, s *site) *value {
	finder, canFind := it.resolver.(ir.MethodResolver)
	if !canFind || s.isNew || len(callee.read().refs) > 0 {
		return callee
	}
	name, receiver, this := ir.LastName(s.callee), ir.Dotted(s.thisExpr), s.this
	if _, isBare := s.callee.(*ir.Name); isBare {
		if _, isDeclared := it.resolve(name); isDeclared {
			return callee
		}
		// A mixin or a view calls the methods of whatever it runs on.
		this = it.receiver()
		if own, isOwn := it.ownMember(this, name); isOwn && !callee.read().names.exact() {
			s.this = this
			return own
		}
	} else if receiver == "" || !it.mayNeedMethod(callee, s) {
		return callee
	}
	for _, file := range finder.Defining(it.frame.unit.file, receiver, name) {
		if classes := it.classesIn(it.unitOf(file), name); len(classes) > 0 {
			c := classes[0]
			method := it.ownMethods(c, name)[0]
			switch {
			case method.fn.Static:
				this = refValue(c)
			case len(instantiated(this)) == 0:
				this = it.assumedInstance(c).plusMarks(ownMarks(this))
			}
			return refValue(method.boundTo(this))
		}
	}
	return callee
}

// mayNeedMethod reports whether a call gives request data to a method that no model knows, of a receiver that may be the project's.
func (it *interpreter) mayNeedMethod(callee *value, s *site) bool {
	isRequests := func(m mark) bool { return m.from.origin == spec.Remote && m.live() && m.guesses < 2 }
	return len(s.this.read().refs) == 0 && !s.this.is(static) && !isText(s.this) && !holdsRemote(s.this) &&
		slices.ContainsFunc(marksOf(s.args), isRequests) &&
		!slices.ContainsFunc(it.rowsAt(callee, s), func(r applied) bool { return !r.guess })
}

// withOptions returns a call's arguments with the named ones that a function has no parameter for as a record at the next position.
func (it *interpreter) withOptions(fn *ir.Func, args []argument) []argument {
	isLeft := func(arg argument) bool {
		return arg.keywords || arg.name != "" && arg.name != ir.BlockName && !slices.ContainsFunc(fn.Params, func(p ir.Param) bool { return p.Name == arg.name })
	}
	if !it.dialect().KeywordsAsRecord || !slices.ContainsFunc(args, isLeft) || slices.ContainsFunc(fn.Params, func(p ir.Param) bool { return p.Keywords }) {
		return args
	}
	return append(slices.Clip(args), argument{v: it.keywordsValue(fn, args)})
}
