package ruby

import (
	"path"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/words"
)

// Besides a chain of constants and a required file, an import may name these.
const (
	// everywhere is what a file can name without a prefix.
	everywhere = "%everywhere"
	// earlierPart, before a class's full name, is the file that declares the class which another reopens.
	earlierPart = "%earlier "
	// routesPart, before a name, is a file of routes that another draws.
	routesPart = "%routes "
)

// isCore reports a constant of Ruby's or of Rails' own. A project may reopen one, but it stays the library's.
func isCore(id string) bool {
	return words.OneOf(id, "ARGV Array Base64 BasicObject CGI Class Comparable Data Date DateTime Digest Dir ENV ERB Enumerable Exception File FileUtils "+
		"Float Hash IO Integer JSON Kernel Marshal Module Net Object Open3 OpenSSL Pathname Proc Process Psych Random Regexp SecureRandom Set "+
		"StandardError String Struct Symbol Time URI YAML ActionController ActionDispatch ActionView ActiveRecord ActiveSupport Arel Rails Sinatra")
}

type resolver struct {
	*manifest.Project
	files lower.Files

	mu sync.Mutex
	// modules has what each stands for, and importing what each import is.
	modules   map[ir.Module]*module
	importing map[request]ir.Module
	roots     map[string][]string
	indexes   map[string]func(name string) []string
	// listed has the folders below each, under its path with a slash, and the files that each file requires.
	listed map[string][]string
	unread map[string]*ir.File
}

type request struct{ from, module string }

// module is some files, or else a namespace as one file sees it, which is "" for the top level.
type module struct {
	files     []string
	from      *ir.File
	namespace string
	// isRooted says that the scopes around the file's code are not searched.
	isRooted bool
	declared map[string][]string
}

// NewResolver finds the classes that Rails would load, the files that a script requires, views and helpers.
func NewResolver(files lower.Files) ir.Resolver {
	return &resolver{
		Project: manifest.RubyGems.In(files), files: files, modules: map[ir.Module]*module{}, importing: map[request]ir.Module{},
		roots: map[string][]string{}, indexes: map[string]func(string) []string{}, listed: map[string][]string{}, unread: map[string]*ir.File{},
	}
}

func (r *resolver) Import(from *ir.File, written string) (ir.Module, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	asked := request{from.Path, written}
	id, known := r.importing[asked]
	if !known {
		if m := r.find(from, written); m != nil {
			if id = ir.Module(from.Path + "\x00" + written); len(m.files) == 1 && m.from == nil {
				id = ir.Module(m.files[0])
			}
			r.modules[id] = m
		}
		r.importing[asked] = id
	}
	return id, id != ""
}

// find returns nil for a library.
func (r *resolver) find(from *ir.File, written string) *module {
	if full, ok := strings.CutPrefix(written, earlierPart); ok {
		parts := r.parts(from, full)
		return &module{files: parts[slices.Index(parts, from.Path)+1:]}
	}
	if part, ok := strings.CutPrefix(written, routesPart); ok {
		return &module{files: []string{path.Join(r.top(from.Path), "config/routes", part+".rb")}}
	}
	switch first, _, _ := strings.Cut(written, "."); {
	case written == everywhere:
		return &module{from: from}
	case written == "":
		return &module{from: from, isRooted: true}
	case written[0] < 'A' || written[0] > 'Z':
		if file := r.required(from.Path, written); file != "" {
			return &module{files: []string{file}}
		}
	case !isCore(first):
		for _, scope := range scopesOf(from.Package) {
			if full := within(scope, written); r.hasFolder(from.Path, full) || len(r.parts(from, full)) > 0 {
				return &module{from: from, namespace: full, isRooted: true}
			}
		}
	}
	return nil
}

// scopesOf returns the full names of the scopes in a nesting, the innermost first and the top level last.
func scopesOf(nesting string) (scopes []string) {
	for ; nesting != ""; nesting = nesting[:max(0, strings.LastIndexByte(nesting, '.'))] {
		scopes = append(scopes, strings.ReplaceAll(nesting, "::", "."))
	}
	return append(scopes, "")
}

// Own is what Everywhere is, but a part of it that did not parse counts.
func (r *resolver) Own(from *ir.File) (ir.Module, bool) {
	if from.Dialect == nil {
		return "", false // No folder is a package.
	}
	return r.Import(from, everywhere)
}

func (*resolver) Submodule(ir.Module, string) (ir.Module, bool) { return "", false }

func (*resolver) Implementing(*ir.File, string, string) []*ir.File { return nil }

func (r *resolver) Paths(id ir.Module) []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch m := r.modules[id]; {
	case m == nil:
		return nil
	case m.from == nil:
		return m.files
	case m.namespace != "":
		return r.parts(m.from, m.namespace)
	default:
		// Methods are found by their names in these.
		top := r.top(m.from.Path)
		return slices.Concat(r.below(path.Join(top, "app/helpers")), r.below(path.Join(top, "app/models")), []string{path.Join(top, initializers)})
	}
}

func (r *resolver) Declaring(id ir.Module, name string) []*ir.File {
	r.mu.Lock()
	m := r.modules[id]
	if m == nil || m.from == nil {
		r.mu.Unlock()
		return r.lowered(m)
	}
	found, known := m.declared[name]
	if !known {
		if found = r.search(m, name); m.declared == nil {
			m.declared = map[string][]string{}
		}
		m.declared[name] = found
	}
	r.mu.Unlock()
	return r.lowered(&module{files: found})
}

func (r *resolver) lowered(m *module) (files []*ir.File) {
	for i := 0; m != nil && i < len(m.files); i++ {
		if code := r.files.Code(m.files[i]); code != nil {
			files = append(files, code)
		}
	}
	return files
}

// search returns the files that declare a constant of a namespace, or a top-level function.
func (r *resolver) search(m *module, name string) []string {
	if name == "" || name[0] < 'A' || name[0] > 'Z' {
		if m.namespace != "" {
			return nil
		}
		return r.loadedWith(m.from, name)
	}
	scopes := []string{m.namespace}
	if !m.isRooted {
		scopes = scopesOf(m.from.Package)
	}
	for _, scope := range scopes {
		if scope == "" && isCore(name) {
			break
		}
		if parts := r.parts(m.from, within(scope, name)); len(parts) > 0 {
			return parts
		}
	}
	return nil
}

// parts returns the files that declare a constant. One that reopens a class comes before the one that names its base.
func (r *resolver) parts(from *ir.File, full string) []string {
	if first, _, _ := strings.Cut(full, "."); isCore(first) && full != "Sinatra.Application" {
		return nil
	}
	key := constantKey(full)
	found := append(r.loadedWith(from, key), r.index(path.Join(r.top(from.Path), initializers))(key)...)
	home := r.autoloaded(from.Path, full)
	if home != "" {
		found = append(found, home)
	}
	rank := func(file string) int {
		if file == home || r.declares(file, basedMark+key) {
			return 1
		}
		return 0
	}
	slices.Sort(found)
	found = slices.Compact(found)
	slices.SortStableFunc(found, func(a, b string) int { return rank(a) - rank(b) })
	return found[max(0, len(found)-maxParts):]
}

// maxParts bounds the files of one class, as each file of a gem opens the gem's module.
const maxParts = 4

const initializers = "config/initializers"

// loadedWith returns those files that declare a name among the ones that a file requires and, outside Rails' own folders, the ones beside it.
func (r *resolver) loadedWith(from *ir.File, key string) (found []string) {
	for _, file := range r.requiredBy(from) {
		if r.declares(file, key) {
			found = append(found, file)
		}
	}
	if !strings.Contains("/"+from.Path, "/app/") && (strings.HasPrefix(key, "::") || len(found) == 0 && !strings.Contains(from.Path, "/")) {
		found = append(found, r.index(path.Dir(from.Path))(key)...)
	}
	return found
}

func (r *resolver) requiredBy(from *ir.File) []string {
	files, known := r.listed[from.Path]
	if !known {
		for _, imported := range from.Imports {
			if imported.Member == "" {
				files = append(files, r.required(from.Path, imported.Module))
			}
		}
		files = slices.DeleteFunc(files, func(file string) bool { return file == "" })
		r.listed[from.Path] = files
	}
	return files
}

func (r *resolver) declares(file, key string) bool {
	declared, isRead := lower.Digest(r.files, file, outlineOf)
	return !isRead && strings.HasPrefix(key, "::") || declared[key]
}

func (r *resolver) index(dir string) func(name string) []string {
	if r.indexes[dir] == nil {
		isSource := func(file string) bool { return strings.HasSuffix(file, ".rb") }
		r.indexes[dir] = lower.Declarers(r.files, lower.Group{Dir: dir, Kind: dialect.Models, Holds: isSource, Scan: scanDeclarations})
	}
	return r.indexes[dir]
}

// required returns the project's file that a require names, or "".
func (r *resolver) required(from, written string) string {
	dirs, file := []string{path.Dir(from)}, strings.TrimSuffix(written, ".rb")+".rb"
	if top := r.top(from); !strings.HasPrefix(written, ".") {
		dirs = []string{path.Join(top, "lib"), top}
	} else if strings.HasPrefix(written, "./") {
		dirs = append(dirs, top)
	}
	for _, dir := range dirs {
		if whole := path.Join(dir, file); r.holds(path.Dir(whole), path.Base(whole)) {
			return whole
		}
	}
	return ""
}

func (r *resolver) holds(dir, entry string) bool {
	_, found := slices.BinarySearch(r.files.List(dir), entry)
	return found
}
