package triage

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"lookover/review/finding"
)

const (
	baselineSchema = 2
	// MaxBaselineSize is the size of the largest baseline file that is read.
	MaxBaselineSize = 64 << 20
)

// Entry is one accepted finding. It holds no source text and no line number.
type Entry struct {
	// Path is relative to the project's root.
	Path string `json:"path"`
	Rule string `json:"rule"`
	// Tool is left out for our own findings.
	Tool string `json:"tool,omitempty"`
	// Confidence is the surest that is accepted: a flaw that request data starts to reach is new.
	Confidence  finding.Confidence `json:"confidence"`
	Fingerprint string             `json:"fingerprint"`
	// Flaw and Scope are digests of the flawed code and of its function's name. An
	// entry of format 1 has neither, and is found by its fingerprint.
	Flaw  string `json:"flaw,omitempty"`
	Scope string `json:"scope,omitempty"`
	// Flows are the accepted ways in which untrusted data gets there.
	Flows []AcceptedFlow `json:"flows,omitempty"`

	// Line is where the entry starts in its file.
	Line int `json:"-"`
	// Used is set once a finding has matched the entry.
	Used bool `json:"-"`
}

// AcceptedFlow is a flow by its entry. Scope and Source are digests.
type AcceptedFlow struct {
	Path       string             `json:"path"`
	Scope      string             `json:"scope"`
	Source     string             `json:"source"`
	Confidence finding.Confidence `json:"confidence"`
}

// Baseline is a project's accepted findings.
type Baseline []*Entry

// ParseBaseline reads the decoded text of a baseline file. With an error it
// returns the line of the fault.
func ParseBaseline(text []byte) (Baseline, int, error) {
	lineAt := func(offset int64) int { return 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n")) }
	var file struct {
		Schema   int               `json:"schema"`
		Findings []json.RawMessage `json:"findings"`
	}
	text = withoutLastComma(text)
	err := json.Unmarshal(text, &file)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, lineAt(syntax.Offset), err
	}
	switch {
	case file.Schema > baselineSchema:
		return nil, 1, fmt.Errorf("it has schema %d, which a newer Lookover wrote", file.Schema)
	case err != nil || file.Schema < 1 || file.Findings == nil:
		return nil, 1, errors.New(`it must be an object with "schema": 2 and a list of "findings"`)
	}
	baseline, line, rest := Baseline{}, 1, text
	for _, raw := range file.Findings {
		at := max(0, bytes.Index(rest, raw))
		line += bytes.Count(rest[:at], []byte("\n"))
		rest = rest[at:]
		entry := &Entry{Line: line}
		if json.Unmarshal(raw, entry) != nil || entry.Fingerprint == "" || entry.Path == "" || entry.Rule == "" || entry.Confidence.Rank() == 0 {
			return nil, line, errors.New(`an entry needs "path", "rule", "confidence" and "fingerprint"`)
		}
		baseline = append(baseline, entry)
	}
	return baseline, 0, nil
}

// withoutLastComma forgives the comma that deleting the last entry's line leaves behind.
func withoutLastComma(text []byte) []byte {
	entries := bytes.TrimRight(text[:max(0, bytes.LastIndexByte(text, ']'))], " \t\n")
	if !bytes.HasSuffix(entries, []byte("},")) {
		return text
	}
	return slices.Concat(entries[:len(entries)-1], text[len(entries):])
}

// Encode returns the baseline's file. One entry a line keeps diffs and merges small.
func (b Baseline) Encode() ([]byte, error) {
	text := fmt.Appendf(nil, "{\n  \"schema\": %d,\n  \"findings\": [", baselineSchema)
	sorted := slices.SortedFunc(slices.Values(b), func(a, b *Entry) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Fingerprint, b.Fingerprint))
	})
	for i, entry := range sorted {
		line, err := json.Marshal(entry)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = append(append(text, "\n    "...), line...)
	}
	return append(text, "\n  ]\n}\n"...), nil
}
