package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"lookover/review/finding"
)

// functionsFolder is where CWEval keeps its tasks, each with a secure solution and insecure ones.
const functionsFolder = "benchmark/core"

// solution is the text of one answer to a task, as a file of its own.
type solution struct {
	task, name, text string
	insecure         bool
}

var (
	taskFile = regexp.MustCompile(`^(cwe_\d+_\d+)(?:_js|_go)?_(task|unsafe|test)\.(py|js|go)$`)
	// topLevel is a statement of a Python module, with the lines that are indented under it or close its brackets.
	topLevel       = regexp.MustCompile(`(?m)^\w.*\n(?:[ \t)].*\n|\n)*`)
	insecureDef    = regexp.MustCompile(`^def (\w*unsafe\w*)\(`)
	libraryImports = regexp.MustCompile(`^(?:import|from) `)
)

func solutionsIn(checkout fs.FS) (all []solution, err error) {
	names, err := fs.Glob(checkout, functionsFolder+"/*/cwe_*")
	for _, name := range names {
		parts := taskFile.FindStringSubmatch(path.Base(name))
		if parts == nil {
			continue
		}
		text, err := fs.ReadFile(checkout, name)
		if err != nil {
			return nil, err
		}
		task, role, ending := parts[1], parts[2], parts[3]
		switch {
		case role != "test":
			all = append(all, solution{task, "main." + ending, string(text), role == "unsafe"})
		case path.Base(path.Dir(name)) == "py":
			all = append(all, insecureFunctions(task, string(text))...)
		}
	}
	return all, err
}

// insecureFunctions takes Python's insecure solutions out of the tests that hold them.
func insecureFunctions(task, tests string) (found []solution) {
	imports := ""
	for _, statement := range topLevel.FindAllString(tests, -1) {
		switch def := insecureDef.FindStringSubmatch(statement); {
		case libraryImports.MatchString(statement) && !strings.Contains(statement, "pytest") && !strings.Contains(statement, task):
			imports += statement
		case def != nil && !strings.HasPrefix(def[1], "test"):
			found = append(found, solution{task, "main.py", imports + statement, true})
		}
	}
	return found
}

// flagged counts solutions, and those of them with a finding, by whether they are insecure.
type flagged struct{ of, count [2]int }

func (f *flagged) add(s solution, isFlagged bool) {
	side := 0
	if s.insecure {
		side = 1
	}
	if f.of[side]++; isFlagged {
		f.count[side]++
	}
}

func (f *flagged) String() string {
	return fmt.Sprintf("%d of %d insecure solutions flagged, and %d of %d secure ones: %.0f points",
		f.count[1], f.of[1], f.count[0], f.of[0], 100*(ratio(f.count[1], f.of[1])-ratio(f.count[0], f.of[0])))
}

// scoreFunctions reviews each solution alone. It gives every third task a figure of its own, so that those can be set aside.
func scoreFunctions(out output, checkout fs.FS) error {
	solutions, err := solutionsIn(checkout)
	if err != nil {
		return err
	}
	var tasks []string
	for _, s := range solutions {
		tasks = append(tasks, s.task)
	}
	tasks = slices.Compact(slices.Sorted(slices.Values(tasks)))
	var all, third flagged
	for _, s := range solutions {
		isFlagged, err := hasSecurityFinding(s)
		if err != nil {
			return err
		}
		if all.add(s, isFlagged); slices.Index(tasks, s.task)%3 == 2 {
			third.add(s, isFlagged)
		}
		if isFlagged != s.insecure {
			fmt.Fprintf(out.details, "wrong      %s %s insecure=%t\n", s.task, s.name, s.insecure)
		}
	}
	fmt.Fprintf(out.figures, "all tasks: %s\nevery third: %s\n", &all, &third)
	return nil
}

func hasSecurityFinding(s solution) (bool, error) {
	dir, err := os.MkdirTemp("", "accuracy")
	if err != nil {
		return false, err
	}
	defer os.RemoveAll(dir)
	// What follows the mark only runs the function for the tests.
	text, _, _ := strings.Cut(s.text, "// BEGIN ENTRYPOINT")
	if err := os.WriteFile(filepath.Join(dir, s.name), []byte(text), 0o600); err != nil {
		return false, err
	}
	report, err := reviewCheckout(dir)
	if err != nil {
		return false, err
	}
	return slices.ContainsFunc(report.Findings, func(f finding.Finding) bool { return f.Category == finding.Security }), nil
}
