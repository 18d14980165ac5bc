package lower

import (
	"slices"

	"lookover/patterns/internal/ir"
)

// Jumps lowers goto for one function. A jump forwards leaves a switch that is put around the code
// before its label. A jump backwards adds no path, as that code has been read.
type Jumps struct {
	waiting map[string][]*ir.Block
	landed  int
}

// maxLabels bounds the labels of one function, as each may nest all the code before it.
const maxLabels = 64

// To returns the statement that stands for a goto.
func (j *Jumps) To(at ir.Span, label string) ir.Stmt {
	if j.waiting == nil {
		j.waiting = map[string][]*ir.Block{}
	}
	jump := &ir.Block{Span: at}
	j.waiting[label] = append(j.waiting[label], jump)
	return jump
}

// Land returns the statements before a label, with the jumps among them leading to their end.
func (j *Jumps) Land(file *ir.File, before []ir.Stmt, label string) []ir.Stmt {
	jumps := j.waiting[label]
	delete(j.waiting, label)
	if len(jumps) == 0 || len(before) == 0 || before[0].Pos().Start > jumps[0].Start {
		return before
	}
	if j.landed++; j.landed > maxLabels {
		file.NoteTooDeep(jumps[0].Span)
		return before
	}
	first := len(before) - 1
	for before[first].Pos().Start > jumps[0].Start {
		first--
	}
	for _, jump := range jumps {
		jump.Body = []ir.Stmt{&ir.Exit{Span: jump.Span, Kind: ir.Break}}
	}
	skipped := ir.Case{Span: ir.Span{Start: before[first].Pos().Start, End: before[len(before)-1].Pos().End}}
	for _, s := range before[first:] {
		if eval, ok := s.(*ir.Eval); ok {
			if declared, ok := eval.X.(*ir.Assign); ok && declared.Binding == ir.DeclareBlock {
				declared.Binding = ir.DeclareFunc // The code after the label sees it.
			}
		}
		if skipped.Body = append(skipped.Body, s); catchesJump(s, jumps) {
			skipped.Body = append(skipped.Body, &ir.If{Span: s.Pos(), Cond: Opaque(s.Pos()), Then: []ir.Stmt{&ir.Exit{Span: s.Pos(), Kind: ir.Break}}})
		}
	}
	return append(before[:first:first], &ir.Switch{Span: skipped.Span, Cases: []ir.Case{skipped}})
}

// catchesJump reports whether a statement has a loop or a switch of its own around a jump, which then leaves only that.
func catchesJump(s ir.Stmt, jumps []*ir.Block) bool {
	return ir.Holds(s, func(n ir.Node) bool {
		switch n.(type) {
		case *ir.Loop, *ir.Switch:
			next, _ := slices.BinarySearchFunc(jumps, n.Pos().Start, func(jump *ir.Block, at int32) int { return int(jump.Start - at) })
			return next < len(jumps) && n.Pos().Contains(jumps[next].Span)
		}
		return false
	})
}
