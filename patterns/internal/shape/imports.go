package shape

import (
	"errors"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// importsOf returns the names that a pattern imports, if it is only an import statement.
// A name that is bound to a hole, or to a module's default, stands for the whole module.
func importsOf(file *ir.File, code string) (names []string) {
	if !words.OneOf(token.FindString(code), "import from require") || len(file.Imports) != 1 {
		return nil
	}
	for _, imported := range allImports(file) {
		if member := imported.Member; member != "" && member != "default" && member != ellipsis && holeNamed(member) == "" {
			names = append(names, ir.Dotted(imported))
		}
	}
	if len(names) == 0 {
		return []string{file.Imports[0].Module}
	}
	return names
}

func importFragment(names []string, code string) (*fragment, error) {
	if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, holePrefix) || strings.Contains(name, "$") }) {
		return nil, errors.New("an import must name its module; it also finds the modules inside that")
	}
	if strings.ContainsAny(code, `"'`) {
		return &fragment{imports: names, separator: "/"}, nil
	}
	return &fragment{imports: names, separator: "."}, nil
}

// allImports lists a file's imports of modules, and then of their members and of classes named in full.
func allImports(file *ir.File) []*ir.Import {
	all := slices.Clone(file.Imports)
	file.Walk(func(n ir.Node) bool {
		if imported, ok := n.(*ir.Import); ok {
			all = append(all, imported)
		}
		return true
	})
	return all
}

// findImports returns the places that import what a fragment does, or a part of it, in whatever form.
func (f *fragment) findImports(code *ir.File) (matches []Match) {
	for _, imported := range allImports(code) {
		isMeant := func(name string) bool {
			return imported.Module == name || ir.Dotted(imported) == name || strings.HasPrefix(imported.Module, name+f.separator)
		}
		isNoted := func(m Match) bool { return m.Span.Contains(imported.Span) || imported.Contains(m.Span) }
		if slices.ContainsFunc(f.imports, isMeant) && !slices.ContainsFunc(matches, isNoted) {
			matches = append(matches, Match{Span: imported.Span})
		}
	}
	return matches
}
