package automation

import (
	"bytes"
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/shell"
	"lookover/patterns/internal/words"
	"lookover/patterns/internal/yamltree"
	"lookover/review/finding"
)

// workflowInjection finds event text that becomes part of a script. The finding stands at that script, in whichever file.
func workflowInjection(f *check.File) (matches []check.Match) {
	r := newRunner(f)
	own := r.loaded[f.Path]
	if own.Node == nil {
		return nil
	}
	anywhere := true
	report := func(at *visit, span ir.Span, t taint, how string) {
		if t.source == "" || at.file != nil && !anywhere {
			return
		}
		m := check.At(span, "", "`"+t.source+"` is "+how+", so whoever words it can run commands in this job.")
		if m.File, m.Belief = at.file, t.Belief; len(t.trace) > 0 && t.trace[0].Span != span {
			m.Trace = t.via(at.definition, span, "it becomes part of a script").trace
		}
		if !strings.HasPrefix(t.source, "github") {
			m.Repeat.Kind, _, _ = strings.Cut(t.source, ".")
		}
		m.Doubt(facts.BehindPermission, strings.Contains(t.source, "head") && leavesForksOut(at))
		matches = append(matches, m)
	}
	r.onStep = func(at *visit) {
		printed := sync.OnceValue(func() []ir.Span { return printedDocuments(at.step) })
		for _, e := range at.values.expressions(at.definition, scriptOf(at.step)) {
			// No line of JSON can end a here-document.
			if !e.isJSON || !slices.ContainsFunc(printed(), func(document ir.Span) bool { return document.Contains(e.span) }) {
				report(at, e.span, e.taint, "pasted into the script before it runs")
			}
		}
	}
	r.onCommand = func(at *visit, c *shell.Command) {
		report(at, c.Span, at.tracker.of(c.Evaluates()...), "evaluated as shell code")
	}
	given := values{}
	if !strings.Contains("/"+f.Path, "/.git") { // Such as .github, whose actions serve the project's own workflows.
		given = publishedInputs(own)
	}
	r.run(own, given)
	anywhere = false
	for _, caller := range r.callers(own) {
		r.run(caller, values{})
	}
	return matches
}

// printedDocuments returns the here-documents of a step that are only printed, and in which the shell expands nothing.
func printedDocuments(step *yamltree.Node) (spans []ir.Span) {
	script := &shell.Script{}
	script.AddScalar(step.Get("run"))
	for _, c := range script.Commands {
		if words.OneOf(c.Name, "cat jq tee") && c.Input != nil && len(c.Input.Expansions) == 0 {
			spans = append(spans, c.Input.Span)
		}
	}
	return spans
}

// gates returns a step's job, and those without whose success that job is skipped.
func (at *visit) gates() []*yamltree.Node {
	jobs := []*yamltree.Node{at.job}
	for i := 0; i < len(jobs) && i < maxGates; i++ {
		if check.Holds([]byte(jobs[i].Get("if").Value), "always() cancelled() failure()") {
			continue
		}
		for _, name := range jobs[i].Get("needs").Scalars() {
			if needed := at.Get("jobs", name.Value); !slices.Contains(jobs, needed) {
				jobs = append(jobs, needed)
			}
		}
	}
	return jobs
}

// condition is the text of all that must hold for a step to run.
func (at *visit) condition() string {
	text := at.step.Get("if").Value
	for _, job := range at.gates() {
		text += job.Get("if").Value
	}
	return text
}

// leavesForksOut reports whether a step only runs for branches of the repository itself.
func leavesForksOut(at *visit) bool {
	condition := strings.ReplaceAll(at.condition(), " ", "")
	return check.Holds([]byte(condition), "full_name== .fork==false !github.event.pull_request.head.repo.fork !github.event.workflow_run.head_repository.fork")
}

// scriptOf returns the code that a step runs, itself or through an action that is known to.
func scriptOf(step *yamltree.Node) *yamltree.Node {
	switch actionOf(step) {
	case "actions/github-script", "appleboy/ssh-action":
		return step.Get("with", "script")
	case "azure/cli", "azure/powershell":
		return step.Get("with", "inlineScript")
	case "nick-fields/retry":
		return step.Get("with", "command")
	}
	return step.Get("run")
}

// callers returns the workflows that may lead to a reusable workflow or an action.
func (r *runner) callers(called definition) (found []definition) {
	if !triggeredBy(called.Get("on"), "workflow_call") && called.Get("runs", "steps").Kind == yamltree.Absent {
		return nil
	}
	folder := path.Join(r.root, ".github/workflows")
	entries, _ := fs.ReadDir(r.file.Project, folder) // Without workflows, nothing calls it.
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		if text, _ := fs.ReadFile(r.file.Project, name); name != r.file.Path && bytes.Contains(text, []byte("uses: ./")) {
			found = append(found, r.load(name))
		}
	}
	return found
}

// untrustedCheckout finds a contributor's code checked out in a job that has the repository's secrets.
func untrustedCheckout(f *check.File) (matches []check.Match) {
	if !check.Holds(f.Text, "pull_request_target workflow_run") {
		return nil
	}
	r := newRunner(f)
	own := r.load(f.Path)
	if own.Node == nil || !triggeredBy(own.Get("on"), "pull_request_target") && !triggeredBy(own.Get("on"), "workflow_run") {
		return nil
	}
	report := func(at *visit, span ir.Span) {
		m := check.At(span, finding.HighConfidence, "")
		m.File, m.Doubts = at.file, checkoutDoubts(own, at)
		matches = append(matches, m)
	}
	r.onStep = func(at *visit) {
		ref := at.step.Get("with", "ref")
		if strings.HasPrefix(at.step.Get("uses").Value, "actions/checkout") && at.values.of(at.definition, ref).revision {
			report(at, ref.Span)
		}
	}
	r.onCommand = func(at *visit, c *shell.Command) {
		if checksOutContribution(at, c) {
			report(at, c.Span)
		}
	}
	r.run(own, values{})
	return matches
}

func checksOutContribution(at *visit, c *shell.Command) bool {
	switches := func(c *shell.Command) bool { return c.Name == "git" && c.Has("checkout", "switch") }
	switch {
	case c.Name == "gh":
		return c.Has("pr") && c.Has("checkout")
	case c.Name != "git" || !at.tracker.of(c.Args...).revision:
		return false
	}
	usesFetched := func(later *shell.Command) bool { return switches(later) && !at.tracker.of(later.Args...).revision }
	return switches(c) || c.Has("fetch") && slices.ContainsFunc(at.commands[slices.Index(at.commands, c):], usesFetched)
}

func checkoutDoubts(workflow definition, at *visit) facts.Doubts {
	steps := at.job.Get("steps").Children
	runs := slices.ContainsFunc(steps[slices.Index(steps, at.step):], func(step *yamltree.Node) bool {
		return step.Get("run").Value != "" || strings.HasPrefix(step.Get("uses").Value, "./")
	})
	direct := triggeredBy(workflow.Get("on"), "pull_request_target")
	condition := at.condition()
	awaitsApproval := func(job *yamltree.Node) bool { return job.Get("environment").Kind != yamltree.Absent }
	switch {
	case slices.ContainsFunc(at.gates(), awaitsApproval), leavesForksOut(at), strings.Contains(condition, "merged"),
		strings.Contains(condition, "== 'push'"), !direct && workflow.Get("on", "workflow_run", "branches").Kind != yamltree.Absent:
		return facts.Checked // It waits for approval, or leaves forks out.
	case at.file != nil && (!direct || slices.ContainsFunc(workflow.Get("jobs").Children, isGated)):
		return facts.Checked // The caller may be what keeps forks out.
	case !runs:
		return facts.MinorUse
	case !direct || condition != "":
		return facts.PerhapsChecked
	}
	return 0
}

func isGated(job *yamltree.Node) bool {
	return slices.ContainsFunc(job.Children, func(n *yamltree.Node) bool { return words.OneOf(n.Key, "if environment") })
}

// triggeredBy reads "on" as a word, a list or a mapping.
func triggeredBy(on *yamltree.Node, event string) bool {
	return on.Value == event || slices.ContainsFunc(on.Children, func(n *yamltree.Node) bool { return cmp.Or(n.Key, n.Value) == event })
}
