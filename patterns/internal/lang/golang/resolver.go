package golang

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/manifest"
)

// resolver names a module by its folder. The package of a test file, which also
// sees the other test files, has testsSuffix after that.
type resolver struct {
	*manifest.Project
	files lower.Files

	mu           sync.Mutex
	modules      map[string][]module
	declarations map[ir.Module]func(name string) []string
}

const testsSuffix = "/*_test.go"

// NewResolver finds the packages of the module, and of its workspace, that a file imports.
func NewResolver(files lower.Files) ir.Resolver {
	return &resolver{
		Project: manifest.Go.In(files), files: files,
		modules: map[string][]module{}, declarations: map[ir.Module]func(name string) []string{},
	}
}

func (r *resolver) Import(from *ir.File, imported string) (ir.Module, bool) {
	for _, known := range from.Imports {
		if known.Module == imported && known.Written != "" {
			imported = known.Written
			break
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, dir := range r.folders(path.Dir(from.Path), imported) {
		if fs.ValidPath(dir) && slices.ContainsFunc(r.files.List(dir), isSource) {
			return ir.Module(dir), true
		}
	}
	return "", false
}

func (r *resolver) Own(from *ir.File) (ir.Module, bool) {
	if isSource(from.Path) {
		return ir.Module(path.Dir(from.Path)), true
	}
	return ir.Module(path.Dir(from.Path) + testsSuffix), true
}

func (r *resolver) Submodule(ir.Module, string) (ir.Module, bool) { return "", false }

func (r *resolver) Paths(m ir.Module) []string {
	return []string{strings.TrimSuffix(string(m), testsSuffix)}
}

func (r *resolver) Declaring(m ir.Module, name string) []*ir.File {
	return r.code(r.declarers(m)(name))
}

func (r *resolver) declarers(m ir.Module) func(name string) []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.declarations[m] == nil {
		group := lower.Group{Dir: string(m), Kind: "go", Holds: isSource, Scan: eachDeclared}
		if dir, withTests := strings.CutSuffix(group.Dir, testsSuffix); withTests {
			group.Dir, group.Kind, group.Holds = dir, "go test", func(name string) bool { return path.Ext(name) == ".go" }
		}
		r.declarations[m] = lower.Declarers(r.files, group)
	}
	return r.declarations[m]
}

// Implementing goes by the method's name alone, as Go types do not say which
// interfaces they satisfy.
func (r *resolver) Implementing(from *ir.File, _, method string) []*ir.File {
	signature := []byte(") " + method + "(")
	return r.code(lower.Nearby(r.files, path.Dir(from.Path), r.top(from), isHandWritten, func(text []byte) bool {
		return bytes.Contains(text, signature)
	}))
}

// Calling implements ir.CallerResolver.
func (r *resolver) Calling(from *ir.File, name string) []*ir.File {
	return lower.Calling(r.files, from, name, isSource)
}

// Setting implements ir.FieldResolver.
func (r *resolver) Setting(from *ir.File, class, field string) []*ir.File {
	return r.code(lower.Throughout(r.files, r.top(from), isHandWritten, func(text []byte) bool {
		has := func(part string) bool { return bytes.Contains(text, []byte(part)) }
		return has(class) && (has(field+":") || has("."+field+" = ") || has("."+field+", err = "))
	}))
}

// top is the folder of a file's module.
func (r *resolver) top(from *ir.File) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	if modules := r.modulesAt(path.Dir(from.Path)); len(modules) > 0 {
		return modules[0].dir
	}
	return "."
}

func isHandWritten(file string) bool {
	return isSource(file) && !strings.Contains(path.Base(file), "mock") && !strings.HasSuffix(file, ".pb.go")
}

func (r *resolver) code(paths []string) []*ir.File {
	var files []*ir.File
	for _, file := range paths {
		if code := r.files.Code(file); code != nil {
			files = append(files, code)
		}
	}
	return files
}

func isSource(name string) bool {
	return strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
}

// IsPublic implements ir.Surface, for the exported functions of a module that builds no program.
func (r *resolver) IsPublic(file *ir.File, _ *ir.Func) bool {
	top := r.files.List(r.top(file))
	isLibrary := slices.Contains(top, "go.mod") && !slices.Contains(top, "main.go") && !slices.Contains(top, "cmd/")
	return isLibrary && file.Package != "main" && !slices.Contains(strings.Split(file.Path, "/"), "internal")
}
