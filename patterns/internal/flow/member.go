package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// member reads a member, as the expression at e does.
func (it *interpreter) member(v *value, name string, e ir.Expr) *value {
	if v.router() != nil && doing(it.routingAt(v.names.child(name), &site{}), spec.Itself) != nil {
		return v
	}
	out, own := it.ownMember(v, name)
	if field, isPlural := strings.CutSuffix(name, "s"); isPlural && !own && slices.Contains(it.dialect().EntryFields, field) && hasShape(v, mapShape) {
		return it.listOf(stored(it.entryIn(v), field))
	}
	if getters := gettersOf(out); len(getters) > 0 {
		return it.callAll(getters, &site{span: e.Pos(), callee: e, this: v})
	}
	if !own {
		if field, isMadeUp := it.missingField(v, name, e); isMadeUp {
			return field
		}
		out = it.foreignMember(v, name)
		if out != nil {
			out.marks = it.narrowed(out.marks, e.Pos())
		}
		out = ofModel(it.readNames(out, v, e), it.modelClass(v))
	}
	if len(it.variables[name]) > 0 && out.blank() && hasShape(v, instanceShape) {
		out = join(out, it.conventional(name, e.Pos()))
	}
	return withOutcome(it.credential(it.withShared(out, v, name), name, e.Pos()), v, name)
}

func gettersOf(v *value) []*closure {
	var getters []*closure
	for _, r := range v.read().refs {
		if c, ok := r.(*closure); ok && c.fn.Getter {
			getters = append(getters, c)
		}
	}
	return getters
}

// lookupMember finds a member without reading it, as a call's callee or a type does.
func (it *interpreter) lookupMember(v *value, name string) *value {
	if out, own := it.ownMember(v, name); own {
		return out
	}
	return it.foreignMember(v, name)
}

// foreignMember is a member that the project does not define: it extends the
// value's names and holds a part of its data. The result is the caller's to change.
func (it *interpreter) foreignMember(v *value, name string) *value {
	r := v.read()
	out := value{
		names: it.memberNames(v, name), marks: partsOf(ownMarks(v), name, false),
		tags: tagsOf(v), traits: r.traits & (foreign | static | guessedName),
	}
	for _, o := range objectsOf(v) {
		if o.shape == mapShape && o.rest.v != nil {
			out.marks = slices.Clone(mergeMarks(out.marks, o.rest.v.under(name).marks))
		}
	}
	if len(out.names) == 0 && len(out.marks) == 0 && out.traits == 0 && out.tags == 0 {
		return nil
	}
	return out.clone()
}

func (it *interpreter) memberNames(v *value, name string) names {
	ns := v.read().names
	for _, c := range classesOf(v) {
		it.resolveBases(c)
		ns = ns.union(c.inherited)
	}
	return ns.child(name).withChildren(it.anything, name)
}

// ownMember finds a member that the project defines or has assigned.
func (it *interpreter) ownMember(v *value, name string) (*value, bool) {
	var out choice
	for _, r := range v.read().refs {
		if member, found := it.memberOfRef(r, v, name); found {
			out.add(member)
		}
	}
	if !out.some && it.wiring != nil {
		return it.extension(v, name)
	}
	if !out.some {
		return nil, false
	}
	member := out.v.softened()
	// What a library's base class, or a team's model, says of the member still holds.
	if ns := v.names.child(name); len(ns) > 0 || member == nil || member.blank() && it.anything.children[name] != nil {
		member = member.clone()
		member.names = member.names.union(ns)
		if len(member.refs) == 0 {
			member.names = slices.Clip(member.names).with(it.anything.children[name])
		}
	}
	return member, true
}

func (it *interpreter) memberOfRef(r ref, v *value, name string) (*value, bool) {
	switch r := r.(type) {
	case *module:
		return it.exported(r.id, name, 0)
	case *ancestry:
		return boundMethods(it.inheritedMethods(r, name), r.this)
	case *class:
		if r.unit.file.Dialect.ClassMethodsApart {
			if methods, found := boundMethods(it.methodsOn(r, name, true), v); found {
				return methods, true
			}
		}
		if owner, f := it.fieldOf(r, name); f != nil {
			return it.declaredField(owner, f).v, true
		}
		if c := r.statics.field(name); c != nil {
			return c.v, true
		}
		return boundMethods(it.methodsOn(r, name, true), v)
	case *object:
		if it.calling && r.class != nil && it.dialect().MethodsFirst {
			return boundMethods(it.methodsOf(r.class, name), v)
		}
		if c := r.field(name); c != nil && c.v != nil {
			return it.asDeclared(r, name, c.v), true
		}
		if field, found := promoted(r, name, 0); found {
			return it.asDeclared(r, name, field), true
		}
		if r.class != nil {
			if inner, found := it.embeddedIn(r, name); found {
				return inner, true
			}
			return it.instanceMember(r, v, name)
		}
	}
	return nil, false
}

// instanceMember finds a member that no code on this path has assigned.
func (it *interpreter) instanceMember(o *object, this *value, name string) (*value, bool) {
	owner, f := it.fieldOf(o.class, name)
	if f == nil || it.calling {
		if methods := it.methodsOn(o.class, name, false); len(methods) > 0 {
			return boundMethods(methods, this)
		}
	}
	var v *value
	found := f != nil
	if found {
		v = it.declaredField(owner, f).v
		if own := it.unshared(o, owner, f, v); own != nil && len(ownMarks(this)) == 0 {
			it.set(o.ensureField(name, nil), own)
			return own, true
		}
	}
	if o.assumed && (f == nil || !f.Const || f.Value == nil) {
		for _, typical := range objectsOf(it.typicalInstance(o.class)) {
			if c := typical.field(name); c != nil && c.v != nil {
				v, found = join(c.v, v), true
			}
		}
	}
	if !found {
		return nil, false
	}
	if marks := partsOf(ownMarks(this), name, false); len(marks) > 0 && (f == nil || !f.Static || !it.dialect().TypesEnforced) {
		// The declared value is shared by every instance, so this one's data starts afresh.
		v = it.asDeclared(o, name, &value{marks: marks, names: v.read().names})
	}
	return v, true
}

// unshared returns a new value for a field whose type is a list or a map under a
// name of the project's, or else nil. What is written into the declared value
// would show in every instance.
func (it *interpreter) unshared(o *object, owner *class, f *ir.Field, declared *value) *value {
	if f.Static || f.Value != nil || !owner.unit.file.Dialect.ZeroValues || len(o.fields) >= maxFields {
		return nil
	}
	if objects := objectsOf(declared); len(objects) == 1 && objects[0].class != nil {
		if decl := objects[0].class.decl; !decl.Interface && len(decl.Fields) == 0 {
			return it.typed(nil, it.fieldType(owner, f), true)
		}
	}
	return nil
}

// asDeclared gives a field's value the type that its class declares for it.
func (it *interpreter) asDeclared(o *object, name string, v *value) *value {
	if o.class == nil {
		return v
	}
	owner, f := it.fieldOf(o.class, name)
	if f == nil {
		return v
	}
	if o.validated && len(v.read().marks) > 0 {
		v = v.withMarks(cleaned(v.marks, it.checkedFor(owner, f)))
	}
	if o.bound && len(v.read().marks) > 0 {
		v = v.withMarks(cleaned(v.marks, it.boundFor(owner, f)))
	}
	return it.typed(v, it.fieldType(owner, f), o.validated || owner.unit.file.Dialect.TypesEnforced)
}

func boundMethods(methods []*closure, this *value) (*value, bool) {
	if len(methods) == 0 {
		return nil, false
	}
	out := refValue(methods[0].boundTo(this))
	for _, m := range methods[1:] {
		out.refs = append(out.refs, m.boundTo(this))
	}
	return out, true
}

// index reads collection[key].
func (it *interpreter) index(collection, key *value, e ir.Expr) *value {
	if c, ok := collection.only(); ok && c.kind == ir.String {
		if at, ok := key.integer(); ok {
			return substring(collection, key, numberValue(at+1))
		}
	}
	if part, isOwn := it.partOfInstance(collection, key, e); isOwn {
		return part
	}
	var out *value
	ns := it.memberNames(collection, elementSegment)
	text, constantKey := keyText(collection, key)
	switch {
	case constantKey && slices.ContainsFunc(collection.read().refs, isNamespace):
		return it.member(collection, text, e)
	case constantKey:
		out, ns = stored(collection, text), ns.union(collection.read().names.child(text))
	case isOwnKey(key, collection):
		out = valueOf(collection)
	default:
		out = it.pickedBy(elementOf(collection), e)
		it.noteSwept(collection, key, out, e)
	}
	out = it.asElement(out, collection, ns, e)
	if methods, found := it.computedMethods(collection, key); found {
		out = joinResults(out, methods)
	}
	if picking := ownMarks(key); len(picking) > 0 {
		out = out.plusMarks(mapMarks(picking, func(m *mark) bool { return it.decisive[m.from.origin] }))
		out = out.withDetail(func(d *detail) { d.picked = markedValue(picking) })
		if hasShape(collection, mapShape) && len(keysOf(collection).read().marks) == 0 {
			// A key that a fixed table has is one of the table's own.
			out = proving(out.inexact(), factsAbout(picking, everyKind&^prototypeKind, 0), missingFrom(collection, picking))
		} else if !holdsRemote(collection) {
			out = proving(out, factsAbout(picking, recorded, 0), nil)
		}
	}
	// A table of translations has entries such as "reset_password".
	if constantKey && (!words.MayBeConfidential(text) || !isTranslations(e)) {
		return it.credential(out, text, e.Pos())
	}
	return out
}

func isTranslations(e ir.Expr) bool {
	index, isIndex := e.(*ir.Index)
	return isIndex && words.Of(ir.LastName(index.X)).Has("translation* i18n l10n lang locale* labels strings")
}

// pickedBy ties an element to the variable that picks it, so that a check of items[i] says nothing of items[j].
// In a loop the variable stands for each position.
func (it *interpreter) pickedBy(element *value, e ir.Expr) *value {
	index, isIndex := e.(*ir.Index)
	if !isIndex || len(it.frame.targets) > 0 || len(element.read().marks) == 0 {
		return element
	}
	return element.withMarks(mapMarks(element.marks, func(m *mark) bool {
		if m.from.key == elementSegment {
			m.from = m.from.part("%"+ir.Dotted(index.Key), true)
		}
		return true
	}))
}

func isNamespace(r ref) bool {
	o, isObject := r.(*object)
	return !isObject || o.class != nil && len(o.fields) > 0
}

// asElement gives what was taken from a collection the names and the type of its elements.
func (it *interpreter) asElement(v, collection *value, ns names, e ir.Expr) *value {
	if len(ns) > 0 || len(v.read().marks) > 0 {
		v = v.clone()
		v.marks = it.narrowed(slices.Clone(v.marks), e.Pos())
		if len(v.refs) == 0 && !v.is(exact) {
			// Only the element's names are read here, not those that it had when it was put in.
			had := v.names
			v.names, v.traits = ns, v.traits|collection.read().traits&(foreign|guessedName)
			v = it.readNames(v, collection, e).clone()
			v.names = had.union(v.names)
			v = ofModel(v, collection.more().model)
		}
	}
	return it.typed(v, collection.more().element, it.dialect().TypesEnforced || collection.more().enforced)
}

// setMember assigns to a member of whatever the project owns of a value.
func (it *interpreter) setMember(owner *value, name string, v *value) {
	for _, r := range owner.read().refs {
		var c *class
		switch r := r.(type) {
		case *class:
			c = r
		case *object:
			c = r.class
		case *module:
			for _, file := range it.resolver.Declaring(r.id, name) {
				if variable := it.topLevel(it.unitOf(file), name); variable != nil {
					it.sharedWrite(v)
					it.set(variable, v)
				}
			}
		}
		if c != nil && it.setStatic(c, r == ref(c), name, v) {
			return
		}
	}
	it.put(owner, textValue(name), v)
}

// setStatic assigns to a field that all instances of a class share, if name is one.
func (it *interpreter) setStatic(c *class, onClass bool, name string, v *value) bool {
	owner, f := it.fieldOf(c, name)
	switch {
	case f != nil && (onClass || f.Static && it.dialect().SharedStatics):
		it.set(it.declaredField(owner, f), v)
	case onClass:
		it.set(c.statics.ensureField(name, nil), v)
	default:
		return false
	}
	it.sharedWrite(v)
	return true
}
