// Package finding holds the words that every stage of a review shares:
// findings, gaps, rules and the report. It imports the standard library only.
package finding

// Severity is how much harm a flaw can do if the finding is right.
type Severity string

// The severities, worst first.
const (
	Critical Severity = "critical"
	High     Severity = "high"
	Medium   Severity = "medium"
	Low      Severity = "low"
	Info     Severity = "info"
)

// Rank orders severities from 1 (info) to 5 (critical). It is 0 for any other value.
func (s Severity) Rank() int {
	switch s {
	case Critical:
		return 5
	case High:
		return 4
	case Medium:
		return 3
	case Low:
		return 2
	case Info:
		return 1
	}
	return 0
}

// Confidence is how likely a finding is to be right.
type Confidence string

// The confidence levels, surest first.
const (
	HighConfidence   Confidence = "high"
	MediumConfidence Confidence = "medium"
	LowConfidence    Confidence = "low"
)

// Rank orders confidence from 1 (low) to 3 (high). It is 0 for any other value.
func (c Confidence) Rank() int {
	switch c {
	case HighConfidence:
		return 3
	case MediumConfidence:
		return 2
	case LowConfidence:
		return 1
	}
	return 0
}

// Security is the category of the rules that run whatever standards are selected.
const Security = "security"

// Lookover is the Tool of the findings that the built-in review makes.
const Lookover = "lookover"

// Finding is one flaw at one place. Lines and columns start at 1, and columns
// count code points. Every text in it has its secrets masked.
type Finding struct {
	// Rule is the rule's id.
	Rule string `json:"rule"`
	// Category is the rule's category, such as "security".
	Category string `json:"category"`
	// Severity is "critical", "high", "medium", "low" or "info".
	Severity Severity `json:"severity"`
	// Confidence is "high", "medium" or "low".
	Confidence Confidence `json:"confidence"`
	// Lowered says why the confidence was lowered, if it was: a short fixed word, such as "in-test".
	Lowered string `json:"lowered,omitempty"`
	// CWE lists the weaknesses of a security finding, the most exact first.
	CWE []int `json:"cwe,omitempty"`
	// Path is the file, relative to the report's root, with "/" between folders.
	Path string `json:"path"`
	// Line is the first line, from 1.
	Line int `json:"line"`
	// Column is the first column, from 1, in code points.
	Column int `json:"column"`
	// EndLine is the last line.
	EndLine int `json:"end_line"`
	// EndColumn is the column after the last character.
	EndColumn int `json:"end_column"`
	// Message says what is wrong here, with secrets masked.
	Message string `json:"message"`
	// Snippet is the source from the start of the first line, with secrets masked. A long one is cut short.
	Snippet string `json:"snippet"`
	// Tool is "lookover" or a scanner's name.
	Tool string `json:"tool"`
	// Fingerprint is an id that survives moved lines and a renamed file. The same code in two functions of the same name shares it.
	Fingerprint string `json:"fingerprint"`
	// LineHash is what GitHub knows the first line by.
	LineHash string `json:"-"`
	// Trace leads from the source of untrusted data to this place. Of several flows, it is the one with the highest confidence.
	Trace []Step `json:"trace"`
	// Language is the language of the code at this place, which picks the lesson's example.
	Language string `json:"language,omitempty"`
	// Citations are its places in the selected standards, such as "owasp-web A05:2025 Injection".
	Citations []string `json:"citations,omitempty"`
	// AlsoFoundBy names the other tools that reported the same flaw.
	AlsoFoundBy []string `json:"also_found_by,omitempty"`
	// Lesson is the id of the rule whose lesson teaches a scanner's finding.
	Lesson string `json:"lesson,omitempty"`
	// Package is set for a finding about a dependency.
	Package *Package `json:"package,omitempty"`
	// Example is the one of the lesson's examples that is most like the code at this place, if there is a choice.
	Example *Example `json:"-"`
	// Blocks is set if the finding fails the review.
	Blocks bool   `json:"-"`
	Repeat Repeat `json:"-"`
}

// Repeat says how a finding is folded with others of its rule.
type Repeat struct {
	// Kind, if set, joins it to the findings of that kind in its language, whatever the rule's Once says.
	Kind string
	// NeedsHabit says that a few of the kind are separate flaws, and only many are one decision.
	NeedsHabit bool
	// Field tells apart the fields of one source, Entry the handlers that read it, and Scope the functions that it reaches.
	Field, Entry, Scope string
	// Secret is a digest of the password or key that it is about, if any. That is one thing to replace, wherever it is written.
	Secret string
	// Weight picks the one that stands for the others: the heaviest, or else the first.
	Weight int
}

// Step is one place on the way from a source to a sink.
type Step struct {
	// Path is the file.
	Path string `json:"path"`
	// Line is the line, from 1.
	Line int `json:"line"`
	// Note says what happens to the data here.
	Note string `json:"note"`
}
