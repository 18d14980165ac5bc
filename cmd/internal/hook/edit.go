package hook

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"lookover/cmd/internal/uripath"
	"lookover/feedback"
	"lookover/review"
	"lookover/review/finding"
)

// maxContext is under the 10,000 characters that agents take from a hook, with room for a closing line.
const maxContext = 9800

// afterEdits reviews each file that a tool wrote. Written tells this writing of them from any other.
func (h handler) afterEdits(ctx context.Context, t turn) (said answer, written string, err error) {
	edits, err := h.edits()
	if err != nil {
		return answer{}, "", err
	}
	told := map[string]bool{}
	for _, e := range edits {
		if e.file = uripath.Local(e.file); !filepath.IsAbs(e.file) {
			e.file = filepath.Join(h.dir, e.file)
		}
		info, err := os.Stat(e.file)
		if errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
			continue
		}
		if err != nil {
			return answer{}, written, err
		}
		written += fmt.Sprint(e.file, info.ModTime().UnixNano())
		report, where, err := h.reviewEdit(ctx, e, info.Size(), t)
		if err != nil {
			return answer{}, written, err
		}
		// Two files of one patch can lead to the same finding.
		report.Findings = slices.DeleteFunc(report.Findings, func(f finding.Finding) bool {
			place := fmt.Sprint(report.Root, f.Path, f.Line, f.Column, f.Rule)
			repeated := told[place]
			told[place] = true
			return repeated || !review.IsAboutEdit(f)
		})
		report.Gaps = slices.DeleteFunc(report.Gaps, isAboutSelection)
		heard := feedback.GapLine(report)
		if len(report.Findings) > 0 {
			heard = describe(report, "", where)
		}
		said.toUser = lines(said.toUser, silenced(report, "this edit"))
		if said.toModel != "" && len(said.toModel)+len(heard) > maxContext {
			said.toModel = lines(said.toModel, "There is more in the other files of this edit, which the review_changes tool lists.")
			break
		}
		said.toModel = lines(said.toModel, heard)
	}
	return said, written, nil
}

// reviewEdit compares a file with the latest earlier text that is known, and says where the findings are.
func (h handler) reviewEdit(ctx context.Context, e edit, size int64, t turn) (report *finding.Report, where string, err error) {
	request := review.Request{Paths: []string{e.file}, Listed: true, NoExternal: true, OnlyNew: true}
	if _, err := os.Stat(h.dir); err == nil {
		request.Dir = h.dir
	}
	before, known := e.textBefore(size)
	if top := review.Top(filepath.Dir(e.file)); !known && top != "" {
		request.Changes, request.Start = true, review.StartOf(top, t.Starts)
		report, work, err := h.reviewWork(ctx, request)
		if work == turnsWork {
			return report, "in this turn's changes to this file", err
		}
		return report, "in this file's uncommitted changes", err
	}
	// If nothing says what the file held before, all of it counts as new.
	request.Edited, request.Before = true, []byte(before)
	report, err = h.reviewer.Review(ctx, request)
	return report, "that this edit introduced", err
}
