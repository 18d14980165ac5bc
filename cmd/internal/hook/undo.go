package hook

import (
	"os"
	"slices"
	"strings"
)

// maxUndone is the size of the largest file in which an edit is undone. No review reads more.
const maxUndone = 8 << 20

// textBefore works out what the file held before the edit, from the best evidence in the event.
func (e edit) textBefore(size int64) (string, bool) {
	switch {
	case e.original != nil:
		return *e.original, true
	case size > maxUndone:
		return "", false
	}
	content, err := os.ReadFile(e.file)
	if err != nil {
		return "", false
	}
	text := withLF(string(content))
	if before, ok := undoPatch(text, e.patch); ok {
		return before, true
	}
	if len(e.replacements) == 0 {
		return "", false
	}
	return undoReplacements(text, e.replacements)
}

func withLF(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// undoPatch fails if the patch does not fit the text, as when a formatter has run since.
func undoPatch(text string, patch []hunk) (string, bool) {
	lines := strings.Split(text, "\n")
	var before []string
	at := 0
	for _, h := range patch {
		start := max(h.NewStart, 1) - 1
		if start < at || start > len(lines) {
			return "", false
		}
		before, at = append(before, lines[at:start]...), start
		for _, line := range h.Lines {
			mark, rest := line[:min(len(line), 1)], line[min(len(line), 1):]
			switch {
			case mark == `\`:
			case mark == "-":
				before = append(before, rest)
			case at == len(lines) || strings.TrimRight(lines[at], "\r") != strings.TrimRight(rest, "\r"):
				return "", false
			case mark == "+":
				at++
			default:
				before, at = append(before, lines[at]), at+1
			}
		}
	}
	return strings.Join(append(before, lines[at:]...), "\n"), len(patch) > 0
}

// undoReplacements cannot place a deletion. Of several equal places it takes the last.
func undoReplacements(text string, edits []replacement) (string, bool) {
	for _, edit := range slices.Backward(edits) {
		was, now := withLF(edit.was), withLF(edit.now)
		at := strings.LastIndex(text, now)
		if now == "" || at < 0 || len(text)+len(was)*strings.Count(text, now) > 2*maxUndone {
			return "", false
		}
		if edit.all {
			text = strings.ReplaceAll(text, now, was)
		} else {
			text = text[:at] + was + text[at+len(now):]
		}
	}
	return text, true
}
