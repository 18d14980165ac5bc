package javascript

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/words"
)

// nodePackage is a package.json and its folder.
type nodePackage struct {
	manifest.Node
	dir string
	// bySubpath decodes Exports, if that is a table of subpaths.
	bySubpath func() map[string]manifest.Targets
}

// manifestFor returns the nearest package.json, or an empty one for the root.
func (r *resolver) manifestFor(dir string) *nodePackage {
	pkg, ok := r.packages[dir]
	if ok {
		return pkg
	}
	pkg = &nodePackage{dir: dir}
	pkg.bySubpath = sync.OnceValue(pkg.decodeExports)
	if r.has(dir, "package.json") {
		if written := manifest.Read(r.files, path.Join(dir, "package.json")); written != nil && written.Node != nil {
			pkg.Node = *written.Node
		}
	} else if dir != path.Dir(dir) {
		pkg = r.manifestFor(path.Dir(dir))
	}
	r.packages[dir] = pkg
	return pkg
}

func (m *nodePackage) decodeExports() (bySubpath map[string]manifest.Targets) {
	if json.Unmarshal(m.Exports, &bySubpath) != nil {
		return nil
	}
	return bySubpath
}

// isLocal reports whether a dependency's version stands for a package of the same repository.
func isLocal(version string) bool { return version == "*" || strings.HasPrefix(version, "workspace:") }

// candidates lists the paths that a subpath import may stand for, and those of
// the aliases that bundlers are given in code, which cannot be read.
func (m *nodePackage) candidates(module string) []string {
	paths := expand(m.Imports, m.dir, module)
	switch alias, rest, _ := strings.Cut(module, "/"); alias {
	case "@", "~":
		paths = append(paths, path.Join(m.dir, "src", rest), path.Join(m.dir, "app", rest), path.Join(m.dir, rest))
	case "$lib":
		paths = append(paths, path.Join(m.dir, "src/lib", rest))
	}
	return paths
}

// entryOf finds the source of a package's "." or "./subpath".
func (r *resolver) entryOf(pkg *nodePackage, subpath string) string {
	entries := manifest.Targets(expand(pkg.bySubpath(), ".", subpath))
	if len(entries) == 0 && subpath == "." {
		if json.Unmarshal(pkg.Exports, &entries) != nil {
			entries = manifest.Targets{pkg.Source, pkg.Main}
		}
	}
	for _, entry := range append(entries, subpath, path.Join("src", subpath)) {
		if entry == "" || strings.HasSuffix(entry, ".d.ts") {
			continue
		}
		for _, target := range []string{path.Join(pkg.dir, entry), path.Join(pkg.dir, entry, "index")} {
			if file := r.sourceFile(target); file != "" && target != pkg.dir {
				return file
			}
		}
	}
	return ""
}

// inWorkspace finds a module in another package of the same repository. Only a
// dependency that is declared as local costs a search.
func (r *resolver) inWorkspace(from *nodePackage, module string) string {
	id, subpath := splitPackage(module)
	version := from.Dependencies[id] + from.DevDependencies[id]
	if !isLocal(version) {
		return ""
	}
	top := r.manifestFor(".")
	for _, pattern := range append([]string{"packages/*", "libs/*"}, top.Workspaces...) {
		parent := path.Dir(path.Clean(pattern))
		if !r.isFolder(parent) {
			continue
		}
		for _, entry := range r.files.List(parent) {
			if dir := path.Join(parent, entry); r.isFolder(dir) && r.has(dir, "package.json") && r.manifestFor(dir).Name == id {
				return r.entryOf(r.manifestFor(dir), subpath)
			}
		}
	}
	return ""
}

// splitPackage splits "@scope/name/a" into "@scope/name" and "./a".
func splitPackage(module string) (id, subpath string) {
	segments, length := strings.Split(module, "/"), 1
	if strings.HasPrefix(module, "@") && len(segments) > 1 {
		length = 2
	}
	return strings.Join(segments[:length], "/"), strings.Join(append([]string{"."}, segments[length:]...), "/")
}

// IsPublic implements ir.Surface, for the exports of a package's entry and of the files that this imports.
func (r *resolver) IsPublic(file *ir.File, fn *ir.Func) bool {
	if !fn.Exported && !fn.OfExportedClass {
		return false
	}
	entry := r.libraryEntry(file)
	if entry == "" || entry == file.Path {
		return entry != ""
	}
	code := r.files.Code(entry)
	return code != nil && slices.ContainsFunc(code.Imports, func(imported *ir.Import) bool {
		module, _ := r.Import(code, imported.Module)
		return string(module) == file.Path
	})
}

// IsApplication implements ir.Applications.
func (r *resolver) IsApplication(file *ir.File) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.manifestFor(path.Dir(file.Path)).Private
}

// IsLibrary implements ir.Applications.
func (r *resolver) IsLibrary(file *ir.File) bool { return r.libraryEntry(file) != "" }

// libraryEntry returns the entry of the package that holds a file, or "" if that is an application.
func (r *resolver) libraryEntry(file *ir.File) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	pkg := r.manifestFor(path.Dir(file.Path))
	isStarted := pkg.Scripts.Start != "" && pkg.Exports == nil && pkg.Files == nil
	if pkg.Private || pkg.Name == "" || isStarted || pkg.isPartOfApplication() {
		return ""
	}
	// An entry that is built has its source under the same name.
	source := ""
	if folder, built, _ := strings.Cut(path.Clean(pkg.Main), "/"); folder == "dist" || folder == "build" {
		source = r.sourceFile(path.Join(pkg.dir, "src", strings.TrimSuffix(built, path.Ext(built))))
	}
	return cmp.Or(source, r.entryOf(pkg, "."), r.sourceFile(path.Join(pkg.dir, "index")))
}

// isPartOfApplication reports whether a package inside a repository lacks what it would need to be published, or is named as a tier.
func (m *nodePackage) isPartOfApplication() bool {
	isUnbuilt := m.Main == "" && m.Exports == nil || path.Ext(m.Main) == ".ts"
	isTier := words.OneOf(path.Base(m.dir), "backend frontend server client web app api ui") && m.Exports == nil && !strings.Contains(m.dir, "packages/")
	return m.dir != "." && m.Files == nil && (isUnbuilt || isTier)
}
