package flow

import (
	"regexp"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// This file decides when a parameter whose callers are unknown is shown.

// isPublic reports whether a function of the reviewed file is one that a library offers to other projects.
func (it *interpreter) isPublic(fn *ir.Func) bool {
	surface, knowsSurface := it.resolver.(ir.Surface)
	return knowsSurface && fn != nil && fn != outside && !fn.Private && surface.IsPublic(it.reviewed, fn)
}

// unknownSupplier returns the confidence that a parameter earns beyond the rule's own for one, or "".
// Uncalled is set if that holds only while nothing else in the project calls the function.
func (it *interpreter) unknownSupplier(rule *flowRule, m mark, r reach) (confidence finding.Confidence, uncalled *ir.Func) {
	owner := m.from.owner
	switch {
	case owner == nil || owner == outside:
		return "", nil
	case m.from.origin == spec.Remote && owner.Name != "":
		// It only looks like a handler.
		return "", owner
	case m.from.origin != spec.Parameter:
		return "", nil
	}
	if public := rule.From[spec.PublicParameter]; public != "" && it.isPublic(owner) {
		return public, nil
	}
	if r.rarelySafe && rule.kind == it.kinds.words["xml"] {
		// The fix is in the parser's settings, whoever calls.
		return finding.MediumConfidence, nil
	}
	isPiece := rule.kind&(sqlKind|xpathKind) != 0 && !holdsValueHole(literalParts(r.v)) || rule.kind == templateKind
	isHandedOn := rule.kind != commandKind && m.trace.distanceTo(r.host) > 1 || rule.kind&(sqlKind|commandKind) == 0 && m.from.parent != nil
	if (isPiece || isHandedOn) && m.spliced && rule.From[spec.SplicedParameter] == finding.MediumConfidence && owner.Name != "" && !it.isPublic(owner) {
		// A piece of a query, or a statement that other functions build, is its callers' to word. A request that they pass on is found from their side.
		return "", owner
	}
	isMarkup := rule.kind&(htmlKind|domKind) != 0 && m.spliced && readsAsMarkup(r.v) && !it.hasWords(m.from.name, holdsNoText)
	// Whoever wrote a check did not trust the caller.
	isChecked := rule.From[spec.Parameter] != "" && bypassOf(m, rule.kind) != "" && m.safeFor()&(lacksDots|replacedOnce) == 0
	if rule.From[spec.Parameter] != "" && staysWithin(rule.kind, m, r.v) && !isChecked && owner.Name != "" && !owner.Private && !it.isPublic(owner) {
		return finding.MediumConfidence, owner
	}
	switch {
	case !r.rarelySafe && !isMarkup && !isChecked, m.spliced && rule.From[spec.SplicedParameter] == finding.MediumConfidence:
		return "", nil
	case it.isPublic(owner):
		return finding.MediumConfidence, nil
	case owner.Name == "" || owner.Private:
		return "", nil
	}
	return finding.MediumConfidence, owner
}

// staysWithin reports whether a function means a parameter to pick something within a folder or a domain, which nothing holds it to.
func staysWithin(kind bits, m mark, v *value) bool {
	if d := m.from.original(); d.parent != nil && !d.computed || m.safeFor()&(vetted|confined) != 0 {
		return false
	}
	if kind == pathKind {
		folder, _, _ := strings.Cut(strings.TrimLeft(literalParts(v), hole+"/"), hole)
		return m.cleaned&prefixed != 0 && strings.HasSuffix(folder, "/") && words.Of(m.from.name).EndsIn("name filename file path filepath")
	}
	_, host, _ := strings.Cut(literalParts(v), "://")
	return kind == urlKind && m.spliced && strings.HasPrefix(host, hole+".")
}

// holdsNoText are the last words of parameters that are markup already, or are numbers.
var holdsNoText = []string{"html*", "markup", "svg", "icon", "id", "index", "i", "count", "width", "height", "size"}

var pageElement = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`</(?:html|body|div|p|span|h[1-6]|a|li|td|b|strong|em|pre|option|textarea|script)>`)
})

// returnedMarkup takes the HTML that a function under review builds from its own parameters for a page.
// A library's functions are left out, as one that renders markup is most often given markup.
func (it *interpreter) returnedMarkup(v *value, span ir.Span) {
	f := it.frame
	if f.call != nil || f.handler != nil || f.fn.Name == "" || f.fn.Private || !readsAsMarkup(v) {
		return
	}
	marks := mapMarks(v.read().marks, func(m *mark) bool { return m.spliced && m.from.origin == spec.Parameter && m.from.owner == f.fn })
	if len(marks) > 0 && pageElement().MatchString(literalParts(v)) && !it.isPublic(f.fn) {
		it.reachKinds(htmlKind, reach{v: v, marks: marks, span: span, name: func() string { return "the returned markup" }})
	}
}
