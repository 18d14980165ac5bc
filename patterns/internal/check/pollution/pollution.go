// Package pollution finds the functions behind most prototype pollution: deep
// merges and path setters that follow whatever keys their caller gives them.
// They are flawed by their shape, so no request needs to be in sight.
package pollution

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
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

// unguardedKeys adds to the rule's flow matches. A file that spells out
// "__proto__" has dealt with it, often in a helper.
func unguardedKeys(file *check.File) []check.Match {
	matches := file.Matches
	refusesProto := func(text []byte) bool {
		return bytes.Contains(text, []byte(`__proto__'`)) || bytes.Contains(text, []byte(`__proto__"`))
	}
	if file.Code == nil || refusesProto(file.Text) && refusesProto(file.Uncommented()) {
		return matches
	}
	file.Code.Walk(func(n ir.Node) bool {
		f, ok := n.(*ir.Func)
		if !ok || len(f.Params) == 0 {
			return true
		}
		write := unguardedWrite(file.Code, f)
		if write == nil {
			return true
		}
		if !slices.ContainsFunc(matches, func(m check.Match) bool { return f.Contains(m.Span) }) {
			matches = append(matches, matchOf(file.Code, f, write))
		}
		return false
	})
	return matches
}

func matchOf(code *ir.File, f *ir.Func, write *ir.Assign) check.Match {
	message := "This function follows the keys that it is given into nested objects, and __proto__ among them changes every object."
	if f.Name != "" {
		message = fmt.Sprintf("%s follows the keys that it is given into nested objects, and __proto__ among them changes every object.", f.Name)
	}
	match := check.At(write.Span, finding.MediumConfidence, message).Doubted(facts.SafeCallers, f.Private && !passedOn(code, f))
	match.Func = f
	return match
}

// precaution matches the usual ways to keep a key off the prototype chain.
var precaution = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`__proto__|["'](constructor|prototype)["']|Object\.create\(null\)|` +
		`(?i:(safe|valid|allowed|forbidden|blocked|illegal|dangerous|reserved|pollut|blacklist|denylist)\w*(\.\w+)?\()`)
})

// unguardedWrite finds where f writes a given key into an object that it reached by another.
func unguardedWrite(code *ir.File, f *ir.Func) *ir.Assign {
	if !writesByKey(f) {
		return nil
	}
	body := read(f)
	var last *ir.Assign
	for _, write := range body.assigns {
		object, ok := body.keyed(write.Target)
		if ok && (body.recursesInto(object, code) || body.stepsInto(object)) && !body.testsOwnKeys(object) {
			last = write
		}
	}
	if last == nil || precaution().MatchString(code.Source(f)) {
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
