//go:build unix

package review_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lookover/review"
	"lookover/review/finding"
)

// scannerSite is a project whose user has the stand-in scanner "fake". It
// reports each line that holds "@RULE:CWE@".
type scannerSite struct {
	*testing.T
	root, user string
	reviewer   *review.Reviewer
}

const markerScanner = `#!/bin/sh
echo >>"$(dirname "$0")/scans"
grep -q CRASH "$@" && { echo "error: out of memory" >&2; exit 2; }
printf '{"version":"2.1.0","runs":[{"tool":{"driver":{"name":"fake"}},"results":['
grep -Hno '@[A-Z0-9]*:[0-9]*@' "$@" | tr -d @ | while IFS=: read -r file line rule cwe; do
	printf '%s{"ruleId":"%s","level":"error","message":{"text":"flaw"},"properties":{"cwe":%s},' "$comma" "$rule" "$cwe"
	printf '"locations":[{"physicalLocation":{"artifactLocation":{"uri":"%s"},"region":{"startLine":%s}}}]}' "$file" "$line"
	comma=,
done
printf ']}]}'
`

// requestToShell is a flaw that the built-in review is sure of, up to the end of line 3.
const requestToShell = "import os\nfrom flask import request\nos.system('ls ' + request.args['d'])"

func newScannerSite(t *testing.T, files map[string]string) *scannerSite {
	t.Helper()
	s := &scannerSite{T: t, root: t.TempDir(), user: t.TempDir()}
	s.put(s.user, "fake", markerScanner)
	s.put(s.user, "lookover/scanners/fake.yaml", "name: fake\nprogram: "+filepath.Join(s.user, "fake")+"\nargs: ['{files}']\nfiles: ['**/*.py']\n")
	s.put(s.root, ".claude/lookover.yaml", "scanners: [fake]\n")
	for name, text := range files {
		s.put(s.root, name, text)
	}
	s.restart()
	return s
}

func (s *scannerSite) restart() {
	s.reviewer = review.New(review.Options{WorkDir: s.root, UserConfigDir: s.user, UserCacheDir: filepath.Join(s.user, "cache")})
}

func (s *scannerSite) put(dir, name, text string) {
	s.Helper()
	file := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		s.Fatal(err)
	}
	if err := os.WriteFile(file, []byte(text), 0o700); err != nil {
		s.Fatal(err)
	}
}

func (s *scannerSite) git(args ...string) {
	s.Helper()
	cmd := exec.CommandContext(s.Context(), "git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.test"}, args...)...)
	cmd.Dir, cmd.Env = s.root, []string{"HOME=" + s.user, "PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1"}
	if output, err := cmd.CombinedOutput(); err != nil {
		s.Fatalf("git %v: %v\n%s", args, err, output)
	}
}

// expect reviews, and compares the findings as "path:line rule also-found-by".
func (s *scannerSite) expect(request review.Request, want ...string) *finding.Report {
	s.Helper()
	report, err := s.reviewer.Review(s.Context(), request)
	if err != nil {
		s.Fatal(err)
	}
	var got []string
	for _, f := range report.Findings {
		got = append(got, strings.TrimSpace(fmt.Sprintf("%s:%d %s %s", f.Path, f.Line, f.Rule, strings.Join(f.AlsoFoundBy, ","))))
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		s.Fatalf("findings are %q, want %q; gaps: %v", got, want, report.Gaps)
	}
	return report
}

func (s *scannerSite) wantScans(want int) {
	s.Helper()
	if scans, _ := os.ReadFile(filepath.Join(s.user, "scans")); len(scans) != want {
		s.Errorf("%d scans were started, want %d", len(scans), want)
	}
}

func TestScannerResultsMergeOrGetOurLesson(t *testing.T) {
	s := newScannerSite(t, map[string]string{"a.py": requestToShell + "  # @X100:88@ @X200:89@\nrun()  # @X300:120@\n"})
	report := s.expect(review.Request{}, "a.py:3 X200", "a.py:3 command-injection fake", "a.py:4 X300")
	for _, f := range report.Findings {
		if f.Rule == "X200" && (f.Tool != "fake" || f.Lesson != "sql-injection" || report.Lessons[f.Lesson].Why == "") ||
			f.Rule == "X300" && (f.Lesson != "" || !strings.HasPrefix(f.Snippet, "run()")) {
			t.Errorf("the finding is %+v", f)
		}
	}
}

func TestScannerResultDoesNotVanishIntoAHiddenFinding(t *testing.T) {
	s := newScannerSite(t, map[string]string{"a.py": "import os, sys\nos.system('ls ' + sys.argv[1])  # @X100:78@\n"})
	s.expect(review.Request{}, "a.py:2 X100 lookover")
}

func TestSecondReviewStartsNoScan(t *testing.T) {
	s := newScannerSite(t, map[string]string{"sub/a.py": "run()  # @X100:120@\n", "sub/.claude/lookover.yaml": "scanners: [fake]\n"})
	s.expect(review.Request{NoExternal: true})
	s.wantScans(0)
	s.expect(review.Request{}, "sub/a.py:1 X100")
	if got := s.expect(review.Request{}, "sub/a.py:1 X100").Scanners; len(got) != 1 || got[0].Outcome != "cached" {
		t.Errorf("outcomes are %v", got)
	}
	s.wantScans(1)
	status, err := s.reviewer.Status(t.Context(), review.Place{Dir: filepath.Join(s.root, "sub")})
	if err != nil || !strings.Contains(fmt.Sprint(status.Scanners), "fake cached") {
		t.Errorf("the status is %v, %v", status, err)
	}

	s.put(s.user, "lookover/config.yaml", "scanner_cache: disk\n")
	for range 2 {
		s.restart()
		s.expect(review.Request{}, "sub/a.py:1 X100")
	}
	s.wantScans(2)
}

func TestFailedScannerIsAGapBesideOurFindings(t *testing.T) {
	s := newScannerSite(t, map[string]string{"a.py": requestToShell + "  # CRASH\n", "b.py": "# CRASH\n"})
	s.expect(review.Request{}, "a.py:3 command-injection")
	report := s.expect(review.Request{Paths: []string{"b.py"}})
	if report.Verdict != finding.Incomplete || !report.ScannerFailed || !strings.Contains(fmt.Sprint(report.Gaps), "fake: it exited with 2: error: out of memory") {
		t.Errorf("the report is %+v", report)
	}
}

func TestScannerSettingsThatAreWrong(t *testing.T) {
	s := newScannerSite(t, map[string]string{"a.py": ""})
	wantError := func(want string) {
		t.Helper()
		if _, err := s.reviewer.Review(t.Context(), review.Request{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
	s.put(s.user, "lookover/config.yaml", "\nscanner_cache: floppy\n")
	wantError("config.yaml:2: scanner_cache must be")
	s.put(s.root, ".claude/lookover.yaml", "scanners:\n  - bandid\n")
	wantError(`lookover.yaml:2: unknown scanner "bandid"; did you mean "bandit"?`)
}

func TestScannerResultsAreSuppressedAndBaselined(t *testing.T) {
	const code = "# lookover:ignore X100 checked\nrun(\n  1)  # @X100:120@\nrun(2)  # @X100:120@\nrun(3)  # @X200:120@\n"
	s := newScannerSite(t, map[string]string{"a.py": code, ".claude/lookover.yaml": "scanners: [fake]\nrules: {X200: off}\n"})
	if hidden := s.expect(review.Request{}, "a.py:4 X100").Hidden; hidden.Suppressed != 1 {
		t.Errorf("hidden are %+v", hidden)
	}
	if _, err := s.reviewer.Baseline(t.Context(), review.Request{}); err != nil {
		t.Fatal(err)
	}
	s.put(s.root, "a.py", "new()  # @X100:120@\n"+code)
	s.expect(review.Request{}, "a.py:1 X100")
}

func TestScannerSeesContentAndTheIndex(t *testing.T) {
	const old = "old()  # @X100:120@\n"
	s := newScannerSite(t, map[string]string{"a.py": old})
	s.expect(review.Request{Name: "new/b.py", Content: []byte("\nrun()  # @X200:120@\n")}, "new/b.py:2 X200")
	s.git("init", "-q")
	s.git("add", ".")
	s.git("commit", "-qm", "start")
	s.put(s.root, "a.py", "staged()  # @X300:120@\n"+old)
	s.git("add", ".")
	s.put(s.root, "a.py", old)
	if hidden := s.expect(review.Request{Staged: true}, "a.py:1 X300").Hidden; hidden.Unchanged != 1 {
		t.Errorf("hidden are %+v", hidden)
	}
}

func TestSecretThatOnlyAScannerKnowsIsMaskedEverywhere(t *testing.T) {
	s := newScannerSite(t, map[string]string{"a.py": requestToShell + "; knock('open sesame')  # @X100:798@\n"})
	report := s.expect(review.Request{}, "a.py:3 X100", "a.py:3 command-injection")
	if shown, _ := json.Marshal(report); strings.Contains(string(shown), "sesame") {
		t.Errorf("the secret is shown: %s", shown)
	}
	ours := s.expect(review.Request{NoExternal: true}, "a.py:3 command-injection").Findings[0]
	if ours.Fingerprint != report.Findings[0].Fingerprint {
		t.Error("running a scanner changed the fingerprint of our finding")
	}
}

func TestSecretThatOnlyAScannerKnowsIsMaskedInAChange(t *testing.T) {
	s := newScannerSite(t, map[string]string{"old.py": requestToShell + "; knock('open sesame')  # @X100:798@\n"})
	s.git("init", "-q")
	s.git("add", ".")
	s.git("commit", "-qm", "start")
	s.put(s.root, "old.py", "")
	s.put(s.root, "new.py", "knock('open sesame wide')  # nosec open sesame wide is no secret @X100:798@\n")
	change := s.expect(review.Request{Changes: true}).Change
	if shown, _ := json.Marshal(change); strings.Contains(string(shown), "sesame") || len(change.Fixed) != 1 || len(change.Suppressions) != 1 {
		t.Errorf("the change is %s", shown)
	}
}

func TestImportedLog(t *testing.T) {
	result := func(line int, suppressions string) string {
		return fmt.Sprintf(`{"ruleId":"R","message":{"text":"flaw"},"suppressions":%s,"locations":[{"physicalLocation":
			{"artifactLocation":{"uri":"my%%20app/c%%23/50%%25.py"},"region":{"startLine":%d}}}]}`, suppressions, line)
	}
	s := newScannerSite(t, map[string]string{"my app/c#/50%.py": "a()\nb()\n"})
	s.put(s.user, "other.sarif", `{"version":"2.1.0","runs":[{"tool":{"driver":{"name":"Other"}},"results":[`+
		result(1, `[{"kind":"inSource"}]`)+","+result(2, `[]`)+`]}]}`)
	report := s.expect(review.Request{NoExternal: true, Imports: []string{filepath.Join(s.user, "other.sarif")}}, "my app/c#/50%.py:2 R")
	if report.Hidden.Suppressed != 1 || report.Findings[0].Tool != "other" {
		t.Errorf("the report is %+v", report)
	}
}

func TestOnlyAScannerOfLockFilesIsGivenThem(t *testing.T) {
	s := newScannerSite(t, map[string]string{"yarn.lock": "# @X100:1395@\n"})
	manifest := "name: fake\nprogram: " + filepath.Join(s.user, "fake") + "\nargs: ['{files}']\nfiles: ['**/*.lock']\n"
	s.put(s.user, "lookover/scanners/fake.yaml", manifest)
	s.expect(review.Request{})
	s.wantScans(0)
	s.put(s.user, "lookover/scanners/fake.yaml", manifest+"lock_files: true\n")
	s.expect(review.Request{}, "yarn.lock:1 X100")
}
