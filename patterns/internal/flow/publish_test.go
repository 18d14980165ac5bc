package flow_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
)

// Each call of show in the archive is followed by what is known of its argument.
func TestFacts(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/facts/requests.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range languages {
		p := newProject(l, archive.Files)
		main, shown := p.Code(p.main), 0
		table := l.library(t).Interpret(t.Context(), main, l.NewResolver(p)).Values()
		lines := strings.Split(string(main.Text), "\n")
		main.Walk(func(n ir.Node) bool {
			if call, ok := n.(*ir.Call); ok && ir.LastName(call) == "show" {
				shown++
				line := strings.TrimSpace(lines[lineOf(main, call.Span)-1])
				if _, want, _ := strings.Cut(line, " is: "); want != described(table.Of(call.Args[0].Value)) {
					t.Errorf("%s: %s, but got %q", p.main, line, described(table.Of(call.Args[0].Value)))
				}
			}
			return true
		})
		if shown == 0 {
			t.Errorf("%s shows nothing", p.main)
		}
	}
}

func described(v *facts.Value) string {
	said := slices.Concat(v.Labels, v.Constants)
	for _, in := range v.Inputs {
		part := [...]string{"data", "cookie", "header"}[in.Part]
		form := [...]string{"", " converted", " spliced", " computed"}[in.Form]
		said = append(said, fmt.Sprintf("%s[%s]%s", part, in.Key, form))
	}
	if slices.Sort(said); len(said) == 0 {
		return "unknown"
	}
	return strings.Join(slices.Compact(said), ", ")
}
