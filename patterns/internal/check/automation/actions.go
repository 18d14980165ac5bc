package automation

import (
	"bytes"
	"cmp"
	"slices"

	"go.yaml.in/yaml/v3"

	"lookover/patterns/internal/check"
)

// workflow is a GitHub Actions workflow, or a composite action. It is read from
// the YAML's nodes, as decoding takes time and memory by the square of a mapping's keys.
type workflow struct {
	on, env *yaml.Node
	jobs    []job
	// lines holds the offset at which each line starts.
	lines []int
	// entries holds the mappings that have been looked into, as aliases may lead to one many times.
	entries map[*yaml.Node]map[string]*yaml.Node
}

type job struct {
	condition        string
	environment, env *yaml.Node
	steps            []step
}

type step struct {
	condition, uses       string
	run, env, script, ref *yaml.Node
}

// readWorkflow keeps what parses of a file. GitHub runs nothing of one that is not YAML.
func readWorkflow(f *check.File) *workflow {
	var document yaml.Node
	_ = yaml.Unmarshal(f.Text, &document)
	top := &document
	if len(document.Content) > 0 {
		top = document.Content[0]
	}
	w := &workflow{lines: []int{0}, entries: map[*yaml.Node]map[string]*yaml.Node{}}
	w.on, w.env = w.entry(top, "on"), w.entry(top, "env")
	for line := range bytes.Lines(f.Text) {
		w.lines = append(w.lines, w.lines[len(w.lines)-1]+len(line))
	}
	// What an alias repeats is read once, so that aliases cannot multiply the work.
	seen := map[*yaml.Node]bool{}
	jobs := w.entry(top, "jobs")
	for i := 1; jobs.Kind == yaml.MappingNode && i < len(jobs.Content); i += 2 {
		w.addJob(jobs.Content[i], seen)
	}
	w.addJob(w.entry(top, "runs"), seen)
	return w
}

func (w *workflow) addJob(node *yaml.Node, seen map[*yaml.Node]bool) {
	steps := once(w.entry(node, "steps"), seen)
	if steps.Kind != yaml.SequenceNode {
		return
	}
	j := job{condition: w.entry(node, "if").Value, environment: w.entry(node, "environment"), env: w.entry(node, "env")}
	for _, s := range steps.Content {
		with := w.entry(s, "with")
		j.steps = append(j.steps, step{
			condition: w.entry(s, "if").Value, uses: w.entry(s, "uses").Value, env: w.entry(s, "env"),
			run: once(w.entry(s, "run"), seen), script: once(w.entry(with, "script"), seen), ref: once(w.entry(with, "ref"), seen),
		})
	}
	w.jobs = append(w.jobs, j)
}

// entry returns the value of a mapping's key, or an empty node.
func (w *workflow) entry(mapping *yaml.Node, key string) *yaml.Node {
	if mapping = aliased(mapping); mapping.Kind == yaml.MappingNode && w.entries[mapping] == nil {
		w.entries[mapping] = map[string]*yaml.Node{}
		for pair := range slices.Chunk(mapping.Content, 2) {
			w.entries[mapping][pair[0].Value] = aliased(pair[1])
		}
	}
	return cmp.Or(w.entries[mapping][key], &yaml.Node{})
}

// once returns a node the first time that it is met, and then an empty one.
func once(node *yaml.Node, seen map[*yaml.Node]bool) *yaml.Node {
	if seen[node] {
		return &yaml.Node{}
	}
	seen[node] = true
	return node
}

func aliased(node *yaml.Node) *yaml.Node { return cmp.Or(node.Alias, node) }

// startOf returns the offset of the line on which a node starts.
func (w *workflow) startOf(node *yaml.Node) int {
	return w.lines[min(max(node.Line, 1), len(w.lines))-1]
}
