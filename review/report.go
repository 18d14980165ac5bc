package review

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
)

// maxFindings is the most that a report shows, and what GitHub code scanning accepts.
const maxFindings = 25_000

// finish turns the triaged items into the report.
func (j *job) finish(ctx context.Context, items []triage.Item) *finding.Report {
	report := &j.report
	report.Schema, report.Root = finding.Schema, j.path(j.root)
	report.Findings, report.Lessons = j.hide(items), map[string]finding.Lesson{}
	triage.Sort(report.Findings)
	report.Findings = j.foldRepeats(report.Findings)
	for i := range report.Findings {
		j.present(&report.Findings[i])
	}
	if surplus := len(report.Findings) - maxFindings; surplus > 0 {
		report.Findings = report.Findings[:maxFindings]
		report.Gaps = append(report.Gaps, finding.Gap{Path: j.root, Reason: "too-many-findings", Detail: fmt.Sprintf(
			"%d more findings are not listed; review a smaller part, or accept the old ones with \"lookover baseline\"", surplus)})
	}
	for _, s := range j.loadedScopes() {
		for _, gap := range slices.Concat(s.Config.Gaps, s.selection.gaps) {
			gap.Path = s.outside(gap.Path)
			report.Gaps = append(report.Gaps, gap)
		}
	}
	j.summarise()
	report.Verdict = j.verdict()
	report.Strict = j.hasStrictGap()
	if report.Change != nil {
		report.Change.Skipped = j.change.skipped
	}
	j.redact(ctx, items)
	j.relocate()
	return report
}

// hide counts the items that are not shown and returns the others.
func (j *job) hide(items []triage.Item) []finding.Finding {
	shown, hidden, filter := []finding.Finding{}, &j.report.Hidden, j.filter(j.settings, false)
	for _, item := range items {
		if j.isExcused(filter, &item.Finding) {
			item.Confidence, item.Lowered = finding.LowConfidence, "generated"
		}
		switch {
		case item.Suppressed:
			hidden.Suppressed++
		case item.Baselined:
			hidden.Baselined++
		case item.Confidence.Rank() < j.request.minConfidence().Rank():
			j.hideAsUnsure(cmp.Or(item.Lowered, finding.WeakEvidence))
		case item.Unchanged:
			hidden.Unchanged++
		case !j.shown(&item.Finding):
			hidden.BelowSeverity++
		default:
			shown = append(shown, item.Finding)
		}
	}
	return shown
}

// isExcused reports a built-in standard's finding in a file that .gitattributes calls generated or copied in.
func (j *job) isExcused(filter *project.Filter, f *finding.Finding) bool {
	if f.Tool != finding.Lookover || f.Category == finding.Security || !filter.MarkedVendored(f.Path) {
		return false
	}
	s, err := j.scopeOf(f.Path)
	return err == nil && !slices.Contains(s.engine.OwnIDs(), f.Rule) && j.roleOf(f.Path) != project.Production
}

func (j *job) hideAsUnsure(reason string) {
	hidden := &j.report.Hidden
	if hidden.LowConfidence++; hidden.Reasons == nil {
		hidden.Reasons = map[string]int{}
	}
	hidden.Reasons[reason]++
}

// present adds what a shown finding brings to the report: citations, its lesson, and whether it blocks.
func (j *job) present(f *finding.Finding) {
	s, err := j.scopeOf(f.Path)
	if err != nil {
		s = j.scope // Triage has loaded the scope of every finding.
	}
	id := cmp.Or(f.Lesson, f.Rule)
	lesson, ok := j.report.Lessons[id]
	if !ok && (f.Tool == finding.Lookover || f.Lesson != "") {
		if lesson, ok = s.lesson(id); ok {
			j.report.Lessons[id] = lesson
		}
	}
	if !ok {
		lesson.Rule = finding.Rule{ID: f.Rule, Category: f.Category, CWE: f.CWE}
	}
	if file := j.now.files[f.Path]; file != nil {
		f.Example = lesson.ExampleLike(*f, file.Text)
	}
	f.Citations = s.selection.cite(lesson.Rule)
	failOn := cmp.Or(j.request.FailOn, s.Config.FailOn, finding.High)
	failConfidence := cmp.Or(s.Config.FailConfidence, finding.HighConfidence)
	if failOn != project.Never && f.Severity.Rank() >= failOn.Rank() && f.Confidence.Rank() >= failConfidence.Rank() {
		f.Blocks = true
		j.report.Blocking++
	}
}

func (j *job) verdict() finding.Verdict {
	switch {
	case len(j.report.Findings) > 0:
		return finding.Findings
	case len(j.report.Gaps) > 0:
		return finding.Incomplete
	case j.change == nil && !j.request.Listed && slices.ContainsFunc(j.targets, j.nothingReviewed):
		return finding.Incomplete
	}
	return finding.Clean
}

func (j *job) nothingReviewed(t target) bool {
	if !t.folder {
		return !j.now.isReviewed(t.name)
	}
	return !slices.ContainsFunc(j.files, func(name string) bool {
		_, inside := project.Under(t.name, name)
		return inside && j.now.isReviewed(name)
	})
}

// relocate turns the report's names into paths relative to its root, and settles its lists.
func (j *job) relocate() {
	report := &j.report
	move := func(name *string) {
		if j.root != "." && *name != "" {
			*name = project.Relative(report.Root, j.path(*name))
		}
	}
	moveAll := func(findings []finding.Finding) {
		for i := range findings {
			f := &findings[i]
			move(&f.Path)
			f.Trace = append([]finding.Step{}, f.Trace...)
			for k := range f.Trace {
				move(&f.Trace[k].Path)
			}
		}
	}
	moveAll(report.Findings)
	if report.Change != nil {
		moveAll(report.Change.Fixed)
		for i := range report.Change.Suppressions {
			move(&report.Change.Suppressions[i].Path)
		}
		for i := range report.Change.Skipped {
			move(&report.Change.Skipped[i].Path)
		}
	}
	for i := range report.Gaps {
		move(&report.Gaps[i].Path)
	}
	slices.SortFunc(report.Gaps, func(a, b finding.Gap) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.Detail, b.Detail))
	})
	report.Gaps = append([]finding.Gap{}, slices.Compact(report.Gaps)...)
	if j.root != "." && j.locator.Locate(j.base).Top != "" {
		report.RepositoryPrefix = j.root + "/"
	}
}
