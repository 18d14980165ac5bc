package javascript

import (
	"testing"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower/lowertest"
)

type texts = map[string]string

func project(files texts) lowertest.Project { return lowertest.Project{Lower: Lower, Texts: files} }

func TestImports(t *testing.T) {
	files := texts{
		"package.json":  `{"imports": {"#lib/*": {"default": "./lib/*.js"}}, "dependencies": {"@shop/db": "workspace:*"}}`,
		"tsconfig.json": `{"extends": "./config/base", /* a comment */ "compilerOptions": {},}`,
		"config/base.json": `{"extends": "../tsconfig.json", "compilerOptions": {"baseUrl": "..",
			"paths": {"@app/*": ["missing/*", "src/*"], "@app/users/*": ["lib/*"], "store": ["src/db.ts"]}}}`,
		"src/main.ts": "", "src/db.ts": "", "src/db.js": "", "src/user.service.ts": "", "src/view.tsx": "", "src/users/index.ts": "",
		"lib/tax.js": "", "fs.js": "", "node_modules/left/index.js": "",
		"packages/db/package.json":  `{"name": "@shop/db", "exports": {".": {"types": "./dist/a.d.ts", "import": "./src/client.ts"}}}`,
		"packages/db/src/client.ts": "", "packages/db/src/schema.ts": "",
	}
	for module, want := range map[string]string{
		"./db": "src/db.ts", "./db.js": "src/db.js", "./view.js": "src/view.tsx", "./user.service": "src/user.service.ts",
		"./users": "src/users/index.ts", "../lib/tax": "lib/tax.js", "lib/tax": "lib/tax.js", "#lib/tax": "lib/tax.js",
		"@app/db": "src/db.ts", "@app/users/tax": "lib/tax.js", "store": "src/db.ts", "@/view": "src/view.tsx",
		"@shop/db": "packages/db/src/client.ts", "@shop/db/schema": "packages/db/src/schema.ts", "../packages/db": "packages/db/src/client.ts",
		"express": "", "fs": "", "./missing": "", "../../outside": "", "../node_modules/left": "", "./main": "",
	} {
		got, ok := NewResolver(project(files)).Import(&ir.File{Path: "src/main.ts"}, module)
		if ok != (want != "") || ok && string(got) != want {
			t.Errorf("%s resolves to %q, %v; want %q", module, got, ok, want)
		}
	}
}

func TestBrokenSettingsLeaveRelativeImports(t *testing.T) {
	for _, settings := range []string{"", "{", "[]", `{"compilerOptions": {"paths": 1}, "extends": {}, "exports": 1}`} {
		resolver := NewResolver(project(texts{"tsconfig.json": settings, "package.json": settings, "db.js": ""}))
		from := &ir.File{Path: "main.js"}
		if _, ok := resolver.Import(from, "db"); ok {
			t.Errorf("%s: a library resolves to a file", settings)
		}
		if got, _ := resolver.Import(from, "./db"); got != "db.js" {
			t.Errorf("%s: ./db resolves to %q", settings, got)
		}
	}
}

func TestImplementing(t *testing.T) {
	files := texts{"store.ts": "", "sql/store.ts": "class Sql implements Store { find() {} }", "other.ts": "find()"}
	found := NewResolver(project(files)).Implementing(&ir.File{Path: "store.ts"}, "Store", "find")
	if len(found) != 1 || found[0].Path != "sql/store.ts" {
		t.Errorf("found %v", found)
	}
}
