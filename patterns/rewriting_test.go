package patterns

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
)

// builtInWords returns the words in those parts of the models and the security rules that a regex finds.
func builtInWords(t *testing.T, part string) []string {
	t.Helper()
	models, _ := filepath.Glob("models/*/*.yaml")
	rules, _ := filepath.Glob("rules/security/*.yaml")
	found, finder, word := map[string]bool{}, regexp.MustCompile(part), regexp.MustCompile(`[A-Za-z][\w/-]*\w|[a-z$]`)
	for _, name := range slices.Concat(models, rules) {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, groups := range finder.FindAllStringSubmatch(string(text), -1) {
			for _, w := range word.FindAllString(groups[1], -1) {
				found[w] = true
			}
		}
	}
	if len(found) < 10 {
		t.Fatalf("%s finds only %v", part, found)
	}
	return slices.Sorted(maps.Keys(found))
}

// Every function gets a comment with every word that a condition of a model or a rule looks for.
func TestAddingCommentsChangesNoFinding(t *testing.T) {
	triggers := builtInWords(t, `(?m)(?:where:|^ +- \{(?:arg|any)\b)(.*)`)
	holdsUnder(t, func(s specimen, code *ir.File, random *rand.Rand) string {
		starts, firsts := map[int]bool{}, map[int]bool{}
		code.Walk(func(n ir.Node) bool {
			switch n := n.(type) {
			case *ir.Func:
				if len(n.Body) > 0 {
					firsts[int(n.Body[0].Pos().Start)] = true
				}
			case ir.Stmt, *ir.Call:
				starts[int(n.Pos().Start)] = true
			}
			return true
		})
		mark := "//"
		if len(lang.Comments(lang.Of(s.path, nil), []byte(mark+" a\n"))) == 0 {
			mark = "#"
		}
		var out strings.Builder
		offset := 0
		for line := range strings.Lines(s.text) {
			indent := len(line) - len(strings.TrimLeft(line, " \t"))
			switch {
			case !starts[offset+indent] || strings.HasPrefix(line[indent:], "<"):
				// Before a JSX element a comment would be text.
			case firsts[offset+indent]:
				for some := range slices.Chunk(triggers, 16) {
					fmt.Fprintf(&out, "%s%s %s: %s\n", line[:indent], mark, addedComment, strings.Join(some, " "))
				}
			case random.IntN(2) == 0:
				fmt.Fprintf(&out, "%s%s %s: it's größer, %s(input()) {\n", line[:indent], mark, addedComment, triggers[random.IntN(len(triggers))])
			}
			out.WriteString(line)
			offset += len(line)
		}
		return out.String()
	})
}

var identifier = regexp.MustCompile(`[\w$]+`)

// mentionsIn counts the places where code spells each variable's name. A word that also stands as a key is left out.
func mentionsIn(code *ir.File) map[string]int {
	keys, mentions := map[string]bool{}, map[ir.Span]string{}
	code.Walk(func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Name:
			if string(code.Text[n.Start:n.End]) == code.Dialect.Sigil+n.ID {
				mentions[n.Span] = n.ID
			}
		case *ir.Lit:
			keys[n.Text] = true
		}
		return true
	})
	counts := map[string]int{}
	for _, name := range mentions {
		if !keys[name] {
			counts[name]++
		}
	}
	return counts
}

// renamed gives a new name to each word that stands in a text exactly as often as uses says. Any
// other also stands as a member, an argument's name or in a string, and is left alone.
func renamed(text, sigil string, uses map[string]int, random *rand.Rand) string {
	names, spelled := map[string]string{}, map[string]int{}
	for _, word := range identifier.FindAllString(text, -1) {
		spelled[word]++
	}
	return identifier.ReplaceAllStringFunc(text, func(word string) string {
		name := strings.TrimPrefix(word, sigil)
		if uses[name] != spelled[word] || name == "_" || word != sigil+name || sigil != "" && spelled[name] > 0 {
			return word
		}
		// Some rules read what a name says, such as "token", so a long name keeps its words.
		if names[name] == "" && len(name) <= 2 {
			names[name] = fmt.Sprintf("zq%d%d", random.IntN(1000), len(names))
		}
		return sigil + cmp.Or(names[name], "my_"+name)
	})
}

func TestRenamingVariablesChangesNoFinding(t *testing.T) {
	holdsUnder(t, func(s specimen, code *ir.File, random *rand.Rand) string {
		mentions, uses := mentionsIn(code), map[string]int{}
		for _, fn := range functionsIn(code) {
			ir.Walk(fn, func(n ir.Node) bool {
				if a, ok := n.(*ir.Assign); ok && !declares(a) && (a.Binding == ir.DeclareBlock || code.Dialect.AssignDeclares) {
					_, imported := a.Value.(*ir.Import)
					if name, ok := a.Target.(*ir.Name); ok && !imported {
						uses[name.ID] = mentions[name.ID]
					}
				}
				return true
			})
		}
		return renamed(s.text, code.Dialect.Sigil, uses, random)
	})
}

func functionsIn(code *ir.File) (functions []*ir.Func) {
	code.Walk(func(n ir.Node) bool {
		if fn, ok := n.(*ir.Func); ok {
			functions = append(functions, fn)
		}
		return true
	})
	return functions
}

// Where nothing declares a parameter's type, the models go by a few conventional names, such as req. Those stay.
func TestRenamingParametersChangesNoFinding(t *testing.T) {
	conventional := builtInWords(t, `(?:variable|parameter|parameters|signature): (\[[^\n]*?\]|'[^']*'|\w+)`)
	holdsUnder(t, func(s specimen, code *ir.File, random *rand.Rand) string {
		mentions, uses, kept := mentionsIn(code), map[string]int{}, map[string]bool{}
		for _, fn := range functionsIn(code) {
			for _, p := range fn.Params {
				uses[p.Name] = cmp.Or(uses[p.Name], mentions[p.Name]) + 1
				// A generated method's parameter is spelt only as its field.
				kept[p.Name] = kept[p.Name] || fn.Start == fn.End || slices.Contains(conventional, p.Name) && (p.Type == nil || !code.Dialect.TypesEnforced)
			}
		}
		// A parameter that is called query may be SQL itself, and a decorator may pass one by its name.
		maps.DeleteFunc(uses, func(name string, _ int) bool { return kept[name] || name == "query" || name == "params" })
		return renamed(s.text, code.Dialect.Sigil, uses, random)
	})
}

// importing finds, by a file's ending, a name that an import binds, and says how the import gives it another.
var importing = map[string][]struct {
	finds, alias string
}{
	".py": {
		{`(?m)^(from [\w.]+ import (?:[\w ]+, )*?)(NAME)(,|$)`, "${1}${2} as ALIAS${3}"},
		{`(?m)^(import (?:[\w. ]+, )*?)(NAME)(,|$)`, "${1}${2} as ALIAS${3}"},
	},
	".js": {
		{`(?m)^(import \{ (?:[\w ]+, )*?)(NAME)(,| \})`, "${1}${2} as ALIAS${3}"},
		{`(?m)^(const \{ (?:[\w :]+, )*?)(NAME)((?:,[\w ,:]*)? \} = require)`, "${1}${2}: ALIAS${3}"},
		{`(?m)^(import (?:\* as )?|const )(NAME)( from| = require)`, "${1}ALIAS${3}"},
	},
	".go": {{`(?m)(^\s*|import \(?|; )("(?:[\w./-]+/)?NAME")`, "${1}ALIAS ${2}"}},
}

// isKnownByName finds the version at the end of a Go import, and the project's own client, which nothing types.
var isKnownByName = regexp.MustCompile(`^(v\d+|prisma)$`)

func TestRenamingImportsChangesNoFinding(t *testing.T) {
	holdsUnder(t, func(s specimen, code *ir.File, _ *rand.Rand) string {
		if strings.Contains(s.text, "|safe") {
			return s.text // a template inside a string is searched as text
		}
		mentions, bindings := map[string][]ir.Span{}, map[string]int{}
		imports := map[string]ir.Span{}
		code.Walk(func(n ir.Node) bool {
			switch n := n.(type) {
			case *ir.Assign:
				_, imported := n.Value.(*ir.Import)
				if name, ok := n.Target.(*ir.Name); ok {
					if bindings[name.ID]++; imported {
						imports[name.ID] = name.Span
					}
				}
			case *ir.Func:
				for _, p := range n.Params {
					bindings[p.Name]++
				}
			case *ir.Name:
				if string(code.Text[n.Start:n.End]) == n.ID && !slices.Contains(mentions[n.ID], n.Span) {
					mentions[n.ID] = append(mentions[n.ID], n.Span)
				}
			}
			return true
		})
		// An alias is as long as its name until the import is rewritten, so that the spans hold.
		text, ways := []byte(s.text), importing[strings.Replace(path.Ext(s.path), ".ts", ".js", 1)]
		var rewrites []func(string) string
		for i, name := range slices.Sorted(maps.Keys(imports)) {
			alias := fmt.Sprintf("%c%s", 'A'+i%26, strings.Repeat("q", len(name)-1))
			for _, way := range ways {
				finds := regexp.MustCompile(strings.Replace(way.finds, "NAME", regexp.QuoteMeta(name), 1))
				if at := finds.FindAllStringIndex(s.text, -1); len(at) == 1 && bindings[name] == 1 && len(name) > 2 && i < 26 && !isKnownByName.MatchString(name) &&
					isOnlyMentioned(s.text, at[0][1], name, mentions[name]) {
					for _, span := range mentions[name] {
						if int(span.Start) >= at[0][1] {
							copy(text[span.Start:], alias)
						}
					}
					rewrites = append(rewrites, func(text string) string {
						return finds.ReplaceAllString(text, strings.Replace(way.alias, "ALIAS", alias, 1))
					})
				}
			}
		}
		out := string(text)
		for _, rewrite := range rewrites {
			out = rewrite(out)
		}
		return out
	})
}

// isOnlyMentioned reports whether a name is used after an offset only at some spans. Lowering drops some uses, as of Optional.
func isOnlyMentioned(text string, from int, name string, mentions []ir.Span) bool {
	for _, at := range regexp.MustCompile(`[^\w.$"'/-](`+regexp.QuoteMeta(name)+`)[\[.(]`).FindAllStringSubmatchIndex(text[from:], -1) {
		if !slices.ContainsFunc(mentions, func(span ir.Span) bool { return int(span.Start) == from+at[2] }) {
			return false
		}
	}
	return true
}
