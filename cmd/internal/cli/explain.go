package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"lookover/feedback"
	"lookover/review"
)

func (a *app) explainCommand() *cobra.Command {
	format := newChoice("text", "text", "markdown", "json")
	var language string
	cmd := &cobra.Command{
		Use:               "explain RULE",
		Short:             "Show why a rule matters and how to fix what it finds",
		Long:              "Show why a rule matters and how to fix what it finds. RULE may also be a weakness, such as CWE-89.",
		Example:           "  lookover explain sql-injection --language go",
		ValidArgsFunction: a.completeRules,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New(`name one rule, as in "lookover explain sql-injection"; "lookover rules" lists them`)
			}
			lesson, err := a.reviewer().Explain(cmd.Context(), review.Place{}, args[0])
			if err != nil {
				return err
			}
			return feedback.WriteLesson(a.stdout, lesson, strings.ToLower(language), feedback.Format(format.value), a.feedbackOptions())
		},
	}
	cmd.Flags().Var(format, "format", "how to write the lesson")
	cmd.Flags().StringVar(&language, "language", "", "show only the example in this `LANGUAGE`")
	completeChoices(cmd)
	return cmd
}

func (a *app) completeRules(cmd *cobra.Command, args []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
	rules, _ := a.reviewer().Rules(cmd.Context(), review.Place{}) // A shell has no place for an error.
	var completions []cobra.Completion
	for _, rule := range rules {
		if len(args) == 0 && strings.HasPrefix(rule.ID, prefix) {
			completions = append(completions, cobra.CompletionWithDesc(rule.ID, feedback.Escape(rule.Title)))
		}
	}
	return completions, cobra.ShellCompDirectiveNoFileComp
}
