package lower

import "lookover/patterns/internal/ir"

// Search is a method that gives the position of an element or a piece of text, or -1.
type Search struct {
	// Method is its name, and StartsWith that of the method which tests for position 0.
	Method, StartsWith string
}

// Operands takes within.Method(sought) apart. Both are nil for anything else.
func (s Search) Operands(e ir.Expr) (within, sought ir.Expr) {
	if call, ok := e.(*ir.Call); ok && len(call.Args) == 1 {
		if method, ok := call.Fn.(*ir.Member); ok && method.Name == s.Method {
			return method.X, call.Args[0].Value
		}
	}
	return nil, nil
}

// Test reads a comparison of the method's result as the test of membership or
// prefix that it is. Any other operation comes back as it was.
func (s Search) Test(comparison *ir.Op) ir.Expr {
	at := comparison.Span
	within, sought := s.Operands(comparison.Args[0])
	position, ok := comparison.Args[1].(*ir.Lit)
	if within == nil || !ok || position.Kind != ir.Number {
		return comparison
	}
	is := func(operator ir.Operator, number string) bool {
		return comparison.Op == operator && position.Text == number
	}
	found := &ir.Op{Span: at, Op: ir.In, Args: []ir.Expr{sought, within}}
	switch {
	case is(ir.Greater, "-1"), is(ir.GreaterEqual, "0"):
		return found
	case is(ir.Equal, "-1"), is(ir.Less, "0"), is(ir.LessEqual, "-1"):
		return &ir.Op{Span: at, Op: ir.Not, Args: []ir.Expr{found}}
	case is(ir.Equal, "0"):
		return &ir.Call{Span: at, Fn: &ir.Member{Span: at, X: within, Name: s.StartsWith}, Args: []ir.Arg{{Value: sought}}}
	}
	return comparison
}
