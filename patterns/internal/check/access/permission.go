package access

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/review/finding"
)

// demanding words are those of guards that a user does not pass merely by having an account.
const demanding = "admin admins administrator staff superuser permission_required permissions_required " +
	"require_permission* requires_permission* require_perm has_permission has_perm check_permission* needs_scope"

// permittedFeatures keeps a program, query or address that a privileged caller supplies whole from blocking.
// Text that is built around the caller's is an injection, whoever they are.
func permittedFeatures(f *check.File) []check.Match {
	return doubtPermitted(f, slices.Clone(f.Matches))
}

// permittedAssignments does the same where an administrator may set any field.
func permittedAssignments(f *check.File) []check.Match {
	return doubtPermitted(f, slices.Clone(boundPrivileges(f)))
}

func doubtPermitted(f *check.File, matches []check.Match) []check.Match {
	for i, m := range matches {
		if m.Whole && m.Entry != nil && m.Net() == finding.HighConfidence {
			matches[i].Doubt(facts.BehindPermission, NeedsPrivilege(f, m.Entry.File, m.Entry.Span))
		}
	}
	return matches
}

// NeedsPrivilege reports whether a place lies in a handler, and every route that the reviewed file gives it demands a privilege.
func NeedsPrivilege(f *check.File, file *ir.File, span ir.Span) (needs bool) {
	for _, e := range endpointsOf(f) {
		if e.File != file || !e.Handler.Contains(span) {
			continue
		}
		guards := e.guards + e.shared(f)
		if !guards.Has(demanding) || guards.Has("or allow_any permit_all") {
			return false
		}
		needs = true
	}
	return needs
}
