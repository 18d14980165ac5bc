package golang

import (
	"testing"

	"lookover/patterns/internal/lower/lowertest"
)

var project = lowertest.Project{Lower: Lower, Texts: map[string]string{
	"go.work":                     "use (\n\t./app\n\t./tools // shared\n)\n",
	"app/go.mod":                  "module a.io/shop/v2\nreplace a.io/lib => ../lib\nreplace a.io/out => ../../out\n",
	"app/main.go":                 "package main\nimport \"a.io/shop/v2/store\"\n",
	"app/main_test.go":            "package main\nfunc helper() {}\n",
	"app/store/store.go":          "package store\ntype Store interface {\n\tFind()\n}\nvar (\n\ta, b int\n)\n",
	"app/store/open.go":           "package store\nfunc Open[T any]() {\n\tb = 1\n}\n",
	"app/store/pg/pg.go":          "package pg\nfunc (d *DB) Find() {}\n",
	"app/store/mocks/stand_in.go": "package mocks\nfunc (d *DB) Find() {}\n",
	"tools/go.mod":                "module a.io/tools\n",
	"tools/tools.go":              "package tools\nconst Open = 1\n",
	"lib/lib.go":                  "package lib\nvar Open = 1\n",
}}

func TestImportsResolve(t *testing.T) {
	r, from := NewResolver(project), project.Code("app/main.go")
	for _, c := range []struct{ module, name, want string }{
		{"a.io/shop/store", "Open", "app/store/open.go"},
		{"a.io/shop/store", "b", "app/store/store.go"},
		{"a.io/tools", "Open", "tools/tools.go"},
		{"a.io/lib", "Open", "lib/lib.go"},
	} {
		m, _ := r.Import(from, c.module)
		if got := lowertest.Paths(r.Declaring(m, c.name)); got != c.want {
			t.Errorf("%s.%s: got %q, want %q", c.module, c.name, got, c.want)
		}
	}
	for _, library := range []string{"net/http", "store", "a.io/library", "a.io/out"} {
		if m, ok := r.Import(from, library); ok {
			t.Errorf("%s resolves to %s", library, m)
		}
	}
}

func TestOnlyTestsSeeTestFiles(t *testing.T) {
	r := NewResolver(project)
	for from, want := range map[string]string{"app/main.go": "", "app/main_test.go": "app/main_test.go"} {
		own, _ := r.Own(project.Code(from))
		if got := lowertest.Paths(r.Declaring(own, "helper")); got != want {
			t.Errorf("from %s: got %q, want %q", from, got, want)
		}
	}
}

func TestImplementationsLeaveOutMocks(t *testing.T) {
	got := lowertest.Paths(NewResolver(project).Implementing(project.Code("app/store/store.go"), "Store", "Find"))
	if got != "app/store/pg/pg.go" {
		t.Errorf("got %q", got)
	}
}
