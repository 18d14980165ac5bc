package main

import (
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"lookover/review/finding"
)

// reach is how many lines a finding, or a step of its trace, may lie from a labelled place.
const reach = 10

// cveColumns is the header that marks a CVE list.
var cveColumns = []string{"cve", "repository", "flawed_commit", "fixed_commit", "places", "cwes"}

func isCVEList(rows [][]string) bool { return len(rows) > 0 && slices.Equal(rows[0], cveColumns) }

// cve is one row of a CVE list. Its places are lines of the flawed commit.
type cve struct {
	id, repository string
	flawed, fixed  string
	places         []place
	cwes           []int
}

// place is a run of lines in a file.
type place struct {
	path        string
	first, last int
}

func (p place) isNear(path string, first, last int) bool {
	return path == p.path && first <= p.last+reach && last >= p.first-reach
}

func parseCVE(row []string) (cve, error) {
	if len(row) != len(cveColumns) {
		return cve{}, fmt.Errorf("expected the columns %s", strings.Join(cveColumns, ","))
	}
	c := cve{id: row[0], repository: row[1], flawed: row[2], fixed: row[3]}
	if !filepath.IsLocal(c.repository) {
		return cve{}, fmt.Errorf("repository %q: expected OWNER/NAME", c.repository)
	}
	for _, commit := range []string{c.flawed, c.fixed} {
		if id, err := hex.DecodeString(commit); err != nil || len(id) < 20 {
			return cve{}, fmt.Errorf("commit %q: expected a full hash", commit)
		}
	}
	for word := range strings.FieldsSeq(row[4]) {
		path, number, _ := strings.Cut(word, ":")
		line, err := strconv.Atoi(number)
		if err != nil {
			return cve{}, fmt.Errorf("place %q: expected PATH:LINE", word)
		}
		c.places = append(c.places, place{path, line, line})
	}
	if len(c.places) == 0 {
		return cve{}, errors.New("expected at least one place")
	}
	for word := range strings.FieldsSeq(row[5]) {
		cwe, err := strconv.Atoi(word)
		if err != nil {
			return cve{}, fmt.Errorf("CWE %q: expected a number", word)
		}
		c.cwes = append(c.cwes, cwe)
	}
	return c, nil
}

// isAt reports whether f is of the CVE's kind and lies, or its trace passes, near one of the places.
func (c cve) isAt(places []place, f finding.Finding) bool {
	return sharesCWE(f, c.cwes) && slices.ContainsFunc(places, func(p place) bool {
		passes := func(step finding.Step) bool { return p.isNear(step.Path, step.Line, step.Line) }
		return p.isNear(f.Path, f.Line, max(f.Line, f.EndLine)) || slices.ContainsFunc(f.Trace, passes)
	})
}

// outcome is what became of one CVE.
type outcome string

const (
	skipped outcome = "skipped" // its repository or one of its commits is not at hand
	missed  outcome = "missed"
	remains outcome = "remains" // found, and still reported at the fixed commit
	quiet   outcome = "quiet"   // found, and not reported at the fixed commit
)

// scoreCVEs reviews the commits of each CVE whose repository lies in folder as OWNER/NAME.
func scoreCVEs(out output, folder string, rows [][]string) error {
	if _, err := os.Stat(folder); err != nil {
		return err
	}
	var cves []cve
	for _, row := range rows[1:] {
		c, err := parseCVE(row)
		if err != nil {
			return fmt.Errorf("label of %s: %w", row[0], err)
		}
		cves = append(cves, c)
	}
	counts := map[outcome]int{}
	for _, c := range cves {
		result, note, err := c.score(out, filepath.Join(folder, c.repository))
		if err != nil {
			return fmt.Errorf("%s: %w", c.id, err)
		}
		counts[result]++
		fmt.Fprintf(out.details, "%-10s %s %s %s\n", result, c.id, c.repository, note)
	}
	found, scored := counts[quiet]+counts[remains], len(cves)-counts[skipped]
	fmt.Fprintf(out.figures, "found %d of %d CVEs (%.0f%%); %d of those are quiet at the fixed commit (%.0f%%); %d skipped\n",
		found, scored, 100*ratio(found, scored), counts[quiet], 100*ratio(counts[quiet], found), counts[skipped])
	return nil
}

// score returns the outcome, and the finding or the reason behind it.
func (c cve) score(out output, repository string) (result outcome, note string, err error) {
	dir, err := os.MkdirTemp("", "accuracy")
	if err != nil {
		return "", "", err
	}
	defer os.RemoveAll(dir)
	tree := export{dir}
	// The fixed commit is tried too, so that whether a CVE is skipped does not depend on its being found.
	if err := tree.clone(repository, c.fixed, c.flawed); err != nil {
		return skipped, err.Error(), nil
	}
	before, err := c.review(out, tree)
	if err != nil {
		return "", "", err
	}
	hits := slices.DeleteFunc(before, func(f finding.Finding) bool { return !c.isAt(c.places, f) })
	if len(hits) == 0 {
		return missed, "", nil
	}
	places, err := tree.follow(c.places, c.flawed, c.fixed)
	if err != nil {
		return "", "", err
	}
	if err := tree.checkOut(c.fixed); err != nil {
		return "", "", err
	}
	after, err := c.review(out, tree)
	if err != nil {
		return "", "", err
	}
	for _, f := range after {
		// A fingerprint follows code that the fix only moved, even to another file.
		wasHit := slices.ContainsFunc(hits, func(hit finding.Finding) bool { return hit.Fingerprint == f.Fingerprint })
		if wasHit || c.isAt(places, f) {
			return remains, describe(f), nil
		}
	}
	return quiet, describe(hits[0]), nil
}

func (c cve) review(out output, tree export) ([]finding.Finding, error) {
	report, err := reviewCheckout(tree.dir)
	if err != nil {
		return nil, err
	}
	for _, gap := range report.Gaps {
		fmt.Fprintf(out.details, "gap        %s %s %s\n", c.id, gap.Path, gap.Reason)
	}
	return report.Findings, nil
}
