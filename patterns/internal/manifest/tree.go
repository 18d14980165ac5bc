package manifest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"github.com/segmentio/encoding/json"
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

// Limits on a tree, each of whose values takes more memory than its text.
const (
	maxDepth  = 100
	maxValues = 2_000_000
	// maxFolded is the longest line that is parsed as YAML.
	maxFolded = 8 << 10
)

// jsonTree reads an object, which may have comments and trailing commas. Its error never quotes the text, which may hold a secret.
func jsonTree(text []byte) (*node, error) {
	if bytes.Count(text, []byte(",")) > maxValues {
		return absent, errTooMany
	}
	if root := strictJSONTree(text); root != nil {
		return root, nil
	}
	value, err := bounded.JSON(append(slices.Clip(text), '\n'))
	if err == nil {
		value.Standardize() // It keeps every offset.
		if root := strictJSONTree(value.Pack()); root != nil {
			return root, nil
		}
	}
	line := 1
	_, _ = fmt.Sscanf(strings.TrimPrefix(fmt.Sprint(err), "hujson: "), "line %d", &line)
	return absent, fmt.Errorf("it is cut short or is no valid JSON object, at line %d", min(line, lineAt(text, len(text))))
}

// strictJSONTree returns nil for anything but a valid object. It builds no other tree first, which would triple a lock file's cost.
func strictJSONTree(text []byte) *node {
	source := string(text)
	// pending has the values so far of each open list or object, and starts where those of each begin.
	var pending []node
	var starts []int
	var next node
	for tokens := json.NewTokenizer(text); tokens.Next(); {
		end := len(text) - tokens.Remaining()
		start := end - len(tokens.Value)
		next.at = cmp.Or(next.at, start)
		switch tokens.Delim {
		case ':':
			continue
		case '{', '[':
			if pending, starts = append(pending, next), append(starts, len(pending)+1); len(starts) > maxDepth {
				return nil
			}
		case '}', ']':
			first := starts[len(starts)-1]
			pending[first-1].children = slices.Clone(pending[first:])
			pending, starts = pending[:first], starts[:len(starts)-1]
		case 0:
			if next.text = strings.Trim(source[start:end], `"`); strings.Contains(next.text, `\`) {
				next.text = string(tokens.String())
			}
			if tokens.IsKey {
				next.key, next.text = next.text, ""
				continue
			}
			pending = append(pending, next)
		}
		next = node{}
	}
	if len(pending) != 1 || len(starts) > 0 || text[pending[0].at] != '{' || !json.Valid(text) {
		return nil
	}
	return &pending[0]
}

// maxReopened is how many of a table's last keys are searched for one that comes again.
const maxReopened = 200

// tomlTree keeps what it has read before an error. It leaves out the values of some keys.
func tomlTree(text []byte, skipped ...string) (*node, error) {
	if bytes.Count(text, []byte(","))+lineAt(text, len(text)) > maxValues {
		return absent, errTooMany
	}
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
			if keys.Next(); !slices.Contains(skipped, string(keys.Node().Data)) {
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

// open returns the node that a dotted key names. Within a list of tables it means the last.
func (n *node) open(expression *unstable.Node) *node {
	for keys, depth := expression.Key(), 0; keys.Next() && depth < maxDepth; depth++ {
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
	for parts := value.Children(); parts.Next() && depth < maxDepth; {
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
	if lineAt(text, len(text)) > maxValues {
		return absent, errTooMany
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
	isFolded := len("{}") < len(n.text) && len(n.text) <= maxFolded && n.text[0] == '{'
	if !isFolded || yaml.Unmarshal([]byte(n.text), &document) != nil || len(document.Content) == 0 {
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
