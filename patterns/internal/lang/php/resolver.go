package php

import (
	"bytes"
	"path"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/words"
)

// Besides a namespace and an included file, an import may name these.
const (
	// everywhere is all that the project declares, which any file may use once something has loaded it.
	everywhere = "%everywhere"
	// middlewareModule is the names that a Laravel application gives to its middleware.
	middlewareModule = "%middleware"
	// unknownFile is an included or an including file whose path is not known.
	unknownFile = "%unknown"
)

const (
	kernelFile    = "Http/Kernel.php"
	bootstrapFile = "bootstrap/app.php"
)

// A module is one file's path, or parts that are joined by a NUL: folders with a file for each class and then
// single files, or else sought, a namespace, and the folder from which its names are searched for.
const (
	sought    = "%sought"
	separator = "\x00"
)

// The search for a name that nothing says where to find is bounded, so that one file's review stays instant.
const (
	soughtFolders = 150
	soughtFiles   = 800
)

type resolver struct {
	*manifest.Project
	files lower.Files

	// foreigners maps a path to its *ir.File.
	foreigners sync.Map

	mu       sync.Mutex
	imports  map[request]ir.Module
	searches map[string][]string
	indexes  map[string]func(name string) []string
}

type request struct{ dir, namespace, module string }

// NewResolver finds the classes that Composer would load, the files that a script includes, and what lies near them.
func NewResolver(files lower.Files) ir.Resolver {
	return &resolver{
		Project: manifest.Composer.In(files), files: files,
		imports: map[request]ir.Module{}, searches: map[string][]string{}, indexes: map[string]func(string) []string{},
	}
}

func moduleOf(parts ...string) ir.Module { return ir.Module(strings.Join(parts, separator)) }

// fileModule returns the module of the file that a path names, or "" if it names none.
func fileModule(written string) string {
	if stem, _, _ := strings.Cut(path.Base(written), "."); stem == "" || path.Ext(written) == "" {
		return ""
	}
	return "./" + strings.TrimPrefix(written, "/")
}

func (r *resolver) Import(from *ir.File, module string) (ir.Module, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	asked := request{path.Dir(from.Path), from.Package, module}
	found, known := r.imports[asked]
	if !known {
		found = r.find(asked)
		r.imports[asked] = found
	}
	return found, found != ""
}

func (r *resolver) find(asked request) ir.Module {
	if asked.module == globals || asked.module == unknownFile {
		return ""
	}
	if strings.Contains(asked.module, "/") {
		return r.included(asked.dir, asked.module)
	}
	own := r.packageOf(asked.dir)
	switch asked.module {
	case everywhere:
		return moduleOf(sought, asked.namespace, asked.dir)
	case middlewareModule:
		return moduleOf(path.Join(own.dir, "app", kernelFile), path.Join(own.dir, bootstrapFile))
	}
	dirs := slices.DeleteFunc(append(own.folders(asked.module), beside(asked)...), func(dir string) bool { return len(r.files.List(dir)) == 0 })
	files, _ := own.preloaded()
	top, _, _ := strings.Cut(asked.module, ".")
	switch {
	case len(dirs) > 0:
		return moduleOf(append(slices.Compact(dirs), files...)...)
	case len(own.folders(asked.namespace)) == 0 && strings.HasPrefix(asked.namespace+".", top+"."):
		// The project has a loader of its own.
		return moduleOf(sought, asked.module, asked.dir)
	}
	return ""
}

// included looks from the including file's folder upwards, as what stands before a path is most often one of those folders.
func (r *resolver) included(dir, written string) ir.Module {
	for ; ; dir = path.Dir(dir) {
		if file := path.Join(dir, written); r.holds(path.Dir(file), path.Base(file)) && !strings.Contains("/"+file, "/vendor/") {
			return ir.Module(file)
		}
		if dir == path.Dir(dir) {
			return ""
		}
	}
}

// beside finds a namespace's folder by its way from the file's own, where folders are named after namespaces.
func beside(asked request) []string {
	dir, own, wanted := asked.dir, strings.ReplaceAll(asked.namespace, ".", "/"), strings.ReplaceAll(asked.module, ".", "/")
	if own == "" {
		return []string{path.Join(dir, wanted)}
	}
	for !strings.HasPrefix(wanted+"/", own+"/") {
		if dir == "." || path.Base(dir) != path.Base(own) {
			return nil
		}
		dir, own = path.Dir(dir), path.Dir(own)
	}
	return []string{path.Join(dir, strings.TrimPrefix(wanted, own))}
}

func (r *resolver) holds(dir, name string) bool {
	_, found := slices.BinarySearch(r.files.List(dir), name)
	return found
}

// Own is the file's folder, and the files that Composer always loads.
func (r *resolver) Own(from *ir.File) (ir.Module, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	asked := request{dir: path.Dir(from.Path)}
	if r.imports[asked] == "" {
		files, _ := r.packageOf(asked.dir).preloaded()
		r.imports[asked] = moduleOf(append([]string{asked.dir}, files...)...)
	}
	return r.imports[asked], true
}

func (*resolver) Submodule(ir.Module, string) (ir.Module, bool) { return "", false }

func (r *resolver) Paths(m ir.Module) []string {
	parts := strings.Split(string(m), separator)
	if parts[0] != sought {
		return parts
	}
	own := r.packageOf(parts[2])
	files, _ := own.preloaded()
	return append(files, r.outwards(own.dir, own.dir)...)
}

func (r *resolver) Declaring(m ir.Module, name string) []*ir.File {
	var found []string
	switch parts := strings.Split(string(m), separator); {
	case isSource(parts[0]) || r.isFile(parts[0]):
		found = parts
	case strings.HasPrefix(name, sigil):
	case parts[0] == sought:
		found = r.search(parts[1], parts[2], name)
	default:
		found = r.among(parts, name)
	}
	return r.lowered(found)
}

func (r *resolver) lowered(paths []string) (files []*ir.File) {
	for _, file := range paths {
		code := r.files.Code(file)
		if code == nil || code.Dialect != nil && code.Dialect != dialect {
			code = r.foreign(file)
		}
		if code != nil {
			files = append(files, code)
		}
	}
	return files
}

// foreign lowers an included file that is named as another language's, such as a page, if it holds any code.
func (r *resolver) foreign(file string) *ir.File {
	if known, ok := r.foreigners.Load(file); ok {
		return known.(*ir.File) //nolint:forcetypeassert // it holds nothing else
	}
	text, _ := r.files.Text(file)
	if !bytes.Contains(text, []byte(opening)) && !bytes.Contains(text, []byte("<?=")) {
		return nil
	}
	code, err := Lower(file, text)
	if err != nil {
		code = ir.Unreadable(file, err)
	}
	r.foreigners.Store(file, code)
	return code
}

func (r *resolver) isFile(place string) bool { return r.holds(path.Dir(place), path.Base(place)) }

// among returns the first file that declares a name: one of some files, or the one named after it in one of some folders.
func (r *resolver) among(places []string, name string) []string {
	for _, place := range places {
		if !r.isFile(place) {
			if !r.holds(place, name+".php") {
				continue
			}
			place = path.Join(place, name+".php")
		}
		if declared, isRead := lower.Digest(r.files, place, declarationsIn); !isRead || declared[strings.ToLower(name)] {
			return []string{place}
		}
	}
	return nil
}

// search looks for a name of a namespace, and then for the global one.
func (r *resolver) search(namespace, dir, name string) []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, known := r.searches[dir]; !known {
		r.searches[dir] = r.searchOrder(namespace, dir)
	}
	for _, folder := range r.searches[dir] {
		if r.indexes[folder] == nil {
			r.indexes[folder] = lower.Declarers(r.files, lower.Group{Dir: folder, Kind: globals, Holds: isSource, Scan: scanDeclarations})
		}
		for _, full := range []string{within(namespace, name), name} {
			if found := r.indexes[folder](strings.ToLower(full)); len(found) > 0 {
				return found[:1]
			}
		}
	}
	return nil
}

// searchOrder leaves out the rest of a package in which Composer finds classes by their names.
func (r *resolver) searchOrder(namespace, dir string) []string {
	own := r.packageOf(dir)
	if namespace == "" || len(own.folders(namespace)) == 0 {
		return r.outwards(dir, own.dir)
	}
	_, classmap := own.preloaded()
	return append([]string{dir}, classmap...)
}

// outwards lists the folders of source files in and below one, and then those around it as far as top.
func (r *resolver) outwards(dir, top string) (dirs []string) {
	folders, files := 0, 0
	for searched := ""; ; dir, searched = path.Dir(dir), dir {
		for queue := []string{dir}; len(queue) > 0 && folders < soughtFolders; queue, folders = queue[1:], folders+1 {
			sources := 0
			for _, entry := range r.files.List(queue[0]) {
				if folder, isFolder := strings.CutSuffix(entry, "/"); isFolder && holdsOwnCode(folder) && path.Join(queue[0], folder) != searched {
					queue = append(queue, path.Join(queue[0], folder))
				} else if isSource(entry) {
					sources++
				}
			}
			if sources > 0 && files+sources <= soughtFiles {
				dirs, files = append(dirs, queue[0]), files+sources
			}
		}
		if dir == top || dir == path.Dir(dir) {
			return dirs
		}
	}
}

func holdsOwnCode(folder string) bool {
	return folder[0] != '.' && !words.OneOf(folder, "vendor node_modules tests test docs i18n lang languages locale assets storage cache")
}

func (r *resolver) Implementing(from *ir.File, class, method string) []*ir.File {
	top := r.packageOf(path.Dir(from.Path)).dir
	stem := strings.TrimPrefix(strings.TrimSuffix(strings.TrimSuffix(class, "Interface"), "Contract"), "Abstract")
	fits := func(text []byte) bool {
		return bytes.Contains(text, []byte("function "+method+"(")) && inherits(text, class)
	}
	other := func(file string) bool { return isSource(file) && file != from.Path }
	namesake := func(file string) bool { return other(file) && strings.Contains(path.Base(file), stem) }
	found := lower.Nearby(r.files, path.Dir(from.Path), top, namesake, fits)
	if len(found) == 0 {
		found = lower.Nearby(r.files, path.Dir(from.Path), path.Dir(from.Path), other, fits)
	}
	return r.lowered(found)
}

// inherits reports whether the head of some class in a text names another.
func inherits(text []byte, class string) bool {
	for end := range lower.Occurrences(text, class) {
		const longestHead = 300
		head := text[max(0, end-longestHead):end]
		head = head[bytes.LastIndexAny(head, "{};")+1:]
		if bytes.Contains(head, []byte("implements")) || bytes.Contains(head, []byte("extends")) {
			return true
		}
	}
	return false
}

// Calling implements ir.CallerResolver.
func (r *resolver) Calling(from *ir.File, name string) []*ir.File {
	return lower.Calling(r.files, from, name, isSource)
}

// isSource reports whether a file is searched for names. One that is included is run whatever its ending.
func isSource(file string) bool {
	return slices.Contains(endings, path.Ext(file)) || slices.Contains(sharedEndings, path.Ext(file))
}
