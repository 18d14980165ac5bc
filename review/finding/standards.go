package finding

// StandardsReport lists the standards that a project can select and those it has selected.
type StandardsReport struct {
	Root string `json:"root"`
	// Standards are all that are available, by id.
	Standards []Standard `json:"standards"`
	// Methodologies are all that are available, by id.
	Methodologies []Standard `json:"methodologies"`
	// Thresholds are the limits in force for the rules of the selected standards.
	Thresholds map[string]int `json:"thresholds"`
	Gaps       []Gap          `json:"gaps"`
}

// Standard describes one standard or methodology.
type Standard struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Category string `json:"category"`
	Selected bool   `json:"selected"`
	// Rules are the ids of the rules that it runs or cites.
	Rules []string `json:"rules"`
	// NotChecked is what it asks for that no program here can judge.
	NotChecked []string `json:"not_checked"`
	Summary    string   `json:"summary"`
	// SelectedIn is the file that selects it.
	SelectedIn string `json:"selected_in,omitempty"`
	// DefinedIn names the team's or user's file that defines or extends it.
	DefinedIn string `json:"defined_in,omitempty"`
	// Text is the standard's prose, as Markdown.
	Text string `json:"-"`
}

// Summary counts something by one standard's categories: the shown findings,
// or for the test pyramid the project's tests.
type Summary struct {
	// Standard is the standard's id.
	Standard string `json:"standard"`
	// Counts are the shown findings by category or, for the test pyramid, the tests by level.
	Counts []Count `json:"counts"`
	// Note says why there was nothing to count.
	Note string `json:"note,omitempty"`
}

// Count is one row of a Summary.
type Count struct {
	// Category is the category or the level.
	Category string `json:"category"`
	// Count is the number in it.
	Count int `json:"count"`
}
