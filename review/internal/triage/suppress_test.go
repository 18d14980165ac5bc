package triage

import (
	"strings"
	"testing"

	"lookover/patterns"
	"lookover/review/finding"
)

func TestAnotherToolsCommentCoversWhatItNames(t *testing.T) {
	ours := finding.Finding{Tool: finding.Lookover, Rule: "command-injection", CWE: []int{78, 77}}
	bandits := finding.Finding{Tool: "bandit", Rule: "B602", CWE: []int{78}}
	semgreps := finding.Finding{Tool: "semgrep", Rule: "rules.house-style"}
	for _, c := range []struct {
		finding        finding.Finding
		covers, misses string
	}{
		{ours, `nosec|nosec the host is ours|nosec not random at all|nosec: B101, B605|nosec G204 -- checked|nosec start_process_with_a_shell` +
			`|nosemgrep|nosemgrep: well-known hosts only|nosemgrep: a.b.avoid-pickle, python.lang.security.audit.dangerous-system-call` +
			`|nosemgrep detect-child-process as it is checked|noqa: S602|noqa: E501, S605|nolint:gosec|nolint:errcheck,gosec // G204 is checked`,
			`nosec B101|nosec B607|nosec B999|nosec assert_used|nosec random|nosec G104 -- unlike G204|nosec B108 # B605` +
				`|nosemgrep: python.lang.security.audit.eval-detected|nosemgrep: house-style|nosemgrep: xss` +
				`|noqa|noqa: E501|noqa: S101|noqa: SIM102|nolint|nolint:errcheck|nolint:gosec // G115 fits|pragma: allowlist secret`},
		{bandits, `nosec|nosec B602|nosec subprocess_popen_with_shell_equals_true`, `nosec B605`},
		{semgreps, `nosemgrep: house-style|nosemgrep: team.rules.house-style`, `nosemgrep: other-style|nosec B602`},
	} {
		for want, comments := range map[bool]string{true: c.covers, false: c.misses} {
			for comment := range strings.SplitSeq(comments, "|") {
				c.finding.Category, c.finding.Line = finding.Security, 1
				items := []Item{{Match: patterns.Match{Finding: c.finding}}}
				Suppress(Directives([]patterns.Comment{{Line: 1, EndLine: 1, Text: "# " + comment, Trailing: true}}), items)
				if items[0].Suppressed != want {
					t.Errorf("%q on %s: suppressed is %t", comment, c.finding.Rule, !want)
				}
			}
		}
	}
}
