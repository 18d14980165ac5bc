package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"
)

const (
	initialize  = `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"speed","version":"1"}}}`
	initialized = `{"jsonrpc":"2.0","method":"notifications/initialized"}`
	reviewFile  = `{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":"review_file","arguments":{"file":%s,"includeExternal":false}}}`
)

// server is a running "lookover serve", spoken to by hand so that no client's time is counted.
type server struct {
	cmd     *exec.Cmd
	input   io.WriteCloser
	replies *bufio.Reader
	cpu     bool
	// asked counts the requests.
	asked int
}

// withServer starts a server, and passes it on with the time until its first reply.
func (b *bench) withServer(root string, use func(*server, time.Duration) error) (err error) {
	s := &server{cmd: b.ours(root, "serve", "--root", root).build(), cpu: b.cpu}
	if s.input, err = s.cmd.StdinPipe(); err != nil {
		return err
	}
	output, err := s.cmd.StdoutPipe()
	if err != nil {
		return err
	}
	s.replies = bufio.NewReader(output)
	start := time.Now()
	if err := s.cmd.Start(); err != nil {
		return err
	}
	defer func() {
		_ = s.input.Close()
		_ = s.cmd.Wait()
	}()
	if _, err := s.ask(initialize); err != nil {
		return err
	}
	took := time.Since(start)
	if s.cpu {
		took = s.clock()
	}
	if _, err := fmt.Fprintln(s.input, initialized); err != nil {
		return err
	}
	return use(s, took)
}

// clock is the server's processor time, or else the time that has passed.
func (s *server) clock() time.Duration {
	if !s.cpu {
		return time.Since(started)
	}
	// This is the id that clock_getcpuclockid gives. It fails only for a server that has ended, whose next reply fails too.
	var used unix.Timespec
	_ = unix.ClockGettime(int32(^s.cmd.Process.Pid<<3|2), &used) //nolint:gosec // a process's id has 22 bits
	return time.Duration(used.Nano())
}

var started = time.Now()

func (s *server) review(file string) (time.Duration, error) {
	quoted, err := json.Marshal(file)
	if err != nil {
		return 0, err
	}
	s.asked++
	return s.ask(fmt.Sprintf(reviewFile, s.asked, quoted))
}

// reviewAs gives a file a text, and times its review.
func (s *server) reviewAs(file, text string) (time.Duration, error) {
	if err := write(file, text); err != nil {
		return 0, err
	}
	return s.review(file)
}

func (s *server) ask(request string) (time.Duration, error) {
	start := s.clock()
	if _, err := fmt.Fprintln(s.input, request); err != nil {
		return 0, err
	}
	line, err := s.replies.ReadBytes('\n')
	took := s.clock() - start
	var reply struct{ Result *struct{ IsError bool } }
	if err != nil || json.Unmarshal(line, &reply) != nil || reply.Result == nil || reply.Result.IsError {
		return 0, fmt.Errorf("the server answered %q", line)
	}
	return took, nil
}

func (s *server) residentMB() (float64, error) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	if err != nil {
		return 0, err
	}
	_, rest, _ := strings.Cut(string(status), "VmRSS:")
	var kibibytes float64
	_, err = fmt.Sscan(rest, &kibibytes)
	return kibibytes * 1024 / 1e6, err
}

func (b *bench) serverStart() ([]figure, error) {
	var resident []float64
	serve := work{"`serve`", func() (took time.Duration, err error) {
		err = b.withServer(b.python, func(s *server, first time.Duration) error {
			megabytes, err := s.residentMB()
			took, resident = first, append(resident, megabytes)
			return err
		})
		return took, err
	}}
	t, err := compare(5*b.runs, serve, b.ours(b.python, "version").as("`version`"))
	if err != nil {
		return nil, err
	}
	return []figure{
		within("Start of `serve` to its first reply", t[0], t[1], 2),
		{"Resident memory at the first reply", "the most of any run", slices.Max(resident), "MB", atMost, 30},
	}, nil
}

func (b *bench) sameFileAgain() ([]figure, error) {
	var times [2][]time.Duration
	for range 5 * b.runs {
		err := b.withServer(b.python, func(s *server, _ time.Duration) error {
			for i := range times {
				took, err := s.review(b.file)
				if err != nil {
					return err
				}
				times[i] = append(times[i], took)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return []figure{faster("The same `review_file` again", median("second", times[1]), median("first", times[0]), 5)}, nil
}
