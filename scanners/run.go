package scanners

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// longestFileList keeps a command line under Windows's limit of 32,767 characters.
const longestFileList = 24_000

// batch is the files of one run.
type batch struct {
	// group is the folder of a package, the language of a tree, or "".
	group string
	files []File
}

func (m *manifest) batches(files []File) []batch {
	groups := map[string][]File{}
	for _, file := range files {
		group := m.languageOf(file.Path)
		if m.Input == inputPackage {
			group = path.Dir(file.Path)
		}
		groups[group] = append(groups[group], file)
	}
	var batches []batch
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		current, length := batch{group: group}, 0
		for _, file := range groups[group] {
			if !m.seesProject() && (len(current.files) == m.Batch || length > longestFileList) {
				batches = append(batches, current)
				current, length = batch{group: group}, 0
			}
			current.files = append(current.files, file)
			length += len(file.Path) + len(` "./"`)
		}
		batches = append(batches, current)
	}
	return batches
}

// run is one scanner's work on one batch.
type run struct {
	*scanner
	batch
	// root is the project's folder, and source the folder that the scanner sees in its place.
	root, source string
	// temp is private to this run, and removed after it.
	temp     string
	rulesDir string
}

func (r run) outputFile() string { return filepath.Join(r.temp, "output") }

func (r run) workDir() string {
	if r.Input == inputPackage {
		return filepath.Join(r.source, filepath.FromSlash(r.group))
	}
	return r.source
}

func (r run) execute(ctx context.Context) (reading, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, r.Timeout, fmt.Errorf("%w in %s", errTimedOut, r.Timeout))
	defer cancel()
	if len(r.Prepare) > 0 {
		ended, err := r.process(r.Prepare).run(ctx)
		if err == nil && ended.code != 0 {
			err = ended.failure()
		}
		if err != nil {
			return reading{}, err
		}
	}
	ended, err := r.process(r.Args).run(ctx)
	if err != nil {
		return reading{}, err
	}
	claimsFindings := ended.code != 0 && ended.code == r.FindingsExitCode
	if !claimsFindings && !slices.Contains(r.ExitCodes, ended.code) {
		return reading{}, ended.failure()
	}
	read, err := r.readOutput(ended)
	switch {
	case err != nil && ended.code != 0:
		return reading{}, ended.failure()
	case err != nil:
		return reading{}, fmt.Errorf("its output could not be used: %w%s", err, lastWords(ended.stderr))
	case claimsFindings && len(read.results)+len(read.problems)+len(read.unplaced) == 0:
		return reading{}, fmt.Errorf("it exited with %d but reported nothing%s", ended.code, lastWords(ended.stderr))
	}
	return read, nil
}

func (r run) process(template []string) process {
	fill := strings.NewReplacer("{folder}", r.workDir(), "{output}", r.outputFile(), "{temp}", r.temp,
		"{rules}", r.rulesDir, "{language}", r.group)
	var args []string
	for _, arg := range template {
		if arg != "{files}" {
			args = append(args, fill.Replace(arg))
			continue
		}
		for _, file := range r.files {
			args = append(args, r.argument(file.Path))
		}
	}
	return process{program: r.executable, args: args, env: r.environment(r.temp, fill), dir: r.workDir(), outputFile: r.outputFile()}
}

// argument spells a path so that no tool takes it for a flag or a file of arguments.
func (r run) argument(file string) string {
	if r.Input == inputPackage {
		file = path.Base(file)
	}
	if strings.ContainsAny(file[:1], "-@+~") {
		return "./" + file
	}
	return file
}

// basicEnvironment is what any program may see: enough to find its own files, and no credential.
var basicEnvironment = []string{"HOME", "LANG", "LC_ALL", "APPDATA", "LOCALAPPDATA", "PATHEXT", "SYSTEMROOT", "USERPROFILE"}

func (m *manifest) environment(temp string, fill *strings.Replacer) []string {
	var env []string
	for _, name := range slices.Concat(basicEnvironment, m.PassEnv) {
		if value, ok := os.LookupEnv(name); ok {
			env = append(env, name+"="+value)
		}
	}
	env = append(env, "PATH="+strings.Join(searchPath(), string(os.PathListSeparator)),
		"TMPDIR="+temp, "TEMP="+temp, "TMP="+temp, "NO_COLOR=1")
	for _, name := range slices.Sorted(maps.Keys(m.Env)) {
		env = append(env, name+"="+fill.Replace(m.Env[name]))
	}
	return env
}

func (r run) readOutput(ended exit) (reading, error) {
	output := ended.stdout
	if r.writesOutputFile() {
		var err error
		if output, err = readLog(r.outputFile()); errors.Is(err, os.ErrNotExist) {
			return reading{}, errors.New("it wrote no report")
		} else if err != nil {
			return reading{}, err
		}
	}
	where := r.locator()
	var read reading
	var err error
	if r.Format == formatBandit {
		read, err = readBandit(output, where, r.manifest)
	} else {
		read, err = readSARIF(output, where, func(string) *manifest { return r.manifest })
	}
	if err == nil {
		r.readLogLines(string(ended.stderr)+"\n"+string(ended.stdout), where, &read)
	}
	return read, err
}

func (r run) locator() locator {
	given := map[string]bool{}
	for _, file := range r.files {
		given[file.Path] = true
	}
	where := locator{roots: []string{r.source, r.root}, bases: []string{r.workDir(), r.source}}
	where.exists = func(name string) bool {
		return given[name] || r.seesProject() && isFile(filepath.Join(r.source, filepath.FromSlash(name)))
	}
	return where
}

// readLogLines adds what a tool says only in its log: which files it read, and which it could not.
func (m *manifest) readLogLines(log string, where locator, read *reading) {
	if m.readPattern != nil {
		for _, match := range m.readPattern.FindAllStringSubmatch(log, -1) {
			if read.read == nil {
				read.read = map[string]bool{}
			}
			read.read[where.find(submatch(m.readPattern, match, "path"))] = true
		}
	}
	for _, pattern := range m.errorPatterns {
		for _, match := range pattern.FindAllStringSubmatch(log, mostProblems) {
			read.problems = append(read.problems, problem{
				Path:   where.find(submatch(pattern, match, "path")),
				Detail: cmp.Or(submatch(pattern, match, "detail"), match[0]),
			})
		}
	}
}

func submatch(pattern *regexp.Regexp, match []string, name string) string {
	if i := pattern.SubexpIndex(name); i >= 0 {
		return match[i]
	}
	return ""
}

func (e exit) failure() error {
	return fmt.Errorf("it exited with %d%s", e.code, cmp.Or(lastWords(e.stderr), lastWords(e.stdout)))
}

// lastWords quotes the line of a stream that most likely says what went wrong.
// A line is taken whole or not at all, as half a secret would escape masking.
func lastWords(stream []byte) string {
	var last, lastError []byte
	for line := range bytes.Lines(stream) {
		if line = bytes.TrimSpace(line); len(line) > 2 && len(line) < 4096 {
			last = line
			if bytes.HasPrefix(line, []byte("panic: ")) {
				return ": " + string(line) // What follows is a Go program's stack.
			}
			if lower := bytes.ToLower(line); bytes.Contains(lower, []byte("error")) || bytes.Contains(lower, []byte("fatal")) {
				lastError = line
			}
		}
	}
	if last == nil {
		return ""
	}
	return ": " + cmp.Or(string(lastError), string(last))
}
