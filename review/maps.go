package review

import (
	"context"
	"fmt"
	"path"
	"slices"
	"sync"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
)

// keptMap is a route map between two reviews, with all that it has read.
type keptMap struct {
	project *patterns.Project
	witness *project.Witness
}

// borrowedMaps are those that one review has taken out of the cache, so that no other uses them meanwhile.
type borrowedMaps struct {
	mu    sync.Mutex
	byKey map[string]keptMap
}

// keeper lends a scope's review the maps of earlier ones.
func (v *version) keeper(s *scope) patterns.Keeper {
	w := v.workspace
	return func(key string, revise func(*patterns.Project, []string) bool) *patterns.Project {
		key = fmt.Sprintf("%x %q %q %q %v %v %s", s.engineKey, w.base, w.roots, s.dir, s.Config.Roles, s.Config.Exclude, key)
		kept, isKept := w.reviewer.caches.takeMap(key)
		if !isKept || !revise(kept.project, s.allInside(kept.witness.Renew(v.source))) {
			kept = v.newKeptMap(s)
		}
		v.maps.mu.Lock()
		defer v.maps.mu.Unlock()
		v.maps.byKey[key] = kept
		return kept.project
	}
}

func (v *version) newKeptMap(s *scope) keptMap {
	witness := project.NewLastingWitness(v.source)
	filter := v.workspace.filter(witness, true)
	// What a project inside this one excludes is left out of the map too.
	settings, noted := filter.Settings, map[string]bool{s.dir: true}
	filter.Settings = func(dir string) (string, project.Globs, error) {
		root, exclude, err := settings(dir)
		if !noted[root] {
			noted[root] = true
			_, _ = witness.ReadFile(path.Join(root, project.ConfigFile))
			_, _ = witness.ReadFile(path.Join(root, project.OtherConfigFile))
		}
		return root, exclude, err
	}
	return keptMap{newProject(s, project.TextFS(witness, s.dir), filter), witness}
}

// facts returns all that the maps rest on, in groups.
func (b *borrowedMaps) facts() (groups [][]project.Fact) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, kept := range b.byKey {
		groups = append(groups, kept.witness.AllFacts())
	}
	return groups
}

// returnMaps ends the review's use of its maps. One that was cut short or met a fault may have left them half made.
func (v *version) returnMaps(ctx context.Context) {
	if v.maps == nil || ctx.Err() != nil {
		return
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	for _, f := range v.files {
		if slices.ContainsFunc(f.gaps, func(gap finding.Gap) bool { return gap.Reason == "internal-error" }) {
			return
		}
	}
	for key, kept := range v.maps.byKey {
		v.workspace.reviewer.caches.maps.Add(key, kept)
	}
}
