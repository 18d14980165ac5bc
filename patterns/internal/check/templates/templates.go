// Package templates judges the values that a template writes without escaping.
// A template does not say where its values come from, so it goes by how each is
// spelt and by what the same file does with it.
package templates

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/check/clue"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/spec"
	"lookover/review/finding"
)

// Checks lists the checks of this package.
var Checks = []check.Check{
	{Name: "unescaped-output", Run: unescapedOutput},
}

func pattern(source string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(source) })
}

var (
	fromRequest = pattern(`\b(?:request|req)\.(?:args|form|values|GET|POST|query|body|params|cookies|COOKIES|headers|META|url|path|get_full_path|get(?:Param|Header|Query|Cookies|RequestUR))` +
		`|\$\{(?:param|paramValues|header|cookie)[.\[]|\$route\.(?:query|params)|searchParams|location\.(?:hash|search)|\$_(?:GET|POST|REQUEST|COOKIE)|\bparams\[`)
	cleaned = pattern(`(?i)saniti[sz]|purif|bleach|\bnh3\b|\bclean|\bescape|_escape|\bencode\.for|encodeFor|encodeURI|urlencode|strip_tags|\bstrip\(|to_query|to_json|htmlspecialchars|htmlentities|\bxss\(` +
		`|\|\s*(?:e|tojson|json_script|int|float|length)\b|parseInt|intval|\(int\)`)
	// markup is what frameworks hand to a layout, and constants.
	markup = pattern(`^(?:include\b|await include\b|partial\(|body$|yield\b|content_for|render\b|pagy_|defineContent|blocks?\.|super\(\)|caller\(\)|_\(|\$?t\(|l\(:|gettext\(|trans(?:_choice)?\(|__\(|#\{` +
		`|'[^']*'(?:\s*\|.*)?$|"[^"]*"(?:\s*\|.*)?$)`)
	// trusted names say that the application made the value.
	trusted = pattern(`(?i)^[^|]*safe|trusted|render|highlight|svg|icon|widget|help_?text|csrf|\bform\b|\bfield\b|attrs|\b(?:settings|config)\.|css|styles?\b|scripts?\b|\bhead\b|banner|snippet_html`)
	root    = pattern(`^[\w$]+`)
)

func unescapedOutput(f *check.File) []check.Match {
	if inner := path.Ext(strings.TrimSuffix(f.Path, path.Ext(f.Path))); f.Language == "jinja" &&
		inner != "" && !slices.Contains([]string{".html", ".htm", ".xml", ".svg"}, inner) ||
		f.Language == "erb" && slices.Contains([]string{".text", ".txt", ".pdf", ".csv", ".json", ".yml"}, inner) {
		return nil // nginx.conf.j2 makes no page
	}
	if len(f.Matches) == 0 {
		return nil
	}
	var matches []check.Match
	text, sources := string(f.Text), map[string]string{}
	page, own := makesPage(f) && !isMail(f), ownMarkup(string(f.Uncommented()))
	for _, m := range f.Matches {
		if len(m.Trace) > 0 {
			// The interpreter followed the value here, and it lies in another file.
			m.Doubt(facts.HarmlessPurpose, m.Doubts != 0 && m.File != nil && clue.IsComputed(printed(m.File.Source(m.Span))))
			// A stored field that a template marks as safe holds markup that staff have written.
			m.Doubt(facts.NoSource, m.Origin == spec.Stored && m.File != nil && m.File.Dialect.FieldMark == "" && !seemsAuthored(m.File.Source(m.Span)))
			m.Doubt(facts.HarmlessPurpose, m.File != nil && (isPlainMail(m.File.Path) || m.Origin == spec.Stored && clue.IsRendered(printed(m.File.Source(m.Span)))))
			m.Message = "{source} is written into the page where no escaping protects it, so a script in it runs for whoever views it."
			if m.File != nil && m.File.Dialect.FieldMark != "" {
				doubtAttribute(&m)
			}
			matches = append(matches, m)
			continue
		}
		value := strings.ReplaceAll(strings.TrimSpace(text[m.Span.Start:m.Span.End]), "->", ".")
		name := root().FindString(value)
		if _, known := sources[name]; !known && len(sources) < maxTraced {
			sources[name] = definition(string(f.Uncommented()), name)
		}
		switch source := sources[name]; {
		case markup().MatchString(value) && !fromRequest().MatchString(value), cleaned().MatchString(value), marksOnlyConstants(value):
			continue
		case fromRequest().MatchString(value), fromRequest().MatchString(source) && !cleaned().MatchString(source):
			m.Confidence = finding.HighConfidence
		case cleaned().MatchString(source):
			continue
		case !page, trusted().MatchString(value), namesMarkup(value), isTranslated(value), own.holds(name, value, int(m.Span.Start)), isSlot(f, value):
			m.Doubt(facts.HarmlessPurpose, true)
		case f.Language == "erb" && rendered().MatchString(value):
			m.Doubt(facts.HarmlessPurpose, true)
		case passesCleaningFilter(f, value):
			m.Doubt(facts.Checked, true)
		case !strings.HasPrefix(value, "{%") && !seemsAuthored(value) && !seemsAuthored(source):
			m.Doubt(facts.NoSource, true)
		default:
			m.Doubt(facts.Checked, bool(check.Once(f, hasSanitiser)))
			m.Repeat.Kind, m.Repeat.NeedsHabit = "served as HTML", true // To trust all the markup that records hold is one decision.
		}
		matches = append(matches, m)
	}
	return matches
}

// printed returns what a template's hole names, without its marks and filters.
func printed(hole string) string {
	value, _, _ := strings.Cut(hole, "|")
	return value
}

var (
	lastAttribute = pattern(`\w\.(\w+)\)?(?:\.html_safe)?\s*(?:-?%>)?$`)
	// rendered names say that text has been made into markup, which escapes or cleans it.
	rendered = pattern(`(?i)\b(?:(?:formatted|linkified|marked|rendered|highlighted|cooked|parsed|html_|rich_text)\w*|to_html)\b`)
)

// doubtAttribute weighs the name of a record's attribute, since what is known of a record is not known field by field.
func doubtAttribute(m *check.Match) {
	value := string(m.File.Text[m.Span.Start:m.Span.End])
	if found := lastAttribute().FindStringSubmatch(strings.TrimSuffix(value, ".html_safe")); found != nil {
		m.Doubt(facts.HarmlessPurpose, namesMarkup(found[1]) || rendered().MatchString(found[1]))
	}
}

var (
	markedConstant = pattern(`(?:'[^']*'|"[^"]*")\s*\|\s*(?:safe|raw)\b`)
	marked         = pattern(`\|\s*(?:safe|raw)`)
	// pagePart is a tag, a block of a page, or a file that is one hole and nothing else.
	pagePart = pattern(`<[a-zA-Z/]|\{%-?\s*(?:autoescape|block\s+(?:content|body|main))|@section|^\s*\{[{!][^{}]*[!}]\}\s*$`)
)

// marksOnlyConstants is true of text|replace("\n", "<br>"|safe), which escapes the text.
func marksOnlyConstants(value string) bool {
	rest := markedConstant().ReplaceAllString(value, "")
	return rest != value && !marked().MatchString(rest)
}

// makesPage is false for the templates of mail subjects and chat messages,
// where escaping is off because the output is no HTML.
func makesPage(f *check.File) bool {
	if f.Language == "handlebars" {
		return bytes.Contains(f.Text, []byte("</")) || onlyOneHole().Match(f.Text) || !bytes.ContainsAny(f.Text, ";=") // Code is generated from such templates too.
	}
	if f.Language != "html" && f.Language != "jinja" && f.Language != "php" && f.Language != "python" {
		return true
	}
	stem := strings.TrimSuffix(f.Path, path.Ext(f.Path))
	return !strings.HasSuffix(stem, "-text") && !strings.HasSuffix(stem, "subject") && pagePart().Match(f.Text)
}

// At most this many names are looked up in one file, and this much of each definition is read.
const (
	maxTraced     = 100
	maxDefinition = 1500
)

var defines = pattern(`^(?:[ \t]*=[^=>"']|\([\w, :]*\)[ \t]*\{)`)

// definition returns what the file's scripts or directives give a name: the
// rest of the statement, and the lines that are indented under it.
func definition(text, name string) string {
	for at := 0; name != ""; {
		n := strings.Index(text[at:], name)
		if n < 0 {
			break
		}
		start := at + n
		at = start + len(name)
		rest := text[at:min(len(text), at+maxDefinition)]
		if start > 0 && root().MatchString(text[start-1:start]) || !defines().MatchString(rest) {
			continue
		}
		first, others, _ := strings.Cut(rest, "\n")
		if statement, _, ends := strings.Cut(first, "%>"); ends {
			return statement
		}
		depth, end := indent(text[strings.LastIndexByte(text[:start], '\n')+1:]), len(first)
		for line := range strings.Lines(others) {
			if line != "\n" && indent(line) <= depth {
				break
			}
			end += len(line)
		}
		return rest[:end]
	}
	return ""
}

func indent(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
