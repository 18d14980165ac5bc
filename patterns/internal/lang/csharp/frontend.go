package csharp

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/words"
)

// Frontend describes C# and Razor.
var Frontend = frontend.Frontend{
	Title: "C#",
	Languages: []frontend.Language{
		{Name: "csharp", Endings: []string{".cs", ".csx"}},
		{Name: "razor", Endings: []string{".cshtml", ".razor"}, Template: true, Lexis: &razorLexis, Tags: tagsOf},
	},
	Lexis:         frontend.Lexis{Comments: []frontend.Pair{frontend.Slashes, frontend.Block}, Quotes: `"'`, LongQuotes: []string{`"""`}, RawQuote: `"""`},
	Lower:         Lower,
	Frames:        []string{"class Zz { void Zz2() {\n%s\n} }", "class Zz { void Zz2() {\n%s;\n} }", "class Zz {\n%s\n}", "class Zz { void Zz2() { _ =\n%s;\n} }"},
	NewResolver:   NewResolver,
	Scan:          scan,
	Ecosystem:     manifest.NuGet,
	Manifests:     []string{"*.csproj"},
	Settings:      settings,
	RenderedAs:    renderedAs,
	MayRoute:      mayRoute,
	TestName:      testName,
	TestSetup:     []string{"xunit.runner.json"},
	TestLibraries: strings.Fields("Xunit NUnit Microsoft.VisualStudio.TestTools Moq NSubstitute FakeItEasy FluentAssertions Shouldly TUnit Microsoft.AspNetCore.Mvc.Testing"),
	Conventions:   conventions,
}

var razorLexis = frontend.Lexis{Comments: []frontend.Pair{{Open: "@*", Close: "*@"}, {Open: "<!--", Close: "-->"}}}

// testName is never sure, as the project's folder says that, and LabTest may be an entity.
func testName(stem string) frontend.Evidence {
	return frontend.Ambiguous.IfEndsIn(stem, "Test", "Tests")
}

// settings reports whether an edit to a project's file changes the usings of its code.
func settings(name string, before, after []byte) (folder string, altered bool) {
	isRead := isProjectFile(name) || path.Base(name) == "Directory.Build.props"
	return path.Dir(name), isRead && !slices.Equal(usingsInProject(before), usingsInProject(after))
}

var routingMarks = strings.Fields(`Controller [Http OnGet OnPost OnPut OnPatch OnDelete MapGet MapPost MapPut MapPatch MapDelete MapMethods MapGroup
	MapRazorPages .Map( WebApplication IApplicationBuilder FallbackPolicy AuthorizeFilter AuthorizeAttribute Conventions.A`)

func mayRoute(file string, text []byte) bool {
	return !isRazor(file) && slices.ContainsFunc(routingMarks, func(mark string) bool {
		if mark == "Controller" { // It is a common word in the names of namespaces.
			return bytes.Contains(text, []byte("Controller :")) || bytes.Contains(text, []byte("Controller:")) || bytes.Contains(text, []byte("Controller(")) ||
				strings.Contains(path.Base(file), mark)
		}
		return bytes.Contains(text, []byte(mark))
	})
}

var conventions = frontend.Conventions{
	Misnamed:   misnamed,
	Formatters: map[string]string{".csharpierrc*": ""},
	Libraries: frontend.Libraries{
		Standard: []string{"System."},
		Is: func(declared, module string) bool {
			return strings.HasPrefix(strings.ToLower(module)+".", strings.ToLower(declared)+".")
		},
	},
	Frameworks: strings.Fields(`Microsoft.AspNetCore Microsoft.EntityFrameworkCore Microsoft.Data System.Web System.Data System.Net.Http
		System.Windows Dapper Npgsql MongoDB.Driver NHibernate`),
	Failures: strings.Fields(`Exception SystemException IOException SqlException DbException DbUpdateException HttpRequestException
		SecurityException UnauthorizedAccessException AuthenticationException CryptographicException`),
	BuiltIn: func(name string) bool {
		return words.OneOf(name, `String Object Boolean Char Byte SByte Int16 UInt16 Int32 UInt32 Int64 UInt64 Single Double Decimal Array
			DateTime DateTimeOffset TimeSpan Guid Uri Enum IEnumerable ICollection IList IDictionary List Dictionary`)
	},
	Tests: frontend.Tests{
		Holds:  func(_ []string, stem string) bool { return frontend.EndsWith(stem, "Test", "Tests", "Specs", "Facts") },
		Name:   func(stem, _ string) string { return stem + "Tests.cs" },
		Wiring: strings.Fields("Program Startup AssemblyInfo GlobalUsings DependencyInjection"),
		Mentions: func(stem string, _ []*ir.Func) []string {
			return []string{" " + stem + " ", " " + stem + "(", stem + ".", "<" + stem + ">"}
		},
		Declares: func(fn *ir.Func) bool {
			return !fn.Abstract && attributeNamed(fn.Annotations, "Fact Theory Test TestCase TestCaseSource TestMethod DataTestMethod") != nil
		},
		Start:       `\[(?:Fact|Theory|Test|TestMethod|DataTestMethod)\b`,
		Integration: []string{"WebApplicationFactory", "Testcontainers", `"Integration"`},
		EndToEnd:    []string{"OpenQA.Selenium", "Microsoft.Playwright"},
		Drivers:     []string{"WebApplicationFactory", "CreateClient(", "TestServer"},
		Skips:       []string{"Ignore"},
		Raising:     []string{"Should", "Received", "DidNotReceive", "MustHave", "MustNotHave", "Ensure"},
	},
}

// misnamed goes by .NET's design guidelines, which leave the names of fields open.
func misnamed(d frontend.Declared) string {
	switch {
	case strings.HasPrefix(d.Name, "%"), strings.HasPrefix(d.Name, setterPrefix):
		return ""
	case d.Kind == frontend.Type:
		return d.Should("PascalCase", !d.StartsUpper())
	case d.Kind == frontend.Method && !d.MayOverride():
		// Tests and the handlers of events part their names with underscores.
		return d.Should("PascalCase", !d.StartsUpper() && !d.IsSnake())
	}
	return ""
}
