package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"lookover/cmd/internal/setup"
	"lookover/feedback"
	"lookover/review"
	"lookover/review/finding"
)

func (a *app) setupCommand() *cobra.Command {
	var request setup.Request
	var apply, verify bool
	targets := strings.Join(setup.Targets(), ", ")
	cmd := &cobra.Command{
		Use:   "setup TARGET",
		Short: "Add Lookover to an MCP client or to git's hooks",
		Long: "Add Lookover to one of: " + targets + `.

Without --apply it shows the change and writes nothing. With it, each file is
backed up first, outside the project, and everything else in it is kept.`,
		Example: `  lookover setup claude-code --apply
  lookover setup cursor --user --verify`,
		ValidArgs: setup.Targets(),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one target: " + targets)
			}
			if verify && request.Remove {
				return errors.New("give --verify or --remove, not both")
			}
			request.Target = args[0]
			var err error
			if request.Roots, err = absoluteFolders(request.Roots); err != nil {
				return err
			}
			machine, _, err := a.machine(cmd.Context())
			if err == nil && (apply || !verify) {
				err = a.runSetup(cmd.Context(), machine, request, apply)
			}
			if err != nil || !verify {
				return err
			}
			checks, err := setup.Verify(cmd.Context(), machine, request)
			if err != nil {
				return err
			}
			return a.writeChecks(checks)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&request.User, "user", false, "change your own configuration, for every project")
	flags.BoolVar(&apply, "apply", false, "write the change")
	flags.BoolVar(&request.Force, "force", false, "replace or remove a different entry of the same name")
	flags.BoolVar(&request.Remove, "remove", false, "take Lookover out again")
	flags.BoolVar(&verify, "verify", false, "compare the entry, and start what it names")
	flags.StringArrayVar(&request.Roots, "root", nil, "with --user or claude-desktop, let the server read only this `folder` (repeatable)")
	return cmd
}

func (a *app) runSetup(ctx context.Context, machine setup.Machine, request setup.Request, apply bool) error {
	plan, err := setup.Prepare(ctx, machine, request)
	if err != nil {
		return err
	}
	var out strings.Builder
	say := func(line string) { out.WriteString(feedback.Escape(line) + "\n") }
	for _, edit := range plan.Edits {
		if !apply {
			out.WriteString(edit.Diff() + "\n")
			continue
		}
		var backup string
		if backup, err = edit.Apply(machine, time.Now()); err != nil {
			break
		}
		say(describeEdit(edit, backup))
	}
	switch {
	case len(plan.Edits) == 0 && request.Remove:
		say("Nothing to remove: Lookover is not set up there.")
	case len(plan.Edits) == 0:
		say("Already set up: nothing to change.")
	case !apply:
		say("Nothing was written. Add --apply to make this change.")
	}
	if err == nil && (apply || len(plan.Edits) == 0) {
		for _, note := range plan.Notes {
			say(note)
		}
	}
	_, writeErr := io.WriteString(a.stdout, out.String())
	return errors.Join(err, writeErr)
}

func describeEdit(edit setup.Edit, backup string) string {
	switch {
	case edit.From != "":
		return "Renamed " + edit.From + " to " + filepath.Base(edit.Path)
	case edit.Old == nil:
		return "Created " + edit.Path
	case edit.New == nil:
		return "Removed " + edit.Path + " (backup: " + backup + ")"
	}
	return "Updated " + edit.Path + " (backup: " + backup + ")"
}

// machine describes this process and its project for setup and doctor.
func (a *app) machine(ctx context.Context) (setup.Machine, *finding.Status, error) {
	options := a.options()
	status, err := review.New(options).Status(ctx, review.Place{})
	if err != nil {
		return setup.Machine{}, nil, err
	}
	executable, err := setup.Executable()
	if err != nil {
		return setup.Machine{}, nil, fmt.Errorf("find this program's path: %w", err)
	}
	return setup.Machine{
		Project: status.Project, Standards: status.Standards,
		Home: options.Home, ConfigDir: options.UserConfigDir, StateDir: os.Getenv("XDG_STATE_HOME"),
		ClaudeDir: os.Getenv("CLAUDE_CONFIG_DIR"), CodexDir: os.Getenv("CODEX_HOME"),
		CopilotDir: os.Getenv("COPILOT_HOME"), GeminiHome: os.Getenv("GEMINI_CLI_HOME"),
		Executable: executable, Version: options.Version,
	}, status, nil
}

// absoluteFolders checks the values of --root.
func absoluteFolders(roots []string) ([]string, error) {
	var folders []string
	for _, root := range roots {
		folder, err := filepath.Abs(root)
		if info, statErr := os.Stat(root); err != nil || statErr != nil || !info.IsDir() {
			return nil, fmt.Errorf("--root %q is not a folder; name one that exists", root)
		}
		folders = append(folders, folder)
	}
	return folders, nil
}
