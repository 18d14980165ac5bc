package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// work is something to time, under the name that the table gives it.
type work struct {
	name string
	run  func() (time.Duration, error)
}

// timing is the median time of some work.
type timing struct {
	name string
	time time.Duration
}

func (t timing) String() string {
	return fmt.Sprintf("%s %.1f ms", t.name, float64(t.time)/float64(time.Millisecond))
}

func median(name string, times []time.Duration) timing {
	return timing{name, slices.Sorted(slices.Values(times))[len(times)/2]}
}

// compare runs the works in turn, so that a busy moment slows all alike. A
// first round fills the caches of the system and of Go, and is not counted.
func compare(runs int, works ...work) ([]timing, error) {
	times := make([][]time.Duration, len(works))
	for range runs + 1 {
		for i, w := range works {
			took, err := w.run()
			if err != nil {
				return nil, fmt.Errorf("%s: %w", w.name, err)
			}
			times[i] = append(times[i], took)
		}
	}
	timings := make([]timing, len(works))
	for i, w := range works {
		timings[i] = median(w.name, times[i][1:])
	}
	return timings, nil
}

func faster(work string, ours, other timing, target float64) figure {
	return figure{work, fmt.Sprintf("%v, %v", ours, other), float64(other.time) / float64(ours.time), "times as fast", atLeast, target}
}

func within(work string, ours, other timing, target float64) figure {
	return figure{work, fmt.Sprintf("%v, %v", ours, other), float64(ours.time) / float64(other.time), "times as long", atMost, target}
}

// command is a program to run in a folder, with settings added to the environment.
type command struct {
	dir       string
	env, args []string
	input     []byte
	// cpu has it timed by processor time.
	cpu bool
}

func (c command) build() *exec.Cmd {
	cmd := exec.Command(c.args[0], c.args[1:]...)
	cmd.Dir, cmd.Env = c.dir, append(os.Environ(), c.env...)
	return cmd
}

// run fails unless the program exits with 0: each is told not to fail on findings.
func (c command) run() (*os.ProcessState, error) {
	var log bytes.Buffer
	cmd := c.build()
	if cmd.Stderr = &log; c.input != nil {
		cmd.Stdin, cmd.Stdout = bytes.NewReader(c.input), &log
	}
	if err := cmd.Run(); err != nil {
		return nil, errors.New(strings.TrimSpace(fmt.Sprintf("%v\n%.2000s", err, log.String())))
	}
	// A hook exits with 0 even if it ran out of time.
	if strings.Contains(log.String(), "Lookover did not review this") {
		return nil, fmt.Errorf("%.2000s", log.String())
	}
	return cmd.ProcessState, nil
}

func (c command) as(name string) work {
	return work{name, func() (time.Duration, error) {
		start := time.Now()
		state, err := c.run()
		if c.cpu && err == nil {
			return state.UserTime() + state.SystemTime(), nil
		}
		return time.Since(start), err
	}}
}

// ours is lookover with none of the user's settings.
func (b *bench) ours(dir string, args ...string) command {
	env := []string{"HOME=" + b.scratch, "XDG_CONFIG_HOME=", "CLAUDE_PROJECT_DIR="}
	return command{dir: dir, env: env, args: append([]string{b.lookover}, args...), cpu: b.cpu}
}

func (b *bench) review(dir, path string) command {
	return b.ours(dir, "review", "--no-external", "--no-baseline", "--fail-on", "none", "--format", "json", path)
}

func (b *bench) peer(dir string, args ...string) command {
	return command{dir: dir, args: args, cpu: b.cpu}
}
