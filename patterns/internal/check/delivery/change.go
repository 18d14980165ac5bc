package delivery

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/words"
)

// oversizedChange does not count what a tool wrote, which needs no reading.
func oversizedChange(f *check.File) []check.Match {
	total, files, most, largest := 0, 0, 0, ""
	for _, file := range slices.DeleteFunc(slices.Sorted(maps.Keys(f.Changed)), isByTool) {
		lines := f.Changed[file]
		total, files = total+lines, files+1
		if lines > most {
			most, largest = lines, file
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
	return []check.Match{check.About(largest, message)}
}

func isByTool(file string) bool {
	return words.OneOf(path.Ext(file), ".lock .lockb .lockfile .sum .snap .svg") ||
		words.OneOf(path.Base(file), "package-lock.json npm-shrinkwrap.json pnpm-lock.yaml baseline.json")
}
