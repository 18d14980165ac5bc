// Package review is the pipeline and all of its policy: which files are read,
// which findings are shown, and which of them fail a review.
package review

import (
	"context"
	"path/filepath"

	"lookover/review/finding"
	"lookover/scanners"
)

// Options say where a Reviewer runs. It reads no setting from the environment itself.
type Options struct {
	// Confined refuses every path that does not lie under an allowed root. A
	// server sets it; on the command line the user may name any path.
	Confined bool
	// Roots are the allowed roots. With none they are ProjectDir, or else the
	// project of WorkDir, with that repository's worktrees and Request.Roots.
	Roots []string
	// ProjectDir is the folder that the client says it works in, if it says so.
	ProjectDir string
	// WorkDir is the folder that relative paths start from.
	WorkDir string
	// Home is the user's home folder, or "" if there is none.
	Home string
	// UserConfigDir is the folder that holds lookover/config.yaml, or "".
	UserConfigDir string
	// UserCacheDir is the folder that may hold the scanners' disk cache, or "".
	UserCacheDir string
	// AdvisoryDir is the folder that holds the imported advisories, or "".
	AdvisoryDir string
	// Version is the program's version.
	Version string
}

// Reviewer reviews code. It is safe for parallel use, and keeps nothing
// between calls but caches keyed by content.
type Reviewer struct {
	options  Options
	caches   caches
	scanners *scanners.Runner
}

// New returns a Reviewer.
func New(options Options) *Reviewer {
	for _, dir := range []*string{&options.WorkDir, &options.Home} {
		if resolved, err := filepath.EvalSymlinks(*dir); err == nil && *dir != "" {
			*dir = resolved
		}
	}
	return &Reviewer{options: options, scanners: newScannerRunner(options)}
}

// Review runs one review. An error means that the request could not be carried
// out at all; whatever was missed along the way is a gap in the report.
func (r *Reviewer) Review(ctx context.Context, request Request) (*finding.Report, error) {
	j, err := r.newJob(request)
	if err != nil {
		return nil, err
	}
	defer j.close()
	if first := j.targets[0]; !first.folder {
		j.scope.engine.Expect(first.name)
	}
	items, err := j.run(ctx)
	if err != nil {
		return nil, err
	}
	return j.finish(ctx, items), nil
}
