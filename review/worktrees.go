package review

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"lookover/review/finding"
	"lookover/review/internal/git"
	"lookover/review/internal/project"
)

// Superproject returns the top of the repository that has the one at top as a submodule, or "".
func Superproject(top string) string { return new(project.Locator).Superproject(top) }

// parallelWorktrees bounds how many other worktrees git reads at once.
const parallelWorktrees = 4

// worktreeGaps names the other worktrees that a call may have meant, if they have
// changes under its targets: a verdict on this one says nothing of those.
func (j *job) worktreeGaps(ctx context.Context) []finding.Gap {
	if j.base != j.assumed || j.request.namesItsFolder() {
		return nil
	}
	others := slices.DeleteFunc(project.Worktrees(j.base), func(top string) bool { return top == j.base || !j.mayWorkIn(top) })
	details := make([]string, len(others))
	var group errgroup.Group
	group.SetLimit(parallelWorktrees)
	for i, top := range others {
		group.Go(func() error {
			details[i] = j.describeWorktree(ctx, top)
			return nil
		})
	}
	_ = group.Wait() // A failure is one of the details.
	var gaps []finding.Gap
	for _, detail := range details {
		if detail != "" {
			gaps = append(gaps, finding.Gap{Reason: finding.OtherWorktree, Detail: detail})
		}
	}
	return gaps
}

// mayWorkIn reports whether the caller could be working in a worktree. Claude
// Code offers a subagent's calls the main agent's roots, not the subagent's worktree.
func (a *access) mayWorkIn(top string) bool {
	isSubagents := strings.Contains(filepath.ToSlash(top), "/.claude/worktrees/agent-")
	return !a.located || isSubagents || a.offers(top)
}

// offers reports whether the client offers a folder of a worktree.
func (a *access) offers(top string) bool {
	return slices.ContainsFunc(a.offered, func(root string) bool { return a.locator.Locate(root).Top == top })
}

// describeWorktree says what this review misses in another worktree, or "" if nothing.
func (j *job) describeWorktree(ctx context.Context, top string) string {
	if !slices.ContainsFunc(j.targets, func(t target) bool { return j.allows(filepath.Join(top, t.name)) }) {
		if !j.offers(top) {
			return ""
		}
		return fmt.Sprintf("the client offers the worktree %s, which is outside the allowed roots; add it with --root", top)
	}
	const how = "call again with a full path into the one that you work in"
	switch changed, err := j.changesIn(ctx, top); {
	case err != nil:
		return fmt.Sprintf("the worktree %s may have changes; %s (%v)", top, how, err)
	case changed:
		return fmt.Sprintf("the worktree %s has changes; %s", top, how)
	}
	return ""
}

// changesIn reports whether another worktree has changed files under the targets.
func (j *job) changesIn(ctx context.Context, top string) (bool, error) {
	repository, err := git.Open(ctx, top)
	if err != nil {
		return false, err
	}
	defer repository.Close()
	disk, err := project.OpenDisk(top)
	if err != nil {
		return false, err
	}
	defer disk.Close()
	start := "HEAD"
	if j.request.Since != "" {
		if start, err = repository.MergeBase(ctx, j.request.Since); err != nil {
			return false, err
		}
	}
	asked := func(name string) bool { return j.targetOf(name) != nil && j.allows(filepath.Join(top, name)) }
	tree, err := repository.ReadWorkTree(ctx, disk.Only(j.roots), asked)
	if err != nil {
		return false, err
	}
	differences, err := tree.Compare(ctx, start)
	return slices.ContainsFunc(differences, func(d git.Difference) bool { return d.State == git.File }), err
}
