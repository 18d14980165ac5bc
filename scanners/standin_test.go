//go:build unix

package scanners

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// program writes a shell script. It notes each scan in $HERE/scans, and has
// "report FILE..." to print a log with one result a file.
func (f *fixture) program(name, script string) string {
	f.Helper()
	program := filepath.Join(f.config, "bin", name)
	before, after, _ := strings.Cut(sarifLog(`"results":[@]`), "@")
	f.write(program, fmt.Sprintf(`#!/bin/sh
HERE='%s'
case "$1" in --version|version) cat "$HERE/version" 2>/dev/null; exit;; esac
echo "$*" >>"$HERE/scans"
report() { printf '%s'; comma=; for file; do printf '%%s%s' "$comma" "$file"; comma=,; done; printf '%s'; }
%s
`, f.config, before, sarifResult("%s", ""), after, script))
	if err := os.Chmod(program, 0o700); err != nil {
		f.Fatal(err)
	}
	return program
}

// standIn installs the scanner "fake" for Python files.
func (f *fixture) standIn(script string, manifestLines ...string) {
	f.Helper()
	extra := strings.Join(manifestLines, "\n")
	if !strings.Contains(extra, "args:") {
		extra += "\nargs: ['{files}']"
	}
	f.write(filepath.Join(f.config, "scanners", "fake.yaml"),
		"name: fake\nprogram: "+f.program("fake", script)+"\nversion_args: [--version]\nfiles: ['**/*.py']\n"+extra)
}

// onlyOnPath leaves the stand-ins and the few commands that they use on PATH.
func (f *fixture) onlyOnPath() {
	f.Helper()
	bin := filepath.Join(f.config, "bin")
	f.write(filepath.Join(bin, "README"), "")
	for _, name := range []string{"cat", "find"} {
		found, err := exec.LookPath(name)
		if err == nil {
			err = os.Symlink(found, filepath.Join(bin, name))
		}
		if err != nil {
			f.Fatal(err)
		}
	}
	f.Setenv("PATH", bin)
}

func (f *fixture) noted(name string) string {
	text, _ := os.ReadFile(filepath.Join(f.config, name))
	return string(text)
}

func (f *fixture) wantScans(want int) {
	f.Helper()
	if got := strings.Count(f.noted("scans"), "\n"); got != want {
		f.Fatalf("%d scans were started, want %d:\n%s", got, want, f.noted("scans"))
	}
}

func (f *fixture) await(what string, happened func() bool) {
	f.Helper()
	for start := time.Now(); !happened(); time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			f.Fatalf("gave up waiting until %s", what)
		}
	}
}

// forksChild starts a child that holds the scanner's output open.
const forksChild = `sleep 600 & echo $! >"$HERE/child"; `

func (f *fixture) awaitChildGone() {
	f.Helper()
	pid := strings.TrimSpace(f.noted("child"))
	if pid == "" {
		f.Fatal("the stand-in started no child")
	}
	f.await("the scanner's child ends", func() bool {
		// In a container nobody may reap the child, which then stays a zombie.
		stat, _ := os.ReadFile("/proc/" + pid + "/stat")
		return strings.Contains(string(stat), ") Z ") || exec.CommandContext(f.Context(), "sh", "-c", "kill -0 "+pid).Run() != nil
	})
}

func oneFile() map[string]string { return map[string]string{"a.py": "x = 1\n"} }

func TestFailuresAreGapsAndNotCached(t *testing.T) {
	for name, c := range map[string]struct{ script, manifest, want string }{
		"error":          {`echo "error: no key ` + knownSecret + `" >&2; echo bye >&2; exit 2`, "", "it exited with 2: error: no key [masked]"},
		"crash":          {`report; kill -KILL $$`, "", "it crashed"},
		"garbage":        {`printf '\033[2J<html>'`, "", "its output could not be used: it is not SARIF: invalid JSON on line 1"},
		"silence":        {``, "", "its output could not be used: it is not SARIF: it is empty"},
		"empty object":   {`echo {}`, "", "its output could not be used: it has no runs"},
		"no results":     {`echo '` + sarifLog(`"results":null`) + `'`, "", "its output could not be used: a run has no list of results"},
		"no report":      {``, "args: ['{output}', '{files}']", "its output could not be used: it wrote no report"},
		"report is pipe": {`mkfifo "$1"`, "args: ['{output}', '{files}']", "its output could not be used: it is not a regular file"},
		"unsuccessful":   {`echo '` + sarifLog(`"results":[],"invocations":[{"executionSuccessful":false}]`) + `'`, "", "its log says that the scan did not succeed"},
		"empty promise":  {`report; exit 1`, "findings_exit_code: 1", "it exited with 1 but reported nothing"},
		"flood":          {`cat /dev/zero`, "timeout: 10m", "it wrote more than 64 MB"},
		"flood of file":  {`dd if=/dev/zero of="$1" bs=1048576 seek=65 count=1; sleep 600`, "args: ['{output}', '{files}']", "it wrote more than 64 MB"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, oneFile())
			f.standIn(c.script, c.manifest)
			scan := f.scan("fake", Failed)
			wantGaps(t, scan, ". scanner-failed fake: "+c.want)
			if !scan.Failed {
				t.Error("a named scanner's failure does not fail the scan")
			}
			if name != "flood" { // Once is slow enough.
				f.scan("fake", Failed)
				f.wantScans(2)
			}
		})
	}
}

func TestFileThatScannerMissedIsAGap(t *testing.T) {
	f := newFixture(t, oneFile())
	f.standIn(`echo '` + sarifLog(`"results":[],"invocations":[{"executionSuccessful":true,
		"toolConfigurationNotifications":[{"level":"error","message":{"text":"File not found: a.py"}}]}]`) + `'`)
	wantGaps(t, f.scan("fake", Failed), "a.py scanner-failed fake: File not found")
	f.standIn(`report elsewhere.py`)
	wantGaps(t, f.scan("fake", Ran), ". scanner-partial fake: it reported on a file that it was not given: elsewhere.py")
}

func TestHangIsEndedOnceForAllBatches(t *testing.T) {
	files := map[string]string{}
	for i := range 500 {
		files[fmt.Sprintf("%d.py", i)] = ""
	}
	f := newFixture(t, files)
	f.standIn("sleep 600", "timeout: 300ms", "batch: 1")
	wantGaps(t, f.scan("fake", TimedOut), ". scanner-timed-out fake: it did not finish in 300ms")
	if started := strings.Count(f.noted("scans"), "\n"); started > 250 {
		t.Errorf("%d batches were started in spite of the time-out", started)
	}
}

func TestChildDoesNotOutliveScanner(t *testing.T) {
	f := newFixture(t, oneFile())
	f.standIn(forksChild + `report "$@"`)
	wantResults(t, f.scan("fake", Ran), "a.py:1 R1 medium/medium []")
	f.awaitChildGone()
}

func TestCancelEndsTheWholeGroup(t *testing.T) {
	f := newFixture(t, oneFile())
	f.standIn(`trap '' TERM INT; ` + forksChild + "wait")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	selection, ended := f.selection("fake"), make(chan error)
	go func() { _, err := selection.Scan(ctx, f.request()); ended <- err }()
	f.await("the child starts", func() bool { return f.noted("child") != "" })
	cancel()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
	f.awaitChildGone()
	if left := f.contents(f.tmp); left != "" {
		t.Errorf("temporary files are left:\n%s", left)
	}
}

func TestAwkwardNamesInBothSpellings(t *testing.T) {
	f := newFixture(t, map[string]string{"--help.py": "", "@args.py": "", "my app/c#/50%.py": ""})
	f.standIn(`for a; do case "$a" in -*|@*) exit 3;; esac; done; report "$@" my%20app/c%23/50%25.py "file://$PWD/my%20app/c%23/50%25.py"`)
	const rest = ":1 R1 medium/medium []"
	const odd = "my app/c#/50%.py" + rest
	scan := f.scan("fake", Ran)
	wantResults(t, scan, "--help.py"+rest, "@args.py"+rest, odd, odd, odd)
	wantGaps(t, scan)
}

func TestScannerSeesReviewedTextAndLittleElse(t *testing.T) {
	f := newFixture(t, oneFile())
	f.files[0].Text = []byte("staged\n")
	t.Setenv("GITHUB_TOKEN", "kept-back")
	t.Setenv("WANTED", "passed")
	t.Setenv("PATH", ".:node_modules/.bin:"+os.Getenv("PATH"))
	f.standIn(`cat "$1" >"$HERE/seen"; env >"$HERE/env"; echo rewritten >"$1"; report`, "pass_env: [WANTED]", "env: {FIXED: set}")
	f.scan("fake", Ran)
	if seen := f.noted("seen"); seen != "staged\n" {
		t.Errorf("the scanner saw %q", seen)
	}
	env := f.noted("env")
	if strings.Contains(env, "kept-back") || strings.Contains(env, "PATH=.") || !strings.Contains(env, "WANTED=passed") || !strings.Contains(env, "FIXED=set") {
		t.Errorf("the environment is\n%s", env)
	}
}

func TestProgramOnRelativePathIsNeverRun(t *testing.T) {
	f := newFixture(t, oneFile())
	f.program("bandit", "")
	t.Chdir(filepath.Join(f.config, "bin"))
	t.Setenv("PATH", ".::../bin")
	scan := f.scan("bandit", NotInstalled)
	wantGaps(t, scan, ". scanner-not-installed bandit: bandit is not on PATH")
	f.wantScans(0)
}

func TestDefaults(t *testing.T) {
	f := newFixture(t, map[string]string{"a.py": "", ".python-version": "../../x"})
	f.onlyOnPath()
	want := func(want string) {
		t.Helper()
		var got []string
		for _, scan := range f.scanAll() {
			got = append(got, scan.Outcome.Name+" "+scan.Outcome.Outcome)
			wantGaps(t, scan)
		}
		if strings.Join(got, ", ") != want {
			t.Fatalf("outcomes are %v, want %s", got, want)
		}
	}
	want("devskim not-installed, opengrep not-installed, semgrep not-installed")
	f.program("opengrep", "report a.py")
	f.program("semgrep", `find "$3" -type f >"$HERE/rules"; report a.py`)
	f.program("bandit", "exit 9")
	want("devskim not-installed, opengrep needs-local-rules, semgrep needs-local-rules")
	f.wantScans(0)

	f.write(filepath.Join(f.root, ".semgrep.yml"), "rules: []")
	want("devskim not-installed, opengrep not-applicable, semgrep ran")
	if args := f.noted("scans"); !strings.Contains(args, "--metrics=off") || !strings.HasSuffix(args, "-- a.py\n") || !strings.HasSuffix(f.noted("rules"), "/project/_semgrep.yml\n") {
		t.Errorf("semgrep got %q and the rules %q", args, f.noted("rules"))
	}
	f.program("devskim", `[ "${10} ${11}" = '--ignore-globs **/.git/**' ] && report a.py >"$7"`)
	want("devskim ran, opengrep not-applicable, semgrep cached")
	f.write(filepath.Join(f.config, "semgrep", "mine.yaml"), "rules: []")
	want("devskim cached, opengrep not-applicable, semgrep ran")

	states, err := f.runner.Status(f.root, nil)
	got := fmt.Sprint(states, err)
	for _, state := range []string{"bandit not-selected", "codeql not-installed", "devskim cached", "semgrep ran"} {
		if !strings.Contains(got, state) {
			t.Errorf("the status lacks %q: %s", state, got)
		}
	}
}

func TestCodeQLGetsACopyOfTheTreeAndNoCompiledLanguage(t *testing.T) {
	f := newFixture(t, map[string]string{"a.py": "on disk\n", "lib/b.py": "unreviewed\n", "Main.java": ""})
	f.onlyOnPath()
	f.files = []File{{Path: "a.py", Text: []byte("edited\n")}, {Path: "Main.java"}}
	f.program("codeql", `if [ "$2" = create ]; then cat a.py lib/b.py >"$HERE/seen"; else report a.py lib/b.py >"${4#--output=}"; fi`)
	scan := f.scan("codeql", Ran)
	wantResults(t, scan, "a.py:1 R1 medium/medium []")
	f.wantScans(2)
	if f.noted("seen") != "edited\nunreviewed\n" || !strings.Contains(f.noted("scans"), "--language=python") {
		t.Errorf("codeql saw %q with %s", f.noted("seen"), f.noted("scans"))
	}
	f.scan("codeql", Cached)
	f.write(filepath.Join(f.root, "lib", "b.py"), "changed")
	f.scan("codeql", Ran)
	f.files = f.files[1:]
	f.scan("codeql", NotApplicable)
}
