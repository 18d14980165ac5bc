package main

import (
	"bytes"
	"fmt"
	"io/fs"

	"lookover/patterns"
	"lookover/review/finding"
)

// scoreNoise counts findings against the lines of a project that is taken to be well kept.
func scoreNoise(out output, checkout fs.FS, findings []finding.Finding) error {
	lines, err := linesOfCode(checkout)
	if err != nil {
		return err
	}
	high := 0
	for _, f := range findings {
		if f.Confidence == finding.HighConfidence {
			high++
		}
		fmt.Fprintln(out.details, describe(f))
	}
	fmt.Fprintf(out.figures, "%d security findings (%d of high confidence) in %d lines of code: %.2f per 10,000\n",
		len(findings), high, lines, 10_000*ratio(len(findings), lines))
	return nil
}

// linesOfCode counts the lines that are not blank, in the languages whose data flow is followed.
func linesOfCode(checkout fs.FS) (lines int, err error) {
	err = fs.WalkDir(checkout, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if base := entry.Name(); entry.IsDir() && (base == ".git" || base == "node_modules" || base == "vendor" || base == "vendors") {
			return fs.SkipDir
		}
		if !entry.Type().IsRegular() || !isCode(name) {
			return nil
		}
		text, err := fs.ReadFile(checkout, name)
		for line := range bytes.Lines(text) {
			if len(bytes.TrimSpace(line)) > 0 {
				lines++
			}
		}
		return err
	})
	return lines, err
}

func isCode(name string) bool { return patterns.Analyses(patterns.LanguageOf(name)) }
