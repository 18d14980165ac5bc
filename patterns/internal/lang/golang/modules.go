package golang

import (
	"path"
	"strings"

	"lookover/patterns/internal/lower"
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
	if home, own, ok := r.nearest(dir, "go.mod"); ok {
		found = append(found, module{own.module, home})
		for _, words := range own.replaces {
			if target := words[len(words)-1]; strings.HasPrefix(target, ".") {
				found = append(found, module{words[0], path.Join(home, target)})
			}
		}
	}
	if home, work, ok := r.nearest(dir, "go.work"); ok {
		for _, words := range work.uses {
			member := path.Join(home, words[0])
			if used, ok := lower.Digest(r.files, path.Join(member, "go.mod"), readManifest); ok {
				found = append(found, module{used.module, member})
			}
		}
	}
	r.modules[dir] = found
	return found
}

func (r *resolver) nearest(dir, name string) (home string, found manifest, ok bool) {
	for {
		if found, ok = lower.Digest(r.files, path.Join(dir, name), readManifest); ok || path.Dir(dir) == dir {
			return dir, found, ok
		}
		dir = path.Dir(dir)
	}
}

// manifest is what go.mod or go.work says of where source lies.
type manifest struct {
	module         string
	replaces, uses [][]string
}

func readManifest(text []byte) manifest {
	m := manifest{replaces: directives(text, "replace"), uses: directives(text, "use")}
	if named := directives(text, "module"); len(named) > 0 {
		m.module = named[0][0]
	}
	return m
}

// directives returns the words of each use of a verb in go.mod or go.work,
// alone or in a block. Unlike a full parser, it reads a file that is half written.
func directives(text []byte, verb string) [][]string {
	var found [][]string
	inBlock := false
	for line := range strings.Lines(string(text)) {
		line, _, _ = strings.Cut(line, "//")
		words := strings.Fields(strings.ReplaceAll(line, `"`, ""))
		switch {
		case len(words) == 0:
		case words[0] == ")":
			inBlock = false
		case inBlock:
			found = append(found, words)
		case words[0] != verb || len(words) == 1:
		case words[1] == "(":
			inBlock = true
		default:
			found = append(found, words[1:])
		}
	}
	return found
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
