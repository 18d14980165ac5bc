package java

import "lookover/patterns/internal/lower"

// repair respells the valid syntax that the grammar predates or gets wrong.
func repair(d *lower.Draft, _ lower.Parsed) {
	for i := 0; i < len(d.Tokens); i++ {
		previous, next := d.At(i-1), d.At(i+1)
		switch d.At(i).Text {
		case "module":
			if previous.Is("import") && next.IsWord {
				d.Drop(i, i+1)
			}
		case "super", "this":
			if next.Is("(") { // the grammar allows this only as a constructor's first statement
				d.Disguise(i)
				if previous.Is(">") && previous.Opener > 0 {
					d.Drop(previous.Opener, i)
				}
			}
		case "case":
			i = repairLabel(d, i+1) - 1
		case "instanceof":
			i = repairPattern(d, i+1, patternEnd(d, i+1)) - 1
		case "@":
			end := afterAnnotations(d, i)
			if d.At(end).Is(".") && d.At(end+1).Is(".") { // String @Nullable ... names
				d.Drop(i, end)
			}
			i = end - 1
		}
	}
}

func afterAnnotations(d *lower.Draft, i int) int {
	for d.At(i).Is("@") {
		if i = d.AfterName(i + 1); d.At(i).Is("(") {
			i = d.After(i)
		}
	}
	return i
}

// patternEnd returns the index after the type at start, and after its components if it has any.
func patternEnd(d *lower.Draft, start int) int {
	end := d.AfterName(afterAnnotations(d, start))
	for _, bracket := range [...]string{"<", "("} {
		if d.At(end).Is(bracket) {
			end = d.After(end)
		}
	}
	return end
}

// repairLabel keeps the first of several patterns, as none of them may bind a name. It returns the label's end.
func repairLabel(d *lower.Draft, start int) int {
	end, comma := start, 0
	for ; end < len(d.Tokens) && !d.At(end).Is("->", ":", "when", ";", "case"); end = d.After(end) {
		if comma == 0 && d.At(end).Is(",") {
			comma = end
		}
	}
	repairPattern(d, start, end)
	if comma > 0 && d.At(comma-1).Is("_", ")") && !d.At(start).Is("(") {
		d.Drop(comma, end)
	}
	return end
}

// repairPattern drops modifiers, and makes one word of a record's qualified name. It returns end.
func repairPattern(d *lower.Draft, start, end int) int {
	for i := start; i < end; {
		next := i + 1
		switch t := d.At(i); {
		case t.Is("final"):
			d.Drop(i, next)
		case t.Is("@"):
			next = afterAnnotations(d, i)
			d.Drop(i, next)
		case t.IsWord:
			next = d.AfterName(i)
			if d.At(next).Is("(") || d.At(next).Is("<") && d.At(d.After(next)).Is("(") {
				for at := t.End; at < d.At(next-1).Start; at++ {
					d.Text[at] = '_'
				}
			}
		}
		i = next
	}
	return end
}
