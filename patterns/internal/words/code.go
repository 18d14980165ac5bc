package words

import (
	"path"
	"strings"

	"lookover/patterns/internal/ir"
)

// In returns the words of the names, keys and one-word literals at or below
// some nodes. Comments and sentences are left out: they say what code should do.
func In[N ir.Node](nodes ...N) Text {
	said := append(make([]byte, 0, 128), '_')
	say := func(name string) {
		if more := Append(said, name); len(more) > len(said) {
			said = append(more, '_')
		}
	}
	var visit func(ir.Node) bool
	visit = func(n ir.Node) bool {
		switch n := n.(type) {
		case *ir.Name:
			if say(ir.LastName(n)); n.Alias != nil && n.Alias.Member == "" {
				say(path.Base(n.Alias.Module))
			}
		case *ir.Import:
			say(ir.Dotted(n))
		case *ir.Member:
			ir.Walk(n.X, visit)
			say(n.Name)
			return false
		case *ir.Call:
			for _, arg := range n.Args {
				say(arg.Name)
			}
		case *ir.Lit:
			if !strings.ContainsAny(n.Text, " \n") {
				say(n.Text)
			}
		}
		return true
	}
	ir.WalkAll(nodes, visit)
	if len(said) == 1 {
		return Of("")
	}
	return Text(said)
}
