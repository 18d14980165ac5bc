package feedback

import (
	"cmp"
	"fmt"
	"io"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/owenrumney/go-sarif/v2/sarif"

	"lookover/review/finding"
)

// GitHub code scanning's limits.
const (
	maxSARIFResults     = 25000
	maxSARIFDescription = 1024
	maxSARIFTags        = 20
)

func writeSARIF(w io.Writer, report *finding.Report, version string) error {
	log, err := sarif.New(sarif.Version210)
	if err != nil {
		return fmt.Errorf("start the SARIF log: %w", err)
	}
	driver := &sarif.ToolComponent{Name: "Lookover", Rules: []*sarif.ReportingDescriptor{}}
	if version != "" {
		driver.Version = &version
	}
	run := &sarif.Run{
		Tool:        sarif.Tool{Driver: driver},
		ColumnKind:  "unicodeCodePoints",
		Results:     []*sarif.Result{},
		Invocations: []*sarif.Invocation{sarifInvocation(report)},
	}
	indexes := map[string]uint{}
	for _, f := range report.Findings[:min(len(report.Findings), maxSARIFResults)] {
		if _, known := indexes[f.Rule]; !known {
			indexes[f.Rule] = uint(len(driver.Rules))
			driver.Rules = append(driver.Rules, sarifRule(report, f))
		}
		run.Results = append(run.Results, sarifResult(report, f, indexes[f.Rule]))
	}
	log.AddRun(run)
	return WriteJSON(w, log)
}

// sarifInvocation records the gaps, so that a partial review does not look whole.
func sarifInvocation(report *finding.Report) *sarif.Invocation {
	invocation := &sarif.Invocation{ExecutionSuccessful: new(true)}
	warn := func(path, text string) {
		notification := &sarif.Notification{Level: "warning", Message: sarifMessage(text)}
		if path != "" {
			notification.Locations = []*sarif.Location{sarifLocation(report, path, nil)}
		}
		invocation.ToolExecutionNotifications = append(invocation.ToolExecutionNotifications, notification)
	}
	for _, gap := range report.Gaps {
		warn(gap.Path, "Not fully reviewed: "+gapRemark(gap))
	}
	if report.Change != nil {
		for _, s := range report.Change.Suppressions {
			warn(s.Path, "Suppression added at "+entry{s.Path, s.Line, prose(s.Comment)}.String())
		}
	}
	if report.Verdict == finding.Incomplete && len(report.Gaps) == 0 {
		warn("", headline(report))
	}
	if over := len(report.Findings) - maxSARIFResults; over > 0 {
		warn("", fmt.Sprintf("The %s of least severity are left out: code scanning takes %d.", count(over, "finding"), maxSARIFResults))
	}
	return invocation
}

// sarifRule describes a rule from its worst finding. GitHub ranks alerts by
// the rule, and a project may have overridden the rule's own severity.
func sarifRule(report *finding.Report, f finding.Finding) *sarif.ReportingDescriptor {
	lesson, taught := lessonOf(report, f)
	title := cmp.Or(prose(lesson.Rule.Title), visible(f.Rule))
	why := cmp.Or(prose(lesson.Why), prose(f.Message), title)
	help := &sarif.MultiformatMessageString{Text: &why}
	if taught {
		var text, markdown page
		terminalLesson(&text, false, "", lesson, exampleAt(lesson, f))
		markdownLesson(&markdown, lesson, examplesForRule(report, lesson, f.Rule))
		help = &sarif.MultiformatMessageString{Text: new(cmp.Or(text.String(), why)), Markdown: new(markdown.String())}
	}
	tags := []string{cmp.Or(f.Category, finding.Security)}
	for _, id := range f.CWE {
		if tag := fmt.Sprintf("external/cwe/cwe-%03d", id); !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
	}
	rule := &sarif.ReportingDescriptor{
		ID:                   f.Rule,
		ShortDescription:     &sarif.MultiformatMessageString{Text: new(shorten(title, maxSARIFDescription))},
		FullDescription:      &sarif.MultiformatMessageString{Text: new(shorten(why, maxSARIFDescription))},
		Help:                 help,
		DefaultConfiguration: &sarif.ReportingConfiguration{Level: sarifLevel(f.Severity)},
		Properties:           sarif.Properties{"tags": tags[:min(len(tags), maxSARIFTags)], "precision": f.Confidence},
	}
	if f.Category == finding.Security {
		rule.Properties["security-severity"] = securitySeverity(f.Severity)
	}
	if len(lesson.Links) > 0 && isWebLink(lesson.Links[0]) {
		rule.HelpURI = &lesson.Links[0]
	}
	return rule
}

// examplesForRule returns an example for each language in which the rule fired.
func examplesForRule(report *finding.Report, lesson finding.Lesson, rule string) []finding.Example {
	var examples []finding.Example
	for _, f := range report.Findings {
		if f.Rule != rule {
			continue
		}
		if example, ok := lesson.ExampleAt(f); ok && !slices.Contains(examples, example) {
			examples = append(examples, example)
		}
	}
	return examples
}

func sarifResult(report *finding.Report, f finding.Finding, ruleIndex uint) *sarif.Result {
	line, column := max(f.Line, 1), max(f.Column, 1)
	endLine, endColumn := max(f.EndLine, line), max(f.EndColumn, 1)
	if endLine == line {
		endColumn = max(endColumn, column+1)
	}
	region := &sarif.Region{StartLine: &line, StartColumn: &column, EndLine: &endLine, EndColumn: &endColumn}
	result := &sarif.Result{
		RuleID:              &f.Rule,
		RuleIndex:           &ruleIndex,
		Level:               new(sarifLevel(f.Severity)),
		Message:             *sarifMessage(cmp.Or(f.Message, f.Rule)),
		Locations:           []*sarif.Location{sarifLocation(report, f.Path, region)},
		PartialFingerprints: sarif.Properties{"lookover/v" + strconv.Itoa(finding.Schema): f.Fingerprint},
	}
	result.PartialFingerprints["primaryLocationLineHash"] = cmp.Or(f.LineHash, f.Fingerprint+":1")
	result.Properties = sarif.Properties{"severity": f.Severity, "confidence": f.Confidence, "tool": f.Tool}
	if len(f.Trace) == 0 {
		return result
	}
	thread := &sarif.ThreadFlow{}
	for _, step := range f.Trace {
		location := sarifLocation(report, step.Path, &sarif.Region{StartLine: new(max(step.Line, 1))})
		location.Message = sarifMessage(step.Note)
		thread.Locations = append(thread.Locations, &sarif.ThreadFlowLocation{Location: location})
	}
	if last := f.Trace[len(f.Trace)-1]; last.Path != f.Path || last.Line != f.Line {
		sink := sarifLocation(report, f.Path, region)
		sink.Message = &result.Message
		thread.Locations = append(thread.Locations, &sarif.ThreadFlowLocation{Location: sink})
	}
	result.CodeFlows = []*sarif.CodeFlow{{ThreadFlows: []*sarif.ThreadFlow{thread}}}
	return result
}

func sarifLocation(report *finding.Report, path string, region *sarif.Region) *sarif.Location {
	segments := strings.Split(report.RepositoryPrefix+path, "/")
	for i, segment := range segments {
		// A bare colon would make the first segment read as a scheme.
		segments[i] = strings.ReplaceAll(url.PathEscape(segment), ":", "%3A")
	}
	return &sarif.Location{PhysicalLocation: &sarif.PhysicalLocation{
		ArtifactLocation: &sarif.ArtifactLocation{URI: new(strings.Join(segments, "/"))},
		Region:           region,
	}}
}

// sarifMessage escapes brackets where SARIF would read them as a link.
func sarifMessage(text string) *sarif.Message {
	text = prose(text)
	if strings.Contains(text, "](") {
		text = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
	}
	return &sarif.Message{Text: &text}
}

func sarifLevel(s finding.Severity) string {
	switch {
	case s.Rank() >= finding.High.Rank():
		return "error"
	case s == finding.Medium:
		return "warning"
	}
	return "note"
}

// securitySeverity is a score inside the band that GitHub gives the same name.
func securitySeverity(s finding.Severity) string {
	switch s {
	case finding.Critical:
		return "9.5"
	case finding.High:
		return "8.0"
	case finding.Medium:
		return "5.5"
	case finding.Low:
		return "3.0"
	}
	return "1.0"
}
