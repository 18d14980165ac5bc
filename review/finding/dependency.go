package finding

import "time"

// Package is the dependency that a finding is about.
type Package struct {
	// Ecosystem is the ecosystem's name in OSV, such as "npm" or "PyPI".
	Ecosystem string `json:"ecosystem"`
	// Name is the package's name.
	Name string `json:"name"`
	// Version is the version in use. If nothing pins one, it is the least that is allowed, or empty.
	Version string `json:"version"`
	// Direct says that the project asks for the package by name.
	Direct bool `json:"direct"`
	// Through names a direct dependency that brings in an indirect one.
	Through string `json:"through,omitempty"`
	// Development says that the product is installed without it.
	Development bool `json:"development"`
	// Imported says whether the product's code imports it. It is absent in a language whose imports are not matched to packages.
	Imported *bool `json:"imported,omitempty"`
	// Fixed is the least later version that is free of every advisory with a fix.
	Fixed string `json:"fixed,omitempty"`
	// Advisories are the advisories that apply.
	Advisories []Advisory `json:"advisories"`
}

// Advisory is one published flaw.
type Advisory struct {
	// ID is the record's id in OSV.
	ID string `json:"id"`
	// Aliases are its other ids, such as a CVE's.
	Aliases []string `json:"aliases,omitempty"`
	// Severity is its rating, if it has one.
	Severity Severity `json:"severity,omitempty"`
	// Summary is its title.
	Summary string `json:"summary,omitempty"`
	// Fixed is the version that fixes it.
	Fixed string `json:"fixed,omitempty"`
}

// Advisories describes what is imported for one ecosystem.
type Advisories struct {
	// Ecosystem is the ecosystem's name in OSV.
	Ecosystem string `json:"ecosystem"`
	// Records is the number of imported records.
	Records int `json:"records"`
	// Newest is when the latest record was changed.
	Newest time.Time `json:"newest,omitzero"`
	// AgeDays is how many days ago that was.
	AgeDays int `json:"age_days"`
	// Stale says that they should be imported again.
	Stale bool `json:"stale"`
	// Imported is when they were imported.
	Imported time.Time `json:"imported,omitzero"`
	// Problem says why the index cannot be used.
	Problem string `json:"problem,omitempty"`
}

// Dependencies says how far a review checked those of one ecosystem.
type Dependencies struct {
	// Ecosystem is the ecosystem's name in OSV.
	Ecosystem string `json:"ecosystem"`
	// Checked counts the packages that were looked up.
	Checked int `json:"checked"`
	// Unpinned counts those of them whose advisories may or may not apply.
	Unpinned int `json:"unpinned,omitempty"`
	// Advisories describes what is imported. Without it, nothing was checked and this is null.
	Advisories *Advisories `json:"advisories"`
}

// NoAdvisories is the reason of a gap for dependencies that could not be checked.
const NoAdvisories = "no-advisories"
