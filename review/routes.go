package review

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"lookover/review/finding"
	"lookover/review/internal/project"
)

// Routes maps the entry points of a project. Path, if given, keeps those that a file or a folder
// defines or registers, and access those of one kind. Their guards are sought in the whole project.
func (r *Reviewer) Routes(ctx context.Context, at Place, path string, access finding.Access) (*finding.RouteMap, error) {
	if !slices.Contains([]finding.Access{"", finding.Guarded, finding.Open, finding.UnknownAccess}, access) {
		return nil, fmt.Errorf("unknown access %.40q; use guarded, open or unknown", access)
	}
	request := Request{Dir: at.Dir, Roots: at.Roots}
	if path != "" {
		request.Paths = []string{path}
	}
	j, err := r.newJob(request)
	if err != nil {
		return nil, err
	}
	defer j.close()
	wanted := func(name string) bool { _, ok := project.Under(j.targets[0].name, j.scope.outside(name)); return ok }
	routes, gaps := newVersion(j.workspace, j.disk).project(j.scope).Routes(ctx, wanted)
	m := &finding.RouteMap{Schema: finding.Schema, Root: j.path(j.scope.dir), Gaps: append([]finding.Gap{}, gaps...), Routes: []finding.Route{}}
	for _, route := range routes {
		switch route.Access {
		case finding.Open:
			m.Counts.Open++
		case finding.Guarded:
			m.Counts.Guarded++
		default:
			m.Counts.Unknown++
		}
		if access == "" || access == route.Access {
			m.Routes = append(m.Routes, route)
		}
	}
	slices.SortStableFunc(m.Routes, func(a, b finding.Route) int {
		return cmp.Or(urgency(a)-urgency(b), strings.Compare(a.Pattern, b.Pattern), strings.Compare(a.Method, b.Method))
	})
	return m, ctx.Err()
}

// urgency is lowest for the routes that a reviewer should look at first.
func urgency(r finding.Route) int {
	matters := r.Writes || r.Private
	switch {
	case r.Access == finding.Guarded:
		return 4
	case r.Access == finding.Open && matters:
		return 0
	case matters:
		return 1
	case r.Access == finding.Open:
		return 2
	}
	return 3
}
