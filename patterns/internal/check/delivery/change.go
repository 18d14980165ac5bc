package delivery

import (
	"fmt"
	"path"
	"strconv"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/words"
)

// oversizedChange reads lines of "path | lines changed". What a tool wrote needs no reading, and is not counted.
func oversizedChange(f *check.File) []check.Match {
	total, files, most, largest := 0, 0, 0, ""
	for _, entry := range outline.Listed(f.Text) {
		bar := strings.LastIndexByte(entry, '|')
		lines, err := strconv.Atoi(strings.TrimSpace(entry[bar+1:]))
		if err != nil || bar < 0 || isByTool(strings.TrimSpace(entry[:bar])) {
			continue
		}
		total, files = total+lines, files+1
		if lines > most {
			most, largest = lines, entry
		}
	}
	limit := f.Thresholds["change-lines"]
	if total <= limit {
		return nil
	}
	message := fmt.Sprintf("The change adds or removes %d lines, %d of them in this file; the limit is %d.", total, most, limit)
	if files == 1 {
		message = fmt.Sprintf("The change adds or removes %d lines; the limit is %d.", total, limit)
	}
	return []check.Match{check.At(outline.ListedAt(f.Text, largest), "", message)}
}

func isByTool(file string) bool {
	return words.OneOf(path.Ext(file), ".lock .lockb .lockfile .sum .snap .svg") ||
		words.OneOf(path.Base(file), "package-lock.json npm-shrinkwrap.json pnpm-lock.yaml baseline.json")
}
