package review

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
)

// CommitMessageName is the Request.Name under which a commit's message is reviewed.
const CommitMessageName = patterns.CommitMessageName

// checkStandards runs the rules about a change, or about each project that is reviewed whole.
func (j *job) checkStandards(ctx context.Context) ([]triage.Item, error) {
	if j.request.Edited {
		return nil, nil
	}
	if j.change != nil {
		items, err := j.checkCommits(ctx)
		if j.scope.engine.JudgesChanges() {
			items = append(items, j.takeOverview(j.now.project(j.scope).ReviewChange(ctx, j.changedLines()), ".")...)
		}
		return items, err
	}
	var items []triage.Item
	for _, s := range j.loadedScopes() {
		if !j.reviewsWhole(s) || !s.engine.JudgesProjects() {
			continue
		}
		found, err := j.checkProject(ctx, s)
		if err != nil {
			return nil, err
		}
		items = append(items, found...)
	}
	return items, nil
}

func (j *job) reviewsWhole(s *scope) bool {
	return j.change == nil && slices.ContainsFunc(j.targets, func(t target) bool {
		_, inside := project.Under(t.name, s.dir)
		return t.folder && inside
	})
}

// listFiles lists a folder's files relative to it. What the config excludes from
// review still counts, since an excluded test or README is there all the same.
func (w *workspace) listFiles(ctx context.Context, dir string) ([]string, error) {
	filter := &project.Filter{Source: w.disk, Gitignore: true, Settings: func(string) (string, project.Globs, error) { return dir, nil, nil }}
	listing, err := project.Walk(ctx, w.disk, filter, []string{dir})
	var paths []string
	for _, name := range listing.Files {
		if relative, ok := project.Under(dir, name); ok && !strings.Contains(name, "\n") {
			paths = append(paths, relative)
		}
	}
	return paths, err
}

func (j *job) checkProject(ctx context.Context, s *scope) ([]triage.Item, error) {
	paths, err := j.listFiles(ctx, s.dir)
	if err != nil {
		return nil, err
	}
	var repository func() (fs.FS, []string)
	if s.dir != "." {
		repository = func() (fs.FS, []string) {
			top, _ := j.listFiles(ctx, ".") // The project may be all that can be read.
			return project.TextFS(j.disk, "."), top
		}
	}
	overview := j.now.project(s).ReviewProject(ctx, paths, repository)
	if s == j.scope {
		j.report.Summaries = append(j.report.Summaries, overview.Summaries...)
	}
	return j.takeOverview(overview, s.dir), nil
}

// takeOverview reports an overview's gaps and returns its matches. Its paths are relative to dir.
func (j *job) takeOverview(overview patterns.Overview, dir string) (items []triage.Item) {
	for _, gap := range overview.Gaps {
		gap.Path = path.Join(dir, gap.Path)
		j.report.Gaps = append(j.report.Gaps, gap)
	}
	for _, match := range overview.Matches {
		match.Path = path.Join(dir, match.Path)
		items = append(items, triage.Item{Match: match, Unplaced: true})
	}
	return items
}

// checkCommits reviews the messages in a range. Each stands under the name commit-<id>, which no file has.
func (j *job) checkCommits(ctx context.Context) ([]triage.Item, error) {
	if j.change.since == "" || !j.scope.engine.JudgesCommits() {
		return nil, nil
	}
	commits, err := j.change.repository.Commits(ctx, j.change.since)
	if err != nil {
		return nil, err
	}
	var items []triage.Item
	for _, commit := range commits {
		text, _ := project.Decode([]byte(commit.Message)) // Git allows no NUL in a message.
		for _, match := range j.now.project(j.scope).ReviewCommit(ctx, text) {
			match.Path = j.scope.outside(fmt.Sprintf("commit-%.10s", commit.ID))
			items = append(items, triage.Item{Match: match})
		}
	}
	return items, nil
}

// changedLines counts, by file, the lines that the change adds and removes. A
// line that only moves, even to another file, or only changes its spacing, is neither. Nor is one of a deleted file, which needs no reading.
func (j *job) changedLines() map[string]int {
	before := j.change.parents[0]
	names := slices.Compact(slices.Sorted(slices.Values(slices.Concat(j.files, before.changed))))
	total, byFile := map[string]int{}, map[string]map[string]int{}
	deleted := map[string]bool{}
	for _, name := range names {
		balance := map[string]int{}
		for v, step := range map[*version]int{j.now: 1, before.version: -1} {
			text, _ := project.ReadText(v.source, name) // What is absent or unreadable has no lines.
			deleted[name] = deleted[name] || v == j.now && len(text) == 0
			if j.derived[name] || project.IsGenerated(name, text) {
				continue
			}
			for line := range strings.Lines(string(text)) {
				line = strings.Join(strings.Fields(line), "")
				balance[line] += step
				total[line] += step
			}
		}
		byFile[name] = balance
	}
	sizes := map[string]int{}
	for _, name := range names {
		for line, n := range byFile[name] {
			added, removed := min(max(n, 0), max(total[line], 0)), min(max(-n, 0), max(-total[line], 0))
			total[line] += removed - added
			if !deleted[name] {
				sizes[name] += added + removed
			}
		}
	}
	return sizes
}

// summarise says in the report, whose shown findings are final, which standards applied.
func (j *job) summarise() {
	j.report.Standards = j.scope.selection.ids
	for _, standard := range j.scope.selection.standards {
		if counts := standard.Tally(j.report.Findings); len(counts) > 0 {
			j.report.Summaries = append(j.report.Summaries, finding.Summary{Standard: standard.ID, Counts: counts})
		}
	}
}
