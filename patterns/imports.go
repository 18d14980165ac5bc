package patterns

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/manifest"
)

// Imports knows which libraries a project's own code imports. It reads the files under a folder when it is first asked about that.
type Imports struct {
	// Under gives the files in and below a folder, by their paths in the project.
	Under func(dir string) Tree
	// first has, for a language and a folder, each module with the first file that imports it.
	first map[[2]string][]importer
}

type importer struct{ path, module string }

func frontendOf(e manifest.Ecosystem) *frontend.Frontend {
	for _, front := range lang.Frontends {
		if front.Ecosystem == e && front.Libraries.Is != nil {
			return front
		}
	}
	return nil
}

// find returns the first place under a folder where the product imports a wanted module.
func (x *Imports) find(files *neighbours, front *frontend.Frontend, dir string, wanted func(module string) bool) (manifest.Place, bool) {
	key := [2]string{front.Name(), dir}
	importers, known := x.first[key]
	if !known {
		if importers = x.scan(files.project, front, dir); x.first == nil {
			x.first = map[[2]string][]importer{}
		}
		x.first[key] = importers
	}
	at := slices.IndexFunc(importers, func(i importer) bool { return wanted(i.module) })
	if at < 0 {
		return manifest.Place{}, false
	}
	text, _ := files.Text(importers[at].path)
	return manifest.Place{Path: importers[at].path, At: mentionOf(front, text, importers[at].module)}, true
}

// mentionOf returns the offset of the line that imports a module, or else of its first mention.
func mentionOf(front *frontend.Frontend, text []byte, module string) int {
	at := 0
	for line := range bytes.Lines(text) {
		if slices.ContainsFunc(front.Scan(line).Imports, func(i lower.Imported) bool { return i.Module == module }) {
			return at
		}
		at += len(line)
	}
	return max(0, bytes.Index(text, []byte(module)))
}

func (x *Imports) scan(p *Project, front *frontend.Frontend, dir string) (importers []importer) {
	isProduct := func(name string) bool {
		if language := lang.Of(name, nil); lang.Describe(language).Family != front.Name() && !slices.Contains(front.Hosts, language) {
			return false
		}
		if role := p.givenRole(name); role != "" {
			return role == productionRole
		}
		base := path.Base(name)
		servesTool := strings.Contains(base, ".config.") || strings.Contains(base, ".stories.") || strings.HasSuffix(base, ".d.ts") ||
			strings.HasPrefix(base, ".") || strings.HasPrefix(strings.ToLower(base), "gulpfile.") || base == "setup.py"
		return !servesTool && !lang.IsTest(name) &&
			!lang.IsTooling(name) && lang.DevelopmentEvidence(name) == frontend.NoEvidence
	}
	var mu sync.Mutex
	first := map[string]string{}
	x.Under(dir)(isProduct, func(name string, raw []byte) {
		header := front.Scan(raw)
		mu.Lock()
		defer mu.Unlock()
		for _, imported := range header.Imports {
			if known := first[imported.Module]; !strings.HasPrefix(imported.Module, ".") && (known == "" || name < known) {
				first[imported.Module] = name
			}
		}
	})
	for module, name := range first {
		importers = append(importers, importer{name, module})
	}
	slices.SortFunc(importers, func(a, b importer) int { return cmp.Or(cmp.Compare(a.path, b.path), cmp.Compare(a.module, b.module)) })
	return importers
}
