package javascript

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

// NewResolver finds imports as Node.js, TypeScript and the common bundlers do.
// Each of its modules is the path of one file.
func NewResolver(files lower.Files) ir.Resolver {
	return &resolver{
		Project: manifest.NPM.In(files), files: files,
		found: map[request]string{}, projects: map[string]*tsconfig{}, packages: map[string]*nodePackage{},
		setups: map[setupQuestion]bool{},
	}
}

type resolver struct {
	*manifest.Project
	files lower.Files

	mu    sync.Mutex
	found map[request]string
	// projects and packages hold, by folder, the settings that apply there.
	projects map[string]*tsconfig
	packages map[string]*nodePackage
	setups   map[setupQuestion]bool
}

type request struct{ dir, module string }

// extensions are tried in order. Sources come first, as compiled files may lie beside them.
var extensions = []string{".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs"}

func (r *resolver) Import(from *ir.File, module string) (ir.Module, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	asked := request{path.Dir(from.Path), module}
	file, ok := r.found[asked]
	if !ok {
		file = r.resolve(asked.dir, module)
		r.found[asked] = file
	}
	// A file that wraps a library often has its name, and does not mean itself.
	return ir.Module(file), file != "" && file != from.Path
}

func (r *resolver) resolve(dir, module string) string {
	if module == "." || module == ".." || strings.HasPrefix(module, "./") || strings.HasPrefix(module, "../") {
		return r.locate(path.Join(dir, module))
	}
	if isBuiltin(module) {
		return ""
	}
	pkg := r.manifestFor(dir)
	for _, candidate := range slices.Concat(r.tsconfigFor(dir).candidates(module), pkg.candidates(module)) {
		if file := r.locate(candidate); file != "" {
			return file
		}
	}
	return r.inWorkspace(pkg, module)
}

// isBuiltin lists the modules of Node.js that projects also name files after.
func isBuiltin(module string) bool {
	switch module {
	case "fs", "path", "http", "https", "net", "url", "util", "crypto", "os", "vm", "events", "stream", "process", "child_process", "assert", "dns":
		return true
	}
	return false
}

// locate finds the source file that a path stands for, or returns "".
func (r *resolver) locate(target string) string {
	if file := r.sourceFile(target); file != "" || !r.isFolder(target) {
		return file
	}
	if r.has(target, "package.json") {
		if file := r.entryOf(r.manifestFor(target), "."); file != "" {
			return file
		}
	}
	return r.sourceFile(path.Join(target, "index"))
}

// sourceFile tries a path with each extension. TypeScript imports "a.js" to mean "a.ts".
func (r *resolver) sourceFile(target string) string {
	if !isReviewable(target) {
		return ""
	}
	dir, stem := path.Dir(target), path.Base(target)
	if ext := path.Ext(stem); slices.Contains(extensions, ext) {
		if r.has(dir, stem) {
			return target
		}
		stem = strings.TrimSuffix(stem, ext)
	}
	for _, ext := range extensions {
		if r.has(dir, stem+ext) {
			return path.Join(dir, stem+ext)
		}
	}
	return ""
}

// isReviewable keeps resolution inside the root and out of installed libraries, which models describe.
func isReviewable(target string) bool {
	segments := strings.Split(target, "/")
	return segments[0] != ".." && segments[0] != "" && !slices.Contains(segments, "node_modules")
}

func (r *resolver) has(dir, entry string) bool {
	_, found := slices.BinarySearch(r.files.List(dir), entry)
	return found
}

func (r *resolver) isFolder(target string) bool {
	return target == "." || isReviewable(target) && r.has(path.Dir(target), path.Base(target)+"/")
}

func (r *resolver) Own(*ir.File) (ir.Module, bool) { return "", false }

func (r *resolver) Submodule(ir.Module, string) (ir.Module, bool) { return "", false }

func (r *resolver) Paths(m ir.Module) []string { return []string{string(m)} }

func (r *resolver) Declaring(m ir.Module, _ string) []*ir.File {
	if file := r.files.Code(string(m)); file != nil {
		return []*ir.File{file}
	}
	return nil
}

func (r *resolver) Implementing(from *ir.File, class, method string) []*ir.File {
	dir := path.Dir(from.Path)
	r.mu.Lock()
	top := r.manifestFor(dir).dir
	r.mu.Unlock()
	var candidate string
	isTyped := func(file string) bool {
		candidate = file
		return grammarOf(file) != javaScriptGrammar
	}
	derives := func(text []byte) bool {
		named, _ := lower.Digest(r.files, candidate, basesIn)
		return slices.ContainsFunc(named, func(base string) bool { return strings.HasPrefix(base, class) }) && bytes.Contains(text, []byte(method))
	}
	var found []*ir.File
	for _, file := range lower.Nearby(r.files, dir, top, isTyped, derives) {
		found = append(found, r.Declaring(ir.Module(file), method)...)
	}
	return found
}

// bases are the names that stand after "extends" or "implements" in a file.
type bases []string

func basesIn(text []byte) (found bases) {
	// The search is for the rarest letter of each.
	for _, keyword := range [][2]string{{"e", "xtends "}, {"im", "plements "}} {
		for rest := text; ; {
			before, after, ok := bytes.Cut(rest, []byte(keyword[1]))
			if rest = after; !ok {
				break
			}
			if name := lower.DottedName(rest); bytes.HasSuffix(before, []byte(keyword[0])) {
				found = append(found, string(name))
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}
