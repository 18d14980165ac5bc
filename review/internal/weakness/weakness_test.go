package weakness

import (
	"testing"

	"lookover/review/finding"
)

func TestSame(t *testing.T) {
	for _, c := range []struct {
		a, b []int
		want bool
	}{
		{[]int{95}, []int{94}, true},
		{[]int{798}, []int{259}, true},
		{[]int{89, 90, 943}, []int{943, 74}, true},
		{[]int{703}, []int{703}, true},
		{[]int{78}, []int{89}, false},
		{[]int{1333, 400}, []int{400}, false},
		{nil, nil, false},
	} {
		if got := Same(c.a, c.b); got != c.want {
			t.Errorf("Same(%v, %v) is %t", c.a, c.b, got)
		}
	}
}

func TestRuleForLesson(t *testing.T) {
	rules := []finding.Rule{
		{ID: "dom", CWE: []int{79}, Languages: []string{"javascript"}},
		{ID: "regex", CWE: []int{1333, 400}, Languages: []string{"python"}},
		{ID: "style"},
		{ID: "xss", CWE: []int{79}, Languages: []string{"go", "python"}},
	}
	for _, c := range []struct {
		cwe            int
		language, want string
	}{{79, "javascript", "dom"}, {80, "ruby", "xss"}, {400, "python", ""}, {120, "c", ""}} {
		if got := RuleForLesson(rules, []int{c.cwe}, c.language); got != c.want {
			t.Errorf("CWE-%d in %s is taught by %q, want %q", c.cwe, c.language, got, c.want)
		}
	}
}
