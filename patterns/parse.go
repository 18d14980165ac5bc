package patterns

import (
	"errors"
	"fmt"
	"slices"

	"lookover/patterns/internal/lower"
	"lookover/patterns/internal/script"
)

// parse lowers the file, or the code embedded in it.
func (r *fileReview) parse() {
	embedded, err := script.Extract(r.file.language, r.file.text)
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
	front, ok := frontendOf(code.Language)
	fails := func(text []byte) bool {
		lowered, err := r.project.lowered(front, r.file.path+code.Ending, text)
		return err != nil || len(lowered.Errors) > 0
	}
	if ok && code.Branches() && fails(code.Text) {
		if variants := code.Variants(); len(variants) > 0 && !slices.ContainsFunc(variants, fails) {
			return variants
		}
	}
	return [][]byte{code.Text}
}

func (r *fileReview) lower(u *unit, loweredAs string) {
	front, ok := frontendOf(u.language)
	if !ok {
		return
	}
	code, err := r.project.lowered(front, loweredAs, u.text)
	switch {
	case errors.Is(err, errMinified):
		r.gap("minified", "the code is minified, so only the text rules ran; exclude the file if it is generated")
	case errors.Is(err, errInternal):
		r.gap("internal-error", "parsing: "+err.Error())
	case err != nil:
		r.gap("parse-error", err.Error()+"; only the text rules ran")
	case code.TooDeep:
		r.gap("too-deep", fmt.Sprintf("the code at line %d is nested or chained more than %d levels deep; the rest was reviewed",
			r.lineIndex().line(u.origin(int(code.Errors[0].Start))), lower.MaxDepth))
	case len(code.Errors) > 0:
		line := r.lineIndex().line(u.origin(int(code.Errors[0].Start)))
		r.gap("parse-error", fmt.Sprintf("the code at line %d did not parse as %s; the rest was reviewed", line, u.language))
	}
	u.code = code
	r.neighbours.code[loweredAs] = code
}
