package review

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sync/errgroup"

	"lookover/internal/advisory"
	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
	"lookover/scanners"
)

// job is one review. Until finish, every path in it and in its report is a name.
type job struct {
	*workspace
	request Request
	targets []target
	// scope is that of the folder which holds all the targets.
	scope *scope

	// now is the version under review, and onDisk is set if that is the work tree.
	now    *version
	onDisk bool
	// files are the names to review, sorted.
	files []string
	// named are those of them that someone asked for outright.
	named map[string]bool
	// change is nil unless only a change is reviewed.
	change *change
	// suspected has a masker for each file with secrets that only a scanner found.
	suspected  map[string]*patterns.Masker
	advisories *advisory.Database
	imports    map[*scope]*patterns.Imports

	report finding.Report
}

// target is one path of a request.
type target struct {
	// given is the path as the request has it, and file its real path.
	given, file string
	name        string
	folder      bool
	// missing is the reason why there is nothing at the path, if there is not.
	missing error
}

func (r *Reviewer) newJob(request Request) (*job, error) {
	if err := request.validate(); err != nil {
		return nil, err
	}
	a, err := r.enter(Place{Dir: request.Dir, Roots: request.Roots})
	if err != nil {
		return nil, err
	}
	a.located = a.located && !request.StaleRoots
	j := &job{request: request, named: map[string]bool{}}
	j.advisories, j.imports = advisory.Open(r.options.AdvisoryDir), map[*scope]*patterns.Imports{}
	if j.targets, err = findTargets(a, &request); err != nil {
		return nil, err
	}
	dir := commonFolder(j.targets)
	if j.workspace, err = r.openWorkspace(a, dir); err != nil {
		return nil, err
	}
	j.standards, j.lenient = request.Standards, request.Repository
	for i, t := range j.targets {
		j.targets[i].name = j.name(t.file)
	}
	if j.scope, err = j.scopeAt(j.name(dir)); err != nil {
		j.close()
		return nil, err
	}
	return j, nil
}

func (j *job) close() {
	if j.change != nil && j.change.repository != nil {
		j.change.repository.Close()
	}
	j.advisories.Close()
	j.workspace.close()
}

func findTargets(a *access, request *Request) ([]target, error) {
	paths := request.Paths
	switch {
	case request.Name != "":
		paths = []string{request.Name}
	case len(paths) == 0 && request.Repository:
		// The caller's own project is named too, so that no exclusion above it hides it.
		paths = []string{cmp.Or(a.locator.Locate(a.dir).Top, a.wholeProject()), a.wholeProject()}
	case len(paths) == 0 && request.isChange():
		paths = []string{a.wholeProject()}
	case len(paths) == 0:
		paths = []string{cmp.Or(a.dir, ".")}
	}
	var targets []target
	for _, given := range paths {
		file, err := a.resolve(given)
		if err != nil {
			return nil, err
		}
		t := target{given: given, file: file}
		if info, err := os.Stat(file); err != nil {
			t.missing = a.missing(given, err)
		} else {
			t.folder = info.IsDir()
		}
		// Passed-in text needs no file, and a change may have deleted one.
		if t.missing != nil && request.Name == "" && (!request.isChange() || request.Edited) {
			return nil, t.missing
		}
		targets = append(targets, t)
	}
	return targets, nil
}

// wholeProject returns the root of the project that the call is about, or as much of it as is allowed.
func (a *access) wholeProject() string {
	location := a.locator.Locate(a.dir)
	if root := cmp.Or(location.Configured, location.Marked, location.Top, a.dir, "."); a.allows(root) {
		return root
	}
	return cmp.Or(project.Holder(a.roots, a.dir), a.dir, ".")
}

// commonFolder returns the deepest existing folder that holds every target.
func commonFolder(targets []target) string {
	dir := targets[0].file
	for ; filepath.Dir(dir) != dir; dir = filepath.Dir(dir) {
		if slices.ContainsFunc(targets, func(t target) bool { return !project.Within(dir, t.file) }) {
			continue
		}
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			break
		}
	}
	return dir
}

// run returns every finding, marked with whatever hides it.
func (j *job) run(ctx context.Context) ([]triage.Item, error) {
	if err := j.plan(ctx); err != nil {
		return nil, err
	}
	j.report.Gaps = slices.Concat(j.report.Gaps, j.worktreeGaps(ctx), j.emptyContentGaps())
	if err := j.readBaselines(); err != nil {
		return nil, err
	}
	items, err := j.find(ctx)
	if err != nil {
		return nil, err
	}
	if items, err = j.triage(ctx, j.now, j.files, items); err != nil {
		return nil, err
	}
	if j.change != nil {
		if items, err = j.compare(ctx, items); err != nil {
			return nil, err
		}
	}
	j.accountDependencies()
	j.dropRedundantGaps()
	if items, err = j.applyBaselines(ctx, items); err != nil {
		return nil, err
	}
	triage.Present(items, j.request.minConfidence())
	triage.Fingerprint(items)
	for i := range items {
		maskAgain(&items[i].Finding, j.suspected)
	}
	if j.change != nil {
		items = j.concludeChange(items)
	}
	return items, ctx.Err()
}

// find runs the built-in review and, beside it, the check of dependencies and the outside scanners.
func (j *job) find(ctx context.Context) ([]triage.Item, error) {
	analysed := j.files
	if j.change != nil {
		analysed = slices.Concat(j.files, j.change.callers)
	}
	j.tailorVersions(analysed)
	var outside []scanners.Scan
	// The analysis leaves a route map that is asked again below, so its context must outlast the group.
	running, stop := context.WithCancel(ctx)
	defer stop()
	var group errgroup.Group
	group.Go(func() (err error) {
		if outside, err = j.scan(running, j.files); err != nil {
			stop()
		}
		return err
	})
	group.Go(func() error {
		j.auditAll(running, j.now, j.files)
		return nil
	})
	mayBeGenerated := func(name string) bool { return j.change == nil && !j.named[name] }
	err := j.now.analyseAll(running, analysed, mayBeGenerated, j.request.Progress)
	j.now.returnMaps(running)
	if err = cmp.Or(group.Wait(), err); err != nil {
		return nil, err
	}
	j.account()
	checked, err := j.checkStandards(ctx)
	if err != nil {
		return nil, err
	}
	items, err := j.withEdits(ctx, slices.Concat(j.now.items(analysed), j.now.auditedItems(), checked))
	if err != nil {
		return nil, err
	}
	return j.joinScanned(ctx, outside, triage.Merge(items))
}

// fewFiles is the most files of a review that parses only what they use of their imports.
const fewFiles = 16

// tailorVersions spares each version the work that this review does not need.
func (j *job) tailorVersions(analysed []string) {
	j.now.onlySure = j.request.OnlyNew && j.request.minConfidence() != finding.LowConfidence
	if len(analysed) > fewFiles {
		// Only a server is asked again, and only a change has a second version.
		j.now.once = !j.options.Confined && j.change == nil
		return
	}
	if j.now.few = analysed; j.change != nil {
		for _, p := range j.change.parents {
			p.few = slices.Concat(analysed, p.changed)
		}
	} else if j.options.Confined {
		j.now.maps = &borrowedMaps{byKey: map[string]keptMap{}}
	}
}

// emptyContentGaps keeps a verdict on no text from passing for one on the file
// of that name. Some models fill every optional string with "".
func (j *job) emptyContentGaps() []finding.Gap {
	if !j.options.Confined || j.request.Name == "" || len(j.request.Content) > 0 {
		return nil
	}
	t := j.targets[0]
	if info, err := os.Stat(t.file); err != nil || info.Size() == 0 {
		return nil
	}
	const detail = "the content given was empty; leave content out to review the file on disk"
	return []finding.Gap{{Path: t.name, Reason: "empty-content", Detail: detail}}
}
