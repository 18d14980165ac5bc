package patterns

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"lookover/patterns/internal/flow"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/spec"
)

// rowsAllTested are the languages whose archives in testdata depend on every row of their models.
var rowsAllTested = []string{"php", "ruby", "csharp"}

// TestEveryRowMatters takes out one row at a time, and wants some file's matches or labels, or some project's routes, to change.
// TestModels and TestRoutesOfEachFramework say that those are right with the row.
func TestEveryRowMatters(t *testing.T) {
	t.Parallel()
	engine := builtInEngine(t)
	for _, language := range rowsAllTested {
		front := lang.FrontendOf(language)
		kit, err1 := engine.toolkit(language)
		models, err2 := builtInModels(language)
		routing, err3 := builtInModels(language + routesFolder)
		if err1 != nil || err2 != nil || err3 != nil {
			t.Fatal(err1, err2, err3)
		}
		rules := engine.flowRules(language, kit.rules)
		compile := func(models []spec.Model) (*flow.Library, error) { return flow.Compile(models, rules) }
		wantEachRowSeen(t, nil, models, compile, fileProbes(t, engine, front))
		wantEachRowSeen(t, models, routing, flow.CompileRouting, routeProbes(t, engine, front))
	}
}

// probe spells what a library makes of one file or project.
type probe func(*flow.Library) string

func wantEachRowSeen(t *testing.T, kept, models []spec.Model, compile func([]spec.Model) (*flow.Library, error), probes []probe) {
	t.Helper()
	compiled := func(models []spec.Model) *flow.Library {
		library, err := compile(slices.Concat(kept, models))
		if err != nil {
			t.Fatal(err)
		}
		return library
	}
	whole, seen := compiled(models), make([]string, len(probes))
	for i, look := range probes {
		seen[i] = look(whole)
	}
	last := 0 // Neighbouring rows are mostly tested by one file.
	for m, model := range models {
		for r, row := range model.Rows {
			fewer := slices.Clone(models)
			fewer[m].Rows = slices.Delete(slices.Clone(model.Rows), r, r+1)
			library, tried := compiled(fewer), 0
			for ; tried < len(probes) && probes[last](library) == seen[last]; tried++ {
				last = (last + 1) % len(probes)
			}
			if tried == len(probes) {
				t.Errorf("%s, row %d: nothing in testdata depends on %v", model.Library, r+1, slices.Concat(row.Name, row.Variable))
			}
		}
	}
}

func archiveFS(t *testing.T, name string) fs.FS {
	t.Helper()
	archive, err := txtar.ParseFile(name)
	if err != nil {
		t.Fatal(err)
	}
	files, err := txtar.FS(archive)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func fileProbes(t *testing.T, engine *Engine, front *frontend.Frontend) (probes []probe) {
	t.Helper()
	archives, _ := filepath.Glob(path.Join("testdata/models", front.Name(), "*.txtar"))
	for _, name := range archives {
		files := newNeighbours(engine.Project(archiveFS(t, name)), "", nil)
		for _, source := range files.sourcesIn(front, ".", math.MaxInt) {
			code, resolver := files.Code(source), front.NewResolver(files)
			probes = append(probes, func(library *flow.Library) string {
				result := library.Interpret(t.Context(), code, resolver)
				var said []string
				for _, m := range result.Matches {
					said = append(said, fmt.Sprint(m.Rule, m.File.Path, m.Span, m.Origin, m.Net()))
				}
				for _, loss := range result.Lost {
					said = append(said, fmt.Sprint(loss.File.Path, loss.Span))
				}
				values := result.Values()
				code.Walk(func(n ir.Node) bool {
					if call, ok := n.(*ir.Call); ok {
						said = append(said, result.Labels(call)...)
					}
					if labels := values.Of(ir.AsExpr(n)).Labels; len(labels) > 0 {
						said = append(said, fmt.Sprint(n.Pos(), labels))
					}
					return true
				})
				slices.Sort(said)
				return strings.Join(said, "\n")
			})
		}
	}
	return probes
}

func routeProbes(t *testing.T, engine *Engine, front *frontend.Frontend) (probes []probe) {
	t.Helper()
	all := archiveFS(t, path.Join("testdata/routes", front.Name()+".txtar"))
	wants, _ := fs.Glob(all, "*/want")
	for _, want := range wants {
		project, _ := fs.Sub(all, path.Dir(want))
		files := newNeighbours(engine.Project(project), "", nil)
		probes = append(probes, func(library *flow.Library) (said string) {
			for _, r := range files.mapFolder(t.Context(), library, front, ".", math.MaxInt).Listed() {
				v := r.Verdict()
				said += fmt.Sprintln(r.Method, r.Pattern, v.Access, v.Exempt, v.Authorises())
				for _, guard := range v.Guards {
					said += fmt.Sprintln(guard.Name, guard.Kind, guard.Modelled)
				}
			}
			return said
		})
	}
	return probes
}

// Compile leaves a regex unparsed until it is used, so a faulty one would otherwise show only on some user's file.
func TestBuiltInRegexesParse(t *testing.T) {
	engine := builtInEngine(t)
	for _, front := range lang.Frontends {
		kit, err1 := engine.toolkit(front.Name())
		models, err2 := builtInModels(front.Name())
		routing, err3 := builtInModels(front.Name() + routesFolder)
		if err := errors.Join(err1, err2, err3); err != nil {
			t.Fatal(err)
		}
		if _, err := flow.Try(slices.Concat(models, routing), engine.flowRules(front.Name(), kit.rules), math.MaxInt32); err != nil {
			t.Errorf("%s: %v", front.Name(), err)
		}
	}
}
