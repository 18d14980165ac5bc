package review

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
)

// compare marks the items that an earlier state had too, and reports what else the change did.
func (j *job) compare(ctx context.Context, items []triage.Item) ([]triage.Item, error) {
	j.report.Change = &finding.Change{Fixed: []finding.Finding{}}
	if j.request.OnlyNew && !j.mayHaveNews(items) {
		j.report.Change.Suppressions = j.addedSuppressions(nil)
		return items, nil
	}
	for i, p := range j.change.parents {
		before, err := j.itemsBefore(ctx, p)
		if err != nil {
			return nil, err
		}
		for _, pair := range triage.Compare(before, items) {
			if i == 0 && j.isFixed(pair) {
				j.report.Change.Fixed = append(j.report.Change.Fixed, pair.Before.Finding)
			}
		}
		if err := j.compareScanned(ctx, p, items); err != nil {
			return nil, err
		}
	}
	j.report.Gaps = append(j.report.Gaps, j.callersGaps()...)
	if err := j.maskFixed(ctx); err != nil {
		return nil, err
	}
	triage.Present(items, j.request.minConfidence())
	triage.Sort(j.report.Change.Fixed)
	j.report.Change.Suppressions = j.addedSuppressions(j.addedComments())
	return items, nil
}

// mayHaveNews reports whether the version under review holds anything that would be shown if an earlier one lacks it.
func (j *job) mayHaveNews(items []triage.Item) bool {
	return slices.ContainsFunc(items, func(item triage.Item) bool { return item.Confidence.Rank() >= j.request.minConfidence().Rank() }) ||
		slices.ContainsFunc(j.files, func(name string) bool { return len(j.now.files[name].Comments) > 0 }) ||
		slices.ContainsFunc(j.change.callers, func(name string) bool { return len(j.now.files[name].gaps) > 0 })
}

// concludeChange lists the new flows that an old comment or the baseline hides,
// and drops the old findings of callers, which were analysed only for what the change does to them.
func (j *job) concludeChange(items []triage.Item) []triage.Item {
	added := j.report.Change.Suppressions
	for i := range items {
		item := &items[i]
		for _, hidden := range item.HiddenAdditions(j.request.minConfidence()) {
			// A comment or an entry that the change adds is listed already.
			isCause := func(s finding.Suppression) bool {
				if hidden.ByBaseline {
					return settingsPath(s.Path) == project.BaselineFile
				}
				isAt := func(m *patterns.Match) bool {
					return m != nil && s.Path == m.Path && s.Line >= m.FirstLine-1 && s.Line <= m.LastLine
				}
				return isAt(&item.Match) || isAt(hidden.Sink)
			}
			if item.Tool == finding.Lookover && !slices.ContainsFunc(added, isCause) {
				j.report.Change.Suppressions = append(j.report.Change.Suppressions, hiddenAddition(item, hidden))
			}
		}
	}
	j.report.Change.Suppressions = slices.Compact(j.report.Change.Suppressions)
	isChanged := func(name string) bool { _, changed := slices.BinarySearch(j.files, name); return changed }
	return slices.DeleteFunc(items, func(item triage.Item) bool {
		return item.Unchanged && !isChanged(item.Path) && !slices.ContainsFunc(item.Trace, func(s finding.Step) bool { return isChanged(s.Path) })
	})
}

func hiddenAddition(item *triage.Item, hidden triage.Hiding) finding.Suppression {
	cause := "a suppression that was there before"
	if hidden.ByBaseline {
		cause = "the baseline"
	}
	listed := finding.Suppression{Path: item.Path, Line: item.Line, Comment: fmt.Sprintf("adds a finding of %s, which %s hides", item.Rule, cause)}
	if len(hidden.Trace) > 0 {
		listed.Path, listed.Line = hidden.Trace[0].Path, hidden.Trace[0].Line
		listed.Comment = fmt.Sprintf("adds a flow to %s at %s:%d, which %s hides", item.Rule, path.Base(item.Path), item.Line, cause)
	}
	return listed
}

func (j *job) itemsBefore(ctx context.Context, p parent) ([]triage.Item, error) {
	analysed := slices.Concat(p.changed, j.change.callers)
	if err := p.analyseAll(ctx, analysed, nil, nil); err != nil {
		return nil, err
	}
	for _, name := range p.changed {
		if err := p.files[name].unread; err != nil && !errors.Is(err, project.ErrBinary) && !errors.Is(err, project.ErrTooLarge) {
			j.report.Gaps = append(j.report.Gaps, finding.Gap{Path: name, Reason: "old-version-unreadable",
				Detail: "all its findings count as new, as its old version was not read: " + project.Cause(err).Error()})
		}
	}
	j.auditAll(ctx, p.version, p.changed)
	items, err := j.triage(ctx, p.version, p.changed, triage.Merge(append(p.items(analysed), p.auditedItems()...)))
	triage.Fingerprint(items)
	return items, err
}

// compareScanned marks the results of outside tools, which saw only the new
// version, as unchanged where their line is.
func (j *job) compareScanned(ctx context.Context, p parent, items []triage.Item) error {
	var before, after triage.Lines
	for i := range items {
		item := &items[i]
		if item.Tool == finding.Lookover {
			continue
		}
		if _, changed := slices.BinarySearch(j.files, item.Path); !changed {
			item.MarkUnchanged()
			continue
		}
		if before == nil {
			var err1, err2 error
			before, err1 = p.lines(ctx, p.changed)
			after, err2 = j.now.lines(ctx, j.files)
			if err := errors.Join(err1, err2); err != nil {
				return err
			}
		}
		if before.Kept(after, &j.now.files[item.Path].File, item.Line) {
			item.MarkUnchanged()
		}
	}
	return nil
}

func (v *version) lines(ctx context.Context, names []string) (triage.Lines, error) {
	lines := triage.Lines{}
	for _, name := range names {
		f, err := v.file(ctx, name)
		if err != nil {
			return nil, err
		}
		lines.Add(&f.File)
	}
	return lines, nil
}

// withEdits adds what the rules find that compare a file with its earlier version. Such a
// finding names the cause, so it replaces those of the same weakness beside it.
func (j *job) withEdits(ctx context.Context, items []triage.Item) ([]triage.Item, error) {
	if j.change == nil {
		return items, nil
	}
	earlier, edited := j.change.parents[0], map[*scope][]string{}
	for _, name := range earlier.changed {
		s, err := j.scopeOf(name)
		if err != nil {
			return nil, err
		}
		if f := j.now.files[name]; f == nil || f.analysed() {
			edited[s] = append(edited[s], s.inside(name))
		}
	}
	for _, s := range j.loadedScopes() {
		if len(edited[s]) == 0 {
			continue
		}
		var found file
		found.adopt(s, s.dir, j.now.project(s).ReviewEdits(ctx, earlier.project(s), edited[s]))
		items = slices.DeleteFunc(items, func(item triage.Item) bool {
			return slices.ContainsFunc(found.items, func(cause triage.Item) bool {
				isSame := len(item.CWE) > 0 && slices.Contains(cause.CWE, item.CWE[0])
				return isSame && cause.Path == item.Path && cause.Scope == item.Scope && max(cause.Line-item.Line, item.Line-cause.Line) <= nearbyLines
			})
		})
		items, j.report.Gaps = append(items, found.items...), append(j.report.Gaps, found.gaps...)
	}
	return items, nil
}

const nearbyLines = 3
