package scanners

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"sync"

	"lookover/review/finding"
)

// Request is the input of a scan.
type Request struct {
	// Files need a Text only where the selection Wants them.
	Files []File
	// Mask is applied to a scanner's words before they are returned or stored.
	Mask Mask
	// DiskCache keeps results across processes.
	DiskCache bool
}

// Scan runs the selected scanners in parallel and returns what became of each,
// ordered by name. If ctx ends, so do the runs that no other request shares,
// before Scan returns.
func (s *Selection) Scan(ctx context.Context, request Request) ([]Scan, error) {
	scans := make([]Scan, len(s.scanners))
	var running sync.WaitGroup
	for i, one := range s.scanners {
		running.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					scans[i] = one.failed(one.outcome(Failed, fmt.Sprint("internal error: ", cause)))
				}
			}()
			scans[i] = s.scan(ctx, one, request)
		})
	}
	running.Wait()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s.runner.mu.Lock()
	defer s.runner.mu.Unlock()
	for i, scan := range scans {
		if s.scanners[i].ready() {
			s.runner.latest[rootedName{s.root, scan.Outcome.Name}] = scan.Outcome
		}
	}
	return scans, nil
}

// job is one scanner's share of a request.
type job struct {
	*scanner
	runner *Runner
	root   string
	mask   Mask
	disk   diskCache
	around surroundings
	// setting digests all that decides the results besides a file's own path and text.
	setting cacheKey
}

func (s *Selection) scan(ctx context.Context, one *scanner, request Request) Scan {
	if !one.ready() && !one.named && one.obstacle.Outcome != Failed {
		return Scan{Outcome: one.obstacle}
	}
	files := slices.DeleteFunc(slices.Clone(request.Files), func(file File) bool { return !one.appliesTo(file) })
	if len(files) == 0 {
		return Scan{Outcome: one.outcome(NotApplicable, "no reviewed file is of a kind that it reads")}
	}
	if !one.ready() {
		return one.failed(one.obstacle)
	}
	slices.SortFunc(files, byPath)
	j := &job{scanner: one, runner: s.runner, root: s.root, mask: request.Mask}
	if request.DiskCache {
		j.disk = openDiskCache(s.runner.options.CacheDir)
	}
	if one.seesProject() {
		var err error
		read := slices.DeleteFunc(slices.Clone(request.Files), func(file File) bool { return !s.Wants(file) })
		if j.around, err = readSurroundings(ctx, s.root, one.manifest, read); err != nil {
			return one.failed(one.outcome(Failed, err.Error()))
		}
	}
	j.setting = j.digestSetting()
	entries, ran := j.entries(ctx, files)
	return one.sumUp(files, entries, ran)
}

func (j *job) digestSetting() cacheKey {
	parts := [][]byte{[]byte(cacheLayout), j.text, []byte(j.stamp())}
	for _, name := range j.PassEnv {
		parts = append(parts, []byte(os.Getenv(name)))
	}
	for _, file := range slices.Concat(j.rules, j.around.files) {
		parts = append(parts, []byte(file.Path), file.Text)
	}
	return digest(parts...)
}

func (j *job) key(file File) cacheKey { return digest(j.setting[:], []byte(file.Path), file.Text) }

// entries returns an entry for each file, and whether a scan was needed for any.
func (j *job) entries(ctx context.Context, files []File) (map[string]entry, bool) {
	version := sync.OnceValue(func() string { return j.runner.version(ctx, j.scanner) })
	entries := map[string]entry{}
	var missing []unit
	for _, file := range files {
		key := j.key(file)
		found, ok := j.runner.memory().Get(key)
		if !ok {
			found, ok = j.disk.get(key)
		}
		if ok && found.Version == version() {
			entries[file.Path] = found
			continue
		}
		j.runner.memory().Remove(key)
		missing = append(missing, unit{file, key})
	}
	if len(missing) > 0 {
		j.share(ctx, missing, entries)
	}
	return entries, len(missing) > 0
}

func (s *scanner) sumUp(files []File, entries map[string]entry, ran bool) Scan {
	var scan Scan
	var failure entry
	failed, unread := 0, 0
	for _, file := range files {
		made := entries[file.Path]
		scan.Results = append(scan.Results, made.Results...)
		if made.failure != "" {
			if failed++; failed == 1 || made.timedOut && !failure.timedOut {
				failure = made
			}
		}
		if len(made.Problems) > 0 {
			first := made.Problems[0]
			gap := finding.Gap{Path: cmp.Or(first.Path, "."), Reason: "scanner-partial", Detail: s.Name + ": " + first.Detail}
			if first.Path != "" || !slices.Contains(scan.Gaps, gap) {
				scan.Gaps = append(scan.Gaps, gap)
			}
		}
		if made.unread() {
			unread++
		}
	}
	switch {
	case failed > 0:
		outcome := s.outcome(Failed, failure.failure)
		if failure.timedOut {
			outcome.Outcome = TimedOut
		}
		if failed < len(files) {
			outcome.Detail += fmt.Sprintf(" (%d of %d files were not scanned)", failed, len(files))
		}
		whole := s.failed(outcome)
		scan.Outcome, scan.Failed, scan.Gaps = outcome, whole.Failed, append(whole.Gaps, scan.Gaps...)
	case unread == len(files) && len(scan.Results) == 0:
		scan.Outcome, scan.Failed = s.outcome(Failed, entries[files[0].Path].Problems[0].Detail), s.named
		for i := range scan.Gaps {
			scan.Gaps[i].Reason = "scanner-failed"
		}
	case ran:
		scan.Outcome = s.outcome(Ran, count(len(files)-unread, "file"))
	default:
		scan.Outcome = s.outcome(Cached, count(len(files)-unread, "file"))
	}
	return scan
}

func (e entry) unread() bool {
	return slices.ContainsFunc(e.Problems, func(p problem) bool { return p.Unread })
}

func (s *scanner) failed(outcome finding.ScannerOutcome) Scan {
	gap := finding.Gap{Path: ".", Reason: "scanner-" + outcome.Outcome, Detail: s.Name + ": " + outcome.Detail}
	return Scan{Outcome: outcome, Gaps: []finding.Gap{gap}, Failed: s.named}
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
