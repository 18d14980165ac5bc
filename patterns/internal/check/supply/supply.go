// Package supply judges a project's dependencies by the advisories that apply to them.
package supply

import (
	"fmt"
	"slices"
	"strings"

	"lookover/internal/advisory"
	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
)

// Checks lists this package's checks.
var Checks = []check.Check{
	{Name: "vulnerable-dependency", Scope: check.Dependencies, Run: vulnerable},
	{Name: "malicious-dependency", Scope: check.Dependencies, Run: malicious},
}

func isMalicious(a advisory.Advisory) bool { return a.Malicious }

// malicious has no doubts: such a package runs when it is installed, whoever asked for it and whether or not it is imported.
func malicious(f *check.File) (matches []check.Match) {
	for _, d := range f.Dependencies {
		about := slices.DeleteFunc(slices.Clone(d.Advisories), func(a advisory.Advisory) bool { return !a.Malicious })
		if len(about) > 0 {
			message := fmt.Sprintf("%s is known to be malicious: %s. It is %s.", named(d), listed(about), standing(d))
			matches = append(matches, check.Match{Match: facts.Match{Message: message}, Verdict: &check.Verdict{Dependency: d, About: about}})
		}
	}
	return matches
}

func vulnerable(f *check.File) (matches []check.Match) {
	for _, d := range f.Dependencies {
		if slices.ContainsFunc(d.Advisories, isMalicious) {
			continue
		}
		m := check.Match{Verdict: &check.Verdict{Dependency: d, About: d.Advisories}}
		isUsed, use := d.Direct && !d.Development, ""
		if d.Importer != nil {
			parts := flawedParts(d.Advisories)
			m.Verdict.Imported, isUsed = d.Importer(parts)
			switch {
			case isUsed:
				use = ", and the project's code imports it"
			case parts != nil:
				use = ", and no import of its flawed packages was seen"
			default:
				use = ", and no import of it was seen"
			}
		}
		// A bundler ships what the code imports, in whichever list it stands.
		m.Doubt(facts.PerhapsNotLive, d.Development && isUsed)
		m.Doubt(facts.ForDevelopment, d.Development && !isUsed)
		m.Doubt(facts.NotImported, !isUsed)
		noun := "known vulnerabilities"
		if len(d.Advisories) == 1 {
			noun = "known vulnerability"
		}
		m.Message = fmt.Sprintf("%s has %d %s: %s. %s It is %s%s.", named(d), len(d.Advisories), noun, listed(d.Advisories), remedy(d), standing(d), use)
		matches = append(matches, m)
	}
	return matches
}

// flawedParts returns the packages of a module that hold the flaws, or nil if any may.
func flawedParts(advisories []advisory.Advisory) (parts []string) {
	for _, a := range advisories {
		if len(a.Imports) == 0 {
			return nil
		}
		parts = append(parts, a.Imports...)
	}
	return parts
}

func named(d *check.Dependency) string {
	if d.Open {
		return "Each version of " + d.Name + " that is allowed here"
	}
	return d.Name + " " + d.Version
}

// maxListed keeps a message short enough to reach an agent whole. The report's JSON has all the advisories.
const maxListed = 4

func listed(advisories []advisory.Advisory) string {
	var names []string
	for _, a := range advisories[:min(len(advisories), maxListed)] {
		name := a.ID
		if key := a.Key(); key != a.ID && strings.HasPrefix(key, "CVE-") {
			name += " (" + key + ")"
		}
		names = append(names, name)
	}
	switch list := strings.Join(names, ", "); {
	case len(advisories) > maxListed:
		return fmt.Sprintf("%s and %d more", list, len(advisories)-maxListed)
	case len(advisories) == 1 && advisories[0].Summary != "":
		return list + ", " + strings.TrimRight(advisories[0].Summary, ".")
	default:
		return list
	}
}

func remedy(d *check.Dependency) string {
	unfixed := slices.DeleteFunc(slices.Clone(d.Advisories), func(a advisory.Advisory) bool { return a.Fixed != "" })
	switch {
	case d.Upgrade == "":
		return "No fixed version is known."
	case len(unfixed) == 1:
		return fmt.Sprintf("Version %s fixes all but %s.", d.Upgrade, unfixed[0].ID)
	case len(unfixed) > 1:
		return fmt.Sprintf("Version %s fixes all but %d.", d.Upgrade, len(unfixed))
	}
	return "Fixed in " + d.Upgrade + "."
}

func standing(d *check.Dependency) string {
	kind := "not seen to be a direct dependency"
	switch {
	case d.Direct:
		kind = "a direct dependency"
	case d.Through != "":
		kind = "an indirect dependency, through " + d.Through
	case d.Indirect:
		kind = "an indirect dependency"
	}
	if d.Development {
		return kind + ", only for development"
	}
	return kind
}
