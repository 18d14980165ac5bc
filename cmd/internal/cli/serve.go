package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"lookover/cmd/internal/mcpserver"
	"lookover/review"
)

func (a *app) serveCommand() *cobra.Command {
	var roots []string
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Run the MCP server on stdin and stdout",
		Long: `Run the MCP server on stdin and stdout. A client starts this; see "lookover setup".

The server reads only under its roots: each --root or, with none, the project that
it is started in, that repository's worktrees and the folders that the client offers.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			folders, err := absoluteFolders(roots)
			if err != nil {
				return err
			}
			if terminal, ok := a.stdin.(*os.File); ok && isTerminal(terminal) {
				_, _ = fmt.Fprintln(a.stderr, `lookover: waiting for an MCP client on stdin; "lookover setup" adds one, and Ctrl-C quits`)
			}
			options := a.options()
			options.Confined, options.Roots = true, folders
			return mcpserver.Serve(cmd.Context(), review.New(options), mcpserver.Options{
				Stdin: a.stdin, Stdout: a.stdout, Stderr: a.stderr,
				Version: options.Version,
			})
		},
	}
	cmd.Flags().StringArrayVar(&roots, "root", nil, "allow only this `folder` to be read (repeatable)")
	_ = cmd.MarkFlagDirname("root")
	return cmd
}
