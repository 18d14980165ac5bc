package access

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"lookover/patterns/internal/check"
	"lookover/patterns/internal/facts"
	"lookover/patterns/internal/ir"
	"lookover/patterns/internal/routes"
	"lookover/patterns/internal/spec"
	"lookover/patterns/internal/words"
)

// removedGuards finds the routes that a change leaves asking less of their callers. The routes of one cause are one match.
func removedGuards(f *check.File) []check.Match {
	var causes []facts.Place
	byCause, compared := map[facts.Place][]routes.Loss{}, map[*routes.Map]bool{}
	for _, edit := range f.Edits {
		if !mayWeaken(edit) || compared[edit.Before.AllRoutes()] {
			continue
		}
		compared[edit.Before.AllRoutes()] = true
		for _, loss := range routes.Losses(edit.Before.AllRoutes(), edit.After.AllRoutes()) {
			at := causeOf(f.Edits, loss)
			if byCause[at] = append(byCause[at], loss); len(byCause[at]) == 1 {
				causes = append(causes, at)
			}
		}
	}
	if len(causes) == 0 && len(compared) > 0 {
		return droppedChecks(f.Edits)
	}
	var matches []check.Match
	for _, at := range causes {
		m := check.At(at.Span, "", describeLosses(byCause[at]))
		m.File = at.File
		matches = append(matches, m)
	}
	return matches
}

// mayWeaken reports whether an edit is worth mapping the whole project twice.
func mayWeaken(edit check.Edit) bool {
	before, after := codeLines(edit.Before.Code), codeLines(edit.After.Code)
	removed, added := lacking(before, after), lacking(after, before)
	lost, gained := wordsOnlyIn(removed, added), wordsOnlyIn(added, removed)
	if lost.Has(routes.Guarding) || len(removed) > 0 && gained.Has(routes.Guarding) || gained.Has(routes.Relaxing) {
		return true
	}
	if routes.IsSubsequence(before, after) {
		// Added code opens a route only by leaving a guard early.
		return gained.Has("return") && gained.Has("next true") && words.Of(strings.Join(before, " ")).Has(routes.Guarding)
	}
	was, is := edit.Before.OwnRoutes(), edit.After.OwnRoutes()
	return !was.HasSameLayers(is) || len(removed) > 0 && len(routes.Losses(was, is)) > 0
}

func codeLines(file *ir.File) []string {
	lines := strings.Split(string(file.Uncommented()), "\n")
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
	}
	return lines
}

// lacking returns the items that some others do not have as often.
func lacking(items, others []string) (rest []string) {
	counts := map[string]int{}
	for _, item := range others {
		counts[item]++
	}
	for _, item := range items {
		if counts[item]--; counts[item] < 0 && item != "" {
			rest = append(rest, item)
		}
	}
	return rest
}

// wordsOnlyIn returns the words of the names that some lines have more often than others.
func wordsOnlyIn(lines, others []string) words.Text {
	names := func(lines []string) []string {
		return strings.FieldsFunc(strings.Join(lines, " "), func(r rune) bool { return strings.ContainsRune(" \t.,:;()[]{}<>=!&|*@\"'`", r) })
	}
	return words.Of(strings.Join(lacking(names(lines), names(others)), " "))
}

// causeOf returns where a lost demand stood, in today's text, or else the route's own place.
func causeOf(edits []check.Edit, loss routes.Loss) facts.Place {
	var kept []facts.Place
	for _, old := range []facts.Place{loss.Test.At, loss.Test.Place} {
		at := slices.IndexFunc(edits, func(e check.Edit) bool { return old.File != nil && e.Before.Code.Path == old.File.Path })
		if at < 0 || len(edits[at].After.Code.Text) == 0 {
			continue
		}
		now, written := edits[at].After.Code, old.File.Text[old.Span.Start:old.Span.End]
		place := facts.Place{File: now, Span: follow(old, now.Text)}
		if bytes.Count(now.Uncommented(), written) < bytes.Count(old.File.Text, written) {
			return place
		}
		kept = append(kept, place)
	}
	return append(kept, placeOf(loss.Route))[0]
}

// follow returns the line of a text that stands where a place of its earlier version did. It counts from the nearest line above that both have once.
func follow(old facts.Place, text []byte) ir.Span {
	before, after := strings.SplitAfter(string(old.File.Text), "\n"), strings.SplitAfter(string(text), "\n")
	isOnce := func(lines []string, line string) bool {
		at := slices.Index(lines, line)
		return at >= 0 && !slices.Contains(lines[at+1:], line)
	}
	wanted := bytes.Count(old.File.Text[:old.Span.Start], []byte("\n"))
	was, is := wanted, 0
	for was > 0 && (!isOnce(before, before[was]) || !isOnce(after, before[was])) {
		was--
	}
	if was > 0 {
		is = slices.Index(after, before[was])
	}
	for was < wanted && is < len(after)-1 && before[was] == after[is] {
		was, is = was+1, is+1
	}
	for is > 0 && strings.TrimSpace(after[is]) == "" {
		is--
	}
	start, line := len(strings.Join(after[:is], "")), strings.TrimRight(after[is], " \t\r\n")
	return ir.Span{Start: int32(start + len(line) - len(strings.TrimSpace(line))), End: int32(start + len(line))} //nolint:gosec // a reviewed file is far below 2 GiB
}

func describeLosses(losses []routes.Loss) string {
	first, others := losses[0], ""
	switch {
	case len(losses) == 2:
		others = " The same goes for " + losses[1].Route.Title() + "."
	case len(losses) > 2:
		others = fmt.Sprintf(" The same goes for %d other routes.", len(losses)-1)
	}
	title, name := first.Route.Title(), first.Test.Name
	switch {
	case first.Opens:
		return fmt.Sprintf("%s was behind `%s`, and this change lets in a caller who is not signed in.%s", title, name, others)
	case first.Instead != nil && first.Instead.Name == name:
		return fmt.Sprintf("%s asks less of its caller: this change makes `%s` laxer.%s", title, name, others)
	case first.Instead != nil:
		return fmt.Sprintf("%s asks less of its caller: this change replaces the check in `%s` with a laxer one in `%s`.%s", title, name, first.Instead.Name, others)
	case first.Test.Kind == spec.Authenticates:
		return fmt.Sprintf("%s was behind `%s`, and this change drops that.%s", title, name, others)
	case first.Test.Owner:
		return fmt.Sprintf("%s tied its record to the caller in `%s`, and this change drops that.%s", title, name, others)
	}
	return fmt.Sprintf("%s checked what its caller may do in `%s`, and this change drops that.%s", title, name, others)
}
