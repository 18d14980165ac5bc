package delivery

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// ecosystem is a kind of manifest: how it shows a dependency that needs locking, and the files that lock it.
type ecosystem struct {
	loose *regexp.Regexp
	locks string
}

const pythonLocks = "uv.lock poetry.lock pdm.lock pylock.toml Pipfile.lock requirements.lock pixi.lock constraints.txt"

var ecosystems = sync.OnceValue(func() map[string]ecosystem {
	gradle := ecosystem{regexp.MustCompile(`["'][\w.-]+:[\w.-]+:(?:[\d.]*\+|latest\.\w+)["']`), "gradle.lockfile"}
	return map[string]ecosystem{
		"package.json": {regexp.MustCompile(`"(?:dependencies|devDependencies)"\s*:\s*\{\s*"`),
			"package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lock bun.lockb deno.lock"},
		"pyproject.toml": {regexp.MustCompile(`(?m)^dependencies\s*=\s*\[\s*["'#]|^\[tool\.poetry\.dependencies\]`), pythonLocks + " requirements.txt"},
		"Pipfile":        {regexp.MustCompile(`(?m)^\[packages\]\s*[\w"]`), "Pipfile.lock"},
		// A name alone, or with anything but an exact version.
		"requirements.txt": {regexp.MustCompile(`(?m)^[A-Za-z][\w.-]*(?:\[[^\]]*\])?[ \t]*(?:$|[#;<>~!]|==[\d.]*\*)`), pythonLocks},
		"go.mod":           {regexp.MustCompile(`(?m)^require\b`), "go.sum go.work.sum"},
		"Cargo.toml":       {regexp.MustCompile(`(?m)^\[dependencies\]\s*\w`), "Cargo.lock"},
		"Gemfile":          {regexp.MustCompile(`(?m)^gem `), "Gemfile.lock"},
		"composer.json":    {regexp.MustCompile(`"require"\s*:\s*\{\s*"`), "composer.lock"},
		// Maven and Gradle resolve the same versions each time unless one is left open.
		"pom.xml":      {regexp.MustCompile(`</artifactId>\s*<version>\s*(?:LATEST|RELEASE|[\[(][^<]*,)`), ""},
		"build.gradle": gradle, "build.gradle.kts": gradle,
	}
})

func unlockedDependencies(f *check.File) []check.Match {
	kind, known := ecosystems()[path.Base(f.Path)]
	if !known || f.IsTest() || f.Project == nil {
		return nil
	}
	at := kind.loose.FindIndex(f.Text)
	if at == nil || isLocked(f, kind.locks) {
		return nil
	}
	lock, _, _ := strings.Cut(kind.locks, " ")
	message := fmt.Sprintf("No lock file, such as %s, fixes the versions of these dependencies.", lock)
	if words.OneOf(path.Ext(f.Path), ".txt .xml .gradle .kts") {
		message = "This dependency has no exact version, and no lock file fixes one."
	}
	span := outline.FirstLine(&ir.File{Text: f.Text}, ir.Span{Start: int32(at[0]), End: int32(at[1])})
	return []check.Match{check.At(span, "", message)}
}

// isLocked looks above the manifest too, where a workspace keeps one lock file for all.
func isLocked(f *check.File, locks string) bool {
	for dir := range outline.Upward(f.Path) {
		entries, _ := fs.ReadDir(f.Project, dir) // a folder that cannot be listed shows no lock file
		if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return words.OneOf(e.Name(), locks) }) {
			return true
		}
	}
	return false
}
