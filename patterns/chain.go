package patterns

import (
	"context"
	"slices"

	"lookover/patterns/internal/flow"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/routes"
)

// A file's chain is the few files that mount and guard its routes. Only a map of the whole project can tell
// which they are. From then on, running their set-up code gives the file's routes, whatever the project's size.

// mapChain maps the reviewed file with the files of its chain, as they are now.
func (r *fileReview) mapChain(ctx context.Context, library *flow.Library, front *frontend.Frontend, chain []string) *routes.Map {
	var sources []*ir.File
	for _, name := range chain {
		if code := r.neighbours.Code(name); code != nil {
			sources = append(sources, code)
		}
	}
	return r.neighbours.link(ctx, library, front, sources).Map
}

// findChain returns the reviewed file's chain, or nil if no part of the project gives its routes as the whole does.
func (r *fileReview) findChain(ctx context.Context, library *flow.Library, front *frontend.Frontend) (chain []string) {
	setUp := r.mapped.SetUpOf(r.file.path)
	for _, source := range r.mapped.sources {
		if setUp[source.Path] || source.Path == r.file.path {
			chain = append(chain, source.Path)
		}
	}
	if !slices.Equal(r.mapChain(ctx, library, front, chain).Spell(r.file.path), r.mapped.Spell(r.file.path)) {
		return nil
	}
	return chain
}
