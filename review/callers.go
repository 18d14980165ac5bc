package review

import (
	"context"
	"slices"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
)

// findCallers returns the unchanged files whose findings a change may alter.
// Tree reads the files of the version under review.
func (j *job) findCallers(ctx context.Context, tree patterns.Tree, filter *project.Filter, changed []string) []string {
	if changed = slices.Compact(slices.Sorted(slices.Values(changed))); len(changed) == 0 {
		return nil
	}
	// Imports may cross from one project of a repository into another, so the view is of them all.
	view := func(v *version) *patterns.Project {
		p := j.scope.engine.Project(project.TextFS(v.source, "."))
		p.Roles = func(name string) patterns.Role { return patterns.Role(j.roleOf(name)) }
		return p
	}
	var earlier []*patterns.Project
	for _, p := range j.change.parents {
		earlier = append(earlier, view(p.version))
	}
	return slices.DeleteFunc(view(j.now).Affected(ctx, earlier, changed, tree), func(name string) bool {
		_, reviewed := slices.BinarySearch(j.files, name)
		_, inside := project.Under(j.scope.dir, name)
		if reviewed || !inside || !j.sameAsInParents(name) {
			return true
		}
		skip, err := filter.SkipsFile(j.filterStart(name), name)
		text, unread := project.ReadText(j.now.source, name)
		return skip || err != nil || unread != nil || project.IsGenerated(name, text) && j.roleOf(name) != project.Production
	})
}

func (j *job) sameAsInParents(name string) bool {
	return !slices.ContainsFunc(j.change.parents, func(p parent) bool {
		overlay, ok := p.source.(*project.Overlay)
		return ok && overlay.Changes(name)
	})
}

// callersGaps returns the gaps that a change opens in the analysis of its callers.
func (j *job) callersGaps() (opened []finding.Gap) {
	for _, name := range j.change.callers {
		for _, gap := range j.now.files[name].gaps {
			isSame := func(old finding.Gap) bool { return old.Path == gap.Path && old.Reason == gap.Reason }
			if !slices.ContainsFunc(j.change.parents[0].files[name].gaps, isSame) {
				opened = append(opened, gap)
			}
		}
	}
	return opened
}

// dropRedundantGaps keeps one gap for an import that was not read, and none if
// that file has a gap of its own or the project does not want to hear about it.
func (j *job) dropRedundantGaps() {
	named := map[string]bool{}
	for _, gap := range j.report.Gaps {
		named[gap.Path] = named[gap.Path] || gap.Reason != patterns.UnreadImport
	}
	filter := j.filter(j.now.source, false)
	j.report.Gaps = slices.DeleteFunc(j.report.Gaps, func(gap finding.Gap) bool {
		if gap.Reason != patterns.UnreadImport {
			return false
		}
		omission, _ := filter.OmitsBelow(j.filterStart(gap.Path), gap.Path, false) // A broken config has stopped the review by now.
		s, err := j.scopeOf(gap.Path)
		language := patterns.LanguageOf(gap.Path)
		isAccepted := err == nil && patterns.LacksAnalysis(gap.Path, language) && project.Chosen(s.Config.TextOnly, language)
		redundant := named[gap.Path] || omission == project.Excluded || isAccepted
		named[gap.Path] = true
		return redundant
	})
}
