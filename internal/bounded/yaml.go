// Package bounded keeps a project's text from exhausting the parsers of YAML,
// JSON and Markdown, each of which takes the square of some input.
package bounded

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"
)

// The decoder compares every two keys of a mapping, and words an error for each equal pair.
const (
	maxKeys = 2000
	// maxValues counts a value each time that an alias repeats it.
	maxValues = 100_000
)

// YAML is yaml.Unmarshal for text that passes CheckYAML.
func YAML[T any](text []byte, into *T) error {
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		return err
	}
	if err := CheckYAML(&document); err != nil {
		return err
	}
	return document.Decode(into)
}

// CheckYAML refuses a tree that is not safe to decode. Its error starts like the decoder's, with "line N: ".
func CheckYAML(root *yaml.Node) error {
	// A queue and not recursion, as an alias may lie inside its own anchor.
	queue := []*yaml.Node{root}
	for next := 0; next < len(queue); next++ {
		node := queue[next]
		if node.Alias != nil {
			node = node.Alias
		}
		if queue = append(queue, node.Content...); len(queue) > maxValues {
			return fmt.Errorf("line %d: there are more than %d values, counting those that aliases repeat; split the file", node.Line, maxValues)
		}
		if node.Kind == yaml.MappingNode {
			if err := checkKeys(node); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkKeys(mapping *yaml.Node) error {
	if len(mapping.Content) > 2*maxKeys {
		return fmt.Errorf("line %d: this mapping has more than %d keys; remove some", mapping.Line, maxKeys)
	}
	lines := make(map[string]int, len(mapping.Content)/2)
	for pair := range slices.Chunk(mapping.Content, 2) {
		key := pair[0]
		if first, set := lines[key.Value]; set {
			return fmt.Errorf("line %d: %.40q is already set on line %d; keep one of them", key.Line, key.Value, first)
		}
		lines[key.Value] = key.Line
	}
	return nil
}
