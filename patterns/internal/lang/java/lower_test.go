package java

import (
	"strings"
	"testing"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower/lowertest"
)

var lowering = lowertest.Lowering(Lower)

const sample = `package a.shop;
import static a.Texts.*;
import java.util.Map.Entry;
import lombok.*;
@Table(value = "t", keys = {"a", "b"}) @Data
class Order<T> extends a.Base<T> implements Runnable {
    static { start(); }
    private final int[] counts = new int[3], other = {1};
    enum Size { S("s") { void f() {} }, L; int n; }
    record Line(@Valid String sku, int... n) { Line { check(sku); } }
    interface Rule extends A, B { int MAX = 1; void apply(); }
    Order() { this(1L); }
    public void run(final String a[], List<? extends T> b, int @Nullable ... c) throws E {
        var n = switch (a[0]) { case "a", "b" -> 1; case null -> throw e; default -> { yield 'x'; } };
        switch (n) { case 1: case 2: n++; break; default: }
        if (!(b instanceof Line line) || b instanceof Pair(Line(var sku), int k)) return;
        try (var in = open(); out) { use(Order::new, this::run, (x, y) -> x, z -> {}); } catch (A | B e) {} finally {}
        outer: for (int i = 0, j; i < n; i++, j--) for (T t : b) do continue outer; while (--n > 0);
        synchronized (this) { assert n > -1.5f : "n"; }
        new Thread(1) { public void run() { Order.this.use((Runnable) Order.class, n > 1 ? """
            a\n""" : null); } };
    }
}
`

func TestSpellingsLowerAlike(t *testing.T) {
	for _, c := range []struct{ written, plain string }{
		{`use("\u0041\102\s", 'c', 0x10, 017, 1_000L);`, `use("AB ", "c", 16, 15, 1000);`},
		{"use(\"\"\"\na\\\nb\"\"\");", `use("ab");`},
		{"a += b; c++; --d;", "a = a + b; c = c + 1; d = d - 1;"},
		{"use(i++);", "use((i = i + 1) - 1);"},
		{"use(a != b, (c));", "use(!(a == b), c);"},
		{"String a[] = {b};", "String[] a = new String[] {b};"},
		{"use(x -> x, Text::b, A::new);", "use((x) -> { return x; }, Text.b, A);"},
		{"use(new A<B>(), Outer.this.c);", "use(new A(), c);"},
		{"try (var a = b()) { c(); } finally {}", "try { var a = b(); c(); } finally {}"},
		{"for (int i = 0; a; ) b();", "{ int i = 0; while (a) { b(); } }"},
	} {
		lowering.Alike(t, "class C { void f() {"+c.written+"} }", "class C { void f() {"+c.plain+"} }")
	}
}

func TestQualifiedNamesAreImports(t *testing.T) {
	file := lowering.Parse(t, `import a.b.C.D; class X { java.io.File f = org.x.API.of(order.line.sku, config.LIMIT, web.Util.n); }`)
	var got []string
	for _, imported := range lowertest.All[*ir.Import](file) {
		got = append(got, imported.Module+":"+imported.Member)
	}
	if want := "a.b:C java.io:File org.x:API web:Util"; strings.Join(got, " ") != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestGeneratedMembers(t *testing.T) {
	for source, want := range map[string]string{
		"record R(int a, int b) { public int a() { return 1; } }":                      "a b R",
		"import lombok.Data; @Data class C { final int a; boolean b; static int c; }":  "getA isB setB C",
		"import other.Data; @Data class C { int a; }":                                  "",
		"import lombok.*; @AllArgsConstructor class C { @Getter String a; String b; }": "getA C",
	} {
		var got []string
		for _, fn := range lowertest.All[*ir.Func](lowering.Parse(t, source)) {
			got = append(got, fn.Name)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

func TestSampleLowersWhole(t *testing.T) {
	file := lowering.Parse(t, sample)
	if unknown := lowertest.All[*ir.Unknown](file); len(unknown) > 0 {
		t.Errorf("%s is not lowered", file.Source(unknown[0]))
	}
	if file.Package != "a.shop" || ir.Dotted(file.Open[0]) != "a.Texts" {
		t.Errorf("got package %s and open imports %v", file.Package, file.Open)
	}
}

func TestCodeAroundAnErrorIsKept(t *testing.T) {
	file := lowering.Survive(t, "class C { void f() { int a = ; } void g() { h(); } }")
	if calls := lowertest.All[*ir.Call](file); len(file.Errors) == 0 || len(calls) != 1 {
		t.Errorf("got errors %v and calls %v", file.Errors, calls)
	}
}

func TestDepthIsCapped(t *testing.T) {
	const n = 3000
	for _, body := range []string{
		"a" + strings.Repeat(".b()", n) + ";",
		"x = a" + strings.Repeat(".b", n) + ";",
		strings.Repeat("{", n) + strings.Repeat("}", n),
		strings.Repeat("class A {", n) + strings.Repeat("}", n),
	} {
		if file := lowering.Survive(t, "class C { void f() {"+body+"} }"); file != nil && len(file.Errors) == 0 {
			t.Errorf("%.20s was lowered without an error", body)
		}
	}
	lowering.Parse(t, "class C { String a = b"+strings.Repeat("+b", n)+"; }")
}

func TestEveryPrefixLowers(t *testing.T) {
	for i := range sample {
		lowering.Survive(t, sample[:i])
		lowering.Survive(t, sample[:i]+sample[i+1:])
	}
}

func FuzzLower(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, source string) { lowering.Survive(t, source) })
}
