package javascript

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

func lowered(t *testing.T, path, source string) *ir.File {
	t.Helper()
	file, err := Lower(path, []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	if len(file.Errors) > 0 {
		t.Errorf("%s does not parse at %q", source, file.Source(file.Errors[0]))
	}
	return file
}

var meaningOnly = cmp.Options{
	cmpopts.IgnoreTypes(ir.Span{}),
	cmpopts.IgnoreFields(ir.Import{}, "Written"),
	cmpopts.IgnoreFields(ir.Func{}, "Private", "OfExportedClass", "WrappedAs"),
	cmpopts.EquateEmpty(),
}

func TestSpellingsLowerAlike(t *testing.T) {
	for _, c := range []struct{ name, written, plain string }{
		{"escapes", `"a\x41\u{42}\n\'"`, "`aAB\n'`"},
		{"numbers", `[0x10, 0o17, 1_000, 1e3, 5n]`, `[16, 15, 1000, 1000, 5]`},
		{"optional chain", `a?.b?.[c]?.(d)`, `a.b[c](d)`},
		{"constant key", `a["b"]`, `a.b`},
		{"compound assignment", `a += b`, `a = a + b`},
		{"inequality", `a !== b`, `!(a == b)`},
		{"await and assertions", `await (a satisfies B)!`, `a`},
		{"assertion inside a sum", `"a" + b!.c`, `"a" + b.c`},
		{"assertion under a negation", `if (!a!.b) c()`, `if (!a.b) c()`},
		{"found position", `a.indexOf(b) !== -1`, `!!(b in a)`},
		{"complemented position", `~a.indexOf(b)`, `b in a`},
		{"first position", `a.indexOf(b) === 0`, `a.startsWith(b)`},
		{"call", `f.call(this, a)`, `f(a)`},
		{"apply", `o.f.apply(o, a)`, `o.f(...a)`},
		{"bind", `this.f.bind(this)`, `this.f`},
		{"borrowed method", `Object.prototype.hasOwnProperty.call(o, k)`, `o.hasOwnProperty(k)`},
		{"tagged template", "sql`a ${b} c`", `sql("a ? c", b)`},
		{"raw template", "String.raw`\\d${a}`", "`\\\\d${a}`"},
		{"hoisting", `f(); function f() {}`, `function f() {} f()`},
		{"runtime prefixes", `[require("node:fs"), import("npm:@a/b@1/c.js")]`, `[require("fs"), require("@a/b/c")]`},
		{"default import", `import {default as a} from "m"`, `import a from "m"`},
		{"compiled import", `const m = __importDefault(require("m")); (0, m.default.f)(a)`, `const m = require("m"); m.f(a)`},
		{"exports", `exports.a = 1`, `module.exports.a = 1`},
		{"export assignment", `export = a`, `export default a`},
		{"enum", `enum E {A, B = 5, C, D = "d"}`, `let E = {A: 0, B: 5, C: 6, D: "d"}`},
		{"type named like a value", `const A = 1; type A = {b: string}`, `const A = 1`},
		{"wrapped types", `let a: Promise<Array<B> | null>`, `let a: B[]`},
		{"function field", `class A { f = (a) => { b } }`, `class A { f(a) { b } }`},
		{"parameter property", `class A { constructor(private b: B) {} }`, `class A { b: B; constructor(b: B) { this.b = b } }`},
		{"prototype", `function A(b) { c } A.prototype.f = function () { d }`, `class A { constructor(b) { c } f() { d } }`},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, want := lowered(t, "a.ts", c.written), lowered(t, "a.ts", c.plain)
			got.Walk(func(n ir.Node) bool {
				if f, ok := n.(*ir.Func); ok && f.Constructor {
					f.Name = "constructor"
				}
				return true
			})
			if diff := cmp.Diff(want.Body, got.Body, meaningOnly); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestExpressions(t *testing.T) {
	var at ir.Span
	a, b := name(at, "a"), name(at, "b")
	for source, want := range map[string]ir.Expr{
		`a + b + "c"`:      lower.Apply(at, ir.Add, a, b, stringLit(at, "c")),
		"`x${a}`":          &ir.Text{Parts: []ir.Expr{stringLit(at, "x"), a}},
		`/^a$/gim`:         &ir.Lit{Kind: ir.Regex, Text: "(?im)^a$"},
		`a as b`:           &ir.Cast{X: a, Type: b},
		`a.bind(b)`:        &ir.Call{Fn: &ir.Member{X: a, Name: "bind"}, Args: []ir.Arg{{Value: b}}},
		`<p c={a}>{b}</p>`: &ir.Call{Fn: name(at, "jsx"), Args: []ir.Arg{{Value: stringLit(at, "p")}, {Name: "c", Value: a}, {Value: b}}},
		`[, a = b] = b`:    &ir.Assign{Value: b, Target: &ir.Record{Items: []ir.Item{{Value: name(at, "%hole")}, {Value: lower.Apply(at, ir.Coalesce, a, b)}}}},
	} {
		if diff := cmp.Diff(want, lowered(t, "a.tsx", source).Body[0].(*ir.Eval).X, meaningOnly); diff != "" {
			t.Errorf("%s: %s", source, diff)
		}
	}
}

func TestSyntaxThatTheGrammarsRejectStillParses(t *testing.T) {
	for path, sources := range map[string][]string{
		"a.ts": {
			`for (await using a of b) {}`,
			`export type * from "m"`,
			`import a from "m" assert {type: "json"}`,
			`export {a} from "m" with {type: "json"}`,
			`import defer * as a from "m"`,
			`interface A<in T, out U, in out V> {}`,
			`let a: import("m").B<C>`,
			`f<typeof import("m")>()`,
			`class A { public declare b; }`,
		},
		"a.tsx": {`<a href="b?c=1&d=2">Q&A</a>`, `<a> // b </a>`},
		"a.js":  {`using a = b()`, `class A { accessor b = 1 }`, "const f = () => {\n}\n  [...a, b].forEach(f)", `function f(a: ?string): void {}`},
	} {
		for _, source := range sources {
			lowered(t, path, source)
		}
	}
}

func TestVisibilityOfFunctions(t *testing.T) {
	file := lowered(t, "a.js", `
		function called() {}
		function handed() {}
		function listed() { called() }
		app.get("/", handed)
		module.exports = {listed, inline() {}}`)
	got := map[string][2]bool{}
	file.Walk(func(n ir.Node) bool {
		if f, ok := n.(*ir.Func); ok {
			got[f.Name] = [2]bool{f.Private, f.Exported}
		}
		return true
	})
	want := map[string][2]bool{"called": {true, false}, "handed": {}, "listed": {false, true}, "inline": {false, true}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestEscapesFromTypeChecking(t *testing.T) {
	var got []ir.EscapeKind
	for _, escape := range lowered(t, "a.ts", `let a: Map<string, any> = b as any; c as unknown as D; e + f!.g; h as unknown`).Escapes {
		got = append(got, escape.Kind)
	}
	if diff := cmp.Diff([]ir.EscapeKind{ir.AnyType, ir.AnyCast, ir.DoubleCast, ir.NonNull}, got); diff != "" {
		t.Error(diff)
	}
}

func TestDepthIsCappedButChainsAreNot(t *testing.T) {
	lowered(t, "a.ts", "a"+strings.Repeat(" + a", 3000)+"; type T = 1"+strings.Repeat(" | 1", 3000))
	for _, deep := range []string{
		strings.Repeat("[", 3000) + strings.Repeat("]", 3000),
		strings.Repeat("{", 3000) + strings.Repeat("}", 3000),
		"a" + strings.Repeat(".b()", 3000),
		"let a: B" + strings.Repeat("[]", 3000),
	} {
		if file, err := Lower("a.ts", []byte(deep)); err != nil || len(file.Errors) == 0 {
			t.Errorf("%.20s: want a recorded error and no failure, got %v", deep, err)
		}
	}
}

const sample = `import a, {b as c} from "m"; import * as n from "n"; import q = require("q")
@D() export default class A extends B<T> implements I { @E static f?: T = 1
  constructor(private g: G) { super() } @H("x") async m(@P() {i = 1, ...j}: K, ...r: any[]) {} static { l } }
export {a as o}; export * as p from "p"; enum E {A, B = "b"}
namespace N.M { export const s = 1 } interface I extends J { t(): void } type U = V | "w"
function* F() { this.a = arguments; x: { break x } yield* y }
F.prototype = {z() {}, k: 1}
for (const [, u] of v) while (u--) do { try { u ||= -1 } catch ({e}) {} finally {} } while (0)
switch (a) { case 1: default: throw new Error(` + "`a${b}\\n`" + `) }
const el = <A.B c="d" {...e} f>{g ? h! : (i as any)[j]}<></></A.B>
`

// checkLowering holds what the interpreter relies on for any text at all.
func checkLowering(t *testing.T, text []byte) {
	for _, path := range []string{"a.js", "a.tsx"} {
		file, err := Lower(path, text)
		if err != nil {
			continue
		}
		file.Walk(func(n ir.Node) bool {
			if at := n.Pos(); at.Start > at.End || int(at.End) > len(text) {
				t.Fatalf("%T has the span %v in %q", n, at, text)
			}
			return true
		})
	}
}

func TestEveryPrefixLowers(t *testing.T) {
	lowered(t, "a.tsx", sample).Walk(func(n ir.Node) bool {
		if u, ok := n.(*ir.Unknown); ok {
			t.Errorf("%s is not lowered", u.Syntax)
		}
		return true
	})
	for end := range len(sample) {
		checkLowering(t, []byte(sample[:end]))
	}
}

func TestCodeAroundAnErrorIsKept(t *testing.T) {
	file, err := Lower("a.js", []byte("before();\nconst = = ;\nafter();\n"))
	if err != nil || len(file.Errors) == 0 {
		t.Fatalf("want a recorded error and no failure, got %v", err)
	}
	var calls []string
	file.Walk(func(n ir.Node) bool {
		if call, ok := n.(*ir.Call); ok {
			calls = append(calls, ir.Dotted(call))
		}
		return true
	})
	if diff := cmp.Diff([]string{"before", "after"}, calls); diff != "" {
		t.Error(diff)
	}
}

func FuzzLower(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(checkLowering)
}
