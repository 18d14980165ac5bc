package review_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"lookover/review"
	"lookover/review/finding"
)

// madeUpPassword is in no provider's format.
func madeUpPassword(seed uint64) string { return madeUpToken(seed)[4:22] }

func TestSecretsAreSoughtInWhatIsNotAnalysed(t *testing.T) {
	f := newRepository(t, "package.json", "{}", configFile, "exclude: [old]\n")
	token := func(seed uint64) string { return "key = \"" + madeUpToken(seed) + "\"\n" }
	f.stage(
		"poetry.lock", "\nurl = \"https://deploy:"+madeUpPassword(1)+"@packages.shop.internal/simple\"\n",
		"dist/app.js", token(2)+"password = \""+madeUpPassword(2)+"\"\n", "app.js.map", token(3), "node_modules/a/a.js", token(4),
		"third_party/a/LICENSE", "", "third_party/a/a.py", view(flawedCall, token(5)), "old/a.py", token(6),
	)
	want := []string{"poetry.lock:2 password-in-url", "dist/app.js:1 " + tokenRule, "app.js.map:1 " + tokenRule,
		"node_modules/a/a.js:1 " + tokenRule, "third_party/a/a.py:5 " + tokenRule}
	for _, request := range []review.Request{everything, staged, uncommitted} {
		report := f.expect(request, want...)
		f.expectGaps(report)
		f.equal("blocking", report.Blocking, len(want))
	}
	f.expect(review.Request{Paths: []string{"dist/app.js"}, Edited: true}, want[1])
	f.expect(review.Request{Paths: []string{"dist/app.js"}, Edited: true, Before: []byte(token(2))})

	f.commit()
	f.stage("dist/app.js", "\n"+token(2), "old/a.py", "", "logo.png", "\x89PNG\x00\x00\x00\x00")
	report := f.expect(staged)
	skipped := []finding.Skip{{Path: "dist/app.js", Reason: "secrets-only"}, {Path: "old/a.py", Reason: "excluded"}, {Path: "logo.png", Reason: "binary"}}
	if report.Verdict != finding.Clean || !slices.Equal(report.Change.Skipped, skipped) {
		t.Errorf("got %s, skipped %v", report.Verdict, report.Change.Skipped)
	}
}

func TestWhatIsInstalledAndUntrackedIsNotSearched(t *testing.T) {
	f := newRepository(t, "a.py", "")
	f.write("node_modules/a/a.js", madeUpToken(1), "node_modules/b/node_modules/c.js", madeUpToken(2))
	f.expect(everything)
	if skipped := f.expect(uncommitted).Change.Skipped; !slices.Equal(skipped, []finding.Skip{{Path: "node_modules", Reason: "excluded"}}) {
		t.Errorf("skipped %v", skipped)
	}
}

func TestSecretsAreSoughtUnderAGeneratedHeader(t *testing.T) {
	f := newFixture(t, "a.py", "# @generated\n"+view(flawedCall, "key = '"+madeUpToken(1)+"'"),
		"b.py", "# @generated\nkey = '"+madeUpToken(2)+"'  # lookover:ignore hardcoded-token revoked\n")
	f.equal("suppressed", f.expect(everything, "a.py:6 "+tokenRule).Hidden.Suppressed, 1)
}

func TestSecretsAreSoughtInFilesOverTheLimit(t *testing.T) {
	const lines = 110_000
	filler := strings.Repeat(strings.Repeat("-", 48)+"\r\n", lines)
	f := newRepository(t, "dump.txt", filler+madeUpToken(1)+"\r\n")
	f.stage("dump.txt", madeUpToken(2)+"\r\n"+filler+madeUpToken(1)+"\r\n")
	f.expectGaps(f.expect(everything, "dump.txt:1 "+tokenRule, "dump.txt:110002 "+tokenRule), "dump.txt too-large")
	f.expectGaps(f.expect(staged, "dump.txt:1 "+tokenRule), "dump.txt too-large")
}

func TestASecretOfOneFileIsMaskedInTheTextsOfAnother(t *testing.T) {
	password := madeUpPassword(7)
	quoting := view(`os.system("login ` + password + ` " + request.args["host"])`)
	hidden := func(f *fixture, request review.Request, want ...string) *finding.Report {
		t.Helper()
		report := f.expect(request, want...)
		if text, err := json.Marshal(report); err != nil || strings.Contains(string(text), password[:8]) {
			t.Errorf("got %s, %v", text, err)
		}
		return report
	}
	const flaw = "a.py:4 command-injection"
	hidden(newFixture(t, "a.py", quoting, "db.ini", "password="+password+"\n"), everything, flaw, "db.ini:1 hardcoded-credential")
	hidden(newFixture(t, "a.py", quoting, "tests/db.ini", "password="+password+"\n"), everything, flaw)
	hidden(newFixture(t, "a.py", quoting, ".env", "DB_PASSWORD="+password+"\n", ".gitignore", ".env\n"), everything, flaw)

	f := newRepository(t, "a.py", quoting, "db.ini", "password="+password+"\n")
	f.stage("a.py", "x = 1  # nosec was "+password+"\n", "db.ini", "")
	change := hidden(f, staged).Change
	f.equal("fixed and added", len(change.Fixed)+len(change.Suppressions), 3)
}
