// Package request tells which fields of a request a function reads, by their
// keys. The interpreter knows that data is the client's; the checks of access
// also need to know that it is the field called "role" or "user_id".
package request

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// Part is where in a request a field travels.
type Part uint8

// The parts of a request.
const (
	// Data is the path, the query or the body.
	Data Part = iota + 1
	Cookie
	Header
)

// Field is one named value of a request.
type Field struct {
	Key  string
	Part Part
	// Span is where it is read.
	Span ir.Span
}

// Inputs are the variables of one function that hold something of the request.
type Inputs struct {
	// parts hold a whole part, fields one field, and carriers text or records built from fields.
	parts    map[string]Part
	fields   map[string]Field
	carriers map[string][]Field
}

const (
	roots     = "request req r c ctx self api ns"
	dataParts = "args form values json get_json GET POST data query_params path_params match_info params query body payload post Query Form PostForm"
	getters   = "get_argument get_body_argument get_query_argument FormValue PostFormValue PathValue Param Params Query DefaultQuery " +
		"PostForm QueryParam getParameter param query"
	supplied = "request req res response resp reply next self cls w r c ctx h db session conn info root model principal authentication args kwargs"
	binding  = "param params query body args arg header headers variable cookie path form attribute"
	// conversions change a value's type or form, and not what it stands for.
	conversions = "int str bool float Number String Boolean parseInt ObjectId UUID Atoi ParseInt ParseUint parseLong valueOf loads parse dict"
)

// Read finds a function's inputs. The parameters of a handler are inputs too.
func Read(fn *ir.Func, isHandler bool) *Inputs {
	in := &Inputs{parts: map[string]Part{}, fields: map[string]Field{}, carriers: map[string][]Field{}}
	for _, p := range fn.Params {
		if part, ok := parameterPart(p); ok && isHandler {
			in.fields[p.Name] = Field{keyOf(p), part, p.Span}
			in.parts[p.Name] = part
		}
	}
	for _, a := range clue.Own[*ir.Assign](fn) {
		in.assign(a)
	}
	return in
}

// keyOf returns the name that a parameter has in the request, which an annotation may give.
func keyOf(p ir.Param) string {
	for _, a := range p.Annotations {
		if call, ok := a.(*ir.Call); ok && len(call.Args) > 0 && words.Of(ir.LastName(call)).Has("query param variable header headers cookie") {
			if key, ok := ir.StringOf(call.Args[0].Value); ok {
				return key
			}
		}
	}
	return p.Name
}

func parameterPart(p ir.Param) (Part, bool) {
	declared := Declared(p)
	switch {
	case p.Name == "" || words.OneOf(p.Name, supplied) || IsCaller(p) || declared.Has("depends security inject* dep"):
		return 0, false
	case len(p.Annotations) > 0 && !clue.NamesIn(p.Annotations...).Has(binding):
		// The project's own decorator supplies it.
		return 0, false
	case declared.Has("cookie"):
		return Cookie, true
	case declared.Has("header headers"):
		return Header, true
	}
	return Data, true
}

// Declared returns the words of a parameter's type, default and annotations.
func Declared(p ir.Param) words.Text {
	return clue.NamesIn(slices.Concat(p.Annotations, []ir.Expr{p.Type, p.Default})...)
}

// IsCaller reports whether a framework or a guard fills a parameter with the signed-in user.
func IsCaller(p ir.Param) bool {
	declared := Declared(p)
	return (words.Of(p.Name) + declared).Has("current* principal authentication auth_user authenticated* logged* claims") ||
		declared.Has("depends security") && declared.Has("user auth* token jwt admin login verify* require* oauth* key") ||
		len(p.Annotations) > 0 && words.Of(ir.LastName(p.Annotations[0])).Has("user") || p.Name == "user" && declared == "__"
}

func (in *Inputs) assign(a *ir.Assign) {
	if a.Value == nil {
		return
	}
	part := in.partOf(a.Value)
	if pattern, ok := a.Target.(*ir.Record); ok && pattern.Kind == ir.Map {
		for _, item := range pattern.Items {
			if key, ok := ir.StringOf(item.Key); ok && part != 0 {
				in.fields[ir.LastName(bare(item.Value))] = Field{key, part, item.Value.Pos()}
			}
		}
		return
	}
	targets, isPattern := a.Target.(*ir.Record)
	if values, ok := a.Value.(*ir.Record); ok && isPattern && len(values.Items) == len(targets.Items) {
		for i, target := range targets.Items {
			in.assign(&ir.Assign{Target: target.Value, Value: values.Items[i].Value})
		}
		return
	}
	for _, name := range clue.Assigned(a) {
		field, isField := in.Field(a.Value)
		switch {
		case part != 0 && !isField:
			in.parts[name] = part
		case isField:
			in.fields[name] = field
		case builds(a.Value):
			in.carriers[name] = in.Within(a.Value)
		}
	}
}

func builds(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Text, *ir.Record:
		return true
	case *ir.Op:
		return e.Op == ir.Add || e.Op == ir.Modulo
	case *ir.Call:
		return words.OneOf(ir.LastName(e), "format Sprintf text")
	}
	return false
}

// bare strips conversions and defaults from an expression.
func bare(e ir.Expr) ir.Expr {
	switch x := e.(type) {
	case *ir.Cast:
		return bare(x.X)
	case *ir.Op:
		if (x.Op == ir.Or || x.Op == ir.Coalesce || x.Op == ir.Not) && len(x.Args) > 0 {
			return bare(x.Args[0])
		}
	case *ir.Call:
		if method, ok := x.Fn.(*ir.Member); ok && len(x.Args) == 0 && words.OneOf(method.Name, "strip trim lower toLowerCase toString copy dict to_dict") {
			return bare(method.X)
		}
		if len(x.Args) > 0 && words.OneOf(ir.LastName(x), conversions) {
			return bare(x.Args[0].Value)
		}
	}
	return e
}

// partOf returns the part of the request that an expression is as a whole, or 0.
func (in *Inputs) partOf(e ir.Expr) Part {
	e = bare(e)
	switch e := e.(type) {
	case *ir.Name:
		return in.parts[e.ID]
	case *ir.Call:
		if words.OneOf(ir.LastName(e), "Vars parse_args") {
			return Data
		}
		if len(e.Args) > 0 && e.Args[0].Name == "" {
			return 0
		}
	case *ir.Member:
	default:
		return 0
	}
	dotted := strings.TrimPrefix(ir.Dotted(e), "flask.")
	root, rest, _ := strings.Cut(dotted, ".")
	between, last, isLong := strings.Cut(rest, ".")
	if !isLong {
		last = between
	}
	switch {
	case !words.OneOf(root, roots):
	case isLong && !words.OneOf(between, "request req Request URL"), !isLong && root == "self":
	case words.OneOf(last, "cookies COOKIES"):
		return Cookie
	case words.OneOf(last, "headers Header META"):
		return Header
	case words.OneOf(last, dataParts):
		return Data
	}
	return 0
}

// Whole returns a part of the request that a value is, or that built text holds entire, or 0.
func (in *Inputs) Whole(e ir.Expr) Part {
	var pieces []ir.Expr
	switch e := e.(type) {
	case *ir.Text:
		pieces = e.Parts
	case *ir.Op:
		if builds(e) {
			pieces = e.Args
		}
	}
	for _, piece := range pieces {
		if part := in.Whole(piece); part != 0 {
			return part
		}
	}
	return in.partOf(e)
}

// Field returns the field that an expression reads, or that its variable holds.
func (in *Inputs) Field(e ir.Expr) (Field, bool) {
	var field Field
	switch e := bare(e).(type) {
	case *ir.Name:
		field = in.fields[e.ID]
	case *ir.Index:
		field = Field{ir.LastName(e), in.partOf(e.X), e.Span}
	case *ir.Member:
		field = Field{e.Name, in.partOf(e.X), e.Span}
	case *ir.Call:
		field = in.got(e)
	}
	return field, field.Key != "" && field.Part != 0
}

func (in *Inputs) got(call *ir.Call) Field {
	method, ok := call.Fn.(*ir.Member)
	if !ok {
		return Field{}
	}
	if len(call.Args) == 0 {
		return Field{clue.ValueName(call), in.partOf(method.X), call.Span}
	}
	key, _ := ir.StringOf(call.Args[0].Value)
	field := Field{Key: key, Span: call.Span}
	switch onRequest := words.OneOf(ir.LastName(method.X), roots); {
	case method.Name == "URLParam":
		field.Key, _ = ir.StringOf(call.Args[len(call.Args)-1].Value)
		field.Part = Data
	case onRequest && words.OneOf(method.Name, "get_cookie Cookie Cookies"):
		field.Part = Cookie
	case onRequest && words.OneOf(method.Name, "getHeader GetHeader header"):
		field.Part = Header
	case onRequest && words.OneOf(method.Name, getters):
		field.Part = Data
	case words.OneOf(method.Name, "get Get pop"):
		field.Part = in.partOf(method.X)
	}
	return field
}

// Within returns the fields that are used at or below a node.
func (in *Inputs) Within(root ir.Node) []Field {
	var found []Field
	ir.Walk(root, func(n ir.Node) bool {
		e, ok := n.(ir.Expr)
		if !ok {
			return true
		}
		field, isField := in.Field(e)
		if isField {
			found = append(found, field)
		} else if name, ok := e.(*ir.Name); ok {
			found = append(found, in.carriers[name.ID]...)
		}
		// Only the first operand of a default is stripped to, so the others are still to be seen.
		_, isOp := e.(*ir.Op)
		return !isField || isOp
	})
	return found
}
