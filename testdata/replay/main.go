// Command replay checks the review of a change against two full reviews, on a project's last commits.
//
//	go run ./testdata/replay CHECKOUT COMMITS
//
// It works in a clone of its own, and never builds or runs the project.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"

	"lookover/review"
	"lookover/review/finding"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: go run ./testdata/replay CHECKOUT COMMITS")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "replay:", err)
		os.Exit(2)
	}
}

func git(dir string, args ...string) (string, error) {
	out, err := exec.Command("git", append([]string{"-C", dir}, args...)...).CombinedOutput()
	if err != nil {
		err = fmt.Errorf("git %s: %w: %s", args[0], err, out)
	}
	return string(out), err
}

func run(checkout, count string) error {
	dir, err := os.MkdirTemp("", "replay")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if _, err := git(checkout, "clone", "--quiet", "--shared", ".", dir); err != nil {
		return err
	}
	listed, err := git(dir, "rev-list", "--first-parent", "--reverse", "--max-count="+count, "HEAD")
	if err != nil {
		return err
	}
	commits := strings.Fields(listed)
	r := &replay{dir: dir, reviewer: review.New(review.Options{WorkDir: dir})}
	before, err := r.findingsAt(commits[0]+"^", "")
	for _, commit := range commits {
		if err != nil {
			break
		}
		before, err = r.step(commit, before)
	}
	fmt.Printf("%d commits: the full reviews gain %d findings (%d blocking) and the changes' reviews show %d; they disagree on %d commits\n",
		len(commits), r.gained, r.blocking, r.shown, r.disagreeing)
	return err
}

type replay struct {
	dir      string
	reviewer *review.Reviewer

	gained, blocking, shown, disagreeing int
}

// findingsAt reviews a commit whole, or its change since another. Hidden findings count too, as they are far more.
func (r *replay) findingsAt(commit, since string) ([]finding.Finding, error) {
	if _, err := git(r.dir, "checkout", "--quiet", commit); err != nil {
		return nil, err
	}
	request := review.Request{Since: since, NoExternal: true, NoBaseline: true, MinConfidence: finding.LowConfidence}
	report, err := r.reviewer.Review(context.Background(), request)
	if err != nil {
		return nil, err
	}
	return report.Findings, nil
}

// step compares the two answers for one commit, and returns its full review.
func (r *replay) step(commit string, before []finding.Finding) ([]finding.Finding, error) {
	after, err1 := r.findingsAt(commit, "")
	shown, err2 := r.findingsAt(commit, commit+"^")
	gained := without(after, before)
	missed, surplus := without(gained, shown), without(shown, gained)
	for side, findings := range [][]finding.Finding{missed, surplus} {
		for _, f := range findings {
			fmt.Printf("%.10s only in %s: %s:%d %s (%s)\n", commit, [...]string{"the full reviews", "the change's review"}[side], f.Path, f.Line, f.Rule, f.Confidence)
		}
	}
	r.gained, r.shown = r.gained+len(gained), r.shown+len(shown)
	r.blocking += len(slices.DeleteFunc(gained, func(f finding.Finding) bool { return !f.Blocks }))
	if len(missed)+len(surplus) > 0 {
		r.disagreeing++
	}
	return after, errors.Join(err1, err2)
}

// without returns the findings that others lack, by fingerprint and confidence.
func without(findings, others []finding.Finding) []finding.Finding {
	key := func(f finding.Finding) string { return f.Fingerprint + string(f.Confidence) }
	left := map[string]int{}
	for _, f := range others {
		left[key(f)]++
	}
	return slices.DeleteFunc(slices.Clone(findings), func(f finding.Finding) bool {
		left[key(f)]--
		return left[key(f)] >= 0
	})
}
