// Package advisory reads advisories in the OSV format, keeps them in an index on
// disk, and tells which of them apply to a version of a package. It opens no connection.
package advisory

import (
	"cmp"
	"slices"
	"strings"

	"github.com/google/osv-scalibr/semantic"
)

// Ecosystems are those that are indexed, by their names in OSV.
var Ecosystems = []string{"npm", "PyPI", "Go", "Maven", "Packagist", "RubyGems", "crates.io", "NuGet"}

// Canonical returns the one spelling that stands for all which an ecosystem takes for the same package.
func Canonical(ecosystem, name string) string {
	switch ecosystem {
	case "PyPI":
		isSeparator := func(r rune) bool { return r == '-' || r == '_' || r == '.' }
		return strings.Join(strings.FieldsFunc(strings.ToLower(name), isSeparator), "-")
	case "NuGet", "Packagist":
		return strings.ToLower(name)
	}
	return name
}

// Entry is what one record says about one package.
type Entry struct {
	Package string   `json:"p"`
	ID      string   `json:"id"`
	Aliases []string `json:"a,omitempty"`
	Summary string   `json:"s,omitempty"`
	// Severity is critical, high, medium or low, or "" if the record gives none.
	Severity  string     `json:"v,omitempty"`
	Malicious bool       `json:"m,omitempty"`
	Intervals []Interval `json:"i,omitempty"`
	// Versions are affected too. Each has a space before and after it.
	Versions string `json:"l,omitempty"`
	// Imports are the flawed packages of a Go module, if the record names them.
	Imports []string `json:"g,omitempty"`
}

// Interval is a run of affected versions. Without From it has no start, and without Fixed or Last no end.
type Interval struct {
	From  string `json:"f,omitempty"`
	Fixed string `json:"x,omitempty"`
	Last  string `json:"t,omitempty"`
}

// Advisory is one flaw, however many records describe it.
type Advisory struct {
	// ID is that of the record that says most, and Aliases are its other names, sorted.
	ID                string
	Aliases           []string
	Summary, Severity string
	Malicious         bool
	// Fixed is the next version that it does not apply to, if a record names one.
	Fixed string
	// Lasting says that it applies to every later version.
	Lasting bool
	// Imports are as in Entry.
	Imports []string
}

// Key names the flaw in a way that outlasts the arrival of further records about it.
func (a Advisory) Key() string {
	names := append([]string{a.ID}, a.Aliases...)
	if at := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, "CVE-") }); at >= 0 {
		return names[at]
	}
	return slices.Min(names)
}

// History is all that is known against one package.
type History struct {
	Ecosystem string
	Entries   []Entry
}

// maxVersion bounds a version's length, as some ecosystems' parsers take its square.
const maxVersion = 256

// release is a version that can be compared with others.
type release struct {
	written string
	parsed  semantic.Version
}

func parseRelease(ecosystem, version string) release {
	parsed, err := semantic.Parse(version[:min(len(version), maxVersion)], ecosystem)
	if err != nil {
		return release{written: version}
	}
	return release{version, parsed}
}

// compare falls back on the spelling for what is no version to the ecosystem.
func (r release) compare(other string) int {
	if r.parsed != nil {
		if order, err := r.parsed.CompareStr(other[:min(len(other), maxVersion)]); err == nil {
			return order
		}
	}
	return strings.Compare(r.written, other)
}

func (i Interval) holds(r release) bool {
	return (i.Fixed == "" || r.compare(i.Fixed) < 0) && (i.Last == "" || r.compare(i.Last) <= 0) && (i.From == "" || r.compare(i.From) >= 0)
}

// covering returns the interval of an entry that holds a release. That of a listed version is the version alone.
func (e *Entry) covering(r release) (Interval, bool) {
	if at := slices.IndexFunc(e.Intervals, func(i Interval) bool { return i.holds(r) }); at >= 0 {
		return e.Intervals[at], true
	}
	listed := strings.Contains(e.Versions, " "+r.written+" ")
	if !listed && len(e.Intervals) == 0 {
		// A list may spell 1.0.0 as 1.0 or v1.0.0.
		listed = slices.ContainsFunc(strings.Fields(e.Versions), func(version string) bool { return r.compare(version) == 0 })
	}
	return Interval{From: r.written, Last: r.written}, listed
}

// Of returns the advisories that apply to a version, the worst first.
func (h History) Of(version string) []Advisory {
	if len(h.Entries) == 0 {
		return nil
	}
	r := parseRelease(h.Ecosystem, version)
	var found []Advisory
	for i := range h.Entries {
		e := &h.Entries[i]
		if interval, ok := e.covering(r); ok {
			found = h.join(found, Advisory{
				ID: e.ID, Aliases: e.Aliases, Summary: e.Summary, Severity: e.Severity, Malicious: e.Malicious, Imports: e.Imports,
				Fixed: interval.Fixed, Lasting: interval.Fixed+interval.Last == "",
			})
		}
	}
	slices.SortFunc(found, func(a, b Advisory) int { return cmp.Or(rank(b.Severity)-rank(a.Severity), cmp.Compare(a.ID, b.ID)) })
	return found
}

// join adds an advisory to a list, and makes one of it and those that share a name with it.
func (h History) join(list []Advisory, a Advisory) []Advisory {
	hasName := func(name string) bool { return name == a.ID || slices.Contains(a.Aliases, name) }
	list = slices.DeleteFunc(list, func(other Advisory) bool {
		if !hasName(other.ID) && !slices.ContainsFunc(other.Aliases, hasName) {
			return false
		}
		if cmp.Or(rank(other.Severity)-rank(a.Severity), cmp.Compare(a.ID, other.ID)) > 0 {
			a, other = other, a
		}
		a.Aliases = slices.Concat(a.Aliases, other.Aliases, []string{other.ID})
		a.Imports = slices.Concat(a.Imports, other.Imports)
		a.Summary, a.Malicious = cmp.Or(a.Summary, other.Summary), a.Malicious || other.Malicious
		if a.Fixed == "" || other.Fixed != "" && parseRelease(h.Ecosystem, other.Fixed).compare(a.Fixed) > 0 {
			a.Fixed = other.Fixed
		}
		a.Lasting = a.Fixed == "" && (a.Lasting || other.Lasting)
		return true
	})
	a.Aliases = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(a.Aliases))), func(name string) bool { return name == a.ID })
	return append(list, a)
}

// Upgrade returns the least later version to which no advisory applies that has a fix, or "" if none of a version's has one.
func (h History) Upgrade(version string) (least string) {
	// Each round passes the end of an interval.
	for range 2*len(h.Entries) + 1 {
		next := ""
		for _, a := range h.Of(cmp.Or(least, version)) {
			if a.Fixed != "" && (next == "" || parseRelease(h.Ecosystem, a.Fixed).compare(next) > 0) {
				next = a.Fixed
			}
		}
		if next == "" {
			break
		}
		least = next
	}
	return least
}

func rank(severity string) int {
	return slices.Index([]string{"low", "medium", "high", "critical"}, severity)
}

// Shelf holds a few records in memory, by ecosystem.
type Shelf map[string][]Entry

// Add reads a record in JSON.
func (s Shelf) Add(text []byte) error {
	r, err := decodeRecord("record.json", text)
	if r != nil && r.Withdrawn == "" {
		for ecosystem, entry := range r.entries() {
			s[ecosystem] = append(s[ecosystem], entry)
		}
	}
	return err
}

// Find is as Database.Find.
func (s Shelf) Find(ecosystem, name string) (History, error) {
	name = Canonical(ecosystem, name)
	return History{ecosystem, slices.DeleteFunc(slices.Clone(s[ecosystem]), func(e Entry) bool { return e.Package != name })}, nil
}
