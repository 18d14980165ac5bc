package patterns

import (
	"slices"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/access"
	"lookover/patterns/internal/check/automation"
	"lookover/patterns/internal/check/cloud"
	"lookover/patterns/internal/check/crypto"
	"lookover/patterns/internal/check/delivery"
	"lookover/patterns/internal/check/deploy"
	"lookover/patterns/internal/check/design"
	"lookover/patterns/internal/check/exposure"
	"lookover/patterns/internal/check/hosted"
	"lookover/patterns/internal/check/pollution"
	"lookover/patterns/internal/check/prose"
	"lookover/patterns/internal/check/resource"
	"lookover/patterns/internal/check/secrets"
	"lookover/patterns/internal/check/style"
	"lookover/patterns/internal/check/suite"
	"lookover/patterns/internal/check/supply"
	"lookover/patterns/internal/check/templates"
	"lookover/patterns/internal/check/unverified"
	"lookover/patterns/internal/check/web"
	"lookover/patterns/internal/lang"
)

// checks are all that a rule's check key can name.
var checks = slices.Concat(
	access.Checks, automation.Checks, crypto.Checks, delivery.Checks, deploy.Checks, design.Checks, exposure.Checks, pollution.Checks,
	prose.Checks, resource.Checks, secrets.Checks, style.Checks, suite.Checks, templates.Checks, web.Checks,
	cloud.Checks, hosted.Checks, supply.Checks, unverified.Checks,
)

// checkNamed returns nil for a name that is not in a list.
func checkNamed(list []check.Check, name string) *check.Check {
	if at := slices.IndexFunc(list, func(c check.Check) bool { return c.Name == name }); at >= 0 {
		return &list[at]
	}
	return nil
}

// runCheck returns what a rule finds in a file, given what its matchers found.
func runCheck(c *check.Check, file *check.File) []check.Match {
	switch {
	case c.Scope >= check.Project, c.Scope == check.ProductCode && file.IsTest():
		return nil
	case c.Scope != check.AnyFile && file.Code == nil, !lang.Describe(file.Language).In(c.Languages):
		return file.Matches
	}
	return c.Run(file)
}
