package delivery

import (
	"fmt"
	"maps"
	"path"
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/words"
)

// oversizedChange does not count what a tool wrote, which needs no reading.
func oversizedChange(f *check.File) []check.Match {
	total, beside, files, most, largest := 0, 0, 0, 0, ""
	for _, file := range slices.DeleteFunc(slices.Sorted(maps.Keys(f.Changed)), isByTool) {
		lines := f.Changed[file]
		total, files = total+lines, files+1
		if lang.IsTest(file) || isPageOrData(file) {
			beside += lines
		}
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
	// Tests, pages and data belong with their code, so a change is not parted for their sake. Nor is one file of moderate length.
	isOnePiece := f.IsDefault("change-lines") && total <= 2*limit && 10*most >= 9*total
	return []check.Match{check.About(largest, message).Doubted(facts.Tolerable, isOnePiece || f.IsNear("change-lines", total-beside))}
}

func isPageOrData(file string) bool {
	return words.OneOf(path.Ext(file), ".md .mdx .rst .adoc .txt .json .csv") || words.Of(path.Dir(file)).Has("docs dist")
}

func isByTool(file string) bool {
	return words.OneOf(path.Ext(file), ".lock .lockb .lockfile .sum .snap .svg") || isTranslation(file) ||
		words.OneOf(path.Base(file), "package-lock.json npm-shrinkwrap.json pnpm-lock.yaml baseline.json")
}

func isTranslation(file string) bool {
	isData := words.OneOf(path.Ext(file), ".json .yml .yaml .toml .properties .xml")
	return words.OneOf(path.Ext(file), ".po .pot .xlf .xliff .arb .ftl") ||
		isData && words.Of(path.Dir(file)).Has("locale locales lang langs languages translations i18n l10n")
}
