package patterns

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lookover/patterns/internal/lang"
	"lookover/review/finding"
)

func TestALargeProjectsLibrariesAreLeftOutOfTheMap(t *testing.T) {
	t.Parallel()
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"server/package.json": `{"name": "server"}`,
		"server/app.js": `import express from "express"
import { addNotes } from "../notes/routes.js"
export const app = express()
app.use(requireLogin)
addNotes(app)`,
		"notes/package.json":  `{"name": "notes"}`,
		"notes/routes.js":     `export function addNotes(to) { to.delete("/notes/:id", (req, res) => res.end()) }`,
		"plugin/package.json": `{"name": "plugin"}`,
		"plugin/index.js": `import { app } from "../server/app.js"
app.post("/plugin", (req, res) => res.end())`,
		"plain/package.json": `{"name": "plain"}`,
		"plain/serve.js": `import { Elysia } from "elysia"
new Elysia().get("/", () => "hello")`,
		"plain/long.js": strings.Repeat("// A line of a long comment.\n", maxUnsiftedBytes/28),
	} {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	project, front := labEngine(t).Project(files), lang.FrontendOf("javascript")
	mapFor := func(name string) (homes []string) {
		r := newFileReview(project, name, files[name].Data)
		r.parse()
		_, all := r.routeMaps(t.Context(), front, r.file.code)
		for _, route := range all().Routes {
			if homes = append(homes, route.Home().File.Path); route.Pattern == "/notes/{id}" && route.Verdict().Access != finding.Guarded {
				t.Errorf("%s has lost its guard", route.Title())
			}
		}
		return slices.Sorted(slices.Values(homes))
	}
	for name, want := range map[string][]string{
		"server/app.js":   {"notes/routes.js", "plugin/index.js"},
		"notes/routes.js": {"notes/routes.js", "plugin/index.js"},
		"plain/serve.js":  {"plain/serve.js"},
	} {
		if got := mapFor(name); !slices.Equal(got, want) {
			t.Errorf("the map for %s has the routes of %q, want %q", name, got, want)
		}
	}
	if all, _ := project.Routes(t.Context(), func(string) bool { return true }); len(all) != 3 {
		t.Errorf("the whole map has %d routes, want 3", len(all))
	}
}
