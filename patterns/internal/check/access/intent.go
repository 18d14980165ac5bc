package access

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/routes"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// This file tells a route that is meant to be open from one whose guard was forgotten. Every application has both
// guarded and open routes, so that says nothing. A slip stands out from the routes of its own resource, or lets
// a stranger do what no visitor is meant to: run the application, or change or remove what is stored.

// seemsMeantToBeOpen reports whether an open route looks like a visitor's. IsNear says that its file has guarded ones.
func seemsMeantToBeOpen(all *routes.Map, r *routes.Route, isNear bool) bool {
	writes := r.Effects().Writes && (!r.OnlyFetches() || removesOrEdits(r))
	switch {
	case r.Verdict().Late != nil, r.Operates():
		return false
	case isReachedBySecret(all, r):
		return true
	case !writes:
		// To let anyone read what only some may change is the commonest design, so the evidence is a like read that is guarded.
		readsBehindGuard := func(peer *routes.Route) bool {
			return (peer.OnlyFetches() || peer.Method == r.Method) && isGuarded(peer)
		}
		return !isNear || hasOpenSiblings(all, r) || !slices.ContainsFunc(all.In(placeOf(r).File.Path), readsBehindGuard)
	}
	// Visitors send forms, reactions and reports, which add a record and change none.
	return !removesOrEdits(r) && !slices.ContainsFunc(all.Listed(), func(peer *routes.Route) bool { return isSibling(peer, r) && isGuarded(peer) })
}

func isGuarded(r *routes.Route) bool {
	return r.IsGuardedInFront() || r.Verdict().Access == finding.Guarded
}

// unguessable words end the names of values that only their holder knows.
const unguessable = "uuid guid token key secret signature nonce"

// isReachedBySecret reports whether a route is given a value that cannot be guessed, which is then its credential.
// Where a guarded route of the same resource takes that value too, it is only an id.
func isReachedBySecret(all *routes.Map, r *routes.Route) bool {
	return slices.ContainsFunc(namesGivenTo(r), func(name string) bool {
		said := words.Of(name)
		return (said.EndsIn(unguessable) || said.Has("invite invitation")) && !slices.ContainsFunc(all.Listed(), func(peer *routes.Route) bool {
			return strings.Contains(peer.Pattern, "{"+name+"}") && isSibling(peer, r) && isGuarded(peer)
		})
	})
}

var parameter = regexp.MustCompile(`\{(\w+)\}`)

// namesGivenTo returns those of a route's parameters, and of the fields that its handler takes from the request.
func namesGivenTo(r *routes.Route) (names []string) {
	for _, found := range parameter.FindAllStringSubmatch(r.Pattern, -1) {
		names = append(names, found[1])
	}
	body := r.Body()
	if body == nil {
		return names
	}
	ir.WalkAll(body.Func.Body, func(n ir.Node) bool {
		if field, isField := body.Of(ir.AsExpr(n)).Field(); isField {
			names = append(names, field.Key)
		} else if member, isMember := n.(*ir.Member); isMember && words.Of(ir.LastName(member.X)).Has("input body dto") {
			names = append(names, member.Name)
		}
		return true
	})
	return names
}

// isSibling reports whether two routes serve one resource.
func isSibling(a, b *routes.Route) bool {
	if !a.IsHTTP() || !b.IsHTTP() || a.IsAssumed() || b.IsAssumed() {
		return a.Home().File.Path == b.Home().File.Path
	}
	return resourceOf(a) == resourceOf(b)
}

var commonSegment = regexp.MustCompile(`^(api|rest|v\d+|\{.*\}|)$`)

// resourceOf returns the first part of a route's path that names something, in the singular.
func resourceOf(r *routes.Route) string {
	for segment := range strings.SplitSeq(r.Pattern, "/") {
		if !commonSegment.MatchString(segment) {
			return strings.TrimSuffix(segment, "s")
		}
	}
	return ""
}

// hasOpenSiblings reports whether several other paths that start as a route's does are open too.
func hasOpenSiblings(m *routes.Map, r *routes.Route) bool {
	const several = 3
	start := func(r *routes.Route) string {
		segments := strings.Split(r.Pattern, "/")
		return strings.Join(segments[:min(len(segments), 3)], "/")
	}
	paths := map[string]bool{}
	for _, peer := range m.In(placeOf(r).File.Path) {
		if start(peer) == start(r) && peer.Pattern != r.Pattern && strings.Contains(start(r), "{") && peer.Verdict().Access == finding.Open {
			paths[peer.Pattern] = true
		}
	}
	return len(paths) >= several
}

// isShell reports whether a route only serves the page or the files of a front end, which asks other routes for its data.
func isShell(r *routes.Route) bool {
	last := path.Base(r.Pattern)
	isPage := last == "admin" || strings.HasSuffix(last, "*") || words.OneOf(path.Ext(last), ".css .js .html .ico .svg .png")
	if !isPage || !r.OnlyFetches() && r.Method != routes.AnyMethod {
		return false
	}
	does := r.Effects()
	return !does.Writes && (!does.Reads || last != "admin") && !slices.Contains(does.Sinks, "sql")
}

// seemsShared reports whether a file treats its records as common to all who sign in: none of its several handlers asks who
// is calling or, where a record only notes who made it, none but those that make one. An account is never shared.
func (e *endpoint) seemsShared(of record, subject words.Text) bool {
	const several = 3
	peers, notesMaker := endpointsOf(e.f), words.Of(of.owner).Has("creator created_by")
	if len(peers) < several || of.tenure != owned && subject.Has("user users userinfo account*") {
		return false
	}
	return !slices.ContainsFunc(peers, func(peer *endpoint) bool {
		makes := slices.ContainsFunc(outline.Within[*ir.Call](peer.Handler), func(call *ir.Call) bool {
			return words.Of(ir.LastName(call)).Has("create insert")
		})
		return (peer.knowsCaller() || peer.passesRequestOn()) && (!notesMaker || !makes)
	})
}

// isReadByAll reports whether none of a file's several reads asks who is calling. A team's records
// name an owner too, so what shows that a read is a slip is another that keeps users apart.
func (e *endpoint) isReadByAll() bool {
	const several = 3
	reads := slices.DeleteFunc(endpointsOf(e.f), func(peer *endpoint) bool {
		return !slices.ContainsFunc(e.f.AllRoutes().Answering(e.File.Path, peer.Handler.Span), (*routes.Route).OnlyFetches)
	})
	return len(reads) >= several && !slices.ContainsFunc(reads, func(peer *endpoint) bool { return peer.knowsCaller() || peer.passesRequestOn() })
}

// passesRequestOn reports whether a handler has a helper of the project's read the request, and so perhaps its caller.
func (e *endpoint) passesRequestOn() bool {
	return slices.ContainsFunc(outline.Within[*ir.Call](e.Handler), func(call *ir.Call) bool {
		return len(e.who.Of(call).Callees) > 0 && slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return e.who.IsContext(arg.Value) })
	})
}
