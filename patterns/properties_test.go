package patterns

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"lookover/patterns/internal/example"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/review/finding"
)

var seed = flag.Uint64("seed", 1, "the seed of the property tests")

// specimen is a file of code with the other files of its project.
type specimen struct {
	name, path, text string
	others           fstest.MapFS
}

// specimens are the security rules' bad and good examples, the models' archives and the flow scenarios.
func specimens(t *testing.T) []specimen {
	t.Helper()
	all := archived(t, "testdata/models/*/*.txtar")
	all = append(all, archived(t, "internal/flow/testdata/*.txtar")...)
	for _, id := range slices.Sorted(maps.Keys(builtInRules())) {
		rule, err := builtInRules()[id].whole()
		if err != nil {
			t.Fatal(err)
		}
		for _, x := range rule.Examples {
			for line, text := range map[int]string{x.Lines.Bad: x.Bad, x.Lines.Good: x.Good} {
				if text, _ := example.Unmark(asLines(x.Setup) + asLines(text) + x.Closing); x.Bad != "" && rule.Category == finding.Security {
					all = append(all, specimen{fmt.Sprint(id, ":", line), cmp.Or(x.Path, lang.SampleName(x.Language)), filled(t, text), fstest.MapFS{}})
				}
			}
		}
	}
	return slices.DeleteFunc(all, func(s specimen) bool { return !lang.Parsed(lang.Of(s.path, nil)) })
}

func archived(t *testing.T, glob string) []specimen {
	t.Helper()
	paths, _ := filepath.Glob(glob)
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", glob)
	}
	var all []specimen
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files := fstest.MapFS{}
		for _, file := range archive.Files {
			files[file.Name] = &fstest.MapFile{Data: file.Data}
			all = append(all, specimen{filepath.ToSlash(path) + "/" + file.Name, file.Name, string(file.Data), files})
		}
	}
	return all
}

// labEngine also knows the source and the sink that the flow scenarios use.
func labEngine(t *testing.T) *Engine {
	t.Helper()
	const model = `{library: lab, rows: [{name: "{lab.,lab.Lab.,}{source,Source}", source: remote}, {name: "{lab.,lab.Lab.,}{sink,Sink}", sink: {kind: sql}}]}`
	team := fstest.MapFS{}
	for _, front := range lang.Frontends {
		team["models/"+front.Name()+"/lab.yaml"] = &fstest.MapFile{Data: []byte(model)}
	}
	engine, err := Load(Options{Team: team})
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

// verdicts reviews a text in the specimen's place. Lines that hold addedComment are not counted.
func (s specimen) verdicts(t *testing.T, engine *Engine, text string) []string {
	t.Helper()
	result := engine.Project(s.others).Review(t.Context(), s.path, []byte(text))
	var all []string
	for _, gap := range result.Gaps {
		if all = append(all, gap.Reason); gap.Reason == "internal-error" {
			t.Errorf("%s: %s, on:\n%s", s.name, gap.Detail, text)
		}
	}
	lines := strings.SplitAfter(text, "\n")
	for _, m := range result.Matches {
		if m.Path == s.path {
			if strings.Contains(lines[m.Line-1], addedComment) {
				continue // some rules review comments
			}
			m.Line -= strings.Count(strings.Join(lines[:m.Line-1], ""), addedComment)
		}
		all = append(all, fmt.Sprintf("%s:%d %s %s", m.Path, m.Line, m.Rule, m.Confidence))
	}
	slices.Sort(all)
	return all
}

// holdsUnder requires that a rewrite, which must apply to many specimens, changes no finding.
func holdsUnder(t *testing.T, rewrite func(specimen, *ir.File, *rand.Rand) string) {
	t.Parallel()
	engine, rewritten := labEngine(t), 0
	for _, s := range specimens(t) {
		front := lang.FrontendOf(lang.Of(s.path, nil))
		code, err := front.Lower(s.path, []byte(s.text))
		if err != nil {
			t.Fatal(err)
		}
		text := rewrite(s, code, rand.New(rand.NewPCG(*seed, uint64(len(s.text)))))
		if text == s.text {
			continue
		}
		rewritten++
		before, after := s.verdicts(t, engine, s.text), s.verdicts(t, engine, text)
		if lost, gained := without(before, after), without(after, before); len(lost)+len(gained) > 0 {
			t.Errorf("%s lost %q and gained %q as:\n%s", s.name, lost, gained, text)
		}
	}
	if rewritten < 100 {
		t.Errorf("only %d specimens were rewritten", rewritten)
	}
}

func without(all, others []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(s string) bool { return slices.Contains(others, s) })
}

const addedComment = "an added note"

// Editors save half-written files. One scenario is cut at every byte in each language, and the other specimens here and there.
func TestPrefixesAreReviewedWithoutACrash(t *testing.T) {
	t.Parallel()
	engine := labEngine(t)
	for _, s := range archived(t, "internal/flow/testdata/classes.txtar") {
		for end := range s.text {
			s.verdicts(t, engine, s.text[:end])
		}
	}
	for _, s := range specimens(t) {
		end := rand.New(rand.NewPCG(*seed, uint64(len(s.text)))).IntN(len(s.text) + 1)
		s.verdicts(t, engine, strings.ToValidUTF8(s.text[:end], ""))
	}
}
