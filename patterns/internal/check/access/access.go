// Package access infers missing checks of who is calling and what they may do.
// It compares a route with its siblings and follows the request's fields by
// name. A guard may lie where one file cannot show it, so whatever might be a
// guard counts as one, and no match is of high confidence.
package access

import "lookover/patterns/internal/check"

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "missing-authentication", Scope: check.Code, Run: unguardedRoutes},
	{Name: "missing-role-check", Scope: check.Code, Run: openAdministration},
	{Name: "missing-ownership-check", Scope: check.Code, Run: unownedRecords},
	{Name: "client-supplied-role", Scope: check.Code, Run: trustedRoles},
	{Name: "permitted-feature", Scope: check.Code, Run: permittedFeatures},
	{Name: "self-assigned-role", Scope: check.Code, Run: storedRoles},
	{Name: "mass-assignment", Scope: check.Code, Run: permittedAssignments},
	{Name: "csrf-off", Scope: check.Code, Run: forgeableRequests},
}
