package manifest

import (
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"lookover/patterns/internal/ir"
)

type tree struct {
	texts map[string]string
	read  []string
}

func (t *tree) Text(file string) ([]byte, bool) {
	t.read = append(t.read, file)
	text, ok := t.texts[file]
	return []byte(text), ok
}

func (t *tree) List(dir string) (names []string) {
	for file := range t.texts {
		if rest, ok := strings.CutPrefix("./"+file, strings.TrimSuffix("./"+dir, "/.")+"/"); ok {
			names = append(names, strings.SplitAfter(rest, "/")[0])
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// samples returns the test projects. A line "ECOSYSTEM FOLDER: QUERY..." says what holds there, and after "!" what does not.
func samples(t testing.TB) *txtar.Archive {
	archive, err := txtar.ParseFile("testdata/projects.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return archive
}

func TestDepends(t *testing.T) {
	archive := samples(t)
	for saved, save := range map[string]func(string) string{
		"plain":      func(text string) string { return text },
		"on Windows": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
	} {
		files := &tree{texts: map[string]string{}}
		for _, file := range archive.Files {
			files.texts[file.Name] = save(string(file.Data))
		}
		for line := range strings.Lines(string(archive.Comment)) {
			fields := strings.Fields(line)
			project, from := Ecosystem(fields[0]).In(files), &ir.File{Path: path.Join(strings.TrimSuffix(fields[1], ":"), "src/a")}
			if !project.HasManifest(from) || project.HasManifest(&ir.File{Path: "a"}) {
				t.Errorf("%s: only %s has a manifest", saved, fields[1])
			}
			for _, written := range fields[2:] {
				if library, negated := strings.CutPrefix(written, "!"); Validate(library) != nil || project.Depends(from, library) == negated {
					t.Errorf("%s: %s want %s", saved, fields[1], written)
				}
			}
		}
	}
}

func TestALockFileIsReadOnlyToSettleABound(t *testing.T) {
	files := &tree{texts: map[string]string{"package.json": `{"dependencies": {"a": "^4.1.0"}}`, "yarn.lock": ""}}
	for _, library := range []string{"a", "b>=1", "a@4", "a@3", "a>=4.2"} {
		if NPM.In(files).Depends(&ir.File{Path: "a.js"}, library); slices.Contains(files.read, "yarn.lock") != (library == "a>=4.2") {
			t.Errorf("for %s, read %v", library, files.read)
		}
	}
}

func TestFaultyBoundsAreRefused(t *testing.T) {
	for _, library := range []string{"", ">=4", "a>=", "a@", "a@latest", "a=>4", "a>5,<4", "a!=4", "a@>=4", "a b"} {
		if Validate(library) == nil {
			t.Errorf("%q is accepted", library)
		}
	}
}

func TestLooseRequirementsAreShownWhereTheyStand(t *testing.T) {
	for _, c := range [][3]string{
		{"requirements.txt", "a==1\nb @ https://b.test/b.zip\n-e .\nc==1.*\n", "c==1.*"},
		{"pyproject.toml", "# dependencies\n[project]\ndependencies = ['a']\n", "dependencies ="},
		{"go.mod", "module a\nrequire (\n\tb.io/b v1.0.0\n)\n", "require"},
		{"build.gradle", "// api 'a:a:+'\napi 'b:b:1.0'\napi 'c:c:1.+'\n", "api 'c"},
		{"pom.xml", "<project><dependencies><dependency><artifactId>a</artifactId><version>[1,)</version></dependency></dependencies></project>", "a<"},
		{"Cargo.toml", "[package]\n[dependencies]\na = '1'\n", "[dependencies]"},
		{"Gemfile", "# gem 'a'\ngem 'b'\n", "gem 'b'"},
		{"composer.json", `{"require": {"a/a": "^1"}}`, `"require"`},
	} {
		loose := slices.DeleteFunc(Parse(c[0], []byte(c[1])).Requires, func(r Requirement) bool { return !r.Loose })
		if len(loose) != 1 || !strings.HasPrefix(c[1][loose[0].At:], c[2]) {
			t.Errorf("%s: %+v", c[0], loose)
		}
	}
}

func TestAHalfWrittenGoModKeepsItsModule(t *testing.T) {
	f := Parse("go.mod", []byte("module a.io/a\nreplace b.io/b => ../b\nrequire (\n\tc.io/c v1.0.0\n\td.io/d\n\t\"e"))
	if !f.Partial || f.Name != "a.io/a" || len(f.Replaces) != 1 || len(f.Requires) != 1 {
		t.Errorf("got %+v", f)
	}
}

func checkOffsets(t *testing.T, name string, text []byte) {
	if _, read := lockReader(path.Base(name)); read != nil {
		parseLock(name, text)
		return
	}
	for _, r := range Parse(name, text).Requires {
		if Maven.versions(r.Version); r.At < 0 || r.At > len(text) {
			t.Errorf("%s: %+v lies outside %q", name, r, text)
		}
	}
}

func FuzzHalfWrittenFiles(f *testing.F) {
	for _, file := range samples(f).Files {
		f.Add(file.Name, file.Data)
	}
	f.Fuzz(func(t *testing.T, name string, text []byte) {
		for end := range min(len(text), 2000) + 1 {
			checkOffsets(t, name, text[:end:end])
		}
	})
}

func TestASetupModuleIsNoManifest(t *testing.T) {
	files := &tree{texts: map[string]string{
		"shop/views/__init__.py": "",
		"shop/views/setup.py":    "def setup(request):\n    return render(request, 'django')\n",
		"plugin/setup.py":        "from setuptools import setup\nsetup(install_requires=['flask'])\n",
	}}
	if found := PyPI.In(files).Above("shop/views/cart.py"); len(found) != 0 {
		t.Errorf("%s counts as a manifest", found[0].Path)
	}
	if got := NewInventories(files).Of("shop/views/setup.py"); got.Fault != nil || len(got.Packages) != 0 {
		t.Errorf("the module gives %+v", got)
	}
	if found := PyPI.In(files).Above("plugin/cart.py"); len(found) != 1 {
		t.Errorf("the plugin has %d manifests, want 1", len(found))
	}
}
