package facts

import (
	"slices"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// Table holds what each expression of a file's functions, and of the handlers
// that it registers, may be. What was seen on any path counts.
type Table map[ir.Expr]*Value

// Value is what is known of one expression.
type Value struct {
	// Names are its qualified names as the models spell them. For a call they are the callee's too.
	Names []string
	// Labels say what the models take it for, such as Caller.
	Labels []string
	// Constants are those that it may be.
	Constants []string
	// Listed are the constants in a list that it is, or that a library's call has made it of. Only a survey gives them.
	Listed []string
	// Classes are the project's classes that it is, holds, queries or is an instance of, with their ancestors.
	Classes []*ir.Class
	// Inputs are the parts of the request that it is, or was made from.
	Inputs []Input
	// Origins are those of all the data in it.
	Origins []spec.Origin
	// Sinks are the kinds of sink that a call is, and Callees the project's functions that it may call.
	Sinks   []string
	Callees []*ir.Func
	// Definitions are the expressions that a variable has been given so far, the latest first.
	Definitions []ir.Expr
}

// The labels that checks ask about.
const (
	// Request is a whole request, and Caller the signed-in user, their session or their token's claims.
	Request = "request"
	Caller  = "caller"
	// Secrets is all of the environment or of an application's settings.
	Secrets = "secrets"
	// AllFields turns a record into all of its fields.
	AllFields = "all-fields"
	// Upload is a file from a request. FileWrite writes a file at a given path, and FileOpen does so in a mode for writing.
	Upload    = "upload"
	FileWrite = "file-write"
	FileOpen  = "file-open"
	// Exits is a call that never returns. No model needs to give it.
	Exits = "exits"
	// PlainModel is a library's record of users that stores a password as it is given.
	PlainModel = "plain-model"
	// Zeroes makes a buffer of zeroes when it is given a length.
	Zeroes = "zeroes"
	// CookieSession sets up sessions that a cookie carries, with no defence against forged requests.
	CookieSession = "cookie-session"
	// CookieHook registers a handler for which the framework checks a session's cookie, and neither a token nor a role.
	CookieHook = "cookie-hook"
	// SiteChange alters a site's settings, users or content, whoever is calling.
	SiteChange = "site-change"
	// HeaderReader reads a header, though its name does not say so.
	HeaderReader = "header"
)

// Input is data from a request.
type Input struct {
	Part Part
	// Key names its field. It is "" for a whole part.
	Key string
	// Span is where it is read. It is empty if that is in another file.
	Span ir.Span
	// Form says what has become of it.
	Form Form
	// Guessed says that it is the request's by convention only, or came through a call that was not followed.
	Guessed bool
}

// Part is where in a request a field travels.
type Part uint8

// The parts of a request.
const (
	// Data is the path, the query or the body.
	Data Part = iota
	Cookie
	Header
)

// Form is how far a value is from the input that it was made of.
type Form uint8

// The forms, nearest first.
const (
	// Plain is the input itself, at most trimmed or encoded.
	Plain Form = iota
	// Converted is a number, a digest or the like.
	Converted
	// Spliced is text that was built around it.
	Spliced
	// Computed is the result of an unknown call that was given it.
	Computed
)

var unknown Value

// Of returns what is known of an expression, which may be nothing. The result must not be changed.
func (t Table) Of(e ir.Expr) *Value {
	if v := t[e]; v != nil {
		return v
	}
	return &unknown
}

// Is reports whether the value has a label.
func (v *Value) Is(label string) bool { return slices.Contains(v.Labels, label) }

// IsSink reports whether a call is a sink of one of some kinds.
func (v *Value) IsSink(kinds ...string) bool {
	return slices.ContainsFunc(v.Sinks, func(kind string) bool { return slices.Contains(kinds, kind) })
}

// Field returns the field of the request that the value is, perhaps converted.
func (v *Value) Field() (Input, bool) {
	at := slices.IndexFunc(v.Inputs, func(in Input) bool { return in.Key != "" && in.Form <= Converted })
	if at < 0 {
		return Input{}, false
	}
	return v.Inputs[at], true
}

// Part returns the part of the request that the value is whole, or that text holds whole.
func (v *Value) Part() (Part, bool) {
	at := slices.IndexFunc(v.Inputs, func(in Input) bool { return in.Key == "" && (in.Form == Plain || in.Form == Spliced) })
	if at < 0 {
		return Data, false
	}
	return v.Inputs[at].Part, true
}

// Resolved returns what a variable was last given, or else the expression itself.
func (t Table) Resolved(e ir.Expr) ir.Expr {
	if definitions := t.Of(e).Definitions; len(definitions) > 0 {
		return definitions[0]
	}
	return e
}

// Derives reports whether a test holds for any expression at or below a node, or
// for one that a variable there was given, however indirectly.
func (t Table) Derives(root ir.Node, test func(ir.Expr) bool) (found bool) {
	var seen map[ir.Expr]bool
	var visit func(ir.Node) bool
	visit = func(n ir.Node) bool {
		e, isExpr := n.(ir.Expr)
		if found = found || isExpr && test(e); found || !isExpr {
			return !found
		}
		for _, definition := range t.Of(e).Definitions {
			if seen == nil {
				seen = map[ir.Expr]bool{}
			}
			if !seen[definition] {
				seen[definition] = true
				ir.Walk(definition, visit)
			}
		}
		return !found
	}
	ir.Walk(root, visit)
	return found
}

// Fields returns the fields of the request that are used at or below a node, also in built text and in records.
func (t Table) Fields(root ir.Node) (fields []Input) {
	ir.Walk(root, func(n ir.Node) bool {
		e, _ := n.(ir.Expr)
		before := len(fields)
		for _, in := range t.Of(e).Inputs {
			if in.Key != "" && in.Form < Computed {
				fields = append(fields, in)
			}
		}
		if record := t.Resolved(e); record != e && IsLiteral(record) && record.Pos().End <= e.Pos().Start {
			fields = append(fields, t.Fields(record)...)
		}
		return len(fields) == before
	})
	return fields
}

// IsLiteral reports whether an expression spells out a record or a new object, or takes the address of one.
func IsLiteral(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Op:
		return e.Op == ir.Address && IsLiteral(e.Args[0])
	case *ir.Call:
		return e.New
	}
	_, isRecord := e.(*ir.Record)
	return isRecord
}
