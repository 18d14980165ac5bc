package routes

import (
	"fmt"
	"slices"

	"lookover/patterns/internal/facts"
)

// SetUpOf returns the paths of the files that register, mount or guard the routes of a file.
func (m *Map) SetUpOf(path string) map[string]bool {
	places := slices.Clone(m.prefixes)
	for _, r := range m.In(path) {
		places = append(places, r.Mounts...)
		for _, l := range slices.Concat(r.front, r.late) {
			places = append(places, l.Place, facts.Place{File: l.Home})
		}
	}
	for _, rule := range m.rules {
		places = append(places, rule.Place)
	}
	paths := map[string]bool{}
	for _, at := range places {
		if at.File != nil {
			paths[at.File.Path] = true
		}
	}
	return paths
}

// Spell words all that is known of the routes of a file, so that two maps can be seen to agree on them.
func (m *Map) Spell(path string) (lines []string) {
	for _, r := range m.In(path) {
		v := r.Verdict()
		line := fmt.Sprint(r.Title(), r.Handler.Name, r.Front(), r.Effects(), v.Access, v.Note, v.Asks, v.Exempt, v.Informed, v.Late != nil)
		for _, t := range slices.Concat(v.Guards, v.Tests) {
			line += fmt.Sprint(t.Name, t.Kind, t.Owner)
		}
		lines = append(lines, line)
	}
	slices.Sort(lines)
	return lines
}
