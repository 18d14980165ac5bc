package ruby

import (
	"maps"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// scope holds the local variables of a method, a class's body or a block.
type scope struct {
	// outer is the scope whose variables a block sees too.
	outer *scope
	// ids has the IR's name for each variable. fn is the function that holds them, or nil at the top of a file or a class.
	ids map[string]string
	fn  *ir.Func
	// hasSelf says that the code is in a function with a receiver, and method is the one that it is written in.
	hasSelf bool
	method  *ir.Func
	// loops counts those that a break or a next would leave.
	loops int
	// mayNumber says that the scope is a block's which lists no parameters, and numbered are those that it uses even so.
	mayNumber bool
	numbered  []string
}

// nested returns the scope of a block, which is part of the running function unless it is given one of its own.
func (s *scope) nested(fn *ir.Func) *scope {
	inner := &scope{outer: s, fn: s.fn, hasSelf: s.hasSelf, method: s.method}
	if fn != nil {
		inner.fn, inner.hasSelf = fn, s.hasSelf || fn.Self != ""
	}
	return inner
}

func (s *scope) holder(variable string) *scope {
	for ; s != nil && s.ids[variable] == ""; s = s.outer {
	}
	return s
}

// declare makes a variable of the innermost scope. One that hides another of the same function is renamed.
func (l *lowerer) declare(at ir.Span, variable string) *ir.Name {
	id := variable
	if hidden := l.scope.outer.holder(variable); hidden != nil && hidden.fn == l.scope.fn {
		id += l.temporary(at).ID
	}
	if l.scope.ids == nil {
		l.scope.ids = map[string]string{}
	}
	l.scope.ids[variable] = id
	return name(at, id)
}

// assigned returns the local variable that an assignment means, and declares it if need be.
func (l *lowerer) assigned(at ir.Span, variable string) *ir.Name {
	holder := l.scope.holder(variable)
	if holder == nil {
		return l.declare(at, variable)
	}
	if holder.fn != l.scope.fn {
		l.reachOut(holder.ids[variable])
	}
	return name(at, holder.ids[variable])
}

func (l *lowerer) reachOut(id string) {
	if fn := l.scope.fn; fn != nil && !slices.Contains(fn.Outer, id) {
		fn.Outer = append(fn.Outer, id)
	}
}

// identifier lowers a bare name: a variable if one is in scope, and otherwise a call.
func (l *lowerer) identifier(at ir.Span, word string) ir.Expr {
	if holder := l.scope.holder(word); holder != nil {
		return name(at, holder.ids[word])
	}
	if code := l.splicedCode(at); code != nil {
		return code
	}
	if l.scope.mayNumber && (word == "it" || word == "_1" || word == "_2") {
		l.scope.numbered = append(l.scope.numbered, word)
		return l.declare(at, word)
	}
	if word[0] >= 'A' && word[0] <= 'Z' && !strings.ContainsAny(word, "?!") {
		return l.constant(at, word)
	}
	return l.bareCall(&ir.Call{Span: at, Fn: name(at, word)})
}

// receiver is self, which in a class's body is the class.
func (l *lowerer) receiver(at ir.Span) ir.Expr {
	if !l.scope.hasSelf && l.body != nil {
		return name(at, l.body.id)
	}
	return name(at, self)
}

// variable lowers one that starts with "@", "@@" or "$". Outside any object it is one of the file's.
func (l *lowerer) variable(n syntax.Node) ir.Expr {
	at, id := span(n), n.Text()
	switch {
	case isMatchVariable(id) && id != lastMatch:
		return &ir.Index{Span: at, X: name(at, lastMatch), Key: literal(at, ir.Number, strings.Replace(id[1:], "&", "0", 1))}
	case id == "$stdin" || id == "$stdout" || id == "$stderr":
		return name(at, strings.ToUpper(id[1:]))
	case strings.HasPrefix(id, "@@") && l.body != nil:
		return member(at, name(at, l.body.id), id)
	case n.Kind() == "instance_variable" && (l.scope.hasSelf || l.body != nil):
		return member(at, l.receiver(at), id)
	}
	return name(at, id)
}

const lastMatch = "$~"

func isMatchVariable(id string) bool {
	return len(id) == 2 && strings.Contains("123456789&~", id[1:])
}

// constantPath returns what a chain of constants spells, or "" if it starts at anything else.
func constantPath(n syntax.Node) string {
	for scope := n; scope.Kind() != "constant"; {
		if scope.Kind() != "scope_resolution" {
			return ""
		}
		if scope = scope.Field("scope"); !scope.Exists() {
			break
		}
	}
	return strings.Join(strings.Fields(n.Text()), "")
}

// constant lowers a name such as Admin::User. What the file itself declares is found here, and the rest by the resolver.
func (l *lowerer) constant(at ir.Span, written string) ir.Expr {
	rest, isRooted := strings.CutPrefix(written, "::")
	dotted, around := strings.ReplaceAll(rest, "::", "."), l.body
	if isRooted {
		around = nil
	}
	for ; ; around = around.outer {
		if own := l.declaredAs(at, within(around.fullName(), dotted)); own != nil {
			return own
		}
		if around == nil {
			break
		}
	}
	return l.elsewhere(at, dotted, isRooted)
}

func (l *lowerer) declaredAs(at ir.Span, full string) ir.Expr {
	if class := l.classes[full]; class != nil {
		return name(at, class.id)
	}
	owner, isConstant := l.constants[full]
	switch {
	case !isConstant:
		return nil
	case owner == l.body.fullName() || l.classes[owner] == nil:
		return name(at, lastSegment(full))
	}
	return member(at, name(at, l.classes[owner].id), lastSegment(full))
}

// elsewhere is a constant of another file or of a library.
func (l *lowerer) elsewhere(at ir.Span, dotted string, isRooted bool) ir.Expr {
	if !strings.Contains(dotted, ".") && l.topNames[dotted] == 0 && (!isRooted || isCore(dotted)) {
		return name(at, dotted)
	}
	imported := modelled(at, dotted)
	if imported.Module != "" {
		l.file.Imports = append(l.file.Imports, imported)
	}
	return imported
}

// publishConstants gives top-level names to the constants of classes, and to a class the name that its file's stands for.
func (l *lowerer) publishConstants() {
	publish := func(at ir.Span, id string, value ir.Expr) {
		l.file.Body = append(l.file.Body, lower.Eval(&ir.Assign{Span: at, Target: name(at, id), Value: value, Const: true}))
	}
	stem := camelCase(strings.TrimSuffix(path.Base(l.file.Path), ".rb"))
	for _, full := range slices.Sorted(maps.Keys(l.classes)) {
		declared := l.classes[full]
		if declared.class == nil {
			continue
		}
		if at := (ir.Span{Start: declared.class.Start, End: declared.class.Start}); l.topNames[stem] == 0 && strings.EqualFold(stem, declared.id) {
			publish(at, stem, name(at, declared.id))
		}
		for _, f := range declared.class.Fields {
			if at := (ir.Span{Start: f.Start, End: f.Start}); f.Const && l.topNames[f.Name] == 1 {
				publish(at, f.Name, member(at, name(at, declared.id), f.Name))
			}
		}
	}
}
