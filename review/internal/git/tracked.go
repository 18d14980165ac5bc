package git

import (
	"context"
	"slices"
)

// Tracked is what git tracks, by sorted names.
type Tracked struct {
	Files, Submodules []string
	// Sparse are the files that git does not expect in the work tree.
	Sparse []string
}

// ListTracked lists the index of the repository whose top level is the given folder.
func ListTracked(ctx context.Context, top string, keep func(name string) bool) (Tracked, error) {
	var tracked Tracked
	index, err := (&Repository{top: top}).ReadIndex(ctx, keep)
	if err != nil {
		return tracked, err
	}
	tracked.Files = slices.Grow(tracked.Files, len(index.entries))
	for _, e := range index.entries {
		tracked.Files = append(tracked.Files, e.name)
		if e.absent {
			tracked.Sparse = append(tracked.Sparse, e.name)
		}
	}
	for _, e := range index.submodules {
		tracked.Submodules = append(tracked.Submodules, e.name)
	}
	return tracked, nil
}
