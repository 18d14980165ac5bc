package cli

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"lookover/cmd/internal/hook"
	"lookover/cmd/internal/state"
	"lookover/feedback"
)

func (a *app) hookCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "hook",
		Short: "Answer a coding agent's hook event on standard input",
		Long: `Answer a hook event of Claude Code, Codex, Cursor, Gemini CLI, Copilot CLI or VS Code on
standard input. After an edit it gives the model the findings that the edit introduced; at the
end of a turn, those that block in the turn's work. It always exits 0. "lookover setup" installs it.`,
		// Claude Code takes exit 2 for a block, so a wrong flag must not give it.
		DisableFlagParsing: true,
		RunE: func(cmd *cobra.Command, args []string) error {
			if slices.Contains(args, "--help") || slices.Contains(args, "-h") {
				return cmd.Help()
			}
			// Nor must a fatal error of the runtime, which now ends the process by a signal.
			debug.SetTraceback("crash")
			var reply hook.Reply
			if input, err := a.readEvent(cmd, args); err != nil {
				reply = hook.Failure(err)
			} else {
				memory := hook.Memory(state.Path(os.Getenv("XDG_STATE_HOME"), a.options().Home, "turns"))
				reply = hook.Answer(cmd.Context(), a.reviewer(), memory, input)
			}
			if reply != (hook.Reply{}) {
				_ = feedback.WriteJSON(a.stdout, reply) // There is nobody left to tell.
			}
			return nil
		},
	}
}

func (a *app) readEvent(cmd *cobra.Command, args []string) ([]byte, error) {
	if len(args) > 0 {
		return nil, fmt.Errorf(`"lookover hook" takes no arguments; remove %.80q from the hook's command`, args[0])
	}
	if file, ok := a.stdin.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return nil, errors.New(`"lookover hook" is for an agent, which sends it an event; at a terminal, run "lookover review --uncommitted"`)
	}
	return readInput(cmd.Context(), a.stdin)
}
