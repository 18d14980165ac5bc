package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lookover/review/finding"
)

// flaw is one row of a flaw list: "path, line or first-last, CWEs, note".
type flaw struct {
	path        string
	first, last int
	cwes        []int
}

func parseFlaw(row []string) (flaw, error) {
	if len(row) < 3 {
		return flaw{}, errors.New("expected a path, a line and a CWE")
	}
	from, to, _ := strings.Cut(row[1], "-")
	var numbers []int
	for _, word := range append([]string{from, cmp.Or(to, from)}, strings.Split(row[2], "|")...) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return flaw{}, err
		}
		numbers = append(numbers, n)
	}
	return flaw{path: row[0], first: numbers[0], last: numbers[1], cwes: numbers[2:]}, nil
}

func (l flaw) matches(f finding.Finding) bool {
	covers := func(path string, first, last int) bool { return path == l.path && first <= l.last && last >= l.first }
	// Flaws are labelled at their sinks, and a finding may stand where a helper's statement is built.
	endsAt := func(trace []finding.Step) bool {
		end := trace[len(trace)-1]
		return covers(end.Path, end.Line, end.Line)
	}
	return sharesCWE(f, l.cwes) && (covers(f.Path, f.Line, max(f.Line, f.EndLine)) || len(f.Trace) > 0 && endsAt(f.Trace))
}

func sharesCWE(f finding.Finding, cwes []int) bool {
	return slices.ContainsFunc(f.CWE, func(cwe int) bool { return slices.Contains(cwes, cwe) })
}

// scoreFlaws counts a flaw as found when a finding with one of its CWEs covers
// one of its lines. It also counts the findings of the listed kinds that match no flaw.
func scoreFlaws(out output, rows [][]string, findings []finding.Finding) error {
	var flaws []flaw
	var kinds []int
	found := 0
	for _, row := range rows {
		l, err := parseFlaw(row)
		if err != nil {
			return fmt.Errorf("label %q: %w", strings.Join(row, ","), err)
		}
		flaws, kinds = append(flaws, l), append(kinds, l.cwes...)
		if slices.ContainsFunc(findings, l.matches) {
			found++
		} else {
			fmt.Fprintf(out.details, "missed     %s\n", strings.Join(row, ","))
		}
	}
	unlabelled := 0
	for _, f := range findings {
		if sharesCWE(f, kinds) && !slices.ContainsFunc(flaws, func(l flaw) bool { return l.matches(f) }) {
			unlabelled++
			fmt.Fprintf(out.details, "unlabelled %s\n", describe(f))
		}
	}
	fmt.Fprintf(out.figures, "found %d of %d flaws (%.0f%%); %d findings of these kinds match no label\n",
		found, len(flaws), 100*ratio(found, len(flaws)), unlabelled)
	return nil
}
