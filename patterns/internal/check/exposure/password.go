package exposure

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/check/request"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/words"
)

const (
	hashing = "hash* bcrypt* scrypt argon* pbkdf* crypt* encrypt* digest hexdigest md5 sha* make_password set_password encoder encode_password " +
		"passlib abstract_user abstract_base_user password_type"
	comparedAsTyped = "A typed password is compared with the stored one directly, so passwords appear to be stored without hashing."
)

// plainPasswords finds a password that is stored, or matched with a stored one, by a function that hashes nothing.
func plainPasswords(f *check.File) []check.Match {
	if !clue.Mentions(f, "passw", "pwd") {
		return nil
	}
	var matches []check.Match
	for _, fn := range outline.All[*ir.Func](f.Code) {
		if len(clue.Passwords(fn)) == 0 || clue.NamesIn(fn).Has(hashing) {
			continue
		}
		p := passwordUse{f: f, fn: fn, in: request.Read(fn, false)}
		for _, x := range clue.Own[ir.Expr](fn) {
			if message, ok := p.judge(x); ok {
				matches = append(matches, check.At(outline.FirstLine(f.Code, x.Pos()), "", message))
				break
			}
		}
	}
	return matches
}

type passwordUse struct {
	f  *check.File
	fn *ir.Func
	in *request.Inputs
}

func (p passwordUse) judge(x ir.Expr) (message string, found bool) {
	if left, right, ok := clue.Compared(x); ok {
		return comparedAsTyped, p.isTyped(left) && p.isStored(right) || p.isTyped(right) && p.isStored(left)
	}
	switch x := x.(type) {
	case *ir.Assign:
		if table, ok := x.Target.(*ir.Index); ok && words.Of(ir.Dotted(table)).Has("users accounts passwords credentials") {
			return "", p.givesPassword(ir.Arg{Value: x.Value})
		}
		target, isField := x.Target.(*ir.Member)
		return "", isField && clue.IsPassword(target.Name) &&
			words.Of(ir.Dotted(target.X)+" "+ir.Dotted(p.resolved(target.X))).Has("user account") && p.isSent(x.Value) && bool(check.Once(p.f, func(f *check.File) plainModel { return plainModel(keepsPlain(f)) }))
	case *ir.Call:
		return p.judgeCall(x)
	}
	return "", false
}

func (p passwordUse) judgeCall(call *ir.Call) (message string, found bool) {
	if statement := p.statementOf(call); statement.Has("insert_into_user*") ||
		statement.Has("password passwd pwd") && statement.Has("user* account* customer* member* employee* admin* student* login") {
		given := slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return p.holdsTyped(arg.Value, 0) })
		if statement.Has("insert_into update") {
			return "", given && !statement.Has(hashing)
		}
		return comparedAsTyped, given && statement.Has("where") && !statement.Has(hashing)
	}
	name := clue.NamesIn(call.Fn)
	if ir.LastName(call) == "setString" && len(call.Args) == 2 && p.isTyped(call.Args[1].Value) {
		statement := clue.SQL(p.fn)
		if statement.Has("insert_into update") {
			return "", true
		}
		return comparedAsTyped, statement.Has("where")
	}
	if !name.Has("user users account accounts customer member objects_filter filter_by") || name.Has("form schema serializer") ||
		name.EndsIn("create_user create_superuser authenticate login") ||
		!slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return p.givesPassword(arg) }) {
		return "", false
	}
	// A function of the project's own that finds a user by a password may well hash it.
	if name.EndsIn("filter filter_by objects_get find_one find") {
		return comparedAsTyped, true
	}
	return "", (call.New || name.EndsIn("user account customer member create")) && bool(check.Once(p.f, func(f *check.File) plainModel { return plainModel(keepsPlain(f)) })) || name.EndsIn("insert insert_one")
}

func (p passwordUse) givesPassword(arg ir.Arg) bool {
	if record, ok := p.resolved(arg.Value).(*ir.Record); ok {
		return slices.ContainsFunc(record.Items, func(item ir.Item) bool { return p.isSent(item.Value) })
	}
	return p.isSent(arg.Value)
}

// maxHops bounds the variables that a password is followed through.
const maxHops = 3

// holdsTyped reports whether a value has a typed password in it, at most encoded. Any other call might hash it.
func (p passwordUse) holdsTyped(e ir.Expr, hops int) (holds bool) {
	ir.Walk(e, func(n ir.Node) bool {
		x, _ := n.(ir.Expr)
		if x == nil || holds {
			return !holds
		}
		if holds = p.isTyped(x); !holds && hops < maxHops && p.resolved(x) != x {
			holds = p.holdsTyped(p.resolved(x), hops+1)
		}
		call, isCall := x.(*ir.Call)
		return !isCall || words.OneOf(ir.LastName(call), "format Sprintf text str strip escape b64encode btoa decode") ||
			ir.LastName(call) == "encode" && p.f.Language == "python"
	})
	return holds
}

// statementOf returns the words of the SQL that a call runs.
func (p passwordUse) statementOf(call *ir.Call) words.Text {
	if len(call.Args) == 0 || !words.Of(ir.LastName(call)).Has("execute* exec query* run get all update raw fetch*") {
		return ""
	}
	return clue.SQL(p.resolved(call.Args[0].Value))
}

// resolved returns the text that a variable was last given before this use, or else the expression itself.
func (p passwordUse) resolved(e ir.Expr) ir.Expr {
	name, ok := e.(*ir.Name)
	if !ok || clue.IsPassword(name.ID) {
		return e
	}
	for _, a := range clue.Own[*ir.Assign](p.fn) {
		if a.End <= name.Start && a.Value != nil && slices.Contains(clue.Assigned(a), name.ID) {
			e = a.Value
		}
	}
	return e
}

// isSent reports whether an expression is a password from the request.
func (p passwordUse) isSent(e ir.Expr) bool {
	field, ok := p.in.Field(e)
	return ok && clue.IsPassword(field.Key) || p.isTyped(e) && p.isHandler()
}

func (p passwordUse) isHandler() bool {
	for _, route := range p.f.Routes {
		if route.Handler == p.fn {
			return true
		}
	}
	return false
}

// isTyped reports whether an expression is a password from the request or from a parameter.
func (p passwordUse) isTyped(e ir.Expr) bool {
	_, ok := request.Read(&ir.Func{Params: p.fn.Params}, true).Field(e)
	if _, isName := e.(*ir.Name); ok && (isName || p.isHandler()) && clue.IsPassword(clue.ValueName(e)) {
		return true
	}
	// A server without a framework parses the request itself.
	if holder, _, _ := strings.Cut(ir.Dotted(e), "."); words.OneOf(holder, "params form") && p.isHandler() && clue.IsPassword(clue.ValueName(e)) {
		return true
	}
	field, ok := p.in.Field(e)
	return ok && clue.IsPassword(field.Key)
}

// isStored reports whether an expression is the password of a user's record.
func (p passwordUse) isStored(e ir.Expr) bool {
	_, isName := e.(*ir.Name)
	_, isSent := p.in.Field(e)
	_, isElement := e.(*ir.Index)
	unnamed := clue.ValueName(e) == "" && (isElement || ir.LastName(e) == "get")
	return !isName && !isSent && !p.isTyped(e) && (unnamed || clue.IsPassword(clue.ValueName(e))) &&
		words.Of(ir.Dotted(e)).Has("user users account accounts credentials row record result customer member u self") && !clue.NamesIn(e).Has("confirm* repeat* new form")
}

// keepsPlain reports whether the file, or one that it imports, declares a
// password field, and none of them hashes anything, as a model's hook might.
func keepsPlain(f *check.File) bool {
	files := []*ir.File{f.Code}
	for _, imported := range outline.ImportsOf(f.Code) {
		if imported.Module == "django.contrib.auth.models" && imported.Member == "User" {
			return true // it hashes only in set_password and create_user
		}
		if module, ok := f.Resolver.Import(f.Code, imported.Module); ok && words.Of(ir.Dotted(imported)).Has("model* user* entit* database db") {
			files = append(files, f.Resolver.Declaring(module, imported.Member)...)
		}
	}
	declares := false
	for _, file := range files {
		said := clue.NamesIn(file.Body...)
		if file != f.Code && said.Has(hashing) || file == f.Code && slices.ContainsFunc(outline.All[*ir.Class](file), hashes) {
			return false
		}
		declares = declares || declaresPassword(file) || said.Has("schema define") && said.Has("password") && file != f.Code
	}
	return declares
}

func hashes(class *ir.Class) bool { return clue.NamesIn(class).Has(hashing) }

func declaresPassword(file *ir.File) bool {
	return slices.ContainsFunc(outline.All[*ir.Class](file), func(class *ir.Class) bool {
		return slices.ContainsFunc(class.Fields, func(field ir.Field) bool {
			return clue.IsPassword(field.Name) && (clue.NamesIn(field.Value) + clue.NamesIn(field.Annotations...)).Has("column char_field text_field string_field")
		})
	})
}

type plainModel bool
