package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
)

// super returns the receiver as its base class.
func (it *interpreter) super() *value {
	f := it.frame.method()
	if f == nil {
		return nil
	}
	it.resolveBases(f.class)
	return &value{refs: []ref{&ancestry{f.class, f.this}}, names: f.class.inherited}
}

// ancestry is a receiver whose members are looked up above a class.
type ancestry struct {
	class *class
	this  *value
}

func (*ancestry) isRef() {}

func (it *interpreter) inheritedMethods(a *ancestry, name string) []*closure {
	for _, base := range a.class.bases {
		if found := it.methodsOf(base, name); len(found) > 0 {
			return found
		}
		if constructors := it.constructors(base); len(constructors) > 0 && (name == "" || constructors[0].fn.Name == name) {
			return constructors
		}
	}
	return nil
}

// implementations finds the methods that may stand behind an abstract one.
func (it *interpreter) implementations(abstract *closure) []*closure {
	if abstract.class == nil {
		return nil
	}
	base, name := abstract.class, abstract.fn.Name
	var found []*closure
	files := it.implementing(base, name)
	for _, file := range unite([]*ir.File{base.unit.file}, files, maxCallees+1) {
		for _, c := range it.classesIn(it.unitOf(file), name) {
			structural := len(c.decl.Methods) == 0 && base.decl.Interface
			if c == base || !structural && !slices.Contains(it.lineage(c), base) {
				continue
			}
			for _, m := range it.ownMethods(c, name) {
				fits := len(m.fn.Params) == len(abstract.fn.Params) && (!structural || !it.takesOtherTypes(m, abstract))
				if !m.fn.Abstract && fits && len(found) < maxCallees {
					found = append(found, m.boundTo(it.assumedInstance(c)))
				}
			}
		}
	}
	return found
}

// methodOf is a method that a class's heirs may have.
type methodOf struct {
	class *class
	name  string
}

// implementing searches once for the files that may implement a method.
func (it *interpreter) implementing(base *class, name string) []*ir.File {
	files, isKnown := it.implementers[methodOf{base, name}]
	if !isKnown {
		files = it.resolver.Implementing(base.unit.file, base.decl.Name, name)
		it.implementers[methodOf{base, name}] = files
	}
	return files
}

// classesIn returns the top-level classes for which a file declares a method.
func (it *interpreter) classesIn(u *unit, method string) []*class {
	var classes []*class
	for _, owner := range u.owners()[method] {
		if owner.method != nil {
			classes = append(classes, it.receiverClasses(u, owner.method)...)
		} else if c := it.topLevel(u, owner.class); c != nil {
			classes = append(classes, classesOf(c.v)...)
		}
	}
	return classes
}

// receiverClasses returns the type of a method that is declared apart from it.
func (it *interpreter) receiverClasses(u *unit, fn *ir.Func) (classes []*class) {
	it.timeless(&frame{unit: u, scope: u.scope, aside: true}, func() { classes = classesOf(it.name(&ir.Name{ID: fn.Receiver})) })
	return classes
}

// dispatch calls the handlers of a message. Their classes name the message's among the type arguments of a base.
func (it *interpreter) dispatch(s *site, o operands) *value {
	const method = "Handle"
	var out choice
	for _, message := range instantiated(o.at(0)) {
		if len(deepMarks(o.at(0))) == 0 {
			break
		}
		files := it.implementing(message, method)
		for _, file := range unite([]*ir.File{message.unit.file}, files, maxCallees+1) {
			for _, c := range it.classesIn(it.unitOf(file), method) {
				for _, m := range it.ownMethods(c, method) {
					if len(m.fn.Params) > 0 && slices.Contains(classesOf(it.typeIn(m, m.fn.Params[0].Type)), message) {
						out.add(it.callBack(m.boundTo(it.assumedInstance(c)), &site{span: s.span, callee: s.callee, node: s.node, args: o[:1]}))
					}
				}
			}
		}
	}
	return out.v
}
