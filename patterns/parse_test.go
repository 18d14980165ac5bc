package patterns

import (
	"strings"
	"testing"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower/lowertest"
)

func TestAGapNamesTheUnreadLinesAndLaterCodeIsRead(t *testing.T) {
	tests := []struct{ path, text, lines string }{
		{"a.js", "function a(x) {\n  if (x) {\n    one()\n  return 1\n}\n\nlater()\n", "lines 2-3"},
		{"a.ts", "const a = [(1, {\nconst b = 2\nfunction c() {\n  later()\n}\n", "line 1"},
		{"a.ts", "class A {\n  @Get({\n    a: 1\n  })\n  a() {\n    f((\n  }\n  b() {\n    later(`\ntext {\n`)\n  }\n}\n", "line 6"},
		{"a.py", "class A:\n    def a(self):\n        x = f([1,\n\n    @b\n    def b(self):\n        later()\n", "line 3"},
		{"A.java", "class A {\n  void a() {\n    if (x) {\n      one();\n  }\n  @B\n  void b() {\n    later();\n  }\n}\n", "lines 3-4"},
		{"a.go", "package a\n\nfunc a() {\n\tx := f(]\n\tlater()\n}\n", "line 4"},
		{"a.go", "package a\n\nfunc a() {\n\tone()\n\nvar b = 1\n\nfunc c() { later() }\n", "lines 3-4"},
		{"a.html", "<p>\n<script>\n  var a = [({\n  later()\n</script>\n", "line 3"},
		{"a.go", "package a\n" + strings.Repeat("var = 1\n\n", 9) + "func c() { later() }\n", "lines 2, 4, 6, 8, 10, 12 and parts of 14-18"},
		{"a.py", "if a: b\n" + strings.Repeat("elif a: b\n", 500) + "else: c\nlater()\n", "-502 is"},
		{"a.py", "match a:\n" + strings.Repeat("  case 1: b\n", 500) + "later()\n", "-501 is"},
	}
	for _, test := range tests {
		r := newFileReview(new(Engine).Project(nil), test.path, []byte(test.text))
		r.parse()
		if len(r.gaps) != 1 || !strings.Contains(r.gaps[0].Detail, test.lines+" ") {
			t.Errorf("%.80q: got gaps %v, want one at %s", test.text, r.gaps, test.lines)
		}
		code := r.file.code
		if code == nil {
			code = r.scripts[0].code
		}
		read := false
		for _, call := range lowertest.All[*ir.Call](code) {
			read = read || ir.Dotted(call.Fn) == "later"
		}
		if !read {
			t.Errorf("%.80q: the later call is lost", test.text)
		}
	}
}
