// Package style checks naming, the plainest rules of Google's style guides, and
// the places where TypeScript code opts out of type checking.
package style

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "naming-convention", Scope: check.Code, Run: misnamed},
	{Name: "wildcard-import", Scope: check.Code, Run: wildcardImports},
	{Name: "long-line", Run: longLines},
	{Name: "mutable-default-argument", Scope: check.Code, Run: mutableDefaults},
	{Name: "bare-except", Scope: check.Code, Run: bareExcepts},
	{Name: "var-declaration", Scope: check.Code, Run: varDeclarations},
	{Name: "loose-equality", Scope: check.Code, Run: looseEqualities},
	{Name: "default-export", Scope: check.Code, Run: defaultExports},
	{Name: "error-string-style", Scope: check.ProductCode, Run: errorStrings},
	{Name: "context-not-first", Scope: check.Code, Run: lateContexts},
	{Name: "explicit-any", Scope: check.Code, Run: escapes(ir.AnyType)},
	{Name: "assertion-to-any", Scope: check.Code, Run: escapes(ir.AnyCast)},
	{Name: "non-null-assertion", Scope: check.Code, Run: escapes(ir.NonNull)},
}

func escapes(kind ir.EscapeKind) check.Func {
	return func(f *check.File) []check.Match {
		var matches []check.Match
		// If such an assertion is wrong the test fails, which is the point of a test.
		harmless := kind == ir.NonNull && f.IsTest()
		for _, escape := range f.Code.Escapes {
			if escape.Kind == kind {
				matches = append(matches, check.At(escape.Span, "", "").Doubted(facts.InTest, harmless))
			}
		}
		return matches
	}
}

func wildcardImports(f *check.File) []check.Match {
	declares := len(outline.All[*ir.Func](f.Code))+len(outline.All[*ir.Class](f.Code)) > 0
	if !declares && (path.Base(f.Path)[0] == '_' || words.Of(f.Path).Has("settings")) {
		return nil // a package's front or a layer of settings, which is there to hand names on
	}
	var matches []check.Match
	for _, imported := range f.Code.Open {
		// Ginkgo and Gomega are written to be imported with a dot.
		if !strings.HasPrefix(imported.Module, "github.com/onsi/") {
			matches = append(matches, check.At(imported.Span, "", fmt.Sprintf("Every name of %s is imported at once.", ir.Dotted(imported))))
		}
	}
	return matches
}

// longLines reports a file once, at its first long line: one run of a formatter mends them all.
func longLines(f *check.File) []check.Match {
	limit, limited := f.Thresholds[f.Language+"-columns"]
	if !limited {
		return nil
	}
	var first ir.Span
	count, offset := 0, 0
	for line := range bytes.Lines(f.Text) {
		text := bytes.TrimRight(line, "\n")
		if utf8.RuneCount(text) > limit && isBreakable(bytes.TrimSpace(text)) {
			if count++; count == 1 {
				first = ir.Span{Start: int32(offset), End: int32(offset + len(text))}
			}
		}
		offset += len(line)
	}
	switch count {
	case 0:
		return nil
	case 1:
		return []check.Match{check.At(first, "", fmt.Sprintf("This line is longer than %d columns.", limit))}
	}
	return []check.Match{check.At(first, "", fmt.Sprintf("This line and %d more are longer than %d columns.", count-1, limit))}
}

// isBreakable leaves out what the guides exempt: imports, addresses, directives and one long word.
func isBreakable(line []byte) bool {
	opens := func(word string) bool { return bytes.HasPrefix(line, []byte(word)) }
	holds := func(word string) bool { return bytes.Contains(line, []byte(word)) }
	return holds(" ") && !slices.ContainsFunc([]string{"import ", "from ", "package ", "export {", "} from "}, opens) &&
		!slices.ContainsFunc([]string{"://", "# pylint:", "# noqa", "require(", "lookover:"}, holds)
}

func mutableDefaults(f *check.File) []check.Match {
	var matches []check.Match
	for _, fn := range outline.All[*ir.Func](f.Code) {
		for _, param := range fn.Params {
			if param.Default == nil {
				continue
			}
			written := f.Code.Source(param.Default)
			if strings.IndexAny(written, "[{") == 0 || words.OneOf(written, "list() dict() set()") {
				message := fmt.Sprintf("The default of %s is made once and shared by every call.", param.Name)
				matches = append(matches, check.At(param.Span, "", message))
			}
		}
	}
	return matches
}

func bareExcepts(f *check.File) []check.Match {
	var matches []check.Match
	for _, try := range outline.All[*ir.Try](f.Code) {
		for _, catch := range try.Catches {
			rethrows := slices.ContainsFunc(catch.Body, func(s ir.Stmt) bool {
				exit, ok := s.(*ir.Exit)
				return ok && exit.Kind == ir.Throw
			})
			if len(catch.Types) == 0 && !rethrows {
				matches = append(matches, check.At(outline.FirstLine(f.Code, catch.Span), "", ""))
			}
		}
	}
	return matches
}
