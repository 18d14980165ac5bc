package flow

import (
	"slices"
	"unicode"

	"lookover/patterns/internal/ir"
)

// This file finds names in a language whose types stand in namespaces, may be declared in parts, and may be extended from outside.

// typeNamed finds a type, past any variable or field of the same name.
func (it *interpreter) typeNamed(name string) *value {
	for s := it.scope; s != nil; s = s.parent {
		if s.class == nil {
			continue
		}
		if owner, f := it.fieldOf(s.class, name); f != nil && isClass(f.Value) {
			return it.declaredField(owner, f).v
		}
	}
	u := it.frame.unit
	if defining := u.defining[name]; len(defining) > 0 {
		if declaration := assignmentIn(u.file.Body[defining[0]]); declaration != nil && declaration.Type == nil {
			if c := it.topLevel(u, name); c != nil {
				return c.v
			}
		}
	}
	return it.freeIn(u, name)
}

func isClass(e ir.Expr) bool {
	_, ok := e.(*ir.Class)
	return ok
}

// inheritedFromLibrary returns the member of a library's base class that a bare name means, or nil.
func (it *interpreter) inheritedFromLibrary(name string) *value {
	method := it.frame.method()
	if method == nil {
		return nil
	}
	it.resolveBases(method.class)
	if inherited := method.class.inherited.child(name); inherited.spell(name) {
		return &value{names: inherited, traits: foreign}
	}
	return nil
}

// spell reports whether a model has this last segment in so many words, and not by a guess or a wildcard.
func (ns names) spell(segment string) bool {
	return slices.ContainsFunc(ns, func(n *node) bool { return !n.guess && n.segment == segment })
}

// opensOf returns what a file imports wholesale, and what its project does for it.
func (it *interpreter) opensOf(u *unit) []*ir.Import {
	if u.wholesale == nil {
		u.wholesale = u.file.Open
		if project, ok := it.resolver.(ir.OpeningResolver); ok {
			u.wholesale = slices.Concat(u.file.Open, project.Opened(u.file))
		}
	}
	return u.wholesale
}

// namespaceNamed returns the namespace, the project's or a library's, that a name may start.
func (it *interpreter) namespaceNamed(u *unit, name string, library *value) *value {
	if library.names.spell(name) {
		return library
	}
	library.names = library.names.union(names{it.root}.child(name))
	if own, ok := it.resolver.Own(u.file); ok {
		if id, isOwn := it.resolver.Submodule(own, name); isOwn {
			return &value{names: library.names, refs: it.moduleValue(id).refs}
		}
	}
	return library
}

// inNamespace gives a class of the project the name by which a team's model describes it.
func (it *interpreter) inNamespace(v *value, name string) *value {
	if classes := classesOf(v); it.builtInTops != nil && len(classes) > 0 {
		v = v.clone()
		v.names = v.names.union(names{it.root}.path(classes[0].unit.file.Package).child(name))
	}
	return v
}

// partPrefix starts the key under which a unit keeps its part of a class.
const partPrefix = ir.Hidden + "part "

// otherParts returns the declarations that other files have of a partial class. Each sees the others as it does its bases.
func (it *interpreter) otherParts(c *class) (parts *value) {
	own, ok := it.resolver.Own(c.unit.file)
	if !ok {
		return nil
	}
	for _, file := range it.resolver.Declaring(own, c.decl.Name) {
		if file.Path == c.unit.file.Path {
			continue
		}
		u := it.unitOf(file)
		it.topLevel(u, c.decl.Name)
		for _, part := range classesOf(u.free[partPrefix+c.decl.Name]) {
			parts = parts.plusRef(part)
		}
	}
	return parts
}

// extended returns the project's extension methods that a call means, having made its receiver the first argument, or else the callee as it is.
func (it *interpreter) extended(callee *value, s *site) *value {
	method, isMethod := s.callee.(*ir.Member)
	if !isMethod || s.isNew || len(closuresOf(callee)) > 0 || len(classesOf(s.this)) > 0 || s.this.is(static) && len(s.this.refs)+len(s.this.marks) == 0 {
		return callee
	}
	candidates := it.extensionsNamed(it.frame.unit, it.dialect().ExtensionPrefix+method.Name)
	if len(candidates) == 0 {
		return callee
	}
	rows := it.rowsAt(callee, s)
	if slices.ContainsFunc(rows, func(r applied) bool { return !r.node.guess && r.node.segment == method.Name }) {
		return callee // A type's own method comes first.
	}
	var fit, sure *value
	for _, c := range candidates {
		if !takes(c.fn, len(s.args)+1) {
			continue
		}
		t := it.typeIn(c, c.fn.Params[0].Type)
		switch {
		case it.hasType(s.this, t):
			sure = sure.plusRef(c)
		case len(rows) == 0:
			fit = fit.plusRef(c)
		}
	}
	if sure != nil {
		fit = sure
	}
	if fit == nil {
		return callee
	}
	s.args = slices.Insert(s.args, 0, argument{v: s.this, expr: s.thisExpr})
	s.this, s.thisExpr = nil, nil
	return fit
}

// takes reports whether a function can be called with so many arguments.
func takes(fn *ir.Func, count int) bool {
	required := slices.IndexFunc(fn.Params, func(p ir.Param) bool { return p.Default != nil || p.Rest })
	return len(fn.Params) > 0 && (count == len(fn.Params) || required >= 0 && count >= required && (count < len(fn.Params) || fn.Params[len(fn.Params)-1].Rest))
}

func (it *interpreter) extensionsNamed(u *unit, name string) []*closure {
	found, known := u.free[name]
	if known {
		return closuresOf(found)
	}
	files := []*ir.File{u.file}
	if own, ok := it.resolver.Own(u.file); ok {
		files = append(files, it.resolver.Declaring(own, name)...)
	}
	for i, file := range files {
		if i > 0 && file.Path == u.file.Path {
			continue
		}
		if declared := it.topLevel(it.unitOf(file), name); declared != nil {
			for _, c := range closuresOf(declared.v) {
				found = found.plusRef(c)
			}
		}
	}
	u.free[name] = found
	return closuresOf(found)
}

// runSetter runs the code that a property or an indexer has for being assigned to, if any.
// It reports whether that has taken request data, which a getter will then give.
func (it *interpreter) runSetter(owner *value, name string, v *value, span ir.Span, keys ...*value) (isKept bool) {
	prefix := it.dialect().SetterPrefix
	if prefix == "" {
		return false
	}
	for _, c := range slices.Concat(instantiated(owner), classesOf(owner)) {
		if setters := it.methodsOf(c, prefix+name); len(setters) > 0 && it.frame.running(setters[0].fn) == 0 {
			s := &site{span: span, callee: &ir.Name{Span: span, ID: name}, this: owner}
			for _, arg := range append(keys, v) {
				s.args = append(s.args, argument{v: arg})
			}
			it.callOne(setters[0].boundTo(owner), s)
			isKept = holdsRemote(v) && len(it.methodsOf(c, name)) > 0 && it.frame.depth < maxCallDepth
		}
	}
	return isKept
}

// indexer is the name of the property that a subscript reads or writes.
const indexer = "Item"

// partOfInstance returns what a subscript gives of one of the project's objects: its indexer's result or, as a pattern takes a record apart, a field.
func (it *interpreter) partOfInstance(v, key *value, e ir.Expr) (*value, bool) {
	if it.dialect().SetterPrefix == "" {
		return nil, false
	}
	for _, c := range instantiated(v) {
		if getters, _ := boundMethods(it.methodsOf(c, indexer), v); len(gettersOf(getters)) > 0 {
			read := it.callAll(gettersOf(getters), &site{span: e.Pos(), callee: e, this: v, args: []argument{{v: key}}})
			return read.plusMarks(partsOf(ownMarks(v), elementSegment, false)), true
		}
		if at, isNumber := key.integer(); isNumber && at >= 0 && at < len(c.decl.Fields) && len(c.decl.Bases) == 0 {
			return it.member(v, c.decl.Fields[at].Name, e), true
		}
	}
	return nil, false
}

// assignedBare applies to a member that is assigned to by its bare name what holds for one that is named in full.
func (it *interpreter) assignedBare(target *ir.Name, v *value, a assignment) {
	if a.binding != ir.Reassign || it.dialect().SetterPrefix == "" {
		return
	}
	if b, found := it.resolve(target.ID); b.owner != nil {
		it.runSetter(b.owner, target.ID, v, a.span)
	} else if !found {
		it.assignedTo(it.inheritedFromLibrary(target.ID).read().names, target, nil, nil, textValue(target.ID), v, a)
	}
}

// isService reports whether a parameter's type is one that a framework supplies, and does not fill from a request.
// Of a type that neither the project nor a model declares, only the name is known.
func (it *interpreter) isService(written ir.Expr, t *value) (is, isKnown bool) {
	endings := it.dialect().ServiceClasses
	if endings == nil || t == nil || t.names.exact() {
		return false, false
	}
	if generic, isGeneric := written.(*ir.Index); isGeneric {
		written = generic.X
	}
	name := ir.LastName(written)
	isInterface := len(name) > 2 && name[0] == 'I' && unicode.IsUpper(rune(name[1])) && unicode.IsLower(rune(name[2]))
	return isInterface || it.hasWords(name, endings) || slices.ContainsFunc(classesOf(t), func(c *class) bool { return c.decl.Interface }), true
}
