package terraform

import (
	"path"
	"slices"
	"strings"

	"lookover/internal/bounded"

	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// call knows the functions that carry settings around. The result of any other is unknown.
func (s scope) call(e *hclsyntax.FunctionCallExpr) Value {
	args := s.evalAll(e.Args)
	if last := len(args) - 1; e.ExpandFinal && last >= 0 {
		spread := args[last]
		if args = append(args[:last], s.itemsOf(spread)...); spread.Kind != List || spread.partial {
			args = append(args, unknown)
		}
	}
	switch e.Name {
	case "concat":
		return s.concat(args)
	case "setunion":
		return s.toSet(s.concat(args))
	case "merge":
		return s.merge(args)
	case "try":
		return firstOf(args, func(v Value) bool { return v.Kind != Absent })
	case "coalesce":
		return firstOf(args, func(v Value) bool { return v.IsSet() && !v.Is("") })
	case "coalescelist":
		return firstOf(args, func(v Value) bool { return !v.IsEmpty() })
	}
	switch {
	case e.Name == "lookup" && len(args) == 3:
		return firstOf([]Value{s.index(args[0], args[1]), args[2]}, func(v Value) bool { return v.Kind != Absent })
	case len(args) == 1:
		return s.callWithOne(e.Name, args[0])
	case len(args) == 2:
		return s.callWithTwo(e.Name, args[0], args[1])
	}
	return unknown
}

func (s scope) callWithOne(name string, v Value) Value {
	switch {
	case name == "can" && !v.isUnsure():
		return truth(v.Kind != Absent)
	case v.Kind == Absent:
		return v
	case name == "jsonencode" && v.Kind == Scalar:
		var text strings.Builder
		s.write(&text, v, true)
		return scalar(text.String()).from(v)
	}
	switch name {
	case "jsonencode", "tolist", "tomap", "tostring", "tonumber", "tobool", "sensitive", "nonsensitive", "sort", "distinct":
		return v
	case "toset":
		return s.toSet(v)
	case "jsondecode":
		if s.spend(len(v.Text)) {
			return v.Decoded()
		}
	case "lower", "upper", "trimspace", "chomp":
		return s.retext(v, name)
	case "file":
		return s.read(v)
	}
	if !v.isCollection() {
		return unknown
	}
	return s.ofCollection(name, v)
}

func (s scope) retext(v Value, function string) Value {
	if v.Kind != Scalar || !s.spend(len(v.Text)/bytesPerStep) {
		return v
	}
	switch function {
	case "lower":
		v.Text = strings.ToLower(v.Text)
	case "upper":
		v.Text = strings.ReplaceAll(strings.ToUpper(v.Text), strings.ToUpper(hole), hole)
	default:
		v.Text = strings.TrimSpace(v.Text)
	}
	return v
}

func (s scope) ofCollection(function string, v Value) Value {
	items := s.itemsOf(v)
	switch {
	case function == "length" && !v.partial:
		return number(float64(len(items)))
	case function == "values":
	case function == "keys":
		for i := range items {
			items[i] = v.keyAt(i)
		}
	case function == "compact":
		items = slices.DeleteFunc(items, func(item Value) bool { return !item.IsSet() || item.Is("") })
	case function == "flatten" && s.payFor(v):
		items = v.Each()
		v.partial = v.partial || slices.ContainsFunc(items, func(item Value) bool { return item.isUnsure() || item.Perhaps })
	default:
		return unknown
	}
	return Value{Kind: List, items: items, partial: v.partial}
}

func (s scope) callWithTwo(name string, a, b Value) Value {
	switch at, isNumber := b.Int(); {
	case name == "lookup":
		return s.index(a, b)
	case name == "element" && isNumber && len(a.items) > 0:
		return s.index(a, number(float64(at%len(a.items))))
	case name == "join":
		return s.join(a, b)
	case name == "split" && a.IsKnown() && b.Kind == Scalar && s.spend(len(b.Text)):
		parts := Value{Kind: List, partial: !b.IsKnown()}
		for part := range strings.SplitSeq(b.Text, a.Text) {
			parts.items = append(parts.items, scalar(part).from(b))
		}
		return parts
	case name == "contains" && a.Kind == List && b.IsKnown():
		items := s.itemsOf(a)
		found := slices.ContainsFunc(items, func(item Value) bool { return item.IsKnown() && item.Text == b.Text })
		if found || !a.partial && !slices.ContainsFunc(items, func(item Value) bool { return !item.IsKnown() }) {
			return truth(found)
		}
	case name == "templatefile":
		return s.render(s.read(a), b)
	}
	return unknown
}

func firstOf(values []Value, test func(Value) bool) Value {
	if at := slices.IndexFunc(values, test); at >= 0 {
		return values[at]
	}
	return Value{}
}

func (s scope) concat(lists []Value) Value {
	all := list(nil)
	for _, v := range lists {
		all.partial = all.partial || v.partial || v.Kind != List
		if v.Kind == List {
			all.items = append(all.items, s.itemsOf(v)...)
		} else if v.isUnsure() {
			all.items = append(all.items, v)
		}
	}
	return all
}

func (s scope) merge(maps []Value) Value {
	all := newEntries()
	for _, v := range maps {
		if all.partial = all.partial || v.partial || v.isUnsure(); v.Kind != Map {
			continue
		}
		for i, item := range s.itemsOf(v) {
			all.set(v.keys[i], item)
		}
	}
	return all.Value
}

// toSet makes each item its own key.
func (s scope) toSet(v Value) Value {
	if v.Kind != List {
		return v
	}
	set := Value{Kind: List, items: s.itemsOf(v), partial: v.partial}
	for _, item := range set.items {
		if item.Kind != Scalar {
			item.Text = hole
		}
		set.keys = append(set.keys, item.Text)
	}
	return set
}

func (s scope) join(separator, items Value) Value {
	if items.Kind != List || items.partial || !separator.IsKnown() || !s.spend(len(items.items)*len(separator.Text)/bytesPerStep) {
		return unknown
	}
	return s.joined(s.itemsOf(items), separator.Text)
}

// moduleFolder stands for path.module, so that it is told from a path that is relative to the root module.
const moduleFolder = "${path.module}"

// read returns the text of a project's file.
func (s scope) read(name Value) Value {
	if !name.IsKnown() || path.IsAbs(name.Text) {
		return unknown
	}
	dir := s.root().Dir
	relative, inModule := strings.CutPrefix(name.Text, moduleFolder)
	if inModule {
		dir = s.Dir
	}
	file := s.files.Unparsed(path.Join(dir, relative))
	if file == nil || !s.spend(len(file.Text)) {
		return unknown
	}
	return scalar(string(file.Text))
}

func (s scope) render(template, variables Value) Value {
	parsed, ok := bounded.HCLTemplate([]byte(template.Text))
	if template.Kind != Scalar || !ok {
		return unknown
	}
	inner := scope{Module: s.Module}
	for i, v := range s.itemsOf(variables) {
		inner = inner.with(variables.keyAt(i).Text, v)
	}
	return inner.joined([]Value{inner.eval(parsed)}, "")
}
