package python

import (
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"lookover/patterns/internal/ir"
)

func lowered(t *testing.T, source string) *ir.File {
	t.Helper()
	file, err := Lower("app.py", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	if len(file.Errors) > 0 {
		t.Errorf("%s does not parse at %q", source, file.Source(file.Errors[0]))
	}
	return file
}

// first returns the first node of a type in a file.
func first[N ir.Node](t *testing.T, file *ir.File) N {
	t.Helper()
	var found []N
	file.Walk(func(n ir.Node) bool {
		if n, ok := n.(N); ok {
			found = append(found, n)
		}
		return true
	})
	if len(found) == 0 {
		t.Fatalf("no %T in %s", *new(N), file.Text)
	}
	return found[0]
}

func TestSpellingsLowerAlike(t *testing.T) {
	for _, c := range []struct{ name, written, plain string }{
		{"escapes", `"\x41\u0042\103\'\d" 'e\` + "\n'", `r"ABC'\de"`},
		{"braces", `f"{{a}}" 'b'`, `"{a}b"`},
		{"neighbours", `"a" f"b{c}" "d"`, `f"ab{c}d"`},
		{"self-documenting hole", `f"{a=}"`, `f"a={a}"`},
		{"conversion", `f"{a!r}"`, `f"{repr(a)}"`},
		{"numeric format", `f"{a:.2f}"`, `f"{+a}"`},
		{"numbers", `[0x10, 0o17, 1_000, 0755, 5L]`, `[16, 15, 1000, 493, 5]`},
		{"compound assignment", `a += b`, `a = a + b`},
		{"negations", `[a != b, a is not None, a not in b]`, `[not a == b, not a == None, not a in b]`},
		{"chained comparison", `1 < a <= 3`, `1 < a and a <= 3`},
		{"await", `await (a)`, `a`},
		{"with", "with a as b, c:\n  d", "b = a\nc\nd"},
		{"assert", `assert a, b`, `if not a: raise b`},
		{"elif", "if a: b\nelif c: d\nelse: e", "if a: b\nelse:\n  if c: d\n  else: e"},
		{"try and else", "try: a\nexcept E as e: b\nelse: c", "try: a; c\nexcept E, e: b"},
		{"del", `del a[0], b`, `a.pop(0)`},
		{"Python 2", "print a, b\nexec c", "print(a, b)\nexec(c)"},
		{"newest syntax", "lazy from a import b\nclass C[T = int]: d", "from a import b\nclass C: d"},
		{"bare exception types", "try: a\nexcept B, c.D, E: f\nexcept G, H: i", "try: a\nexcept (B, c.D, E): f\nexcept (G, H): i"},
		{"two bare exception types", "try: a\nexcept B, C: d", "try: a\nexcept (B, C): d"},
		{"generic class", `Store[Item](a)`, `Store(a)`},
		{"locals", "def f(a):\n b = 1\n g(locals())", "def f(a):\n b = 1\n g({'a': a, 'b': b})"},
		{"last piece", `a.rsplit(".", 1)[1]`, `a.split(".")[-1]`},
		{"base constructor", `Base.__init__(self, a)`, `super(A, self).__init__(a)`},
		{"optional types", `def f(a: Optional["m.T"], b: int | None, c: t.Union[None, str]): pass`, `def f(a: m.T, b: int, c: str): pass`},
		{"match", "match a:\n case 1 | 2: b\n case m.C if c: d\n case _: e", "if a == 1 or a == 2: b\nelif a == m.C and c: d\nelif True: e"},
	} {
		t.Run(c.name, func(t *testing.T) {
			want, got := lowered(t, c.plain).Body, lowered(t, c.written).Body
			if diff := cmp.Diff(want, got, cmpopts.IgnoreTypes(ir.Span{}), cmpopts.EquateEmpty()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestImports(t *testing.T) {
	file := lowered(t, "import a.b, c.d as e\nfrom ..f import g as h\nfrom . import *\n")
	var bound, modules []string
	for _, s := range file.Body {
		a := s.(*ir.Eval).X.(*ir.Assign)
		bound = append(bound, ir.Dotted(a.Target)+"="+ir.Dotted(a.Value))
	}
	for _, i := range append(file.Imports, file.Open...) {
		modules = append(modules, i.Module)
	}
	if got, want := strings.Join(append(bound, modules...), " "), "a=a e=c.d h=..f.g a.b c.d ..f . ."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestClassMembers(t *testing.T) {
	class := first[*ir.Class](t, lowered(t, `
class Shelf(Base[T], metaclass=Meta):
    kind = "wood"
    size: Annotated[int, Field(gt=0)]
    def __init__(me, a, *rest, **named): global total
    @staticmethod
    def _make(a): pass
    @classmethod
    def of(cls): pass
    @property
    def top(self): pass
    @top.setter
    def top(self, value): pass
    def fill(self):
        "Subclasses fill."
        raise NotImplementedError()
`))
	want := []*ir.Func{
		{Name: "__init__", Self: "me", Constructor: true, Outer: []string{"total"},
			Params: []ir.Param{{Name: "a"}, {Name: "rest", Rest: true}, {Name: "named", Keywords: true}}},
		{Name: "_make", Static: true, Private: true, Params: []ir.Param{{Name: "a"}}},
		{Name: "of", Self: "cls", Static: true},
		{Name: "top", Self: "self", Getter: true},
		{Name: "top.setter", Self: "self", Params: []ir.Param{{Name: "value"}}},
		{Name: "fill", Self: "self", Abstract: true},
	}
	if diff := cmp.Diff(want, class.Methods, cmpopts.IgnoreTypes(ir.Span{}), cmpopts.EquateEmpty(), cmpopts.IgnoreFields(ir.Func{}, "Body", "Annotations")); diff != "" {
		t.Error(diff)
	}
	kind, size := class.Fields[0], class.Fields[1]
	if len(class.Bases) != 1 || !kind.Static || size.Static || ir.Dotted(size.Type) != "int" || ir.Dotted(size.Annotations[0]) != "Field" {
		t.Errorf("bases %v, fields %+v", class.Bases, class.Fields)
	}
}

func TestLongChainsDoNotNest(t *testing.T) {
	if sum := first[*ir.Op](t, lowered(t, "a"+strings.Repeat(" + a", 5000))); len(sum.Args) != 5001 {
		t.Errorf("%d operands", len(sum.Args))
	}
}

func TestDeepNestingIsAnError(t *testing.T) {
	for _, source := range []string{
		strings.Repeat("[", 3000) + strings.Repeat("]", 3000),
		"a" + strings.Repeat(".b()", 3000),
		"if a: b\n" + strings.Repeat("elif a: b\n", 3000),
		"[a " + strings.Repeat("for a in b ", 3000) + "]",
		"match a:\n" + strings.Repeat("  case 1: b\n", 3000),
	} {
		if file, err := Lower("app.py", []byte(source)); err != nil || len(file.Errors) == 0 {
			t.Errorf("%.20q: no error recorded (%v)", source, err)
		}
	}
}

func TestCodeAroundASyntaxErrorIsKept(t *testing.T) {
	file, err := Lower("app.py", []byte("def broken():\n    x = = 1\n\ndef whole():\n    run(a)\n"))
	if err != nil || len(file.Errors) == 0 {
		t.Fatalf("errors %v, %v", file.Errors, err)
	}
	if call := first[*ir.Call](t, file); file.Source(call) != "run(a)" {
		t.Errorf("found %q", file.Source(call))
	}
}

const everyConstruct = `from ..a import b as c, d
import e.f
@g(1)
async def h(i, /, j: Annotated[int, Q()] = -2, *k: int, l: "m.N" | None, **o) -> list[p]:
    global q
    r, (s, *t) = u = yield from v
    async with w as (x, y), z: await a[1:2, ::3][::2]
    try: del a[0]
    except* (A, B) as e: raise C from e
    else: assert 1 < f() < 2, b"\x00"
    finally: return {**a, 1: [b for c in d if e], 2: {f: g for f in h}}, lambda i=1, *j: (k := i)
class A(B, metaclass=M):
    a: int = 1
    @contextmanager
    def f(self):
        for a, b in c: yield f"{a!r:>{w}} {b=}" 'c'
        else: continue
        while not a: a //= b if c else ~d
match a, b:
    case 'A' | -1 | m.C: pass
    case [x, *y] if z: break
    case {"k": v, **r} | P(a, b=c) as q: print(*a, **b)
`

func TestEveryConstructHasAForm(t *testing.T) {
	file := lowered(t, everyConstruct)
	file.Walk(func(n ir.Node) bool {
		if unknown, ok := n.(*ir.Unknown); ok {
			t.Errorf("%s is an unknown %q", file.Source(n), unknown.Syntax)
		}
		return true
	})
}

func TestEveryPrefixLowers(t *testing.T) {
	for end := range len(everyConstruct) {
		checkSound(t, everyConstruct[:end])
	}
}

func FuzzLower(f *testing.F) {
	f.Add(everyConstruct)
	f.Fuzz(checkSound)
}

// checkSound holds a lowered file to what the interpreter takes for granted.
func checkSound(t *testing.T, source string) {
	file, err := Lower("app.py", []byte(source))
	if err != nil {
		return
	}
	file.Walk(func(n ir.Node) bool {
		if reflect.ValueOf(n).IsNil() {
			t.Fatalf("%q holds a nil %T", source, n)
		}
		if at := n.Pos(); at.Start < 0 || at.End < at.Start || int(at.End) > len(source) {
			t.Fatalf("%q has a %T at %v", source, n, at)
		}
		if o, ok := n.(*ir.Op); ok && len(o.Args) == 0 {
			t.Fatalf("%q has an operator without operands at %v", source, o.Span)
		}
		return true
	})
}
