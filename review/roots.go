package review

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lookover/review/internal/project"
)

// access is where one call starts from and what it may read. Its paths are real.
type access struct {
	options *Options
	locator *project.Locator
	// roots is nil if any path may be read.
	roots []string
	// dir is the folder that the call is about.
	dir string
	// starts are the folders that a relative path is tried against, in order.
	starts []string
	// offered are the client's roots, allowed or not.
	offered []string
	// located is set if the client has said that it works at dir.
	located bool
	// assumed is the worktree that a call is taken to be about unless it names another.
	assumed string
}

func (r *Reviewer) newAccess(offered []string) *access {
	a := &access{options: &r.options, locator: &project.Locator{Home: r.options.Home}, dir: r.options.WorkDir}
	a.starts = []string{a.dir}
	if !r.options.Confined {
		return a
	}
	for _, root := range offered {
		if resolved, err := filepath.EvalSymlinks(root); err == nil && !a.tooWide(resolved) {
			a.offered = append(a.offered, resolved)
		}
	}
	a.roots = a.allowedRoots(offered)
	holder := project.Holder(a.roots, a.dir)
	if i := slices.IndexFunc(a.roots, func(root string) bool { return project.Within(root, a.dir) && a.surrounds(root) }); i >= 0 {
		holder = a.roots[i]
	}
	if holder == "" && len(a.roots) > 0 {
		holder, a.starts = a.roots[0], nil
	}
	a.dir = cmp.Or(holder, a.dir)
	a.starts = append(a.starts, a.roots...)
	a.followClient()
	a.assumed = a.locator.Locate(a.dir).Top
	return a
}

// followClient moves to the root that the client works in, which is no longer
// where it started the server once it has entered a worktree or another project.
func (a *access) followClient() {
	current := a.currentRoot()
	if current == "" {
		return
	}
	top := a.locator.Locate(current).Top
	if !a.surrounds(current) {
		if !a.allows(current) {
			return
		}
		a.dir, a.starts = current, append([]string{current}, a.roots...)
	}
	a.located = true
	if top == "" {
		return
	}
	// A file that this worktree lacks must not be taken from another.
	worktrees := project.Worktrees(top)
	a.starts = slices.DeleteFunc(a.starts, func(start string) bool {
		other := a.locator.Locate(start).Top
		return other != top && slices.Contains(worktrees, other) && !a.offers(other)
	})
}

// currentRoot picks the offered root that the client works in, or "" if it offers none.
// That is the first, unless the server was started in a later one and the first is no worktree of it.
func (a *access) currentRoot() string {
	if len(a.offered) == 0 {
		return ""
	}
	var worktrees []string
	own := a.locator.Locate(a.dir).Top
	if own != "" {
		worktrees = project.Worktrees(own)
	}
	related := slices.IndexFunc(a.offered, func(root string) bool {
		top := a.locator.Locate(root).Top
		return a.surrounds(root) || top != own && slices.Contains(worktrees, top)
	})
	return a.offered[max(related, 0)]
}

// surrounds reports whether a folder holds dir, or lies in it and in the same worktree.
// A main checkout does not hold the worktrees that are kept inside it.
func (a *access) surrounds(root string) bool {
	top := a.locator.Locate(root).Top
	if top != a.locator.Locate(a.dir).Top {
		return top == "" && project.Within(root, a.dir)
	}
	return project.Within(root, a.dir) || project.Within(a.dir, root)
}

// enter returns the access of a call at a place.
func (r *Reviewer) enter(at Place) (*access, error) {
	a := r.newAccess(at.Roots)
	if at.Dir == "" {
		return a, nil
	}
	dir, err := a.resolve(at.Dir)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(dir)
	if err != nil {
		return nil, a.missing(at.Dir, err)
	}
	if !info.IsDir() {
		dir = filepath.Dir(dir)
	}
	a.dir, a.starts = dir, []string{dir}
	return a, nil
}

func (a *access) allowedRoots(offered []string) []string {
	roots := []string{}
	add := func(dir string, byDefault bool) {
		resolved, err := project.RealPath(a.absolute(a.options.WorkDir, dir))
		if err == nil && dir != "" && (!byDefault || !a.tooWide(resolved)) && !slices.Contains(roots, resolved) {
			roots = append(roots, resolved)
		}
	}
	for _, root := range a.options.Roots {
		add(root, false)
	}
	if len(a.options.Roots) > 0 {
		return roots
	}
	if a.options.ProjectDir != "" {
		add(a.options.ProjectDir, true)
	} else {
		location := a.locator.Locate(a.dir)
		if add(cmp.Or(location.Marked, location.Top), true); len(roots) == 0 {
			add(a.dir, true)
		}
	}
	if len(roots) > 0 {
		if top := a.locator.Locate(roots[0]).Top; top != "" {
			for _, worktree := range project.Worktrees(top) {
				// A link in another checkout must not widen what is allowed.
				if dir, err := project.RealPath(filepath.Join(worktree, project.Relative(top, roots[0]))); err == nil && project.Within(worktree, dir) {
					add(dir, true)
				}
			}
		}
	}
	for _, root := range offered {
		add(root, true)
	}
	return roots
}

// tooWide reports whether a folder is the top of the disk, the home folder or above it.
func (a *access) tooWide(dir string) bool {
	return filepath.Dir(dir) == dir || project.Within(dir, a.options.Home)
}

func (a *access) absolute(start, given string) string {
	if rest, ok := strings.CutPrefix(given, "~/"); ok && a.options.Home != "" {
		return filepath.Join(a.options.Home, rest)
	}
	if filepath.IsAbs(given) {
		return given
	}
	return filepath.Join(start, given)
}

func (a *access) allows(file string) bool {
	return a.roots == nil || project.Holder(a.roots, file) != ""
}

// resolve returns the real path of a path in a request, which need not exist.
// Whether something exists outside the roots is not given away.
func (a *access) resolve(given string) (string, error) {
	if given == "" || strings.ContainsRune(given, 0) {
		return "", fmt.Errorf("%.200q is not a path; name a file or folder", given)
	}
	file := a.absolute(a.dir, given)
	for _, start := range a.starts {
		if _, err := os.Lstat(a.absolute(start, given)); err == nil {
			file = a.absolute(start, given)
			break
		}
	}
	if !filepath.IsAbs(file) {
		return "", errors.New("the working directory no longer exists; change to another, or give a full path")
	}
	resolved, err := project.RealPath(file)
	if err != nil {
		resolved = filepath.Clean(file)
	}
	if !a.allows(resolved) {
		return "", a.refusal(given)
	}
	if err != nil {
		return "", fmt.Errorf("cannot open %.300s: %w", given, project.Cause(err))
	}
	return resolved, nil
}

func (a *access) refusal(given string) error {
	const how = `to allow a folder, start the server as "lookover serve --root FOLDER"; --root can be repeated`
	if len(a.roots) == 0 {
		return fmt.Errorf("%.300s is outside the allowed roots: there are none, as the server was not started in a project; %s", given, how)
	}
	return fmt.Errorf("%.300s is outside the allowed roots (%s) once links are resolved; %s", given, strings.Join(a.roots, ", "), how)
}

func (a *access) missing(given string, err error) error {
	switch {
	case !errors.Is(err, os.ErrNotExist):
		return fmt.Errorf("cannot open %.300s: %w", given, project.Cause(err))
	case filepath.IsAbs(given):
		return fmt.Errorf("%.300s: no such file or folder; check the spelling", given)
	}
	return fmt.Errorf("%.300s: no such file or folder in %s; check the spelling, or give a full path", given, a.dir)
}

// unmarkedRoot is the root of a folder that neither .claude nor git places in a project.
func (a *access) unmarkedRoot(dir string) string {
	if project.Within(a.dir, dir) && a.allows(a.dir) {
		return a.dir
	}
	return cmp.Or(project.Holder(a.roots, dir), dir)
}
