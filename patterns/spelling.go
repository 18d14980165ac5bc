package patterns

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/yuin/goldmark/ast"

	"lookover/internal/bounded"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/lang"
	"lookover/patterns/internal/spec"
	"lookover/review/finding"
)

// teamTerms are the words of one of a team's files.
type teamTerms struct {
	terms []spec.Term
	fault func(at, problem string) error
}

const (
	kindUses   = spec.SinkKind | spec.RuleKind | spec.Cleaned | spec.Needed
	originUses = spec.SourceOrigin | spec.AskedOrigin
)

// counterpart returns the uses, one of which a word must also have for a use to have any effect, and what to say otherwise.
func counterpart(use spec.Usage) (spec.Usage, string) {
	switch use {
	case spec.SinkKind:
		return spec.RuleKind, "no rule asks about the kind"
	case spec.RuleKind:
		return spec.SinkKind, "no model has a sink of the kind"
	case spec.Cleaned:
		return spec.RuleKind | spec.Needed, "no rule or guard asks about the kind"
	case spec.Needed:
		return spec.RuleKind | spec.Cleaned, "no model cleans for the kind or state"
	case spec.SourceOrigin:
		return spec.AskedOrigin, "no rule asks about the origin"
	case spec.AskedOrigin:
		return spec.SourceOrigin, "no model has a source of the origin"
	}
	return labelled, "no check asks about the label"
}

// glossary holds the uses of each word.
type glossary map[string]spec.Usage

// labelled is the use that only a built-in label has.
const labelled = spec.Label << 1

func (g glossary) add(terms []spec.Term) {
	for _, term := range terms {
		g[term.Word] |= term.Usage
	}
}

// addStandards adds the rules fenced in a team's Markdown, as a model may serve a standard that this review does not select.
func (g glossary) addStandards(team fs.FS) {
	if team == nil {
		return
	}
	names, _ := fs.Glob(team, "*/*.md") // the pattern is valid
	for _, name := range names[:min(len(names), maxTeamFiles)] {
		if info, err := fs.Stat(team, name); err != nil || !info.Mode().IsRegular() || info.Size() > maxTeamFileSize {
			continue
		}
		text, _ := fs.ReadFile(team, name) // a review that selects it reports the error
		_ = ast.Walk(bounded.Blocks(text), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
			if block, ok := node.(*ast.FencedCodeBlock); ok && entering {
				var rule spec.Rule
				if _, err := spec.DecodeDocument(name, 1, block.Lines().Value(text), &rule); err == nil {
					g.add(rule.Terms())
				}
			}
			return ast.WalkContinue, nil
		})
	}
}

// addBuiltIn takes each word to be both provided and asked about, if only by a check.
func (g glossary) addBuiltIn(terms []spec.Term) {
	for _, term := range terms {
		switch {
		case term.Usage&kindUses != 0:
			g[term.Word] |= kindUses
		case term.Usage&originUses != 0:
			g[term.Word] |= originUses
		default:
			g[term.Word] |= labelled
		}
	}
}

func (g glossary) addRules(wanted func(*ruleFile) bool) {
	for _, file := range builtInRules() {
		if wanted(file) {
			if rule, err := file.matchers(); err == nil { // a review reports the error
				g.addBuiltIn(rule.Terms())
			}
		}
	}
}

func (g glossary) addTheRest() {
	g.addRules(func(file *ruleFile) bool { return file.folder != finding.Security })
	for _, front := range lang.Frontends {
		models, _ := builtInModels(front.Name()) // a review reports the error
		for i := range models {
			g.addBuiltIn(models[i].Terms())
		}
	}
	for _, label := range []string{facts.Request, facts.Caller, facts.Secrets, facts.Upload, facts.FileWrite} {
		g[label] |= labelled
	}
}

// checkSpelling names the first word of a team's that joins nothing, as the review would then pass for clean.
func checkSpelling(team fs.FS, files []teamTerms) error {
	g := glossary{}
	g.addBuiltIn(spec.OwnTerms())
	for _, file := range files {
		g.add(file.terms)
	}
	// Built-in files are read only as far as a word needs, starting with those that every review reads.
	more := []func(){
		func() { g.addRules(func(file *ruleFile) bool { return file.folder == finding.Security }) },
		func() { g.addStandards(team) },
		g.addTheRest,
	}
	for _, file := range files {
		for _, term := range file.terms {
			wanted, problem := counterpart(term.Usage)
			for ; g[term.Word]&wanted == 0 && len(more) > 0; more = more[1:] {
				more[0]()
			}
			if g[term.Word]&wanted == 0 {
				known := slices.DeleteFunc(slices.Sorted(maps.Keys(g)), func(word string) bool { return g[word]&wanted == 0 })
				return file.fault(term.At, fmt.Sprintf("%s %q; did you mean %q?", problem, term.Word, finding.Nearest(term.Word, known)))
			}
		}
	}
	return nil
}
