package java

import (
	"bytes"
	"path"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/manifest"
)

// resolver names a package by the folders that hold it, joined by a NUL.
type resolver struct {
	*manifest.Project
	files lower.Files

	mu sync.Mutex
	// siblings caches the source roots of the other modules of a build.
	siblings map[string][]string
	// subclasses caches the searches for a class's subclasses, by its path, its name and a method's.
	subclasses map[[3]string][]string
}

const (
	separator   = "\x00"
	mainSources = "src/main/java"
	// maxModules bounds the folders searched for the other modules of a build.
	maxModules = 200
	// maxSharing is the size of a build in which a package is also looked for in
	// other modules once it has been found in the file's own.
	maxSharing = 24
)

// NewResolver finds the classes of a file's source tree, and of the other
// modules of its Maven or Gradle build.
func NewResolver(files lower.Files) ir.Resolver {
	return &resolver{Project: manifest.Maven.In(files), files: files, siblings: map[string][]string{}, subclasses: map[[3]string][]string{}}
}

// sourceRoot is the folder under which a file lies at its package's path.
func sourceRoot(file *ir.File) (string, bool) {
	root := ir.Derived(file, findRoot)
	return root.dir, root.fits
}

// packageRoot is the folder that a file's package starts from, and whether its path fits the package.
type packageRoot struct {
	dir  string
	fits bool
}

func findRoot(file *ir.File) packageRoot {
	dir := path.Dir(file.Path)
	if file.Package == "" {
		return packageRoot{dir, true}
	}
	root, ok := strings.CutSuffix("/"+dir, "/"+folderOf(file.Package))
	return packageRoot{path.Join(".", root), ok}
}

func folderOf(pkg string) string { return strings.ReplaceAll(pkg, ".", "/") }

// moduleOf returns the folder that holds "src/<set>/java".
func moduleOf(root string) (string, bool) {
	src := path.Dir(path.Dir(root))
	return path.Dir(src), path.Base(root) == "java" && path.Base(src) == "src"
}

// ownRoots are a file's source root and, for a test, that of the code it tests.
func ownRoots(file *ir.File) []string {
	root, ok := sourceRoot(file)
	if !ok {
		return nil
	}
	if module, ok := moduleOf(root); ok {
		return slices.Compact([]string{root, path.Join(module, mainSources)})
	}
	return []string{root}
}

func (r *resolver) Own(from *ir.File) (ir.Module, bool) {
	dirs := []string{path.Dir(from.Path)}
	for _, root := range ownRoots(from) {
		dirs = append(dirs, path.Join(root, folderOf(from.Package)))
	}
	if others := r.otherRoots(from); len(others) > 1 && len(others) <= maxSharing {
		dirs = append(dirs, r.holding(others, from.Package)...)
	}
	return moduleIn(dirs), true
}

func (r *resolver) Import(from *ir.File, pkg string) (ir.Module, bool) {
	if pkg == from.Package {
		return r.Own(from)
	}
	if strings.HasPrefix(pkg, "java.") {
		return "", false
	}
	dirs := r.holding(ownRoots(from), pkg)
	if sameOwner(pkg, from.Package) {
		if others := r.otherRoots(from); len(dirs) == 0 || len(others) <= maxSharing {
			dirs = slices.Concat(dirs, r.holding(others, pkg), r.relative(from, pkg))
		}
	}
	return moduleIn(dirs), len(dirs) > 0
}

func moduleIn(dirs []string) ir.Module {
	var distinct []string
	for _, dir := range dirs {
		if !slices.Contains(distinct, dir) {
			distinct = append(distinct, dir)
		}
	}
	return ir.Module(strings.Join(distinct, separator))
}

// sameOwner reports whether two packages start alike, as those of one build do.
// It spares each library's import a search of every module.
func sameOwner(a, b string) bool {
	left, right := strings.Split(a, "."), strings.Split(b, ".")
	shared := min(2, len(left), len(right))
	return slices.Equal(left[:shared], right[:shared])
}

func (r *resolver) holding(roots []string, pkg string) []string {
	var dirs []string
	for _, root := range roots {
		if dir, exists := r.descend(root, folderOf(pkg)); exists && slices.ContainsFunc(r.files.List(dir), isSource) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

// descend goes down a folder at a time. Most modules of a build lack a package, and a few listings tell that for all imports.
func (r *resolver) descend(dir, way string) (string, bool) {
	for name := range strings.SplitSeq(way, "/") {
		// A link is listed like a file.
		if names := r.files.List(dir); name != "" && !slices.Contains(names, name+"/") && !slices.Contains(names, name) {
			return "", false
		}
		dir = path.Join(dir, name)
	}
	return dir, true
}

// relative finds a package by its way from the file's own, for a project whose
// folders leave out the first parts of its package names.
func (r *resolver) relative(from *ir.File, pkg string) []string {
	dir, own := path.Dir(from.Path), folderOf(from.Package)
	for !strings.HasPrefix(folderOf(pkg)+"/", own+"/") {
		if dir == "." || path.Base(dir) != path.Base(own) {
			return nil
		}
		dir, own = path.Dir(dir), path.Dir(own)
	}
	return r.holding([]string{dir}, strings.TrimPrefix(folderOf(pkg), own))
}

// otherRoots returns the source roots of every module of the file's build.
func (r *resolver) otherRoots(from *ir.File) []string {
	root, _ := sourceRoot(from)
	top, ok := moduleOf(root)
	if !ok {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if known, ok := r.siblings[root]; ok {
		return known
	}
	for dir := top; dir != path.Dir(dir); {
		if dir = path.Dir(dir); r.isBuild(dir) {
			top = dir
		}
	}
	r.siblings[root] = r.rootsBelow(top)
	return r.siblings[root]
}

func (r *resolver) isBuild(dir string) bool {
	return slices.ContainsFunc(r.files.List(dir), func(name string) bool {
		return name == "pom.xml" || strings.HasPrefix(name, "settings.gradle") || strings.HasPrefix(name, "build.gradle")
	})
}

// rootsBelow descends through the folders that have a build file, and one
// level through those that only group modules.
func (r *resolver) rootsBelow(top string) []string {
	var roots []string
	queue := []string{top}
	for i := 0; i < min(len(queue), maxModules); i++ {
		dir := queue[i]
		if i > 0 && !r.isBuild(dir) && path.Dir(dir) != top {
			continue
		}
		for _, name := range r.files.List(dir) {
			switch {
			case name == "src/":
				roots = append(roots, path.Join(dir, mainSources))
			case name == "target/" || name == "build/" || name == "node_modules/" || name[0] == '.':
			case strings.HasSuffix(name, "/"):
				queue = append(queue, path.Join(dir, name))
			}
		}
	}
	return roots
}

func (r *resolver) Submodule(ir.Module, string) (ir.Module, bool) { return "", false }

func (r *resolver) Paths(m ir.Module) []string { return strings.Split(string(m), separator) }

func (r *resolver) Declaring(m ir.Module, class string) []*ir.File {
	for dir := range strings.SplitSeq(string(m), separator) {
		if file := r.files.Code(path.Join(dir, class+".java")); file != nil {
			return []*ir.File{file}
		}
	}
	return nil
}

// Implementing first asks whether the class has any subclass. Many have none, as a framework implements their every method.
func (r *resolver) Implementing(from *ir.File, class, method string) []*ir.File {
	if len(r.subclassesWith(from, class, "")) == 0 {
		return nil
	}
	found := r.subclassesWith(from, class, method)
	var files []*ir.File
	for _, file := range found {
		if code := r.files.Code(file); code != nil {
			files = append(files, code)
		}
	}
	return files
}

// subclassesWith looks first at the files named after the interface, such as
// UserServiceImpl or JdbcUserStore, and reads the others only if none of those fits.
func (r *resolver) subclassesWith(from *ir.File, class, method string) []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	key := [3]string{from.Path, class, method}
	found, known := r.subclasses[key]
	if known {
		return found
	}
	top, _ := sourceRoot(from)
	fits := func(text []byte) bool {
		return bytes.Contains(text, []byte(class)) && bytes.Contains(text, []byte(method)) && inherits(text, class)
	}
	stem := strings.TrimPrefix(class, "I")
	other := func(file string) bool { return isSource(file) && file != from.Path }
	namesake := func(file string) bool { return other(file) && strings.Contains(path.Base(file), stem) }
	if found = lower.Nearby(r.files, path.Dir(from.Path), top, namesake, fits); len(found) == 0 {
		found = lower.Nearby(r.files, path.Dir(from.Path), top, other, fits)
	}
	r.subclasses[key] = found
	return found
}

// inherits reports whether a class is named after "implements" or "extends" in some text.
func inherits(text []byte, class string) bool {
	const longestClause = 400
	isBreak := func(r rune) bool { return strings.ContainsRune(" \t\n,.<", r) }
	for _, keyword := range []string{"implements", "extends"} {
		for _, rest := range bytes.Split(text, []byte(keyword))[1:] {
			clause, _, _ := bytes.Cut(rest[:min(len(rest), longestClause)], []byte("{"))
			if slices.Contains(strings.FieldsFunc(string(clause), isBreak), class) {
				return true
			}
		}
	}
	return false
}

func isSource(name string) bool { return strings.HasSuffix(name, ".java") }
