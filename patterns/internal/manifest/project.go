package manifest

import (
	"cmp"
	"iter"
	"path"
	"slices"
	"strings"
	"sync"

	"golang.org/x/mod/module"

	"lookover/patterns/internal/ir"
)

// Project implements ir.Manifest for one ecosystem. A resolver embeds it.
type Project struct {
	ecosystem Ecosystem
	files     Files

	mu      sync.Mutex
	answers map[question]bool
}

type question struct{ dir, library string }

// In returns the view of a project's manifests. It reads nothing until it is asked.
func (e Ecosystem) In(files Files) *Project {
	return &Project{ecosystem: e, files: files, answers: map[question]bool{}}
}

// MayAlter reports whether an edit to a file can change what Depends says. While a manifest is half written, that is unknown.
func (e Ecosystem) MayAlter(file string, before, after Files) bool {
	if locked, read := lockReader(path.Base(file)); read != nil {
		return locked == e
	}
	isPartial := func(f *File) bool { return f != nil && f.Partial }
	isOwn := e != "" && formatOf(path.Split(file)).ecosystem == e || e == PyPI && isList(file)
	return isOwn && !isPartial(Read(before, file)) && !isPartial(Read(after, file))
}

func upward(dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for at := dir; yield(at) && at != path.Dir(at); {
			at = path.Dir(at)
		}
	}
}

// maxLinked bounds the files that one folder's manifests include or inherit from.
const maxLinked = 64

// inFolder returns a folder's manifests, and after them those that they include or inherit from.
func (p *Project) inFolder(dir string) (found []*File) {
	add := func(file string, fits func(*File) bool) {
		if !slices.ContainsFunc(found, func(f *File) bool { return f.Path == file }) {
			if f := Read(p.files, file); f != nil && (fits == nil || fits(f)) {
				found = append(found, f)
			}
		}
	}
	addAll := func(dir string) {
		for _, name := range p.files.List(dir) {
			if name != "go.work" && formatOf(dir, name).ecosystem == p.ecosystem {
				add(path.Join(dir, name), nil)
			}
		}
	}
	if addAll(dir); p.ecosystem == PyPI && p.holds(dir, "requirements/") {
		addAll(path.Join(dir, "requirements"))
	}
	for i := 0; i < min(len(found), maxLinked); i++ {
		f := found[i]
		for _, included := range f.includes[:min(len(f.includes), maxLinked)] {
			if isList(included) {
				add(path.Join(path.Dir(f.Path), included), nil)
			}
		}
		if f.parentName != "" && path.Base(f.parent) == "pom.xml" {
			add(path.Join(path.Dir(f.Path), f.parent), func(parent *File) bool { return parent.Name == f.parentName })
		}
	}
	return found
}

func (p *Project) holds(dir, name string) bool {
	_, found := slices.BinarySearch(p.files.List(dir), name)
	return found
}

// Above returns the manifests of a file's folder and of every folder above it, the nearest first.
func (p *Project) Above(file string) (found []*File) {
	for dir := range upward(path.Dir(file)) {
		found = append(found, p.inFolder(dir)...)
	}
	return found
}

// nearest returns the package that holds a folder. Python's files often hold
// only a tool's settings or the needs of tests, and then do not make one.
func (p *Project) nearest(from string) (home string, found []*File) {
	makesPackage := func(f *File) bool {
		return p.ecosystem != PyPI || f.Partial || f.Name != "" || slices.ContainsFunc(f.Requires, func(r Requirement) bool { return r.Role == Runtime })
	}
	for dir := range upward(from) {
		if found = p.inFolder(dir); slices.ContainsFunc(found, makesPackage) {
			return dir, found
		}
	}
	return "", nil
}

// HasManifest implements ir.Manifest.
func (p *Project) HasManifest(from *ir.File) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	_, found := p.nearest(path.Dir(from.Path))
	return found != nil
}

// Depends implements ir.Manifest.
func (p *Project) Depends(from *ir.File, library string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	asked := question{path.Dir(from.Path), library}
	answer, known := p.answers[asked]
	if !known {
		q, err := parseQuery(library)
		answer = err == nil && p.meets(asked.dir, q)
		p.answers[asked] = answer
	}
	return answer
}

func (p *Project) meets(dir string, q query) bool {
	home, manifests := p.nearest(dir)
	allowed, required := p.declared(home, manifests, q.name)
	if !required || q.bound == anyVersion {
		return required
	}
	if allowed.within(q.bound) || allowed.and(q.bound).isEmpty() {
		return allowed.within(q.bound)
	}
	// A workspace has one lock file, at its top.
	for dir := home; ; dir = path.Dir(dir) {
		if fixed, isLocked := p.locked(dir, dir == home, q.name, allowed); isLocked || dir == "." || p.ecosystem != NPM {
			return fixed.within(q.bound)
		}
	}
}

// declared returns the versions of a library that all of a package's manifests allow, and whether the product requires it.
func (p *Project) declared(home string, manifests []*File, name string) (allowed versions, required bool) {
	scope := manifests
	if slices.ContainsFunc(manifests, func(f *File) bool { return strings.HasPrefix(path.Base(f.Path), "build.gradle") }) {
		scope = p.gradleScope(home)
	}
	allowed = anyVersion
	for _, f := range manifests {
		// One file may require a version for each platform.
		stated := [...]versions{Runtime: noVersion, Optional: noVersion, Managed: noVersion}
		for r := range f.resolved(scope) {
			if p.ecosystem.names(expand(r.Name, scope), name) {
				required = required || r.Role == Runtime
				stated[r.Role] = stated[r.Role].or(p.ecosystem.versions(expand(r.Version, scope)))
			}
		}
		for _, role := range []Role{Runtime, Managed} {
			// In Maven, the nearest version overrides the others.
			if stated[role] != noVersion && (p.ecosystem != Maven || allowed == anyVersion) {
				allowed = allowed.and(stated[role])
			}
		}
	}
	return allowed, required
}

// gradleScope returns the files whose properties and aliases a build file sees.
func (p *Project) gradleScope(home string) (scope []*File) {
	for dir := range upward(home) {
		if scope = append(scope, p.inFolder(dir)...); p.holds(dir, "gradle/") {
			scope = append(scope, p.inFolder(path.Join(dir, "gradle"))...)
		}
	}
	return scope
}

// resolved yields a file's requirements, with what a catalogue's alias stands for in its place.
func (f *File) resolved(scope []*File) iter.Seq[Requirement] {
	var aliases map[string][]Requirement
	if at := slices.IndexFunc(scope, func(f *File) bool { return f.aliases != nil }); at >= 0 {
		aliases = scope[at].aliases
	}
	return func(yield func(Requirement) bool) {
		for _, written := range f.Requires {
			meant, isAlias := aliases[written.Name]
			if !isAlias {
				meant = []Requirement{written}
			}
			for _, r := range meant {
				if r.Role = written.Role; !yield(r) {
					return
				}
			}
		}
	}
}

// locked returns the versions that a folder's lock files fix. One that the manifest does not allow is stale, or another library's.
func (p *Project) locked(dir string, isOwn bool, name string, allowed versions) (fixed versions, isLocked bool) {
	fixed = noVersion
	for _, file := range p.files.List(dir) {
		if ecosystem, _ := lockReader(file); ecosystem == p.ecosystem {
			l := cmp.Or(readLock(p.files, path.Join(dir, file)), &lock{})
			own := l.own(name)
			isLocked = true
			for i, e := range l.entries {
				if !p.ecosystem.names(e.name, name) || isOwn && own != nil && !slices.Contains(own, i) {
					continue
				}
				if version := p.ecosystem.versions(e.version); version.within(allowed) {
					fixed = fixed.or(version)
				}
			}
		}
	}
	return fixed, isLocked
}

// names reports whether a declared library is the one that is asked about.
func (e Ecosystem) names(declared, asked string) bool {
	switch e {
	case PyPI:
		return e.canonical(declared) == e.canonical(asked)
	case Go:
		unversioned, _, _ := module.SplitPathVersion(declared)
		return declared == asked || unversioned == asked
	case Maven:
		return declared == asked || strings.HasSuffix(declared, ":"+asked)
	}
	return declared == asked
}
