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
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

func undeclaredDependencies(f *check.File) []check.Match {
	project, ok := f.Resolver.(interface {
		Above(file string) []*manifest.File
	})
	// A script may declare its own dependencies in a comment.
	if !ok || f.Project == nil || f.Language == "python" && bytes.Contains(f.Text, []byte("# /// script")) {
		return nil
	}
	manifests := sync.OnceValue(func() []*manifest.File { return project.Above(f.Path) })
	optional := optionalSpans(f.Code)
	var matches []check.Match
	seen := map[string]bool{}
	for _, imported := range f.Code.Imports {
		name := libraryOf(f.Language, imported)
		if name == "" || seen[name] || slices.ContainsFunc(optional, func(s ir.Span) bool { return s.Contains(imported.Span) }) {
			continue
		}
		seen[name] = true
		if slices.ContainsFunc(manifests(), func(m *manifest.File) bool { return mayDeclare(m, f.Language, name) }) || isOwn(f, imported, name) {
			continue
		}
		message, confidence := name+" is imported, but the project has no manifest that declares it.", finding.MediumConfidence
		if len(manifests()) > 0 {
			message = fmt.Sprintf("%s is imported, but %s does not declare it.", name, manifests()[0].Path)
			if f.Language != "python" { // where a distribution may bear any name
				confidence = finding.HighConfidence
			}
		}
		matches = append(matches, check.At(imported.Span, confidence, message))
	}
	return matches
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

// libraryOf names the package that an import needs, or is "" if it needs none.
func libraryOf(language string, imported *ir.Import) string {
	written := cmp.Or(imported.Written, imported.Module)
	first, rest, _ := strings.Cut(written, "/")
	switch language {
	case "python":
		if first, _, _ = strings.Cut(written, "."); strings.HasPrefix(first, "_") || words.OneOf(first, pythonModules) {
			return ""
		}
		return first
	case "go":
		if !strings.Contains(first, ".") {
			return ""
		}
		return written
	}
	// Paths, aliases and specifiers that carry their own source.
	if first == "" || first == "@" || strings.ContainsAny(first[:1], ".~#$") || strings.ContainsAny(written, ":!") || words.OneOf(first, nodeModules) {
		return ""
	}
	if first[0] == '@' {
		name, _, _ := strings.Cut(rest, "/")
		return first + "/" + name
	}
	return first
}

func mayDeclare(m *manifest.File, language, name string) bool {
	provides := func(declared string) bool {
		switch language {
		case "go":
			return strings.HasPrefix(name+"/", declared+"/")
		case "python":
			// yaml is in PyYAML, django_filters in django-filter, and strawberry_django in strawberry-graphql-django.
			declared = strings.Join(words.Split(declared), "")
			return !slices.ContainsFunc(words.Split(distributionOf(name)), func(word string) bool {
				return !strings.Contains(declared, strings.TrimSuffix(word, "s"))
			})
		}
		return declared == name || declared == "@types/"+strings.ReplaceAll(strings.TrimPrefix(name, "@"), "/", "__")
	}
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
	stem, _, _ := strings.Cut(strings.TrimPrefix(name, "@"), "/")
	for dir := range outline.Upward(f.Path) {
		for _, home := range []string{dir, path.Join(dir, "src"), path.Join(dir, "lib")} {
			entries, _ := fs.ReadDir(f.Project, home) // no folder, no module
			if e := check.Entry(entries, stem); e != nil && e.IsDir() || f.Language == "python" && check.Entry(entries, stem+".py") != nil {
				return true
			}
		}
	}
	return false
}
