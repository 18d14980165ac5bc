package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"regexp"
	"strings"
	"testing"
)

// A figure in docs/reference/limits.md is a link to a file, with the name of a constant as its title.
func TestTheDocumentedLimitsAreTheRealOnes(t *testing.T) {
	page, err := os.ReadFile("../../docs/reference/limits.md")
	if err != nil {
		t.Fatal(err)
	}
	figures := regexp.MustCompile(`\[([^\]]+)\]\(\.\./\.\./(\S+) "(\w+)"\)`).FindAllStringSubmatch(string(page), -1)
	if len(figures) == 0 {
		t.Fatal("the page links to no constant")
	}
	units := strings.NewReplacer(",", "", " KiB", "<<10", " MiB", "<<20", " s", "", "time.Second", "1")
	for _, figure := range figures {
		written, file, name := figure[1], figure[2], figure[3]
		value := constantIn(t, "../../"+file, name)
		same, err := types.Eval(token.NewFileSet(), nil, token.NoPos, units.Replace(written+"=="+value))
		if err != nil || same.Value.String() != "true" {
			t.Errorf("the page says %s, but %s in %s is %q", written, name, file, value)
		}
	}
}

// constantIn returns the source of a constant's value, or "".
func constantIn(t *testing.T, path, name string) (value string) {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	for n := range ast.Preorder(file) {
		if spec, ok := n.(*ast.ValueSpec); ok {
			for i, expr := range spec.Values {
				if spec.Names[i].Name == name {
					value = types.ExprString(expr)
				}
			}
		}
	}
	return value
}
