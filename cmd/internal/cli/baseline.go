package cli

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lookover/feedback"
	"lookover/review"
	"lookover/review/finding"
)

func (a *app) baselineCommand() *cobra.Command {
	var request review.Request
	var prune bool
	minConfidence := newChoice("medium", "high", "medium", "low")
	cmd := &cobra.Command{
		Use:   "baseline [DIR]",
		Short: "Accept the project's present findings, so that only new ones are shown",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			request.Dir, request.MinConfidence = strings.Join(args, ""), finding.Confidence(minConfidence.value)
			clearProgress := a.showProgress(&request)
			write := a.reviewer().Baseline
			if prune {
				write = a.reviewer().Prune
			}
			accepted, err := write(cmd.Context(), request)
			clearProgress()
			if err != nil {
				return err
			}
			return writeAccepted(a.stdout, accepted, prune)
		},
	}
	cmd.Flags().Var(minConfidence, "min-confidence", "leave out findings that are less sure")
	cmd.Flags().BoolVar(&prune, "prune", false, "drop stale entries and upgrade the format, but accept nothing new")
	addSourceFlags(cmd.Flags(), &request)
	completeChoices(cmd)
	return cmd
}

func writeAccepted(w io.Writer, accepted review.Accepted, pruned bool) error {
	if pruned && len(accepted.Files) == 0 {
		_, err := io.WriteString(w, "There is no baseline to prune; \"lookover baseline\" writes one.\n")
		return err
	}
	var out strings.Builder
	verb := "Accepted"
	if pruned {
		verb = "Kept"
		fmt.Fprintf(&out, "Dropped %s\n", count(accepted.Dropped, "stale finding"))
	}
	for _, file := range slices.Sorted(maps.Keys(accepted.Files)) {
		fmt.Fprintf(&out, "%s %s in %s\n", verb, count(accepted.Files[file], "finding"), feedback.Escape(file))
	}
	for _, gap := range accepted.Gaps {
		fmt.Fprintln(&out, feedback.Escape(fmt.Sprintf("Not reviewed in full: %s (%s): %s", gap.Path, gap.Reason, gap.Detail)))
	}
	out.WriteString("Commit the baseline. Reviews now show only new findings; --no-baseline shows them all.\n")
	_, err := io.WriteString(w, out.String())
	return err
}
