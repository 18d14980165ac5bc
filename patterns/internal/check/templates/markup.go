package templates

import (
	"path"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/words"
)

var (
	// plainValue is a name or a path of names, before its filters.
	plainValue  = pattern(`^@?([\w$.]+)\s*(?:\||$)`)
	onlyOneHole = pattern(`^(?:\s*\{%[^%]*%\})*\s*\{\{[^{}]*\}\}(?:\s*\{%[^%]*%\})*\s*$`)
	interactive = pattern(`(?i)<(?:script|form)\b`)
)

func nameOf(value string) string {
	if found := plainValue().FindStringSubmatch(value); found != nil {
		return found[1]
	}
	return ""
}

func hasWord(said []string, list string) bool {
	return slices.ContainsFunc(said, func(word string) bool { return words.OneOf(word, list) })
}

// namesMarkup is true of body_html, which by custom is the body once it is rendered and cleaned.
func namesMarkup(value string) bool {
	said := words.Split(nameOf(value))
	return len(said) > 0 && words.OneOf(said[len(said)-1], "html markup") && !hasWord(said, "user input raw custom query")
}

// isTranslated reports whether a value is an entry of the application's own texts, as lang.user.help is.
func isTranslated(value string) bool {
	table, _, isEntry := strings.Cut(nameOf(value), ".")
	return isEntry && words.OneOf(strings.ToLower(table), "lang i18n l10n translations") && !strings.Contains(value, "format(")
}

// isSlot reports whether a value is the place where a layout takes in a page that is already rendered.
func isSlot(f *check.File, value string) bool {
	return words.OneOf(nameOf(value), "body content head_content page_content") &&
		(hasWord(words.Split(f.Path), "layout layouts") || hasWord(words.Split(path.Base(f.Path)), "base") || onlyOneHole().Match(f.Uncommented()))
}

// isPlainMail reports whether a template is the text of a mail. A view that returned any other .txt would send it as HTML.
func isPlainMail(file string) bool {
	return path.Ext(file) == ".txt" && words.Of(file).Has("email emails mail mails")
}

// isMail reports whether a template makes a mail, in which no script runs. The pages of a webmail have forms or scripts.
func isMail(f *check.File) bool {
	isNamed := hasWord(strings.Split(path.Dir(f.Path), "/"), "email emails emailer mails mailer mailers") ||
		words.Of(strings.TrimSuffix(path.Base(f.Path), path.Ext(f.Path))).EndsIn("email mail")
	return isNamed && !interactive().Match(f.Uncommented())
}

var (
	// captures gives a name markup that the template spells itself.
	captures = pattern(`\{%-?\s*(?:set\s+(\w+)\s*(?:=\s*(?:'[^']*'|"[^"]*")\s*)?-?%\}|cycle(?:\s+(?:'[^']*'|"[^"]*"))+\s+as\s+(\w+))`)
	macro    = pattern(`(?s)\{%-?\s*macro\s+\w+\((.*?)\)\s*-?%\}.*?\{%-?\s*endmacro`)
	subject  = pattern(`(?s)\{%-?\s*block\s+subject\b.*?\{%-?\s*endblock`)
)

// own is what a template says of its own values.
type own struct {
	text  string
	names []string
	// macros and subjects hold the bounds of each match and its groups.
	macros, subjects [][]int
}

func ownMarkup(text string) own {
	o := own{text: text, macros: macro().FindAllStringSubmatchIndex(text, maxTraced), subjects: subject().FindAllStringIndex(text, maxTraced)}
	for _, found := range captures().FindAllStringSubmatch(text, maxTraced) {
		o.names = append(o.names, found[1]+found[2])
	}
	return o
}

// holds reports whether the value at an offset is in a mail's subject, is the
// template's own markup, or is handed whole to a macro as markup by another template.
func (o own) holds(name, value string, at int) bool {
	around := func(bounds []int) bool { return bounds[0] <= at && at < bounds[1] }
	if slices.ContainsFunc(o.subjects, around) {
		return true
	}
	if name == "" || name != nameOf(value) {
		return false
	}
	if i := slices.IndexFunc(o.macros, around); i >= 0 {
		for parameter := range strings.SplitSeq(o.text[o.macros[i][2]:o.macros[i][3]], ",") {
			if root().FindString(strings.TrimSpace(parameter)) == name {
				return true
			}
		}
	}
	return slices.Contains(o.names, name)
}
