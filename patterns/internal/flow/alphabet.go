package flow

import (
	"regexp"
	"regexp/syntax"
	"strings"
)

// charset is a set of ASCII characters that text is known to lack.
type charset struct {
	has [128]bool
	// dots says that it lacks "..", whether or not it lacks a dot.
	dots bool
}

func (s *charset) addText(text string) {
	switch {
	case strings.Contains(text, "..") && len(text) <= 4:
		s.dots = true
	case len(text) == 1 && text[0] < 128:
		s.has[text[0]] = true
	case text == "\r\n":
		s.has['\n'] = true
	}
}

func charsetOf(characters string) *charset {
	var set charset
	for _, c := range characters {
		set.addText(string(c))
	}
	return &set
}

func (s *charset) all(chars string) bool {
	for i := range len(chars) {
		if !s.has[chars[i]] {
			return false
		}
	}
	return true
}

// cleans returns the kinds for which text without these characters is safe.
func (s *charset) cleans() (kinds bits) {
	for _, need := range [...]struct {
		chars string
		kinds bits
	}{
		{"'", sqlKind | xpathKind}, {"<", htmlKind}, {"\n", headerKind | logKind},
		{"/", pathKind}, {".", pathKind}, {"*()", ldapKind}, {"*+(", regexKind},
		{";|&$`", lacksShellOperators}, {";|&$`\n", commandKind}, {"(=`", codeKind}, {"{<", templateKind},
		{":/", redirectKind}, {".:", urlKind}, {"_", prototypeKind}, {`\`, lacksBackslash},
		{"-", optionKind}, {"=", optionKind},
	} {
		if s.all(need.chars) {
			kinds |= need.kinds
		}
	}
	if s.dots {
		kinds |= lacksDots
	}
	if s.all("'\"<(/;|&$`{\\") {
		// What is left spells only words and numbers. A host, a key or a length is still the sender's choice.
		kinds |= everyKind &^ (wholly | addressKinds | prototypeKind | subjectKind | commandKind | partialChecks)
	}
	return kinds
}

// regexFacts is what a regex says about the text that it is tried on.
type regexFacts struct {
	startAnchored, endAnchored bool
	// fixesDomain is said of a whole URL, and endsInDomain of a host.
	fixesDomain, endsInDomain bool
	captures                  []capture
	// matched and captured are the kinds for which all that it matches, or its groups do, is safe.
	matched, captured bits
	// sought are the characters that text with no match in it lacks.
	sought charset
	// prefix is the literal text that every match starts with.
	prefix string
	// opens is what a match at the start proves of how the text opens, and refuses what the lack of one does.
	opens, refuses bits
	// strips is the state of text from whose start a match is taken out.
	strips bits
}

func (it *interpreter) regexFacts(v *value) regexFacts {
	c, ok := flat(v).only()
	if !ok {
		return regexFacts{}
	}
	facts, known := it.regexes[c.text]
	if !known {
		facts = readRegex(c.text)
		facts.opens, facts.refuses = readOpening(c.text)
		facts.sought.dots = facts.sought.dots || findsParentSegments(c.text)
		facts.strips = strippedBy(c.text)
		it.regexes[c.text] = facts
	}
	return facts
}

func readRegex(source string) regexFacts {
	re, err := parseRegex(source)
	isExact := err == nil
	if !isExact {
		if re, err = parseRegex(loosened(source)); err != nil {
			return regexFacts{startAnchored: strings.HasPrefix(source, "^") && !strings.Contains(source, "|")}
		}
	}
	facts := regexFacts{
		startAnchored: anchored(re, syntax.OpBeginText), endAnchored: anchored(re, syntax.OpEndText),
		matched: unmatched(re).cleans(), captured: everyKind &^ wholly, captures: capturesOf(re),
	}
	for _, c := range facts.captures {
		facts.captured &= c.cleans
	}
	if len(facts.captures) == 0 {
		facts.captured = facts.matched
	}
	if isExact {
		facts.sought.addSought(re)
		facts.prefix, facts.fixesDomain, facts.endsInDomain = literalPrefix(re), fixesDomain(re), endsInOwnDomain(source, re)
	}
	return facts
}

// findsParentSegments reports whether a regex is written to find "..", and finds it as a segment at the start and inside a path.
func findsParentSegments(source string) bool {
	if !strings.Contains(source, `\.\.`) && !strings.Contains(source, `\.{2`) {
		return false
	}
	re, err := regexp.Compile(otherSpellings.Replace(source))
	return err == nil && re.MatchString("../x") && re.MatchString("x/../y") && !re.MatchString("x/y")
}

// strippedBy says whether a regex takes all the slashes at the start of a text, and the backslashes among them too.
func strippedBy(source string) bits {
	if !strings.Contains(source, "/") {
		return 0
	}
	re, err := regexp.Compile(otherSpellings.Replace(source))
	switch {
	case err != nil || re.FindString("/////x") != "/////":
		return 0
	case re.FindString(`\/\\/x`) != `\/\\/`:
		return relative
	}
	return unslashed
}

func walkRegex(re *syntax.Regexp, visit func(*syntax.Regexp)) {
	visit(re)
	for _, sub := range re.Sub {
		walkRegex(sub, visit)
	}
}

// anchored reports whether every alternative has the anchor at its end of the regex.
func anchored(re *syntax.Regexp, anchor syntax.Op) bool {
	switch re.Op {
	case syntax.OpConcat:
		if anchor == syntax.OpEndText {
			return anchored(re.Sub[len(re.Sub)-1], anchor)
		}
		return anchored(re.Sub[0], anchor)
	case syntax.OpCapture, syntax.OpAlternate:
		for _, sub := range re.Sub {
			if !anchored(sub, anchor) {
				return false
			}
		}
		return true
	}
	return re.Op == anchor
}

func literalPrefix(re *syntax.Regexp) string {
	if re.Op != syntax.OpConcat {
		return ""
	}
	var prefix strings.Builder
	for _, sub := range re.Sub {
		switch {
		case sub.Op == syntax.OpLiteral:
			prefix.WriteString(string(sub.Rune))
		case sub.Op != syntax.OpBeginText && (sub.Op != syntax.OpQuest || sub.Sub[0].Op != syntax.OpLiteral):
			return prefix.String()
		}
	}
	return prefix.String()
}

// unmatched returns the characters that no part of a regex matches.
func unmatched(re *syntax.Regexp) *charset {
	var matched charset
	walkRegex(re, func(part *syntax.Regexp) {
		switch part.Op {
		case syntax.OpLiteral:
			for _, r := range part.Rune {
				matched.addRanges([]rune{r, r})
			}
		case syntax.OpCharClass:
			matched.addRanges(part.Rune)
		case syntax.OpAnyCharNotNL:
			matched.addRanges([]rune{0, '\n' - 1, '\n' + 1, 127})
		case syntax.OpAnyChar:
			matched.addRanges([]rune{0, 127})
		}
	})
	for i, has := range matched.has {
		matched.has[i] = !has
	}
	return &matched
}

func (s *charset) addRanges(pairs []rune) {
	for i := 0; i+1 < len(pairs); i += 2 {
		for r := pairs[i]; r <= min(pairs[i+1], 127); r++ {
			s.has[r] = true
		}
	}
}

// addSought adds each character that is a whole match of a regex by itself.
func (s *charset) addSought(re *syntax.Regexp) {
	switch re.Op {
	case syntax.OpLiteral:
		s.addText(string(re.Rune))
	case syntax.OpCharClass:
		s.addRanges(re.Rune)
	case syntax.OpCapture, syntax.OpAlternate, syntax.OpPlus, syntax.OpStar:
		for _, sub := range re.Sub {
			s.addSought(sub)
		}
	case syntax.OpConcat:
		// An optional part, as in \r?\n, leaves the other a match by itself.
		if len(re.Sub) == 2 && re.Sub[0].Op == syntax.OpQuest {
			s.addSought(re.Sub[1])
		}
	}
}
