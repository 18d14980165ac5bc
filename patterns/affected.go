package patterns

import (
	"bytes"
	"context"
	"path"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/index"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
)

// Tree reads the files of a project quickly. It calls visit, perhaps in parallel,
// with the bytes of each file whose path wanted accepts. They are not kept.
type Tree func(wanted func(path string) bool, visit func(path string, raw []byte))

// Affected returns the files whose findings may differ between the project and
// its earlier versions, because they draw on one of some changed files.
func (p *Project) Affected(ctx context.Context, earlier []*Project, changed []string, tree Tree) []string {
	versions := []*neighbours{newNeighbours(p, "", nil)}
	for _, other := range earlier {
		versions = append(versions, newNeighbours(other, "", nil))
	}
	var affected []string
	for _, front := range lang.Frontends {
		impact := impact{Frontend: front, versions: versions}
		for _, name := range changed {
			impact.add(name)
		}
		if len(impact.changes)+len(impact.templates)+len(impact.folders) > 0 || len(impact.libraries) > 0 {
			affected = append(affected, impact.affected(ctx, tree)...)
		}
	}
	for _, c := range checks {
		for i := 0; c.Affects != nil && i < len(changed); i++ {
			affected = append(affected, c.Affects(versions[0], changed[i])...)
		}
	}
	affected = slices.Compact(slices.Sorted(slices.Values(affected)))
	// No other file is read for a test.
	return slices.DeleteFunc(affected, func(name string) bool { return versions[0].isSurelyTest(name, nil) })
}

// impact is what a change does to one language's files.
type impact struct {
	*frontend.Frontend
	// versions are the project as it is now, and then as it was.
	versions []*neighbours
	changes  []index.Change
	// templates are the names by which code calls the changed templates.
	templates []string
	// folders are those whose code is read under changed settings.
	folders []string
	// libraries are what conditions ask about, if a dependency file has changed.
	libraries []string
}

func (i *impact) holds(name string) bool {
	return lang.Describe(lang.Of(name, nil)).Family == i.Name() ||
		slices.ContainsFunc(i.Languages, func(l frontend.Language) bool { return slices.Contains(l.SharedEndings, path.Ext(name)) })
}

func (i *impact) add(name string) {
	now := i.versions[0]
	for _, before := range i.versions[1:] {
		if i.Ecosystem.MayAlter(name, before, now) {
			i.libraries = i.asksAbout()
		}
		if i.RenderedAs != nil && i.holds(name) {
			if text, isTemplate := i.RenderedAs(name); isTemplate {
				i.templates = append(i.templates, text)
			}
		}
		switch {
		case i.holds(name):
			if change := (index.Change{Path: name, Before: before.Code(name), After: now.Code(name)}); change.AltersAny() {
				i.changes = append(i.changes, change)
			}
		case i.RendersTemplates && lang.IsTemplate(lang.Of(name, nil)):
			i.templates = append(i.templates, path.Base(name))
		case i.Settings != nil:
			was, _ := before.Text(name)
			is, _ := now.Text(name)
			if folder, altered := i.Settings(name, was, is); altered {
				i.folders = append(i.folders, folder)
			}
		}
	}
}

// asksAbout returns the libraries that any rule or model depends on.
func (i *impact) asksAbout() []string {
	if kit, err := i.versions[0].project.engine.toolkit(i.Name()); err == nil {
		if compiled, err := kit.library(); err == nil {
			return compiled.AsksAbout()
		}
	}
	return nil
}

// dependsOtherwise reports whether a depends condition has another answer for a file than it had.
// An edit alone cannot tell: a version may come from a lock file, a catalogue or a parent's property.
func (i *impact) dependsOtherwise(resolvers []ir.Resolver, name string) bool {
	file := &ir.File{Path: name}
	return slices.ContainsFunc(i.libraries, func(library string) bool {
		depends := func(r ir.Resolver) bool {
			declared, ok := r.(ir.Manifest)
			return ok && declared.Depends(file, library)
		}
		return slices.ContainsFunc(resolvers[1:], func(before ir.Resolver) bool { return depends(before) != depends(resolvers[0]) })
	})
}

func (i *impact) affected(ctx context.Context, tree Tree) []string {
	imports := &index.Index{Settings: i.versions[0].packages(i.Frontend)}
	for _, version := range i.versions {
		imports.Resolvers = append(imports.Resolvers, i.NewResolver(newAbridged(version)))
	}
	var mu sync.Mutex
	var whole []string
	mayImport := func(name string) bool { return i.holds(name) || slices.Contains(i.Hosts, lang.Of(name, nil)) }
	tree(mayImport, func(name string, raw []byte) {
		imports.Add(name, i.Scan(raw))
		renders := func(template string) bool { return bytes.Contains(raw, []byte(template)) }
		isUnder := func(folder string) bool { return folder == "." || strings.HasPrefix(name, folder+"/") }
		isAltered := slices.ContainsFunc(i.templates, renders) || slices.ContainsFunc(i.folders, isUnder)
		if !isAltered && len(i.libraries) == 0 {
			return
		}
		mu.Lock()
		defer mu.Unlock()
		if isAltered || i.dependsOtherwise(imports.Resolvers, name) {
			whole = append(whole, name)
		}
	})
	return imports.Affected(ctx, i.versions[0], i.changes, whole)
}
