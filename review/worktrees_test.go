package review_test

import (
	"path/filepath"
	"strings"
	"testing"

	"lookover/review"
)

// withWorktree returns a server's view of a sound repository whose worktree has a flaw in a.py.
func withWorktree(t *testing.T, worktree string) *fixture {
	f := newRepository(t, ".gitignore", ".claude/worktrees/\n", "a.py", view("pass"), "b.py", view("pass"))
	f.git("worktree", "add", "-q", worktree)
	f.write(worktree+"/a.py", view(flawedCall))
	f.reviewer = review.New(review.Options{Confined: true, WorkDir: f.dir, ProjectDir: f.dir})
	return f
}

// offering returns the reviews that depend on where the client works.
func offering(roots ...string) []review.Request {
	return []review.Request{
		{Roots: roots}, {Roots: roots, Dir: "."}, {Roots: roots, Paths: []string{"a.py"}},
		{Roots: roots, Changes: true}, {Roots: roots, Since: "main"},
	}
}

func TestTheClientsCurrentRootIsReviewed(t *testing.T) {
	for _, name := range []string{"../branch", ".claude/worktrees/branch"} {
		f := withWorktree(t, name)
		worktree := f.path(name)
		for _, request := range offering(worktree, t.TempDir()) {
			report := f.expect(request, "a.py:4 command-injection")
			if f.expectGaps(report); report.Root != worktree {
				t.Errorf("%+v reviewed %s", request, report.Root)
			}
		}
		for _, request := range offering(t.TempDir(), f.dir) {
			f.expectGaps(f.expect(request))
		}
		f.write("only-in-main.py", view("pass"))
		f.expectError(review.Request{Roots: []string{worktree}, Paths: []string{"only-in-main.py"}}, "no such file")

		f.reviewer = review.New(review.Options{Confined: true, WorkDir: worktree, ProjectDir: f.dir})
		f.expect(uncommitted, "a.py:4 command-injection")
	}
}

func TestTheClientMovesToAnotherProject(t *testing.T) {
	f := newFixture(t, "a.py", view("pass"), "../next/a.py", view(flawedCall))
	f.reviewer = review.New(review.Options{Confined: true, WorkDir: f.dir})
	f.expect(review.Request{Roots: []string{f.path("../next")}, Paths: []string{"a.py"}}, "a.py:4 command-injection")
}

func TestChangesInAWorktreeThatMayBeMeantAreAGap(t *testing.T) {
	const gap = " other-worktree"
	f := withWorktree(t, "../branch")
	requests := append(offering(), offering(f.dir, f.path("../branch"))...)
	for _, request := range append(requests, review.Request{Roots: []string{f.dir}, StaleRoots: true}) {
		report := f.expect(request)
		if f.expectGaps(report, gap); !t.Failed() && !strings.Contains(report.Gaps[0].Detail, f.path("../branch")) {
			t.Errorf("the gap does not name the worktree: %v", report.Gaps)
		}
	}
	for _, settled := range []review.Request{pathsOf("b.py"), pathsOf(f.path("a.py")), {Dir: f.dir, Changes: true}} {
		f.expectGaps(f.expect(settled))
	}

	f.git("-C", "../branch", "commit", "-qam", "work")
	f.expectGaps(f.expect(uncommitted))
	f.expectGaps(f.expect(review.Request{Since: "main"}), gap)

	f = withWorktree(t, ".claude/worktrees/agent-a1")
	for _, request := range offering(f.dir) {
		f.expectGaps(f.expect(request), gap)
	}
}

func TestFixedRootsFollowTheClientOnlyInsideThem(t *testing.T) {
	f := withWorktree(t, "../branch")
	request := review.Request{Roots: []string{f.path("../branch")}, Changes: true}
	f.reviewer = review.New(review.Options{Confined: true, WorkDir: f.dir, Roots: []string{f.dir}})
	f.expectGaps(f.expect(request), " other-worktree")
	f.reviewer = review.New(review.Options{Confined: true, WorkDir: f.dir, Roots: []string{filepath.Dir(f.dir)}})
	f.expect(request, "a.py:4 command-injection")
}

func TestARepositoryReviewKeepsTheCallersProjectThatTheTopExcludes(t *testing.T) {
	f := newRepository(t, configFile, "exclude: [apps]", "apps/web/"+configFile, "")
	f.write("apps/web/a.py", view(flawedCall), "lib/a.py", view(flawedCall))
	request := review.Request{Dir: "apps/web", Changes: true, Repository: true}
	f.expect(request, "apps/web/a.py:4 command-injection", "lib/a.py:4 command-injection")
}
