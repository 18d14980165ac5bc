package syntax

import (
	java "lookover/patterns/internal/lang/java/grammar"
	javascript "lookover/patterns/internal/lang/javascript/grammar"
	python "lookover/patterns/internal/lang/python/grammar"

	"errors"
	"strings"
	"sync"
	"testing"
)

func mustParse(t testing.TB, grammar *Grammar, text string) *Tree {
	t.Helper()
	tree, err := NewParser(grammar).Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func TestEachGrammar(t *testing.T) {
	tests := []struct {
		grammar    *Grammar
		text, want string
	}{
		{Python, "a += 1", `(module (expression_statement (augmented_assignment left:(identifier) operator:"+=" right:(integer))))`},
		{Python, "", `(module)`},
		{JavaScript, "<a/>", `(program (expression_statement (jsx_self_closing_element "<" name:(identifier) "/>")))`},
		{TypeScript, "<T>a", `(program (expression_statement (type_assertion (type_arguments "<" (type_identifier) ">") (identifier))))`},
		{TSX, "<a/>!", `(program (expression_statement (non_null_expression (jsx_self_closing_element "<" name:(identifier) "/>") "!")))`},
		{Java, "class A {}", `(program (class_declaration "class" name:(identifier) body:(class_body "{" "}")))`},
	}
	for _, test := range tests {
		tree := mustParse(t, test.grammar, test.text)
		if got := tree.Root().String(); got != test.want {
			t.Errorf("%q:\n got %s\nwant %s", test.text, got, test.want)
		}
		if errs := tree.Errors(); len(errs) > 0 {
			t.Errorf("%q: errors %v", test.text, errs)
		}
	}
}

func TestNavigation(t *testing.T) {
	tree := mustParse(t, Python, "# größe\nx = run(a,  # why\n  b)\n")
	call := tree.Root().Child(0).Child(0).Field("right")
	args := call.Field("arguments")
	if call.Field("function").Text() != "run" || call.Start() != 14 || call.End() != 32 {
		t.Errorf("call %q at bytes %d to %d", call.Text(), call.Start(), call.End())
	}
	if args.ChildCount() != 2 || args.Child(1).Text() != "b" || args.Parent() != call || !args.Has(",") {
		t.Errorf("arguments are %s", args)
	}
	if comments := tree.Comments(); len(comments) != 2 || comments[1].Text() != "# why" {
		t.Errorf("comments are %v", comments)
	}
	if none := call.Field("body").Child(3).Parent(); none.Exists() || none.Kind()+none.Text()+none.String() != "" {
		t.Errorf("an absent node is %v", none)
	}
}

func TestSyntaxErrorsAreLocated(t *testing.T) {
	for grammar, text := range map[*Grammar]string{
		Python:     "a = 1\nb = = 2\nc = 3\n",
		JavaScript: "a = 1;\nb = (2;\nc = 3;\n",
		Java:       "class A {\nint b = 2\n}\n",
	} {
		if errs := mustParse(t, grammar, text).Errors(); len(errs) != 1 || strings.Count(text[:errs[0].Start()], "\n") != 1 {
			t.Errorf("%q: errors %v, want one on line 2", text, errs)
		}
	}
}

func TestLimitsLeaveTheParserUsable(t *testing.T) {
	text := []byte(strings.Repeat("total = f(a, [b, c])\n", 5000))
	if _, err := (&Parser{Python, 256 << 10, maxSteps}).Parse(text); !errors.Is(err, ErrTooComplex) {
		t.Errorf("with little memory: %v", err)
	}
	if _, err := (&Parser{Python, maxMemory, 1000}).Parse(text); !errors.Is(err, ErrTooManySteps) {
		t.Errorf("with few steps: %v", err)
	}
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if tree, err := NewParser(Python).Parse(text); err != nil || tree.Root().ChildCount() != 5000 {
				t.Errorf("afterwards: %v", err)
			}
		})
	}
	group.Wait()
}

func TestATextNeedsTheSameStepsEveryTime(t *testing.T) {
	text := []byte(strings.Repeat("total = f(a, [b, 'größe'])\nx = = (\n", 200))
	for _, grammar := range grammars {
		first := NewParser(grammar)
		if _, err := first.Parse(text); err != nil {
			t.Fatal(err)
		}
		needed := maxSteps - first.steps
		exact := &Parser{grammar, maxMemory, needed}
		if _, err := exact.Parse(text); err != nil || exact.steps != 0 {
			t.Errorf("grammar %p with just enough steps: %d left, %v", grammar, exact.steps, err)
		}
		if _, err := exact.Parse(text); !errors.Is(err, ErrTooManySteps) {
			t.Errorf("grammar %p on a second attempt: %v", grammar, err)
		}
	}
}

func TestRereadingCountsAsWork(t *testing.T) {
	// Python's lexer looks past the rest of the comments at each of them.
	text := []byte("if a:\n  b\n" + strings.Repeat("  # note\n", 5000) + "  c\n")
	if _, err := (&Parser{Python, maxMemory, 10 * int64(len(text))}).Parse(text); !errors.Is(err, ErrTooManySteps) {
		t.Errorf("got %v", err)
	}
}

func TestHostileTextDoesNotEndTheProcess(t *testing.T) {
	var stairs strings.Builder
	for i := range 1100 {
		stairs.WriteString(strings.Repeat(" ", i) + "if a:\n")
	}
	for _, text := range []string{
		strings.Repeat("(", 20000) + strings.Repeat(")", 20000),
		"class A { int a = " + strings.Repeat("a<", 8000),
		strings.Repeat(`f"{`, 2000),
		strings.Repeat("\x00\xff`${", 1000),
		stairs.String(),
	} {
		for _, grammar := range grammars {
			tree, err := (&Parser{grammar, 16 << 20, 500_000}).Parse([]byte(text))
			if err == nil {
				checkShape(t, tree)
			}
		}
	}
}

func checkShape(t *testing.T, tree *Tree) {
	t.Helper()
	for i, r := range tree.records {
		parent := tree.records[r.parent]
		if int(r.after) <= i || r.after > parent.after || r.start > r.end || int(r.end) > len(tree.text) {
			t.Fatalf("node %d is %+v under %+v", i, r, parent)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(uint8(0), "def f(a):\n  return f'{a!r:>{3}}'\n")
	f.Add(uint8(3), "const a = <b c={`${d}`}/>")
	f.Fuzz(func(t *testing.T, grammar uint8, text string) {
		if tree, err := NewParser(grammars[int(grammar)%len(grammars)]).Parse([]byte(text)); err == nil {
			checkShape(t, tree)
		}
	})
}

func BenchmarkParse(b *testing.B) {
	text := []byte(strings.Repeat("def view(request):\n    return render(request, 'page.html', {'a': request.GET['a']})\n", 500))
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := NewParser(Python).Parse(text); err != nil {
			b.Fatal(err)
		}
	}
}

var (
	Python, Java                = NewGrammar(python.Python()), NewGrammar(java.Java())
	JavaScript, TypeScript, TSX = NewGrammar(javascript.JavaScript()), NewGrammar(javascript.TypeScript()), NewGrammar(javascript.TSX())

	grammars = []*Grammar{Python, JavaScript, TypeScript, TSX, Java}
)

func TestAnUnpackedTableGivesTheSameTree(t *testing.T) {
	const text = "@wrap\nclass A(B):\n    def f(self, *a):\n        return [x ** 2 for x in a if x] + (1 +\nwhile True: pass\n"
	grammar := NewGrammar(python.Python())
	packed := mustParse(t, grammar, text).Root().String()
	grammar.parsed.Store(1 << 30)
	if grammar.languageFor(nil) == grammar.language {
		t.Fatal("the table is not unpacked")
	}
	if full := mustParse(t, grammar, text).Root().String(); full != packed {
		t.Errorf("got %s\nwant %s", full, packed)
	}
}
