package patterns

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/script"
)

// parse lowers the file, or the code embedded in it.
func (r *fileReview) parse() {
	embedded, err := lang.Embedded(r.file.language, r.file.path, r.file.text)
	if err != nil {
		r.gap("parse-error", err.Error()+"; only the text rules ran")
	}
	r.lower(r.file, r.file.path)
	for _, code := range embedded {
		for _, text := range r.readings(code) {
			u := newUnit(r.file.path, code.Language, text, code.Origin)
			r.scripts = append(r.scripts, u)
			r.lower(u, u.path+code.Ending)
		}
	}
}

// readings returns embedded code whole if it parses so, and otherwise once for
// each way through its template's conditionals, if all of those parse.
func (r *fileReview) readings(code *script.Code) [][]byte {
	front := lang.FrontendOf(code.Language)
	fails := func(text []byte) bool {
		file, err := lowered(front, r.file.path+code.Ending, text)
		return err != nil || len(file.Errors) > 0
	}
	if front != nil && code.Branches() && fails(code.Text) {
		if variants := code.Variants(); len(variants) > 0 && !slices.ContainsFunc(variants, fails) {
			return variants
		}
	}
	return [][]byte{code.Text}
}

func (r *fileReview) lower(u *unit, loweredAs string) {
	front := lang.FrontendOf(u.language)
	if front == nil {
		return
	}
	code, err := lowered(front, loweredAs, u.text)
	switch {
	case errors.Is(err, errMinified):
		r.gap("minified", "the code is minified, so only the text rules ran; exclude the file if it is generated")
	case errors.Is(err, errInternal):
		r.gap("internal-error", "parsing: "+err.Error())
	case err != nil:
		r.gap("parse-error", err.Error()+"; only the text rules ran")
	default:
		r.unreadGaps(u, code)
	}
	u.code = code
	r.neighbours.code[loweredAs] = code
}

// unreadGaps names the lines of a unit that were not lowered.
func (r *fileReview) unreadGaps(u *unit, code *ir.File) {
	tooDeep := map[ir.Span]bool{}
	for _, part := range code.TooDeep {
		tooDeep[part] = true
	}
	r.unparsedGap(u, slices.DeleteFunc(slices.Clone(code.Errors), func(part ir.Span) bool { return tooDeep[part] }), u.language)
	if len(code.TooDeep) > 0 {
		r.gap("too-deep", fmt.Sprintf("the code at %s is nested or chained more than %d levels deep, so only the text rules cover it",
			describeLines(r.linesOf(u, code.TooDeep)), lower.MaxDepth))
	}
}

func (r *fileReview) unparsedGap(u *unit, parts []ir.Span, language string) {
	if len(parts) > 0 {
		r.gap("parse-error", fmt.Sprintf("the code at %s did not parse as %s, so only the text rules cover it",
			describeLines(r.linesOf(u, parts)), language))
	}
}

// linesOf returns the lines of the file that parts of a unit touch, in order and apart.
func (r *fileReview) linesOf(u *unit, parts []ir.Span) []lineRange {
	line := func(offset int32) int { return r.lineIndex().line(u.origin(max(0, min(int(offset), len(u.text)-1)))) }
	var ranges []lineRange
	for _, part := range slices.SortedFunc(slices.Values(parts), func(a, b ir.Span) int { return cmp.Compare(a.Start, b.Start) }) {
		next := lineRange{line(part.Start), line(max(part.Start, part.End-1))}
		if n := len(ranges); n > 0 && next.first <= ranges[n-1].last+1 {
			ranges[n-1].last = max(ranges[n-1].last, next.last)
		} else {
			ranges = append(ranges, next)
		}
	}
	return ranges
}

// maxNamedRanges keeps a gap's detail to one short line.
const maxNamedRanges = 6

func describeLines(ranges []lineRange) string {
	if len(ranges) == 1 && ranges[0].first == ranges[0].last {
		return "line " + ranges[0].String()
	}
	var named []string
	for _, lines := range ranges[:min(len(ranges), maxNamedRanges)] {
		named = append(named, lines.String())
	}
	list := "lines " + strings.Join(named, ", ")
	if rest := ranges[len(named):]; len(rest) > 0 {
		list += " and parts of " + lineRange{rest[0].first, rest[len(rest)-1].last}.String()
	}
	return list
}

func (l lineRange) String() string {
	if l.first == l.last {
		return strconv.Itoa(l.first)
	}
	return fmt.Sprintf("%d-%d", l.first, l.last)
}
