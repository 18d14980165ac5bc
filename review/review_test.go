package review_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lookover/review"
	"lookover/review/finding"
)

const configFile = ".claude/lookover.yaml"

var onlySure = review.Request{MinConfidence: finding.HighConfidence}

func TestTheSampleProject(t *testing.T) {
	f := newFixture(t)
	sample, err := filepath.Abs("../testdata/sample")
	f.must(err)
	report := f.expect(pathsOf(sample), "shop/catalog.py:10 sql-injection", "shop/app.py:29 path-traversal")
	f.equal("blocking", report.Blocking, 2)
}

func TestASinkIsReportedOnceWithItsSurestTrace(t *testing.T) {
	f := newFixture(t, "net.py", flawedHelper, "view.py", callingView, "zview.py", callingView)
	report := f.expect(everything, "net.py:3 command-injection")
	if found := report.Findings; len(found) == 1 && (found[0].Confidence != finding.HighConfidence || found[0].Trace[0].Path != "view.py") {
		t.Errorf("got %+v", found[0])
	}
	f.write("net.py", strings.TrimSuffix(flawedHelper, "\n")+"  # lookover:ignore command-injection\n")
	f.equal("suppressed from the caller", f.expect(pathsOf("view.py")).Hidden.Suppressed, 1)
}

func TestTheNextCallSeesEveryEdit(t *testing.T) {
	f := newFixture(t, "view.py", guardedView, "checks.py", idleHelper)
	const flaw = "view.py:7 command-injection"
	request := review.Request{Paths: []string{"view.py"}, MinConfidence: finding.HighConfidence}
	first := f.expect(request, flaw)
	if diff := cmp.Diff(first, f.expect(request, flaw)); diff != "" {
		t.Errorf("the cached report differs:\n%s", diff)
	}
	f.write("checks.py", cleaningHelper)
	f.expect(request)
	f.must(os.Remove(f.path("checks.py")))
	f.expect(request)
	f.write("checks.py", idleHelper)
	f.expect(request, flaw)
	f.write(configFile, "rules: {command-injection: off}")
	f.expect(request)
	f.write(configFile, "rules: {comand-injection: off}")
	f.expectError(request, `lookover.yaml:1: unknown rule "comand-injection"; did you mean "command-injection"?`)
	f.write(configFile, "", "view.py", view("pass"))
	f.expect(request)
}

func TestOneThreadEqualsMany(t *testing.T) {
	f := newFixture(t, "net.py", flawedHelper, "a.py", callingView, "b.py", callingView, "c/d.py", view(flawedCall, flawedCall))
	var reports []*finding.Report
	for _, threads := range []int{1, 8} {
		before := runtime.GOMAXPROCS(threads)
		f.reviewer = review.New(review.Options{WorkDir: f.dir})
		reports = append(reports, f.expect(everything, "net.py:3 command-injection", "c/d.py:4 command-injection", "c/d.py:5 command-injection"))
		runtime.GOMAXPROCS(before)
	}
	if diff := cmp.Diff(reports[0], reports[1]); diff != "" {
		t.Error(diff)
	}
}

func TestEachFileGetsItsNearestConfig(t *testing.T) {
	f := newRepository(t,
		configFile, "rules: {command-injection: low}\nexclude: [old]",
		"a.py", view(flawedCall), "old/a.py", view(flawedCall),
		"strict/"+configFile, "", "strict/old/a.py", view(flawedCall),
		"stray/.claude/settings.local.json", "{}", "stray/a.py", view(flawedCall),
	)
	report := f.expect(everything, "a.py:4 command-injection", "strict/old/a.py:4 command-injection", "stray/a.py:4 command-injection")
	f.equal("blocking", report.Blocking, 1)
	inner := f.expect(pathsOf("strict/old/a.py"), "old/a.py:4 command-injection")
	if inner.Root != f.path("strict") || inner.RepositoryPrefix != "strict/" || inner.Findings[0].Fingerprint != report.Findings[0].Fingerprint {
		t.Errorf("from inside: %+v", inner)
	}
	f.equal("blocking under the inherited config", f.expect(pathsOf("stray"), "a.py:4 command-injection").Blocking, 0)
	f.expect(pathsOf("old/a.py"), "old/a.py:4 command-injection")
}

func TestTheHomeFolderMarksNoProject(t *testing.T) {
	f := newFixture(t, configFile, "broken: [", "work/src/a.py", view(flawedCall))
	f.reviewer = review.New(review.Options{WorkDir: f.path("work"), Home: f.dir})
	f.expect(everything, "src/a.py:4 command-injection")
	f.reviewer = review.New(review.Options{WorkDir: t.TempDir(), Home: f.dir})
	f.expect(pathsOf(f.path("work/src/a.py")), "a.py:4 command-injection")
}

func TestWhatBlocks(t *testing.T) {
	f := newFixture(t, "net.py", flawedHelper)
	const flaw = "net.py:3 command-injection"
	f.equal("at medium confidence", f.expect(everything, flaw).Blocking, 0)
	f.equal("hidden", f.expect(onlySure).Hidden.LowConfidence, 1)
	f.write(configFile, "fail_confidence: medium")
	f.equal("with fail_confidence", f.expect(everything, flaw).Blocking, 1)
	f.equal("with fail on none", f.expect(review.Request{FailOn: "none"}, flaw).Blocking, 0)
}

func TestPassedInTextStandsInForTheFile(t *testing.T) {
	f := newFixture(t, "net.py", flawedHelper, "view.py", view("pass"))
	f.expect(review.Request{Name: "view.py", Content: []byte(callingView), MinConfidence: finding.HighConfidence}, "net.py:3 command-injection")
	f.expect(review.Request{Name: "new/folder/a.py", Content: []byte(view(flawedCall))}, "new/folder/a.py:4 command-injection")
	f.expectGaps(f.expect(review.Request{Name: "big.py", Content: []byte(strings.Repeat("x = 1\n", 1<<20))}), "big.py too-large")
}

func TestNothingUnreviewedIsClean(t *testing.T) {
	f := newFixture(t, "ok.py", "x = 1\n", "big/a.txt", strings.Repeat("text\n", 1<<20+1), "images/a.png", "\x89PNG\x00\x00\x00\x00",
		"gen/a.py", "# Code generated by tool. DO NOT EDIT.\n"+view(flawedCall), "half/a.py", view(flawedCall, "if (x"))
	f.expectGaps(f.expect(pathsOf("big")), "big/a.txt too-large")
	f.expectGaps(f.expect(pathsOf("images/a.png")), "images/a.png binary")
	f.equal("gaps in half-written code", len(f.expect(pathsOf("half"), "half/a.py:4 command-injection").Gaps), 1)
	f.expect(pathsOf("gen/a.py"), "gen/a.py:5 command-injection")
	report := f.expect(pathsOf("ok.py", "images", "gen"))
	if report.Verdict != finding.Incomplete || report.Skipped != (finding.Skipped{Binary: 1, Excluded: 1}) {
		t.Errorf("got %s, skipped %+v", report.Verdict, report.Skipped)
	}
	f.expectError(pathsOf("ok.py", "missing.py"), "missing.py: no such file or folder")
}

func TestACancelledReviewIsAnErrorAndLeavesNothingBehind(t *testing.T) {
	f := newFixture(t, "a.py", view(flawedCall))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := f.reviewer.Review(ctx, pathsOf("a.py")); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	f.expect(pathsOf("a.py"), "a.py:4 command-injection")
}

func TestTrackedFilesAreReviewedThoughGitIgnoresThem(t *testing.T) {
	secret := "KEY=" + madeUpToken(3) + "\n"
	f := newRepository(t, ".env", secret, "local/kept.env", secret, "node_modules/a/.env", secret, "gone.env", secret)
	f.must(os.Remove(f.path("gone.env")))
	f.write(".gitignore", "*.env\nlocal/\nnode_modules\n", "mine.env", secret, "local/mine.txt", secret)
	const installed = "node_modules/a/.env:1 " + tokenRule
	f.equal("excluded", f.expect(everything, ".env:1 "+tokenRule, "local/kept.env:1 "+tokenRule, installed).Skipped.Excluded, 3)
	f.expect(review.Request{Paths: []string{".env"}, Edited: true}, ".env:1 "+tokenRule)
	f.expect(review.Request{Paths: []string{"mine.env"}, Edited: true})
	f.write(configFile, "exclude: [local]\n")
	f.expect(everything, ".env:1 "+tokenRule, installed)
}
