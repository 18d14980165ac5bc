package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"lookover/internal/advisory"
)

// Inventory is the packages from a registry that a lock file or a manifest stands for. It must not be changed.
type Inventory struct {
	Ecosystem Ecosystem
	// Packages has each version of a package once.
	Packages []Package
	// Fault says why there may be more.
	Fault error
}

// Place is an offset in a file.
type Place struct {
	Path string
	At   int
}

// Package is one version of a library that a project installs.
type Package struct {
	Name, Version string
	// Open says that nothing fixes the version. Version is then the least that is allowed, or "" if that is not known.
	Open bool
	// Place is where the version is written: for what a manifest declares, that may be its lock file or its parent.
	Place
	// Direct says that the project asks for it by name, and Indirect that only another library does. The files may tell neither.
	Direct, Indirect bool
	// Development says that the product is installed without it.
	Development bool
	// Through is a direct dependency that brings it in, if that is known.
	Through string
	// Declared is where a manifest asks for it, or for Through. It may be the zero value.
	Declared Place

	allowed versions
}

// Allows reports whether a package that is Open may be installed in a version.
func (p *Package) Allows(release string) bool {
	return !Ecosystem("").versions(release).and(p.allowed).isEmpty()
}

// binaryLock is what Bun wrote before bun.lock. It has no published format.
const binaryLock = "bun.lockb"

// Lists returns the ecosystem of the packages that a file may list, or "", and whether it is a lock file.
func Lists(file string) (e Ecosystem, isLock bool) {
	dir, name := path.Split(file)
	if locked, read := lockReader(name); read != nil || name == binaryLock {
		return cmp.Or(locked, NPM), true
	}
	switch name {
	case "deno.json", "deno.jsonc", "environment.yml", "go.work":
		return "", false
	}
	return formatOf(dir, name).ecosystem, false
}

func (e Ecosystem) canonical(name string) string { return advisory.Canonical(string(e), name) }

// Inventories works out those of a project's files, each lock file's once. It serves one goroutine.
type Inventories struct {
	files  Files
	graphs map[string]*graph
}

// NewInventories reads nothing yet.
func NewInventories(files Files) *Inventories { return &Inventories{files, map[string]*graph{}} }

var errUnread = errors.New("it could not be read")

// Of takes a file that Lists knows.
func (x *Inventories) Of(file string) Inventory {
	ecosystem, isLock := Lists(file)
	inventory := Inventory{Ecosystem: ecosystem}
	switch {
	case path.Base(file) == binaryLock:
		if x.lockOf(path.Join(path.Dir(file), "package.json")) == nil {
			inventory.Fault = errors.New(`it is binary; "bun install --save-text-lockfile" writes a bun.lock, which is read`)
		}
	case isLock:
		inventory.Fault = errUnread
		if g := x.graphOf(file); g != nil {
			inventory.Packages, inventory.Fault = g.packages, g.fault
		}
	default:
		inventory.Packages, inventory.Fault = x.ofManifest(ecosystem, file)
	}
	return inventory
}

func (x *Inventories) ofManifest(e Ecosystem, file string) (all []Package, fault error) {
	f := Read(x.files, file)
	if f == nil && IsModule(x.files, file) {
		return nil, nil
	}
	if f == nil {
		return nil, errUnread
	} else if f.Partial {
		fault = errors.New("it is cut short, does not parse or is too large for a manifest")
	}
	seen := map[[2]string]int{}
	for _, m := range x.withLinked(e, f) {
		if m.Partial && e == PyPI && fault == nil {
			fault = fmt.Errorf("it includes %s, which is cut short", m.Path)
		}
		g := x.lockOf(m.Path)
		for _, d := range x.declarations(e, m) {
			if m != f && e != PyPI && !d.borrowed {
				continue
			}
			found := g.locking(d)
			if found == nil && !d.tentative {
				found = []Package{d.Package}
			}
			for _, p := range found {
				key := [2]string{e.canonical(p.Name), p.Version}
				if at, known := seen[key]; known {
					all[at].join(&p)
				} else {
					seen[key], all = len(all), append(all, p)
				}
			}
		}
	}
	return all, fault
}

// join takes in another mention of the same package.
func (p *Package) join(other *Package) {
	if other.Direct && !p.Direct || p.Declared.Path == "" && !p.Direct {
		p.Direct, p.Indirect, p.Through, p.Declared = other.Direct, other.Indirect, other.Through, other.Declared
	}
	p.Development = p.Development && other.Development
}

// withLinked returns a manifest, the lists that it includes, and the modules that may take versions from it.
func (x *Inventories) withLinked(e Ecosystem, f *File) []*File {
	found := []*File{f}
	for i := 0; i < min(len(found), maxLinked); i++ {
		dir, name := path.Split(found[i].Path)
		var linked []string
		switch {
		case e == PyPI:
			linked = slices.DeleteFunc(slices.Clone(found[i].includes), func(name string) bool { return !isList(name) })
		case name == "gradle.properties":
			linked = []string{"build.gradle", "build.gradle.kts"}
		case name == "pom.xml":
			for _, module := range found[i].members {
				linked = append(linked, path.Join(module, name))
			}
		}
		for _, other := range linked[:min(len(linked), maxLinked)] {
			other = path.Join(dir, other)
			if m := Read(x.files, other); m != nil && !slices.ContainsFunc(found, func(f *File) bool { return f.Path == other }) {
				found = append(found, m)
			}
		}
	}
	return found
}

// lockOf returns the lock file in a manifest's folder, or else that of its workspace, or nil.
func (x *Inventories) lockOf(file string) *graph {
	home, name := path.Dir(file), path.Base(file)
	if isList(name) {
		return nil // It is installed by itself.
	}
	candidates := strings.Fields(formatOf(home, name).locks)
	for dir := range upward(home) {
		listed := x.files.List(dir)
		for _, candidate := range candidates {
			if _, read := lockReader(candidate); read == nil || !slices.Contains(listed, candidate) {
				continue
			}
			if g := x.graphOf(path.Join(dir, candidate)); g != nil && slices.Contains(g.folders, home) {
				return g
			}
		}
	}
	return nil
}
