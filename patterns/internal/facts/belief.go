package facts

import (
	"math/bits"

	"lookover/review/finding"
)

// Belief is the evidence for a match. Matchers and checks only record it: Net is the one place that weighs it.
type Belief struct {
	// Confidence is what the evidence would earn with no doubt. If empty, it is the rule's.
	Confidence finding.Confidence
	Doubts     Doubts
}

// Doubts is a set of reasons to be less sure.
type Doubts uint64

// The doubts, weightiest first.
const (
	// InTest is a place in a test, a fixture or an example.
	InTest Doubts = 1 << iota
	// InSample is a place in documentation, or in settings that are there to be copied.
	InSample
	// ForDevelopment is code or settings that are named for something other than production.
	ForDevelopment
	// PublishedDefault is a password that was never meant as a secret, and that whoever installs the product replaces.
	PublishedDefault
	// BySetting is code that runs only when an operator asks for it.
	BySetting
	// HarmlessPurpose is a use that the names around it show to need no protection, such as a cache key.
	HarmlessPurpose
	// SafeCallers is a parameter of a function whose callers were seen, and pass nothing untrusted.
	SafeCallers
	// LookedUp is what a lookup returns, which is something else than its key.
	LookedUp
	// Remade is data that a library's unknown call or a long way may have made into something else, where the sink shows nothing of it.
	Remade
	// Checked is data or code that has passed a check which is not fully understood.
	Checked
	// NoSource is a dangerous construct to which nothing untrusted is known to flow.
	NoSource
	// Repeated is a further match of what is one decision.
	Repeated
	// PerhapsGenerated is a missing file that a build may make.
	PerhapsGenerated
	// Generated is code that a program wrote, and Migration code that has run and must stay as it is.
	Generated
	Migration
	// PerhapsTested is code that tests of the whole application may reach.
	PerhapsTested
	// Waived is a place that a comment has exempted from the same rule of another linter.
	Waived
	// Tolerable is a departure from a standard that seldom repays the work, such as a long class with one job.
	Tolerable

	// The doubts from here on cost one level, and those above two.

	// GuessedCall is data that passed through a call which was not followed, or that comes from a source by convention.
	GuessedCall
	// GuessedName is a sink or a call that is known only by its method's name.
	GuessedName
	// PerhapsChecked is data that may have been checked out of sight.
	PerhapsChecked
	// MinorUse is a use that does little harm, such as asking whether a file exists.
	MinorUse
	// DistantSource is a source outside the sink's function, for a rule that minds that.
	DistantSource
	// PerhapsNotLive is a value that may serve outside production only.
	PerhapsNotLive
	// BehindPermission is a power that only a privileged caller has, and so is likely a feature.
	BehindPermission
	// Deliberate is a danger that the code's own names announce, and so is likely an option.
	Deliberate
	// Legacy is a weak setting that only reads what was stored with it, or one in a retired folder.
	Legacy
	// Encrypted is a secret that is of no use without a passphrase.
	Encrypted
	// NodeAgent is a workload that runs on every node of a cluster, mostly to manage it.
	NodeAgent
	// NotImported is a dependency that the project's own code was not seen to import.
	NotImported
)

// reasons are the words of the report for the doubts, in their order.
var reasons = [...]string{
	"in-test", "in-sample", "for-development", "published-default", "chosen-by-setting", "harmless-purpose", "safe-callers",
	"looked-up", "remade", "checked", "no-source", "repeated", "perhaps-generated", "generated", "migration", "perhaps-tested", "waived", "tolerable",
	"guessed-call", "guessed-name", "perhaps-checked", "minor-use", "distant-source", "perhaps-not-live",
	"behind-permission", "deliberate", "legacy", "encrypted", "node-agent", "not-imported",
}

// Doubt adds a doubt if it applies.
func (b *Belief) Doubt(doubt Doubts, applies bool) {
	if applies {
		b.Doubts |= doubt
	}
}

// Net returns the confidence that is left.
func (b Belief) Net() finding.Confidence {
	switch {
	case b.Doubts == 0:
		return b.Confidence
	case b.Doubts >= GuessedCall && bits.OnesCount64(uint64(b.Doubts)) == 1 && b.Confidence == finding.HighConfidence:
		return finding.MediumConfidence
	}
	return finding.LowConfidence
}

// Reason names the weightiest doubt, or is "" if none has lowered the confidence.
func (b Belief) Reason() string {
	if b.Net() == b.Confidence {
		return ""
	}
	return reasons[bits.TrailingZeros64(uint64(b.Doubts))]
}
