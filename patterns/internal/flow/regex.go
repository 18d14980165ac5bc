package flow

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
	"sync"

	"lookover/patterns/internal/spec"
)

// This file reads other languages' regexes with Go's parser, and gives a match its groups.

// otherSpellings turns what other languages' regexes write into what Go's parser reads.
var otherSpellings = strings.NewReplacer(
	`\\`, `\\`, `\Z`, `\z`, `\p{Alnum}`, `[[:alnum:]]`, `\p{Alpha}`, `[[:alpha:]]`, `\p{Digit}`, `\d`, `++`, `+`, `*+`, `*`,
)

func parseRegex(source string) (*syntax.Regexp, error) {
	return syntax.Parse(otherSpellings.Replace(source), syntax.Perl)
}

// foreignSyntax finds an escape, a class, or the start or the end of a group.
var foreignSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)\\u[[:xdigit:]]{4}|\\k<\w+>|\\.|\[(?:\\.|[^\]])*\]|\(\?(?:<?[=!]|>|P=\w+\)|[a-zA-Z]+\))|[()]|#[^\n]*|\s`)
})

var codePoint = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\u([[:xdigit:]]{4})`) })

// loosened returns a regex that Go's parser reads, and whose matches hold no character that those of another cannot.
// It leaves out look-arounds, which take no text, and back-references, which repeat some.
func loosened(source string) string {
	var out strings.Builder
	// hidden counts the groups that are open within a look-around, itself among them.
	hidden, isVerbose := 0, false
	for rest := source; rest != ""; {
		at := foreignSyntax().FindStringIndex(rest)
		if at == nil {
			at = []int{len(rest), len(rest)}
		}
		plain, token := rest[:at[0]], rest[at[0]:at[1]]
		if strings.HasPrefix(token, "#") && !isVerbose {
			token = "#"
		}
		if rest = rest[at[0]+len(token):]; hidden == 0 {
			out.WriteString(plain)
		}
		opens := strings.HasPrefix(token, "(") && !strings.HasSuffix(token, ")")
		switch {
		case hidden > 0 && token == "(" && !strings.HasPrefix(rest, "?:"):
			return source // Its group has a number, and may be repeated outside it.
		case opens && (hidden > 0 || strings.ContainsAny(token, "=!")):
			hidden++
		case hidden > 0:
			if token == ")" {
				hidden--
			}
		case token == "(?>":
			out.WriteString("(?:")
		case strings.HasPrefix(token, `\k`), strings.HasPrefix(token, "(?P="), len(token) == 2 && token[0] == '\\' && strings.Contains("123456789", token[1:]):
			out.WriteString("(?:)")
		case strings.HasPrefix(token, "(?"):
			isVerbose = isVerbose || strings.Contains(token, "x")
			out.WriteString("(?" + strings.Map(keptFlag, token) + "-U)")
		case isVerbose && (strings.HasPrefix(token, "#") || strings.TrimSpace(token) == ""):
		default:
			out.WriteString(codePoint().ReplaceAllString(token, `\x{$1}`))
		}
	}
	return out.String()
}

func keptFlag(flag rune) rune {
	if strings.ContainsRune("ims", flag) {
		return flag
	}
	return -1
}

// capture is a group of a regex, with the kinds for which all that it matches is safe.
type capture struct {
	name   string
	cleans bits
}

func capturesOf(re *syntax.Regexp) (captures []capture) {
	walkRegex(re, func(part *syntax.Regexp) {
		if part.Op == syntax.OpCapture {
			captures = append(captures, capture{part.Name, unmatched(part).cleans()})
		}
	})
	return captures
}

// endsInOwnDomain reports whether a regex accepts only a host that is one domain or lies under it.
func endsInOwnDomain(source string, re *syntax.Regexp) bool {
	if re.Op != syntax.OpConcat || len(re.Sub) < 2 || !anchored(re, syntax.OpEndText) {
		return false
	}
	last := re.Sub[len(re.Sub)-2]
	domain := strings.TrimPrefix(string(last.Rune), ".")
	if last.Op != syntax.OpLiteral || !strings.Contains(domain, ".") {
		return false
	}
	compiled, err := regexp.Compile(otherSpellings.Replace(source))
	return err == nil && !compiled.MatchString("x"+domain) && !compiled.MatchString("x.x"+domain)
}

// tryRegex is a search or a match. Its value holds the groups, and its truth
// proves what the regex allows.
func (it *interpreter) tryRegex(s *site, op spec.Operation, regex, text *value) *value {
	if pair := regex.more().parts; len(pair) == 2 && text == nil {
		regex, text = pair[0], pair[1]
	}
	marks := deepMarks(text)
	if len(marks) == 0 {
		return nil
	}
	facts := it.regexFacts(regex)
	var yes, no bits
	if fromStart := op != spec.Search || facts.startAnchored; fromStart {
		if op == spec.MatchWhole || facts.endAnchored {
			yes = facts.matched
		}
		yes |= facts.opens | provenByPrefix(facts.prefix)&addressKinds
		if facts.fixesDomain {
			yes |= addressKinds
		}
		if op != spec.MatchWhole {
			no = facts.refuses
		}
	} else {
		no = facts.sought.cleans() | facts.refuses
	}
	proven := factsAbout(marks, yes, 0)
	if facts.endsInDomain {
		proven = allOf(proven, endsWith(text, nil).factsIf(true))
	}
	return proving(it.groups(partsOf(marks, s.key(), true), facts), proven, factsAbout(marks, no, 0))
}

// groups returns a match. If a group holds less than all of the match may, each is told apart by its number and its name.
func (it *interpreter) groups(matched []mark, facts regexFacts) *value {
	all := markedValue(cleaned(matched, facts.matched|shapedKinds))
	if !slices.ContainsFunc(facts.captures, func(c capture) bool { return c.cleans&^facts.matched&usualKinds != 0 }) {
		return all
	}
	match, named := it.newObject(boxShape), it.newObject(mapShape)
	for i, c := range facts.captures {
		number := strconv.Itoa(i + 1)
		group := markedValue(cleaned(partsOf(matched, number, false), c.cleans|shapedKinds)).read()
		match.ensureField(number, group)
		if named.ensureField(number, group); c.name != "" {
			match.ensureField(c.name, group)
			named.ensureField(c.name, group)
		}
	}
	if name := it.dialect().GroupsField; name != "" {
		named.surplus = map[string]*cell{"0": {state: state{v: all}, born: named.born}} // It is read by its number, but is no group.
		match.ensureField(name, refValue(named))
	}
	return all.plusRef(match)
}
