package patterns

import (
	"context"
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/lang"
)

// ReviewEdits runs the rules that compare some files with what they were in an earlier version of the project.
func (p *Project) ReviewEdits(ctx context.Context, earlier *Project, paths []string) Result {
	var result Result
	r := newFileReview(p, ".", nil)
	for _, rule := range p.engine.rulesOf(check.Edits) {
		r.guard("rule "+rule.ID, func() error {
			var edits []check.Edit
			for _, path := range paths {
				if before := earlier.versionAt(ctx, path); before.Code != nil && len(before.Code.Text) > 0 {
					edits = append(edits, check.Edit{Before: before, After: p.versionAt(ctx, path)})
				}
			}
			// What did not parse has a gap of its own, and would seem to have lost its guards.
			edits = slices.DeleteFunc(edits, func(e check.Edit) bool {
				return e.After.Code == nil || len(e.After.Code.Errors) > len(e.Before.Code.Errors)
			})
			for _, m := range checkNamed(checks, rule.Check).Run(&check.File{Edits: edits}) {
				in := newFileReview(p, m.File.Path, m.File.Text)
				in.parse()
				m.File = nil
				result.Matches = append(result.Matches, in.report(ctx, []hit{{m, rule, in.file}}, p.Masker(ctx, in.file.path, in.file.text))...)
			}
			return nil
		})
	}
	result.Gaps = r.gaps
	return result
}

// versionAt returns no code for a file that is not the product's source. A missing one is empty.
func (p *Project) versionAt(ctx context.Context, path string) check.Version {
	if !lang.Parsed(lang.Of(path, nil)) {
		return check.Version{}
	}
	text, _ := newNeighbours(p, "", nil).Text(path)
	r := newFileReview(p, path, text)
	if r.parse(); r.file.code == nil || r.neighbours.isSurelyTest(path, r.file.code) {
		return check.Version{}
	}
	r.answersRequests = true // Only interpreting it would tell.
	own, all := r.routeMaps(ctx, lang.FrontendOf(r.file.language), r.file.code)
	return check.Version{Code: r.file.code, OwnRoutes: own, AllRoutes: all}
}
