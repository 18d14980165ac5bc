package bounded

import (
	"fmt"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

func TestYAML(t *testing.T) {
	var distinct, bomb strings.Builder
	for n := range maxKeys + 1 {
		fmt.Fprintf(&distinct, "k%d: 1\n", n)
	}
	bomb.WriteString("a0: &a0 [x, x]\n")
	for n := 1; n < 40; n++ {
		fmt.Fprintf(&bomb, "a%d: &a%d [*a%d, *a%d]\n", n, n, n-1, n-1)
	}
	for name, c := range map[string]struct{ text, want string }{
		"a repeated key":         {"a: 1\nb: {c: 1,\n  c: 2}\n", `line 3: "c" is already set on line 2`},
		"many keys":              {distinct.String(), "line 1: this mapping has more than 2000 keys"},
		"aliases that multiply":  {bomb.String(), "more than 100000 values"},
		"an alias inside itself": {"a: &a [*a]\n", "more than 100000 values"},
		"text that is not YAML":  {"a: [\n", "line 1"},
	} {
		var into struct{ A yaml.Node }
		if err := YAML([]byte(c.text), &into); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: error %v, want %q", name, err, c.want)
		}
	}
}

func TestYAMLDecodesOrdinaryText(t *testing.T) {
	for text, want := range map[string]string{"": "", "# nothing\n": "", "b: &x y\na: *x\n": "y"} {
		var into struct{ A string }
		if err := YAML([]byte(text), &into); err != nil || into.A != want {
			t.Errorf("%q: got %q and %v, want %q", text, into.A, err, want)
		}
	}
}
