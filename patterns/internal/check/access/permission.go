package access

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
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
// So may a clause of a query. Other text that is built around the caller's is an injection, whoever they are.
func permittedFeatures(f *check.File) []check.Match {
	matches := doubtPermitted(f, f.Matches, isPrivileged, func(m check.Match) bool {
		return (m.Whole || m.Clause) && m.Net() != finding.LowConfidence
	})
	for i, m := range matches {
		// What is stored as a template was written as one.
		matches[i].Doubt(facts.HarmlessPurpose, m.Origin == spec.Stored && m.Rule == "template-injection" && words.Of(m.Source).Has("template*"))
	}
	return matches
}

// reflectedMarkup also lowers a header, and a refusal that quotes the request's body. No link makes a browser send those.
func reflectedMarkup(f *check.File) []check.Match {
	matches := permittedFeatures(f)
	for i, m := range matches {
		// A proxy passes on another server's page.
		isReply := strings.HasPrefix(m.Source, "`fetch") || words.Of(m.Source).Has("requests httpx urlopen axios")
		matches[i].Doubt(facts.HarmlessPurpose, m.Origin == spec.Stored && m.Whole && isReply)
		if m.Origin == spec.Remote && m.File != nil && len(m.Trace) > 0 {
			source := words.Of(m.Source)
			isRefusal := source.Has("body json") && clue.At(m.File, m.Span).InStatement().Has("400 403 404 409 422")
			isHeader := source.Has("header headers") && m.Net() == finding.HighConfidence
			matches[i].Doubt(facts.MinorUse, isRefusal || isHeader)
		}
	}
	return matches
}

// permittedPaths does the same for a path. An administrator's pages browse the server's folders, and choose among them.
func permittedPaths(f *check.File) []check.Match {
	return doubtPermitted(f, f.Matches, isPrivileged, func(m check.Match) bool { return m.Net() != finding.LowConfidence })
}

// permittedAddresses does the same for an address, which is the caller's to choose however it is put together.
// Many products exist to fetch what their members name.
func permittedAddresses(f *check.File) []check.Match {
	isForMembers := func(r *routes.Route) bool { return r.Verdict().Access == finding.Guarded }
	matches := doubtPermitted(f, f.Matches, isForMembers, func(m check.Match) bool { return m.Net() == finding.HighConfidence })
	for i, m := range matches {
		// The interpreter does not see which client sends a request that is built first.
		isBuilt := m.Net() != finding.LowConfidence && words.Of(m.Sink).Has("new_request") && m.File != nil
		matches[i].Doubt(facts.Checked, isBuilt && ir.Derived(m.File, checksConnections).checks)
	}
	return matches
}

// dialing says whether a file's HTTP client looks at the address of each connection that it makes.
type dialing struct{ checks bool }

func checksConnections(file *ir.File) dialing {
	said := words.In(file.Body...) + words.In(file.Methods...)
	return dialing{said.Has("dial_context dialer create_connection lookup_function") &&
		said.Has("is_private* private_ip* private_network* non_public* is_loopback ssrf")}
}

// permittedAssignments lowers what lets an administrator set any field.
func permittedAssignments(f *check.File) []check.Match {
	return doubtPermitted(f, boundPrivileges(f), isPrivileged, func(m check.Match) bool { return m.Whole && m.Net() != finding.LowConfidence })
}

// doubtPermitted doubts the matches that may be a feature, if every route to them is one that permits it.
func doubtPermitted(f *check.File, matches []check.Match, permits func(*routes.Route) bool, mayBeFeature func(check.Match) bool) []check.Match {
	matches = slices.Clone(matches)
	for i, m := range matches {
		if m.Entry != nil && mayBeFeature(m) {
			matches[i].Doubt(facts.BehindPermission, allAnswering(f.OwnRoutes(), m.Entry.File, m.Entry.Span, permits) ||
				allAnswering(f.AllRoutes(), m.Entry.File, m.Entry.Span, permits))
		}
	}
	return matches
}

func allAnswering(m *routes.Map, file *ir.File, span ir.Span, holds func(*routes.Route) bool) bool {
	answering := m.Answering(file.Path, span)
	return len(answering) > 0 && !slices.ContainsFunc(answering, func(r *routes.Route) bool { return !holds(r) })
}

// NeedsPrivilege reports whether a place lies in a handler, and every route that a map gives it demands a privilege.
func NeedsPrivilege(m *routes.Map, file *ir.File, span ir.Span) bool {
	return allAnswering(m, file, span, isPrivileged)
}

func isPrivileged(r *routes.Route) bool {
	return slices.ContainsFunc(r.Verdict().Guards, func(g routes.Test) bool {
		asked := words.Of(g.Name) + g.Demand
		// A library's guard that authorises names a permission, unless it names the role of every user.
		isNamed := g.Kind == spec.Authorises && !asked.Has("role_user") && (g.Modelled || asked.Has("manage* perm perms"))
		return !g.Owner && (asked.Has(demanding) || isNamed) && !asked.Has("or")
	})
}
