package patterns

import (
	"bytes"
	"sync"

	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/spec"
)

// Languages lists the names that a Result's Language can have.
func Languages() []string { return lang.Names() }

// LacksAnalysis reports whether a file, in the language of its Result, is application code that only the text rules read.
func LacksAnalysis(path, name string) bool { return lang.LacksAnalysis(path, name) }

// LanguageOf names the language of a file by its name alone, or is "".
func LanguageOf(path string) string { return lang.Of(path, nil) }

// NamesText reports whether a file is named as source code or settings are.
func NamesText(path string) bool {
	name := lang.Of(path, nil)
	return name != "" && !lang.IsProse(name)
}

var knownLanguages = sync.OnceValue(func() (known []spec.Language) {
	for _, name := range lang.Names() {
		known = append(known, lang.Describe(name))
	}
	return known
})

// Analyses reports whether code in a language is parsed and its data followed.
func Analyses(language string) bool { return lang.Parsed(language) }

// StandsAlone guesses from its path that a file's review parses no other: it is a test, or is not analysed.
func StandsAlone(path string) bool { return !Analyses(LanguageOf(path)) || lang.IsTest(path) }

// CommentLength returns the length of the comment that some analysed code starts with, or 0.
func CommentLength(code []byte, language string) int {
	front := lang.FrontendOf(language)
	if front == nil {
		return 0
	}
	for _, marks := range front.Lexis.Comments {
		if body, opens := bytes.CutPrefix(code, []byte(marks.Open)); opens {
			_, after, _ := bytes.Cut(body, []byte(marks.Close))
			return len(code) - len(after)
		}
	}
	return 0
}
