package review

import (
	"bytes"
	"cmp"
	"context"
	"path"
	"slices"
	"strings"
	"unicode"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
)

// An edit is reviewed while its author waits, so its callers are sought only nearby. The review of the whole change finds the rest.
const (
	nearbyFolders = 200
	nearbyBytes   = 2 << 20
	// suspectBytes is how much source is parsed to find out which files call the edit.
	suspectBytes   = 64 << 10
	nearestCallers = 3
)

// IsAboutEdit reports whether a finding is in what was written, and not in work that may still follow or in the change as a whole.
func IsAboutEdit(f finding.Finding) bool {
	return !patterns.AwaitsMore(f.Rule)
}

// findNearestCallers returns the few callers of an edited file that are likeliest to use what changed, and then nearest.
func (j *job) findNearestCallers(ctx context.Context, edited string) []string {
	if !slices.Contains(j.files, edited) || j.derived[edited] {
		return nil
	}
	filter := j.filter(j.disk, true)
	var offered []string
	tree := func(wanted func(string) bool, visit func(string, []byte)) {
		room := suspectBytes
		for _, s := range j.suspects(filter, edited, wanted) {
			if len(s.raw) <= room {
				offered, room = append(offered, s.name), room-len(s.raw)
				visit(s.name, s.raw)
			}
		}
	}
	callers := j.findCallers(ctx, tree, filter, []string{edited})
	slices.SortFunc(callers, func(a, b string) int { return slices.Index(offered, a) - slices.Index(offered, b) })
	return slices.Sorted(slices.Values(callers[:min(len(callers), nearestCallers)]))
}

// A suspect is a file that may call an edited one.
type suspect struct {
	name string
	raw  []byte
	// signs grows with what its text mentions of the edited file. It only orders the suspects.
	signs int
}

// suspects reads the files near an edited one, and returns them with the likeliest callers first.
func (j *job) suspects(filter *project.Filter, edited string, wanted func(string) bool) (all []suspect) {
	now, _ := project.ReadText(j.disk, edited) // The analysis reports a file that cannot be read.
	before, _ := project.Decode(j.request.Before)
	names, room := enclosingNames(before, now), nearbyBytes
	dir, stem := path.Dir(edited), strings.TrimSuffix(path.Base(edited), path.Ext(edited))
	for _, name := range j.listOutwards(filter, dir) {
		if room < 0 || name == edited || !wanted(name) {
			continue
		}
		raw, err := j.disk.ReadFile(name)
		if err != nil {
			continue
		}
		s := suspect{name: name, raw: raw}
		mentions := func(word string) bool { return bytes.Contains(raw, []byte(word)) }
		if path.Dir(name) == dir || mentions(stem) || mentions(path.Base(dir)) {
			s.signs++
		}
		if slices.ContainsFunc(names, mentions) {
			s.signs += 2
		}
		all, room = append(all, s), room-len(raw)
	}
	slices.SortStableFunc(all, func(a, b suspect) int { return cmp.Compare(b.signs, a.signs) })
	return all
}

// enclosingNames guesses which definitions hold the first line that an edit changed, as the header of
// a diff's hunk does: from each less indented line above it, the words before "(" or " =".
func enclosingNames(before, now []byte) (names []string) {
	const shortest = 4 // This leaves out "if" and "for".
	same := 0
	for same < min(len(before), len(now)) && before[same] == now[same] {
		same++
	}
	rest, _, _ := bytes.Cut(before[same:], []byte("\n"))
	isApart := func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	depth := len(before)
	for _, line := range slices.Backward(strings.Split(string(before[:same+len(rest)]), "\n")) {
		code := strings.TrimLeft(line, " \t")
		indent := len(line) - len(code)
		if code == "" || indent >= depth || code[0] == ')' {
			continue
		}
		isBody := depth == len(before) && indent > 0
		if depth = indent; isBody {
			continue
		}
		for word := range strings.FieldsFuncSeq(code, isApart) {
			if len(word) >= shortest && (strings.Contains(code, word+"(") || strings.Contains(code, word+" =")) {
				names = append(names, word)
			}
		}
	}
	return names
}

// listOutwards lists the files of the project's folders, those fewest steps up or down from one first.
func (j *job) listOutwards(filter *project.Filter, from string) []string {
	var files []string
	folders := []string{from}
	for i := 0; i < len(folders) && i < nearbyFolders; i++ {
		dir := folders[i]
		_, isAbove := project.Under(dir, from)
		if isAbove && dir != j.filterStart(from) && dir != "." {
			folders = append(folders, path.Dir(dir))
		}
		entries, _ := j.disk.ReadDir(dir) // A folder that cannot be listed has no callers to offer.
		for _, entry := range entries {
			name := path.Join(dir, entry.Name())
			if entry.Type().IsRegular() {
				files = append(files, name)
			} else if _, cameFrom := project.Under(name, from); entry.IsDir() && !cameFrom {
				if omission, err := filter.Omits(name, true); omission == project.Kept && err == nil {
					folders = append(folders, name)
				}
			}
		}
	}
	return files
}
