package mcpserver

import (
	"cmp"
	"fmt"
	"strings"

	"lookover/feedback"
	"lookover/review/finding"
)

// limits are the server's own, beside those of a review.
func limits() []finding.Limit {
	return []finding.Limit{
		{Name: "MCP message", Value: fmt.Sprintf("%d MiB", maxMessage>>20)},
		{Name: "MCP reply", Value: fmt.Sprintf("%d characters", feedback.MaxReply)},
	}
}

func describeStatus(status *finding.Status) string {
	var lines []string
	add := func(parts ...string) { lines = append(lines, feedback.Escape(strings.Join(parts, ""))) }
	add("Lookover ", status.Version)
	if status.Problem != "" {
		add("Problem: ", status.Problem)
	}
	add("Allowed roots: ", cmp.Or(strings.Join(status.Roots, ", "), "none; start the server with --root DIR"))
	add("Project: ", cmp.Or(status.Project, "none"))
	// A problem may have stopped the reading before these, so their absence says nothing.
	if status.Problem == "" || status.Config != "" {
		add("Config: ", cmp.Or(status.Config, "none, so the defaults apply"))
		add("Standards: ", cmp.Or(strings.Join(status.Standards, ", "), "none selected; the security rules always run"))
	}
	if len(status.Advisories) == 0 {
		add("Advisories: ", feedback.NoAdvisories)
	}
	for _, a := range status.Advisories {
		add("Advisories for ", a.Ecosystem, ": ", feedback.Advisories(a))
	}
	if len(status.Scanners) > 0 {
		add("Scanners:")
	}
	for _, scanner := range status.Scanners {
		state := strings.ReplaceAll(scanner.Outcome, "-", " ")
		if scanner.Detail != "" {
			state += " (" + scanner.Detail + ")"
		}
		add("- ", scanner.Name, ": ", state)
	}
	add("Limits:")
	for _, limit := range status.Limits {
		add("- ", limit.Name, ": ", limit.Value)
	}
	return strings.Join(lines, "\n")
}
