// Package unverified finds code that acts as if a caller or a message had been
// verified, when the check is missing or its answer is never waited for.
package unverified

import "lookover/patterns/internal/check"

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "check-not-awaited", Scope: check.ProductCode, Run: unawaitedChecks},
	{Name: "unsigned-webhook", Scope: check.ProductCode, Run: unsignedWebhooks},
}

// maxCallDepth bounds the calls that are followed from the code under review.
const maxCallDepth = 3
