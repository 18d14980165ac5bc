package patterns

import (
	"bytes"
	"slices"

	"lookover/patterns/internal/text"
)

// maySuppress reports whether a text holds our suppression mark, or another scanner's.
func maySuppress(source []byte) bool {
	for _, mark := range [...]string{"lookover:", "Lookover:", "LOOKOVER:", "nosec", "NOSEC", "nosem", "gitleaks:allow", "allowlist secret", "noqa:", "gosec"} {
		if text.Contains(source, mark) {
			return true
		}
	}
	return false
}

// comments returns the comments that may be suppressions.
func (r *fileReview) comments(masker *Masker) []Comment {
	if !maySuppress(r.file.text) {
		return nil
	}
	var comments []Comment
	for _, u := range append([]*unit{r.file}, r.scripts...) {
		var inUnit []Comment
		for _, span := range u.comments() {
			if text := u.text[span.Start:span.End]; maySuppress(text) {
				before := bytes.TrimRight(u.text[:span.Start], " \t{")
				inUnit = append(inUnit, Comment{
					Line:     r.lineIndex().line(u.origin(int(span.Start))),
					EndLine:  r.lineIndex().line(u.origin(int(span.End) - 1)),
					Text:     masker.Text(string(text)),
					Trailing: len(before) > 0 && before[len(before)-1] != '\n',
				})
			}
		}
		if len(inUnit) > 0 {
			newLayout(u, r.lineIndex()).findSubjects(inUnit)
		}
		comments = append(comments, inUnit...)
	}
	slices.SortStableFunc(comments, func(a, b Comment) int { return a.Line - b.Line })
	return slices.Compact(comments) // each reading of a script holds them again
}
