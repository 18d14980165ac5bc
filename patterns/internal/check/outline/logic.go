package outline

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// PassesErrorOn reports a branch that only leaves if a call has returned an error, which other languages do unwritten.
func PassesErrorOn(file *ir.File, branch *ir.If) bool {
	not, ok := branch.Cond.(*ir.Op)
	if !ok || not.Op != ir.Not || len(branch.Else) > 0 || len(branch.Then) == 0 || len(branch.Then) > 2 {
		return false
	}
	test, ok := not.Args[0].(*ir.Op)
	_, leaves := branch.Then[len(branch.Then)-1].(*ir.Exit)
	return ok && leaves && test.Op == ir.Equal && slices.ContainsFunc(file.Dialect.ErrorNames, words.Of(ir.LastName(test.Args[0])).EndsIn)
}
