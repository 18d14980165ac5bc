package style

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// varDeclarations finds the keyword before the first variable of each declaration.
func varDeclarations(f *check.File) []check.Match {
	if strings.HasSuffix(f.Path, ".d.ts") {
		return nil // "var" is how a global is declared
	}
	var matches []check.Match
	for _, assign := range outline.All[*ir.Assign](f.Code) {
		before := bytes.TrimRight(f.Code.Text[:assign.Target.Pos().Start], " \t")
		rest, isVar := bytes.CutSuffix(before, []byte("var"))
		if assign.Binding == ir.DeclareFunc && isVar && !bytes.HasSuffix(rest, []byte("declare ")) && !isAmbient(rest, assign) {
			matches = append(matches, check.At(ir.Span{Start: int32(len(rest)), End: assign.Target.Pos().End}, "", ""))
		}
	}
	return matches
}

func isAmbient(before []byte, assign *ir.Assign) bool {
	return assign.Value == nil && bytes.Contains(before, []byte("declare global"))
}

// looseEqualities allows "== null", which the guides keep for "null or undefined".
func looseEqualities(f *check.File) []check.Match {
	var matches []check.Match
	for _, op := range outline.All[*ir.Op](f.Code) {
		if op.Op != ir.Equal || len(op.Args) != 2 || slices.ContainsFunc(op.Args, ir.IsNull) {
			continue
		}
		between := ir.Span{Start: op.Args[0].Pos().End, End: op.Args[1].Pos().Start}
		if operator := strings.Trim(f.Code.Source(between), " \t\n()"); operator == "==" || operator == "!=" {
			matches = append(matches, check.At(op.Span, "", "The operator "+operator+" converts its operands before it compares them; use "+operator+"=."))
		}
	}
	return matches
}

// defaultExports leaves alone the files whose default export a tool or framework demands.
func defaultExports(f *check.File) []check.Match {
	parts := strings.Split(path.Base(f.Path), ".")
	demanded := parts[0] == "" || words.OneOf(parts[0], "config page layout _layout loading error not-found template middleware worker") ||
		slices.ContainsFunc(parts[1:], func(part string) bool { return words.OneOf(part, "config stories d vue svelte") }) ||
		slices.ContainsFunc(strings.Split(path.Dir(f.Path), "/"), func(dir string) bool { return words.OneOf(dir, "pages layouts middleware plugins .storybook") })
	if demanded || strings.Contains("/"+f.Path, "/__mocks__/") { // a double has the exports of what it replaces
		return nil
	}
	var matches []check.Match
	for _, assign := range outline.Globals(f.Code) {
		if ir.Dotted(assign.Target) == f.Code.Dialect.Default && strings.HasPrefix(f.Code.Source(assign), "export default") {
			matches = append(matches, check.At(outline.FirstLine(f.Code, assign.Span), "", ""))
		}
	}
	return matches
}
