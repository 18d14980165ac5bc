// Command speed times a built lookover beside Bandit, Ruff, gitleaks and gosec,
// which must be on PATH, and prints each ratio with its target. It runs on
// Linux, and lies under testdata so that "go install ./..." leaves it out.
//
//	go run ./testdata/speed [FLAGS] LOOKOVER PYTHON_PROJECT GO_MODULE LARGE_PROJECT TYPICAL_PROJECT
//
// The large project is in TypeScript, and is compared with the typical one by the line.
// The module's dependencies must have been downloaded, as gosec compiles them.
// The exit code is 1 if a target is missed, and 2 if a row could not be measured.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// bench is what the rows work on. All paths are absolute.
type bench struct {
	lookover, python, module, large, typical string
	// file is the Python project's file that is nearest to 500 lines long.
	file string
	// scratch is a temporary folder, which is also lookover's home.
	scratch string
	runs    int
	// every is the step between the files that are edited.
	every int
	// cpu counts processor time in place of the time that passes.
	cpu bool
}

type row struct {
	name    string
	measure func(*bench) ([]figure, error)
}

var rows = []row{
	{"import", (*bench).besideImport}, {"warm", (*bench).warmEdits}, {"hook", (*bench).hookEdits}, {"large", (*bench).largeProject},
	{"file", (*bench).oneFile}, {"serve", (*bench).serverStart}, {"python", (*bench).pythonProject},
	{"go", (*bench).goModule}, {"again", (*bench).sameFileAgain}, {"scale", (*bench).tenTimes},
	{"memory", (*bench).millionLines}, {"cores", (*bench).twoCores},
}

func main() {
	var names []string
	for _, r := range rows {
		names = append(names, r.name)
	}
	b := &bench{}
	flag.IntVar(&b.every, "every", 1, "edit only every Nth file of the large project")
	flag.BoolVar(&b.cpu, "cpu", false, "count processor time, for a machine that has other work")
	flag.IntVar(&b.runs, "runs", 5, "the median of this many runs is reported; work that takes milliseconds runs five times as often")
	only := flag.String("only", strings.Join(names, ","), "the rows to measure")
	flag.Parse()
	chosen := strings.Split(*only, ",")
	if flag.NArg() != 5 || min(b.runs, b.every) < 1 || slices.ContainsFunc(chosen, func(name string) bool { return !slices.Contains(names, name) }) {
		fmt.Fprintln(os.Stderr, "usage: go run ./testdata/speed [FLAGS] LOOKOVER PYTHON_PROJECT GO_MODULE LARGE_PROJECT TYPICAL_PROJECT")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if err := b.prepare(flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "speed:", err)
		os.Exit(2)
	}
	code := b.report(chosen)
	_ = os.RemoveAll(b.scratch)
	os.Exit(code)
}

func (b *bench) prepare(paths []string) (err error) {
	for i := range paths {
		if paths[i], err = filepath.Abs(paths[i]); err != nil {
			return err
		}
	}
	b.lookover, b.python, b.module, b.large, b.typical = paths[0], paths[1], paths[2], paths[3], paths[4]
	sources, err := sourcesOf(b.python, ".py")
	if err != nil {
		return err
	}
	file := nearest(sources, 500)
	b.file = filepath.Join(b.python, file.path)
	fmt.Printf("Python project: %d files, %d lines. One file: %s, %d lines.\n\n", len(sources), totalLines(sources), file.path, file.lines)
	b.scratch, err = os.MkdirTemp("", "lookover-speed")
	return err
}

// report prints a Markdown table, a row at a time, and returns the exit code.
func (b *bench) report(chosen []string) (code int) {
	fmt.Println("| Work | Measured | Result | Target | Met |\n|---|---|---|---|---|")
	for _, r := range rows {
		if !slices.Contains(chosen, r.name) {
			continue
		}
		figures, err := r.measure(b)
		if err != nil {
			fmt.Fprintf(os.Stderr, "speed: row %s: %v\n", r.name, err)
			code = 2
		}
		for _, f := range figures {
			fmt.Println(f)
			if !f.met() {
				code = max(code, 1)
			}
		}
	}
	return code
}

// figure is one line of the table.
type figure struct {
	work, measured string
	value          float64
	unit           string
	bound          bound
	target         float64
}

type bound string

const (
	atLeast bound = "at least"
	atMost  bound = "at most"
)

func (f figure) met() bool {
	if f.bound == atLeast {
		return f.value >= f.target
	}
	return f.value <= f.target
}

func (f figure) String() string {
	met := "no"
	if f.met() {
		met = "yes"
	}
	return fmt.Sprintf("| %s | %s | %.2f %s | %s %g | %s |", f.work, f.measured, f.value, f.unit, f.bound, f.target, met)
}
