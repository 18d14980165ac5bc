package review_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"lookover/review"
	"lookover/review/finding"
)

func TestOnlyWhatAChangeIntroducesIsShown(t *testing.T) {
	old := view(flawedCall)
	for name, test := range map[string]struct {
		files []string
		want  []string
	}{
		"moved lines":      {[]string{"a.py", strings.Repeat("\n", 20) + old}, nil},
		"reformatted":      {[]string{"a.py", view("os.system(", "    'ping '  # reach it", "    + request.args['host'],", ")")}, nil},
		"CRLF":             {[]string{"a.py", strings.ReplaceAll(old, "\n", "\r\n") + "x = 1\r\n"}, nil},
		"renamed function": {[]string{"a.py", strings.Replace(old, "view", "ping", 1)}, nil},
		"moved to a file":  {[]string{"a.py", "", "b.py", old}, nil},
		"copied to a file": {[]string{"b.py", old}, []string{"b.py:4 command-injection"}},
		"copied above":     {[]string{"a.py", strings.Replace(old, "def view", "def first():\n    "+flawedCall+"\ndef view", 1)}, []string{"a.py:4 command-injection"}},
		"another flaw":     {[]string{"a.py", view(`os.system("dig " + request.args["name"])`)}, []string{"a.py:4 command-injection"}},
	} {
		t.Run(name, func(t *testing.T) {
			f := newRepository(t, "a.py", old)
			f.write(test.files...)
			f.expect(uncommitted, test.want...)
			f.expect(staged)
			f.stage()
			f.expect(staged, test.want...)
			f.commit()
			f.expect(review.Request{Since: "HEAD~1"}, test.want...)
		})
	}
}

func TestRenamedFilesAndVariablesAreNotNew(t *testing.T) {
	f := newRepository(t, "a.py", view(`host = request.args["host"]`, `os.system(f"ping {host}")`))
	f.must(os.Remove(f.path("a.py")))
	f.stage("web/b.py", view(`target = request.args["host"]`, `os.system(f"ping {target}")`))
	report := f.expect(staged)
	f.equal("unchanged", report.Hidden.Unchanged, 1)
	f.equal("fixed", len(report.Change.Fixed), 0)
	f.expect(review.Request{Staged: true, Paths: []string{"web/b.py"}, Listed: true})
}

func TestADeletedGuardUncoversANewFlaw(t *testing.T) {
	read, guard, run := `host = request.args["host"]`, "if host not in (\"a\", \"b\"):\n        return", `os.system("ping " + host)`
	f := newRepository(t, "a.py", view(read, guard, run), "view.py", guardedView, "checks.py", cleaningHelper)
	f.expect(everything)
	f.stage("a.py", view(read, run))
	f.expect(staged, "a.py:5 command-injection")
	f.commit()
	f.stage("checks.py", idleHelper)
	f.equal("files reviewed", f.expect(staged, "view.py:7 command-injection").FilesReviewed, 1)
}

func TestAFlawThatBecomesReachableIsNew(t *testing.T) {
	f := newRepository(t, "net.py", flawedHelper)
	f.stage("net.py", flawedHelper+"x = 1\n", "view.py", callingView)
	f.equal("blocking", f.expect(staged, "net.py:3 command-injection").Blocking, 1)
}

func TestAStagedReviewReadsOnlyTheIndex(t *testing.T) {
	f := newRepository(t, "checks.py", idleHelper)
	f.stage("view.py", guardedView, "k.env", "KEY="+madeUpToken(1)+"\n")
	f.write("checks.py", cleaningHelper, "unstaged.env", "KEY="+madeUpToken(2)+"\n")
	f.must(os.Remove(f.path("k.env")))
	f.equal("blocking", f.expect(staged, "view.py:7 command-injection", "k.env:1 "+tokenRule).Blocking, 2)
	f.expect(uncommitted, "unstaged.env:1 "+tokenRule)
}

func TestAChangeListsWhatItFixedAndWhatItSilenced(t *testing.T) {
	const comment = "  # lookover:ignore command-injection fine"
	f := newRepository(t, "fixed.py", view(`os.system("dig " + request.args["name"])`), "silenced.py", view(flawedCall), "moved.py", view(flawedCall+comment))
	f.stage("fixed.py", view("pass"), "silenced.py", view(flawedCall+comment), "moved.py", "\n"+view(flawedCall+comment))
	change := f.expect(staged).Change
	if got := placesOf(change.Fixed); !slices.Equal(got, []string{"fixed.py:4 command-injection"}) {
		t.Errorf("fixed: %q", got)
	}
	if got := change.Suppressions; len(got) != 1 || got[0].Path != "silenced.py" || got[0].Line != 4 {
		t.Errorf("suppressions: %v", got)
	}
}

func TestAnEditThatKeepsSizeAndTimeIsSeen(t *testing.T) {
	harmless := view(strings.Replace(flawedCall, "os.system", "unrelated", 1))
	f := newRepository(t)
	f.write("a.py", harmless)
	then := time.Now().Add(-time.Hour)
	f.must(os.Chtimes(f.path("a.py"), then, then))
	f.commit()
	f.write("a.py", view(flawedCall))
	f.must(os.Chtimes(f.path("a.py"), then, then))
	f.expect(uncommitted, "a.py:4 command-injection")
}

func TestTheFirstCommit(t *testing.T) {
	f := newRepository(t)
	if report := f.expect(staged); report.Verdict != finding.Clean {
		t.Errorf("nothing staged is %s", report.Verdict)
	}
	f.stage("a.py", view(flawedCall), "node_modules/x/a.py", view(flawedCall))
	f.expect(staged, "a.py:4 command-injection")
	f.expect(uncommitted, "a.py:4 command-injection")
}

func TestSinceStartsAtTheMergeBase(t *testing.T) {
	f := newRepository(t, "old.py", view(flawedCall), ".gitignore", "ignored.py\n")
	f.git("switch", "-qc", "topic")
	f.commit("committed.py", view(flawedCall))
	f.git("switch", "-q", "main")
	f.commit("old.py", view("pass"))
	f.git("switch", "-q", "topic")
	f.write("untracked.py", view(flawedCall), "ignored.py", view(flawedCall))
	f.expect(review.Request{Since: "main"}, "committed.py:4 command-injection", "untracked.py:4 command-injection")
	f.expect(review.Request{Since: "main", Paths: []string{"untracked.py"}}, "untracked.py:4 command-injection")
	f.expectError(review.Request{Since: "main", Paths: []string{"absent.py"}}, "no such file")
}

func TestAMergeIsNotBlamedForEitherSide(t *testing.T) {
	f := newRepository(t, "both.py", view("pass"))
	f.git("switch", "-qc", "theirs")
	f.commit("theirs.py", view(flawedCall), "both.py", view(flawedCall))
	f.git("switch", "-q", "main")
	f.commit("both.py", view("ours = 1"))
	if _, err := f.tryGit("merge", "theirs"); err == nil {
		t.Fatal("the merge had no conflict")
	}
	f.expectGaps(f.expect(staged), "both.py unmerged")
	f.stage("both.py", view("ours = 1", flawedCall, `eval(request.args["code"])`))
	f.expect(staged, "both.py:6 code-injection")
	f.expect(uncommitted, "both.py:6 code-injection")
}

func TestWorktreesSubmodulesAndInnerProjects(t *testing.T) {
	f := newRepository(t, "shop/"+configFile, "", "shop/src/a.py", "")
	f.git("worktree", "add", "-q", "../branch")
	f.write("../branch/a.py", view(flawedCall))
	f.expect(review.Request{Dir: "../branch", Changes: true}, "a.py:4 command-injection")

	f.git("submodule", "add", "-q", f.dir, "library")
	f.stage("shop/src/a.py", view(flawedCall), "other.py", view(flawedCall), "library/inner.py", view(flawedCall))
	f.expectGaps(f.expect(staged, "shop/src/a.py:4 command-injection", "other.py:4 command-injection"), "library submodule")
	f.expect(review.Request{Dir: "shop/src", Staged: true}, "src/a.py:4 command-injection")
	f.expect(review.Request{Dir: "library", Changes: true}, "inner.py:4 command-injection")
}

func TestPartialCheckoutsHaveGapsAndFetchNothing(t *testing.T) {
	f := newRepository(t, "here/a.py", view("old = 1"))
	f.commit("here/a.py", view(flawedCall), "there/b.py", view(flawedCall))
	f.git("config", "uploadpack.allowFilter", "true")
	f.git("clone", "-q", "--filter=blob:none", "file://"+f.dir, "../partial")
	f.git("-C", "../partial", "sparse-checkout", "set", "here")
	report := f.expect(review.Request{Dir: "../partial", Since: "HEAD~1"}, "here/a.py:4 command-injection")
	f.expectGaps(report, "here/a.py old-version-unreadable", "there/b.py not-checked-out")
}

func TestAChangeThatCannotBeFoundIsAnError(t *testing.T) {
	f := newRepository(t, "a.py", "")
	f.git("branch", "old")
	f.commit("b.py", "")
	for _, revision := range []string{"nope", "--output=x", "HEAD~9", "HEAD:a.py", "old..main"} {
		f.expectError(review.Request{Since: revision}, "unknown revision")
	}
	f.git("clone", "-q", "--depth=1", "--no-single-branch", "file://"+f.dir, "../shallow")
	f.expectError(review.Request{Dir: "../shallow", Since: "origin/old"}, "git fetch --unshallow")
	f.expect(review.Request{Dir: "../shallow", Changes: true})
	newFixture(t).expectError(staged, "not a git repository")
	f.write(".git/index", "damaged beyond all recognition")
	f.expectError(staged, "index")
	t.Setenv("PATH", t.TempDir())
	f.expectError(staged, "needs git")
}
