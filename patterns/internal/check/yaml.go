package check

import (
	"bytes"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/yamltree"
)

// Holds reports whether a text holds one of a list of keywords. It spares most files from being parsed.
func Holds(text []byte, keywords string) bool {
	for keyword := range strings.FieldsSeq(keywords) {
		if bytes.Contains(text, []byte(keyword)) {
			return true
		}
	}
	return false
}

// YAML returns the documents of a file in YAML or JSON that holds one of some keywords. A part with one that does not parse is a gap.
func (f *File) YAML(keywords string) []*yamltree.Node {
	if f.Language != "yaml" && f.Language != "json" || !Holds(f.Text, keywords) {
		return nil
	}
	parsed := f.ParsedYAML()
	f.UnreadWith(keywords, parsed.Unread, "YAML")
	return parsed.Documents
}

// ParsedYAML parses the file once for all checks.
func (f *File) ParsedYAML() *yamltree.File {
	return Once(f, func(f *File) *yamltree.File { return yamltree.Parse(f.Text) })
}

// UnreadWith makes one gap of the parts that did not parse, if one of them holds a keyword.
func (f *File) UnreadWith(keywords string, parts []ir.Span, language string) {
	if slices.ContainsFunc(parts, func(part ir.Span) bool { return Holds(f.Uncommented()[part.Start:part.End], keywords) }) {
		f.Unread(parts, language)
	}
}

// IsInstallBundle reports whether manifests come with the definitions of their own kinds, as those that an operator's maker publishes do.
func (f *File) IsInstallBundle() bool { return bool(Once(f, isInstallBundle)) }

type installBundle bool

func isInstallBundle(f *File) installBundle {
	return installBundle(slices.ContainsFunc(f.ParsedYAML().Documents, func(document *yamltree.Node) bool {
		return document.Get("kind").Value == "CustomResourceDefinition"
	}))
}
