package python

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
)

var conventions = frontend.Conventions{
	Libraries:  libraries,
	Formatters: map[string]string{"pyproject.toml": "black ruff", "*ruff.toml": "", ".pre-commit-config.yaml": "black ruff-format"},
	Misnamed:   misnamed,
	Frameworks: strings.Fields(`django flask flask_sqlalchemy fastapi starlette aiohttp tornado rest_framework sqlalchemy sqlmodel peewee
		tortoise pymongo motor psycopg psycopg2 asyncpg sqlite3 redis celery boto3 requests httpx`),
	Failures: strings.Fields(`Exception BaseException Error RuntimeError OSError IOError PermissionError ConnectionError TimeoutError
		RequestException HTTPError DatabaseError OperationalError SQLAlchemyError AuthenticationException SSLError`),
	BuiltIn:         func(name string) bool { return name[0] < 'A' || name[0] > 'Z' },
	SettingsClasses: []string{"BaseSettings"},
	Tests: frontend.Tests{
		Holds:    holdsTests,
		Name:     func(stem, _ string) string { return "test_" + stem + ".py" },
		Wiring:   strings.Fields("__init__ __main__ manage conftest wsgi asgi noxfile"),
		Mentions: mentions,
		Declares: func(fn *ir.Func) bool {
			return strings.HasPrefix(fn.Name, "test") && !hasName(fn.Annotations, "fixture", "property", "abstractmethod")
		},
		Start:         `(?:async )?def test`,
		Integration:   []string{"mark.integration"},
		EndToEnd:      []string{"from playwright", "from selenium", "import selenium", "mark.e2e"},
		Drivers:       []string{"TestClient", "test_client", "django.test import Client", "client.get(", "client.post("},
		SleepsSeconds: true,
		Skips:         []string{"skip"},
		Raising:       []string{"raise_for", "skip"},
	},
}

// holdsTests also allows for unittest, which runs every file that starts with "test".
func holdsTests(folders []string, stem string) bool {
	return stem == "test" || testName(stem) == frontend.Ambiguous || strings.HasPrefix(stem, "tests_") && slices.Contains(folders, "tests")
}

func mentions(stem string, _ []*ir.Func) []string {
	if strings.HasPrefix(stem, "_") {
		return nil // a private module is tested through its package
	}
	return []string{stem + " import", "import " + stem, "." + stem + "\n", "." + stem + " as", ", " + stem + "\n", ", " + stem + ",", "    " + stem + ",\n"}
}

func misnamed(d frontend.Declared) string {
	mixed := d.Name != strings.ToLower(d.Name)
	switch d.Kind {
	case frontend.Type:
		return d.Should("CapWords", !d.StartsUpper() || d.IsSnake())
	case frontend.Field:
		return "" // these commonly mirror outside data
	case frontend.Variable:
		switch d.Value.(type) {
		case *ir.Lit, *ir.Record:
			return d.Should("lower_with_under or CAPS_WITH_UNDER", !d.StartsUpper() && mixed)
		}
		return "" // it may be a class or a function
	}
	hook := frontend.StartsWith(d.Bare(), "assert", "setUp", "tearDown") || d.InTest && strings.HasPrefix(d.Bare(), "test")
	return d.Should("lower_with_under", mixed && !hook && !d.MayOverride())
}
