package flow

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// routingRow is a compiled row about routing.
type routingRow struct {
	*spec.Routing
	where   []condition
	returns names
	file    pattern
}

// routingIndex finds those rows, and the code that they may be about.
type routingIndex struct {
	variables map[string][]*routingRow
	// spelled has the last names of the calls that add to a router, each with a word of each library that has it.
	spelled map[string][]string
	// types has the last names of the types of routers.
	types map[string]bool
	// extenders are the last names of the calls that add a member to a framework's objects.
	extenders []string
	// byFirst and byLast list those names by a byte.
	byFirst, byLast *[256][]string
}

// CompileRouting indexes models for Wire. Compile leaves their routing out, so that it changes no flow.
func CompileRouting(models []spec.Model) (*Library, error) {
	l, err := Compile(models, nil)
	if err != nil {
		return nil, err
	}
	l.wanted[spec.Remote] = true
	l.routing = routingIndex{map[string][]*routingRow{}, map[string][]string{}, map[string]bool{}, nil, new([256][]string), new([256][]string)}
	// What a model says outright comes first, and silences what its other rows imply.
	for _, implied := range []bool{false, true} {
		for _, model := range models {
			for i, row := range model.Rows {
				c := compiler{Library: l}
				if implied {
					row = impliedRouting(row)
				}
				if c.routingRow(&row, implied); c.err != nil {
					return nil, fmt.Errorf("model %s, row %d: %w", model.Library, i+1, c.err)
				}
			}
		}
	}
	for name := range l.routing.spelled {
		first, last := &l.routing.byFirst[name[0]], &l.routing.byLast[name[len(name)-1]]
		*first, *last = append(*first, name), append(*last, name)
	}
	return l, nil
}

// impliedRouting makes a route of a row that only says how a handler is called. What guards it from outside is not known.
func impliedRouting(of spec.Row) spec.Row {
	row := spec.Row{Name: of.Name, Where: of.Where}
	first := spec.Args{{Kind: spec.AtPosition}}
	switch {
	case of.Annotation != nil && of.Annotation.Route:
		row.Routing = &spec.Routing{Does: spec.Route, Pattern: first, Unsure: true}
	case of.Callback != nil && of.Callback.Route:
		row.Routing = &spec.Routing{Does: spec.Route, Pattern: first, Chain: spec.Args{{Kind: spec.FromPosition, Position: 1}}, Unsure: true}
		row.Where = append(slices.Clip(of.Where), spec.Condition{Shape: spec.Strings{"constant"}})
	}
	return row
}

// checkRouting finds the faults of a row that is not compiled yet.
func (c *compiler) checkRouting(source *spec.Row) {
	if !slices.Contains(spec.Acts, source.Routing.Does) {
		c.fail(fmt.Errorf("routing does one of %q, not %q", spec.Acts, source.Routing.Does))
	}
	c.pattern(source.Routing.File)
	c.spellings(slices.Concat(source.Name, source.Variable))
}

func (c *compiler) routingRow(source *spec.Row, isImplied bool) {
	if source.Routing == nil {
		return
	}
	r := &routingRow{Routing: source.Routing, where: c.conditions(source.Where), returns: c.names(source.Returns)}
	r.file = c.pattern(r.File)
	for _, n := range r.returns {
		c.routing.types[n.segment] = true
	}
	for _, name := range c.spellings(source.Variable) {
		c.routing.variables[name] = append(c.routing.variables[name], r)
	}
	for _, n := range c.names(source.Name) {
		if isImplied && len(n.routing) > 0 {
			continue
		}
		if r.Does == spec.Extends {
			c.routing.extenders = including(c.routing.extenders, n.segment)
		}
		if n.routing = append(n.routing, r); r.addsToRouter() {
			segments := strings.Split(n.spelling(), ".")
			library := slices.MaxFunc(segments[:max(1, min(2, len(segments)-1))], func(a, b string) int { return len(a) - len(b) })
			c.routing.spelled[n.segment] = including(c.routing.spelled[n.segment], library)
		}
	}
}

func (r *routingRow) addsToRouter() bool {
	return r.Attaches || slices.Index(spec.Acts, r.Does) <= slices.Index(spec.Acts, spec.Default) && r.Does != spec.Itself
}

// routingAt returns the rows that hold of a site. A name's own silence those of its aliases, and exact names the guesses.
func (it *interpreter) routingAt(ns names, s *site) (rows []*routingRow) {
	for _, guessed := range []bool{false, true} {
		for _, n := range ns {
			described := n.routing
			for i := 0; len(described) == 0 && i < len(n.aliases); i++ {
				described = n.aliases[i].routing
			}
			for _, r := range described {
				if n.guess == guessed && it.holds(r.where, s) {
					rows = including(rows, r)
				}
			}
		}
		if len(rows) > 0 {
			break
		}
	}
	return rows
}

// doing returns the first row with one of some acts, or nil.
func doing(rows []*routingRow, acts ...spec.Act) *routingRow {
	if at := slices.IndexFunc(rows, func(r *routingRow) bool { return slices.Contains(acts, r.Does) }); at >= 0 {
		return rows[at]
	}
	return nil
}

// isSpelledIn reports whether a function has a call or an annotation that is named like one which adds to a router,
// or makes a function that is given a router.
func (x routingIndex) isSpelledIn(fn *ir.Func) (found bool) {
	isRouting := func(e ir.Expr) bool { return x.spelled[ir.LastName(e)] != nil }
	isRouter := func(p ir.Param) bool { return x.types[ir.LastName(p.Type)] }
	ir.WalkAll(fn.Body, func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Call:
			found = found || isRouting(n) && !readsField(n)
		case *ir.Func:
			found = found || slices.ContainsFunc(n.Annotations, isRouting) || slices.ContainsFunc(n.Params, isRouter)
		}
		return !found
	})
	return found
}

// readsField reports whether a call has the shape of get("name"), which adds no route.
func readsField(call *ir.Call) bool {
	if len(call.Args) != 1 || !strings.EqualFold(ir.LastName(call), "get") {
		return false
	}
	text, isText := ir.StringOf(call.Args[0].Value)
	return isText && !strings.HasPrefix(text, "/")
}

// distinctiveName is the length from which a call's name speaks for itself, in a file that names no library.
const distinctiveName = 12

// MayRoute reports, without parsing it, whether a file may hold set-up code.
func (l *Library) MayRoute(path string, text []byte) bool {
	has := func(word string) bool { return bytes.Contains(text, []byte(word)) }
	if l.FollowsConvention(path, text) {
		return true
	}
	libraries := map[string]bool{"?": has("outer") || has(`("/`) || has(`('/`) || has("(`/")}
	mentions := func(library string) bool {
		if _, known := libraries[library]; !known {
			libraries[library] = has(library)
		}
		return libraries[library]
	}
	for name := range l.routing.calledIn(text) {
		if len(name) >= distinctiveName || mentions("?") || slices.ContainsFunc(l.routing.spelled[name], mentions) {
			return true
		}
	}
	return false
}

// calledIn yields the spelled names that a text has before an opening bracket, or as an annotation, a type or a base.
func (x routingIndex) calledIn(text []byte) iter.Seq[string] {
	return func(yield func(string) bool) {
		for at, mark := range text {
			if mark != '(' && mark != '<' && mark != '{' && mark != '@' && mark != ':' && mark != 's' {
				continue
			}
			before, after := aroundMark(text, at)
			for i := 0; len(before) > 0 && i < len(x.byLast[before[len(before)-1]]); i++ {
				if name := x.byLast[before[len(before)-1]][i]; bytes.HasSuffix(before, []byte(name)) && !yield(name) {
					return
				}
			}
			for i := 0; len(after) > 0 && i < len(x.byFirst[after[0]]); i++ {
				if name := x.byFirst[after[0]][i]; bytes.HasPrefix(after, []byte(name)) && !yield(name) {
					return
				}
			}
		}
	}
}

// aroundMark returns the text before an opening bracket, or that after what leads to an annotation, a type or a base.
func aroundMark(text []byte, at int) (before, after []byte) {
	switch mark := text[at]; {
	case mark == '(' || mark == '<':
		return text[:at], nil
	case mark == '{':
		return bytes.TrimSuffix(text[:at], []byte(" ")), nil
	case mark == '@':
		return nil, text[at+1:]
	case at+1 == len(text) || text[at+1] != ' ':
	case mark == ':' || bytes.HasSuffix(text[:at], []byte("implement")) || bytes.HasSuffix(text[:at], []byte("extend")):
		return nil, text[at+2:]
	}
	return nil, nil
}
