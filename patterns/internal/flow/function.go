package flow

import (
	"slices"

	"lookover/patterns/internal/ir"
)

// closure is a function of the project with the variables that it sees.
type closure struct {
	fn    *ir.Func
	unit  *unit
	scope *scope
	class *class
	// this is the receiver that the function was taken from.
	this *value
	// calls, if set, gathers the calls of the function, which then does not run.
	calls *[]*site
	// since, if set too, is the checkpoint from which each call notes what has been proven.
	since *checkpoint
}

func (*closure) isRef() {}

func (c *closure) boundTo(this *value) *closure {
	bound := *c
	bound.this = this
	return &bound
}

// isNested reports whether the function was made by another.
func (c *closure) isNested() bool { return c.scope.unit == nil && c.scope.class == nil }

func closuresOf(v *value) []*closure {
	var functions []*closure
	for _, r := range v.read().refs {
		if c, ok := r.(*closure); ok {
			functions = append(functions, c)
		}
	}
	return functions
}

// frame is one running function, or a top-level or class-level definition.
type frame struct {
	fn     *ir.Func
	unit   *unit
	class  *class
	this   *value
	scope  *scope
	caller *frame
	// call is the site that was followed here, and nil for a function under review.
	call *site
	// tainted has a bit for each operand that untrusted data came in by.
	tainted uint32
	start   checkpoint
	// depth counts the followed calls that led here, and plain those that were given no data.
	depth, plain int
	// aside says that nothing of the reviewed file flows here, so that what is
	// found in other files is their own business.
	aside bool
	// handling is the way in which a library calls the function, if one does.
	handling
	branches int
	targets  []*target
	exits    []outcome
	result   choice
	// refused says that the data which it has returned beside an error is harmless.
	refused []fact
	yielded choice
	// references are the parameters that were passed by reference.
	references []reference
}

// method returns the frame of the method that the running code is written in.
func (f *frame) method() *frame {
	for s := f.scope; s != nil; s = s.parent {
		if s.frame != nil && s.frame.class != nil {
			return s.frame
		}
	}
	return nil
}

func (f *frame) self() *value {
	if m := f.method(); m != nil {
		return m.this
	}
	return nil
}

// functionName returns the name of the nearest enclosing function that has one.
func (f *frame) functionName() string {
	for s := f.scope; s != nil; s = s.parent {
		if s.frame != nil && s.frame.fn != nil && s.frame.fn.Name != "" {
			return s.frame.fn.Name
		}
	}
	return ""
}

// host returns the running function or, for a callback, the one that it is written in.
func (f *frame) host() *ir.Func {
	fn := f.fn
	for s := f.scope; s != nil && fn != nil && fn.Name == ""; s = s.parent {
		if s.frame != nil && s.frame.fn != nil {
			fn = s.frame.fn
		}
	}
	return fn
}

// answeredRoute returns the pattern of the route that the running code answers, if that is known.
func (f *frame) answeredRoute() (string, bool) {
	for ; f != nil; f = f.caller {
		if route, known := f.route(); known {
			return route, true
		}
	}
	return "", false
}

// sendsRequests reports whether the running code works for an HTTP client.
func (f *frame) sendsRequests() bool {
	for ; f != nil; f = f.caller {
		if f.handler != nil && f.Client {
			return true
		}
	}
	return false
}

func (f *frame) running(fn *ir.Func) (times int) {
	for ; f != nil; f = f.caller {
		if f.fn == fn {
			times++
		}
	}
	return times
}

func (it *interpreter) defineFunc(fn *ir.Func) *value {
	c := &closure{fn: fn, unit: it.frame.unit, scope: it.scope}
	if it.wiring != nil {
		it.wireFunction(c)
	} else if c.unit.file == it.reviewed && it.progress[fn] == unseen {
		it.progress[fn] = queued
		it.annotate(c, nil)
		it.pending = append(it.pending, entry{fn: c})
	}
	return refValue(c)
}

// callAll calls those of several functions that fit the arguments.
func (it *interpreter) callAll(functions []*closure, s *site) *value {
	functions = withoutVariadic(it.bestTyped(fitting(functions, s), s), s)
	if functions[0].fn.Abstract {
		abstract := functions[0]
		functions = nil
		if why, _ := it.interest(abstract, s); why >= carrying {
			functions = it.implementations(abstract)
		}
		if len(functions) == 0 {
			return it.unfollowed(abstract, s)
		}
	}
	if len(functions) == 1 {
		return it.callOne(functions[0], s)
	}
	var out choice
	p := paths{it: it}
	if why, _ := it.interest(functions[0], s); why != untrusted {
		functions = functions[:min(len(functions), maxCallees)]
	}
	for _, fn := range functions {
		p.try(func() { out.add(it.callOne(fn, s)) })
	}
	p.meet()
	return out.v
}

// fitting narrows overloads to those with a body and as many parameters as there are arguments.
func fitting(functions []*closure, s *site) []*closure {
	for _, unfit := range []func(*closure) bool{
		func(c *closure) bool { return c.fn.Abstract },
		func(c *closure) bool {
			return c.class != nil && len(c.fn.Params) != len(s.args) && (!c.isVariadic() || len(c.fn.Params) > len(s.args))
		},
	} {
		if len(functions) > 1 {
			if fit := slices.DeleteFunc(slices.Clone(functions), unfit); len(fit) > 0 {
				functions = fit
			}
		}
	}
	return functions
}

func (c *closure) isVariadic() bool {
	return len(c.fn.Params) > 0 && c.fn.Params[len(c.fn.Params)-1].Rest
}

func (c *closure) receiver(s *site) *value {
	if c.this != nil && (c.class != nil || s.this == nil) {
		return c.this
	}
	return s.this
}
