package delivery

import (
	"fmt"
	"io/fs"
	"path"
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/words"
)

func unlockedDependencies(f *check.File) []check.Match {
	if f.IsTest() || f.Project == nil {
		return nil
	}
	declared := manifest.Parse(f.Path, f.Text)
	loose := slices.DeleteFunc(declared.Requires, func(r manifest.Requirement) bool { return !r.Loose })
	if len(loose) == 0 || isLocked(f, declared.Locks()) {
		return nil
	}
	message := "This dependency has no exact version, and no lock file fixes one."
	if locks := declared.Locks(); len(locks) > 0 && !words.OneOf(path.Ext(f.Path), ".txt .gradle .kts") {
		message = fmt.Sprintf("No lock file, such as %s, fixes the versions of these dependencies.", locks[0])
	}
	first := slices.MinFunc(loose, func(a, b manifest.Requirement) int { return a.At - b.At })
	span := outline.FirstLine(&ir.File{Text: f.Text}, ir.Span{Start: int32(first.At), End: int32(len(f.Text))})
	m := check.At(span, "", message).Doubted(facts.Tolerable, isLibrary(f, declared))
	buildsDocs := !slices.ContainsFunc(loose, func(r manifest.Requirement) bool { return !words.Of(r.Name).Has("mkdocs* sphinx*") })
	return []check.Match{m.Doubted(facts.ForDevelopment, buildsDocs || f.IsForDevelopment() || words.Of(path.Dir(f.Path)).Has("dev doc docs"))}
}

// isLibrary reports a package that is published for others, whose own lock files decide its dependencies' versions.
func isLibrary(f *check.File, declared *manifest.File) bool {
	if node := declared.Node; node != nil {
		return !node.Private && node.Scripts.Start == "" && (node.Exports != nil || node.Files != nil)
	}
	if path.Base(f.Path) == "pyproject.toml" {
		return check.Holds(f.Text, "classifiers") // they describe it to those who search the registry
	}
	sources, _ := fs.ReadDir(f.Project, path.Join(path.Dir(f.Path), "src")) // no folder, no crate
	return path.Base(f.Path) == "Cargo.toml" && check.Entry(sources, "lib.rs") != nil && check.Entry(sources, "main.rs") == nil
}

// isLocked looks above the manifest too, where a workspace keeps one lock file for all.
func isLocked(f *check.File, locks []string) bool {
	for dir := range outline.Upward(f.Path) {
		entries, _ := fs.ReadDir(f.Project, dir) // a folder that cannot be listed shows no lock file
		if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return slices.Contains(locks, e.Name()) }) {
			return true
		}
	}
	return false
}
