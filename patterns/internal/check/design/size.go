package design

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
)

func codeLines(code []byte, span ir.Span) int {
	count := 0
	for line := range bytes.Lines(code[span.Start:span.End]) {
		if len(bytes.TrimSpace(line)) > 0 {
			count++
		}
	}
	return count
}

// unbracketed is a file's code with blanks for the lines that hold only brackets, which some languages do without.
type unbracketed []byte

func unbracket(file *ir.File) unbracketed {
	code := bytes.Clone(file.Uncommented())
	for line := range bytes.Lines(code) {
		if len(bytes.Trim(line, " \t\r\n{}()[];,")) == 0 {
			copy(line, bytes.Repeat([]byte(" "), len(line)-1))
		}
	}
	return code
}

// isNearlyShort reports code that is near a default limit, once its lines of brackets are left out.
func isNearlyShort(f *check.File, threshold string, measure func(code []byte) int) bool {
	return f.IsNear(threshold, measure(ir.Derived(f.Code, unbracket)))
}

// logicLines counts a node's lines of code as if all that is long only by its data stood on one line: markup, literals,
// wrapped calls, rows of a switch or a table, and errors passed on. With inner set, the functions inside it count too.
func logicLines(file *ir.File, code []byte, root ir.Node, inner bool) int {
	lines := codeLines(code, root.Pos())
	rows := ir.Derived(file, tableRows)
	var fold func(n ir.Node) bool
	foldInto := func(span ir.Span, left int, parts ...ir.Node) {
		lines -= max(codeLines(code, span)-left, 0)
		ir.WalkAll(parts, func(n ir.Node) bool {
			fn, isFunc := n.(*ir.Func)
			if isFunc && inner {
				lines += logicLines(file, code, fn, true) - 1
			}
			return !isFunc
		})
	}
	fold = func(n ir.Node) bool {
		if n == root || !root.Pos().Contains(n.Pos()) {
			return n == root
		}
		if s, ok := n.(ir.Stmt); ok && rows[s] {
			foldInto(s.Pos(), 0, s)
			return false
		}
		switch n := n.(type) {
		case *ir.Func:
			foldInto(n.Span, 1, n)
			return false
		case *ir.Call, *ir.Record, *ir.Text, *ir.Lit:
			foldInto(n.Pos(), 1, n)
			return false
		case *ir.If:
			if outline.PassesErrorOn(file, n) {
				foldInto(n.Span, 1)
				return false
			}
		case *ir.Switch:
			for _, arm := range n.Cases {
				if isRow(arm) {
					foldInto(arm.Span, 0)
				} else {
					ir.WalkAll(arm.Body, fold)
				}
			}
			return false
		}
		return true
	}
	ir.Walk(root, fold)
	if fn, ok := root.(*ir.Func); ok && len(fn.Params) > 0 && fn.Contains(fn.Params[0].Span) {
		foldInto(ir.Span{Start: fn.Start, End: max(fn.Start, fn.Params[len(fn.Params)-1].End)}, 1)
	}
	return max(lines, 1)
}

// isRow reports an arm that does one thing, as in a table.
func isRow(arm ir.Case) bool {
	steps := 0
	ir.WalkAll(arm.Body, func(n ir.Node) bool {
		if exit, isExit := n.(*ir.Exit); !isExit || exit.Kind != ir.Break {
			if _, isStmt := n.(ir.Stmt); isStmt {
				steps++
			}
		}
		return steps < 2
	})
	return steps < 2
}

// oversizedFunctions measures a function without the functions inside it, which are measured on their own.
func oversizedFunctions(f *check.File) []check.Match {
	limit := f.Thresholds["function-lines"]
	var matches []check.Match
	for _, fn := range outline.All[*ir.Func](f.Code) {
		if codeLines(f.Code.Uncommented(), fn.Span) <= limit || isModule(f.Code, fn) {
			continue
		}
		measure := func(code []byte) int { return logicLines(f.Code, code, fn, false) }
		if lines := measure(f.Code.Uncommented()); lines > limit {
			at, _ := outline.Name(f.Code, fn.Span, fn.Name, fn.Annotations)
			message := fmt.Sprintf("%s has %d lines of code; the limit is %d.", cmp.Or(fn.Name, "This function"), lines, limit)
			m := check.At(at, "", message).Weighing(lines).Doubted(facts.Tolerable, isNearlyShort(f, "function-lines", measure))
			matches = append(matches, m.Doubted(facts.ForDevelopment, f.IsForDevelopment()))
		}
	}
	return matches
}

// isModule reports a function that a file runs at once, to keep its names to itself.
func isModule(file *ir.File, fn *ir.Func) bool {
	return slices.ContainsFunc(file.Body, func(s ir.Stmt) bool {
		eval, ok := s.(*ir.Eval)
		if !ok {
			return false
		}
		value := eval.X
		if assign, ok := value.(*ir.Assign); ok {
			value = assign.Value
		}
		call, ok := value.(*ir.Call)
		return ok && call.Fn == ir.Expr(fn)
	})
}

func oversizedClasses(f *check.File) []check.Match {
	mostLines, mostMethods := f.Thresholds["class-lines"], f.Thresholds["class-methods"]
	var matches []check.Match
	for _, class := range classes(f.Code) {
		if class.Interface || class.Enum {
			continue
		}
		measure := func(code []byte) int { return classLines(f.Code, code, &class) }
		lines, named := measure(f.Code.Uncommented()), map[string]bool{} // by name, since overloads are one operation
		for _, method := range class.Methods {
			if isOperation(method) {
				named[method.Name] = true
			}
		}
		at, _ := outline.Name(f.Code, class.Span, class.Name, class.Annotations)
		switch name, methods := cmp.Or(class.Name, "This class"), len(named); {
		case methods > mostMethods:
			m := check.At(at, "", fmt.Sprintf("%s has %d public methods; the limit is %d.", name, methods, mostMethods)).Weighing(lines)
			isThin := lines <= max(mostLines, thinMethod*methods)
			hasOneJob := methods <= 2*mostMethods && isCatalogue(&class) || hasOneCollaborator(f.Code, &class)
			isNear := f.IsNear("class-methods", methods) && (lines <= mostLines || isNearlyShort(f, "class-lines", measure))
			matches = append(matches, m.Doubted(facts.Tolerable, isNear || f.IsDefault("class-methods") && isThin && hasOneJob))
		case lines > mostLines:
			m := check.At(at, "", fmt.Sprintf("%s has %d lines of code; the limit is %d.", name, lines, mostLines)).Weighing(lines)
			matches = append(matches, m.Doubted(facts.Tolerable, isNearlyShort(f, "class-lines", measure)))
		}
	}
	return matches
}

// thinMethod is the length of a method that only hands its work on.
const thinMethod = 8

func classLines(file *ir.File, code []byte, class *ir.Class) int {
	lines := logicLines(file, code, class, true)
	for _, method := range class.Methods {
		if !class.Contains(method.Span) {
			lines += logicLines(file, code, method, true)
		}
	}
	return lines
}

// isProperty reports a method that gives a field's value under any name, or a builder's step, which returns the builder.
func isProperty(method *ir.Func) bool {
	body := outline.Statements(method.Body)
	if len(body) == 0 || method.Self == "" {
		return false
	}
	exit, ok := body[len(body)-1].(*ir.Exit)
	if !ok || exit.Kind != ir.Return || exit.Value == nil {
		return false
	}
	readsSelf := ir.Holds(exit.Value, func(n ir.Node) bool { name, ok := n.(*ir.Name); return ok && name.ID == method.Self })
	computes := len(outline.Within[*ir.Call](exit))+len(outline.Within[*ir.Op](exit)) > 0
	_, isSelf := exit.Value.(*ir.Name)
	return readsSelf && (isSelf && len(body) <= 3 || len(body) == 1 && !computes && len(method.Params) == 0)
}

// isOperation reports a method that a class offers its callers. Parting one into private helpers must not count against it.
func isOperation(method *ir.Func) bool {
	hidden := method.Private || strings.HasPrefix(method.Name, "_") || outline.Annotated(method.Annotations, "Bean", "Provides")
	return !hidden && !method.Constructor && !method.Abstract && !method.Getter && !outline.IsAccessor(method) && !isProperty(method)
}

// classes lists a file's classes with the methods that it declares apart from them.
// Methods of a type from another file make a class that stands at the first of them.
func classes(file *ir.File) []ir.Class {
	apart := map[string][]*ir.Func{}
	for _, method := range file.Methods {
		apart[method.Receiver] = append(apart[method.Receiver], method)
	}
	var all []ir.Class
	for _, class := range outline.All[*ir.Class](file) {
		whole := *class
		whole.Methods = slices.Concat(class.Methods, apart[class.Name])
		delete(apart, class.Name)
		all = append(all, whole)
	}
	for _, name := range slices.Sorted(maps.Keys(apart)) {
		all = append(all, ir.Class{Span: apart[name][0].Span, Name: name, Methods: apart[name]})
	}
	return all
}

func wideInterfaces(f *check.File) []check.Match {
	limit := f.Thresholds["interface-methods"]
	var matches []check.Match
	for _, class := range outline.All[*ir.Class](f.Code) {
		required := map[string]bool{} // by name, since overloads are one operation
		for _, method := range class.Methods {
			// An annotated method of an interface is a query, a request or a setting, which a framework implements.
			isSupplied := class.Interface && len(method.Annotations) > 0 && !outline.Annotated(method.Annotations, "abstractmethod", "Override")
			isField := len(method.Params) == 0 && strings.HasPrefix(method.Name, "get") && f.IsDefault("interface-methods")
			if method.Abstract && !isSupplied && !isField && !outline.Annotated(method.Annotations, "overload") {
				required[method.Name] = true
			}
		}
		if len(required) > limit && (class.Interface || !f.Conventions().AmbientClasses) {
			at, _ := outline.Name(f.Code, class.Span, class.Name, class.Annotations)
			message := fmt.Sprintf("%s requires %d methods; the limit is %d.", cmp.Or(class.Name, "This interface"), len(required), limit)
			tolerable := f.IsDefault("interface-methods") && len(required) <= 2*limit && hasOneSubject(f.Code, class) ||
				f.IsNear("interface-methods", len(required))
			matches = append(matches, check.At(at, "", message).Weighing(len(required)).Doubted(facts.Tolerable, tolerable))
		}
	}
	return matches
}
