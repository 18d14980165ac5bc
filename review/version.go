package review

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
)

// version is one state of the files under review. A change has one before and one after.
type version struct {
	workspace *workspace
	// source gives the reviewed bytes.
	source project.Source
	// witness is source, noting what the engine draws on.
	witness *project.Witness
	// groups holds the facts of each group of paths, and confirmed the verdict on
	// each group of facts, by the address of its first element.
	groups, confirmed sync.Map

	// few and onlySure are for each patterns.Project.
	few      []string
	onlySure bool
	// once says that no later review will ask for the results.
	once bool
	// maps is set if route maps are kept for later reviews.
	maps *borrowedMaps
	// large is held during the review of a large file.
	large sync.Mutex

	mu       sync.Mutex
	projects map[*scope]*patterns.Project
	files    map[string]*file
	// audits has the lock files and manifests among them. Only auditAll writes it.
	audits map[string]*audit
}

// file is the analysis of one file. Its paths are names.
type file struct {
	// Text is kept only where triage is sure to need it; version.file always has it.
	triage.File
	items    []triage.Item
	gaps     []finding.Gap
	textOnly bool
	// derived is set for a file that was generated or copied in, and so only searched for secrets.
	derived bool
	// unread says why the file's text is not at hand. One that is too large is still searched for secrets.
	unread error
}

// analysed reports whether all the rules ran on the file.
func (f *file) analysed() bool { return f.unread == nil && !f.derived }

func newVersion(w *workspace, source project.Source) *version {
	return &version{
		workspace: w, source: source, witness: project.NewWitness(source),
		projects: map[*scope]*patterns.Project{}, files: map[string]*file{}, audits: map[string]*audit{},
	}
}

// analyseAll analyses files in parallel, but only searches the generated ones that mayBeGenerated lets go.
func (v *version) analyseAll(ctx context.Context, names []string, mayBeGenerated func(string) bool, progress func(done, total int)) error {
	names = lightestFirst(names)
	var group errgroup.Group
	var next, done int
	var mu sync.Mutex
	take := func(finished int) (string, bool) {
		mu.Lock()
		defer mu.Unlock()
		if done += finished; finished > 0 && progress != nil {
			progress(done, len(names))
		}
		if next++; next > len(names) || ctx.Err() != nil {
			return "", false
		}
		return names[next-1], true
	}
	for range min(len(names), runtime.GOMAXPROCS(0), runtime.NumCPU()) {
		group.Go(func() error {
			for name, ok := take(0); ok; name, ok = take(1) {
				f, err := v.analyse(ctx, name, mayBeGenerated != nil && mayBeGenerated(name), v.result)
				if err != nil {
					return err
				}
				if len(f.items)+len(f.Comments) == 0 {
					f.Text = nil
				}
			}
			return nil
		})
	}
	return errors.Join(group.Wait(), ctx.Err())
}

// lightestFirst puts the files that leave nothing in memory before the others. The garbage
// of their reviews is then collected before there are parsed files and route maps to mark.
func lightestFirst(names []string) []string {
	var light, heavy []string
	for _, name := range names {
		if patterns.StandsAlone(name) {
			light = append(light, name)
		} else {
			heavy = append(heavy, name)
		}
	}
	return append(light, heavy...)
}

// file returns any file with its text, and skims one that has not been analysed. It is not for parallel use.
func (v *version) file(ctx context.Context, name string) (*file, error) {
	f := v.files[name]
	if f == nil {
		return v.analyse(ctx, name, false, v.skim)
	}
	if f.Text == nil && f.unread == nil {
		f.Text, _ = project.ReadText(v.source, name) // If it has gone since, its findings are quoted without it.
		f.Secrets = slices.DeleteFunc(slices.Clone(f.Secrets), func(s patterns.Span) bool { return s.End > len(f.Text) })
	}
	return f, nil
}

type analyser func(ctx context.Context, s *scope, name string, text []byte) patterns.Result

func (v *version) analyse(ctx context.Context, name string, skipGenerated bool, run analyser) (*file, error) {
	s, err := v.workspace.scopeOf(name)
	if err != nil {
		return nil, err
	}
	f := &file{}
	f.Text, f.unread = project.ReadText(v.source, name)
	if f.unread == nil && isLFSPointer(f.Text) {
		f.Text, f.unread = nil, errLFSPointer
	}
	f.derived = v.workspace.derived[name] || skipGenerated && project.IsGenerated(name, f.Text)
	f.derived = f.derived && v.workspace.roleOf(name) != project.Production
	if f.analysed() {
		f.adopt(s, name, run(ctx, s, name, f.Text))
	} else if f.unread == nil || errors.Is(f.unread, project.ErrTooLarge) {
		v.search(ctx, s, name, f)
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	v.files[name] = f
	return f, nil
}

// search looks for secrets in a file that is not analysed.
func (v *version) search(ctx context.Context, s *scope, name string, f *file) {
	var result patterns.Result
	defer func() { f.adopt(s, name, result) }()
	defer recoverAsGap(&result)
	var text io.Reader = bytes.NewReader(f.Text)
	if f.unread != nil {
		raw, err := v.source.Stream(name)
		if err != nil {
			f.unread = err
			return
		}
		defer func() { _ = raw.Close() }()
		text = project.Decoding(raw)
	}
	result, err := v.project(s).SearchSecrets(ctx, s.inside(name), text)
	if f.unread != nil {
		result.Secrets = nil // There is no text for them to be ranges of.
	} else if _, isLock := patterns.EcosystemOf(name); isLock {
		result.Comments = v.project(s).Comments(ctx, s.inside(name), f.Text)
	}
	f.unread = cmp.Or(err, f.unread)
}

// recoverAsGap is deferred, so that a fault on one file does not end the review.
func recoverAsGap(result *patterns.Result) {
	if fault := recover(); fault != nil {
		detail := fmt.Sprintf("Lookover failed on this file with a %T; please report it", fault)
		*result = patterns.Result{Gaps: []finding.Gap{{Reason: "internal-error", Detail: detail}}}
	}
}

func (v *version) skim(ctx context.Context, s *scope, name string, text []byte) (result patterns.Result) {
	defer recoverAsGap(&result)
	return v.project(s).Skim(ctx, s.inside(name), text)
}

// largeFile is the size from which files are reviewed one at a time. Each takes some fifty times its size in memory.
const largeFile = 1 << 20

// result runs the engine, unless it has already seen this text with these neighbours.
func (v *version) result(ctx context.Context, s *scope, name string, text []byte) (result patterns.Result) {
	defer recoverAsGap(&result)
	if len(text) > largeFile {
		v.large.Lock()
		defer v.large.Unlock()
		if v.once && patterns.Analyses(patterns.LanguageOf(name)) {
			debug.FreeOSMemory() // The collector's limit knows nothing of what the parser is about to take.
		}
	}
	if v.once {
		return v.project(s).Review(ctx, s.inside(name), text)
	}
	caches, key := &v.workspace.reviewer.caches, analysisKey(s, name, text)
	if cached, ok := caches.ready().analyses.Get(key); ok && v.confirms(cached) {
		return cached.result
	}
	result = v.project(s).Review(ctx, s.inside(name), text)
	if ctx.Err() != nil {
		return result
	}
	facts := [][]project.Fact{v.factsOf(s, result.DrewOn)}
	if v.maps != nil {
		facts = append(facts, v.maps.facts()...)
	}
	for _, group := range result.DrewOnGroups {
		shared, _ := v.groups.LoadOrStore(&group[0], sync.OnceValue(func() []project.Fact { return v.factsOf(s, group) }))
		facts = append(facts, shared.(func() []project.Fact)())
	}
	result.DrewOn, result.DrewOnGroups = nil, nil
	if !v.onlySure {
		caches.remember(key, analysis{result, facts})
	}
	return result
}

func (v *version) factsOf(s *scope, paths []string) []project.Fact {
	var facts []project.Fact
	for _, other := range paths {
		facts = append(facts, v.witness.Facts(s.outside(other))...)
	}
	return facts
}

// confirms reports whether a cached analysis still holds. A group that many share is checked once.
func (v *version) confirms(a analysis) bool {
	for _, facts := range a.facts[1:] {
		if len(facts) == 0 {
			continue
		}
		holds, _ := v.confirmed.LoadOrStore(&facts[0], sync.OnceValue(func() bool { return v.witness.Confirms(facts) }))
		if !holds.(func() bool)() {
			return false
		}
	}
	return v.witness.Confirms(a.facts[0])
}

func (v *version) project(s *scope) *patterns.Project {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.projects[s] == nil {
		p := newProject(s, v.textFS(s), v.workspace.filter(v.source, true))
		v.projects[s], p.OnlySure, p.Once, p.Few = p, v.onlySure, v.once, s.allInside(v.few)
		if v.maps != nil {
			p.Keeper = v.keeper(s)
		}
	}
	return v.projects[s]
}

func newProject(s *scope, files fs.FS, filter *project.Filter) *patterns.Project {
	p := s.engine.Project(files)
	p.Roles = s.roleOf
	p.Omits = func(name string, folder bool) bool {
		omission, err := filter.Omits(s.outside(name), folder)
		return omission != project.Kept || err != nil || path.Base(name) == ".git"
	}
	return p
}

// textFS returns a project's decoded files in this version.
func (v *version) textFS(s *scope) fs.FS {
	if v.once {
		return project.TextFS(v.source, s.dir)
	}
	return project.TextFS(v.witness, s.dir)
}

// adopt copies a result, which the cache may share, and turns its paths into names.
func (f *file) adopt(s *scope, name string, result patterns.Result) {
	f.Language, f.Secrets, f.Comments, f.textOnly = result.Language, result.Secrets, result.Comments, result.TextOnly
	rename := func(relative string) string {
		if relative == "" {
			return name
		}
		return s.outside(relative)
	}
	for _, match := range result.Matches {
		f.items = append(f.items, triage.Item{Match: match.Moved(rename)})
	}
	for _, gap := range result.Gaps {
		gap.Path = rename(gap.Path)
		f.gaps = append(f.gaps, gap)
	}
}

// items returns what the analysis of some files found.
func (v *version) items(names []string) []triage.Item {
	var items []triage.Item
	for _, name := range names {
		items = append(items, v.files[name].items...)
	}
	return items
}
