// Command accuracy reviews a checkout in the default view and scores the
// security findings. It lies under testdata so that "go install ./..." leaves it out.
//
//	go run ./testdata/accuracy [-v] CHECKOUT [LABELS.csv]
//	go run ./testdata/accuracy [-v] REPOSITORIES CVES.csv
//	go run ./testdata/accuracy [-v] [-held-out] CHECKOUT TRUTH.sarif
//
// LABELS is an OWASP Benchmark's expected results or a flaw list; see
// docs/reference/accuracy.md. Without it, the findings are counted against the lines of code,
// or the solutions of CWEval are scored if that is the checkout.
// CVES lists flawed and fixed commits of the git directories REPOSITORIES/OWNER/NAME.
package main

import (
	"context"
	"encoding/csv"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"lookover/review"
	"lookover/review/finding"
)

var heldOut = flag.Bool("held-out", false, "score the third of a SARIF log's test cases that is set aside, instead of the rest")

func main() {
	verbose := flag.Bool("v", false, "list each miss and each finding that matches no label")
	flag.Parse()
	if flag.NArg() < 1 || flag.NArg() > 2 {
		fmt.Fprintln(os.Stderr, "usage: go run ./testdata/accuracy [-v] CHECKOUT [LABELS.csv]")
		fmt.Fprintln(os.Stderr, "       go run ./testdata/accuracy [-v] REPOSITORIES CVES.csv")
		os.Exit(2)
	}
	details := io.Discard
	if *verbose {
		details = os.Stdout
	}
	if err := run(output{os.Stdout, details}, flag.Arg(0), flag.Arg(1)); err != nil {
		fmt.Fprintln(os.Stderr, "accuracy:", err)
		os.Exit(2)
	}
}

// output is where the figures go, and where the cases behind them do.
type output struct{ figures, details io.Writer }

func run(out output, checkout, labels string) error {
	var rows [][]string
	isLog := filepath.Ext(labels) == ".sarif"
	if labels != "" && !isLog {
		var err error
		if rows, err = readRows(labels); err != nil {
			return err
		}
	}
	if isCVEList(rows) {
		return scoreCVEs(out, checkout, rows)
	}
	if _, err := os.Stat(filepath.Join(checkout, functionsFolder)); err == nil && labels == "" {
		return scoreFunctions(out, os.DirFS(checkout))
	}
	report, err := reviewCheckout(checkout)
	if err != nil {
		return err
	}
	fmt.Fprintf(out.figures, "%d files reviewed, %d gaps\n", report.FilesReviewed, len(report.Gaps))
	for _, gap := range report.Gaps {
		fmt.Fprintf(out.details, "gap        %s %s\n", gap.Path, gap.Reason)
	}
	findings := slices.DeleteFunc(report.Findings, func(f finding.Finding) bool { return f.Category != finding.Security })
	switch {
	case labels == "":
		return scoreNoise(out, os.DirFS(checkout), findings)
	case isLog:
		log, err := os.ReadFile(labels)
		if err != nil {
			return err
		}
		return scoreRegions(out, log, findings, *heldOut)
	case isBenchmark(rows):
		return scoreBenchmark(out, rows, findings)
	}
	return scoreFlaws(out, rows, findings)
}

// reviewCheckout reviews with no user's settings and no outside scanner, so that figures repeat.
func reviewCheckout(checkout string) (*finding.Report, error) {
	dir, err := filepath.Abs(checkout)
	if err != nil {
		return nil, err
	}
	return review.New(review.Options{WorkDir: dir}).Review(context.Background(), review.Request{NoExternal: true, NoBaseline: true})
}

func readRows(name string) ([][]string, error) {
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	reader := csv.NewReader(strings.NewReader(string(text)))
	reader.Comment, reader.FieldsPerRecord, reader.TrimLeadingSpace, reader.LazyQuotes = '#', -1, true, true
	rows, err := reader.ReadAll()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(rows) == 0 {
		return nil, fmt.Errorf("%s has no labels", name)
	}
	return rows, nil
}

func describe(f finding.Finding) string {
	return fmt.Sprintf("%s:%d %s (%s) %s", f.Path, f.Line, f.Rule, f.Confidence, f.Message)
}

func ratio(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
