// Package terraform reads Terraform's files with HashiCorp's parser, and works out what their blocks are given.
//
// It has an evaluator of its own, as HCL's has no bound on its work, forgets where a value
// was written, and makes a whole list, text or policy unknown for one unknown part.
package terraform

import (
	"bytes"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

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
	if nestsTooDeep(source.Text, hclsyntax.LexConfig) {
		f.Unread = []ir.Span{spanOf(0, len(source.Text))}
		return f
	}
	parsed, problems := hclsyntax.ParseConfig(source.Text, "", hcl.InitialPos)
	body, _ := parsed.Body.(*hclsyntax.Body)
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

// nestsTooDeep guards the parser, which recurses at each bracket, sign and condition with no limit of its own.
func nestsTooDeep(text []byte, lex func([]byte, string, hcl.Pos) (hclsyntax.Tokens, hcl.Diagnostics)) bool {
	const mostLevels = 5000
	marks := 0
	for _, mark := range []byte("([{!-?*") {
		marks += bytes.Count(text, []byte{mark})
	}
	if marks <= mostLevels {
		return false
	}
	tokens, _ := lex(text, "", hcl.InitialPos) // The parser reports the same problems.
	closers := map[hclsyntax.TokenType]hclsyntax.TokenType{
		hclsyntax.TokenOParen: hclsyntax.TokenCParen, hclsyntax.TokenOBrack: hclsyntax.TokenCBrack, hclsyntax.TokenOBrace: hclsyntax.TokenCBrace,
		hclsyntax.TokenOQuote: hclsyntax.TokenCQuote, hclsyntax.TokenOHeredoc: hclsyntax.TokenCHeredoc,
		hclsyntax.TokenTemplateInterp: hclsyntax.TokenTemplateSeqEnd,
	}
	type bracket struct {
		closer     hclsyntax.TokenType
		depthAfter int
	}
	opened, depth := []bracket{{closer: hclsyntax.TokenNil}}, 0
	for _, token := range tokens {
		switch inner := &opened[len(opened)-1]; token.Type {
		case inner.closer:
			depth, opened = inner.depthAfter, opened[:len(opened)-1]
		case hclsyntax.TokenBang, hclsyntax.TokenMinus, hclsyntax.TokenQuestion, hclsyntax.TokenTemplateControl:
			depth++
		case hclsyntax.TokenStar:
			inner.depthAfter++ // What follows a splat lies inside it.
		default:
			if closer, opens := closers[token.Type]; opens {
				opened, depth = append(opened, bracket{closer, depth}), depth+1
			}
		}
		if depth > mostLevels {
			return true
		}
	}
	return false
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
	return path.Join(path.Dir(b.File.Source.Path), source), b.Kind == "module" && isLocal(source)
}

func isLocal(source string) bool {
	first, _, _ := strings.Cut(source, "/")
	return first == "." || first == ".."
}

func rangeOf(r hcl.Range) ir.Span { return spanOf(r.Start.Byte, max(r.Start.Byte, r.End.Byte)) }

func spanOf(start, end int) ir.Span {
	return ir.Span{Start: int32(start), End: int32(end)} //nolint:gosec // a reviewed file is far below 2 GiB
}
