package feedback

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"lookover/review/finding"
)

// longestListing keeps a listing within what an agent's reply may hold.
const longestListing = 23_000

// Standards says what a project has selected and from which file, what each
// selected standard checks and cannot check, and what else is available.
func Standards(report *finding.StandardsReport) string {
	return listStandards(report, describeAvailable)
}

// SelectedStandards is Standards for an agent, which gets only the ids of what is not selected.
func SelectedStandards(report *finding.StandardsReport) string {
	return listStandards(report, nameAvailable)
}

// availableWriter writes the standards of one kind that are not selected.
type availableWriter func(out *page, kind string, available []finding.Standard)

func describeAvailable(out *page, kind string, available []finding.Standard) {
	out.line("Available ", kind, ":")
	for _, s := range available {
		out.wrapped(fmt.Sprintf("  %-21s ", visible(s.ID)), strings.Repeat(" ", 24), prose(s.Name+". "+s.Summary))
	}
}

func nameAvailable(out *page, kind string, available []finding.Standard) {
	var ids []string
	for _, s := range available {
		ids = append(ids, visible(s.ID))
	}
	out.line("Available ", kind, ": ", strings.Join(ids, ", "), ".")
}

func listStandards(report *finding.StandardsReport, rest availableWriter) string {
	var out page
	out.line(folderLine(report.Root))
	standardsOfKind(&out, "standards", report.Standards, "No standard is selected, so only the security rules run.", rest)
	if len(report.Thresholds) > 0 {
		var limits []string
		for _, name := range slices.Sorted(maps.Keys(report.Thresholds)) {
			limits = append(limits, fmt.Sprintf("%s %d", visible(name), report.Thresholds[name]))
		}
		out.wrapped("Thresholds: ", "  ", strings.Join(limits, ", "))
		out.line()
	}
	standardsOfKind(&out, "methodologies", report.Methodologies,
		"No methodology is selected, so it is detected from the project's artefacts.", rest)
	gapLines(&out, report.Gaps)
	out.line(`Select them under "standards:" and "methodologies:" in .claude/lookover.yaml.`)
	return shorten(out.String(), longestListing)
}

func standardsOfKind(out *page, kind string, all []finding.Standard, none string, rest availableWriter) {
	if i := slices.IndexFunc(all, func(s finding.Standard) bool { return s.Selected }); i < 0 {
		out.line(none)
		out.line()
	} else {
		out.line("Selected ", kind, ", from ", visible(all[i].SelectedIn), ":")
		out.line()
	}
	for _, s := range all {
		if s.Selected {
			selectedStandard(out, s)
		}
	}
	if available := slices.DeleteFunc(slices.Clone(all), func(s finding.Standard) bool { return s.Selected }); len(available) > 0 {
		rest(out, kind, available)
		out.line()
	}
}

func selectedStandard(out *page, s finding.Standard) {
	const mostRules = 15 // past this they are the security rules, which "lookover rules" lists
	out.line("  ", visible(s.ID), ": ", prose(s.Name))
	if s.Summary != "" {
		out.wrapped("    ", "    ", prose(s.Summary))
	}
	if s.DefinedIn != "" {
		out.line("    File: ", visible(s.DefinedIn))
	}
	if rules := strings.Join(s.Rules[:min(len(s.Rules), mostRules)], ", "); rules != "" {
		if len(s.Rules) > mostRules {
			rules += fmt.Sprintf(" and %d more", len(s.Rules)-mostRules)
		}
		out.wrapped("    Rules: ", "      ", visible(rules))
	}
	notChecked(out, "    ", s.NotChecked)
	out.line()
}

func notChecked(out *page, indent string, items []string) {
	if len(items) > 0 {
		out.line(indent, "Not checked:")
	}
	for _, item := range items {
		out.wrapped(indent+"  - ", indent+"    ", prose(item))
	}
}

func gapLines(out *page, gaps []finding.Gap) {
	for _, gap := range gaps {
		out.line("Not read in full: ", visible(gap.Path), " (", gap.Reason, "): ", prose(gap.Detail))
	}
	if len(gaps) > 0 {
		out.line()
	}
}

// Methodology says how each methodology was chosen, what is present, what is missing, and the next step.
func Methodology(report *finding.MethodologyReport) string {
	var out page
	out.line(folderLine(report.Root))
	if len(report.Methodologies) == 0 {
		out.line("No methodology is selected, and no artefact suggests one, so nothing was checked.")
		out.line("Looked for pitches, sprint plans, boards and experiments in the root, docs/ and .claude/.")
		out.wrapped("", "", "Ask for one, or select it under \"methodologies:\" in .claude/lookover.yaml: "+visible(strings.Join(report.Available, ", "))+".")
		out.line()
	}
	for _, m := range report.Methodologies {
		out.line(prose(m.Name), " (", visible(m.ID), "), ", basisOf(report, m))
		most := max(40/len(report.Methodologies), 5)
		observations(&out, "Present", m.Present, most)
		observations(&out, "Missing", m.Missing, most)
		out.line("  Next step: ", prose(m.NextStep))
		notChecked(&out, "  ", m.NotChecked)
		out.line()
	}
	gapLines(&out, report.Gaps)
	return shorten(strings.TrimSuffix(out.String(), "\n"), longestListing)
}

func basisOf(report *finding.MethodologyReport, m finding.MethodologyReview) string {
	const mostFiles = 3
	switch report.Basis {
	case finding.Selected:
		return "selected in " + visible(report.SelectedIn)
	case finding.Detected:
		evidence := visible(strings.Join(m.Evidence[:min(len(m.Evidence), mostFiles)], ", "))
		if len(m.Evidence) > mostFiles {
			evidence += fmt.Sprintf(" and %d more", len(m.Evidence)-mostFiles)
		}
		return "detected from " + evidence
	default:
		return "as asked"
	}
}

func observations(out *page, title string, all []finding.Observation, most int) {
	if len(all) == 0 {
		out.line("  ", title, ": nothing that is checked")
		return
	}
	out.line("  ", title, ":")
	for _, o := range all[:min(len(all), most)] {
		where := ""
		if o.Path != "" {
			where = visible(place(o.Path, o.Line)) + ": "
		}
		out.line("    - ", where, prose(o.Message), ". ", prose(o.Next))
	}
	if len(all) > most {
		out.line(fmt.Sprintf("    and %d more; \"lookover methodology --format json\" lists them all", len(all)-most))
	}
}
