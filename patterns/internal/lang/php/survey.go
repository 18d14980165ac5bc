package php

import (
	"slices"
	"strings"

	"lookover/patterns/internal/markup"
	"lookover/patterns/internal/syntax"
)

// survey is what must be known of a whole file before any of it is lowered.
type survey struct {
	// taken are the names that the file uses for functions, classes and constants.
	taken map[string]bool
	// functions and classes give the declared spelling of each name in lower case.
	functions, classes map[string]string
	// regexes are the variables, fields and constants that are given to a preg function as its pattern.
	regexes map[string]bool
	// used says of each variable whether it stands anywhere but before ".=".
	used map[string]bool
	// echoes are the offsets, in order, of the statements that follow "<?=".
	echoes    []int
	hasMarkup bool
	// pages are the places in the page that each stretch of HTML leads to, in order.
	pages []pagePlace
}

func surveyOf(tree *syntax.Tree) *survey {
	s := &survey{taken: map[string]bool{}, functions: map[string]string{}, classes: map[string]string{}, regexes: map[string]bool{}, used: map[string]bool{}}
	echoing := false
	for n := range tree.Nodes() {
		switch n.Kind() {
		case "name":
			s.noteName(n)
		case "variable_name":
			s.used[n.Text()] = s.used[n.Text()] || !isAppendedTo(n)
		case "php_tag":
			echoing = n.Text() == "<?="
		case "text":
			s.noteMarkup(n)
		case "expression_statement":
			if echoing {
				s.echoes, echoing = append(s.echoes, n.Start()), false
			}
		}
	}
	return s
}

// isAppendedTo reports a variable that stands, or whose element does, before ".=".
func isAppendedTo(variable syntax.Node) bool {
	if whole := variable.Parent(); whole.Kind() == "subscript_expression" && whole.Start() == variable.Start() {
		variable = whole
	}
	return variable.FieldName() == "left" && variable.Parent().Has(".=")
}

func (s *survey) isOnlyAppendedTo(variable string) bool {
	isUsed, isSeen := s.used[variable]
	return isSeen && !isUsed
}

type pagePlace struct {
	offset int
	markup.Place
	// written says that code after it has written to the page.
	written bool
}

func (s *survey) noteMarkup(n syntax.Node) {
	// What the code before it wrote is not known.
	var before markup.Place
	if len(s.pages) > 0 {
		before = s.pages[len(s.pages)-1].After("\x00")
	}
	s.hasMarkup, s.pages = true, append(s.pages, pagePlace{offset: n.End(), Place: before.After(n.Text())})
}

// placeAt returns where the HTML before an offset leaves the page, the first time that it is asked about that HTML.
func (s *survey) placeAt(offset int) markup.Place {
	next, _ := slices.BinarySearchFunc(s.pages, offset+1, func(p pagePlace, at int) int { return p.offset - at })
	if next == 0 || s.pages[next-1].written {
		return markup.Place{} // An earlier echo may have led anywhere.
	}
	s.pages[next-1].written = true
	return s.pages[next-1].Place
}

func (s *survey) noteName(n syntax.Node) {
	parent := n.Parent()
	switch parent.Kind() {
	case "variable_name", "member_access_expression", "member_call_expression", "method_declaration", "namespace_name",
		"nullsafe_member_access_expression", "nullsafe_member_call_expression":
		return
	case "argument", "scoped_call_expression":
		if n.FieldName() == "name" {
			return
		}
	case "function_definition":
		s.functions[strings.ToLower(n.Text())] = n.Text()
	case "class_declaration", "interface_declaration", "trait_declaration", "enum_declaration":
		s.classes[strings.ToLower(n.Text())] = n.Text()
	case "function_call_expression":
		s.notePattern(n, parent)
	case "qualified_name":
		s.notePattern(n, parent.Parent())
	}
	s.taken[n.Text()] = true
}

func (s *survey) notePattern(function, call syntax.Node) {
	if takesRegex(function.Text()) {
		written := call.Field("arguments").Child(0).Text()
		s.regexes[written[strings.LastIndexAny(written, "$>:")+1:]] = true
	}
}

func takesRegex(function string) bool {
	return strings.HasPrefix(function, "preg_") && function != "preg_quote"
}

func (s *survey) isEchoed(statement syntax.Node) bool {
	_, found := slices.BinarySearch(s.echoes, statement.Start())
	return found
}
