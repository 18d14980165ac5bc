package access

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/routes"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// demanding words are those of guards that a user does not pass merely by having an account.
const demanding = "admin admins administrator staff superuser permission_required permissions_required " +
	"require_permission* requires_permission* require_perm has_permission has_perm check_permission* needs_scope has_authority"

// permittedFeatures keeps a program, query or address that a privileged caller supplies whole from blocking.
// Text that is built around the caller's is an injection, whoever they are.
func permittedFeatures(f *check.File) []check.Match {
	return doubtPermitted(f, f.Matches, func(m check.Match) bool { return m.Whole && m.Net() == finding.HighConfidence })
}

// permittedAddresses does the same for an address, which is the caller's to choose however it is put together.
func permittedAddresses(f *check.File) []check.Match {
	return doubtPermitted(f, f.Matches, func(m check.Match) bool { return m.Net() == finding.HighConfidence })
}

// permittedAssignments lowers what lets an administrator set any field.
func permittedAssignments(f *check.File) []check.Match {
	return doubtPermitted(f, boundPrivileges(f), func(m check.Match) bool { return m.Whole && m.Net() != finding.LowConfidence })
}

func doubtPermitted(f *check.File, matches []check.Match, mayBeFeature func(check.Match) bool) []check.Match {
	matches = slices.Clone(matches)
	for i, m := range matches {
		if m.Entry != nil && mayBeFeature(m) {
			matches[i].Doubt(facts.BehindPermission, NeedsPrivilege(f.OwnRoutes(), m.Entry.File, m.Entry.Span) ||
				NeedsPrivilege(f.AllRoutes(), m.Entry.File, m.Entry.Span))
		}
	}
	return matches
}

// NeedsPrivilege reports whether a place lies in a handler, and every route that a map gives it demands a privilege.
func NeedsPrivilege(m *routes.Map, file *ir.File, span ir.Span) bool {
	answering := m.Answering(file.Path, span)
	return len(answering) > 0 && !slices.ContainsFunc(answering, func(r *routes.Route) bool { return !isPrivileged(r) })
}

func isPrivileged(r *routes.Route) bool {
	return slices.ContainsFunc(r.Verdict().Guards, func(g routes.Test) bool {
		asked := words.Of(g.Name) + g.Demand
		// A library's guard that authorises names a permission, unless it names the role of every user.
		isNamed := g.Kind == spec.Authorises && g.Modelled && !asked.Has("role_user")
		return !g.Owner && (asked.Has(demanding) || isNamed) && !asked.Has("or")
	})
}
