package patterns

import (
	"context"
	"path"
	"slices"

	"lookover/patterns/internal/flow"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/lower"
)

// maxUnsiftedBytes is the most source that a review maps without asking which packages serve requests.
// Most files of a large library have some word of routing in them, and parsing them all takes seconds.
const maxUnsiftedBytes = 4 << 20

// glance is what a file's text says of its part in serving requests.
type glance struct {
	size   int
	header lower.Header
	// isSetUp says that a framework reads the file, whatever it imports.
	isSetUp bool
}

// keptGlances is the memory, in bytes, for an engine's glances.
const keptGlances = 4 << 20

func glanceSize(g glance) int { return 64 * len(g.header.Imports) }

// worker serves another goroutine, and shares what it reads through the project's caches.
func (n *neighbours) worker() *neighbours { return newNeighbours(n.project, n.path, n.text) }

// libraryFiles returns, in a large project, the files of the packages that serve no requests:
// those that import neither a framework nor, however indirectly, a package that does.
func (n *neighbours) libraryFiles(ctx context.Context, library *flow.Library, front *frontend.Frontend, names []string) map[string]bool {
	packages := n.packages(front)
	packageOf := func(name string) string { return packages(path.Dir(name)) }
	// A language with a MayRoute of its own finds its frameworks without imports.
	if front.MayRoute != nil || !slices.ContainsFunc(names, func(name string) bool { return packageOf(name) != packageOf(names[0]) }) {
		return nil
	}
	glances, _ := inParallel(names, func(name string) (glance, error) {
		text, _ := n.worker().Text(name)
		return n.project.engine.glances.get(versionOf(name, text), func() (glance, error) {
			isSetUp := front.SetsUpRoutes != nil && front.SetsUpRoutes(name) || library.FollowsConvention(name, text)
			return glance{len(text), front.Scan(text), isSetUp}, nil
		})
	})
	size := 0
	for _, g := range glances {
		size += g.size
	}
	if size <= maxUnsiftedBytes {
		return nil
	}
	var serving []string
	importers, resolver := map[string][]string{}, front.NewResolver(n)
	for i, name := range names {
		own, from := packageOf(name), &ir.File{Path: name, Package: glances[i].header.Package}
		if ctx.Err() != nil || glances[i].isSetUp {
			serving = append(serving, own)
			continue
		}
		for _, imported := range glances[i].header.Imports {
			if library.IsFramework(imported.Module) {
				serving = append(serving, own)
			} else if module, inProject := resolver.Import(from, imported.Module); inProject {
				for _, target := range resolver.Paths(module) {
					// A path may be that of a folder.
					for _, other := range []string{packageOf(target), packages(target)} {
						importers[other] = append(importers[other], own)
					}
				}
			}
		}
	}
	serves := reachable(serving, importers)
	idle := map[string]bool{}
	for _, name := range names {
		idle[name] = !serves[packageOf(name)]
	}
	return idle
}

func reachable(from []string, next map[string][]string) map[string]bool {
	reached := map[string]bool{}
	for i := 0; i < len(from); i++ {
		if !reached[from[i]] {
			reached[from[i]], from = true, append(from, next[from[i]]...)
		}
	}
	return reached
}
