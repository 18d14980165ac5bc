package secrets

import (
	"bytes"
	"io/fs"
	"path"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// This file finds hints that a value only stands in for a secret. They are too weak to excuse a new
// one, but a project that has long kept such a value in plain sight has nothing to lose by it.

// mayStandIn reports whether a value's path, or a comment at it, speaks of trying things out or of replacing it.
func mayStandIn(f *check.File, at ir.Span) bool {
	const trials = "test* demo* example* sample* fake* dummy mock* dev development local"
	return words.Of(f.Path).Has(trials+" vendor") ||
		commentsAt(f, at).Has(trials+" default change changed replace* override* generate placeholder insecure public not_secret not_a_secret")
}

// commentsAt returns the words of the comments on a place's line and on the few lines above it.
func commentsAt(f *check.File, at ir.Span) words.Text {
	const linesAbove, farthest = 4, 1024
	start, first := int(at.Start), max(0, int(at.Start)-farthest)
	for range linesAbove + 1 {
		start = first + max(0, bytes.LastIndexByte(f.Text[first:start], '\n'))
	}
	rest, _, _ := bytes.Cut(f.Text[at.End:min(len(f.Text), int(at.End)+farthest)], []byte("\n"))
	end, code := int(at.End)+len(rest), f.Uncommented()
	comments := bytes.Repeat([]byte(" "), end-start)
	for i := start; i < end; i++ {
		if code[i] != f.Text[i] {
			comments[i-start] = f.Text[i]
		}
	}
	return words.Of(string(comments))
}

// holdsDefaults reports whether a file has the values of a Helm chart or an Ansible role, which each installation overrides.
func holdsDefaults(f *check.File) bool {
	dir, name := path.Split(f.Path)
	has := func(file string) bool {
		_, err := fs.Stat(f.Project, path.Join(dir, file))
		return err == nil
	}
	return f.Project != nil && (name == "values.yaml" && has("Chart.yaml") || path.Base(dir) == "defaults" && has("../tasks"))
}
