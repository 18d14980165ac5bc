package style

import (
	"slices"
	"strings"
	"unicode"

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
	var matches []check.Match
	for _, call := range f.Calls {
		if len(call.Args) == 0 {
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
	return len(word) > 1 && unicode.IsUpper(rune(word[0])) && word[1:] == strings.ToLower(word[1:])
}

func lateContexts(f *check.File) []check.Match {
	isFrom := func(module string, p ir.Param) bool {
		imported := outline.ImportsOf(f.Code).Of(p.Type)
		return imported != nil && imported.Module == module
	}
	var matches []check.Match
	for _, fn := range outline.All[*ir.Func](f.Code) {
		i := slices.IndexFunc(fn.Params, func(p ir.Param) bool { return ir.LastName(p.Type) == "Context" && isFrom("context", p) })
		// A test helper may take its *testing.T first, and a literal's signature is chosen by its callee.
		if i > 0 && fn.Name != "" && !isFrom("testing", fn.Params[0]) {
			matches = append(matches, check.At(fn.Params[i].Span, "", ""))
		}
	}
	return matches
}
