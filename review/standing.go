package review

import (
	"context"
	"maps"
	"slices"
	"time"

	"lookover/review/finding"
	"lookover/review/internal/git"
	"lookover/review/internal/triage"
)

// longStanding is how much of a project's history a choice must have lasted through to count as meant.
const longStanding = 30 * 24 * time.Hour

// choice tells the same finding in two versions of a project.
type choice struct{ path, rule, message, snippet, secret string }

// choiceOf reports false unless an item is a choice that would be shown.
func choiceOf(item *triage.Item) (choice, bool) {
	isShown := item.Confidence != finding.LowConfidence && !item.Suppressed
	return choice{item.Path, item.Rule, item.Message, item.Snippet, string(item.Secret)}, item.IsChoice && isShown
}

// lowerStandingChoices lowers the choices that a walk finds and that the project made long ago. An open SSH port is
// often a slip when it is added, and seldom one that its owners have lived with. A baseline still takes
// them in, as a clone without history shows them.
func (j *job) lowerStandingChoices(ctx context.Context, items []triage.Item) {
	surplus, files := map[choice]int{}, map[string]bool{}
	var walked []*triage.Item
	for i := range items {
		item := &items[i]
		key, ok := choiceOf(item)
		if !ok {
			continue
		}
		surplus[key]++
		isAskedFor := func(step finding.Step) bool { return j.isAskedFor(step.Path) }
		if item.Baselined || j.isAskedFor(item.Path) || slices.ContainsFunc(item.Trace, isAskedFor) {
			continue
		}
		walked, files[item.Path] = append(walked, item), true
		for _, step := range item.Trace {
			files[step.Path] = true
		}
	}
	if len(walked) == 0 || j.locator.Locate(j.base).Top == "" {
		return
	}
	// If the history cannot be read, nothing is lowered, and so nothing is lost.
	before, _ := j.itemsOfLongAgo(ctx, slices.Sorted(maps.Keys(files)))
	for i := range before {
		if key, ok := choiceOf(&before[i]); ok {
			surplus[key]--
		}
	}
	for _, item := range walked {
		if key, _ := choiceOf(item); surplus[key] <= 0 {
			item.Confidence, item.Lowered = finding.LowConfidence, finding.LongStanding
		}
	}
}

// itemsOfLongAgo reviews some files as they were in the last commit that is long-standing. It returns nil if there is none.
func (j *job) itemsOfLongAgo(ctx context.Context, files []string) ([]triage.Item, error) {
	repository, err := git.Open(ctx, j.base)
	if err != nil {
		return nil, err
	}
	defer repository.Close()
	commit, err := repository.CommitBefore(ctx, longStanding)
	if commit == "" {
		return nil, err
	}
	tree, err := repository.ReadWorkTree(ctx, j.disk, j.mayRead)
	if err != nil {
		return nil, err
	}
	differences, err := tree.Compare(ctx, commit)
	if err != nil {
		return nil, err
	}
	old := newVersion(j.workspace, j.undo(repository, differences))
	old.few = files
	if err := old.analyseAll(ctx, files, nil, nil); err != nil {
		return nil, err
	}
	return j.triage(ctx, old, files, triage.Merge(old.items(files)))
}
