package feedback

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"lookover/review/finding"
)

// count writes "1 file" or "2 files".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// tally is a number of things of one kind.
type tally struct {
	n    int
	kind string
}

// listTallies writes "2 high, 1 low", leaving out what there is none of.
func listTallies(tallies ...tally) string {
	var parts []string
	for _, t := range tallies {
		if t.n > 0 {
			parts = append(parts, strconv.Itoa(t.n)+" "+t.kind)
		}
	}
	return strings.Join(parts, ", ")
}

func sortedTallies(counts map[string]int) []tally {
	var tallies []tally
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		tallies = append(tallies, tally{counts[kind], visible(kind)})
	}
	return tallies
}

func bySeverity(findings []finding.Finding) string {
	counts := map[finding.Severity]int{}
	for _, f := range findings {
		counts[f.Severity]++
	}
	var tallies []tally
	for _, s := range []finding.Severity{finding.Critical, finding.High, finding.Medium, finding.Low, finding.Info} {
		tallies = append(tallies, tally{counts[s], string(s)})
	}
	return listTallies(tallies...)
}

// coverage says, a sentence each, what the review hid, left out or saw only as text.
func coverage(report *finding.Report) []string {
	notes := dependencyNotes(report)
	add := func(label string, tallies ...tally) {
		if list := listTallies(tallies...); list != "" {
			notes = append(notes, label+": "+list+".")
		}
	}
	hidden := report.Hidden
	add("Hidden findings",
		tally{hidden.Suppressed, "suppressed"}, tally{hidden.Baselined, "baselined"},
		tally{hidden.LowConfidence, "of lower confidence"}, tally{hidden.BelowSeverity, "of lower severity"},
		tally{hidden.Unchanged, "from before this change"})
	add("Text rules only, no code analysis", sortedTallies(report.TextOnly)...)
	add("Skipped", tally{report.Skipped.Binary, "binary"}, tally{report.Skipped.Excluded, "excluded"})
	return notes
}

// scannerNote says what became of the outside scanners. It is "" in the usual
// case, where none is installed and none is missed.
func scannerNote(report *finding.Report) string {
	var states []string
	names := map[string][]string{}
	for _, o := range report.Scanners {
		missed := func(g finding.Gap) bool { return strings.Contains(g.Detail, o.Name) }
		if o.Outcome == "not-installed" && !slices.ContainsFunc(report.Gaps, missed) {
			continue
		}
		state := strings.ReplaceAll(o.Outcome, "-", " ")
		if names[state] == nil {
			states = append(states, state)
		}
		names[state] = append(names[state], o.Name)
	}
	if len(states) == 0 {
		return ""
	}
	for i, state := range states {
		states[i] = strings.Join(names[state], ", ") + " " + state
	}
	return "Scanners: " + visible(strings.Join(states, "; ")) + "."
}

// notes are the closing remarks that every format for people shares.
func notes(report *finding.Report) []string {
	all := coverage(report)
	if note := scannerNote(report); note != "" {
		all = append(all, note)
	}
	if len(report.Standards) > 0 {
		all = append(all, "Standards: "+visible(strings.Join(report.Standards, ", "))+".")
	}
	return append(all, summaryNotes(report)...)
}

func summaryNotes(report *finding.Report) (all []string) {
	for _, summary := range report.Summaries {
		if summary.Note != "" {
			all = append(all, visible(summary.Standard+": "+summary.Note))
		}
	}
	return all
}

// A breakdown counts something by the categories of one standard.
type breakdown struct {
	title  string
	counts []tally
}

func breakdowns(report *finding.Report) []breakdown {
	var all []breakdown
	for _, summary := range report.Summaries {
		b := breakdown{title: "By " + visible(summary.Standard) + " category"}
		for _, c := range summary.Counts {
			b.counts = append(b.counts, tally{c.Count, visible(c.Category)})
		}
		if listTallies(b.counts...) != "" {
			all = append(all, b)
		}
	}
	return all
}

// A listing is a titled list of places that a report mentions besides its findings.
type listing struct {
	title   string
	entries []entry
	// omitted counts the entries left out to keep the listing short.
	omitted int
}

// An entry is a place, with no line if it is a whole file, and a remark on it.
type entry struct {
	path   string
	line   int
	remark string
}

// listings returns the gaps, added suppressions and fixed findings, at most limit of each.
func listings(report *finding.Report, limit int) []listing {
	var gaps, suppressions, fixed, skipped []entry
	for _, gap := range report.Gaps {
		gaps = append(gaps, entry{gap.Path, 0, gapRemark(gap)})
	}
	if report.Change != nil {
		for _, s := range report.Change.Suppressions {
			suppressions = append(suppressions, entry{s.Path, s.Line, prose(s.Comment)})
		}
		for _, f := range report.Change.Fixed {
			fixed = append(fixed, entry{f.Path, f.Line, visible(f.Rule)})
		}
		for _, s := range report.Change.Skipped {
			skipped = append(skipped, entry{s.Path, 0, visible(s.Reason)})
		}
	}
	var all []listing
	add := func(title string, entries []entry) {
		if shown := min(len(entries), limit); shown > 0 {
			all = append(all, listing{title, entries[:shown], len(entries) - shown})
		}
	}
	add("Not fully reviewed", gaps)
	add("Suppressions added by this change", suppressions)
	add("Fixed by this change", fixed)
	add("Changed but skipped", skipped)
	return all
}

func gapRemark(gap finding.Gap) string {
	if gap.Detail == "" {
		return visible(gap.Reason)
	}
	return prose(gap.Detail) + " (" + visible(gap.Reason) + ")"
}

// String writes the entry as "path:line: remark".
func (e entry) String() string {
	if e.path == "" {
		return e.remark
	}
	return place(e.path, e.line) + ": " + e.remark
}

// place writes "path:line", or the path alone for line 0.
func place(path string, line int) string {
	if line < 1 {
		return visible(path)
	}
	return visible(path) + ":" + strconv.Itoa(line)
}

// labels are the facts that place a finding: weakness, standards, tools.
func labels(report *finding.Report, f finding.Finding) []string {
	var all []string
	if len(f.CWE) > 0 {
		all = append(all, cweName(f.CWE[0]))
	}
	lesson, _ := lessonOf(report, f)
	cited := slices.ContainsFunc(f.Citations, func(c string) bool { return strings.HasPrefix(c, "owasp-web ") })
	if lesson.Rule.OWASP != "" && !cited {
		all = append(all, "OWASP "+lesson.Rule.OWASP)
	}
	all = append(all, f.Citations...)
	if f.Tool != "" && f.Tool != finding.Lookover {
		all = append(all, "found by "+f.Tool)
	}
	if len(f.AlsoFoundBy) > 0 {
		all = append(all, "also found by "+strings.Join(f.AlsoFoundBy, " and "))
	}
	for i, label := range all {
		all[i] = visible(label)
	}
	return all
}

func cweName(id int) string { return "CWE-" + strconv.Itoa(id) }

// suppression is the comment that would silence the worst finding that a comment can silence, or "".
func suppression(findings []finding.Finding) string {
	for _, f := range findings {
		if form := commentForm(f.Language); form != "" && f.Snippet != "" && f.Package == nil {
			return fmt.Sprintf(form, "lookover:ignore "+visible(f.Rule)+" REASON")
		}
	}
	return ""
}

// commentForm is a language's comment around %s, or "" if it has none.
func commentForm(language string) string {
	switch language {
	case "json", "notebook", "commit-message", "ocaml", "fortran", "cobol":
		return ""
	case "javascript", "typescript", "go", "java", "c", "cpp", "csharp", "kotlin", "scala", "groovy", "swift",
		"objective-c", "dart", "rust", "zig", "solidity", "php", "fsharp", "protobuf", "pug", "gleam", "haxe", "vala", "apex", "pascal", "templ":
		return "// %s"
	case "html", "jinja", "ejs", "erb", "handlebars", "vue", "svelte", "jsp", "xml", "markdown",
		"astro", "marko", "razor", "asp", "coldfusion":
		return "<!-- %s -->"
	case "sql", "lua", "haskell", "elm", "purescript", "ada":
		return "-- %s"
	case "css":
		return "/* %s */"
	case "clojure", "lisp", "assembly":
		return "; %s"
	case "erlang":
		return "%% %s"
	case "visual-basic":
		return "' %s"
	case "batch":
		return "REM %s"
	}
	return "# %s"
}
