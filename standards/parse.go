package standards

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"go.yaml.in/yaml/v3"

	"lookover/internal/bounded"
	"lookover/review/finding"
)

type frontMatter struct {
	Name        string     `yaml:"name"`
	Title       string     `yaml:"title"`
	Category    string     `yaml:"category"`
	Summary     string     `yaml:"summary"`
	Description string     `yaml:"description"`
	Rules       yaml.Node  `yaml:"rules"`
	NotChecked  list       `yaml:"not_checked"`
	Cites       []citation `yaml:"cites"`
	Tally       bool       `yaml:"tally"`
}

// frontMatterKeys are frontMatter's, then those of a methodology, then those
// that documents commonly carry for their readers.
var frontMatterKeys = []string{
	"name", "title", "category", "summary", "description", "rules", "not_checked", "cites", "tally",
	"artefacts", "next", "replaces",
	"id", "tags", "version", "author", "owner", "date", "status",
}

var citationKeys = []string{"as", "rules", "cwe", "category"}

// list is a list of strings that may be written as one string.
type list []string

// UnmarshalYAML implements yaml.Unmarshaler.
func (l *list) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*l = list{node.Value}
		return nil
	}
	return node.Decode((*[]string)(l))
}

func parse(path, source string, foreign bool) (*Standard, error) {
	head, body := splitFrontMatter(source)
	front, err := readFrontMatter(path, head, foreign)
	if err != nil {
		return nil, err
	}
	rules, err := ruleNames(path, &front.Rules, foreign)
	if err != nil {
		return nil, err
	}
	standard := &Standard{
		Name:       cmp.Or(front.Name, front.Title, firstHeading(body)),
		Category:   front.Category,
		Summary:    strings.TrimSpace(cmp.Or(front.Summary, front.Description)),
		Rules:      rules,
		Inline:     inlineRules(path, body, strings.Count(source[:len(source)-len(body)], "\n")),
		NotChecked: front.NotChecked,
		Documents:  []Document{{Path: path, FrontMatter: []byte(head), Body: strings.TrimLeft(body, "\n")}},
		cites:      front.Cites,
		tally:      front.Tally,
	}
	return standard, nil
}

// splitFrontMatter keeps the opening "---" and any blank lines before it in
// head, so that YAML's line numbers are the file's.
func splitFrontMatter(source string) (head, body string) {
	offset, open := 0, false
	for line := range strings.Lines(source) {
		switch trimmed := strings.TrimRight(line, " \t\n"); {
		case trimmed == "---" && !open:
			open = true
		case open && (trimmed == "---" || trimmed == "..."):
			return source[:offset], source[offset+len(line):]
		case !open && trimmed != "":
			return "", source
		}
		offset += len(line)
	}
	if open {
		return source, "" // never closed: YAML says where it stops making sense
	}
	return "", source
}

func readFrontMatter(path, head string, foreign bool) (frontMatter, error) {
	var front frontMatter
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(head), &document); err != nil {
		return front, placed(path, err)
	}
	if len(document.Content) == 0 || document.Content[0].Tag == "!!null" {
		return front, nil
	}
	root := document.Content[0]
	if root.Kind != yaml.MappingNode {
		return front, fmt.Errorf("%s:%d: the front matter must be keys and values, such as \"rules: [focused-test]\"", path, root.Line)
	}
	if !foreign {
		if err := checkKeys(path, root, frontMatterKeys); err != nil {
			return front, err
		}
	}
	if err := bounded.CheckYAML(root); err != nil {
		return front, placed(path, err)
	}
	if err := root.Decode(&front); err != nil {
		return front, placed(path, err)
	}
	return front, nil
}

func checkKeys(path string, mapping *yaml.Node, known []string) error {
	for pair := range slices.Chunk(mapping.Content, 2) {
		key := pair[0]
		if !slices.Contains(known, key.Value) {
			return fmt.Errorf("%s:%d: unknown key %q; did you mean %q?", path, key.Line, key.Value, finding.Nearest(key.Value, known))
		}
		if key.Value != "cites" {
			continue
		}
		for _, cite := range pair[1].Content {
			if err := checkKeys(path, cite, citationKeys); err != nil {
				return err
			}
		}
	}
	return nil
}

// placed rewrites YAML's "line 3: problem" as "path:3: problem".
func placed(path string, err error) error {
	message := strings.TrimPrefix(err.Error(), "yaml: ")
	if mistyped, ok := errors.AsType[*yaml.TypeError](err); ok {
		message = mistyped.Errors[0]
	}
	if rest, ok := strings.CutPrefix(message, "line "); ok {
		return fmt.Errorf("%s:%s", path, rest)
	}
	return fmt.Errorf("%s:1: %s", path, message)
}

func ruleNames(path string, node *yaml.Node, foreign bool) ([]RuleName, error) {
	items := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode {
		items = node.Content
	}
	var names []RuleName
	for _, item := range items {
		if item.IsZero() || item.Tag == "!!null" {
			continue
		}
		if item.Kind != yaml.ScalarNode {
			if foreign {
				continue
			}
			return nil, fmt.Errorf("%s:%d: rules must be a list of rule ids; write a whole rule in a \"yaml lookover\" block", path, item.Line)
		}
		for id := range strings.SplitSeq(item.Value, ",") {
			if id = normalize(id); id != "" {
				names = append(names, RuleName{ID: id, Path: path, Line: item.Line, Foreign: foreign})
			}
		}
	}
	return names, nil
}

func firstHeading(body string) string {
	for line := range strings.Lines(body) {
		if title, ok := strings.CutPrefix(line, "# "); ok {
			return strings.TrimSpace(title)
		}
	}
	return ""
}

// inlineRules reads the "yaml lookover" blocks of a body that starts after linesBefore lines.
func inlineRules(path, body string, linesBefore int) []InlineRule {
	if !strings.Contains(strings.ToLower(body), "lookover") {
		return nil
	}
	source := []byte(body)
	var rules []InlineRule
	counted := 0
	// The walk's function never fails.
	_ = ast.Walk(bounded.Blocks(source), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		block, ok := node.(*ast.FencedCodeBlock)
		if !ok || !entering || block.Info == nil {
			return ast.WalkContinue, nil
		}
		info := strings.Join(strings.Fields(strings.ToLower(string(block.Info.Value(source)))), " ")
		if info != "yaml lookover" && info != "yml lookover" {
			return ast.WalkContinue, nil
		}
		linesBefore += bytes.Count(source[counted:block.Info.Segment.Start], []byte("\n"))
		counted = block.Info.Segment.Start
		rule := InlineRule{Path: path, Line: linesBefore + 2, YAML: block.Lines().Value(source)}
		var named struct {
			ID string `yaml:"id"`
		}
		if bounded.YAML(rule.YAML, &named) == nil {
			rule.ID = named.ID
		}
		rules = append(rules, rule)
		return ast.WalkContinue, nil
	})
	return rules
}
