package feedback

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"lookover/review/finding"
)

// These keep the verdict to one line of bounded size.
const (
	reasonsInVerdict = 6
	namesInVerdict   = 3
	maxPathInVerdict = 80
	maxFolder        = 200
)

// headline is the verdict in one line. It never speaks of "no findings" beside a gap.
func headline(report *finding.Report) string {
	files := count(report.FilesReviewed, "file")
	isNew := ""
	if report.Change != nil {
		isNew = "new "
	}
	switch {
	case len(report.Findings) > 0:
		found := fmt.Sprintf("%s in %s reviewed: %s.", count(len(report.Findings), isNew+"finding"), files, bySeverity(report.Findings))
		if len(report.Gaps) > 0 {
			found += " Not fully reviewed: " + gapsByReason(report.Gaps) + "."
		}
		return found
	case len(report.Gaps) > 0:
		return fmt.Sprintf("Incomplete: %s read. Not fully reviewed: %s.", files, gapsByReason(report.Gaps))
	case report.Verdict == finding.Incomplete:
		return fmt.Sprintf("Incomplete: %s reviewed; a path that was asked for holds nothing to review.", files)
	case report.Change != nil && report.FilesReviewed == 0:
		return "Clean: no changed files to review."
	}
	return fmt.Sprintf("Clean: no %sfindings in %s.", isNew, files)
}

// GapLine names in one line what a review did not read, and explains the first of it.
// It is "" if there is no gap.
func GapLine(report *finding.Report) string {
	if len(report.Gaps) == 0 {
		return ""
	}
	first := report.Gaps[0]
	why := prose(first.Detail)
	if len(report.Gaps) > 1 || first.Language != "" {
		why = entry{path: first.Path, remark: why}.String()
	}
	what := gapsByReason(report.Gaps)
	return fmt.Sprintf("Lookover did not fully review %s in %s: %s", what, folder(report.Root), shorten(why, maxAgentLine))
}

// gapsByReason writes "big.js (too-large); 3 rust files (not-analysed)".
func gapsByReason(gaps []finding.Gap) string {
	var reasons []string
	groups := map[string][]finding.Gap{}
	for _, gap := range gaps {
		if groups[gap.Reason] == nil {
			reasons = append(reasons, gap.Reason)
		}
		groups[gap.Reason] = append(groups[gap.Reason], gap)
	}
	var parts []string
	for _, reason := range reasons[:min(len(reasons), reasonsInVerdict)] {
		parts = append(parts, subjectOf(groups[reason])+" ("+visible(reason)+")")
	}
	if more := len(reasons) - reasonsInVerdict; more > 0 {
		parts = append(parts, "gaps for "+count(more, "more reason"))
	}
	return strings.Join(parts, "; ")
}

// subjectOf says what the gaps of one reason are in: files by language, else paths.
func subjectOf(gaps []finding.Gap) string {
	if gaps[0].Reason == finding.OtherWorktree {
		return count(len(gaps), "other worktree")
	}
	var names []string
	files := map[string]int{}
	for _, gap := range gaps {
		if gap.Language != "" {
			files[gap.Language] += cmp.Or(gap.Files, 1)
		} else if gap.Path != "" && gap.Path != "." {
			names = append(names, gap.Path)
		}
	}
	names = slices.Compact(names)
	var parts []string
	for _, language := range sortedTallies(files) {
		parts = append(parts, count(language.n, language.kind+" file"))
	}
	if len(names) > 0 {
		parts = append(parts, firstNames(names))
	}
	return cmp.Or(strings.Join(parts, ", "), "the project")
}

// firstNames writes "a, b, c and 2 more".
func firstNames(paths []string) string {
	var shown []string
	for _, path := range paths[:min(len(paths), namesInVerdict)] {
		shown = append(shown, pathEnd(path, maxPathInVerdict))
	}
	if more := len(paths) - len(shown); more > 0 {
		return fmt.Sprintf("%s and %d more", strings.Join(shown, ", "), more)
	}
	return strings.Join(shown, ", ")
}

// folderLine names the folder that a reply is about, and that its paths are relative to.
func folderLine(root string) string { return "Folder: " + folder(root) }

func folder(root string) string { return pathEnd(root, maxFolder) }

// pathEnd cuts a path to at most limit bytes. It keeps the end, which tells paths apart.
func pathEnd(path string, limit int) string {
	const mark = "..."
	if path = visible(path); len(path) <= limit {
		return path
	}
	start := len(path) - limit + len(mark)
	for !utf8.RuneStart(path[start]) {
		start++
	}
	return mark + path[start:]
}
