package flow

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/spec"
)

// hole stands in built text for a part that is not constant.
const hole = "\x00"

// literalParts returns what is known of a value as text.
func literalParts(v *value) string {
	v = flat(v).read()
	longest := v.text
	for _, c := range v.consts {
		if c.kind != ir.Null && len(c.text) > len(longest) {
			longest = c.text
		}
	}
	if longest == "" && !v.is(exact) {
		return hole
	}
	return longest
}

// concat joins parts as text. Data that follows a fixed host can no longer choose one.
func concat(parts ...*value) *value {
	if folded := concatConstants(parts); folded != nil {
		return folded
	}
	if len(parts) == 1 && len(parts[0].read().refs) == 0 && literalParts(parts[0]) == hole {
		// Text alone can still be a key such as __proto__.
		return &value{marks: cleaned(parts[0].read().marks, shapedKinds&^prototypeKind), traits: parts[0].read().traits & quotesUnknown}
	}
	out := &value{}
	for i, part := range parts {
		if marks := following(out.text, writtenAfter(out.text, part, deepMarks(part))); len(marks) > 0 {
			for j, m := range marks {
				marks[j].cleaned = placed(m.cleaned, out.text, parts[i+1:])
				if standsAsIdentifier(m, out.text, parts[i+1:]) {
					marks[j].doubted |= sqlKind
				}
			}
			out.marks = mergeMarks(beforeQuotedValue(out.marks, out.text, marks), marks)
		}
		if flat(part).is(quotesUnknown) || isUndescribed(part) && strings.HasSuffix(strings.TrimSuffix(out.text, "%"), "'") && strings.Count(out.text, "'")%2 == 1 {
			out.traits |= quotesUnknown
		}
		out.text = appendText(out.text, literalParts(part))
	}
	if out.text == hole {
		out.text = ""
	}
	if len(parts) > 1 && !parts[len(parts)-1].is(exact) {
		out.traits |= openEnded
	}
	if len(parts) > 1 && out.text != "" {
		out.marks = mapMarks(out.marks, func(m *mark) bool {
			m.spliced = true
			return true
		})
	}
	return out
}

// isUndescribed reports whether a value was computed by a library that no model describes.
func isUndescribed(v *value) bool {
	return slices.Contains(v.read().names, undescribed) && !v.is(static) && v.blank() && len(v.marks) == 0
}

func concatConstants(parts []*value) *value {
	if slices.ContainsFunc(parts, func(part *value) bool { return len(part.read().refs) == 0 && !part.is(exact) }) {
		return nil
	}
	out := textValue("")
	for _, part := range parts {
		out = fold(out, flat(part), func(x, y constant) (constant, bool) {
			if len(x.text)+len(y.text) > maxText {
				return constant{}, false
			}
			return constant{ir.String, x.text + y.text}, true
		})
		if out == nil {
			return nil
		}
	}
	return out
}

// following returns the marks of data as they are once text stands before it.
func following(before string, marks []mark) []mark {
	if len(marks) == 0 {
		return nil
	}
	safe, doubted := shapedKinds, bits(0)
	if before != "" && before != "-" && before != "--" {
		safe |= optionKind
	}
	if before != "" && before != "/" {
		safe |= relative | prefixed
	}
	switch {
	case before == "/":
		safe |= urlKind | prefixed
	case endsHost(before):
		safe |= addressKinds
	case before == hole:
		doubted = addressKinds
	}
	return mapMarks(marks, func(m *mark) bool {
		if before != "" && m.cleaned&wholly == 0 && m.from.proven()&pathKind == 0 {
			m.cleaned &^= normalised
		}
		if before != "" && m.cleaned&descending != 0 {
			m.cleaned |= pathKind
		}
		if before != "" && !strings.HasSuffix(before, "/") && m.cleaned&startsWithSlash != 0 {
			// Its own slash ends the host.
			m.cleaned |= addressKinds
		}
		if before == "/" && m.safeFor()&relative != 0 {
			// A browser writes no backslash in the path of a request.
			if m.cleaned |= singleSlash; m.safeFor()&(lacksBackslash|startsWithSlash) != 0 {
				m.cleaned |= redirectKind
			}
		}
		if m.doubted&sqlKind != 0 && (m.from.origin == spec.Stored && strings.Count(before, "'")%2 == 1 || m.from.origin == spec.Parameter && expectsValue(before)) {
			m.doubted &^= sqlKind
		}
		if m.removed.staysQuoted(before) {
			m.cleaned |= commandKind
		}
		if m.removed.staysIdentifier(before) {
			m.cleaned |= sqlKind
		}
		m.cleaned, m.doubted = m.cleaned|safe, m.doubted|doubted
		return true
	})
}

// expectsValue reports whether SQL that starts so goes on with a value, and not with more SQL.
func expectsValue(start string) bool {
	trimmed := strings.ToUpper(strings.TrimRight(start, " "))
	return strings.Count(start, "'")%2 == 1 || strings.Count(start, `"`)%2 == 1 ||
		slices.ContainsFunc([]string{"=", "<", ">", "LIKE", "IN (", " BY"}, func(end string) bool { return strings.HasSuffix(trimmed, end) })
}

// holdsValueHole reports whether any unknown part of a statement stands where a value does.
func holdsValueHole(statement string) bool {
	for at := range len(statement) {
		if strings.HasPrefix(statement[at:], hole) && (expectsValue(statement[:at]) || strings.Contains(strings.ToUpper(statement[:at]), "VALUES")) {
			return true
		}
	}
	return false
}

func appendText(text, part string) string {
	if strings.HasSuffix(text, hole) {
		part = strings.TrimPrefix(part, hole)
	}
	if text += part; len(text) > maxText {
		return text[:maxText/2] + hole + text[len(text)-maxText/2+1:]
	}
	return text
}

// endsHost reports whether whatever follows this start of a URL lies past its host.
func endsHost(start string) bool {
	if scheme := strings.Index(start, "//"); scheme >= 0 && !strings.ContainsAny(start[:scheme], "/?#") {
		start = start[scheme+2:]
	}
	return strings.ContainsAny(start, "/?#")
}

var placeholder = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`%%|%(?:\((\w+)\)|(\d+)\$|\[(\d+)\])?[-+#0 ]?[\d.]*([a-zA-Z])|\{(\w*)(?:[.\[!:,][^{}]*)?\}|\$\{?([a-zA-Z_]\w*)\}?`)
})

// format fills a template's placeholders from arguments, by order, position or name.
func format(template *value, args []argument) *value {
	text := literalParts(template)
	var parts []*value
	if marks := deepMarks(template); len(marks) > 0 {
		parts = append(parts, &value{marks: marks})
	}
	used := make([]bool, len(args))
	next, end := 0, 0
	for _, at := range placeholder().FindAllStringSubmatchIndex(text, -1) {
		group := func(n int) string { return text[max(at[2*n], 0):max(at[2*n+1], 0)] }
		i := placeholderArg(args, group(1)+group(5)+group(6), group(2)+group(3), &next, group(0) == "%%" || group(4) == "n")
		if i < 0 {
			continue
		}
		v := args[i].v
		if used[i] = true; group(4) != "" && strings.Contains("dfeitbou", group(4)) && !v.is(exact) {
			v = markedValue(cleaned(deepMarks(v), everyKind))
		}
		parts, end = append(parts, textValue(text[end:at[0]]), v), at[1]
	}
	parts = append(parts, textValue(text[end:]))
	if !template.is(exact) {
		parts = append(parts, nil)
	}
	for i, arg := range args {
		if !used[i] && (end == 0 || arg.spread || !template.is(exact)) {
			parts = append(parts, arg.v)
		}
	}
	return concat(parts...)
}

// placeholderArg returns the position of the argument that a placeholder takes, or -1.
func placeholderArg(args []argument, name, ordinal string, next *int, literal bool) int {
	i := -1
	switch n, err := strconv.Atoi(name + ordinal); {
	case literal:
	case err == nil && ordinal != "":
		i = n - 1
	case err == nil:
		i = n
	case name == "":
		i = *next
		*next++
	default:
		i = slices.IndexFunc(args, func(a argument) bool { return a.name == name })
	}
	if i >= len(args) || i >= 0 && args[i].spread {
		return -1
	}
	return i
}

// joinWith joins parts, or the elements of those that are lists, with a separator.
func joinWith(separator *value, parts []*value) *value {
	var all []*value
	for _, part := range parts {
		items, known := positionsOf(part)
		if !known {
			items = []*value{part}
			if len(objectsOf(part)) > 0 {
				items = possibleItems(part)
			} else if len(parts) == 1 && separatesPath(separator) {
				items[0] = part.withMarks(mapMarks(part.read().marks, func(m *mark) bool {
					m.cleaned &^= pathKind | segment // the pieces of a split, put together again
					return true
				}))
			}
		}
		for _, item := range items {
			if len(all) > 0 {
				all = append(all, separator)
			}
			all = append(all, item)
		}
		if !known && len(all) == 1 && readsAsMarkup(separator) {
			// There may be several, with the tag between them.
			all = append(all, separator)
		}
	}
	return concat(all...).plusMarks(deepMarks(separator))
}

// possibleItems stands for the elements of a list whose length is unknown: the
// positions that it is known to start with, and then any element at all.
func possibleItems(list *value) []*value {
	var items []*value
	if o := objectsOf(list)[0]; o.shape == listShape {
		for _, f := range o.fields {
			if !f.cell.v.is(exact) && f.cell.v.read().text == "" {
				break
			}
			items = append(items, f.cell.v)
		}
	}
	return append(items, elementOf(list).inexact())
}

// separatesPath reports whether text without this separator cannot leave a folder.
func separatesPath(separator *value) bool {
	c, _ := separator.only()
	return c.text == "/" || c.text == "."
}

// joinPath joins the parts of a path, which does not count as splicing them into text.
func joinPath(parts []*value, how spec.Operation) *value {
	out := joinWith(textValue("/"), parts)
	if out.is(exact) {
		return out
	}
	var marks []mark
	before := ""
	for _, part := range parts {
		joined := following(before, deepMarks(part))
		for i, m := range deepMarks(part) {
			if isRooted := how == spec.ResolvePath || literalParts(parts[0]) == "/"; isRooted && m.safeFor()&(relative|pathKind) == 0 {
				joined[i].cleaned &^= relative | pathKind
			}
		}
		marks, before = mergeMarks(marks, joined), hole+"/"
	}
	return out.withMarks(marks)
}

var (
	sqlStatement = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?is)^[\s(\x00]*(?:(?:with\s.*|explain\s.*)?select\s.*\bfrom\b|select\s+(?:\*|\w+\(|\x00)|(?:insert|replace|merge)\s+(?:\w+\s+){0,2}into\s|update\s.*\sset\s|delete\s+from\s|(?:create|drop|alter|truncate)\s+(?:\w+\s+){0,3}(?:table|database|schema|index|view|user|role)\b|from\s+\w+\s.*\bwhere\s|pragma\s|(?:call|exec)\s+[\w.]+\s*[('@\x00])`)
	})
	// sqlClause takes lower case only beside an operator, since prose has these words too.
	sqlClause = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\b(?:SELECT|WHERE|ORDER BY|GROUP BY|VALUES|I?LIKE|LIMIT|JOIN|HAVING|GRANT)\b|(?i:\b(?:where|and|or)\s+[\w."\x00]+\s*(?:[=<>]|like\s|in\s*\()|\border by\s)`)
	})
	markupTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`</?[a-zA-Z!][^<>]*(?:>|\x00)`) })
)

func readsAsSQL(v *value) bool {
	text := literalParts(v)
	return len(text) > 5 && (sqlStatement().MatchString(text) || sqlClause().MatchString(text))
}

func readsAsMarkup(v *value) bool {
	text := literalParts(v)
	return strings.Contains(text, "<") && markupTag().MatchString(text)
}

func holdsRemote(v *value) bool {
	return slices.ContainsFunc(ownMarks(v), func(m mark) bool { return m.from.origin == spec.Remote && m.guesses == 0 && m.live() })
}
