package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/sync/errgroup"

	"lookover/review/internal/project"
)

// State is what a changed name is now.
type State uint8

// The states.
const (
	File State = iota
	Deleted
	// Unmerged is a file with a conflict, of which the index has no one version.
	Unmerged
	// NotAFile is a link, or a folder where a file was.
	NotAFile
	// Submodule is a submodule, or another repository, that holds something new.
	Submodule
	// Unlisted is a folder that could not be opened to look for untracked files.
	Unlisted
	// NotCheckedOut is a file that a sparse checkout leaves out of the work tree.
	NotCheckedOut
)

// Difference is one name that a change touches. A renamed file is two.
type Difference struct {
	Name string
	// Old is the id of the blob that it was, or "" if it was no file.
	Old   string
	State State
	// Untracked is set for a file that the index lacks.
	Untracked bool
}

// Staged compares the index with a commit.
func (r *Repository) Staged(ctx context.Context, commit string) ([]Difference, error) {
	out, err := r.run(ctx, "diff-index", "--cached", "--raw", "-z", "--no-abbrev", "--no-renames", "--no-ext-diff", "--no-textconv", commit, "--")
	var differences []Difference
	for out != "" {
		// A record is ":OLDMODE NEWMODE OLDID NEWID STATUS\0NAME\0".
		var head string
		var d Difference
		head, out, _ = strings.Cut(out, "\x00")
		d.Name, out, _ = strings.Cut(out, "\x00")
		fields := strings.Fields(strings.TrimPrefix(head, ":"))
		if len(fields) != 5 {
			return nil, fmt.Errorf("git diff-index gave an answer that is not understood in %s", r.top)
		}
		if isFileMode(fields[0]) {
			d.Old = fields[2]
		}
		switch {
		case fields[4] == "U":
			d.State = Unmerged
		case fields[4] == "D":
			d.State = Deleted
		case fields[1] == submoduleMode:
			d.State = Submodule
		case !isFileMode(fields[1]):
			d.State = NotAFile
		case fields[2] == fields[3]:
			continue // Only its mode changed.
		}
		differences = append(differences, d)
	}
	return differences, err
}

// WorkTree is the files on disk that may differ from the index.
type WorkTree struct {
	// Index lists the tracked files.
	Index *Index

	repository *Repository
	disk       project.Source
	keep       func(string) bool
	// suspects has the blob of each in the index, or "" if it is untracked.
	suspects map[string]string
	// folders has the state of each folder that may hold changes which are not listed.
	folders map[string]State
}

// ReadWorkTree finds the untracked files and those that were touched since git
// last read them, without the names that keep refuses. Git is not asked to
// compare, as it would run the repository's clean filters.
func (r *Repository) ReadWorkTree(ctx context.Context, disk project.Source, keep func(name string) bool) (*WorkTree, error) {
	w := &WorkTree{repository: r, disk: disk, keep: keep, suspects: map[string]string{}, folders: map[string]State{}}
	var untracked string
	var warnings bytes.Buffer
	var group errgroup.Group
	group.Go(func() (err error) {
		untracked, err = r.runWarning(ctx, &warnings, "ls-files", "-z", "--others", "--exclude-standard")
		return err
	})
	group.Go(func() (err error) {
		if w.Index, err = r.ReadIndex(ctx, keep); err == nil {
			w.findTouched()
		}
		return err
	})
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for name := range strings.SplitSeq(untracked, "\x00") {
		switch name, isRepository := strings.CutSuffix(name, "/"); {
		case name == "" || !keep(name):
		case isRepository:
			w.folders[name] = Submodule
		default:
			w.suspects[name] = ""
		}
	}
	for _, name := range unopenedFolders(warnings.String()) {
		w.folders[name] = Unlisted
	}
	for _, submodule := range w.Index.submodules {
		if w.isDirty(ctx, submodule) {
			w.folders[submodule.name] = Submodule
		}
	}
	return w, nil
}

// unopenedFolders reads git's warnings, which are all that it says of a folder that it may not list.
func unopenedFolders(warnings string) []string {
	var names []string
	for _, warning := range strings.Split(warnings, "warning: could not open directory '")[1:] {
		name, _, _ := strings.Cut(warning, "': ")
		names = append(names, path.Clean(name))
	}
	return names
}

func (w *WorkTree) findTouched() {
	var mu sync.Mutex
	var workers sync.WaitGroup
	entries := w.Index.entries
	for part := range slices.Chunk(entries, len(entries)/runtime.GOMAXPROCS(0)+1) {
		workers.Go(func() {
			for _, e := range part {
				if !e.absent && !untouched(filepath.Join(w.repository.top, e.name), e.stamp, w.Index.written) {
					mu.Lock()
					w.suspects[e.name] = e.id
					mu.Unlock()
				}
			}
		})
	}
	workers.Wait()
}

// Compare compares the work tree, untracked files included, with a commit.
func (w *WorkTree) Compare(ctx context.Context, commit string) ([]Difference, error) {
	staged, err := w.repository.Staged(ctx, commit)
	if err != nil {
		return nil, err
	}
	old := make(map[string]string, len(w.suspects)+len(staged))
	for name, id := range w.suspects {
		old[name] = id
	}
	folders := maps.Clone(w.folders)
	for _, d := range staged {
		if !w.keep(d.Name) {
			continue
		}
		if old[d.Name] = d.Old; d.State == Submodule {
			folders[d.Name] = Submodule
		}
	}
	var differences []Difference
	for name, state := range folders {
		differences = append(differences, Difference{Name: name, Old: old[name], State: state})
		delete(old, name)
	}
	for name, id := range old {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if state, differs := w.state(name, id); differs {
			_, tracked := w.Index.find(name)
			differences = append(differences, Difference{Name: name, Old: id, State: state, Untracked: !tracked})
		}
	}
	slices.SortFunc(differences, func(a, b Difference) int { return strings.Compare(a.Name, b.Name) })
	return differences, nil
}

func (w *WorkTree) state(name, old string) (state State, differs bool) {
	info, err := os.Lstat(filepath.Join(w.repository.top, name))
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		if e, ok := w.Index.find(name); ok && e.absent {
			return NotCheckedOut, true
		}
		return Deleted, old != ""
	case err == nil && (info.IsDir() || info.Mode()&fs.ModeSymlink != 0):
		return NotAFile, true
	case old == "":
		return File, true
	}
	content, err := w.disk.ReadFile(name)
	return File, err != nil || !w.repository.isBlob(old, content)
}
