package standards_test

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"lookover/review/finding"
	"lookover/standards"
)

func find(t *testing.T, id, text string) (*standards.Standard, error) {
	t.Helper()
	team := fstest.MapFS{"design/House_Style.md": {Data: []byte(text)}, "README.md": {}}
	library, err := standards.Open(standards.BuiltIn(), standards.Folder{Files: team, Name: "team"})
	if err != nil {
		t.Fatal(err)
	}
	return library.Find(id)
}

func TestAStandardNeedsNoFrontMatter(t *testing.T) {
	for _, text := range []string{"# House\n\n---\n\nProse.\n", "---\n---\n# House\n", "\n---\ntitle: House\nrules:\n---\n"} {
		s, err := find(t, " custom:house style", text)
		if err != nil || s.ID != "house-style" || s.Name != "House" || s.Category != "design" || len(s.Rules) != 0 {
			t.Errorf("%q: got %+v, %v", text, s, err)
		}
	}
	if _, err := find(t, "readme", ""); !errors.Is(err, standards.ErrUnknown) {
		t.Errorf("a README was taken for a standard: %v", err)
	}
}

func TestOnlyMarkedFencesAreRules(t *testing.T) {
	const text = "---\nname: House\n---\n```yaml\nid: plain\n```\n\n````markdown\n```yaml lookover\nid: quoted\n```\n````\n\n- In a list:\n\n  ~~~YAML  lookover\n  id: real\n  ~~~\n"
	s, err := find(t, "house-style", text)
	if err != nil || len(s.Inline) != 1 || s.Inline[0].ID != "real" || s.Inline[0].Line != 17 || string(s.Inline[0].YAML) != "id: real\n" {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestFaultyFrontMatterNamesItsLine(t *testing.T) {
	for head, want := range map[string]string{
		"name: a\nrules: {id: x}":     ":3: rules must be a list",
		"cites:\n  - {as: a, cew: 1}": `:3: unknown key "cew"; did you mean "cwe"?`,
		"name: a\ntally: often":       ":3: cannot unmarshal",
		"- a list":                    ":2: the front matter must be keys and values",
	} {
		if _, err := find(t, "house-style", "---\n"+head+"\n---\n"); err == nil || !strings.HasPrefix(err.Error(), "team/design/House_Style.md"+want) {
			t.Errorf("%q: got %v, want %s", head, err, want)
		}
	}
}

func TestTheMostExactSectionIsCited(t *testing.T) {
	owasp, err := find(t, "owasp-web", "")
	if err != nil {
		t.Fatal(err)
	}
	for want, rule := range map[string]finding.Rule{
		"owasp-web A04:2025 Cryptographic Failures": {Category: finding.Security, CWE: []int{89}, OWASP: "A04:2025 Cryptographic Failures"},
		"owasp-web A05:2025 Injection":              {Category: finding.Security, CWE: []int{99999, 89, 22}},
		"owasp-web Uncategorised":                   {Category: finding.Security},
		"":                                          {Category: "style"},
	} {
		if got := owasp.Cite(rule); got != want {
			t.Errorf("%+v: got %q, want %q", rule, got, want)
		}
	}
}
