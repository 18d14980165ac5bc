package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
)

// variant is a function with the receiver's class and the constants that it is given.
type variant struct {
	fn        *ir.Func
	class     *class
	constants string
	// lasts keeps what a survey has worked out from going into a lasting definition.
	lasts bool
}

// callPlain follows a call that is given no data of interest, and remembers its
// result. Weak data in its arguments passes as a guess.
func (it *interpreter) callPlain(c *closure, s *site) *value {
	this := c.receiver(s)
	key := it.variantAt(c, s)
	key.lasts = it.lasts()
	for _, o := range objectsOf(this) {
		key.class = o.class
	}
	v, known := it.remembered[key]
	if !known {
		if it.frame.plain >= maxPlainDepth || it.followed >= plainSteps || !it.mayTell(c, s) {
			return it.unfollowed(c, s)
		}
		bare := it.withoutData(c, s)
		it.variants[c.fn]++
		start := checkpoint{length: len(it.log)}
		v = it.metered(func() *value { return it.run(c, this, bare, func(f *frame) { f.plain++; f.aside = true }) })
		// What it changed, or took from its receiver, may differ next time; a few tries have to do.
		particular := slices.ContainsFunc(it.since(start), func(ch change) bool { return ch.v != nil }) ||
			len(objectsOf(this)) > 0 && len(objectsOf(v)) > 0 && !objectsOf(this)[0].assumed
		if !c.fn.Constructor && !it.exited && (!particular || it.variants[c.fn] >= maxVariants && len(deepMarks(v)) == 0) {
			it.remembered[key] = v
		}
	}
	if key.constants == "" && len(s.args) > 0 {
		v = v.withMarks(s.computedFrom(v.read().marks))
	}
	if v.is(exact) {
		return v.softened()
	}
	return v.plusMarks(guessed(s.computedFrom(marksOf(s.args)), 1))
}

// mayTell reports whether following a plain call could tell anything of use: what
// its result is, that it never returns, or what it leaves in a shared place.
func (it *interpreter) mayTell(c *closure, s *site) bool {
	switch {
	case c.fn.Constructor || c.unit.file == it.reviewed && (it.variants[c.fn] == 0 || it.exposed):
		return true
	case s.node != nil && s.node == it.discarded:
		return it.exposed
	case c.fn.Result == nil || !c.unit.file.Dialect.TypesEnforced:
		return true
	}
	t := it.resultType(c)
	return it.exposed || len(t.read().refs) == 0 && it.cleanByType(t)&wholly == 0
}

// variantAt returns the variant that a site calls.
func (it *interpreter) variantAt(c *closure, s *site) variant {
	if c.fn.Constructor || !slices.ContainsFunc(s.args, func(a argument) bool { return a.v.is(exact) }) || it.variants[c.fn] >= maxVariants {
		return variant{fn: c.fn}
	}
	constants := make([]byte, 0, 128)
	for _, arg := range s.args {
		if k, ok := arg.v.only(); ok {
			constants = append(append(append(constants, arg.name...), '='), k.text...)
		}
		if len(constants) > 0 {
			constants = append(constants, 0)
		}
	}
	return variant{fn: c.fn, constants: string(constants)}
}

// withoutData returns a site with nothing but the constants of its variant.
func (it *interpreter) withoutData(c *closure, s *site) *site {
	if c.fn.Constructor {
		// What a constructor is given stays in the instance, so it keeps its names.
		return s
	}
	bare := *s
	bare.args = make([]argument, len(s.args))
	for i, arg := range s.args {
		bare.args[i] = argument{name: arg.name, spread: arg.spread, keywords: arg.keywords}
		if _, ok := arg.v.only(); ok && it.variants[c.fn] < maxVariants {
			bare.args[i].v = arg.v
		}
	}
	return &bare
}

// isOrdinary reports whether a construction is given nothing that would set its
// instance apart from the typical one, so that the constructor need not run.
func (it *interpreter) isOrdinary(constructor *closure, s *site) bool {
	if constructor.unit.file == it.reviewed && it.variants[constructor.fn] < maxVariants {
		return false
	}
	if why, _ := it.interest(constructor, s); why > weak || why == weak && constructor.unit.file == it.reviewed {
		return false
	}
	return it.variants[constructor.fn] >= maxVariants || !slices.ContainsFunc(s.args, func(a argument) bool {
		return a.v.read().names.exact() || hasShape(a.v, instanceShape)
	})
}

// sharedWrite notes a write to a variable that any function may read. If it holds
// data, remembered results may no longer be right.
func (it *interpreter) sharedWrite(v *value) {
	if len(v.read().marks) > 0 {
		clear(it.remembered)
		it.shared = it.shared || holdsRemote(v)
	}
}
