package patterns

import (
	"strings"
	"testing"
)

func loadRowAndRule(row, matcher string) error {
	_, err := loadTeam(map[string]string{
		"models/python/a.yaml": "library: a\nrows:\n  - name: a.b\n    " + row + "\n",
		"rules/a.yaml":         "id: a\ntitle: A\nseverity: low\n" + matcher + "\n",
	})
	return err
}

const plainRow, plainMatcher = "exits: true", "text: {keywords: [a]}"

func TestAMisspeltWordInAModelIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"source: remot", "remot", "remote"},
		{"sink: {kind: sqll}", "sqll", "sql"},
		{"sink: [{kind: sql, as: cod}]", "cod", "code"},
		{"cleans: [sql, htm]", "htm", "html"},
		{"doubts: pth", "pth", "path"},
		{"never: comand", "comand", "command"},
		{"passes: {from: 0, vouches: redirec}", "redirec", "redirect"},
		{"guard: {cleans: al}", "al", "all"},
		{"guard: {cleans: path, needs: normalized}", "normalized", "normalised"},
		{"annotation: {rest: $remot}", "remot", "remote"},
		{"callback: {params: [_, ~storred]}", "storred", "stored"},
		{"subclass: {result: htlm}", "htlm", "html"},
		{"where: [{any: [{from: locl}]}]", "locl", "local"},
		{"label: caler", "caler", "caller"},
	} {
		err := loadRowAndRule(c[0], plainMatcher)
		if err == nil || !strings.HasPrefix(err.Error(), "team/models/python/a.yaml:4: ") ||
			!strings.HasSuffix(err.Error(), `"`+c[1]+`"; did you mean "`+c[2]+`"?`) {
			t.Errorf("%s: %v", c[0], err)
		}
	}
}

func TestARuleThatNoModelServesIsNamed(t *testing.T) {
	for matcher, want := range map[string]string{
		"flow:\n  kind: sqll\n  from: {remote: high}":    `:5: no model has a sink of the kind "sqll"; did you mean "sql"?`,
		"flow:\n  kind: sql\n  from:\n    remot: high\n": `:7: no model has a source of the origin "remot"; did you mean "remote"?`,
	} {
		if err := loadRowAndRule(plainRow, matcher); err == nil || err.Error() != "team/rules/a.yaml"+want {
			t.Errorf("%s: %v", matcher, err)
		}
	}
}

func TestWordsThatJoinSomethingLoad(t *testing.T) {
	for _, c := range [][2]string{
		{"source: queue\n    sink: {kind: refund}\n    cleans: refund", "flow: {kind: refund, from: {queue: high}}"},
		{"source: queue", "call: [{language: python, to: a.c, where: [{from: queue}]}]"},
		{"cleans: trimmed\n  - {name: a.c, guard: {cleans: path, needs: trimmed}}", plainMatcher},
		{"source: weak-random\n    cleans: [all, rooted, xml-entities, log-entry]", plainMatcher},
		{plainRow, "flow: {kind: price, named: price, from: {spliced-parameter: low}}"},
	} {
		if err := loadRowAndRule(c[0], c[1]); err != nil {
			t.Errorf("%s: %v", c[0], err)
		}
	}
}

func TestAModelMayServeAStandardThatIsNotSelected(t *testing.T) {
	_, err := loadTeam(map[string]string{
		"models/python/a.yaml": "library: a\nrows: [{name: a.b, sink: {kind: refund}}]\n",
		"standards/house.md":   "# House\n\n```yaml lookover\nid: a\nflow: {kind: refund, from: {remote: high}}\n```\n",
	})
	if err != nil {
		t.Error(err)
	}
}
