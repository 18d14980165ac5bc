package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// scope holds the variables of a block, a function, a class or a file.
type scope struct {
	parent *scope
	born   int64
	// last is the newest variable, and count how many there are.
	last  *variable
	count int
	// index stands in for a search of the variables once there are many.
	index map[string]*cell
	// frame is set on a function's outermost scope, class on a class's, unit on a file's.
	frame *frame
	class *class
	unit  *unit
}

type variable struct {
	cell
	name     string
	previous *variable
}

const maxUnindexed = 16

func (s *scope) own(name string) *cell {
	if s.index != nil {
		return s.index[name]
	}
	for v := s.last; v != nil; v = v.previous {
		if v.name == name {
			return &v.cell
		}
	}
	return nil
}

func (s *scope) declare(name string) *cell {
	if c := s.own(name); c != nil {
		return c
	}
	s.last = &variable{cell{born: s.born}, name, s.last}
	if s.count++; s.index != nil {
		s.index[name] = &s.last.cell
	} else if s.count > maxUnindexed {
		s.index = make(map[string]*cell, 2*s.count)
		for v := s.last; v != nil; v = v.previous {
			s.index[v.name] = &v.cell
		}
	}
	return &s.last.cell
}

// binding is where a name was found: a variable's cell, or a member of owner.
type binding struct {
	cell  *cell
	owner *value
	// outer says that the variable belongs to another function or to the file.
	outer bool
}

func (it *interpreter) resolve(name string) (binding, bool) {
	var b binding
	var this *value
	for s := it.scope; s != nil; s = s.parent {
		switch {
		case s.unit != nil:
			b.cell, b.outer = it.topLevel(s.unit, name), true
		case s.class != nil && it.seesMembers(b.outer) && it.declares(s.class, name):
			if b.owner = this; this == nil {
				b.owner = it.receiverFor(s.class, name)
			}
			return b, true
		case s.class != nil:
			this = outerOf(this)
		default:
			b.cell = s.own(name)
		}
		if b.cell != nil {
			return b, true
		}
		if s.frame != nil && s.frame.fn != nil {
			b.outer = true
			if s.frame.this != nil {
				this = s.frame.this
			}
		}
	}
	return b, false
}

// seesMembers reports whether a bare name finds a class's members, from a method or else from the class's body.
func (it *interpreter) seesMembers(inMethod bool) bool {
	return it.dialect().ImplicitSelf || !inMethod && !it.dialect().MethodsApart
}

func (it *interpreter) name(e *ir.Name) *value {
	b, found := it.resolve(e.ID)
	var v *value
	switch {
	case b.owner != nil:
		return it.observe(e, it.member(b.owner, e.ID, e))
	case found && b.outer && (it.wiring == nil || it.wiring.unapplied == nil): // A decorator goes by its factory's arguments.
		v = b.cell.v.softened()
	case found:
		v = b.cell.v
	case e.ID == ir.Super:
		return it.super()
	default:
		v = it.unassigned(e)
	}
	if v.is(static) {
		v = it.readNames(v, nil, e)
	}
	v = it.credential(v, e.ID, e.Span)
	if found && b.cell.definition != nil {
		it.record(observation{expr: e, v: v, definition: b.cell.definition})
		return v
	}
	return it.observe(e, v)
}

// outside owns the variables that nothing defines, as a function owns its parameters.
var outside = &ir.Func{Name: "%outside"}

// undefined treats a variable that nothing defines, as in a fragment of code, like
// a parameter with no visible caller. A name with a capital is a constant or a type.
func (it *interpreter) undefined(v *value, e *ir.Name) *value {
	file := it.frame.unit.file
	if !v.is(static) || len(v.refs) > 0 || v.names.exact() || file != it.reviewed || !it.mayBeCutFrom(e.ID) {
		return v
	}
	d := it.undefinedData.part(e.ID, false)
	return v.plusMarks(it.sourceMarks(d, e.Span, "`"+e.ID+"`", false))
}

// mayBeCutFrom reports whether a name is a variable's that only the rest of a fragment's file could define.
func (it *interpreter) mayBeCutFrom(name string) bool {
	file := it.frame.unit.file
	if file.Dialect.Sigil != "" {
		return file.Dialect.IsScriptVariable(name) && it.frame.fn == nil && len(file.Open) == 0
	}
	return name != "" && name[0] >= 'a' && name[0] <= 'z' && (len(file.Open) == 0 || file.Dialect.TypesEnforced)
}

// free finds a name that the file does not bind: in its package, in what it
// imports wholesale, among the language's globals, or by convention.
func (it *interpreter) free(name string) *value {
	if it.dialect().Namespaces {
		if inherited := it.inheritedFromLibrary(name); inherited != nil {
			return inherited
		}
	}
	v := it.freeIn(it.frame.unit, name)
	if len(v.refs) > 0 || !v.is(foreign) || v.names.exact() {
		return v
	}
	if this := it.frame.self(); this != nil && it.dialect().ImplicitSelf {
		// It may be a member of a library's base class.
		if inherited := it.withInherited(this).child(name); inherited.exact() {
			return &value{names: inherited, traits: foreign}
		}
	}
	if conventional := it.conventional(name, ir.Span{}); conventional != nil {
		return conventional
	}
	return v
}

func (it *interpreter) freeIn(u *unit, name string) *value {
	v, known := u.free[name]
	if !known {
		v = it.findFree(u, name)
		u.free[name] = v
	}
	return v
}

func (it *interpreter) findFree(u *unit, name string) *value {
	if own, ok := it.resolver.Own(u.file); ok {
		if v, found := it.declaredIn(own, name, u.file); found {
			return it.namedInFull(v.softened().read(), u, name)
		}
		if v, unread := it.unreadIn(it.resolver.Declaring(own, name), name); unread && !it.isGlobal(u, name) {
			return v
		}
	}
	v, found := it.opened(u, name, 0)
	if found {
		return it.namedInFull(v.softened().read(), u, name)
	}
	if v, found := it.elsewhere(u, name); found {
		return it.namedInFull(v.softened().read(), u, name)
	}
	out := &value{names: v.read().names, traits: foreign | static}
	out.names = out.names.union(it.globalNames(u, name))
	if u.file.Dialect.Namespaces {
		return it.namespaceNamed(u, name, out)
	}
	if slices.Contains(u.file.Dialect.Assumed, name) {
		out.names = out.names.union(names{it.root}.path(name))
	}
	return out
}

// isGlobal reports whether the models describe a name that needs no import.
func (it *interpreter) isGlobal(u *unit, name string) bool {
	return it.globalNames(u, name).exact()
}

func (it *interpreter) globalNames(u *unit, name string) names {
	return names{it.root}.path(u.file.Dialect.Globals).child(name)
}

// conventional returns what a variable of this name holds when nothing else says.
func (it *interpreter) conventional(name string, span ir.Span) *value {
	var out *value
	for _, r := range it.variables[name] {
		if len(r.returns) == 0 && (r.Source == "" || span == ir.Span{}) || !it.holds(r.where, &site{span: span}) {
			continue
		}
		out = out.clone()
		out.names, out.traits = out.names.union(r.returns.withWildcards()), foreign
		if r.Source != "" {
			out.marks = cleaned(it.sourceMarks(&datum{origin: r.Source}, span, "`"+name+"`", !r.Sure), r.cleans)
		}
	}
	return out
}

// setName assigns to a variable, declaring it as the binding and the dialect say.
func (it *interpreter) setName(name string, v *value, how ir.Binding) {
	f := it.frame
	local := it.dialect().AssignDeclares && (f.fn == nil || !slices.Contains(f.fn.Outer, name))
	switch {
	case how == ir.DeclareBlock:
		it.set(it.scope.declare(name), v)
	case how == ir.DeclareFunc || local && it.scope == f.scope:
		it.set(f.scope.declare(name), v)
	case local:
		s := it.scope
		for s != f.scope && s.own(name) == nil {
			s = s.parent
		}
		it.set(s.declare(name), v)
	default:
		it.overwrite(name, v)
	}
}

// overwrite writes the variable that a name refers to, wherever that is.
func (it *interpreter) overwrite(name string, v *value) {
	b, found := it.resolve(name)
	switch {
	case b.owner != nil:
		it.setMember(b.owner, name, v)
		return
	case !found:
		b.cell, b.outer = it.frame.unit.scope.declare(name), true
		if b.cell.v == nil {
			b.cell.v = it.free(name)
		}
	}
	if b.outer {
		it.sharedWrite(v)
	}
	it.set(b.cell, v)
}

// credential marks a value that is read under a name such as "password".
func (it *interpreter) credential(v *value, name string, span ir.Span) *value {
	isMarked := slices.ContainsFunc(v.read().marks, func(m mark) bool { return m.from.origin == spec.Credential })
	if isMarked && it.hasWords(name, []string{"secret_name", "secret_id", "key_name", "key_id"}) {
		// What was a secret's key to the caller is known here to be only what the secret is kept under.
		return v.withMarks(mapMarks(v.marks, func(m *mark) bool { return m.from.origin != spec.Credential }))
	}
	if isMarked || !words.MayBeConfidential(name) || !it.wanted[spec.Credential] {
		return v
	}
	likeness := it.wordsOf(name).credential
	if likeness == words.Unlike || v.is(exact) || len(v.read().refs) > 0 && !hasShape(v, boxShape) {
		return v
	}
	return v.plusMarks(it.sourceMarks(&datum{origin: spec.Credential}, span, "`"+name+"`", likeness == words.Perhaps))
}

// receiver returns that of the nearest function around the running code that has one.
func (it *interpreter) receiver() *value {
	for s := it.scope; s != nil; s = s.parent {
		if s.frame != nil && s.frame.this != nil {
			return s.frame.this
		}
	}
	return nil
}
