package review

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
)

// Accepted is the outcome of writing baselines.
type Accepted struct {
	// Files has the number of accepted findings by the full path of each baseline file.
	Files map[string]int
	// Gaps are what was not reviewed, and so could not be accepted.
	Gaps []finding.Gap
}

// Baseline reviews the whole project at request.Dir, and each project inside it,
// and replaces their baselines with the findings that would be shown. It is
// the only method of a review that writes.
func (r *Reviewer) Baseline(ctx context.Context, request Request) (Accepted, error) {
	if request.isChange() || request.Name != "" || len(request.Paths) > 0 {
		return Accepted{}, errors.New("a baseline covers a whole project; leave out the paths, staged and since")
	}
	a, err := r.enter(Place{Dir: request.Dir, Roots: request.Roots})
	if err != nil {
		return Accepted{}, err
	}
	request.Paths, request.NoBaseline = []string{a.wholeProject()}, true
	j, err := r.newJob(request)
	if err != nil {
		return Accepted{}, err
	}
	defer j.close()
	items, err := j.run(ctx)
	if err != nil {
		return Accepted{}, err
	}
	files, err := j.writeBaselines(items)
	return Accepted{Files: files, Gaps: j.finish(ctx, nil).Gaps}, err
}

func (j *job) writeBaselines(items []triage.Item) (map[string]int, error) {
	baselines := map[*scope]triage.Baseline{}
	for _, s := range j.loadedScopes() {
		baselines[s] = triage.Baseline{}
		old, _ := j.readBaseline(s) // Writing anew is how a damaged one is mended.
		for _, entry := range old {
			if !j.wouldFind(s, entry) {
				baselines[s][entry.Fingerprint] = entry
			}
		}
	}
	for _, item := range items {
		if s, err := j.scopeOf(item.Path); err == nil && !item.Suppressed && j.shown(&item.Finding) {
			baselines[s].Add(s.inside(item.Path), item.Finding)
		}
	}
	files := map[string]int{}
	for _, s := range j.loadedScopes() {
		name := s.outside(project.BaselineFile)
		if len(baselines[s]) == 0 && s != j.scope && !project.Exists(j.disk, name) {
			continue
		}
		if s.Root == j.options.Home {
			return nil, errors.New("the home folder is no project, and its .claude belongs to Claude Code; run this in a project")
		}
		text, err := baselines[s].Encode()
		if err == nil {
			err = j.disk.WriteFile(name, text)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot write %s: %w", j.path(name), project.Cause(err))
		}
		files[j.path(name)] = len(baselines[s])
	}
	return files, nil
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
func (j *job) applyBaselines(items []triage.Item) ([]triage.Item, error) {
	// Findings may have led into projects that no reviewed file is in.
	if err := j.readBaselines(); err != nil {
		return nil, err
	}
	for i := range items {
		if s, err := j.scopeOf(items[i].Path); err == nil {
			items[i].Baselined = s.baseline.Accepts(&items[i])
		}
	}
	for _, s := range j.loadedScopes() {
		// A finding may come from any file of its project, so only a review of all of them can miss it.
		if t := j.targetOf(s.dir); t != nil && j.change == nil {
			items = append(items, j.staleEntries(s)...)
		}
	}
	return items, nil
}

func (j *job) staleEntries(s *scope) []triage.Item {
	var stale []triage.Item
	name := s.outside(project.BaselineFile)
	for _, entry := range s.baseline.Entries() {
		if !entry.Used && j.wouldFind(s, entry) {
			item := triage.Remark(triage.StaleBaseline, name, entry.Line, "",
				fmt.Sprintf("The accepted %.80s finding in %.200s is no longer found.", entry.Rule, entry.Path))
			item.Scope = entry.Fingerprint
			stale = append(stale, item)
		}
	}
	stale = s.configure(name, stale)
	triage.Identify(&triage.File{}, project.BaselineFile, stale)
	return stale
}

// wouldFind reports whether this review would have found an entry's flaw, were it still there.
func (j *job) wouldFind(s *scope, entry *triage.Entry) bool {
	name := s.outside(entry.Path)
	if slices.ContainsFunc(j.report.Gaps, func(gap finding.Gap) bool { _, ok := project.Under(gap.Path, name); return ok }) {
		return false
	}
	if entry.Tool == "" {
		return len(j.request.Standards) == 0 || s.runs(entry.Rule)
	}
	return slices.ContainsFunc(j.report.Scanners, func(scanner finding.ScannerOutcome) bool {
		return scanner.Name == entry.Tool && (scanner.Outcome == "ran" || scanner.Outcome == "cached")
	})
}
