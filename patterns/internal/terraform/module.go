package terraform

import (
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"

	"lookover/patterns/internal/ir"
)

// The work for one reviewed file is bounded in steps, so that its result does not depend on the machine.
const (
	mostSteps        = 1_000_000
	bytesPerStep     = 32
	stepsPerInstance = 50
	mostDepth        = 300
)

// Files are a project's files.
type Files interface {
	ir.Shelf
	// List returns the sorted names in a folder, those of folders ending in "/".
	List(dir string) []string
}

// Run evaluates the modules that one file's review needs. It serves one goroutine.
type Run struct {
	// Exhausted says that a limit left some values unknown.
	Exhausted bool
	// Unread are the other files that were needed, and did not wholly parse.
	Unread []string

	files        Files
	reviewed     *File
	folders      map[string]*folder
	steps, depth int
}

// NewRun starts the evaluation for a reviewed file, whose text may differ from the project's.
func NewRun(files Files, reviewed *File) *Run {
	return &Run{files: files, reviewed: reviewed, folders: map[string]*folder{}}
}

func (r *Run) spend(steps int) bool {
	r.steps += steps
	r.Exhausted = r.Exhausted || r.steps > mostSteps
	return !r.Exhausted
}

// payFor spends what a walk over all of a value takes. That may be far more than it took to make, as values share their parts.
func (r *Run) payFor(v Value) bool {
	return r.spend(1+len(v.Text)/bytesPerStep) && !slices.ContainsFunc(v.items, func(item Value) bool { return !r.payFor(item) })
}

func (r *Run) enter() bool {
	if r.Exhausted = r.Exhausted || r.depth >= mostDepth; !r.spend(1) {
		return false
	}
	r.depth++
	return true
}

func (r *Run) leave() { r.depth-- }

func (r *Run) parsed(name string) *File {
	if name == r.reviewed.Source.Path {
		return r.reviewed
	}
	f := parsed(r.files, name)
	if len(f.Unread) > 0 && !slices.Contains(r.Unread, name) {
		r.Unread = append(r.Unread, name)
	}
	return f
}

// parsed shares a file between all the reviews of a project. One that cannot be read counts as not parsed.
func parsed(files Files, name string) *File {
	source := files.Unparsed(name)
	if source == nil {
		return &File{Source: &ir.File{Path: name}, Unread: []ir.Span{{}}}
	}
	return ir.Derived(source, Parse)
}

// Module is the files of one folder, with one set of inputs.
type Module struct {
	*Run
	Dir string

	// inputs are the values of its variables, where they are given any.
	inputs func(variable string) Value
	caller *Module
	values map[string]Value
}

// Alone returns a module as it is with its defaults, and the values that Terraform loads by itself.
func (r *Run) Alone(dir string) *Module { return r.With(dir, "") }

// With is Alone with the values of a further file.
func (r *Run) With(dir, valuesFile string) *Module {
	m := &Module{Run: r, Dir: dir, values: map[string]Value{}}
	m.inputs = func(variable string) Value {
		// The last to be loaded wins: the further file, then the *.auto.tfvars in order, then terraform.tfvars.
		names := append(r.loadedValues(dir), valuesFile)
		for _, name := range slices.Backward(names) {
			if name == "" {
				continue
			}
			if f := r.parsed(name); f.values[variable] != nil {
				return scope{Module: m, file: f.Source}.attribute(f.values[variable], variable, Input)
			}
		}
		return Value{}
	}
	return m
}

// Called returns each instance of the local module that a block calls.
func (m *Module) Called(call *Block) (called []*Module) {
	dir, isOwn := call.Callee()
	for above := m; above != nil; above = above.caller {
		isOwn = isOwn && above.Dir != dir
	}
	if !isOwn {
		return nil
	}
	for _, s := range m.repeat(call) {
		inputs := func(variable string) Value {
			if a := call.body.Attributes[variable]; a != nil {
				return s.attribute(a, variable, Input)
			}
			return Value{}
		}
		if m.spend(1 + len(m.folder(dir).blocks)) {
			called = append(called, &Module{Run: m.Run, Dir: dir, inputs: inputs, caller: m, values: map[string]Value{}})
		}
	}
	return called
}

func (m *Module) root() *Module {
	for m.caller != nil {
		m = m.caller
	}
	return m
}

// Blocks returns the blocks of all the module's files.
func (m *Module) Blocks() []*Block { return m.ownAll(m.folder(m.Dir).blocks) }

// Referenced returns the blocks of the module that a block mentions.
func (m *Module) Referenced(b *Block) (blocks []*Block) {
	for _, address := range b.References() {
		if found := m.own(m.folder(m.Dir).byAddress[address]); found != nil && found.Kind != "locals" {
			blocks = append(blocks, found)
		}
	}
	return blocks
}

// Referrers returns the blocks of the module that mention a block.
func (m *Module) Referrers(b *Block) []*Block {
	referrers := m.folder(m.Dir).referrers()[b.Address()]
	if !m.spend(len(referrers)) {
		return nil
	}
	return m.ownAll(referrers)
}

// named returns the value of an address. What a resource or a data source holds is unknown.
func (m *Module) named(address string) Value {
	kind, name, _ := strings.Cut(address, ".")
	switch {
	case address == "path.module":
		return scalar(moduleFolder)
	case address == "path.root":
		return scalar(".")
	case kind != "var" && kind != "local" && kind != "module":
		return Value{Kind: Unknown, Text: address}
	}
	if v, known := m.values[address]; known {
		return v
	}
	m.values[address] = Value{Kind: Unknown, Text: address} // It ends a circle of references.
	switch b := m.own(m.folder(m.Dir).byAddress[address]); {
	case b == nil:
	case b.Kind == "variable":
		m.values[address] = m.variable(b)
	case b.Kind == "locals":
		m.values[address] = m.scopeOf(b).attribute(b.body.Attributes[name], address, Setting)
	case b.Kind == "module" && !b.Has("count") && !b.Has("for_each"):
		for _, called := range m.Called(b) {
			m.values[address] = called.outputs()
		}
	}
	return m.values[address]
}

func (m *Module) variable(b *Block) Value {
	s, v := m.scopeOf(b), m.inputs(b.Name)
	argument := func(name string) hclsyntax.Expression {
		if a := b.body.Attributes[name]; a != nil {
			return a.Expr
		}
		return nil
	}
	if v.Kind == Absent || v.Kind == Null && s.eval(argument("nullable")).Is("false") {
		if !b.Has("default") {
			return Value{Kind: Unknown, Text: b.Address()}
		}
		v = s.attribute(b.body.Attributes["default"], b.Name, Default)
	}
	return s.typed(v, argument("type"))
}

func (m *Module) outputs() Value {
	outputs := newEntries()
	outputs.partial = true
	for _, b := range m.Blocks() {
		if b.Kind == "output" && b.Has("value") {
			outputs.set(b.Name, m.scopeOf(b).attribute(b.body.Attributes["value"], b.Name, Setting))
		}
	}
	return outputs.Value
}

// Sets reports whether a file of values sets any variable of a module. One that configures a backend does not.
func (r *Run) Sets(valuesFile, dir string) bool {
	for name := range r.parsed(valuesFile).values {
		if r.folder(dir).byAddress["var."+name] != nil {
			return true
		}
	}
	return false
}
