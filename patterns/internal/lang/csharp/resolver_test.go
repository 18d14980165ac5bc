package csharp

import (
	"fmt"
	"maps"
	"testing"

	"lookover/patterns/internal/lower/lowertest"
)

var shop = map[string]string{
	"Shop.sln":                       "",
	"Web/Web.csproj":                 `<Project><ItemGroup><Using Include="Shop.Core.Text" /></ItemGroup></Project>`,
	"Web/Usings.cs":                  "global using Shop.Core.Orders;",
	"Web/Api/Orders.cs":              "using Shop.Core.Stores;\nnamespace Shop.Web.Api;\npartial class Orders {}",
	"Web/Api/Orders.Search.cs":       "namespace Shop.Web.Api { partial class Orders {} }",
	"Web/Clock.cs":                   "namespace Shop.Web; class Clock { string a = \"class Quoted\"; class Nested {} }",
	"Web/obj/Built.cs":               "namespace Shop.Web; class Built {}",
	"Core/Core.csproj":               "",
	"Core/Clock.cs":                  "namespace Shop; class Clock {}",
	"Core/Orders/Records.cs":         "namespace Shop.Core.Orders; record struct Line; class Box<T> where T : class {}",
	"Core/Stores/IStore.cs":          "namespace Shop.Core.Stores; interface IStore { void Save(); }",
	"Core/Sql/SqlStore.cs":           "namespace Shop.Core.Sql; class SqlStore(int a) : Base<int>, IStore { public void Save() {} }",
	"Core/Text/Texts.cs":             "namespace Shop.Core.Text; static class Texts { static T Quote<T>([A] this T a) => this.b; }",
	"Core/Hidden/Path.cs":            "namespace Shop.Core.Hidden; class Path {}",
	"Core.Tests/Core.Tests.csproj":   "",
	"Core.Tests/Stores/FakeStore.cs": "class FakeStore : IStore { public void Save() {} }",
}

func TestTypesAreFoundInSolutionsOfAnySize(t *testing.T) {
	for _, others := range []int{0, maxSearched} {
		project := lowertest.Project{Lower: Lower, Texts: maps.Clone(shop)}
		for i := range others {
			project.Texts[fmt.Sprintf("Other/File%d.cs", i)] = ""
		}
		r, from := NewResolver(project), project.Code("Web/Api/Orders.cs")
		own, _ := r.Own(from)
		for name, want := range map[string]string{
			"Orders": "Web/Api/Orders.Search.cs Web/Api/Orders.cs", "Clock": "Web/Clock.cs", "IStore": "Core/Stores/IStore.cs",
			"Line": "Core/Orders/Records.cs", extensionPrefix + "Quote": "Core/Text/Texts.cs",
			"Path": "", "Built": "", "Nested": "", "Quoted": "", "where": "",
		} {
			if got := lowertest.Paths(r.Declaring(own, name)); got != want {
				t.Errorf("among %d other files, %s is in %q, want %q", others, name, got, want)
			}
		}
		if got := lowertest.Paths(r.Implementing(project.Code("Core/Stores/IStore.cs"), "IStore", "Save")); got != "Core/Sql/SqlStore.cs" {
			t.Errorf("among %d other files, IStore is implemented in %q", others, got)
		}
		if _, isOwn := r.Import(from, "Acme.Stores"); isOwn {
			t.Error("a library's namespace is taken for the project's folder of the same name")
		}
	}
}
