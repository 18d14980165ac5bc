package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"

	"golang.org/x/sync/errgroup"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/git"
	"lookover/review/internal/project"
)

// errNoRepository is in the error for the review of a change outside any git repository.
var errNoRepository = errors.New("not a git repository")

// change is what the reviewed files are compared with.
type change struct {
	// repository is nil for a single edit.
	repository *git.Repository
	// workTree is set for a review since a Start.
	workTree *git.WorkTree
	// tracked reads the files that git knows, as they are under review.
	tracked patterns.Tree
	// since is the merge base of a Since review, and else "".
	since string
	// parents has one earlier state, or during a merge one for each side.
	parents []parent
	// callers are unchanged files whose findings the change may alter.
	callers []string
	// settings are the changed files that configure a review.
	settings []string
	// skipped are the changed files that are left out by design.
	skipped []finding.Skip
}

// parent is a state that a change started from.
type parent struct {
	*version
	// changed are its files that the change edits or deletes, sorted.
	changed []string
}

func (j *job) planEdit(ctx context.Context) error {
	t := j.targets[0]
	j.now, j.onDisk, j.change = newVersion(j.workspace, j.disk), true, &change{}
	before := project.NewOverlay(j.disk)
	before.Put(t.name, j.request.Before)
	if settingsPath(t.name) != "" {
		j.change.settings = []string{t.name}
	}
	err := j.includeEdited(ctx, t.name)
	j.change.parents = []parent{{newVersion(j.workspace, before), slices.Clone(j.files)}}
	j.change.callers = j.findNearestCallers(ctx, t.name)
	return err
}

// includeEdited plans a file as a walk would.
func (j *job) includeEdited(ctx context.Context, name string) error {
	omission, err := j.filter(j.disk, true).OmitsBelow(j.filterStart(name), name, false)
	if err != nil {
		return err
	}
	if omission == project.Local {
		// Without git's word that it is tracked, it is someone's own.
		if tracked, _ := j.listTracked(ctx); !slices.Contains(tracked.Files, name) {
			j.skip(name, "excluded")
			return nil
		}
	}
	return j.include(j.filter(j.disk, false), name)
}

func (j *job) planChange(ctx context.Context) error {
	if j.locator.Locate(j.base).Top == "" {
		return fmt.Errorf("%s is %w, so it has no changes to review; review it by path, or run \"git init\"", j.base, errNoRepository)
	}
	repository, err := git.Open(ctx, j.base)
	if err != nil {
		return err
	}
	j.change = &change{repository: repository}
	index, differences, err := j.readDifferences(ctx)
	if err != nil {
		return err
	}
	var source project.Source = index
	if j.onDisk = !j.request.Staged; j.onDisk {
		source = j.disk
	}
	j.now = newVersion(j.workspace, source)
	filter := j.filter(source, false)
	if err := j.includeChanged(filter, differences); err != nil {
		return err
	}
	slices.Sort(j.files)
	for _, fromParent := range differences {
		j.change.parents = append(j.change.parents, j.newParent(filter, fromParent))
	}
	j.change.tracked = func(wanted func(string) bool, visit func(string, []byte)) {
		index.Each(ctx, j.request.Staged, wanted, visit)
	}
	j.change.callers = j.findCallers(ctx, j.withUntracked(j.change.tracked, filter), filter, slices.Concat(j.files, j.change.parents[0].changed))
	return nil
}

// readDifferences returns the tracked files, and how the reviewed state differs from each parent.
func (j *job) readDifferences(ctx context.Context) (*git.Index, [][]git.Difference, error) {
	repository := j.change.repository
	allowed := func(string) bool { return true }
	if j.disk != j.settings {
		allowed = func(name string) bool { return j.allows(j.path(name)) }
	}
	if j.request.Start != nil {
		return j.differencesSinceStart(ctx, allowed)
	}
	var index *git.Index
	var listing errgroup.Group
	compare := repository.Staged
	if j.request.Staged {
		listing.Go(func() (err error) {
			index, err = repository.ReadIndex(ctx, allowed)
			return err
		})
	}
	commits, err := j.parentCommits(ctx)
	if err == nil && !j.request.Staged {
		var tree *git.WorkTree
		if tree, err = repository.ReadWorkTree(ctx, j.disk, allowed); err == nil {
			index, compare = tree.Index, tree.Compare
		}
	}
	differences := make([][]git.Difference, len(commits))
	for i := 0; i < len(commits) && err == nil; i++ {
		differences[i], err = compare(ctx, commits[i])
		differences[i] = slices.DeleteFunc(differences[i], func(d git.Difference) bool { return !allowed(d.Name) })
	}
	if err == nil && len(differences[0]) > 0 {
		j.scope.engine.Expect(differences[0][0].Name)
	}
	err = cmp.Or(err, listing.Wait())
	return index, differences, err
}

func (j *job) parentCommits(ctx context.Context) ([]string, error) {
	if j.request.Since == "" {
		return j.change.repository.Parents(ctx)
	}
	var err error
	j.change.since, err = j.change.repository.MergeBase(ctx, j.request.Since)
	return []string{j.change.since}, err
}

// includeChanged plans the files that differ from every parent: what one side
// of a merge already had is not the merge's doing.
func (j *job) includeChanged(filter *project.Filter, differences [][]git.Difference) error {
	differing := map[string]int{}
	for _, d := range slices.Concat(differences...) {
		differing[d.Name]++
	}
	for _, t := range j.targets {
		touches := func(d git.Difference) bool { _, ok := project.Under(t.name, d.Name); return ok }
		if t.missing != nil && !slices.ContainsFunc(differences[0], touches) {
			return t.missing
		}
	}
	for _, d := range differences[0] {
		t := j.targetOf(d.Name)
		if t != nil && differing[d.Name] == len(differences) && settingsPath(d.Name) != "" {
			j.change.settings = append(j.change.settings, d.Name)
		}
		switch {
		case d.State == git.Deleted || differing[d.Name] < len(differences):
		case d.State == git.Submodule || d.State == git.Unlisted:
			if err := j.noteUnseenFolder(filter, d); err != nil {
				return err
			}
		case t == nil:
			j.report.Skipped.Excluded++
		case d.State == git.NotAFile:
			j.skip(d.Name, "not-a-file")
		case d.State == git.Unmerged:
			j.addGap(d.Name, "unmerged", "it has a merge conflict; resolve it and stage the file")
		case d.State == git.NotCheckedOut:
			j.addGap(d.Name, "not-checked-out", `it changed, but the sparse checkout lacks it; add it with "git sparse-checkout add"`)
		case t.name == d.Name && !j.request.Listed:
			j.files, j.named[d.Name] = append(j.files, d.Name), true
		case d.Untracked && j.skipInstalled(filter, d.Name):
		default:
			if err := j.include(filter, d.Name); err != nil {
				return err
			}
		}
	}
	return nil
}

// skipInstalled reports whether a file lies in a folder that a tool fills, such as a
// node_modules that nothing ignores. The folder is named once, for its thousands of files.
func (j *job) skipInstalled(filter *project.Filter, name string) bool {
	start, installed := j.filterStart(name), ""
	for dir := path.Dir(name); dir != start && dir != "."; dir = path.Dir(dir) {
		if omission, _ := filter.Omits(dir, true); omission == project.Local { // include meets any error again.
			installed = dir
		}
	}
	if skipped := j.change.skipped; installed != "" && (len(skipped) == 0 || skipped[len(skipped)-1].Path != installed) {
		j.skip(installed, "excluded")
	}
	return installed != ""
}

// noteUnseenFolder gives a gap for a folder whose changes git does not list, if the review would reach into it.
func (j *job) noteUnseenFolder(filter *project.Filter, d git.Difference) error {
	holdsTarget := slices.ContainsFunc(j.targets, func(t target) bool { _, ok := project.Under(d.Name, t.name); return ok })
	omission, err := filter.OmitsBelow(j.filterStart(d.Name), d.Name, true)
	switch {
	case j.targetOf(d.Name) == nil && !holdsTarget:
		j.report.Skipped.Excluded++
	case omission != project.Kept && !holdsTarget:
		j.skip(d.Name, "excluded")
	case d.State == git.Unlisted:
		j.addGap(d.Name, "unreadable", "the folder could not be opened, so new files in it were not seen")
	default:
		j.addGap(d.Name, "submodule", "it is a repository of its own, whose changes were not read; review them from inside it")
	}
	return err
}

// targetOf returns the target that is a file, else one that holds it, else nil.
func (j *job) targetOf(name string) *target {
	var holder *target
	for i, t := range j.targets {
		if t.name == name {
			return &j.targets[i]
		}
		if _, ok := project.Under(t.name, name); ok {
			holder = &j.targets[i]
		}
	}
	return holder
}

// newParent rebuilds an earlier state by undoing the differences.
func (j *job) newParent(filter *project.Filter, differences []git.Difference) parent {
	source := project.NewOverlay(j.now.source)
	var changed []string
	for _, d := range differences {
		if d.Old == "" {
			source.Remove(d.Name)
			continue
		}
		source.PutLazy(d.Name, j.change.repository.Blob(d.Old))
		_, counts := slices.BinarySearch(j.files, d.Name)
		if d.State == git.Deleted {
			// Its code may have moved into a reviewed file, so it counts wherever it was.
			omission, err := filter.OmitsBelow(j.filterStart(d.Name), d.Name, false)
			counts, j.derived[d.Name] = omission != project.Excluded && err == nil, omission != project.Kept
		}
		if counts {
			changed = append(changed, d.Name)
		}
	}
	slices.Sort(changed)
	return parent{newVersion(j.workspace, source), changed}
}
