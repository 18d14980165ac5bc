package patterns

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/tools/txtar"

	"lookover/review/finding"
)

func TestRoutesOfEachFramework(t *testing.T) {
	t.Parallel()
	engine := labEngine(t)
	archives, err := filepath.Glob("testdata/routes/*.txtar")
	if err != nil || len(archives) == 0 {
		t.Fatalf("no archives: %v", err)
	}
	for _, name := range archives {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files, err := txtar.FS(archive)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			if folder, isWant := strings.CutSuffix(file.Name, "/want"); isWant {
				t.Run(filepath.Base(name)+"/"+folder, func(t *testing.T) {
					project, _ := fs.Sub(files, folder)
					wantRoutes(t, engine.Project(project), string(file.Data))
				})
			}
		}
	}
}

func TestATeamsModelDescribesItsRouter(t *testing.T) {
	t.Parallel()
	engine, err := Load(Options{Team: fstest.MapFS{"models/python/hub.yaml": {Data: []byte(`
library: hub
rows:
  - {name: hub.Hub, routing: {does: router, root: true}}
  - {name: hub.Hub.on, routing: {does: route, methods: 0, pattern: 1, chain: "2.."}}
  - {name: hub.badge, routing: {does: authenticates}}
`)}}})
	if err != nil {
		t.Fatal(err)
	}
	wantRoutes(t, engine.Project(fstest.MapFS{"app.py": {Data: []byte(`
import hub
def show(call): pass
app = hub.Hub()
app.on("GET", "/doors", show)
app.on("POST", "/doors/:id", hub.badge, show)
`)}}), "GET /doors open\nPOST /doors/{id} guarded hub.badge")
}

func wantRoutes(t *testing.T, project *Project, listed string) {
	t.Helper()
	routes, gaps := project.Routes(t.Context(), func(string) bool { return true })
	var got []string
	for _, r := range routes {
		got = append(got, spellRoute(r))
	}
	want := strings.Split(strings.TrimSpace(listed), "\n")
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) || len(gaps) > 0 {
		t.Errorf("missing %q, unwanted %q, gaps %v", without(want, got), without(got, want), gaps)
	}
}

func spellRoute(r finding.Route) string {
	line := r.Method + " " + r.Pattern + " " + string(r.Access)
	for _, g := range r.Guards {
		if line += " " + g.Name; g.Kind == "authorises" {
			line += "!"
		}
	}
	return line
}
