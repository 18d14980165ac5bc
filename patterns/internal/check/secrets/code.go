package secrets

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

// reader collects the candidates of one parsed file.
type reader struct {
	file *check.File
	// constants holds what each variable or field is given, or nil if it is given two things.
	constants map[string]ir.Expr
	// uses are the arguments that are known to be credentials, whose constants
	// are looked up once the whole file is read.
	uses  []func()
	found []candidate
	// index finds a literal's candidate by its start.
	index map[int32]int
}

// inCode finds the constants that are assigned to, compared with, passed as or the default of a credential.
func inCode(file *check.File) []candidate {
	r := &reader{file: file, constants: map[string]ir.Expr{}, index: map[int32]int{}}
	file.Code.Walk(r.visit)
	for _, use := range r.uses {
		use()
	}
	return r.found
}

func (r *reader) visit(n ir.Node) bool {
	switch n := n.(type) {
	case *ir.Assign:
		r.assignment(n)
	case *ir.Class:
		for _, field := range n.Fields {
			if !n.Enum {
				r.bind(field.Name, field.Value)
			}
		}
	case *ir.Func:
		r.function(n)
	case *ir.Record:
		r.record(n)
		return !slices.ContainsFunc(n.Items, func(item ir.Item) bool { return isExample(keyOf(item)) })
	case *ir.Call:
		r.call(n)
		return !slices.ContainsFunc(n.Args, func(a ir.Arg) bool { return isExample(a.Name) })
	case *ir.Op:
		r.operation(n)
	}
	return true
}

// isExample reports whether a key holds an example for an API's documentation.
func isExample(key string) bool { return key == "example" || key == "examples" }

func keyOf(item ir.Item) string {
	key, _ := ir.StringOf(item.Key)
	return key
}

func (r *reader) assignment(a *ir.Assign) {
	if pattern, ok := a.Target.(*ir.Record); ok {
		if values, ok := a.Value.(*ir.Record); ok && len(values.Items) == len(pattern.Items) && pattern.Kind != ir.Map {
			for i, item := range pattern.Items {
				r.bind(ir.LastName(item.Value), values.Items[i].Value)
			}
		}
		return
	}
	name := ir.LastName(a.Target)
	r.bind(name, a.Value)
	// A web application's own setting is in use by being set.
	if words.NextStem(name, 0) < 0 {
		return
	}
	owner := ir.Dotted(a.Target)
	isSetting := strings.HasSuffix(owner, ".config") || strings.HasSuffix(owner, "app.secret_key")
	if isSetting && words.CredentialOf(name) == signingKey {
		r.use(name, signingKey, a.Value)
	} else if owner == "app.keys" {
		r.use(owner, signingKey, a.Value)
	}
}

func (r *reader) bind(name string, value ir.Expr) {
	if name == "" || value == nil {
		return
	}
	if _, twice := r.constants[name]; twice {
		r.constants[name] = nil
	} else {
		r.constants[name] = value
	}
	r.give(name, words.CredentialOf(name), assigned, value)
	if table, ok := value.(*ir.Record); ok {
		r.accounts(name, table)
	}
}

// accounts reads a table of passwords by user name, which is known by its name and its administrator.
func (r *reader) accounts(name string, table *ir.Record) {
	if !slices.ContainsFunc(table.Items, func(item ir.Item) bool { return words.OneOf(keyOf(item), "admin root") }) ||
		!words.OneOf(strings.ToLower(name), "users users_db user_db valid_users accounts credentials passwords logins") {
		return
	}
	for _, item := range table.Items {
		if text, _ := ir.StringOf(item.Value); hasDigit(text) || isCommonPassword(text) {
			r.give(name, password, configured, item.Value)
		}
	}
}

func (r *reader) function(f *ir.Func) {
	for _, p := range f.Params {
		r.constants[p.Name] = nil
		r.give(p.Name, words.CredentialOf(p.Name), assigned, p.Default)
	}
	if len(f.Body) == 1 {
		if exit, ok := f.Body[0].(*ir.Exit); ok && exit.Kind == ir.Return {
			r.give(f.Name, words.CredentialOf(f.Name), assigned, exit.Value)
		}
	}
}

func (r *reader) record(record *ir.Record) {
	if record.Kind != ir.Map {
		return
	}
	args := make([]ir.Arg, len(record.Items))
	for i, item := range record.Items {
		args[i] = ir.Arg{Name: keyOf(item), Value: item.Value}
	}
	r.named(args)
}

// named reads keyword arguments or a record's entries. A password beside a host is one that logs in.
func (r *reader) named(args []ir.Arg) {
	for _, a := range args {
		if inner, ok := a.Value.(*ir.Record); ok && a.Name != "" {
			for _, item := range inner.Items {
				if key := keyOf(item); key == "key" || key == "secret" {
					name := under(a.Name, key)
					r.give(name, words.CredentialOf(name), assigned, item.Value)
				}
			}
		}
		role := words.CredentialOf(a.Name)
		if role == noRole || strings.Contains(a.Name, " ") || strings.HasPrefix(a.Name, "/") {
			continue
		}
		r.give(a.Name, role, assigned, a.Value)
		if role == password && slices.ContainsFunc(args, namesAccount) {
			r.give(a.Name, role, configured, a.Value)
		}
		if role == password && slices.ContainsFunc(args, namesServer) {
			r.use(a.Name, role, a.Value)
		}
	}
}

func namesAccount(a ir.Arg) bool {
	value, _ := ir.StringOf(a.Value)
	return a.Name == "email" && strings.Contains(value, "@") || words.OneOf(a.Name, "user username") && isCommonPassword(value)
}

// namesServer is false for {host: "host"}, which maps one name to another.
func namesServer(a ir.Arg) bool {
	value, _ := ir.StringOf(a.Value)
	return words.OneOf(strings.ToLower(a.Name), "host hostname addr server database dbname db") && !strings.Contains(strings.ToLower(value), strings.ToLower(a.Name)+" ") &&
		!strings.EqualFold(value, a.Name)
}

func (r *reader) operation(op *ir.Op) {
	switch {
	case op.Op == ir.Equal && len(op.Args) == 2:
		r.comparison(op.Args[0], op.Args[1])
	case (op.Op == ir.Or || op.Op == ir.Coalesce) && len(op.Args) > 1:
		name := subject(op.Args[0])
		r.give(name, words.CredentialOf(name), fallback, op.Args[len(op.Args)-1])
	}
}

func (r *reader) comparison(a, b ir.Expr) {
	for _, pair := range [...][2]ir.Expr{{a, b}, {b, a}} {
		name := subject(pair[0])
		r.give(name, words.CredentialOf(name), compared, pair[1])
	}
}

// subject names what an expression reads: a variable, a field, or the key that a lookup is given.
func subject(e ir.Expr) string {
	call, ok := e.(*ir.Call)
	if !ok {
		return ir.LastName(e)
	}
	if len(call.Args) > 0 {
		key, _ := ir.StringOf(call.Args[0].Value)
		return key
	}
	if member, ok := call.Fn.(*ir.Member); ok && words.OneOf(member.Name, "trim strip toString Trim ToString") {
		return subject(member.X)
	}
	return ir.LastName(e)
}

// give notes the literals that a value may be.
func (r *reader) give(name string, role words.Credential, use use, value ir.Expr) {
	if role != noRole {
		r.literals(value, use, 0, r.adder(name, role))
	}
}

func (r *reader) adder(name string, role words.Credential) func(*ir.Lit, use) {
	return func(lit *ir.Lit, use use) {
		if strings.HasPrefix(r.file.Code.Source(lit), ":") && r.file.Code.Source(lit) != lit.Text {
			return // A symbol is a name.
		}
		r.add(candidate{name: name, role: role, use: use, value: lit.Text, span: r.content(lit)})
	}
}

// use notes a value that is known to be used as a credential, following names to their constants.
func (r *reader) use(name string, role words.Credential, value ir.Expr) {
	const namesFollowed = 3
	r.uses = append(r.uses, func() { r.literals(value, passed, namesFollowed, r.adder(name, role)) })
}

// add keeps one candidate a literal: the one with the surest use, under the name that it was first given.
func (r *reader) add(c candidate) {
	i, known := r.index[c.span.Start]
	switch {
	case !known:
		r.index[c.span.Start] = len(r.found)
		r.found = append(r.found, c)
	case c.use > r.found[i].use || c.use == r.found[i].use && c.role == signingKey:
		r.found[i].use, r.found[i].role = c.use, c.role
	}
}

// literals yields the string literals that an expression may be, through
// conversions, defaults and a number of names.
func (r *reader) literals(e ir.Expr, use use, names int, yield func(*ir.Lit, use)) {
	switch e := e.(type) {
	case *ir.Lit:
		if e.Kind == ir.String {
			yield(e, use)
		}
	case *ir.Text:
		if len(e.Parts) == 1 {
			r.literals(e.Parts[0], use, names, yield)
		}
	case *ir.Cast:
		r.literals(e.X, use, names, yield)
	case *ir.Cond:
		r.literals(e.Then, use, names, yield)
		r.literals(e.Else, use, names, yield)
	case *ir.Op:
		if (e.Op == ir.Or || e.Op == ir.Coalesce) && len(e.Args) > 1 {
			r.literals(e.Args[len(e.Args)-1], fallback, names, yield)
		}
	case *ir.Record:
		if use == passed && e.Kind == ir.List && len(e.Items) > 0 {
			r.literals(e.Items[0].Value, use, names, yield)
		}
	case *ir.Call:
		if inner := converted(e); inner != nil {
			r.literals(inner, use, names, yield)
		} else if value := defaultOf(e); value != nil {
			r.literals(value, fallback, names, yield)
		}
	case *ir.Name, *ir.Member:
		if names > 0 && r.isOwn(e) {
			r.literals(r.definition(e), use, names-1, yield)
		}
	}
}

// definition returns what a variable or a field was given, or nil. The facts tell apart the
// local variables that share a name; they do not say where a field or a global got its value.
func (r *reader) definition(e ir.Expr) ir.Expr {
	value, bound := r.constants[ir.LastName(e)]
	if value != nil || !bound {
		return value
	}
	given := r.file.Facts().Resolved(e)
	if _, isCollection := given.(*ir.Record); isCollection || given == e {
		return nil
	}
	return given
}

// isOwn reports whether an expression is a variable, or a field of the receiver or of a class of this file.
func (r *reader) isOwn(e ir.Expr) bool {
	member, ok := e.(*ir.Member)
	if !ok {
		return true
	}
	owner := ir.Dotted(member.X)
	_, isClass := r.constants[owner].(*ir.Class)
	return isClass || words.OneOf(owner, "this self cls")
}

// content returns a literal's span without its prefix and quotes.
func (r *reader) content(lit *ir.Lit) ir.Span {
	written := r.file.Code.Source(lit)
	open := strings.IndexAny(written, "\"'`")
	if open < 0 || open > 2 {
		return lit.Span
	}
	quote := written[open : open+1]
	start := len(written) - len(strings.TrimLeft(written[open:], quote))
	return spanOf(int(lit.Start)+start, int(lit.Start)+max(start, len(strings.TrimRight(written, quote))))
}
