package review

import (
	"context"
	"slices"

	"lookover/patterns"
	"lookover/review/internal/git"
	"lookover/review/internal/project"
)

// Start is the state of a work tree when some work began, for Request.Start. It is plain data, for
// its holder to keep. Of the source it has only the lines that were not committed.
type Start struct {
	// Top is the top level of the work tree.
	Top   string
	State *git.Start
}

// Record returns the state of the work tree that holds a folder. It is an error if there is none.
func (r *Reviewer) Record(ctx context.Context, dir string) (Start, error) {
	a, err := r.enter(Place{Dir: dir})
	if err != nil {
		return Start{}, err
	}
	top := a.locator.Locate(a.dir).Top
	if top == "" {
		return Start{}, errNoRepository
	}
	repository, err := git.Open(ctx, top)
	if err != nil {
		return Start{}, err
	}
	defer repository.Close()
	disk, err := project.OpenDisk(top)
	if err != nil {
		return Start{}, err
	}
	defer disk.Close()
	tree, err := repository.ReadWorkTree(ctx, disk, func(string) bool { return true })
	if err != nil {
		return Start{}, err
	}
	state, err := tree.Record(ctx)
	return Start{Top: top, State: state}, err
}

// Top returns the top level of the work tree that holds a folder, or "".
func Top(dir string) string {
	dir, err := project.RealPath(dir)
	if err != nil {
		return ""
	}
	return new(project.Locator).Locate(dir).Top
}

// StartOf picks the start that applies to a work tree, or nil. Of another worktree of a recorded
// repository, such as one made since, it is known only which commits are new.
func StartOf(top string, starts []Start) *Start {
	if i := slices.IndexFunc(starts, func(s Start) bool { return s.Top == top }); i >= 0 {
		return &starts[i]
	}
	for _, s := range starts {
		if slices.Contains(project.Worktrees(s.Top), top) {
			return &Start{Top: top, State: &git.Start{Time: s.State.Time, Tips: s.State.Tips}}
		}
	}
	return nil
}

// differencesSinceStart is readDifferences for a request with a Start.
func (j *job) differencesSinceStart(ctx context.Context, allowed func(string) bool) (*git.Index, [][]git.Difference, error) {
	tree, err := j.change.repository.ReadWorkTree(ctx, j.disk, allowed)
	if err != nil {
		return nil, nil, err
	}
	j.change.workTree = tree
	differences, err := tree.CompareSince(ctx, j.request.Start.State)
	return tree.Index, differences, err
}

// withUntracked adds to a tree the untracked files, which may call a change without being part of it if they are older than its start.
func (j *job) withUntracked(tracked patterns.Tree, filter *project.Filter) patterns.Tree {
	if j.change.workTree == nil {
		return tracked
	}
	return func(wanted func(string) bool, visit func(string, []byte)) {
		tracked(wanted, visit)
		j.change.workTree.EachUntracked(func(name string) bool {
			skip, err := filter.SkipsFile(j.filterStart(name), name)
			return !skip && err == nil && wanted(name)
		}, visit)
	}
}
