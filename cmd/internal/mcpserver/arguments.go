package mcpserver

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"lookover/review/finding"
)

// arguments are those of every tool; a tool's parameters say which of them it takes.
type arguments struct {
	File            string   `json:"file"`
	Content         *string  `json:"content"`
	ProjectPath     string   `json:"projectPath"`
	Paths           []string `json:"paths"`
	Path            string   `json:"path"`
	Access          string   `json:"access"`
	Staged          bool     `json:"staged"`
	Since           string   `json:"since"`
	IncludeExternal bool     `json:"includeExternal"`
	Standards       []string `json:"standards"`
	MinSeverity     string   `json:"minSeverity"`
	MinConfidence   string   `json:"minConfidence"`
	Offset          int      `json:"offset"`
	Format          string   `json:"format"`
	Methodology     string   `json:"methodology"`
	Rule            string   `json:"rule"`
	Language        string   `json:"language"`
}

// A parameter is one property of a tool's schema. Schemas are written out, not
// inferred: the SDK gives lists the type ["null","array"], which some clients reject.
type parameter struct {
	name     string
	required bool
	// alias is another name that models give it, which the schema does not offer.
	alias       string
	Type        string     `json:"type"`
	Description string     `json:"description,omitempty"`
	Items       *parameter `json:"items,omitempty"`
	Enum        []string   `json:"enum,omitempty"`
}

type schema struct {
	Type       string               `json:"type"`
	Properties map[string]parameter `json:"properties"`
	Required   []string             `json:"required,omitempty"`
}

func text(name, description string, allowed ...string) parameter {
	return parameter{name: name, Type: "string", Description: description, Enum: allowed}
}

func list(name, description string) parameter {
	return parameter{name: name, Type: "array", Description: description, Items: &parameter{Type: "string"}}
}

func boolean(name, description string) parameter {
	return parameter{name: name, Type: "boolean", Description: description}
}

func required(p parameter) parameter {
	p.required = true
	return p
}

func alias(name string, p parameter) parameter {
	p.alias = name
	return p
}

// resolveAliases gives each argument its parameter's own name.
func resolveAliases(given map[string]json.RawMessage, parameters []parameter) error {
	isSet := func(value json.RawMessage) bool {
		return value != nil && string(value) != "null" && string(value) != `""`
	}
	for _, p := range parameters {
		value, ok := given[p.alias]
		if !ok || p.alias == "" {
			continue
		}
		if delete(given, p.alias); !isSet(given[p.name]) {
			given[p.name] = value
		} else if isSet(value) && string(value) != string(given[p.name]) {
			return fmt.Errorf("%q is another name for %q; give one of them", p.alias, p.name)
		}
	}
	return nil
}

func schemaOf(parameters []parameter) schema {
	s := schema{Type: "object", Properties: map[string]parameter{}}
	for _, p := range parameters {
		s.Properties[p.name] = p
		if p.required {
			s.Required = append(s.Required, p.name)
		}
	}
	return s
}

// decodeArguments checks a call against a tool's parameters. Null counts as
// absent. No error repeats a value, which may be a whole file or a secret.
func decodeArguments(encoded json.RawMessage, parameters []parameter) (arguments, error) {
	args := arguments{IncludeExternal: true}
	if len(encoded) == 0 {
		encoded = json.RawMessage("{}")
	}
	var given map[string]json.RawMessage
	if json.Unmarshal(encoded, &given) != nil {
		return args, errors.New("the arguments must be a JSON object")
	}
	if err := resolveAliases(given, parameters); err != nil {
		return args, err
	}
	if err := rejectUnknown(slices.Sorted(maps.Keys(given)), parameters); err != nil {
		return args, err
	}
	encoded, _ = json.Marshal(given) // It has just been decoded.
	if err := json.Unmarshal(encoded, &args); err != nil {
		if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			p := schemaOf(parameters).Properties[mistyped.Field]
			return args, fmt.Errorf("the argument %q must be %s", mistyped.Field, p.expects())
		}
		return args, errors.New("the arguments are not valid JSON")
	}
	for _, p := range parameters {
		if !p.required && p.Enum == nil {
			continue
		}
		var value string
		_ = json.Unmarshal(given[p.name], &value) // absent leaves it empty
		if p.required && strings.TrimSpace(value) == "" {
			return args, fmt.Errorf("the argument %q is required: %s", p.name, p.Description)
		}
		if value != "" && p.Enum != nil && !slices.Contains(p.Enum, value) {
			return args, fmt.Errorf("the argument %q must be %s", p.name, p.expects())
		}
	}
	if args.Offset < 0 {
		return args, errors.New(`the argument "offset" must be 0 or more`)
	}
	return args, nil
}

func rejectUnknown(given []string, parameters []parameter) error {
	var known []string
	for _, p := range parameters {
		known = append(known, p.name)
	}
	for _, name := range given {
		switch {
		case slices.Contains(known, name):
		case len(known) == 0:
			return fmt.Errorf("unknown argument %.40q: this tool takes none", name)
		default:
			return fmt.Errorf("unknown argument %.40q: the nearest is %q, and this tool takes %s",
				name, finding.Nearest(name, known), strings.Join(known, ", "))
		}
	}
	return nil
}

func (p parameter) expects() string {
	switch {
	case p.Enum != nil:
		return "one of " + strings.Join(p.Enum, ", ")
	case p.Type == "array":
		return "an array of strings"
	case p.Type == "boolean":
		return "a boolean, true or false"
	case p.Type == "integer":
		return "an integer"
	}
	return "a string"
}
