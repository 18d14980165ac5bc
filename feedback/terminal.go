package feedback

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"lookover/review/finding"
)

// listedForPeople is how many gaps, fixes or suppressions a person is shown.
const listedForPeople = 20

// Terminal styles, as parameters of the SGR escape sequence.
const (
	bold       = "1"
	dim        = "2"
	red        = "31"
	green      = "32"
	blue       = "34"
	boldRed    = "1;31"
	boldGreen  = "1;32"
	boldYellow = "1;33"
	boldCyan   = "1;36"
)

// palette is true if output is coloured.
type palette bool

func (p palette) paint(style, text string) string {
	if !p || text == "" {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

func severityStyle(s finding.Severity) string {
	switch {
	case s.Rank() >= finding.High.Rank():
		return boldRed
	case s == finding.Medium:
		return boldYellow
	}
	return boldCyan
}

type terminal struct {
	page
	palette
	report  *finding.Report
	workDir string
}

func terminalReport(report *finding.Report, options Options) string {
	t := &terminal{palette: palette(options.Color), report: report, workDir: options.WorkDir}
	lessons := taught{}
	for _, f := range report.Findings {
		t.finding(f)
		t.line()
		if lesson, ok := lessons.next(report, f); ok {
			lesson.Links = lesson.Links[:min(len(lesson.Links), 1)]
			terminalLesson(&t.page, t.palette, "  ", lesson, exampleAt(lesson, f))
			t.line()
		}
	}
	t.summary()
	return t.String()
}

// path turns a report's path into one that opens from the working directory.
func (t *terminal) path(path string) string {
	if t.workDir == "" || t.report.Root == "" || path == "" || filepath.IsAbs(path) {
		return path
	}
	full := filepath.Join(t.report.Root, filepath.FromSlash(path))
	relative, err := filepath.Rel(t.workDir, full)
	if err != nil || len(relative) > len(full) {
		return full
	}
	return filepath.ToSlash(relative)
}

func (t *terminal) finding(f finding.Finding) {
	style := severityStyle(f.Severity)
	t.line(t.paint(style, string(f.Severity)+"["+visible(f.Rule)+"]"), t.paint(bold, ": "+prose(f.Message)))

	rows := excerpt(f)
	margin := strings.Repeat(" ", len(strconv.Itoa(f.Line+max(len(rows)-1, 0))))
	at := place(t.path(f.Path), f.Line)
	if f.Line > 0 && f.Column > 0 {
		at += ":" + strconv.Itoa(f.Column)
	}
	t.line(margin, t.paint(blue, "--> "), at)
	for _, row := range rows {
		t.line(t.paint(blue, fmt.Sprintf("%*d |", len(margin), row.number)), " ", row.text)
		if row.carets > 0 {
			t.line(t.paint(blue, margin+" |"), " ", strings.Repeat(" ", row.indent), t.paint(style, strings.Repeat("^", row.carets)))
		}
	}
	for i, step := range f.Trace {
		label := "then"
		if i == 0 {
			label = "from"
		}
		t.line(margin, t.paint(blue, " = "), label, " ", place(t.path(step.Path), step.Line), ": ", prose(step.Note))
	}
	facts := append([]string{string(f.Confidence) + " confidence"}, labels(t.report, f)...)
	t.line(margin, t.paint(blue, " = "), t.paint(dim, strings.Join(facts, ", ")))
}

func (t *terminal) summary() {
	report := t.report
	for _, list := range listings(report, listedForPeople) {
		t.line(t.paint(bold, list.title))
		for _, e := range list.entries {
			e.path = t.path(e.path)
			t.line("  ", e.String())
		}
		if list.omitted > 0 {
			t.line("  and ", strconv.Itoa(list.omitted), " more; --format json lists them all")
		}
		t.line()
	}
	for _, b := range breakdowns(report) {
		t.line(t.paint(bold, b.title))
		for _, c := range b.counts {
			t.line(fmt.Sprintf("%5d  %s", c.n, c.kind))
		}
		t.line()
	}
	t.line(t.paint(verdictStyle(report), headline(report)))
	if t.workDir != "" && report.Root != t.workDir {
		t.line(t.paint(dim, folderLine(report.Root)))
	}
	for _, note := range notes(report) {
		t.line(t.paint(dim, note))
	}
	if report.Blocking > 0 {
		t.line(count(report.Blocking, "blocking finding"), ".")
	}
	if report.Hidden.LowConfidence > 0 {
		t.line(t.paint(dim, "To see the findings of lower confidence, add --min-confidence low."))
	}
	if comment := suppression(report.Findings); comment != "" {
		t.line(t.paint(dim, "If a finding is wrong, put this on the line above it: "+comment))
	}
}

func verdictStyle(report *finding.Report) string {
	switch {
	case report.Blocking > 0:
		return boldRed
	case report.Verdict == finding.Clean:
		return boldGreen
	}
	return boldYellow
}
