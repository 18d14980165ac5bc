package flow

import (
	"slices"

	"lookover/patterns/internal/spec"
)

// This file says where a flow's finding stands, and by which function its data comes in.

// statementKinds are the sinks that run text, so that the fix goes where that text is built.
const statementKinds = sqlKind | nosqlKind | ldapKind | xpathKind | commandKind | codeKind | templateKind | htmlKind | domKind

// runnerOf returns the outermost running function that only runs a statement
// which its caller built, or nil if the statement is built beside the sink.
func (it *interpreter) runnerOf(rule *flowRule, m mark, r reach) (runner *frame) {
	if !m.spliced || rule.kind&statementKinds == 0 || r.file != nil {
		return nil
	}
	statement := statementIn(r.v, m.from, 0)
	for f := it.frame; statement != nil && f.call != nil; f = f.caller {
		isStatement := func(arg argument) bool {
			given := statementIn(arg.v, m.from, 0)
			return given != nil && (literalParts(given) == literalParts(statement) || rule.kind == sqlKind && readsAsSQL(given))
		}
		switch {
		case f.call.node != nil && slices.ContainsFunc(f.call.args, isStatement):
			runner = f
		case runner == nil && f.fn.Name == "":
			// A callback, as in a transaction or a promise, takes the statement from the function around it.
		default:
			return runner
		}
	}
	return runner
}

// statementIn returns the text into which a datum was spliced: v itself, or one of its fields.
func statementIn(v *value, d *datum, depth int) *value {
	if slices.ContainsFunc(ownMarks(v), func(m mark) bool { return m.spliced && m.from.leadsTo(d) }) {
		return v
	}
	for _, o := range objectsOf(v) {
		for i := 0; i < len(o.fields) && depth < maxObjectDepth/2; i++ {
			if text := statementIn(o.fields[i].cell.v, d, depth+1); text != nil {
				return text
			}
		}
	}
	return nil
}

// leadsTo reports whether another datum is d, or was made from it.
func (d *datum) leadsTo(other *datum) bool {
	for other != nil && other != d {
		other = other.parent
	}
	return other != nil
}

// isUntrusted reports whether someone outside chooses the data of an origin.
func (l *Library) isUntrusted(origin spec.Origin) bool {
	switch origin {
	case spec.Parameter, spec.Local, spec.Untraced, spec.Exception, spec.Credential:
		return false
	}
	return !l.decisive[origin]
}

// entryOf returns the running function that holds a source or, if the source was
// read by a helper that has returned, the function under review.
func (it *interpreter) entryOf(source *step) location {
	entry := location{source.file, source.span}
	for f := it.frame; f != nil && f.fn != nil; f = f.caller {
		if f.unit.file == source.file && f.fn.Contains(source.span) {
			return location{source.file, source.span}
		}
		entry = location{f.unit.file, f.fn.Span}
		if f.call == nil {
			break
		}
	}
	return entry
}
