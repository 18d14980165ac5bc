package markup

import "testing"

func TestAfter(t *testing.T) {
	for text, want := range map[string]string{
		"a < b and c<d;":                  "",
		"<b>x</b> y":                      "<p>",
		"<!-- <a href=":                   "<p>",
		"<!-- c --><A HREF = ":            "<a href=",
		`<a title="a > b" href='/x`:       "<a href='x",
		"<input value=\x00 ":              "<input ",
		`<script src="a.js">f('\'", `:     "<script>'",
		"<script>// it's\nlet a = ":       "<script>",
		"<script>/* ' */ s.split(/'/);\n": "<script>",
		"<script>f('</SCRIPT><p id=":      "<p id=",
	} {
		got := Place{}.After(text)
		if got.String() != want {
			t.Errorf("%q leads to %q, want %q", text, got, want)
		}
		if again := (Place{}).After(got.String()); again.String() != want {
			t.Errorf("%q leads to %q, and not to itself", got, again)
		}
	}
}
