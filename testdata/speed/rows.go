package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

func (b *bench) oneFile() ([]figure, error) {
	t, err := compare(5*b.runs,
		b.review(b.python, b.file).as("Lookover"),
		b.peer(b.python, "bandit", "-q", "--exit-zero", "-f", "json", b.file).as("Bandit"),
		b.peer(b.python, "ruff", "check", "--isolated", "--no-cache", "--no-fix", "--exit-zero", "--select", "S", "--output-format", "json", b.file).as("Ruff"))
	if err != nil {
		return nil, err
	}
	const work = "A fresh process, one Python file"
	return []figure{faster(work, t[0], t[1], 8), within(work, t[0], t[2], 2)}, nil
}

func (b *bench) pythonProject() ([]figure, error) {
	t, err := compare(b.runs,
		b.review(b.python, ".").as("Lookover"),
		b.peer(b.python, "bandit", "-q", "--exit-zero", "-f", "json", "-r", ".").as("Bandit"),
		b.peer(b.python, "gitleaks", "dir", "--no-banner", "--redact", "--exit-code", "0", ".").as("gitleaks"))
	if err != nil {
		return nil, err
	}
	const work = "A whole Python project"
	return []figure{faster(work, t[0], t[1], 9), faster(work, t[0], t[2], 7)}, nil
}

func (b *bench) largeProject() ([]figure, error) {
	t, err := compare(b.runs, b.review(b.large, ".").as(filepath.Base(b.large)), b.review(b.typical, ".").as(filepath.Base(b.typical)))
	if err != nil {
		return nil, err
	}
	for i, dir := range []string{b.large, b.typical} {
		sources, err := sourcesOf(dir, ".py", ".ts", ".tsx", ".js", ".jsx", ".go", ".java")
		if err != nil {
			return nil, err
		}
		t[i].name += fmt.Sprintf(" (%d lines)", totalLines(sources))
		t[i].time = t[i].time * 100_000 / time.Duration(totalLines(sources))
	}
	return []figure{within("The large project, for each 100,000 lines", t[0], t[1], 2)}, nil
}

func (b *bench) goModule() ([]figure, error) {
	output := filepath.Join(b.scratch, "gosec.json")
	gosec := b.peer(b.module, "gosec", "-no-fail", "-fmt", "json", "-out", output, "./...")
	gosec.env = []string{"GOPROXY=off", "GOTOOLCHAIN=local", "GOSEC_AI_PROVIDER=", "GOSEC_AI_API_KEY="}
	t, err := compare(b.runs, b.review(b.module, ".").as("Lookover"), gosec.as("gosec"))
	if err == nil {
		err = gosecLoadedAll(output)
	}
	if err != nil {
		return nil, err
	}
	return []figure{faster("A whole Go module", t[0], t[1], 10)}, nil
}

// gosecLoadedAll fails if gosec left out packages that did not compile, which would flatter its time.
func gosecLoadedAll(output string) error {
	text, err := os.ReadFile(output)
	if err != nil {
		return err
	}
	var report struct {
		Errors map[string]json.RawMessage `json:"Golang errors"`
	}
	if err := json.Unmarshal(text, &report); err != nil {
		return fmt.Errorf("gosec's report: %w", err)
	}
	if len(report.Errors) > 0 {
		return fmt.Errorf("gosec could not compile %d files; make \"go build ./...\" pass in the module", len(report.Errors))
	}
	return nil
}

func (b *bench) tenTimes() ([]figure, error) {
	one, errOne := b.copies(1)
	ten, errTen := b.copies(10)
	text, errText := os.ReadFile(b.file)
	// The shorter file is ten copies already, so that start-up does not hide the growth.
	short, long := filepath.Join(b.scratch, "short.py"), filepath.Join(b.scratch, "long.py")
	text = append(text, '\n')
	if err := errors.Join(errOne, errTen, errText,
		os.WriteFile(short, bytes.Repeat(text, 10), 0o600), os.WriteFile(long, bytes.Repeat(text, 100), 0o600)); err != nil {
		return nil, err
	}
	t, err := compare(b.runs,
		b.review(ten, ".").as("ten copies"), b.review(one, ".").as("one copy"),
		b.review(b.scratch, long).as("100 copies"), b.review(b.scratch, short).as("ten copies"))
	if err != nil {
		return nil, err
	}
	return []figure{within("Ten times the files", t[0], t[1], 12), within("A file ten times as long", t[2], t[3], 12)}, nil
}

func (b *bench) millionLines() ([]figure, error) {
	sources, err := sourcesOf(b.python, ".py")
	if err != nil {
		return nil, err
	}
	lines := totalLines(sources)
	count := (1_000_000 + lines - 1) / lines
	dir, err := b.copies(count)
	if err != nil {
		return nil, err
	}
	copied, errCopied := b.peakMemory("Peak memory on a million lines", fmt.Sprintf("%d lines", count*lines), dir)
	large, errLarge := b.peakMemory("Peak memory on the large project", filepath.Base(b.large), b.large)
	if err := errors.Join(errCopied, errLarge); err != nil {
		return nil, err
	}
	return []figure{copied, large}, nil
}

func (b *bench) peakMemory(work, measured, dir string) (figure, error) {
	state, err := b.review(dir, ".").run()
	if err != nil {
		return figure{}, err
	}
	return figure{work, measured, float64(state.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6, "MB", atMost, 300}, nil
}

// twoCores pins the process: GOMAXPROCS alone would let the parser's C code run beside it.
func (b *bench) twoCores() ([]figure, error) {
	if b.cpu {
		return nil, nil // A second core saves no processor time.
	}
	on := func(cores string) command {
		c := b.review(b.python, ".")
		c.args = append([]string{"taskset", "--cpu-list", cores}, c.args...)
		return c
	}
	t, err := compare(b.runs, on("0,1").as("two cores"), on("0").as("one core"))
	if err != nil {
		return nil, err
	}
	return []figure{faster("The Python project on two cores", t[0], t[1], 1.7)}, nil
}
