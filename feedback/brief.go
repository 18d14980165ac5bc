package feedback

import (
	"strconv"
	"strings"

	"lookover/review/finding"
)

// maxBrief leaves room for a [GapLine] in the 10,000 characters that a Claude Code hook may return.
const maxBrief = 7000

// Brief writes a report's findings, each rule's fix and any added suppressions
// in a few lines, for a hook to pass to a model after an introduction of its
// own. It states facts and gives no orders. It is "" if there is nothing to say.
func Brief(report *finding.Report) string {
	var out, closing page
	if report.Change != nil {
		added := report.Change.Suppressions
		for _, s := range added[:min(len(added), listedForAgents)] {
			closing.capped("Suppression added at ", place(s.Path, s.Line), ": ", prose(s.Comment))
		}
		if more := len(added) - listedForAgents; more > 0 {
			closing.line("And ", count(more, "more suppression"), ".")
		}
	}
	lessons := taught{}
	for i, f := range report.Findings {
		var item page
		agentFinding(&item, report, f, "- ")
		if lesson, ok := lessons.next(report, f); ok {
			briefFix(&item, lesson, f)
		}
		if i > 0 && out.Len()+item.Len()+closing.Len() > maxBrief {
			out.line("And ", strconv.Itoa(len(report.Findings)-i), " more, which the review_changes tool lists.")
			break
		}
		out.WriteString(item.String())
	}
	return strings.TrimSpace(out.String() + closing.String())
}

func briefFix(out *page, lesson finding.Lesson, f finding.Finding) {
	if len(lesson.Fix) > 0 {
		out.line(shorten("   Fix: "+numbered(lesson.Fix), 2*maxAgentLine))
	}
	example, ok := lesson.ExampleAt(f)
	if !ok || example.Good == "" || len(example.Good) > 2*maxAgentLine {
		return
	}
	out.line("   Fixed example:")
	for _, line := range codeLines(example.Good) {
		out.line("     ", line)
	}
}
