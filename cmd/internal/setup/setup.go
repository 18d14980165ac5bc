// Package setup adds Lookover to a client's configuration or a repository's
// hooks, takes it out again, and checks that what is there works. It plans
// every change before it writes any, and keeps all else in a file as it is.
package setup

import (
	"context"
	"fmt"
	"strings"

	"lookover/review/finding"
)

// Machine is where the set-up happens. The package reads no setting from the environment itself.
type Machine struct {
	// Project is the project's root.
	Project string
	// Home and ConfigDir are the user's folders, or "" where there is none.
	Home, ConfigDir string
	// StateDir is XDG_STATE_HOME, if the user has set it.
	StateDir string
	// ClaudeDir, CodexDir and CopilotDir are those clients' own folders, if the user has moved them.
	ClaudeDir, CodexDir, CopilotDir string
	// GeminiHome stands in for Home in Gemini CLI, if the user has set it.
	GeminiHome string
	// Executable is the absolute path of this program.
	Executable string
	Version    string
	// Standards are the ids of the standards that the project has selected.
	Standards []string
}

// Request names one place to set up.
type Request struct {
	Target string
	// User picks the user's own configuration instead of the project's.
	User bool
	// Roots are absolute folders for the server's --root.
	Roots []string
	// Force replaces, or removes, a different entry of our name.
	Force bool
	// Remove undoes the set-up.
	Remove bool
}

// A Plan is what carrying out a Request would do.
type Plan struct {
	// Edits leaves out the files that are already as they should be.
	Edits []Edit
	// Notes are what the user still has to know or do.
	Notes []string
}

// add keeps an edit if it changes anything.
func (p *Plan) add(edit Edit) {
	if edit.changes() {
		p.Edits = append(p.Edits, edit)
	}
}

// State is how a Check came out.
type State string

// The states.
const (
	OK State = "ok"
	// Note is worth knowing and does not stop Lookover from working.
	Note    State = "note"
	Problem State = "problem"
)

// A Check is one thing that was looked at.
type Check struct {
	Name   string `json:"name"`
	State  State  `json:"state"`
	Detail string `json:"detail"`
	// Remedy is what to do about it. Every Problem has one.
	Remedy string `json:"remedy,omitempty"`
}

// A target is something that Lookover can be set up in.
type target struct {
	name string
	plan func(context.Context, Machine, Request) (Plan, error)
	// check returns nothing if Lookover is not set up there. With exact, a set-up
	// that differs from what plan would write is a Problem even if it works.
	check func(ctx context.Context, m Machine, r Request, exact bool) []Check
}

func targets() []target {
	var all []target
	for _, c := range clients() {
		all = append(all, target{c.name, c.plan, c.check})
	}
	return append(all, target{"git", planGit, checkGit})
}

// Targets lists the names that a Request can have.
func Targets() []string {
	var names []string
	for _, t := range targets() {
		names = append(names, t.name)
	}
	return names
}

func findTarget(name string) (target, error) {
	for _, t := range targets() {
		if t.name == strings.ToLower(name) {
			return t, nil
		}
	}
	return target{}, fmt.Errorf("unknown target %q: the nearest is %q, and the targets are %s",
		name, finding.Nearest(name, Targets()), strings.Join(Targets(), ", "))
}

// Prepare works out a request's edits. It writes nothing.
func Prepare(ctx context.Context, m Machine, r Request) (Plan, error) {
	t, err := findTarget(r.Target)
	if err != nil {
		return Plan{}, err
	}
	return t.plan(ctx, m, r)
}

// Verify compares what is set up with what Prepare would write, and starts it.
func Verify(ctx context.Context, m Machine, r Request) ([]Check, error) {
	t, err := findTarget(r.Target)
	if err != nil {
		return nil, err
	}
	if checks := t.check(ctx, m, r, true); len(checks) > 0 {
		return checks, nil
	}
	return []Check{{Name: t.name, State: Problem, Detail: "not set up", Remedy: "run: " + r.command("--apply")}}, nil
}

// Survey checks a target wherever it is set up, for the project and for the
// user. It returns nothing if that is nowhere.
func Survey(ctx context.Context, m Machine, name string) []Check {
	t, err := findTarget(name)
	if err != nil {
		return nil
	}
	checks := t.check(ctx, m, Request{Target: name}, false)
	checks = append(checks, t.check(ctx, m, Request{Target: name, User: true}, false)...)
	if name == "claude-code" {
		checks = append(checks, checkPlugin(m)...)
	}
	return checks
}

// command is the command line that repeats a request with some flags.
func (r Request) command(flags string) string {
	line := "lookover setup " + r.Target
	if r.User {
		line += " --user"
	}
	return line + " " + flags
}
