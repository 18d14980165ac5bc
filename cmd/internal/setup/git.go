package setup

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A gitHook is one of git's hooks and what Lookover runs in it.
type gitHook struct {
	name, arguments string
	// standard, if set, must be selected for the hook to be wanted.
	standard string
}

func gitHooks() []gitHook {
	return []gitHook{
		{name: "pre-commit", arguments: "review --staged --quiet"},
		{name: "commit-msg", arguments: `review --quiet --commit-msg "$1"`, standard: "conventional-commits"},
	}
}

func (h gitHook) wanted(m Machine) bool {
	return h.standard == "" || slices.Contains(m.Standards, h.standard)
}

// A hooksFolder is where a repository's hooks lie, and how they name this program.
type hooksFolder struct{ path, program string }

func findHooks(ctx context.Context, m Machine, r Request) (hooksFolder, error) {
	if r.User || len(r.Roots) > 0 {
		return hooksFolder{}, errors.New("git's hooks belong to one repository; leave out --user and --root")
	}
	ask := func(question ...string) (string, error) {
		cmd := exec.CommandContext(ctx, "git", append([]string{"rev-parse"}, question...)...)
		cmd.Dir = m.Project
		out, err := cmd.Output()
		if failure, ok := errors.AsType[*exec.ExitError](err); ok {
			return "", fmt.Errorf("git cannot use %s: %.300s; run the command in a git repository", m.Project, strings.TrimSpace(string(failure.Stderr)))
		}
		if err != nil {
			return "", fmt.Errorf("cannot run git: %w; install it, or put it on PATH", err)
		}
		answer := strings.TrimSuffix(string(out), "\n")
		if !filepath.IsAbs(answer) {
			answer = filepath.Join(m.Project, answer)
		}
		return answer, nil
	}
	hooks, err := ask("--git-path", "hooks")
	if err != nil {
		return hooksFolder{}, err
	}
	if info, err := os.Stat(hooks); err == nil && !info.IsDir() {
		return hooksFolder{}, fmt.Errorf("core.hooksPath is %s, which turns hooks off; unset it, or make it a folder", hooks)
	}
	gitDir, err := ask("--git-common-dir")
	if filepath.Dir(hooks) == gitDir {
		return hooksFolder{hooks, m.Executable}, err
	}
	// A folder that core.hooksPath names may be committed, and so has to work on every machine.
	return hooksFolder{hooks, ourName}, err
}

func planGit(ctx context.Context, m Machine, r Request) (Plan, error) {
	folder, err := findHooks(ctx, m, r)
	if err != nil {
		return Plan{}, err
	}
	var plan Plan
	for _, hook := range gitHooks() {
		script, err := readScript(filepath.Join(folder.path, hook.name))
		if err != nil {
			return Plan{}, err
		}
		if block := hookBlock(folder.program, hook.arguments); r.Remove || !hook.wanted(m) {
			script.remove(&plan, block)
		} else if err := script.install(&plan, block); err != nil {
			return Plan{}, err
		}
	}
	if _, err := exec.LookPath(folder.program); err != nil && !r.Remove {
		plan.Notes = append(plan.Notes, "The hook finds lookover on PATH, where it is not yet; until it is, commits pass with a warning.")
	}
	return plan, nil
}

func checkGit(ctx context.Context, m Machine, r Request, exact bool) []Check {
	folder, err := findHooks(ctx, m, r)
	if err != nil {
		return nil
	}
	var checks []Check
	for _, hook := range gitHooks() {
		script, err := readScript(filepath.Join(folder.path, hook.name))
		if err != nil || script.block == "" && (len(checks) == 0 || !hook.wanted(m)) {
			continue
		}
		name, again := "git "+hook.name, "run: "+r.command("--apply")
		_, missing := exec.LookPath(folder.program)
		switch {
		case script.block == "":
			checks = append(checks, Check{name, severe(exact), hook.standard + " is selected, but " + script.path + " does not check it", again})
		case !script.executable:
			checks = append(checks, Check{name, Problem, script.path + " is not executable, so git ignores it", "run: chmod +x " + shellWord(script.path)})
		case script.block != hookBlock(folder.program, hook.arguments):
			checks = append(checks, Check{name, severe(exact), script.path + " differs from what this Lookover would write", again})
		case missing != nil:
			checks = append(checks, Check{name, Problem, missing.Error(), "put lookover on PATH"})
		default:
			checks = append(checks, Check{Name: name, State: OK, Detail: script.path + " runs lookover " + hook.arguments})
		}
	}
	return checks
}
