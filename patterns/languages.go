package patterns

import "lookover/patterns/internal/language"

// Languages lists the names that a Result's Language can have.
func Languages() []string { return language.Names() }

// LacksAnalysis reports whether a file, in the language of its Result, is application code that only the text rules read.
func LacksAnalysis(path, name string) bool { return language.LacksAnalysis(path, name) }

// NamesText reports whether a file is named as source code or settings are.
func NamesText(path string) bool {
	name := language.Of(path, nil)
	return name != "" && !language.IsProse(name)
}
