//nolint:staticcheck // Roots are deprecated, but today's clients offer them.
package mcpserver

import (
	"context"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestCallsFollowAClientThatEntersAWorktreeUnannounced(t *testing.T) {
	inBothEras(t, func(t *testing.T, protocol string) {
		project := newProject(t)
		write(t, project, "app.py", fixed)
		const commit = "-c user.name=Test -c user.email=test@example.com commit -qm first"
		for _, args := range []string{"init -q", "add .", commit, "worktree add -q .claude/worktrees/task"} {
			git := exec.Command("git", strings.Fields(args)...)
			git.Dir, git.Env = project, []string{"HOME=" + t.TempDir()}
			if output, err := git.CombinedOutput(); err != nil {
				t.Fatalf("git %s: %v\n%s", args, err, output)
			}
		}
		worktree := filepath.Join(project, ".claude", "worktrees", "task")
		write(t, worktree, "app.py", flawed)

		client := newClient(&mcp.ClientOptions{Capabilities: &mcp.ClientCapabilities{RootsV2: &mcp.RootCapabilities{ListChanged: true}}})
		client.AddSendingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
			return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
				if method == "notifications/roots/list_changed" {
					return nil, nil
				}
				return next(ctx, method, request)
			}
		})
		s := connect(t, project, client, protocol)
		callAll := func(wants ...string) {
			for tool, args := range map[string]string{"review_file": `{"file": "app.py"}`, "review_changes": `{}`, "review_project": `{}`} {
				wantAll(t, s.call(tool, args), wants...)
			}
		}
		callAll("Incomplete", "1 other worktree (other-worktree)", "task has changes")

		mainURI := "file://" + filepath.ToSlash(project)
		client.AddRoots(&mcp.Root{URI: mainURI})
		callAll("Clean", "Folder: ")

		client.RemoveRoots(mainURI)
		client.AddRoots(&mcp.Root{URI: "file://" + filepath.ToSlash(worktree)})
		callAll("app.py:3", "task\n")
	})
}
