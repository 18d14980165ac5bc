package routes

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/spec"
)

// This file applies lists of rules of access, in which the first rule that takes a path decides it.

const optional = "is in force only under a profile or a setting"

// ruleFor returns what the rules of a router demand of a route.
func (m *Map) ruleFor(r *Route, router *facts.Router) []*link {
	var scoped, general []*link
	rules, bypassed := m.stepsFor(router, r.Step.Place, spec.Select), no
	for _, rule := range rules {
		if rule.Row.Bypasses && len(rule.Chain) > 0 {
			if bypassed = bypassed.or(m.covers(rule, r)); bypassed == yes {
				return []*link{{Layer: &rule.Chain[0], isRule: true}}
			}
		}
	}
	lists := ruleLists(rules)
	// Where each deployment has a list of its own, what they all demand is sure.
	allDemand := len(lists) > 1 && !slices.ContainsFunc(lists, func(list []*facts.Wire) bool {
		decided := m.decide(r, list)
		return len(list[0].Scope) > 0 || len(decided) == 0 || !isGuard(*decided[0].Layer) || decided[0].doubt != ""
	})
	for _, list := range lists {
		within := r.isCoveredBy(&facts.Wire{Row: list[0].Row, Patterns: list[0].Scope}, "")
		decided := m.decide(r, list)
		switch {
		case list[0].Optional && !allDemand:
			decided = doubted(decided, optional)
		case router.Shared && m.inSeveralPackages(router, list[0], r):
			decided = doubted(decided, "may be another application's rule")
		case bypassed == maybe:
			decided = doubted(decided, "may be bypassed for this path")
		}
		switch {
		case within == no:
		case len(list[0].Scope) == 0:
			general = append(general, decided...)
		case within == yes && scoped == nil:
			scoped = decided
		case within == maybe:
			general = append(general, doubted(decided, "may or may not cover this path")...)
		}
	}
	switch {
	case scoped != nil:
		return scoped
	case slices.ContainsFunc(general, func(l *link) bool { return l.Act == spec.Admits }):
		return doubted(general, "is in one of several lists of rules")
	}
	return general
}

func doubted(links []*link, doubt string) []*link {
	for i := range links {
		if links[i].Act != spec.Admits {
			links[i].doubt = doubt
		}
	}
	return links
}

// ruleLists groups the finished rules by the function that states them.
func ruleLists(steps []*facts.Wire) (lists [][]*facts.Wire) {
	for _, rule := range steps {
		switch last := len(lists) - 1; {
		case rule.Act != spec.Select || len(rule.Chain) == 0 || rule.Row.Bypasses:
		case last >= 0 && lists[last][0].Owner == rule.Owner:
			lists[last] = append(lists[last], rule)
		default:
			lists = append(lists, []*facts.Wire{rule})
		}
	}
	return lists
}

// decide returns the rule that takes a route. It is in doubt after a rule that may let anyone in first.
func (m *Map) decide(r *Route, list []*facts.Wire) []*link {
	doubt := ""
	for _, rule := range list {
		covers := m.covers(rule, r)
		if covers == yes && rule.Branch.File == nil {
			return []*link{{Layer: &rule.Chain[0], doubt: doubt, isRule: true}}
		}
		if covers != no && rule.Chain[0].Act == spec.Admits {
			doubt = "follows a rule that may let anyone in"
		}
	}
	return nil
}

// strictness orders what rules demand.
var strictness = []spec.Act{spec.Admits, spec.Authenticates, spec.Authorises}

func isLaxerRule(rule, than *facts.Wire) bool {
	return rule.Chain[0].Act != spec.Obscures && slices.Index(strictness, rule.Chain[0].Act) < slices.Index(strictness, than.Chain[0].Act)
}

// Shadowed returns the rules of access that an earlier, laxer one keeps from ever applying.
func (m *Map) Shadowed() (found []Shadow) {
	for _, list := range ruleLists(m.rules) {
		for i, rule := range list {
			at := slices.IndexFunc(list[:i], func(earlier *facts.Wire) bool { return takesAll(earlier, rule) })
			if at >= 0 && isLaxerRule(list[at], rule) {
				found = append(found, Shadow{rule, list[at]})
			}
		}
	}
	return found
}

// takesAll reports whether one rule is sure to take every request of one of another's patterns.
func takesAll(earlier, rule *facts.Wire) bool {
	methods := rule.Methods
	if len(methods) == 0 {
		methods = []string{AnyMethod}
	}
	return earlier.Branch == rule.Branch && slices.ContainsFunc(rule.Patterns, func(pattern string) bool {
		// A pattern that runs on stands for a path two levels further down.
		sample := &Route{Method: methods[0], Pattern: joinPaths("", strings.ReplaceAll(pattern, "**", "{a}/{b}"))}
		return !strings.Contains(pattern, facts.ComputedPath) && sample.isCoveredBy(earlier, "") == yes
	})
}
