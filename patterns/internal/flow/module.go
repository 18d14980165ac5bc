package flow

import (
	"lookover/patterns/internal/ir"
)

// unit is the state of one file. Its top-level statements run when a name that
// they define is first needed, so an import costs only what is used of it.
type unit struct {
	file  *ir.File
	scope *scope
	*fileIndex
	// ran marks the top-level statements that have run.
	ran []bool
	// free caches the names that the file does not bind.
	free map[string]*value
	// opens holds the project's module, if any, behind each wholesale import.
	wholesale []*ir.Import
	opens     []openModule
	// seeking is the name that is being looked for in them, which ends a cycle.
	seeking string
	// unread names what the parts of the file that were not read may define.
	unread *node
}

type openModule struct {
	id        ir.Module
	inProject bool
}

// module is a file or a package of the project, as a value.
type module struct{ id ir.Module }

func (*module) isRef() {}

func (it *interpreter) unitOf(file *ir.File) *unit {
	if u := it.units[file]; u != nil {
		return u
	}
	if file != it.reviewed && file.Path == it.reviewed.Path {
		return it.unitOf(it.reviewed)
	}
	u := &unit{file: file, fileIndex: ir.Derived(file, indexFile), ran: make([]bool, len(file.Body)), free: map[string]*value{}}
	u.scope = &scope{unit: u}
	it.units[file] = u
	return u
}

func targetNames(target ir.Expr, report func(string)) {
	switch t := target.(type) {
	case *ir.Name:
		report(t.ID)
	case *ir.Member:
		targetNames(t.X, report)
	case *ir.Index:
		targetNames(t.X, report)
	case *ir.Op:
		if len(t.Args) > 0 {
			targetNames(t.Args[0], report)
		}
	case *ir.Record:
		for _, item := range t.Items {
			targetNames(item.Value, report)
		}
	}
}

// topLevel returns a file's variable, defining it first if need be.
func (it *interpreter) topLevel(u *unit, name string) *cell {
	defining := u.defining[name]
	if len(defining) > 0 && !u.ran[defining[0]] {
		if u.file == it.reviewed {
			// The others run in their turn, as does one that only sets a member of a global.
			if defining = defining[:1]; setsMember(u.file.Body[defining[0]]) || it.mayOnlyUse(u, defining[0], name) {
				defining = nil
			}
		}
		for _, i := range defining {
			it.runTopLevel(u, i)
		}
	}
	return u.scope.own(name)
}

// mayOnlyUse reports whether a top-level statement is a branch or a loop, and the name that it assigns to or into is the language's own.
// A script's variable, too, is not defined before its turn.
func (it *interpreter) mayOnlyUse(u *unit, statement int, name string) bool {
	return assignmentIn(u.file.Body[statement]) == nil && it.isGlobal(u, name) || u.file.Dialect.IsScriptVariable(name)
}

func setsMember(s ir.Stmt) bool {
	if eval, ok := s.(*ir.Eval); ok {
		if assign, ok := eval.X.(*ir.Assign); ok {
			_, isMember := assign.Target.(*ir.Member)
			return isMember
		}
	}
	return false
}

func (it *interpreter) runTopLevel(u *unit, i int) {
	if u.ran[i] {
		return
	}
	u = u.scope.unit // What lasts is defined by a file's first version.
	it.timeless(&frame{unit: u, scope: u.scope, aside: u.file != it.reviewed}, func() {
		u.ran[i] = true
		it.exec(u.file.Body[i])
	})
}

// onlyImports reports whether a statement does nothing but bind an import.
func onlyImports(s ir.Stmt) bool { return importIn(s) != nil }

// importIn returns what a statement imports, if it does nothing else.
func importIn(s ir.Stmt) *ir.Import {
	if assign := assignmentIn(s); assign != nil {
		imported, _ := assign.Value.(*ir.Import)
		return imported
	}
	return nil
}

// assignmentIn returns the assignment that a statement is, if it is one.
func assignmentIn(s ir.Stmt) *ir.Assign {
	if deferred, ok := s.(*ir.Deferred); ok && len(deferred.Body()) > 0 {
		s = deferred.Body()[0]
	}
	if eval, ok := s.(*ir.Eval); ok {
		assign, _ := eval.X.(*ir.Assign)
		return assign
	}
	return nil
}

func (it *interpreter) importOf(e *ir.Import) *value {
	u := it.frame.unit
	var v *value
	if id, ok := it.resolver.Import(u.file, e.Module); ok {
		v = it.moduleValue(id)
		if e.Member == "" {
			return v
		}
		if member, found := it.exported(id, e.Member, 0); found {
			return member.softened()
		}
		if e.Member == it.dialect().Default {
			return v
		}
	}
	// A team's model may describe the project's own module, so it has its name too.
	out := &value{names: it.moduleNames(e), traits: foreign | static}
	if len(out.names) == 0 && v == nil {
		out.names = names{undescribed}
	}
	if e.Member != "" && e.Member != it.dialect().Default {
		out.names = out.names.child(e.Member)
	}
	if v != nil {
		out.traits = 0
	}
	return out
}

// imported evaluates an import. What the project defines also has the name it is imported by.
func (it *interpreter) imported(e *ir.Import) *value {
	v := it.importOf(e)
	if len(v.read().refs) == 0 || v.is(static) {
		return v
	}
	if own := it.moduleNames(e); len(own) > 0 {
		if e.Member != "" && e.Member != it.dialect().Default {
			own = own.child(e.Member)
		}
		v = v.clone()
		v.names = v.names.union(own)
	}
	return v
}

func (it *interpreter) moduleValue(id ir.Module) *value {
	if it.modules[id] == nil {
		it.modules[id] = refValue(&module{id})
	}
	return it.modules[id]
}

// exported finds a member of a module.
func (it *interpreter) exported(id ir.Module, name string, depth int) (*value, bool) {
	files := it.resolver.Declaring(id, name)
	for _, file := range files {
		if v, found := it.ofDefault(it.unitOf(file), name); found {
			return v, true
		}
	}
	if v, found := it.declaredIn(id, name, nil); found {
		return v, true
	}
	if sub, ok := it.resolver.Submodule(id, name); ok {
		return it.moduleValue(sub), true
	}
	library, _ := it.unreadIn(files, name)
	for _, file := range files {
		v, found := it.opened(it.unitOf(file), name, depth+1)
		if found {
			return v, true
		}
		if len(v.read().names) > 0 {
			library = joinResults(library, v)
		}
	}
	return library, library != nil
}

// ofDefault finds a member of the value that a file exports as itself.
func (it *interpreter) ofDefault(u *unit, name string) (*value, bool) {
	self := u.file.Dialect.Default
	if self == "" || name == self || len(u.defining[self]) == 0 {
		return nil, false
	}
	c := it.topLevel(u, self)
	if c == nil || it.lookups >= maxBases {
		return nil, false
	}
	it.lookups++
	defer func() { it.lookups-- }()
	if v, found := it.ownMember(c.v, name); found {
		return v, true
	}
	if library := c.v.read().names.child(name); len(u.defining[name]) == 0 && len(library) > 0 {
		return &value{names: library, traits: foreign}, true
	}
	return nil, false
}

// declaredIn finds a top-level name in the files of a module, other than except.
func (it *interpreter) declaredIn(id ir.Module, name string, except *ir.File) (*value, bool) {
	for _, file := range it.resolver.Declaring(id, name) {
		u := it.unitOf(file)
		if name := asDeclaredIn(u.defining, name, u.file.Dialect); u.file != except && len(u.defining[name]) > 0 {
			if c := it.topLevel(u, name); c != nil {
				return c.v, true
			}
		}
	}
	return nil, false
}

// opened looks for a name in what a file imports wholesale. When the project
// lacks it, the value holds the names that it may have in libraries.
func (it *interpreter) opened(u *unit, name string, depth int) (*value, bool) {
	if depth >= maxBases || it.lookups >= maxLoadDepth || it.steps > it.budget || u.seeking == name {
		return nil, false
	}
	it.lookups++
	outer := u.seeking
	u.seeking = name
	defer func() { it.lookups, u.seeking = it.lookups-1, outer }()
	var library names
	for i, open := range it.opensOf(u) {
		it.steps++
		if i == len(u.opens) {
			var found openModule
			if open.Member != "" || !u.file.Dialect.Namespaces { // A file's own module takes in the namespaces that it opens.
				found.id, found.inProject = it.resolver.Import(u.file, open.Module)
			}
			u.opens = append(u.opens, found)
		}
		id, inProject := u.opens[i].id, u.opens[i].inProject
		switch {
		case !inProject && open.Member != "":
			library = library.union(names{it.root}.path(open.Module).child(open.Member).child(name))
		case !inProject:
			library = library.union(names{it.root}.path(open.Module).child(name))
		case open.Member != "":
			class, _ := it.exported(id, open.Member, depth+1)
			if v, found := it.ownMember(class, name); found {
				return v, true
			}
		default:
			if v, found := it.exported(id, name, depth); found {
				return v, true
			}
		}
	}
	return &value{names: library, traits: foreign | static}, false
}

// alone is the resolver of a file that is reviewed by itself.
type alone struct{}

func (alone) Import(*ir.File, string) (ir.Module, bool)        { return "", false }
func (alone) Own(*ir.File) (ir.Module, bool)                   { return "", false }
func (alone) Submodule(ir.Module, string) (ir.Module, bool)    { return "", false }
func (alone) Paths(ir.Module) []string                         { return nil }
func (alone) Declaring(ir.Module, string) []*ir.File           { return nil }
func (alone) Implementing(*ir.File, string, string) []*ir.File { return nil }
