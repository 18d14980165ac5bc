// Package crypto judges uses of cryptography by what they are for: a broken hash
// matters for a signature and not for a cache key.
package crypto

import (
	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "weak-cipher", Scope: check.Code, Run: prescribedCiphers},
	{Name: "weak-hash", Scope: check.Code, Run: weakHashes},
	{Name: "weak-password-hash", Scope: check.Code, Run: passwordHashes},
	{Name: "weak-random", Scope: check.Code, Run: weakRandoms},
	{Name: "fixed-iv", Scope: check.Code, Run: fixedIVs},
	{Name: "certificate-check-off", Scope: check.Code, Run: uncheckedCertificates},
	{Name: "unverified-jwt", Scope: check.Code, Run: unverifiedTokens},
	{Name: "timing-unsafe-comparison", Scope: check.Code, Run: variableTimeComparisons},
	{Name: "opt-in", Scope: check.Code, Run: clue.OptIn},
}
