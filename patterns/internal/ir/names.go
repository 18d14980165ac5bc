package ir

// Dotted spells a chain of names as written, with calls and indexes left out:
// "db.session.query.get". It is "" for any other expression.
func Dotted(e Expr) string {
	switch e := e.(type) {
	case *Name:
		return e.ID
	case *Import:
		if e.Member == "" {
			return e.Module
		}
		return e.Module + "." + e.Member
	case *Member:
		if left := Dotted(e.X); left != "" {
			return left + "." + e.Name
		}
		return e.Name
	case *Call:
		return Dotted(e.Fn)
	case *Index:
		return Dotted(e.X)
	case *Cast:
		return Dotted(e.X)
	}
	return ""
}

// LastName is the name that an expression ends in: a variable, a member, a
// constant key or a called function. It is "" if there is none.
func LastName(e Expr) string {
	switch e := e.(type) {
	case *Name:
		return e.ID
	case *Import:
		return e.Member
	case *Member:
		return e.Name
	case *Index:
		key, _ := StringOf(e.Key)
		return key
	case *Call:
		return LastName(e.Fn)
	case *Cast:
		return LastName(e.X)
	}
	return ""
}

// StringOf returns the value of a string literal.
func StringOf(e Expr) (string, bool) {
	if lit, ok := e.(*Lit); ok && lit.Kind == String {
		return lit.Text, true
	}
	return "", false
}
