package project

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"lookover/review/finding"
)

// maxConfigValues bounds the values read from a config, which aliases can
// multiply far beyond the size of the file.
const maxConfigValues = 20_000

// ParseConfig reads the decoded text of a config file strictly. File names it in errors.
func ParseConfig(file string, text []byte) (Config, error) {
	r := &configReader{file: file}
	var config Config
	text = bytes.ReplaceAll(text, []byte("\u00A0"), []byte(" ")) // Text copied from a web page has no-break spaces.
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	for found := false; r.err == nil; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return Config{}, syntaxError(file, text, err)
		}
		if len(document.Content) == 0 || isNull(document.Content[0]) {
			continue
		}
		if found {
			r.fail(&document, errors.New("a second YAML document; remove the \"---\" between them"))
		}
		found = true
		r.config(document.Content[0], &config)
	}
	return config, r.err
}

// syntaxError rewrites "yaml: line 3: ..." to start with the file and the line.
func syntaxError(file string, text []byte, err error) error {
	message, line := strings.TrimPrefix(err.Error(), "yaml: "), 1
	if place, rest, ok := strings.Cut(message, ": "); ok {
		if n, err := strconv.Atoi(strings.TrimPrefix(place, "line ")); err == nil {
			message, line = rest, n
		}
	}
	hint := "check the indentation, brackets and quotes there"
	switch {
	case bytes.Contains(text, []byte("\n\t")):
		hint = "indent with spaces, not tabs"
	case strings.Contains(message, "alphabetic or numeric"), strings.Contains(message, "unknown anchor"):
		hint = `put quotes around a pattern that starts with "*"`
	}
	return fmt.Errorf("%s:%d: not valid YAML: %.200s; %s", file, line, message, hint)
}

// configReader keeps the first error, after which it finds every node empty.
type configReader struct {
	file   string
	values int
	err    error
}

func (r *configReader) fail(at *yaml.Node, err error) {
	if r.err == nil {
		r.err = fmt.Errorf("%s:%d: %w", r.file, at.Line, err)
	}
}

func (r *configReader) config(node *yaml.Node, c *Config) {
	for _, f := range r.fields(node, "the config") {
		switch f.name {
		case "standards":
			c.Standards.Choices = r.choices(f)
		case "methodologies":
			c.Methodologies.Choices = r.choices(f)
		case "scanners":
			c.Scanners.Choices = r.choices(f)
		case "exclude":
			c.Exclude = r.globs(f)
		case "rules":
			c.Rules = r.rules(f)
		case "overrides":
			c.Overrides = r.overrides(f)
		case "fail-on":
			c.FailOn = finding.Severity(r.word(f, "severity", "critical", "high", "medium", "low", "info", string(Never)))
			c.failOnLine = f.key.Line
		case "fail-confidence":
			c.FailConfidence = finding.Confidence(r.word(f, "confidence", "high", "medium", "low"))
			c.failConfidenceLine = f.key.Line
		case "roles":
			c.Roles = r.roles(f)
		case "strict":
			c.Strict = slices.Contains([]string{"true", "yes", "on"}, r.word(f, "value", "true", "false", "yes", "no", "on", "off"))
		case "text-only":
			c.TextOnly = r.choices(f)
		case "layers":
			c.Layers = r.layers(f)
		case "thresholds":
			c.Thresholds = r.thresholds(f)
		default:
			r.fail(f.key, Unknown("key", f.key.Value, configKeys()))
		}
	}
}

func configKeys() (keys []string) {
	for field := range reflect.TypeFor[Config]().Fields() {
		if key := field.Tag.Get("key"); key != "" {
			keys = append(keys, key)
		}
	}
	return keys
}

func (r *configReader) choices(f field) []Choice {
	var choices []Choice
	for _, item := range r.strings(f) {
		for id := range strings.SplitSeq(item.Value, ",") {
			id = NormalID(id)
			if id != "" && !Chosen(choices, id) && r.count(item) {
				choices = append(choices, Choice{ID: id, Line: item.Line})
			}
		}
	}
	return choices
}

func (r *configReader) globs(f field) Globs {
	var globs Globs
	for _, item := range r.strings(f) {
		g, ok := parseGlob(cleanPattern(item.Value))
		if !ok {
			r.fail(item, fmt.Errorf("%.80q is not a valid pattern; write one such as \"docs/**\" or \"*.gen.ts\"", item.Value))
		}
		g.line = item.Line
		globs = append(globs, g)
	}
	return globs
}

// cleanPattern accepts a path as people type it, on Windows too. A backslash
// stays an escape before a bracket or a brace.
func cleanPattern(pattern string) string {
	pattern = strings.NewReplacer(`\[`, `\[`, `\]`, `\]`, `\{`, `\{`, `\}`, `\}`, `\`, "/").Replace(strings.TrimSpace(pattern))
	if strings.HasPrefix(pattern, "./") {
		return pattern[1:]
	}
	return pattern
}

func (r *configReader) rules(f field) []RuleSetting {
	var settings []RuleSetting
	for _, rule := range r.fields(f.value, `"rules"`) {
		severity := Off
		if value := strings.ToLower(rule.value.Value); value != "false" && value != "no" {
			severity = finding.Severity(r.word(rule, "severity", string(Off), "critical", "high", "medium", "low", "info"))
		}
		if severity == "" {
			r.fail(rule.key, fmt.Errorf("rule %.80q has no value; give it off or a severity", rule.key.Value))
		}
		settings = append(settings, RuleSetting{Choice{rule.name, rule.key.Line}, severity})
	}
	return settings
}

func (r *configReader) overrides(f field) []Override {
	var overrides []Override
	for _, item := range r.items(f.value) {
		var override Override
		for _, part := range r.fields(item, "an override") {
			switch part.name {
			case "paths":
				override.Paths = r.globs(part)
			case "rules":
				override.Rules = r.rules(part)
			default:
				r.fail(part.key, Unknown("key", part.key.Value, []string{"paths", "rules"}))
			}
		}
		if len(override.Paths) == 0 {
			r.fail(item, errors.New(`an override needs "paths"; settings for every file go under the top-level "rules"`))
		}
		overrides = append(overrides, override)
	}
	return overrides
}

// layers takes "NAME: GLOBS" pairs, a list of them, or a list of {name, paths}.
func (r *configReader) layers(f field) []Layer {
	var layers []Layer
	for _, item := range r.items(f.value) {
		fields := r.fields(item, "a layer")
		if !slices.ContainsFunc(fields, func(f field) bool { return f.name == "name" || f.name == "paths" }) {
			for _, pair := range fields {
				layers = append(layers, Layer{Name: pair.key.Value, Paths: r.patterns(pair)})
			}
			continue
		}
		var layer Layer
		for _, part := range fields {
			switch part.name {
			case "name":
				layer.Name = strings.TrimSpace(part.value.Value)
			case "paths":
				layer.Paths = r.patterns(part)
			default:
				r.fail(part.key, Unknown("key", part.key.Value, []string{"name", "paths"}))
			}
		}
		if layer.Name == "" || len(layer.Paths) == 0 {
			r.fail(item, errors.New(`a layer needs "name" and "paths"`))
		}
		layers = append(layers, layer)
	}
	return layers
}

// patterns returns valid globs as text.
func (r *configReader) patterns(f field) []string {
	r.globs(f)
	var patterns []string
	for _, item := range r.strings(f) {
		patterns = append(patterns, strings.TrimPrefix(cleanPattern(item.Value), "/"))
	}
	return patterns
}

func (r *configReader) thresholds(f field) []Threshold {
	var thresholds []Threshold
	for _, pair := range r.fields(f.value, `"thresholds"`) {
		value, err := strconv.Atoi(strings.TrimSpace(pair.value.Value))
		if err != nil || value < 0 {
			r.fail(pair.value, fmt.Errorf("threshold %.80q must be a whole number, 0 or more", pair.key.Value))
		}
		thresholds = append(thresholds, Threshold{Choice{pair.name, pair.key.Line}, value})
	}
	return thresholds
}
