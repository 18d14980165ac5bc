package main

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"lookover/review/finding"
)

// isBenchmark recognises rows of "test name, category, real vulnerability, CWE".
func isBenchmark(rows [][]string) bool {
	return len(rows[0]) >= 4 && (rows[0][2] == "true" || rows[0][2] == "false")
}

// tally counts one category's test cases.
type tally struct{ flawed, found, safe, alarms int }

func (t tally) score() float64 { return ratio(t.found, t.flawed) - ratio(t.alarms, t.safe) }

// plus counts one test case, and lists it if its result is wrong.
func (t tally) plus(out output, flawed, hit bool, name string) tally {
	switch {
	case flawed && hit:
		t.flawed, t.found = t.flawed+1, t.found+1
	case flawed:
		t.flawed++
		fmt.Fprintf(out.details, "missed     %s\n", name)
	case hit:
		t.safe, t.alarms = t.safe+1, t.alarms+1
		fmt.Fprintf(out.details, "false      %s\n", name)
	default:
		t.safe++
	}
	return t
}

// scoreBenchmark counts a test case as reported when a finding with its CWE
// lies in its file. The score is the mean over categories of the found rate
// less the false-alarm rate.
func scoreBenchmark(out output, rows [][]string, findings []finding.Finding) error {
	reported := map[string][]int{}
	for _, f := range findings {
		name := strings.TrimSuffix(path.Base(f.Path), path.Ext(f.Path))
		reported[name] = append(reported[name], f.CWE...)
	}
	tallies := map[string]tally{}
	for _, row := range rows {
		if len(row) < 4 {
			return fmt.Errorf("label %q: expected a test name, a category, true or false, and a CWE", row)
		}
		cwe, err := strconv.Atoi(row[3])
		if err != nil {
			return fmt.Errorf("label of %s: %w", row[0], err)
		}
		name, category, hit := row[0], row[1], slices.Contains(reported[row[0]], cwe)
		tallies[category] = tallies[category].plus(out, row[2] == "true", hit, category+" "+name)
	}
	return writeTallies(out, tallies)
}

func writeTallies(out output, tallies map[string]tally) error {
	table := tabwriter.NewWriter(out.figures, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "category\tfound\tfalse alarms\tscore")
	total := 0.0
	for _, category := range slices.Sorted(maps.Keys(tallies)) {
		t := tallies[category]
		total += t.score()
		fmt.Fprintf(table, "%s\t%d/%d\t%d/%d\t%.3f\n", category, t.found, t.flawed, t.alarms, t.safe, t.score())
	}
	fmt.Fprintf(table, "mean\t\t\t%.3f\n", total/float64(len(tallies)))
	return table.Flush()
}
