package advisory

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"path"
	"slices"
	"strings"
	"unicode"

	cvss30 "github.com/pandatix/go-cvss/30"
	cvss31 "github.com/pandatix/go-cvss/31"
	cvss40 "github.com/pandatix/go-cvss/40"
	"go.yaml.in/yaml/v3"

	"lookover/internal/bounded"
)

// record is what is used of https://ossf.github.io/osv-schema/.
type record struct {
	Schema                  string `json:"schema_version" yaml:"schema_version"`
	ID, Modified, Withdrawn string
	Summary                 string
	Aliases                 []string
	Severity                []score
	Affected                []affected
	Database                specifics `json:"database_specific" yaml:"database_specific"`
}

type score struct{ Score string }

type affected struct {
	Package struct{ Ecosystem, Name string }
	Ranges  []struct {
		Type   string
		Events []event
	}
	Versions  []string
	Severity  []score
	Database  specifics `json:"database_specific" yaml:"database_specific"`
	Ecosystem specifics `json:"ecosystem_specific" yaml:"ecosystem_specific"`
}

type event struct {
	Introduced, Fixed string
	Last              string `json:"last_affected" yaml:"last_affected"`
}

func (e event) version() string { return cmp.Or(e.Introduced, e.Fixed, e.Last) }

// specifics are the parts of a record that each database fills as it likes, so that a field of another type is no fault.
type specifics struct{ known knownSpecifics }

type knownSpecifics struct {
	Severity, Informational string
	CWEs                    []string `json:"cwe_ids" yaml:"cwe_ids"`
	Imports                 []struct{ Path string }
}

// UnmarshalJSON implements json.Unmarshaler.
func (s *specifics) UnmarshalJSON(text []byte) error {
	_ = json.Unmarshal(text, &s.known)
	return nil
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (s *specifics) UnmarshalYAML(node *yaml.Node) error {
	_ = node.Decode(&s.known)
	return nil
}

// decodeRecord returns nil for a document that is something else than a record.
func decodeRecord(name string, text []byte) (*record, error) {
	var r record
	var err error
	if text = bytes.TrimPrefix(text, []byte("\ufeff")); path.Ext(name) == ".json" {
		err = json.Unmarshal(text, &r)
	} else {
		err = bounded.YAML(text, &r)
	}
	_, mistypedJSON := errors.AsType[*json.UnmarshalTypeError](err)
	_, mistypedYAML := errors.AsType[*yaml.TypeError](err)
	major, _, _ := strings.Cut(r.Schema, ".")
	switch {
	case r.ID == "" && (err == nil || mistypedJSON || mistypedYAML):
		return nil, nil
	case major != "" && major != "1":
		return nil, fmt.Errorf("its schema_version is %.20q, and only 1.x is read; upgrade Lookover", r.Schema)
	case err != nil:
		return nil, fmt.Errorf("it is no valid OSV record: %w", err)
	}
	return &r, nil
}

// ecosystemOf leaves out the registry that may follow the name, as in "Maven:https://...".
func ecosystemOf(a *affected) string {
	name, _, _ := strings.Cut(a.Package.Ecosystem, ":")
	return name
}

// Limits on what is kept of a record's texts.
const (
	maxSummary = 160
	maxID      = 64
	maxAliases = 32
)

// entries yields what the record says about each package of the indexed ecosystems.
func (r *record) entries() iter.Seq2[string, Entry] {
	return func(yield func(string, Entry) bool) {
		var aliases []string
		for _, alias := range r.Aliases[:min(len(r.Aliases), maxAliases)] {
			aliases = append(aliases, oneLine(alias, maxID))
		}
		isMalware := func(id string) bool { return strings.HasPrefix(id, "MAL-") }
		malicious := isMalware(r.ID) || slices.ContainsFunc(aliases, isMalware) || slices.Contains(r.Database.known.CWEs, "CWE-506")
		for i := range r.Affected {
			a := &r.Affected[i]
			ecosystem := ecosystemOf(a)
			if !slices.Contains(Ecosystems, ecosystem) || a.Package.Name == "" {
				continue
			}
			e := Entry{
				Package: Canonical(ecosystem, a.Package.Name), ID: oneLine(r.ID, maxID), Aliases: aliases, Summary: oneLine(r.Summary, maxSummary),
				Severity: r.severity(a), Malicious: malicious, Intervals: a.intervals(ecosystem),
			}
			if len(a.Versions) > 0 {
				e.Versions = " " + strings.Join(a.Versions, " ") + " "
			}
			for _, imported := range a.Ecosystem.known.Imports {
				e.Imports = append(e.Imports, imported.Path)
			}
			if !yield(ecosystem, e) {
				return
			}
		}
	}
}

func oneLine(text string, limit int) string {
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	if len(text) > limit {
		return strings.ToValidUTF8(text[:limit], "") + "…"
	}
	return text
}

// intervals pairs up the events of the ranges, which may come in any order. Ranges of commits say nothing about releases.
func (a *affected) intervals(ecosystem string) (all []Interval) {
	for _, r := range a.Ranges {
		if r.Type != "SEMVER" && r.Type != "ECOSYSTEM" {
			continue
		}
		events := slices.DeleteFunc(r.Events, func(e event) bool { return e.version() == "" })
		slices.SortStableFunc(events, func(a, b event) int { return compareEvents(ecosystem, a, b) })
		open := false
		for _, e := range events {
			switch last := len(all) - 1; {
			case e.Introduced == "0" && !open:
				all, open = append(all, Interval{}), true
			case e.Introduced != "" && !open:
				all, open = append(all, Interval{From: e.Introduced}), true
			case e.Introduced == "" && open:
				all[last].Fixed, all[last].Last, open = e.Fixed, e.Last, false
			}
		}
	}
	return all
}

func compareEvents(ecosystem string, a, b event) int {
	switch {
	case a.Introduced == "0":
		return -1
	case b.Introduced == "0":
		return 1
	}
	// At one version, a fix comes before a return of the flaw, and that before its last version.
	turn := func(e event) int { return min(len(e.Last), 1) - min(len(e.Fixed), 1) }
	return cmp.Or(parseRelease(ecosystem, a.version()).compare(b.version()), turn(a)-turn(b))
}

// severity takes the database's own word before a score.
func (r *record) severity(a *affected) string {
	if kind := a.Database.known.Informational; kind == "unmaintained" || kind == "notice" {
		return "low"
	}
	word := strings.ToLower(cmp.Or(a.Ecosystem.known.Severity, a.Database.known.Severity, r.Database.known.Severity))
	if word == "moderate" {
		return "medium"
	} else if rank(word) >= 0 {
		return word
	}
	worst := ""
	for _, s := range slices.Concat(a.Severity, r.Severity) {
		if rating := rate(s.Score); rank(rating) > rank(worst) {
			worst = rating
		}
	}
	return worst
}

// rate returns the rating of a vector of CVSS 3 or 4, or "".
func rate(vector string) string {
	var points float64
	if v, err := cvss31.ParseVector(vector); err == nil {
		points = v.BaseScore()
	} else if v, err := cvss30.ParseVector(vector); err == nil {
		points = v.BaseScore()
	} else if v, err := cvss40.ParseVector(vector); err == nil {
		points = v.Score()
	} else {
		return ""
	}
	rating, _ := cvss31.Rating(max(points, 0.1)) // A score lies from 0 to 10, and 0 has no severity of ours.
	return strings.ToLower(rating)
}
