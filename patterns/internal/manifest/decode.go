package manifest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/tailscale/hujson"

	"lookover/internal/bounded"
)

// maxDecoded bounds a manifest in JSON or TOML, whose decoder compares every two keys of a table.
const maxDecoded = 256 << 10

// DecodeJSON decodes JSON that may have comments and trailing commas, or returns nil. A field of the wrong type is left empty.
func DecodeJSON[T any](text []byte) *T {
	if len(text) > maxDecoded {
		return nil
	}
	value, err := bounded.JSON(append(slices.Clip(text), '\n'))
	if err != nil {
		return nil
	}
	value.Standardize()
	decoded := new(T)
	err = json.Unmarshal(value.Pack(), decoded)
	if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); err != nil && !mistyped {
		return nil
	}
	return decoded
}

// Targets is every string in a JSON value, in order: one path, a list of them, or a package's conditions.
type Targets []string

// UnmarshalJSON implements json.Unmarshaler.
func (t *Targets) UnmarshalJSON(text []byte) error {
	value, err := hujson.Parse(text)
	t.collect(value)
	return err
}

func (t *Targets) collect(value hujson.Value) {
	switch value := value.Value.(type) {
	case hujson.Literal:
		if value.Kind() == '"' {
			*t = append(*t, value.String())
		}
	case *hujson.Array:
		for _, element := range value.Elements {
			t.collect(element)
		}
	case *hujson.Object:
		for _, member := range value.Members {
			t.collect(member.Value)
		}
	}
}

// decodeTOML reports whether it could, and otherwise marks the manifest as partial.
func decodeTOML[T any](f *File, text []byte, into *T) bool {
	f.Partial = len(text) > maxDecoded || toml.Unmarshal(text, into) != nil
	return !f.Partial
}

// union is a value that its format allows to be text, a list or a table.
type union = any

// texts returns the text in a union, taking from a table only what is under a key.
func texts(value union, key string) (found []string) {
	switch value := value.(type) {
	case string:
		return []string{value}
	case []union:
		for _, element := range value {
			found = append(found, texts(element, key)...)
		}
	case map[string]union:
		return texts(value[key], key)
	}
	return found
}

// addTable adds a table of versions by library, each like a model.
func addTable[V any](f *File, table map[string]V, like Requirement) {
	for _, name := range sortedKeys(table) {
		r := like
		r.Name, r.Version = name, strings.Join(texts(table[name], "version"), " || ")
		if details, ok := union(table[name]).(map[string]union); ok {
			r.Extras, r.fork = texts(details["extras"], ""), cmp.Or(texts(details["package"], "")...)
			r.elsewhere = details["git"] != nil || details["path"] != nil || details["url"] != nil || details["file"] != nil
		}
		f.Requires = append(f.Requires, r)
	}
}

func sortedKeys[V any](table map[string]V) []string { return slices.Sorted(maps.Keys(table)) }

// decodeXML is as decodeTOML.
func decodeXML[T any](f *File, text []byte, into *T) bool {
	decoder := xml.NewDecoder(bytes.NewReader(text))
	decoder.Strict = false
	// The text is decoded already, whatever it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	f.Partial = decoder.Decode(into) != nil
	return !f.Partial
}

// looseAt models the requirements of a section, whose place the decoders do not tell.
// That is the first line to start with its heading, or else the heading's first mention.
func looseAt(text []byte, heading string, role Role) Requirement {
	for at, line := range lines(text) {
		if strings.HasPrefix(line, heading) {
			return Requirement{Role: role, Loose: true, At: at}
		}
	}
	return Requirement{Role: role, Loose: true, At: max(0, bytes.Index(text, []byte(heading)))}
}

// lines yields each line with its offset.
func lines(text []byte) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		at := 0
		for line := range bytes.Lines(text) {
			if !yield(at, strings.TrimRight(string(line), "\r\n")) {
				return
			}
			at += len(line)
		}
	}
}
