package review

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
)

// scope is one project as a call sees it: its settings, and the rules that follow from them.
type scope struct {
	*project.Project
	// dir is the name of the project's root.
	dir       string
	selection *selection
	engine    *patterns.Engine
	// engineKey is a digest of all that the engine was made from.
	engineKey digest
	// enabled are the built-in rules outside the security category that run.
	enabled []string
	// baseline is read when a review first needs it.
	baseline triage.Baseline
}

func (w *workspace) loadScope(dir string) (*scope, error) {
	p, err := w.loadProject(dir)
	if err != nil {
		return nil, err
	}
	s := &scope{Project: p, dir: dir}
	if s.selection, err = w.reviewer.selectStandards(p, w.standards); err != nil {
		return nil, err
	}
	if s.engine, s.engineKey, err = w.reviewer.caches.engine(s.engineOptions()); err != nil {
		return nil, err
	}
	return s, cmp.Or(s.checkSelection(), s.checkRuleSettings(), s.checkTextOnly())
}

func (s *scope) engineOptions() patterns.Options {
	s.enabled = slices.Clone(s.selection.enable)
	for _, setting := range s.Config.RuleSettings() {
		// Giving a rule a severity asks for it, whatever standards are selected.
		if setting.Severity != project.Off && slices.Contains(builtinIDs(), setting.ID) {
			s.enabled = append(s.enabled, setting.ID)
		}
	}
	options := patterns.Options{Inline: s.selection.inline, Enable: s.enabled, Thresholds: map[string]int{}}
	if info, err := fs.Stat(s.Files, project.TeamDir); err == nil && info.IsDir() {
		options.Team, _ = fs.Sub(s.Files, project.TeamDir) // It fails only on an invalid name.
		options.TeamDir = s.File(project.TeamDir)
	}
	for _, threshold := range s.Config.Thresholds {
		options.Thresholds[threshold.ID] = threshold.Value
	}
	for _, layer := range s.Config.Layers {
		options.Layers = append(options.Layers, patterns.Layer(layer))
	}
	return options
}

func (s *scope) checkRuleSettings() error {
	settings := s.Config.RuleSettings()
	if len(settings) == 0 {
		return nil
	}
	known := s.ruleIDs()
	for _, setting := range settings {
		if !slices.Contains(known, setting.ID) && !isScannerRule(setting.ID) {
			return s.ErrorAt(s.Config.Path, setting.Line, project.Unknown("rule", setting.ID, known))
		}
	}
	return nil
}

// isScannerRule recognises the ids that we cannot check: "bandit/b602", a
// dotted Semgrep id, or a code such as "g204".
func isScannerRule(id string) bool {
	letters := strings.TrimRight(id, "0123456789")
	return strings.ContainsAny(id, "/:.") || len(id)-len(letters) >= 3 && len(letters) <= 3
}

// ruleIDs lists every rule that the project can name.
func (s *scope) ruleIDs() []string {
	ids := slices.Clone(s.engine.IDs())
	for _, lesson := range lessonsOutsideEngine() {
		ids = append(ids, lesson.Rule.ID)
	}
	return ids
}

func (s *scope) lesson(id string) (finding.Lesson, bool) {
	if lesson, ok := s.engine.Lesson(id); ok {
		return lesson, true
	}
	for _, lesson := range lessonsOutsideEngine() {
		if lesson.Rule.ID == id {
			return lesson, true
		}
	}
	return finding.Lesson{}, false
}

// runs reports whether the engine runs a rule in this project.
func (s *scope) runs(id string) bool {
	rule, ok := s.engine.Rule(id)
	return ok && (rule.Category == finding.Security || slices.Contains(s.enabled, id) || slices.Contains(s.engine.OwnIDs(), id))
}

// roleOf returns the role that the config gives a path in the project, or "".
func (s *scope) roleOf(relative string) patterns.Role {
	return patterns.Role(s.Config.Roles.Of(relative))
}

// inside returns a name as a path relative to the project's root.
func (s *scope) inside(name string) string {
	relative, _ := project.Under(s.dir, name)
	return relative
}

// outside is the inverse of inside.
func (s *scope) outside(relative string) string { return path.Join(s.dir, relative) }

// lessonsOutsideEngine are those of the rules that no single file's text decides.
func lessonsOutsideEngine() []finding.Lesson {
	return triage.Lessons()
}

func (s *scope) allInside(names []string) (paths []string) {
	for _, name := range names {
		paths = append(paths, s.inside(name))
	}
	return paths
}
