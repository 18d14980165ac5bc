package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"lookover/review/finding"
)

// truth is a SARIF log in which each result is a test case: a flawed one if its kind is "fail".
type truth struct {
	Runs []struct {
		Results []struct {
			Kind      string `json:"kind"`
			Rule      string `json:"ruleId"`
			Locations []struct {
				Place struct {
					File struct {
						URI string `json:"uri"`
					} `json:"artifactLocation"`
					Region struct {
						Start int `json:"startLine"`
						End   int `json:"endLine"`
					} `json:"region"`
				} `json:"physicalLocation"`
			} `json:"locations"`
		} `json:"results"`
	} `json:"runs"`
}

// isHeldOut picks a third of the test cases by their files' names.
func isHeldOut(file string) bool { return crc32.ChecksumIEEE([]byte(file))%3 == 0 }

// scoreRegions counts a test case as reported when a finding with its CWE lies in its region, or has its trace pass there.
// It scores either the held-out third or the rest.
func scoreRegions(out output, log []byte, findings []finding.Finding, heldOut bool) error {
	var cases truth
	if err := json.Unmarshal(log, &cases); err != nil || len(cases.Runs) == 0 {
		return fmt.Errorf("the labels are no SARIF log: %w", cmp.Or(err, os.ErrInvalid))
	}
	tallies := map[string]tally{}
	for _, c := range cases.Runs[0].Results {
		cwe, err := strconv.Atoi(strings.TrimPrefix(c.Rule, "CWE-"))
		if err != nil || len(c.Locations) == 0 {
			return fmt.Errorf("a label of %q lacks a CWE or a place", c.Rule)
		}
		place := c.Locations[0].Place
		if isHeldOut(place.File.URI) != heldOut {
			continue
		}
		region := flaw{path: place.File.URI, first: place.Region.Start, last: cmp.Or(place.Region.End, math.MaxInt), cwes: []int{cwe}}
		passes := func(step finding.Step) bool {
			return step.Path == region.path && region.first <= step.Line && step.Line <= region.last
		}
		hit := slices.ContainsFunc(findings, func(f finding.Finding) bool {
			return region.matches(f) || sharesCWE(f, region.cwes) && slices.ContainsFunc(f.Trace, passes)
		})
		tallies[c.Rule] = tallies[c.Rule].plus(out, c.Kind == "fail", hit, fmt.Sprintf("%s %s:%d", c.Rule, region.path, region.first))
	}
	return writeTallies(out, tallies)
}
