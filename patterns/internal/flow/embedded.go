package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
)

// This file ties the two names that a field of an embedded struct has: outer.field and outer.Inner.field.

// embeds reports whether a class holds one of its bases as the field of a name.
func (c *class) embeds(name string) bool {
	return c.unit.file.Dialect.ZeroValues && slices.ContainsFunc(c.decl.Bases, func(base ir.Expr) bool { return ir.LastName(base) == name })
}

// promoted returns a field that was given to a struct which an instance embeds.
func promoted(o *object, name string, depth int) (*value, bool) {
	if o.class == nil || len(o.class.decl.Bases) == 0 || !o.class.unit.file.Dialect.ZeroValues || depth >= maxObjectDepth || o.class.index().fields[name] != nil {
		return nil, false
	}
	for _, f := range o.fields {
		if !o.class.embeds(f.key) {
			continue
		}
		for _, inner := range objectsOf(f.cell.v) {
			if c := inner.field(name); c != nil && c.v != nil {
				return c.v, true
			}
			if v, found := promoted(inner, name, depth+1); found {
				return v, true
			}
		}
	}
	return nil, false
}

// embeddedIn returns the struct that an instance embeds under a name, if its fields were assigned through the instance.
func (it *interpreter) embeddedIn(o *object, name string) (*value, bool) {
	if !o.class.embeds(name) {
		return nil, false
	}
	owner, f := it.fieldOf(o.class, name)
	if f == nil {
		return nil, false // It is defined as that type, and holds none.
	}
	classes := classesOf(it.fieldType(owner, f))
	if len(classes) == 0 || len(o.whole.v.read().marks) > 0 {
		return nil, false
	}
	inner := it.assumedInstance(classes[0])
	for _, given := range o.fields {
		if _, declared := it.fieldOf(classes[0], given.key); declared != nil && len(deepMarks(given.cell.v)) > 0 {
			objectsOf(inner)[0].ensureField(given.key, given.cell.v)
		}
	}
	return inner, len(objectsOf(inner)[0].fields) > 0
}
