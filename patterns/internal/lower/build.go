package lower

import "lookover/patterns/internal/ir"

// This file builds the pieces of IR that the syntax of several languages comes down to.

// Apply applies an operator.
func Apply(at ir.Span, op ir.Operator, operands ...ir.Expr) *ir.Op {
	return &ir.Op{Span: at, Op: op, Args: operands}
}

// Opaque is a number or a truth value of which nothing is known.
func Opaque(at ir.Span, operands ...ir.Expr) ir.Expr { return Apply(at, ir.Arithmetic, operands...) }

// Eval makes a statement of an expression.
func Eval(x ir.Expr) ir.Stmt { return &ir.Eval{Span: x.Pos(), X: x} }

// Declare makes a variable of the current block.
func Declare(at ir.Span, target, value ir.Expr) ir.Stmt {
	return Eval(&ir.Assign{Span: at, Target: target, Value: value, Binding: ir.DeclareBlock})
}

// After scopes some statements to the one that follows them.
func After(first []ir.Stmt, s ir.Stmt) ir.Stmt {
	if len(first) == 0 {
		return s
	}
	return &ir.Block{Span: s.Pos(), Body: append(first, s)}
}

// Again reads a place a second time, unless finding it has effects: nested,
// those would double the work at every level.
func Again(place ir.Expr) ir.Expr {
	repeatable := true
	ir.Walk(place, func(n ir.Node) bool {
		switch n.(type) {
		case *ir.Assign, *ir.Func, *ir.Class, *ir.Do:
			repeatable = false
		}
		return repeatable
	})
	if !repeatable {
		return &ir.Unknown{Span: place.Pos(), Syntax: "repeated operand"}
	}
	return place
}

// Step is "++" or, if down, "--".
func Step(at ir.Span, target ir.Expr, down, yieldsOld bool) ir.Expr {
	one := &ir.Lit{Span: at, Kind: ir.Number, Text: "1"}
	forward, back := ir.Add, ir.Subtract
	if down {
		forward, back = back, forward
	}
	assign := &ir.Assign{Span: at, Target: target, Value: Apply(at, forward, Again(target), one)}
	if yieldsOld {
		return Apply(at, back, assign, one)
	}
	return assign
}

// Negative is the unary minus, which is part of a literal number.
func Negative(at ir.Span, operand ir.Expr) ir.Expr {
	if lit, ok := operand.(*ir.Lit); ok && lit.Kind == ir.Number && lit.Text != "" && lit.Text[0] != '-' {
		return &ir.Lit{Span: at, Kind: ir.Number, Text: "-" + lit.Text}
	}
	return Opaque(at, operand)
}

// Storing is a method that stores each parameter in the receiver's field of its name.
func Storing(name, self string, at ir.Span, fields []ir.Field) *ir.Func {
	fn := &ir.Func{Span: at, Name: name, Self: self}
	for _, field := range fields {
		own := &ir.Member{Span: field.Span, X: &ir.Name{Span: field.Span, ID: self}, Name: field.Name}
		fn.Params = append(fn.Params, ir.Param{Span: field.Span, Name: field.Name, Type: field.Type})
		fn.Body = append(fn.Body, Eval(&ir.Assign{Span: field.Span, Target: own, Value: &ir.Name{Span: field.Span, ID: field.Name}}))
	}
	return fn
}
