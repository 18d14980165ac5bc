package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/weakness"
)

// scopeFor returns the scope of a place. A server that was started outside any
// project still knows the built-in rules.
func (r *Reviewer) scopeFor(at Place) (s *scope, release func(), err error) {
	if a := r.newAccess(at.Roots); at.Dir == "" && !a.allows(a.dir) {
		s = &scope{Project: &project.Project{}, dir: ".", selection: &selection{}}
		s.engine, s.engineKey, err = r.caches.engine(patterns.Options{})
		return s, func() {}, err
	}
	w, dir, err := r.open(at)
	if err != nil {
		return nil, nil, err
	}
	if s, err = w.scopeAt(dir); err != nil {
		w.close()
		return nil, nil, err
	}
	return s, w.close, nil
}

// Rules lists the rules that a project can run, sorted by id.
func (r *Reviewer) Rules(_ context.Context, at Place) ([]finding.Rule, error) {
	s, release, err := r.scopeFor(at)
	if err != nil {
		return nil, err
	}
	defer release()
	rules := slices.Clone(s.engine.Rules())
	for _, lesson := range lessonsOutsideEngine() {
		rules = append(rules, lesson.Rule)
	}
	for i := range rules {
		s.describe(&rules[i])
	}
	slices.SortFunc(rules, func(a, b finding.Rule) int { return cmp.Compare(a.ID, b.ID) })
	return rules, nil
}

// OwnRules lists the rules that a project defines itself.
func (r *Reviewer) OwnRules(_ context.Context, at Place) (rules []finding.Rule, err error) {
	s, release, err := r.scopeFor(at)
	if err != nil {
		return nil, err
	}
	defer release()
	for _, id := range s.engine.OwnIDs() {
		if rule, ok := s.engine.Rule(id); ok {
			rules = append(rules, rule)
		}
	}
	return rules, nil
}

// Explain returns the lesson of a rule, named by its id or as "CWE-89".
func (r *Reviewer) Explain(_ context.Context, at Place, rule string) (finding.Lesson, error) {
	s, release, err := r.scopeFor(at)
	if err != nil {
		return finding.Lesson{}, err
	}
	defer release()
	id := project.NormalID(rule)
	lesson, ok := s.lesson(id)
	if cwe, err := strconv.Atoi(strings.TrimPrefix(id, "cwe-")); !ok && err == nil {
		if lesson, ok = s.lesson(weakness.RuleForLesson(s.engine.Rules(), []int{cwe}, "")); !ok {
			return finding.Lesson{}, fmt.Errorf("no rule covers CWE-%d (\"lookover rules\" lists them)", cwe)
		}
	}
	if !ok {
		return finding.Lesson{}, fmt.Errorf("%w (\"lookover rules\" lists them)", project.Unknown("rule", rule, s.ruleIDs()))
	}
	s.describe(&lesson.Rule)
	return lesson, nil
}

// describe completes a rule for the catalogue, whose lists are never nil.
func (s *scope) describe(rule *finding.Rule) {
	rule.CWE = append([]int{}, rule.CWE...)
	rule.Languages = append([]string{}, rule.Languages...)
	rule.Standards = append([]string{}, s.selection.standardsOf(*rule)...)
}

// RuleTests is the outcome of running rules' examples.
type RuleTests struct {
	// Builtin is set if the project has no rules of its own, so that the built-in ones were tested.
	Builtin  bool              `json:"builtin"`
	Rules    int               `json:"rules"`
	Examples int               `json:"examples"`
	Failures []RuleTestFailure `json:"failures"`
	// Hits counts the findings of each of a project's own rules in its code, baselined and low ones included.
	Hits map[string]int `json:"hits,omitempty"`
}

// RuleTestFailure is an example that does not behave as its rule says.
type RuleTestFailure struct {
	Rule string `json:"rule"`
	// Path and Line place the example in its rule file.
	Path    string `json:"path"`
	Line    int    `json:"line"`
	Problem string `json:"problem"`
}

// TestRules runs the examples of a project's own rules or, if at.Dir is a
// folder of rule files, of those. With no folder named and no rules in the
// project, it runs those of the built-in rules.
func (r *Reviewer) TestRules(ctx context.Context, at Place) (RuleTests, error) {
	w, dir, err := r.open(at)
	if err != nil {
		return RuleTests{}, err
	}
	defer w.close()
	engine, rename, err := w.engineToTest(dir, at.Dir != "")
	if err != nil {
		return RuleTests{}, err
	}
	own := engine.OwnIDs()
	if len(own) == 0 && at.Dir != "" {
		return RuleTests{}, fmt.Errorf("there are no rules in %s; a project keeps its own in %s/rules", at.Dir, project.TeamDir)
	}
	report := engine.TestRules(ctx, own...)
	tests := RuleTests{Builtin: len(own) == 0, Rules: report.Rules, Examples: report.Examples, Failures: []RuleTestFailure{}}
	for _, failure := range report.Failures {
		failure.Path = rename.Replace(failure.Path)
		tests.Failures = append(tests.Failures, RuleTestFailure(failure))
	}
	if len(own) > 0 && at.Dir == "" {
		tests.Hits, err = r.countHits(ctx, own)
	}
	return tests, cmp.Or(err, ctx.Err())
}

func (r *Reviewer) countHits(ctx context.Context, ids []string) (map[string]int, error) {
	report, err := r.Review(ctx, Request{NoExternal: true, NoBaseline: true, MinConfidence: finding.LowConfidence})
	if err != nil {
		return nil, err
	}
	hits := map[string]int{}
	for _, id := range ids {
		hits[id] = 0
	}
	for _, f := range report.Findings {
		if _, isOwn := hits[f.Rule]; isOwn {
			hits[f.Rule]++
		}
	}
	return hits, nil
}

// engineToTest also returns what turns the engine's names for rule files into their real ones.
func (w *workspace) engineToTest(dir string, named bool) (*patterns.Engine, *strings.Replacer, error) {
	rename := strings.NewReplacer()
	_, isTeams := project.Under(path.Join(w.projectDir(dir), ".claude"), dir)
	if isTeams || !named || project.Exists(w.disk, path.Join(dir, ".claude")) {
		s, err := w.scopeAt(dir)
		if err != nil {
			return nil, nil, err
		}
		return s.engine, rename, nil
	}
	options := patterns.Options{Team: project.TextFS(w.disk, dir), TeamDir: w.path(dir)}
	if !project.Exists(w.disk, path.Join(dir, "rules")) {
		options.Team = rulesFolder{options.Team}
		rename = strings.NewReplacer(options.TeamDir+"/rules/", options.TeamDir+"/")
	}
	engine, err := patterns.Load(options)
	if err != nil {
		return nil, nil, errors.New(rename.Replace(err.Error()))
	}
	return engine, rename, nil
}

// rulesFolder shows any folder as the rules/ of a team's folder.
type rulesFolder struct{ files fs.FS }

func (r rulesFolder) Open(name string) (fs.File, error) {
	if inside, ok := project.Under("rules", name); ok {
		return r.files.Open(inside)
	}
	return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}
