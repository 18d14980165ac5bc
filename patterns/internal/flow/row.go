package flow

import (
	"errors"
	"fmt"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/spec"
)

// row is a model's row with its names and words resolved.
type row struct {
	*spec.Row
	where         []condition
	returns       names
	cleans        bits
	never, doubts bits
	escapes       removals
	sinks         []sink
	passes        []passage
	guard         guard
	// setTags and clearTags are those of Row.Tags.
	setTags, clearTags                      bits
	callback, annotation, subclass, handler *handler
}

type sink struct {
	spec.Sink
	kinds, as  bits
	takesValue pattern
}

type passage struct {
	spec.Passage
	vouches, cleans bits
}

type guard struct{ cleans, needs bits }

// handler is a compiled spec.Handler.
type handler struct {
	*spec.Handler
	// methods spells out the braces of Methods.
	methods          []string
	params           []supply
	rest             supply
	result           bits
	typed, named     pattern
	segment, numeric pattern
	// deferred says that the function needs nothing of the call that registers
	// it, so it can run once the code around it has.
	deferred bool
}

// supply is what a library passes for one parameter.
type supply struct {
	names  names
	origin spec.Origin
	guess  bool
	from   spec.Args
}

func (c *compiler) row(source *spec.Row) {
	if source.Routing != nil {
		c.checkRouting(source)
		return
	}
	r := &row{
		Row: source, where: c.conditions(source.Where),
		returns: c.names(source.Returns), cleans: c.kindSet(source.Cleans...),
		escapes: removalsOf(source.Escapes),
		never:   c.kindSet(source.Never...), doubts: c.kindSet(source.Doubts...),
		callback: c.handler(source.Callback), annotation: c.handler(source.Annotation),
		subclass: c.handler(source.Subclass), handler: c.handler(source.Handler),
	}
	if source.Escapes != "" && (r.cleans == 0 || strings.Trim(source.Escapes, punctuation+">") != "") {
		c.fail(fmt.Errorf("escapes goes with cleans, and lists characters among %q", punctuation+">"))
	}
	for _, s := range source.Sink {
		if len(s.Kind) == 0 {
			c.fail(errors.New("a sink needs a kind, such as sql"))
		}
		r.sinks = append(r.sinks, sink{s, c.kindSet(s.Kind...), c.kindSet(s.As...), c.pattern(s.OperandsUnlessAfter)})
	}
	for _, p := range source.Passes {
		r.passes = append(r.passes, passage{p, c.kindSet(p.Vouches...), r.cleans})
	}
	if source.Guard != nil {
		r.guard = c.guard(source.Guard)
	}
	if source.Tags != nil {
		r.setTags, r.clearTags = c.tagSet(source.Tags.Set), c.tagSet(source.Tags.Clear)
	}
	if source.Does != "" && source.Does != spec.Data && operationNamed(source.Does) == nil {
		c.fail(fmt.Errorf("%q is not an operation", source.Does))
	}
	if len(source.Name)+len(source.Variable) == 0 {
		c.fail(errors.New("a row needs a name or a variable"))
	}
	for _, n := range c.names(source.Name) {
		if source.Label != "" {
			// A label says nothing of how data moves.
			n.labels = append(n.labels, source.Label)
			if source.Label == facts.Verdict {
				c.verdicts[n.segment] = true
			}
			continue
		}
		n.rows = append(n.rows, r)
		if source.Does == spec.Replace || source.Does == spec.ReplaceFirst {
			c.replacers[n.segment] = true
		}
		if r.guard.cleans&(urlKind|notPrivate) != 0 && r.guard.needs == resolved {
			c.addressTests[n.segment] = true
		}
		if len(r.where) == 0 && !n.guess {
			n.typeRows, n.data, n.cleans = append(n.typeRows, r), n.data || r.Does == spec.Data, n.cleans|r.cleans
		}
		if len(r.where) == 0 && (!n.guess || r.Sure) {
			if len(n.aliases) == 0 && len(r.returns) > 0 {
				c.aliased = append(c.aliased, n)
			}
			n.aliases = n.aliases.union(r.returns)
		}
	}
	for _, name := range c.spellings(source.Variable) {
		c.variables[name] = append(c.variables[name], r)
	}
}

func (c *compiler) guard(source *spec.Guard) guard {
	g := guard{cleans: c.kindSet(source.Cleans...)}
	if source.Needs != "" {
		g.needs = c.kindSet(source.Needs)
	}
	switch source.When {
	case "", "true", "false", "returns", "succeeds":
	default:
		c.fail(fmt.Errorf("a guard's when is true, false, returns or succeeds, not %q", source.When))
	}
	if g.cleans == 0 && source.Schema == nil {
		c.fail(errors.New("a guard needs cleans: a list of kinds, or all"))
	}
	return g
}

func (c *compiler) handler(source *spec.Handler) *handler {
	if source == nil {
		return nil
	}
	h := &handler{Handler: source, rest: c.supply(source.Rest), result: c.kindSet(source.Result...), typed: c.pattern(source.Typed), named: c.pattern(source.Named)}
	h.segment, h.numeric = c.pattern(source.Segment), c.pattern(source.Numeric)
	h.methods = c.spellings(source.Methods)
	h.deferred = source.Route || source.Methods != nil || source.Schemas != nil
	for _, text := range source.Params {
		h.params = append(h.params, c.supply(text))
	}
	return h
}

func (c *compiler) supply(text string) supply {
	switch {
	case text == "" || text == "_":
		return supply{}
	case text[0] == '$' || text[0] == '~':
		return supply{origin: spec.Origin(text[1:]), guess: text[0] == '~'}
	case text[0] == '@' && !strings.Contains(text, "/"): // a scoped package's name also starts with @
		arg, err := spec.ParseArg(text[1:])
		c.fail(err)
		return supply{from: spec.Args{arg}}
	}
	return supply{names: c.names([]string{text})}
}

// movesData reports whether the row says what becomes of a call's data. A row
// about a type, an annotation or a base class does not.
func (r *row) movesData() bool {
	return r.Passes != nil || r.cleans != 0 || r.sinks != nil || r.Source != "" || r.Guard != nil ||
		r.Does != "" && r.Does != spec.Data || r.returns != nil || r.callback != nil || r.Tags != nil
}
