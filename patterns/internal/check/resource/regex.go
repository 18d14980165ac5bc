package resource

import (
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// maxPattern bounds the work on one regex.
const maxPattern = 2000

// catastrophicRegexes keeps the patterns that can backtrack exponentially, and adds such regex literals.
func catastrophicRegexes(f *check.File) []check.Match {
	matches := clue.Weigh(f, func(m *check.Match, _ clue.Place) bool {
		whole := words.Of(m.Sink).EndsIn("fullmatch matches")
		return slices.ContainsFunc(m.Values, func(pattern string) bool { return explodes(pattern, whole) })
	})
	if !f.Conventions().RegexLiterals {
		return matches
	}
	for _, lit := range outline.All[*ir.Lit](f.Code) {
		if lit.Kind == ir.Regex && explodes(lit.Text, false) {
			matches = append(matches, check.At(lit.Span, "", ""))
		}
	}
	return matches
}

// explodes reports whether a pattern has an ambiguous repeat followed by
// something that can fail. A pattern that Go cannot parse, as one with
// possessive repeats or back references, is given the benefit of the doubt.
func explodes(pattern string, whole bool) bool {
	if len(pattern) > maxPattern || !strings.Contains(pattern, ")") {
		return false
	}
	// A look-around consumes nothing, so it is read as an empty alternative.
	portable := strings.NewReplacer(`\\`, `\\`, "(?=", "(?:|", "(?!", "(?:|", "(?<=", "(?:|", "(?<!", "(?:|", `\Z`, `\z`).Replace(pattern)
	re, err := syntax.Parse(portable, syntax.Perl)
	return err == nil && backtracks(re, whole)
}

func backtracks(re *syntax.Regexp, mayFail bool) bool {
	if mayFail && repeatsFreely(re) && isAmbiguous(re.Sub[0]) {
		return true
	}
	for i, sub := range re.Sub {
		after := mayFail || re.Op == syntax.OpConcat && slices.ContainsFunc(re.Sub[i+1:], canFail)
		if backtracks(sub, after) {
			return true
		}
	}
	return false
}

func repeatsFreely(re *syntax.Regexp) bool {
	return re.Op == syntax.OpStar || re.Op == syntax.OpPlus || re.Op == syntax.OpRepeat && (re.Max < 0 || re.Max >= 10)
}

// isAmbiguous reports whether two rounds of a repeated body can also be matched
// as one: it holds a repeat of characters that could take all that it needs besides.
func isAmbiguous(body *syntax.Regexp) bool {
	switch body.Op { //nolint:exhaustive // the others hold no repeat that stands for the whole body
	case syntax.OpCapture, syntax.OpAlternate, syntax.OpQuest:
		return slices.ContainsFunc(body.Sub, isAmbiguous)
	case syntax.OpConcat:
		for i, part := range body.Sub {
			run := runOf(part)
			others := slices.Delete(slices.Clone(body.Sub), i, i+1)
			if run != nil && !slices.ContainsFunc(others, func(other *syntax.Regexp) bool { return !fitsIn(other, run) }) {
				return true
			}
		}
		return false
	}
	return runOf(body) != nil
}

// runOf returns the characters, as pairs of bounds, that a part repeats without limit, or nil.
func runOf(re *syntax.Regexp) []rune {
	if re.Op == syntax.OpCapture || re.Op == syntax.OpQuest {
		return runOf(re.Sub[0])
	}
	if re.Op != syntax.OpStar && re.Op != syntax.OpPlus && (re.Op != syntax.OpRepeat || re.Max >= 0) {
		return nil
	}
	return classOf(re.Sub[0])
}

func classOf(re *syntax.Regexp) []rune {
	switch re.Op { //nolint:exhaustive // the others are not one character
	case syntax.OpCapture:
		return classOf(re.Sub[0])
	case syntax.OpCharClass:
		return re.Rune
	case syntax.OpAnyChar:
		return []rune{0, unicode.MaxRune}
	case syntax.OpAnyCharNotNL:
		return []rune{0, '\n' - 1, '\n' + 1, unicode.MaxRune}
	case syntax.OpLiteral:
		if len(re.Rune) == 1 {
			return []rune{re.Rune[0], re.Rune[0]}
		}
	}
	return nil
}

// fitsIn reports whether a part can match some text, perhaps none, made only of a class's characters.
func fitsIn(re *syntax.Regexp, class []rune) bool {
	fits := func(sub *syntax.Regexp) bool { return fitsIn(sub, class) }
	switch re.Op { //nolint:exhaustive // the others are single characters and anchors
	case syntax.OpEmptyMatch, syntax.OpStar, syntax.OpQuest:
		return true
	case syntax.OpRepeat:
		return re.Min == 0 || fits(re.Sub[0])
	case syntax.OpCapture, syntax.OpPlus, syntax.OpAlternate:
		return slices.ContainsFunc(re.Sub, fits)
	case syntax.OpConcat:
		return !slices.ContainsFunc(re.Sub, func(sub *syntax.Regexp) bool { return !fits(sub) })
	case syntax.OpLiteral:
		return !slices.ContainsFunc(re.Rune, func(r rune) bool { return !overlap([]rune{r, r}, class) })
	}
	return overlap(classOf(re), class)
}

func canFail(re *syntax.Regexp) bool { return !fitsIn(re, nil) }

func overlap(a, b []rune) bool {
	for x := range slices.Chunk(a, 2) {
		for y := range slices.Chunk(b, 2) {
			if x[0] <= y[1] && y[0] <= x[1] {
				return true
			}
		}
	}
	return false
}
