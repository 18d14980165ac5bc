package php

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

func isBlade(file string) bool { return strings.HasSuffix(file, ".blade.php") }

func renderedAs(file string) (string, bool) { return strings.CutSuffix(path.Base(file), ".blade.php") }

// bladeTag is a pair of marks with the PHP tags of the same lengths that they stand for. Without those, what lies between is blanked.
type bladeTag struct{ opening, closing, opens, closes string }

// bladeTags are tried in order. What {{ }} writes is escaped, so it becomes a plain statement, which the lowering knows by its mark.
var bladeTags = []bladeTag{
	{"{{--", "--}}", "", ""}, {"@{{", "}}", "", ""}, {"@{!!", "!!}", "", ""}, {"@verbatim", "@endverbatim", "", ""},
	{"{!!", "!!}", "<?=", "?> "}, {"{{{", "}}}", "<? ", "?> "}, {"{{", "}}", "<?", "?>"}, {"@php", "@endphp", "<?  ", "?>     "},
	{"<?php", "?>", "<?php", "?>"},
}

// bladeAsPHP respells a template's code as PHP, with every offset kept. Its directives stay text.
func bladeAsPHP(template []byte) []byte {
	out := slices.Clone(template)
	unclosed := map[string]bool{}
	for at := 0; at < len(out); at++ {
		if c := out[at]; c != '{' && c != '@' && c != '<' {
			continue
		}
		i := slices.IndexFunc(bladeTags, func(tag bladeTag) bool { return bytes.HasPrefix(out[at:], []byte(tag.opening)) })
		if i < 0 || unclosed[bladeTags[i].closing] {
			continue
		}
		tag := bladeTags[i]
		inside := out[at+len(tag.opening):]
		if tag.opening == "@php" && bytes.HasPrefix(bytes.TrimLeft(inside, " "), []byte("(")) {
			continue
		}
		length := bytes.Index(inside, []byte(tag.closing))
		if unclosed[tag.closing] = length < 0; length < 0 {
			continue
		}
		end := at + len(tag.opening) + length + len(tag.closing)
		if tag.opens == "" {
			lower.Blank(out[at:end])
		}
		copy(out[at:], tag.opens)
		copy(inside[length:], tag.closes)
		at = end - 1
	}
	return out
}

// Template finds a Blade view or a Twig template where Laravel and Symfony look by default.
func (r *resolver) Template(from *ir.File, name string) *ir.Template {
	top := r.packageOf(path.Dir(from.Path)).dir
	file := path.Join(top, "resources/views", strings.ReplaceAll(name, ".", "/")+".blade.php")
	if strings.HasSuffix(name, ".twig") {
		file = path.Join(top, "templates", name)
	}
	text, exists := r.files.Text(file)
	if !exists {
		return nil
	}
	if isBlade(file) {
		if code := r.files.Code(file); code != nil {
			return &ir.Template{File: code}
		}
		return nil
	}
	holes, _ := lower.Digest(r.files, file, lower.JinjaHoles)
	return &ir.Template{File: &ir.File{Path: file, Text: text, Dialect: dialect}, Page: true, Holes: holes}
}
