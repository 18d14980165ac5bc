package project

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// Location is where a folder stands among the marks of projects. Each field is
// a real path, or "" if there is no such folder.
type Location struct {
	// Top is the top level of the git repository.
	Top string
	// Marked is the nearest folder that holds .claude, no higher than Top.
	Marked string
	// Configured is the nearest such folder whose .claude has settings for us.
	// Claude Code leaves a .claude wherever it is started, which must not cut
	// that folder off from the team's settings.
	Configured string
}

// Locator finds locations. It remembers them, so it serves one review only.
type Locator struct {
	// Home is the real path of the home folder, whose .claude marks no project.
	Home string

	known sync.Map
}

// Locate returns the location of a folder, given by its real path.
func (l *Locator) Locate(dir string) Location {
	if known, ok := l.known.Load(dir); ok {
		if location, ok := known.(Location); ok {
			return location
		}
	}
	var location Location
	if isRepository(dir) {
		location.Top = dir
	} else if parent := filepath.Dir(dir); parent != dir {
		location = l.Locate(parent)
	}
	if info, err := os.Stat(filepath.Join(dir, ".claude")); err == nil && info.IsDir() && dir != l.Home {
		location.Marked = dir
		if hasSettings(dir) {
			location.Configured = dir
		}
	}
	l.known.Store(dir, location)
	return location
}

// Unmarked notes that a folder, which is not the top of the disk, holds neither .git nor .claude.
func (l *Locator) Unmarked(dir string) { l.known.Store(dir, l.Locate(filepath.Dir(dir))) }

func isRepository(dir string) bool {
	_, err := os.Lstat(filepath.Join(dir, ".git"))
	return err == nil
}

func hasSettings(dir string) bool {
	for _, name := range append([]string{ConfigFile, OtherConfigFile, TeamDir}, aichakuFiles()...) {
		if _, err := os.Lstat(filepath.Join(dir, filepath.FromSlash(name))); err == nil {
			return true
		}
	}
	return false
}

// RealPath resolves the links in an absolute path. The end of the path need not exist.
func RealPath(file string) (string, error) {
	resolved, err := filepath.EvalSymlinks(file)
	if !errors.Is(err, fs.ErrNotExist) {
		return resolved, err
	}
	file = filepath.Clean(file)
	if filepath.Dir(file) == file {
		return "", err
	}
	parent, err := RealPath(filepath.Dir(file))
	return filepath.Join(parent, filepath.Base(file)), err
}

// Worktrees returns the real paths of the work trees of the repository at top.
// A repository's files can claim anything, so a folder counts only if its own
// .git leads back to the same repository.
func Worktrees(top string) []string {
	common := commonDir(top)
	if common == "" {
		return nil
	}
	candidates := []string{filepath.Dir(common)}
	entries, _ := os.ReadDir(filepath.Join(common, "worktrees")) // Most repositories have none.
	for _, entry := range entries {
		if link := pointer(filepath.Join(common, "worktrees", entry.Name(), "gitdir")); link != "" {
			candidates = append(candidates, filepath.Dir(link))
		}
	}
	if !slices.Contains(candidates, top) {
		return nil
	}
	return slices.DeleteFunc(candidates, func(dir string) bool { return commonDir(dir) != common })
}

// Superproject returns the top of the repository that has the one at top as a submodule, or "".
func (l *Locator) Superproject(top string) string {
	outer := l.Locate(filepath.Dir(top)).Top
	if outer == "" || outer == top {
		return ""
	}
	// A worktree kept inside a checkout shares its git folder, and a mere clone has its own.
	if own, outers := commonDir(top), commonDir(outer); own == outers || !Within(outers, own) {
		return ""
	}
	return outer
}

// commonDir returns the git folder that all work trees of top's repository share, or "".
func commonDir(top string) string {
	gitDir := filepath.Join(top, ".git")
	if info, err := os.Stat(gitDir); err != nil || !info.IsDir() {
		if gitDir = pointer(gitDir); gitDir == "" {
			return ""
		}
	}
	if common := pointer(filepath.Join(gitDir, "commondir")); common != "" {
		return common
	}
	return gitDir
}

// pointer returns the real path that one of git's one-line files names, or "".
func pointer(file string) string {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() || info.Size() > 4096 {
		return ""
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return ""
	}
	target := strings.TrimSpace(strings.TrimPrefix(string(data), "gitdir:"))
	if !filepath.IsAbs(target) {
		target = filepath.Join(filepath.Dir(file), target)
	}
	if target, err = filepath.EvalSymlinks(target); err != nil {
		return ""
	}
	return target
}
