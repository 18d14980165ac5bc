package setup

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// private stands in the samples for every value that is not ours.
const private = "plum"

// said returns all that a request prints, short of starting a server.
func said(t *testing.T, m Machine, r Request) string {
	t.Helper()
	plan, err := Prepare(t.Context(), m, r)
	out := fmt.Sprint(err)
	for _, edit := range plan.Edits {
		out += edit.Diff()
	}
	// The name of the test's folder has random digits.
	out = strings.ReplaceAll(out, filepath.Base(filepath.Dir(t.TempDir())), "folder")
	if strings.Contains(out, private) || strings.Contains(out, "4711") {
		t.Errorf("a value is printed in:\n%s", out)
	}
	return out
}

func TestDiffShowsOnlyOurValues(t *testing.T) {
	for _, sample := range [][2]string{
		{
			`{"KEY": {"db": {"command": "plum", "args": ["-pplum", "a\"plum"], "env": {"X": "plum", "PIN": 4711}, "url": "https://h/plum"}}}`,
			`db = {command = "plum", args = ['plum', "a\"plum"], env = {PIN = 4711}}`,
		},
		{"{\"KEY\": {\n/* plum\nplum */ \"https://plum@h\": {} // it's plum\n}}", "[mcp_servers.db] # it's plum\nargs = [\n[\"plum\"]\n]\n"},
		{`{"KEY": {"db": {"headers": {"X": "// plum \\"}, "a": "plum"}}}`, "a = \"\"\"\n[plum]\nplum = \\\"\"\"\"\nb = '''\nplum'''\n"},
	} {
		forEachPlacement(t, func(t *testing.T, p placement) {
			write(t, p.site.serversFile, p.sample(sample[0], sample[1]))
			if p.hasHooksFile() {
				write(t, p.site.hooksFile, `{"env": {"X": "plum"}, "hooks": {"Stop": [{"hooks": [{"command": "notify plum"}]}]}}`)
			}
			for _, p.request.Remove = range []bool{false, true} {
				if out := said(t, p.machine, p.request); !strings.Contains(out, `"serve"`) || !strings.Contains(out, hidden) {
					t.Errorf("the diff lacks our entry, or its neighbours:\n%s", out)
				}
				apply(t, p.machine, p.request)
			}
		})
	}
}

func TestErrorsAndChecksShowOnlyOurValues(t *testing.T) {
	for _, sample := range [][2]string{
		{`{"KEY": {"x": plum}}`, "a = 4711plum\n"},
		{`{"KEY": {"x": "plum\q"}}`, "a = 47114711471147114711471147114711\n"},
		{`{"KEY": {"lookover": {"command": "absent", "args": ["plum"]}}}`, "[mcp_servers.lookover]\ncommand = 'absent'\nargs = ['-pplum']\n"},
		{`{"KEY": {"lookover": {"command": "absent plum"}}}`, "[mcp_servers.lookover]\ncommand = 'X=plum absent'\n"},
	} {
		forEachPlacement(t, func(t *testing.T, p placement) {
			write(t, p.site.serversFile, p.sample(sample[0], sample[1]))
			if p.hasHooksFile() {
				write(t, p.site.hooksFile, `{"hooks": {"PostToolUse": [{"hooks": [{"command": "X=plum /bin/lookover hook"}]}]}}`)
			}
			if out := said(t, p.machine, p.request); !strings.Contains(out, "left alone") {
				t.Errorf("got %s", out)
			}
			for _, exact := range []bool{false, true} {
				if checks := fmt.Sprint(p.client.check(t.Context(), p.machine, p.request, exact)); strings.Contains(checks, private) {
					t.Errorf("a value is printed in %s", checks)
				}
			}
		})
	}
}

func TestAServersComplaintHidesItsArguments(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the server is a shell script")
	}
	m := newMachine(t)
	write(t, filepath.Join(m.Home, "server.sh"), `echo "refused ${1#*=} $X" >&2`)
	e := entry{Command: "sh", Args: []string{filepath.Join(m.Home, "server.sh"), "--key=plum1"}, Env: map[string]string{"X": "plum2"}}
	if check := startEntry(t.Context(), "server", m, site{}, e, Request{}); !strings.Contains(check.Detail, "refused **** ****") {
		t.Errorf("got %s", check.Detail)
	}
}

func TestGitSeesNoBackupAndTheDiffNoForeignLine(t *testing.T) {
	m := newMachine(t)
	m.Home = m.Project // the worst case: the state folder is in the work tree
	t.Setenv("HOME", m.Home)
	git := func(args ...string) string {
		out, err := exec.CommandContext(t.Context(), "git", append([]string{"-C", m.Project}, args...)...).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		return string(out)
	}
	git("init")
	hook := filepath.Join(m.Project, ".git", "hooks", "pre-commit")
	write(t, hook, "#!/usr/bin/env bash\n# plum\nnotify plum\n")
	if err := os.Chmod(hook, 0o755); err != nil {
		t.Fatal(err)
	}
	for _, remove := range []bool{false, true} {
		request := Request{Target: "git", Remove: remove}
		if out := said(t, m, request); !strings.Contains(out, "review --staged") || !strings.Contains(out, "env bash") {
			t.Errorf("the diff lacks our lines:\n%s", out)
		}
		info, err := os.Stat(apply(t, m, request)[0])
		if err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("the backup is %v: %v", info, err)
		}
	}
	if status := git("status", "--porcelain"); status != "" {
		t.Errorf("git would stage:\n%s", status)
	}
}
