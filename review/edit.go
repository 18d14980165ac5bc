package review

import (
	"context"
	"path"
	"slices"

	"lookover/patterns"
	"lookover/review/finding"
	"lookover/review/internal/project"
)

// An edit is reviewed while its author waits, so its callers are sought only nearby. The review of the whole change finds the rest.
const (
	nearbyFolders      = 300
	nearbyBytes        = 4 << 20
	nearestCallers     = 8
	nearestCallerBytes = 128 << 10
)

// IsAboutEdit reports whether a finding is in what was written, and not in work that may still follow or in the change as a whole.
func IsAboutEdit(f finding.Finding) bool {
	return !patterns.AwaitsMore(f.Rule)
}

// findNearestCallers returns the few callers of an edited file that are fewest folders away from it.
func (j *job) findNearestCallers(ctx context.Context, edited string) []string {
	if !slices.Contains(j.files, edited) || j.derived[edited] {
		return nil
	}
	filter := j.filter(j.disk, true)
	var nearby []string
	order, sizes := map[string]int{}, map[string]int{}
	tree := func(wanted func(string) bool, visit func(string, []byte)) {
		if nearby == nil {
			nearby = j.listOutwards(filter, path.Dir(edited))
		}
		room := nearbyBytes
		for i, name := range nearby {
			if room < 0 || !wanted(name) {
				continue
			}
			if raw, err := j.disk.ReadFile(name); err == nil {
				order[name], sizes[name], room = i, len(raw), room-len(raw)
				visit(name, raw)
			}
		}
	}
	callers := j.findCallers(ctx, tree, filter, []string{edited})
	slices.SortFunc(callers, func(a, b string) int { return order[a] - order[b] })
	var nearest []string
	room := nearestCallerBytes
	for _, name := range callers {
		if sizes[name] <= room && len(nearest) < nearestCallers {
			nearest, room = append(nearest, name), room-sizes[name]
		}
	}
	slices.Sort(nearest)
	return nearest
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
