// Package access finds missing checks of who is calling and what they may do.
// The route map says what stands in front of a handler, and the facts what the
// handler does. The whole project is mapped only for a file that leaves a doubt.
package access

import "lookover/patterns/internal/check"

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "missing-authentication", Scope: check.Code, Run: unguardedRoutes},
	{Name: "missing-role-check", Scope: check.Code, Run: openAdministration},
	{Name: "shadowed-access-rule", Scope: check.Code, Languages: []string{"java"}, Run: shadowedRules},
	{Name: "missing-ownership-check", Scope: check.Code, Run: unownedRecords},
	{Name: "guard-removed", Scope: check.Edits, Run: removedGuards},
	{Name: "client-supplied-role", Scope: check.Code, Run: trustedRoles},
	{Name: "permitted-feature", Scope: check.Code, Run: permittedFeatures},
	{Name: "permitted-path", Scope: check.Code, Run: permittedPaths},
	{Name: "reflected-markup", Scope: check.Code, Run: reflectedMarkup},
	{Name: "permitted-address", Scope: check.Code, Run: permittedAddresses},
	{Name: "self-assigned-role", Scope: check.Code, Run: storedRoles},
	{Name: "mass-assignment", Scope: check.Code, Run: permittedAssignments},
	{Name: "csrf-off", Scope: check.Code, Run: forgeableRequests},
	{Name: "unlimited-sign-in", Scope: check.ProductCode, Run: unlimitedSignIns},
}
