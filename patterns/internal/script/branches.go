package script

import (
	"bytes"
	"slices"
	"strings"
)

// Step is what a directive does to the nesting of a template's blocks.
type Step int

// The steps: none, into a block, to its next branch, and out of it.
const (
	Stays Step = iota
	Opens
	Turns
	Closes
)

type directive struct {
	step Step
	at   int
}

// stepOf reads one tag of Jinja, Django, Go, Handlebars, EJS, ERB or JSP.
func stepOf(tag string) Step {
	inner := strings.Trim(tag, " \t\n-~_%<>")
	isScriptlet := strings.HasPrefix(tag, "<%") && !strings.HasPrefix(tag, "<%--") && !strings.HasPrefix(tag, "<%=")
	word := firstWord([]byte(tag))
	if _, rest, _ := strings.Cut(tag, word); rest != "" && strings.IndexByte(".|[", rest[0]) >= 0 || tag[0] != '{' && !isScriptlet {
		word = "" // a variable with a keyword's name
	}
	is := func(list string) bool { return slices.Contains(strings.Fields(list), word) }
	ends, begins := isScriptlet && strings.HasPrefix(inner, "}"), isScriptlet && strings.HasSuffix(inner, "{")
	switch {
	case ends && begins, is("else elif elsif elseif empty"), strings.HasPrefix(tag, "<c:when"), strings.HasPrefix(tag, "<c:otherwise"):
		return Turns
	case ends, is("end endif endfor endifequal endifchanged"), strings.HasPrefix(tag, "</c:choose"),
		strings.HasPrefix(tag, "{{/") && !strings.HasPrefix(tag, "{{/*"):
		return Closes
	case begins, is("if for unless ifequal ifchanged"), strings.HasPrefix(tag, "{{") && is("range with define block"),
		strings.HasPrefix(tag, "{{#"), strings.HasPrefix(tag, "<c:choose"):
		return Opens
	}
	return Stays
}

// choice is a block of a template, which writes one of its branches.
type choice []*branch

type branch struct {
	start, end int
	inner      []choice
	// read says that the branch, with all that is in it, is in some variant.
	read bool
}

// choicesOf nests directives. A block that is never closed is left out.
func choicesOf(directives []directive) []choice {
	const deepest = 50
	stack := []choice{{{}}}
	for _, d := range directives {
		top := len(stack) - 1
		if d.step == Opens {
			if stack = append(stack, choice{{start: d.at}}); top > deepest {
				return nil
			}
			continue
		}
		if top == 0 {
			continue
		}
		stack[top].last().end = d.at
		if d.step == Turns {
			stack[top] = append(stack[top], &branch{start: d.at})
			continue
		}
		outer := stack[top-1].last()
		outer.inner, stack = append(outer.inner, stack[top]), stack[:top]
	}
	return stack[0][0].inner
}

func (c choice) last() *branch { return c[len(c)-1] }

// Branches reports whether a template's conditionals run through the code.
func (c *Code) Branches() bool { return len(c.choices) > 0 }

// Variants returns copies of Text with one branch of each conditional, such that
// every branch is in at least one. It returns nil if that would take too many.
// It may be called once.
func (c *Code) Variants() [][]byte {
	const most = 8
	var variants [][]byte
	for range most {
		text := slices.Clone(c.Text)
		variants = append(variants, text)
		if choose(text, c.choices) {
			return variants
		}
	}
	return nil
}

// choose blanks all but one branch of each choice, an unread one if there is
// any, and reports whether all are now read.
func choose(text []byte, choices []choice) bool {
	unread := func(b *branch) bool { return !b.read }
	done := true
	for _, c := range choices {
		c = slices.DeleteFunc(slices.Clone(c), func(b *branch) bool { return len(bytes.TrimSpace(text[b.start:b.end])) == 0 })
		kept := max(0, slices.IndexFunc(c, unread))
		for i, b := range c {
			if i == kept {
				b.read = choose(text, b.inner)
			} else {
				blank(text[b.start:b.end])
			}
		}
		done = done && !slices.ContainsFunc(c, unread)
	}
	return done
}
