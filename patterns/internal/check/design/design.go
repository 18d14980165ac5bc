// Package design checks how code is put together: the symptoms of broken SOLID
// principles, dependencies between layers, and errors that are dropped.
package design

import "lookover/patterns/internal/check"

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "oversized-function", Scope: check.ProductCode, Run: check.Waivable("funlen max-lines-per-function too-many-statements PLR0915", oversizedFunctions)},
	{Name: "oversized-class", Scope: check.ProductCode, Run: check.Waivable("too-many-public-methods PLR0904", oversizedClasses)},
	{Name: "wide-interface", Scope: check.ProductCode, Run: check.Waivable("interfacebloat", wideInterfaces)},
	{Name: "type-test-chain", Scope: check.ProductCode, Run: typeTestChains},
	{Name: "refused-override", Scope: check.ProductCode, Run: refusedOverrides},
	{Name: "outward-import", Scope: check.ProductCode, Run: outwardImports, Summary: noteNoLayers},
	{Name: "framework-in-domain", Scope: check.ProductCode, Run: frameworksInDomain},
	{Name: "swallowed-error", Scope: check.ProductCode, Run: check.Waivable("no-empty noEmptyBlockStatements S110", swallowedErrors)},
}
