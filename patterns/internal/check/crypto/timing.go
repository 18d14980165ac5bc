package crypto

import (
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// variableTimeComparisons finds a signature compared with an HMAC, and a key from the request compared with the server's.
func variableTimeComparisons(f *check.File) []check.Match {
	if !clue.Mentions(f, "hmac", "key", "secret", "token") {
		return nil
	}
	var matches []check.Match
	for _, fn := range outline.All[*ir.Func](f.Code) {
		for _, test := range clue.Comparisons(fn) {
			x, left, right := test.Whole, test.Left, test.Right
			if isLiteral(left) || isLiteral(right) || isConstantTime(x) {
				continue
			}
			for _, pair := range [][2]ir.Expr{{left, right}, {right, left}} {
				if name := secretCompared(f, fn, pair[0], pair[1]); name != "" {
					m := check.At(x.Pos(), "", "")
					m.Sink, m.Repeat.Kind = "`"+name+"`", ir.Dotted(pair[1]) // One helper mends all the comparisons with a secret.
					matches = append(matches, m)
					break
				}
			}
		}
	}
	return matches
}

func isLiteral(e ir.Expr) bool {
	_, ok := e.(*ir.Lit)
	return ok || ir.Dotted(e) == "undefined"
}

func secretCompared(f *check.File, fn *ir.Func, given, known ir.Expr) string {
	name := clue.ValueName(given)
	if words.Of(name).EndsIn("signature sig mac hmac") && words.In(fn.Body...).Has("hmac") && len(f.Facts().Of(given).Constants) == 0 {
		return name
	}
	expected := words.Of(clue.ValueName(known))
	_, isVariable := known.(*ir.Name)
	fixed := isVariable && ir.LastName(known) == strings.ToUpper(ir.LastName(known)) || words.Of(ir.Dotted(known)).Has("env environ config settings")
	// A constant of that name may also be the name of the header.
	isHeaderName := strings.HasPrefix(string(expected), "_x_") || words.In(given).Has("to_upper to_lower to_upper_case to_lower_case")
	if !fixed || isHeaderName || !expected.EndsIn("api_key secret secret_key token admin_key") {
		return ""
	}
	field, _ := f.Facts().Of(given).Field()
	return field.Key
}

func isConstantTime(test ir.Expr) bool {
	call, ok := test.(*ir.Call)
	return ok && words.In(call.Fn).Has("hmac_equal subtle")
}
