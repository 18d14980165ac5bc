package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"lookover/cmd/internal/state"
	"lookover/feedback"
	"lookover/review"
	"lookover/review/finding"
)

const advisoriesHelp = `Lookover checks dependencies against advisories that you download, and opens no connection itself.
Download those of your ecosystems from OSV, and import them:

  curl -fL --create-dirs -o 'osv/#1.zip' \
    'https://osv-vulnerabilities.storage.googleapis.com/{npm,PyPI,Go,Maven,Packagist,RubyGems,crates.io,NuGet}/all.zip'
  lookover advisories import osv

Do it again to bring them up to date.`

const nothingImported = "Nothing was imported, and what was there is unchanged."

func (a *app) advisoriesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "advisories",
		Short: "Import the advisories that dependencies are checked against, and show their age",
		Long:  advisoriesHelp,
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(a.importCommand(), a.advisoriesStatusCommand())
	return cmd
}

func (a *app) importCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "import FILE...",
		Short: "Read OSV archives (all.zip) or folders of records, in place of what is kept for their ecosystems",
		Long:  advisoriesHelp,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New(`name the archives or folders to import; "lookover advisories import --help" says where to get them`)
			}
			if err := state.Prepare(a.options().AdvisoryDir); err != nil {
				return fmt.Errorf("cannot keep the advisories: %w", err)
			}
			reviewer := a.reviewer()
			before := reviewer.Advisories()
			progress, clearProgress := a.progressBar("Importing")
			imported, err := reviewer.ImportAdvisories(cmd.Context(), args, progress)
			clearProgress()
			if err != nil && len(imported) == 0 && cmd.Context().Err() != nil {
				_, _ = fmt.Fprintln(a.stderr, "lookover: interrupted\n"+nothingImported)
				return exitFailed
			} else if err != nil && len(imported) == 0 {
				return fmt.Errorf("%w\n%s", err, nothingImported)
			}
			var out strings.Builder
			for _, now := range imported {
				fmt.Fprintf(&out, "Imported %s: %s", now.Ecosystem, feedback.Advisories(now))
				if at := positionOf(before, now.Ecosystem); at >= 0 && before[at].Problem == "" {
					fmt.Fprintf(&out, ", in place of %d", before[at].Records)
				}
				out.WriteString("\n")
			}
			_, unwritten := fmt.Fprint(a.stdout, out.String())
			return errors.Join(err, unwritten)
		},
	}
}

func positionOf(all []finding.Advisories, ecosystem string) int {
	return slices.IndexFunc(all, func(a finding.Advisories) bool { return a.Ecosystem == ecosystem })
}

func (a *app) advisoriesStatusCommand() *cobra.Command {
	format := newChoice("text", "text", "json")
	cmd := &cobra.Command{
		Use:   "status",
		Short: "Show how many advisories each ecosystem has, and how old they are",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) (err error) {
			all := a.reviewer().Advisories()
			if format.value == "json" {
				err = feedback.WriteJSON(a.stdout, all)
			} else {
				_, err = fmt.Fprint(a.stdout, feedback.EscapeLines(describeAdvisories(all, a.options().AdvisoryDir)))
			}
			if err == nil && slices.ContainsFunc(all, func(a finding.Advisories) bool { return a.Problem != "" }) {
				return exitFindings
			}
			return err
		},
	}
	cmd.Flags().Var(format, "format", "the output's format")
	return cmd
}

func describeAdvisories(all []finding.Advisories, dir string) string {
	if len(all) == 0 {
		return "Advisories: " + feedback.NoAdvisories + ".\n"
	}
	var out strings.Builder
	for _, ecosystem := range review.Ecosystems() {
		line := "not imported"
		if at := positionOf(all, ecosystem); at >= 0 {
			line = feedback.Advisories(all[at])
		}
		fmt.Fprintf(&out, "%-10s %s\n", ecosystem, line)
	}
	return out.String() + "Kept in " + dir + "\n"
}
