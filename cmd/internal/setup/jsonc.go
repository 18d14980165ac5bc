package setup

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"lookover/internal/bounded"

	"github.com/tailscale/hujson"
)

const (
	byteOrderMark = "\ufeff"
	whitespace    = " \t\r\n"
)

// A document is a JSON file, perhaps with comments and trailing commas, that
// can be edited without disturbing the bytes around the edit.
type document struct {
	root hujson.Value
	// mark, newline and unit are the file's own byte order mark, line end and step of indentation.
	mark, newline, unit string
}

func parseDocument(content []byte) (*document, error) {
	if bytes.IndexByte(content, 0) >= 0 {
		return nil, errors.New("it is not UTF-8 text")
	}
	d := &document{newline: newlineOf(content), unit: "  "}
	if rest, marked := bytes.CutPrefix(content, []byte(byteOrderMark)); marked {
		content, d.mark = rest, byteOrderMark
	}
	root, err := bounded.JSON(slices.Clone(content))
	if err != nil {
		// A file with nothing but comments, or nothing at all, is an empty configuration.
		var emptyErr error
		if root, emptyErr = bounded.JSON([]byte(endLine(string(content), d.newline) + "{}" + d.newline)); emptyErr != nil {
			place, cause, _ := strings.Cut(strings.TrimPrefix(err.Error(), "hujson: "), ": ")
			return nil, errors.New(place + ": " + withoutQuotation(cause))
		}
	}
	top, ok := root.Value.(*hujson.Object)
	if !ok {
		return nil, errors.New("it does not hold a JSON object")
	}
	if len(top.Members) > 0 {
		if indent, ownLine := indentOf(top.Members[0].Name.BeforeExtra); ownLine && indent != "" {
			d.unit = indent
		}
	}
	d.root = root
	return d, nil
}

func newlineOf(content []byte) string {
	if bytes.Contains(content, []byte("\r\n")) {
		return "\r\n"
	}
	return "\n"
}

func endLine(text, newline string) string {
	if text == "" || strings.HasSuffix(text, "\n") {
		return text
	}
	return text + newline
}

// indentOf returns the indentation of what follows some space and comments, if it starts a line.
func indentOf(before hujson.Extra) (indent string, ownLine bool) {
	i := bytes.LastIndexByte(before, '\n')
	line := string(before[i+1:])
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))], i >= 0
}

func (d *document) bytes() []byte { return append([]byte(d.mark), d.root.Pack()...) }

// isEmpty reports whether the file holds nothing that anyone wrote.
func (d *document) isEmpty() bool {
	return strings.Join(strings.Fields(string(d.root.Pack())), "") == "{}"
}

// A node is an object or array in a document, at a depth that sets its indentation.
type node struct {
	*hujson.Value
	doc   *document
	depth int
}

func (d *document) top() node { return node{&d.root, d, 0} }

// index is that of an object's last member of a name, which is the one that clients use, or -1.
func (n node) index(name string) int {
	if object, ok := n.Value.Value.(*hujson.Object); ok {
		for i, member := range slices.Backward(object.Members) {
			if literal, ok := member.Name.Value.(hujson.Literal); ok && literal.String() == name {
				return i
			}
		}
	}
	return -1
}

// children are an object's values or an array's elements.
func (n node) children() []node {
	var all []node
	switch container := n.Value.Value.(type) {
	case *hujson.Object:
		for i := range container.Members {
			all = append(all, node{&container.Members[i].Value, n.doc, n.depth + 1})
		}
	case *hujson.Array:
		for i := range container.Elements {
			all = append(all, node{&container.Elements[i], n.doc, n.depth + 1})
		}
	}
	return all
}

func (n node) member(name string) (node, bool) {
	i := n.index(name)
	if i < 0 {
		return node{}, false
	}
	return n.children()[i], true
}

// at returns a member of a member.
func (n node) at(outer, inner string) (node, bool) {
	if object, ok := n.member(outer); ok {
		return object.member(inner)
	}
	return node{}, false
}

// ensureList is at for a list, which it adds if it is absent.
func (n node) ensureList(outer, inner string) (node, error) {
	object, err := n.ensure(outer, "{}")
	if err != nil {
		return node{}, err
	}
	return object.ensure(inner, "[]")
}

// pruneList undoes ensureList, as far as nothing is left in what it added.
func (n node) pruneList(outer, inner string) {
	if object, ok := n.member(outer); ok {
		object.prune(inner)
		n.prune(outer)
	}
}

// ensure returns the member of a name, having added it as empty, "{}" or "[]", if it was absent.
func (n node) ensure(name, empty string) (node, error) {
	if n.index(name) < 0 {
		n.add(name, json.RawMessage(empty))
	}
	child, _ := n.member(name)
	if byte(child.Value.Value.Kind()) != empty[0] {
		return node{}, fmt.Errorf("%q is not of the form %c...%c", name, empty[0], empty[1])
	}
	return child, nil
}

// decode reads a node as standard JSON.
func decode[T any](n node) (T, error) {
	standard := n.Clone()
	standard.Standardize()
	var value T
	err := json.Unmarshal(standard.Pack(), &value)
	return value, err
}

// edges returns the space and comments before each child, and those before the closing bracket.
func (n node) edges() (before []*hujson.Extra, closing *hujson.Extra) {
	switch container := n.Value.Value.(type) {
	case *hujson.Object:
		for i := range container.Members {
			before = append(before, &container.Members[i].Name.BeforeExtra)
		}
		closing = &container.AfterExtra
	case *hujson.Array:
		for i := range container.Elements {
			before = append(before, &container.Elements[i].BeforeExtra)
		}
		closing = &container.AfterExtra
	}
	return before, closing
}

// layout says how a new child of the node is to be written.
func (n node) layout() (indent string, ownLine bool) {
	if before, _ := n.edges(); len(before) > 0 {
		return indentOf(*before[len(before)-1])
	}
	return strings.Repeat(n.doc.unit, n.depth+1), true
}

func (n node) format(encoded json.RawMessage) hujson.Value {
	if indent, ownLine := n.layout(); ownLine {
		var indented bytes.Buffer
		_ = json.Indent(&indented, encoded, indent, n.doc.unit) // encoded is our own
		encoded = bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte(n.doc.newline))
	}
	value, _ := hujson.Parse(encoded)
	return value
}

// add appends a member to an object or, ignoring name, an element to an array.
func (n node) add(name string, encoded json.RawMessage) {
	value, siblings := n.format(encoded), n.children()
	_, closing := n.edges()
	// Comments before the closing bracket are about the child that was last.
	comments := strings.TrimRight(string(*closing), whitespace)
	space := string(*closing)[len(comments):]
	indent, ownLine := n.layout()
	before := comments + " "
	if ownLine || comments != "" && strings.Contains(space, "\n") {
		before = comments + n.doc.newline + indent
	}
	if len(siblings) == 0 && !strings.Contains(space, "\n") {
		space = n.doc.newline + strings.Repeat(n.doc.unit, n.depth)
	}
	if len(siblings) > 0 && siblings[len(siblings)-1].AfterExtra != nil {
		value.AfterExtra = hujson.Extra{} // the file's style has a trailing comma
	}
	*closing = hujson.Extra(space)
	switch container := n.Value.Value.(type) {
	case *hujson.Object:
		value.BeforeExtra = hujson.Extra(" ")
		key := hujson.Value{BeforeExtra: hujson.Extra(before), Value: hujson.String(name)}
		container.Members = append(container.Members, hujson.ObjectMember{Name: key, Value: value})
	case *hujson.Array:
		value.BeforeExtra = hujson.Extra(before)
		container.Elements = append(container.Elements, value)
	}
}

// replace gives a child a new value in the same place.
func (n node) replace(i int, encoded json.RawMessage) {
	n.children()[i].Value.Value = n.format(encoded).Value
}

// remove takes out a child and keeps the comments around it.
func (n node) remove(i int) {
	before, closing := n.edges()
	children := n.children()
	following := closing
	if i+1 < len(children) {
		following = before[i+1]
	} else if i > 0 && children[i].AfterExtra == nil {
		// The child before becomes the last, and must not gain a trailing comma.
		*before[i] = slices.Concat(children[i-1].AfterExtra, *before[i])
		children[i-1].AfterExtra = nil
	} else if i > 0 && children[i-1].AfterExtra == nil {
		children[i-1].AfterExtra = hujson.Extra{} // nor lose one
	}
	kept := string(*before[i]) + string(children[i].AfterExtra)
	comments := strings.TrimRight(kept, whitespace)
	if comments != "" && strings.Contains(kept[len(comments):], "\n") && !bytes.HasPrefix(*following, []byte(n.doc.newline)) {
		comments = kept // it may end in a line comment, which needs its line end
	}
	*following = append(hujson.Extra(comments), *following...)
	if len(children) == 1 && len(bytes.TrimSpace(*closing)) == 0 {
		*closing = nil
	}
	switch container := n.Value.Value.(type) {
	case *hujson.Object:
		container.Members = slices.Delete(container.Members, i, i+1)
	case *hujson.Array:
		container.Elements = slices.Delete(container.Elements, i, i+1)
	}
}

// prune removes a member that holds nothing, not even a comment.
func (n node) prune(name string) {
	child, ok := n.member(name)
	if !ok {
		return
	}
	if before, closing := child.edges(); closing != nil && len(before) == 0 && len(bytes.TrimSpace(*closing)) == 0 {
		n.remove(n.index(name))
	}
}

// encode writes one of our own values as JSON.
func encode[T any](value T) json.RawMessage {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // strings, lists and structs of them always encode
	return bytes.TrimSpace(out.Bytes())
}
