package patterns

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/review/finding"
)

var errInternal = errors.New("an internal error stopped the review of this file; please report it")

// fileReview takes one file from text to result.
type fileReview struct {
	project    *Project
	neighbours *neighbours
	// file is the file as it stands, and scripts the code embedded in it, if any.
	file    *unit
	scripts []*unit
	// secretsOnly leaves out every rule that marks no secret.
	secretsOnly bool
	// only, if not nil, has the ids of the rules that run.
	only []string
	gaps []finding.Gap
	// answersRequests is set once the file is known to hold or register a route, and its role is asked only after that.
	answersRequests   bool
	test, development func() bool
	released          func() bool
	unkept            func() facts.Doubts
	// lines indexes the file's text, and is made on first use.
	lines *lineIndex
	// mapped are the maps of the project's routes that a rule has had made.
	mapped []*routeMap
}

// unit is text in one language that the rules run over.
type unit struct {
	path, language string
	text           []byte
	// code is nil unless the text was parsed.
	code *ir.File
	// origin turns an offset in text into one in the file.
	origin   func(int) int
	comments func() []ir.Span
	// uncommented is the text with spaces for its comments.
	uncommented func() []byte
}

func newFileReview(p *Project, path string, text []byte) *fileReview {
	r := &fileReview{
		project:    p,
		neighbours: newNeighbours(p, path, text),
		file:       newUnit(path, lang.Of(path, text), text, func(offset int) int { return offset }),
	}
	r.test, r.development = sync.OnceValue(r.isTest), sync.OnceValue(r.isForDevelopment)
	r.released, r.unkept = sync.OnceValue(r.isReleasedLibrary), sync.OnceValue(r.whyUnkept)
	return r
}

func newUnit(path, name string, text []byte, origin func(int) int) *unit {
	u := &unit{path: path, language: name, text: text, origin: origin}
	u.comments = sync.OnceValue(func() []ir.Span {
		if u.code != nil {
			return u.code.Comments
		}
		return lang.Comments(name, text)
	})
	u.uncommented = sync.OnceValue(func() []byte {
		if u.code != nil {
			return u.code.Uncommented()
		}
		return ir.Blanked(text, u.comments())
	})
	return u
}

func (r *fileReview) run(ctx context.Context) Result {
	name := r.file.language
	result := Result{Language: name, TextOnly: lang.IsProgram(name) && !lang.Parsed(name)}
	r.guard("reporting", func() error {
		hits := r.match(ctx)
		result.Secrets = secretSpans(hits)
		masker := r.project.engine.Masker(r.file.text, result.Secrets)
		masker.language = name
		result.Matches = r.report(ctx, hits, masker)
		result.Comments = r.comments(masker)
		return nil
	})
	if result.Gaps = r.gaps; r.project.Once {
		return result
	}
	result.DrewOn, result.DrewOnGroups = r.neighbours.drewOn(), r.neighbours.groups
	for _, m := range r.mapped {
		if m.neighbours.project == r.project {
			result.DrewOnGroups = slices.Concat(result.DrewOnGroups, m.drewOn())
		}
	}
	return result
}

func (r *fileReview) match(ctx context.Context) []hit {
	r.project.engine.warm(r.file.language)
	r.parse()
	hits := r.matchUnit(ctx, r.file)
	for _, u := range r.scripts {
		hits = append(hits, r.matchUnit(ctx, u)...)
	}
	return hits
}

func (r *fileReview) lineIndex() *lineIndex {
	if r.lines == nil {
		r.lines = newLineIndex(r.file.text)
	}
	return r.lines
}

// guard runs one step, and turns its failure or panic into a gap so that the others still run.
func (r *fileReview) guard(step string, run func() error) {
	defer func() {
		if cause := recover(); cause != nil {
			r.gap("internal-error", fmt.Sprintf("%s: %v: %v", step, errInternal, cause))
		}
	}()
	if err := run(); err != nil {
		r.gap("internal-error", step+": "+err.Error())
	}
}

func (r *fileReview) gap(reason, detail string) {
	r.addGap(finding.Gap{Path: r.file.path, Reason: reason, Detail: detail})
}

func (r *fileReview) addGap(gap finding.Gap) {
	if !slices.Contains(r.gaps, gap) {
		r.gaps = append(r.gaps, gap)
	}
}
