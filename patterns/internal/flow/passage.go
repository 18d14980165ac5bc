package flow

import (
	"lookover/patterns/internal/spec"
)

// computed returns what a call's rows make of its operands.
func (it *interpreter) computed(rows []applied, s *site) *value {
	var out *value
	var cleans bits
	var escapes removals
	says, done := false, false
	for _, r := range rows {
		cleans, escapes = cleans|r.cleans, escapes|r.escapes
		passes := r.passes
		if r.Does != "" && r.Does != spec.Data {
			if !done {
				out = joinResults(out, it.perform(r, s))
			}
			passes, done = passes[min(1, len(passes)):], true
		}
		for _, p := range passes {
			if out = out.plusMarks(it.move(p, s)); p.To == nil && !p.Part && p.From != nil {
				out = keepingText(out, valuesOf(s.pick(p.From))...)
			}
		}
		says = says || done || r.Passes != nil || r.Source != ""
	}
	if cleans == 0 {
		return out
	}
	if cleans&pathKind != 0 {
		cleans |= lacksDots // So it stays safe as one of a path's segments.
	}
	if !says {
		out = markedValue(mergeMarks(it.contents(s.this), marksOf(s.args)))
	}
	if len(objectsOf(out)) > 0 {
		out = markedValue(deepMarks(out))
	}
	out = out.withMarks(rewritten(out.read().marks, cleans))
	if escapes != 0 && cleans&wholly == 0 && len(out.read().marks) > 0 {
		// Its literal parts were escaped too, so they no longer open a tag or a string.
		return markedValue(escaped(out.marks, cleans, escapes))
	}
	out = out.withMarks(cleaned(out.read().marks, cleans))
	it.noteResolved(out.read().marks)
	return out
}

// keepingText gives a result the literal parts of the text that passes into it whole.
func keepingText(out *value, texts ...*value) *value {
	if out.read().text != "" {
		return out
	}
	for _, text := range texts {
		if from := flat(text).read(); from.text != "" || len(from.consts) > 0 {
			out = out.clone()
			out.text, out.consts, out.traits = from.text, from.consts, out.traits|from.traits&quotesUnknown
			break
		}
	}
	return out
}

// move moves data as one passage says, and returns what goes to the result.
func (it *interpreter) move(p passage, s *site) (result []mark) {
	if p.From == nil && p.To == nil && !p.Part && !p.Decodes && p.vouches == 0 {
		return nil
	}
	marks := p.moved(s)
	if p.To == nil {
		return marks
	}
	for _, to := range p.To {
		if to.Kind == spec.Result {
			result = marks
			continue
		}
		for _, target := range s.pick(spec.Args{to}) {
			it.fill(target, cleaned(marks, p.cleans))
		}
	}
	return result
}

// moved returns the data that a passage takes: that of its From, or else of every operand.
func (p passage) moved(s *site) []mark {
	marks := marksOf(s.pick(p.From))
	if p.From == nil {
		marks = mergeMarks(deepMarks(s.this), marksOf(s.args))
	}
	return p.changed(marks, s)
}

func (p passage) changed(marks []mark, s *site) []mark {
	if p.Next {
		return s.computedFrom(marks)
	}
	if p.Part || p.vouches != 0 {
		key := s.key()
		if !p.Part && p.cleans&wholly != 0 {
			key = copyKey + " " + key
		}
		marks = partsOf(marks, key, true)
		for _, m := range marks {
			m.from.vouches |= p.vouches
		}
	}
	if p.Decodes {
		return decoded(marks)
	}
	return marks
}
