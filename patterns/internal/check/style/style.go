// Package style checks naming, the plainest rules of Google's style guides, and
// the places where TypeScript code opts out of type checking.
package style

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/words"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "naming-convention", Scope: check.Code, Run: check.Waivable("N801 N802 N815 N816 invalid-name camelcase naming-convention ST1003", misnamed)},
	{Name: "wildcard-import", Scope: check.Code, Run: check.Waivable("F403 wildcard-import ST1001", wildcardImports)},
	{Name: "long-line", Run: longLines},
	{Name: "mutable-default-argument", Scope: check.Code, Run: check.Waivable("B006 dangerous-default-value", mutableDefaults)},
	{Name: "bare-except", Scope: check.Code, Run: check.Waivable("E722 bare-except", bareExcepts)},
	{Name: "var-declaration", Scope: check.Code, Run: check.Waivable("no-var noVar", varDeclarations)},
	{Name: "loose-equality", Scope: check.Code, Run: check.Waivable("eqeqeq noDoubleEquals", looseEqualities)},
	{Name: "default-export", Scope: check.Code, Run: check.Waivable("no-default-export noDefaultExport", defaultExports)},
	{Name: "error-string-style", Scope: check.ProductCode, Run: errorStrings},
	{Name: "context-not-first", Scope: check.Code, Run: lateContexts},
	{Name: "explicit-any", Scope: check.Code, Run: check.Waivable("no-explicit-any noExplicitAny", escapes(ir.AnyType))},
	{Name: "assertion-to-any", Scope: check.Code, Run: check.Waivable("no-explicit-any noExplicitAny", escapes(ir.AnyCast))},
	{Name: "non-null-assertion", Scope: check.Code, Run: check.Waivable("no-non-null-assertion noNonNullAssertion", escapes(ir.NonNull))},
	{Name: "ts-ignore", Scope: check.Code, Run: check.Waivable("ban-ts-comment noTsIgnore", func(f *check.File) []check.Match { return slices.Clone(f.Matches) })},
}

func escapes(kind ir.EscapeKind) check.Func {
	return func(f *check.File) []check.Match {
		var matches []check.Match
		describesOthers := strings.HasSuffix(f.Path, ".d.ts")
		for _, escape := range f.Code.Escapes {
			if escape.Kind == kind {
				// A test makes doubles and wrong arguments on purpose, and fails if it assumes too much.
				m := check.At(escape.Span, "", "").Doubted(facts.InTest, f.IsTest())
				matches = append(matches, m.Doubted(facts.Tolerable, describesOthers || kind == ir.NonNull && (isMountPoint(f.Code, escape.Span) || isKnownEntry(f.Code, escape.Span))))
			}
		}
		return matches
	}
}

// isMountPoint reports an assertion that the page holds the element which a program is started in.
func isMountPoint(file *ir.File, mark ir.Span) bool {
	const reach = 80
	return slices.ContainsFunc(outline.Starting[*ir.Call](file, ir.Span{Start: max(mark.Start-reach, 0), End: mark.Start}), func(call *ir.Call) bool {
		return call.End == mark.Start && ir.Dotted(call.Fn) == "document.getElementById" && clue.At(file, call.Span).Func == nil
	})
}

// isKnownEntry reports an assertion about an item that is read by index, or from a map that its function has asked for it or filled.
// The compiler cannot follow either.
func isKnownEntry(file *ir.File, mark ir.Span) bool {
	const reach = 120
	before := ir.Span{Start: max(mark.Start-reach, 0), End: mark.Start}
	if slices.ContainsFunc(outline.Starting[*ir.Index](file, before), func(item *ir.Index) bool { return item.End == mark.Start }) {
		return true
	}
	return slices.ContainsFunc(outline.Starting[*ir.Call](file, before), func(read *ir.Call) bool {
		table, isRead := strings.CutSuffix(ir.Dotted(read.Fn), ".get")
		if !isRead || read.End != mark.Start {
			return false
		}
		fn := clue.At(file, read.Span).Func
		return fn != nil && slices.ContainsFunc(outline.Starting[*ir.Call](file, ir.Span{Start: fn.Start, End: read.Start}), func(call *ir.Call) bool {
			return ir.Dotted(call.Fn) == table+".has" || ir.Dotted(call.Fn) == table+".set"
		})
	})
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
	if count == 0 {
		return nil
	}
	message := fmt.Sprintf("This line is longer than %d columns.", limit)
	if count > 1 {
		message = fmt.Sprintf("This line and %d more are longer than %d columns.", count-1, limit)
	}
	isLaidOut := f.IsDefault(f.Language+"-columns") && hasFormatter(f) || lang.Of(f.Path, nil) != f.Language
	return []check.Match{check.At(first, "", message).Weighing(count).Doubted(facts.Tolerable, isLaidOut)}
}

// hasFormatter reports whether settings above a file give its layout to a formatter. That has its own width, and
// would join again a line that was broken by hand.
func hasFormatter(f *check.File) bool {
	if f.Project == nil {
		return false
	}
	for dir := range outline.Upward(f.Path) {
		for glob, marks := range f.Conventions().Formatters {
			isSettings := func(entry fs.DirEntry) bool {
				matches, _ := path.Match(glob, entry.Name())
				return matches
			}
			for _, entry := range check.Sift(f.Project, dir, "formatter "+glob, isSettings) {
				if text, err := fs.ReadFile(f.Project, path.Join(dir, entry.Name())); err == nil && (marks == "" || check.Holds(text, marks)) {
					return true
				}
			}
		}
	}
	return false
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
