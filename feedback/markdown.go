package feedback

import (
	"net/url"
	"strconv"
	"strings"

	"lookover/review/finding"
)

func markdownReport(report *finding.Report) string {
	var out page
	out.line("# Lookover review")
	out.line()
	out.line("**", escapeMarkdown(headline(report)), "**")
	out.line()
	for _, b := range breakdowns(report) {
		out.line("| ", escapeMarkdown(b.title), " | Count |")
		out.line("|---|---|")
		for _, c := range b.counts {
			out.line("| ", escapeMarkdown(c.kind), " | ", strconv.Itoa(c.n), " |")
		}
		out.line()
	}
	lessons := taught{}
	for _, f := range report.Findings {
		markdownFinding(&out, report, f)
		if lesson, ok := lessons.next(report, f); ok {
			markdownLesson(&out, lesson, exampleAt(lesson, f))
		}
	}
	for _, list := range listings(report, listedForPeople) {
		markdownListing(&out, list)
	}
	closing := notes(report)
	if report.RepositoryPrefix != "" {
		closing = append(closing, folderLine(report.RepositoryPrefix))
	}
	if comment := suppression(report.Findings); comment != "" {
		closing = append(closing, "If a finding is wrong, put this on the line above it: `"+comment+"`")
	}
	if len(closing) > 0 {
		out.line("---")
		out.line()
	}
	for _, note := range closing {
		out.line("- ", markdownText(note))
	}
	return strings.TrimRight(out.String(), "\n") + "\n"
}

func markdownFinding(out *page, report *finding.Report, f finding.Finding) {
	out.line("## ", string(f.Severity), ": ", codeSpan(visible(f.Rule)), " at ", codeSpan(place(f.Path, f.Line)))
	out.line()
	out.line(markdownText(f.Message))
	out.line()
	fenced(out, f.Language, f.Snippet)
	for i, step := range f.Trace {
		out.line(strconv.Itoa(i+1), ". ", codeSpan(place(step.Path, step.Line)), ": ", markdownText(step.Note))
	}
	if len(f.Trace) > 0 {
		out.line()
	}
	facts := append([]string{"Confidence: " + string(f.Confidence)}, labels(report, f)...)
	out.line(markdownText(strings.Join(facts, ", ")), ".")
	out.line()
}

func markdownListing(out *page, list listing) {
	out.line("## ", list.title)
	out.line()
	for _, e := range list.entries {
		if e.path == "" {
			out.line("- ", markdownText(e.remark))
			continue
		}
		out.line("- ", codeSpan(place(e.path, e.line)), ": ", markdownText(e.remark))
	}
	if list.omitted > 0 {
		out.line("- and ", strconv.Itoa(list.omitted), " more")
	}
	out.line()
}

func markdownLesson(out *page, lesson finding.Lesson, examples []finding.Example) {
	paragraph := func(parts ...string) {
		out.line(parts...)
		out.line()
	}
	if lesson.Why != "" {
		paragraph("**Why it matters.** ", markdownText(lesson.Why))
	}
	if len(lesson.Fix) > 0 {
		paragraph("**How to fix it**")
		for i, step := range lesson.Fix {
			out.line(strconv.Itoa(i+1), ". ", markdownText(step))
		}
		out.line()
	}
	for _, example := range examples {
		if example.Bad != "" {
			paragraph("**Bad** (", markdownText(example.Language), ")")
			fenced(out, example.Language, example.Bad)
		}
		if example.Good != "" {
			paragraph("**Good**")
			fenced(out, example.Language, example.Good)
		}
	}
	for _, link := range lesson.Links {
		if isWebLink(link) {
			paragraph("Learn more: <", link, ">")
		} else {
			paragraph("Learn more: ", markdownText(link))
		}
	}
}

func isWebLink(link string) bool {
	parsed, err := url.Parse(link)
	return err == nil && (parsed.Scheme == "https" || parsed.Scheme == "http") &&
		link == visible(link) && !strings.ContainsAny(link, " \t<>\"`")
}

// fenced writes a code block whose fence is longer than any in the code.
func fenced(out *page, language, code string) {
	if strings.TrimSpace(code) == "" {
		return
	}
	if strings.ContainsFunc(language, func(r rune) bool { return r < 'a' || r > 'z' }) {
		language = ""
	}
	fence := strings.Repeat("`", max(longestBackticks(code)+1, 3))
	out.line(fence, language)
	for _, line := range codeLines(code) {
		out.line(line)
	}
	out.line(fence)
	out.line()
}

// codeSpan wraps one visible line in more backticks than it holds in a row.
func codeSpan(text string) string {
	ticks := strings.Repeat("`", longestBackticks(text)+1)
	if len(ticks) > 1 || text == "" {
		text = " " + text + " "
	}
	return ticks + text + ticks
}

func longestBackticks(text string) int {
	longest, run := 0, 0
	for i := range len(text) {
		if text[i] != '`' {
			run = 0
			continue
		}
		run++
		longest = max(longest, run)
	}
	return longest
}

// markdownText turns prose into one line of Markdown that reads the same.
// `Code` in single backticks stays code; all other markup is literal.
func markdownText(text string) string {
	text = prose(text)
	parts := strings.Split(text, "`")
	if len(parts)%2 == 0 || strings.Contains(text, "``") {
		return escapeMarkdown(text)
	}
	for i := 0; i < len(parts); i += 2 {
		parts[i] = escapeMarkdown(parts[i])
	}
	return strings.Join(parts, "`")
}

func escapeMarkdown(text string) string {
	var out strings.Builder
	afterNumber := len(text) - len(strings.TrimLeft(text, "0123456789"))
	for i, r := range text {
		opensBlock := i == 0 && strings.ContainsRune("#+-=", r) || i > 0 && i == afterNumber && (r == '.' || r == ')')
		if opensBlock || strings.ContainsRune("\\`*_[]<>|~&$", r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
	}
	return out.String()
}
