// Package prose checks Markdown documents: their links, headings, wording and structure.
package prose

import (
	"path"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/words"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "broken-link", Run: onPage(brokenLinks)},
	{Name: "broken-anchor", Run: onPage(brokenAnchors)},
	{Name: "vague-link-text", Run: onOwnPage(vagueLinks)},
	{Name: "image-without-alt-text", Run: onOwnPage(bareImages)},
	{Name: "skipped-heading-level", Run: onOwnPage(skippedLevels)},
	{Name: "heading-case", Run: onOwnPage(titleCaseHeadings)},
	{Name: "heading-punctuation", Run: onOwnPage(punctuatedHeadings)},
	{Name: "fence-without-language", Run: onOwnPage(bareFences)},
	{Name: "own-words", Run: onOwnPage(ownWords)},
	{Name: "tutorial-structure", Run: onOwnPage(tutorialStructure)},
	{Name: "how-to-structure", Run: onOwnPage(howToStructure)},
	{Name: "readme-essentials", Run: onOwnPage(readmeEssentials)},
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

// onOwnPage is onPage for the checks of style, which pass over text that the project may not reword.
func onOwnPage(run func(*check.File, *page) []check.Match) check.Func {
	onAnyPage := onPage(run)
	return func(f *check.File) []check.Match {
		if isLegalText(f.Path) {
			return nil
		}
		return onAnyPage(f)
	}
}

// isLegalText reports a licence or a notice. Their names are in capitals by custom, unlike a page about them, such as license-keys.md.
func isLegalText(file string) bool {
	stem := strings.TrimSuffix(path.Base(file), path.Ext(file))
	if words.OneOf(strings.ToLower(stem), "license licence unlicense") || path.Base(path.Dir(file)) == "LICENSES" {
		return true
	}
	for _, name := range []string{"LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "PATENTS"} {
		if strings.Contains(stem, name) {
			return true
		}
	}
	return false
}
