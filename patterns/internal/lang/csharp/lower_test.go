package csharp

import (
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower/lowertest"
)

var (
	lowering = lowertest.Lowering(Lower)
	razor    = lowertest.Lowering(func(_ string, text []byte) (*ir.File, error) { return Lower("Page.cshtml", text) })
	blazor   = lowertest.Lowering(func(_ string, text []byte) (*ir.File, error) { return Lower("Page.razor", text) })
)

const sample = `global using static Shop.Texts;
using Rows = System.Collections.Generic.List<int>;
namespace Shop.Orders;
[Table("t", Schema = "s"), Filter<Audit>]
public sealed partial class Order<T>(int size, string name = "") : Base(size), IRun where T : new() {
    const int Max = 0x10, Min = -1;
    event EventHandler Changed;
    enum Size { Small = 1, Large }
    public string Name { get; private set; } = name;
    int this[int i] { get => i; set { size = value; } }
    Order() : this(1) { }
    ~Order() { }
    public static Order<T> operator +(Order<T> a, Order<T> b) => a with { Name = nameof(b.Name) };
    async Task<(int Count, string Text)> IRun.Run(out int a, params string[] rest) {
        using var file = await Open($"{name,2:x}\n", mode: Mode.Read)!.ConfigureAwait(false);
        var (b, _) = a switch { 1 or > 2 => (1, 2), int n when n < Max => default, _ => throw new E() };
        switch (rest?[^1]) { case "a": case null: a++; goto default; default: break; }
        if (file is not { Length: > 0 } open || !map.TryGetValue(b, out var c)) return (0, string.Empty);
        try { lock (this) foreach (var (k, v) in new Map { [1] = { A = 2 } }) c ??= v as T; } catch (E e) when (e.Soft) { throw; } finally { }
        for (int i = 0; i < sizeof(int); i++, --b) do continue; while (Local(typeof(T), new[] { 1 }, new int[2], new { b, C = 'c' }));
        return (from x in rest join y in map on x equals y.Key let z = x[1..] where z != "" select z).Count(delegate (int n) { yield break; });
        static bool Local(Type t) => checked((int)1.5f) is Max;
    }
}
`

func TestSpellingsLowerAlike(t *testing.T) {
	for _, c := range []struct{ written, plain string }{
		{`Use("\u0041\x42", 'c', 0x10, 017, 1_000UL, @"a""\", """b"c""", string.Empty);`, `Use("AB", "c", 16, 17, 1000, "a\"\\", "b\"c", "");`},
		{`Use($@"{{""{a}", $"""{b}"x""");`, `Use($"{{\"{a}", $"{b}\"x");`},
		{"a += b; c++; --d; e ??= f;", "a = a + b; c = c + 1; d = d - 1; e = e ?? f;"},
		{"Use(a != b, (c), d?.e!, f?[0], @g, nameof(h.i));", `Use(!(a == b), c, d.e, f[0], g, "i");`},
		{"string[] a = [b, c]; int[] d = [];", "String[] a = new[] { b, c }; Int32[] d = { };"},
		{"A a = new(b); int? c;", "A a = new A(b); Nullable<int> c;"},
		{"Use(x => x, await a.ConfigureAwait(false), BAsync().Result);", "Use((x) => { return x; }, a, await BAsync());"},
		{`if (a is "b" or "c") d();`, `if (a == "b" || a == "c") d();`},
		{"if (a is not null && b is > 1 || c) d();", "if ((a != null && b > 1) || c) d();"},
		{"Use(a && b is > 1 ? c : d, e is F ? g : h);", "Use((a && b > 1) ? c : d, (e is F) ? g : h);"},
		{"if (a is B && c) d();", "if ((a is B) && c) d();"},
		{"if (a.Has(b) == false) d();", "if (!a.Has(b)) d();"},
		{"using (var a = b()) c();", "{ var a = b(); c(); }"},
		{"F(out var a);", "var a; F(a);"},
		{"Use(new List<int> { 1 }, a.Item2);", "Use([1], a[1]);"},
	} {
		lowering.Alike(t, "class C { void F() {"+c.written+"} }", "class C { void F() {"+c.plain+"} }")
	}
}

func TestSampleLowersWhole(t *testing.T) {
	file := lowering.Parse(t, sample)
	if unknown := lowertest.All[*ir.Unknown](file); len(unknown) > 0 {
		t.Errorf("%s is not lowered", file.Source(unknown[0]))
	}
	if file.Package != "Shop.Orders" || ir.Dotted(file.Open[0]) != "Shop.Texts" {
		t.Errorf("got namespace %s and open imports %v", file.Package, file.Open)
	}
}

func TestRecentSyntaxParses(t *testing.T) { lowering.ParseArchive(t, "testdata/syntax.txtar") }

func TestCodeAroundAnErrorIsKept(t *testing.T) {
	file := lowering.Survive(t, "class C {\n  void F() {\n    int a = ;\n  }\n  void G() { H(); }\n}")
	if calls := lowertest.All[*ir.Call](file); len(file.Errors) == 0 || len(calls) != 1 {
		t.Errorf("got errors %v and calls %v", file.Errors, calls)
	}
}

func TestABranchThatCannotBeReadBesideAnotherIsAGap(t *testing.T) {
	file := lowering.Survive(t, "class C { void F() {\n#if A\nif (a) {\n#else\nif (b) {\n#endif\nG(); } } }")
	if len(file.Errors) != 1 || strings.TrimSpace(file.Source(file.Errors[0])) != "if (b) {" || len(lowertest.All[*ir.Call](file)) != 1 {
		t.Errorf("got errors %v", file.Errors)
	}
}

func TestAPagesCodeKeepsItsPlaces(t *testing.T) {
	file := razor.Parse(t, "<p>a@b.c @@d() é</p>@if (E(1)) { <i>@F().G(\")\"). H()</i> }\n@* @I() *@ @{ J(); }")
	var got []string
	for _, call := range lowertest.All[*ir.Call](file) {
		got = append(got, file.Source(call))
	}
	if want := `E(1) F().G(")") F() J()`; strings.Join(got, " ") != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnUnfinishedPageIsAGap(t *testing.T) {
	for _, page := range []string{"@{ var a = 1;", "@if (a) { <p>@b", "@(a", "@code { int a", "@if (a) { <p> }"} {
		if file := razor.Survive(t, page); file != nil && len(file.Errors) == 0 {
			t.Errorf("%s was lowered without an error", page)
		}
	}
}

func TestDepthIsCapped(t *testing.T) {
	const n = 3000
	for _, body := range []string{
		"a" + strings.Repeat(".b()", n) + ";",
		"x = a" + strings.Repeat(".b", n) + ";",
		"x = " + strings.Repeat("new A { B = ", n) + "1" + strings.Repeat("}", n) + ";",
		strings.Repeat("{", n) + strings.Repeat("}", n),
	} {
		if file := lowering.Survive(t, "class C { void F() {"+body+"} }"); file != nil && len(file.Errors) == 0 {
			t.Errorf("%.20s was lowered without an error", body)
		}
	}
	for _, opening := range []string{"@if (a) { <p>", "@(", "@{ @{"} {
		if file := razor.Survive(t, strings.Repeat(opening, n)); file != nil && len(file.Errors) == 0 {
			t.Errorf("%s was lowered without an error", opening)
		}
	}
	lowering.Parse(t, "class C { string a = b"+strings.Repeat("+b", n)+"; }")
}

func TestEveryPrefixLowers(t *testing.T) {
	for i := 0; i < len(sample); i += 2 {
		lowering.Survive(t, sample[:i])
		lowering.Survive(t, sample[:i]+sample[i+1:])
	}
}

func FuzzLower(f *testing.F) {
	f.Add(sample)
	f.Add("static class A { extension<T>(T b) { public int C => 1; void D() { while (b) goto E; int f = 1; E: goto E; } } extension(int) { } }")
	archive, err := txtar.ParseFile("testdata/syntax.txtar")
	if err != nil {
		f.Fatal(err)
	}
	for _, file := range archive.Files {
		f.Add(string(file.Data))
	}
	f.Fuzz(func(t *testing.T, source string) {
		for _, l := range []lowertest.Lowering{lowering, razor, blazor} {
			l.Survive(t, source)
		}
		scan([]byte(source))
		tagsOf("Page.cshtml", []byte(source))
	})
}
