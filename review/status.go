package review

import (
	"context"
	"fmt"

	"lookover/review/finding"
	"lookover/review/internal/project"
)

// Status describes what a review at a place would use. What would stop one,
// such as a broken config, is its Problem and not an error.
func (r *Reviewer) Status(ctx context.Context, at Place) (*finding.Status, error) {
	status := &finding.Status{
		Version: r.options.Version, Roots: append([]string{}, r.newAccess(at.Roots).roots...),
		Standards: []string{}, Scanners: []finding.ScannerOutcome{}, Advisories: r.Advisories(), Limits: limits(),
	}
	if err := r.describeProject(ctx, at, status); err != nil {
		status.Problem = err.Error()
	}
	return status, ctx.Err()
}

func (r *Reviewer) describeProject(ctx context.Context, at Place, status *finding.Status) error {
	w, dir, err := r.open(at)
	if err != nil {
		return err
	}
	defer w.close()
	status.Project = w.path(w.projectDir(dir))
	s, err := w.scopeAt(dir)
	if err != nil {
		return err
	}
	for _, name := range []string{s.Config.Standards.Path, s.Config.Path} {
		if name != "" {
			status.Config = s.File(name)
		}
	}
	status.Standards = append(status.Standards, s.selection.ids...)
	for _, choice := range s.Config.Scanners.Choices {
		status.SelectedScanners = append(status.SelectedScanners, choice.ID)
	}
	scanners, err := r.scannerStates(ctx, s)
	status.Scanners = append(status.Scanners, scanners...)
	if err != nil {
		return err
	}
	_, err = w.readBaseline(s)
	return err
}

func limits() []finding.Limit {
	return []finding.Limit{
		{Name: "file size", Value: fmt.Sprintf("%d MB", project.MaxFileSize>>20)},
		{Name: "lock file size", Value: fmt.Sprintf("%d MB", maxLockSize>>20)},
		{Name: "findings in a report", Value: fmt.Sprint(maxFindings)},
		{Name: "analysis cache", Value: fmt.Sprintf("%d files for %.0f minutes", cachedAnalyses, cacheLife.Minutes())},
	}
}
