package templates

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/words"
)

const (
	// authored words start the names of what users write.
	authored = "user username name comment comments post review message msg reply answer question note feedback bio about description " +
		"search query q term keyword input raw text markdown profile author email"
	// operators own the values that the application or its administrator words.
	operators = "site app g page theme layout plugin options env"
)

var namePath = pattern(`[A-Za-z_$][\w$]*(?:\??\.[A-Za-z_]\w*)*\(?`)

// seemsAuthored reports whether a value, to which no flow is known, reads a record's field or is named for what users write.
// A variable with any other name mostly holds markup that its view has made.
func seemsAuthored(value string) bool {
	value, _, _ = strings.Cut(strings.ReplaceAll(value, "||", " "), "|")
	return slices.ContainsFunc(namePath().FindAllString(value, maxTraced), func(name string) bool {
		segments := strings.Split(strings.TrimPrefix(name, "this."), ".")
		if strings.HasSuffix(name, "(") {
			segments = segments[:len(segments)-1]
		}
		if len(segments) == 0 || words.OneOf(segments[0], operators) {
			return false
		}
		said := words.Split(segments[0])
		return len(segments) > 1 || len(said) > 0 && words.OneOf(said[0], authored)
	})
}

var lastFilter = pattern(`\|\s*(\w+)[^|]*\|\s*safe\s*$`)

// passesCleaningFilter reports whether the last filter before "safe" is the project's own, and calls a sanitiser.
func passesCleaningFilter(f *check.File, value string) bool {
	found := lastFilter().FindStringSubmatch(value)
	files, searchable := f.Project.(lower.Files)
	if found == nil || !searchable {
		return false
	}
	filter := found[1]
	isPython := func(name string) bool { return path.Ext(name) == ".py" }
	mayDefine := func(text []byte) bool {
		return bytes.Contains(text, []byte(filter)) && bytes.Contains(text, []byte("filter"))
	}
	return slices.ContainsFunc(lower.Nearby(files, path.Dir(f.Path), ".", isPython, mayDefine), func(name string) bool {
		code := files.Code(name)
		return code != nil && slices.ContainsFunc(outline.All[*ir.Func](code), func(fn *ir.Func) bool {
			isFilter := fn.Name == filter || strings.Contains(string(clue.NamesIn(fn.Annotations...)), string(words.Of(filter)))
			return isFilter && callsSanitiser(fn)
		})
	})
}

func callsSanitiser(fn *ir.Func) bool {
	return slices.ContainsFunc(clue.Own[*ir.Call](fn), func(call *ir.Call) bool {
		return words.Of(ir.Dotted(call)).Has("bleach_clean nh3_clean sanitiz* sanitis* clean_html")
	})
}
