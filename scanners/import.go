package scanners

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"lookover/review/finding"
)

// Log is a SARIF file that some other run of a scanner wrote.
type Log struct {
	name string
	read reading
	// lockFiles says that one of its tools is meant to report on derived files.
	lockFiles bool
}

// Import reads the SARIF file at name for the project at root. Its paths may
// be relative to one of bases, the root or a folder above it, or come from another
// machine. reviewed lists the paths under review, which need not be on disk.
func (r *Runner) Import(name, root string, reviewed []string, bases ...string) (*Log, error) {
	known, err := r.catalogue()
	if err != nil {
		return nil, err
	}
	exists := map[string]bool{}
	for _, path := range reviewed {
		exists[path] = true
	}
	where := locator{roots: []string{root}, foreign: true, exists: func(path string) bool {
		if _, asked := exists[path]; !asked {
			exists[path] = isFile(filepath.Join(root, filepath.FromSlash(path)))
		}
		return exists[path]
	}}
	for base := root; !slices.Contains(where.bases, base); base = filepath.Dir(base) {
		where.bases = append(where.bases, base)
	}
	where.bases = slices.Concat(bases, where.bases, []string{filepath.Dir(name)})

	log := &Log{name: filepath.Base(name)}
	data, err := readLog(name)
	if err == nil {
		log.read, err = readSARIF(data, where, known.producer)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("there is no such file")
	}
	if err != nil {
		return nil, fmt.Errorf("cannot import %s: %w", name, err)
	}
	log.lockFiles = slices.ContainsFunc(log.read.tools, func(tool string) bool { return known.producer(tool).LockFiles })
	return log, nil
}

// Paths returns the set of files that the log says something about.
func (l *Log) Paths() map[string]bool {
	paths := map[string]bool{}
	for _, result := range l.read.results {
		paths[result.Path] = true
	}
	for _, p := range l.read.problems {
		paths[p.Path] = true
	}
	return paths
}

// Scan returns what the log says about the request's files.
func (l *Log) Scan(request Request) Scan {
	entries := map[string]entry{}
	for _, result := range l.read.results {
		result.Trace = slices.Clone(result.Trace)
		made := entries[result.Path]
		made.Results = append(made.Results, result)
		entries[result.Path] = made
	}
	for _, p := range l.read.problems {
		made := entries[p.Path]
		made.Problems = append(made.Problems, p)
		entries[p.Path] = made
	}
	if n := len(l.read.unplaced); n > 0 {
		made := entries[""]
		made.Problems = append(made.Problems, problem{
			Detail: fmt.Sprintf("%s could not be placed in the project, the first in %s", count(n, "result"), l.read.unplaced[0]),
		})
		entries[""] = made
	}

	var scan Scan
	for _, file := range append([]File{{}}, request.Files...) {
		made, ok := entries[file.Path]
		if !ok || file.Derived && !l.lockFiles {
			continue
		}
		made = made.withinFile(file).redacted(redactor{mask: request.Mask, file: file})
		scan.Results = append(scan.Results, made.Results...)
		if len(made.Problems) > 0 {
			scan.Gaps = append(scan.Gaps, finding.Gap{Path: cmp.Or(file.Path, "."), Reason: "scanner-partial", Detail: l.name + ": " + made.Problems[0].Detail})
		}
	}
	tools := slices.Compact(slices.Sorted(slices.Values(l.read.tools)))
	scan.Outcome = finding.ScannerOutcome{Name: clip(strings.Join(tools, "+"), 80), Outcome: Ran,
		Detail: fmt.Sprintf("imported from %s: %d of %s in reviewed files", l.name, len(scan.Results), count(len(l.read.results)+len(l.read.unplaced), "result"))}
	if entries[""].unread() {
		scan.Outcome.Outcome, scan.Gaps[0].Reason = Failed, "scanner-failed"
	}
	return scan
}

// withinFile turns results beyond the file's end into a problem.
func (e entry) withinFile(file File) entry {
	lines := 1 + bytes.Count(file.Text, []byte("\n"))
	before := len(e.Results)
	if e.Results = slices.DeleteFunc(e.Results, func(r Result) bool { return r.Line > lines }); len(e.Results) < before {
		e.Problems = append(e.Problems, problem{Path: file.Path, Detail: "it has results beyond the end of this file, so it is out of date; scan again"})
	}
	return e
}
