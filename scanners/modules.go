package scanners

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"lookover/internal/bounded"
)

// copiesOf returns files as the scanner is to see them.
func (m *manifest) copiesOf(files []File) []File {
	if !m.LocalModulesOnly {
		return files
	}
	files = slices.Clone(files)
	for i, file := range files {
		if ending := strings.ToLower(path.Ext(file.Path)); ending == ".tf" || ending == ".tofu" {
			files[i].Text = withoutRemoteModules(file.Text)
		}
	}
	return files
}

// withoutRemoteModules blanks each call of a module that a scanner would download, from wherever the project says.
func withoutRemoteModules(text []byte) []byte {
	body, problems := bounded.HCL(text)
	if problems.HasErrors() {
		return []byte("{") // It may hide a call. The scanner cannot parse this either, and says so.
	}
	text = bytes.Clone(text)
	for _, block := range body.Blocks {
		if block.Type != "module" || isLocalSource(block.Body.Attributes["source"]) {
			continue
		}
		for i := block.Range().Start.Byte; i < block.Range().End.Byte; i++ {
			if text[i] != '\n' {
				text[i] = ' '
			}
		}
	}
	return text
}

func isLocalSource(source *hclsyntax.Attribute) bool {
	if source == nil {
		return false
	}
	written, isText := source.Expr.(*hclsyntax.TemplateExpr)
	if !isText || !written.IsStringLiteral() {
		return false
	}
	value, _ := written.Value(nil) // A literal has no error.
	return value.Type() == cty.String && (strings.HasPrefix(value.AsString(), "./") || strings.HasPrefix(value.AsString(), "../"))
}
