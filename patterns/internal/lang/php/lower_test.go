package php

import (
	"slices"
	"strings"
	"testing"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/lower/lowertest"
	"lookover/patterns/internal/script"
)

var lowering = lowertest.Lowering(Lower)

func TestRecentSyntaxParses(t *testing.T) { lowering.ParseArchive(t, "testdata/syntax.txtar") }

func TestSpellingsLowerAlike(t *testing.T) {
	for _, c := range [][2]string{
		{`"\x41\102\u{43}\$\d";`, `'ABC$\d';`},
		{`"a{$b}c$d[e]";`, `'a' . $b . 'c' . $d['e'];`},
		{"<<<X\na $b\nX;", `"a $b";`},
		{`[0x10, 017, 1_000];`, `array(16, 15, 1000);`},
		{`$a .= $b;`, `$a = $a . $b;`},
		{`if ($a): b(); elseif ($c): d(); endif;`, `if ($a) { b(); } else if ($c) { d(); }`},
		{`?>a<?= $b ?>c<?php `, `echo $b;`},
		{"`ls $a`;", `shell_exec("ls $a");`},
		{`@$a?->b;`, `($a)->b;`},
		{`empty($a); isset($b);`, `!$a; $b !== null;`},
		{`function go() {} GO(); \Go();`, `function go() {} go(); go();`},
		{`$a |> trim(...);`, `trim($a);`},
		{`$a = (string) match ($b) { 1 => 'c' };`, `$a = match ($b) { 1 => 'c' };`},
		{`$GLOBALS['a'];`, `$a;`},
	} {
		lowering.Alike(t, "<?php "+c[0], "<?php "+c[1])
	}
}

func TestCodeWithoutAnOpeningTagIsRead(t *testing.T) {
	lowering.Alike(t, `system($_GET['c']);`, `<?php system($_GET['c']);`)
	if file := lowering.Parse(t, "<p>It costs $5; pay here.</p>"); len(file.Body) > 0 {
		t.Errorf("a page lowers to %v", file.Body)
	}
}

func TestDeepNestingIsAnError(t *testing.T) {
	for _, source := range []string{
		strings.Repeat("[", 3000) + strings.Repeat("]", 3000) + ";",
		"$a" + strings.Repeat("->b()", 3000) + ";",
		"if ($a) b();" + strings.Repeat(" elseif ($a) b();", 3000),
	} {
		if file := lowering.Survive(t, "<?php "+source); file == nil || len(file.TooDeep) == 0 {
			t.Errorf("%.20q is not noted as too deep", source)
		}
	}
	if parts := lowertest.All[*ir.Text](lowering.Parse(t, "<?php $a"+strings.Repeat(" . $a", 5000)+";"))[0].Parts; len(parts) != 5001 {
		t.Errorf("a long chain has %d parts", len(parts))
	}
}

func TestCodeAroundASyntaxErrorIsKept(t *testing.T) {
	file := lowering.Survive(t, "<?php\nfunction broken() {\n    $x = = (1;\n}\nfunction whole() {\n    run($a);\n}\n")
	isRun := func(call *ir.Call) bool { return file.Source(call) == "run($a)" }
	if len(file.Errors) == 0 || !slices.ContainsFunc(lowertest.All[*ir.Call](file), isRun) {
		t.Errorf("errors %v, or the sound function is lost", file.Errors)
	}
}

func TestImportFindsTheFile(t *testing.T) {
	resolver := NewResolver(lowertest.Project{Lower: Lower, Texts: map[string]string{
		"composer.json":      `{"autoload": {"psr-4": {"Shop\\": "src/"}, "files": ["src/helpers.php"]}}`,
		"src/Store/Item.php": `<?php namespace Shop\Store; class Item {}`,
		"src/helpers.php":    `<?php namespace Shop; function total() {}`,
		"lib/db.php":         `<?php function Connect() {}`,
		"vendor/a/b.php":     `<?php function hidden() {}`,
	}})
	for _, c := range []struct{ module, name, want string }{
		{"Shop.Store", "Item", "src/Store/Item.php"},
		{"Shop", "total", "src/helpers.php"},
		{"./lib/db.php", "", "lib/db.php"},
		{everywhere, "connect", "lib/db.php"},
		{everywhere, "hidden", ""},
		{"Other.Store", "Item", ""},
	} {
		got := ""
		if module, ok := resolver.Import(&ir.File{Path: "public/index.php"}, c.module); ok {
			got = lowertest.Paths(resolver.Declaring(module, c.name))
		}
		if got != c.want {
			t.Errorf("%s in %s is found in %q, want %q", c.name, c.module, got, c.want)
		}
	}
}

func TestScanFindsNamespacesAndIncludes(t *testing.T) {
	header := scan([]byte(`<?php namespace Shop\Web; use Shop\Store\{Item, Cart}; require __DIR__ . '/../lib/db.php';`))
	for _, want := range []lower.Imported{{Module: "Shop.Store", Stem: "Store"}, {Module: "./../lib/db.php", Stem: "db"}} {
		if header.Package != "Shop.Web" || !slices.Contains(header.Imports, want) {
			t.Errorf("%v lacks %v", header, want)
		}
	}
}

func FuzzLower(f *testing.F) {
	f.Add(`<?php Route::middleware('a:b')->group(fn () => Route::resource('c', D::class)); list(, $a) = "$b[c] {$d}" ?> <?= $e ?>`)
	f.Add(`<?php enum A { const B = 1; } class C { function __construct(public $d) { $this->middleware('e'); } } {!! $f !!}`)
	f.Add("@if ($a) <script>@json($b)</script> @elseif($c) {!! $d !!} @else @endif @unless(")
	f.Add(`@foreach ($a as &$b) <x-c.d :e-f="$b" /> @includeWhen($a, 'g') @php($h = 1) @forelse($a as $b) @empty @endforelse`)
	f.Add(`<?php $$a = 1; if ($b) goto c; $d .= "<p>$e"; c: view('f')->withG($h); $this->authorize('i', J::class); $k->$l();`)
	f.Add("a: {path: /b, controller: C\\D::e, requirements: {_role: f}}\ng: {resource: routes/h.yaml, prefix: /i}")
	f.Add("security: {firewalls: {a: {pattern: b, security: false}}, access_control: [{ip: c, roles: [d]}]}")
	f.Fuzz(func(t *testing.T, source string) {
		scan([]byte(source))
		lowering.Survive(t, source)
		for _, file := range []string{"a.blade.php", "config/routes.yaml"} {
			lowertest.Lowering(func(_ string, text []byte) (*ir.File, error) { return Lower(file, text) }).Survive(t, source)
			script.Around([]byte(source), tagsOf(file, []byte(source)))
		}
	})
}
