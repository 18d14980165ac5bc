package patterns

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"lookover/patterns/internal/lang"
)

func TestAnEditToDependenciesAffectsOnlyTheCodeWhoseConditionsChange(t *testing.T) {
	const pom = "<project><artifactId>top</artifactId><properties><v>№</v></properties></project>"
	const child = `<project><parent><artifactId>top</artifactId></parent><dependencies>
		<dependency><artifactId>lib</artifactId><version>${v}</version></dependency></dependencies></project>`
	models := map[string]string{}
	for _, front := range lang.Frontends {
		models["models/"+front.Name()+"/a.yaml"] = "library: a\nrows: [{name: a.b, source: remote, where: [{depends: [lib>=1.5, a.io/lib>=1.5]}]}]"
	}
	engine, err := loadTeam(models)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ edited, text, other, otherText, code string }{
		{"requirements.txt", "lib==№", "b/requirements.txt", "lib==1.0", "a.py"},
		{"uv.lock", "[[package]]\nname = 'lib'\nversion = '№'", "pyproject.toml", "project.dependencies = ['lib']", "a.py"},
		{"package.json", `{"dependencies": {"lib": "№"}}`, "b/package.json", "{}", "a.js"},
		{"yarn.lock", "lib@1:\n  version \"№\"", "package.json", `{"dependencies": {"lib": "1"}}`, "a.js"},
		{"go.mod", "module a\nrequire a.io/lib v№", "b/go.mod", "module b", "a.go"},
		{"composer.json", `{"require": {"a.io/lib": "№"}}`, "b/composer.json", "{}", "a.php"},
		{"Gemfile", `gem "lib", "№"`, "b/Gemfile", "", "a.rb"},
		{"Gemfile.lock", "GEM\n  specs:\n    lib (№)\n", "Gemfile", `gem "lib"`, "a.rb"},
		{"pom.xml", pom, "app/pom.xml", child, "app/A.java"},
		{"gradle/libs.versions.toml", "libraries.lib = 'a:lib:№'", "app/build.gradle", "api libs.lib", "app/A.java"},
	} {
		project := func(version string) *Project {
			return engine.Project(fstest.MapFS{
				c.edited: {Data: []byte(strings.ReplaceAll(c.text, "№", version))}, c.other: {Data: []byte(c.otherText)}, c.code: {},
			})
		}
		tree := func(wanted func(string) bool, visit func(string, []byte)) {
			if wanted(c.code) {
				visit(c.code, nil)
			}
		}
		for version, want := range map[string][]string{"1.4.0": nil, "1.5.0": {c.code}} {
			if got := project(version).Affected(t.Context(), []*Project{project("1.0.0")}, []string{c.edited}, tree); !slices.Equal(got, want) {
				t.Errorf("%s at %s affects %v, want %v", c.edited, version, got, want)
			}
		}
	}
}
