package setup

import (
	"os"

	"github.com/aymanbagabas/go-udiff"

	"lookover/feedback"
)

// Diff shows the edit as a unified diff, with all values but ours masked.
func (e Edit) Diff() string {
	if e.From != "" {
		return feedback.Escape("rename "+e.From+" to "+e.Path) + "\n"
	}
	from, to := e.Path, e.Path
	if e.Old == nil {
		from = os.DevNull
	}
	if e.New == nil {
		to = os.DevNull
	}
	return feedback.EscapeLines(udiff.Unified(from, to, e.mask(string(e.Old)), e.mask(string(e.New))))
}
