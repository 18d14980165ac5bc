package project

import (
	"path/filepath"

	"lookover/review/finding"
)

// Broken stands in for a project whose settings cannot be used. It has a gap
// that says why, and excludes its files but not its folders, which may hold other projects.
func Broken(disk *Disk, dir string, cause error) *Project {
	p := &Project{Root: filepath.Join(disk.dir, filepath.FromSlash(dir)), Files: TextFS(disk, dir)}
	p.Config.Exclude = parseIgnoreFile([]byte("*\n!*/\n"))
	p.Config.Gaps = []finding.Gap{{Path: ".", Reason: "broken-settings", Detail: cause.Error()}}
	return p
}
