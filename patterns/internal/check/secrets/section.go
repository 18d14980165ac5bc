package secrets

import (
	"slices"
	"sort"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// This file finds the parts of a production file that are not for production.

// inDevelopmentClass reports whether a place is in a class of settings such as Flask's TestingConfig.
func inDevelopmentClass(f *check.File, at ir.Span) bool {
	return f.Code != nil && slices.ContainsFunc(check.Once(f, developmentClasses), func(class ir.Span) bool { return class.Contains(at) })
}

func developmentClasses(f *check.File) []ir.Span {
	var spans []ir.Span
	for _, class := range outline.All[*ir.Class](f.Code) {
		name := words.Letters(class.Name)
		if len(name) == 2 && words.OneOf(name[0], "test testing dev development") && words.OneOf(name[1], "config settings") {
			spans = append(spans, class.Span)
		}
	}
	return spans
}

// inDevelopmentSection reports whether a place in YAML is under a top-level key for an environment, as Rails and Symfony have them.
func inDevelopmentSection(f *check.File, at ir.Span) bool {
	return f.Language == "yaml" && check.Once(f, sectionsOf).hold(at)
}

// inOwnTests reports whether a place is in the tests that a file of Rust holds, or in the previews of one of Swift.
func inOwnTests(f *check.File, at ir.Span) bool {
	return words.OneOf(f.Language, "rust swift") && check.Once(f, sectionsOf).hold(at)
}

// sections are the offsets at which a file enters and leaves those parts of it, in turn.
type sections []int

func sectionsOf(f *check.File) (s sections) {
	isInside, offset := isTestLine, 0
	if f.Language == "yaml" {
		isInside = isDevelopmentLine
	}
	for line := range strings.Lines(string(f.Uncommented())) {
		if wasInside := len(s)%2 == 1; isInside(strings.TrimRight(line, " \t\r\n"), wasInside) != wasInside {
			s = append(s, offset)
		}
		offset += len(line)
	}
	return s
}

func isDevelopmentLine(line string, wasInside bool) bool {
	if line == "" || !isAlnum(line[0]) {
		return wasInside
	}
	key, _, _ := strings.Cut(line, ":")
	return words.OneOf(key, "development test when@dev when@test")
}

func isTestLine(line string, wasInside bool) bool {
	opens := line == "#[cfg(test)]" || strings.HasPrefix(line, "#Preview") || strings.HasSuffix(line, ": PreviewProvider {")
	// What is declared at the top level ends with a brace or a semicolon there.
	ends := (strings.HasSuffix(line, "}") || strings.HasSuffix(line, ";")) && line[0] > ' '
	return (opens || wasInside) && !ends
}

func (s sections) hold(at ir.Span) bool { return sort.SearchInts(s, int(at.Start)+1)%2 == 1 }
