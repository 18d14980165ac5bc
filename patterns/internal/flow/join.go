package flow

import "slices"

// join returns a value that may be either.
func join(a, b *value) *value {
	switch {
	case a == b:
		return a
	case a == nil && b.detail == nil:
		return b.orElse()
	case b == nil && a.detail == nil:
		return a.orElse()
	}
	x, y := a.read(), b.read()
	out := &value{
		names: x.names.union(y.names), marks: mergeMarks(x.marks, y.marks),
		consts: unite(x.consts, y.consts, maxConstants+1), refs: unite(x.refs, y.refs, maxRefs),
		text: x.text, tags: x.tags | y.tags, detail: joinDetails(a, b),
		traits: (x.traits|y.traits)&^(exact|static|numbered) | x.traits&y.traits&(exact|static|numbered),
	}
	if (len(x.marks) == 0) != (len(y.marks) == 0) {
		out.traits |= sometimes
	}
	if len(y.text) > len(x.text) {
		out.text = y.text
	}
	if len(out.consts) > maxConstants {
		out.consts = out.consts[:maxConstants]
		out.traits &^= exact
	}
	return out
}

func joinDetails(a, b *value) *detail {
	if a.read().detail == nil && b.read().detail == nil {
		return nil
	}
	x, y := a.more(), b.more()
	d := *x
	d.yes, d.no = factsOfEither(a, b, true), factsOfEither(a, b, false)
	d.ensures, d.isSelection = d.ensures&y.ensures, d.isSelection && y.isSelection
	if d.lastIn != y.lastIn {
		d.lastIn = nil
	}
	if d.measure != y.measure {
		d.measure = nil
	}
	if d.cut != y.cut {
		d.cut = nil
	}
	if d.step != y.step {
		d.step = nil
	}
	d.picked = join(x.picked, y.picked)
	if d.element == nil {
		d.element = y.element
	}
	if d.wired == nil || y.wired != nil && y.wired.router != nil {
		d.wired = y.wired
	}
	for _, side := range [...]*value{a, b} {
		if d.wired != nil && d.wired.made != nil && side.more().wired == nil && len(closuresOf(side)) > 0 {
			d.wired = &wired{made: d.wired.made, bare: side}
		}
	}
	if len(y.parts) > 0 {
		d.parts = slices.Clone(y.parts)
		for i := range min(len(x.parts), len(y.parts)) {
			d.parts[i] = join(x.parts[i], y.parts[i])
		}
	}
	return &d
}

// unite returns the items of both lists, up to a limit, and changes neither.
func unite[T comparable](a, b []T, limit int) []T {
	if len(a) == 0 {
		return b
	}
	a = slices.Clip(a)
	for _, item := range b {
		if len(a) < limit && !slices.Contains(a, item) {
			a = append(a, item)
		}
	}
	return a
}

// choice gathers alternatives. Unlike a nil value, an empty choice is none of them.
type choice struct {
	v    *value
	some bool
}

func (c *choice) add(v *value) {
	if c.some {
		v = join(c.v, v)
	}
	c.v, c.some = v, true
}

// addInstead adds an alternative that a condition chooses.
func (c *choice) addInstead(v *value) {
	if c.some {
		v = oneOf(c.v, v)
	}
	c.v, c.some = v, true
}
