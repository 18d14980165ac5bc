package outline

import "lookover/patterns/internal/ir"

// maxHops bounds the names, imports and re-exports that lead to a definition.
const maxHops = 12

// Definition returns the expression that a top-level name, or a member of a module,
// is given, and its file. It returns nil for a library's name or a local one.
func Definition(r ir.Resolver, in *ir.File, e ir.Expr) (*ir.File, ir.Expr) {
	d := &definer{r, maxHops}
	switch e.(type) {
	case *ir.Name, *ir.Member:
		return d.follow(in, e)
	}
	return nil, nil
}

type definer struct {
	resolver ir.Resolver
	hops     int
}

func (d *definer) follow(in *ir.File, e ir.Expr) (*ir.File, ir.Expr) {
	if d.hops--; d.hops < 0 || e == nil {
		return nil, nil
	}
	switch e := e.(type) {
	case *ir.Name:
		if imported := ImportsOf(in)[e.ID]; imported != nil {
			return d.follow(in, imported)
		}
		return d.follow(in, globalNamed(in, e.ID))
	case *ir.Import:
		return d.exported(in, e.Module, e.Member)
	case *ir.Member:
		if name, ok := e.X.(*ir.Name); ok && ImportsOf(in)[name.ID] != nil && ImportsOf(in)[name.ID].Member == "" {
			return d.exported(in, ImportsOf(in)[name.ID].Module, e.Name)
		}
		return nil, nil
	case *ir.Cast:
		return d.follow(in, e.X)
	case *ir.Op:
		// As in "models.User || model(...)", which declares it once.
		return d.follow(in, e.Args[len(e.Args)-1])
	}
	return in, e
}

func (d *definer) exported(from *ir.File, module, name string) (*ir.File, ir.Expr) {
	id, isOwn := d.resolver.Import(from, module)
	if d.hops--; !isOwn || d.hops < 0 {
		return nil, nil
	}
	if name == "" {
		name = from.Dialect.Default
	}
	for _, file := range d.resolver.Declaring(id, name) {
		if value := globalNamed(file, name); value != nil {
			return d.follow(file, value)
		}
		for _, open := range file.Open {
			if in, value := d.exported(file, open.Module, name); value != nil {
				return in, value
			}
		}
	}
	return nil, nil
}

// globalNamed returns what a name, or the member of the module with that name, is last given.
func globalNamed(file *ir.File, name string) (value ir.Expr) {
	for _, a := range Globals(file) {
		if target := ir.Dotted(a.Target); target == name || value == nil && target == file.Dialect.Default+"."+name {
			value = a.Value
		}
	}
	return value
}
