package yamltree

import (
	"strings"
	"testing"
)

func TestValuesAreFoundWhereTheyAreWritten(t *testing.T) {
	for name, text := range map[string]string{
		"plain":         "é: 1\na: {é: x, b: wanted}\n",
		"quoted":        "a:\n  b: &x !t 'wanted'\n",
		"block":         "a:\n  b: >- # remark\n    wanted\n",
		"merged":        "base: &base\n  b: wanted\na:\n  <<: *base\n",
		"overridden":    "base: &base\n  b: other\na:\n  <<: [*base]\n  b: wanted\n",
		"Helm":          "{{- if .Values.on }}\nname: {{ include \"n\" . }}-x\na:\n  {{- toYaml .x | nindent 2 }}\n  b: wanted\n{{- end }}\n",
		"a faulty line": "c: d: e\na:\n  b: wanted\n",
		"later":         "[\n---\na:\n  b: wanted\n",
	} {
		documents := Parse([]byte(text)).Documents
		if len(documents) == 0 {
			t.Errorf("%s: nothing was read", name)
			continue
		}
		if n := documents[len(documents)-1].Get("a", "b"); n.Value != "wanted" || text[n.Span.Start:n.Span.End] != "wanted" {
			t.Errorf("%s: got %q at %v", name, n.Value, n.Span)
		}
	}
}

func TestAliasesDoNotMultiplyAWalk(t *testing.T) {
	text := "a: &a [x, x]\n"
	for _, name := range "bcdefghijklmnopqrstuvwxyz" {
		text += strings.NewReplacer("N", string(name), "P", string(name-1)).Replace("N: &N [*P, *P, *P, *N]\n")
	}
	met := 0
	for range Parse([]byte(text)).First().All() {
		met++
	}
	if met != 28 {
		t.Errorf("the walk met %d nodes, want 28", met)
	}
}

func FuzzPlacesLieInTheText(f *testing.F) {
	f.Add([]byte("a: &x |\n  b\n---\nc: [\"d\\n\", {{ e }}, *x]\n<<: {f: g}\n"))
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, document := range Parse(text).Documents {
			for n := range document.All() {
				if n.Span.Start > n.Span.End || int(n.Span.End) > len(text) || len(n.Offsets()) != len(n.Value) {
					t.Errorf("%q lies at %v", n.Value, n.Span)
				}
			}
		}
	})
}
