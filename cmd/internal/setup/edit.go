package setup

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// maxConfig is far above any real configuration; Claude Code's grows to a few megabytes.
const maxConfig = 256 << 20

// An Edit is the planned change of one file.
type Edit struct {
	Path string
	// Old and New are nil where the file is absent.
	Old, New []byte
	// Mode is that of a new file, by default 0644. A file that exists keeps its own.
	Mode fs.FileMode
	// From, if set, is a file to rename to Path as it is, link or not. No other field then counts.
	From string
	// mask hides what is not ours in Old or New.
	mask func(text string) string
	// prune says that removing the file also removes the folders that this leaves empty.
	prune bool
}

func (e Edit) changes() bool { return e.From != "" || !sameFile(e.Old, e.New) }

func sameFile(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

// readConfig returns a file's bytes, or nil if it is absent.
func readConfig(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular() || info.Size() > maxConfig:
		return nil, errors.New("it is not an ordinary configuration file")
	}
	content, err := os.ReadFile(path)
	return append([]byte{}, content...), err
}

// Apply carries out the edit in one step, through any symlink. It returns the
// path of the backup, or "" if there was no file to back up.
func (e Edit) Apply(m Machine, now time.Time) (backup string, err error) {
	if e.From != "" {
		return "", os.Rename(e.From, e.Path)
	}
	path, err := followLinks(e.Path)
	if err != nil {
		return "", err
	}
	// A running client may rewrite its own file at any time.
	if current, err := readConfig(path); err != nil || !sameFile(current, e.Old) {
		return "", cmp.Or(err, fmt.Errorf("%s changed in the meantime; close the client and run the command again", e.Path))
	}
	mode := cmp.Or(e.Mode, 0o644)
	existing, err := os.Stat(path)
	if err == nil {
		mode = existing.Mode().Perm()
		if backup, err = m.backUp(e.Path, e.Old, now); err != nil {
			return "", fmt.Errorf("back up %s: %w", e.Path, err)
		}
	}
	if e.New == nil {
		if err = os.Remove(e.Path); err == nil && e.prune {
			m.removeEmpty(filepath.Dir(e.Path))
		}
		return backup, err
	}
	if err := replaceFile(path, e.New, mode, existing); err != nil {
		return backup, fmt.Errorf("write %s: %w", e.Path, err)
	}
	return backup, nil
}

// removeEmpty removes a folder and those above it for as long as they are empty. It stops at a link, and at a folder that the user chose.
func (m Machine) removeEmpty(folder string) {
	chosen := []string{m.Project, m.Home, m.ConfigDir, m.ClaudeDir, m.CodexDir, m.CopilotDir, m.GeminiHome}
	isChosen := slices.ContainsFunc(chosen, func(other string) bool { return samePlace(folder, other) })
	if !isChosen && !isLink(folder) && os.Remove(folder) == nil {
		m.removeEmpty(filepath.Dir(folder))
	}
}

// followLinks returns the file that a path stands for, which need not exist yet.
func followLinks(path string) (string, error) {
	const maxLinks = 40
	for range maxLinks {
		next, err := os.Readlink(path)
		if err != nil {
			return path, nil
		}
		if !filepath.IsAbs(next) {
			folder, err := filepath.EvalSymlinks(filepath.Dir(path))
			if err != nil {
				return "", err
			}
			next = filepath.Join(folder, next)
		}
		path = next
	}
	return "", fmt.Errorf("%s is a loop of symlinks", path)
}

func isLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}

// replaceFile writes beside the file and renames, so that a reader sees the old or the new, never a part.
func replaceFile(path string, content []byte, mode fs.FileMode, existing fs.FileInfo) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), ".lookover-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if existing != nil {
		keepOwner(file, existing)
	}
	_, err = file.Write(content)
	if err := errors.Join(err, file.Chmod(mode), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
