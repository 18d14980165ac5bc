package javascript

import (
	"bytes"
	"maps"
	"slices"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/syntax"
)

// abridge lowers a TypeScript module but for the declarations that stand by themselves, or returns nil if it cannot.
func abridge(path string, text []byte) *ir.File {
	s := splitter{text: text}
	if grammarOf(path) != typeScriptGrammar || mayUseServer(text) || !s.split() {
		return nil
	}
	names, byName, rest := s.sortPieces()
	file := &ir.File{Path: path, Text: text, Dialect: dialect, Comments: s.comments}
	top := newLowerer(file)
	body, ok := top.pieces(rest, s.signatures)
	if !ok || top.commonJS {
		return nil
	}
	file.Body = body
	file.LinkAliases()
	imports := slices.DeleteFunc(slices.Clone(body), func(s ir.Stmt) bool {
		a := assignment(s)
		return a == nil || !isImport(a.Value)
	})
	signatures := s.signatures
	for _, name := range names {
		stretches := byName[name]
		file.Body = append(file.Body, &ir.Deferred{
			Span: ir.Span{Start: stretches[0].Start, End: stretches[len(stretches)-1].End}, Name: name,
			Body: sync.OnceValue(func() []ir.Stmt { return top.deferred(name, stretches, signatures, imports) }),
		})
	}
	return file
}

func mayUseServer(text []byte) bool {
	for end := range lower.Occurrences(text, serverDirective) {
		if endsInAny(text[:end-len(serverDirective)], `"'`) {
			return true
		}
	}
	return false
}

func isImport(e ir.Expr) bool {
	_, ok := e.(*ir.Import)
	return ok
}

// sortPieces returns the names whose declarations can wait, with those, and the stretches that cannot.
// A name that any of the stretches mentions is among them, as they may export it or add to it.
func (s *splitter) sortPieces() (names []string, byName map[string][]ir.Span, rest []ir.Span) {
	text, pieces := s.text, s.pieces
	declared, mentioned := make([]string, len(pieces)), map[string]bool{}
	for i, p := range pieces {
		code := text[p.Start:p.End]
		isTied := importsOrExports(code) && importsOrExports(without(text, p.Span, s.comments))
		if isDecorated := i > 0 && text[pieces[i-1].Start] == '@'; !p.mixed && !isDecorated && !isTied {
			declared[i] = declaredName(code)
		}
		if declared[i] == "" {
			for word := range bytes.FieldsFuncSeq(without(text, p.Span, s.comments), isApart) {
				mentioned[string(word)] = true
			}
		}
	}
	byName = map[string][]ir.Span{}
	for i, p := range pieces {
		switch name := declared[i]; {
		case name != "" && !mentioned[name]:
			if byName[name] = append(byName[name], p.Span); len(byName[name]) == 1 {
				names = append(names, name)
			}
		case len(rest) > 0 && rest[len(rest)-1].End == pieces[i-1].End:
			rest[len(rest)-1].End = p.End
		default:
			rest = append(rest, p.Span)
		}
	}
	return names, byName, rest
}

func isApart(r rune) bool { return r < 0x80 && !lower.IsNameByte(byte(r)) }

// importsOrExports looks for what ties a declaration to other files, and so belongs to the file as a whole.
func importsOrExports(code []byte) bool {
	return slices.ContainsFunc([]string{"import(", "require(", "exports"}, func(word string) bool { return bytes.Contains(code, []byte(word)) })
}

// declaredName returns the one name that some code starts by declaring, or "".
func declaredName(code []byte) string {
	isNext := false
	for word := range bytes.SplitSeq(code, []byte(" ")) {
		if isNext {
			if end := bytes.IndexFunc(word, isApart); end >= 0 {
				word = word[:end]
			}
			if string(word) == "enum" {
				return ""
			}
			return string(word)
		}
		switch string(word) {
		case "export", "declare", "abstract", "async":
		case "const", "let", "function", "function*", "class", "interface", "type", "enum", "namespace":
			isNext = true
		default:
			return ""
		}
	}
	return ""
}

// pieces lowers some stretches of the file as its top level, and reports whether they all parsed.
func (l *lowerer) pieces(stretches, signatures []ir.Span) (body []ir.Stmt, ok bool) {
	defer func() { _ = recover() }() // Lowering the whole file meets the fault again, and reports it.
	var nodes []syntax.Node
	for _, at := range stretches {
		tree, err := parse(l.file.Path, without(l.file.Text, at, signatures))
		if err != nil || len(tree.Unread) > 0 {
			return nil, false
		}
		nodes = slices.AppendSeq(nodes, tree.Within(l.file.Text, int(at.Start)).Root().Children())
	}
	body = l.topLevel(slices.Values(nodes), false)
	return body, len(l.file.Errors) == 0
}

// deferred lowers the declarations of a name, beside the imports that l has lowered. It is safe for parallel use.
func (l *lowerer) deferred(name string, stretches, signatures []ir.Span, imports []ir.Stmt) []ir.Stmt {
	part := newLowerer(&ir.File{Path: l.file.Path, Text: l.file.Text, Dialect: dialect, Comments: l.file.Comments, Imports: slices.Clip(l.file.Imports)})
	part.required, part.isModule = maps.Clone(l.required), true
	part.asValue[name] = !bytes.HasPrefix(l.file.Text[stretches[0].Start:], []byte("export")) && mayBeValue(l.file.Text, name, stretches)
	body, ok := part.pieces(stretches, signatures)
	if !ok {
		l.file.NoteMisread()
		return nil
	}
	part.file.Body = slices.Concat(imports, body)
	part.file.LinkAliases()
	return body
}

// mayBeValue reports whether a name stands outside its declarations other than to be called.
func mayBeValue(text []byte, name string, declarations []ir.Span) bool {
	for end := range lower.Occurrences(text, name) {
		isOwn := slices.ContainsFunc(declarations, func(at ir.Span) bool { return int(at.Start) < end && end <= int(at.End) })
		if !isOwn && (end == len(text) || !lower.IsNameByte(text[end]) && text[end] != '(' && text[end] != '<') {
			return true
		}
	}
	return false
}
