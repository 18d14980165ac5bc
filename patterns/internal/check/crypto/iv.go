package crypto

import (
	"slices"
	"strconv"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// ivPositions has, by matcher, the argument that must not be a fixed buffer.
var ivPositions = map[string]int{"first-argument": 0, "second-argument": 1, "third-argument": 2}

// fixedIVs keeps the constant IVs and, of the others, those that are allocated and never filled.
func fixedIVs(f *check.File) []check.Match {
	matches := slices.DeleteFunc(slices.Clone(f.Matches), func(m check.Match) bool { return m.Matcher != "" })
	for m, call := range f.Calls {
		position, mayBeFixed := ivPositions[m.Matcher]
		if mayBeFixed && isFixedBuffer(f, ivOf(call, position), 3) {
			m.Confidence = finding.HighConfidence
			matches = append(matches, m)
		}
	}
	return matches
}

func ivOf(call *ir.Call, position int) ir.Expr {
	for i, arg := range call.Args {
		if arg.Name == "" && i == position || words.Of(arg.Name).Has("iv nonce salt initialization_vector") {
			return arg.Value
		}
	}
	return nil
}

// isFixedBuffer reports whether an expression is a fresh or literal buffer, through at most hops variables and parameters.
func isFixedBuffer(f *check.File, e ir.Expr, hops int) bool {
	switch e := e.(type) {
	case *ir.Cast:
		return isFixedBuffer(f, e.X, hops)
	case *ir.Record:
		if len(e.Items) > 1 {
			return !slices.ContainsFunc(e.Items, func(item ir.Item) bool { return !isLiteral(item.Value) })
		}
		// An array that is made by its length is lowered to a spread of that.
		if len(e.Items) != 1 || !e.Items[0].Spread {
			return false
		}
		length, ok := e.Items[0].Value.(*ir.Op)
		return ok && length.Op == ir.Arithmetic
	case *ir.Op:
		if e.Op == ir.Multiply {
			return slices.ContainsFunc(e.Args, func(side ir.Expr) bool { _, isText := ir.StringOf(side); return isText })
		}
		return e.Op == ir.Slice && isFixedBuffer(f, e.Args[0], hops)
	case *ir.Call:
		if words.OneOf(ir.LastName(e), "from fromhex unhexlify b64decode") && len(e.Args) > 0 && isLiteral(e.Args[0].Value) {
			return true
		}
		return slices.Contains(f.Labels(e), facts.Zeroes) && len(e.Args) > 0 && isLength(f, e.Args[0].Value)
	case *ir.Name:
		return hops > 0 && holdsFixedBuffer(f, e, hops-1)
	}
	return false
}

func isLength(f *check.File, e ir.Expr) bool {
	if lit, ok := e.(*ir.Lit); ok {
		return lit.Kind == ir.Number
	}
	return words.Of(ir.LastName(e)).EndsIn("size len length") || slices.ContainsFunc(f.Facts().Of(e).Constants, func(text string) bool {
		_, err := strconv.Atoi(text)
		return err == nil
	})
}

// holdsFixedBuffer reports whether a variable is given a fresh buffer, and nothing that could fill it sees it before this use.
func holdsFixedBuffer(f *check.File, use *ir.Name, hops int) bool {
	var earlier []*ir.Name
	if fn := clue.At(f.Code, use.Span).Func; fn != nil {
		earlier = mentions(f.Code, use.ID, ir.Span{Start: fn.Start, End: use.Start})
		if position := fn.ParamIndex(use.ID); position >= 0 {
			return len(earlier) == 0 && slices.ContainsFunc(outline.All[*ir.Call](f.Code), func(call *ir.Call) bool {
				return position < len(call.Args) && slices.Contains(f.Facts().Of(call).Callees, fn) && isFixedBuffer(f, call.Args[position].Value, hops)
			})
		}
	}
	if len(earlier) > 0 {
		return len(earlier) == 1 && isDeclaredFixed(f, earlier[0], hops)
	}
	return isFixedField(f, use, hops)
}

func isDeclaredFixed(f *check.File, variable *ir.Name, hops int) bool {
	return slices.ContainsFunc(outline.All[*ir.Assign](f.Code), func(a *ir.Assign) bool {
		// Where a declaration alone makes an array, it is full of zeroes.
		return a.Target == ir.Expr(variable) && (a.Value == nil && a.Type != nil || isFixedBuffer(f, a.Value, hops))
	})
}

// isFixedField reports whether a field or a variable of the file is a fresh buffer that is only ever used as an IV.
func isFixedField(f *check.File, use *ir.Name, hops int) bool {
	others := slices.DeleteFunc(mentions(f.Code, use.ID, ir.Span{End: int32(len(f.Text))}), func(n *ir.Name) bool { //nolint:gosec // files are small
		return slices.ContainsFunc(f.Matches, func(m check.Match) bool { return m.Span.Contains(n.Span) })
	})
	if slices.ContainsFunc(outline.All[*ir.Member](f.Code), func(m *ir.Member) bool { return m.Name == use.ID }) {
		return false
	}
	if class := clue.At(f.Code, use.Span).Class; class != nil && len(others) == 0 {
		return slices.ContainsFunc(class.Fields, func(field ir.Field) bool { return field.Name == use.ID && isFixedBuffer(f, field.Value, hops) })
	}
	return len(others) == 1 && isDeclaredFixed(f, others[0], hops)
}

func mentions(code *ir.File, variable string, within ir.Span) []*ir.Name {
	return slices.DeleteFunc(outline.All[*ir.Name](code), func(n *ir.Name) bool { return n.ID != variable || !within.Contains(n.Span) })
}
