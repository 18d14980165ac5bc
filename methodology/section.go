package methodology

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// sectionMatch is where a section stands (line 0 for nowhere) and whether it says anything.
type sectionMatch struct {
	line   int
	filled bool
}

// section looks for a section under any of its normalised names, written as a
// heading, a "Name: value" label, a table's column or a table's row.
func (d *document) section(names []string) sectionMatch {
	var first sectionMatch
	for i, b := range d.blocks {
		found, isFilled := d.sectionAt(i, names)
		if isFilled {
			return sectionMatch{line: b.line, filled: true}
		}
		if found && first.line == 0 {
			first.line = b.line
		}
	}
	return first
}

func (d *document) sectionAt(i int, names []string) (found, isFilled bool) {
	switch b := d.blocks[i]; b.kind {
	case heading:
		return d.headingSection(i, names)
	case prose, item:
		label, value := cutLabel(b.text)
		if !isNamed(label, names) {
			return false, false
		}
		return true, says(value) || filled(d.afterLabel(i))
	case header:
		column := slices.IndexFunc(b.cells, func(cell string) bool { return isNamed(cell, names) })
		return column >= 0, column >= 0 && slices.ContainsFunc(d.under(i), func(r block) bool { return says(r.cell(column)) })
	case row:
		found = len(b.cells) == 2 && isNamed(b.cells[0], names)
		return found, found && says(b.cells[1])
	default:
		return false, false
	}
}

func (d *document) headingSection(i int, names []string) (found, isFilled bool) {
	b, body := d.blocks[i], d.under(i)
	label, value, _ := strings.Cut(b.text, ":")
	if !isNamed(label, names) {
		// "Step 2: Solution", but not "Pitch: a solution for exports".
		if !slices.Contains(names, normalise(value)) {
			return false, false
		}
		value = ""
	}
	if b.level == 1 && !slices.Contains(names, normalise(label)) {
		return false, false // the document's title, which merely uses the word
	}
	return true, says(value) || filled(body)
}

// isNamed reports whether a short title holds one of the names. A longer one is a sentence.
func isNamed(title string, names []string) bool {
	const mostWords = 7
	words := normalise(title)
	return strings.Count(words, " ") < mostWords && slices.ContainsFunc(names, func(name string) bool { return hasPhrase(words, name) })
}

// cutLabel splits "**Goal**: ship it" and reads a line that is all bold as a label alone.
func cutLabel(line string) (label, value string) {
	const mostWords = 4
	if label, value, ok := strings.Cut(line, ":"); ok && len(strings.Fields(label)) <= mostWords && !strings.HasPrefix(value, "//") {
		return label, value
	}
	if strings.HasPrefix(line, "**") {
		label, value, _ = strings.Cut(line[2:], "**")
		return label, value
	}
	return "", line
}

// afterLabel returns the blocks between a label and the next label or heading.
func (d *document) afterLabel(i int) []block {
	if d.blocks[i].kind == item {
		return d.under(i)
	}
	rest := d.blocks[i+1:]
	for end, b := range rest {
		if label, _ := cutLabel(b.text); b.kind == heading || b.kind == prose && label != "" {
			return rest[:end]
		}
	}
	return rest
}

func (b block) cell(column int) string {
	if column < len(b.cells) {
		return b.cells[column]
	}
	return ""
}

// filled reports whether blocks hold more than headings, labels and placeholders.
func filled(blocks []block) bool {
	var text strings.Builder
	for _, b := range blocks {
		label, value := cutLabel(b.text)
		switch {
		case b.kind == heading || b.kind == header:
		case label != "" && strings.Contains(b.text, ":") && !strings.ContainsAny(label, "[<{"):
			text.WriteString(value + "\n")
		default:
			text.WriteString(b.text + "\n")
		}
	}
	return says(text.String())
}

var (
	link        = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\]\([^)]+\)|<https?://`) })
	placeholder = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?is)<!--.*?-->|\[[^\]]*\]|\{\{.*?\}\}|<[a-z][^>]*>|\b(?:tbd|tbc|todo|fixme|to be (?:decided|determined|written|defined))\b[^\n]*`)
	})
)

// says reports whether text holds words besides placeholders such as "TBD" and "[Describe the problem]".
func says(text string) bool {
	return link().MatchString(text) || normalise(placeholder().ReplaceAllString(text, "")) != ""
}
