package setup

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func newMachine(t *testing.T) Machine {
	home := t.TempDir()
	return Machine{Project: t.TempDir(), Home: home, ConfigDir: filepath.Join(home, ".config"), Executable: "/opt/my tools/lookover"}
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o640); err != nil {
		t.Fatal(err)
	}
}

// read returns "absent" for a file that is.
func read(t *testing.T, path string) string {
	t.Helper()
	content, err := readConfig(path)
	if err != nil {
		t.Fatal(err)
	}
	if content == nil {
		return "absent"
	}
	return string(content)
}

// apply carries out a request and returns the backups that it made.
func apply(t *testing.T, m Machine, r Request) []string {
	t.Helper()
	plan, err := Prepare(t.Context(), m, r)
	if err != nil {
		t.Fatal(err)
	}
	var backups []string
	for _, edit := range plan.Edits {
		backup, err := edit.Apply(m, time.Unix(0, 0))
		if err != nil {
			t.Fatal(err)
		}
		backups = append(backups, backup)
	}
	return backups
}

// A placement is one client's file, for the project or the user.
type placement struct {
	client  client
	request Request
	machine Machine
	site    site
}

func forEachPlacement(t *testing.T, test func(*testing.T, placement)) {
	for _, c := range clients() {
		for scope, user := range map[string]bool{"project": false, "user": true} {
			t.Run(c.name+"/"+scope, func(t *testing.T) {
				p := placement{client: c, request: Request{Target: c.name, User: user}, machine: newMachine(t)}
				var err error
				if p.site, err = c.site(p.machine, p.request); err != nil {
					t.Fatal(err)
				}
				test(t, p)
			})
		}
	}
}

// hasHooksFile reports whether the hooks have a file apart from the servers'.
func (p placement) hasHooksFile() bool {
	return p.site.hooksFile != "" && p.site.hooksFile != p.site.serversFile
}

// sample picks a file's text in the client's dialect.
func (p placement) sample(json, toml string) string {
	if key, ok := p.client.dialect.(jsonServers); ok {
		return strings.ReplaceAll(json, "KEY", string(key))
	}
	return toml
}

func TestSetUpThenRemove(t *testing.T) {
	const ordinary = "{\n    \"theme\": 1e3,\n    \"KEY\": {\n        \"x\": {\"command\": \"x\"}\n    }\n}\n"
	const ordinaryTOML = "model = \"m\"\n\n[mcp_servers.x]\ncommand = \"x\"\n"
	windows := func(text string) string { return byteOrderMark + strings.ReplaceAll(text, "\n", "\r\n") }
	for name, sample := range map[string][2]string{
		"absent":    {"absent", "absent"},
		"ordinary":  {ordinary, ordinaryTOML},
		"windows":   {windows(ordinary), windows(ordinaryTOML)},
		"unrelated": {"{\n\t\"a\": [1, 2]\n}", "[tools]\nweb = true\n"},
		"commented": {`{ /* team */ "KEY": {"x": {"command": "x"},}, }`, "# team\n[mcp_servers.x] # ours\nargs = [\n  [\"a\"],\n]\n"},
		"trailing":  {"// top\n{\n  \"KEY\": {\n    \"x\": {} // about x\n    // end\n  }\n}\n", "s = \"\"\"\n[not.a.table]\n\"\"\"\n# end\n"},
		"one line":  {"{\"KEY\":{\"x\":{} // x\n}}", "mcp_servers.x.command = \"x\"\n"},
	} {
		t.Run(name, func(t *testing.T) {
			forEachPlacement(t, func(t *testing.T, p placement) { setUpThenRemove(t, p, p.sample(sample[0], sample[1])) })
		})
	}
}

func setUpThenRemove(t *testing.T, p placement, original string) {
	path := p.site.serversFile
	if original != "absent" {
		write(t, path, original)
	}
	backups := apply(t, p.machine, p.request)
	edited := read(t, path)
	if found, err := p.client.dialect.find([]byte(edited)); err != nil || found == nil || !found.sameAs(p.site.want) {
		t.Fatalf("our entry is not in (%v):\n%s", err, edited)
	}
	if original != "absent" && read(t, backups[0]) != original {
		t.Errorf("the backup %s is not the original", backups[0])
	}
	if json.Valid([]byte(original)) && !json.Valid([]byte(edited)) {
		t.Errorf("plain JSON is no longer plain:\n%s", edited)
	}
	if strings.Contains(original, "\r\n") && strings.Count(edited, "\n") != strings.Count(edited, "\r\n") {
		t.Errorf("line ends are mixed:\n%q", edited)
	}
	if p.site.shared && (strings.Contains(edited, "/opt") || strings.Contains(edited, p.machine.Project)) {
		t.Errorf("a committed file has this machine's paths:\n%s", edited)
	}
	if again := apply(t, p.machine, p.request); len(again) > 0 {
		t.Errorf("a second run made %d edits", len(again))
	}
	p.request.Remove = true
	apply(t, p.machine, p.request)
	if diff := cmp.Diff(original, read(t, path)); diff != "" {
		t.Errorf("removing did not restore the file:\n%s", diff)
	}
	if p.hasHooksFile() && read(t, p.site.hooksFile) != "absent" {
		t.Errorf("removing left hooks behind:\n%s", read(t, p.site.hooksFile))
	}
}

func TestCommentedFileKeepsItsStyle(t *testing.T) {
	m := newMachine(t)
	path := filepath.Join(m.Project, ".vscode", "mcp.json")
	write(t, path, `{ /* team */ "servers": {"x": {"command": "x"},}, }`)
	apply(t, m, Request{Target: "vscode"})
	want := `{ /* team */ "servers": {"x": {"command": "x"}, "lookover": {"type":"stdio","command":"lookover","args":["serve"]},}, }`
	if got := read(t, path); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestEmptyFileIsAnEmptyConfiguration(t *testing.T) {
	forEachPlacement(t, func(t *testing.T, p placement) {
		for _, original := range []string{"", "\n", p.sample("// later", "# later")} {
			write(t, p.site.serversFile, original)
			apply(t, p.machine, p.request)
			edited := read(t, p.site.serversFile)
			if found, err := p.client.dialect.find([]byte(edited)); err != nil || found == nil || !strings.HasPrefix(edited, original) {
				t.Errorf("%q became (%v):\n%s", original, err, edited)
			}
		}
	})
}

func TestBrokenFileGetsCauseAndSnippet(t *testing.T) {
	forEachPlacement(t, func(t *testing.T, p placement) {
		for cause, broken := range map[string]string{
			"line 2": p.sample("{\n\"KEY\": {\"x\" 1}}", "a = 1\n[broken\n"),
			"form":   p.sample(`{"KEY": []}`, "mcp_servers = {x = {command = \"x\"}}\n"),
		} {
			write(t, p.site.serversFile, broken)
			p.request.Force = true
			_, err := Prepare(t.Context(), p.machine, p.request)
			for _, want := range []string{p.site.serversFile, cause, `"serve"`} {
				if err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("the error lacks %s: %v", want, err)
				}
			}
		}
	})
}

func TestDifferentEntryNeedsForce(t *testing.T) {
	forEachPlacement(t, func(t *testing.T, p placement) {
		write(t, p.site.serversFile, p.sample(
			`{"KEY": {"lookover": {"command": "other", "env": {"OLD": "1"}}, /* kept */ "x": {}}}`,
			"[mcp_servers.\"lookover\"]\ncommand = \"other\"\n[mcp_servers.lookover.env]\nOLD = \"1\"\n\n# kept\n[mcp_servers.x]\n"))
		for _, remove := range []bool{true, false} {
			p.request.Remove = remove
			if _, err := Prepare(t.Context(), p.machine, p.request); err == nil || !strings.Contains(err.Error(), "--force") {
				t.Errorf("with remove=%t got %v", remove, err)
			}
		}
		p.request.Force = true
		apply(t, p.machine, p.request)
		if got := read(t, p.site.serversFile); strings.Contains(got, "other") || strings.Contains(got, "OLD") || !strings.Contains(got, "kept") {
			t.Errorf("forcing gave:\n%s", got)
		}
	})
}

func TestHooksJoinThoseAlreadyThere(t *testing.T) {
	m := newMachine(t)
	m.ClaudeDir = filepath.Join(m.Home, "moved")
	path := filepath.Join(m.ClaudeDir, "settings.json")
	original := "{\n  \"hooks\": {\n    \"Stop\": [\n      {\"hooks\": [{\"type\": \"command\", \"command\": \"make lint && lookover hook\"}]}\n    ]\n  }\n}\n"
	write(t, path, original)
	request := Request{Target: "claude-code", User: true}
	apply(t, m, request)

	var settings struct{ Hooks map[string][]hookGroup }
	if err := json.Unmarshal([]byte(read(t, path)), &settings); err != nil {
		t.Fatal(err)
	}
	const ours = "'/opt/my tools/lookover' hook"
	if diff := cmp.Diff(map[string][]hookGroup{
		"UserPromptSubmit": {{"", []hook{inSeconds(ours, 10)}}},
		"SubagentStart":    {{"", []hook{inSeconds(ours, 10)}}},
		"PostToolUse":      {{"Write|Edit|MultiEdit|NotebookEdit", []hook{inSeconds(ours, 30)}}},
		"Stop":             {{"", []hook{inSeconds("make lint && lookover hook", 0)}}, {"", []hook{inSeconds(ours, 60)}}},
		"SubagentStop":     {{"", []hook{inSeconds(ours, 60)}}},
	}, settings.Hooks); diff != "" {
		t.Error(diff)
	}

	m.Executable = "/usr/bin/lookover"
	if _, err := Prepare(t.Context(), m, request); err == nil || !strings.Contains(err.Error(), "PostToolUse hook") {
		t.Errorf("a moved program gave %v", err)
	}
	request.Force = true
	apply(t, m, request)
	if got := read(t, path); strings.Count(got, "/usr/bin/lookover hook") != 5 || strings.Contains(got, "/opt") {
		t.Errorf("forcing gave:\n%s", got)
	}
	request.Remove = true
	apply(t, m, request)
	if diff := cmp.Diff(original, read(t, path)); diff != "" {
		t.Error(diff)
	}
}

func TestWriteKeepsModeAndSymlink(t *testing.T) {
	m := newMachine(t)
	link, actual := filepath.Join(m.Project, ".mcp.json"), filepath.Join(m.Project, "dotfiles", "mcp.json")
	write(t, actual, "{}")
	if err := os.Symlink(filepath.Join("dotfiles", "mcp.json"), link); err != nil {
		t.Skipf("no symlinks here: %v", err)
	}
	before, _ := os.Stat(actual)
	for _, remove := range []bool{false, true} {
		apply(t, m, Request{Target: "claude-code", Remove: remove})
		after, err := os.Stat(actual)
		if err != nil || !isLink(link) || after.Mode() != before.Mode() || strings.Contains(read(t, actual), ourName) == remove {
			t.Fatalf("with remove=%t: %v, link %t, content %s", remove, err, isLink(link), read(t, actual))
		}
	}
	if backups, _ := fs.Glob(os.DirFS(m.Home), ".local/state/lookover/backups/*-mcp.json.19700101T000000Z*.bak"); len(backups) != 2 {
		t.Errorf("two edits in one second left the backups %v", backups)
	}
}

func TestFileChangedSincePlanningIsLeftAlone(t *testing.T) {
	m := newMachine(t)
	plan, err := Prepare(t.Context(), m, Request{Target: "cursor"})
	if err != nil {
		t.Fatal(err)
	}
	edit := plan.Edits[0]
	write(t, edit.Path, `{"new": true}`)
	if _, err := edit.Apply(m, time.Now()); err == nil || read(t, edit.Path) != `{"new": true}` {
		t.Errorf("got %v and %s", err, read(t, edit.Path))
	}
}

func TestARefusalHidesTheCredentialsOfTheEntryInTheWay(t *testing.T) {
	m := newMachine(t)
	short, long := "hunter"+"2x", strings.Repeat("a1B2", 9)
	write(t, filepath.Join(m.Project, ".cursor", "mcp.json"),
		`{"mcpServers": {"lookover": {"command": "other", "args": ["--api-key", "`+short+`", "`+long+`"]}}}`)
	_, err := Prepare(t.Context(), m, Request{Target: "cursor"})
	if err == nil || !strings.Contains(err.Error(), "other --api-key **** ****") {
		t.Errorf("got %v", err)
	}
}

func TestRequestsThatCannotWork(t *testing.T) {
	m := newMachine(t)
	atHome := m
	atHome.Project = m.Home
	for want, c := range map[string]struct {
		Machine
		Request
	}{
		`nearest is "cursor"`: {m, Request{Target: "cursr"}},
		"add --user":          {atHome, Request{Target: "cursor"}},
		"--root DIR":          {atHome, Request{Target: "claude-desktop"}},
		"committed":           {m, Request{Target: "vscode", Roots: []string{m.Project}}},
		"set HOME":            {Machine{}, Request{Target: "codex", User: true}},
	} {
		if _, err := Prepare(t.Context(), c.Machine, c.Request); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestPluginMatchesSetup(t *testing.T) {
	// Decoding is strict, and these are documented fields of a plugin's manifest.
	var manifest struct {
		Name, Version, Description, License string
		Network                             struct{ Hosts []string }
		Keywords                            []string
		Author                              struct{ Name string }
		MCPServers                          map[string]entry
		Hooks                               map[string][]hookGroup
	}
	decoder := json.NewDecoder(strings.NewReader(read(t, "../../../.claude-plugin/plugin.json")))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&manifest); err != nil {
		t.Fatal(err)
	}
	// Only the plugin can be there without the program, and says so when a session starts.
	hooks := map[string][]hookGroup{"SessionStart": manifest.Hooks["SessionStart"]}
	for _, event := range clients()[0].hooks.events(ourName) {
		hooks[event.name] = []hookGroup{{event.matcher, []hook{event.hook}}}
	}
	if diff := cmp.Diff(hooks, manifest.Hooks); diff != "" {
		t.Error(diff)
	}
	if server := manifest.MCPServers[ourName]; manifest.Name != ourName || !server.sameAs(entry{Command: ourName, Args: []string{"serve"}}) {
		t.Errorf("the plugin %q runs %s", manifest.Name, server)
	}
}
