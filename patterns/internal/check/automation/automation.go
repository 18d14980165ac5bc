// Package automation checks what runs around an application's code: shell
// scripts, container images, CI workflows and coding agents' settings.
package automation

import (
	"bytes"
	"regexp"
	"slices"
	"sync"

	"lookover/patterns/internal/check"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "shell-input", Run: evaluatedInput},
	{Name: "not-help-text", Run: runDownloads},
	{Name: "insecure-download", Run: insecureDownloads},
	{Name: "host-access", Run: hostAccess},
	{Name: "final-user", Run: rootUsers},
	{Name: "workflow-injection", Run: workflowInjection},
	{Name: "untrusted-checkout", Run: untrustedCheckout},
	{Name: "allowed-to-agent", Run: allowedToAgent},
}

var allowList = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`"(?:allow|allowedTools)"\s*:\s*\[(?:"(?:[^"\\]|\\.)*"|[^\]"])*`)
})

// allowedToAgent drops the tools that stand in a list other than "allow": denying every command is no flaw.
func allowedToAgent(f *check.File) []check.Match {
	lists := allowList().FindAllIndex(f.Text, -1)
	return slices.DeleteFunc(slices.Clone(f.Matches), func(m check.Match) bool {
		if isSetting := bytes.ContainsRune(f.Text[m.Span.Start:m.Span.End], '"'); isSetting {
			return false
		}
		next, _ := slices.BinarySearchFunc(lists, int(m.Span.Start), func(list []int, at int) int { return list[0] - at })
		return next == 0 || lists[next-1][1] < int(m.Span.End)
	})
}
