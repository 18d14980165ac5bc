package setup

import (
	"context"
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"lookover/cmd/internal/probe"
	"lookover/review/finding"
)

// flawedSample is reviewed as content, to prove that a server finds what it should.
const flawedSample = `import os
import pickle
from flask import request

os.system("ls " + request.args["folder"])
pickle.loads(request.data)
`

func (c client) check(ctx context.Context, m Machine, r Request, exact bool) []Check {
	s, err := c.site(m, r)
	// A client with only the user's file would otherwise be surveyed twice.
	if err != nil || !exact && !r.User && c.projectFile == "" {
		return nil
	}
	name := c.name
	if r.User && c.projectFile != "" {
		name += " (user)"
	}
	var found *entry
	content, err := readConfig(s.serversFile)
	if err == nil {
		found, err = c.dialect.find(content)
	}
	if err != nil {
		return []Check{{name, Problem, s.serversFile + ": " + err.Error(), "mend the file, then run: " + r.command("--apply")}}
	}
	if found == nil {
		return nil
	}

	checks := []Check{{Name: name, State: OK, Detail: s.serversFile + " runs " + found.masked()}}
	if !found.sameAs(s.want) && (exact || !found.servesLookover()) {
		checks[0].State = severe(exact)
		checks[0].Detail += " instead of " + s.want.String()
		checks[0].Remedy = "to replace it, run: " + r.command("--apply --force")
	}
	if s.hooksFile != "" {
		checks = append(checks, checkHooks(name+" hooks", s, r, exact))
	}
	if c.hooks.allows != "" {
		checks = append(checks, checkPermission(name+" permission", m, c.hooks.allows, severe(exact), "run: "+r.command("--apply")))
	}
	return append(checks, startEntry(ctx, name+" server", m, s, *found, r))
}

// severe is the state of a set-up that works but is not what we would write.
func severe(exact bool) State {
	if exact {
		return Problem
	}
	return Note
}

func checkHooks(name string, s site, r Request, exact bool) Check {
	var doc *document
	content, err := readConfig(s.hooksFile)
	if err == nil {
		doc, err = parseDocument(content)
	}
	if err != nil {
		return Check{name, Problem, s.hooksFile + ": " + err.Error(), "mend the file, then run: " + r.command("--apply")}
	}
	for _, event := range s.hooks.events(s.want.Command) {
		var commands []string
		for _, placed := range event.find(doc) {
			if event.isOutdated(placed) {
				return Check{name, severe(exact), s.hooksFile + " leaves out the edits of notebooks", "run: " + r.command("--apply")}
			}
			commands = append(commands, placed.command)
		}
		if len(commands) == 0 {
			return Check{name, severe(exact), s.hooksFile + " has no " + event.name + " hook of ours", "run: " + r.command("--apply")}
		}
		if exact && !slices.Contains(commands, event.command()) {
			detail := s.hooksFile + " runs " + maskHook(commands[0]) + " instead of " + event.command()
			return Check{name, Problem, detail, "run: " + r.command("--apply --force")}
		}
		// A program named through a variable or ~ is for the client's shell to find.
		if program, _ := hookProgram(commands[0]); !strings.ContainsAny(program, "$~") {
			if _, err := exec.LookPath(program); err != nil {
				return missingProgram(name, program, err, r)
			}
		}
	}
	return Check{Name: name, State: OK, Detail: s.hooksFile + " reviews each edit and each finished turn"}
}

func missingProgram(name, program string, err error, r Request) Check {
	check := Check{name, Problem, err.Error(), "run: " + r.command("--apply --force")}
	if maskProgram(program) == hidden {
		check.Detail = "its command is not the name or path of a program"
	}
	if program == ourName {
		check.Remedy = "put lookover on PATH, or run: lookover setup " + r.Target + " --user --apply"
	}
	return check
}

// startEntry starts what an entry names. From a project's file, which anyone
// may have written, it starts only an installed Lookover, and passes no environment.
func startEntry(ctx context.Context, name string, m Machine, s site, e entry, r Request) Check {
	expand := strings.NewReplacer("${workspaceFolder}", m.Project, "${userHome}", m.Home, "${HOME}", m.Home)
	program, err := exec.LookPath(expand.Replace(e.Command))
	if err != nil {
		return missingProgram(name, e.Command, err, r)
	}
	installed := e.Command == ourName || samePlace(program, m.Executable)
	if s.shared && (!installed || !e.servesLookover()) {
		return Check{name, Problem, "not started, because the project's file names a program other than the installed Lookover",
			"if you trust it, fill in what is masked and run: lookover probe -- " + e.masked()}
	}
	request := probe.Request{Command: []string{program}}
	for _, arg := range e.Args {
		request.Command = append(request.Command, expand.Replace(arg))
	}
	if !s.shared {
		for key, value := range e.Env {
			request.Env = append(request.Env, key+"="+value)
		}
	}
	check := tryServer(ctx, name, m, request)
	if check.State == Problem {
		check.Detail = e.maskEchoes(check.Detail)
	}
	return check
}

// TrySelf starts this program as a server and has it review a flawed sample.
func TrySelf(ctx context.Context, m Machine) Check {
	return tryServer(ctx, "server", m, probe.Request{Command: []string{m.Executable, "serve"}})
}

func tryServer(ctx context.Context, name string, m Machine, request probe.Request) Check {
	request.Dir, request.Version, request.Call = m.Project, m.Version, "review_file"
	if !m.InProject() {
		// The home folder is no root, so a folder is lent. The sample is never written to it.
		request.Env = append(request.Env, "CLAUDE_PROJECT_DIR="+filepath.Dir(m.Executable))
	}
	request.Args = encode(struct {
		File            string `json:"file"`
		Content         string `json:"content"`
		IncludeExternal bool   `json:"includeExternal"`
		Format          string `json:"format"`
	}{File: "lookover_sample.py", Content: flawedSample, Format: "json"})

	seen := probe.Run(ctx, request)
	if f := seen.Failure; f != nil {
		return Check{name, Problem, strings.TrimSpace(f.Step + " failed: " + f.Message + "\n" + seen.Stderr), f.Next}
	}
	var reply string
	if len(seen.Call.Content) > 0 {
		if text, ok := seen.Call.Content[0].(*mcp.TextContent); ok {
			reply = text.Text
		}
	}
	var report finding.Report
	if seen.Call.IsError || json.Unmarshal([]byte(reply), &report) != nil {
		return Check{name, Problem, "it started, but review_file answered: " + reply, "mend what the answer names, then check again"}
	}
	if len(report.Findings) == 0 {
		return Check{name, Problem, "it started, but found nothing in a flawed sample", "look for security rules that .claude/lookover.yaml switches off"}
	}
	check := Check{Name: name, State: OK, Detail: fmt.Sprintf(
		"answered in %.0f ms with %d tools, and found the flaws in a sample", seen.Timings[0].Milliseconds, len(seen.Tools))}
	if seen.Server != nil && seen.Server.Version != m.Version {
		check.State, check.Remedy = Note, "update "+request.Command[0]
		check.Detail += "; it is version " + seen.Server.Version + ", and this is " + m.Version
	}
	return check
}
