package text

import (
	"bytes"
	"regexp/syntax"
	"slices"
	"unicode/utf8"
)

// A keyword is found in any case and anywhere in a word, as by chance in encoded data. The regex
// engine then takes a hundred times as long to fail as a search for what the regex spells out does.

// literal is text that a match may have to hold.
type literal struct {
	text []byte
	// startsWord says that no letter, digit or underscore stands before it.
	startsWord bool
}

// needs are literals of which every match of a regex holds one. They are nil if none is known.
type needs []literal

func needsOf(regex string) needs {
	tree, err := syntax.Parse(regex, syntax.Perl)
	if err != nil {
		return nil
	}
	return needed(tree, false)
}

// needed is told whether a part of a regex stands right after "\b".
func needed(part *syntax.Regexp, atBoundary bool) (found needs) {
	switch part.Op {
	case syntax.OpLiteral:
		// The replacement character also matches a byte that is not UTF-8.
		if text := []byte(string(part.Rune)); part.Flags&syntax.FoldCase == 0 && !slices.Contains(part.Rune, utf8.RuneError) {
			return needs{{text, atBoundary && isWordByte(text[0])}}
		}
	case syntax.OpCapture, syntax.OpPlus:
		return needed(part.Sub[0], atBoundary)
	case syntax.OpAlternate:
		for _, choice := range part.Sub {
			own := needed(choice, atBoundary)
			if own == nil {
				return nil
			}
			found = append(found, own...)
		}
	case syntax.OpConcat:
		for _, step := range part.Sub {
			if own := needed(step, atBoundary); own.rarity() > found.rarity() {
				found = own
			}
			atBoundary = step.Op == syntax.OpWordBoundary
		}
	default:
	}
	return found
}

// rarity is the length of the shortest literal, in which the start of a word counts as a byte.
func (n needs) rarity() (least int) {
	for i, l := range n {
		length := len(l.text)
		if l.startsWord {
			length++
		}
		if i == 0 || length < least {
			least = length
		}
	}
	return least
}

// areMetBy reports whether the regex may match in a text.
func (n needs) areMetBy(text []byte) bool {
	return n == nil || slices.ContainsFunc(n, func(l literal) bool {
		for from := 0; ; from++ {
			skipped := bytes.Index(text[from:], l.text)
			if skipped < 0 {
				return false
			}
			if from += skipped; !l.startsWord || from == 0 || !isWordByte(text[from-1]) {
				return true
			}
		}
	})
}

func isWordByte(b byte) bool { return syntax.IsWordChar(rune(b)) }
