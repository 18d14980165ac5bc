package ruby

import (
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/syntax"
)

// survey is what must be known of a whole file before any of it is lowered. Full names are dotted, as in Admin.User.
type survey struct {
	// classes has the modules too, unless they only hold others.
	classes map[string]*declaredClass
	// constants has the full name of the class that holds each of the other constants, which is "" at the top level.
	constants map[string]string
	// topNames counts what would go by each top-level name.
	topNames map[string]int
	// deepest is the file's innermost nesting. A dot parts its scopes, and "::" the names in the head of one.
	deepest string
	// heredocs has the body of each, by the offset of its opening.
	heredocs map[int]syntax.Node
	// called are the names that stand anywhere but after def or a dot.
	called map[string]bool
	// readsMatch says that some code asks for the groups of the last match.
	readsMatch bool
}

type declaredClass struct {
	// id is its top-level name, and class is nil until it has been opened.
	id    string
	class *ir.Class
}

type openScope struct {
	full, written string
	end           int
}

func surveyOf(tree *syntax.Tree) *survey {
	s := &survey{
		classes: map[string]*declaredClass{}, constants: map[string]string{}, topNames: map[string]int{},
		heredocs: map[int]syntax.Node{}, called: map[string]bool{},
	}
	open, depth := []openScope{{end: tree.Root().End() + 1}}, 1
	var openings []int
	for n := range tree.Nodes() {
		for len(open) > 1 && n.Start() >= open[len(open)-1].end {
			open = open[:len(open)-1]
		}
		switch around := open[len(open)-1]; n.Kind() {
		case "class", "module":
			if !n.IsNamed() || len(open) > maxScopes {
				continue
			}
			head := n.Field("name").Text()
			inner := openScope{fullName(around.full, head), within(around.written, strings.TrimPrefix(head, "::")), n.End()}
			if open = append(open, inner); len(open) > depth && (depth == 1 || strings.HasPrefix(inner.written, s.deepest+".")) {
				s.deepest, depth = inner.written, len(open)
			}
			if n.Kind() == "class" || !onlyHoldsOthers(n) {
				s.declareClass(inner.full)
			}
		case "assignment":
			s.noteAssignment(n, around.full)
		case "identifier":
			if field := n.FieldName(); field != "name" && (field != "method" || !n.Parent().Field("receiver").Exists()) {
				s.called[n.Text()] = true
			}
			s.readsMatch = s.readsMatch || n.Text() == "last_match"
		case "global_variable":
			s.readsMatch = s.readsMatch || isMatchVariable(n.Text())
		case "heredoc_beginning":
			openings = append(openings, n.Start())
		case "heredoc_body":
			if len(openings) > 0 {
				s.heredocs[openings[0]], openings = n, openings[1:]
			}
		}
	}
	return s
}

// maxScopes bounds the classes around one another whose names are spelled out.
const maxScopes = 32

func (s *survey) noteAssignment(n syntax.Node, owner string) {
	left := n.Field("left")
	if left.Kind() != "constant" {
		return
	}
	full := within(owner, left.Text())
	if makesClass(n.Field("right")) {
		s.declareClass(full)
	} else if _, known := s.constants[full]; !known {
		s.constants[full] = owner
		s.topNames[left.Text()]++
	}
}

func (s *survey) declareClass(full string) {
	if s.classes[full] != nil {
		return
	}
	id := lastSegment(full)
	if s.topNames[id]++; s.topNames[id] > 1 {
		id = full + "'"
	}
	s.classes[full] = &declaredClass{id: id}
}

func onlyHoldsOthers(module syntax.Node) bool {
	for n := range module.Field("body").Children() {
		if n.Kind() != "class" && n.Kind() != "module" {
			return false
		}
	}
	return true
}

// makesClass reports a call whose result is a new class.
func makesClass(n syntax.Node) bool {
	if n.Kind() != "call" || n.Field("receiver").Kind() != "constant" {
		return false
	}
	switch n.Field("receiver").Text() + "." + n.Field("method").Text() {
	case "Struct.new", "Data.define", "Class.new":
		return true
	}
	return false
}

// fullName returns that of a class whose head is written so inside another.
func fullName(around, head string) string {
	if rooted, isRooted := strings.CutPrefix(head, "::"); isRooted {
		around, head = "", rooted
	}
	return within(around, strings.ReplaceAll(head, "::", "."))
}

func within(outer, inner string) string {
	if outer == "" || inner == "" {
		return outer + inner
	}
	return outer + "." + inner
}

func lastSegment(dotted string) string { return dotted[strings.LastIndexByte(dotted, '.')+1:] }
