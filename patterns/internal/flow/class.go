package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
)

// class is a class of the project. Its bases, fields and methods are evaluated on demand.
type class struct {
	decl  *ir.Class
	unit  *unit
	scope *scope
	// statics holds the static fields, and the declared value of the others.
	statics *object
	// bases are the project's base classes, and inherited the names of the library's.
	bases     []*class
	inherited names
	// foreignBase says that a library's class is among its ancestors.
	foreignBase bool
	resolved    bool
	// line is its lineage, and shapeChecked what its fields' checks rule out, once those are settled.
	line         []*class
	shapeChecked *bits
	methods      map[string][]*closure
	members      *members
	// checked holds what the annotations of each field clean.
	checked map[*ir.Field]bits
	// typical is an instance made with unknown arguments.
	typical *value
}

func (*class) isRef() {}

func (it *interpreter) defineClass(decl *ir.Class) *value {
	c := &class{decl: decl, unit: it.frame.unit, statics: &object{}, methods: map[string][]*closure{}}
	c.scope = &scope{parent: it.scope, class: c}
	if decl.Partial {
		// Its other parts may ask for it before its name is bound.
		c.unit.free[partPrefix+decl.Name] = refValue(c)
	}
	if it.wiring != nil {
		it.wireClass(c)
	} else if c.unit.file == it.reviewed && !it.seenClasses[decl] {
		it.seenClasses[decl] = true
		it.pending = append(it.pending, entry{class: c})
	}
	return refValue(c)
}

// inClass runs a part of a class's declaration.
func (it *interpreter) inClass(c *class, run func()) {
	f := &frame{unit: c.unit, class: c, aside: c.unit.file != it.reviewed}
	f.scope = &scope{parent: c.scope, frame: f}
	it.timeless(f, run)
}

func (it *interpreter) resolveBases(c *class) {
	if c.resolved {
		return
	}
	c.resolved = true
	if len(c.decl.Bases) == 0 && !c.decl.Partial {
		return
	}
	it.unsettled++
	defer func() { it.unsettled-- }()
	it.inClass(c, func() {
		it.scope = c.scope.parent
		for _, base := range c.decl.Bases {
			it.inherit(c, it.typeOf(base).read())
		}
		if c.decl.Partial {
			it.inherit(c, it.otherParts(c).read())
		}
	})
}

func (it *interpreter) inherit(c *class, t *value) {
	c.inherited, c.foreignBase = c.inherited.union(t.names), c.foreignBase || t.is(foreign)
	for _, parent := range classesOf(t) {
		it.resolveBases(parent)
		c.bases = append(c.bases, parent)
		c.inherited, c.foreignBase = c.inherited.union(parent.inherited), c.foreignBase || parent.foreignBase
	}
}

func classesOf(v *value) []*class {
	var classes []*class
	for _, r := range v.read().refs {
		if c, ok := r.(*class); ok {
			classes = append(classes, c)
		}
	}
	return classes
}

// lineage returns a class and its ancestors in the project, nearest first.
func (it *interpreter) lineage(c *class) []*class {
	if c.line != nil {
		return c.line
	}
	line := []*class{c}
	for i := 0; i < len(line); i++ {
		it.resolveBases(line[i])
		line = unite(line, line[i].bases, 2*maxBases)
	}
	if it.unsettled == 0 {
		c.line = line
	}
	return line
}

// ownMethods returns the overloads of a name that a class declares itself.
func (it *interpreter) ownMethods(c *class, name string) []*closure {
	found, known := c.methods[name]
	if known {
		return found
	}
	for _, fn := range c.index().methods[asDeclaredIn(c.index().methods, name, c.unit.file.Dialect)] {
		found = append(found, &closure{fn: fn, unit: c.unit, scope: c.scope, class: c})
	}
	if len(c.decl.Methods) == 0 {
		for _, file := range it.packageFiles(c.unit, name) {
			if len(file.Methods) == 0 {
				continue
			}
			u := it.unitOf(file)
			for _, fn := range u.methods[methodKey{c.decl.Name, name}] {
				found = append(found, &closure{fn: fn, unit: u, scope: u.scope, class: c})
			}
		}
	}
	found = found[:min(len(found), maxOverloads)]
	c.methods[name] = found
	return found
}

// packageFiles returns the files that may declare a method of a type of u.
func (it *interpreter) packageFiles(u *unit, name string) []*ir.File {
	if own, ok := it.resolver.Own(u.file); ok && u.file.Dialect.MethodsApart {
		files := slices.DeleteFunc(slices.Clone(it.resolver.Declaring(own, name)), func(f *ir.File) bool { return f.Path == u.file.Path })
		return append(files, u.file)
	}
	return []*ir.File{u.file}
}

func (it *interpreter) methodsOf(c *class, name string) []*closure {
	for _, ancestor := range it.lineage(c) {
		if found := it.ownMethods(ancestor, name); len(found) > 0 {
			return found
		}
	}
	return nil
}

func (it *interpreter) fieldOf(c *class, name string) (*class, *ir.Field) {
	for _, ancestor := range it.lineage(c) {
		if f := ancestor.index().fields[name]; f != nil {
			return ancestor, f
		}
	}
	return nil, nil
}

func (it *interpreter) declares(c *class, name string) bool {
	_, f := it.fieldOf(c, name)
	return f != nil || len(it.methodsOf(c, name)) > 0
}

// receiverFor returns what owns a member that code with no receiver of its own names.
func (it *interpreter) receiverFor(c *class, name string) *value {
	if _, f := it.fieldOf(c, name); f != nil && f.Static {
		return refValue(c)
	}
	return it.assumedInstance(c)
}

// declaredField returns the cell that holds a field as its class declares it.
func (it *interpreter) declaredField(c *class, f *ir.Field) *cell {
	if declared := c.statics.field(f.Name); declared != nil {
		return declared
	}
	declared := &cell{}
	c.statics.addField(f.Name, declared)
	it.inClass(c, func() { declared.v = it.initialValue(f) })
	return declared
}

func (it *interpreter) initialValue(f *ir.Field) *value {
	v := it.eval(f.Value).plusMarks(it.injected(f))
	if f.Value != nil {
		it.named(f.Name, f.Span, v, f.Value)
	}
	return it.declared(v, f.Type)
}

// fieldType returns the declared type of a field.
func (it *interpreter) fieldType(c *class, f *ir.Field) *value {
	if f.Type == nil {
		return nil
	}
	t, known := it.types[f.Type]
	if !known {
		it.inClass(c, func() { t = it.typeOf(f.Type) })
	}
	return t
}
