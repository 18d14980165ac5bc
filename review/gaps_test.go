package review_test

import (
	"os"
	"strings"
	"testing"

	"lookover/review"
	"lookover/review/finding"
)

func TestCodeWithoutAnalysisIsAGap(t *testing.T) {
	f := newRepository(t, "run.sh", "ls\n", "schema.sql", "select 1;\n", "build.gradle.kts", "plugins {}\n", "Jenkinsfile", "node {}\n",
		"Makefile", "all:\n", "gradlew.bat", "rem\n")
	f.expectGaps(f.expect(everything))
	f.stage("src/a/main.rs", "fn main() {}\n", "src/lib.rs", "\n", "web/page.astro", "<p></p>\n")
	report := f.expect(everything)
	f.expectGaps(report, "src not-analysed", "web/page.astro not-analysed")
	f.equal("text only", report.TextOnly["rust"], 2)
	f.expectGaps(f.expect(staged), "src/a/main.rs not-analysed", "src/lib.rs not-analysed", "web/page.astro not-analysed")
	f.expectGaps(f.expect(pathsOf("src/lib.rs")), "src/lib.rs not-analysed")

	f.write(configFile, "text_only: [Rust]\n")
	f.expectGaps(f.expect(everything), "web/page.astro not-analysed")
	f.write(configFile, "\ntext_only: [kotlim]\n")
	f.expectError(everything, `lookover.yaml:2: unknown language "kotlim"; did you mean "kotlin"?`)
}

func TestRequestDataInAViewThatIsNotAnalysedIsAGapUntilAccepted(t *testing.T) {
	const controller, page = "app/controllers/notes_controller.rb", "app/views/notes/show.html.haml"
	f := newFixture(t, controller, "class NotesController < ActionController::Base\n  def show = @a = params[:a]\nend\n", page, "!= @a\n")
	f.expectGaps(f.expect(pathsOf(controller)), page+" unread-import")
	f.write(configFile, "text_only: [haml]\n")
	f.expectGaps(f.expect(pathsOf(controller)))
}

func TestStrictHoldsInItsOwnProjectAndLooseningItIsListed(t *testing.T) {
	f := newRepository(t, "api/"+configFile, "strict: true\n", "api/a.py", "", "tool/main.rs", "")
	if f.expect(everything).Strict {
		t.Error("a gap in another project fails the review")
	}
	f.stage("api/b.rs", "")
	if !f.expect(staged).Strict {
		t.Error("a gap does not fail the review")
	}
	f.stage("api/"+configFile, "text_only: rust\n")
	added := f.expect(staged).Change.Suppressions
	if len(added) != 2 || added[0].Comment != "turns strict off" || added[1].Comment != "accepts rust without analysis" {
		t.Errorf("got %+v", added)
	}
}

func TestSourceOrSettingsThatAreNotTextAreGaps(t *testing.T) {
	wide := strings.Join(strings.Split("value = 1\n", ""), "\x00") + "\x00"
	f := newFixture(t, "a.ts", wide, "b.yaml", wide, ".env", wide, "c.dat", wide, "marked.py", "\xff\xfe"+wide)
	f.expectGaps(f.expect(everything), ".env binary", "a.ts binary", "b.yaml binary")
}

func TestAnLFSPointerIsAGap(t *testing.T) {
	pointer := "version https://git-lfs.github.com/spec/v1\noid sha256:" + strings.Repeat("4d", 32) + "\nsize 120\n"
	f := newRepository(t, "a.py", view(flawedCall))
	f.stage("a.py", pointer, "logo.png", pointer)
	for _, request := range []review.Request{everything, staged, uncommitted} {
		report := f.expect(request)
		if f.expectGaps(report, "a.py lfs-pointer"); report.Change != nil {
			f.equal("fixed", len(report.Change.Fixed), 0)
		}
	}
}

func TestEncryptedFilesAreOneGap(t *testing.T) {
	const sealed = "\x00GITCRYPT\x00\x8f\x01"
	f := newFixture(t, "secrets/a.yaml", sealed, "secrets/web/b.json", sealed, "secrets/logo.png", sealed, "a.py", view("pass"))
	report := f.expect(everything)
	f.expectGaps(report, "secrets encrypted")
	if detail := report.Gaps[0].Detail; !strings.Contains(detail, "2 files") {
		t.Error(detail)
	}
	f.expectGaps(f.expect(pathsOf("secrets/a.yaml")), "secrets/a.yaml encrypted")
}

func TestSubmodulesThatWereNotReadAreGaps(t *testing.T) {
	library := newRepository(t, "a.py", view("pass"))
	f := newRepository(t, "main.py", "")
	f.git("submodule", "add", "-q", library.dir, "lib")
	f.expectGaps(f.expect(staged), "lib submodule")
	f.commit()
	f.expectGaps(f.expect(uncommitted))

	f.write("lib/a.py", view(flawedCall))
	f.expectGaps(f.expect(uncommitted), "lib submodule")
	f.expectGaps(f.expect(staged))
	f.expectGaps(f.expect(everything, "lib/a.py:4 command-injection"))
	f.git("-C", "lib", "commit", "-qam", "work")
	f.expectGaps(f.expect(uncommitted), "lib submodule")

	f.git("submodule", "deinit", "-f", "lib")
	f.expectGaps(f.expect(uncommitted))
	f.expectGaps(f.expect(everything), "lib submodule")
	f.write(configFile, "exclude: [lib]\n")
	f.expectGaps(f.expect(everything))
}

func TestFilesOutsideASparseCheckoutAreAGapOfAWalk(t *testing.T) {
	f := newRepository(t, "api/a.py", "", "web/b.py", view(flawedCall), "web/deep/c.py", "")
	f.git("sparse-checkout", "set", "api")
	f.expectGaps(f.expect(everything), "web not-checked-out")
	f.expectGaps(f.expect(pathsOf("api")))
	f.expectGaps(f.expect(uncommitted))
}

func TestIgnoredFilesAreAGapIfGitCannotSayWhichItTracks(t *testing.T) {
	f := newRepository(t, ".env", "KEY="+madeUpToken(1)+"\n", "a.py", "")
	f.write(".gitignore", ".env\n")
	t.Setenv("PATH", t.TempDir())
	f.expectGaps(f.expect(everything), ". git-failed")
}

func TestAnUnreadableFolderIsAGapAndFixesNothing(t *testing.T) {
	if os.Getuid() <= 0 {
		t.Skip("permissions keep no folder from this user")
	}
	f := newRepository(t, "old/a.py", view(flawedCall), "moved.py", view(flawedCall))
	f.must(os.Remove(f.path("moved.py")))
	f.write("new/moved.py", view(flawedCall))
	for _, folder := range []string{"old", "new"} {
		f.must(os.Chmod(f.path(folder), 0))
		t.Cleanup(func() { f.must(os.Chmod(f.path(folder), 0o755)) })
	}
	report := f.expect(uncommitted)
	f.expectGaps(report, "new unreadable", "old unreadable", "old/a.py unreadable")
	if f.equal("fixed", len(report.Change.Fixed), 0); report.Verdict != finding.Incomplete {
		t.Errorf("got %s", report.Verdict)
	}
}

func TestDataThatFlowsIntoCopiedCodeIsReported(t *testing.T) {
	f := newFixture(t, "view.py", strings.Replace(callingView, "from net", "from vendor.net", 1), "vendor/net.py", flawedHelper, "vendor/LICENSE", "")
	f.equal("blocking", f.expect(everything, "vendor/net.py:3 command-injection").Blocking, 1)
	f.write(configFile, "exclude: [vendor]\n")
	f.equal("suppressed", f.expect(everything).Hidden.Suppressed, 1)
}

func TestAnyFaultyLineOfAWorkflowIsAGap(t *testing.T) {
	const name = ".github/workflows/a.yml"
	f := newFixture(t, name, "on: issues\njobs:\n  a:\n\truns-on: x\n    steps:\n      - run: echo ${{ github.sha }}\n")
	f.expectGaps(f.expect(everything), name+" parse-error")
}
