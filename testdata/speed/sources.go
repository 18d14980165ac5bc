package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// source is a file of code, by its path inside the project.
type source struct {
	path  string
	lines int
}

func sourcesOf(project string, endings ...string) ([]source, error) {
	var sources []source
	files := os.DirFS(project)
	err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case !entry.Type().IsRegular() || !slices.Contains(endings, filepath.Ext(path)):
			return nil
		}
		text, err := fs.ReadFile(files, path)
		sources = append(sources, source{path, bytes.Count(text, []byte("\n"))})
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", project, err)
	}
	if totalLines(sources) == 0 {
		return nil, fmt.Errorf("%s holds no code in %s files", project, strings.Join(endings, " or "))
	}
	return sources, nil
}

func totalLines(sources []source) (lines int) {
	for _, s := range sources {
		lines += s.lines
	}
	return lines
}

// nearest avoids tests and migrations, whose review follows few imports and so is cheaper than most.
func nearest(sources []source, lines int) source {
	distance := func(s source) int {
		d := max(s.lines-lines, lines-s.lines)
		if strings.Contains(s.path, "test") || strings.Contains(s.path, "migrations") {
			d += lines
		}
		return d
	}
	return slices.MinFunc(sources, func(a, b source) int { return distance(a) - distance(b) })
}

// copies returns a new folder that holds the project's Python files a number of times.
func (b *bench) copies(count int) (string, error) {
	sources, err := sourcesOf(b.python, ".py")
	if err != nil {
		return "", err
	}
	dir, err := os.MkdirTemp(b.scratch, "copies")
	if err != nil {
		return "", err
	}
	for _, s := range sources {
		text, err := os.ReadFile(filepath.Join(b.python, s.path))
		if err != nil {
			return "", err
		}
		for i := range count {
			if err := write(filepath.Join(dir, fmt.Sprint("copy", i), s.path), string(text)); err != nil {
				return "", err
			}
		}
	}
	return dir, nil
}
