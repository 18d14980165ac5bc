package ruby

import (
	"bytes"
	"cmp"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/markup"
	"lookover/patterns/internal/script"
	"lookover/patterns/internal/syntax"
	"lookover/patterns/internal/words"
)

var pageComments = frontend.Lexis{Comments: []frontend.Pair{{Open: "<!--", Close: "-->"}}}

func isERB(file string) bool { return strings.HasSuffix(file, ".erb") }

// tag is one of a template's, from "<%" to "%>".
type tag struct {
	ir.Span
	code ir.Span
	// mark is "=" for a value that is written, "==" for one that is written as it is, "#" for a comment, and "" for other code.
	mark string
	// writer is the model's name for writing a value at this place of the page.
	writer string
}

// tagsIn returns a list that is not nil. A tag that is never closed runs to the end.
func tagsIn(text []byte) []tag {
	tags, page := []tag{}, markup.Place{}
	for at := 0; ; {
		before, rest, found := bytes.Cut(text[at:], []byte("<%"))
		if !found {
			return tags
		}
		page = page.After(string(before))
		start := at + len(before)
		if at = start + len("<%"); bytes.HasPrefix(rest, []byte("%")) {
			continue
		}
		inside, after, _ := bytes.Cut(rest, []byte("%>"))
		t := tag{Span: ir.Span{Start: int32(start), End: int32(len(text) - len(after))}, writer: writerAt(page)}
		marks := []string{"==", "=", "#", "-", ""}
		t.mark = marks[slices.IndexFunc(marks, func(mark string) bool { return bytes.HasPrefix(inside, []byte(mark)) })]
		code := inside[len(t.mark):]
		t.code.Start = int32(at + len(t.mark))
		t.code.End = t.code.Start + int32(len(bytes.TrimSuffix(bytes.TrimSuffix(code, []byte("-")), []byte("="))))
		if t.mark = strings.Trim(t.mark, "-"); strings.HasPrefix(t.mark, "=") {
			page = page.After("_")
		}
		tags, at = append(tags, t), int(t.End)
	}
}

// writerAt returns the model's name for writing a value at a place, by whether escaping protects it there.
func writerAt(at markup.Place) string {
	switch {
	case at.Quote == 0 && (at.Part == markup.Value && !at.Begun || at.Part == markup.Script && !at.InScriptComment()):
		return "ERB.write_unquoted"
	case at.Attribute == "href" && at.StartsAddress():
		return "ERB.write_link"
	}
	return "ERB.write"
}

// codeOf returns a template's code at its own offsets. Each tag ends a line, so that a comment in it ends with it.
func codeOf(text []byte, tags []tag) []byte {
	code := slices.Clone(text)
	lower.Blank(code)
	for _, t := range tags {
		if t.mark != "#" {
			copy(code[t.code.Start:], text[t.code.Start:t.code.End])
			if copy(code[t.code.End:], "\n"); bytes.HasSuffix(bytes.TrimSpace(text[t.code.Start:t.code.End]), []byte(":")) {
				copy(code[t.code.End:], ";\n") // A key without its value would take the next tag for that.
			}
		}
	}
	return code
}

// view lowers a template as a method of whatever renders it.
func (l *lowerer) view(root syntax.Node) ir.Stmt {
	at := ir.Span{End: int32(len(l.file.Text))}
	fn := &ir.Func{Span: at, Name: path.Base(l.file.Path), Self: self, Private: true}
	fn.Params = []ir.Param{{Name: "local_assigns", Keywords: true}}
	l.scope = &scope{fn: fn, hasSelf: true, ids: map[string]string{"local_assigns": "local_assigns"}}
	fn.Body = l.block(root, nil)
	return lower.Eval(assign(at, name(ir.Span{}, ir.View), fn))
}

// written returns how the value of a statement is used if a tag writes it, or else nil.
func (l *lowerer) written(statement syntax.Node) tail {
	at, _ := slices.BinarySearchFunc(l.tags, int32(statement.Start()), func(t tag, start int32) int { return cmp.Compare(t.End, start+1) })
	if at == len(l.tags) || !strings.HasPrefix(l.tags[at].mark, "=") {
		return nil
	}
	t := l.tags[at]
	if int(t.code.Start) > statement.Start() || len(bytes.TrimSpace(l.file.Text[t.code.Start:statement.Start()])) > 0 {
		return nil
	}
	return func(x ir.Expr) ir.Stmt {
		if t.mark == "==" {
			return lower.Eval(apply(x.Pos(), modelled(x.Pos(), "ERB.write_raw"), x))
		}
		return lower.Eval(apply(x.Pos(), modelled(x.Pos(), t.writer), x))
	}
}

// scriptTags gives the tags of a page, so that the scripts around them can be read.
func scriptTags(_ string, text []byte) (tags []script.Tag) {
	for _, t := range tagsIn(text) {
		code := bytes.TrimSpace(text[t.code.Start:t.code.End])
		found := script.Tag{Start: int(t.Start), End: int(t.End)}
		switch first := string(wordAt(code)); {
		case t.mark == "#":
		case words.OneOf(first, "else elsif when in rescue"):
			found.Step = script.Turns
		case first == "end" || bytes.HasPrefix(code, []byte("}")):
			found.Step = script.Closes
		case words.OneOf(first, "if unless case while for begin") && !bytes.HasSuffix(code, []byte("end")), opensBlock(code):
			found.Step = script.Opens
		default:
			found.Writes = t.mark != ""
		}
		tags = append(tags, found)
	}
	return tags
}

func opensBlock(code []byte) bool {
	if parameters, hasSome := bytes.CutSuffix(code, []byte("|")); hasSome {
		code = bytes.TrimSpace(parameters[:max(0, bytes.LastIndexByte(parameters, '|'))])
	}
	return bytes.HasSuffix(code, []byte(" do")) || bytes.HasSuffix(code, []byte("{"))
}

// renderedAs returns the name by which code renders a template. Any controller may use a layout.
func renderedAs(file string) (string, bool) {
	stem, _, _ := strings.Cut(path.Base(file), ".")
	switch {
	case stem == "layout":
		stem = "erb"
	case path.Base(path.Dir(file)) == "layouts" && !strings.HasPrefix(stem, "_"):
		stem = "Controller"
	case strings.HasSuffix(stem, "component"):
		stem = camelCase(stem)
	}
	return strings.TrimPrefix(stem, "_"), isERB(file)
}
