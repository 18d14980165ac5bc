package web

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

const (
	uploading = "request_files req_files req_file upload_file uploaded_file multipart_file form_file get_part"
	checking  = "allowed* allow* whitelist* accept* extensions mimetype mime* content_type endswith ends_with has_suffix valid* check* magic imghdr " +
		"image_open filetype file_type file_filter is_image"
)

// uncheckedUploads finds the functions that write an upload under its sender's name and never look at its type.
func uncheckedUploads(f *check.File) []check.Match {
	if !clue.Mentions(f, ".file", "uploadfile", "multipartfile", "formfile", "getpart", "diskstorage") {
		return nil
	}
	var matches []check.Match
	for _, fn := range outline.All[*ir.Func](f.Code) {
		said := clue.NamesIn(fn)
		if !said.Has(uploading) || said.Has(checking) || testsExtension(fn) || isElsewhere(f, fn, said) {
			continue
		}
		if call := savedByName(fn); call != nil {
			matches = append(matches, check.At(outline.FirstLine(f.Code, call.Span), "", ""))
		}
	}
	for _, call := range outline.All[*ir.Call](f.Code) {
		if ir.LastName(call) == "diskStorage" && clue.NamesIn(call).Has("originalname") && !clue.Mentions(f, "filefilter", "mimetype") {
			matches = append(matches, check.At(outline.FirstLine(f.Code, call.Span), "", ""))
		}
	}
	return matches
}

// isElsewhere reports whether an upload is checked by a form's fields, or is being sent by a browser.
func isElsewhere(f *check.File, fn *ir.Func, said words.Text) bool {
	isScript := f.Language == "javascript" || f.Language == "typescript"
	return said.Has("cleaned_data") || isScript && !said.Has("req request") && !slices.ContainsFunc(fn.Params, func(p ir.Param) bool { return len(p.Annotations) > 0 })
}

func testsExtension(fn *ir.Func) bool {
	return slices.ContainsFunc(outline.Within[*ir.If](fn), func(branch *ir.If) bool {
		return clue.NamesIn(branch.Cond).Has("ext extension extname splitext suffix rsplit match matches test png jpg pdf")
	})
}

// savedByName returns the first call that writes a file at a path made from the upload's name.
func savedByName(fn *ir.Func) *ir.Call {
	named := map[string]bool{}
	isName := func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Name:
			return named[e.ID]
		case *ir.Member:
			return words.OneOf(e.Name, "filename Filename originalname originalFilename getOriginalFilename getSubmittedFileName name")
		}
		return ir.LastName(e) == "filename"
	}
	for _, a := range clue.Own[*ir.Assign](fn) {
		for _, name := range clue.Assigned(a) {
			named[name] = named[name] || clue.Holds(a.Value, isName)
		}
	}
	for _, call := range clue.Own[*ir.Call](fn) {
		if method, ok := call.Fn.(*ir.Member); ok && method.Name == "write_bytes" && clue.Holds(method.X, isName) {
			return call
		}
		if writesFile(call) && slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return clue.Holds(arg.Value, isName) }) {
			return call
		}
	}
	return nil
}

func writesFile(call *ir.Call) bool {
	if ir.LastName(call) == "open" {
		return clue.NamesIn(call).Has("w wb")
	}
	return words.OneOf(ir.LastName(call), "save mv transferTo SaveUploadedFile SaveFile writeFile writeFileSync createWriteStream rename renameSync FileOutputStream") ||
		words.OneOf(ir.Dotted(call), "os.Create os.OpenFile os.WriteFile Files.copy Files.write FileCopyUtils.copy")
}
