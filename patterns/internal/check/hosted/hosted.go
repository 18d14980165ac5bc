// Package hosted reads the access rules of databases that browsers talk to
// directly. Their keys are public, so these rules are the only guard.
package hosted

import (
	"slices"

	"lookover/patterns/internal/check"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "missing-row-security", Run: unprotectedTables, Affects: migrationsWith},
	{Name: "open-row-policy", Run: openPolicies},
	{Name: "open-firebase-rule", Run: openFirebaseRules},
}

// audience is who is sure to pass a condition.
type audience uint8

const (
	few audience = iota
	signedIn
	// anyoneForNow is anyone, until a date.
	anyoneForNow
	anyone
)

// logic is how a language joins conditions, and what its other conditions let through.
type logic struct {
	or, and string
	test    func(tokens) audience
}

// maxNesting bounds the brackets that a condition is read through.
const maxNesting = 32

func (l logic) admits(condition tokens, depth int) audience {
	if len(condition) == 0 || depth > maxNesting {
		return few
	}
	if options := l.each(condition.split(l.or), depth); options != nil {
		return slices.Max(options)
	}
	if demands := l.each(condition.split(l.and), depth); demands != nil {
		return slices.Min(demands)
	}
	rest := condition
	if inner := rest.bracketed(); inner != nil && len(rest) == 0 {
		return l.admits(inner, depth+1)
	}
	return l.test(condition)
}

// each returns nil unless there are several conditions.
func (l logic) each(conditions []tokens, depth int) (admitted []audience) {
	for i := 0; len(conditions) > 1 && i < len(conditions); i++ {
		admitted = append(admitted, l.admits(conditions[i], depth+1))
	}
	return admitted
}
