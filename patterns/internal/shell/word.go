package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"
)

// maxConstant bounds the words of a variable that is filled in, as each may repeat the one before.
const maxConstant = 1000

// assignments reads NAME=VALUE. Those that last are noted, while a variable has had only one value.
func (r reader) assignments(list []*syntax.Assign, last bool) (sets []Assignment) {
	for _, a := range list {
		var words []Word
		switch {
		case a.Name == nil || a.Naked:
			continue
		case a.Array != nil:
			for _, element := range a.Array.Elems {
				words = append(words, r.word(element.Value))
			}
		default:
			words = []Word{r.word(a.Value)}
		}
		name, value := a.Name.Value, joined(words)
		if a.Append || a.Index != nil {
			value = joined([]Word{value, {Text: Gap, Expansions: []Expansion{{Variables: []string{name}}}}})
		}
		sets = append(sets, Assignment{name, value, r.spanOf(a)})
		if _, again := r.constants[name]; last {
			if r.constants[name] = nil; !again && !r.conditional && len(value.Expansions) == 0 && len(value.Text) < maxConstant {
				r.constants[name] = words
			}
		}
	}
	return sets
}

func joined(words []Word) (all Word) {
	texts := make([]string, len(words))
	for i, w := range words {
		if texts[i], all.Expansions = w.Text, append(all.Expansions, w.Expansions...); i == 0 {
			all.Span = w.Span
		}
		all.Span.End = w.Span.End
	}
	all.Text = strings.Join(texts, " ")
	return all
}

// words reads a command's words. A constant that holds several, such as a list of options, gives them all.
func (r reader) words(list []*syntax.Word) (words []Word) {
	for _, written := range list {
		w := r.word(written)
		if len(w.Expansions) > 0 || !splits(written) {
			words = append(words, w)
			continue
		}
		for text := range strings.FieldsSeq(w.Text) {
			words = append(words, Word{Text: text, Span: w.Span})
		}
	}
	return words
}

// splits reports whether a word is a variable without quotes, or an array's elements.
func splits(w *syntax.Word) bool {
	if len(w.Parts) != 1 {
		return false
	}
	if quoted, ok := w.Parts[0].(*syntax.DblQuoted); ok && len(quoted.Parts) == 1 {
		variable, ok := quoted.Parts[0].(*syntax.ParamExp)
		return ok && variable.Index != nil
	}
	_, ok := w.Parts[0].(*syntax.ParamExp)
	return ok
}

func (r reader) word(written *syntax.Word) Word {
	if written == nil || len(written.Parts) == 0 {
		return Word{}
	}
	r.output = nil
	var text strings.Builder
	w := Word{Span: r.spanOf(written)}
	r.addParts(&w, &text, written.Parts)
	w.Text = text.String()
	return w
}

func (r reader) addParts(w *Word, text *strings.Builder, parts []syntax.WordPart) {
	for _, part := range parts {
		var expansion Expansion
		switch part := part.(type) {
		case *syntax.Lit:
			text.WriteString(strings.TrimPrefix(part.Value, `\`))
			continue
		case *syntax.SglQuoted:
			text.WriteString(part.Value)
			continue
		case *syntax.DblQuoted:
			r.addParts(w, text, part.Parts)
			continue
		case *syntax.ParamExp:
			if part.Param != nil && r.constants[part.Param.Value] != nil && isPlain(part) {
				text.WriteString(joined(r.constants[part.Param.Value]).Text)
				continue
			}
			expansion = r.variable(part)
		case *syntax.CmdSubst:
			expansion.Commands = r.statements(part.Stmts)
		case *syntax.ProcSubst:
			expansion.Commands = r.statements(part.Stmts)
		}
		expansion.Span = r.spanOf(part)
		text.WriteString(Gap)
		w.Expansions = append(w.Expansions, expansion)
	}
}

func isPlain(p *syntax.ParamExp) bool {
	index, _ := p.Index.(*syntax.Word)
	return !p.Length && !p.Excl && p.Slice == nil && p.Repl == nil && p.Exp == nil && (p.Index == nil || index != nil && index.Lit() == "@")
}

func (r reader) variable(p *syntax.ParamExp) (e Expansion) {
	passes := p.Param != nil && !p.Length
	if p.Repl != nil && p.Repl.All && p.Repl.Orig != nil {
		pattern := p.Repl.Orig.Lit()
		passes = passes && !strings.HasPrefix(pattern, "[^") && !strings.HasPrefix(pattern, "[!")
	}
	if p.Exp != nil {
		other := r.word(p.Exp.Word)
		hides := p.Exp.Op == syntax.AlternateUnset || p.Exp.Op == syntax.AlternateUnsetOrNull
		passes = passes && !hides && (p.Exp.Op != syntax.OtherParamOps || other.Text != "Q")
		defaults := []syntax.ParExpOperator{syntax.DefaultUnset, syntax.DefaultUnsetOrNull, syntax.AssignUnset, syntax.AssignUnsetOrNull}
		for _, inner := range other.Expansions {
			if hides || slices.Contains(defaults, p.Exp.Op) {
				e.Variables, e.Commands = append(e.Variables, inner.Variables...), append(e.Commands, inner.Commands...)
			}
		}
	}
	if passes {
		e.Variables = append(e.Variables, p.Param.Value)
	}
	return e
}
