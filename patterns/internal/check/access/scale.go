package access

import (
	"slices"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/routes"
)

// This file asks for more evidence in a large application. Among its many routes, some always look
// like slips by their names alone, and it has enough of them to show what its design is.

// largest is how many handlers an application may have before names alone no longer count.
const largest = 80

// handlersOf returns a route for each handler of the application that a route belongs to.
func handlersOf(all *routes.Map, r *routes.Route) (one []*routes.Route) {
	seen := map[facts.Place]bool{}
	for _, peer := range all.Listed() {
		if peer.Package() == r.Package() && !seen[peer.Home()] {
			seen[peer.Home()], one = true, append(one, peer)
		}
	}
	return one
}

// keepsUsersApart reports whether a fair share of an application's handlers relate a record to their caller.
// Where few do, it is a console whose users all work on the same records. It judges a sample.
func keepsUsersApart(handlers []*routes.Route) bool {
	const oneIn = 6
	sample, tied := min(len(handlers), maxPeers), 0
	for i := 0; i < sample && tied*oneIn < sample; i++ {
		if tiesRecord(handlers[i*len(handlers)/sample]) {
			tied++
		}
	}
	return tied*oneIn >= sample
}

// hasOneUser reports whether none of an application's many handlers relates a record to its caller.
func hasOneUser(handlers []*routes.Route) bool {
	return len(handlers) > 2*few && !slices.ContainsFunc(handlers[:min(len(handlers), maxPeers)], tiesRecord)
}

func tiesRecord(r *routes.Route) bool {
	return slices.ContainsFunc(r.Verdict().Tests, func(t routes.Test) bool { return t.Owner })
}

// isAloneOpen reports whether all the other routes of a route's resource are guarded.
func isAloneOpen(all *routes.Map, r *routes.Route) bool {
	return !slices.ContainsFunc(all.Listed(), func(peer *routes.Route) bool {
		return peer.Home() != r.Home() && isSibling(peer, r) && !isForVisitors(peer) && !isGuarded(peer)
	})
}
