package manifest

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
)

// inventories returns the test projects. Beside a file, FILE.want lists its packages as describe does.
func inventories(t testing.TB, save func(string) string) *tree {
	archive, err := txtar.ParseFile("testdata/inventories.txtar")
	if err != nil {
		t.Fatal(err)
	}
	files := &tree{texts: map[string]string{}}
	for _, file := range archive.Files {
		if files.texts[file.Name] = string(file.Data); path.Ext(file.Name) != ".want" {
			files.texts[file.Name] = save(string(file.Data))
		}
	}
	return files
}

func asItIs(text string) string { return text }

func describe(files *tree, file string) (lines []string) {
	place := func(p Place) string {
		return strings.TrimPrefix(fmt.Sprintf("%s:%d", strings.TrimPrefix(p.Path, path.Dir(file)+"/"), 1+strings.Count(files.texts[p.Path][:p.At], "\n")), path.Base(file))
	}
	inventory := NewInventories(files).Of(file)
	for _, p := range inventory.Packages {
		parts := []string{place(p.Place), p.Name, p.Version}
		for word, holds := range map[string]bool{"open": p.Open, "direct": p.Direct, "dev": p.Development, "via=" + p.Through: p.Through != ""} {
			if holds {
				parts = append(parts, word)
			}
		}
		if slices.Sort(parts[3:]); p.Direct && p.Declared.Path != "" && p.Declared != p.Place {
			parts = append(parts, place(p.Declared))
		}
		lines = append(lines, strings.Join(strings.Fields(strings.Join(parts, " ")), " "))
	}
	if slices.Sort(lines); inventory.Fault != nil {
		lines = append(lines, inventory.Fault.Error())
	}
	return lines
}

func TestInventories(t *testing.T) {
	for saved, save := range map[string]func(string) string{
		"plain":      asItIs,
		"on Windows": func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
	} {
		files := inventories(t, save)
		for name, text := range files.texts {
			if file, isWant := strings.CutSuffix(name, ".want"); isWant {
				want := slices.Sorted(slices.Values(strings.FieldsFunc(text, func(r rune) bool { return r == '\n' })))
				if diff := cmp.Diff(want, describe(files, file)); diff != "" {
					t.Errorf("%s, %s:\n%s", file, saved, diff)
				}
			}
		}
	}
}

// A lock file that has lost its end must not pass for a whole one with fewer packages, where its format can tell.
func TestALockFileThatIsCutShortSaysSo(t *testing.T) {
	for file, lastWhole := range map[string]string{
		"npm/package-lock.json": "", "npm1/package-lock.json": "", "bun/bun.lock": "", "composer/composer.lock": "",
		"pipenv/Pipfile.lock": "", "nuget/app/packages.lock.json": "", "pnpm9/pnpm-lock.yaml": "", "poetry/poetry.lock": "[metadata",
		"bundler/Gemfile.lock": "DEPENDENCIES", "gradle/gradle.lockfile": "empt", "cargo/Cargo.lock": `name = "shop"`,
		"yarn1/yarn.lock": `version "2`, "berry/yarn.lock": "version: 0.0.0", "uv/uv.lock": `name = "shop"`,
	} {
		files := inventories(t, asItIs)
		text, whole := files.texts[file], NewInventories(files).Of(file)
		end := len(strings.TrimSpace(text)) - 1
		if at := strings.LastIndex(text, lastWhole); lastWhole != "" && at > 0 {
			end = at
		}
		for _, cut := range []int{end / 2, end * 3 / 4, end} {
			files.texts[file] = text[:cut]
			if got := NewInventories(files).Of(file); got.Fault == nil && len(got.Packages) < len(whole.Packages) {
				t.Errorf("%s passes with %d of %d packages after\n%s", file, len(got.Packages), len(whole.Packages), text[max(0, cut-60):cut])
			}
		}
	}
}

func TestAnUnknownFormatSaysSo(t *testing.T) {
	for file, text := range map[string]string{
		"package-lock.json": `{"lockfileVersion": 99}`, "bun.lock": `{"lockfileVersion": 99}`, "pnpm-lock.yaml": "lockfileVersion: '99.0'\n",
		"yarn.lock": "__metadata:\n  version: 99\n", "a/yarn.lock": "# yarn lockfile v99\n", "uv.lock": "version = 99\n",
		"poetry.lock": "[metadata]\nlock-version = '99.0'\n", "Pipfile.lock": `{"_meta": {"pipfile-spec": 99}}`,
		"pylock.toml": "lock-version = '99.0'\n", "Cargo.lock": "version = 99\n", "packages.lock.json": `{"version": 99}`,
	} {
		if fault := NewInventories(&tree{texts: map[string]string{file: text}}).Of(file).Fault; !strings.Contains(fmt.Sprint(fault), "version 99") {
			t.Errorf("%s: %v", file, fault)
		}
	}
}

func TestWhatIsNoLockFileSaysSo(t *testing.T) {
	for _, file := range strings.Fields(`package-lock.json bun.lock bun.lockb pnpm-lock.yaml yarn.lock uv.lock poetry.lock Pipfile.lock
		pylock.toml Cargo.lock packages.lock.json composer.lock Gemfile.lock gradle.lockfile`) {
		for _, text := range []string{"<html>Not found</html>\n", "<<<<<<< ours\n", strings.Repeat("[", 1<<20), "a = " + strings.Repeat("[", 1<<20)} {
			if NewInventories(&tree{texts: map[string]string{file: text}}).Of(file).Fault == nil {
				t.Errorf("%s passes with %.20q", file, text)
			}
		}
	}
}

func TestALockFileOverItsLimitsSaysSo(t *testing.T) {
	for file, text := range map[string]string{
		"gradle.lockfile": strings.Repeat("g:a:1=runtime\n", maxEntries+1), "yarn.lock": strings.Repeat("a\n", maxValues),
		"composer.lock": `{"a": [` + strings.Repeat("1,", maxValues+1) + "1]}", "uv.lock": strings.Repeat("[a]\n", maxValues),
	} {
		if fault := NewInventories(&tree{texts: map[string]string{file: text}}).Of(file).Fault; !errors.Is(fault, errTooMany) {
			t.Errorf("%s: %v", file, fault)
		}
	}
}

func FuzzInventories(f *testing.F) {
	files := inventories(f, asItIs)
	var names []string
	for _, name := range sortedKeys(files.texts) {
		if ecosystem, _ := Lists(name); ecosystem != "" {
			f.Add(uint(len(names)), files.texts[name])
			names = append(names, name)
		}
	}
	f.Fuzz(func(t *testing.T, which uint, text string) {
		changed, near := names[which%uint(len(names))], &tree{texts: map[string]string{}}
		project, _, _ := strings.Cut(changed, "/")
		for _, name := range names {
			if strings.HasPrefix(name, project+"/") {
				near.texts[name] = files.texts[name]
			}
		}
		near.texts[changed] = text
		for name := range near.texts {
			for _, p := range NewInventories(near).Of(name).Packages {
				if p.At < 0 || p.At > len(near.texts[p.Path]) || p.Declared.At > len(near.texts[p.Declared.Path]) {
					t.Errorf("%+v lies outside its file", p)
				}
			}
		}
	})
}
