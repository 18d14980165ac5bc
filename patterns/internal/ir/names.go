package ir

import "strings"

// Dotted spells a chain of names, with calls and indexes left out:
// "db.session.query.get". It is "" for any other expression.
func Dotted(e Expr) string {
	switch e := e.(type) {
	case *Name:
		return e.declared()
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
		return e.declared()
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

// declared returns the name that the variable, or the member that was imported as it, is declared with.
func (n *Name) declared() string {
	if n.Alias != nil && n.Alias.Member != "" {
		return n.Alias.Member
	}
	return n.ID
}

// LinkAliases sets Name.Alias, so that a name says the same under any alias. One that is bound in other ways too is left alone.
func (f *File) LinkAliases() {
	aliases := map[string]*Import{}
	for _, s := range f.Body {
		eval, _ := s.(*Eval)
		if eval == nil {
			continue
		}
		if a, ok := eval.X.(*Assign); ok {
			name, _ := a.Target.(*Name)
			imported, _ := a.Value.(*Import)
			if name != nil && imported != nil && imported.Member != "default" && LastName(imported) != name.ID {
				aliases[name.ID] = imported
			}
		}
	}
	if len(aliases) == 0 {
		return
	}
	var uses []*Name
	f.Walk(func(n Node) bool {
		switch n := n.(type) {
		case *Func:
			for _, p := range n.Params {
				delete(aliases, p.Name)
			}
		case *Assign:
			if name, ok := n.Target.(*Name); ok && aliases[name.ID] != nil {
				if n.Value == Expr(aliases[name.ID]) {
					return false
				}
				delete(aliases, name.ID)
			}
		case *Name:
			if aliases[n.ID] != nil {
				uses = append(uses, n)
			}
		}
		return true
	})
	for _, use := range uses {
		use.Alias = aliases[use.ID]
	}
}

// IsNull reports whether an expression is the language's null literal.
func IsNull(e Expr) bool {
	lit, ok := e.(*Lit)
	return ok && lit.Kind == Null
}

// FitsGlob reports whether a text is a pattern's, in which each "*" stands for anything.
func FitsGlob(glob, text string) bool {
	start, rest, isOpen := strings.Cut(glob, "*")
	text, fits := strings.CutPrefix(text, start)
	for fits && isOpen {
		if start, rest, isOpen = strings.Cut(rest, "*"); !isOpen {
			return strings.HasSuffix(text, start)
		}
		_, text, fits = strings.Cut(text, start)
	}
	return fits && text == ""
}
