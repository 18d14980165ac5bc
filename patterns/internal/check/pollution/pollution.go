// Package pollution finds the functions behind most prototype pollution: deep
// merges and path setters that follow whatever keys their caller gives them.
// They are flawed by their shape, so no request needs to be in sight.
package pollution

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/review/finding"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "unguarded-keys", Scope: check.Code, Run: unguardedKeys},
}

// refusal is how far a file deals with the keys that lead to a prototype. It is the file's, as that is often done in a helper.
type refusal uint8

const (
	refusesNone refusal = iota
	refusesProto
	refusesAll
)

func refusalOf(file *check.File) refusal {
	spells := func(key string) bool {
		in := func(text []byte) bool {
			return bytes.Contains(text, []byte(key+`'`)) || bytes.Contains(text, []byte(key+`"`))
		}
		return in(file.Text) && in(file.Uncommented())
	}
	switch {
	case !spells("__proto__"):
		return refusesNone
	case spells("constructor") || spells("prototype"):
		return refusesAll
	}
	return refusesProto
}

// unguardedKeys adds to the rule's flow matches.
func unguardedKeys(file *check.File) []check.Match {
	matches, refused := file.Matches, refusalOf(file)
	if file.Code == nil || refused == refusesAll {
		return matches
	}
	file.Code.Walk(func(n ir.Node) bool {
		f, ok := n.(*ir.Func)
		if !ok || len(f.Params) == 0 {
			return true
		}
		write := unguardedWrite(file.Code, f, refused)
		if write == nil {
			return true
		}
		if !slices.ContainsFunc(matches, func(m check.Match) bool { return f.Contains(m.Span) }) {
			match := matchOf(file.Code, f, write, refused)
			if packages, ok := file.Resolver.(ir.Applications); ok && f.Name != "" && packages.IsApplication(file.Code) {
				// In an application the callers are in sight, and a request that reaches the function is a flow.
				match.Uncalled = f
			}
			matches = append(matches, match)
		}
		return false
	})
	return matches
}

func matchOf(code *ir.File, f *ir.Func, write *ir.Assign, refused refusal) check.Match {
	harm := "and __proto__ among them changes every object"
	if refused == refusesProto {
		harm = "and though __proto__ is refused, constructor and then prototype change every object"
	}
	message := fmt.Sprintf("%s follows the keys that it is given into nested objects, %s.", cmp.Or(f.Name, "This function"), harm)
	match := check.At(write.Span, finding.MediumConfidence, message).Doubted(facts.SafeCallers, f.Private && !passedOn(code, f))
	match.Func = f
	return match
}

// precaution matches the usual ways to keep a key off the prototype chain.
var precaution = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`["'](constructor|prototype)["']|Object\.create\(null\)|` +
		`(?i:(safe|valid|allowed|forbidden|blocked|illegal|dangerous|reserved|pollut|blacklist|denylist)\w*(\.\w+)?\()`)
})

// unguardedWrite finds where f writes a given key into an object that it reached by another.
func unguardedWrite(code *ir.File, f *ir.Func, refused refusal) *ir.Assign {
	if !writesByKey(f) {
		return nil
	}
	body := read(f)
	var last *ir.Assign
	for _, write := range body.assigns {
		object, ok := body.keyed(write.Target)
		descends := ok && (body.recursesInto(object, code) || body.stepsInto(object))
		if descends && !body.testsOwnKeys(object) && (refused == refusesNone || !body.testsChildType(object)) {
			last = write
		}
	}
	// Outside quotes, __proto__ stands in a regex or a comparison that is not understood.
	mentionsProto := last != nil && refused == refusesNone && strings.Contains(code.Source(f), "__proto__")
	if last == nil || mentionsProto || precaution().MatchString(code.Source(f)) {
		return nil
	}
	return last
}

func writesByKey(f *ir.Func) bool {
	found := false
	ir.WalkAll(f.Body, func(n ir.Node) bool {
		if a, ok := n.(*ir.Assign); ok && !found {
			_, found = a.Target.(*ir.Index)
		}
		return !found
	})
	return found
}
