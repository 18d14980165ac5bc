package flow

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
	"lookover/review/finding"
)

// This file weighs the data that reaches a sink: what its origin earns, and what its way there takes from that.

// beliefIn returns the evidence that a mark at a sink is a flaw. It is the zero value if it is none.
func (rule *flowRule) beliefIn(m mark, r reach) (belief facts.Belief) {
	if safe := m.safeFor(); rule.EvenClean && safe&wholly != 0 {
		// The rule is about where the data came from.
	} else if safe&(cmp.Or(r.as, rule.kind)|wholly) != 0 {
		return belief
	}
	belief.Confidence = cmp.Or(r.raised, rule.From[m.from.origin])
	if spliced := rule.From[spec.SplicedParameter]; spliced != "" && r.raised == "" && m.from.origin == spec.Parameter && m.spliced &&
		readsAsStatement(rule.kind, m, r) {
		belief.Confidence = spliced
	}
	if belief.Confidence == "" {
		return belief
	}
	rule.doubtGuesses(&belief, m, r)
	rule.doubtWay(&belief, m, r)
	rule.doubtChecks(&belief, m, r)
	// A name in a statement about the schema cannot be bound, and is the project's own.
	isOwnName := m.from.origin != spec.Remote && m.from.origin != spec.Generated
	belief.Doubt(facts.HarmlessPurpose, rule.kind == sqlKind && isOwnName && belief.Net() != finding.LowConfidence && readsAsSchemaSQL(r.v))
	return belief
}

// readsAsStatement reports whether the text around some data is what a sink runs. A path that is joined is no command line.
func readsAsStatement(kind bits, m mark, r reach) bool {
	switch text := literalParts(r.v); kind {
	case sqlKind:
		// A sink that is known may be given a part of a condition.
		return readsAsSQL(r.v) || !r.guess && strings.Contains(text, "'") && holdsValueHole(text)
	case commandKind:
		isPath := strings.Contains(text, "/") || m.cleaned&normalised != 0
		return !isPath || strings.ContainsAny(text, " \t\n")
	}
	return true
}

var schemaSQL = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^\s*(?:create|alter|drop)\s+(?:\w+\s+){0,3}(?:table|index|view|trigger|sequence)\b|\bfrom\s+(?:information_schema|pg_catalog|sqlite_master)\b`)
})

// readsAsSchemaSQL reports whether a statement changes a database's schema, or asks about it.
func readsAsSchemaSQL(v *value) bool { return schemaSQL().MatchString(literalParts(v)) }

// doubtGuesses records what was guessed of the calls on the way, of the sink, and of checks that could not be followed.
func (rule *flowRule) doubtGuesses(belief *facts.Belief, m mark, r reach) {
	// A path leaves the site only if it can start with two slashes.
	isRooted := rule.kind&addressKinds != 0 && m.cleaned&(startsWithSlash|wholly) == startsWithSlash
	// A slow regex or an open parser is at fault whatever was done to its text.
	isOwnFault := r.raised != "" && (r.rarelySafe || rule.From[spec.PublicParameter] != "" && rule.kind != optionKind) && rule.kind&codeKind == 0
	belief.Doubt(facts.GuessedCall, m.guesses == 1 && !isOwnFault)
	belief.Doubt(facts.LookedUp, m.guesses > 1)
	// To ask about a file is too little to bear out a guess from elsewhere.
	belief.Doubt(facts.MinorUse, r.minor && (m.guesses == 0 || rule.kind == pathKind && m.trace.distance > 0))
	belief.Doubt(facts.GuessedName, r.guess)
	belief.Doubt(facts.PerhapsChecked, !r.guess && (m.doubted&rule.kind != 0 || isRooted))
	// A sound check is often more than can be followed, so one that is
	// not proven still shows the finding but does not let it block.
	belief.Doubt(facts.PerhapsChecked, m.safeFor()&vetted != 0 && mayBeVetted(rule.kind, r.v) && belief.Net() == finding.HighConfidence)
}

// archiveEntry is the origin of the names in an archive, which code joins to a folder by whatever helper it has.
const archiveEntry spec.Origin = "archive-entry"

// remadeKinds are the sinks that take a value whole, so that they show nothing of what a library has made of it.
const remadeKinds = redirectKind | htmlKind | pathKind | servedKind | nosqlKind

// doubtWay records how far the data came. Each function on its way is a chance that it was checked, or confused with other data.
func (rule *flowRule) doubtWay(belief *facts.Belief, m mark, r reach) {
	// mostSure is the distance from which a path or an address has too often been checked for it to block.
	const mostSure = 3
	// A statement that is built around the data bears out a guess, and a long way. The operators of a query are no text.
	isStatement := rule.kind&statementKinds != 0 && (rule.kind&(htmlKind|domKind) == 0 || readsAsMarkup(r.v)) && (rule.kind != nosqlKind || m.spliced)
	distance := m.trace.distanceTo(r.host)
	isFar := !rule.EvenClean && distance >= m.farFrom(isStatement, belief.Doubts)
	isFar = isFar || distance >= mostSure && rule.isOnlyPiece(m, r.v) || distance > 1 && rule.kind == pathKind && m.doubted&pathKind != 0
	if rule.kind == redirectKind && m.guesses == 0 && bypassOf(m, rule.kind) != "" {
		// A check that is seen to be incomplete shows that the data is still an address, and is what its author feared.
		isFar, distance = false, 0
	}
	isTooFarToBlock := !isStatement && !rule.EvenClean && distance >= mostSure && belief.Net() == finding.HighConfidence
	belief.Doubt(facts.DistantSource, isFar || isTooFarToBlock)
	// No link can set it, and the helpers that read it build the site's own address for code all over.
	belief.Doubt(facts.HarmlessPurpose, (rule.kind == redirectKind || distance > 1 && rule.kind != sqlKind) && m.from.namesSite())
	belief.Doubt(facts.HarmlessPurpose, rule.kind == redirectKind && m.isFirstSegment(r.v))
	belief.Doubt(facts.Remade, !isStatement && (isFar || m.remade && m.from.origin != archiveEntry && cmp.Or(r.as, rule.kind)&remadeKinds != 0))
}

// What a request's field is called when it is meant to hold a path or an address.
const (
	pathWords    = "path* file* dir* folder* name url uri location src source dest* target template page key"
	addressWords = "url* uri* host* domain* address* addr ip link href src source dest* target endpoint server callback webhook feed"
)

// isOnlyPiece reports whether request data is one of the pieces of a path or an address, and is named as something else.
// That is the key of a record, a language or the like, which the layers on its way know to be well formed.
func (rule *flowRule) isOnlyPiece(m mark, v *value) bool {
	name := cmp.Or(m.from.name, m.from.root().field)
	if m.from.origin != spec.Remote || name == "" || literalParts(v) == hole {
		return false
	}
	said := words.Of(name)
	return rule.kind == pathKind && !said.Has(pathWords) || rule.kind == urlKind && !said.Has(addressWords)
}

// namesSite reports whether data is a header in which a browser or a proxy says what site was asked for.
func (d *datum) namesSite() bool {
	if d.origin != spec.Remote {
		return false
	}
	input := describeInput(d)
	return input.Part == facts.Header && words.Of(input.Key).EndsIn("host forwarded_proto forwarded_scheme forwarded_prefix forwarded_port")
}

// isFirstSegment reports whether data, named as no address is, makes the first of a local path's segments, as a language or a team does.
func (m mark) isFirstSegment(v *value) bool {
	name := cmp.Or(m.from.name, m.from.root().field)
	return name != "" && strings.HasPrefix(literalParts(v), "/"+hole) && len(literalParts(v)) > len("/"+hole) &&
		!words.Of(name).Has(addressWords+" path* next redirect* return* continue back goto to from page")
}

// farFrom returns the distance from which few flows are real. One that is unsure for another reason gets less far.
func (m mark) farFrom(isStatement bool, doubts facts.Doubts) uint8 {
	const whenSure, whenGuessed, fromParameter, whenDoubted, fromLookalike = 8, 6, 5, 4, 2
	const guesses = facts.GuessedCall | facts.GuessedName
	switch {
	case m.from.origin == spec.Remote && m.from.owner != nil && !isStatement:
		// The function only looks like a handler.
		return fromLookalike
	case m.from.origin == spec.Stored, !isStatement && doubts&^guesses != 0:
		return whenDoubted
	case m.from.origin == spec.Parameter:
		return fromParameter
	case !isStatement && doubts != 0:
		return whenGuessed
	}
	return whenSure
}

// doubtChecks records the checks that the data was seen to pass, though they do not prove it safe.
func (rule *flowRule) doubtChecks(belief *facts.Belief, m mark, r reach) {
	passed, bypass := m.safeFor(), bypassOf(m, rule.kind)
	isWideOpen := m.inStatement == bareInStatement && rule.kind&bareInStatement.kinds() != 0
	// What gets through an incomplete check is narrower than what gets through none.
	belief.Doubt(facts.PerhapsChecked, bypass != "" && !isWideOpen && belief.Net() == finding.HighConfidence)
	belief.Doubt(facts.Checked, rule.kind == sqlKind && m.cleaned&quoted != 0)
	belief.Doubt(facts.LookedUp, rule.kind&(pathKind|redirectKind) != 0 && passed&recorded != 0)
	if rule.kind == pathKind && passed&confined != 0 && bypass == "" {
		// Beside the sink it can be seen to let the data go on. Further off, it is the proof that was lost.
		belief.Doubt(facts.PerhapsChecked, true)
		belief.Doubt(facts.Checked, m.trace.distanceTo(r.host) > 0)
	}
	if rule.kind == urlKind && m.doubted&urlKind != 0 && m.from.origin == spec.Remote && m.from.name != "" {
		// It stands behind an unknown start, which is nearly always a configured server, and is named like no part of an address.
		belief.Doubt(facts.Checked, !words.Of(m.from.name).Has(addressWords+" path* route"))
	}
	if rule.kind != redirectKind {
		return
	}
	// What stands in front of a redirect's path, and is not known, is nearly always the site's own address.
	// A field that is the whole target is an address, though it is named like a key.
	isWholeField := !m.spliced && m.guesses == 0 && m.doubted&addressKinds == redirectKind && namesRecord(m.from.name)
	belief.Doubt(facts.Checked, passed&hostVetted != 0 || m.doubted&redirectKind != 0 && !isWholeField)
	// So is a target that a check of the project's has returned, unless what gets through is known.
	belief.Doubt(facts.Checked, passed&vetted != 0 && bypass == "" && m.trace.distance > 1)
	belief.Doubt(facts.Checked, passed&hostless != 0 && m.from.hasOtherPartUsed())
}
