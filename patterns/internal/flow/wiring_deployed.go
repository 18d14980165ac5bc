package flow

import (
	"slices"
	"strings"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// This file applies what a web application says of its routes away from their code: in its descriptor, and in the class that names its base path.

// Documents are the files beside the code that bear on its routes.
type Documents struct {
	// Operation looks up an operation of an OpenAPI document by its id.
	Operation func(id string) (facts.Operation, bool)
	// WebApp returns the descriptor of the module that holds a file, or nil.
	WebApp func(path string) *manifest.WebApp
}

// basePath stands before the routes of a family in one module.
type basePath struct{ module, family, path string }

// mapServlet adds the routes of a class that its module's descriptor maps, and reports whether that does.
func (it *interpreter) mapServlet(c *class) bool {
	row := doing(it.routingAt(c.inherited, &site{}), spec.Mapped)
	if row == nil {
		return false
	}
	app := it.wiring.documents.WebApp(c.unit.file.Path)
	if app == nil {
		return false
	}
	patterns := app.PatternsOf(qualifiedName(c))
	s := &site{span: c.decl.Span}
	return len(patterns) > 0 && it.routeView(it.routerAt(row.Routing, s), row.Routing, s, patterns, nil, c.asPart())
}

// deploy gives each route of a web application its base path, and the guard that the descriptor puts before it.
func (w *wiring) deploy() {
	for _, router := range w.routers {
		for _, step := range router.Steps {
			if step.Act != spec.Route || step.Row == nil || !step.Row.Deployed {
				continue
			}
			bases := slices.DeleteFunc(slices.Clone(w.bases), func(b basePath) bool {
				return b.family != step.Row.Family || b.module != manifest.ModuleOf(step.File.Path)
			})
			if len(bases) == 1 {
				step.Patterns = joinedPaths([]string{"/" + strings.Trim(bases[0].path, "/*")}, step.Patterns)
			}
			if app := w.documents.WebApp(step.File.Path); app != nil {
				step.Chain = append(w.descriptorGuard(app, step, step.Row.Family == "" || len(bases) == 1), step.Chain...)
			}
		}
	}
}

// descriptorGuard returns no layer for a route that the descriptor surely leaves open. isWhole says that the route's path is.
func (w *wiring) descriptorGuard(app *manifest.WebApp, step *facts.Wire, isWhole bool) []facts.Layer {
	method := ""
	if len(step.Methods) == 1 {
		method = step.Methods[0]
	}
	layer, guarded, mayGuard := facts.Layer{Place: step.Place, Name: "web.xml", Act: spec.Authorises}, 0, !isWhole && len(app.Constraints) > 0
	for _, pattern := range step.Patterns {
		demand := app.DemandOn(method, "/"+strings.TrimPrefix(pattern, "/"))
		if mayGuard = mayGuard || demand.MayGuard; demand.Guards && isWhole {
			if guarded, layer.Args = guarded+1, demand.Roles; len(demand.Roles) == 0 {
				layer.Act = spec.Authenticates
			}
		}
	}
	switch {
	case guarded > 0 && guarded == len(step.Patterns):
	case guarded > 0 || mayGuard || slices.ContainsFunc(app.Filters, w.isUnreadFilter):
		layer.Act = spec.Obscures
	default:
		return nil
	}
	return []facts.Layer{layer}
}

// isUnreadFilter reports whether a filter's class is a library's, and is not named for a job that turns nobody away.
func (w *wiring) isUnreadFilter(name string) bool {
	name = strings.TrimSpace(name)
	return !words.Of(name).Has("encoding charset cors gzip compress* log logging cache* header* csrf") &&
		!slices.ContainsFunc(w.classes, func(c *class) bool { return qualifiedName(c) == name })
}

func qualifiedName(c *class) string {
	return strings.TrimPrefix(c.unit.file.Package+"."+c.decl.Name, ".")
}
