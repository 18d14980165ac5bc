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
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/manifest"
	"lookover/patterns/internal/words"
)

const (
	// operators own the values that the application or its administrator words.
	operators = "site app g page theme layout plugin options env"
)

var namePath = pattern(`[A-Za-z_$][\w$]*(?:\??\.[A-Za-z_]\w*)*\(?`)

// seemsAuthored reports whether a value, to which no flow is known, is named for what any user writes, or is a field of that.
// Other values, such as a product's description, mostly hold markup that staff or the view have made.
func seemsAuthored(value string) bool {
	value, _, _ = strings.Cut(strings.ReplaceAll(value, "||", " "), "|")
	return slices.ContainsFunc(namePath().FindAllString(value, maxTraced), func(name string) bool {
		segments := strings.Split(strings.TrimPrefix(name, "this."), ".")
		if strings.HasSuffix(name, "(") {
			segments = segments[:len(segments)-1]
		}
		if len(segments) == 0 || words.OneOf(segments[0], operators) || clue.IsComputed(segments[len(segments)-1]) {
			return false
		}
		return slices.ContainsFunc(segments, clue.IsAuthored)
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
			isFilter := fn.Name == filter || strings.Contains(string(words.In(fn.Annotations...)), string(words.Of(filter)))
			return isFilter && callsSanitiser(fn)
		})
	})
}

func callsSanitiser(fn *ir.Func) bool {
	return slices.ContainsFunc(clue.Own[*ir.Call](fn), func(call *ir.Call) bool {
		return words.Of(ir.Dotted(call)).Has("bleach_clean nh3_clean sanitiz* sanitis* clean_html")
	})
}

// sanitising says that a file's package requires a library for cleaning HTML. Its records most likely hold markup that has passed that.
type sanitising bool

// sanitisers are named without a Maven group or a Go module's host.
const sanitisers = "bleach nh3 html-sanitizer django-bleach dompurify isomorphic-dompurify sanitize-html xss rehype-sanitize htmlpurifier purifier " +
	"bluemonday owasp-java-html-sanitizer antisamy jsoup"

func hasSanitiser(f *check.File) sanitising {
	files, searchable := f.Project.(manifest.Files)
	isSanitiser := func(r manifest.Requirement) bool {
		return words.OneOf(r.Name[strings.LastIndexAny(r.Name, ":/")+1:], sanitisers)
	}
	return sanitising(searchable && slices.ContainsFunc(lang.Frontends, func(front *frontend.Frontend) bool {
		return slices.ContainsFunc(front.Ecosystem.In(files).Above(f.Path), func(m *manifest.File) bool {
			return slices.ContainsFunc(m.Requires, isSanitiser)
		})
	}))
}
