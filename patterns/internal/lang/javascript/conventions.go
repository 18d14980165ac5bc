package javascript

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/words"
)

var conventions = frontend.Conventions{
	Libraries:  libraries,
	Formatters: map[string]string{".prettierrc*": "", "prettier.config.*": "", "biome.json*": "", ".oxfmtrc*": "", "package.json": `"prettier"`},
	Misnamed:   misnamed,
	Frameworks: strings.Fields(`express koa fastify hono @nestjs next react react-dom vue @angular svelte typeorm sequelize
		sequelize-typescript mongoose mongodb @prisma knex drizzle-orm @mikro-orm pg mysql mysql2 redis ioredis axios
		aws-sdk @aws-sdk http https`),
	BuiltIn: func(name string) bool {
		return name[0] < 'A' || name[0] > 'Z' || frontend.StartsWith(name, "HTML", "SVG") || words.OneOf(name, `String Boolean Number Object
			Array Map Set Date RegExp Promise Function Buffer Blob File URL ArrayBuffer Uint8Array Element Node Text FormData Request Response`)
	},
	AmbientClasses: true,
	RegexLiterals:  true,
	Tests: frontend.Tests{
		Holds:   holdsTests,
		Name:    func(stem, ending string) string { return stem + ".test" + ending },
		Wiring:  []string{"gulpfile"},
		Display: []string{"document", "window", "navigator", "location", "localStorage", "sessionStorage", "$", "jQuery"},
		Drivers: []string{"supertest", ".inject(", "chai-http", "app.request(", "cy.request("},
		Mentions: func(stem string, _ []*ir.Func) []string {
			return []string{"/" + stem + `"`, "/" + stem + "'", "/" + stem + ".js", "/" + stem + ".ts", "/" + stem + ".mjs", "/" + stem + "/index"}
		},
		Registers:   registersTest,
		Start:       `(?:it|test|specify|Deno\.test)(?:\.(?:only|each|concurrent))?[(\x60]`,
		Integration: []string{"supertest"},
		EndToEnd:    []string{"@playwright/test", "puppeteer"},
		Raising:     []string{"getBy", "findBy", "getAllBy", "findAllBy", "waitFor", "skip"},
		IsHandle:    func(p ir.Param) bool { return p.Name == "t" || p.Name == "done" },
		Inert:       []string{"log"},
	},
}

func holdsTests(folders []string, stem string) bool {
	in := func(names string) bool {
		return slices.ContainsFunc(folders, func(folder string) bool { return words.OneOf(folder, names) })
	}
	named := stem == "test" || frontend.EndsWith(stem, ".test", ".spec", "-spec", "-test", ".e2e", ".cy", "_test")
	return named || in("__tests__ test") && !in("helpers support utils")
}

func registersTest(call *ir.Call) bool {
	runner, mode, _ := strings.Cut(ir.Dotted(call.Fn), ".")
	return words.OneOf(runner, "it test specify Deno") && (mode == "" || words.OneOf(mode, "only each concurrent serial test"))
}

func misnamed(d frontend.Declared) string {
	switch {
	case d.Kind == frontend.Type:
		return d.Should("UpperCamelCase", !d.StartsUpper() || d.IsSnake())
	case d.Kind == frontend.Field, d.MayOverride(), d.IsShouted():
		return "" // fields commonly mirror outside data, and constants may be shouted
	}
	// Components and constructor functions start with a capital.
	return d.Should("lowerCamelCase", d.IsSnake() && !strings.HasPrefix(d.Bare(), "UNSAFE_") || d.StartsUpper() && d.Kind == frontend.Method)
}
