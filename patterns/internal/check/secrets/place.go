package secrets

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/words"
)

// appendPlaced adds a match with the doubts of its file, if its values are rarely
// those of a running system. It leaves out one that has no evidence, or is a translated word.
func appendPlaced(matches []check.Match, f *check.File, m check.Match, value string) []check.Match {
	random := isRandom(value) && !encodesPlaceholder(value)
	if m.Confidence == "" || !random && isTranslation(f.Path) {
		return matches
	}
	prose, development := lang.IsProse(f.Language), bool(check.Once(f, isForDevelopment))
	m.Doubt(facts.InSample, lang.IsSample(f.Path) || prose && (!random || hasFolder(f.Path, "docs doc documentation")))
	m.Doubt(facts.ForDevelopment, development && !random)
	m.Doubt(facts.PerhapsNotLive, (prose || development) && m.Confidence == high)
	return append(matches, m)
}

// throwaway says that a file sets up a system on a developer's machine or in CI.
type throwaway bool

func isForDevelopment(f *check.File) throwaway {
	return throwaway(isWorkflow(f.Path) || hasFolder(f.Path, ".devcontainer docs doc") || f.Code == nil && hasDevelopmentHeading(f) ||
		nameHas(path.Base(f.Path), "dev development devcontainer ci travis e2e cypress playwright smoketest openapi swagger"))
}

func isWorkflow(file string) bool { return hasFolder(file, "workflows .circleci") }

// hasDevelopmentHeading reports whether a file's opening comments say that it is for development.
// Past the first line they must say so outright, as they may speak of another file.
func hasDevelopmentHeading(f *check.File) bool {
	const longestHeading = 2048
	code := bytes.TrimLeft(f.Uncommented(), "- \t\r\n")
	heading := strings.ToLower(string(f.Text[:min(len(f.Text)-len(code), longestHeading)]))
	first, _, _ := strings.Cut(heading, "\n")
	outright := "intended_for_development for_development_purpose* for_development_only only_for_development " +
		"local_development_only only_for_local_development"
	return (words.Of(first).Has("for_development local_development") || words.Of(heading).Has(outright)) &&
		!nameHas(f.Path, "prod production")
}

// inComment reports whether the byte at an offset, which is no space, is part of a comment.
func inComment(f *check.File, at int32) bool { return f.Uncommented()[at] != f.Text[at] }

// inDevelopmentClass reports whether a place is in a class of settings such as Flask's TestingConfig.
func inDevelopmentClass(f *check.File, at ir.Span) bool {
	return f.Code != nil && slices.ContainsFunc(check.Once(f, developmentClasses), func(class ir.Span) bool {
		return class.Start <= at.Start && at.End <= class.End
	})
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

func isTranslation(file string) bool {
	return hasFolder(file, "locale locales i18n l10n lang langs intl translations") ||
		strings.HasPrefix(path.Base(file), "messages") && path.Ext(file) == ".properties" ||
		words.OneOf(path.Ext(file), ".po .pot .xlf .xliff .resx")
}

// holdsNoSettings is true of files in which a credential's name is that of a package, a style or a cell's output.
func holdsNoSettings(f *check.File) bool {
	return formats[f.Language].skipped || path.Ext(f.Path) == ".lock" ||
		words.OneOf(path.Base(f.Path), "package-lock.json pnpm-lock.yaml go.sum go.mod")
}

func hasFolder(file, list string) bool {
	return slices.ContainsFunc(strings.Split(path.Dir(file), "/"), func(name string) bool { return words.OneOf(name, list) })
}
