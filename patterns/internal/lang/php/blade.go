package php

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/script"
	"lookover/patterns/internal/words"
)

func isBlade(file string) bool { return strings.HasSuffix(file, ".blade.php") }

func renderedAs(file string) (string, bool) { return strings.CutSuffix(path.Base(file), ".blade.php") }

// bladeTag is a pair of marks with the PHP tags of the same lengths that they stand for. Without those, what lies between is blanked.
type bladeTag struct{ opening, closing, opens, closes string }

// bladeTags are tried in order. What {{ }} writes is escaped, so it becomes a statement that writes nothing.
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

// conditional reports whether a tag is a directive whose argument is a plain condition, and returns where that starts.
func conditional(template []byte, tag script.Tag) (condition int, ok bool) {
	written := template[tag.Start:tag.End]
	if written[0] != '@' || !words.OneOf(wordAt(written[1:]), "if elseif unless") || written[len(written)-1] != ')' {
		return 0, false
	}
	// The closing tag needs one byte more than the bracket has.
	hasRoom := tag.End < len(template) && !strings.Contains("@{<", string(template[tag.End]))
	return tag.Start + bytes.IndexByte(written, '(') + 1, hasRoom
}

// withConditions is bladeAsPHP with each condition as a statement of its own.
func withConditions(path string, template []byte) []byte {
	out := bladeAsPHP(template)
	for _, tag := range tagsOf(path, template) {
		if condition, ok := conditional(template, tag); ok {
			lower.Blank(out[tag.Start:condition])
			copy(out[tag.Start:], "<?")
			copy(out[tag.End-1:], "?>")
		}
	}
	return out
}

// nested puts a view's statements under the conditions of its directives.
func nested(flat []ir.Stmt, tags []script.Tag, template []byte) []ir.Stmt {
	// block is the body that is being filled, with the branch that it belongs to, if that has a condition.
	type block struct {
		into   *[]ir.Stmt
		branch *ir.If
	}
	var body []ir.Stmt
	open := []block{{into: &body}}
	for _, tag := range tags {
		top := &open[len(open)-1]
		for ; len(flat) > 0 && int(flat[0].Pos().Start) < tag.Start; flat = flat[1:] {
			*top.into = append(*top.into, flat[0])
		}
		if template[tag.Start] != '@' || tag.Step == script.Stays || tag.Step != script.Opens && len(open) == 1 || len(open) > lower.MaxDepth/2 {
			continue
		}
		for _, b := range open {
			if b.branch != nil {
				b.branch.End = int32(tag.End)
			}
		}
		switch {
		case tag.Step == script.Closes:
			open = open[:len(open)-1]
			continue
		case tag.Step == script.Opens:
			open = append(open, block{into: top.into})
			top = &open[len(open)-1]
		case top.branch != nil:
			top.into = &top.branch.Else
		}
		if _, ok := conditional(template, tag); ok && len(flat) > 0 && int(flat[0].Pos().Start) < tag.End && evaluated(flat[0]) != nil {
			branch := &ir.If{Span: ir.Span{Start: int32(tag.Start), End: int32(len(template))}, Cond: evaluated(flat[0])}
			if bytes.HasPrefix(template[tag.Start:], []byte("@unless")) {
				branch.Cond = not(branch.Cond)
			}
			*top.into, flat = append(*top.into, branch), flat[1:]
			*top = block{&branch.Then, branch}
		}
	}
	return append(body, flat...)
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
	t := &ir.Template{File: &ir.File{Path: file, Text: text, Dialect: dialect}, Page: true}
	if !isBlade(file) {
		t.Holes, _ = lower.Digest(r.files, file, lower.JinjaHoles)
	} else if code := r.files.Code(file); code != nil {
		t.Holes = ir.Derived(code, bladeHoles)
	}
	return t
}

type unescaped []ir.Hole

// bladeHoles returns the variables, and their parts, that a view writes unescaped.
func bladeHoles(view *ir.File) (holes unescaped) {
	view.Walk(func(n ir.Node) bool {
		if call, ok := n.(*ir.Call); ok && functionOf(call) == "echo" {
			for _, arg := range call.Args {
				holes = append(holes, holesIn(arg.Value)...)
			}
		}
		return true
	})
	return holes
}

func holesIn(e ir.Expr) (holes []ir.Hole) {
	var parts []ir.Expr
	switch e := e.(type) {
	case *ir.Text:
		parts = e.Parts
	case *ir.Op:
		if e.Op == ir.Coalesce {
			parts = e.Args
		}
	case *ir.Call:
		if slices.Contains([]string{"nl2br", "trim", "ucfirst", "strtolower", "strtoupper"}, functionOf(e)) {
			parts = argumentsOf(e)
		}
	}
	for _, part := range parts {
		holes = append(holes, holesIn(part)...)
	}
	if way := pathOf(e); way != nil {
		holes = append(holes, ir.Hole{Span: e.Pos(), Path: way, Raw: true})
	}
	return holes
}

// pathOf returns a variable's name and then its members, or nil for any other expression.
func pathOf(e ir.Expr) []string {
	var owner ir.Expr
	switch e := e.(type) {
	case *ir.Name:
		if variable, ok := strings.CutPrefix(e.ID, sigil); ok {
			return []string{variable}
		}
	case *ir.Member:
		owner = e.X
	case *ir.Index:
		owner = e.X
	}
	if owner == nil || ir.LastName(e) == "" {
		return nil
	}
	if way := pathOf(owner); way != nil {
		return append(way, ir.LastName(e))
	}
	return nil
}
