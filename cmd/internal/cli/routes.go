package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"lookover/feedback"
	"lookover/review"
	"lookover/review/finding"
)

func (a *app) routesCommand() *cobra.Command {
	format, access := newChoice("text", "text", "json", "markdown"), newChoice("", "guarded", "open", "unknown")
	cmd := &cobra.Command{
		Use:   "routes [PATH]",
		Short: "List every entry point with the guards in front of it",
		Long: `List every entry point with its whole path, its handler, its guards and the kinds of sink that it reaches.
Open routes that write or reach private data come first. PATH keeps the routes of one file or folder.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			routes, err := a.reviewer().Routes(cmd.Context(), review.Place{}, strings.Join(args, ""), finding.Access(access.value))
			if err != nil {
				return err
			}
			return feedback.WriteRoutes(a.stdout, routes, feedback.Format(format.value))
		},
	}
	cmd.Flags().Var(format, "format", "how to write the map")
	cmd.Flags().Var(access, "access", "list only the routes with this access")
	completeChoices(cmd)
	return cmd
}
