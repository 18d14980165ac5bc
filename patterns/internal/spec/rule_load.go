package spec

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"

	"lookover/review/finding"
)

// TeamCategory is the category of a team's rule that names none and has no CWE.
const TeamCategory = "custom"

// maxContextLines bounds a text matcher's before and after.
const maxContextLines = 50

// RuleSource is the text of a rule and where it stands.
type RuleSource struct {
	Path string
	Line int
	// Folder is the rule's category unless it names one. It may be "".
	Folder string
	YAML   []byte
}

// Vocabulary tells the loader which names of Go code a rule may use.
type Vocabulary struct {
	Check, Verifier func(name string) bool
	Languages       []Language
	// Pattern says what is wrong with a pattern's code or conditions.
	Pattern func(*Pattern) error
}

// languageNames lists the known languages, or only those that are parsed.
func (v Vocabulary) languageNames(parsedOnly bool) (names []string) {
	for _, l := range v.Languages {
		if l.Family != "" || !parsedOnly {
			names = append(names, l.Name)
		}
	}
	return names
}

// ParseRule reads and checks a whole rule. Its error gives the file and line.
func ParseRule(source RuleSource, names Vocabulary) (*Rule, error) {
	r := &Rule{}
	d, err := DecodeDocument(source.Path, source.Line, source.YAML, r)
	if err != nil {
		return nil, err
	}
	r.complete(source)
	for _, check := range []func(*Document, Vocabulary) error{r.checkHeading, r.checkMatchers, r.checkExamples} {
		if err := check(d, names); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// ParseMatchers is ParseUnchecked up to the rule's lesson.
func ParseMatchers(source RuleSource) (*Rule, error) {
	source.YAML = source.head()
	return ParseUnchecked(source)
}

// ParseUnchecked is for the built-in rules, which the tests check with ParseRule.
func ParseUnchecked(source RuleSource) (*Rule, error) {
	r := &Rule{}
	if err := yaml.Unmarshal(source.YAML, r); err != nil {
		return nil, fmt.Errorf("%s: %w", source.Path, err)
	}
	r.complete(source)
	return r, nil
}

func (s RuleSource) head() []byte {
	if i := bytes.Index(s.YAML, []byte("\nlesson:")); i >= 0 {
		return s.YAML[:i+1]
	}
	return s.YAML
}

func (r *Rule) complete(source RuleSource) {
	r.Path, r.Line = source.Path, source.Line
	r.Confidence = cmp.Or(r.Confidence, finding.HighConfidence)
	r.Message = strings.TrimSpace(cmp.Or(r.Message, r.Title))
	if r.Category == "" && len(r.CWE) > 0 {
		r.Category = finding.Security
	}
	r.Category = cmp.Or(r.Category, source.Folder, TeamCategory)
}

func (r *Rule) checkHeading(d *Document, names Vocabulary) error {
	switch {
	case r.ID == "":
		return d.Fault("id", "the rule needs an id")
	case strings.TrimLeft(r.ID, "abcdefghijklmnopqrstuvwxyz0123456789-_./") != "":
		return d.Fault("id", fmt.Sprintf("the id %q must be lower-case words joined by hyphens", r.ID))
	case r.Title == "":
		return d.Fault("title", "the rule needs a title")
	case r.Severity.Rank() == 0:
		return d.Fault("severity", fmt.Sprintf("severity %q must be critical, high, medium, low or info", r.Severity))
	case r.Confidence.Rank() == 0:
		return d.Fault("confidence", fmt.Sprintf("confidence %q must be high, medium or low", r.Confidence))
	case len(r.CWE) > 0 && r.Category != finding.Security:
		return d.Fault("cwe", "only a rule in the security category has a cwe")
	case len(r.CWE) > 3:
		return d.Fault("cwe", "give the most exact cwe first, then at most two parents")
	case r.OWASP != "" && finding.OWASPNamed(r.OWASP) == "":
		return d.Fault("owasp", fmt.Sprintf("owasp %q must be a category from A01:2025 to A10:2025, or from A01 to A10 for those of 2021", r.OWASP))
	case !slices.Contains([]finding.Cause{"", finding.SameMessage, finding.SameFile, finding.SameFolder, finding.SameLanguage, finding.SameSource}, r.Once):
		return d.Fault("once", "once must be message, file, folder, language or source")
	case r.InTests != "" && r.InTests != "keep":
		return d.Fault("in_tests", `in_tests must be "keep" or left out`)
	}
	return checkScope(d, names, "", r.Languages, r.Files)
}

// maxGlobChoices bounds the {a,b} groups of a glob, each of which multiplies the cost of a match.
const maxGlobChoices = 8

func checkScope(d *Document, names Vocabulary, at string, languages []string, files Globs) error {
	for _, name := range languages {
		if name != Analysed && !slices.Contains(names.languageNames(false), strings.TrimPrefix(name, "!")) {
			return d.Fault(at+"languages", unknownLanguage(name, names))
		}
	}
	if len(languages) > 0 && !slices.ContainsFunc(languages, func(name string) bool { return name[0] != '!' }) {
		return d.Fault(at+"languages", "languages only leaves some out; name those to take in, such as "+Analysed)
	}
	for _, glob := range files {
		if !doublestar.ValidatePattern(strings.TrimPrefix(glob, "!")) {
			return d.Fault(at+"files", fmt.Sprintf("%q is not a valid glob", glob))
		}
		if strings.Count(glob, "{") > maxGlobChoices {
			return d.Fault(at+"files", fmt.Sprintf("a glob may have at most %d {a,b} groups; split it", maxGlobChoices))
		}
	}
	return nil
}

func unknownLanguage(name string, names Vocabulary) string {
	return fmt.Sprintf("unknown language %q; the languages are %s", name, strings.Join(names.languageNames(false), ", "))
}

func (r *Rule) checkMatchers(d *Document, names Vocabulary) error {
	if len(r.Text) == 0 && len(r.Call) == 0 && len(r.Pattern) == 0 && r.Flow == nil && r.Check == "" {
		return d.Fault("id", "the rule matches nothing; give it text, call, pattern or flow")
	}
	if r.Check != "" && !names.Check(r.Check) {
		return d.Fault("check", fmt.Sprintf("no built-in check is named %q", r.Check))
	}
	if r.TextSize() > MaxSize {
		return d.Fault("text", ErrTooLarge.Error())
	}
	for i, t := range r.Text {
		if t == nil {
			return d.Fault("text", "an item of text is empty")
		}
		if err := t.check(d, fmt.Sprintf("text.%d.", i), names); err != nil {
			return err
		}
	}
	for i, c := range r.Call {
		at := fmt.Sprintf("call.%d", i)
		if len(c.To) == 0 && len(c.Sets) == 0 {
			return d.Fault(at, "a call matcher needs to or sets")
		}
		if c.Confidence != "" && c.Confidence.Rank() == 0 {
			return d.Fault(at+".confidence", fmt.Sprintf("confidence %q must be high, medium or low", c.Confidence))
		}
		for _, name := range c.Language {
			if parsed := names.languageNames(true); !slices.Contains(parsed, name) {
				return d.Fault(at+".language", fmt.Sprintf("calls are matched in %s, not in %q; use text", strings.Join(parsed, ", "), name))
			}
		}
	}
	for i := range r.Pattern {
		if err := r.Pattern[i].check(d, fmt.Sprintf("pattern.%d", i), names); err != nil {
			return err
		}
	}
	if r.Flow == nil {
		return nil
	}
	if r.Flow.Kind == "" && r.Flow.Named == "" || len(r.Flow.From) == 0 {
		return d.Fault("flow", "flow needs a kind, and from, such as {remote: high}")
	}
	for _, origin := range slices.Sorted(maps.Keys(r.Flow.From)) {
		if confidence := r.Flow.From[origin]; confidence.Rank() == 0 {
			return d.Fault("flow.from."+string(origin), fmt.Sprintf("confidence %q must be high, medium or low", confidence))
		}
	}
	return nil
}

func (t *Text) check(d *Document, at string, names Vocabulary) error {
	regex, _, err := t.Compiled()
	switch {
	case t.Regex == "" && len(t.Keywords) == 0:
		return d.Fault(at+"regex", "a text matcher needs keywords, a regex or both")
	case slices.Contains(t.Keywords, ""):
		return d.Fault(at+"keywords", "a keyword is empty")
	case err != nil && regex == nil:
		return d.Fault(at+"regex", regexFault(err))
	case err != nil:
		return d.Fault(at+"except", regexFault(err))
	case !slices.Contains([]string{"", InAnywhere, InCode, InComments}, t.In):
		return d.Fault(at+"in", fmt.Sprintf("in %q must be code, comments or anywhere", t.In))
	case min(t.Before, t.After) < 0 || max(t.Before, t.After) > maxContextLines:
		return d.Fault(at+"after", fmt.Sprintf("before and after must be from 0 to %d lines", maxContextLines))
	case t.Confidence != "" && t.Confidence.Rank() == 0:
		return d.Fault(at+"confidence", fmt.Sprintf("confidence %q must be high, medium or low", t.Confidence))
	case t.Verify != "" && !names.Verifier(t.Verify):
		return d.Fault(at+"verify", fmt.Sprintf("no built-in verifier is named %q", t.Verify))
	}
	return checkScope(d, names, at, t.Languages, t.Files)
}

func regexFault(err error) string {
	problem := strings.Replace(strings.TrimPrefix(err.Error(), "error parsing regexp: "), "(?m)", "", 1)
	return "the regex is not valid RE2, which has no look-around or back-references: " + problem
}

func (r *Rule) checkExamples(d *Document, names Vocabulary) error {
	for i := range r.Examples {
		e, at := &r.Examples[i], fmt.Sprintf("examples.%d.", i)
		if !slices.Contains(names.languageNames(false), e.Language) {
			return d.Fault(at+"language", unknownLanguage(e.Language, names))
		}
		e.Lines.Bad, e.Lines.Good = d.Line(at+"bad"), d.Line(at+"good")
		for j := range e.Fires {
			e.Lines.Fires = append(e.Lines.Fires, d.Line(fmt.Sprintf("%sfires.%d", at, j)))
		}
		for j := range e.Quiet {
			e.Lines.Quiet = append(e.Lines.Quiet, d.Line(fmt.Sprintf("%squiet.%d", at, j)))
		}
	}
	return nil
}
