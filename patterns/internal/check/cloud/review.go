package cloud

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/terraform"
	"lookover/review/finding"
)

// review finds the flaws that one of Terraform's files has a part in.
type review struct {
	file  *terraform.File
	files terraform.Files
	run   *terraform.Run
	// alone has the flaws that local modules have with their defaults, by folder.
	alone map[string][]flaw
}

func reviewTerraform(f *check.File) map[topic][]check.Match {
	files, _ := f.Project.(terraform.Files)
	r := &review{file: f.Terraform(), files: files, run: f.TerraformRun(), alone: map[string][]flaw{}}
	matches := map[topic][]check.Match{}
	for _, found := range r.flaws() {
		matches[found.topic] = append(matches[found.topic], r.match(found))
	}
	f.NoteLimits(r.run)
	return matches
}

func (r *review) flaws() []flaw {
	name := r.file.Source.Path
	hasKind := func(kinds ...string) bool {
		return slices.ContainsFunc(r.file.Blocks, func(b *terraform.Block) bool { return slices.Contains(kinds, b.Kind) })
	}
	dir, inModule := terraform.ModuleOf(r.files, name)
	switch {
	case slices.ContainsFunc(r.file.Blocks, mayExpose):
		return r.inUse(dir, r.file.Blocks)
	case !inModule || terraform.IsConfiguration(name) && (hasKind("resource") || !hasKind("variable", "locals")):
		return nil
	}
	// A file of values has a part in the flaws that they cause in its module.
	return slices.DeleteFunc(r.inUse(dir, r.run.Alone(dir).Blocks()), func(f flaw) bool {
		return !slices.ContainsFunc(f.way, func(p terraform.Place) bool { return p.File == r.file.Source })
	})
}

func mayExpose(b *terraform.Block) bool {
	_, callsOwn := b.Callee()
	return callsOwn || judgeOf(b) != nil
}

// inUse returns the flaws of some blocks of a module with its defaults, and with each file of values.
// One that only the defaults have is doubted if every file of values, or every call of the module, does away with it.
func (r *review) inUse(dir string, blocks []*terraform.Block) []flaw {
	var applied []flaw
	uses := r.deployments(dir)
	for _, m := range uses {
		applied = append(applied, r.examine(m, blocks, "")...)
	}
	if name := r.file.Source.Path; terraform.IsValues(name) {
		for i := range applied {
			applied[i].Doubt(facts.InSample, lang.IsSample(name))
		}
		return applied
	}
	byDefault := r.examine(r.run.Alone(dir), blocks, "")
	if len(uses) == 0 && slices.ContainsFunc(byDefault, func(f flaw) bool { return f.Net() != finding.LowConfidence }) {
		return r.underCalls(dir, blocks, byDefault)
	}
	for _, f := range without(byDefault, applied) {
		f.Doubt(facts.SafeCallers, len(uses) > 0)
		applied = append(applied, f)
	}
	return applied
}

// deployments returns a module with each file that can be given to it by -var-file.
func (r *review) deployments(dir string) (uses []*terraform.Module) {
	own := r.file.Source.Path
	if terraform.IsValues(own) {
		return []*terraform.Module{r.run.With(dir, own)}
	}
	for _, name := range terraform.ValuesFiles(r.files, dir) {
		if !lang.IsSample(name) && !lang.IsTest(name) && r.run.Sets(name, dir) {
			uses = append(uses, r.run.With(dir, name))
		}
	}
	return uses
}

func (r *review) underCalls(dir string, blocks []*terraform.Block, byDefault []flaw) []flaw {
	// A failure to read the callers loses nothing: it can only leave a finding as sure as it was.
	callers := &review{file: r.file, files: r.files, run: terraform.NewRun(r.files, r.file), alone: map[string][]flaw{}}
	calls := slices.DeleteFunc(terraform.Calls(r.files, []string{dir}), func(b *terraform.Block) bool { return lang.IsTest(b.File.Source.Path) })
	unused := byDefault
	for i := 0; i < len(calls) && len(unused) > 0; i++ {
		from := calls[i].Dir()
		for _, caller := range append(callers.deployments(from), callers.run.Alone(from)) {
			for _, called := range caller.Called(calls[i]) {
				unused = without(unused, slices.DeleteFunc(callers.examine(called, blocks, ""), func(f flaw) bool {
					_, isPassed := calls[i].Entry(f.way)
					return isPassed
				}))
			}
		}
	}
	used := without(byDefault, unused)
	for _, f := range unused {
		f.Doubt(facts.SafeCallers, len(calls) > 0 && !callers.run.Exhausted)
		used = append(used, f)
	}
	return used
}

// identity tells the same flaw in two evaluations of a module.
type identity struct {
	path, message string
	span          ir.Span
}

func (f flaw) identity() identity { return identity{f.at.File.Path, f.message, f.at.Span} }

func identities(flaws []flaw) map[identity]bool {
	known := map[identity]bool{}
	for _, f := range flaws {
		known[f.identity()] = true
	}
	return known
}

func without(flaws, others []flaw) []flaw {
	known := identities(others)
	return slices.DeleteFunc(slices.Clone(flaws), func(f flaw) bool { return known[f.identity()] })
}

// examine judges some blocks of a module, and the local modules that they call.
func (r *review) examine(m *terraform.Module, blocks []*terraform.Block, callers string) (flaws []flaw) {
	for _, b := range blocks {
		if judge := judgeOf(b); judge != nil {
			for _, instance := range m.Instances(b) {
				judged := &resource{Value: instance, block: b, module: m, callers: callers}
				judge(judged)
				flaws = append(flaws, judged.flaws...)
			}
		}
		for _, called := range m.Called(b) {
			flaws = append(flaws, r.seenFrom(b, called.Dir, r.examine(called, called.Blocks(), callers+" "+b.Name))...)
		}
	}
	return flaws
}

// seenFrom moves the flaws that a call causes in a module to the call, as the fix goes there.
func (r *review) seenFrom(call *terraform.Block, dir string, flaws []flaw) []flaw {
	if _, known := r.alone[dir]; !known && len(flaws) > 0 {
		r.alone[dir] = nil // Modules may call each other.
		m := r.run.Alone(dir)
		r.alone[dir] = r.examine(m, m.Blocks(), "")
	}
	own := identities(r.alone[dir])
	for i := range flaws {
		f := &flaws[i]
		if at, isPassed := call.Entry(f.way); isPassed || !own[f.identity()] {
			f.at, f.call = at, nil
		} else {
			f.call = call
		}
	}
	return flaws
}

func (r *review) match(f flaw) check.Match {
	m := check.Match{Match: facts.Match{Span: f.at.Span, Belief: f.Belief, Message: f.message}}
	m.Repeat.Kind = f.habit
	if f.at.File != r.file.Source {
		m.File = f.at.File
	}
	if f.call != nil {
		m.Trace = []facts.Step{{File: f.call.File.Source, Span: f.call.Header, Note: "`" + f.call.Address() + "` uses the module"}}
	}
	for _, p := range f.way {
		m.Trace = append(m.Trace, facts.Step{File: p.File, Span: p.Span, Note: note(p)})
	}
	if len(m.Trace) == 1 && m.Trace[0].File == f.at.File && m.Trace[0].Span == f.at.Span {
		m.Trace = nil
	}
	if len(m.Trace) > 0 {
		m.Entry = &m.Trace[0]
	}
	return m
}

func note(p terraform.Place) string {
	switch {
	case p.Name == "":
		return "the value is set here"
	case p.Role == terraform.Default:
		return "the default of `var." + p.Name + "`"
	case p.Role == terraform.Input:
		return "the value given for `var." + p.Name + "`"
	}
	return "`" + p.Name + "` is set here"
}
