package spec

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"lookover/internal/bounded"

	"go.yaml.in/yaml/v3"
)

// Document is a decoded YAML file that can still say where each value stood.
type Document struct {
	path string
	// shift turns a line of the YAML into a line of the file that holds it.
	shift int
	root  *yaml.Node
}

// DecodeDocument decodes data, which starts at firstLine of path, into a
// pointer to a struct. An unknown key is an error, as is a second document.
func DecodeDocument[T any](path string, firstLine int, data []byte, into *T) (*Document, error) {
	d := &Document{path: path, shift: firstLine - 1, root: &yaml.Node{Line: 1}}
	var first, second yaml.Node
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	switch err := decoder.Decode(&first); {
	case errors.Is(err, io.EOF):
		return nil, d.errorAt(1, "the file is empty")
	case err != nil:
		return nil, d.reword(err)
	}
	switch err := decoder.Decode(&second); {
	case err == nil && second.Content[0].Tag != "!!null":
		return nil, d.errorAt(second.Line, "a second YAML document starts here; give it a file of its own")
	case err != nil && !errors.Is(err, io.EOF):
		return nil, d.reword(err)
	}
	d.root = first.Content[0]
	if err := d.checkShape(d.root, reflect.TypeFor[T](), "the file"); err != nil {
		return nil, err
	}
	if err := bounded.CheckYAML(d.root); err != nil {
		return nil, d.reword(err)
	}
	if err := d.root.Decode(into); err != nil {
		return nil, d.reword(err)
	}
	return d, nil
}

// Line returns the line of the value at a dotted path such as "text.0.regex",
// or of its nearest ancestor that exists.
func (d *Document) Line(at string) int {
	node, line := d.root, d.root.Line
	for step := range strings.SplitSeq(at, ".") {
		index, err := strconv.Atoi(step)
		switch {
		case err == nil && node.Kind == yaml.SequenceNode && index < len(node.Content):
			node = node.Content[index]
			line = node.Line
		case err != nil && node.Kind == yaml.MappingNode:
			for i := 0; i+1 < len(node.Content); i += 2 {
				if key := node.Content[i]; key.Value == step {
					node, line = node.Content[i+1], key.Line
					break
				}
			}
		}
	}
	return line + d.shift
}

// Fault returns an error that gives the file and the line of the value at a dotted path.
func (d *Document) Fault(at, problem string) error {
	return d.errorAt(d.Line(at)-d.shift, problem)
}

func (d *Document) errorAt(line int, problem string) error {
	return fmt.Errorf("%s:%d: %s", d.path, line+d.shift, problem)
}

// reword turns the library's "yaml: line 3: problem" into "path:3: problem".
func (d *Document) reword(err error) error {
	problem := strings.TrimPrefix(err.Error(), "yaml: ")
	if typeError, ok := errors.AsType[*yaml.TypeError](err); ok && len(typeError.Errors) > 0 {
		problem = typeError.Errors[0]
	}
	place, rest, _ := strings.Cut(problem, ": ")
	if line, err := strconv.Atoi(strings.TrimPrefix(place, "line ")); err == nil {
		return d.errorAt(line, rest)
	}
	return d.errorAt(1, problem)
}

// checkShape rejects unknown keys and values of the wrong form. The library's
// own strict mode stops at types that decode themselves, and speaks of Go types.
func (d *Document) checkShape(node *yaml.Node, t reflect.Type, what string) error {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	decodesItself := reflect.PointerTo(t).Implements(reflect.TypeFor[yaml.Unmarshaler]()) ||
		reflect.PointerTo(t).Implements(reflect.TypeFor[interface{ UnmarshalYAML(func(any) error) error }]())
	switch {
	case node.Kind == yaml.AliasNode || node.Tag == "!!null" || t == reflect.TypeFor[Args]():
		return nil
	case t.Kind() == reflect.Slice && node.Kind == yaml.SequenceNode:
		return d.checkItems(node, t.Elem(), what)
	case t.Kind() == reflect.Slice && decodesItself:
		return d.checkShape(node, t.Elem(), what)
	case t.Kind() == reflect.Struct && node.Kind == yaml.MappingNode:
		return d.checkKeys(node, t)
	case decodesItself:
		return nil
	case t.Kind() == reflect.Slice:
		return d.errorAt(node.Line, what+" must be a list")
	case t.Kind() == reflect.Struct, t.Kind() == reflect.Map && node.Kind != yaml.MappingNode:
		return d.errorAt(node.Line, what+" must be a mapping of keys to values")
	case t.Kind() == reflect.String && node.Kind != yaml.ScalarNode:
		return d.errorAt(node.Line, what+` must be text; quote it if it starts with "{" or "[" or holds ": "`)
	case t.Kind() == reflect.Int && node.Tag != "!!int":
		return d.errorAt(node.Line, what+" must be a whole number")
	}
	return nil
}

func (d *Document) checkItems(list *yaml.Node, t reflect.Type, what string) error {
	what = "an item of " + what
	for _, item := range list.Content {
		if item.Tag == "!!null" {
			return d.errorAt(item.Line, what+" is empty")
		}
		if err := d.checkShape(item, t, what); err != nil {
			return err
		}
	}
	return nil
}

func (d *Document) checkKeys(node *yaml.Node, t reflect.Type) error {
	fields := map[string]reflect.Type{}
	collectFields(t, fields)
	for i := 0; i+1 < len(node.Content); i += 2 {
		key := node.Content[i]
		if key.Tag == "!!merge" {
			continue
		}
		field, ok := fields[key.Value]
		if !ok {
			known := strings.Join(slices.Sorted(maps.Keys(fields)), ", ")
			return d.errorAt(key.Line, fmt.Sprintf("unknown key %q; the keys here are %s", key.Value, known))
		}
		if err := d.checkShape(node.Content[i+1], field, key.Value); err != nil {
			return err
		}
	}
	return nil
}

func collectFields(t reflect.Type, fields map[string]reflect.Type) {
	for field := range t.Fields() {
		name, option, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		switch {
		case option == "inline" && field.Type.Kind() == reflect.Struct:
			collectFields(field.Type, fields)
		case name == "-" || !field.IsExported():
		case name == "":
			fields[strings.ToLower(field.Name)] = field.Type
		default:
			fields[name] = field.Type
		}
	}
}
