package scanners

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"lookover/review/finding"
)

// Selection is the scanners that a review of one project considers.
type Selection struct {
	runner   *Runner
	root     string
	scanners []*scanner
}

// scanner is a manifest with what was found for it on this machine.
type scanner struct {
	*manifest
	named bool
	// executable is the program's absolute path.
	executable string
	rules      []File
	// obstacle is the outcome of a scanner that cannot run; it is zero if the scanner can.
	obstacle finding.ScannerOutcome
}

// UnknownError is a name that no manifest has.
type UnknownError struct {
	Name   string
	known  []string
	folder string
}

func (e *UnknownError) Error() string {
	return fmt.Sprintf("unknown scanner %.60q; did you mean %q? Choose from %s, or add a manifest to %s",
		e.Name, finding.Nearest(e.Name, e.known), strings.Join(e.known, ", "), e.folder)
}

// Select finds the named scanners, or with no names the default ones, for the
// project at root. It starts no process. An unknown name is an error, and so
// is a broken manifest.
func (r *Runner) Select(root string, names []string) (*Selection, error) {
	known, err := r.catalogue()
	if err != nil {
		return nil, err
	}
	named := len(names) > 0
	all := slices.Sorted(maps.Keys(known))
	if !named {
		names = slices.DeleteFunc(slices.Clone(all), func(name string) bool { return !known[name].isDefault })
	}
	selection := &Selection{runner: r, root: root}
	for _, name := range names {
		listed, ok := known[strings.ToLower(name)]
		if !ok {
			return nil, &UnknownError{Name: name, known: all, folder: filepath.Join(r.options.ConfigDir, "scanners")}
		}
		m, err := listed.load()
		if err != nil {
			return nil, err
		}
		if selection.find(m.Name) == nil {
			selection.scanners = append(selection.scanners, r.detect(root, m, named))
		}
	}
	slices.SortFunc(selection.scanners, func(a, b *scanner) int { return cmp.Compare(a.Name, b.Name) })
	for _, s := range selection.scanners {
		if first := selection.find(s.FallbackFor); !named && s.ready() && first != nil && first.ready() {
			s.obstacle = s.outcome(NotApplicable, first.Name+" runs in its place")
		}
	}
	return selection, nil
}

// Wants reports whether a scanner that can run applies to a file, which needs no Text.
func (s *Selection) Wants(file File) bool {
	return slices.ContainsFunc(s.scanners, func(one *scanner) bool { return one.ready() && one.appliesTo(file) })
}

func (s *Selection) find(name string) *scanner {
	for _, one := range s.scanners {
		if one.Name == name {
			return one
		}
	}
	return nil
}

// Status returns the state of every known scanner for the project at root,
// which selects names: its latest outcome there, else whether it could run.
func (r *Runner) Status(root string, names []string) ([]finding.ScannerOutcome, error) {
	selection, err := r.Select(root, names)
	if err != nil {
		return nil, err
	}
	known, err := r.catalogue()
	if err != nil {
		return nil, err
	}
	var states []finding.ScannerOutcome
	for _, name := range slices.Sorted(maps.Keys(known)) {
		s := selection.find(name)
		state := finding.ScannerOutcome{Name: name, Outcome: ready}
		if s == nil {
			m, err := known[name].load()
			if err != nil {
				return nil, err
			}
			s = r.detect(root, m, false)
			state = s.outcome(notSelected, "installed; name it under scanners in .claude/lookover.yaml")
		}
		r.mu.Lock()
		if latest, ok := r.latest[rootedName{root, name}]; ok {
			state = latest
		}
		r.mu.Unlock()
		states = append(states, cmp.Or(s.obstacle, state))
	}
	return states, nil
}

func (r *Runner) detect(root string, m *manifest, named bool) *scanner {
	s := &scanner{manifest: m, named: named, executable: findProgram(m.Program)}
	if s.executable == "" {
		detail := m.Program + " is not on PATH"
		if filepath.IsAbs(m.Program) {
			detail = m.Program + " is not an executable file"
		}
		if named && m.Install != "" {
			detail += "; see " + m.Install
		}
		s.obstacle = s.outcome(NotInstalled, detail)
		return s
	}
	if m.LocalRules == nil {
		return s
	}
	var err error
	if s.rules, err = m.LocalRules.read(root, r.options.ConfigDir); err != nil {
		s.obstacle = s.outcome(Failed, "its rules could not be read: "+err.Error())
	} else if len(s.rules) == 0 {
		s.obstacle = s.outcome(NeedsLocalRules, "put rules in "+m.LocalRules.places(r.options.ConfigDir))
	}
	return s
}

func (s *scanner) ready() bool { return s.obstacle.Outcome == "" }

func (s *scanner) outcome(outcome, detail string) finding.ScannerOutcome {
	return finding.ScannerOutcome{Name: s.Name, Outcome: outcome, Detail: detail}
}

// searchPath is PATH without its relative entries, through which a project
// could supply a program.
func searchPath() []string {
	return slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(entry string) bool { return !filepath.IsAbs(entry) })
}

// findProgram returns a program's absolute path, or "".
func findProgram(program string) string {
	folders := searchPath()
	if filepath.IsAbs(program) {
		folders = []string{""}
	}
	for _, folder := range folders {
		if found, err := exec.LookPath(filepath.Join(folder, program)); err == nil && startsWithoutShell(found) {
			return found
		}
	}
	return ""
}
