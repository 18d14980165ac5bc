package flow

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// This file is about code that works on its caller's variables: an included file, and a function that takes references.

// maxSharedVariables bounds the variables that an included file shares with its includer.
const maxSharedVariables = 64

// script is a file's top-level code as a function, which takes each variable that it names by reference.
type script struct{ *ir.Func }

func scriptOf(file *ir.File) script {
	fn := &ir.Func{Span: ir.Span{End: int32(len(file.Text))}, Name: path.Base(file.Path)}
	for _, s := range file.Body {
		// Its functions, classes, imports and constants are defined on demand.
		if a := assignmentIn(s); a == nil || a.Binding == ir.Reassign && !a.Const && !onlyImports(s) {
			fn.Body = append(fn.Body, s)
		}
	}
	ir.WalkAll(fn.Body, func(n ir.Node) bool {
		variable, ok := n.(*ir.Name)
		if ok && file.Dialect.IsScriptVariable(variable.ID) && len(fn.Params) < maxSharedVariables &&
			!slices.ContainsFunc(fn.Params, func(p ir.Param) bool { return p.Name == variable.ID }) {
			fn.Params = append(fn.Params, ir.Param{Span: variable.Span, Name: variable.ID, ByReference: true})
		}
		return true
	})
	fn.Params = append(fn.Params, ir.Param{Name: madeVariables})
	return script{fn}
}

// runsScript reports whether the frame is that of a file's top level.
func (f *frame) runsScript() bool {
	return f.fn == nil || f.fn == ir.Derived(f.unit.file, scriptOf).Func
}

func (it *interpreter) scriptIn(file *ir.File) *closure {
	u := it.unitOf(file)
	return &closure{fn: ir.Derived(u.file, scriptOf).Func, unit: u, scope: u.scope}
}

// include runs each of the project's files that a path may name.
func (it *interpreter) include(s *site, o operands) *value {
	var scripts []*closure
	whole := flat(o.at(0))
	if ending := flat(o.at(1)); !whole.is(exact) && ending.is(exact) {
		whole = ending
	}
	for _, written := range pathEndings(whole.read()) {
		if id, ok := it.resolver.Import(it.frame.unit.file, "./"+written); ok && it.wiring == nil {
			for _, file := range it.resolver.Declaring(id, "") {
				if file.Path != it.reviewed.Path {
					scripts = append(scripts, it.scriptIn(file))
				}
			}
		}
	}
	if len(scripts) < 2 {
		for _, c := range scripts {
			return it.runScript(c, s, it.sharedVariable)
		}
		return nil
	}
	var out choice
	p := paths{it: it}
	for _, c := range scripts {
		p.try(func() { out.add(it.runScript(c, s, it.sharedVariable)) })
	}
	p.meet()
	return out.v
}

// pathEndings returns what is constant at the end of a path.
func pathEndings(v *value) (endings []string) {
	for _, c := range v.consts {
		endings = append(endings, c.text)
	}
	if ending := v.text[strings.LastIndex(v.text, hole)+1:]; ending != "" {
		endings = append(endings, ending)
	}
	return endings
}

// sharedVariable returns the running code's variable that an included file knows by a name.
func (it *interpreter) sharedVariable(at ir.Span, name string) argument {
	variable := &ir.Name{Span: at, ID: name}
	if !it.frame.runsScript() && !slices.Contains(it.frame.fn.Outer, name) && !it.isGlobal(it.frame.unit, name) {
		variable.ID = strings.TrimPrefix(name, it.dialect().Sigil)
	}
	if b, found := it.resolve(variable.ID); found && b.cell != nil {
		return argument{v: b.cell.v, expr: variable}
	}
	if name == madeVariables {
		return argument{}
	}
	return argument{v: it.madeVariable(name), expr: variable}
}

// runScript runs a file's top level with the variables that a function supplies.
func (it *interpreter) runScript(c *closure, at *site, variable func(ir.Span, string) argument) *value {
	s := &site{span: at.span, callee: at.callee}
	for _, p := range c.fn.Params {
		arg := variable(at.span, p.Name)
		if it.isGlobal(c.unit, p.Name) && len(arg.v.read().names) == 0 {
			arg.v = it.free(p.Name)
		}
		s.args = append(s.args, arg)
	}
	if interestInAny(s.args) >= carrying {
		return it.callOne(c, s)
	}
	if it.frame.running(c.fn) > 0 || it.frame.plain >= maxPlainDepth || it.followed >= plainSteps || it.leftToItsFile(c) {
		return nil
	}
	return it.metered(func() *value { return it.run(c, nil, s, func(f *frame) { f.plain++; f.aside = true }) })
}

func takesReferences(fn *ir.Func) bool {
	return slices.ContainsFunc(fn.Params, func(p ir.Param) bool { return p.ByReference })
}

// reference is a parameter whose argument takes the values that it has when its function returns.
type reference struct {
	*cell
	place ir.Expr
	given *value
	left  choice
}

// bindReferences pairs the bound parameters of the running function with the places of their arguments.
func (it *interpreter) bindReferences(args []argument) {
	f := it.frame
	for i, p := range f.fn.Params[:min(len(f.fn.Params), len(args))] {
		if c := f.scope.own(p.Name); p.ByReference && c != nil && args[i].name == "" && isPlace(args[i].expr) {
			f.references = append(f.references, reference{cell: c, place: args[i].expr, given: c.v})
		}
	}
}

// noteReferences records what they hold at one way out.
func (f *frame) noteReferences() {
	for i := range f.references {
		f.references[i].left.add(settled(f.references[i].v))
	}
}

// writeBack runs in the caller's frame.
func (it *interpreter) writeBack(references []reference) {
	for _, r := range references {
		if !r.left.some || r.left.v == r.given {
			continue
		}
		if variable, ok := r.place.(*ir.Name); ok {
			it.setName(variable.ID, r.left.v.softened(), ir.Reassign)
		} else {
			it.replaceAt(r.place, r.left.v.softened())
		}
	}
}
