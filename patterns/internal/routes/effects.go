package routes

import (
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// Effects is what a handler may do, itself or through the functions that it calls.
type Effects struct {
	// Sinks are the kinds of sink that it reaches, sorted.
	Sinks []string
	// Reads and Writes are about stored records.
	Reads, Writes bool
}

// notableSinks are the kinds worth a reviewer's look. Nearly every handler reaches the others.
var notableSinks = []string{"code", "command", "deserialise", "ldap", "nosql", "path", "redirect", "sql", "template", "url", "xml", "xpath"}

// Effects returns those of the route's handler.
func (r *Route) Effects() Effects {
	r.owner.mutex.Lock()
	defer r.owner.mutex.Unlock()
	if r.Handler.Func == nil {
		// A library's view of a class works on its records.
		return Effects{Reads: r.Handler.Class != nil, Writes: r.Handler.Class != nil && r.Method != Get && r.Method != AnyMethod}
	}
	return r.owner.effectsOf(r.Handler.Func, 0)
}

type knownEffects struct {
	Effects
	grounds
}

func (m *Map) effectsOf(fn *ir.Func, depth int) Effects {
	if depth > maxDepth {
		return Effects{}
	}
	key := conductKey{fn: fn, depth: depth}
	known := m.effects[key]
	if known == nil || !m.confirms(&known.grounds) {
		known = &knownEffects{}
		m.workOut(&known.grounds, func() { known.Effects = m.findEffects(fn, depth) })
		m.effects[key] = known
	}
	m.uses(&known.grounds)
	return known.Effects
}

func (m *Map) findEffects(fn *ir.Func, depth int) (e Effects) {
	body := m.body(fn)
	if body == nil {
		return e
	}
	ir.WalkAll(fn.Body, func(n ir.Node) bool {
		if lit, ok := n.(*ir.Lit); ok && lit.Kind == ir.String && len(lit.Text) > len("update") {
			said := words.Of(lit.Text)
			e.Writes = e.Writes || said.Has("insert_into delete_from") || said.Has("update") && said.Has("set") && said.Has("where")
		}
		call, ok := n.(*ir.Call)
		if !ok {
			return true
		}
		known := body.Of(call)
		isOpaque := !slices.ContainsFunc(known.Callees, hasBody)
		e.Reads, e.Writes = e.Reads || LooksUp(body.Table, call), e.Writes || isOpaque && Writes(call)
		for _, callee := range known.Callees {
			inner := m.effectsOf(callee, depth+1)
			e.Sinks, e.Reads, e.Writes = append(e.Sinks, inner.Sinks...), e.Reads || inner.Reads, e.Writes || inner.Writes
		}
		e.Sinks = append(e.Sinks, body.Reaches[call]...)
		return true
	})
	slices.Sort(e.Sinks)
	e.Sinks = slices.DeleteFunc(slices.Compact(e.Sinks), func(kind string) bool { return !slices.Contains(notableSinks, kind) })
	return e
}

// Bodies returns what is known of the handler and of the project's functions that it calls, to a few calls' depth.
func (r *Route) Bodies() (bodies []*facts.Body) {
	r.owner.mutex.Lock()
	defer r.owner.mutex.Unlock()
	seen := map[*ir.Func]bool{}
	var visit func(fn *ir.Func, depth int)
	visit = func(fn *ir.Func, depth int) {
		if seen[fn] || depth > maxDepth || r.owner.body(fn) == nil {
			return
		}
		body := r.owner.body(fn)
		seen[fn], bodies = true, append(bodies, body)
		ir.WalkAll(fn.Body, func(n ir.Node) bool {
			if call, isCall := n.(*ir.Call); isCall {
				for _, callee := range body.Of(call).Callees {
					visit(callee, depth+1)
				}
			}
			return true
		})
	}
	visit(r.Handler.Func, 0)
	return bodies
}

// Writes reports whether a call is named like one that changes stored records.
func Writes(call *ir.Call) bool {
	name := words.Of(ir.LastName(call))
	if words.Of(ir.Dotted(call)).Has("cache* object headers params list set map element hash hmac cipher* url stream logger") && !name.Has("list set") {
		return false
	}
	return words.Of(ir.Dotted(call)).EndsIn("session_add db_add") ||
		name.Has("delete destroy remove purge save commit insert create upsert") && !name.Has("cookie* token hash element connection engine client prefix suffix") &&
			!name.EndsIn("builder query form view response exception logger scope") ||
		name.Has("update") && (name != "_update_" || words.Of(ir.Dotted(call)).Has("objects query filter db model repo* service prisma"))
}

// LooksUp reports whether a call reads or changes stored records, or is named like one that does.
func LooksUp(table facts.Table, call *ir.Call) bool {
	known, said := table.Of(call), words.Split(ir.LastName(call))
	if len(said) == 0 || known.IsSink("url", "path", "log-entry") || words.Of(ir.Dotted(call)).Has("cache http") {
		return false
	}
	if method, ok := call.Fn.(*ir.Member); ok {
		owner := table.Of(method.X)
		if _, isPart := owner.Part(); isPart || owner.Is(facts.Request) || owner.Is(facts.Caller) || owner.Is(facts.Secrets) {
			return false
		}
	}
	return words.OneOf(said[0], "get find filter where first fetch load query select values execute exec raw delete remove destroy update patch all run")
}
