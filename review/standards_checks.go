package review

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
)

// CommitMessageName is the Request.Name under which a commit's message is reviewed.
const CommitMessageName = "COMMIT_EDITMSG"

// The rules that judge something other than one file's text.
var (
	// repositoryRules are met for a project inside a repository if the repository meets them.
	repositoryRules = []string{"ci-without-tests", "missing-security-policy"}
	projectRules    = append([]string{"missing-readme", pyramidRule}, repositoryRules...)
	commitRules     = []string{"commit-message-format", "commit-type-unknown"}
)

const (
	pyramidRule    = "inverted-test-pyramid"
	changeSizeRule = "oversized-change"
)

func (s *scope) enables(ids ...string) bool {
	return slices.ContainsFunc(ids, func(id string) bool { return slices.Contains(s.enabled, id) })
}

// checkStandards runs the rules about a change, or about each project that is reviewed whole.
func (j *job) checkStandards(ctx context.Context) ([]triage.Item, error) {
	if j.request.Edited {
		return nil, nil
	}
	if j.change != nil {
		items, err := j.checkCommits(ctx)
		return append(items, j.checkChangeSize(ctx)...), err
	}
	var items []triage.Item
	for _, s := range j.loadedScopes() {
		if !s.enables(projectRules...) || !j.reviewsWhole(s) {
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
	if err != nil || len(paths) == 0 {
		return nil, err
	}
	if s == j.scope && s.enables(pyramidRule) {
		tests := patterns.Survey(j.now.textFS(s), paths)
		j.report.Summaries = append(j.report.Summaries, finding.Summary{Standard: "test-pyramid", Counts: []finding.Count{
			{Category: "unit tests", Count: tests.Unit},
			{Category: "integration tests", Count: tests.Integration},
			{Category: "end-to-end tests", Count: tests.EndToEnd},
		}})
	}
	items := reviewListing(ctx, j.now.project(s), patterns.FileList, paths, paths, projectRules)
	for i := range items {
		items[i].Path = s.outside(items[i].Path)
	}
	if s.dir == "." || !s.enables(repositoryRules...) {
		return items, nil
	}
	top, _ := j.listFiles(ctx, ".") // If the top may not be read, nothing is known against it.
	lacking := reviewListing(ctx, s.engine.Project(project.TextFS(j.disk, ".")), patterns.FileList, top, top, repositoryRules)
	return slices.DeleteFunc(items, func(item triage.Item) bool {
		return slices.Contains(repositoryRules, item.Rule) && !slices.ContainsFunc(lacking, func(l triage.Item) bool { return l.Rule == item.Rule })
	}), nil
}

// reviewListing runs some rules on a listing, and moves each finding to the top of the file that its line stands for.
func reviewListing(ctx context.Context, p *patterns.Project, name string, lines, paths, rules []string) []triage.Item {
	if len(lines) == 0 {
		return nil
	}
	var items []triage.Item
	for _, match := range p.Review(ctx, name, []byte(strings.Join(lines, "\n")+"\n")).Matches {
		if slices.Contains(rules, match.Rule) {
			match.Path, match.Snippet = paths[match.Line-1], ""
			match.Line, match.Column, match.EndLine, match.EndColumn, match.FirstLine, match.LastLine = 1, 1, 1, 1, 1, 1
			items = append(items, triage.Item{Match: match, Unplaced: true})
		}
	}
	return items
}

// checkCommits reviews the messages in a range. Each stands under the name commit-<id>, which no file has.
func (j *job) checkCommits(ctx context.Context) ([]triage.Item, error) {
	if j.change.since == "" || !j.scope.enables(commitRules...) {
		return nil, nil
	}
	commits, err := j.change.repository.Commits(ctx, j.change.since)
	if err != nil {
		return nil, err
	}
	var items []triage.Item
	for _, commit := range commits {
		text, _ := project.Decode([]byte(commit.Message)) // Git allows no NUL in a message.
		for _, match := range j.now.project(j.scope).Review(ctx, CommitMessageName, text).Matches {
			if slices.Contains(commitRules, match.Rule) {
				match.Path = j.scope.outside(fmt.Sprintf("commit-%.10s", commit.ID))
				items = append(items, triage.Item{Match: match})
			}
		}
	}
	return items, nil
}

func (j *job) checkChangeSize(ctx context.Context) []triage.Item {
	if !j.scope.enables(changeSizeRule) {
		return nil
	}
	sizes := j.changedLines()
	names := slices.Sorted(maps.Keys(sizes))
	lines := make([]string, len(names))
	for i, name := range names {
		lines[i] = fmt.Sprintf("%s | %d", strings.ReplaceAll(name, "\n", " "), sizes[name])
	}
	return reviewListing(ctx, j.now.project(j.scope), patterns.ChangeList, lines, names, []string{changeSizeRule})
}

// changedLines counts, by file, the lines that the change adds and removes. A
// line that only moves, even to another file, is neither.
func (j *job) changedLines() map[string]int {
	before := j.change.parents[0]
	names := slices.Compact(slices.Sorted(slices.Values(slices.Concat(j.files, before.changed))))
	total, byFile := map[string]int{}, map[string]map[string]int{}
	for _, name := range names {
		balance := map[string]int{}
		for v, step := range map[*version]int{j.now: 1, before.version: -1} {
			text, _ := project.ReadText(v.source, name) // What is absent or unreadable has no lines.
			if j.derived[name] || project.IsGenerated(name, text) {
				continue
			}
			for line := range strings.Lines(string(text)) {
				line = strings.TrimSuffix(line, "\n")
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
			sizes[name] += added + removed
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
