// Package cli is the command line: one file a command, each of which turns
// flags into a call and the result into output and an exit code.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"lookover/feedback"
)

// The exit codes.
const (
	exitPassed   exitCode = 0
	exitFindings exitCode = 1
	exitFailed   exitCode = 2
	exitGaps     exitCode = 3
)

// exitCode is the error of a command that has already said all that it has to.
// Any other error is printed and gives exitFailed.
type exitCode int

func (c exitCode) Error() string { return fmt.Sprintf("exit status %d", int(c)) }

// Run runs one command line and returns its exit code.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := (&app{stdin: stdin, stdout: stdout, stderr: stderr}).rootCommand()
	root.SetArgs(append([]string{}, args...)) // cobra takes nil to mean os.Args
	err := root.ExecuteContext(ctx)
	if err == nil {
		return int(exitPassed)
	}
	if code, ok := errors.AsType[exitCode](err); ok {
		return int(code)
	}
	if ctx.Err() != nil {
		err = errors.New("interrupted")
	}
	_, _ = fmt.Fprintln(stderr, "lookover:", feedback.EscapeLines(err.Error()))
	return int(exitFailed)
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "lookover",
		Short:         "Review code for security flaws and against your team's standards, offline",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetVersionTemplate("lookover {{.Version}}\n")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see \"%s --help\"", err, cmd.CommandPath())
	})
	root.AddCommand(
		a.reviewCommand(),
		a.routesCommand(),
		a.serveCommand(),
		a.explainCommand(),
		a.rulesCommand(),
		a.standardsCommand(),
		a.methodologyCommand(),
		a.initCommand(),
		a.baselineCommand(),
		a.advisoriesCommand(),
		a.hookCommand(),
		a.setupCommand(),
		a.probeCommand(),
		a.doctorCommand(),
		a.versionCommand(),
	)
	return root
}
