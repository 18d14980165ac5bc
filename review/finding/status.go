package finding

// Status describes what a review would use.
type Status struct {
	Version string `json:"version"`
	// Roots are the folders that may be reviewed. It is empty where any may be.
	Roots []string `json:"roots"`
	// Project is the project's root, or "" if no folder is allowed.
	Project string `json:"project"`
	// Config is the config file in use, or "".
	Config string `json:"config"`
	// Problem says why a review would fail now, as with a broken config, or is "".
	Problem string `json:"problem,omitempty"`
	// Standards are the ids of the selected standards.
	Standards []string         `json:"standards"`
	Scanners  []ScannerOutcome `json:"scanners"`
	// SelectedScanners are those that the project names.
	SelectedScanners []string `json:"selected_scanners,omitempty"`
	// Advisories has the ecosystems that are imported.
	Advisories []Advisories `json:"advisories"`
	Limits     []Limit      `json:"limits"`
}

// Limit is one bound on the work that a review does.
type Limit struct {
	Name string `json:"name"`
	// Value has its unit: "5 MB".
	Value string `json:"value"`
}
