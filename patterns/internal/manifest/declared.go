package manifest

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"lookover/patterns/internal/words"
)

// declaration is a package as a manifest alone tells of it.
type declaration struct {
	Package
	// key is how Yarn refers to it.
	key string
	// borrowed says that its version is a property, which another file may set.
	borrowed bool
	// tentative is one that counts only if a lock file has it.
	tentative bool
}

// declarations returns what a manifest asks of a registry.
func (x *Inventories) declarations(e Ecosystem, f *File) (all []declaration) {
	scope, places := x.scopeOf(e, f), x.placesIn(f)
	requires := f.Requires
	for _, alias := range sortedKeys(f.aliases) {
		if !strings.HasPrefix(alias, "libs.bundles.") {
			requires = append(slices.Clip(requires), f.aliases[alias]...)
		}
	}
	managed, isCompiled := managedIn(e, scope), x.isCompiled(f)
	for _, r := range requires {
		d := declaration{key: r.Name + "@" + r.Version, borrowed: strings.Contains(r.Version, "$")}
		d.Place = Place{f.Path, places.find(&r)}
		d.Declared, d.Development = d.Place, r.development
		d.Direct, d.Indirect = r.Role != Managed && !r.indirect, r.indirect
		stated := []setter{{r, f}}
		if r.Version == "" && r.Role != Managed && (e == Maven || e == NuGet) {
			stated = managed(r)
		}
		for _, s := range stated {
			if s.file != f || s.Version != r.Version {
				d.Place = Place{s.file.Path, x.placesIn(s.file).find(&s.Requirement)}
			}
			name, written := e.installed(expand(s.Name, scope), expand(s.Version, scope), s.fork)
			// A module of the same build shares the project's group and version.
			isOwn := e == Maven && strings.HasPrefix(name+":", expand("${project.groupId}:", scope)) && written == expand("${project.version}", scope)
			if d.Name = name; name != "" && !r.elsewhere && !isOwn {
				d.setVersion(e, written)
				d.tentative = d.Open && (r.tentative || r.Role == Managed || isCompiled)
				all = append(all, d)
			}
		}
	}
	return all
}

// isCompiled reports whether a list of Python requirements stands beside a manifest, to pin what that leaves open.
func (x *Inventories) isCompiled(f *File) bool {
	dir, name := path.Split(f.Path)
	compiled := "requirements.txt"
	if stem, isInput := strings.CutSuffix(name, ".in"); isInput {
		compiled = stem + ".txt"
	} else if !slices.Contains(f.Locks(), compiled) {
		return false
	}
	return slices.Contains(x.files.List(path.Clean(dir)), compiled)
}

// scopeOf returns the files from which a manifest takes properties and versions, itself first.
func (x *Inventories) scopeOf(e Ecosystem, f *File) []*File {
	project, dir := e.In(x.files), path.Dir(f.Path)
	switch {
	case e == NuGet:
		isProject := func(other *File) bool { return path.Ext(other.Path) != ".props" }
		return append([]*File{f}, slices.DeleteFunc(project.Above(f.Path), isProject)...)
	case e != Maven:
		return []*File{f}
	case path.Base(f.Path) == "pom.xml":
		return append([]*File{f}, project.inFolder(dir)...)
	}
	return append([]*File{f}, project.gradleScope(dir)...)
}

// setter is a requirement that states a version, and its file.
type setter struct {
	Requirement
	file *File
}

// managedIn returns a look-up of what states the version of a requirement that has none: a catalogue's alias, or the nearest managed version.
func managedIn(e Ecosystem, scope []*File) func(r Requirement) []setter {
	known := map[string][]setter{}
	for _, f := range slices.Backward(scope) {
		for _, r := range f.Requires {
			if r.Role == Managed {
				known[e.canonical(expand(r.Name, scope))] = []setter{{r, f}}
			}
		}
		for alias, libraries := range f.aliases {
			known[alias] = nil
			for _, r := range libraries {
				known[alias] = append(known[alias], setter{r, f})
			}
		}
	}
	return func(r Requirement) []setter {
		if found := known[e.canonical(expand(r.Name, scope))]; found != nil {
			return found
		}
		return []setter{{r, scope[0]}}
	}
}

// installed returns the package that a requirement means, or "" if it is none from a registry.
func (e Ecosystem) installed(name, version, fork string) (string, string) {
	if fork != "" {
		var release string
		name, release = splitSpecifier(fork)
		version = cmp.Or(release, version)
	}
	if alias, isAlias := strings.CutPrefix(version, "npm:"); isAlias && e == NPM {
		name, version = splitSpecifier(alias)
	}
	switch {
	case e == NPM && strings.ContainsAny(version, ":/") && !strings.HasPrefix(version, "catalog:"),
		e == PyPI && strings.HasPrefix(version, "@"),
		e == Go && version == "",
		e == Maven && (!strings.Contains(strings.Trim(name, ":"), ":") || strings.HasSuffix(version, "-SNAPSHOT")),
		e == Composer && (!strings.Contains(name, "/") || strings.HasPrefix(version, "dev-")):
		return "", ""
	}
	return name, version
}

// pin is one version, after what its ecosystem writes for "exactly".
var pin = lazy(`^(={0,3}|\[)\s*(v?\d[\w.!+-]{0,100}?)(?:\]|!!)?$`)

func (d *declaration) setVersion(e Ecosystem, written string) {
	written = strings.TrimSpace(written)
	switch e { //nolint:exhaustive // the others' operators are understood as they are
	case Cargo:
		if isRelease(written) && !strings.Contains(written, "*") {
			written = "^" + written
		}
	case RubyGems, Composer:
		written = strings.NewReplacer("~>", "~=", "~", "~=", "||", "||", "|", "||").Replace(written)
	}
	d.allowed = e.versions(written)
	parts := pin().FindStringSubmatch(written)
	if parts == nil && e == Maven && written != "" && !isDynamic(written) && !strings.ContainsAny(written, "$[( ") {
		parts = []string{2: written} // Any word may be a version there.
	}
	if d.Open = parts == nil || !d.allowed.isExact() && (e == NPM || d.allowed != anyVersion); !d.Open {
		d.Version = parts[2]
	} else if d.Version = ""; d.allowed.low != (version{}) && !d.allowed.isEmpty() {
		low := d.allowed.low
		d.Version = strconv.Itoa(low[0]) + "." + strconv.Itoa(low[1]) + "." + strconv.Itoa(low[2])
	}
	if !d.Open && (e == Maven || e == NuGet) {
		d.allowed.high = anyVersion.high // A lock file may have a later version, which settles a conflict.
	}
}

// places has, for a manifest in JSON or TOML, the offsets of each key and text in its lists of libraries.
type places map[string][]mention

type mention struct {
	at          int
	development bool
}

func (x *Inventories) placesIn(f *File) places {
	return digest(x.files, f.Path, func(text []byte) places { return readPlaces(f, text) })
}

func readPlaces(f *File, text []byte) places {
	tree := absent
	switch ending := path.Ext(f.Path); {
	case f.Partial:
	case ending == ".json":
		tree, _ = jsonTree(withoutMark(text)) // It has parsed before.
	case ending == ".toml" || path.Base(f.Path) == "Pipfile":
		tree, _ = tomlTree(withoutMark(text))
	}
	found := places{}
	var visit func(n *node, inList, development bool)
	visit = func(n *node, inList, development bool) {
		for i := range n.children {
			child := &n.children[i]
			if written := cmp.Or(child.key, child.text); inList {
				found[written] = append(found[written], mention{child.at, development})
			}
			named := words.Of(child.key)
			isList := named.EndsIn("dependencies dependency_groups require requires require_dev packages libraries")
			visit(child, inList || isList, development || named.Has("dev build group*"))
		}
	}
	visit(tree, false, false)
	return found
}

// find returns the offset of a requirement's own mention.
func (p places) find(r *Requirement) int {
	mentions := p[cmp.Or(r.written, r.Name)]
	if len(mentions) == 0 {
		return cmp.Or(r.own, r.At)
	}
	return mentions[max(0, slices.IndexFunc(mentions, func(m mention) bool { return m.development == r.development }))].at
}
