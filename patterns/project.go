package patterns

import (
	"context"
	"io/fs"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

// keptText is how many bytes of text a project keeps, and of each kind of thing that it works out.
const keptText = 16 << 20

// Project is one review's view of a source tree. It shares parsed files
// between the reviews of its files, so it must not outlive a change to them.
// It is safe for parallel use.
type Project struct {
	// Roles, if set, gives the role that the project's config sets for a file, or "". It is set before the first review.
	Roles func(path string) Role

	// Omits, if set, reports a file or folder that a review leaves out, so that its routes are not mapped.
	Omits func(path string, folder bool) bool

	// Chains, if set, returns the Result.Chain of an earlier review of a file, or nil. It spares mapping the whole project.
	Chains func(path string) []string

	engine *Engine
	files  fs.FS

	texts    *memo[string, *ir.File]
	listings *memo[string, []string]
	entries  *memo[[2]string, []fs.DirEntry]
	indexes  *memo[[2]string, lower.Index]
	secrets  *memo[version, []Span]
	// maps holds a func() (*routeMap, error) for each language and folder.
	maps sync.Map
}

// Project starts a review of a tree. Files must yield decoded text (UTF-8, LF)
// by paths relative to the root. It may be nil: then no other file is followed.
func (e *Engine) Project(files fs.FS) *Project {
	return &Project{
		engine: e, files: files,
		texts:    newMemo[string](keptText, textSize),
		entries:  newMemo[[2]string](keptText, func(entries []fs.DirEntry) int { return 128 * len(entries) }),
		listings: newMemo[string](keptText, func(names []string) int { return 32 * len(names) }),
		indexes:  newMemo[[2]string](keptText, func(x lower.Index) int { return 64 * (len(x.Paths) + len(x.Declaring)) }),
		secrets:  newMemo[version](keptText, func(spans []Span) int { return 16 * len(spans) }),
	}
}

func textSize(f *ir.File) int {
	if f == nil {
		return 0
	}
	return len(f.Text)
}

// Review runs the rules over one file, whose path is relative to the root and
// whose text is decoded. What it cannot review it reports as a gap.
func (p *Project) Review(ctx context.Context, path string, text []byte) Result {
	return newFileReview(p, path, text).run(ctx)
}

// Comments returns what Result.Comments would hold for a file, without running
// the other rules. It serves matches that lie in another file than the reviewed one.
func (p *Project) Comments(ctx context.Context, path string, text []byte) []Comment {
	r := newFileReview(p, path, text)
	if !maySuppress(text) {
		return nil
	}
	r.parse()
	return r.comments(p.engine.Masker(text, p.secretsOf(ctx, path, text)))
}

// secretsOf finds the secrets of a file that a finding of another file quotes.
func (p *Project) secretsOf(ctx context.Context, path string, text []byte) []Span {
	spans, _ := p.secrets.get(versionOf(path, text), func() ([]Span, error) {
		r := newFileReview(p, path, text)
		r.secretsOnly = true
		return secretSpans(r.match(ctx)), nil
	})
	return spans
}
