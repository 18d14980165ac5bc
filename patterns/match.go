package patterns

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/secrets"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/flow"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/lang/frontend"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/text"
	"lookover/review/finding"
)

// hit is a match of a rule in a unit, or in a file that the unit's data reaches.
type hit struct {
	check.Match
	rule *spec.Rule
	unit *unit
}

// elsewhere reports whether the hit lies in another file than the reviewed one.
func (h *hit) elsewhere() bool { return h.File != nil && h.File != h.unit.code }

// matchUnit interprets the unit's code, searches its text, and lets the checks have the last word.
func (r *fileReview) matchUnit(ctx context.Context, u *unit) []hit {
	var kit *toolkit
	r.guard("loading the rules", func() (err error) {
		kit, err = r.project.engine.toolkit(u.language)
		return err
	})
	if kit == nil {
		return nil
	}
	file := check.File{
		Path: u.path, Language: u.language, Text: u.text, Uncommented: u.uncommented, Code: u.code,
		IsTest: r.test, IsForDevelopment: r.development,
		Facts:   func() facts.Table { return nil },
		Labels:  func(*ir.Call) []string { return nil },
		Unread:  func(parts []ir.Span, language string) { r.unparsedGap(u, parts, language) },
		Gap:     r.addGap,
		Project: r.neighbours, Layers: r.project.engine.layers,
		Declarations: facts.NoDeclarations,
	}
	found := map[string][]check.Match{}
	if u.code != nil {
		r.guard("following data", func() error { return r.interpret(ctx, kit, u, &file, found) })
		r.guard("matching patterns", func() error { return r.matchShapes(kit, &file, found) })
	}
	r.guard("matching text", func() error { return r.matchText(kit, u, found) })

	var hits []hit
	for i, rule := range kit.rules {
		matches := found[rule.ID]
		if len(matches) == 0 && kit.checks[i] == nil || !r.runs(rule) {
			continue
		}
		if kit.checks[i] != nil {
			file.Matches, file.Thresholds = matches, r.project.engine.thresholdsOf(rule)
			file.OwnThresholds = r.project.engine.thresholds
			matches = nil
			r.guard("rule "+rule.ID, func() error {
				matches = runCheck(kit.checks[i], &file)
				return nil
			})
		}
		for _, m := range matches {
			hits = append(hits, hit{m, rule, u})
		}
	}
	return hits
}

func (r *fileReview) runs(rule *spec.Rule) bool {
	if r.only != nil && !slices.Contains(r.only, rule.ID) {
		return false
	}
	return rule.Files.Match(r.file.path) && (!r.secretsOnly || marksSecrets(rule))
}

func marksSecrets(rule *spec.Rule) bool {
	return checkNamed(secrets.Checks, rule.Check) != nil || slices.ContainsFunc(rule.Text, hasSecretGroup)
}

func hasSecretGroup(t *spec.Text) bool { return strings.Contains(t.Regex, "<secret>") }

func (e *Engine) thresholdsOf(rule *spec.Rule) map[string]int {
	thresholds := maps.Clone(rule.Thresholds)
	for name := range thresholds {
		if limit, ok := e.thresholds[name]; ok {
			thresholds[name] = limit
		}
	}
	return thresholds
}

func (r *fileReview) interpret(ctx context.Context, kit *toolkit, u *unit, file *check.File, found map[string][]check.Match) error {
	front := lang.FrontendOf(file.Language)
	file.Resolver = front.NewResolver(r.neighbours)
	library, err := kit.library()
	if err != nil {
		return err
	}
	// Secrets are masked even if the interpreter fails.
	file.Labels = library.SpelledLabels
	result := r.follow(ctx, library, front, file)
	switch {
	case result.Exhausted && ctx.Err() != nil:
		r.gap("cancelled", "the review was stopped before the end of the file")
	case result.Exhausted:
		r.gap("budget", "following data took more steps than one file is allowed, so some code went unread; split the file")
	}
	for _, loss := range result.Lost {
		r.gaps = append(r.gaps, r.lossGap(u, loss))
	}
	for _, m := range result.Matches {
		found[m.Rule] = append(found[m.Rule], check.Match{Match: m})
	}
	file.Facts, file.Labels, file.Declarations = result.Values, result.Labels, result.Declarations
	file.OwnRoutes, file.AllRoutes = r.routeMaps(ctx, front, u.code)
	file.Routes, r.answersRequests = result.Routes, r.answersRequests || len(result.Routes) > 0
	return nil
}

// follow interprets a file with as little of the others as it needs.
func (r *fileReview) follow(ctx context.Context, library *flow.Library, front *frontend.Frontend, file *check.File) flow.Result {
	if r.secretsOnly || r.neighbours.isSurelyTest(file.Path, file.Code) {
		// What is found in a test is of low confidence, and not worth reading the code under test again.
		// What is masked must depend on the file's text alone.
		return library.Interpret(ctx, file.Code, nil)
	}
	if r.project.Few != nil && front.Abridge != nil {
		others := newAbridged(r.neighbours)
		if result := library.Interpret(ctx, file.Code, front.NewResolver(others)); !others.wasMisread() {
			return result
		}
	}
	return library.Interpret(ctx, file.Code, file.Resolver)
}

// lossGap words a call at which untrusted data was lost. The gap stands at the file that was not read.
func (r *fileReview) lossGap(u *unit, loss flow.Loss) finding.Gap {
	call := fmt.Sprintf("%s:%d", u.path, r.lineIndex().line(u.origin(int(loss.Span.Start))))
	if loss.File != u.code {
		call = fmt.Sprintf("%s:%d", loss.File.Path, newLineIndex(loss.File.Text).line(int(loss.Span.Start)))
	}
	if loss.Evaluated {
		return finding.Gap{Path: u.path, Reason: "evaluated-code", Detail: fmt.Sprintf(
			"%s runs code that is put together at run time and can read untrusted data; that code was not read", call)}
	}
	if loss.Unread == nil {
		return finding.Gap{Path: u.path, Reason: "budget", Detail: fmt.Sprintf(
			"untrusted data was not followed into %s at %s, as it passes through more calls than one file is allowed", loss.Callee, call)}
	}
	why := "some of its code did not parse"
	if err := loss.Unread.Unread; err != nil {
		why = cmp.Or(errors.Unwrap(err), err).Error()
	}
	return finding.Gap{Path: loss.Unread.Path, Reason: UnreadImport, Detail: fmt.Sprintf(
		"%s passes untrusted data to %s, which was not read: %s", call, loss.Callee, why)}
}

func (r *fileReview) matchText(kit *toolkit, u *unit, found map[string][]check.Match) error {
	wanted := func(i int) bool { return r.runs(kit.owners[i]) && kit.matchers[i].Files.Match(u.path) }
	hits, err := kit.findIn(u.text, wanted, func(i int) []byte {
		// A team's rule may well make an exception for a comment.
		if kit.matchers[i].In == spec.InCode && !r.project.engine.known[kit.owners[i].ID].own {
			return u.uncommented()
		}
		return u.text
	})
	for _, h := range hits {
		rule, matcher := kit.owners[h.Matcher], kit.matchers[h.Matcher]
		if !u.holds(matcher.In, h.Start) {
			continue
		}
		if m, ok := textMatch(rule, matcher, h, u.text); ok {
			found[rule.ID] = append(found[rule.ID], m)
		}
	}
	return err
}

// holds reports whether an offset lies in the kind of place that a text matcher asks for.
func (u *unit) holds(place string, offset int) bool {
	if place == "" || place == spec.InAnywhere {
		return true
	}
	if lang.IsProse(u.language) {
		return place == spec.InComments
	}
	_, inComment := slices.BinarySearchFunc(u.comments(), offset, func(c ir.Span, offset int) int {
		switch {
		case int(c.End) <= offset:
			return -1
		case int(c.Start) > offset:
			return 1
		}
		return 0
	})
	return inComment == (place == spec.InComments)
}

func textMatch(rule *spec.Rule, matcher *spec.Text, h text.Hit, source []byte) (check.Match, bool) {
	span := ir.Span{Start: int32(h.Start), End: int32(h.End)} //nolint:gosec // a reviewed file is far below 2 GiB
	m := check.At(span, cmp.Or(matcher.Confidence, rule.Confidence), matcher.Message)
	m.Matcher = matcher.ID
	if h.Secret {
		m.Secret = span
	}
	if m.Message == "" {
		m.Message = rule.Message
	}
	fills := []string{}
	for name, value := range h.Groups {
		fills = append(fills, "{"+name+"}", shorten(value, maxQuote))
	}
	m.Message = strings.NewReplacer(append(fills, "{name}", matcher.Name)...).Replace(m.Message)

	matched := string(source[h.Start:h.End])
	if matcher.MinEntropy > 0 && secrets.Entropy(matched) < matcher.MinEntropy {
		return m, false
	}
	if matcher.Verify == "" {
		return m, true
	}
	return m, secrets.Verifier(matcher.Verify)(matched)
}
