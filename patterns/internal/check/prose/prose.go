// Package prose checks Markdown documents: their links, headings, wording and structure.
package prose

import "lookover/patterns/internal/check"

// Named returns the check with a name, or nil.
func Named(name string) check.Func {
	var run func(*check.File, *page) []check.Match
	switch name {
	case "broken-link":
		run = brokenLinks
	case "broken-anchor":
		run = brokenAnchors
	case "vague-link-text":
		run = vagueLinks
	case "image-without-alt-text":
		run = bareImages
	case "skipped-heading-level":
		run = skippedLevels
	case "heading-case":
		run = titleCaseHeadings
	case "heading-punctuation":
		run = punctuatedHeadings
	case "fence-without-language":
		run = bareFences
	case "own-words":
		run = ownWords
	case "tutorial-structure":
		run = tutorialStructure
	case "how-to-structure":
		run = howToStructure
	case "readme-essentials":
		run = readmeEssentials
	default:
		return nil
	}
	return func(f *check.File) []check.Match {
		return run(f, check.Once(f, "page", func(f *check.File) *page { return parse(f.Text) }))
	}
}
