package finding

import "time"

// Package is the dependency that a finding is about.
type Package struct {
	// Ecosystem has its name in OSV: "npm", "PyPI".
	Ecosystem string `json:"ecosystem"`
	Name      string `json:"name"`
	// Version is the least that is allowed, or "", if nothing pins one.
	Version string `json:"version"`
	// Direct says that the project asks for it by name. Otherwise Through may name one that brings it in.
	Direct  bool   `json:"direct"`
	Through string `json:"through,omitempty"`
	// Development says that the product is installed without it.
	Development bool `json:"development"`
	// Imported is nil in a language whose imports are not read.
	Imported *bool `json:"imported,omitempty"`
	// Fixed is the least later version to which no advisory applies that has a fix.
	Fixed      string     `json:"fixed,omitempty"`
	Advisories []Advisory `json:"advisories"`
}

// Advisory is one published flaw.
type Advisory struct {
	ID       string   `json:"id"`
	Aliases  []string `json:"aliases,omitempty"`
	Severity Severity `json:"severity,omitempty"`
	Summary  string   `json:"summary,omitempty"`
	Fixed    string   `json:"fixed,omitempty"`
}

// Advisories describes what is imported for one ecosystem.
type Advisories struct {
	Ecosystem string `json:"ecosystem"`
	Records   int    `json:"records"`
	// Newest is when the latest record was changed, and AgeDays how long ago that is.
	Newest   time.Time `json:"newest,omitzero"`
	AgeDays  int       `json:"age_days"`
	Stale    bool      `json:"stale"`
	Imported time.Time `json:"imported,omitzero"`
	// Problem says why the index cannot be used, or is "".
	Problem string `json:"problem,omitempty"`
}

// Dependencies says how far a review checked those of one ecosystem.
type Dependencies struct {
	Ecosystem string `json:"ecosystem"`
	// Checked counts the packages that were looked up, and Unpinned those of them whose advisories may or may not apply.
	Checked  int `json:"checked"`
	Unpinned int `json:"unpinned,omitempty"`
	// Advisories is nil if none are imported, and then nothing was checked.
	Advisories *Advisories `json:"advisories"`
}

// NoAdvisories is the reason of a gap for dependencies that could not be checked.
const NoAdvisories = "no-advisories"
