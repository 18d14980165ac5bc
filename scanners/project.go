package scanners

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Bounds on what is read from a project besides the reviewed files.
const (
	largestFile    = 32 << 20
	largestRules   = 64 << 20
	largestContext = 512 << 20
)

// read returns the project's and the user's rule files, under names that no
// tool takes for hidden.
func (l *localRules) read(root, configDir string) ([]File, error) {
	project, err := os.OpenRoot(root)
	if err != nil {
		return nil, err
	}
	defer func() { _ = project.Close() }()
	rules, err := readRules(project.FS(), l.Project, "project")
	if err != nil || !filepath.IsAbs(configDir) {
		return rules, err
	}
	own, err := readRules(os.DirFS(configDir), l.User, "user")
	return append(rules, own...), err
}

func readRules(files fs.FS, places []string, owner string) ([]File, error) {
	var rules []File
	size := 0
	for _, place := range places {
		err := fs.WalkDir(files, path.Clean(place), func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.IsDir() && name != path.Clean(place) && strings.HasPrefix(entry.Name(), "."):
				return fs.SkipDir
			case entry.IsDir() || path.Ext(name) != ".yml" && path.Ext(name) != ".yaml":
				return nil
			}
			text, err := readRegular(files, name)
			if size += len(text); size > largestRules {
				return fmt.Errorf("they are larger than %d MB", largestRules>>20)
			}
			if err == nil {
				rules = append(rules, File{Path: strings.ReplaceAll(owner+"/"+name, "/.", "/_"), Text: text})
			}
			return err
		})
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return rules, nil
}

func (l *localRules) places(configDir string) string {
	places := slices.Clone(l.Project)
	for _, place := range l.User {
		places = append(places, filepath.Join(configDir, place))
	}
	return strings.Join(places, " or ")
}

// readRegular refuses pipes and devices, which could block for good.
func readRegular(files fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(files, name)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a regular file", name)
	case info.Size() > largestFile:
		return nil, fmt.Errorf("%s is larger than %d MB", name, largestFile>>20)
	}
	return fs.ReadFile(files, name)
}

// surroundings is the code that a scanner of packages or trees reads: the
// project's files, with the reviewed text in place of what is on disk.
type surroundings struct {
	files []File
	// onDisk is set if the project's folder holds exactly these files.
	onDisk bool
}

func readSurroundings(ctx context.Context, root string, m *manifest, reviewed []File) (surroundings, error) {
	project, err := os.OpenRoot(root)
	if err != nil {
		return surroundings{}, err
	}
	defer func() { _ = project.Close() }()
	around := surroundings{onDisk: true}
	isReviewed := map[string]bool{}
	globs := slices.Concat(m.sourceGlobs(), m.Context)
	// A package does not load without its excluded files.
	isWanted := func(name string) bool {
		return matchesAny(globs, name) && (m.Input == inputPackage || !matchesAny(m.Exclude, name))
	}
	for _, file := range reviewed {
		if isWanted(file.Path) && filepath.IsLocal(file.Path) {
			isReviewed[file.Path] = true
			around.files = append(around.files, file)
			stored, err := readRegular(project.FS(), file.Path)
			around.onDisk = around.onDisk && err == nil && bytes.Equal(plainText(stored), file.Text)
		}
	}
	size := 0
	err = fs.WalkDir(project.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err == nil && entry.IsDir() && name != "." && (entry.Name() == "node_modules" || strings.HasPrefix(entry.Name(), ".")):
			return fs.SkipDir
		case size > largestContext:
			return fmt.Errorf("the project's code is larger than %d MB", largestContext>>20)
		case err == nil && !entry.IsDir() && !isReviewed[name] && isWanted(name):
			// What cannot be read is not under review; the scanner says so if it misses it.
			if text, err := readRegular(project.FS(), name); err == nil {
				size += len(text)
				around.files = append(around.files, File{Path: name, Text: plainText(text)})
			}
		}
		return nil
	})
	slices.SortFunc(around.files, byPath)
	return around, err
}

func byPath(a, b File) int { return strings.Compare(a.Path, b.Path) }

func plainText(stored []byte) []byte {
	return bytes.ReplaceAll(bytes.TrimPrefix(stored, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
}

// writeCopies creates folder, private to the user, with the files in it.
func writeCopies(folder string, files []File) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	for _, file := range files {
		name := filepath.Join(folder, filepath.FromSlash(file.Path))
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(name, file.Text, 0o600); err != nil {
			return err
		}
	}
	return nil
}
