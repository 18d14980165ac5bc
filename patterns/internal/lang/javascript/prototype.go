package javascript

import (
	"slices"

	"lookover/patterns/internal/ir"
)

// gatherPrototypes turns the constructor functions of a scope, and the methods
// assigned to their prototypes there, into the classes that they amount to.
func gatherPrototypes(scope []ir.Stmt) []ir.Stmt {
	var constructors map[string]*ir.Assign
	for _, s := range scope {
		if id, a := declaration(s); isCapitalised(id) {
			if a = functionHolder(a); a != nil {
				if constructors == nil {
					constructors = map[string]*ir.Assign{}
				}
				constructors[id] = a
				if setsFields(a.Value.(*ir.Func)) {
					classOf(a)
				}
			}
		}
	}
	if constructors == nil {
		return scope
	}
	return slices.DeleteFunc(scope, func(s ir.Stmt) bool {
		a := assignment(s)
		if call := extension(s); call != nil {
			a = &ir.Assign{Target: call.Args[0].Value, Value: call.Args[1].Value}
			if _, isRecord := a.Value.(*ir.Record); !isRecord {
				return false
			}
		}
		return a != nil && addToPrototype(constructors, a)
	})
}

// functionHolder finds the assignment that holds a function with a receiver of
// its own, looking through a chain such as "Shop = module.exports = function".
func functionHolder(a *ir.Assign) *ir.Assign {
	switch value := a.Value.(type) {
	case *ir.Assign:
		return functionHolder(value)
	case *ir.Func:
		if value.Self != "" {
			return a
		}
	}
	return nil
}

func setsFields(f *ir.Func) bool {
	return slices.ContainsFunc(f.Body, func(s ir.Stmt) bool {
		a := assignment(s)
		if a == nil {
			return false
		}
		field, ok := a.Target.(*ir.Member)
		return ok && isName(field.X, "this") || isName(a.Value, "this")
	})
}

// classOf makes the function that an assignment holds the constructor of a class.
func classOf(a *ir.Assign) *ir.Class {
	if f, ok := a.Value.(*ir.Func); ok {
		f.Constructor = true
		a.Value = &ir.Class{Span: f.Span, Name: f.Name, Methods: []*ir.Func{f}}
	}
	return a.Value.(*ir.Class)
}

// addToPrototype takes in "C.prototype.m = function" or "C.prototype = {...}",
// and reports whether the assignment was one of them.
func addToPrototype(constructors map[string]*ir.Assign, a *ir.Assign) bool {
	owner := func(prototype ir.Expr) *ir.Assign {
		if m, ok := prototype.(*ir.Member); ok && m.Name == "prototype" {
			if class, ok := m.X.(*ir.Name); ok {
				return constructors[class.ID]
			}
		}
		return nil
	}
	if record, ok := a.Value.(*ir.Record); ok && owner(a.Target) != nil {
		class := classOf(owner(a.Target))
		for _, item := range record.Items {
			key, _ := ir.StringOf(item.Key)
			addMember(class, key, item.Value)
		}
		return true
	}
	if member, ok := a.Target.(*ir.Member); ok && owner(member.X) != nil {
		addMember(classOf(owner(member.X)), member.Name, a.Value)
		return true
	}
	return false
}

func addMember(class *ir.Class, id string, value ir.Expr) {
	if f, ok := value.(*ir.Func); ok {
		f.Name = id
		class.Methods = append(class.Methods, f)
		return
	}
	// The value may name something declared after the constructor, so it is stored by the constructor.
	at, constructor := value.Pos(), class.Methods[0]
	field := &ir.Member{Span: at, X: name(at, "this"), Name: id}
	constructor.Body = slices.Insert(constructor.Body, 0, assign(at, field, value, ir.Reassign))
}
