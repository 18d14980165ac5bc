package main

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

// action is action.yml, as far as the tests run it.
type action struct {
	Inputs map[string]struct{ Default string }
	Runs   struct{ Steps []actionStep }
}

type actionStep struct {
	Name, Run string
	Dir       string `yaml:"working-directory"`
	Env       map[string]string
}

// A runner stands in for GitHub's: it runs the action's shell steps, and leaves out those that use other actions.
type runner struct {
	*testing.T
	action
	source, temp, workspace string
}

func newRunner(t *testing.T) runner {
	if os.Getenv("LOOKOVER_REQUIRE_TOOLS") != "1" {
		t.Skip("it builds the program again; set LOOKOVER_REQUIRE_TOOLS=1, with actionlint on PATH")
	}
	source, err := filepath.Abs("../..")
	r := runner{T: t, source: source, temp: t.TempDir(), workspace: t.TempDir()}
	if err := errors.Join(err, yaml.Unmarshal([]byte(r.read(source, "action.yml")), &r.action)); err != nil {
		t.Fatal(err)
	}
	return r
}

func (r runner) read(path ...string) string {
	text, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		r.Fatal(err)
	}
	return string(text)
}

// shell runs a script as GitHub does for "shell: bash", and returns its output and exit code.
func (r runner) shell(dir, script string, env ...string) (string, int) {
	cmd := exec.Command("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", script)
	cmd.Dir = filepath.Join(r.workspace, dir)
	cmd.Env = append(os.Environ(), "GITHUB_ACTION_PATH="+r.source, "RUNNER_TEMP="+r.temp,
		"GITHUB_OUTPUT="+filepath.Join(r.temp, "output"), "GITHUB_PATH="+filepath.Join(r.temp, "path"))
	cmd.Env = append(cmd.Env, env...)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		r.Fatal(err)
	}
	return string(out), cmd.ProcessState.ExitCode()
}

func (r runner) must(script string, env ...string) {
	if out, code := r.shell(".", script, env...); code != 0 {
		r.Fatalf("exit %d from %s:\n%s", code, script, out)
	}
}

// step runs a step with some expressions' values. An input that is not among them has its default.
func (r runner) step(step actionStep, values map[string]string, env ...string) (string, int) {
	fill := func(text string) string {
		return regexp.MustCompile(`\$\{\{ .+? \}\}`).ReplaceAllStringFunc(text, func(expression string) string {
			name := strings.Trim(expression, "${} ")
			return cmp.Or(values[name], r.Inputs[strings.TrimPrefix(name, "inputs.")].Default)
		})
	}
	for name, value := range step.Env {
		env = append(env, name+"="+fill(value))
	}
	return r.shell(fill(step.Dir), step.Run, env...)
}

func TestTheActionBuildsAndReviews(t *testing.T) {
	r := newRunner(t)
	steps := r.Runs.Steps
	for _, step := range steps[:len(steps)-1] {
		if out, code := r.step(step, nil); code != 0 {
			t.Fatalf("%s: exit %d\n%s", step.Name, code, out)
		}
	}
	if output := r.read(r.temp, "output"); !regexp.MustCompile(`^digest=[0-9a-f]{40,}\n$`).MatchString(output) {
		t.Errorf("the cache's key is made of %q", output)
	}
	home := []string{"HOME=" + t.TempDir(), "XDG_CONFIG_HOME=", "XDG_STATE_HOME=", "GIT_CONFIG_NOSYSTEM=1"}
	r.must(`git init -q; git config user.name test; git config user.email test@example.com
		mkdir api tool
		printf 'import os, flask\nos.system(flask.request.args["a"])\n' >api/old.py
		git add .; git commit -qm base; git update-ref refs/remotes/origin/main HEAD
		printf 'import flask\neval(flask.request.args["b"])\n' >api/new.py
		echo 'main = pure ()' >tool/Main.hs
		git add .; git commit -qm change`, home...)

	const added, old = "::error file=api/new.py,line=2", "file=api/old.py"
	type values = map[string]string
	for name, c := range map[string]struct {
		base, want, unwanted string
		values               values
		code                 int
	}{
		"pull request": {"main", added, old, values{"inputs.sarif-file": "logs/a b.sarif"}, 1},
		"merge group":  {"", added, old, values{"github.event.merge_group.base_sha": "HEAD~"}, 1},
		"push":         {"", old, "lookover:", nil, 1},
		"since":        {"main", "Clean", added, values{"inputs.since": "HEAD"}, 0},
		"folder":       {"main", added, old, values{"inputs.working-directory": "api"}, 1},
		"advice only":  {"main", "file=api/new.py", old, values{"inputs.fail-on": "none"}, 0},
		"strict":       {"main", "not-analysed", old, values{"inputs.fail-on": "none", "inputs.strict": "true"}, 3},
		"no base":      {"absent", "origin/absent", added, values{"inputs.sarif-file": "failed.sarif"}, 2},
	} {
		out, code := r.step(steps[len(steps)-1], c.values, append(home, "GITHUB_BASE_REF="+c.base)...)
		if code != c.code || !strings.Contains(out, c.want) || strings.Contains(out, c.unwanted) {
			t.Errorf("%s: exit %d, want %d with %q and without %q:\n%s", name, code, c.code, c.want, c.unwanted, out)
		}
	}
	r.must(`grep -q '"api/new.py"' 'logs/a b.sarif'; test ! -e failed.sarif; "$(head -n 1 "$GITHUB_PATH")/lookover" version`)
}

// actionlint reads no composite action's steps, so they are linted as a workflow with the same inputs.
func TestTheActionAndItsRecipesPassActionlint(t *testing.T) {
	r := newRunner(t)
	text := r.read(r.source, "action.yml")
	_, steps, _ := strings.Cut(text, "\n  steps:\n")
	asWorkflow := "on:\n  workflow_call:\n    inputs:\n"
	for name := range r.Inputs {
		asWorkflow += "      " + name + ": {type: string}\n"
	}
	workflows := []string{asWorkflow + "jobs:\n  action:\n    runs-on: ubuntu-latest\n    steps:\n" + steps}
	for _, page := range []string{"docs/everyday-use.md", "docs/reference/changes.md"} {
		for _, block := range regexp.MustCompile("(?s)```yaml\n(name: lookover\n.*?)```").FindAllStringSubmatch(r.read(r.source, page), -1) {
			workflows = append(workflows, strings.ReplaceAll(block[1], "OWNER/lookover@REF", "./"))
		}
	}
	if len(workflows) == 1 {
		t.Fatal("the manual has no recipe")
	}
	for _, workflow := range workflows {
		r.must(`git init -q; mkdir -p .github/workflows; cp "$GITHUB_ACTION_PATH/action.yml" .
			printf %s "$WORKFLOW" >.github/workflows/lookover.yml; actionlint`, "WORKFLOW="+workflow)
	}
}
