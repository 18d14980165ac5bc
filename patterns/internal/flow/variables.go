package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// This file is about code that treats its variables as a record, or lets text that it evaluates see them.

// madeVariables holds the records from which the running function has made variables.
const madeVariables = ir.Hidden + "variables"

// extract makes a variable of each field of a record. One that holds more than a default
// is overwritten only by a field that is known, since any key of a row could otherwise be its name.
func (it *interpreter) extract(_ *site, o operands) *value {
	record, f := o.at(0), it.frame
	for v := f.scope.last; v != nil && !it.spent(); v = v.previous {
		key := strings.TrimPrefix(v.name, it.dialect().Sigil)
		if field := stored(record, key); field != nil && (hasField(record, key) || v.v.is(exact) || v.v == nil && f.runsScript()) {
			it.set(&v.cell, join(v.v, field).inexact())
		}
	}
	made := f.scope.declare(madeVariables)
	it.set(made, joinResults(made.v, record))
	return nil
}

func hasField(record *value, key string) bool {
	return slices.ContainsFunc(objectsOf(record), func(o *object) bool { return o.field(key) != nil })
}

// madeVariable returns what a variable that no assignment defines may have been made from.
func (it *interpreter) madeVariable(name string) *value {
	if made := it.frame.scope.own(madeVariables); made != nil && made.v != nil {
		return stored(made.v, strings.TrimPrefix(name, it.dialect().Sigil))
	}
	return nil
}

// unassigned is the value of a name that no scope holds.
func (it *interpreter) unassigned(e *ir.Name) *value {
	v := it.free(e.ID)
	if it.dialect().IsScriptVariable(it.frame.unit.file.Source(e)) && !v.names.exact() {
		if made := it.madeVariable(e.ID); made != nil {
			return made
		}
	}
	return it.undefined(v, e)
}

// variablesInScope returns the variables of the running function and of those around it, as a record.
func (it *interpreter) variablesInScope(*site, operands) *value {
	record := it.newObject(mapShape)
	for sc := it.scope; sc != nil && sc.class == nil && (sc.unit == nil || it.frame.fn == nil); sc = sc.parent {
		for v := sc.last; v != nil && !it.spent(); v = v.previous {
			if v.name == madeVariables && v.v != nil {
				it.extend(record, v.v)
			} else if v.v != nil {
				it.add(record.ensureField(strings.TrimPrefix(v.name, it.dialect().Sigil), nil), v.v)
			}
		}
	}
	return refValue(record)
}

// evaluate notes a loss where text that was not read runs as code within reach of a request or its data.
// Text that is itself untrusted is a finding instead.
func (it *interpreter) evaluate(s *site, o operands) *value {
	if it.wiring != nil || holdsUntrusted(o.at(0)) {
		return nil
	}
	isInReach := holdsUntrusted(it.variablesInScope(s, o)) || slices.ContainsFunc(o.from(1), holdsUntrusted)
	if h := it.frame.handler; isInReach || h != nil && h.Route {
		it.noteLoss(s, Loss{Evaluated: true})
	}
	return nil
}
