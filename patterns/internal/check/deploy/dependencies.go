package deploy

import (
	"bytes"
	"cmp"
	"encoding/json"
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
	"lookover/review/finding"
)

// manifest is what the manifests above a file declare.
type manifest struct {
	// path is the nearest manifest, or "" if there is none.
	path  string
	names []string
	// opaque is set when one could not be read, so that anything may be declared.
	opaque bool
}

func (m *manifest) add(file string, names ...string) {
	m.path, m.names = cmp.Or(m.path, file), append(m.names, names...)
}

func undeclaredDependencies(f *check.File) []check.Match {
	if f.Project == nil {
		return nil
	}
	declared := sync.OnceValue(func() *manifest { return readManifests(f) })
	optional := optionalSpans(f.Code)
	var matches []check.Match
	seen := map[string]bool{}
	for _, imported := range f.Code.Imports {
		name := libraryOf(f.Language, imported)
		if name == "" || seen[name] || slices.ContainsFunc(optional, func(s ir.Span) bool { return s.Contains(imported.Span) }) {
			continue
		}
		seen[name] = true
		m := declared()
		if m.opaque || m.declares(f.Language, name) || isOwn(f, imported, name) {
			continue
		}
		message := fmt.Sprintf("%s is imported, but %s does not declare it.", name, m.path)
		if m.path == "" {
			message = name + " is imported, but the project has no manifest that declares it."
		}
		confidence := finding.HighConfidence
		if f.Language == "python" || m.path == "" {
			confidence = finding.MediumConfidence // a distribution may bear any name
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

func (m *manifest) declares(language, name string) bool {
	return slices.ContainsFunc(m.names, func(declared string) bool {
		switch language {
		case "go":
			return strings.HasPrefix(name+"/", declared+"/")
		case "python":
			// yaml is in PyYAML, django_filters in django-filter, and strawberry_django in strawberry-graphql-django.
			return !slices.ContainsFunc(words.Split(distributionOf(name)), func(word string) bool {
				return !strings.Contains(declared, strings.TrimSuffix(word, "s"))
			})
		}
		return declared == name || declared == "@types/"+strings.ReplaceAll(strings.TrimPrefix(name, "@"), "/", "__")
	})
}

func squeeze(name string) string { return strings.Join(words.Split(name), "") }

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

var requirementName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[A-Za-z][\w.-]+`) })

func readManifests(f *check.File) *manifest {
	m := &manifest{opaque: f.Language == "python" && bytes.Contains(f.Text, []byte("# /// script"))}
	for dir := range outline.Upward(f.Path) {
		for _, file := range manifestsIn(f.Project, dir, f.Language) {
			text, err := fs.ReadFile(f.Project, file)
			switch {
			case err != nil || strings.HasPrefix(path.Base(file), "deno.json"):
				m.opaque = true
			case f.Language == "go":
				m.add(file, strings.Fields(string(text))...)
			case f.Language == "python":
				m.addRequirements(file, text)
			default:
				m.addPackage(file, text)
			}
		}
	}
	return m
}

func manifestsIn(files fs.FS, dir, language string) []string {
	var found []string
	mayDeclare := func(e fs.DirEntry) bool {
		return e.Name() == "setup.py" || !words.OneOf(path.Ext(e.Name()), ".py .js .jsx .ts .tsx .go .java")
	}
	for _, entry := range check.Sift(files, dir, "not code", mayDeclare) {
		name, wanted := entry.Name(), false
		switch language {
		case "go":
			wanted = name == "go.mod"
		case "python":
			if name == "requirements" && entry.IsDir() {
				inside, _ := fs.Glob(files, path.Join(dir, name, "*.txt")) // a folder name that is no pattern matches nothing
				found = append(found, inside...)
			}
			wanted = words.OneOf(name, "pyproject.toml setup.py setup.cfg Pipfile environment.yml") ||
				strings.Contains(name, "requirements") && words.OneOf(path.Ext(name), ".txt .in")
		default:
			wanted = words.OneOf(name, "package.json deno.json deno.jsonc")
		}
		if wanted {
			found = append(found, path.Join(dir, name))
		}
	}
	return found
}

// addRequirements takes every word outside comments for a name, since Python's
// manifests come in many forms and setup.py is a program. It errs towards silence.
func (m *manifest) addRequirements(file string, text []byte) {
	m.add(file)
	for line := range bytes.Lines(text) {
		line, _, _ = bytes.Cut(bytes.ReplaceAll(line, []byte("#egg="), []byte(" ")), []byte("#"))
		if bytes.HasPrefix(bytes.TrimSpace(line), []byte("description")) {
			continue
		}
		for _, name := range requirementName().FindAll(line, -1) {
			m.add(file, squeeze(string(name)))
		}
	}
}

func (m *manifest) addPackage(file string, text []byte) {
	var declared struct {
		Name                                                                  string
		Dependencies, DevDependencies, PeerDependencies, OptionalDependencies map[string]json.RawMessage
	}
	if json.Unmarshal(text, &declared) != nil {
		m.opaque = true
	}
	m.add(file, declared.Name)
	for _, group := range []map[string]json.RawMessage{declared.Dependencies, declared.DevDependencies, declared.PeerDependencies, declared.OptionalDependencies} {
		for name := range group {
			m.add(file, name)
		}
	}
}
