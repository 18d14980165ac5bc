package triage

import (
	"cmp"
	"slices"
	"strings"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/weakness"
)

const ignoreMark = "lookover:ignore"

// marks open a directive: ours, then those of Bandit and gosec, Semgrep, gitleaks, detect-secrets, Ruff and golangci-lint.
var marks = [...]string{ignoreMark, "nosec", "nosemgrep", "gitleaks:allow", "pragma: allowlist secret", "noqa", "nolint"}

// Directive is a comment that suppresses findings: ours, or another tool's.
type Directive struct {
	patterns.Comment
	// Mark is one of marks.
	Mark string
	// Rules are the ids after lookover:ignore, in lower case.
	Rules []string
	// Used holds those of Rules that suppressed a finding.
	Used map[string]bool
	// Deliberate is unset if the mark stands amid prose, which may only be speaking of it.
	Deliberate bool
	// named are the other tool's rules that its comment names. With none, it is about them all.
	named []weakness.Named
	// reach is the last line on which a covered statement may start.
	reach int
}

// Directives returns the directives among a file's comments.
func Directives(comments []patterns.Comment) []Directive {
	var directives []Directive
	for _, comment := range comments {
		text := strings.ToLower(comment.Text)
		for _, mark := range marks {
			for before, after := range occurrences(text, mark) {
				d := Directive{Comment: comment, Mark: mark, Deliberate: opensComment(before), reach: max(comment.Line, comment.EndLine)}
				switch {
				case mark == ignoreMark:
					d.Rules, d.Used = ruleList(after), map[string]bool{}
				case mark == "gitleaks:allow", mark == "pragma: allowlist secret":
				case !d.Deliberate:
					continue
				case mark == "nosec":
					d.named = weakness.AfterNosec(after)
				case mark == "noqa":
					// Most of these comments are about style.
					if d.named = weakness.AfterNoqa(ruleList(after)); len(d.named) == 0 {
						continue
					}
				case mark == "nolint":
					if !slices.Contains(ruleList(after), "gosec") {
						continue
					}
					d.named = weakness.AfterNosec(strings.ReplaceAll(after, "//", " "))
				default:
					d.named = weakness.AfterNosemgrep(after)
				}
				directives = append(directives, d)
			}
		}
	}
	slices.SortStableFunc(directives, func(a, b Directive) int { return cmp.Compare(a.Line, b.Line) })
	// A comment on a line of its own reaches the next line, through any directives stacked under it.
	for i := len(directives) - 1; i >= 0; i-- {
		d := &directives[i]
		if d.Trailing {
			continue
		}
		d.reach++
		if i+1 < len(directives) && !directives[i+1].Trailing && directives[i+1].Line <= d.reach {
			d.reach = directives[i+1].reach
		}
	}
	return directives
}

// occurrences yields the text before and after each place where a mark stands as a word.
func occurrences(text, mark string) func(yield func(before, after string) bool) {
	return func(yield func(before, after string) bool) {
		for at := 0; ; {
			i := strings.Index(text[at:], mark)
			if i < 0 {
				return
			}
			before := text[:at+i]
			at += i + len(mark)
			joined := before != "" && isWordByte(before[len(before)-1]) || at < len(text) && (isWordByte(text[at]) || text[at] == '-')
			if !joined && !yield(before, text[at:]) {
				return
			}
		}
	}
}

// opensComment reports whether what follows is the start of a comment, of a
// line of one, or of a second comment inside it.
func opensComment(before string) bool {
	before = strings.TrimRight(before, " \t")
	return before == "" || before == "rem" || strings.ContainsAny(before[len(before)-1:], "#/*-;%\n") || before == "'"
}

// ruleList reads "a, b reason" as a and b.
func ruleList(text string) []string {
	var rules []string
	for text = strings.TrimLeft(text, " \t:="); ; text = strings.TrimLeft(text[1:], " \t") {
		end := strings.IndexFunc(text, func(r rune) bool { return r > 0x7F || !isWordByte(byte(r)) && !strings.ContainsRune("-./:", r) })
		if end < 0 {
			end = len(text)
		}
		rule := strings.TrimRight(text[:end], "-./:")
		if rule != "" {
			rules = append(rules, strings.ReplaceAll(rule, "_", "-"))
		}
		if text = strings.TrimLeft(text[end:], " \t"); rule == "" || !strings.HasPrefix(text, ",") {
			return rules
		}
	}
}

// IDs returns the ids by which a comment or the config may name an item's rule.
func (item *Item) IDs() []string {
	rule := strings.ReplaceAll(strings.ToLower(item.Rule), "_", "-")
	if item.Tool == finding.Lookover {
		return []string{rule}
	}
	tool := strings.ToLower(item.Tool)
	bare := strings.TrimPrefix(strings.TrimPrefix(rule, tool+"/"), tool+":")
	return []string{item.Lesson, bare, tool + "/" + bare, tool + ":" + bare}
}

// Suppress marks the items of one file that its directives cover, and notes which were used.
func Suppress(directives []Directive, items []Item) {
	if len(directives) == 0 {
		return
	}
	// furthest is the greatest reach up to each directive.
	furthest := make([]int, len(directives))
	for i, d := range directives {
		furthest[i] = max(d.reach, furthest[max(0, i-1)])
	}
	for i := range items {
		item, ids := &items[i], items[i].IDs()
		first, last := min(item.Line, cmp.Or(item.FirstLine, item.Line)), max(item.Line, item.EndLine, item.LastLine)
		from, _ := slices.BinarySearch(furthest, first)
		for k := from; k < len(directives) && directives[k].Line <= last; k++ {
			if d := &directives[k]; d.reach >= first && d.covers(item, ids) {
				item.Suppressed = true
			}
		}
	}
}

func (d *Directive) covers(item *Item, ids []string) bool {
	switch d.Mark {
	case ignoreMark:
		covered := false
		for _, id := range ids {
			if slices.Contains(d.Rules, id) {
				d.Used[id], covered = true, true
			}
		}
		return covered
	case "gitleaks:allow", "pragma: allowlist secret":
		return d.standsAt(item) && (len(item.Secret) > 0 || item.Tool == "gitleaks")
	}
	if len(d.named) == 0 {
		return d.standsAt(item) && item.Category == finding.Security
	}
	return d.standsAt(item) && slices.ContainsFunc(d.named, func(rule weakness.Named) bool { return rule.Covers(&item.Finding) })
}

// standsAt reports whether an item in the comment's statement is part of the
// code that the comment is about, and not of a sibling or of what encloses it.
func (d *Directive) standsAt(item *Item) bool {
	subject := d.Subject
	onItsLine := d.Line <= item.Line && item.Line <= d.reach
	inSubject := subject.Line <= item.Line && item.Line <= subject.EndLine
	holdsComment := item.Line <= d.reach && d.reach <= item.EndLine
	startsFurtherOut := item.Line < subject.OuterLine || item.Line == subject.OuterLine && 0 < item.Column && item.Column < subject.OuterColumn
	return onItsLine || inSubject || holdsComment && !startsFurtherOut
}

// Target identifies a directive by what it says and the code that it stands at,
// so that one that only moved with its code is not taken for a new one.
func (d *Directive) Target(file *File) string {
	line := file.line(d.reach)
	_, shape := words(file.quote(line), file.Language)
	rules := slices.Clone(d.Rules)
	for _, rule := range d.named {
		rules = append(rules, rule.ID)
	}
	return d.Mark + " " + strings.Join(rules, ",") + " " + shape
}
