package shape

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/words"
)

// A hole and an ellipsis are lowered as names that no program has.
const (
	holePrefix = "zzhole"
	ellipsis   = "zzrest"
)

// token finds what a pattern is rewritten at: text in quotes, which stays, a hole, an ellipsis, a bracket or a word.
var token = regexp.MustCompile("\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'|`[^`]*`" + `|\$[A-Z_][A-Z0-9_]*\b|[\w$\])]?\.\.\.[\w$]?|[(\[{}\])]|[\w$]+`)

// fragment is a piece of code with holes, lowered.
type fragment struct {
	file *ir.File
	// nodes are one expression, or statements in a row.
	nodes []ir.Node
	holes []string
	// with says that the one node is the head of a with statement, whose block may be anything.
	with bool
	// imports are the names in an import statement, which has no nodes, and separator is what joins a module's parts.
	imports   []string
	separator string
	// needed are words without which a file cannot match.
	needed []string
}

func (f *fragment) mayBeIn(text []byte) bool {
	return !slices.ContainsFunc(f.needed, func(word string) bool { return !bytes.Contains(text, []byte(word)) })
}

// neededWords returns a pattern's own names and one-word texts. A name before a dot is left out, since an import may supply it.
func neededWords(code string) (needed []string) {
	for _, at := range token.FindAllStringIndex(code, -1) {
		word := strings.Trim(code[at[0]:at[1]], "\"'`")
		isWord := word != "" && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && r != '_' })
		if isWord && !strings.HasPrefix(code[at[1]:], ".") && !words.OneOf(word, keywords) {
			needed = append(needed, word)
		}
	}
	return needed
}

// spelling says how an ellipsis is written so that it parses.
type spelling struct{ statement, parameter, entry string }

var spellings = []spelling{
	{ellipsis + "();", ellipsis, ellipsis},
	{ellipsis, ellipsis, ellipsis},
	{ellipsis + "();", ellipsis + " " + ellipsis, ellipsis},
	{ellipsis + " " + ellipsis + ";", ellipsis, ellipsis}, // among the members of a class
	{ellipsis, ellipsis, "**" + ellipsis},                 // among the entries of a dictionary
}

func parse(front *frontend.Frontend, sample, code string) (*fragment, error) {
	var refusal error
	for _, how := range spellings {
		text, holes, written := rewrite(front, strings.TrimSpace(code), how)
		for _, frame := range append(slices.Clip(front.Frames), "%s") {
			before, after, _ := strings.Cut(frame, "%s")
			file, err := front.Lower(sample, []byte(before+text+after+"\n"))
			if err != nil || len(file.Errors) > 0 {
				continue
			}
			if names := importsOf(file, text); names != nil {
				return importFragment(names, code)
			}
			f := &fragment{file: file, holes: holes, needed: neededWords(code)}
			f.take(len(before), len(before)+len(text))
			if len(f.nodes) == 0 {
				continue
			}
			// What one frame erases another may keep: a field has its annotations, and a local variable has not.
			if err = f.checkKept(written); err == nil {
				return f, nil
			}
			refusal = cmp.Or(refusal, err)
		}
	}
	return nil, cmp.Or(refusal, fmt.Errorf("%q is not an expression, statements, an import, a field, a function or a class in %s", code, front.Name()))
}

// rewrite makes code of a pattern. It also returns the pattern's holes and its other words.
func rewrite(front *frontend.Frontend, code string, how spelling) (text string, holes, written []string) {
	var open []string
	var out strings.Builder
	end, lists := 0, 0
	for _, at := range token.FindAllStringIndex(code, -1) {
		found := code[at[0]:at[1]]
		switch isListed := len(open) > 0 && open[len(open)-1] != "{"; {
		case found == "..." && isListed && lists == 1 && len(open) == 1:
			found = front.Sigil + how.parameter
		case found == "..." && isListed:
			found = front.Sigil + ellipsis
		case found == "..." && (strings.HasPrefix(strings.TrimSpace(code[at[1]:]), ",") || strings.HasSuffix(strings.TrimSpace(code[:at[0]]), ",")):
			found = how.entry
		case found == "...":
			found = how.statement
		case len(found) > 1 && found[0] == '$' && found == strings.ToUpper(found) && !slices.Contains(front.Variables, found):
			holes, found = append(holes, found), holePrefix+found[1:]
			if !namesDeclaration(code[:at[0]]) {
				found = front.Sigil + found
			}
		case strings.Contains("([{", found):
			if open = append(open, found); found == "(" {
				lists++
			}
		case strings.Contains(")]}", found):
			open = open[:max(0, len(open)-1)]
		case !strings.ContainsAny(found, "\"'`."):
			written = append(written, found)
		}
		out.WriteString(code[end:at[0]] + found)
		end = at[1]
	}
	return out.String() + code[end:], holes, written
}

// namesDeclaration reports whether what follows some code is the name of a function, a class or a member, and so no variable.
func namesDeclaration(before string) bool {
	return frontend.EndsWith(strings.TrimSpace(before), "function", "class", "->", "::")
}

// take keeps the outermost nodes that start in a stretch of the text.
func (f *fragment) take(start, end int) {
	f.file.Walk(func(n ir.Node) bool {
		if at := int(n.Pos().Start); at >= start && at < end {
			f.nodes = append(f.nodes, n)
			return false
		}
		if class, ok := n.(*ir.Class); ok && len(class.Fields) == 1 && len(class.Methods) == 0 {
			f.nodes = append(f.nodes, &class.Fields[0])
			return false
		}
		return true
	})
	if len(f.nodes) == 2 && len(f.file.Withs) == 1 && isEllipsis(f.nodes[1]) {
		f.nodes, f.with = f.nodes[:1], true
	}
	if len(f.nodes) != 1 {
		return
	}
	if eval, ok := f.nodes[0].(*ir.Eval); ok {
		f.nodes[0] = eval.X
	}
	if a, ok := f.nodes[0].(*ir.Assign); ok && declared(a) != nil {
		f.nodes[0] = declared(a)
	}
}

// declared returns the function or class that an assignment only declares, or nil.
func declared(a *ir.Assign) ir.Expr {
	switch a.Value.(type) {
	case *ir.Func, *ir.Class:
		if a.Value.Pos().Contains(a.Target.Pos()) {
			return a.Value
		}
	}
	return nil
}

// keywords are those whose meaning the IR keeps.
const keywords = "if else elif elseif for foreach each do end while in of range try catch except finally as return throw raise new def function func class extends lambda " +
	"not and or is typeof instanceof break continue pass var let const void true false null nil undefined True False None f"

// checkKept refuses a pattern that would match more than it says, as one with await would.
func (f *fragment) checkKept(written []string) (err error) {
	kept, nodes := map[string]bool{"with": f.with}, f.nodes
	if field, ok := nodes[0].(*ir.Field); ok {
		kept[field.Name], nodes = true, []ir.Node{&ir.Class{Bases: append([]ir.Expr{field.Type, field.Value}, field.Annotations...)}}
	}
	ir.WalkAll(nodes, func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Unknown, *ir.Do, *ir.Switch:
			err = errors.New("a pattern cannot hold a switch, a comprehension or other syntax that is not told apart")
		case *ir.Func:
			kept[n.Name], kept[n.Self] = true, true
			for _, p := range n.Params {
				kept[p.Name], kept[f.file.Dialect.Sigil+p.Name] = true, true
			}
		case *ir.Class:
			isMember := func(field ir.Field) bool { return field.Name != ellipsis }
			if kept[n.Name] = true; len(n.Methods) > 0 || slices.ContainsFunc(n.Fields, isMember) {
				err = errors.New("a class in a pattern can hold only ...; give its member as the code, and the class as inside")
			}
		case *ir.Try:
			for _, c := range n.Catches {
				kept[c.Name] = true
			}
		case *ir.Call:
			for _, arg := range n.Args {
				kept[arg.Name] = true
			}
		case *ir.Lit:
			kept[n.Text], kept[f.file.Source(n)] = true, true
		case *ir.Member:
			kept[n.Name] = true
		case *ir.Name, *ir.Import:
			for _, part := range token.FindAllString(f.file.Source(n), -1) {
				kept[part] = true
			}
		}
		return true
	})
	for _, word := range written {
		if isNumber := word[0] >= '0' && word[0] <= '9'; !kept[word] && !isNumber && !words.OneOf(word, keywords) {
			return fmt.Errorf("code is matched without its %q, so the pattern would find more than it says; leave that out, or use text", word)
		}
	}
	if e, ok := f.nodes[0].(ir.Expr); ok && len(f.nodes) == 1 && (holeOf(e) != "" || isEllipsis(e)) {
		return errors.New("a pattern needs more than a hole")
	}
	return err
}

// holeOf returns the name of the hole that a node is, with its "$", or "".
func holeOf(n ir.Node) string {
	if call, ok := n.(*ir.Call); ok && call.Span == call.Fn.Pos() && len(call.Args) == 0 {
		n = call.Fn // In some languages a name that is no variable is a call.
	}
	if name, ok := n.(*ir.Name); ok {
		return holeNamed(name.ID)
	}
	return ""
}

func holeNamed(id string) string {
	if name, ok := strings.CutPrefix(id, holePrefix); ok {
		return "$" + name
	}
	return ""
}

func isEllipsis(n ir.Node) bool {
	switch n := n.(type) {
	case *ir.Eval:
		return isEllipsis(n.X)
	case *ir.Call:
		return isEllipsis(n.Fn)
	case *ir.Name:
		return n.ID == ellipsis
	}
	return false
}
