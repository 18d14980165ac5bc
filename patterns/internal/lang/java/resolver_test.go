package java

import (
	"testing"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower/lowertest"
)

const (
	web  = "web/src/main/java/a/shop/"
	data = "libs/data/src/main/java/a/shop/"
	test = "web/src/test/java/a/shop/web/PageTest.java"
)

var project = lowertest.Project{Lower: Lower, Texts: map[string]string{
	"web/src/main/resources/app.properties": "# digest=a\ndigest.size=1\ndigest = MD5\n",
	"pom.xml":                               "",
	"web/pom.xml":                           "",
	"libs/data/pom.xml":                     "",
	test:                                    "package a.shop.web;",
	web + "web/Page.java":                   "package a.shop.web;",
	web + "api/Orders.java":                 "package a.shop.api; interface Orders { void find(); }",
	web + "api/OrdersView.java":             "class OrdersView implements View { Orders orders; void find() {} }",
	web + "jdbc/Ledger.java":                "class Ledger implements Closeable,\n Orders<T> { void find() {} }",
	data + "web/Shared.java":                "package a.shop.web;",
	data + "data/Table.java":                "package a.shop.data;",
	"short/shop/web/Page.java":              "package a.b.shop.web;",
	"short/shop/store/Table.java":           "package a.b.shop.store;",
}}

func TestClassesResolve(t *testing.T) {
	for _, c := range []struct{ from, pkg, class, want string }{
		{web + "web/Page.java", "a.shop.api", "Orders", web + "api/Orders.java"},
		{web + "web/Page.java", "a.shop.data", "Table", data + "data/Table.java"},
		{web + "web/Page.java", "org.library", "Table", ""},
		{web + "web/Page.java", "a.shop.web", "Shared", data + "web/Shared.java"},
		{test, "a.shop.web", "Page", web + "web/Page.java"},
		{"short/shop/web/Page.java", "a.b.shop.store", "Table", "short/shop/store/Table.java"},
	} {
		r := NewResolver(project)
		m, ok := r.Import(project.Code(c.from), c.pkg)
		if got := lowertest.Paths(r.Declaring(m, c.class)); got != c.want || ok != (c.want != "") {
			t.Errorf("%s.%s: got %q, %v, want %q", c.pkg, c.class, got, ok, c.want)
		}
	}
}

func TestImplementationsNameTheirInterface(t *testing.T) {
	got := lowertest.Paths(NewResolver(project).Implementing(project.Code(web+"api/Orders.java"), "Orders", "find"))
	if got != web+"jdbc/Ledger.java" {
		t.Errorf("got %q", got)
	}
}

func TestPropertiesComeFromTheModulesResources(t *testing.T) {
	got := NewResolver(project).(ir.PropertyResolver).Property(project.Code(test), "digest")
	if len(got) != 1 || got[0] != "MD5" {
		t.Errorf("got %q", got)
	}
}
