package check

import (
	"lookover/internal/advisory"
	"lookover/patterns/internal/manifest"
)

// Dependency is a package with what is known against it.
type Dependency struct {
	manifest.Package
	Ecosystem manifest.Ecosystem
	// Advisories are those that surely apply, the worst first. There is at least one.
	Advisories []advisory.Advisory
	// Upgrade is the least version that fixes those which have a fix, or "".
	Upgrade string
	// Importer returns where the product's code imports it, or one of some of its parts. The first call has a cost.
	// It is nil in a language whose imports are not read.
	Importer func(parts []string) (manifest.Place, bool)
}

// Verdict is what a match says about a Dependency.
type Verdict struct {
	*Dependency
	// About are those of its advisories that the match is about.
	About []advisory.Advisory
	// Imported is where the product imports it, or the zero value.
	Imported manifest.Place
}
