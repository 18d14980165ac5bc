package access

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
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
		// A field that is called sql, and is run as it comes, is a console's.
		isConsole := m.Origin == spec.Remote && m.Whole && m.Rule == "sql-injection" && (words.Of(m.Field) + words.Of(m.Source)).Has("sql statement")
		matches[i].Doubt(facts.Deliberate, isConsole && m.Net() == finding.HighConfidence)
		// What is stored and compiled whole was written as a template.
		isTemplate := m.Whole && !clue.IsAuthored(m.Field) || words.Of(m.Source).Has("template*")
		matches[i].Doubt(facts.HarmlessPurpose, m.Origin == spec.Stored && m.Rule == "template-injection" && isTemplate)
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
			matches[i].Doubt(facts.HarmlessPurpose, isRefusal || source.EndsIn("host"))
			matches[i].Doubt(facts.MinorUse, source.Has("header headers") && m.Net() == finding.HighConfidence)
		}
		if m.Origin == spec.Stored && m.File != nil {
			matches[i].Doubt(facts.HarmlessPurpose, clue.IsComputed(m.Field) || clue.IsRendered(m.Field))
			matches[i].Repeat.Kind = "stored in " + m.File.Path // To trust what the database holds is one habit.
		}
	}
	return matches
}

// permittedPaths does the same for a path. An administrator's pages browse the server's folders, and choose among them.
func permittedPaths(f *check.File) []check.Match {
	matches := doubtPermitted(f, f.Matches, isPrivileged, func(m check.Match) bool { return m.Net() != finding.LowConfidence })
	for i, m := range matches {
		matches[i].Doubt(facts.HarmlessPurpose, m.File != nil && importsBundledData(m.File, m.Span))
	}
	return matches
}

// importsBundledData reports whether a place imports one of a folder's texts by a computed name. A bundler resolves that from a list.
func importsBundledData(file *ir.File, at ir.Span) bool {
	call := clue.At(file, at).Call
	if call == nil || ir.LastName(call) != "import" || len(call.Args) != 1 {
		return false
	}
	name := strings.Trim(file.Source(call.Args[0].Value.Pos()), "`")
	return strings.ContainsAny(name[:min(1, len(name))], ".@~") && words.OneOf(path.Ext(name), ".json .md .mdx")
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

// permittedAssignments lowers what lets an administrator set any field, and keeps a record that is no account from
// blocking: it may have no field that its sender should not set.
func permittedAssignments(f *check.File) []check.Match {
	matches := doubtPermitted(f, boundPrivileges(f), isPrivileged, func(m check.Match) bool { return m.Whole && m.Net() != finding.LowConfidence })
	for i, m := range matches {
		if m.File != nil && m.Net() == finding.HighConfidence && !setsAccount(f, clue.At(m.File, m.Span)) {
			matches[i].Doubt(facts.MinorUse, true)
			matches[i].Repeat.Kind = "plain record"
		}
	}
	return matches
}

// setsAccount reports whether the record at a place seems to be a user's own, which has their role in it.
func setsAccount(f *check.File, at clue.Place) bool {
	said := at.InNames() + words.Of(path.Base(at.File.Path))
	for _, e := range outline.Starting[ir.Expr](at.File, at.Statement) {
		known := f.Facts().Of(e)
		if len(known.Inputs) > 0 {
			continue
		}
		said += words.Of(strings.Join(known.Names, " "))
		for _, class := range known.Classes {
			said += words.Of(class.Name)
		}
		if imported := outline.ImportsOf(at.File).Of(e); imported != nil {
			said += words.Of(imported.Module + " " + imported.Member)
		}
		given := f.Facts().Resolved(e)
		if _, declared := outline.Definition(f.Resolver, at.File, e); declared != nil {
			given = declared
		}
		switch e := given.(type) {
		case *ir.Member:
			said += words.Of(e.Name)
		case *ir.Call:
			if len(e.Args) > 0 {
				table, _ := ir.StringOf(e.Args[0].Value)
				said += words.Of(table)
			}
		}
	}
	return said.Has("user* account* profile* member* customer* employee* register signup")
}

// doubtPermitted doubts the matches that may be a feature, if every route to them is one that permits it.
func doubtPermitted(f *check.File, matches []check.Match, permits func(*routes.Route) bool, mayBeFeature func(check.Match) bool) []check.Match {
	matches = slices.Clone(matches)
	for i, m := range matches {
		if m.Entry != nil && mayBeFeature(m) {
			matches[i].Doubt(facts.BehindPermission, allAnswering(f.OwnRoutes(), m.Entry.File, m.Entry.Span, permits) ||
				allAnswering(f.AllRoutes(), m.Entry.File, m.Entry.Span, permits))
			if matches[i].Doubts&facts.BehindPermission != 0 {
				matches[i].Repeat.Kind = "permitted" // To give that power is one decision.
			}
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
