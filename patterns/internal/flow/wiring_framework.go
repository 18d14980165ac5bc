package flow

import (
	"slices"

	"lookover/patterns/internal/text"
)

// IsFramework reports whether a model says how routers are made or added to with a module.
func (l *Library) IsFramework(module string) bool {
	return slices.ContainsFunc(names{l.root}.path(module), func(n *node) bool {
		return n.leadsToRouting() || slices.ContainsFunc(n.standsFor, (*node).leadsToRouting)
	})
}

func (n *node) leadsToRouting() bool {
	if n == nil {
		return false
	}
	for _, child := range n.children {
		if child.leadsToRouting() {
			return true
		}
	}
	return n.star.leadsToRouting() || n.deep.leadsToRouting() ||
		slices.ContainsFunc(n.routing, func(r *routingRow) bool { return r.addsToRouter() && !r.Unsure })
}

// FollowsConvention reports whether a file may add to a router by its path and the names that it defines.
func (l *Library) FollowsConvention(path string, source []byte) bool {
	has := func(word string) bool { return text.Contains(source, word) }
	// The names of one row share its test of the path.
	tested := make([]*routingRow, 0, 16)
	for name, rows := range l.routing.variables {
		for _, r := range rows {
			if !r.addsToRouter() || slices.Contains(tested, r) {
				continue
			}
			if r.file != nil {
				tested = append(tested, r)
			}
			if (r.file == nil || r.file().MatchString(path)) && (r.file != nil || name == "*" || has(name)) &&
				(r.Directive == "" || has(r.Directive) && (has(`"`+r.Directive) || has("'"+r.Directive))) {
				return true
			}
		}
	}
	return false
}
