package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"github.com/tailscale/hujson"
	"go.yaml.in/yaml/v3"

	"lookover/internal/bounded"
)

// node is a value of JSON, TOML or an indented file, with its place. Decoding into structs would lose the places.
type node struct {
	key, text string
	// at is the offset of its key, or of itself if it has none.
	at       int
	children []node
}

var absent = &node{}

// get follows keys, and returns an empty node if one is missing.
func (n *node) get(keys ...string) *node {
	for _, key := range keys {
		parent := n
		n = absent
		for i := range parent.children {
			if parent.children[i].key == key {
				n = &parent.children[i]
				break
			}
		}
	}
	return n
}

// under returns the children of some of a node's children.
func (n *node) under(keys ...string) (all []node) {
	for _, key := range keys {
		all = append(all, n.get(key).children...)
	}
	return all
}

func (n *node) add(key string, at int) *node {
	n.children = append(n.children, node{key: key, at: at})
	return &n.children[len(n.children)-1]
}

func lineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }

// jsonTree reads an object. Its error never quotes the text, which may hold a secret.
func jsonTree(text []byte) (*node, error) {
	value, err := bounded.JSON(text)
	if _, isObject := value.Value.(*hujson.Object); err != nil || !isObject {
		line := 1
		_, _ = fmt.Sscanf(strings.TrimPrefix(fmt.Sprint(err), "hujson: "), "line %d", &line)
		return absent, fmt.Errorf("it is cut short or is no valid JSON object, at line %d", line)
	}
	root := &node{}
	root.fromJSON(&value, string(text))
	return root, nil
}

func (n *node) fromJSON(value *hujson.Value, text string) {
	switch v := value.Value.(type) {
	case hujson.Literal:
		n.text = jsonText(value, text)
	case *hujson.Array:
		n.children = make([]node, len(v.Elements))
		for i := range v.Elements {
			n.children[i].at = v.Elements[i].StartOffset
			n.children[i].fromJSON(&v.Elements[i], text)
		}
	case *hujson.Object:
		n.children = make([]node, len(v.Members))
		for i := range v.Members {
			member := &v.Members[i]
			n.children[i].key, n.children[i].at = jsonText(&member.Name, text), member.Name.StartOffset
			n.children[i].fromJSON(&member.Value, text)
		}
	}
}

func jsonText(value *hujson.Value, text string) string {
	written := text[value.StartOffset:value.EndOffset]
	if literal, ok := value.Value.(hujson.Literal); ok && strings.Contains(written, `\`) {
		return literal.String()
	}
	return strings.Trim(written, `"`)
}

// Limits on TOML: how deep it may be, and how many of a table's keys are searched for one that comes again.
const (
	maxTOMLDepth = 100
	maxReopened  = 200
)

// tomlTree keeps what it has read before an error. It leaves out the values of some keys.
func tomlTree(text []byte, skipped ...string) (*node, error) {
	var parser unstable.Parser
	root := &node{}
	table := root
	for parser.Reset(text); parser.NextExpression(); {
		switch expression := parser.Expression(); expression.Kind {
		case unstable.Table:
			table = root.open(expression)
		case unstable.ArrayTable:
			keys := expression.Key()
			keys.Next()
			table = root.open(expression).add("", int(keys.Node().Raw.Offset))
		case unstable.KeyValue:
			keys := expression.Key()
			if keys.Next(); !isAmong(keys.Node().Data, skipped) {
				table.open(expression).fromTOML(expression.Value(), 0)
			}
		default:
		}
	}
	if parser.Error() == nil {
		return root, nil
	}
	at := len(text)
	if fault, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok && len(fault.Highlight) > 0 {
		at = min(max(cap(text)-cap(fault.Highlight), 0), at)
	}
	return root, fmt.Errorf("it is cut short or is no valid TOML, at line %d", lineAt(text, at))
}

func isAmong(key []byte, keys []string) bool {
	for _, other := range keys {
		if string(key) == other {
			return true
		}
	}
	return false
}

// open returns the node that a dotted key names. Within a list of tables it means the last.
func (n *node) open(expression *unstable.Node) *node {
	for keys, depth := expression.Key(), 0; keys.Next() && depth < maxTOMLDepth; depth++ {
		if last := len(n.children) - 1; last >= 0 && n.children[last].key == "" {
			n = &n.children[last]
		}
		recent := node{children: n.children[max(0, len(n.children)-maxReopened):]}
		if known := recent.get(string(keys.Node().Data)); known != absent {
			n = known
		} else {
			n = n.add(string(keys.Node().Data), int(keys.Node().Raw.Offset))
		}
	}
	return n
}

func (n *node) fromTOML(value *unstable.Node, depth int) {
	if value.Kind != unstable.Array && value.Kind != unstable.InlineTable {
		n.text = string(value.Data)
		return
	}
	for parts := value.Children(); parts.Next() && depth < maxTOMLDepth; {
		if part := parts.Node(); part.Kind == unstable.KeyValue {
			n.open(part).fromTOML(part.Value(), depth+1)
		} else {
			n.add("", int(part.Raw.Offset)).fromTOML(part, depth+1)
		}
	}
}

// indentedTree reads "key: value" or "key value" on each line, nested by indentation. That is the format of Yarn 1 and of
// Bundler, and all of YAML that later Yarns and pnpm write, for which a YAML parser takes ten times as long as a review.
func indentedTree(text []byte, split func(line string) (key, value string)) (*node, error) {
	type level struct {
		indent int
		*node
	}
	open, next := []level{{-1, &node{}}}, 0
	var fault error
	for line := range strings.Lines(string(text)) {
		at, content := next, strings.TrimLeft(line, " ")
		indent := len(line) - len(content)
		next += len(line)
		if content = strings.TrimRight(content, " \r\n"); content == "" || content[0] == '#' {
			continue
		}
		if fault == nil && strings.HasPrefix(line, "<<<<<<<") {
			fault = fmt.Errorf("it has a merge conflict at line %d", lineAt(text, at))
		}
		for open[len(open)-1].indent >= indent {
			open = open[:len(open)-1]
		}
		n := open[len(open)-1].add("", at+indent)
		n.key, n.text = split(content)
		open = append(open, level{indent, n})
	}
	return open[0].node, fault
}

// splitEntry splits a line of YAML or of Yarn 1. A key that lists several quoted names keeps its inner quotes.
func splitEntry(line string) (key, value string) {
	end := 0
	if line[0] == '"' || line[0] == '\'' {
		end = 1 + max(0, strings.IndexByte(line[1:], line[0]))
	}
	if gap := strings.IndexByte(line[end:], ' '); gap >= 0 && line[len(line)-1] != ':' {
		line, value = line[:end+gap], line[end+gap+1:]
	}
	return unquote(strings.TrimSuffix(line, ":")), unquote(value)
}

func unquote(text string) string { return strings.Trim(text, `"' `) }

// unfolded returns a node of YAML with the children that it has in braces on its line, if any.
func (n *node) unfolded() *node {
	var document yaml.Node
	if len(n.text) <= len("{}") || n.text[0] != '{' || yaml.Unmarshal([]byte(n.text), &document) != nil || len(document.Content) == 0 {
		return n
	}
	var convert func(from *yaml.Node, to *node)
	convert = func(from *yaml.Node, to *node) {
		to.text = from.Value
		for i := 0; from.Kind == yaml.MappingNode && i+1 < len(from.Content); i += 2 {
			convert(from.Content[i+1], to.add(from.Content[i].Value, n.at))
		}
	}
	folded := &node{key: n.key, at: n.at}
	convert(document.Content[0], folded)
	return folded
}
