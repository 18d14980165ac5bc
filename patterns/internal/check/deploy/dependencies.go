package deploy

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

func undeclaredDependencies(f *check.File) []check.Match {
	project, ok := f.Resolver.(interface {
		Above(file string) []*manifest.File
	})
	libraries := f.Conventions().Libraries
	if !ok || f.Project == nil || libraries.Of == nil || libraries.Inline != "" && bytes.Contains(f.Text, []byte(libraries.Inline)) {
		return nil
	}
	manifests := sync.OnceValue(func() []*manifest.File { return project.Above(f.Path) })
	optional := optionalSpans(f.Code)
	var matches []check.Match
	seen := map[string]bool{}
	for _, imported := range f.Code.Imports {
		name := libraries.Of(cmp.Or(imported.Written, imported.Module))
		if name == "" || seen[name] || slices.ContainsFunc(optional, func(s ir.Span) bool { return s.Contains(imported.Span) }) {
			continue
		}
		seen[name] = true
		if slices.ContainsFunc(manifests(), func(m *manifest.File) bool { return mayDeclare(f, m, name) }) || isOwn(f, imported, name) || isAlias(f, name) {
			continue
		}
		message, confidence := "A library is imported, but the project has no manifest that declares it.", finding.MediumConfidence
		if len(manifests()) > 0 {
			message = fmt.Sprintf("%s is imported, but %s does not declare it.", name, mainManifest(manifests()).Path)
			if !libraries.LooselyNamed {
				confidence = finding.HighConfidence
			}
		}
		line := f.Code.Text[bytes.LastIndexByte(f.Code.Text[:imported.Start], '\n')+1:]
		isErased := bytes.HasPrefix(bytes.TrimLeft(line, " \t"), []byte("import type ")) // it is gone before the program runs
		isLazy := libraries.LooselyNamed && bytes.IndexAny(line, " \t") == 0             // imported only where an option needs it
		isPart := slices.ContainsFunc(strings.Fields(libraries.PartOf[name]), func(whole string) bool {
			return slices.ContainsFunc(manifests(), func(m *manifest.File) bool { return mayDeclare(f, m, whole) })
		})
		m := check.At(imported.Span, confidence, message).Doubted(facts.Tolerable, isPart || isErased || isLazy)
		m.Doubt(facts.PerhapsGenerated, words.Of(name).Has("generated"))
		matches = append(matches, m.Doubted(facts.ForDevelopment, isTooling(f)))
	}
	return matches
}

// mainManifest is the one that declares most, of those in the nearest folder that declares anything.
func mainManifest(nearestFirst []*manifest.File) *manifest.File {
	main := nearestFirst[0]
	for _, m := range nearestFirst[1:] {
		isRival := len(main.Requires) == 0 || path.Dir(m.Path) == path.Dir(main.Path) && !words.Of(path.Base(m.Path)).Has("dev test* docs")
		if isRival && (len(m.Requires) > len(main.Requires) || words.Of(path.Base(main.Path)).Has("dev test* docs")) {
			main = m
		}
	}
	return main
}

// optionalSpans are where an import may fail or never run: in a try, or under a condition.
func optionalSpans(file *ir.File) []ir.Span {
	var spans []ir.Span
	file.Walk(func(n ir.Node) bool {
		switch n.(type) {
		case *ir.Try, *ir.If:
			spans = append(spans, n.Pos())
			return false
		}
		return true
	})
	return spans
}

func mayDeclare(f *check.File, m *manifest.File, name string) bool {
	provides := func(declared string) bool { return f.Conventions().Libraries.Provides(declared, name) }
	return m.Partial || provides(m.Name) || slices.ContainsFunc(m.Requires, func(r manifest.Requirement) bool {
		return provides(r.Name) || slices.ContainsFunc(r.Extras, provides)
	})
}

// isOwn reports a module of the project, even one that only a bundler's alias or a changed search path would find.
func isOwn(f *check.File, imported *ir.Import, name string) bool {
	if f.Resolver != nil {
		if _, ok := f.Resolver.Import(f.Code, imported.Module); ok {
			return true
		}
	}
	stem, inScope, _ := strings.Cut(strings.TrimPrefix(name, "@"), "/")
	// A bundler's alias also leads to pictures and styles, which no resolver follows.
	isAsset := words.OneOf(path.Ext(imported.Module), ".svg .png .jpg .gif .webp .css .scss")
	ending := f.Conventions().Libraries.ModuleEnding
	for dir := range outline.Upward(f.Path) {
		for _, home := range []string{dir, path.Join(dir, "src"), path.Join(dir, "lib")} {
			entries, _ := fs.ReadDir(f.Project, home) // no folder, no module
			if e := check.Entry(entries, stem); e != nil && e.IsDir() || ending != "" && check.Entry(entries, stem+ending) != nil {
				return true
			}
			if isAsset && check.Entry(entries, inScope) != nil {
				return true
			}
		}
	}
	return false
}

// isAlias reports a name that the settings above a file map to a folder, whatever kind of file is imported through it.
func isAlias(f *check.File, name string) bool {
	scope, _, _ := strings.Cut(name, "/")
	for dir := range outline.Upward(f.Path) {
		entries, _ := fs.ReadDir(f.Project, dir) // no folder, no settings
		for _, entry := range entries {
			if matches, _ := path.Match(f.Conventions().Libraries.AliasFiles, entry.Name()); !matches {
				continue
			}
			text, _ := fs.ReadFile(f.Project, path.Join(dir, entry.Name())) // what cannot be read maps nothing
			if check.Holds(text, `"`+name+`/*" "`+scope+`/*"`) {
				return true
			}
		}
	}
	return false
}
