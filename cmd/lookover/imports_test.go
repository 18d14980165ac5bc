package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// mayImport lists, for each top folder, the packages of other top folders that it may use.
var mayImport = map[string][]string{
	"cmd":         {"review", "feedback", "review/finding"},
	"review":      {"patterns", "scanners", "standards", "methodology"},
	"feedback":    {"review/finding"},
	"patterns":    {"review/finding"},
	"scanners":    {"review/finding"},
	"standards":   {"review/finding"},
	"methodology": {"review/finding"},
	"internal":    {},
}

// onlyIn lists the imports that are kept to a few folders.
var onlyIn = map[string][]string{
	"os/exec":                           {"review/internal/git", "scanners", "cmd/internal/probe", "cmd/internal/setup"},
	"net":                               {"cmd/internal/probe"},
	"net/http":                          {"cmd/internal/probe", "cmd/internal/cli"},
	"C":                                 {"patterns/internal/syntax", "patterns/internal/lang"},
	"github.com/smacker/go-tree-sitter": {"patterns/internal/syntax", "patterns/internal/lang"},
}

func inside(dir, parent string) bool { return strings.HasPrefix(dir+"/", parent+"/") }

// layers orders the packages of patterns/internal, top first.
var layers = [][]string{
	{"check"}, {"index", "routes", "shape"}, {"flow"}, {"lang"}, {"lower"}, {"facts"},
	{"manifest", "shell", "terraform", "words"}, {"example", "markup", "script", "spec", "syntax", "text", "yamltree"}, {"ir"},
}

// isEngines returns a test of whether a folder lies in a package of patterns/internal.
func isEngines(dir string) func(name string) bool {
	return func(name string) bool { return inside(dir, "patterns/internal/"+name) }
}

func layerOf(dir string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.ContainsFunc(layer, isEngines(dir)) })
}

// forbidden says why a package may not have an import, or "".
func forbidden(dir, imported string) string {
	top, _, _ := strings.Cut(dir, "/")
	own, isOurs := strings.CutPrefix(imported, "lookover/")
	for restricted, dirs := range onlyIn {
		matches := imported == restricted || strings.Contains(restricted, ".") && inside(imported, restricted)
		if matches && !slices.ContainsFunc(dirs, func(allowed string) bool { return inside(dir, allowed) }) {
			return "only " + strings.Join(dirs, ", ") + " may"
		}
	}
	switch first, _, _ := strings.Cut(imported, "/"); {
	case dir == "review/finding" && (isOurs || strings.Contains(first, ".")):
		return "it may use the standard library only"
	case isOurs && layerOf(dir) >= 0 && layerOf(own) >= 0 && layerOf(own) < layerOf(dir):
		return "imports go down the layers of patterns/internal only"
	case inside(dir, "patterns/internal/flow") && slices.ContainsFunc([]string{"lang", "lower", "syntax"}, isEngines(own)):
		return "it must know no language"
	case inside(dir, "patterns/internal/check") && isEngines(own)("flow"):
		return "checks read facts, never the interpreter"
	case isOurs && !inside(own, top) && !inside(own, "internal") && !slices.Contains(mayImport[top], own):
		return "that is not an edge of the architecture"
	}
	return ""
}

func TestImportEdgesAndWhoStartsProcesses(t *testing.T) {
	module := os.DirFS("../..")
	for top := range mayImport {
		err := fs.WalkDir(module, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "/testdata/") {
				return err
			}
			source, err := fs.ReadFile(module, name)
			if err != nil {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
			if err != nil {
				return err
			}
			if file.Name.Name == "main" && path.Dir(name) != "cmd/lookover" {
				t.Errorf(`%s is a second program, which "go install ./..." would install`, name)
			}
			for _, spec := range file.Imports {
				if why := forbidden(path.Dir(name), strings.Trim(spec.Path.Value, `"`)); why != "" {
					t.Errorf("%s imports %s: %s", name, spec.Path.Value, why)
				}
			}
			for _, call := range []string{"os.StartProcess(", "syscall.Exec(", "syscall.ForkExec(", "unix.Exec(", "mcp.CommandTransport{"} {
				if strings.Contains(string(source), call) && forbidden(path.Dir(name), "os/exec") != "" {
					t.Errorf("%s starts a process by %s", name, call)
				}
			}
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	}
}
