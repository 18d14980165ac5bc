// Package prose checks Markdown documents: their links, headings, wording and structure.
package prose

import (
	"lookover/patterns/internal/check"
	"lookover/patterns/internal/words"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "broken-link", Run: onPage(brokenLinks)},
	{Name: "broken-anchor", Run: onPage(brokenAnchors)},
	{Name: "vague-link-text", Run: onPage(vagueLinks)},
	{Name: "image-without-alt-text", Run: onPage(bareImages)},
	{Name: "skipped-heading-level", Run: onPage(skippedLevels)},
	{Name: "heading-case", Run: onPage(titleCaseHeadings)},
	{Name: "heading-punctuation", Run: onPage(punctuatedHeadings)},
	{Name: "fence-without-language", Run: onPage(bareFences)},
	{Name: "own-words", Run: onPage(ownWords)},
	{Name: "tutorial-structure", Run: onPage(tutorialStructure)},
	{Name: "how-to-structure", Run: onPage(howToStructure)},
	{Name: "readme-essentials", Run: onPage(readmeEssentials)},
}

// onPage parses a file's Markdown once for all the checks.
func onPage(run func(*check.File, *page) []check.Match) check.Func {
	return func(f *check.File) []check.Match {
		if isForm(f.Path) {
			return nil
		}
		return run(f, check.Once(f, func(f *check.File) *page { return parse(f.Text) }))
	}
}

// isForm reports the template of an issue or a pull request, which is filled in and never read as a page.
func isForm(file string) bool {
	return words.Of(file).Has("issue_template* pull_request_template* merge_request_template*")
}
