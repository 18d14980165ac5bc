package web

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

const checking = "allowed* allow* whitelist* accept* extensions mimetype mime* content_type endswith ends_with has_suffix valid* check* magic imghdr " +
	"image_open filetype file_type file_filter is_image cleaned_data"

// uncheckedUploads finds the functions that write an upload under its sender's name and never look at its type.
func uncheckedUploads(f *check.File) (matches []check.Match) {
	if !clue.Mentions(f, "filename", "originalname", ".name", "$_files") || !clue.Mentions(f, "file", "getpart") {
		return nil
	}
	functions := outline.All[*ir.Func](f.Code)
	if f.Code.Dialect.Sigil != "" { // a script answers requests from its top level
		functions = append(slices.Clip(functions), &ir.Func{Body: f.Code.Body})
	}
	for _, fn := range functions {
		call := savedByName(f, fn)
		if call == nil || words.In(fn).Has(checking) || testsExtension(fn) || clue.Mentions(f, "filefilter") || takesCheckedForm(f, fn) {
			continue
		}
		if span := outline.FirstLine(f.Code, call.Span); !slices.ContainsFunc(matches, func(m check.Match) bool { return m.Span == span }) {
			matches = append(matches, check.At(span, "", ""))
		}
	}
	return matches
}

// takesCheckedForm reports whether the rules of a parameter's class limit how its files' names end. A test of their content does not.
func takesCheckedForm(f *check.File, fn *ir.Func) bool {
	return slices.ContainsFunc(fn.Params, func(p ir.Param) bool {
		return slices.ContainsFunc(f.Types(f.Code, p.Type), func(t facts.Type) bool {
			return slices.ContainsFunc(t.Methods, func(m *ir.Func) bool {
				return m.Name == "rules" && words.In(m).Has("extensions")
			})
		})
	})
}

func testsExtension(fn *ir.Func) bool {
	return slices.ContainsFunc(outline.Within[*ir.If](fn), func(branch *ir.If) bool {
		return words.In(branch.Cond).Has("ext extension extname splitext suffix rsplit match matches test png jpg pdf")
	})
}

// savedByName returns the first call that writes a file at a path made from an upload's name.
func savedByName(f *check.File, fn *ir.Func) *ir.Call {
	isUpload := func(e ir.Expr) bool {
		return f.Facts().Of(e).Is(facts.Upload) || words.Of(ir.LastName(e)).EndsIn("upload upload_file uploaded_file")
	}
	isName := func(e ir.Expr) bool {
		if index, ok := e.(*ir.Index); ok {
			return words.OneOf(ir.LastName(index), "name filename") && f.Facts().Derives(index, isUpload)
		}
		if getter, ok := e.(*ir.Call); ok {
			return strings.HasSuffix(ir.LastName(getter), "name") && len(getter.Args) == 0 && f.Facts().Of(getter).Is(facts.Upload)
		}
		member, ok := e.(*ir.Member)
		return ok && strings.HasSuffix(strings.ToLower(member.Name), "name") && f.Facts().Derives(member.X, isUpload)
	}
	for _, call := range clue.Own[*ir.Call](fn) {
		labels := f.Labels(call)
		opens := slices.Contains(labels, facts.FileOpen) && words.In(call).Has("w wb")
		if (opens || slices.Contains(labels, facts.FileWrite)) && f.Facts().Derives(call, isName) {
			return call
		}
	}
	return nil
}

// extractedEntries doubts an entry's name by which a file is only opened to be read.
func extractedEntries(f *check.File) []check.Match {
	return clue.Weigh(f, func(m *check.Match, at clue.Place) bool {
		opens := at.Call != nil && at.File == f.Code && slices.Contains(f.Labels(at.Call), facts.FileOpen)
		m.Doubt(facts.MinorUse, opens && m.Doubts == 0 && words.In(at.Call).Has("r rb rt"))
		return true
	})
}
