package bounded

import (
	"bytes"
	"testing"

	"github.com/yuin/goldmark/ast"
)

func TestOnlyAParagraphOfTooManyLinksIsSplit(t *testing.T) {
	for unit, want := range map[string]struct{ blocks, links int }{
		"[a](b) ":    {2, 2*maxLinks - 1},
		"- [a](b)\n": {1, 2 * maxLinks},
		"[a](b)\n\n": {2 * maxLinks, 2 * maxLinks},
	} {
		root, links := Markdown(bytes.Repeat([]byte(unit), 2*maxLinks)), 0
		err := ast.Walk(root, func(n ast.Node, entering bool) (ast.WalkStatus, error) {
			if entering && n.Kind() == ast.KindLink {
				links++
			}
			return ast.WalkContinue, nil
		})
		if err != nil || root.ChildCount() != want.blocks || links != want.links {
			t.Errorf("%q: %d blocks, %d links and error %v, want %+v", unit, root.ChildCount(), links, err, want)
		}
	}
}
