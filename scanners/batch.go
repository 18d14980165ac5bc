package scanners

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// mostResults bounds the results kept for one file.
const mostResults = 1000

// scanUnits scans the units in batches, and stores the entries that may be used again.
func (j *job) scanUnits(ctx context.Context, units []unit) map[string]entry {
	// The version is only needed for storing, so it is asked for beside the scan.
	asking, stopAsking := context.WithCancel(ctx)
	version := sync.OnceValue(func() string { return j.runner.version(asking, j.scanner) })
	go version()
	defer version()
	defer stopAsking()

	files := make([]File, len(units))
	for i, u := range units {
		files[i] = u.File
	}
	entries := j.scanFiles(ctx, files)
	readAny := slices.ContainsFunc(files, func(file File) bool { return !entries[file.Path].unread() })
	for _, u := range units {
		made := entries[u.Path]
		if readAny && made.failure == "" && !slices.ContainsFunc(made.Problems, func(p problem) bool { return !p.Lasting }) {
			made.Made, made.Version = time.Now(), version()
			j.runner.memory().Add(u.key, made)
			j.disk.put(u.key, made)
		}
	}
	j.disk.prune(diskBytes)
	return entries
}

func (j *job) scanFiles(ctx context.Context, files []File) map[string]entry {
	scratch, err := os.MkdirTemp("", "lookover-")
	if err != nil {
		return j.failAll(files, err, nil)
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	template, err := j.lay(scratch)
	if err != nil {
		return j.failAll(files, err, nil)
	}

	// One time-out ends the other batches: a scanner that hangs would hang on each.
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	entries := map[string]entry{}
	var mu sync.Mutex
	var running errgroup.Group
	running.SetLimit(max(2, runtime.NumCPU()/2))
	for i, b := range j.batches(files) {
		running.Go(func() error {
			made := j.scanBatch(ctx, template.numbered(i, b), giveUp)
			mu.Lock()
			defer mu.Unlock()
			maps.Copy(entries, made)
			return nil
		})
	}
	_ = running.Wait() // failures are in the entries
	return entries
}

// lay writes what all batches share into scratch, and returns the pattern of their runs.
func (j *job) lay(scratch string) (run, error) {
	// Tools report absolute paths with links resolved.
	scratch, err := filepath.Abs(scratch)
	if err == nil {
		scratch, err = filepath.EvalSymlinks(scratch)
	}
	if err != nil {
		return run{}, err
	}
	template := run{scanner: j.scanner, root: j.root, temp: scratch, rulesDir: filepath.Join(scratch, "rules")}
	switch {
	case j.Input == inputPackage && j.around.onDisk:
		// A package may need files that no glob foresees, such as those it embeds.
		template.source = j.root
	case j.seesProject():
		template.source = filepath.Join(scratch, "source")
		err = writeCopies(template.source, j.copiesOf(j.around.files))
	}
	return template, errors.Join(err, writeCopies(template.rulesDir, j.rules))
}

func (r run) numbered(n int, b batch) run {
	r.batch, r.temp = b, filepath.Join(r.temp, "run"+strconv.Itoa(n))
	r.source = cmp.Or(r.source, filepath.Join(r.temp, "source"))
	return r
}

func (j *job) scanBatch(ctx context.Context, r run, giveUp context.CancelCauseFunc) (entries map[string]entry) {
	separator := string(filepath.Separator)
	scratch := strings.NewReplacer(r.source+separator, "", r.source, ".", r.temp, "TEMP", filepath.Dir(r.temp), "TEMP")
	defer func() {
		if cause := recover(); cause != nil {
			entries = j.failAll(r.files, fmt.Errorf("internal error: %v", cause), scratch)
		}
	}()
	select {
	case j.runner.slots <- struct{}{}:
		defer func() { <-j.runner.slots }()
	case <-ctx.Done():
		return j.failAll(r.files, context.Cause(ctx), scratch)
	}
	defer func() { _ = os.RemoveAll(r.temp) }()
	err := os.Mkdir(r.temp, 0o700)
	if err == nil && !j.seesProject() {
		err = writeCopies(r.source, j.copiesOf(r.files))
	}
	var read reading
	if err == nil {
		read, err = r.execute(ctx)
	}
	if errors.Is(err, errTimedOut) {
		giveUp(err)
	}
	if err != nil {
		return j.failAll(r.files, err, scratch)
	}
	return j.divide(read, r.files, scratch)
}

func (j *job) failAll(files []File, err error, scratch *strings.Replacer) map[string]entry {
	failure := entry{failure: j.maskAll(files, err.Error(), scratch), timedOut: errors.Is(err, errTimedOut)}
	entries := map[string]entry{}
	for _, file := range files {
		entries[file.Path] = failure
	}
	return entries
}

// maskAll redacts text that may quote any of the files.
func (j *job) maskAll(files []File, text string, scratch *strings.Replacer) string {
	return redactor{scratch: scratch, mask: func(_, text string) string {
		for _, file := range files {
			text = j.mask(file.Path, text)
		}
		return text
	}}.text("", text)
}

// divide deals a run's results and problems out to its files.
func (j *job) divide(read reading, files []File, scratch *strings.Replacer) map[string]entry {
	results := map[string][]Result{}
	for _, result := range read.results {
		results[result.Path] = append(results[result.Path], result)
	}
	if len(read.unplaced) > 0 && !j.seesProject() {
		read.problems = append(read.problems, problem{Detail: "it reported on a file that it was not given: " + read.unplaced[0]})
	}
	own, general := map[string][]problem{}, []problem(nil)
	for _, p := range read.problems {
		// A package is loaded as one, so an error in any of its files spoils the others too.
		if p.Path != "" && j.Input != inputPackage {
			own[p.Path] = append(own[p.Path], p)
		} else if general == nil || p.Unread && !general[0].Unread {
			detail := strings.TrimPrefix(p.Path+": "+p.Detail, ": ")
			general = []problem{{Detail: j.maskAll(files, detail, scratch), Unread: p.Unread || j.Input == inputPackage}}
		}
	}
	entries := map[string]entry{}
	for _, file := range files {
		made := entry{Results: results[file.Path], Problems: own[file.Path]}
		if len(made.Problems)+len(general) == 0 && read.read != nil && !read.read[file.Path] {
			made.Problems = []problem{{Path: file.Path, Detail: "it did not read this file", Unread: true, Lasting: true}}
		}
		made = made.redacted(redactor{mask: j.mask, file: file, scratch: scratch})
		made.Problems = append(made.Problems, general...)
		entries[file.Path] = made
	}
	return entries
}

// redacted returns the entry in order, bounded and masked.
func (e entry) redacted(c redactor) entry {
	slices.SortStableFunc(e.Results, func(a, b Result) int {
		return cmp.Or(b.Severity.Rank()-a.Severity.Rank(), a.Line-b.Line, a.Column-b.Column, strings.Compare(a.Rule, b.Rule))
	})
	if extra := len(e.Results) - mostResults; extra > 0 {
		e.Results = slices.Clone(e.Results[:mostResults])
		e.Problems = append(e.Problems, problem{Path: c.file.Path, Detail: count(extra, "more result") + " left out", Lasting: true})
	}
	c.secrets = secretValues(c.file.Text, e.Results)
	c.results(e.Results)
	for i, p := range e.Problems {
		e.Problems[i].Detail = c.text(p.Path, p.Detail)
	}
	return e
}
