// Package git reads a repository with the few plumbing commands that run none
// of its filters, hooks or drivers and never write its index.
package git

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// Repository is an open repository. It serves one review.
type Repository struct {
	top     string
	sha256  bool
	shallow bool
	// nested is set for a submodule.
	nested bool
	// indexFile and mergeFile are absolute.
	indexFile, mergeFile string

	blobs blobReader
	// recalled has the texts of a Start, which git never stored, by id.
	recalled map[string][]byte
}

// Open opens the repository whose top level is the given folder. Its processes
// end with ctx. The caller closes it.
func Open(ctx context.Context, top string) (*Repository, error) {
	return (&Repository{top: top}).open(ctx)
}

func (r *Repository) open(ctx context.Context) (*Repository, error) {
	top := r.top
	r.blobs.start = func() *exec.Cmd { return r.command(ctx, "cat-file", "--batch") }
	out, err := r.run(ctx, "rev-parse", "--show-object-format", "--is-shallow-repository", "--git-path", "index", "--git-path", "MERGE_HEAD")
	if err != nil {
		return nil, err
	}
	lines := strings.Split(strings.TrimSuffix(out, "\n"), "\n")
	if len(lines) != 4 {
		return nil, fmt.Errorf("git rev-parse gave an answer that is not understood in %s; git 2.25 or later is needed", top)
	}
	absolute := func(file string) string {
		if filepath.IsAbs(file) {
			return file
		}
		return filepath.Join(top, file)
	}
	r.sha256, r.shallow, r.indexFile, r.mergeFile = lines[0] == "sha256", lines[1] == "true", absolute(lines[2]), absolute(lines[3])
	return r, nil
}

// Close ends the process that reads blobs.
func (r *Repository) Close() { r.blobs.close() }

// command keeps GIT_DIR and GIT_INDEX_FILE, by which "git commit -a" hands a
// temporary index to its hooks. Git runs at the top, as the latter may be relative to it.
func (r *Repository) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "git", append([]string{
		"-c", "core.fsmonitor=", "-c", "core.hooksPath=" + os.DevNull, "--no-optional-locks", "--work-tree=.",
	}, args...)...)
	cmd.Dir = r.top
	// A partial clone would fetch what it lacks. Older git knows only the second setting.
	cmd.Env = append(cmd.Environ(), "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none", "GIT_TERMINAL_PROMPT=0", "LC_ALL=C")
	if r.nested {
		cmd.Env = slices.DeleteFunc(cmd.Env, locatesRepository)
	}
	return cmd
}

// errNoAnswer is git's quiet exit 1: what was asked for does not exist.
var errNoAnswer = errors.New("git found nothing")

func (r *Repository) run(ctx context.Context, args ...string) (string, error) {
	return r.runWarning(ctx, &bytes.Buffer{}, args...)
}

// runWarning is run for a command whose warnings matter.
func (r *Repository) runWarning(ctx context.Context, stderr *bytes.Buffer, args ...string) (string, error) {
	var stdout strings.Builder
	if err := r.runInto(ctx, &stdout, stderr, args...); err != nil {
		return "", err
	}
	return stdout.String(), nil
}

func (r *Repository) runInto(ctx context.Context, stdout io.Writer, stderr *bytes.Buffer, args ...string) error {
	cmd := r.command(ctx, args...)
	cmd.Stdout, cmd.Stderr = stdout, stderr
	err := cmd.Run()
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, exec.ErrNotFound), errors.Is(err, exec.ErrDot):
		return errors.New("reviewing a change needs git, which is not on PATH; install it, or review files by path")
	case cmd.ProcessState.ExitCode() == 1 && (stderr.Len() == 0 || args[0] == "rev-parse"):
		return errNoAnswer
	case stderr.Len() > 0:
		err = fmt.Errorf("%.600s", bytes.TrimSpace(stderr.Bytes()))
	}
	return fmt.Errorf("git %s failed in %s: %w", args[0], r.top, err)
}

// commit returns the id of a revision, or "" if there is none of that name.
func (r *Repository) commit(ctx context.Context, revision string) (string, error) {
	if strings.HasPrefix(revision, "-") || strings.HasPrefix(revision, "^") || strings.ContainsRune(revision, 0) {
		return "", nil
	}
	out, err := r.run(ctx, "rev-parse", "--quiet", "--verify", revision+"^{commit}")
	if errors.Is(err, errNoAnswer) {
		return "", nil
	}
	return strings.TrimSpace(out), err
}

// Parents returns the parents that a commit made now would have: HEAD, and
// during a merge what is being merged. Before the first commit it returns the empty tree.
func (r *Repository) Parents(ctx context.Context) ([]string, error) {
	head, err := r.commit(ctx, "HEAD")
	if err != nil {
		return nil, err
	}
	if head == "" {
		return []string{r.objectID("tree", nil)}, nil
	}
	parents := []string{head}
	if info, err := os.Stat(r.mergeFile); err != nil || !info.Mode().IsRegular() {
		return parents, nil
	}
	merging, err := os.ReadFile(r.mergeFile)
	for id := range strings.FieldsSeq(string(merging)) {
		if len(id) == len(head) && strings.Trim(id, "0123456789abcdef") == "" {
			parents = append(parents, id)
		}
	}
	return parents, err
}

// MergeBase returns the commit at which the work in hand left a revision.
func (r *Repository) MergeBase(ctx context.Context, revision string) (string, error) {
	const deepen = `this is a shallow clone, so run "git fetch --unshallow", or check out with fetch-depth: 0`
	id, err := r.commit(ctx, revision)
	if err != nil {
		return "", err
	}
	if id == "" {
		hint := `name a branch, tag or commit, such as origin/main; "git branch -a" lists the branches`
		if r.shallow {
			hint = deepen
		}
		return "", fmt.Errorf("unknown revision %.200q in %s; %s", revision, r.top, hint)
	}
	parents, err := r.Parents(ctx)
	if err != nil {
		return "", err
	}
	out, err := "", errNoAnswer
	if parents[0] != r.objectID("tree", nil) {
		out, err = r.run(ctx, append([]string{"merge-base", id}, parents...)...)
	}
	if errors.Is(err, errNoAnswer) {
		hint := "name a revision that this branch was made from"
		if r.shallow {
			hint = deepen
		}
		return "", fmt.Errorf("%.200q and HEAD have no commit in common; %s", revision, hint)
	}
	return strings.TrimSpace(out), err
}

// Commit is one commit's id and message.
type Commit struct{ ID, Message string }

// Commits returns the commits after base up to HEAD, oldest first, without merges.
func (r *Repository) Commits(ctx context.Context, base string) ([]Commit, error) {
	out, err := r.run(ctx, "rev-list", "--no-merges", "--reverse", "--encoding=UTF-8", "--format=%B%x00", "HEAD", "^"+base, "--")
	var commits []Commit
	for record := range strings.SplitSeq(out, "\x00") {
		if header, message, ok := strings.Cut(strings.TrimLeft(record, "\n"), "\n"); ok {
			commits = append(commits, Commit{ID: strings.TrimPrefix(header, "commit "), Message: message})
		}
	}
	return commits, err
}
