package patterns

import (
	"bytes"
	"context"
	"math"
	"path"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/flow"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/routes"
)

// maxMappedFiles is the most source files that a review reads to map the routes. A larger project is mapped by the package.
const maxMappedFiles = 5000

// everyFile asks for a map that leaves nothing out, whatever it costs.
const everyFile = math.MaxInt

// routeMap is the routes of one language's code, with what was read for them.
type routeMap struct {
	*routes.Map
	neighbours *neighbours
	// sources are the files that may set up routes.
	sources []*ir.File
	// passed is true of the files that were not looked at, as their packages serve no requests.
	passed map[string]bool

	// The rest serves a map that is kept. Its neighbours have the first version of each file, and texts the present one of those that differ.
	wiring    facts.Wiring
	abridged  map[string]*ir.File
	texts     map[string][]byte
	revisions int
}

// routeMaps returns the maps that a file's checks may ask for.
func (r *fileReview) routeMaps(ctx context.Context, front *frontend.Frontend, code *ir.File) (own, all func() *routes.Map) {
	library := func() *flow.Library {
		library, err := r.project.routing(front)
		if err != nil {
			panic(err) // The rule that asked gets a gap.
		}
		return library
	}
	own = sync.OnceValue(func() *routes.Map {
		if r.secretsOnly || !r.answersRequests && !mayRoute(library(), front, code.Path, code.Text) {
			return &routes.Map{}
		}
		if r.project.Keeper != nil && code == r.file.code {
			if m := r.project.keptOwnMap(ctx, library(), front, code); m.Map != nil && m.reads(code) {
				return m.Map
			}
		}
		return r.neighbours.link(ctx, library(), front, []*ir.File{code}).Map
	})
	standsAlone := func() bool {
		return code != r.file.code || r.project.files == nil || r.neighbours.isSurelyTest(code.Path, code)
	}
	all = sync.OnceValue(func() *routes.Map {
		if standsAlone() {
			return own()
		}
		for _, dir := range []string{".", r.neighbours.packages(front)(path.Dir(code.Path))} {
			m := r.project.mapAround(ctx, library(), front, dir, code)
			if r.mapped = append(r.mapped, m); m.Map != nil && (!m.passed[code.Path] || len(m.In(code.Path)) > 0) {
				return m.Map
			}
		}
		return own()
	})
	return own, all
}

func mayRoute(library *flow.Library, front *frontend.Frontend, name string, text []byte) bool {
	if front.SetsUpRoutes != nil && front.SetsUpRoutes(name) {
		return true
	}
	if front.MayRoute != nil {
		return front.MayRoute(name, text)
	}
	return library.MayRoute(name, text)
}

func (p *Project) routing(front *frontend.Frontend) (*flow.Library, error) {
	kit, err := p.engine.toolkit(front.Name())
	if err != nil {
		return nil, err
	}
	return kit.routing()
}

// mapAround maps a folder for the review of a file. The reviews share one map, unless a file's text is not the project's.
func (p *Project) mapAround(ctx context.Context, library *flow.Library, front *frontend.Frontend, dir string, code *ir.File) *routeMap {
	if text, _ := newNeighbours(p, "", nil).Text(code.Path); bytes.Equal(text, code.Text) {
		m, _ := once(&p.maps, front.Name()+" "+dir, func() (*routeMap, error) {
			create := func(n *neighbours) *routeMap { return n.mapFolder(ctx, library, front, dir, maxMappedFiles) }
			if p.Keeper != nil {
				return p.keptMap(ctx, library, front, front.Name()+" "+dir, create), nil
			}
			return create(newNeighbours(p, "", nil)), nil
		})
		if p.Keeper == nil || m.reads(code) {
			return m
		}
	}
	return newNeighbours(p, code.Path, code.Text).mapFolder(ctx, library, front, dir, maxMappedFiles)
}

// mapFolder maps the routes of the product's code in a folder. The result has no Map if that is more than most files.
func (n *neighbours) mapFolder(ctx context.Context, library *flow.Library, front *frontend.Frontend, dir string, most int) *routeMap {
	names := n.sourcesIn(front, dir, most)
	if len(names) > most {
		return &routeMap{neighbours: n}
	}
	if _, under := strings.CutPrefix(n.path, dir+"/"); n.path != "" && (under || dir == ".") && !slices.Contains(names, n.path) {
		names = append(names, n.path)
	}
	var passed map[string]bool
	if most != everyFile && dir == "." {
		passed = n.libraryFiles(ctx, library, front, names)
	}
	// Reading and lowering are shared out.
	parsed, _ := inParallel(names, func(name string) (*ir.File, error) {
		if passed[name] || ctx.Err() != nil {
			return nil, nil
		}
		worker := n.worker()
		if text, ok := worker.Text(name); !ok || !mayRoute(library, front, name, text) {
			return nil, nil
		}
		return worker.Code(name), nil
	})
	var sources []*ir.File
	for i, name := range names {
		if n.note(name); parsed[i] != nil && !n.isSurelyTest(name, parsed[i]) {
			n.code[name], sources = parsed[i], append(sources, parsed[i])
		}
	}
	m := n.link(ctx, library, front, sources)
	m.passed = passed
	return m
}

// sourcesIn lists a language's files that are not plainly tests, and stops soon after it has more than most.
func (n *neighbours) sourcesIn(front *frontend.Frontend, top string, most int) []string {
	names := n.filesIn(top, most, func(name string) bool { return lang.Lowering(name, nil) == front })
	if len(names) <= most && !slices.ContainsFunc(names, func(name string) bool { return lang.Parsed(lang.Of(name, nil)) }) {
		return nil // Settings that are only named like a framework's.
	}
	return names
}

// filesIn does the same for the files that a test accepts.
func (n *neighbours) filesIn(top string, most int, wanted func(name string) bool) (names []string) {
	omits := n.project.Omits
	for folders := []string{top}; len(folders) > 0 && len(names) <= most; folders = folders[1:] {
		for _, entry := range n.List(folders[0]) {
			name, isFolder := path.Join(folders[0], entry), strings.HasSuffix(entry, "/")
			switch {
			case !isFolder && !wanted(name), omits != nil && omits(name, isFolder):
			case isFolder:
				folders = append(folders, name)
			case !n.isSurelyTest(name, nil):
				names = append(names, name)
			}
		}
	}
	return names
}

func (n *neighbours) link(ctx context.Context, library *flow.Library, front *frontend.Frontend, sources []*ir.File) *routeMap {
	packages := n.packages(front)
	packageOf := func(name string) string { return packages(path.Dir(name)) }
	linkIn := func(files lower.Files) *routeMap {
		readable := slices.DeleteFunc(slices.Clone(sources), func(f *ir.File) bool { return f.Unread != nil })
		wiring := library.Wire(ctx, readable, front.NewResolver(files), flow.Documents{Operation: n.operations(), WebApp: n.webApps()})
		return &routeMap{Map: routes.Link(wiring, packageOf), neighbours: n, sources: sources, wiring: wiring, texts: map[string][]byte{}}
	}
	if n.project.Few == nil || front.Abridge == nil {
		return linkIn(n)
	}
	others := newAbridged(n)
	for _, source := range sources {
		others.files[source.Path] = source
	}
	if m := linkIn(others); !others.wasMisread() {
		m.abridged = others.files
		return m
	}
	return linkIn(n)
}

// drewOn returns all that the map has read so far, as groups.
func (m *routeMap) drewOn() (groups [][]string) {
	if m.Map == nil {
		return nil // It is not worth a look at thousands of folders to learn that a project has shrunk.
	}
	m.Between(func() { groups = m.neighbours.drewOnGroups() })
	return groups
}

// wholeMap maps all of a language's routes, whatever the project's size.
func (p *Project) wholeMap(ctx context.Context, front *frontend.Frontend) (*routeMap, error) {
	n := newNeighbours(p, "", nil)
	if len(n.sourcesIn(front, ".", 0)) == 0 {
		return nil, nil
	}
	library, err := p.routing(front)
	if err != nil {
		return nil, err
	}
	return n.mapFolder(ctx, library, front, ".", everyFile), nil
}
