package git

import (
	"context"
	"path"
	"path/filepath"
	"strings"

	"lookover/review/internal/project"
)

const submoduleMode = "160000"

// isDirty reports whether a submodule that is checked out may hold anything but the
// commit recorded for it. "git status" is not asked, as it would run the submodule's filters.
func (w *WorkTree) isDirty(ctx context.Context, submodule entry) bool {
	if !project.Exists(w.disk, path.Join(submodule.name, ".git")) {
		return false
	}
	top := filepath.Join(w.repository.top, submodule.name)
	disk, err := project.OpenDisk(top)
	if err != nil {
		return true
	}
	defer disk.Close()
	inner, err := (&Repository{top: top, nested: true}).open(ctx)
	if err != nil {
		return true
	}
	defer inner.Close()
	tree, err := inner.ReadWorkTree(ctx, disk, func(string) bool { return true })
	if err != nil {
		return true
	}
	differences, err := tree.Compare(ctx, submodule.id)
	return err != nil || len(differences) > 0
}

// locatesRepository recognises the variables by which git tells its hooks where the outer repository is.
func locatesRepository(setting string) bool {
	switch name, _, _ := strings.Cut(setting, "="); name {
	case "GIT_DIR", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY", "GIT_WORK_TREE":
		return true
	}
	return false
}
