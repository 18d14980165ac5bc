package review

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/scanners"
)

func newScannerRunner(options Options) *scanners.Runner {
	under := func(dir string, names ...string) string {
		if dir == "" {
			return ""
		}
		return filepath.Join(dir, "lookover", filepath.Join(names...))
	}
	return scanners.New(scanners.Options{ConfigDir: under(options.UserConfigDir), CacheDir: under(options.UserCacheDir, "scanners")})
}

// scan runs the outside scanners over some names, project by project, and reads
// the imports. It runs beside the built-in review, so it must leave j.report and
// j.now.files alone. The paths in what it returns are names.
func (j *job) scan(ctx context.Context, names []string) ([]scanners.Scan, error) {
	imported, err := j.importLogs(ctx, names)
	if err != nil || j.request.NoExternal {
		return imported, err
	}
	inScope := map[*scope][]string{}
	for _, name := range names {
		s, err := j.scopeOf(name)
		if err != nil {
			return nil, err
		}
		inScope[s] = append(inScope[s], name)
	}
	if len(names) == 0 {
		inScope[j.scope] = nil // A misspelt scanner is an error even so.
	}
	scopes := slices.DeleteFunc(j.loadedScopes(), func(s *scope) bool { _, ok := inScope[s]; return !ok })
	scans := make([][]scanners.Scan, len(scopes))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(4)
	for i, s := range scopes {
		group.Go(func() (err error) {
			scans[i], err = j.scanScope(ctx, s, inScope[s])
			return err
		})
	}
	err = group.Wait()
	return append(slices.Concat(scans...), imported...), err
}

func (j *job) scanScope(ctx context.Context, s *scope, names []string) ([]scanners.Scan, error) {
	selection, err := j.reviewer.selectScanners(s, j.request.Scanners)
	if err != nil {
		return nil, err
	}
	request := scanners.Request{Mask: j.scannerMask(ctx, s.outside)}
	wanted := false
	for _, name := range names {
		file, ok := scanners.File{Path: s.inside(name), Derived: j.derived[name]}, true
		if selection.Wants(file) {
			file.Text, ok = j.scannedText(name)
			wanted = true
		}
		if ok {
			request.Files = append(request.Files, file)
		}
	}
	if wanted {
		user, err := project.LoadUserConfig(j.reviewer.options.UserConfigDir)
		if err != nil {
			return nil, err
		}
		request.DiskCache = user.ScannerCache == project.DiskCache
	}
	scans, err := selection.Scan(ctx, request)
	for _, scan := range scans {
		for i := range scan.Results {
			result := &scan.Results[i]
			result.Path, result.Trace = s.outside(result.Path), slices.Clone(result.Trace)
			for k, step := range result.Trace {
				result.Trace[k].Path = s.outside(step.Path)
			}
		}
		for i, gap := range scan.Gaps {
			scan.Gaps[i].Path = s.outside(gap.Path)
		}
	}
	return scans, err
}

// selectScanners takes the scanners of the project's config and the requested ones.
func (r *Reviewer) selectScanners(s *scope, requested []string) (*scanners.Selection, error) {
	selection, err := r.scanners.Select(s.Root, append(s.scannerNames(), requested...))
	if unknown, ok := errors.AsType[*scanners.UnknownError](err); ok {
		i := slices.Index(s.scannerNames(), unknown.Name)
		if unknown.Name = project.Quotable(unknown.Name); i >= 0 {
			return nil, s.ErrorAt(s.Config.Scanners.Path, s.Config.Scanners.Choices[i].Line, err)
		}
	}
	return selection, err
}

func (s *scope) scannerNames() []string {
	var names []string
	for _, choice := range s.Config.Scanners.Choices {
		names = append(names, choice.ID)
	}
	return names
}

// scannedText returns a file's reviewed text, unless the built-in review leaves
// the file out too and accounts for it.
func (j *job) scannedText(name string) ([]byte, bool) {
	text, err := project.ReadText(j.now.source, name)
	return text, err == nil && (j.change != nil || j.named[name] || j.derived[name] || !project.IsGenerated(name, text))
}

// scannerMask masks a scanner's words as our own are. nameOf turns its paths into names.
func (j *job) scannerMask(ctx context.Context, nameOf func(string) string) scanners.Mask {
	var mu sync.Mutex
	general := j.scope.engine.Masker(nil, nil)
	// A file's words come together, so one masker is worth keeping.
	lastPath, last := "", general
	return func(path, text string) string {
		if path == "" {
			return general.Text(text)
		}
		mu.Lock()
		defer mu.Unlock()
		if path != lastPath {
			lastPath, last = path, cmp.Or(j.maskerOf(ctx, nameOf(path)), general)
		}
		return last.Text(text)
	}
}

// maskerOf returns nil for a file that cannot be read.
func (j *job) maskerOf(ctx context.Context, name string) *patterns.Masker {
	s, err := j.scopeOf(name)
	if err != nil {
		return nil
	}
	text, err := project.ReadText(j.now.source, name)
	if err != nil {
		return nil
	}
	return j.now.project(s).Masker(ctx, s.inside(name), text)
}

func (j *job) importLogs(ctx context.Context, names []string) ([]scanners.Scan, error) {
	var scans []scanners.Scan
	for _, given := range j.request.Imports {
		file, err := j.resolve(given)
		if err != nil {
			return nil, err
		}
		log, err := j.reviewer.scanners.Import(file, j.base, names, j.path(j.root), j.dir)
		if err != nil {
			return nil, err
		}
		request := scanners.Request{Mask: j.scannerMask(ctx, func(name string) string { return name })}
		mentioned := log.Paths()
		for _, name := range names {
			if !mentioned[name] {
				continue
			}
			if text, ok := j.scannedText(name); ok {
				request.Files = append(request.Files, scanners.File{Path: name, Text: text, Derived: j.derived[name]})
			}
		}
		scan := log.Scan(request)
		for i, gap := range scan.Gaps {
			if gap.Path == "." {
				scan.Gaps[i].Path = j.root
			}
		}
		scans = append(scans, scan)
	}
	return scans, nil
}

// scannerStates says what each scanner last did in a project, or would do.
func (r *Reviewer) scannerStates(_ context.Context, s *scope) ([]finding.ScannerOutcome, error) {
	if _, err := r.selectScanners(s, nil); err != nil {
		return nil, err
	}
	states, err := r.scanners.Status(s.Root, s.scannerNames())
	if err == nil {
		_, err = project.LoadUserConfig(r.options.UserConfigDir)
	}
	return states, err
}
