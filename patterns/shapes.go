package patterns

import (
	"fmt"
	"strings"

	"lookover/patterns/internal/check"
	declarations "lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/shape"
	"lookover/patterns/internal/spec"
)

func compileShapes(rules []*spec.Rule, language spec.Language) (map[*spec.Rule][]*shape.Pattern, error) {
	shapes := map[*spec.Rule][]*shape.Pattern{}
	for _, rule := range rules {
		for i := range rule.Pattern {
			if !rule.Pattern[i].Speaks(language) {
				continue
			}
			compiled, err := shape.Compile(&rule.Pattern[i])
			if err != nil {
				return nil, fmt.Errorf("rule %s: %w", rule.ID, err)
			}
			shapes[rule] = append(shapes[rule], compiled)
		}
	}
	return shapes, nil
}

func (r *fileReview) matchShapes(kit *toolkit, file *check.File, found map[string][]check.Match) error {
	shapes, err := kit.shapes()
	for _, rule := range kit.rules {
		for i := 0; i < len(shapes[rule]) && r.runs(rule); i++ {
			matches, whole := shapes[rule][i].Find(file.Code, file.Facts)
			if !whole {
				r.gap("budget", fmt.Sprintf("a pattern of rule %s took more steps than one file is allowed; give it fewer ellipses", rule.ID))
			}
			for _, m := range matches {
				var fills []string
				for hole, code := range m.Holes {
					fills = append(fills, "{"+hole[1:]+"}", shorten(code, maxQuote))
				}
				message := strings.NewReplacer(fills...).Replace(rule.Message)
				found[rule.ID] = append(found[rule.ID], check.At(declarations.FirstLine(file.Code, m.Span), rule.Confidence, message))
			}
		}
	}
	return err
}
