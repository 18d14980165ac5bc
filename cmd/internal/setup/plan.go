package setup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// A site is where one request's files lie, and what should be in them.
type site struct {
	// hooksFile is "" for a client without hooks.
	serversFile, hooksFile string
	want                   entry
	hooks                  hookFormat
	// shared says that the files belong to the project, and so to whoever wrote it.
	shared bool
}

func (c client) site(m Machine, r Request) (site, error) {
	s := site{hooks: c.hooks, shared: !r.User && c.projectFile != ""}
	s.want = entry{Command: m.Executable, Args: []string{"serve"}, Trust: c.trusted}
	if c.typed {
		s.want.Type = "stdio"
	}
	if s.shared {
		// A committed file has to work on every machine.
		s.want.Command, s.serversFile = ourName, under(m.Project, c.projectFile)
		if c.projectHooks != "" {
			s.hooksFile = under(m.Project, c.projectHooks)
		}
		if len(r.Roots) > 0 {
			return s, errors.New("--root would put this machine's paths in a file that is meant to be committed; add --user")
		}
		if !m.InProject() {
			return s, errors.New("this folder is not a project; run the command in one, or add --user")
		}
		return s, nil
	}
	if s.serversFile = c.userFile(m); s.serversFile == "" {
		return s, errors.New("there is no home folder to find the user's configuration in; set HOME")
	}
	if c.userHooks != nil {
		s.hooksFile = c.userHooks(m)
	}
	roots := r.Roots
	if c.projectFile == "" && len(roots) == 0 && m.InProject() {
		roots = []string{m.Project}
	}
	for _, root := range roots {
		s.want.Args = append(s.want.Args, "--root", root)
	}
	return s, nil
}

// Executable returns this program's path. It prefers its name on PATH, which
// is often a symlink that outlives upgrades.
func Executable() (string, error) {
	executable, err := os.Executable()
	if onPath, missing := exec.LookPath(ourName); missing == nil && filepath.IsAbs(onPath) && samePlace(onPath, executable) {
		return onPath, nil
	}
	return executable, err
}

// InProject reports whether the command runs anywhere but the home folder or the top of the disk.
func (m Machine) InProject() bool {
	return m.Project != "" && !samePlace(m.Project, m.Home) && filepath.Dir(m.Project) != m.Project
}

func samePlace(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}

// A conflict is something of our name that is not what we would write. What was found is masked.
type conflict struct{ what, found, want string }

func (c conflict) Error() string {
	return fmt.Sprintf("it has %s that runs: %s\ninstead of: %s\nAdd --force to go ahead anyway.", c.what, c.found, c.want)
}

func (c client) plan(_ context.Context, m Machine, r Request) (Plan, error) {
	s, err := c.site(m, r)
	if err != nil {
		return Plan{}, err
	}
	if c.projectFile == "" && len(s.want.Args) == 1 && !r.Remove {
		return Plan{}, fmt.Errorf("%s needs to be told which folder to review; run the command in a project, or add --root DIR", c.name)
	}
	var plan Plan
	servers := func(content []byte) ([]byte, bool, error) { return c.editServers(content, s.want, r) }
	hooks := func(content []byte) ([]byte, bool, error) {
		if r.Remove {
			return c.hooks.drop(content, s.want.Command)
		}
		edited, err := c.hooks.put(content, s.want.Command, r.Force)
		return edited, false, err
	}
	switch s.hooksFile {
	case "":
		err = plan.rewrite(s, s.serversFile, c.dialect.syntax(), r.Remove, servers)
	case s.serversFile:
		err = plan.rewrite(s, s.serversFile, jsonSyntax, r.Remove, inTurn(servers, hooks))
	default:
		err = errors.Join(
			plan.rewrite(s, s.serversFile, c.dialect.syntax(), r.Remove, servers),
			plan.rewrite(s, s.hooksFile, jsonSyntax, r.Remove, hooks))
	}
	if err != nil || r.Remove {
		return plan, err
	}
	if _, err := exec.LookPath(ourName); s.shared && err != nil {
		plan.Notes = append(plan.Notes, fmt.Sprintf(
			"lookover is not on PATH, where the client will look for it. Add %s to PATH, or use --user.", filepath.Dir(m.Executable)))
	}
	if len(plan.Edits) > 0 {
		plan.Notes = append(plan.Notes, c.afterwards)
	}
	return plan, nil
}

// An editor changes a file's content, and reports whether that leaves it empty.
type editor func(content []byte) (edited []byte, empty bool, err error)

func inTurn(first, second editor) editor {
	return func(content []byte) ([]byte, bool, error) {
		edited, empty, err := first(content)
		if err != nil || empty {
			return edited, empty, err
		}
		return second(edited)
	}
}

func (c client) editServers(content []byte, want entry, r Request) (edited []byte, empty bool, err error) {
	found, err := c.dialect.find(content)
	switch {
	case err != nil:
		return nil, false, err
	case r.Remove && found == nil, !r.Remove && found != nil && found.sameAs(want):
		return content, false, nil
	case r.Remove && (r.Force || found.sameAs(want) || found.servesLookover()):
		return c.dialect.drop(content)
	case found != nil && !r.Force:
		return nil, false, conflict{`a different server named "` + ourName + `"`, found.masked(), want.String()}
	}
	edited, err = c.dialect.put(content, want)
	return edited, false, err
}

// rewrite plans the edit of one file. If the file cannot be edited, the error has what to paste into it.
func (p *Plan) rewrite(s site, path string, format syntax, removing bool, edit editor) error {
	var edited []byte
	var empty bool
	old, err := readConfig(path)
	if err == nil {
		edited, empty, err = edit(old)
	}
	if _, conflicts := errors.AsType[conflict](err); conflicts {
		return fmt.Errorf("%s was left alone: %w", path, err)
	}
	if err != nil && removing {
		return fmt.Errorf("%s was left alone: %w\nMend it, or take lookover out of it by hand", path, err)
	}
	if err != nil {
		snippet, _, _ := edit(nil)
		return fmt.Errorf("%s was left alone: %w\nMend it, or add this to it by hand:\n\n%s", path, err, strings.TrimSpace(string(snippet)))
	}
	if empty && !isLink(path) {
		edited = nil
	}
	mode := fs.FileMode(0o600)
	if s.shared {
		mode = 0o644
	}
	mask := func(text string) string { return format.mask(text, s.values()) }
	p.add(Edit{Path: path, Old: old, New: edited, Mode: mode, mask: mask, prune: true})
	return nil
}
