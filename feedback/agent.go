package feedback

import (
	"fmt"
	"strconv"
	"strings"

	"lookover/review/finding"
)

// MaxReply is the size in bytes that a reply to an agent stays under.
const MaxReply = 24000

// Sizes in bytes. Each part of a reply is capped, so one finding always fits.
const (
	maxCleanReply   = 300
	maxAgentLine    = 400
	maxAgentLesson  = 4000
	maxAgentFooter  = 300
	listedForAgents = 8
	maxAgentSteps   = 8
)

// Agent writes a report as a compact reply for a coding agent, as Text or
// JSON. The reply holds the findings from offset on, as many as fit under
// [MaxReply], and gives the offset of the rest.
func Agent(report *finding.Report, format Format, offset int) (string, error) {
	if total := len(report.Findings); offset < 0 || offset > 0 && offset >= total {
		return "", fmt.Errorf("offset %d is out of range: the review has %s; start again from offset 0", offset, count(total, "finding"))
	}
	switch format {
	case Text:
		return agentText(report, offset), nil
	case JSON:
		return agentJSON(report, offset)
	default:
		return "", fmt.Errorf("unknown format %q: use text or json", format)
	}
}

func agentText(report *finding.Report, offset int) string {
	var out, closing page
	agentClosing(&closing, report, offset)
	out.line(headline(report))
	out.line(folderLine(report.Root))
	if len(report.Findings) == 0 {
		return strings.TrimSpace(out.String() + closing.String())
	}

	next, lessons := offset, taught{}
	for ; next < len(report.Findings); next++ {
		f := report.Findings[next]
		var item page
		item.line()
		agentFinding(&item, report, f, strconv.Itoa(next+1)+". ")
		if lesson, ok := lessons.next(report, f); ok {
			agentLesson(&item, lesson, f)
		}
		if next > offset && out.Len()+item.Len()+closing.Len()+maxAgentFooter >= MaxReply {
			break
		}
		out.WriteString(item.String())
	}
	out.line()
	out.WriteString(closing.String())
	if left := len(report.Findings) - next; left > 0 {
		out.line(fmt.Sprintf("%s left, none more severe than these. Call again with offset=%d.", count(left, "finding"), next))
	}
	out.line("A wrong finding can be suppressed by a comment above it: lookover:ignore RULE reason")
	return strings.TrimSpace(out.String())
}

// agentClosing writes what the review has to say besides its findings.
// Only the first page has the listings.
func agentClosing(out *page, report *finding.Report, offset int) {
	remarks := coverage(report)
	if note := scannerNote(report); note != "" {
		remarks = append(remarks, note)
	}
	remarks = append(remarks, summaryNotes(report)...)
	for _, b := range breakdowns(report) {
		remarks = append(remarks, b.title+": "+listTallies(b.counts...)+".")
	}
	var lists []listing
	if offset == 0 {
		lists = listings(report, listedForAgents)
	}
	if report.Verdict == finding.Clean && (report.Change == nil || len(report.Change.Suppressions) == 0) {
		if names := skippedNames(report); len(names) > 0 {
			remarks = append([]string{"Changed but skipped: " + firstNames(names) + "."}, remarks...)
		}
		if report.Change != nil && len(report.Change.Fixed) > 0 {
			remarks = append([]string{"Fixed by this change: " + fixedByRule(report.Change.Fixed) + "."}, remarks...)
		}
		room := maxCleanReply - len(headline(report)+"\n"+folderLine(report.Root)+"\n") - 1
		out.line(shorten(strings.Join(remarks, " "), room))
		return
	}
	for _, list := range lists {
		out.line(list.title, ":")
		for _, e := range list.entries {
			out.capped("- ", e.String())
		}
		if list.omitted > 0 {
			out.line("- and ", strconv.Itoa(list.omitted), " more")
		}
	}
	for _, remark := range remarks {
		out.capped(remark)
	}
}

func skippedNames(report *finding.Report) (names []string) {
	if report.Change != nil {
		for _, skip := range report.Change.Skipped {
			names = append(names, skip.Path)
		}
	}
	return names
}

func fixedByRule(fixed []finding.Finding) string {
	counts := map[string]int{}
	for _, f := range fixed {
		counts[f.Rule]++
	}
	return listTallies(sortedTallies(counts)...)
}

func (p *page) capped(parts ...string) {
	p.line(shorten(strings.Join(parts, ""), maxAgentLine))
}

func agentFinding(out *page, report *finding.Report, f finding.Finding, bullet string) {
	facts := append([]string{string(f.Confidence) + " confidence"}, labels(report, f)...)
	out.capped(bullet, place(f.Path, f.Line), " ", string(f.Severity), " ", visible(f.Rule), " (", strings.Join(facts, ", "), ")")
	out.capped("   ", prose(f.Message))
	if code := prose(f.Snippet); code != "" {
		out.capped("   Code: ", code)
	}
	var steps []string
	for i, step := range f.Trace {
		if len(f.Trace) > maxAgentSteps && i >= maxAgentSteps/2 && i < len(f.Trace)-maxAgentSteps/2 {
			if i == maxAgentSteps/2 {
				steps = append(steps, "...")
			}
			continue
		}
		at := "line " + strconv.Itoa(step.Line)
		if step.Path != f.Path {
			at = place(step.Path, step.Line)
		}
		steps = append(steps, shorten(at+" "+prose(step.Note), maxAgentLine/2))
	}
	if len(steps) > 0 {
		out.line("   Flow: ", strings.Join(steps, " -> "))
	}
}

func agentLesson(out *page, lesson finding.Lesson, f finding.Finding) {
	var text page
	if lesson.Why != "" {
		text.line("   Why: ", prose(lesson.Why))
	}
	if len(lesson.Fix) > 0 {
		text.line("   Fix: ", numbered(lesson.Fix))
	}
	code := func(title, code string) {
		if strings.TrimSpace(code) == "" {
			return
		}
		text.line("   ", title)
		for _, line := range codeLines(code) {
			text.line("     ", line)
		}
	}
	if example, ok := lesson.ExampleAt(f); ok {
		code("Bad ("+visible(example.Language)+"):", example.Bad)
		code("Good:", example.Good)
	}
	if len(lesson.Links) > 0 {
		text.line("   More: ", visible(lesson.Links[0]))
	}
	out.line(shorten(strings.TrimRight(text.String(), "\n"), maxAgentLesson))
}

func numbered(steps []string) string {
	parts := make([]string, len(steps))
	for i, step := range steps {
		parts[i] = strconv.Itoa(i+1) + ". " + prose(step)
	}
	return strings.Join(parts, " ")
}
