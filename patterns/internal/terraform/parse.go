// Package terraform reads Terraform's files with HashiCorp's parser, and works out what their blocks are given.
//
// It has an evaluator of its own, as HCL's has no bound on its work, forgets where a value
// was written, and makes a whole list, text or policy unknown for one unknown part.
package terraform

import (
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"lookover/internal/bounded"
	"lookover/patterns/internal/ir"
)

// IsConfiguration reports whether a file holds a module's blocks.
func IsConfiguration(name string) bool { return path.Ext(name) == ".tf" || path.Ext(name) == ".tofu" }

// IsValues reports whether a file gives variables their values.
func IsValues(name string) bool { return path.Ext(name) == ".tfvars" }

// File is one parsed file. It is shared, and must not be changed.
type File struct {
	Source *ir.File
	Blocks []*Block
	// Unread are the parts that did not parse.
	Unread []ir.Span

	values hclsyntax.Attributes
}

// Block is a block at the top of a file.
type Block struct {
	File *File
	// Kind is the keyword, such as resource. Only resources and data sources have a Type.
	Kind, Type, Name string
	// Header spans the keyword and the labels.
	Span, Header ir.Span

	body *hclsyntax.Body
	// References returns the addresses of the blocks that it mentions.
	References func() []string
}

// Parse reads as much of a file as it can.
func Parse(source *ir.File) *File {
	f := &File{Source: source}
	body, problems := bounded.HCL(source.Text)
	f.values = body.Attributes
	for _, b := range body.Blocks {
		if b.Body != nil {
			f.Blocks = append(f.Blocks, newBlock(f, b))
		}
	}
	for _, problem := range problems {
		if problem.Severity == hcl.DiagError && problem.Subject != nil {
			f.Unread = append(f.Unread, f.lostFrom(rangeOf(*problem.Subject)))
		}
	}
	return f
}

// lostFrom extends an error to the next block that the parser found, as it skips ahead to recover.
func (f *File) lostFrom(fault ir.Span) ir.Span {
	next, _ := slices.BinarySearchFunc(f.Blocks, fault.Start+1, func(b *Block, at int32) int { return int(b.Span.Start - at) })
	if next < len(f.Blocks) {
		return ir.Span{Start: fault.Start, End: f.Blocks[next].Span.Start}
	}
	return spanOf(int(fault.Start), len(f.Source.Text))
}

func newBlock(f *File, parsed *hclsyntax.Block) *Block {
	b := &Block{File: f, Kind: parsed.Type, Span: rangeOf(parsed.Range()), Header: rangeOf(parsed.DefRange()), body: parsed.Body}
	for _, label := range parsed.Labels {
		b.Type, b.Name = b.Name, label
	}
	b.References = sync.OnceValue(b.findReferences)
	return b
}

// Address is the name by which other blocks refer to this one.
func (b *Block) Address() string {
	switch b.Kind {
	case "resource":
		return b.Type + "." + b.Name
	case "data":
		return "data." + b.Type + "." + b.Name
	case "variable":
		return "var." + b.Name
	}
	return b.Kind + "." + b.Name
}

func (b *Block) findReferences() (addresses []string) {
	_ = hclsyntax.VisitAll(b.body, func(n hclsyntax.Node) hcl.Diagnostics { // The visitor reports nothing.
		if reference, ok := n.(*hclsyntax.ScopeTraversalExpr); ok {
			address, _ := splitAddress(reference.Traversal)
			addresses = append(addresses, address)
		}
		return nil
	})
	return slices.Compact(slices.Sorted(slices.Values(addresses)))
}

// splitAddress parts a reference into the address of a block or a local, and the steps into its value.
func splitAddress(reference hcl.Traversal) (address string, rest hcl.Traversal) {
	address, rest = reference.RootName(), reference[1:]
	for len(rest) > 0 && (!strings.Contains(address, ".") || strings.HasPrefix(address, "data.") && strings.Count(address, ".") == 1) {
		attribute, ok := rest[0].(hcl.TraverseAttr)
		if !ok {
			break
		}
		address, rest = address+"."+attribute.Name, rest[1:]
	}
	return address, rest
}

// Literal returns an argument that is plain quoted text, with its span inside the quotes.
func (b *Block) Literal(argument string) (text string, span ir.Span, ok bool) {
	attribute := b.body.Attributes[argument]
	if attribute == nil {
		return "", span, false
	}
	template, ok := attribute.Expr.(*hclsyntax.TemplateExpr)
	if !ok || !template.IsStringLiteral() {
		return "", span, false
	}
	literal, _ := template.Parts[0].(*hclsyntax.LiteralValueExpr)
	return constant(literal.Val).Text, rangeOf(literal.Range()), true
}

// Dir returns the folder of the block's module.
func (b *Block) Dir() string { return path.Dir(b.File.Source.Path) }

// Entry returns where a value's way enters the block, or else its header.
func (b *Block) Entry(way []Place) (at Place, enters bool) {
	for _, p := range way {
		if p.File == b.File.Source && b.Span.Contains(p.Span) {
			return p, true
		}
	}
	return Place{File: b.File.Source, Span: b.Header}, false
}

// Has reports whether the block sets an argument.
func (b *Block) Has(argument string) bool { return b.body.Attributes[argument] != nil }

// Source returns where a module's call gets it from, or "".
func (b *Block) Source() string {
	source, _, _ := b.Literal("source")
	return source
}

// Callee returns the folder of the project's own module that a block calls.
func (b *Block) Callee() (dir string, ok bool) {
	source := b.Source()
	return path.Join(b.Dir(), source), b.Kind == "module" && isLocal(source)
}

func isLocal(source string) bool {
	first, _, _ := strings.Cut(source, "/")
	return first == "." || first == ".."
}

func rangeOf(r hcl.Range) ir.Span { return spanOf(r.Start.Byte, max(r.Start.Byte, r.End.Byte)) }

func spanOf(start, end int) ir.Span {
	return ir.Span{Start: int32(start), End: int32(end)} //nolint:gosec // a reviewed file is far below 2 GiB
}
