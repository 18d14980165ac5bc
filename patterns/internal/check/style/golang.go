package style

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// sentenceOpeners are ordinary words that begin error texts. Any other
// capitalised word may be a name, which keeps its capital.
const sentenceOpeners = `A An The This That No Not Failed Failure Unable Cannot Can't Could Couldn't Error Invalid Missing Unknown
	Unexpected Unsupported Expected Bad Empty Something Must Too Wrong Illegal Incorrect Please Only You Unauthorized Timeout`

func errorStrings(f *check.File) []check.Match {
	imports := outline.ImportsOf(f.Code)
	var matches []check.Match
	for _, call := range outline.All[*ir.Call](f.Code) {
		if len(call.Args) == 0 || !words.OneOf(imports.Qualified(call.Fn), "errors.New fmt.Errorf") {
			continue
		}
		text, _ := ir.StringOf(call.Args[0].Value)
		first, rest, _ := strings.Cut(text, " ")
		switch {
		case words.OneOf(first, sentenceOpeners) || isCapitalisedWord(first) && strings.HasPrefix(rest, "not found"):
			matches = append(matches, check.At(call.Args[0].Value.Pos(), "", "The error text starts with a capital letter."))
		case strings.HasSuffix(text, "!") || strings.HasSuffix(text, ".") && !strings.HasSuffix(text, ".."):
			matches = append(matches, check.At(call.Args[0].Value.Pos(), "", "The error text ends with punctuation."))
		}
	}
	return matches
}

func isCapitalisedWord(word string) bool {
	return len(word) > 1 && startsUpper(word) && word[1:] == strings.ToLower(word[1:])
}

func lateContexts(f *check.File) []check.Match {
	imports := outline.ImportsOf(f.Code)
	var matches []check.Match
	for _, fn := range outline.All[*ir.Func](f.Code) {
		i := slices.IndexFunc(fn.Params, func(p ir.Param) bool { return imports.Qualified(p.Type) == "context.Context" })
		// A test helper may take its *testing.T first, and a literal's signature is chosen by its callee.
		if i > 0 && fn.Name != "" && !strings.HasPrefix(imports.Qualified(fn.Params[0].Type), "testing.") {
			matches = append(matches, check.At(fn.Params[i].Span, "", ""))
		}
	}
	return matches
}
