package review

import (
	"lookover/patterns"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
)

// usableScope loads a project's scope. In a lenient workspace, one whose
// settings are broken gets a scope that reviews none of its files and says so.
func (w *workspace) usableScope(dir string) (*scope, error) {
	s, err := w.loadScope(dir)
	if !w.lenient {
		return s, err
	}
	if err == nil {
		if s.baseline, err = w.readBaseline(s); err == nil {
			return s, nil
		}
	}
	s = &scope{Project: project.Broken(w.settings, dir, err), dir: dir, selection: &selection{}, baseline: triage.Baseline{}}
	s.engine, s.engineKey, err = w.reviewer.caches.engine(patterns.Options{})
	return s, err
}
