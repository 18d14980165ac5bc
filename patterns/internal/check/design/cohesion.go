package design

import (
	"maps"
	"slices"
	"strings"

	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// hasOneCollaborator reports a class most of whose operations work through the same field or helper,
// as those of a repository, a client or a facade do. Such a class has one reason to change, however many they are.
func hasOneCollaborator(file *ir.File, class *ir.Class) bool {
	declared := map[string]bool{}
	for _, field := range class.Fields {
		declared[field.Name] = true
	}
	for _, method := range class.Methods {
		declared[method.Name] = true
	}
	direct := map[string]map[string]bool{}
	for _, method := range class.Methods {
		if direct[method.Name] == nil {
			direct[method.Name] = map[string]bool{}
		}
		for _, call := range outline.Within[*ir.Call](method) {
			first, rest, _ := strings.Cut(ir.Dotted(call.Fn), ".")
			if member, _, _ := strings.Cut(rest, "."); first == method.Self && member != "" {
				direct[method.Name][member] = true
				if !declared[member] && member == rest {
					direct[method.Name][ir.Super] = true // whichever helper it inherits, or has from another file
				}
			} else if file.Dialect.ImplicitSelf && declared[first] {
				direct[method.Name][first] = true
			}
		}
	}
	users, operations, most := map[string]int{}, 0, 0
	for _, method := range class.Methods {
		if !isOperation(method) {
			continue
		}
		operations++
		used := maps.Clone(direct[method.Name])
		for helper := range direct[method.Name] {
			maps.Copy(used, direct[helper])
		}
		for member := range used {
			users[member]++
			most = max(most, users[member])
		}
	}
	return 2*most >= operations
}

// isCatalogue reports a class that lists small operations by design: a set of static helpers, or the model,
// view or component of a framework, which expects them there.
func isCatalogue(class *ir.Class) bool {
	isHelpers := !slices.ContainsFunc(class.Methods, func(method *ir.Func) bool { return isOperation(method) && !method.Static })
	return isHelpers || slices.ContainsFunc(slices.Concat(class.Bases, class.Annotations), func(e ir.Expr) bool {
		return words.Of(ir.LastName(e)).EndsIn("model entity component view set")
	})
}

// hasOneSubject reports an interface half of whose methods speak of what it is named for, as of albums in AlbumRepository.
func hasOneSubject(file *ir.File, class *ir.Class) bool {
	name := words.Split(class.Name)
	if len(name) < 2 {
		return false
	}
	subject := slices.DeleteFunc(name[:len(name)-1], func(word string) bool { return len(word) < 3 })
	if len(subject) == 0 {
		return false
	}
	about := 0
	for _, method := range class.Methods {
		if words.Of(file.Source(method)).Has(strings.Join(subject, "* ") + "*") {
			about++
		}
	}
	return 2*about >= len(class.Methods)
}

// leastRows is how many statements of one form make a table.
const leastRows = 3

// rowSet holds the statements of tables, apart from the first of each.
type rowSet map[ir.Stmt]bool

// tableRows finds the runs of statements that only list things: routes, flags, defaults, or fields to copy.
func tableRows(file *ir.File) rowSet {
	rows := rowSet{}
	scan := func(body []ir.Stmt) {
		for start, end := 0, 0; start < len(body); start = max(end, start+1) {
			for end = start; end < len(body) && isEntry(body[end]); {
				end++
			}
			for i := start + 1; i < end && end-start >= leastRows; i++ {
				rows[body[i]] = true
			}
		}
	}
	file.Walk(func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Func:
			scan(n.Body)
		case *ir.Block:
			scan(n.Body)
		case *ir.If:
			scan(n.Then)
			scan(n.Else)
		}
		return true
	})
	return rows
}

// isEntry reports a call that files a value under a constant name, or the copy of a field, perhaps under a condition.
func isEntry(s ir.Stmt) bool {
	if branch, ok := s.(*ir.If); ok && len(branch.Then) == 1 && len(branch.Else) == 0 {
		s = branch.Then[0]
	}
	eval, ok := s.(*ir.Eval)
	if !ok {
		return false
	}
	switch x := eval.X.(type) {
	case *ir.Call:
		said := words.Of(ir.Dotted(x.Fn))
		isNamed := len(x.Args) > 1 && slices.ContainsFunc(x.Args[:2], func(arg ir.Arg) bool {
			_, isText := ir.StringOf(arg.Value)
			return isText
		})
		isSetter := len(x.Args) == 1 && strings.HasPrefix(ir.LastName(x.Fn), "set")
		return (isNamed || isSetter) && !said.Has("print* fprint* log* slog console write*")
	case *ir.Assign:
		_, isField := x.Target.(*ir.Member)
		return isField && x.Value != nil && words.Of(ir.LastName(x.Value)) == words.Of(ir.LastName(x.Target))
	}
	return false
}
