package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"lookover/feedback"
	"lookover/review"
	"lookover/review/finding"
)

// maxStdin is more than a review reads, so that a larger input becomes a gap.
const maxStdin = 64 << 20

// reviewFlags are the flags of the review command that are not a field of the request.
type reviewFlags struct {
	format, failOn, minConfidence, minSeverity *choice
	stdinName, commitMessage                   string
	strict, quiet, preCommit                   bool
}

func (a *app) reviewCommand() *cobra.Command {
	var request review.Request
	f := reviewFlags{
		format:        newChoice("text", "text", "json", "sarif", "markdown", "github"),
		failOn:        newChoice("", "critical", "high", "medium", "low", "info", "none"),
		minConfidence: newChoice("medium", "high", "medium", "low"),
		minSeverity:   newChoice("", "critical", "high", "medium", "low", "info"),
	}
	cmd := &cobra.Command{
		Use:   "review [PATH...]",
		Short: "Review files, folders or a change",
		Long: `Review files and folders, by default the working directory. "-" reads standard input.

Exit codes: 0 passed; 1 a finding of high confidence at or above --fail-on;
2 the review could not be done; 3 --strict or the config's strict, and something was not reviewed.`,
		Example: "  lookover review\n  lookover review --staged\n  lookover review --since origin/main --format sarif\n  lookover review - --stdin-name app.py < draft.py",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if cmd.Flags().Changed("since") && request.Since == "" {
				return errors.New("--since is empty; give it a revision, such as origin/main")
			}
			if err := a.completeRequest(cmd.Context(), &request, &f, paths); err != nil {
				return err
			}
			return a.review(cmd.Context(), request, &f)
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.BoolVar(&request.Staged, "staged", false, "only what the staged change introduces, read from the index")
	flags.StringVar(&request.Since, "since", "", "only what is new since the merge base with `REV`, work tree included")
	flags.BoolVar(&request.Changes, "uncommitted", false, "only what is not yet committed, untracked files included")
	flags.Var(f.format, "format", "how to write the report")
	flags.Var(f.failOn, "fail-on", "the least severity that gives exit 1 (default: the config's fail_on, else high)")
	flags.Var(f.minConfidence, "min-confidence", "hide findings that are less sure")
	flags.Var(f.minSeverity, "min-severity", "hide findings that are less severe")
	addSourceFlags(flags, &request)
	flags.BoolVar(&request.NoBaseline, "no-baseline", false, "show accepted findings too")
	flags.BoolVar(&f.strict, "strict", false, "exit 3 if anything was not reviewed")
	flags.BoolVarP(&f.quiet, "quiet", "q", false, "print nothing if the review is clean and adds no suppression")
	flags.StringVar(&f.stdinName, "stdin-name", "", "the `PATH` to review standard input as; it decides the language and the project, and need not exist")
	flags.StringVar(&f.commitMessage, "commit-msg", "", "review the commit message in `FILE`, as a commit-msg hook does")
	flags.BoolVar(&f.preCommit, "pre-commit", false, "the paths come from the pre-commit framework")
	completeChoices(cmd)
	return cmd
}

// addSourceFlags adds the flags that say where findings come from.
func addSourceFlags(flags *pflag.FlagSet, request *review.Request) {
	flags.StringSliceVar(&request.Standards, "standard", nil, "review against the standard `ID` instead of the project's; repeatable")
	flags.StringSliceVar(&request.Scanners, "scanner", nil, "also run the outside scanner `NAME`; repeatable")
	flags.BoolVar(&request.NoExternal, "no-external", false, "run no outside scanner")
	flags.StringArrayVar(&request.Imports, "import", nil, "add the results in a SARIF `FILE`; repeatable")
}

func (a *app) completeRequest(ctx context.Context, request *review.Request, f *reviewFlags, paths []string) error {
	request.Paths = paths
	request.FailOn, request.MinSeverity = finding.Severity(f.failOn.value), finding.Severity(f.minSeverity.value)
	request.MinConfidence = finding.Confidence(f.minConfidence.value)
	if f.commitMessage != "" {
		return readCommitMessage(request, f.commitMessage)
	}
	if f.preCommit {
		adaptToPreCommit(request)
		return nil
	}
	switch fromStdin := slices.Contains(paths, "-"); {
	case !fromStdin && f.stdinName != "":
		return errors.New(`--stdin-name names standard input; give "-" as the path to read it`)
	case !fromStdin:
		return nil
	case len(paths) > 1:
		return errors.New(`"-" reads standard input and cannot stand beside other paths; review them separately`)
	case f.stdinName == "":
		return errors.New("standard input needs a name, which decides its language; add one such as --stdin-name app.py")
	}
	var err error
	request.Paths, request.Name = nil, f.stdinName
	request.Content, err = readInput(ctx, a.stdin)
	return err
}

func readCommitMessage(request *review.Request, file string) (err error) {
	if len(request.Paths) > 0 {
		return errors.New("--commit-msg reviews one message and takes no paths")
	}
	request.Name, request.NoExternal = review.CommitMessageName, true
	if request.Content, err = os.ReadFile(file); err != nil {
		return fmt.Errorf("reading the commit message: %w", err)
	}
	return nil
}

// adaptToPreCommit reviews what the framework was run for. It lists files
// either way, but only git sets GIT_INDEX_FILE, and only for a commit's hooks.
func adaptToPreCommit(request *review.Request) {
	request.Listed = true
	if from := os.Getenv("PRE_COMMIT_FROM_REF"); from != "" {
		request.Since = from
	} else if os.Getenv("GIT_INDEX_FILE") != "" {
		request.Staged = true
	}
}

// readInput reads standard input, and gives up when interrupted.
func readInput(ctx context.Context, stdin io.Reader) ([]byte, error) {
	var content []byte
	done := make(chan error, 1)
	go func() {
		var err error
		content, err = io.ReadAll(io.LimitReader(stdin, maxStdin))
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if err != nil {
			return nil, fmt.Errorf("reading standard input: %w", err)
		}
		return content, nil
	}
}

func (a *app) review(ctx context.Context, request review.Request, f *reviewFlags) error {
	clearProgress := a.showProgress(&request)
	report, err := a.reviewer().Review(ctx, request)
	clearProgress()
	if err != nil {
		return err
	}
	if f.quiet && report.Verdict == finding.Clean && (report.Change == nil || len(report.Change.Suppressions) == 0) {
		return nil
	}
	if err := feedback.Write(a.stdout, report, feedback.Format(f.format.value), a.feedbackOptions()); err != nil {
		return fmt.Errorf("writing the report: %w", err)
	}
	switch {
	case report.ScannerFailed:
		return scannerFailure(report)
	case report.Blocking > 0:
		return exitFindings
	case report.Strict, f.strict && len(report.Gaps) > 0:
		return exitGaps
	}
	return nil
}

// scannerFailure repeats why the review fails, as its report may have gone to a file.
func scannerFailure(report *finding.Report) error {
	var causes []string
	for _, gap := range report.Gaps {
		if strings.HasPrefix(gap.Reason, "scanner-") && gap.Reason != "scanner-partial" && len(causes) < 5 {
			causes = append(causes, gap.Detail)
		}
	}
	return fmt.Errorf("a scanner that was asked for by name did not do its work; --no-external reviews without it\n  %s", strings.Join(causes, "\n  "))
}

// showProgress draws a request's progress if stderr is a terminal, and returns what erases it.
func (a *app) showProgress(request *review.Request) (erase func()) {
	request.Progress, erase = a.progressBar("Reviewing")
	return erase
}

// progressBar returns no update unless stderr is a terminal.
func (a *app) progressBar(verb string) (update func(done, total int), erase func()) {
	if !isTerminal(a.stderr) {
		return nil, func() {}
	}
	bar := feedback.NewProgress(a.stderr, verb)
	return bar.Update, bar.Clear
}

func (a *app) feedbackOptions() feedback.Options {
	workDir, _ := os.Getwd()
	if resolved, err := filepath.EvalSymlinks(workDir); err == nil && workDir != "" {
		workDir = resolved // A report's root is a real path.
	}
	return feedback.Options{Color: a.color(), WorkDir: workDir, Version: version()}
}

// completeChoices lets the shell complete the values of a command's choice flags.
func completeChoices(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if c, ok := flag.Value.(*choice); ok {
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(c.allowed, cobra.ShellCompDirectiveNoFileComp))
		}
	})
}
