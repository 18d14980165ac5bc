package ir

// Walk visits a node and, where visit returns true, its children in source
// order. Lowering caps depth, so the recursion is bounded.
func Walk(n Node, visit func(Node) bool) {
	if n == nil || !visit(n) {
		return
	}
	// One switch on concrete types is a jump; a case for Expr or Stmt would be a search.
	switch n := n.(type) {
	case *Func:
		walkFunc(n, visit)
	case *Class:
		walkClass(n, visit)
	case *Member:
		Walk(n.X, visit)
	case *Index:
		Walk(n.X, visit)
		Walk(n.Key, visit)
	case *Call:
		Walk(n.Fn, visit)
		for _, a := range n.Args {
			Walk(a.Value, visit)
		}
	case *Op:
		WalkAll(n.Args, visit)
	case *Text:
		WalkAll(n.Parts, visit)
	case *Cond:
		Walk(n.If, visit)
		Walk(n.Then, visit)
		Walk(n.Else, visit)
	case *Record:
		for _, item := range n.Items {
			Walk(item.Key, visit)
			Walk(item.Value, visit)
		}
	case *Assign:
		Walk(n.Target, visit)
		Walk(n.Type, visit)
		Walk(n.Value, visit)
	case *Cast:
		Walk(n.X, visit)
		Walk(n.Type, visit)
	case *Do:
		WalkAll(n.Body, visit)
		Walk(n.Result, visit)
	case *Unknown:
		WalkAll(n.Children, visit)
	case *Eval:
		Walk(n.X, visit)
	case *Block:
		WalkAll(n.Body, visit)
	case *Deferred:
		WalkAll(n.Body(), visit)
	case *If:
		Walk(n.Cond, visit)
		WalkAll(n.Then, visit)
		WalkAll(n.Else, visit)
	case *Switch:
		Walk(n.Subject, visit)
		for _, c := range n.Cases {
			WalkAll(c.Values, visit)
			WalkAll(c.Body, visit)
		}
	case *Loop:
		Walk(n.Cond, visit)
		WalkAll(n.Body, visit)
		WalkAll(n.Post, visit)
	case *Try:
		WalkAll(n.Body, visit)
		for _, c := range n.Catches {
			WalkAll(c.Types, visit)
			WalkAll(c.Body, visit)
		}
		WalkAll(n.Finally, visit)
	case *Exit:
		Walk(n.Value, visit)
	}
}

// WalkAll walks each node of a list.
func WalkAll[N Node](list []N, visit func(Node) bool) {
	for _, n := range list {
		Walk(n, visit)
	}
}

// Walk walks the whole file, its separately declared methods last.
func (f *File) Walk(visit func(Node) bool) {
	WalkAll(f.Body, visit)
	WalkAll(f.Methods, visit)
}

// Holds reports whether a node, or any below it, passes a test.
func Holds(root Node, test func(Node) bool) (found bool) {
	Walk(root, func(n Node) bool {
		found = found || test(n)
		return !found
	})
	return found
}

// AsExpr returns nil for a node that is no expression.
func AsExpr(n Node) Expr {
	e, _ := n.(Expr)
	return e
}

func walkEach(visit func(Node) bool, list ...Expr) { WalkAll(list, visit) }

func walkFunc(f *Func, visit func(Node) bool) {
	WalkAll(f.Annotations, visit)
	for _, p := range f.Params {
		WalkAll(p.Annotations, visit)
		walkEach(visit, p.Pattern, p.Type, p.Default)
	}
	Walk(f.Result, visit)
	WalkAll(f.Body, visit)
}

func walkClass(c *Class, visit func(Node) bool) {
	WalkAll(c.Annotations, visit)
	WalkAll(c.Bases, visit)
	for _, f := range c.Fields {
		WalkAll(f.Annotations, visit)
		walkEach(visit, f.Type, f.Value)
	}
	WalkAll(c.Init, visit)
	WalkAll(c.Methods, visit)
}
