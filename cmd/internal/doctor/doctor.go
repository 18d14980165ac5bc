// Package doctor looks over an installation, from the project's config to a
// real review through each client's command, and gives every problem a remedy.
package doctor

import (
	"context"
	"slices"
	"strings"

	"lookover/cmd/internal/setup"
	"lookover/feedback"
	"lookover/review/finding"
)

// Examine runs every check. It writes nothing.
func Examine(ctx context.Context, m setup.Machine, status *finding.Status) []setup.Check {
	checks := []setup.Check{
		{Name: "version", State: setup.OK, Detail: status.Version + " at " + m.Executable},
		project(m),
		config(status),
	}
	if status.Problem == "" {
		checks = append(checks, standards(status))
	}
	checks = slices.Concat(checks, advisories(status), scanners(status))
	checks = append(checks, setup.TrySelf(ctx, m))
	for _, target := range setup.Targets() {
		found := setup.Survey(ctx, m, target)
		if len(found) == 0 {
			found = []setup.Check{{Name: target, State: setup.Note, Detail: "not set up; to add it: lookover setup " + target + " --apply"}}
		}
		checks = append(checks, found...)
	}
	return checks
}

func project(m setup.Machine) setup.Check {
	if !m.InProject() {
		return setup.Check{Name: "project", State: setup.Note, Detail: "this folder is not one, so only your own configuration is checked"}
	}
	return setup.Check{Name: "project", State: setup.OK, Detail: m.Project}
}

func config(status *finding.Status) setup.Check {
	switch {
	case status.Problem != "":
		return setup.Check{Name: "config", State: setup.Problem, Detail: status.Problem, Remedy: "mend the file; no review runs until then"}
	case status.Config == "":
		return setup.Check{Name: "config", State: setup.OK, Detail: "none, so the defaults apply; lookover init writes one"}
	}
	return setup.Check{Name: "config", State: setup.OK, Detail: status.Config}
}

func standards(status *finding.Status) setup.Check {
	check := setup.Check{Name: "standards", State: setup.OK, Detail: strings.Join(status.Standards, ", ")}
	if check.Detail == "" {
		check.Detail = "none selected; the security rules always run"
	}
	return check
}

func advisories(status *finding.Status) (checks []setup.Check) {
	if len(status.Advisories) == 0 {
		return []setup.Check{{Name: "advisories", State: setup.Note, Detail: feedback.NoAdvisories}}
	}
	for _, a := range status.Advisories {
		check := setup.Check{Name: "advisories " + a.Ecosystem, State: setup.OK, Detail: feedback.Advisories(a)}
		if a.Problem != "" {
			check.State = setup.Problem
		} else if a.Stale {
			check.State = setup.Note
		}
		if check.State != setup.OK {
			check.Remedy = `download and import them again; "lookover advisories import --help" has the commands`
		}
		checks = append(checks, check)
	}
	return checks
}

// scanners reports each one that is wanted or present, and the absent rest in one line.
func scanners(status *finding.Status) []setup.Check {
	var checks []setup.Check
	var absent []string
	for _, o := range status.Scanners {
		check := setup.Check{Name: "scanner " + o.Name, State: setup.OK, Detail: strings.ReplaceAll(o.Outcome, "-", " ")}
		if o.Detail != "" {
			check.Detail += ": " + o.Detail
		}
		selected := slices.Contains(status.SelectedScanners, o.Name)
		switch {
		case o.Outcome == "ready":
		case o.Outcome == "not-installed" && !selected:
			absent = append(absent, o.Name)
			continue
		case selected || o.Outcome == "failed":
			check.State, check.Remedy = setup.Problem, "supply what it lacks, or leave it out of scanners in .claude/lookover.yaml"
		default:
			check.State = setup.Note
		}
		checks = append(checks, check)
	}
	if len(absent) > 0 {
		checks = append(checks, setup.Check{Name: "scanners", State: setup.Note, Detail: "optional and not installed: " + strings.Join(absent, ", ")})
	}
	return checks
}
