package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// export is a temporary work tree for commits of another repository, which is only read.
type export struct{ dir string }

// git runs without the user's settings and git's variables, so that no hook or filter
// runs on the exported files and no other repository is touched.
func (e export) git(args ...string) (string, error) {
	cmd := exec.Command("git", args...)
	cmd.Dir = e.dir
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "GIT_") })
	cmd.Env = append(cmd.Env, "GIT_CONFIG_GLOBAL="+os.DevNull, "GIT_CONFIG_NOSYSTEM=1", "GIT_ALLOW_PROTOCOL=file")
	var complaint bytes.Buffer
	cmd.Stderr = &complaint
	text, err := cmd.Output()
	if err != nil {
		reason, _, _ := strings.Cut(complaint.String(), "\n")
		return "", fmt.Errorf("git %s: %w: %s", args[0], err, reason)
	}
	return string(text), nil
}

// clone borrows the repository's objects and checks the commits out in turn, leaving the last.
func (e export) clone(repository string, commits ...string) error {
	repository, err := filepath.Abs(repository)
	if err != nil {
		return err
	}
	if _, err := e.git("clone", "--quiet", "--shared", "--no-checkout", "--template=", repository, "."); err != nil {
		return err
	}
	for _, commit := range commits {
		if err := e.checkOut(commit); err != nil {
			return err
		}
	}
	return nil
}

func (e export) checkOut(commit string) error {
	_, err := e.git("checkout", "--quiet", "--force", "--detach", commit)
	return err
}

// follow returns where the places of one commit lie in another.
func (e export) follow(places []place, from, to string) ([]place, error) {
	var moved []place
	for _, p := range places {
		diff, err := e.git("diff", "--unified=0", "--text", from, to, "--", ":(literal)"+p.path)
		if err != nil {
			return nil, err
		}
		moved = append(moved, p.after(diff))
	}
	return moved, nil
}

var hunkHeader = regexp.MustCompile(`(?m)^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@`)

// after moves a place of one line through its file's diff. A line that was rewritten becomes all that replaced it.
func (p place) after(diff string) place {
	shift := 0
	for _, header := range hunkHeader.FindAllStringSubmatch(diff, -1) {
		oldStart, oldEnd := hunkLines(header[1], header[2])
		newStart, newEnd := hunkLines(header[3], header[4])
		if p.first < oldStart {
			break
		}
		if p.first < oldEnd {
			return place{p.path, newStart, max(newStart, newEnd-1)}
		}
		shift = newEnd - oldEnd
	}
	return place{p.path, p.first + shift, p.last + shift}
}

// hunkLines returns one side of a hunk as its first line and the line after its last.
func hunkLines(startDigits, countDigits string) (start, end int) {
	start, _ = strconv.Atoi(startDigits)
	count, _ := strconv.Atoi(cmp.Or(countDigits, "1"))
	if count == 0 {
		start++ // git names the line before an empty side
	}
	return start, start + count
}
