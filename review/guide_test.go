package review_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"lookover/review"
)

func TestTheRulesInTheGuidePassTheirOwnTests(t *testing.T) {
	guide, err := os.ReadFile("../docs/custom-rules.md")
	if err != nil {
		t.Fatal(err)
	}
	f, rules := newFixture(t, "shop.py", "from time import time as t\nplaced = t()\n"), 0
	for i, block := range regexp.MustCompile("(?s)\n( *)```yaml(\n.*?)```").FindAllStringSubmatch(string(guide), -1) {
		text, folder := strings.ReplaceAll(block[2], "\n"+block[1], "\n"), "models/python"
		if strings.HasPrefix(text, "\nid:") {
			folder, rules = "rules", rules+1
		}
		f.write(fmt.Sprintf(".claude/lookover/%s/%d.yaml", folder, i), text)
	}
	f.write("jobs.py", regexp.MustCompile("(?s)```python\n(.*?)```").FindStringSubmatch(string(guide))[1])
	tests, err := f.reviewer.TestRules(t.Context(), review.Place{})
	f.must(err)
	if tests.Builtin || tests.Rules != rules || len(tests.Failures) > 0 {
		t.Errorf("of %d rules: %+v", rules, tests)
	}
	f.expect(everything, "jobs.py:4 sql-injection", "shop.py:2 direct-clock")
}
