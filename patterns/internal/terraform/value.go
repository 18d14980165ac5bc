package terraform

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tailscale/hujson"
	"github.com/zclconf/go-cty/cty"

	"lookover/internal/bounded"
	"lookover/patterns/internal/ir"
)

// Kind is the form of a value.
type Kind uint8

// The kinds.
const (
	// Absent is an argument that is not set, or an entry that a map lacks.
	Absent Kind = iota
	Null
	// Unknown is only known once Terraform runs.
	Unknown
	// Scalar is a text, a number or a truth value, between which Terraform converts freely.
	Scalar
	List
	Map
	// Either is one of its Items, by a condition that is unknown.
	Either
)

// hole stands in a text for an unknown part. It is a number, so a policy still parses as JSON whether it is quoted or not.
const hole = "-0.0e-99"

// Value is what is known of an expression. A nested block is an item of a list under the block's type.
type Value struct {
	Kind Kind
	// Text is a Scalar's text, or the reference that an Unknown stands for, if it is one.
	Text string
	// Way holds the places that the value has passed through, from where it was written.
	Way []Place
	// Perhaps says that it was reached through a condition that is unknown.
	Perhaps bool

	items []Value
	// keys name the items of a map, and of a set.
	keys []string
	// partial says that a collection may have further items.
	partial bool
}

// Place is a name with the value that it is given.
type Place struct {
	File *ir.File
	Span ir.Span
	Name string
	Role Role
}

// Role is what a place does with a value.
type Role uint8

// The roles.
const (
	// Setting is an argument, a local or an entry of a map.
	Setting Role = iota
	// Default is a variable's default.
	Default
	// Input is a variable's value in a .tfvars file, or an argument of a module's call.
	Input
)

var (
	unknown = Value{Kind: Unknown}
	null    = Value{Kind: Null}
)

func scalar(text string) Value { return Value{Kind: Scalar, Text: text} }
func truth(holds bool) Value   { return scalar(strconv.FormatBool(holds)) }
func number(n float64) Value   { return scalar(strconv.FormatFloat(n, 'f', -1, 64)) }
func list(items []Value) Value { return Value{Kind: List, items: items} }

func constant(c cty.Value) Value {
	switch {
	case !c.IsKnown():
		return unknown
	case c.IsNull():
		return null
	case c.Type() == cty.String:
		return scalar(c.AsString())
	case c.Type() == cty.Bool:
		return truth(c.True())
	case c.Type() == cty.Number:
		n, _ := c.AsBigFloat().Float64()
		return number(n)
	}
	return unknown
}

// IsSet reports whether an argument is given something.
func (v Value) IsSet() bool { return v.Kind != Absent && v.Kind != Null }

// IsKnown reports whether the value is a scalar with no unknown part.
func (v Value) IsKnown() bool { return v.Kind == Scalar && !strings.Contains(v.Text, hole) }

// IsEmpty reports whether the value is surely nothing, or a collection of nothing.
func (v Value) IsEmpty() bool {
	return !v.IsSet() || v.isCollection() && len(v.items) == 0 && !v.partial
}

// Is reports whether the value is one of some texts, in any case.
func (v Value) Is(texts ...string) bool {
	return v.Kind == Scalar && slices.ContainsFunc(texts, func(text string) bool { return strings.EqualFold(text, v.Text) })
}

// Int returns a whole number.
func (v Value) Int() (int, bool) {
	n, err := strconv.Atoi(v.Text)
	return n, err == nil && v.Kind == Scalar
}

func (v Value) isCollection() bool { return v.Kind == List || v.Kind == Map }
func (v Value) isUnsure() bool     { return v.Kind == Unknown || v.Kind == Either }

// Get returns the first of some entries of a map that is set.
func (v Value) Get(keys ...string) (entry Value) {
	for _, key := range keys {
		switch at := slices.Index(v.keys, key); {
		case v.Kind == Map && at >= 0:
			entry = v.item(at)
		case v.Kind == Unknown && v.Text != "":
			entry = Value{Kind: Unknown, Text: v.Text + "." + key, Way: v.Way}
		case v.isUnsure() || v.partial:
			entry = unknown
		}
		if entry.IsSet() {
			break
		}
	}
	return entry
}

// Keys returns the names of a map's entries.
func (v Value) Keys() []string { return v.keys }

// Each returns the items of a list and of the lists in it, the options of a choice, or else the value itself.
func (v Value) Each() []Value { return v.appendEach(nil) }

func (v Value) appendEach(all []Value) []Value {
	switch {
	case v.Kind == List || v.Kind == Either:
		for i := range v.items {
			all = v.item(i).appendEach(all)
		}
	case v.IsSet():
		all = append(all, v)
	}
	return all
}

// Find returns the first scalar among Each that passes a test.
func (v Value) Find(test func(text string) bool) (Value, bool) {
	for _, item := range v.Each() {
		if item.Kind == Scalar && test(item.Text) {
			return item, true
		}
	}
	return Value{}, false
}

// FindAny returns the first scalar among Each that is one of some texts, in any case.
func (v Value) FindAny(texts ...string) (Value, bool) {
	return v.Find(func(text string) bool { return scalar(text).Is(texts...) })
}

func (v Value) item(at int) Value { return v.items[at].from(v) }

func (v Value) all() []Value {
	items := make([]Value, len(v.items))
	for i := range items {
		items[i] = v.item(i)
	}
	return items
}

// from continues the way of a part along that of the whole.
func (v Value) from(whole Value) Value {
	v.Perhaps = v.Perhaps || whole.Perhaps || whole.Kind == Either
	for _, place := range whole.Way {
		v = v.through(place)
	}
	return v
}

// through adds a place to the value's way. One that only encloses the last adds its role alone.
func (v Value) through(place Place) Value {
	const longestWay = 12
	n := len(v.Way)
	if n > 0 && v.Way[n-1].File == place.File && place.Span.Contains(v.Way[n-1].Span) {
		if place.Role == Setting {
			return v
		}
		place.Span, n = v.Way[n-1].Span, n-1
	}
	n = min(n, longestWay-1)
	v.Way = append(v.Way[:n:n], place)
	return v
}

// entries builds a map in which a later entry replaces an earlier.
type entries struct {
	Value
	index map[string]int
}

func newEntries() *entries { return &entries{Value{Kind: Map}, map[string]int{}} }

func (e *entries) set(key string, v Value) {
	if at, known := e.index[key]; known {
		e.items[at] = v
		return
	}
	e.index[key] = len(e.items)
	e.keys, e.items = append(e.keys, key), append(e.items, v)
}

// add appends to the list under a key, which only add may have made.
func (e *entries) add(key string, more ...Value) {
	at, known := e.index[key]
	if !known {
		e.set(key, list(more))
		return
	}
	e.items[at] = list(append(e.items[at].items, more...))
}

// Decoded returns what a JSON text holds. What jsonencode was given is never turned into text, and stays as it is.
func (v Value) Decoded() Value {
	if v.Kind != Scalar {
		return v
	}
	parsed, err := bounded.JSON([]byte(v.Text))
	if err != nil {
		return unknown
	}
	return fromJSON(parsed).from(v)
}

func fromJSON(parsed hujson.Value) Value {
	switch v := parsed.Value.(type) {
	case *hujson.Object:
		object := newEntries()
		for _, member := range v.Members {
			object.set(fromJSON(member.Name).Text, fromJSON(member.Value))
		}
		return object.Value
	case *hujson.Array:
		items := make([]Value, len(v.Elements))
		for i, element := range v.Elements {
			items[i] = fromJSON(element)
		}
		return list(items)
	case hujson.Literal:
		if v.Kind() == 'n' {
			return null
		}
		if text := v.String(); text != hole {
			return scalar(text)
		}
	}
	return unknown
}
