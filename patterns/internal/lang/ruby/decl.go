package ruby

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

// classBody is a class or a module while one of its bodies is lowered.
type classBody struct {
	*declaredClass
	full  string
	outer *classBody
	// isPrivate and isStatic say what the next method is.
	isPrivate, isStatic bool
	// isConditional says that the next statement runs only under a condition.
	isConditional bool
	// prefix starts the paths of Sinatra's routes.
	prefix string
}

func (b *classBody) fullName() string {
	if b == nil {
		return ""
	}
	return b.full
}

// declaration lowers a class, a module or a method, and reports whether n is one. A class joins the file's top level.
func (l *lowerer) declaration(n syntax.Node) ([]ir.Stmt, bool) {
	switch n.Kind() {
	case "class", "module":
		l.class(n)
	case "singleton_class":
		if l.body == nil {
			return l.block(n.Field("body"), nil), true
		}
		l.staticMembers(n.Field("body"))
	case "method", "singleton_method":
		if l.body != nil && !l.scope.hasSelf {
			l.addMethod(n)
			break
		}
		fn := l.method(n, l.scope.hasSelf)
		return []ir.Stmt{lower.Eval(&ir.Assign{Span: fn.Span, Target: name(span(n.Field("name")), fn.Name), Value: fn, Binding: ir.DeclareFunc})}, true
	case "assignment":
		return nil, n.Field("left").Kind() == "constant" && l.constantDeclaration(n)
	default:
		return nil, false
	}
	return nil, true
}

func (l *lowerer) constantDeclaration(n syntax.Node) bool {
	id, value := n.Field("left").Text(), n.Field("right")
	switch {
	case makesClass(value):
		l.madeClass(n, within(l.body.fullName(), id), value)
	case l.body != nil && l.body.class != nil:
		l.body.class.Fields = append(l.body.class.Fields, ir.Field{Span: span(n), Name: id, Value: l.expr(value), Static: true, Const: true})
	default:
		return false
	}
	return true
}

// open starts a body of a class, and returns what ends it. All the bodies of one class in a file make one Class.
func (l *lowerer) open(at ir.Span, full string) (closing func()) {
	declared := l.classes[full]
	switch {
	case declared == nil:
		declared = &declaredClass{id: lastSegment(full)}
	case declared.class == nil:
		declared.class = &ir.Class{Span: at, Name: lastSegment(full)}
		whole := &ir.Assign{Span: at, Target: name(ir.Span{Start: at.Start, End: at.Start}, declared.id), Value: declared.class, Binding: ir.DeclareFunc}
		l.file.Body = append(l.file.Body, lower.Eval(whole))
	default:
		declared.class.End = max(declared.class.End, at.End)
	}
	body, around := l.body, l.scope
	l.body, l.scope = &classBody{declaredClass: declared, full: full, outer: body}, &scope{}
	return func() { l.body, l.scope = body, around }
}

func (l *lowerer) class(n syntax.Node) {
	head := n.Field("name").Text()
	if head == "ClassMethods" && l.body != nil && l.body.class != nil {
		l.staticMembers(n.Field("body"))
		return
	}
	full := fullName(l.body.fullName(), head)
	if l.classes[full] == nil && !onlyHoldsOthers(n) {
		l.declareClass(full)
	}
	var base ir.Expr
	if superclass := n.Field("superclass").Child(0); superclass.Exists() && !makesClass(superclass) {
		if base = l.expr(superclass); l.classes[full] != nil && ir.Dotted(base) == l.classes[full].id {
			base = l.elsewhere(base.Pos(), lastSegment(full), true)
		}
	}
	isFirst := l.classes[full] != nil && l.classes[full].class == nil
	defer l.open(span(n), full)()
	if class := l.body.class; class != nil {
		l.addFields(n.Field("superclass").Child(0))
		if base != nil && isFirst {
			l.inherit(base)
		} else if isFirst && !isHome(l.file.Path, full) {
			l.continues(span(n.Field("name")))
		}
	}
	l.members(n.Field("body"))
}

func (l *lowerer) inherit(base ir.Expr) {
	class := l.body.class
	class.Bases = append(class.Bases, base)
	class.Filters = append(class.Filters, ir.Filter{Span: base.Pos(), Kind: ir.Inherits, Name: ir.LastName(base), Base: base})
	if l.isController() && !strings.HasPrefix(ir.Dotted(base), "ActionController.") {
		// Whatever lies between, and whether or not that is in sight, this is its last ancestor.
		class.Bases = append(class.Bases, modelled(base.Pos(), "ActionController.Base"))
	}
}

// continues makes a class, which the file may only reopen, go on from its part in another file.
func (l *lowerer) continues(at ir.Span) {
	earlier, class := &ir.Import{Span: at, Module: earlierPart + l.body.full, Member: lastSegment(l.body.full)}, l.body.class
	class.Bases, class.Filters = append(class.Bases, earlier), append(class.Filters, ir.Filter{Span: at, Kind: ir.Includes, Base: earlier})
}

// reopening lowers Name.class_eval with a block as a further body of that class, and reports whether n is such.
func (l *lowerer) reopening(n syntax.Node) ([]ir.Stmt, bool) {
	receiver := n.Field("receiver")
	if !words.OneOf(n.Field("method").Text(), "class_eval module_eval") || !n.Field("block").Exists() || constantPath(receiver) == "" {
		return nil, false
	}
	l.reopen(n, n.Field("block").Field("body"))
	return nil, true
}

// reopen adds some members to the class that is the receiver of a call.
func (l *lowerer) reopen(n, members syntax.Node) {
	receiver := n.Field("receiver")
	full := fullName("", constantPath(receiver))
	isFirst := l.classes[full] == nil
	l.declareClass(full)
	defer l.open(span(n), full)()
	if isFirst {
		l.continues(span(receiver))
	}
	l.members(members)
}

// isHome reports whether a path is where a loader looks for a class.
func isHome(file, full string) bool {
	stem := strings.TrimSuffix(path.Base(file), ".rb")
	return sameName(stem, lastSegment(full)) && (strings.Contains("/"+file, "/app/") || strings.Contains(full, ".") || path.Base(path.Dir(file)) == "lib")
}

func (l *lowerer) isController() bool {
	return l.body != nil && strings.HasSuffix(l.body.full, "Controller") &&
		slices.ContainsFunc(l.body.class.Filters, func(f ir.Filter) bool { return f.Kind == ir.Inherits })
}

// madeClass lowers what Struct.new, Data.define or Class.new makes.
func (l *lowerer) madeClass(whole syntax.Node, full string, call syntax.Node) {
	l.declareClass(full)
	var base ir.Expr
	if given := call.Field("arguments").Child(0); given.Exists() && call.Field("receiver").Text() == "Class" {
		base = l.expr(given)
	}
	defer l.open(span(whole), full)()
	if l.addFields(call); base != nil {
		l.inherit(base)
	}
	l.members(call.Field("block").Field("body"))
}

func (l *lowerer) addFields(call syntax.Node) {
	for given := range call.Field("arguments").Children() {
		if given.Kind() == "simple_symbol" && makesClass(call) {
			l.body.class.Fields = append(l.body.class.Fields, ir.Field{Span: span(given), Name: given.Text()[1:]})
		}
	}
}

func (l *lowerer) staticMembers(body syntax.Node) {
	was := *l.body
	l.body.isStatic, l.body.isPrivate = true, false
	l.members(body)
	*l.body = was
}

func (l *lowerer) members(body syntax.Node) {
	for n := range body.Children() {
		l.classMember(n)
	}
}

func (l *lowerer) classMember(n syntax.Node) {
	class := l.body.class
	if class == nil {
		l.stmt(nil, n, nil)
		return
	}
	if !l.enter(n) {
		return
	}
	defer l.nesting.Leave()
	if kind := n.Kind(); kind == "if_modifier" || kind == "unless_modifier" {
		class.Init = append(class.Init, lower.Eval(l.condition(n)))
		was := l.body.isConditional
		l.body.isConditional = true
		l.classMember(n.Field("body"))
		l.body.isConditional = was
	} else if !l.macro(n) && !l.sinatra(n) {
		lowered := l.stmt(nil, n, nil)
		if class.Init = append(class.Init, lowered...); len(lowered) == 1 {
			l.noteMacro(lowered[0], "")
		}
	}
}

func (l *lowerer) addMethod(n syntax.Node) *ir.Func {
	fn := l.method(n, true)
	if class := l.body.class; class != nil {
		class.Methods = append(class.Methods, fn)
	}
	for i := 0; fn.Static && i < len(fn.Body); i++ {
		l.noteMacro(fn.Body[i], fn.Name)
	}
	return fn
}

func (l *lowerer) method(n syntax.Node, hasSelf bool) *ir.Func {
	fn, around := &ir.Func{Span: span(n), Name: n.Field("name").Text()}, l.scope
	isMember := l.body != nil && l.body.class != nil && !around.hasSelf
	if hasSelf {
		fn.Self = self
	}
	if at := span(n.Field("name")); l.evaluated.End > 0 && l.file.Source(at) != fn.Name {
		fn.Name, fn.Computed = globOf(l.file.Text[at.Start:at.End]), true
	}
	if isMember {
		fn.Static = n.Kind() == "singleton_method" || l.body.isStatic
		fn.Private, fn.Constructor = l.body.isPrivate && n.Kind() == "method", fn.Name == "initialize" && !fn.Static
	}
	l.scope = &scope{fn: fn, hasSelf: hasSelf, method: fn}
	defer func() { l.scope = around }()
	fn.Params = l.parameters(n.Field("parameters"))
	body, use := n.Field("body"), tail(giveBack)
	isAction := isMember && l.isAction(fn)
	if isAction || fn.Constructor || strings.HasSuffix(fn.Name, "=") && fn.Name != "==" || strings.HasPrefix(fn.Name, "test_") && len(fn.Params) == 0 {
		use = nil
	}
	fn.Body = l.stmt(nil, body, use)
	if at := span(n.Field("name")); isAction && !isResponse(body.Child(body.ChildCount()-1)) {
		fn.Body = append(fn.Body, renderedByDefault(at, fn.Name))
	} else if fn.Constructor && strings.HasSuffix(l.body.full, "Component") {
		fn.Body = append(fn.Body, renderedByDefault(at, besideCode))
	}
	takesBlock := slices.ContainsFunc(fn.Params, func(p ir.Param) bool { return p.Name == ir.BlockName })
	if !takesBlock && strings.Contains(body.Text(), "yield") {
		fn.Params = append(fn.Params, ir.Param{Span: span(n.Field("name")), Name: ir.BlockName})
	}
	return fn
}

func renderedByDefault(at ir.Span, view string) ir.Stmt {
	return lower.Eval(apply(at, modelled(at, "ActionView.default_view"), literal(at, ir.String, view)))
}

// isAction reports whether a method is one that Rails calls for a request, and whose result it does not use. It hides a controller's other public methods.
func (l *lowerer) isAction(fn *ir.Func) bool {
	if !l.isController() || fn.Static || fn.Private || fn.Constructor {
		return false
	}
	if fn.Private = len(fn.Params) > 0 || frontend.EndsWith(fn.Name, "?", "!", "=") || strings.HasPrefix(fn.Name, "current_"); fn.Private {
		return false
	}
	isShared := words.Of(lastSegment(l.body.full)).Has("application base")
	return words.OneOf(fn.Name, "index show new create edit update destroy") || !isShared && !l.called[fn.Name]
}
