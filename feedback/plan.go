package feedback

import (
	"fmt"
	"strconv"
	"strings"

	"lookover/review/finding"
)

// Plan writes a report's findings grouped by rule, worst first, with their
// files, the sources that several share and the fix. It stays under [MaxReply].
func Plan(report *finding.Report) string {
	var rules []string
	groups := map[string][]finding.Finding{}
	for _, f := range report.Findings {
		if groups[f.Rule] == nil {
			rules = append(rules, f.Rule)
		}
		groups[f.Rule] = append(groups[f.Rule], f)
	}
	var out, closing page
	agentClosing(&closing, report, 0)
	out.line(headline(report))
	out.line(folderLine(report.Root))
	for i, rule := range rules {
		var item page
		item.line()
		planStep(&item, report, i+1, groups[rule])
		if out.Len()+item.Len()+closing.Len()+maxAgentFooter >= MaxReply {
			out.line("And the findings of ", count(len(rules)-i, "more rule"), ".")
			break
		}
		out.WriteString(item.String())
	}
	out.line()
	return strings.TrimSpace(out.String() + closing.String())
}

func planStep(out *page, report *finding.Report, number int, group []finding.Finding) {
	worst := group[0]
	lesson, _ := lessonOf(report, worst)
	title := lesson.Rule.Title
	if title == "" {
		title = worst.Message
	}
	out.capped(fmt.Sprintf("%d. %s, %s, %s: %s", number, visible(worst.Rule), worst.Severity, count(len(group), "finding"), prose(title)))

	var paths []string
	lines, sources := map[string][]string{}, map[string]int{}
	for _, f := range group {
		if lines[f.Path] == nil {
			paths = append(paths, f.Path)
		}
		lines[f.Path] = append(lines[f.Path], strconv.Itoa(f.Line))
		if len(f.Trace) > 0 {
			sources[place(f.Trace[0].Path, f.Trace[0].Line)]++
		}
	}
	for _, path := range paths[:min(len(paths), listedForPeople)] {
		out.capped("   ", visible(path), ":", strings.Join(lines[path], ","))
	}
	if more := len(paths) - listedForPeople; more > 0 {
		out.line("   and ", count(more, "more file"))
	}
	for _, source := range sortedTallies(sources) {
		if source.n > 1 {
			out.capped("   ", strconv.Itoa(source.n), " of them start at ", source.kind)
		}
	}
	if len(lesson.Fix) > 0 {
		out.line(shorten("   Fix: "+numbered(lesson.Fix), 2*maxAgentLine))
	}
}
