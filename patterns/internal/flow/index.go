package flow

import (
	"slices"
	"sync"

	"lookover/patterns/internal/ir"
)

// Generated code declares thousands of methods and fields, so each is found by
// an index. The reviews that share a file share its index.

// maxOverloads is how many methods of one name a call chooses from, and how
// many classes of one file are tried as implementations.
const maxOverloads = 64

// fileIndex is what is known of a file without running it.
type fileIndex struct {
	// defining lists, by name, the top-level statements that assign to it or to its members.
	defining map[string][]int
	// methods holds the methods that are declared apart from their types, and
	// owners the types and classes that declare a method of a name.
	methods map[methodKey][]*ir.Func
	owners  func() map[string][]methodOwner
	// classes maps an *ir.Class to its *members, loops an *ir.Loop to its *loopFacts,
	// bodies a bodyTest to whether it passes, callees an *ir.Func to the names that it calls,
	// and uses a body to what it does with its variables.
	classes, loops, bodies, callees, uses sync.Map
}

type methodKey struct{ receiver, name string }

// methodOwner is a method that names its type, or else the name of a top-level class.
type methodOwner struct {
	method *ir.Func
	class  string
}

func indexFile(file *ir.File) *fileIndex {
	x := &fileIndex{
		defining: make(map[string][]int, len(file.Body)), methods: make(map[methodKey][]*ir.Func, len(file.Methods)),
		owners: sync.OnceValue(func() map[string][]methodOwner { return ownersIn(file) }),
	}
	for i, s := range file.Body {
		definedNames(s, func(name string) {
			if list := x.defining[name]; len(list) == 0 || list[len(list)-1] != i {
				x.defining[name] = append(list, i)
			}
		})
	}
	for _, fn := range file.Methods {
		key := methodKey{fn.Receiver, fn.Name}
		x.methods[key] = append(x.methods[key], fn)
	}
	return x
}

// definedNames reports the variables that a statement assigns to, outside functions.
func definedNames(s ir.Node, report func(string)) {
	ir.Walk(s, func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Assign:
			targetNames(n.Target, report)
			return true
		case *ir.Deferred:
			report(n.Name)
		case ir.Stmt, *ir.Op, *ir.Do:
			return true
		}
		return false
	})
}

func ownersIn(file *ir.File) map[string][]methodOwner {
	owners := map[string][]methodOwner{}
	add := func(name string, owner methodOwner) {
		if list := owners[name]; len(list) == 0 || list[len(list)-1] != owner && len(list) < maxOverloads {
			owners[name] = append(list, owner)
		}
	}
	for _, fn := range file.Methods {
		add(fn.Name, methodOwner{method: fn})
	}
	for _, s := range file.Body {
		if assign := assignmentIn(s); assign != nil {
			if decl, ok := assign.Value.(*ir.Class); ok {
				for _, fn := range decl.Methods {
					add(fn.Name, methodOwner{class: ir.LastName(assign.Target)})
				}
			}
		}
	}
	return owners
}

// members indexes what a class's body declares. Constructors stand under ir.Constructor.
type members struct {
	methods map[string][]*ir.Func
	fields  map[string]*ir.Field
	// all are its methods in order, and computed those whose names are.
	all, computed []*ir.Func
	// annotated says that a method has an annotation.
	annotated bool
}

func (c *class) index() *members {
	if c.members == nil {
		c.members = indexed(&c.unit.classes, c.decl, indexClass)
	}
	return c.members
}

func indexClass(decl *ir.Class) *members {
	m := &members{all: decl.Methods, methods: make(map[string][]*ir.Func, len(decl.Methods)), fields: make(map[string]*ir.Field, len(decl.Fields))}
	for _, fn := range decl.Methods {
		m.annotated = m.annotated || len(fn.Annotations) > 0
		if fn.Computed {
			m.computed = append(m.computed, fn)
		}
		name := fn.Name
		if fn.Constructor {
			name = ir.Constructor
		}
		if len(m.methods[name]) < maxOverloads {
			m.methods[name] = append(m.methods[name], fn)
		}
	}
	for i := range decl.Fields {
		m.fields[decl.Fields[i].Name] = &decl.Fields[i]
	}
	return m
}

// loopFacts are the variables that a loop assigns to, and the number of its nodes.
type loopFacts struct {
	assigned []string
	// flags are those of them that it gives one literal and nothing else.
	flags []string
	size  int
}

func indexLoop(s *ir.Loop) *loopFacts {
	facts, literals := &loopFacts{}, map[string]*ir.Lit{}
	ir.Walk(s, func(n ir.Node) bool {
		facts.size++
		if assign, ok := n.(*ir.Assign); ok && assign.Binding != ir.DeclareBlock {
			targetNames(assign.Target, func(name string) {
				literal, _ := assign.Value.(*ir.Lit)
				if earlier, seen := literals[name]; seen && (earlier == nil || literal != nil && earlier.Text != literal.Text) {
					literal = nil
				}
				facts.assigned, literals[name] = append(facts.assigned, name), literal
			})
		}
		return true
	})
	slices.Sort(facts.assigned)
	facts.assigned = slices.Compact(facts.assigned)
	facts.flags = slices.DeleteFunc(slices.Clone(facts.assigned), func(name string) bool { return literals[name] == nil })
	return facts
}

// indexed returns what a cache holds for a key, working it out if need be.
func indexed[K comparable, T any](cache *sync.Map, key K, index func(K) T) T {
	known, ok := cache.Load(key)
	if !ok {
		known, _ = cache.LoadOrStore(key, index(key))
	}
	return known.(T) //nolint:forcetypeassert // a cache holds one type
}
