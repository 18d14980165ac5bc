package review

import (
	"context"
	"errors"
	"slices"

	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
)

// compare marks the items that an earlier state had too, and reports what else the change did.
func (j *job) compare(ctx context.Context, items []triage.Item) ([]triage.Item, error) {
	j.report.Change = &finding.Change{Fixed: []finding.Finding{}}
	for i, p := range j.change.parents {
		before, err := j.itemsBefore(ctx, p)
		if err != nil {
			return nil, err
		}
		for _, pair := range triage.Compare(before, items) {
			// A flaw that has become surer, as when request data now reaches it, is new.
			if pair.After != nil && pair.After.Confidence.Rank() <= pair.Before.Confidence.Rank() {
				pair.After.Unchanged = true
			}
			if i == 0 && j.isFixed(pair) {
				j.report.Change.Fixed = append(j.report.Change.Fixed, pair.Before.Finding)
			}
		}
		if err := j.compareScanned(ctx, p, items); err != nil {
			return nil, err
		}
	}
	if err := j.maskFixed(ctx); err != nil {
		return nil, err
	}
	triage.NumberCopies(items)
	triage.Sort(j.report.Change.Fixed)
	j.report.Change.Suppressions = j.addedSuppressions()
	// Callers are looked at only for what the change does to them.
	return slices.DeleteFunc(items, func(item triage.Item) bool {
		return item.Unchanged && slices.Contains(j.change.callers, item.Path)
	}), nil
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
	return j.triage(ctx, p.version, p.changed, triage.Merge(p.items(analysed)))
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
			item.Unchanged = true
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
		item.Unchanged = item.Unchanged || before.Kept(after, &j.now.files[item.Path].File, item.Line)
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
