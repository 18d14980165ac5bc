package automation

import (
	"slices"
	"strings"
)

// reference is a part of a context, such as github.event.issue.title, that an expression's value may hold.
type reference struct {
	// path is in lower case, with "*" for an index.
	path string
	// whole says that all below the path is printed too, and parsed that it is text that was read as JSON.
	whole, parsed bool
}

// expression is one ${{ }} in a value, from start to end.
type expression struct {
	start, end int
	yields     []reference
}

// expressionsIn parses the expressions of a workflow's value.
func expressionsIn(text string) (all []expression) {
	for at := 0; ; {
		next := strings.Index(text[at:], "${{")
		if next < 0 {
			return all
		}
		p := &expressionParser{rest: text[at+next+len("${{"):]}
		yields := p.either()
		_, after, closed := strings.Cut(p.rest, "}}")
		if !closed {
			return all
		}
		all, at = append(all, expression{at + next, len(text) - len(after), yields}), len(text)-len(after)
	}
}

// expressionParser reads GitHub's expression language. Each rule of its grammar returns what the value may hold.
type expressionParser struct {
	rest  string
	depth int
}

// maxExpressionDepth is GitHub's own limit.
const maxExpressionDepth = 50

// take passes the first of some tokens that comes next.
func (p *expressionParser) take(tokens ...string) bool {
	p.rest = strings.TrimLeft(p.rest, " \t\n")
	return slices.ContainsFunc(tokens, func(token string) (found bool) {
		p.rest, found = strings.CutPrefix(p.rest, token)
		return found
	})
}

func (p *expressionParser) either() (yields []reference) {
	if p.depth++; p.depth <= maxExpressionDepth {
		for yields = p.both(); p.take("||"); {
			yields = append(yields, p.both()...)
		}
	}
	p.depth--
	return yields
}

// both yields its last operand, as an earlier one is the result only when it is empty.
func (p *expressionParser) both() []reference {
	yields := p.comparison()
	for p.take("&&") {
		yields = p.comparison()
	}
	return yields
}

func (p *expressionParser) comparison() []reference {
	yields := p.operand()
	for p.take("==", "!=", "<=", ">=", "<", ">") {
		p.operand()
		yields = nil
	}
	return yields
}

func (p *expressionParser) operand() []reference {
	negated := false
	for p.take("!") {
		negated = true
	}
	yields := p.primary()
	for key, ok := p.selector(); ok; key, ok = p.selector() {
		for i := range yields {
			if !yields[i].parsed && len(yields[i].path) < 200 {
				yields[i].path += "." + key
			}
		}
	}
	if negated {
		return nil
	}
	return yields
}

func (p *expressionParser) selector() (key string, ok bool) {
	switch {
	case p.take(".*"):
		return "*", true
	case p.take("."):
		return p.name(), true
	case !p.take("["):
		return "", false
	case p.take("'"):
		key = strings.ToLower(p.text())
	default:
		p.take("*")
		p.either()
		key = "*"
	}
	p.take("]")
	return key, true
}

func (p *expressionParser) primary() []reference {
	if p.take("(") {
		defer p.take(")")
		return p.either()
	}
	if p.take("'") {
		p.text()
		return nil
	}
	name := p.name()
	if p.take("(") {
		return p.call(name)
	}
	return []reference{{path: name}}
}

func (p *expressionParser) call(function string) (yields []reference) {
	for i, more := 0, true; more; i++ {
		argument := p.either()
		more = p.take(",")
		if isPredicate := function == "case" && i%2 == 0 && more; !isPredicate {
			yields = append(yields, argument...)
		}
	}
	p.take(")")
	for i := range yields {
		yields[i].whole = yields[i].whole || function == "tojson" || function == "join"
		yields[i].parsed = yields[i].parsed || function == "fromjson"
	}
	if !slices.Contains([]string{"format", "join", "tojson", "fromjson", "case"}, function) {
		return nil // The others give a truth value or a digest.
	}
	return yields
}

func (p *expressionParser) name() string {
	rest := strings.TrimLeft(p.rest, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-")
	name := p.rest[:len(p.rest)-len(rest)]
	p.rest = rest
	return strings.ToLower(name)
}

// text reads a string after its opening quote. Two quotes stand for one.
func (p *expressionParser) text() (text string) {
	for again := true; again; p.rest, again = strings.CutPrefix(p.rest, "'") {
		text, p.rest, _ = strings.Cut(p.rest, "'")
	}
	return text
}
