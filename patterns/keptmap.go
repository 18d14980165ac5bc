package patterns

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"lookover/patterns/internal/flow"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
)

// A Keeper returns a project that outlives the review, and serves only the route map with a key. That is the one which an earlier
// review left, if revise accepts it with the paths that have changed since, and else a new one. It reads the files as they are now.
type Keeper func(key string, revise func(earlier *Project, changed []string) bool) *Project

// maxRevisions bounds the edits that one map serves, as each leaves something in memory.
const maxRevisions = 200

// keptMap brings the map of an earlier review up to date or, if an edit may have changed what is wired, makes a new one.
func (p *Project) keptMap(ctx context.Context, library *flow.Library, front *frontend.Frontend, key string, create func(*neighbours) *routeMap) *routeMap {
	own := p.Keeper(key, func(earlier *Project, changed []string) bool {
		return earlier.kept.revise(ctx, library, front, changed) || earlier.unmap(front, changed)
	})
	if own.kept == nil {
		own.Few = p.Few
		own.kept = create(newNeighbours(own, "", nil))
	}
	return own.kept
}

// unmap drops a project's map with all that rests on some edited source files, and keeps the other texts and the listings for the next.
// It reports false if anything else has changed.
func (p *Project) unmap(front *frontend.Frontend, changed []string) bool {
	if slices.ContainsFunc(changed, func(name string) bool { return lang.Lowering(name, nil) != front || !p.texts.has(name) }) {
		return false
	}
	for _, name := range slices.AppendSeq(changed, maps.Keys(p.kept.texts)) {
		p.texts.forget(name)
	}
	p.indexes.clear()
	p.shared.clear()
	p.kept = nil
	return true
}

// keptOwnMap is keptMap for the routes that one file sets up.
func (p *Project) keptOwnMap(ctx context.Context, library *flow.Library, front *frontend.Frontend, code *ir.File) *routeMap {
	return p.keptMap(ctx, library, front, "./"+code.Path, func(n *neighbours) *routeMap {
		if n.Code(code.Path) != code {
			return &routeMap{neighbours: n}
		}
		return n.link(ctx, library, front, []*ir.File{code})
	})
}

// revise links the map's wiring to the present versions of some files, and reports whether it could.
func (m *routeMap) revise(ctx context.Context, library *flow.Library, front *frontend.Frontend, changed []string) bool {
	if m.Map == nil {
		return len(changed) == 0
	}
	if m.revisions += len(changed); m.revisions > maxRevisions {
		return false
	}
	n, later := m.neighbours, map[*ir.File]*ir.File{}
	now := newNeighbours(n.project.engine.Project(n.project.files), "", nil)
	for _, name := range changed {
		if lang.Lowering(name, nil) != front || n.code[name] == nil && !n.project.texts.has(name) {
			return false
		}
		first, present := n.Code(name), now.Code(name)
		if first == nil || present == nil || m.abridged[name] != nil && m.abridged[name] != first ||
			mayRoute(library, front, name, first.Text) != mayRoute(library, front, name, present.Text) {
			return false
		}
		later[first], m.texts[name] = present, present.Text
		if m.abridged != nil {
			m.abridged[name] = first
		}
	}
	wiring, holds := m.wiring.Revise(ctx, later)
	if holds && len(later) > 0 {
		m.Map = m.Relink(wiring)
	}
	return holds
}

// reads reports whether the map has a file as it is being reviewed.
func (m *routeMap) reads(code *ir.File) (same bool) {
	if m.Map == nil {
		return true
	}
	m.Between(func() {
		text, isRevised := m.texts[code.Path]
		if !isRevised {
			text, _ = m.neighbours.Text(code.Path)
		}
		same = bytes.Equal(text, code.Text)
	})
	return same
}
