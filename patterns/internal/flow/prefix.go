package flow

import (
	"regexp/syntax"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// This file says what a check of how text starts proves of a path or a URL.

func startsWith(text, prefix *value) *value {
	out := fold(text, prefix, func(whole, part constant) (constant, bool) {
		return boolConstant(strings.HasPrefix(whole.text, part.text)), whole.kind == ir.String
	})
	marks := ownMarks(text)
	if slices.ContainsFunc(ownMarks(prefix), choosesFolder) {
		// The sender may have chosen the prefix, but other data is still held to it.
		marks = mapMarks(marks, func(m *mark) bool { return m.from.origin != spec.Remote })
	}
	if len(marks) == 0 {
		return out
	}
	if _, several := positionsOf(prefix); several {
		prefix = elementOf(prefix)
	}
	yes, no := addressKinds, bits(0)
	if prefix.is(exact) {
		yes = everyKind
		for _, c := range prefix.consts {
			yes, no = yes&provenByPrefix(c.text), no|refusedByPrefix(c.text)
		}
	}
	leaves := func(c constant) bool { return strings.HasPrefix(c.text, "..") }
	if c, _ := prefix.only(); slices.ContainsFunc(prefix.read().consts, leaves) || strings.HasPrefix(prefix.read().text, "..") {
		return proving(out, nil, allOf(factsAbout(keepingDots(marks), lacksDots, normalised), factsAbout(marks, no, 0)))
	} else if c.text != "/" {
		out = proving(out, factsAbout(marks, provenByFolder(prefix), normalised), nil)
		if !prefix.is(exact) {
			tested := heldAgainstFolder(marks)
			out = proving(out, tested, tested)
		}
	}
	return proving(out, factsAbout(marks, yes, 0), factsAbout(marks, no, 0))
}

// keepingDots leaves out the data whose ".." a test can no longer see, as it was joined to a folder and then normalised.
func keepingDots(marks []mark) []mark {
	return mapMarks(marks, func(m *mark) bool { return m.cleaned&(normalised|prefixed) != normalised|prefixed })
}

// choosesFolder reports whether data lets the sender of a request name any folder.
func choosesFolder(m mark) bool {
	return m.from.origin == spec.Remote && m.guesses == 0 && m.safeFor()&pathKind == 0
}

// heldAgainstFolder says that a containment test was made of some data, whatever came of it. That is said of the
// whole input, since code tests one form of a path and goes on with another. A call that is not understood may have normalised it.
func heldAgainstFolder(marks []mark) (tested []fact) {
	for _, m := range marks {
		if m.remade || m.cleaned&normalised != 0 {
			tested = append(tested, fact{checked: &m.from.input().checked, kinds: confined})
		}
	}
	return tested
}

// browserSchemes lead to a page, or run one. Any other scheme opens an application, which the prefix names.
var browserSchemes = []string{"http", "https", "ftp", "file", "ws", "wss", "blob", "data", "javascript", "vbscript", "intent"}

// provenByPrefix returns what holds of text that starts with a prefix.
func provenByPrefix(prefix string) bits {
	scheme, _, hasScheme := strings.Cut(prefix, "://")
	switch {
	case prefix == "/":
		return startsWithSlash | optionKind
	case prefix == "//" || prefix == `/\`:
		return 0
	case endsHost(prefix):
		return addressKinds | optionKind
	case hasScheme && scheme != "" && !slices.Contains(browserSchemes, strings.ToLower(scheme)):
		return redirectKind | optionKind
	case prefix != "" && prefix[0] != '-':
		return optionKind
	}
	return 0
}

// refusedByPrefix returns what holds of text that does not start with a prefix.
func refusedByPrefix(prefix string) bits {
	switch prefix {
	case "/":
		return relative
	case "//":
		return lacksDoubleSlash
	case `/\`:
		return lacksBackslash
	case "-", "--":
		return optionKind
	}
	return 0
}

// provenByFolder returns what holds of a normalised path that starts with a folder's name. A name of which
// nothing is known is trusted to end in a separator.
func provenByFolder(folder *value) bits {
	v := flat(folder).read()
	endsInSeparator := func(text string) bool { return strings.HasSuffix(text, "/") || strings.HasSuffix(text, `\`) }
	// A normaliser that returns an object, and not text, is compared by segments.
	trimsSeparator := func(n *node) bool { return n.cleans&(normalised|wholly) == normalised && len(n.aliases) == 0 }
	isTrimmed := slices.ContainsFunc(v.names, trimsSeparator)
	switch {
	case v.is(openEnded) || endsInSeparator(v.text) || len(aliasesOf(v.names)) > 0:
		return pathKind
	case slices.ContainsFunc(v.consts, func(c constant) bool { return endsInSeparator(c.text) }):
		return pathKind
	case isTrimmed || v.is(exact):
		return barelyPrefixed
	}
	return pathKind
}

// folderOf is the folder of a path. If that is safe, so is a path that is normalised, or that has none.
func folderOf(path *value, s *site) *value {
	return keepingText(markedValue(mapMarks(partsOf(deepMarks(path), s.key(), true), func(m *mark) bool {
		if m.from.computed {
			m.from.shows = pathKind | lacksDots | barelyPrefixed
		}
		return true
	})), path).inexact()
}

// commonStart is what several paths all start with. Checking it checks those that are normalised.
func commonStart(paths *value, s *site, bySegments bool) *value {
	proves := pathKind
	items, _ := positionsOf(paths)
	for _, folder := range items {
		if !bySegments && !holdsRemote(folder) && provenByFolder(folder) != pathKind {
			proves = barelyPrefixed
		}
	}
	return markedValue(mapMarks(s.computedFrom(deepMarks(paths)), func(m *mark) bool {
		if m.cleaned&normalised == 0 {
			m.from.vouches |= confined
			return m.remade
		}
		m.from.vouches |= proves
		return true
	}))
}

// readOpening returns what a regex's match at the start of an address proves, and what the lack of one does.
func readOpening(source string) (opens, refuses bits) {
	if len(source) > maxText || !strings.Contains(source, "/") {
		return 0, 0
	}
	re, err := parseRegex(withoutLookahead(source))
	if err != nil {
		return 0, 0
	}
	program, err := syntax.Compile(re.Simplify())
	if err != nil {
		return 0, 0
	}
	opens = startsWithSlash
	for c := range rune(128) {
		if possible, _ := tryStart(program, string(c)); possible && c != '/' {
			opens = 0
			break
		}
	}
	for _, start := range []string{"//", `/\`} {
		possible, certain := tryStart(program, start)
		if !possible && opens != 0 {
			opens |= refusedByPrefix(start)
		}
		if certain && !strings.Contains(source, "(?!") {
			refuses |= refusedByPrefix(start)
		}
	}
	return opens, refuses
}

// withoutLookahead ends a regex at a lookahead that refuses one character, with a class of the others in its place.
func withoutLookahead(source string) string {
	head, rest, found := strings.Cut(source, "(?!")
	refused, tail, _ := strings.Cut(rest, ")")
	if !found || strings.Contains(tail, "|") || strings.Trim(refused, `[]/\|`) != "" {
		return source
	}
	return head + "[^" + strings.NewReplacer("[", "", "]", "", "|", "").Replace(refused) + "]"
}

// tryStart reports whether a regex may match from the first character of text that starts so, and whether it must.
func tryStart(program *syntax.Prog, start string) (possible, certain bool) {
	type thread struct {
		pc uint32
		at int
	}
	seen := map[thread]bool{}
	for waiting := []thread{{uint32(program.Start), 0}}; len(waiting) > 0; {
		t := waiting[len(waiting)-1]
		if waiting = waiting[:len(waiting)-1]; seen[t] {
			continue
		}
		seen[t] = true
		possible = possible || t.at == len(start)
		switch step := &program.Inst[t.pc]; step.Op {
		case syntax.InstMatch:
			return true, true
		case syntax.InstFail:
		case syntax.InstAlt, syntax.InstAltMatch:
			waiting = append(waiting, thread{step.Out, t.at}, thread{step.Arg, t.at})
		case syntax.InstEmptyWidth:
			if syntax.EmptyOp(step.Arg)&(syntax.EmptyEndText|syntax.EmptyEndLine) == 0 {
				waiting = append(waiting, thread{step.Out, t.at})
			}
		case syntax.InstCapture, syntax.InstNop:
			waiting = append(waiting, thread{step.Out, t.at})
		default:
			if t.at < len(start) && step.MatchRune(rune(start[t.at])) {
				waiting = append(waiting, thread{step.Out, t.at + 1})
			}
		}
	}
	return possible, false
}
