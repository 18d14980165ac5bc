package golang

import (
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
)

func (l *lowerer) imports(specs []*ast.ImportSpec) {
	taken := map[string]bool{}
	for _, spec := range specs {
		taken[importPath(spec)] = true
	}
	for _, spec := range specs {
		written := importPath(spec)
		if written == "" {
			continue
		}
		imported := &ir.Import{Span: l.span(spec), Module: written}
		// Two imports that differ only by version must keep different names.
		if module := withoutVersion(written); !taken[module] {
			imported.Module, imported.Written, taken[module] = module, written, true
		}
		l.file.Imports = append(l.file.Imports, imported)
		for _, name := range localNames(spec, written) {
			switch name {
			case "_":
			case ".":
				l.file.Open = append(l.file.Open, imported)
			default:
				l.file.Body = append(l.file.Body, lower.Declare(imported.Span, &ir.Name{Span: imported.Span, ID: name}, imported))
			}
		}
	}
}

// assumeImports binds the usual packages for a fragment that was cut from its file.
func (l *lowerer) assumeImports() {
	for module := range strings.FieldsSeq(`crypto/md5 crypto/sha1 crypto/tls database/sql encoding/json fmt html html/template io log
		net/http net/url os os/exec path/filepath regexp strconv strings github.com/gin-gonic/gin github.com/labstack/echo`) {
		l.file.Body = append(l.file.Body, lower.Declare(ir.Span{}, &ir.Name{ID: path.Base(module)}, &ir.Import{Module: module}))
	}
}

func importPath(spec *ast.ImportSpec) string {
	written, _ := strconv.Unquote(spec.Path.Value)
	return written
}

// withoutVersion drops a major version, so that one model serves them all:
// "pgx/v5/pgxpool" is "pgx/pgxpool" and "gopkg.in/yaml.v3" is "gopkg.in/yaml".
func withoutVersion(written string) string {
	parts := strings.Split(written, "/")
	if parts[0] == "gopkg.in" {
		for i, part := range parts {
			if name, version, _ := strings.Cut(part, "."); majorVersion(version) >= 0 {
				parts[i] = name
			}
		}
	}
	if i := slices.IndexFunc(parts, func(part string) bool { return majorVersion(part) >= 2 }); i > 0 {
		parts = slices.Delete(parts, i, i+1)
	}
	return strings.Join(parts, "/")
}

// majorVersion reads "v2", and is -1 for anything else.
func majorVersion(part string) int {
	digits, marked := strings.CutPrefix(part, "v")
	if version, err := strconv.Atoi(digits); marked && err == nil {
		return version
	}
	return -1
}

// localNames are the names that an import may bind. A package's own name is in
// its source, which a library does not show, so it is told from the path.
func localNames(spec *ast.ImportSpec, written string) []string {
	if spec.Name != nil {
		return []string{spec.Name.Name}
	}
	last := path.Base(written)
	base := path.Base(withoutVersion(written))
	if majorVersion(base) >= 0 {
		base = path.Base(path.Dir(written))
	}
	base = strings.TrimPrefix(strings.TrimPrefix(base, "go-"), "go.")
	base = strings.TrimSuffix(strings.TrimSuffix(base, "-go"), ".go")
	base = strings.TrimSuffix(base, "-sdk")
	names := []string{last, strings.ReplaceAll(base, "-", "")}
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return !token.IsIdentifier(name) })
}
