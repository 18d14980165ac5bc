package review

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
)

// triage applies comments and the config to the items of a version, in which
// the given files were reviewed, and gives the items their identities.
func (j *job) triage(ctx context.Context, v *version, reviewed []string, items []triage.Item) ([]triage.Item, error) {
	byFile := map[string][]triage.Item{}
	for _, name := range reviewed {
		if len(v.files[name].Comments) > 0 {
			byFile[name] = nil
		}
	}
	for _, item := range items {
		byFile[item.Path] = append(byFile[item.Path], item)
	}
	filter := j.filter(v.source, false)
	parsed := map[string][]triage.Directive{}
	// suppress marks what a file's comments cover, or everything if the project does not want to hear about the file.
	suppress := func(name string, inFile []triage.Item) error {
		f, err := v.file(ctx, name)
		if err != nil {
			return err
		}
		if parsed[name] == nil {
			parsed[name] = triage.Directives(f.Comments)
		}
		triage.Suppress(parsed[name], inFile)
		if _, whole := slices.BinarySearch(reviewed, name); !whole || !f.analysed() {
			omission, _ := filter.OmitsBelow(j.filterStart(name), name, false)
			for i := range inFile {
				inFile[i].Suppressed = inFile[i].Suppressed || omission == project.Excluded && inFile[i].Secret == nil
			}
		}
		return nil
	}
	names := slices.Sorted(maps.Keys(byFile))
	for _, name := range names {
		if err := suppress(name, byFile[name]); err != nil {
			return nil, err
		}
		triage.Identify(&v.files[name].File, byFile[name])
		for i := range byFile[name] {
			byFile[name][i].SuppressSinks(func(sink *patterns.Match) bool {
				atSink := []triage.Item{{Match: *sink}}
				return len(v.commentsOf(ctx, sink.Path)) > 0 && suppress(sink.Path, atSink) == nil && atSink[0].Suppressed
			})
		}
	}
	var triaged []triage.Item
	for _, name := range names {
		s, err := j.scopeOf(name)
		if err != nil {
			return nil, err
		}
		inFile, f := byFile[name], v.files[name]
		if _, whole := slices.BinarySearch(reviewed, name); whole && f.analysed() {
			remarks := j.unusedSuppressions(s, name, f, parsed[name])
			triage.Identify(&f.File, remarks)
			inFile = append(inFile, remarks...)
		}
		triaged = append(triaged, s.configure(name, inFile)...)
	}
	triage.Present(triaged, j.request.minConfidence())
	return triaged, nil
}

// commentsOf returns the comments of a file that may suppress findings.
func (v *version) commentsOf(ctx context.Context, name string) []patterns.Comment {
	if f, err := v.file(ctx, name); err == nil {
		return f.Comments
	}
	return nil
}

// configure gives the items of a file the severities in the config, and drops those of rules that are off.
func (s *scope) configure(name string, items []triage.Item) []triage.Item {
	kept := items[:0]
	for _, item := range items {
		severity := s.Config.Severity(s.inside(name), item.IDs()...)
		if severity != project.Off {
			item.Severity = cmp.Or(severity, item.Severity)
			kept = append(kept, item)
		}
	}
	return kept
}

// maxRemarks is the most unused suppressions that are reported in one file.
const maxRemarks = 1000

// unusedSuppressions remarks on our own comments that did nothing. It stays
// quiet wherever the finding may have been missed and not mended.
func (j *job) unusedSuppressions(s *scope, name string, f *file, directives []triage.Directive) []triage.Item {
	var remarks []triage.Item
	masker := sync.OnceValue(func() *patterns.Masker { return s.engine.Masker(f.Text, slices.Concat(f.Secrets, f.Suspected)) })
	for _, d := range directives {
		isExample := f.Language == "markdown" && !strings.Contains(d.Text, "<!--")
		if d.Used == nil || !d.Deliberate || isExample {
			continue
		}
		remark := func(message string) {
			item := triage.Remark(triage.UnusedSuppression, name, d.Line, masker().Snippet(d.Line, d.Line), message)
			item.Language = f.Language
			remarks = append(remarks, item)
		}
		if len(d.Rules) == 0 && len(remarks) < maxRemarks {
			remark(`This comment names no rule, so it suppresses nothing; write "lookover:ignore RULE reason".`)
		}
		for i, id := range d.Rules {
			if len(remarks) >= maxRemarks {
				break
			}
			if message := j.whyUnused(s, name, f, id, i == 0); message != "" && !d.Used[id] {
				remark(message)
			}
		}
	}
	triage.Suppress(directives, remarks)
	return remarks
}

// whyUnused says what is wrong with an id that suppressed nothing, or "" if that cannot be known.
func (j *job) whyUnused(s *scope, name string, f *file, id string, first bool) string {
	if s.runs(id) {
		// Outside code, a comment for a rule about code is being quoted, as in a YAML string.
		rule, _ := s.engine.Rule(id)
		// Whether a dependency has a finding depends on the advisories that this machine has.
		if len(f.gaps) > 0 || slices.Contains(s.engine.DependencyRules(), id) || !patterns.Analyses(f.Language) && !slices.Contains(rule.Languages, f.Language) {
			return ""
		}
		return fmt.Sprintf("There is no %s finding here for this comment to suppress.", id)
	}
	known := s.ruleIDs()
	if slices.Contains(known, id) || isScannerRule(id) {
		return ""
	}
	switch nearest, slip := project.Nearest(id, known); {
	case slip:
		return fmt.Sprintf("There is no rule %.60q, so this comment does not suppress it; did you mean %q?", id, nearest)
	case first && len(s.Config.Scanners.Choices)+len(j.request.Scanners) == 0:
		// After a comma the word may start the reason, and a scanner's ids are not known to us.
		return fmt.Sprintf("There is no rule %.60q, so this comment suppresses nothing; the nearest is %q.", id, nearest)
	}
	return ""
}

// shown reports whether a finding is sure and severe enough for the request.
func (j *job) shown(f *finding.Finding) bool {
	return f.Confidence.Rank() >= j.request.minConfidence().Rank() && f.Severity.Rank() >= j.request.MinSeverity.Rank()
}
