package review

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/review/internal/triage"
)

// addedSuppressions lists all that the change does to silence findings: in the settings, then in comments.
func (j *job) addedSuppressions(comments []finding.Suppression) []finding.Suppression {
	const longest = 200
	added := append(j.loosenedSettings(), comments...)
	for i, s := range added {
		comment := []rune(strings.Join(strings.Fields(s.Comment), " "))
		added[i].Comment = string(comment[:min(len(comment), longest)])
	}
	return slices.Compact(added)
}

// addedComments lists the suppression comments that no parent had.
func (j *job) addedComments() []finding.Suppression {
	had := map[string]int{}
	for _, p := range j.change.parents {
		inParent := map[string]int{}
		for _, name := range p.changed {
			for _, d := range triage.Directives(p.files[name].Comments) {
				target := d.Target(&p.files[name].File)
				inParent[target]++
				had[target] = max(had[target], inParent[target])
			}
		}
	}
	var added []finding.Suppression
	for _, name := range j.files {
		f := j.now.files[name]
		for _, d := range triage.Directives(f.Comments) {
			target := d.Target(&f.File)
			if had[target]--; had[target] >= 0 {
				continue
			}
			if masker := j.suspected[name]; masker != nil {
				d.Text = masker.Text(d.Text)
			}
			added = append(added, finding.Suppression{Path: name, Line: d.Line, Comment: d.Text})
		}
	}
	return added
}

// loosenedSettings lists how the settings are looser than in every parent.
func (j *job) loosenedSettings() []finding.Suppression {
	added := []finding.Suppression{}
	add := func(name, remark string, loosenings []project.Loosening) {
		for _, l := range loosenings {
			added = append(added, finding.Suppression{Path: name, Line: max(l.Line, 1), Comment: remark + j.scope.engine.Masker(nil, nil).Text(l.What)})
		}
	}
	for _, name := range j.change.settings {
		loosenings := j.loosenings(j.change.parents[0].source, j.now.source, name)
		for _, p := range j.change.parents[1:] {
			also := j.loosenings(p.source, j.now.source, name)
			loosenings = slices.DeleteFunc(loosenings, func(l project.Loosening) bool { return !slices.Contains(also, l) })
		}
		add(name, "", loosenings)
	}
	for _, name := range j.unstagedSettings() {
		add(name, "not staged: ", j.loosenings(j.now.source, j.disk, name))
	}
	return added
}

// unstagedSettings lists the configs and baselines on disk that govern a staged review but
// differ from the index. Those that git ignores are someone's own, and are no news.
func (j *job) unstagedSettings() []string {
	if !j.request.Staged {
		return nil
	}
	ignored := &project.Filter{Source: j.settings, Gitignore: true}
	var names []string
	for _, s := range j.loadedScopes() {
		for _, setting := range []string{cmp.Or(s.Config.Path, project.ConfigFile), project.BaselineFile} {
			name := s.outside(setting)
			if !j.allows(j.path(name)) || !project.Exists(j.now.source, name) && ignored.IgnoresFile(name) {
				continue
			}
			staged, _ := project.ReadText(j.now.source, name)
			if onDisk, _ := project.ReadText(j.disk, name); !bytes.Equal(staged, onDisk) {
				names = append(names, name)
			}
		}
	}
	return names
}

// settingsPath returns a name from its ".claude/" on, or "" if it is none of a project's settings.
func settingsPath(name string) string {
	if at := strings.LastIndex("/"+name, "/"+project.TeamDir); at >= 0 {
		return name[at:]
	}
	return ""
}

// loosenings compares two versions of one file of settings.
func (j *job) loosenings(earlier, later project.Source, name string) []project.Loosening {
	// A file that is absent or damaged sets nothing.
	before, _ := project.ReadText(earlier, name)
	after, err := project.ReadText(later, name)
	exists, setting := project.Exists(later, name), settingsPath(name)
	inFolder := func(folder string) bool { return strings.HasPrefix(setting, path.Join(project.TeamDir, folder)+"/") }
	switch {
	case setting == project.ConfigFile || setting == project.OtherConfigFile:
		was, _ := project.ParseConfig(name, before)
		now, _ := project.ParseConfig(name, after)
		return project.Loosenings(&was, &now, j.usualSeverity)
	case setting == project.BaselineFile && exists && err != nil:
		return []project.Loosening{{What: "changes the baseline, which could not be compared: " + project.Cause(err).Error()}}
	case setting == project.BaselineFile:
		return newlyAccepted(before, after)
	case inFolder("models") && exists:
		return []project.Loosening{{What: "changes the team's models, which can mark data as clean"}}
	case len(before) > 0 && (inFolder("models") || inFolder("rules") || inFolder("standards")):
		return []project.Loosening{{What: "changes or removes checks of the team's own"}}
	}
	return nil
}

// usualSeverity takes a scanner's rule, of which nothing is known, to be one that blocks.
func (j *job) usualSeverity(id string) finding.Severity {
	lesson, _ := j.scope.lesson(id)
	return cmp.Or(lesson.Rule.Severity, finding.High)
}

// newlyAccepted sums up in one line what a baseline has gained, since a first one may hold thousands.
func newlyAccepted(before, after []byte) []project.Loosening {
	const named = 3
	was, _, _ := triage.ParseBaseline(before)
	now, _, _ := triage.ParseBaseline(after)
	gained := now.Gained(was)
	if len(gained) == 0 {
		return nil
	}
	var names []string
	for _, entry := range gained[:min(len(gained), named)] {
		names = append(names, entry.Rule+" in "+entry.Path)
	}
	what := "accepts " + strings.Join(names, ", ")
	if len(gained) > named {
		what = fmt.Sprintf("accepts %d findings, among them %s", len(gained), strings.Join(names, ", "))
	}
	return []project.Loosening{{Line: gained[0].Line, What: what}}
}
