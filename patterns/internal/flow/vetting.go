package flow

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
)

// This file is about checks that are seen to be made, though what they prove cannot be followed.

// vettingWords name a function that checks its arguments or makes them safe.
var vettingWords = []string{
	"safe", "valid", "validate", "validated", "allow", "allowed", "trusted", "verify", "assert", "ensure", "sanitize", "sanitise", "escape", "quote",
}

// passedCheck returns the result of a check, which vets its data by being true, by returning it, or by returning at all.
func (it *interpreter) passedCheck(fn *ir.Func, result *value, s *site, isDiscarded bool) *value {
	given, state := marksOf(s.args), vetted
	works, throws := false, false
	ir.WalkAll(fn.Body, func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Exit:
			throws = throws || n.Kind == ir.Throw
		case *ir.Call, *ir.Op:
			works = true
		}
		return !throws
	})
	if !works && !throws && !fn.Abstract {
		return result
	}
	if throws || !isDiscarded && ir.LastName(fn.Result) == "error" {
		for _, arg := range s.args {
			it.assume(factsAbout(deepMarks(arg.v), vetted, 0))
		}
	}
	for _, m := range given {
		if m.from.hasHostPart() {
			state |= hostVetted
		}
	}
	return proving(result.withMarks(cleaned(result.read().marks, state)), factsAbout(given, state, 0), nil)
}

// hasHostPart reports whether any code has taken the host out of the datum.
func (d *datum) hasHostPart() bool {
	for part := d.parts; part != nil; part = part.sibling {
		if part.vouches&redirectKind != 0 || part.computed && part.hasHostPart() {
			return true
		}
	}
	return false
}

// lookup is a URL whose host's addresses a function has had in hand.
type lookup struct {
	url *datum
	in  *ir.Func
}

// noteResolved records the URLs that some addresses were looked up for. Only code that means to test the addresses
// does that, as a client looks them up itself. It holds on every path, since a host that is an address needs no lookup.
func (it *interpreter) noteResolved(marks []mark) {
	for _, m := range marks {
		for host := m.from; m.cleaned&(resolved|wholly) == resolved && host.parent != nil; host = host.parent {
			if host.vouches&redirectKind != 0 {
				it.resolvedURLs = including(it.resolvedURLs, lookup{host.parent.input(), it.frame.host()})
			}
		}
	}
}

// wasResolved reports whether another function than a sink's has had a URL's addresses, and nothing is known to get past it.
func (it *interpreter) wasResolved(m mark, sink *ir.Func) bool {
	isElsewhere := func(l lookup) bool { return l.url == m.from.input() && l.in != sink }
	return slices.ContainsFunc(it.resolvedURLs, isElsewhere) && bypassOf(m, urlKind) == ""
}

// input returns the field or the parameter that a datum is, or was computed from.
func (d *datum) input() *datum {
	for d.computed {
		d = d.parent
	}
	return d
}

// mayBeVetted reports whether a check that is not understood could make data safe for a sink. None is trusted
// with a shell, with code or with a value in SQL, as the fix for those is never a check.
func mayBeVetted(kind bits, v *value) bool {
	return kind&(addressKinds|pathKind|htmlKind|domKind|regexKind) != 0 || kind == sqlKind && strings.Count(literalParts(v), "'"+hole) == 0
}

var fixedDomain = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\w+://[\w.?-]*\w\.[a-z]+\?*(:\?+)?/`) })

// fixesDomain reports whether all that a regex matches starts with a scheme and a host under one domain.
func fixesDomain(re *syntax.Regexp) bool {
	if re.Op != syntax.OpConcat {
		return false
	}
	// The sketch has a question mark for each part that can only spell more of a host's name.
	var sketch strings.Builder
	for _, sub := range re.Sub {
		isOptional := sub.Op == syntax.OpQuest && !strings.Contains(sketch.String(), "://")
		switch absent := unmatched(sub); {
		case sub.Op == syntax.OpBeginText, isOptional && absent.all(":/"):
		case sub.Op == syntax.OpLiteral:
			sketch.WriteString(strings.ToLower(string(sub.Rune)))
		case absent.all(`:/@?#\`) && (sub.Op == syntax.OpQuest || !endsInDomain(sketch.String())):
			sketch.WriteString("?")
		default:
			return fixedDomain().MatchString(sketch.String())
		}
	}
	return fixedDomain().MatchString(sketch.String())
}

// endsInDomain reports whether the start of a URL could be a whole host, which more letters would turn into another.
func endsInDomain(start string) bool { return fixedDomain().MatchString(start + "/") }
