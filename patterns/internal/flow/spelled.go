package flow

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
)

// This file matches a team's rule by the name that its author sees in the code. The
// models spell a global with a prefix, and have no names for the project's own functions.

// matchSpelled applies the matchers of what a callee is written or imported as.
func (it *interpreter) matchSpelled(s *site) {
	if it.spelled.children == nil && it.spelled.star == nil && it.spelled.deep == nil || it.frame.unit.file != it.reviewed {
		return
	}
	for _, spelling := range Spellings(it.reviewed, s.callee) {
		it.matchCalls(&value{names: names{}.with(it.spelled).path(spelling)}, s, false)
	}
}

// Spellings returns a callee's name as it is written, with and without its receiver, and as it is imported.
func Spellings(file *ir.File, callee ir.Expr) []string {
	var members []string
	for {
		switch e := callee.(type) {
		case *ir.Member:
			members, callee = append([]string{e.Name}, members...), e.X
		case *ir.Call:
			callee = e.Fn
		case *ir.Import:
			return importedAs(e, members)
		case *ir.Name:
			known := ir.Derived(file, findBindings)
			spellings := []string{strings.Join(append([]string{file.Source(e)}, members...), ".")}
			if imported := known.imports[e.ID]; imported != nil {
				spellings = append(spellings, importedAs(imported, members)...)
			}
			if known.receivers[e.ID] && len(members) > 0 {
				spellings = append(spellings, strings.Join(members, "."))
			}
			slices.Sort(spellings)
			return slices.Compact(spellings)
		default:
			return nil
		}
	}
}

// importedAs spells a member of an import after its whole module, and after the module's last part.
func importedAs(imported *ir.Import, members []string) []string {
	if imported.Member != "" && imported.Member != "default" {
		members = append([]string{imported.Member}, members...)
	}
	last := path.Base(imported.Module)
	if strings.Contains(imported.Module, "/") {
		last = strings.TrimSuffix(last, path.Ext(last))
	}
	last = last[strings.LastIndexByte(last, '.')+1:]
	spell := func(module string) string { return strings.Join(append([]string{module}, members...), ".") }
	spellings := []string{spell(strings.TrimLeft(imported.Module, "./")), spell(last)}
	if imported.Member != "" {
		spellings = append(spellings, strings.Join(members, "."))
	}
	return spellings
}

// moduleNames returns the names of an imported module. To a team's models, one of the project's own
// also goes by each end of its path, since every file spells a relative import in its own way.
func (it *interpreter) moduleNames(e *ir.Import) names {
	found := names{it.root}.path(e.Module)
	if it.builtInTops == nil {
		return found
	}
	id, inProject := it.resolver.Import(it.frame.unit.file, e.Module)
	if !inProject && !strings.HasPrefix(e.Module, ".") {
		return found
	}
	own := string(id)
	if !inProject {
		own = e.Module
	}
	if strings.Contains(own, "/") || inProject {
		own = strings.TrimSuffix(strings.TrimSuffix(own, path.Ext(path.Base(own))), "/index")
	}
	parts := strings.FieldsFunc(own, func(r rune) bool { return r == '/' || r == '.' })
	for i, top := range parts {
		if it.builtInTops[top] == nil {
			found = found.union(names{it.root}.path(strings.Join(parts[i:], ".")))
		}
	}
	return found
}

// asModelled gives the result of the project's own function that function's name, if a team's model describes what it holds.
func (it *interpreter) asModelled(result, callee *value) *value {
	if it.builtInTops == nil || result == nil || !slices.ContainsFunc(callee.names, func(n *node) bool { return !n.guess && len(n.children) > 0 }) {
		return result
	}
	result = result.clone()
	result.names = result.names.union(callee.names)
	return result
}

// bindings are the names that a file gives to imports and to methods' receivers.
type bindings struct {
	imports   map[string]*ir.Import
	receivers map[string]bool
}

func findBindings(file *ir.File) bindings {
	found := bindings{map[string]*ir.Import{}, map[string]bool{}}
	file.Walk(func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Func:
			found.receivers[n.Self] = true
		case *ir.Assign:
			if imported, ok := n.Value.(*ir.Import); ok {
				if name, ok := n.Target.(*ir.Name); ok {
					found.imports[name.ID] = imported
				}
			}
		}
		return true
	})
	return found
}
