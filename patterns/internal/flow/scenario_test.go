package flow_test

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/flow"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/spec"
	"lookover/review/finding"
)

// language is how the scenarios of one language are read. Each scenario is an
// archive in testdata with a main file for every language, and any files that
// those import. A line that must match says "want", then the confidence unless it is high.
type language struct{ *frontend.Frontend }

var languages = func() (all []language) {
	for _, front := range lang.Frontends {
		all = append(all, language{front})
	}
	return all
}()

// labModel is the library that the scenarios use besides each language's own.
const labModel = `
library: lab
rows:
  - {name: "{lab.,lab.Lab.,}{source,Source}", source: remote}
  - {name: "{lab.,lab.Lab.,}{sink,Sink}", sink: {kind: sql}}
  - {name: "{lab.,lab.Lab.,}{page,Page}", sink: {kind: html}}
  - {name: "{lab.,lab.Lab.,}{read,Read}", sink: {kind: path}}
  - {name: "{lab.,lab.Lab.,}{visit,Visit}", sink: {kind: url}}
  - {name: "{lab.,lab.Lab.,}{escape,Escape}", cleans: html}
  - {name: "{lab.,lab.Lab.,}{decode,Decode}", passes: {from: 0, decodes: true}}
`

func (l language) library(t testing.TB) *flow.Library {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join("..", "..", "models", l.Name(), "*.yaml"))
	models := make([]spec.Model, len(paths)+1)
	for i := range models {
		name, data := "lab", []byte(labModel)
		if i < len(paths) {
			var err error
			if data, err = os.ReadFile(paths[i]); err != nil {
				t.Fatal(err)
			}
			name = paths[i]
		}
		if _, err := spec.DecodeDocument(name, 1, data, &models[i]); err != nil {
			t.Fatal(err)
		}
	}
	var rules []flow.Rule
	for _, kind := range []string{"sql", "html", "path", "url"} {
		rules = append(rules, flow.Rule{ID: kind, Flow: &spec.Flow{Kind: kind, From: map[spec.Origin]finding.Confidence{
			spec.Remote: finding.HighConfidence, spec.SplicedParameter: finding.MediumConfidence,
		}}})
	}
	library, err := flow.Compile(models, rules)
	if err != nil {
		t.Fatal(err)
	}
	return library
}

// project is an archive as a resolver sees it.
type project struct {
	language
	main  string
	texts map[string][]byte
	code  map[string]*ir.File
}

func newProject(l language, files []txtar.File) *project {
	p := &project{l, "", map[string][]byte{"go.mod": []byte("module shop\n")}, map[string]*ir.File{}}
	for _, f := range files {
		if lang.FrontendOf(lang.Of(f.Name, nil)) != l.Frontend {
			continue
		}
		p.texts[f.Name] = f.Data
		if strings.HasPrefix(strings.ToLower(f.Name), "main.") {
			p.main = f.Name
		}
	}
	return p
}

func (p *project) Text(name string) ([]byte, bool) {
	text, ok := p.texts[name]
	return text, ok
}

func (p *project) List(dir string) []string {
	var entries []string
	for name := range p.texts {
		if rest, ok := strings.CutPrefix("./"+name, "./"+strings.TrimPrefix(path.Clean(dir)+"/", "./")); ok {
			entries = append(entries, strings.SplitAfter(rest, "/")[0])
		}
	}
	slices.Sort(entries)
	return slices.Compact(entries)
}

func (p *project) Code(name string) *ir.File {
	if text, ok := p.texts[name]; ok && p.code[name] == nil {
		p.code[name], _ = p.Lower(name, text)
	}
	return p.code[name]
}

var wantMark = regexp.MustCompile(`(?:#|//) want( medium)?$`)

func (p *project) wanted() []string {
	var want []string
	for name, text := range p.texts {
		for i, line := range strings.Split(string(text), "\n") {
			if mark := wantMark.FindStringSubmatch(line); mark != nil {
				want = append(want, fmt.Sprintf("%s:%d%s", name, i+1, mark[1]))
			}
		}
	}
	slices.Sort(want)
	return want
}

func lineOf(file *ir.File, span ir.Span) int {
	return strings.Count(string(file.Text[:span.Start]), "\n") + 1
}

func shown(matches []facts.Match) []string {
	var got []string
	for _, m := range matches {
		if m.Net() != finding.LowConfidence {
			got = append(got, strings.TrimSuffix(fmt.Sprintf("%s:%d %s", m.File.Path, lineOf(m.File, m.Span), m.Net()), " high"))
		}
	}
	slices.Sort(got)
	return got
}

func scenarios(t testing.TB) map[string][]txtar.File {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no scenarios in testdata")
	}
	all := map[string][]txtar.File{}
	for _, name := range paths {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		all[strings.TrimSuffix(filepath.Base(name), ".txtar")] = archive.Files
	}
	return all
}

func TestScenarios(t *testing.T) {
	for _, l := range languages {
		library := l.library(t)
		for name, files := range scenarios(t) {
			t.Run(l.Name()+"/"+name, func(t *testing.T) {
				p := newProject(l, files)
				main := p.Code(p.main)
				if main == nil || len(main.Errors) > 0 {
					t.Fatalf("the main file in %s is missing or does not parse", l.Name())
				}
				result := library.Interpret(t.Context(), main, l.NewResolver(p))
				if diff := cmp.Diff(p.wanted(), shown(result.Matches)); diff != "" || result.Exhausted {
					t.Errorf("exhausted: %v; matches (-want +got):\n%s", result.Exhausted, diff)
				}
			})
		}
	}
}

// FuzzInterpret holds that no source makes the interpreter panic or run on.
func FuzzInterpret(f *testing.F) {
	libraries := make([]*flow.Library, len(languages))
	for i, l := range languages {
		libraries[i] = l.library(f)
		for _, files := range scenarios(f) {
			p := newProject(l, files)
			f.Add(uint8(i), p.texts[p.main])
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, text []byte) {
		i := int(which) % len(languages)
		l := languages[i]
		p := newProject(l, []txtar.File{{Name: "main" + l.Languages[0].Endings[0], Data: text}})
		if main := p.Code(p.main); main != nil {
			for _, m := range libraries[i].Interpret(t.Context(), main, l.NewResolver(p)).Matches {
				if m.Span.Start < 0 || m.Span.End < m.Span.Start || int(m.Span.End) > len(m.File.Text) {
					t.Errorf("match of %s lies outside the file: %v", m.Rule, m.Span)
				}
			}
		}
	})
}
