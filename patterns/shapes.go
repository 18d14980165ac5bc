package patterns

import (
	"cmp"
	"fmt"
	"strings"

	"lookover/patterns/internal/check"
	declarations "lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/shape"
	"lookover/patterns/internal/spec"
)

// shapeMatcher is one of a rule's structural patterns, compiled.
type shapeMatcher struct {
	rule     *spec.Rule
	source   *spec.Pattern
	compiled *shape.Pattern
}

func compileShapes(rules []*spec.Rule, language spec.Language) (shapes []shapeMatcher, err error) {
	for _, rule := range rules {
		for i := range rule.Pattern {
			if !rule.Pattern[i].Speaks(language) {
				continue
			}
			compiled, err := shape.Compile(&rule.Pattern[i])
			if err != nil {
				return nil, fmt.Errorf("rule %s: %w", rule.ID, err)
			}
			shapes = append(shapes, shapeMatcher{rule, &rule.Pattern[i], compiled})
		}
	}
	return shapes, nil
}

func (r *fileReview) matchShapes(kit *toolkit, file *check.File, found map[string][]check.Match) error {
	shapes, err := kit.shapes()
	for _, s := range shapes {
		if !r.runs(s.rule) {
			continue
		}
		matches, whole := s.compiled.Find(file.Code, file.Facts)
		if !whole {
			r.gap("budget", fmt.Sprintf("a pattern of rule %s took more steps than one file is allowed; give it fewer ellipses", s.rule.ID))
		}
		for _, m := range matches {
			found[s.rule.ID] = append(found[s.rule.ID], s.describe(file.Code, m))
		}
	}
	return err
}

// describe makes a rule's match of a pattern's. That of a call is like a call matcher's, so that checks need not tell them apart.
func (s shapeMatcher) describe(code *ir.File, m shape.Match) check.Match {
	var fills []string
	for hole, text := range m.Holes {
		fills = append(fills, "{"+hole[1:]+"}", shorten(text, maxQuote))
	}
	message := strings.NewReplacer(fills...).Replace(cmp.Or(s.source.Message, s.rule.Message))
	match := check.At(declarations.FirstLine(code, m.Span), cmp.Or(s.source.Confidence, s.rule.Confidence), message)
	match.Matcher, match.Func = s.source.ID, m.Func
	if call := declarations.CallAt(code, m.Span); call != nil && !call.IsMarkup() {
		match.Span, match.Sink = m.Span, ir.Dotted(call.Fn)
	}
	return match
}
