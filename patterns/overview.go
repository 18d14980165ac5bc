package patterns

import (
	"context"
	"io/fs"
	"slices"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/spec"
	"lookover/review/finding"
)

// CommitMessageName is the name of the file that holds a commit's message.
const CommitMessageName = "COMMIT_EDITMSG"

// Overview is what the rules about a whole project or change find.
type Overview struct {
	// Matches stand at the top of the file that each concerns most, and quote nothing.
	Matches   []Match
	Summaries []finding.Summary
	Gaps      []finding.Gap
}

// JudgesProjects reports whether ReviewProject has a rule to run, and so is worth listing the files for.
func (e *Engine) JudgesProjects() bool { return len(e.rulesOf(check.Project)) > 0 }

// JudgesChanges reports whether ReviewChange has a rule to run.
func (e *Engine) JudgesChanges() bool { return len(e.rulesOf(check.Change)) > 0 }

// JudgesCommits reports whether ReviewCommit has a rule to run.
func (e *Engine) JudgesCommits() bool { return len(e.rulesWhere(isAboutCommits)) > 0 }

// AwaitsMore reports whether a built-in rule judges a whole change, or the lack of something that may still follow.
func AwaitsMore(id string) bool {
	file := builtInRules()[id]
	if file == nil {
		return false
	}
	rule, err := file.matchers()
	if err != nil {
		return false
	}
	c := checkNamed(checks, rule.Check)
	return c != nil && (c.Scope == check.Change || c.AwaitsMore)
}

func isAboutCommits(rule *spec.Rule) bool {
	return slices.Contains(rule.Languages, lang.Of(CommitMessageName, nil))
}

func scopeOf(rule *spec.Rule) check.Scope {
	if c := checkNamed(checks, rule.Check); c != nil {
		return c.Scope
	}
	return check.AnyFile
}

func (e *Engine) rulesOf(scope check.Scope) []*spec.Rule {
	return e.rulesWhere(func(rule *spec.Rule) bool {
		c := checkNamed(checks, rule.Check)
		return c != nil && (c.Scope == scope || scope == check.Project && c.Summary != nil)
	})
}

func (e *Engine) rulesWhere(test func(*spec.Rule) bool) []*spec.Rule {
	kit, err := e.toolkit(everyLanguage)
	if err != nil {
		return nil // the review of each file reports it
	}
	return slices.DeleteFunc(slices.Clone(kit.rules), func(rule *spec.Rule) bool { return !test(rule) })
}

// ReviewProject runs the rules about a whole project, given the paths of all its files.
// Repository is nil unless the project lies below the top of one, whose files and paths it gives.
func (p *Project) ReviewProject(ctx context.Context, paths []string, repository func() (fs.FS, []string)) Overview {
	if len(paths) == 0 {
		return Overview{}
	}
	top := sync.OnceValue(func() *check.File {
		files, paths := repository()
		return &check.File{Project: files, Paths: paths}
	})
	return p.overview(ctx, check.Project, &check.File{Paths: paths}, func(c *check.Check) bool {
		// If the top may not be read, nothing is known against it.
		return c.Inherited && repository != nil && (len(top().Paths) == 0 || len(c.Run(top())) == 0)
	})
}

// ReviewChange runs the rules about a whole change, given the lines that it adds and removes by path.
func (p *Project) ReviewChange(ctx context.Context, changed map[string]int) Overview {
	return p.overview(ctx, check.Change, &check.File{Changed: changed}, func(*check.Check) bool { return false })
}

// ReviewCommit runs the rules that are written for commit messages, and no others.
func (p *Project) ReviewCommit(ctx context.Context, message []byte) []Match {
	rules := p.engine.rulesWhere(isAboutCommits)
	return slices.DeleteFunc(p.Review(ctx, CommitMessageName, message).Matches, func(m Match) bool {
		return !slices.ContainsFunc(rules, func(rule *spec.Rule) bool { return rule.ID == m.Rule })
	})
}

func (p *Project) overview(ctx context.Context, scope check.Scope, whole *check.File, excused func(*check.Check) bool) Overview {
	var o Overview
	r := newFileReview(p, ".", nil)
	whole.Project, whole.Layers = r.neighbours, p.engine.layers
	for _, rule := range p.engine.rulesOf(scope) {
		r.guard("rule "+rule.ID, func() error {
			c := checkNamed(checks, rule.Check)
			whole.Thresholds, whole.OwnThresholds = p.engine.thresholdsOf(rule), p.engine.thresholds
			if c.Summary != nil {
				if summary := c.Summary(whole); summary.Standard != "" {
					o.Summaries = append(o.Summaries, summary)
				}
			}
			if c.Scope != scope {
				return nil
			}
			for _, m := range c.Run(whole) {
				if !excused(c) {
					o.Matches = append(o.Matches, p.atTop(ctx, rule, m))
				}
			}
			return nil
		})
	}
	o.Gaps = r.gaps
	return o
}

// atTop reports a match as if its file were empty.
func (p *Project) atTop(ctx context.Context, rule *spec.Rule, found check.Match) Match {
	r := newFileReview(p, found.Path, nil)
	m := r.report(ctx, []hit{{found, rule, r.file}}, p.engine.Masker(nil, nil))[0]
	m.EndColumn = 1
	if len(rule.Languages) > 0 {
		m.Language = rule.Languages[0] // that of its lesson's example
	}
	return m
}
