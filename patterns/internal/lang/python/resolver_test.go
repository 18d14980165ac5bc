package python

import (
	"testing"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower/lowertest"
)

func TestImportFindsTheFile(t *testing.T) {
	files := map[string]string{}
	for _, path := range []string{
		"backend/shop/__init__.py", "backend/shop/db.py", "backend/shop/json.py", "backend/shop/stripe.py",
		"backend/shop/api/__init__.py", "backend/shop/api/views.py", "backend/tools/mail/send.py",
		"src/billing/tax.py", "nginx/site.conf",
	} {
		files[path] = ""
	}
	resolver := NewResolver(lowertest.Project{Lower: Lower, Texts: files})
	const views = "backend/shop/api/views.py"
	for _, c := range []struct{ from, module, want string }{
		{views, ".", "backend/shop/api/__init__.py"},
		{views, "..db", "backend/shop/db.py"},
		{views, "shop.db", "backend/shop/db.py"},
		{views, "backend.shop", "backend/shop/__init__.py"},
		{views, "tools.mail.send", "backend/tools/mail/send.py"},
		{views, "billing.tax", "src/billing/tax.py"},
		{views, "db", "backend/shop/db.py"},
		{views, "json", ""},
		{views, "nginx", ""},
		{views, "......db", ""},
		{"backend/shop/stripe.py", "stripe", ""},
	} {
		got := ""
		if module, ok := resolver.Import(&ir.File{Path: c.from}, c.module); ok {
			got = "a folder"
			for _, file := range resolver.Declaring(module, "name") {
				got = file.Path
			}
		}
		if got != c.want {
			t.Errorf("import %s from %s finds %q, want %q", c.module, c.from, got, c.want)
		}
	}
}

func TestImplementingFindsSubclasses(t *testing.T) {
	resolver := NewResolver(lowertest.Project{Lower: Lower, Texts: map[string]string{
		"domain/store.py": "class Store(ABC):\n  def find(self): ...",
		"infra/sql.py":    "class SQLStore(Store):\n  def find(self): pass",
		"infra/mail.py":   "class Mailer:\n  def find(self): pass",
	}})
	found := resolver.Implementing(&ir.File{Path: "domain/store.py"}, "Store", "find")
	if len(found) != 1 || found[0].Path != "infra/sql.py" {
		t.Errorf("found %v", found)
	}
}
