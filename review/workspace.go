package review

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"sync"

	"lookover/review/internal/project"
)

// workspace is the open folder that one call reads in, with the projects inside
// it. A "name" in this package is a path relative to base, with "/".
type workspace struct {
	*access
	reviewer *Reviewer
	// base is the real path of the folder: the repository's top, if there is one.
	base string
	// root is the name of the folder that the report's paths are relative to.
	root string
	// settings reads anywhere under base, as a config may lie above an allowed root.
	settings *project.Disk
	// disk reads only what the call may review.
	disk *project.Disk
	// standards, if any, replace every project's selection.
	standards []string
	// derived are the planned files that are only searched for secrets, in every version.
	derived map[string]bool
	// lenient makes a project's broken settings a gap instead of an error.
	lenient bool

	mu     sync.Mutex
	scopes map[string]*scope
}

// openWorkspace opens the workspace around a folder. The caller closes it.
func (r *Reviewer) openWorkspace(a *access, dir string) (*workspace, error) {
	location := a.locator.Locate(dir)
	w := &workspace{access: a, reviewer: r, scopes: map[string]*scope{}, derived: map[string]bool{}}
	w.base = cmp.Or(location.Top, location.Configured, location.Marked, a.unmarkedRoot(dir))
	w.root = w.name(cmp.Or(location.Marked, w.base))
	var err error
	if w.settings, err = project.OpenDisk(w.base); err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", w.base, project.Cause(err))
	}
	w.disk = w.settings
	if a.roots != nil {
		w.disk = w.settings.Only(a.roots)
	}
	return w, nil
}

// open returns the workspace of a place and the name of its folder. The caller closes it.
func (r *Reviewer) open(at Place) (*workspace, string, error) {
	a, err := r.enter(at)
	if err != nil {
		return nil, "", err
	}
	if _, err := a.resolve(cmp.Or(a.dir, ".")); err != nil {
		return nil, "", err
	}
	w, err := r.openWorkspace(a, a.dir)
	if err != nil {
		return nil, "", err
	}
	return w, w.name(a.dir), nil
}

func (w *workspace) close() { w.settings.Close() }

func (w *workspace) name(file string) string { return project.Relative(w.base, file) }

func (w *workspace) path(name string) string { return filepath.Join(w.base, filepath.FromSlash(name)) }

// projectDir returns the name of the root of the project that a folder belongs to.
func (w *workspace) projectDir(dir string) string {
	location := w.locator.Locate(w.path(dir))
	root := cmp.Or(location.Configured, location.Marked, location.Top)
	if !project.Within(w.base, root) {
		return "."
	}
	return w.name(root)
}

// loadProject reads the settings of the project at a name.
func (w *workspace) loadProject(dir string) (*project.Project, error) {
	p, err := project.Load(w.settings, dir)
	if err == nil && w.roots != nil {
		p.Files = project.TextFS(w.settings.Only(append(slices.Clip(w.roots), p.File(".claude"))), dir)
	}
	return p, err
}

// scopeAt returns the scope that a folder belongs to.
func (w *workspace) scopeAt(dir string) (*scope, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if s, ok := w.scopes[dir]; ok {
		return s, nil
	}
	root := w.projectDir(dir)
	s, ok := w.scopes[root]
	if !ok {
		var err error
		if s, err = w.usableScope(root); err != nil {
			return nil, err
		}
		w.scopes[root] = s
	}
	w.scopes[dir] = s
	return s, nil
}

// scopeOf returns the scope that a file belongs to.
func (w *workspace) scopeOf(name string) (*scope, error) { return w.scopeAt(path.Dir(name)) }

// loadedScopes returns the scopes that the call has met, outermost first.
func (w *workspace) loadedScopes() []*scope {
	w.mu.Lock()
	defer w.mu.Unlock()
	var scopes []*scope
	for dir, s := range w.scopes {
		if dir == s.dir {
			scopes = append(scopes, s)
		}
	}
	slices.SortFunc(scopes, func(a, b *scope) int { return cmp.Compare(a.Root, b.Root) })
	return scopes
}

// filter returns what leaves files of a source out of a review.
func (w *workspace) filter(source project.Source, gitignore bool) *project.Filter {
	return &project.Filter{
		Source: source, Gitignore: gitignore, Role: w.roleOf,
		Unmarked: func(dir string) { w.locator.Unmarked(w.path(dir)) },
		Settings: func(dir string) (string, project.Globs, error) {
			s, err := w.scopeAt(dir)
			if err != nil {
				return "", nil, err
			}
			return s.dir, s.Config.Exclude, nil
		},
	}
}

// roleOf returns the role that its project's config gives a file, or "".
func (w *workspace) roleOf(name string) string {
	s, err := w.scopeOf(name)
	if err != nil {
		return "" // Whoever reviews the file meets the error.
	}
	return s.Config.Roles.Of(s.inside(name))
}
