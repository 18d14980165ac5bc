package exposure

import (
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/check/outline"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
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
		if len(clue.Passwords(fn)) == 0 || words.In(fn).Has(hashing) {
			continue
		}
		p := passwordUse{f: f, fn: fn, Table: f.Facts()}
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
	facts.Table
	f  *check.File
	fn *ir.Func
}

func (p passwordUse) judge(x ir.Expr) (message string, found bool) {
	if left, right, ok := clue.Compared(x); ok {
		return comparedAsTyped, p.isTyped(left) && p.isStored(right) || p.isTyped(right) && p.isStored(left)
	}
	switch x := x.(type) {
	case *ir.Assign:
		if table, ok := x.Target.(*ir.Index); ok && words.Of(ir.Dotted(table)).Has("users accounts passwords credentials") {
			// A table of accounts has their names for keys. One with a key called password is a single sign-in.
			key, _ := ir.StringOf(table.Key)
			_, isPlain := table.X.(*ir.Name)
			return "", (!isPlain || !words.IsPassword(key)) && p.givesPassword(ir.Arg{Value: x.Value})
		}
		target, isField := x.Target.(*ir.Member)
		return "", isField && words.IsPassword(target.Name) &&
			words.Of(ir.Dotted(target.X)+" "+ir.Dotted(p.Resolved(target.X))).Has("user account") && p.isSent(x.Value) && p.keepsPlain()
	case *ir.Call:
		return p.judgeCall(x)
	}
	return "", false
}

func (p passwordUse) judgeCall(call *ir.Call) (message string, found bool) {
	if statement := p.statementOf(call); statement.Has("insert_into_user*") ||
		statement.Has("password passwd pwd") && statement.Has("user* account* customer* member* employee* admin* student* login") {
		given := slices.ContainsFunc(call.Args, func(arg ir.Arg) bool { return p.holdsTyped(arg.Value) })
		if statement.Has("insert_into update") {
			return "", given && !statement.Has(hashing)
		}
		return comparedAsTyped, given && statement.Has("where") && !statement.Has(hashing)
	}
	name := words.In(call.Fn)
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
	return "", (call.New || name.EndsIn("user account customer member create")) && p.keepsPlain() || name.EndsIn("insert insert_one")
}

func (p passwordUse) givesPassword(arg ir.Arg) bool {
	if record, ok := p.Resolved(arg.Value).(*ir.Record); ok {
		return slices.ContainsFunc(record.Items, func(item ir.Item) bool { return p.isSent(item.Value) })
	}
	return p.isSent(arg.Value)
}

// holdsTyped reports whether a value has a typed password in it, at most encoded. An unknown call might hash it.
func (p passwordUse) holdsTyped(e ir.Expr) (holds bool) {
	ir.Walk(e, func(n ir.Node) bool {
		x, _ := n.(ir.Expr)
		if given := p.Resolved(x); given != x && given.Pos().End <= x.Pos().Start {
			holds = holds || p.holdsTyped(given)
		}
		holds = holds || p.isTyped(x) || slices.ContainsFunc(p.Of(x).Inputs, func(in facts.Input) bool { return in.Form == facts.Spliced && words.IsPassword(in.Key) })
		call, isCall := x.(*ir.Call)
		return !holds && (!isCall || words.OneOf(ir.LastName(call), "format Sprintf text str strip escape b64encode btoa encode decode"))
	})
	return holds
}

// statementOf returns the words of the SQL that a call runs.
func (p passwordUse) statementOf(call *ir.Call) words.Text {
	if len(call.Args) == 0 || !p.Of(call).IsSink("sql") {
		return ""
	}
	return clue.SQL(p.Resolved(call.Args[0].Value))
}

// isSent reports whether an expression is a password from the request.
func (p passwordUse) isSent(e ir.Expr) bool {
	known := p.Of(e)
	if field, ok := known.Field(); ok {
		return field.Form == facts.Plain && words.IsPassword(field.Key) && (!field.Guessed || !p.isStored(e))
	}
	// A server without a framework parses the request itself.
	_, isName := e.(*ir.Name)
	return !isName && !slices.Contains(known.Origins, spec.Stored) && len(known.Inputs) > 0 && words.IsPassword(clue.ValueName(e)) && !p.isStored(e)
}

// isTyped reports whether an expression is a password from the request or from a parameter.
func (p passwordUse) isTyped(e ir.Expr) bool {
	name, isName := e.(*ir.Name)
	return p.isSent(e) || isName && words.IsPassword(name.ID) && p.fn.ParamIndex(name.ID) >= 0
}

// isStored reports whether an expression is the password of a user's record.
func (p passwordUse) isStored(e ir.Expr) bool {
	_, isName := e.(*ir.Name)
	field, isField := p.Of(e).Field()
	// A parameter beside a request is taken for part of it by convention only.
	owner, _, _ := strings.Cut(ir.Dotted(e), ".")
	_, isElement := e.(*ir.Index)
	unnamed := clue.ValueName(e) == "" && (isElement || ir.LastName(e) == "get")
	return !isName && (!isField || field.Guessed && owner != p.fn.Self) && (unnamed || words.IsPassword(clue.ValueName(e))) &&
		words.Of(ir.Dotted(e)).Has("user users account accounts credentials row record result customer member u self") && !words.In(e).Has("confirm* repeat* new form")
}

func (p passwordUse) keepsPlain() bool {
	return clue.Labelled(p.Table, p.fn, facts.PlainModel) || bool(check.Once(p.f, declaresPlainModel))
}

// plainModel says that a file, or one that it imports, declares a password
// field, and that none of them hashes anything, as a model's hook might.
type plainModel bool

func declaresPlainModel(f *check.File) plainModel {
	files := []*ir.File{f.Code}
	for _, imported := range outline.ImportsOf(f.Code) {
		if module, ok := f.Resolver.Import(f.Code, imported.Module); ok && words.Of(ir.Dotted(imported)).Has("model* user* entit* database db") {
			files = append(files, f.Resolver.Declaring(module, imported.Member)...)
		}
	}
	declares := false
	for _, file := range files {
		said := words.In(file.Body...)
		if file != f.Code && said.Has(hashing) || file == f.Code && slices.ContainsFunc(outline.All[*ir.Class](file), hashes) {
			return false
		}
		declares = declares || declaresPassword(file) || said.Has("schema define") && said.Has("password") && file != f.Code
	}
	return plainModel(declares)
}

func hashes(class *ir.Class) bool { return words.In(class).Has(hashing) }

func declaresPassword(file *ir.File) bool {
	return slices.ContainsFunc(outline.All[*ir.Class](file), func(class *ir.Class) bool {
		return slices.ContainsFunc(class.Fields, func(field ir.Field) bool {
			return words.IsPassword(field.Name) && (words.In(field.Value) + words.In(field.Annotations...)).Has("column char_field text_field string_field")
		})
	})
}
