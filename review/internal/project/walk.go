package project

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
)

// maxFolderDepth bounds a walk, as each look-up for a file visits every folder above it.
const maxFolderDepth = 100

// Listing is what a walk found.
type Listing struct {
	// Files are sorted.
	Files []string
	// Derived are the files that were generated or copied in.
	Derived []string
	// Local are the ignored and installed files and folders, without what is in those folders.
	Local []string
	// Omitted counts all that is left out, a folder once.
	Omitted int
	// Failures has the reason for each name that could not be listed or followed.
	Failures map[string]error
}

// Walk lists the files under some folders, in parallel. A link is followed only
// if it leads to a part of the disk that the walk would not reach anyway.
func Walk(ctx context.Context, disk *Disk, filter *Filter, dirs []string) (Listing, error) {
	w := &walker{disk: disk, filter: filter}
	w.found = func(name string) { w.update(func(l *Listing) { l.Files = append(l.Files, name) }) }
	err := w.run(ctx, dirs)
	slices.Sort(w.listing.Files)
	w.listing.Files = slices.Compact(w.listing.Files)
	return w.listing, err
}

// Visit calls found, in parallel, for the wanted ones of the files that Walk would list.
// A file's folder is still open then, so it is cheap to read.
func Visit(ctx context.Context, disk *Disk, filter *Filter, dir string, wanted func(name string) bool, found func(name string)) error {
	return (&walker{disk: disk, filter: filter, wanted: wanted, found: found}).run(ctx, []string{dir})
}

type walker struct {
	disk   *Disk
	filter *Filter
	// wanted, if set, picks the regular files that are looked at.
	wanted func(name string) bool
	found  func(name string)
	group  *errgroup.Group

	mu      sync.Mutex
	starts  []string
	visited map[string]bool
	listing Listing
}

func (w *walker) run(ctx context.Context, dirs []string) error {
	w.listing.Failures = map[string]error{}
	w.group, ctx = errgroup.WithContext(ctx)
	w.group.SetLimit(runtime.GOMAXPROCS(0))
	w.group.Go(func() error { return w.walkAll(ctx, dirs) })
	return w.group.Wait()
}

func (w *walker) walkAll(ctx context.Context, dirs []string) error {
	w.starts, w.visited = dirs, map[string]bool{}
	// Marked first, so that one which lies in a derived folder of another is still reviewed in full.
	dirs = slices.DeleteFunc(slices.Clone(dirs), func(dir string) bool { return !w.firstVisit(dir) })
	for _, dir := range dirs {
		if err := w.walk(ctx, dir, Kept); err != nil {
			return err
		}
	}
	return nil
}

// walk lists a folder, which is Kept or Derived.
func (w *walker) walk(ctx context.Context, dir string, within Omission) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	entries, err := w.disk.ReadDir(dir)
	if err != nil {
		w.fail(dir, err)
	} else if !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return strings.HasPrefix(entry.Name(), ".") }) {
		w.filter.inherit(dir)
	}
	for _, entry := range entries {
		if name := entry.Name(); name == ".git" || name == ".hg" || name == ".svn" || name == ".jj" {
			continue
		}
		if err := w.visit(ctx, path.Join(dir, entry.Name()), entry.Type(), within); err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) visit(ctx context.Context, name string, mode fs.FileMode, within Omission) error {
	if mode.IsRegular() && w.wanted != nil && !w.wanted(name) {
		return nil
	}
	omission, err := w.filter.Omits(name, mode.IsDir())
	if omission != Kept && within == Kept {
		w.update(func(l *Listing) { l.Omitted++ })
	}
	switch omission = max(omission, within); {
	case err != nil:
		return err
	case omission == Excluded:
	case omission == Local:
		w.update(func(l *Listing) { l.Local = append(l.Local, name) })
	case mode.IsDir() && strings.Count(name, "/") >= maxFolderDepth:
		w.fail(name, fmt.Errorf("the folder lies more than %d folders deep; exclude it", maxFolderDepth))
	case mode.IsDir() && !w.firstVisit(name):
	case mode.IsDir():
		if !w.group.TryGo(func() error { return w.walk(ctx, name, omission) }) {
			return w.walk(ctx, name, omission)
		}
	case omission == Derived:
		if mode.IsRegular() {
			w.update(func(l *Listing) { l.Derived = append(l.Derived, name) })
		}
	case mode&fs.ModeSymlink != 0:
		return w.follow(ctx, name)
	case mode.IsRegular():
		w.found(name)
	default:
		w.fail(name, ErrNotRegular)
	}
	return nil
}

func (w *walker) follow(ctx context.Context, link string) error {
	target, err := w.disk.Resolve(link)
	var info fs.FileInfo
	if err == nil {
		info, err = w.disk.Stat(target)
	}
	if err != nil {
		// A link that stands in for an ignored folder is ignored like one.
		if omission, _ := w.filter.Omits(link, true); omission != Kept {
			w.update(func(l *Listing) { l.Omitted++ })
		} else {
			w.fail(link, &BrokenLinkError{Cause(err)})
		}
		return nil
	}
	for _, start := range w.starts {
		_, inside := Under(start, target)
		if _, above := Under(target, start); inside || above {
			return nil
		}
	}
	return w.visit(ctx, target, info.Mode().Type(), Kept)
}

// BrokenLinkError is the failure to follow a link.
type BrokenLinkError struct{ cause error }

func (e *BrokenLinkError) Error() string { return "the link was not followed: " + e.cause.Error() }
func (e *BrokenLinkError) Unwrap() error { return e.cause }

func (w *walker) firstVisit(dir string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	first := !w.visited[dir]
	w.visited[dir] = true
	return first
}

func (w *walker) fail(name string, err error) {
	w.update(func(l *Listing) { l.Failures[name] = err })
}

func (w *walker) update(change func(*Listing)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change(&w.listing)
}
