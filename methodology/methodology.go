// Package methodology reads a project's planning artefacts (pitches, sprint
// plans, boards, experiments) and sets them against a methodology. Which files
// and sections a methodology asks for is data: the front matter of its Markdown
// file, in the same format for the built-in ones and a team's own.
package methodology

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"go.yaml.in/yaml/v3"

	"lookover/internal/bounded"
	"lookover/review/finding"
)

//go:embed builtin/*.md
var embedded embed.FS

// BuiltIn holds the built-in methodologies, one Markdown file each.
func BuiltIn() fs.FS {
	files, _ := fs.Sub(embedded, "builtin") // fails only for an invalid name
	return files
}

// Methodology is a way of working and the artefacts that it leaves.
type Methodology struct {
	ID         string
	Name       string
	NotChecked []string

	artefacts []artefact
	// next is the step to take when nothing is missing.
	next string
	// replaces are the methodologies that this one includes, and so need not be detected beside it.
	replaces []string
}

// artefact is one kind of document, or one practice, that a methodology asks for.
type artefact struct {
	Name string `yaml:"name"`
	// Files are globs on the end of a path. Maybe are those that count only if
	// the file reads like the artefact, for names that other documents bear too.
	Files list `yaml:"files"`
	Maybe list `yaml:"maybe"`
	// Evidence makes the artefact's presence detect the methodology.
	Evidence bool `yaml:"evidence"`
	Optional bool `yaml:"optional"`
	// Each is the word that opens the heading of each one, where a file holds several.
	Each     string    `yaml:"each"`
	Sections []section `yaml:"sections"`
	Check    string    `yaml:"check"`
	Next     string    `yaml:"next"`
}

// section is a part that an artefact must have, under its name or one of Also.
type section struct {
	Name string `yaml:"name"`
	Also list   `yaml:"also"`
	Next string `yaml:"next"`
}

// Define adds what one file's front matter asks for. An artefact with the name
// of an earlier one extends it. The error gives path and the line.
func (m *Methodology) Define(path string, frontMatter []byte) error {
	var front struct {
		Artefacts []artefact `yaml:"artefacts"`
		Next      string     `yaml:"next"`
		Replaces  list       `yaml:"replaces"`
	}
	if err := bounded.YAML(frontMatter, &front); err != nil {
		message := strings.TrimPrefix(err.Error(), "yaml: ")
		if mistyped, ok := errors.AsType[*yaml.TypeError](err); ok {
			message = mistyped.Errors[0]
		}
		return fmt.Errorf("%s:%s", path, strings.TrimPrefix(message, "line "))
	}
	for _, added := range front.Artefacts {
		i := slices.IndexFunc(m.artefacts, func(a artefact) bool { return a.Name == added.Name })
		if i < 0 {
			m.artefacts = append(m.artefacts, added)
			continue
		}
		known := &m.artefacts[i]
		known.Files = append(known.Files, added.Files...)
		known.Maybe = append(known.Maybe, added.Maybe...)
		known.Sections = append(known.Sections, added.Sections...)
	}
	if front.Next != "" {
		m.next = front.Next
	}
	m.replaces = append(m.replaces, front.Replaces...)
	return nil
}

// UnmarshalYAML implements yaml.Unmarshaler, rejecting what could never match.
func (a *artefact) UnmarshalYAML(node *yaml.Node) error {
	type fields artefact
	keys := []string{"name", "files", "maybe", "evidence", "optional", "each", "sections", "check", "next"}
	if err := decodeStrictly(node, keys, (*fields)(a)); err != nil {
		return err
	}
	if a.Name == "" {
		return fmt.Errorf("line %d: an artefact needs a name", node.Line)
	}
	if _, known := checks()[a.Check]; a.Check != "" && !known {
		nearest := finding.Nearest(a.Check, slices.Sorted(maps.Keys(checks())))
		return fmt.Errorf("line %d: unknown check %q; did you mean %q?", node.Line, a.Check, nearest)
	}
	for _, glob := range slices.Concat(a.Files, a.Maybe) {
		const maxChoices = 8 // each {a,b} group multiplies the cost of a match
		if !doublestar.ValidatePattern(glob) || strings.Count(glob, "{") > maxChoices {
			return fmt.Errorf("line %d: %q is not a valid glob; close its brackets and braces", node.Line, glob)
		}
	}
	return nil
}

// UnmarshalYAML implements yaml.Unmarshaler. A section may be just its name.
func (s *section) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		s.Name = node.Value
		return nil
	}
	type fields section
	return decodeStrictly(node, []string{"name", "also", "next"}, (*fields)(s))
}

func decodeStrictly[T any](node *yaml.Node, keys []string, into *T) error {
	if node.Kind != yaml.MappingNode {
		return fmt.Errorf("line %d: expected keys and values (%s)", node.Line, strings.Join(keys, ", "))
	}
	for pair := range slices.Chunk(node.Content, 2) {
		if key := pair[0]; !slices.Contains(keys, key.Value) {
			return fmt.Errorf("line %d: unknown key %q; did you mean %q?", key.Line, key.Value, finding.Nearest(key.Value, keys))
		}
	}
	return node.Decode(into)
}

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
