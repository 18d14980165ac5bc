package review

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"lookover/methodology"
	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
	"lookover/standards"
)

// shelf is one kind of Markdown document, standard or methodology, and where it is kept.
type shelf struct {
	kind    string
	builtIn fs.FS
	// team is under the project's root, and home under the user's home folder.
	team string
	home []string
}

func standardsShelf() shelf {
	return shelf{"standard", standards.BuiltIn(), project.TeamDir + "/standards",
		[]string{".claude/docs/standards", ".claude/aichaku/docs/standards", ".claude/aichaku/user/standards"}}
}

func methodologiesShelf() shelf {
	return shelf{"methodology", methodology.BuiltIn(), project.TeamDir + "/methodologies", []string{".claude/methodologies"}}
}

// library indexes a shelf for a project, which may have no files.
func (r *Reviewer) library(p *project.Project, s shelf) (*standards.Library, error) {
	var folders []standards.Folder
	if p.Files != nil {
		files, _ := fs.Sub(p.Files, s.team) // It fails only on an invalid name.
		folders = append(folders, standards.Folder{Files: files, Name: filepath.ToSlash(p.File(s.team))})
	}
	for _, dir := range s.home {
		if r.options.Home != "" {
			name := filepath.ToSlash(filepath.Join(r.options.Home, dir))
			folders = append(folders, standards.Folder{Files: project.TextFS(homeFolder(name), "."), Name: name, Foreign: true})
		}
	}
	return standards.Open(s.builtIn, folders...)
}

// homeFolder is a Source that follows links anywhere, since people keep their dotfiles that way.
type homeFolder string

func (h homeFolder) Stat(name string) (fs.FileInfo, error) {
	return os.Stat(path.Join(string(h), name))
}

func (h homeFolder) Stream(string) (io.ReadCloser, error) { return nil, errors.ErrUnsupported }

func (h homeFolder) ReadDir(name string) ([]fs.DirEntry, error) {
	return os.ReadDir(path.Join(string(h), name))
}

func (h homeFolder) ReadFile(name string) ([]byte, error) {
	switch info, err := h.Stat(name); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, project.ErrNotRegular
	case info.Size() > project.MaxFileSize:
		return nil, project.ErrTooLarge
	}
	return os.ReadFile(path.Join(string(h), name))
}

// selection is what the selected standards add to a project's review. The zero value adds nothing.
type selection struct {
	standards, methodologies []*standards.Standard

	ids    []string
	enable []string
	inline []patterns.InlineRule
	// gaps have paths relative to the project's root.
	gaps []finding.Gap
	// available reads every standard, selected or not.
	available func() []*standards.Standard
}

// selectStandards resolves override, or else p.Config.Standards, and the project's methodologies.
func (r *Reviewer) selectStandards(p *project.Project, override []string) (*selection, error) {
	s := &selection{available: sync.OnceValue(func() []*standards.Standard {
		all, _ := r.readShelf(p, standardsShelf()) // One that cannot be read cites nothing.
		return all
	})}
	wanted := p.Config.Standards
	if len(override) > 0 {
		wanted = asked(override...)
	}
	var err error
	if s.standards, err = r.resolve(p, standardsShelf(), wanted, &s.gaps); err != nil {
		return nil, err
	}
	if s.methodologies, err = r.resolve(p, methodologiesShelf(), p.Config.Methodologies, &s.gaps); err != nil {
		return nil, err
	}
	for _, standard := range s.standards {
		s.ids = append(s.ids, standard.ID)
	}
	for _, standard := range s.all() {
		for _, rule := range standard.Rules {
			if slices.Contains(builtinIDs(), rule.ID) && !slices.Contains(s.enable, rule.ID) {
				s.enable = append(s.enable, rule.ID)
			}
		}
		for _, rule := range standard.Inline {
			s.inline = append(s.inline, patterns.InlineRule{Path: rule.Path, Line: rule.Line, YAML: rule.YAML})
		}
	}
	return s, nil
}

// asked is a selection made in a request rather than in a file.
func asked(ids ...string) project.Selection {
	var selection project.Selection
	for _, id := range ids {
		selection.Choices = append(selection.Choices, project.Choice{ID: id})
	}
	return selection
}

// resolve reads the documents that a selection names. What is wrong in a file that others own becomes a gap.
func (r *Reviewer) resolve(p *project.Project, s shelf, wanted project.Selection, gaps *[]finding.Gap) ([]*standards.Standard, error) {
	if len(wanted.Choices) == 0 {
		return nil, nil
	}
	library, err := r.library(p, s)
	if err != nil {
		return nil, err
	}
	var found []*standards.Standard
	for _, choice := range wanted.Choices {
		standard, err := library.Find(choice.ID)
		if errors.Is(err, standards.ErrUnknown) {
			err = project.Unknown(s.kind, strings.TrimSpace(choice.ID), library.IDs())
			if wanted.Foreign {
				*gaps = append(*gaps, finding.Gap{Path: wanted.Path, Reason: "unknown-" + s.kind, Detail: fmt.Sprintf("line %d: %v", choice.Line, err)})
				continue
			}
			if wanted.Path != "" {
				err = p.ErrorAt(wanted.Path, choice.Line, err)
			}
		}
		if err != nil {
			return nil, err
		}
		if standard.Unread != nil {
			*gaps = append(*gaps, finding.Gap{Path: wanted.Path, Reason: "unreadable-" + s.kind, Detail: standard.Unread.Error()})
		}
		if !slices.ContainsFunc(found, func(other *standards.Standard) bool { return other.ID == standard.ID }) {
			found = append(found, standard)
		}
	}
	return found, nil
}

// readShelf reads every document of a kind. Each that cannot be read is a gap.
func (r *Reviewer) readShelf(p *project.Project, s shelf) ([]*standards.Standard, []finding.Gap) {
	library, err := r.library(p, s)
	if err != nil {
		return nil, []finding.Gap{{Path: s.team, Reason: "unreadable", Detail: err.Error()}}
	}
	var all []*standards.Standard
	var gaps []finding.Gap
	for _, id := range library.IDs() {
		if standard, err := library.Find(id); err != nil {
			gaps = append(gaps, finding.Gap{Path: id + ".md", Reason: "unreadable-" + s.kind, Detail: err.Error()})
		} else {
			all = append(all, standard)
		}
	}
	return all, gaps
}

func (s *selection) all() []*standards.Standard { return slices.Concat(s.standards, s.methodologies) }

// cite places a rule in the selected standards.
func (s *selection) cite(rule finding.Rule) []string {
	var citations []string
	for _, standard := range s.all() {
		if citation := standard.Cite(rule); citation != "" {
			citations = append(citations, citation)
		}
	}
	return citations
}

// standardsOf lists the standards, selected or not, that run or cite a rule.
func (s *selection) standardsOf(rule finding.Rule) []string {
	if s.available == nil {
		return nil
	}
	var ids []string
	for _, standard := range s.available() {
		if standard.Cite(rule) != "" {
			ids = append(ids, standard.ID)
		}
	}
	return ids
}

// checkSelection finds the rule ids and thresholds that the loaded engine does not know.
func (s *scope) checkSelection() error {
	for _, standard := range s.selection.all() {
		for _, rule := range standard.Rules {
			if slices.Contains(s.selection.enable, rule.ID) || slices.Contains(s.ruleIDs(), rule.ID) {
				continue
			}
			err := fmt.Errorf("%s:%d: %w", rule.Path, rule.Line, project.Unknown("rule", rule.ID, s.ruleIDs()))
			if !rule.Foreign {
				return err
			}
			s.selection.gaps = append(s.selection.gaps, finding.Gap{Path: s.Config.Standards.Path, Reason: "unknown-rule", Detail: err.Error()})
		}
	}
	for _, threshold := range s.Config.Thresholds {
		if _, inUse := s.thresholds(s.enabled)[threshold.ID]; inUse {
			continue // which spares reading every rule
		}
		if known := slices.Sorted(maps.Keys(s.thresholds(s.engine.IDs()))); !slices.Contains(known, threshold.ID) {
			return s.ErrorAt(s.Config.Path, threshold.Line, project.Unknown("threshold", threshold.ID, known))
		}
	}
	return nil
}

// thresholds returns the limits of some rules, with the project's in place of the defaults.
func (s *scope) thresholds(ruleIDs []string) map[string]int {
	limits := map[string]int{}
	for _, id := range ruleIDs {
		rule, _ := s.engine.Rule(id)
		maps.Copy(limits, rule.Thresholds)
	}
	for _, own := range s.Config.Thresholds {
		if _, ok := limits[own.ID]; ok {
			limits[own.ID] = own.Value
		}
	}
	return limits
}
