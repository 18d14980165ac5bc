package review_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"lookover/review"
)

const baselineFile = ".claude/lookover/baseline.json"

func (f *fixture) accept() {
	f.t.Helper()
	_, err := f.reviewer.Baseline(f.t.Context(), review.Request{NoExternal: true})
	f.must(err)
}

func TestABaselineOutlivesMovedLinesAndReformatting(t *testing.T) {
	f := newFixture(t, "a.py", view(flawedCall))
	f.accept()
	written := f.read(baselineFile)
	for _, text := range []string{
		strings.Repeat("# more\n", 20) + view(flawedCall),
		view("os.system(", "    'ping '  # reach it", "    + request.args['host'],", ")"),
		strings.ReplaceAll(view(flawedCall), "\n", "\r\n"),
	} {
		f.write("a.py", text)
		f.equal("baselined", f.expect(everything).Hidden.Baselined, 1)
		f.equal("baselined in the file alone", f.expect(pathsOf("a.py")).Hidden.Baselined, 1)
	}
	f.expect(review.Request{NoBaseline: true}, "a.py:4 command-injection")
	f.accept()
	if again := f.read(baselineFile); again != written {
		t.Errorf("the baseline changed from\n%s\nto\n%s", written, again)
	}
	entries, err := os.ReadDir(f.path(".claude/lookover"))
	f.must(err)
	f.equal("files beside the baseline", len(entries), 1)
}

func TestABaselineOutlivesAChainBeingSpreadOverLines(t *testing.T) {
	const head = "const app = require('express')();\napp.get('/', (req, res) => {\n"
	f := newFixture(t, "a.js", head+"  require('child_process').exec('ls ' + req.query.dir);\n});\n")
	f.accept()
	f.write("a.js", head+"  require(\"child_process\")\n    // don't wait\n    .exec(\"ls \" + req.query.dir)\n});\n")
	f.equal("baselined", f.expect(everything).Hidden.Baselined, 1)
}

func TestWhatABaselineDoesNotAccept(t *testing.T) {
	f := newFixture(t, "a.py", view(flawedCall), "k.env", "KEY="+madeUpToken(1)+"\n", "net.py", flawedHelper)
	f.accept()
	f.write("a.py", view(flawedCall, flawedCall), "k.env", "KEY="+madeUpToken(2)+"\n", "view.py", callingView)
	f.expect(everything, "a.py:5 command-injection", "k.env:1 "+tokenRule, "net.py:3 command-injection", baselineFile+":5 stale-baseline")
}

func TestACopyAboveAnAcceptedFlawIsNewInAChange(t *testing.T) {
	f := newRepository(t, "a.py", view("first = 1", flawedCall))
	f.accept()
	f.stage("a.py", view(flawedCall, "first = 1", flawedCall))
	f.expect(staged, "a.py:4 command-injection")
}

func TestStaleEntriesNeedAFullReview(t *testing.T) {
	f := newFixture(t, "a.py", view(flawedCall), "b.py", view(flawedCall))
	f.accept()
	f.write("a.py", view("pass"), "b.py", strings.Repeat("x = 1\n", 1<<20))
	f.equal("blocking", f.expect(everything, baselineFile+":4 stale-baseline").Blocking, 0)
	f.expect(pathsOf("a.py"))
	f.accept()
	f.write("b.py", view(flawedCall))
	f.equal("kept while its file was a gap", f.expect(everything).Hidden.Baselined, 1)
}

func TestTheLastEntryCanBeDeletedByHand(t *testing.T) {
	f := newFixture(t, "a.py", view(flawedCall), "b.py", view(flawedCall))
	f.accept()
	lines := strings.SplitAfter(f.read(baselineFile), "\n")
	f.write(baselineFile, strings.Join(slices.Delete(lines, 4, 5), ""))
	f.expect(everything, "b.py:4 command-injection")
}

func TestEachProjectOfAMonorepoHasItsOwnBaseline(t *testing.T) {
	f := newRepository(t, "a.py", view(flawedCall), "shop/"+configFile, "", "shop/a.py", view(flawedCall))
	f.accept()
	f.equal("from the top", f.expect(everything).Hidden.Baselined, 2)
	f.equal("from inside", f.expect(review.Request{Dir: "shop"}).Hidden.Baselined, 1)
}

func TestADamagedBaselineIsAnErrorThatWritingMends(t *testing.T) {
	f := newFixture(t, "a.py", "")
	for text, line := range map[string]int{
		"": 1, "{}": 1, "[]": 1, `{"schema": 3, "findings": []}`: 1, "{\"schema\": 1,\n<<<<<<< HEAD\n": 2, "{\"schema\": 1, \"findings\": [\n\n{\"path\": \"a\"}]}": 3,
	} {
		f.write(baselineFile, text)
		f.expectError(everything, fmt.Sprintf("baseline.json:%d: the baseline is damaged", line))
		f.expect(review.Request{NoBaseline: true})
	}
	f.accept()
	f.expect(everything)
}

func TestAnAcceptedFindingAboutTheProjectOutlivesTheFileItStandsAt(t *testing.T) {
	const workflow = "on: push\njobs:\n  build:\n    runs-on: ubuntu-latest\n    steps:\n      - run: echo built\n"
	f := newFixture(t, configFile, "standards: [dora]\n", "a.py", "x = 1\n", ".github/workflows/ci.yml", workflow)
	f.expect(everything, ".github/workflows/ci.yml:1 ci-without-tests")
	_, err := f.reviewer.Baseline(t.Context(), review.Request{NoExternal: true})
	f.must(err)
	f.write(".github/workflows/ci.yml", "name: CI\n"+workflow, ".github/workflows/build.yml", workflow)
	f.equal("baselined", f.expect(everything).Hidden.Baselined, 1)
}
