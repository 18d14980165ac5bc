package golang

import (
	"go/token"
	"regexp"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/words"
)

var conventions = frontend.Conventions{
	Libraries: libraries,
	Misnamed:  misnamed,
	Frameworks: strings.Fields(`net/http database/sql gorm.io github.com/gin-gonic github.com/labstack/echo github.com/go-chi
		github.com/gofiber github.com/gorilla github.com/jmoiron/sqlx github.com/jackc/pgx github.com/lib/pq go.mongodb.org
		github.com/redis google.golang.org/grpc github.com/aws entgo.io`),
	BuiltIn: func(name string) bool {
		return words.OneOf(strings.TrimRight(name, "0123456789"), "string int uint float bool byte rune error any nil map complex uintptr")
	},
	Tests: frontend.Tests{
		Holds: func(_ []string, stem string) bool {
			return strings.HasSuffix(stem, "_test") && stem != "example_test" && stem != "export_test"
		},
		Name:     func(stem, _ string) string { return stem + "_test.go" },
		Beside:   true,
		Mentions: exportedCalls,
		Declares: func(fn *ir.Func) bool {
			return strings.HasPrefix(fn.Name, "Test") && len(fn.Params) == 1 && ir.LastName(fn.Params[0].Type) == "T"
		},
		Start:       `func Test\w*\(\w+ \*testing\.T\)`,
		Integration: []string{"go:build integration"},
		EndToEnd:    []string{"go:build e2e"},
		Drivers:     []string{"httptest.NewRequest(", "httptest.NewRecorder("},
		Raising:     []string{"waitFor", "skip"},
		IsHandle:    func(ir.Param) bool { return true },
		Inert:       strings.Fields("Log Logf Parallel Helper TempDir Setenv Cleanup Context Name Chdir"),
	},
}

// exportedCalls leaves out what is not exported, which is tested through what is.
func exportedCalls(_ string, logic []*ir.Func) (calls []string) {
	for _, fn := range logic {
		if !fn.Private && (fn.Receiver == "" || token.IsExported(fn.Receiver)) {
			calls = append(calls, fn.Name+"(")
		}
	}
	return calls
}

var halfInitialism = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(Id|Url|Uri|Https?|Api|Json|Xml|Html|Sql|Uuid)(?:$|[^a-z])`)
})

func misnamed(d frontend.Declared) string {
	isTest := d.InTest && frontend.StartsWith(d.Name, "Test", "Benchmark", "Example", "Fuzz")
	embedded := d.Kind == frontend.Field && d.Name == ir.LastName(d.Field.Type)
	if isTest || embedded || d.MayOverride() || d.Name == "LastInsertId" || strings.HasPrefix(d.Name, "_") {
		return "" // dictated by the test runner, another type, database/sql or a C header
	}
	if half := halfInitialism().FindStringSubmatch(d.Name); half != nil && !d.IsSnake() {
		return d.Should("written with "+strings.ToUpper(half[1])+", not "+half[1], true)
	}
	return d.Should("MixedCaps, without underscores", d.IsSnake())
}

var libraries = frontend.Libraries{
	Of: func(written string) string {
		if first, _, _ := strings.Cut(written, "/"); !strings.Contains(first, ".") {
			return ""
		}
		return written
	},
	Provides: func(declared, needed string) bool { return strings.HasPrefix(needed+"/", declared+"/") },
	Is: func(declared, module string) bool {
		rest, isBelow := strings.CutPrefix(module+"/", declared+"/")
		major, _, _ := strings.Cut(rest, "/")
		return isBelow && (len(major) < 2 || strings.TrimRight(major, "0123456789") != "v" || major == "v1")
	},
}
