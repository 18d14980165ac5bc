package patterns

import (
	"bytes"
	"cmp"
	"context"
	"path"
	"slices"
	"strings"

	"lookover/internal/advisory"
	"lookover/patterns/internal/check"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/manifest"
	"lookover/review/finding"
)

// Advisories tells what is known against a package.
type Advisories interface {
	Find(ecosystem, name string) (advisory.History, error)
}

// EcosystemOf returns that of the packages which a file may list, or "", and whether it is a lock file.
func EcosystemOf(path string) (ecosystem string, isLock bool) {
	e, isLock := manifest.Lists(path)
	return string(e), isLock
}

// DependencyRules returns the ids of the rules that need advisories.
func (e *Engine) DependencyRules() (ids []string) {
	for _, rule := range e.rulesOf(check.Dependencies) {
		ids = append(ids, rule.ID)
	}
	return ids
}

// Audit checks a project's dependencies. Its results depend on the advisories, and so are not for a cache. It serves one goroutine.
type Audit struct {
	project     *Project
	inventories *manifest.Inventories
	files       *neighbours
	imports     *Imports
	histories   map[[2]string]advisory.History
}

// Audit starts one.
func (p *Project) Audit(imports *Imports) *Audit {
	files := newNeighbours(p, "", nil)
	return &Audit{p, manifest.NewInventories(files), files, imports, map[[2]string]advisory.History{}}
}

// Audited is what the dependencies of one lock file or manifest come to.
type Audited struct {
	// Matches may stand in the lock file of a manifest, or in a manifest that it takes versions from.
	Matches []Match
	Gaps    []finding.Gap
	// Packages has "name version" for each, or the name alone if the version is not known.
	Packages []string
	// Unpinned are those of them with advisories that may apply, depending on which version gets installed.
	Unpinned []string
	// Fault says why the file may list more, and Failure why the advisories could not be read.
	Fault, Failure error
	// IsSample says that the file belongs to a test or an example.
	IsSample bool
}

// IsModule reports a file that has a manifest's name and is ordinary code.
func (a *Audit) IsModule(name string) bool { return manifest.IsModule(a.files, name) }

// Declares reports whether a manifest names any library. It reads no other file.
func (a *Audit) Declares(name string) bool {
	f := manifest.Read(a.files, name)
	return f != nil && (len(f.Requires) > 0 || f.Partial)
}

// Review reads a file for which EcosystemOf has an answer. Without advisories it only lists the packages.
func (a *Audit) Review(ctx context.Context, name string, advisories Advisories) (result Audited) {
	r := newFileReview(a.project, name, nil)
	defer func() { result.Gaps = append(result.Gaps, r.gaps...) }()
	defer a.imports.reading.Wait()
	r.guard("reading dependencies", func() error {
		inventory := a.inventories.Of(name)
		result.Fault, result.IsSample = inventory.Fault, inventory.Fault != nil && r.test()
		var flawed []*check.Dependency
		for _, p := range inventory.Packages {
			result.Packages = append(result.Packages, strings.TrimSpace(p.Name+" "+p.Version))
			if advisories == nil || result.Failure != nil || ctx.Err() != nil {
				continue
			}
			var history advisory.History
			if history, result.Failure = a.historyOf(advisories, inventory.Ecosystem, p.Name); len(history.Entries) == 0 {
				continue
			}
			if sure, isOpen := applying(history, &p); len(sure) > 0 {
				flawed = append(flawed, a.dependency(&inventory, p, sure, history))
			} else if isOpen {
				result.Unpinned = append(result.Unpinned, result.Packages[len(result.Packages)-1])
			}
		}
		result.Matches, result.Gaps = a.judge(ctx, flawed)
		return nil
	})
	return result
}

func (a *Audit) historyOf(advisories Advisories, e manifest.Ecosystem, name string) (history advisory.History, err error) {
	key := [2]string{string(e), name}
	history, known := a.histories[key]
	if !known {
		if history, err = advisories.Find(string(e), name); len(history.Entries) > 0 {
			a.histories[key] = history
		}
	}
	return history, err
}

// applying returns the advisories that apply to whichever version of a package is installed, and whether others may.
// An installer takes the newest version that is allowed, so a range is at fault only if it keeps the fix out.
func applying(history advisory.History, p *manifest.Package) (sure []advisory.Advisory, isOpen bool) {
	found := history.Of(cmp.Or(p.Version, "0"))
	if !p.Open {
		return found, false
	}
	mayBeInstalled := func(e advisory.Entry) bool {
		return e.Malicious && slices.ContainsFunc(strings.Fields(e.Versions), p.Allows) ||
			slices.ContainsFunc(e.Intervals, func(i advisory.Interval) bool {
				return i.From != "" && p.Allows(i.From) && (i.Fixed == "" && i.Last == "" || !p.Allows(cmp.Or(i.Fixed, i.Last)))
			})
	}
	isOpen = len(found) > 0 || p.Version == "" || slices.ContainsFunc(history.Entries, mayBeInstalled)
	return slices.DeleteFunc(found, func(a advisory.Advisory) bool {
		return !a.Lasting && (a.Fixed == "" || p.Allows(a.Fixed))
	}), isOpen
}

func (a *Audit) dependency(inventory *manifest.Inventory, p manifest.Package, sure []advisory.Advisory, history advisory.History) *check.Dependency {
	d := &check.Dependency{Package: p, Ecosystem: inventory.Ecosystem, Advisories: sure, Upgrade: history.Upgrade(cmp.Or(p.Version, "0"))}
	front := frontendOf(d.Ecosystem)
	if front == nil {
		return d
	}
	// The code gets the copy that the project asks for. npm's others are out of its reach, but elsewhere one version serves all.
	isReachable := p.Direct || d.Ecosystem != manifest.NPM ||
		!slices.ContainsFunc(inventory.Packages, func(other manifest.Package) bool { return other.Name == p.Name && other.Version != p.Version })
	importers := func() []importer { return nil }
	if isReachable {
		importers = a.imports.start(a.project, front, homeOf(p.Path))
	}
	d.Importer = func(parts []string) (manifest.Place, bool) {
		return firstImport(a.files, front, importers(), func(module string) bool {
			return front.Libraries.Is(p.Name, module) && (parts == nil || slices.Contains(parts, module))
		})
	}
	return d
}

// homeOf returns the folder whose code a file lists the dependencies of.
func homeOf(file string) string {
	dir := path.Dir(file)
	if folder := path.Base(dir); folder == "requirements" || folder == "gradle" {
		return path.Dir(dir)
	}
	return dir
}

// judge runs the rules, and reports each match in the file that holds its package's version.
func (a *Audit) judge(ctx context.Context, flawed []*check.Dependency) (matches []Match, gaps []finding.Gap) {
	byFile := map[string][]*check.Dependency{}
	var names []string
	for _, d := range flawed {
		if byFile[d.Path] = append(byFile[d.Path], d); len(byFile[d.Path]) == 1 {
			names = append(names, d.Path)
		}
	}
	for _, name := range names {
		text, _ := a.files.Text(name)
		r := newFileReview(a.project, name, text)
		var hits []hit
		for _, rule := range a.project.engine.rulesOf(check.Dependencies) {
			for _, m := range checkNamed(checks, rule.Check).Run(&check.File{Dependencies: byFile[name]}) {
				m.Span = lineAround(text, m.Verdict.At)
				hits = append(hits, hit{m, rule, r.file})
			}
		}
		matches, gaps = append(matches, a.report(ctx, r, hits)...), append(gaps, r.gaps...)
	}
	return matches, gaps
}

// lineAround bounds the line that holds an offset, without its indentation. Of a file on one line, it takes a part.
func lineAround(text []byte, at int) ir.Span {
	const reach = maxSnippetWidth
	at = min(at, len(text))
	start := at
	if before := bytes.LastIndexByte(text[max(0, at-reach):at], '\n'); before >= 0 || at <= reach {
		start = max(0, at-reach) + before + 1
	}
	line, _, _ := bytes.Cut(text[start:min(len(text), at+reach)], []byte("\n"))
	end := start + len(line)
	start = end - len(bytes.TrimLeft(line, " \t"))
	return ir.Span{Start: int32(start), End: int32(end)} //nolint:gosec // a reviewed file is far below 2 GiB
}

// report words each hit by itself, as two packages may share a line.
func (a *Audit) report(ctx context.Context, r *fileReview, hits []hit) (matches []Match) {
	if len(hits) > maxMatchesPerRule {
		slices.SortStableFunc(hits, func(a, b hit) int { return severityOf(&b).Rank() - severityOf(&a).Rank() })
		r.gap("too-many-findings", "only the worst thousand of this file's flawed packages are reported")
		hits = hits[:maxMatchesPerRule]
	}
	// A lock file is too long to search again for secrets, so only the lines that are quoted are.
	var quoted []byte
	for _, h := range hits {
		line := r.lineIndex().span(r.lineIndex().line(int(h.Span.Start)))
		quoted = append(append(quoted, r.file.text[line.Start:min(line.End, line.Start+8*maxSnippetWidth)]...), '\n')
	}
	masker := a.project.Masker(ctx, r.file.path, quoted)
	masker.language = r.file.language
	here := &place{path: r.file.path, lines: r.lineIndex(), masker: masker, origin: r.file.origin}
	for i := range hits {
		h := &hits[i]
		r.weigh(h)
		m := here.match(h)
		m.Snippet, m.Severity, m.Language = masker.Snippet(i+1, i+1), severityOf(h), exampleLanguage(h.Verdict.Ecosystem)
		m.Package = describePackage(h.Verdict)
		m.Package.Version = masker.Text(m.Package.Version)
		a.addFlows(&m, h.Verdict)
		matches = append(matches, m)
	}
	return matches
}

// severityOf is that of the worst advisory. The rule's own holds for malware, and for a flaw that nobody has rated.
func severityOf(h *hit) (worst finding.Severity) {
	for _, a := range h.Verdict.About {
		severity := finding.Severity(a.Severity)
		if a.Malicious || severity.Rank() == 0 {
			severity = h.rule.Severity
		}
		if severity.Rank() > worst.Rank() {
			worst = severity
		}
	}
	return worst
}

// exampleLanguage picks the lesson's example, which shows the manifest where the fix goes.
func exampleLanguage(e manifest.Ecosystem) string {
	return cmp.Or(map[manifest.Ecosystem]string{
		manifest.PyPI: "text", manifest.Go: "go", manifest.Maven: "xml", manifest.NuGet: "xml", manifest.Cargo: "toml", manifest.RubyGems: "ruby",
	}[e], "json")
}

func describePackage(v *check.Verdict) *finding.Package {
	p := &finding.Package{
		Ecosystem: string(v.Ecosystem), Name: v.Name, Version: v.Version, Direct: v.Direct, Through: v.Through, Development: v.Development,
	}
	if !v.About[0].Malicious {
		if p.Fixed = v.Upgrade; v.Importer != nil {
			p.Imported = new(v.Imported.Path != "")
		}
	}
	for _, a := range v.About {
		p.Advisories = append(p.Advisories, finding.Advisory{
			ID: a.ID, Aliases: a.Aliases, Severity: finding.Severity(a.Severity), Summary: a.Summary, Fixed: a.Fixed,
		})
	}
	return p
}

// addFlows makes each advisory a flow, so that each is new or accepted by itself. The manifest's line is
// their sink: a comment there suppresses a finding in the lock file, where a comment would not last.
func (a *Audit) addFlows(m *Match, v *check.Verdict) {
	step := func(at manifest.Place, note string) finding.Step {
		text, _ := a.files.Text(at.Path)
		return finding.Step{Path: at.Path, Line: 1 + bytes.Count(text[:min(at.At, len(text))], []byte("\n")), Note: note}
	}
	var sink *Match
	if v.Declared.Path != "" && v.Declared != v.Place {
		declared := step(v.Declared, "declares "+cmp.Or(v.Through, v.Name))
		m.Trace = append(m.Trace, declared)
		sink = &Match{Finding: finding.Finding{Rule: m.Rule, Category: m.Category, Tool: m.Tool, Path: declared.Path, Line: declared.Line}}
	}
	if v.Imported.Path != "" {
		m.Trace = append(m.Trace, step(v.Imported, "imports "+v.Name))
	}
	for _, about := range v.About {
		m.Flows = append(m.Flows, Flow{
			Confidence: m.Confidence, Lowered: m.Lowered, Message: m.Message, Trace: m.Trace, Sink: sink,
			Entry: Entry{Path: m.Path, Scope: about.Key(), Source: about.Key()},
		})
	}
}
