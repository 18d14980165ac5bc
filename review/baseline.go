package review

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
)

// Accepted is the outcome of writing baselines.
type Accepted struct {
	// Files has the number of accepted findings by the full path of each baseline file.
	Files map[string]int
	// Dropped counts the entries that had lost their findings.
	Dropped int
	// Gaps are what was not reviewed, and so could not be accepted.
	Gaps []finding.Gap
}

// Baseline reviews the whole project at request.Dir, and each project inside it,
// and replaces their baselines with the findings that would be shown. Besides
// Prune, it is the only method of a review that writes.
func (r *Reviewer) Baseline(ctx context.Context, request Request) (Accepted, error) {
	request.NoBaseline = true
	return r.rewriteBaselines(ctx, request)
}

// Prune is Baseline for the findings and flows that are accepted already. It drops
// the entries that have lost their findings, and writes the others in today's format.
func (r *Reviewer) Prune(ctx context.Context, request Request) (Accepted, error) {
	request.NoBaseline = false
	return r.rewriteBaselines(ctx, request)
}

func (r *Reviewer) rewriteBaselines(ctx context.Context, request Request) (Accepted, error) {
	if request.isChange() || request.Name != "" || len(request.Paths) > 0 {
		return Accepted{}, errors.New("a baseline covers a whole project; leave out the paths, staged and since")
	}
	a, err := r.enter(Place{Dir: request.Dir, Roots: request.Roots})
	if err != nil {
		return Accepted{}, err
	}
	request.Paths = []string{a.wholeProject()}
	j, err := r.newJob(request)
	if err != nil {
		return Accepted{}, err
	}
	defer j.close()
	items, err := j.run(ctx)
	if err != nil {
		return Accepted{}, err
	}
	accepted := Accepted{Files: map[string]int{}}
	err = j.writeBaselines(items, &accepted)
	accepted.Gaps = j.finish(ctx, nil).Gaps
	return accepted, err
}

// renewBaseline returns what a project's baseline is to hold, and how many entries have lost their findings.
func (j *job) renewBaseline(s *scope, items []*triage.Item) (renewed triage.Baseline, dropped int) {
	p, pruning := j.baselineProject(s), !j.request.NoBaseline
	old := s.baseline
	if !pruning {
		old, _ = j.readBaseline(s) // Writing anew is how a damaged one is mended.
		old.Accept(p, items)
	}
	for _, entry := range old {
		switch {
		case entry.Used:
		case j.wouldFind(s, entry):
			dropped++
		default:
			renewed = append(renewed, entry)
		}
	}
	for _, item := range items {
		if entry := p.EntryFor(item, pruning); entry != nil && (pruning || !item.Suppressed && j.shown(&item.Finding)) {
			renewed = append(renewed, entry)
		}
	}
	return renewed, dropped
}

func (j *job) writeBaselines(items []triage.Item, accepted *Accepted) error {
	byScope := j.byScope(items)
	for _, s := range j.loadedScopes() {
		name := s.outside(project.BaselineFile)
		baseline, dropped := j.renewBaseline(s, byScope[s])
		if len(baseline) == 0 && (s != j.scope || !j.request.NoBaseline) && !project.Exists(j.disk, name) {
			continue
		}
		if s.Root == j.options.Home {
			return errors.New("the home folder is no project, and its .claude belongs to Claude Code; run this in a project")
		}
		text, err := baseline.Encode()
		if err == nil {
			err = j.disk.WriteFile(name, text)
		}
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", j.path(name), project.Cause(err))
		}
		accepted.Files[j.path(name)] = len(baseline)
		accepted.Dropped += dropped
	}
	return nil
}

func (j *job) readBaselines() error {
	for _, s := range j.loadedScopes() {
		if s.baseline != nil || j.request.NoBaseline {
			continue
		}
		var err error
		if s.baseline, err = j.readBaseline(s); err != nil {
			return err
		}
	}
	return nil
}

func (w *workspace) readBaseline(s *scope) (triage.Baseline, error) {
	text, err := w.settings.ReadSetting(s.outside(project.BaselineFile), triage.MaxBaselineSize)
	if errors.Is(err, fs.ErrNotExist) {
		return triage.Baseline{}, nil
	}
	var baseline triage.Baseline
	line := 1
	if err == nil {
		baseline, line, err = triage.ParseBaseline(text)
	}
	if err != nil {
		return nil, s.ErrorAt(project.BaselineFile, line, fmt.Errorf(
			"the baseline is damaged: %w; restore it from git, or write it again with \"lookover baseline\"", project.Cause(err)))
	}
	return baseline, nil
}

// applyBaselines marks the accepted items, and adds one for each entry that has lost its finding.
func (j *job) applyBaselines(ctx context.Context, items []triage.Item) ([]triage.Item, error) {
	// Findings may have led into projects that no reviewed file is in.
	if err := j.readBaselines(); err != nil {
		return nil, err
	}
	byScope := j.byScope(items)
	var stale []triage.Item
	for _, s := range j.loadedScopes() {
		if len(s.baseline) == 0 {
			continue
		}
		p := j.baselineProject(s)
		s.baseline.Accept(p, byScope[s])
		s.baseline.AcceptFormat1(p, byScope[s], j.textOf(ctx), j.addsEntry(s))
		// A finding may come from any file of its project, so only a review of all of them can miss it.
		if t := j.targetOf(s.dir); t != nil && j.change == nil {
			stale = append(stale, j.staleEntries(s)...)
		}
	}
	return append(items, stale...), nil
}

func (j *job) byScope(items []triage.Item) map[*scope][]*triage.Item {
	byScope := map[*scope][]*triage.Item{}
	for i := range items {
		if s, err := j.scopeOf(items[i].Path); err == nil {
			byScope[s] = append(byScope[s], &items[i])
		}
	}
	return byScope
}

func (j *job) baselineProject(s *scope) triage.Project {
	known := map[string]bool{}
	gone := func(relative string) bool {
		if _, asked := known[relative]; !asked {
			known[relative] = !project.Exists(j.now.source, s.outside(relative))
		}
		return known[relative]
	}
	return triage.Project{Inside: s.inside, Gone: gone, IsChange: j.change != nil, Vacated: func(relative string) bool {
		f := j.now.files[s.outside(relative)]
		return f != nil && f.unread == nil || gone(relative)
	}}
}

// textOf returns a look-up of the files that triage has read.
func (j *job) textOf(ctx context.Context) func(name string) *triage.File {
	return func(name string) *triage.File {
		if f, err := j.now.file(ctx, name); err == nil {
			return &f.File
		}
		return &triage.File{}
	}
}

// addsEntry returns a test of whether the change under review adds an entry to a project's baseline.
func (j *job) addsEntry(s *scope) func(*triage.Entry) bool {
	before := sync.OnceValue(func() []byte {
		text, _ := project.ReadText(j.change.parents[0].source, s.outside(project.BaselineFile)) // One that is absent has no entries.
		return text
	})
	return func(entry *triage.Entry) bool { return !bytes.Contains(before(), []byte(entry.Fingerprint)) }
}

func (j *job) staleEntries(s *scope) []triage.Item {
	var stale []triage.Item
	name := s.outside(project.BaselineFile)
	for _, entry := range s.baseline {
		if !entry.Used && j.wouldFind(s, entry) {
			item := triage.Remark(triage.StaleBaseline, name, entry.Line, "",
				fmt.Sprintf("The accepted %.80s finding in %.200s is no longer found.", entry.Rule, entry.Path))
			item.Scope = entry.Fingerprint
			stale = append(stale, item)
		}
	}
	stale = s.configure(name, stale)
	triage.Identify(&triage.File{}, stale)
	return stale
}

// wouldFind reports whether this review would have found an entry's flaw, were it still there.
func (j *job) wouldFind(s *scope, entry *triage.Entry) bool {
	hasGap := func(relative string) bool {
		return slices.ContainsFunc(j.report.Gaps, func(gap finding.Gap) bool {
			_, under := project.Under(gap.Path, s.outside(relative))
			return under && gap.Reason != "not-analysed"
		})
	}
	if hasGap(entry.Path) || slices.ContainsFunc(entry.Flows, func(f triage.AcceptedFlow) bool { return hasGap(f.Path) }) {
		return false
	}
	if entry.Tool == "" && j.lacksAdvisories(s, entry.Rule, entry.Path) {
		return false
	} else if entry.Tool == "" {
		return len(j.request.Standards) == 0 || s.runs(entry.Rule)
	}
	return slices.ContainsFunc(j.report.Scanners, func(scanner finding.ScannerOutcome) bool {
		return scanner.Name == entry.Tool && (scanner.Outcome == "ran" || scanner.Outcome == "cached")
	})
}
