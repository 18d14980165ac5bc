package manifest

import (
	"path"
	"slices"
	"strings"
)

// graph is a lock file joined with its manifests, which together tell why each package is there.
type graph struct {
	*lock
	ecosystem Ecosystem
	// folders are those whose manifests it locks.
	folders []string
	// overridden has the libraries whose versions need not be those that a manifest asks for.
	overridden map[string]bool
	// named has the entries of each canonical name.
	named    map[string][]int
	packages []Package
	// packageOf has the position in packages of each entry from a registry.
	packageOf []int
}

// root is an entry that the project asks for.
type root struct {
	entry       int
	development bool
	declared    Place
}

// graphOf returns nil if there is no such file.
func (x *Inventories) graphOf(file string) *graph {
	g, known := x.graphs[file]
	if known {
		return g
	}
	if l := readLock(x.files, file); l != nil {
		g = &graph{lock: l, overridden: map[string]bool{}, named: make(map[string][]int, len(l.entries))}
		g.ecosystem, _ = Lists(file)
		for i, e := range l.entries {
			if name := g.ecosystem.canonical(e.name); len(g.named[name]) < maxCopies {
				g.named[name] = append(g.named[name], i)
			}
		}
		g.override(l.overrides)
		g.list(file, g.findRoots(x.declaredFor(g, file)))
	}
	x.graphs[file] = g
	return g
}

func (g *graph) override(selectors []string) {
	for _, selector := range selectors {
		name, _ := splitSpecifier(strings.TrimPrefix(selector, "**/"))
		g.overridden[name] = true
	}
}

// maxMembers bounds the folders of a workspace.
const maxMembers = 2000

// declaredFor returns what the manifests of a lock file's folder and workspace ask for, and notes those folders.
func (x *Inventories) declaredFor(g *graph, file string) (all []declaration) {
	home := path.Dir(file)
	seen := map[string]bool{}
	addFolders := func(globs []string) {
		for _, glob := range globs[:min(len(globs), maxMembers)] {
			for _, dir := range x.foldersAt(home, strings.Split(path.Clean(glob), "/")) {
				if !seen[dir] && len(seen) < maxMembers {
					seen[dir], g.folders = true, append(g.folders, dir)
				}
			}
		}
	}
	addFolders(append([]string{"."}, g.members...))
	for i := 0; i < len(g.folders); i++ {
		for _, name := range x.files.List(g.folders[i]) {
			if isList(name) || !slices.Contains(strings.Fields(formatOf(g.folders[i], name).locks), path.Base(file)) {
				continue
			}
			if f := Read(x.files, path.Join(g.folders[i], name)); f != nil {
				if all = append(all, x.declarations(g.ecosystem, f)...); i == 0 {
					addFolders(f.members)
					g.override(f.overrides)
				}
			}
		}
	}
	return all
}

// maxGlobDepth is how many folders "**" stands for.
const maxGlobDepth = 3

// foldersAt expands the parts of a glob.
func (x *Inventories) foldersAt(dir string, parts []string) (found []string) {
	switch {
	case len(parts) == 0:
		return []string{dir}
	case parts[0] == "**":
		rest := slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "**" })
		for depth := range maxGlobDepth + 1 {
			found = append(found, x.foldersAt(dir, append(slices.Repeat([]string{"*"}, depth), rest...))...)
		}
		return found
	case !strings.ContainsAny(parts[0], "*?["):
		return x.foldersAt(path.Join(dir, parts[0]), parts[1:])
	}
	for _, name := range x.files.List(dir) {
		folder, isFolder := strings.CutSuffix(name, "/")
		if matches, _ := path.Match(parts[0], folder); matches && isFolder && name != modules && name[0] != '.' && len(found) < maxMembers {
			found = append(found, x.foldersAt(path.Join(dir, folder), parts[1:])...)
		}
	}
	return found
}

// entriesFor returns the entries that answer a declaration. One in a version that it does not allow is stale, or another library's.
func (g *graph) entriesFor(d declaration, isRoot func(entry int) bool) []int {
	name, written := splitSpecifier(d.key)
	for _, key := range [...]string{d.key, name + "@npm:" + written} {
		if exact := g.keys[key]; g.ecosystem == NPM && exact != nil {
			return exact
		}
	}
	allowed := slices.DeleteFunc(slices.Clone(g.named[g.ecosystem.canonical(d.Name)]), func(i int) bool {
		e := &g.entries[i]
		return !e.elsewhere && !g.overridden[name] && !d.Allows(e.version)
	})
	isHoisted := func(i int) bool { return slices.Contains(g.keys[modules+name], i) }
	for _, isLikeliest := range [...]func(int) bool{isRoot, isHoisted} {
		if slices.ContainsFunc(allowed, isLikeliest) {
			return slices.DeleteFunc(allowed, func(i int) bool { return !isLikeliest(i) })
		}
	}
	return allowed
}

// locking returns the packages that answer a declaration, or nil if the lock file lacks it. G may be nil.
func (g *graph) locking(d declaration) (found []Package) {
	if g == nil {
		return nil
	}
	if g.overridden[d.Name] {
		found = []Package{} // Another package may stand in for it.
	}
	for _, i := range g.entriesFor(d, func(i int) bool { return !g.entries[i].elsewhere && g.packages[g.packageOf[i]].Direct }) {
		if found = append([]Package{}, found...); !g.entries[i].elsewhere {
			found = append(found, g.packages[g.packageOf[i]])
		}
	}
	return found
}

// findRoots believes a manifest before the lock file, which may not know what is for development.
func (g *graph) findRoots(declarations []declaration) (roots []root) {
	var listed []root
	isListed, isDeclared := map[int]bool{}, map[int]bool{}
	noted := map[need]bool{}
	note := func(n need) {
		if noted[n] || len(listed) > maxValues {
			return
		}
		noted[n] = true
		for _, i := range g.find(n) {
			listed, isListed[i] = append(listed, root{entry: i, development: n.development}), true
		}
	}
	for _, n := range g.roots {
		note(n)
	}
	for i := range g.entries {
		for _, n := range g.entries[i].needs {
			if n.listedOnly {
				note(n)
			}
		}
	}
	for _, d := range declarations {
		for _, i := range g.entriesFor(d, func(i int) bool { return isListed[i] }) {
			if d.Direct && (isListed[i] || !d.tentative || len(listed) == 0) {
				roots, isDeclared[i] = append(roots, root{i, d.Development, d.Declared}), true
			}
		}
	}
	return append(roots, slices.DeleteFunc(listed, func(r root) bool { return isDeclared[r.entry] })...)
}

// reach returns, for each entry, the nearest root that leads to it, or nil. One of the product comes before one for development.
func (g *graph) reach(roots []root) []*root {
	from := make([]*root, len(g.entries))
	for _, development := range [...]bool{false, true} {
		var queue []int
		for i := range roots {
			if r := &roots[i]; r.development == development && from[r.entry] == nil {
				from[r.entry], queue = r, append(queue, r.entry)
			}
		}
		followed := map[need]bool{}
		for ; len(queue) > 0; queue = queue[1:] {
			for _, n := range g.entries[queue[0]].needs {
				if n.listedOnly || followed[n] {
					continue
				}
				followed[n] = true
				for _, i := range g.find(n) {
					if from[i] == nil {
						from[i], queue = from[queue[0]], append(queue, i)
					}
				}
			}
		}
	}
	return from
}

// list makes one package of the entries of each version.
func (g *graph) list(file string, roots []root) {
	from := g.reach(roots)
	g.packageOf, g.packages = make([]int, len(g.entries)), make([]Package, 0, len(g.entries))
	seen, reached := make(map[[2]string]int, len(g.entries)), make([]bool, len(g.entries))
	for i, e := range g.entries {
		if e.elsewhere {
			continue
		}
		p := Package{Name: e.name, Version: e.version, Place: Place{file, e.at}, Development: e.development}
		if r := from[i]; r != nil {
			p.Through, p.Declared = g.entries[r.entry].name, r.declared
			p.Development = p.Development || !g.marksDevelopment && r.development
			if p.Direct = r.entry == i; p.Direct {
				p.Through = ""
			}
		}
		p.Indirect = !p.Direct && len(roots) > 0
		key := [2]string{g.ecosystem.canonical(e.name), e.version}
		at, known := seen[key]
		switch {
		case !known:
			at = len(g.packages)
			seen[key], g.packages = at, append(g.packages, p)
		case !reached[at] && !g.marksDevelopment:
			// pnpm lists a package once by itself, and again with each set of its peers.
			p.Place = g.packages[at].Place
			g.packages[at] = p
		case from[i] != nil || g.marksDevelopment:
			g.packages[at].join(&p)
		}
		g.packageOf[i], reached[at] = at, reached[at] || from[i] != nil
	}
}
