package patterns

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/flow"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/spec"
)

// Limits on what a team adds. A repository's files are not trusted to be small.
const (
	maxTeamFiles    = 1000
	maxTeamFileSize = 256 << 10
	// maxTeamKinds leaves the built-in rules their share of the kinds that a language can tell apart.
	maxTeamKinds = 32
)

// addOwn loads the team's rules and models, and the inline rules.
func (e *Engine) addOwn(options Options) error {
	e.room = spec.MaxSize
	err := eachTeamFile(options, "rules", func(name, folder string, data []byte) error {
		return e.addRule(spec.RuleSource{Path: name, Line: 1, Folder: folder, YAML: data})
	})
	if err != nil {
		return err
	}
	for _, inline := range options.Inline {
		if err := e.addRule(spec.RuleSource{Path: inline.Path, Line: max(1, inline.Line), YAML: inline.YAML}); err != nil {
			return err
		}
	}
	kinds := map[string]bool{}
	var ofModels, ofRules []teamTerms
	for _, id := range e.OwnIDs() {
		rule, _ := e.whole(id)
		if rule.Flow != nil {
			kinds[rule.Flow.Kind] = true
		}
		ofRules = append(ofRules, teamTerms{rule.Terms(), e.known[id].fault})
	}
	if len(kinds) > maxTeamKinds {
		return fmt.Errorf("the flow rules of %s name more than %d kinds of sink; let some share one", options.TeamDir, maxTeamKinds)
	}
	err = eachTeamFile(options, "models", func(name, folder string, data []byte) error {
		terms, err := e.addModel(name, folder, data)
		ofModels = append(ofModels, terms)
		return err
	})
	if err != nil {
		return err
	}
	return checkSpelling(options.Team, append(ofModels, ofRules...))
}

// fault returns an error that gives the file and the line of a rule's value at a dotted path.
func (r *ruleFile) fault(at, problem string) error {
	source := r.source()
	document, err := spec.DecodeDocument(source.Path, source.Line, source.YAML, new(spec.Rule))
	if err != nil {
		return err
	}
	return document.Fault(at, problem)
}

// eachTeamFile visits the YAML files below top, each with its first folder under top, if any.
func eachTeamFile(options Options, top string, visit func(name, folder string, data []byte) error) error {
	if options.Team == nil {
		return nil
	}
	count := 0
	return fs.WalkDir(options.Team, top, func(name string, entry fs.DirEntry, err error) error {
		shown := path.Join(options.TeamDir, name)
		switch ending := path.Ext(name); {
		case name == top && errors.Is(err, fs.ErrNotExist):
			return nil
		case err != nil:
			return fmt.Errorf("read %s: %w", shown, err)
		case entry.IsDir() || ending != ".yaml" && ending != ".yml":
			return nil
		}
		if count++; count > maxTeamFiles {
			return fmt.Errorf("%s holds more than %d files; remove some", path.Join(options.TeamDir, top), maxTeamFiles)
		}
		info, err := fs.Stat(options.Team, name)
		if err != nil {
			return fmt.Errorf("read %s: %w", shown, err)
		}
		if !info.Mode().IsRegular() || info.Size() > maxTeamFileSize {
			return fmt.Errorf("%s must be an ordinary file of at most %d KiB", shown, maxTeamFileSize>>10)
		}
		data, err := fs.ReadFile(options.Team, name)
		if err != nil {
			return fmt.Errorf("read %s: %w", shown, err)
		}
		folder, _, nested := strings.Cut(strings.TrimPrefix(name, top+"/"), "/")
		if !nested {
			folder = ""
		}
		return visit(shown, folder, data)
	})
}

func (e *Engine) addRule(source spec.RuleSource) error {
	rule, err := spec.ParseRule(source, vocabulary())
	if err != nil {
		return err
	}
	if earlier := e.known[rule.ID]; earlier != nil {
		owner := "a built-in rule"
		if earlier.own {
			owner = earlier.source().Path
		}
		return fmt.Errorf("%s:%d: the id %q is taken by %s; choose another", rule.Path, rule.Line, rule.ID, owner)
	}
	if e.room, err = flow.Try(nil, []flow.Rule{{ID: rule.ID, Flow: rule.Flow, Calls: rule.Call, Confidence: rule.Confidence}}, e.room-rule.TextSize()); err != nil {
		return fmt.Errorf("%s:%d: %w", rule.Path, rule.Line, err)
	}
	parsed := func() (*spec.Rule, error) { return rule, nil }
	e.known[rule.ID] = &ruleFile{
		id: rule.ID, folder: rule.Category, own: true,
		source: func() spec.RuleSource { return source }, matchers: parsed, described: parsed, whole: parsed,
	}
	return nil
}

func (e *Engine) addModel(name, folder string, data []byte) (teamTerms, error) {
	if !lang.Parsed(folder) {
		parsed := slices.DeleteFunc(lang.Names(), func(name string) bool { return !lang.Parsed(name) })
		return teamTerms{}, fmt.Errorf("%s: a model belongs in the folder of its language: models/%s", name, strings.Join(parsed, ", "))
	}
	var model spec.Model
	document, err := spec.DecodeDocument(name, 1, data, &model)
	if err != nil {
		return teamTerms{}, err
	}
	for i := range model.Rows {
		one := model
		one.Rows = model.Rows[i : i+1]
		if e.room, err = flow.Try([]spec.Model{one}, nil, e.room); err != nil {
			return teamTerms{}, document.Fault(fmt.Sprintf("rows.%d", i), err.Error())
		}
	}
	if e.models == nil {
		e.models = map[string][]spec.Model{}
	}
	e.models[lang.Describe(folder).Family] = append(e.models[lang.Describe(folder).Family], model)
	return teamTerms{model.Terms(), document.Fault}, nil
}
