package secrets

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// inFile lowers a confidence in files whose values are rarely those of a running system.
func inFile(f *check.File, value string, confidence finding.Confidence) finding.Confidence {
	random := isRandom(value) && !encodesPlaceholder(value)
	switch {
	case confidence == "" || !random && isTranslation(f.Path):
		return ""
	case lang.IsSample(f.Path), lang.IsProse(f.Language) && hasFolder(f.Path, "docs", "doc", "documentation"),
		!random && (lang.IsProse(f.Language) || isForDevelopment(f)):
		return finding.LowConfidence
	case confidence == finding.HighConfidence && (lang.IsProse(f.Language) || isForDevelopment(f)):
		return finding.MediumConfidence
	}
	return confidence
}

// isForDevelopment reports whether a file sets up a throwaway system: on a developer's machine or in CI.
func isForDevelopment(f *check.File) bool {
	file := f.Path
	return f.Code == nil && bool(check.Once(f, func(f *check.File) developmentHeading { return developmentHeading(hasDevelopmentHeading(f)) })) || hasFolder(file, "workflows", ".circleci", ".devcontainer", "docs", "doc") ||
		slices.ContainsFunc(words.Letters(path.Base(file)), func(word string) bool {
			return words.OneOf(word, "dev development devcontainer ci travis e2e cypress playwright smoketest openapi swagger")
		})
}

// hasDevelopmentHeading reports whether a file's opening comments say that it is for development.
// Past the first line they must say so outright, as they may speak of another file.
func hasDevelopmentHeading(f *check.File) bool {
	const longestHeading = 2048
	phrases := []string{"for development", "local development"}
	for line := range strings.Lines(strings.ToLower(string(f.Text[:min(len(f.Text), longestHeading)]))) {
		if line = strings.TrimSpace(line); line != "" && line != "---" && line[0] != '#' {
			break
		}
		if slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(line, phrase) }) {
			return !slices.ContainsFunc(words.Letters(f.Path), func(word string) bool { return words.OneOf(word, "prod production") })
		}
		phrases = []string{"intended for development", "for development purpose", "for development only", "only for development",
			"local development only", "only for local development"}
	}
	return false
}

// inDevelopmentClass reports whether a place is in a class of settings such as Flask's TestingConfig.
func inDevelopmentClass(f *check.File, at ir.Span) bool {
	return f.Code != nil && slices.ContainsFunc(check.Once(f, developmentClasses), func(class ir.Span) bool {
		return class.Start <= at.Start && at.End <= class.End
	})
}

func developmentClasses(f *check.File) []ir.Span {
	var spans []ir.Span
	for _, class := range outline.All[*ir.Class](f.Code) {
		if name := words.Letters(class.Name); len(name) == 2 && words.OneOf(name[0], "test testing dev development") && words.OneOf(name[1], "config settings") {
			spans = append(spans, class.Span)
		}
	}
	return spans
}

// isSwitchedOff reports whether a password belongs to a feature that the lines
// above turn off, as "basicAuth: false" does for basicAuthPassword.
func isSwitchedOff(f *check.File, c candidate) bool {
	const reach = 300
	name := words.Letters(c.name)
	if c.use != configured || len(name) < 2 || !slices.Contains(name, "auth") {
		return false
	}
	feature := strings.Join(name[:len(name)-1], " ")
	for _, line := range slices.Backward(strings.Split(string(f.Text[max(0, c.span.Start-reach):c.span.Start]), "\n")) {
		said := strings.Join(words.Letters(line), " ")
		if value, ok := strings.CutPrefix(said, feature+" "); ok && words.OneOf(value, "true false") && !strings.Contains(line, "#") {
			return value == "false"
		}
	}
	return false
}

func isTranslation(file string) bool {
	return hasFolder(file, "locale", "locales", "i18n", "l10n", "lang", "langs", "intl", "translations") ||
		strings.HasPrefix(path.Base(file), "messages") && path.Ext(file) == ".properties" ||
		words.OneOf(path.Ext(file), ".po .pot .xlf .xliff .resx")
}

func isLockFile(file string) bool {
	return path.Ext(file) == ".lock" || words.OneOf(path.Base(file), "package-lock.json pnpm-lock.yaml go.sum go.mod")
}

func hasFolder(file string, names ...string) bool {
	for name := range strings.SplitSeq(path.Dir(file), "/") {
		if slices.Contains(names, name) {
			return true
		}
	}
	return false
}

type developmentHeading bool
