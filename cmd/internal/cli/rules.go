package cli

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"lookover/feedback"
	"lookover/review"
)

func (a *app) rulesCommand() *cobra.Command {
	format := newChoice("text", "text", "json")
	cmd := &cobra.Command{
		Use:   "rules",
		Short: "List the rules, built in and the project's own",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			rules, err := a.reviewer().Rules(cmd.Context(), review.Place{})
			if err != nil {
				return err
			}
			if format.value == "json" {
				return feedback.WriteJSON(a.stdout, rules)
			}
			table := tabwriter.NewWriter(a.stdout, 0, 0, 2, ' ', 0)
			fmt.Fprintln(table, "RULE\tSEVERITY\tCATEGORY\tTITLE")
			for _, rule := range rules {
				fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", feedback.Escape(rule.ID), rule.Severity, feedback.Escape(rule.Category), feedback.Escape(rule.Title))
			}
			fmt.Fprintf(table, "\n%s. \"lookover explain RULE\" gives the lesson.\n", count(len(rules), "rule"))
			return table.Flush()
		},
	}
	cmd.Flags().Var(format, "format", "how to write the list")
	completeChoices(cmd)
	cmd.AddCommand(a.rulesTestCommand())
	return cmd
}

func (a *app) rulesTestCommand() *cobra.Command {
	format := newChoice("text", "text", "json")
	cmd := &cobra.Command{
		Use:   "test [DIR]",
		Short: "Run the examples of the project's own rules",
		Long: `Run the examples of the project's own rules, and count each rule's findings in the project.
DIR is a project or a folder of rule files. With no DIR and no rules in the project, the built-in
rules are tested. Exit 1 if an example fails.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			tests, err := a.reviewer().TestRules(cmd.Context(), review.Place{Dir: strings.Join(args, "")})
			if err != nil {
				return err
			}
			if format.value == "json" {
				err = feedback.WriteJSON(a.stdout, tests)
			} else {
				err = writeRuleTests(a.stdout, tests)
			}
			if err == nil && len(tests.Failures) > 0 {
				return exitFindings
			}
			return err
		},
	}
	cmd.Flags().Var(format, "format", "how to write the outcome")
	completeChoices(cmd)
	return cmd
}

func writeRuleTests(w io.Writer, tests review.RuleTests) error {
	var out strings.Builder
	for _, failure := range tests.Failures {
		fmt.Fprintln(&out, feedback.EscapeLines(fmt.Sprintf("%s:%d: %s: %s", failure.Path, failure.Line, failure.Rule, failure.Problem)))
	}
	for _, id := range slices.Sorted(maps.Keys(tests.Hits)) {
		fmt.Fprintf(&out, "%s: %s in the project\n", id, count(tests.Hits[id], "finding"))
	}
	noun, outcome := "rule", "all passed"
	if tests.Builtin {
		noun = "built-in rule"
	}
	if len(tests.Failures) > 0 {
		outcome = count(len(tests.Failures), "failure")
	}
	fmt.Fprintf(&out, "%s, %s: %s.\n", count(tests.Rules, noun), count(tests.Examples, "example"), outcome)
	_, err := io.WriteString(w, out.String())
	return err
}

// count puts a number before a noun with a regular plural.
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
