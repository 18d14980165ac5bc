// Package delivery checks how a project is kept and shipped: its commit
// messages, the size of a change, CI, lock files, and the documents that it
// must have.
package delivery

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/words"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "commit-message-format", Run: malformedCommit},
	{Name: "commit-type-unknown", Run: unknownCommitType},
	{Name: "oversized-change", Scope: check.Change, Run: oversizedChange},
	{Name: "ci-without-tests", Scope: check.Project, Inherited: true, Run: ciWithoutTests},
	{Name: "unlocked-dependencies", Run: unlockedDependencies},
	{Name: "missing-readme", Scope: check.Project, Run: missingDocument("readme")},
	{Name: "missing-security-policy", Scope: check.Project, Inherited: true, Run: missingDocument("security")},
}

// missingDocument looks in the places where source hosts look.
func missingDocument(name string) check.Func {
	return func(f *check.File) []check.Match {
		if slices.ContainsFunc(f.Paths, func(file string) bool { return isDocument(file, name) }) {
			return nil
		}
		return []check.Match{atFrontDoor(f.Paths)}
	}
}

func isDocument(file, name string) bool {
	base := strings.ToLower(path.Base(file))
	ending := path.Ext(base)
	return strings.TrimSuffix(base, ending) == name && (ending == "" || words.OneOf(ending, ".md .markdown .rst .txt .adoc")) &&
		words.OneOf(path.Dir(file), ". .github .gitlab docs .well-known")
}

// atFrontDoor places a finding about what a project lacks on its README, else its manifest, else its first file.
func atFrontDoor(paths []string) check.Match {
	for _, test := range []func(string) bool{
		func(file string) bool { return path.Dir(file) == "." && isDocument(file, "readme") },
		func(file string) bool {
			return words.OneOf(file, "package.json pyproject.toml go.mod pom.xml build.gradle requirements.txt Cargo.toml")
		},
		func(file string) bool { return !strings.HasPrefix(file, ".") },
	} {
		if i := slices.IndexFunc(paths, test); i >= 0 {
			return check.About(paths[i], "")
		}
	}
	return check.About(paths[0], "")
}
