package patterns

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/tools/txtar"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
)

// routedProjects returns the projects that test the routing of each framework.
func routedProjects(t *testing.T) map[string]fstest.MapFS {
	projects := map[string]fstest.MapFS{}
	archives, _ := filepath.Glob("testdata/routes/*.txtar")
	for _, name := range archives {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			folder, inside, _ := strings.Cut(file.Name, "/")
			if folder = filepath.Base(name) + "/" + folder; projects[folder] == nil {
				projects[folder] = fstest.MapFS{}
			}
			projects[folder][inside] = &fstest.MapFile{Data: file.Data}
		}
	}
	return projects
}

// spellMap says all that checks can learn of a map, with its places.
func spellMap(t *testing.T, p *Project, m *routeMap) (lines []string) {
	lister := routeLister{project: p, maskers: map[*ir.File]*Masker{}}
	for _, r := range m.Listed() {
		v := r.Verdict()
		line := fmt.Sprint(lister.describe(t.Context(), r), r.Step.Span, r.Home().Span, v.Informed, v.Asks, v.Exempt, v.Late != nil)
		for _, test := range v.Tests {
			line += fmt.Sprint(test.Name, test.Kind, test.Owner, test.Span, test.At.Span)
		}
		lines = append(lines, line)
	}
	return lines
}

// editLines drops, repeats or moves a line, or puts back the first text.
func editLines(random *rand.Rand, first, text []byte) []byte {
	lines := strings.SplitAfter(string(text), "\n")
	at := random.IntN(len(lines))
	switch random.IntN(8) {
	case 0, 1:
		lines = slices.Delete(lines, at, at+1)
	case 2, 3:
		lines = slices.Insert(lines, at, lines[at])
	case 4, 5:
		lines = slices.Insert(lines, at, lines[random.IntN(len(lines))])
	case 6:
		lines = slices.Insert(lines, at, "\n\n")
	default:
		return first
	}
	return []byte(strings.Join(lines, ""))
}

func TestARevisedMapEqualsAFreshOne(t *testing.T) {
	t.Parallel()
	engine, projects := labEngine(t), routedProjects(t)
	revised, changedByThat := 0, 0
	for _, folder := range slices.Sorted(maps.Keys(projects)) {
		first, files, random := projects[folder], maps.Clone(projects[folder]), rand.New(rand.NewPCG(*seed, 0))
		names := slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool { return !lang.Parsed(lang.Of(name, nil)) })
		if len(names) == 0 {
			continue
		}
		front := lang.Lowering(names[0], nil)
		library, err := engine.Project(files).routing(front)
		if err != nil {
			t.Fatal(err)
		}
		fresh := func() *routeMap {
			return newNeighbours(engine.Project(files), "", nil).mapFolder(t.Context(), library, front, ".", maxMappedFiles)
		}
		kept := fresh()
		before := spellMap(t, engine.Project(files), kept)
		for step := range 24 {
			name := names[random.IntN(len(names))]
			text := editLines(random, first[name].Data, files[name].Data)
			if !parses(name, text) {
				continue
			}
			files[name] = &fstest.MapFile{Data: text}
			now := fresh()
			want := spellMap(t, engine.Project(files), now)
			if !kept.revise(t.Context(), library, front, []string{name}) {
				kept = now
			} else if diff := cmp.Diff(want, spellMap(t, engine.Project(files), kept)); diff != "" {
				t.Fatalf("%s, step %d, -fresh +revised:\n%s\n%s is now:\n%s", folder, step, diff, name, text)
			} else if revised++; !slices.Equal(before, want) {
				changedByThat++
			}
			before = want
		}
	}
	if t.Log(revised, changedByThat); changedByThat < len(projects) {
		t.Errorf("only %d edits were served by an earlier map, and %d of those changed it", revised, changedByThat)
	}
}

func parses(name string, text []byte) bool {
	code, err := lowered(lang.Lowering(name, text), name, text)
	return err == nil && len(code.Errors) == 0
}
