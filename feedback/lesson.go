package feedback

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"lookover/review/finding"
)

// WriteLesson writes a rule's lesson as Text, Markdown or JSON. Text and
// Markdown show the example nearest to language, or all of them if it is "".
func WriteLesson(w io.Writer, lesson finding.Lesson, language string, format Format, options Options) error {
	examples := lesson.Examples
	if language != "" {
		examples = exampleAt(lesson, finding.Finding{Language: language})
	}
	var out page
	switch format {
	case JSON:
		return WriteJSON(w, lesson)
	case Markdown:
		out.line("# ", markdownText(lesson.Rule.Title), " (", codeSpan(visible(lesson.Rule.ID)), ")")
		out.line()
		out.line(markdownText(ruleFacts(lesson.Rule)))
		out.line()
		markdownLesson(&out, lesson, examples)
	case Text:
		colors := palette(options.Color)
		out.line(colors.paint(bold, visible(lesson.Rule.ID)+": "+prose(lesson.Rule.Title)))
		out.line(colors.paint(dim, visible(ruleFacts(lesson.Rule))))
		out.line()
		terminalLesson(&out, colors, "", lesson, examples)
	default:
		return fmt.Errorf("a lesson cannot be written as %q: use text, markdown or json", format)
	}
	_, err := io.WriteString(w, strings.TrimRight(out.String(), "\n")+"\n")
	return err
}

func ruleFacts(rule finding.Rule) string {
	facts := []string{string(rule.Severity), rule.Category}
	for _, id := range rule.CWE {
		facts = append(facts, cweName(id))
	}
	if rule.OWASP != "" {
		facts = append(facts, "OWASP "+rule.OWASP)
	}
	if len(rule.Standards) > 0 {
		facts = append(facts, "standards: "+strings.Join(rule.Standards, " "))
	}
	return strings.Join(facts, ", ")
}

// lessonOf returns the lesson that teaches a finding.
func lessonOf(report *finding.Report, f finding.Finding) (finding.Lesson, bool) {
	if lesson, ok := report.Lessons[f.Rule]; ok {
		return lesson, true
	}
	lesson, ok := report.Lessons[f.Lesson]
	return lesson, ok
}

// exampleAt returns the example nearest to a finding, if the lesson has any.
func exampleAt(lesson finding.Lesson, f finding.Finding) []finding.Example {
	if example, ok := lesson.ExampleAt(f); ok {
		return []finding.Example{example}
	}
	return nil
}

// taught is the set of lessons that a piece of output already holds.
type taught map[string]bool

// next returns a finding's lesson the first time that it is due.
func (t taught) next(report *finding.Report, f finding.Finding) (finding.Lesson, bool) {
	lesson, ok := lessonOf(report, f)
	if !ok || t[lesson.Rule.ID] {
		return finding.Lesson{}, false
	}
	t[lesson.Rule.ID] = true
	return lesson, true
}

func codeLines(code string) []string {
	lines := splitLines(strings.Trim(code, "\r\n"))
	for i, line := range lines {
		lines[i] = visible(line)
	}
	return lines
}

func terminalLesson(out *page, colors palette, indent string, lesson finding.Lesson, examples []finding.Example) {
	if lesson.Why != "" {
		out.line(indent, colors.paint(bold, "Why it matters"))
		out.wrapped(indent+"  ", indent+"  ", prose(lesson.Why))
	}
	if len(lesson.Fix) > 0 {
		out.line(indent, colors.paint(bold, "How to fix it"))
	}
	for i, step := range lesson.Fix {
		out.wrapped(indent+"  "+strconv.Itoa(i+1)+". ", indent+"     ", prose(step))
	}
	code := func(title, color, code string) {
		if strings.TrimSpace(code) == "" {
			return
		}
		out.line(indent, colors.paint(bold, title))
		for _, line := range codeLines(code) {
			out.line(indent, "  ", colors.paint(color, expandTabs(line)))
		}
	}
	for _, example := range examples {
		code("Bad ("+visible(example.Language)+")", red, example.Bad)
		code("Good", green, example.Good)
	}
	for _, link := range lesson.Links {
		out.line(indent, colors.paint(bold, "Learn more"), " ", visible(link))
	}
}

// wrapped writes a paragraph in lines that fit a common terminal.
func (p *page) wrapped(firstIndent, indent, text string) {
	const columns = 96
	line, empty := firstIndent, true
	for word := range strings.FieldsSeq(text) {
		if !empty && len(line)+1+len(word) > columns {
			p.line(line)
			line, empty = indent, true
		}
		if !empty {
			line += " "
		}
		line, empty = line+word, false
	}
	p.line(line)
}
