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
	first map[[2]string]func() []importer
	// reading holds the scans that were started ahead of the first question.
	reading sync.WaitGroup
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

// start has the files under a folder read while the caller goes on, and returns what waits for their imports.
func (x *Imports) start(p *Project, front *frontend.Frontend, dir string) func() []importer {
	key := [2]string{front.Name(), dir}
	if x.first == nil {
		x.first = map[[2]string]func() []importer{}
	}
	if x.first[key] == nil {
		scan := sync.OnceValue(func() []importer { return x.scan(p, front, dir) })
		x.first[key] = scan
		x.reading.Go(func() {
			defer func() { _ = recover() }() // Whoever asks for the result meets the panic again, and reports a gap.
			scan()
		})
	}
	return x.first[key]
}

// firstImport returns the first place where the product imports a wanted module.
func firstImport(files *neighbours, front *frontend.Frontend, importers []importer, wanted func(module string) bool) (manifest.Place, bool) {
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
