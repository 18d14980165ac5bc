package patterns

import (
	"context"
	"io/fs"
	"slices"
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

	// Few, if set, lists all the files that will be reviewed. They are so few that it pays to parse only what is used of the others.
	Few []string

	// OnlySure leaves out the matches of low confidence that only a count would show.
	OnlySure bool

	// Once says that no file will be reviewed again, so that no test is kept parsed and no result says what it drew on.
	Once bool

	// Keeper, if set, keeps the route maps from one review to the next. No result says what those drew on.
	Keeper Keeper

	engine *Engine
	files  fs.FS

	texts    *memo[string, *ir.File]
	listings *memo[string, []string]
	entries  *memo[[2]string, []fs.DirEntry]
	indexes  *memo[[2]string, lower.Index]
	shared   *memo[string, sharedResult]
	// maps holds a func() (*routeMap, error) for each language and folder.
	maps sync.Map
	// kept is the one map of a project that a Keeper has.
	kept *routeMap
}

// Project starts a review of a tree. Files must yield decoded text (UTF-8, LF)
// by paths relative to the root. It may be nil: then no other file is followed.
func (e *Engine) Project(files fs.FS) *Project {
	return &Project{
		engine: e, files: files,
		texts:    newMemo[string](keptText, textSize),
		entries:  newMemo[[2]string](keptText, func(entries []fs.DirEntry) int { return 128 * len(entries) }),
		listings: newMemo[string](keptText, func(names []string) int { return 32 * len(names) }),
		shared:   newMemo[string](keptText, func(r sharedResult) int { return 1024 * len(slices.Concat(r.groups...)) }),
		indexes:  newMemo[[2]string](keptText, func(x lower.Index) int { return 64 * (len(x.Paths) + len(x.Declaring)) }),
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
	r := newFileReview(p, path, text)
	result := r.run(ctx)
	if code := r.file.code; p.Once && code != nil {
		if code.Shed(); r.neighbours.isSurelyTest(path, code) {
			lowerings.forget(versionOf(path, text))
		}
	}
	return result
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
	return p.Skim(ctx, path, text).Secrets
}

// Skim is Review for a file that findings only lead into. It finds the secrets and the
// comments, once for each text. The result is shared, and must not be changed.
func (p *Project) Skim(ctx context.Context, path string, text []byte) Result {
	result, _ := p.engine.skimmed.get(skimKey{versionOf(path, text), p.givenRole(path)}, func() (Result, error) {
		r := newFileReview(p, path, text)
		r.secretsOnly = true
		// Other reviews will mask with it, so it must be whole.
		result := r.run(context.WithoutCancel(ctx))
		result.DrewOn, result.DrewOnGroups = nil, nil
		return result, nil
	})
	return result
}

type skimKey struct {
	version
	role Role
}

// keptSkims is the memory, in bytes, for an engine's results of Skim.
const keptSkims = 2 << 20

func skimSize(r Result) int { return 1024*len(r.Matches) + 256*len(r.Comments) + 16*len(r.Secrets) }
