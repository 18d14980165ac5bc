package patterns

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing/fstest"

	"lookover/internal/advisory"
	"lookover/patterns/internal/check"
	"lookover/patterns/internal/example"
	"lookover/patterns/internal/flow"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/spec"
	"lookover/review/finding"
)

// ExampleFailure is an example that does not behave as its rule says.
type ExampleFailure struct {
	Rule string `json:"rule"`
	// Path and Line place the example in its rule file.
	Path    string `json:"path"`
	Line    int    `json:"line"`
	Problem string `json:"problem"`
}

// TestReport is the outcome of running rules' examples.
type TestReport struct {
	Rules    int              `json:"rules"`
	Examples int              `json:"examples"`
	Failures []ExampleFailure `json:"failures"`
}

// TestRules runs the examples of the rules with the given ids, or of every rule
// if none is given. A rule fails unless it has an example that fires and one
// that stays quiet.
func (e *Engine) TestRules(ctx context.Context, ids ...string) TestReport {
	if len(ids) == 0 {
		ids = e.IDs()
	}
	tester := e.tester(ids)
	reports, _ := inParallel(ids, func(id string) (TestReport, error) { return tester.testRule(ctx, id), nil })
	total := TestReport{Rules: len(ids), Failures: []ExampleFailure{}}
	for _, report := range reports {
		total.Examples += report.Examples
		total.Failures = append(total.Failures, report.Failures...)
	}
	return total
}

// tester returns an engine that runs the given rules and the security rules,
// with the rules' own limits, which are what their examples are written for.
func (e *Engine) tester(ids []string) *Engine {
	tester := &Engine{known: e.known, models: e.models, toolkits: new(sync.Map), skimmed: newMemo[skimKey](keptSkims, skimSize)}
	for _, id := range e.IDs() {
		r := e.known[id]
		// A rule that does not parse fails its own test, and no other's.
		if _, err := r.matchers(); err == nil && (r.folder == finding.Security || slices.Contains(ids, id)) {
			tester.running = append(tester.running, r)
		}
	}
	return tester
}

// trial is one case of an example.
type trial struct {
	// kind is the case's key in the rule file: bad, fires, good or quiet.
	kind string
	line int
	text string
}

func (t trial) fires() bool { return t.kind == "bad" || t.kind == "fires" }

func trialsOf(x *spec.Example) []trial {
	trials := []trial{{"bad", x.Lines.Bad, x.Bad}, {"good", x.Lines.Good, x.Good}}
	for i, text := range x.Fires {
		trials = append(trials, trial{"fires", x.Lines.Fires[i], text})
	}
	for i, text := range x.Quiet {
		trials = append(trials, trial{"quiet", x.Lines.Quiet[i], text})
	}
	return slices.DeleteFunc(trials, func(t trial) bool { return t.text == "" })
}

func (e *Engine) testRule(ctx context.Context, id string) TestReport {
	file := e.known[id]
	if file == nil {
		return TestReport{Failures: []ExampleFailure{{Rule: id, Problem: "there is no such rule"}}}
	}
	var report TestReport
	fail := func(line int, problem string) {
		report.Failures = append(report.Failures, ExampleFailure{id, file.source().Path, line, problem})
	}
	rule, err := file.whole()
	if err != nil {
		fail(file.source().Line, err.Error())
		return report
	}
	fires, quiet := false, false
	for i := range rule.Examples {
		x := &rule.Examples[i]
		for _, t := range trialsOf(x) {
			report.Examples++
			fires, quiet = fires || t.fires(), quiet || !t.fires()
			for _, problem := range e.try(ctx, rule, x, t) {
				fail(t.line, fmt.Sprintf("%s (%s): %s", t.kind, x.Language, problem))
			}
		}
	}
	if !fires || !quiet {
		fail(rule.Line, "a rule needs an example that fires (bad) and one that stays quiet (good or quiet)")
	}
	return report
}

// spot is a line of one of an example's files.
type spot struct {
	path string
	line int
}

// try reviews one case and returns what is wrong with the result.
func (e *Engine) try(ctx context.Context, rule *spec.Rule, x *spec.Example, t trial) []string {
	path := cmp.Or(x.Path, lang.SampleName(x.Language))
	texts := map[string]string{}
	maps.Copy(texts, x.Files)
	texts[path] = asLines(x.Setup) + asLines(t.text) + x.Closing
	if x.Setup+x.Closing == "" {
		texts[path] = framed(path, texts[path])
	}
	files, wants := fstest.MapFS{}, map[spot]finding.Confidence{}
	for name, marked := range texts {
		text, lines := example.Unmark(marked)
		text, err := example.Fill(text, 0)
		if err != nil {
			return []string{err.Error()}
		}
		files[name] = &fstest.MapFile{Data: []byte(text)}
		for line, confidence := range lines {
			if t.fires() {
				wants[spot{name, line}] = confidence
			}
		}
	}
	result := e.Project(files).reviewExample(ctx, rule, path, files[path].Data)
	if scopeOf(rule) == check.Edits {
		// Each case is what the good one was changed into.
		earlier := maps.Clone(files)
		earlier[path] = &fstest.MapFile{Data: []byte(asLines(x.Setup) + asLines(x.Good) + x.Closing)}
		found := e.Project(files).ReviewEdits(ctx, e.Project(earlier), []string{path})
		result.Matches, result.Gaps = append(result.Matches, found.Matches...), append(result.Gaps, found.Gaps...)
	}
	if scopeOf(rule) == check.Dependencies {
		found := e.auditExample(ctx, files, path)
		result.Matches, result.Gaps = append(result.Matches, found.Matches...), append(result.Gaps, found.Gaps...)
	}
	var problems []string
	for _, gap := range result.Gaps {
		problems = append(problems, gap.Reason+": "+gap.Detail)
	}
	quote := func(at spot) string {
		lines := strings.Split(texts[at.path], "\n")
		return "`" + shorten(strings.TrimSpace(lines[min(at.line, len(lines))-1]), 2*maxQuote) + "`"
	}
	problems = append(problems, judge(rule, t, result.Matches, wants, quote)...)
	isMiss := func(problem string) bool { return strings.HasPrefix(problem, "nothing was found") }
	if at := slices.IndexFunc(problems, isMiss); at >= 0 && (len(rule.Call) > 0 || rule.Flow != nil) {
		if names := e.Project(files).callNames(ctx, path, files[path].Data, wants); len(names) > 0 {
			problems[at] += "; the calls there go by " + strings.Join(names, ", ")
		}
	}
	return problems
}

// auditExample checks a case's dependencies against the OSV records in its folder "advisories".
func (e *Engine) auditExample(ctx context.Context, files fstest.MapFS, path string) Audited {
	shelf := advisory.Shelf{}
	var fault error
	for name, file := range files {
		if strings.HasPrefix(name, "advisories/") {
			fault = cmp.Or(fault, shelf.Add(file.Data))
		}
	}
	tree := func(wanted func(string) bool, visit func(string, []byte)) {
		for name, file := range files {
			if wanted(name) {
				visit(name, file.Data)
			}
		}
	}
	found := e.Project(files).Audit(&Imports{Under: func(string) Tree { return tree }}).Review(ctx, path, shelf)
	if fault = cmp.Or(fault, found.Fault); fault != nil {
		found.Gaps = append(found.Gaps, finding.Gap{Reason: "parse-error", Detail: fault.Error()})
	}
	return found
}

// framed puts code that cannot stand alone, such as a statement in Go, into a file in which it parses.
func framed(path, code string) string {
	front := lang.FrontendOf(lang.Of(path, nil))
	if front == nil || len(front.Frames) == 0 {
		return code
	}
	for _, frame := range slices.Concat([]string{"%s"}, front.Frames) {
		text := strings.Replace(frame, "%s", code, 1)
		if file, err := front.Lower(path, []byte(text)); err == nil && len(file.Errors) == 0 {
			return text
		}
	}
	return code
}

// callNames returns the names that a rule could give for the calls on the wanted lines, or on all if none is marked.
func (p *Project) callNames(ctx context.Context, path string, text []byte, wants map[spot]finding.Confidence) (names []string) {
	language, files := lang.Of(path, text), newNeighbours(p, path, text)
	code := files.Code(path)
	kit, err := p.engine.toolkit(language)
	if err != nil || code == nil {
		return nil
	}
	library, err := kit.library()
	if err != nil {
		return nil
	}
	known := library.Interpret(ctx, code, lang.FrontendOf(language).NewResolver(files)).Values()
	code.Walk(func(n ir.Node) bool {
		if call, ok := n.(*ir.Call); ok {
			if _, wanted := wants[spot{path, bytes.Count(code.Text[:call.Start], []byte("\n")) + 1}]; wanted || len(wants) == 0 {
				names = slices.Concat(names, flow.Spellings(code, call.Fn), known.Of(call).Names)
			}
		}
		return true
	})
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return strings.ContainsAny(name, "*?") })
}

// reviewExample reviews the text of a case. That of a rule about a project lists its paths, and that of
// one about a change has "path | lines" for each file. Their matches stand on the line of their path.
func (p *Project) reviewExample(ctx context.Context, rule *spec.Rule, path string, text []byte) Result {
	scope := scopeOf(rule)
	if scope != check.Project && scope != check.Change {
		return p.Review(ctx, path, text)
	}
	var paths []string
	changed := map[string]int{}
	for line := range strings.Lines(string(text)) {
		name, lines, _ := strings.Cut(strings.TrimSpace(line), " | ")
		paths = append(paths, name)
		changed[name], _ = strconv.Atoi(lines) // a path alone has no changed lines
	}
	found := p.ReviewChange(ctx, changed)
	if scope == check.Project {
		found = p.ReviewProject(ctx, paths, nil)
	}
	for i := range found.Matches {
		m := &found.Matches[i]
		m.Path, m.Line = path, slices.Index(paths, m.Path)+1
	}
	return Result{Matches: found.Matches, Gaps: found.Gaps}
}

// judge compares matches with marks. A match of low confidence is hidden from
// users, so it counts only where a mark asks for it or the rule has no other kind.
func judge(rule *spec.Rule, t trial, matches []Match, wants map[spot]finding.Confidence, quote func(spot) string) []string {
	var problems []string
	got := map[spot]finding.Confidence{}
	for _, m := range matches {
		at, shown := spot{m.Path, m.Line}, m.Confidence != finding.LowConfidence
		switch {
		case m.Rule == rule.ID && (shown || rule.Confidence == finding.LowConfidence || wants[at] != ""):
			if m.Confidence.Rank() > got[at].Rank() {
				got[at] = m.Confidence
			}
		case t.kind == "good" && shown && m.Category == finding.Security:
			problems = append(problems, fmt.Sprintf("rule %s fires on %s", m.Rule, quote(at)))
		}
	}
	if t.fires() && len(wants) == 0 {
		if len(got) == 0 {
			problems = append(problems, "nothing was found")
		}
		return problems
	}
	for at, want := range wants {
		if got[at] == "" {
			problems = append(problems, "nothing was found on "+quote(at))
		} else if want != "" && want != got[at] {
			problems = append(problems, fmt.Sprintf("confidence is %s on %s", got[at], quote(at)))
		}
	}
	for at, confidence := range got {
		if _, wanted := wants[at]; !wanted {
			problems = append(problems, fmt.Sprintf("an unwanted finding of %s confidence on %s", confidence, quote(at)))
		}
	}
	slices.Sort(problems)
	return problems
}

func asLines(text string) string {
	if text == "" || strings.HasSuffix(text, "\n") {
		return text
	}
	return text + "\n"
}
