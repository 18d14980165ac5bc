package access

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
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
	writes := changesRecords(r)
	switch {
	case isDeclaredOpen(r), isSaidToBePublic(r):
		return true
	case !writes && !r.IsNamedForOperators() && len(handlersOf(all, r)) > largest && (hasOpenSiblings(all, r) || !isAloneOpen(all, r)):
		return true
	case r.Handler.Func == nil && r.Method == routes.Post && !removesOrEdits(r) && !r.Words().Has(confidential) && !r.Operates() && !isAloneOpen(all, r):
		return true // a library's view of a form, such as a comment's
	case r.Verdict().Late != nil && !isInUse(all, r.Verdict().Late), r.Operates():
		return false
	case isReachedBySecret(all, r), !writes && onlyRedirects(r), (!writes || !removesOrEdits(r)) && isMostlyOpen(all, r):
		return true
	case !writes:
		// To let anyone read what only some may change is the commonest design, so the evidence is a like read that is guarded.
		readsBehindGuard := func(peer *routes.Route) bool {
			return (peer.OnlyFetches() || peer.Method == r.Method) && isGuarded(peer)
		}
		return !isNear || !r.Words().Has(confidential) || hasOpenSiblings(all, r) || !slices.ContainsFunc(all.In(placeOf(r).File.Path), readsBehindGuard)
	}
	// Visitors send forms, reactions and reports, which add a record and change none. The evidence is a guard on the records that it adds to.
	return !removesOrEdits(r) && !slices.ContainsFunc(all.Listed(), func(peer *routes.Route) bool {
		isOfRecords := !r.IsHTTP() || r.IsAssumed() || strings.Contains(r.Pattern, "{") || strings.HasPrefix(peer.Pattern, strings.TrimSuffix(r.Pattern, "/"))
		return isOfRecords && isSibling(peer, r) && isGuarded(peer)
	})
}

// confidential words name what no application shows to strangers on purpose. Files, tasks and the like are as often public.
const confidential = "user users userinfo account* order orders invoice* payment* pay message* note notes customer* patient* employee* salary salaries " +
	"payroll transaction* card cards wallet* balance booking* statement* password* passphrase* credential* secret* log logs backup* export* dump"

// isDeclaredOpen reports whether a route is added to a router that is named for having no guard.
func isDeclaredOpen(r *routes.Route) bool {
	call := outline.CallAt(r.Step.File, r.Step.Span)
	if call == nil {
		return false
	}
	return slices.ContainsFunc(receiversOf(call), func(x ir.Expr) bool {
		_, isVariable := x.(*ir.Name)
		return isVariable && words.Of(ir.LastName(x)).Has("public without_auth no_auth noauth unauth* unprotected anonymous guest")
	})
}

// isSaidToBePublic reports whether the comment just above a route's handler, or above its annotations, calls it that.
func isSaidToBePublic(r *routes.Route) bool {
	const reach = 500
	at := placeOf(r)
	above := strings.Split(string(at.File.Text[max(0, at.Span.Start-reach):at.Span.Start]), "\n")
	for _, line := range slices.Backward(above[:len(above)-1]) {
		if line = strings.TrimSpace(line); !strings.HasPrefix(line, "@") {
			isComment, said := strings.HasPrefix(line, "//") || strings.HasPrefix(line, "# "), words.Of(line)
			return isComment && said.Has("public") && !said.Has("not never todo fixme")
		}
	}
	return false
}

// isMostlyOpen reports whether a route's resource has guarded handlers, and yet more that anyone may call. That is no slip.
func isMostlyOpen(all *routes.Map, r *routes.Route) bool {
	const several = 4
	open, guarded := map[facts.Place]bool{}, map[facts.Place]bool{}
	for _, peer := range all.Listed() {
		switch {
		case len(open)+len(guarded) == maxPeers || !isSibling(peer, r) || peer.Words().Has(routes.Public):
		case isGuarded(peer):
			guarded[peer.Home()] = true
		default:
			open[peer.Home()] = true
		}
	}
	return len(guarded) > 0 && len(open) >= max(several, 2*len(guarded))
}

// isInUse reports whether a guard covers any route. To add the public ones before it is then the usual way to leave them out.
func isInUse(all *routes.Map, guard *routes.Test) bool {
	return slices.ContainsFunc(all.Listed(), func(peer *routes.Route) bool {
		return peer.IsGuardedInFront() && slices.ContainsFunc(peer.Verdict().Guards, func(g routes.Test) bool { return g.At == guard.At })
	})
}

// onlyRedirects reports whether all that a handler returns is the way to another route, which has its own guards.
func onlyRedirects(r *routes.Route) bool {
	if r.Handler.Func == nil {
		return false
	}
	exits := slices.DeleteFunc(clue.Own[*ir.Exit](r.Handler.Func), func(exit *ir.Exit) bool { return exit.Kind != ir.Return })
	return len(exits) > 0 && !slices.ContainsFunc(exits, func(exit *ir.Exit) bool { return !words.Of(ir.LastName(exit.Value)).Has("redirect*") })
}

// oneself words name what a user does with their own account, also in a console that is called admin.
const oneself = "me my mine self own current"

// isLookupOfConsole reports whether a route reads what is nobody's, such as a status or the choices of a form.
func isLookupOfConsole(r *routes.Route) bool {
	return r.OnlyFetches() && !removesOrEdits(r) && !r.Words().Has(routes.Personal+" "+confidential)
}

// isTiedBySiblings reports whether the other routes that take the same id of a resource relate it to the caller.
func (e *endpoint) isTiedBySiblings(r *routes.Route, id facts.Input) bool {
	tied, others := map[*ir.Func]bool{}, map[*ir.Func]bool{}
	for _, peer := range e.f.AllRoutes().In(e.File.Path) {
		takesID := strings.Contains(strings.ToLower(peer.Pattern), "{"+strings.ToLower(id.Key)+"}")
		if fn := peer.Handler.Func; fn != r.Handler.Func && takesID && isSibling(peer, r) && peer.Front() == r.Front() {
			if others[fn] = true; tiesRecord(peer) {
				tied[fn] = true
			}
		}
	}
	return len(tied) > 0 && 2*len(tied) >= len(others)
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
		if start(peer) == start(r) && peer.Pattern != r.Pattern && strings.Contains(start(r), "{") && !isGuarded(peer) {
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
	peers := endpointsOf(e.f)
	if len(peers) < several || of.tenure != owned && subject.Has("user users userinfo account*") {
		return false
	}
	return !slices.ContainsFunc(peers, func(peer *endpoint) bool {
		makes := slices.ContainsFunc(outline.Within[*ir.Call](peer.Handler), func(call *ir.Call) bool {
			return words.Of(ir.LastName(call)).Has("create insert")
		})
		return (peer.knowsCaller() || peer.passesRequestOn()) && (!of.notesMaker() || !makes)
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
