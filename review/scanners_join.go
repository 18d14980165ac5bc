package review

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
	"lookover/review/internal/weakness"
	"lookover/scanners"
)

// lint is the category of a scanner's result that is not about security.
const lint = "lint"

// joinScanned puts the scanners' outcomes and gaps in the report, and their
// results among our items. Suppression, fingerprints, the baseline and the
// comparison with an old version follow.
func (j *job) joinScanned(ctx context.Context, scans []scanners.Scan, items []triage.Item) ([]triage.Item, error) {
	j.reportScans(scans)
	results := map[string][]scanners.Result{}
	for _, scan := range scans {
		for _, result := range scan.Results {
			results[result.Path] = append(results[result.Path], result)
		}
	}
	if len(results) == 0 {
		return items, nil
	}
	var theirs []triage.Item
	j.suspected = map[string]*patterns.Masker{}
	rules := map[*scope]func() []finding.Rule{}
	for _, name := range slices.Sorted(maps.Keys(results)) {
		s, err := j.scopeOf(name)
		if err != nil {
			return nil, err
		}
		f, err := j.now.file(ctx, name)
		if err != nil {
			return nil, err
		}
		if rules[s] == nil {
			rules[s] = sync.OnceValue(s.engine.Rules)
		}
		masker := f.suspect(s, results[name])
		if f.Suspected != nil {
			j.suspected[name] = masker
		}
		theirs = append(theirs, j.scannedItems(s, f, masker, results[name], rules[s])...)
	}
	return triage.Absorb(items, theirs, j.request.minConfidence()), nil
}

// reportScans lists each scanner once. In a review of several projects, its most telling outcome stands.
func (j *job) reportScans(scans []scanners.Scan) {
	order := []string{scanners.NotApplicable, scanners.NotInstalled, scanners.NeedsLocalRules, scanners.Cached, scanners.Ran, scanners.TimedOut, scanners.Failed}
	report := &j.report
	for n, scan := range scans {
		report.Gaps = append(report.Gaps, scan.Gaps...)
		report.ScannerFailed = report.ScannerFailed || scan.Failed
		i := slices.IndexFunc(report.Scanners, func(o finding.ScannerOutcome) bool { return o.Name == scan.Outcome.Name })
		if imported := n >= len(scans)-len(j.request.Imports); i < 0 || imported {
			report.Scanners = append(report.Scanners, scan.Outcome)
			continue
		}
		listed := &report.Scanners[i]
		worked := func(outcome string) bool { return outcome == scanners.Ran || outcome == scanners.Cached }
		inSeveral := worked(listed.Outcome) && worked(scan.Outcome.Outcome)
		if slices.Index(order, scan.Outcome.Outcome) > slices.Index(order, listed.Outcome) {
			*listed = scan.Outcome
		}
		if inSeveral {
			listed.Detail = "in several projects"
		}
	}
}

// suspect notes the secrets that scanners found in the file, and returns a masker for them and ours.
func (f *file) suspect(s *scope, results []scanners.Result) *patterns.Masker {
	spans := slices.Clone(f.Secrets)
	for _, secret := range scanners.Secrets(f.Text, results) {
		spans = append(spans, patterns.Span{Start: secret[0], End: secret[1]})
	}
	masker := s.engine.Masker(f.Text, spans)
	if len(spans) > len(f.Secrets) {
		f.Suspected = masker.Secrets()
	}
	return masker
}

// scannedItems turns one file's results into items, but for those of rules that the config turns off.
func (j *job) scannedItems(s *scope, f *file, masker *patterns.Masker, results []scanners.Result, rules func() []finding.Rule) []triage.Item {
	path := s.inside(results[0].Path)
	matches := make([]patterns.Match, len(results))
	for i, result := range results {
		matches[i] = scannedMatch(result, f.Text)
	}
	j.now.project(s).Place(masker, path, matches)
	var items []triage.Item
	for i, match := range matches {
		item := triage.Item{Match: match, Suppressed: results[i].Suppressed}
		if len(item.CWE) > 0 {
			item.Lesson = weakness.RuleForLesson(rules(), item.CWE, item.Language)
		}
		if item.Lesson == "" && results[i].Link != "" {
			item.Message += " (" + results[i].Link + ")"
		}
		if s.Config.Severity(path, item.IDs()...) != project.Off {
			items = append(items, item)
		}
	}
	return items
}

func scannedMatch(result scanners.Result, text []byte) patterns.Match {
	match := patterns.Match{Finding: finding.Finding{
		Tool: result.Tool, Rule: result.Rule, Category: lint, Severity: result.Severity, Confidence: result.Confidence,
		CWE: slices.Clone(result.CWE), Path: result.Path, Line: result.Line, Column: result.Column,
		EndLine: result.EndLine, EndColumn: result.EndColumn, Message: result.Message, Trace: result.Trace,
	}}
	if result.Security {
		match.Category = finding.Security
	}
	for _, secret := range scanners.Secrets(text, []scanners.Result{result}) {
		match.Secret = append(match.Secret, text[secret[0]:secret[1]]...)
	}
	return match
}

// maskFixed hides every value on the old lines that fixed findings quote, if a
// scanner takes part in the review. It did not see those lines, so any of their
// values may be a secret that only it would know.
func (j *job) maskFixed(ctx context.Context) error {
	if !slices.ContainsFunc(j.report.Scanners, func(o finding.ScannerOutcome) bool {
		return o.Outcome != scanners.NotInstalled && o.Outcome != scanners.NeedsLocalRules
	}) {
		return nil
	}
	fixed, quoted := j.report.Change.Fixed, map[string][]scanners.Result{}
	for _, f := range fixed {
		quoted[f.Path] = append(quoted[f.Path], scanners.Result{Secret: true, Line: f.Line, EndLine: max(f.Line, f.EndLine)})
		for _, step := range f.Trace {
			quoted[step.Path] = append(quoted[step.Path], scanners.Result{Secret: true, Line: step.Line, EndLine: step.Line})
		}
	}
	maskers := map[string]*patterns.Masker{}
	for name, lines := range quoted {
		old, err := j.change.parents[0].file(ctx, name)
		if err != nil {
			return err
		}
		maskers[name] = old.suspect(j.scope, lines)
	}
	for i := range fixed {
		maskAgain(&fixed[i], maskers)
	}
	return nil
}

// maskAgain hides, in any tool's finding, the secrets that only a scanner knew of.
func maskAgain(f *finding.Finding, maskers map[string]*patterns.Masker) {
	if masker := maskers[f.Path]; masker != nil {
		f.Message = masker.Text(f.Message)
		if f.Snippet != "" {
			f.Snippet = masker.Snippet(f.Line, min(f.EndLine, f.Line+strings.Count(f.Snippet, "\n")))
		}
	}
	for i, step := range f.Trace {
		if masker := maskers[step.Path]; masker != nil {
			f.Message, f.Trace[i].Note = masker.Text(f.Message), masker.Text(step.Note)
		}
	}
}
