package access

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// overwrittenTie finds a record that is given its owner or its checked id first, and the request's fields on top of that.
func (e *endpoint) overwrittenTie() (check.Match, bool) {
	for _, x := range clue.Own[ir.Expr](e.Handler) {
		var field string
		switch x := x.(type) {
		case *ir.Record:
			field = e.spreadOver(x)
		case *ir.Call:
			field = e.decodedOver(x)
		}
		if field != "" {
			return check.At(outline.FirstLine(e.File, x.Pos()), "",
				"The request's fields are written over `"+field+"` after it was set, so the client can name someone else's."), true
		}
	}
	return check.Match{}, false
}

// ties reports whether a field is set to the caller, or to an id that has been related to them.
func (e *endpoint) ties(field string, value ir.Expr) bool {
	if !words.Of(field).EndsIn("id owner user creator author") {
		return false
	}
	return e.who.Is(value) || strings.EqualFold(field, "id") && slices.ContainsFunc(e.who.Fields(value), isID) && e.relatesToCaller(value)
}

func (e *endpoint) spreadOver(record *ir.Record) (field string) {
	var tied []string
	for _, item := range record.Items {
		key, _ := ir.StringOf(item.Key)
		_, isWhole := e.who.Of(item.Value).Part()
		switch {
		case item.Spread && isWhole && len(tied) > 0 && len(e.who.Of(item.Value).Classes) == 0:
			field = tied[0]
		case key == field:
			field = ""
		case !item.Spread && e.ties(key, item.Value):
			tied = append(tied, key)
		}
	}
	return field
}

// decodedOver looks at a library's call that fills an object from the request.
func (e *endpoint) decodedOver(call *ir.Call) string {
	if len(call.Args) == 0 || len(e.who.Of(call).Callees) > 0 || !words.Of(ir.LastName(call)).Has("decode unmarshal bind body_parser") {
		return ""
	}
	target := call.Args[len(call.Args)-1].Value
	if address, ok := target.(*ir.Op); ok && address.Op == ir.Address {
		target = address.Args[0]
	}
	made := e.who.Resolved(target)
	isSent := func(x ir.Expr) bool { return e.who.IsContext(x) || len(e.who.Of(x).Inputs) > 0 }
	if !facts.IsLiteral(made) || !e.who.Derives(call.Fn, isSent) && (len(call.Args) < 2 || !e.who.Derives(call.Args[0].Value, isSent)) {
		return ""
	}
	for _, literal := range outline.Within[*ir.Call](made) {
		for _, arg := range literal.Args {
			if literal.New && e.ties(arg.Name, arg.Value) && e.isDecoded(target, arg.Name) && !e.isUsedAfter(call, ir.Dotted(target)+"."+arg.Name) {
				return arg.Name
			}
		}
	}
	return ""
}

// isDecoded reports whether an object's class has a field that a decoder sets.
func (e *endpoint) isDecoded(object ir.Expr, name string) bool {
	return slices.ContainsFunc(e.f.Types(e.File, object), func(t facts.Type) bool {
		field := fieldNamed(t.Class, name)
		return field.Name != "" && name[:1] != strings.ToLower(name[:1]) && !clue.IsUntagged(field)
	})
}

// isUsedAfter reports whether the handler sets a field again, or compares it, after a call.
func (e *endpoint) isUsedAfter(call *ir.Call, dotted string) bool {
	return clue.Holds(e.Handler, func(x ir.Expr) bool {
		operands := []ir.Expr{}
		if assign, ok := x.(*ir.Assign); ok {
			operands = append(operands, assign.Target)
		} else if left, right, compares := clue.Compared(x); compares {
			operands = append(operands, left, right)
		}
		return x.Pos().Start > call.Start && slices.ContainsFunc(operands, func(operand ir.Expr) bool { return ir.Dotted(operand) == dotted })
	})
}
