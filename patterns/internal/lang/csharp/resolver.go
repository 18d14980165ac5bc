package csharp

import (
	"bytes"
	"path"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/manifest"
)

type resolver struct {
	*manifest.Project
	files lower.Files

	mu sync.Mutex
	// solutions are kept by their top folders, and homes by the folders that have asked.
	solutions, homes map[string]*solution
	globals          map[string][]*ir.Import
	sights           map[ir.Module]*sight
	// namespaces has the module of each that was asked for from a folder, or "" if the solution lacks it.
	namespaces map[[2]string]ir.Module
	// heirs caches the searches for a type's subclasses, by its path and its name.
	heirs map[[2]string][]string
}

// sight is a module: some namespaces, as they are seen from a folder.
type sight struct {
	*solution
	dir        string
	namespaces []string
	// seesAll stands in for the usings of a page, which many files give it.
	seesAll bool
	// folders are those that are searched in a large solution.
	folders []string
	// files are set instead for the module of a type.
	files []string
}

const separator = "\x00"

// maxParts bounds the files of a partial class, or of the extension methods with one name.
const maxParts = 12

// NewResolver finds the types and extension methods of a file's solution.
func NewResolver(files lower.Files) ir.Resolver {
	return &resolver{
		Project: manifest.NuGet.In(files), files: files,
		solutions: map[string]*solution{}, homes: map[string]*solution{}, globals: map[string][]*ir.Import{},
		sights: map[ir.Module]*sight{}, namespaces: map[[2]string]ir.Module{}, heirs: map[[2]string][]string{},
	}
}

func (r *resolver) solutionOf(file string) *solution {
	dir := path.Dir(file)
	if r.homes[dir] == nil {
		top := topOf(r.files, dir)
		if r.solutions[top] == nil {
			r.solutions[top] = newSolution(r.files, top)
		}
		r.homes[dir] = r.solutions[top]
	}
	return r.homes[dir]
}

// Opened implements ir.OpeningResolver.
func (r *resolver) Opened(from *ir.File) []*ir.Import {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.opened(from)
}

func (r *resolver) opened(from *ir.File) []*ir.Import {
	s := r.solutionOf(from.Path)
	project := s.projectOf(path.Dir(from.Path))
	if _, known := r.globals[project]; !known {
		r.globals[project] = s.globalUsingsOf(project)
	}
	return r.globals[project]
}

// isPlatforms reports a namespace of .NET's own. A project may add to one, but never hides it.
func isPlatforms(namespace string) bool {
	return namespace == ownNames || frontend.StartsWith(namespace+".", "System.", "Microsoft.")
}

// Own is all that a file sees without naming it: its namespace, those around that, and those that it opens.
func (r *resolver) Own(from *ir.File) (ir.Module, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	id := ir.Module(from.Path)
	if r.sights[id] != nil {
		return id, true
	}
	v := &sight{solution: r.solutionOf(from.Path), dir: path.Dir(from.Path), seesAll: isRazor(from.Path)}
	for namespace := from.Package; namespace != ""; namespace = parentOf(namespace) {
		v.namespaces = append(v.namespaces, namespace)
	}
	for _, open := range slices.Concat(from.Open, r.opened(from)) {
		if open.Member == "" {
			v.namespaces = append(v.namespaces, open.Module)
		}
	}
	v.folders = []string{v.dir, v.projectOf(v.dir)}
	for _, namespace := range append(slices.Clip(v.namespaces), "Extensions") {
		if v.whole == nil && !isPlatforms(namespace) {
			v.folders = append(v.folders, v.foldersFor(namespace, v.dir)...)
		}
	}
	slices.Sort(v.folders)
	v.namespaces, v.folders = append(v.namespaces, ""), slices.Compact(v.folders)
	r.sights[id] = v
	return id, true
}

func (r *resolver) Import(from *ir.File, module string) (ir.Module, bool) {
	if isPlatforms(module) {
		return "", false
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	s, dir := r.solutionOf(from.Path), path.Dir(from.Path)
	if name, isType := strings.CutPrefix(module, typeMark); isType {
		r.sights[ir.Module(module)] = &sight{files: s.named(name)}
		return ir.Module(module), true
	}
	// A using inside a namespace may leave out the start of a name.
	for outer := from.Package; ; outer = parentOf(outer) {
		if id, found := r.namespace(s, dir, within(outer, module)); found || outer == "" {
			return id, found
		}
	}
}

// namespace returns the module of one that the solution declares.
func (r *resolver) namespace(s *solution, dir, name string) (ir.Module, bool) {
	key := [2]string{dir, name}
	id, known := r.namespaces[key]
	if known {
		return id, id != ""
	}
	v := &sight{solution: s, dir: dir, namespaces: []string{name}}
	if s.whole == nil {
		v.folders = append(s.foldersFor(name, dir), dir)
	}
	if declaring := s.declaring(namespaceMark+name, v.folders); len(declaring) > 0 {
		// The module starts with the outermost of the namespace's folders, by which its layer is told.
		first := slices.MinFunc(declaring, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
		id = ir.Module(strings.Join([]string{path.Dir(first), name, dir}, separator))
		r.sights[id] = v
	}
	r.namespaces[key] = id
	return id, id != ""
}

func (r *resolver) Submodule(parent ir.Module, name string) (ir.Module, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if v := r.sights[parent]; v != nil && !isPlatforms(name) {
		for _, outer := range v.namespaces {
			if v.whole == nil && len(v.listed(folderMark+name)) == 0 && !strings.Contains(v.namespaces[0], name) {
				break
			}
			if id, found := r.namespace(v.solution, v.dir, within(outer, name)); found {
				return id, true
			}
		}
	}
	return "", false
}

func (r *resolver) Paths(m ir.Module) []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	v := r.sights[m]
	switch {
	case v == nil:
		return nil
	case v.solution == nil:
		return v.files
	case strings.Contains(string(m), separator):
		return v.foldersFor(v.namespaces[0], v.dir)
	}
	return []string{v.dir}
}

// Declaring returns the parts of the type in the first namespace that has one, or every extension method of a name that is in sight.
func (r *resolver) Declaring(m ir.Module, name string) []*ir.File {
	r.mu.Lock()
	defer r.mu.Unlock()
	v := r.sights[m]
	if v == nil || v.solution == nil {
		return nil
	}
	candidates := slices.Concat(v.named(name), v.declaring(name, v.folders))
	if len(candidates) == 0 {
		return nil
	}
	slices.Sort(candidates)
	candidates = nearest(slices.Compact(candidates), v.dir)
	// Of a class with many parts, the one that is named after it mostly has its bases and attributes.
	if home := slices.IndexFunc(candidates, func(file string) bool { return path.Base(file) == name+".cs" }); home >= maxParts {
		candidates[maxParts-1], candidates[home] = candidates[home], candidates[maxParts-1]
	}
	var found []string
	best, isExtension := len(v.namespaces)+1, strings.HasPrefix(name, extensionPrefix)
	for _, file := range candidates[:min(len(candidates), 4*maxParts)] {
		switch rank := v.rank(file, name); {
		case rank < 0:
		case rank < best && !isExtension:
			best, found = rank, []string{file}
		case isExtension, rank == best && v.projectOf(path.Dir(file)) == v.projectOf(path.Dir(found[0])):
			found = append(found, file)
		}
	}
	return r.lowered(found[:min(len(found), maxParts)])
}

// rank returns how far out the namespace is in which a file declares a name, or -1 if there is none in sight.
func (v *sight) rank(file, name string) int {
	if isRazor(file) {
		if isComponent(file) && path.Dir(file) == v.dir {
			return 0
		}
		return -1
	}
	o, isRead := lower.Digest(v.solution.files, file, outlineOf)
	declared := o.namespaces[name]
	if !isRead && stemOf(file) == name || v.seesAll && len(declared) > 0 && path.Dir(file) == v.dir {
		return 0
	}
	rank := slices.IndexFunc(v.namespaces, func(namespace string) bool { return slices.Contains(declared, namespace) })
	// Usings that open the platform's namespaces are mostly implicit.
	if rank < 0 && len(declared) > 0 && (v.seesAll || slices.ContainsFunc(declared, isPlatforms) && strings.HasPrefix(name, extensionPrefix)) {
		return len(v.namespaces)
	}
	return rank
}

func (r *resolver) lowered(paths []string) (files []*ir.File) {
	for _, file := range paths {
		if code := r.files.Code(file); code != nil {
			files = append(files, code)
		}
	}
	return files
}

// Implementing leaves out the stand-ins that tests have.
func (r *resolver) Implementing(from *ir.File, class, method string) []*ir.File {
	r.mu.Lock()
	defer r.mu.Unlock()
	key := [2]string{from.Path, class}
	if _, known := r.heirs[key]; !known {
		r.heirs[key] = r.heirsOf(from.Path, class)
	}
	const most = 4
	var found []string
	for _, file := range r.heirs[key] {
		if text, _ := r.files.Text(file); len(found) < most && bytes.Contains(text, []byte(method)) {
			found = append(found, file)
		}
	}
	return r.lowered(found)
}

func (r *resolver) heirsOf(file, class string) []string {
	s, dir := r.solutionOf(file), path.Dir(file)
	found := slices.Clone(s.declaring(baseMark+class, []string{dir}))
	if s.whole == nil {
		const mostRead = 24
		stem := strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(class, "I"), "Base"), "Base")
		namesakes := slices.DeleteFunc(slices.Clone(s.listed(everyFile)), func(other string) bool {
			return !strings.Contains(other[strings.LastIndexByte(other, '/')+1:], stem) || path.Dir(other) == dir
		})
		slices.SortStableFunc(namesakes, func(a, b string) int { return len(stemOf(a)) - len(stemOf(b)) })
		for _, other := range namesakes[:min(len(namesakes), mostRead)] {
			if o, _ := lower.Digest(r.files, other, outlineOf); slices.Contains(o.names, baseMark+class) {
				found = append(found, other)
			}
		}
	}
	return slices.DeleteFunc(nearest(found, dir), func(other string) bool {
		project := s.projectOf(path.Dir(other))
		return other == file || project != s.projectOf(dir) && frontend.EndsWith(project, "Test", "Tests")
	})
}
