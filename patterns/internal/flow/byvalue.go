package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
)

// This file copies the objects that a language hands on by value, so that what is overwritten in one stays in the other.

// maxCopyDepth is how far the arrays inside an array are copied with it.
const maxCopyDepth = 3

// copyOf returns a value whose objects are new ones with the same contents. Picks says which of them are copied.
func (it *interpreter) copyOf(v *value, picks func(*object) bool, depth int) *value {
	if depth == 0 || it.wiring != nil || !slices.ContainsFunc(v.read().refs, func(r ref) bool { o, ok := r.(*object); return ok && picks(o) }) {
		return v
	}
	out := v.clone()
	out.refs = slices.Clone(v.refs)
	for i, r := range out.refs {
		if o, ok := r.(*object); ok && picks(o) {
			twin := it.twinOf(o)
			for _, f := range twin.fields {
				f.cell.v = it.copyOf(f.cell.v, picks, depth-1)
			}
			out.refs[i] = twin
		}
	}
	return out
}

func (it *interpreter) twinOf(o *object) *object {
	it.steps += len(o.fields)
	twin := new(*o)
	twin.born, twin.fields, twin.surplus, twin.items = it.clock, nil, nil, slices.Clip(o.items)
	for _, c := range []*cell{&twin.rest, &twin.keys, &twin.size, &twin.whole} {
		*c = cell{state: c.state, born: it.clock}
	}
	for _, f := range o.fields {
		twin.addField(f.key, &cell{state: f.cell.state, born: it.clock})
	}
	for key, c := range o.surplus {
		twin.addField(key, &cell{state: c.state, born: it.clock})
	}
	return twin
}

// isOwnObject leaves out a library's objects, which may share anything with their copies.
func isOwnObject(o *object) bool { return o.shape != boxShape }

func (it *interpreter) merged(_ *site, o operands) *value {
	o = slices.Clone(o)
	o[0] = argument{v: it.copyOf(o[0].v, isOwnObject, 1)}
	return it.extendOperands(o)
}

// copiedRecord is a struct that is passed by value. One that embeds another may share that through a pointer.
func (it *interpreter) copiedRecord(v *value) *value {
	return it.copyOf(v, func(o *object) bool {
		return isOwnObject(o) && (o.class == nil || len(o.class.decl.Bases) == 0)
	}, 1)
}

// byValue is what a variable or a parameter gets of another's value. Where arrays are values, nearly
// every assignment and call would copy one, so that is done only if one of the holders is changed.
func (it *interpreter) byValue(v *value, holders ...string) *value {
	if len(v.read().refs) == 0 {
		return v
	}
	if !it.dialect().CopiesArrays {
		return it.copyOf(v, func(o *object) bool { return o.class != nil && o.class.decl.Value }, maxCopyDepth)
	}
	body := &it.frame.unit.file.Body
	if it.frame.fn != nil {
		body = &it.frame.fn.Body
	}
	uses := indexed(&it.frame.unit.uses, body, variableUses)
	var use variableUse
	for _, name := range holders {
		use |= uses[name]
	}
	if use != changedAsArray {
		return v
	}
	return it.copyOf(v, func(o *object) bool { return o.shape == listShape || o.shape == mapShape }, maxCopyDepth)
}

// variableUse is what some code does with a variable.
type variableUse uint8

const (
	// changedAsArray variables have an element assigned, or are given to a call such as unset or sort.
	changedAsArray variableUse = 1 << iota
	usedAsObject
)

func variableUses(body *[]ir.Stmt) map[string]variableUse {
	uses := map[string]variableUse{}
	ir.WalkAll(*body, func(n ir.Node) bool {
		if member, ok := n.(*ir.Member); ok {
			uses[variableName(member.X)] |= usedAsObject
		} else if array := changedBy(n); array != nil {
			uses[variableName(array)] |= changedAsArray
		}
		return true
	})
	delete(uses, "")
	return uses
}

// changedBy returns the outermost array that a node may change, or nil.
func changedBy(n ir.Node) (array ir.Expr) {
	switch n := n.(type) {
	case *ir.Assign:
		if element, ok := n.Target.(*ir.Index); ok {
			array = element.X
		}
	case *ir.Eval:
		if call, ok := n.X.(*ir.Call); ok && len(call.Args) > 0 && !isMethodCall(call) {
			array = call.Args[0].Value
		}
	}
	for element, ok := array.(*ir.Index); ok; element, ok = array.(*ir.Index) {
		array = element.X
	}
	return array
}

func isMethodCall(call *ir.Call) bool {
	member, ok := call.Fn.(*ir.Member)
	return ok && isPlace(member.X)
}

func variableName(e ir.Expr) string {
	if name, ok := e.(*ir.Name); ok {
		return name.ID
	}
	return ""
}

// withoutFields is what is left of a record when a pattern has taken some of its fields by name.
func (it *interpreter) withoutFields(v *value, taken []ir.Item) *value {
	rest := it.copyOf(v, isOwnObject, 1)
	if rest == v {
		return v
	}
	for _, item := range taken {
		name, isName := ir.StringOf(item.Key)
		for _, o := range objectsOf(rest) {
			if c := o.field(name); isName && c != nil && isOwnObject(o) {
				it.set(c, &nothing)
			}
		}
	}
	return rest
}
