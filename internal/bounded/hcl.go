package bounded

import (
	"bytes"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// HCL parses as much of a text as it can.
func HCL(text []byte) (*hclsyntax.Body, hcl.Diagnostics) {
	if nestsTooDeep(text, hclsyntax.LexConfig) {
		whole := &hcl.Range{End: hcl.Pos{Byte: len(text)}}
		return &hclsyntax.Body{}, hcl.Diagnostics{{Severity: hcl.DiagError, Summary: "Nested too deep", Subject: whole}}
	}
	parsed, problems := hclsyntax.ParseConfig(text, "", hcl.InitialPos)
	body, _ := parsed.Body.(*hclsyntax.Body)
	return body, problems
}

// HCLTemplate parses a text with ${ } and %{ } in it, and reports whether all of it parsed.
func HCLTemplate(text []byte) (hclsyntax.Expression, bool) {
	if nestsTooDeep(text, hclsyntax.LexTemplate) {
		return nil, false
	}
	parsed, problems := hclsyntax.ParseTemplate(text, "", hcl.InitialPos)
	return parsed, !problems.HasErrors()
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
