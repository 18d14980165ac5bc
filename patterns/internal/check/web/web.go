// Package web judges the settings of a web application: cookies, debug
// mode, escaping, cross-origin access and uploads.
package web

import (
	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "insecure-cookie", Scope: check.Code, Run: insecureCookies},
	{Name: "debug-mode", Scope: check.Code, Run: debugModes},
	{Name: "any-host-allowed", Scope: check.Code, Run: openHosts},
	{Name: "session-data", Scope: check.Code, Run: sessionData},
	{Name: "permissive-cors", Scope: check.Code, Run: permissiveOrigins},
	{Name: "autoescape-off", Scope: check.Code, Run: unescapedTemplates},
	{Name: "filter-operator", Scope: check.Code, Run: filterOperators},
	{Name: "server-fragment", Scope: check.Code, Run: serverFragments},
	{Name: "requested-redirect", Scope: check.Code, Run: requestedRedirects},
	{Name: "unchecked-upload", Scope: check.Code, Run: uncheckedUploads},
	{Name: "archive-extraction", Scope: check.Code, Run: extractedEntries},
	{Name: "production-setting", Scope: check.Code, Run: clue.InProduction},
}
