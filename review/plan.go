package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"lookover/review/finding"
	"lookover/review/internal/git"
	"lookover/review/internal/project"
)

// plan decides which files are reviewed, and where their bytes come from.
func (j *job) plan(ctx context.Context) error {
	var err error
	switch {
	case j.request.Name != "":
		err = j.planContent()
	case j.request.Edited:
		err = j.planEdit(ctx)
	case j.request.isChange():
		err = j.planChange(ctx)
	default:
		err = j.planPaths(ctx)
	}
	if err != nil {
		return err
	}
	slices.Sort(j.files)
	j.files = slices.Compact(j.files)
	// A broken config stops the review before any work is spent on it.
	for _, name := range j.files {
		if _, err := j.scopeOf(name); err != nil {
			return err
		}
	}
	return nil
}

func (j *job) planContent() error {
	t := j.targets[0]
	if t.folder {
		return fmt.Errorf("%s is a folder; give the text the name of a file, such as app.py", t.given)
	}
	overlay := project.NewOverlay(j.disk)
	overlay.Put(t.name, j.request.Content)
	j.now, j.files, j.named[t.name] = newVersion(j.workspace, overlay), []string{t.name}, true
	return nil
}

func (j *job) planPaths(ctx context.Context) error {
	j.now, j.onDisk = newVersion(j.workspace, j.disk), true
	listed := j.filter(j.disk, false)
	var folders []string
	for _, t := range j.targets {
		switch {
		case t.folder:
			folders = append(folders, t.name)
		case j.request.Listed:
			if err := j.include(listed, t.name); err != nil {
				return err
			}
		default:
			j.files, j.named[t.name] = append(j.files, t.name), true
		}
	}
	if len(folders) == 0 {
		return nil
	}
	listing, err := project.Walk(ctx, j.disk, j.filter(j.disk, true), folders)
	if err != nil {
		return err
	}
	j.report.Skipped.Excluded += listing.Omitted
	for name, failure := range listing.Failures {
		j.report.Gaps = append(j.report.Gaps, unreadGap(name, failure))
	}
	j.files = append(j.files, listing.Files...)
	for _, name := range listing.Derived {
		j.includeDerived(name)
	}
	tracked, err := j.listTracked(ctx)
	if err != nil && len(listing.Local) > 0 {
		j.addGap(j.root, "git-failed", "the ignored files that git tracks were not read, as git could not list them")
	}
	return cmp.Or(j.includeTracked(tracked.Files, listing.Local), j.noteAbsent(tracked))
}

// listTracked returns nothing outside a repository, and in one to which nothing was ever added.
func (j *job) listTracked(ctx context.Context) (git.Tracked, error) {
	if j.locator.Locate(j.base).Top == "" {
		return git.Tracked{}, nil
	}
	if _, err := j.settings.Stat(".git/index"); errors.Is(err, fs.ErrNotExist) {
		return git.Tracked{}, nil
	}
	return git.ListTracked(ctx, j.base, func(string) bool { return true })
}

// includeTracked brings back the tracked files among and in the local files and
// folders that a walk left out, since a committed .env is in every clone.
func (j *job) includeTracked(tracked, local []string) error {
	filter := j.filter(j.disk, false)
	for _, holder := range local {
		for _, name := range namesUnder(holder, tracked) {
			if info, err := os.Lstat(j.path(name)); errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
				continue
			}
			switch omission, err := filter.OmitsBelow(j.filterStart(name), name, false); {
			case err != nil:
				return err
			case omission == project.Kept:
				if j.files = append(j.files, name); name == holder {
					j.report.Skipped.Excluded--
				}
			case omission != project.Excluded:
				j.includeDerived(name)
			}
		}
	}
	return nil
}

// namesUnder returns those of some sorted names that are a file, or lie in a folder.
func namesUnder(holder string, names []string) []string {
	if i, found := slices.BinarySearch(names, holder); found {
		return names[i : i+1]
	}
	first, _ := slices.BinarySearch(names, holder+"/")
	end, _ := slices.BinarySearch(names, holder+"0") // "0" follows "/".
	return names[first:end]
}

// include adds a file that nobody named to the review, as far as a filter lets it.
func (j *job) include(filter *project.Filter, name string) error {
	omission, err := filter.OmitsBelow(j.filterStart(name), name, false)
	switch omission {
	case project.Kept:
		j.files = append(j.files, name)
	case project.Excluded:
		j.skip(name, "excluded")
	default:
		j.skip(name, "secrets-only")
		j.includeDerived(name)
	}
	return err
}

// includeDerived plans a search for secrets, unless the file is named, and so reviewed in full.
func (j *job) includeDerived(name string) {
	if !j.named[name] {
		j.files, j.derived[name] = append(j.files, name), true
	}
}

// skip counts a file that is left out by design, and names it if it is part of a change.
func (j *job) skip(name, reason string) {
	if reason == "binary" {
		j.report.Skipped.Binary++
	} else {
		j.report.Skipped.Excluded++
	}
	if j.change != nil {
		j.change.skipped = append(j.change.skipped, finding.Skip{Path: name, Reason: reason})
	}
}

// unskip takes back the plan's count of a generated file that turns out to be reviewed.
func (j *job) unskip(name string) {
	if !j.derived[name] {
		return
	}
	if j.report.Skipped.Excluded = max(0, j.report.Skipped.Excluded-1); j.change != nil {
		j.change.skipped = slices.DeleteFunc(j.change.skipped, func(skip finding.Skip) bool { return skip.Path == name })
	}
}

// filterStart returns the folder below which exclusions apply to a file: the
// nearest that was asked for, else the project's root.
func (j *job) filterStart(name string) string {
	start := "."
	if _, ok := project.Under(j.scope.dir, name); ok {
		start = j.scope.dir
	}
	for _, t := range j.targets {
		if _, ok := project.Under(t.name, name); ok && t.folder && len(t.name) > len(start) {
			start = t.name
		}
	}
	return start
}
