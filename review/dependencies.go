package review

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"lookover/internal/advisory"
	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
)

// maxLockSize is the size of the largest lock file that is read. A large workspace's outgrows any source file.
const maxLockSize = 32 << 20

// audit is the check of one lock file or manifest in one version. It is never cached, so an import counts at once.
type audit struct {
	patterns.Audited
	ecosystem string
	// checked is unset if there are no advisories to check it against.
	checked bool
	// passedOver is set if a walk did not read it for that reason, though it lists packages.
	passedOver bool
	items      []triage.Item
}

// lockSource is a source that also gives lock files over the usual limit.
type lockSource struct{ project.Source }

var errLockTooLarge = fmt.Errorf("it is larger than %d MB", maxLockSize>>20)

func (s lockSource) ReadFile(name string) ([]byte, error) {
	raw, err := s.Source.ReadFile(name)
	if _, isLock := patterns.EcosystemOf(name); !isLock || !errors.Is(err, project.ErrTooLarge) {
		return raw, err
	}
	content, err := s.Stream(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = content.Close() }()
	if raw, err = io.ReadAll(io.LimitReader(content, maxLockSize+1)); len(raw) > maxLockSize {
		return nil, errLockTooLarge
	}
	return raw, err
}

// listsDependencies reports whether a file may list the project's own dependencies, and the project wants them checked.
func (j *job) listsDependencies(filter *project.Filter, name string) bool {
	if ecosystem, _ := patterns.EcosystemOf(name); ecosystem == "" {
		return false
	}
	s, err := j.scopeOf(name)
	if err != nil || !slices.ContainsFunc(s.engine.DependencyRules(), func(id string) bool { return s.Config.Severity(s.inside(name), id) != project.Off }) {
		return false
	}
	// What lies in a copied or built folder is another project's.
	omission, _ := filter.OmitsBelow(j.filterStart(name), path.Dir(name), true)
	return j.named[name] || omission == project.Kept
}

// isAskedFor reports whether someone is waiting for a verdict on a file itself, and not on a folder that holds it.
func (j *job) isAskedFor(name string) bool {
	return j.named[name] || j.change != nil || j.request.Listed
}

// auditAll checks the dependencies that some files of a version list.
func (j *job) auditAll(ctx context.Context, v *version, names []string) {
	filter, auditors := j.filter(v.source, false), map[*scope]*patterns.Audit{}
	for _, name := range names {
		if ctx.Err() != nil || !j.listsDependencies(filter, name) {
			continue
		}
		s, _ := j.scopeOf(name) // It has loaded.
		if auditors[s] == nil {
			p := s.engine.Project(project.TextFS(lockSource{v.source}, s.dir))
			p.Roles = s.roleOf
			auditors[s] = p.Audit(j.importsOf(ctx, s))
		}
		if auditors[s].IsModule(s.inside(name)) {
			continue
		}
		ecosystem, isLock := patterns.EcosystemOf(name)
		a := &audit{ecosystem: ecosystem}
		v.audits[name] = a
		var advisories patterns.Advisories
		if _, err := j.advisories.Describe(ecosystem); !errors.Is(err, advisory.ErrAbsent) {
			advisories, a.checked = j.advisories, true
		}
		if !a.checked && !j.isAskedFor(name) {
			a.passedOver = isLock || auditors[s].Declares(s.inside(name))
			continue
		}
		if a.Audited = auditors[s].Review(ctx, s.inside(name), advisories); a.Fault != nil && len(a.Packages) == 0 {
			if _, err := (lockSource{v.source}).ReadFile(name); err != nil {
				a.Fault = project.Cause(err)
			}
		}
		var found file
		found.adopt(s, name, patterns.Result{Matches: a.Matches, Gaps: a.Gaps})
		a.items, a.Gaps = found.items, found.gaps
	}
}

// importsOf serves every version of a change alike, so that only what it does to dependencies makes one of them new.
func (j *job) importsOf(ctx context.Context, s *scope) *patterns.Imports {
	if j.imports[s] != nil {
		return j.imports[s]
	}
	j.imports[s] = &patterns.Imports{Under: func(dir string) patterns.Tree {
		return func(wanted func(string) bool, visit func(string, []byte)) {
			isWanted := func(name string) bool {
				_, inside := project.Under(s.outside(dir), name)
				return inside && wanted(s.inside(name))
			}
			j.eachOwnFile(ctx, s.outside(dir), isWanted, func(name string, raw []byte) { visit(s.inside(name), raw) })
		}
	}}
	return j.imports[s]
}

// eachOwnFile is a patterns.Tree of the files under a folder that a walk would analyse. It passes over what it cannot read.
func (j *job) eachOwnFile(ctx context.Context, dir string, wanted func(string) bool, visit func(string, []byte)) {
	if j.request.Staged {
		filter := j.filter(j.now.source, false)
		j.change.tracked(func(name string) bool {
			if !wanted(name) {
				return false
			}
			skip, _ := filter.SkipsFile(dir, name)
			return !skip
		}, visit)
		return
	}
	buffers := sync.Pool{New: func() any { return new(bytes.Buffer) }}
	_ = project.Visit(ctx, j.disk, j.filter(j.disk, true), dir, wanted, func(name string) {
		content, err := j.disk.Stream(name)
		if err != nil {
			return
		}
		buffer, _ := buffers.Get().(*bytes.Buffer)
		defer buffers.Put(buffer)
		buffer.Reset()
		_, _ = buffer.ReadFrom(io.LimitReader(content, project.MaxFileSize))
		_ = content.Close()
		visit(name, buffer.Bytes())
	})
}

// auditedItems returns what auditAll found, and has triage read no more of the lock files than it needs.
func (v *version) auditedItems() (items []triage.Item) {
	for _, name := range slices.Sorted(maps.Keys(v.audits)) {
		items = append(items, v.audits[name].items...)
	}
	for _, item := range items {
		if _, isLock := patterns.EcosystemOf(item.Path); isLock && v.files[item.Path] == nil {
			v.workspace.derived[item.Path] = true
		}
	}
	return items
}

// isReadAsLock reports whether a file that was only searched for secrets had its packages read too, which is all there is to it.
func (v *version) isReadAsLock(name string) bool {
	a := v.audits[name]
	_, isLock := patterns.EcosystemOf(name)
	return a != nil && !a.passedOver && (len(a.Packages) > 0 || isLock && a.Fault == nil)
}

func (v *version) isReviewed(name string) bool {
	return v.files[name].analysed() || v.isReadAsLock(name)
}

// accountDependencies says what became of each file's dependencies. For a change it comes after the earlier versions' audits.
func (j *job) accountDependencies() {
	coverage := map[string]*finding.Dependencies{}
	counted := map[[2]string]bool{}
	for _, name := range slices.Sorted(maps.Keys(j.now.audits)) {
		a := j.now.audits[name]
		j.report.Gaps = append(append(j.report.Gaps, a.Gaps...), j.auditGaps(name, a)...)
		if !a.passedOver && (!a.checked || len(a.Packages) == 0) {
			continue
		}
		c := coverage[a.ecosystem]
		if c == nil {
			c = &finding.Dependencies{Ecosystem: a.ecosystem, Advisories: describeAdvisories(j.advisories, a.ecosystem)}
			coverage[a.ecosystem] = c
		}
		for _, p := range a.Packages {
			if key := [2]string{a.ecosystem, p}; a.checked && a.Failure == nil && !counted[key] {
				if counted[key], c.Checked = true, c.Checked+1; slices.Contains(a.Unpinned, p) {
					c.Unpinned++
				}
			}
		}
	}
	for _, ecosystem := range advisory.Ecosystems {
		if c := coverage[ecosystem]; c != nil {
			j.report.Dependencies = append(j.report.Dependencies, *c)
		}
	}
}

func (j *job) auditGaps(name string, a *audit) (gaps []finding.Gap) {
	add := func(reason, format string, parts ...any) {
		gaps = append(gaps, finding.Gap{Path: name, Reason: reason, Detail: fmt.Sprintf(format, parts...)})
	}
	if a.Failure != nil {
		add("damaged-advisories", "its dependencies were not checked: %v", a.Failure)
	}
	if a.Fault != nil && (!a.IsSample || j.named[name]) {
		reason := "parse-error"
		if errors.Is(a.Fault, errLockTooLarge) || errors.Is(a.Fault, project.ErrTooLarge) {
			reason = "too-large"
		}
		add(reason, "not all of its dependencies were read: %v", a.Fault)
	}
	if !j.isAskedFor(name) {
		return gaps
	}
	whose := "its"
	if j.change != nil {
		whose = "the added"
	}
	if added := j.addedOf(a.ecosystem, a.Packages); !a.checked && len(added) > 0 {
		add(finding.NoAdvisories, `%s dependencies (%s) were not checked, as no advisories for %s are imported; see "lookover advisories import --help"`,
			whose, firstPackages(added), a.ecosystem)
	}
	if added := j.addedOf(a.ecosystem, a.Unpinned); len(added) > 0 {
		add("unpinned-dependency", "some versions of %s have advisories, and no pin or lock file says which is installed", firstPackages(added))
	}
	return gaps
}

// addedOf returns those of some packages that the changed files did not list before, or all if no change is reviewed.
func (j *job) addedOf(ecosystem string, packages []string) []string {
	if j.change == nil || len(packages) == 0 {
		return packages
	}
	known := map[string]bool{}
	for _, p := range j.change.parents {
		for _, a := range p.audits {
			for i := 0; i < len(a.Packages) && a.ecosystem == ecosystem; i++ {
				known[a.Packages[i]] = true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(packages), func(p string) bool { return known[p] })
}

// firstPackages leaves out the versions, which are the file's own text and so could be anything.
func firstPackages(packages []string) string {
	const shown = 3
	var names []string
	for _, p := range packages[:min(len(packages), shown)] {
		name, _, _ := strings.Cut(p, " ")
		names = append(names, fmt.Sprintf("%.60s", name))
	}
	if more := len(packages) - shown; more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(names, ", "), more)
	}
	return strings.Join(names, ", ")
}

// lacksAdvisories reports whether a rule needs advisories, and had none to go on for a file.
func (j *job) lacksAdvisories(s *scope, rule, name string) bool {
	if !slices.Contains(s.engine.DependencyRules(), rule) {
		return false
	}
	ecosystem, _ := patterns.EcosystemOf(name)
	_, err := j.advisories.Describe(ecosystem)
	return err != nil
}
