package golang

import (
	"path"
	"strings"

	"lookover/patterns/internal/manifest"
)

// module is a module path and the folder of the project that holds its source.
type module struct{ path, dir string }

// modulesAt returns the modules whose source a folder can import: its own first,
// then local replacements and the members of its workspace.
func (r *resolver) modulesAt(dir string) []module {
	if known, ok := r.modules[dir]; ok {
		return known
	}
	var found []module
	if own := r.nearest(dir, "go.mod"); own != nil {
		home := path.Dir(own.Path)
		found = append(found, module{own.Name, home})
		for _, replaced := range own.Replaces {
			found = append(found, module{replaced.Module, path.Join(home, replaced.Dir)})
		}
	}
	if work := r.nearest(dir, "go.work"); work != nil {
		for _, member := range work.Uses {
			if used := manifest.Read(r.files, path.Join(path.Dir(work.Path), member, "go.mod")); used != nil {
				found = append(found, module{used.Name, path.Dir(used.Path)})
			}
		}
	}
	r.modules[dir] = found
	return found
}

func (r *resolver) nearest(dir, name string) *manifest.File {
	for ; ; dir = path.Dir(dir) {
		if found := manifest.Read(r.files, path.Join(dir, name)); found != nil || path.Dir(dir) == dir {
			return found
		}
	}
}

// folders returns where the project may keep an imported package.
func (r *resolver) folders(from, imported string) []string {
	modules := r.modulesAt(from)
	var dirs []string
	for _, m := range modules {
		if rest, ok := strings.CutPrefix(imported, m.path); ok && m.path != "" && (rest == "" || rest[0] == '/') {
			dirs = append(dirs, path.Join(m.dir, rest))
		}
	}
	if len(modules) > 0 {
		return dirs
	}
	// Without go.mod, take "host/owner/project" to be the root.
	if parts := strings.SplitN(imported, "/", 4); len(parts) == 4 && strings.Contains(parts[0], ".") {
		return []string{parts[3]}
	}
	return nil
}
