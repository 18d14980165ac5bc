package automation

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/shell"
	"lookover/patterns/internal/words"
	"lookover/patterns/internal/yamltree"
)

// Limits on one review of a workflow, whose aliases and calls could repeat its steps without end.
const (
	maxSteps    = 5000
	maxNesting  = 10
	maxTraceLen = 20
	maxGates    = 16
)

// definition is a workflow or a composite action.
type definition struct {
	*yamltree.Node
	// file is nil for the reviewed one.
	file *ir.File
}

// values are the contexts that hold untrusted data, by their paths: "env.title", "steps.parse.outputs.name".
type values map[string]taint

// visit is one step of a job, as it runs.
type visit struct {
	definition
	job, step *yamltree.Node
	values    values
	// commands are those of its script, and tracker knows their words.
	commands []*shell.Command
	tracker  *tracker
}

// runner goes through a workflow as GitHub would, into the project's own reusable workflows and actions.
type runner struct {
	file *check.File
	// root is the folder that holds .github, from which local paths start.
	root string
	// onStep is called before each step's script, and onCommand before each of its commands.
	onStep    func(*visit)
	onCommand func(*visit, *shell.Command)

	loaded       map[string]definition
	steps, depth int
}

func newRunner(f *check.File) *runner {
	root, _, inside := strings.Cut("/"+f.Path, "/.github/")
	if !inside {
		root = ""
	}
	r := &runner{file: f, root: path.Clean("." + root), loaded: map[string]definition{}}
	if documents := f.YAML("${{ checkout"); len(documents) > 0 {
		r.loaded[f.Path] = definition{Node: documents[0]}
		// Any line may be the one that ties a step to its job.
		if unread := f.ParsedYAML().Unread; len(unread) > 0 {
			f.Unread(unread, "YAML")
		}
	}
	return r
}

// load returns a definition whose Node is nil if there is no such file.
func (r *runner) load(name string) definition {
	d, known := r.loaded[name]
	if known {
		return d
	}
	if text, err := fs.ReadFile(r.file.Project, name); err == nil {
		d.Node, d.file = yamltree.Parse(text).First(), &ir.File{Path: name, Text: text}
	}
	if name == r.file.Path {
		d.file = nil
	}
	r.loaded[name] = d
	return d
}

// lookUp returns what some references may hold.
func (v values) lookUp(references []reference) (t taint) {
	for _, r := range references {
		switch {
		case r.path == "github" || strings.HasPrefix(r.path, "github."):
			t = t.or(ofEvent(r))
		case r.whole || strings.Contains(r.path, "*") || strings.HasPrefix(r.path, "matrix."):
			for _, name := range slices.Sorted(maps.Keys(v)) {
				if r.covers(name) {
					t = t.or(v[name])
				}
			}
		case strings.HasSuffix(r.path, "_files"):
			t = t.or(v[r.path]).or(v[r.path[:strings.LastIndexByte(r.path, '.')+1]+anyFiles])
		default:
			t = t.or(v[r.path])
		}
	}
	return t
}

// placed is an expression with what it yields.
type placed struct {
	span ir.Span
	taint
	isJSON bool
}

// expressions evaluates those of a value.
func (v values) expressions(d definition, n *yamltree.Node) (all []placed) {
	found := expressionsIn(n.Value)
	if len(found) == 0 {
		return nil
	}
	offsets := n.Offsets()
	for _, e := range found {
		p := placed{span: ir.Span{Start: offsets[e.start], End: offsets[e.end-1] + 1}, taint: v.lookUp(e.yields)}
		p.isJSON = strings.HasPrefix(strings.ToLower(strings.TrimLeft(n.Value[e.start:e.end], "${ ")), "tojson(")
		if len(p.trace) == 0 {
			p.taint = p.via(d, p.span, "`"+p.source+"` is worded by someone outside")
		}
		all = append(all, p)
	}
	return all
}

func (t taint) via(d definition, span ir.Span, note string) taint {
	if t.source != "" && len(t.trace) < maxTraceLen {
		t.trace = append(slices.Clip(t.trace), facts.Step{File: d.file, Span: span, Note: note})
	}
	return t
}

func (v values) of(d definition, n *yamltree.Node) (t taint) {
	for _, scalar := range n.Scalars() {
		for _, e := range v.expressions(d, scalar) {
			t = t.or(e.taint)
		}
		t.revision = t.revision || strings.Contains(scalar.Value, "refs/pull/")
	}
	return t
}

// bind evaluates each entry of a map, and stores it under a prefix.
func (v values) bind(into values, prefix string, d definition, entries *yamltree.Node) values {
	for _, entry := range slices.Backward(entries.Children) {
		if entry.Kind == yamltree.Map {
			into.set(prefix+entry.Key, v.of(d, entry.Get("value")))
		} else {
			into.set(prefix+entry.Key, v.of(d, entry))
		}
	}
	return into
}

func (v values) set(name string, t taint) {
	if name = strings.ToLower(name); t.source == "" && !t.revision {
		delete(v, name)
	} else {
		v[name] = t
	}
}

// adopt copies the outputs of something that has run.
func (v values) adopt(prefix string, outputs values) {
	for name, t := range outputs {
		v.set(prefix+name, t)
	}
}

// run goes through a workflow or an action, given its inputs, and returns its outputs.
func (r *runner) run(d definition, given values) values {
	if d.Node == nil || r.depth >= maxNesting {
		return nil
	}
	r.depth++
	defer func() { r.depth-- }()
	for _, input := range d.Get("on", "workflow_call", "inputs").Children {
		if words.OneOf(input.Get("type").Value, "boolean number") {
			given.set("inputs."+input.Key, taint{})
		}
	}
	for _, input := range d.Get("inputs").Children {
		if name := strings.ToLower("inputs." + input.Key); given[name].source == "" {
			given.set(name, given.of(d, input.Get("default")))
		}
	}
	if action := d.Get("runs"); action.Kind == yamltree.Map {
		r.runSteps(d, action, given)
		return given.bind(values{}, "", d, d.Get("outputs"))
	}
	given.bind(given, "env.", d, d.Get("env"))
	done := map[string]bool{}
	for _, job := range d.Get("jobs").Children {
		r.runJob(d, job, given, done)
	}
	return given.bind(values{}, "", d, d.Get("on", "workflow_call", "outputs"))
}

// runJob runs a job after those that it needs, and adds its outputs to the workflow's values.
func (r *runner) runJob(d definition, job *yamltree.Node, shared values, done map[string]bool) {
	if r.steps++; done[job.Key] || r.steps > maxSteps {
		return
	}
	done[job.Key] = true
	for _, needed := range job.Get("needs").Scalars() {
		r.runJob(d, d.Get("jobs", needed.Value), shared, done)
	}
	v := maps.Clone(shared)
	matrix := job.Get("strategy", "matrix")
	v.set("matrix.*", v.of(d, matrix))
	v.bind(v, "matrix.", d, matrix)
	var outputs values
	if called, local := strings.CutPrefix(job.Get("uses").Value, "./"); local {
		outputs = r.run(r.load(path.Join(r.root, called)), v.bind(values{}, "inputs.", d, job.Get("with")))
	} else {
		r.runSteps(d, job, v.bind(v, "env.", d, job.Get("env")))
		outputs = v.bind(values{}, "", d, job.Get("outputs"))
	}
	shared.adopt("needs."+job.Key+".outputs.", outputs)
	shared.adopt("jobs."+job.Key+".outputs.", outputs)
}

func (r *runner) runSteps(d definition, job *yamltree.Node, shared values) {
	for _, step := range job.Get("steps").Children {
		if r.steps++; r.steps > maxSteps {
			return
		}
		at := &visit{definition: d, job: job, step: step, values: shared.bind(maps.Clone(shared), "env.", d, step.Get("env"))}
		r.onStep(at)
		prefix := "steps." + step.Get("id").Value + ".outputs."
		if folder, local := strings.CutPrefix(step.Get("uses").Value, "./"); local {
			shared.adopt(prefix, r.runAction(at, path.Join(r.root, folder)))
		} else {
			shared.adopt(prefix, outputsOf(step))
			r.runScript(at, shared, prefix)
		}
	}
}

func (r *runner) runAction(at *visit, folder string) values {
	action := r.load(path.Join(folder, "action.yml"))
	if action.Node == nil {
		action = r.load(path.Join(folder, "action.yaml"))
	}
	given := maps.Clone(at.values)
	maps.DeleteFunc(given, func(name string, _ taint) bool { return !strings.HasPrefix(name, "env.") })
	return r.run(action, at.values.bind(given, "inputs.", at.definition, at.step.Get("with")))
}

// runScript follows a step's variables into the files through which it gives outputs and variables to later steps.
func (r *runner) runScript(at *visit, shared values, outputs string) {
	script, code := &shell.Script{}, at.step.Get("run")
	if !check.Holds([]byte(code.Value), "GITHUB_OUTPUT GITHUB_ENV eval checkout switch") && !strings.Contains(code.Value, "sh -") {
		return
	}
	script.AddScalar(code)
	pasted := at.values.expressions(at.definition, code)
	at.commands = script.Commands
	at.tracker = newTracker(func(name string) taint {
		if name == "GITHUB_HEAD_REF" {
			return ofEvent(reference{path: "github.head_ref"})
		}
		return at.values["env."+strings.ToLower(name)]
	})
	// Pasted text is a finding where it stands, so only a revision goes on from there.
	at.tracker.pasted = func(w shell.Word) taint {
		first, _ := slices.BinarySearchFunc(pasted, w.Span.Start, func(p placed, start int32) int { return int(p.span.Start - start) })
		isRevision := first < len(pasted) && pasted[first].revision && w.Span.Contains(pasted[first].span)
		return taint{revision: isRevision || strings.Contains(w.Text, "pull/"+shell.Gap)}
	}
	written := fileWriter{at: at, shared: shared}
	for _, c := range script.Commands {
		r.onCommand(at, c)
		at.tracker.run(c)
		for prefix, variable := range map[string]string{"env.": "GITHUB_ENV", outputs: "GITHUB_OUTPUT"} {
			if writesTo(c, variable) {
				written.add(c, prefix)
			}
		}
	}
}

func writesTo(c *shell.Command, variable string) bool {
	names := func(w shell.Word) bool {
		return len(w.Expansions) == 1 && slices.Contains(w.Expansions[0].Variables, variable)
	}
	return c.Output != nil && names(*c.Output) || c.Name == "tee" && slices.ContainsFunc(c.Args, names)
}

// fileWriter reads what a script writes to GITHUB_OUTPUT or GITHUB_ENV: lines of NAME=VALUE, and NAME<<END up to END.
type fileWriter struct {
	at     *visit
	shared values
	// open is the name whose value has several lines, and end the line that closes it.
	open, end string
}

func (w *fileWriter) add(c *shell.Command, prefix string) {
	if c.Name == "tee" && c.From != nil {
		c = c.From
	}
	store := func(name string, t taint) {
		w.shared.set(name, t.via(w.at.definition, c.Span, "it is stored as `"+name+"`").or(w.shared[strings.ToLower(name)]))
	}
	for _, line := range printedLines(c) {
		value := w.at.tracker.of(line)
		if !words.OneOf(c.Name, "cat echo") || c.From != nil {
			value = w.at.tracker.outputs[c]
		}
		name, _, assigns := strings.Cut(line.Text, "=")
		switch opened, end, opens := strings.Cut(name, "<<"); {
		case w.open != "" && line.Text == w.end && value.source == "":
			w.open = ""
		case w.open != "":
			store(w.open, value)
		case opens:
			w.open, w.end = prefix+opened, end
		case assigns:
			store(prefix+strings.TrimSpace(name), value)
		}
	}
}

// printedLines returns what a command prints, as far as its words tell.
func printedLines(c *shell.Command) []shell.Word {
	if c.Name == "cat" && c.Input != nil {
		return c.Input.Lines()
	}
	var line shell.Word
	if words.OneOf(c.Name, "echo printf") {
		for _, w := range c.Operands() {
			line.Text, line.Expansions = line.Text+w.Text, append(line.Expansions, w.Expansions...)
		}
	}
	return line.Lines()
}
