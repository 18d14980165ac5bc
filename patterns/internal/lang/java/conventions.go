package java

import (
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/words"
)

var conventions = frontend.Conventions{
	Misnamed:   misnamed,
	Formatters: map[string]string{"pom.xml": "spotless javaformat formatter-maven", "build.gradle*": "spotless javaformat"},
	Libraries:  frontend.Libraries{Standard: []string{"java."}, Is: isPackageOf},
	Frameworks: strings.Fields(`org.springframework jakarta.persistence javax.persistence jakarta.servlet javax.servlet jakarta.ws javax.ws
		org.hibernate java.sql java.net.http io.quarkus io.micronaut com.mongodb android`),
	Failures: strings.Fields(`Exception Throwable Error RuntimeException IOError IOException SQLException InterruptedException
		SecurityException GeneralSecurityException AuthenticationException`),
	BuiltIn: func(name string) bool {
		return name[0] < 'A' || name[0] > 'Z' || words.OneOf(name, `String Integer Long Short Byte Double Float Boolean Character Number Object
			Iterable CharSequence Map Set List Date Function Blob File URL Element Node Text`)
	},
	SettingsClasses: []string{"ConfigurationProperties"},
	WiringClasses:   []string{"Configuration"},
	Singletons:      true,
	Tests: frontend.Tests{
		Holds: func(folders []string, stem string) bool {
			named := frontend.EndsWith(stem, "Test", "Tests", "TestCase", "IT") || strings.HasPrefix(stem, "Test")
			return named && !strings.Contains(strings.Join(folders, "/")+"/", "src/main/")
		},
		Name:   func(stem, _ string) string { return stem + "Test.java" },
		Wiring: []string{"package-info", "module-info"},
		Mentions: func(stem string, _ []*ir.Func) []string {
			return []string{" " + stem + " ", " " + stem + "(", stem + ".", "." + stem + ";"}
		},
		Declares: func(fn *ir.Func) bool {
			return !fn.Abstract && isMarked(fn.Annotations, "Test ParameterizedTest RepeatedTest")
		},
		Start:       `@(?:Parameterized|Repeated)?Test\b`,
		Integration: []string{`@Tag("integration")`, "@SpringBootTest", "@DataJpaTest", "@IntegrationTest", "@QuarkusTest"},
		EndToEnd:    []string{"org.openqa.selenium"},
		Drivers:     []string{"MockMvc", "TestRestTemplate", "WebTestClient", "restassured", "HttpRequest.", "target().path("},
		Skips:       []string{"Disabled", "Ignore"},
	},
}

func isMarked(annotations []ir.Expr, names string) bool {
	return slices.ContainsFunc(annotations, func(a ir.Expr) bool { return words.OneOf(ir.LastName(a), names) })
}

func misnamed(d frontend.Declared) string {
	switch {
	case d.Kind == frontend.Type && strings.Contains(d.Name, "__"):
		return "" // Flyway reads a migration's version from its name
	case d.Kind == frontend.Type:
		return d.Should("UpperCamelCase", !d.StartsUpper() || d.IsSnake())
	case d.Name == "serialVersionUID", isMarked(d.Annotations, "Override"), d.MayOverride() && d.Class.Interface:
		return ""
	case d.Field.Static && d.Field.Const:
		// It is a constant only if deeply immutable, which shows only in a literal or an enum.
		_, literal := d.Value.(*ir.Lit)
		d.Kind = "constant"
		return d.Should("UPPER_SNAKE_CASE", (literal || d.Class.Enum) && !d.IsShouted())
	}
	isTest := d.InTest && d.Kind == frontend.Method // may part its clauses with underscores
	return d.Should("lowerCamelCase", d.StartsUpper() || d.IsSnake() && !isTest)
}

// isPackageOf goes by convention, as only a library's jar tells its packages: they start like its group, and have its last telling word.
func isPackageOf(declared, imported string) bool {
	group, artifact, _ := strings.Cut(declared, ":")
	owner, parts := strings.Split(group, "."), strings.Split(imported, ".")
	if len(owner) > 1 && !strings.HasPrefix(imported+".", owner[0]+"."+owner[1]+".") {
		return false
	}
	telling := slices.DeleteFunc(strings.Split(artifact, "-"), func(word string) bool { return words.OneOf(word, "core api java all impl") })
	return len(telling) > 0 && slices.Contains(parts, telling[len(telling)-1])
}
