package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// besideImport edits a short file that uses one function of a long one.
func (b *bench) besideImport() ([]figure, error) {
	dir, err := os.MkdirTemp(b.scratch, "import")
	if err != nil {
		return nil, err
	}
	var library strings.Builder
	for i := 0; library.Len() < 500_000; i++ {
		fmt.Fprintf(&library, "export function step%d(name: string, count: number): string {\n  const parts = name.split(\"-\").slice(count)\n"+
			"  return parts.length > %[1]d ? parts.join(\"/\") : name\n}\n\n", i)
	}
	const user = "import { step7 } from \"./library\"\n\nexport function title(name: string): string {\n  return step7(name, 1)\n}\n"
	file := filepath.Join(dir, "user.ts")
	if err := write(filepath.Join(dir, "library.ts"), library.String()); err != nil {
		return nil, err
	}
	var first, edited []time.Duration
	for range 5 * b.runs {
		err := b.withServer(dir, func(s *server, _ time.Duration) error {
			before, errBefore := s.reviewAs(file, user)
			after, errAfter := s.reviewAs(file, edit(user))
			first, edited = append(first, before), append(edited, after)
			return errors.Join(errBefore, errAfter)
		})
		if err != nil {
			return nil, err
		}
	}
	return []figure{faster("`review_file` after an edit beside a 500 KB import", median("after the edit", edited), median("first", first), 10)}, nil
}

// edit adds a statement before the first "return" in the second half of a text, or else at its end.
func edit(text string) string {
	const added = "console.debug(1);\n"
	at := strings.Index(text[len(text)/2:], "  return ")
	if at < 0 {
		return text + "\n" + added
	}
	at += len(text)/2 + 2
	return text[:at] + added + text[at:]
}

// editor times the review of an edit to a file that holds a text, and leaves the file edited.
type editor func(file, text string) (time.Duration, error)

func (b *bench) warmEdits() (figures []figure, err error) {
	onServer := func(s *server) editor {
		return func(file, text string) (time.Duration, error) {
			if _, err := s.reviewAs(file, text); err != nil {
				return 0, err
			}
			return s.reviewAs(file, edit(text))
		}
	}
	project, empty, err := b.editable()
	if err != nil {
		return nil, err
	}
	err = b.withServer(project, func(inProject *server, _ time.Duration) error {
		return b.withServer(empty, func(alone *server, _ time.Duration) (err error) {
			figures, err = b.slowestEdits("warm `review_file` calls after an edit", project, empty, onServer(inProject), onServer(alone), 5)
			return err
		})
	})
	return figures, err
}

// hookEvent is what Claude Code sends after its Edit tool.
type hookEvent struct {
	Name  string `json:"hook_event_name"`
	Dir   string `json:"cwd"`
	Tool  string `json:"tool_name"`
	Input struct {
		File string `json:"file_path"`
	} `json:"tool_input"`
	Response struct {
		Original string `json:"originalFile"`
	} `json:"tool_response"`
}

func (b *bench) hookEdits() ([]figure, error) {
	in := func(dir string) editor {
		return func(file, text string) (time.Duration, error) {
			event := hookEvent{Name: "PostToolUse", Dir: dir, Tool: "Edit"}
			event.Input.File, event.Response.Original = file, text
			hook := b.ours(dir, "hook")
			var err error
			if hook.input, err = json.Marshal(event); err != nil {
				return 0, err
			}
			if err := write(file, edit(text)); err != nil {
				return 0, err
			}
			return hook.as("hook").run()
		}
	}
	project, empty, err := b.editable()
	if err != nil {
		return nil, err
	}
	return b.slowestEdits("edit hooks", project, empty, in(project), in(empty), 10)
}

// editable returns a copy of the large project, and an empty folder.
func (b *bench) editable() (project, empty string, err error) {
	dir, err := os.MkdirTemp(b.scratch, "edits")
	if err != nil {
		return "", "", err
	}
	project, empty = filepath.Join(dir, "project"), filepath.Join(dir, "empty")
	return project, empty, errors.Join(os.CopyFS(project, os.DirFS(b.large)), os.Mkdir(empty, 0o700))
}

// editTimes is how long the review of one file's edit took in its project, and with no other file beside it.
type editTimes struct {
	path             string
	inProject, alone time.Duration
}

func (t editTimes) ratio() float64 { return float64(t.inProject) / float64(t.alone) }

// slowestEdits edits each TypeScript file in turn, and judges the slowest 1% by the one that gains most from being alone.
func (b *bench) slowestEdits(calls, project, empty string, inProject, alone editor, target float64) ([]figure, error) {
	sources, err := sourcesOf(project, ".ts")
	if err != nil {
		return nil, err
	}
	var all []editTimes
	for chunk := range slices.Chunk(sources, b.every) {
		t := editTimes{path: chunk[0].path}
		text, err := os.ReadFile(filepath.Join(project, t.path))
		if err != nil {
			return nil, err
		}
		var errProject, errAlone error
		t.inProject, errProject = inProject(filepath.Join(project, t.path), string(text))
		t.alone, errAlone = alone(filepath.Join(empty, t.path), string(text))
		if err := errors.Join(errProject, errAlone, write(filepath.Join(project, t.path), string(text)), os.Remove(filepath.Join(empty, t.path))); err != nil {
			return nil, fmt.Errorf("%s: %w", t.path, err)
		}
		all = append(all, t)
	}
	slices.SortFunc(all, func(a, b editTimes) int { return cmp.Compare(b.inProject, a.inProject) })
	slowest := all[:(len(all)+99)/100]
	for _, t := range slowest {
		fmt.Fprintf(os.Stderr, "%v, %v\n", timing{t.path, t.inProject}, timing{"alone", t.alone})
	}
	worst := slices.MaxFunc(slowest, func(a, b editTimes) int { return cmp.Compare(a.ratio(), b.ratio()) })
	f := within(fmt.Sprintf("The slowest 1%% of %d %s", len(all), calls), timing{worst.path, worst.inProject}, timing{"alone", worst.alone}, target)
	f.measured += fmt.Sprintf("; of all, %v, %v", timing{"median", all[len(all)/2].inProject}, timing{"99th percentile", slowest[len(slowest)-1].inProject})
	return []figure{f}, nil
}

func write(file, text string) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return err
	}
	return os.WriteFile(file, []byte(text), 0o600)
}
