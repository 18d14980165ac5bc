package mcpserver

import (
	"context"
	"encoding/json"
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"lookover/review"
	"lookover/review/finding"
)

var update = flag.Bool("update", false, "rewrite the snapshots in testdata")

const (
	handshakeProtocol = "2025-11-25"
	// flawed has a command injection on line 3, and fixed does not.
	flawed = "import os\nfrom flask import request\nos.system(\"ls \" + request.args[\"folder\"])\n"
	fixed  = "import os\nfrom flask import request\nos.system(\"ls\")\n"
)

func write(t *testing.T, folder, name, content string) {
	t.Helper()
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Error(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
		t.Error(err)
	}
}

// newProject returns a folder with one flawed file, app.py.
func newProject(t *testing.T) string {
	project := t.TempDir()
	write(t, project, ".claude/lookover.yaml", "")
	write(t, project, "app.py", flawed)
	return project
}

func newReviewer(t *testing.T, project string) *review.Reviewer {
	return review.New(review.Options{Confined: true, WorkDir: project, Home: t.TempDir(), Version: "1.2.3"})
}

func newClient(options *mcp.ClientOptions) *mcp.Client {
	return mcp.NewClient(&mcp.Implementation{Name: "test"}, options)
}

// A session is a client's side of a server that runs in this process.
type session struct {
	*mcp.ClientSession
	t *testing.T
}

func connect(t *testing.T, project string, client *mcp.Client, protocol string) session {
	t.Helper()
	serverIn, clientOut := io.Pipe()
	clientIn, serverOut := io.Pipe()
	reviewer, ended := newReviewer(t, project), make(chan error)
	go func() {
		ended <- Serve(context.Background(), reviewer, Options{Stdin: serverIn, Stdout: serverOut, Stderr: io.Discard, Version: "1.2.3"})
	}()
	connected, err := client.Connect(t.Context(), &mcp.IOTransport{Reader: clientIn, Writer: clientOut}, &mcp.ClientSessionOptions{ProtocolVersion: protocol})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = connected.Close()
		<-ended
	})
	if got := connected.InitializeResult().ProtocolVersion; got != protocol {
		t.Fatalf("the protocol is %s, want %s", got, protocol)
	}
	return session{connected, t}
}

func inBothEras(t *testing.T, test func(t *testing.T, protocol string)) {
	for _, protocol := range []string{handshakeProtocol, statelessProtocol} {
		t.Run(protocol, func(t *testing.T) { test(t, protocol) })
	}
}

// call returns a tool's text, after "error: " if it is a tool error.
func (s session) call(tool, args string) string {
	s.t.Helper()
	result, err := s.CallTool(s.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(args)})
	if err != nil || len(result.Content) != 1 || result.StructuredContent != nil {
		s.t.Errorf("%s gave %+v, %v; want one text", tool, result, err)
		return ""
	}
	text := result.Content[0].(*mcp.TextContent).Text
	if result.IsError {
		return "error: " + text
	}
	return text
}

func wantAll(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from:\n%s", want, text)
		}
	}
}

func TestToolsAndPromptsAreUnderSnapshot(t *testing.T) {
	s := connect(t, newProject(t), newClient(nil), handshakeProtocol)
	tools, err := s.ListTools(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	if compact, _ := json.Marshal(tools); len(compact) >= 8000 || len(instructions) >= 2048 {
		t.Errorf("the tool list has %d characters and the instructions %d", len(compact), len(instructions))
	}
	for _, tool := range tools.Tools {
		wantAll(t, instructions, tool.Name)
	}
	prompts, err := s.ListPrompts(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	matchSnapshot(t, "testdata/tools.json", tools.Tools)
	matchSnapshot(t, "testdata/prompts.json", prompts.Prompts)
}

func matchSnapshot[T any](t *testing.T, path string, value T) {
	t.Helper()
	got, _ := json.MarshalIndent(value, "", "  ")
	if *update {
		write(t, ".", path, string(got)+"\n")
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), string(got)+"\n"); diff != "" {
		t.Errorf("%s differs; run with -update if that is meant:\n%s", path, diff)
	}
}

func TestTools(t *testing.T) {
	inBothEras(t, func(t *testing.T, protocol string) {
		project := newProject(t)
		write(t, project, "lib/good.py", fixed)
		s := connect(t, project, newClient(nil), protocol)
		content, _ := json.Marshal(flawed)

		wantAll(t, s.call("review_file", `{"file": "app.py", "standards": null}`), "app.py:3 critical command-injection", "Fix: 1.", "Bad (python)")
		wantAll(t, s.call("review_file", `{"file": "new/unsaved.py", "content": `+string(content)+`}`), "new/unsaved.py:3")
		wantAll(t, s.call("review_file", `{"file": "app.py", "content": ""}`), "Incomplete", "content given was empty")
		wantAll(t, s.call("review_file", `{"file": "app.py", "standards": ["owasp-web"]}`), "owasp-web A05:2025")
		wantAll(t, s.call("review_project", `{}`), "app.py:3")
		wantAll(t, s.call("review_project", `{"paths": ["lib"]}`), "Clean: no findings in 1 file.")
		wantAll(t, s.call("get_routes", `{"path": "lib"}`), "No routes", "Folder: ")
		wantAll(t, s.call("review_methodology", `{"methodology": "shape-up"}`), "pitch", "Folder: ")
		wantAll(t, s.call("review_file", `{"file_path": "app.py", "file": null}`), "app.py:3 critical command-injection")
		wantAll(t, s.call("get_standards", `{}`), "owasp-web", "Folder: ", "Available methodologies: kanban, lean")
		wantAll(t, s.call("explain_rule", `{"rule": "sql-injection", "language": "Go"}`), "CWE-89", "```go")
		wantAll(t, s.call("get_status", `{}`), "Lookover 1.2.3", filepath.Base(project), "lookover.yaml", "MCP message: 32 MiB")

		write(t, project, "tests/test_app.py", flawed)
		wantAll(t, s.call("review_file", `{"file": "tests/test_app.py"}`), "Clean", "1 of lower confidence")
		wantAll(t, s.call("review_file", `{"file": "tests/test_app.py", "minConfidence": "low"}`), "tests/test_app.py:3")
		write(t, project, ".claude/lookover.yaml", "rules: {command-injection: low}\n")
		wantAll(t, s.call("review_file", `{"file": "app.py", "minSeverity": "high"}`), "Clean", "1 of lower severity")

		var report finding.Report
		if err := json.Unmarshal([]byte(s.call("review_file", `{"file": "app.py", "format": "json"}`)), &report); err != nil || len(report.Findings) != 1 {
			t.Errorf("the JSON reply is %+v: %v", report, err)
		}
	})
}

func TestBadCallsAreToolErrors(t *testing.T) {
	project, outside := newProject(t), newProject(t)
	quotedOutside, _ := json.Marshal(outside)
	s := connect(t, project, newClient(nil), handshakeProtocol)
	for _, c := range [][3]string{
		{"review_file", `{}`, `"file" is required`},
		{"review_file", `[]`, "JSON object"},
		{"review_file", `{"file": 7}`, `"file" must be a string`},
		{"review_file", `{"fille": "app.py"}`, `the nearest is "file"`},
		{"review_file", `{"file": "app.py", "includeExternal": "DO-NOT-ECHO"}`, "must be a boolean"},
		{"review_file", `{"file": "app.py", "file_path": "other.py"}`, "give one of them"},
		{"review_file", `{"file": "app.py", "standards": [1]}`, "an array of strings"},
		{"review_file", `{"file": "app.py", "minSeverity": "DO-NOT-ECHO"}`, "one of critical, high"},
		{"review_file", `{"file": "app.py", "offset": -1}`, "0 or more"},
		{"review_file", `{"file": "app.py", "offset": 5}`, "out of range"},
		{"review_file", `{"file": "app.py", "standards": ["owasp-wbe"]}`, "owasp-web"},
		{"review_file", `{"file": "gone.py"}`, "no such file"},
		{"review_project", `{"projectPath": ` + string(quotedOutside) + `}`, "--root"},
		{"get_standards", `{"projectPath": ` + string(quotedOutside) + `}`, "--root"},
		{"review_methodology", `{"projectPath": ` + string(quotedOutside) + `}`, "--root"},
		{"review_changes", `{"staged": true, "since": "main"}`, "not both"},
		{"explain_rule", `{"rule": "sql-injektion"}`, "sql-injection"},
		{"get_status", `{"verbose": true}`, "takes none"},
	} {
		reply := s.call(c[0], c[1])
		if !strings.HasPrefix(reply, "error: ") || !strings.Contains(reply, c[2]) || strings.Contains(reply, "DO-NOT-ECHO") {
			t.Errorf("%s %s gave %q, want an error with %q", c[0], c[1], reply, c[2])
		}
	}
}

func TestStatusDoesNotTakeABrokenConfigForNone(t *testing.T) {
	project := newProject(t)
	write(t, project, ".claude/lookover.yaml", "standards: [sollid]\n")
	reply := connect(t, project, newClient(nil), handshakeProtocol).call("get_status", `{}`)
	if !strings.Contains(reply, "sollid") || strings.Contains(reply, "defaults apply") || strings.Contains(reply, "none selected") {
		t.Errorf("got %s", reply)
	}
}

func TestNextCallSeesEdits(t *testing.T) {
	project := newProject(t)
	s := connect(t, project, newClient(nil), handshakeProtocol)
	for _, step := range [][3]string{
		{"app.py", flawed, "app.py:3"},
		{"app.py", fixed, "Clean"},
		{"app.py", flawed, "app.py:3"},
		{".claude/lookover.yaml", "\nrulez: {}\n", "lookover.yaml:2"},
		{".claude/lookover.yaml", "rules: {command-injection: off}\n", "Clean"},
	} {
		write(t, project, step[0], step[1])
		wantAll(t, s.call("review_file", `{"file": "app.py"}`), step[2])
	}
}

//nolint:staticcheck // Roots are deprecated, but today's clients offer them.
func TestClientRoots(t *testing.T) {
	inBothEras(t, func(t *testing.T, protocol string) {
		offered := filepath.Join(t.TempDir(), "my app")
		write(t, offered, "app.py", flawed)
		file, _ := json.Marshal(filepath.Join(offered, "app.py"))
		args := `{"file": ` + string(file) + `}`
		uri := "file://" + strings.ReplaceAll(filepath.ToSlash(offered), " ", "%20")

		client := newClient(&mcp.ClientOptions{Capabilities: &mcp.ClientCapabilities{RootsV2: &mcp.RootCapabilities{ListChanged: true}}})
		s := connect(t, newProject(t), client, protocol)
		wantAll(t, s.call("review_file", args), "outside the allowed roots")
		client.AddRoots(&mcp.Root{URI: uri})
		wantAll(t, s.call("review_file", args), "app.py:3")
		client.RemoveRoots(uri)
		wantAll(t, s.call("review_file", args), "outside the allowed roots")
	})
}

func TestResources(t *testing.T) {
	inBothEras(t, func(t *testing.T, protocol string) {
		project := newProject(t)
		write(t, project, ".claude/lookover/rules/clock.yaml", "id: clock\ntitle: Clock read\nseverity: low\ncall: [{language: python, to: [time.time]}]\n")
		s := connect(t, project, newClient(nil), protocol)
		listed, err := s.ListResources(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		if encoded, _ := json.Marshal(listed); len(encoded) > 4000 {
			t.Errorf("the list takes %d characters", len(encoded))
		}
		if read, err := s.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: rulesURI + "xss"}); err != nil {
			t.Error(err)
		} else {
			wantAll(t, read.Contents[0].Text, "CWE-79")
		}
		unseen := map[string]string{standardsURI + "owasp-web": "sql-injection", standardsURI + "shape-up": "ppetite", rulesURI + "clock": "Clock read"}
		for _, resource := range listed.Resources {
			if want, ok := unseen[resource.URI]; ok {
				read, err := s.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: resource.URI})
				if err != nil {
					t.Fatal(err)
				}
				wantAll(t, read.Contents[0].Text, want)
				delete(unseen, resource.URI)
			}
		}
		if len(unseen) > 0 {
			t.Errorf("not listed: %v", unseen)
		}
		if _, err := s.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: standardsURI + "owasp-wbe"}); err == nil || !strings.Contains(err.Error(), "owasp-web") {
			t.Errorf("a misspelt standard gave %v", err)
		}
	})
}

func TestPromptsAreFilledFromTheProject(t *testing.T) {
	project := newProject(t)
	write(t, project, ".claude/lookover.yaml", "standards: [solid, diataxis-google]\n")
	s := connect(t, project, newClient(nil), statelessProtocol)
	get := func(name string, args map[string]string) string {
		result, err := s.GetPrompt(t.Context(), &mcp.GetPromptParams{Name: name, Arguments: args})
		if err != nil {
			return "error: " + err.Error()
		}
		return result.Messages[0].Content.(*mcp.TextContent).Text
	}
	const check = "call review_changes, and fix anything new that it reports.\n"
	for name, c := range map[string]struct {
		args         map[string]string
		want, ending string
	}{
		"review":       {map[string]string{"path": "app.py"}, "app.py:3", "Change nothing.\n"},
		"plan_fixes":   {nil, "1. command-injection, critical, 1 finding", "Change nothing yet.\n"},
		"fix_findings": {map[string]string{"rule": "command-injection"}, "app.py:3", check},
		"write_tests":  {nil, "app.py:3", check},
		"implement":    {map[string]string{"task": "Add a cart"}, "SOLID", check},
		"write_docs":   {nil, "utorial", check},
	} {
		if text := get(name, c.args); !strings.Contains(text, c.want) || !strings.HasSuffix(text, c.ending) || strings.Contains(text, "{material}") {
			t.Errorf("%s lacks %q or its ending:\n%s", name, c.want, text)
		}
	}
	wantAll(t, get("implement", map[string]string{"task": "add"}), `after this command, all of it (it begins with "add")`)
	wantAll(t, get("implement", nil), "error: ", `"task"`)
	wantAll(t, get("fix_findings", map[string]string{"rule": "xss"}), "error: ", "command-injection")
}
