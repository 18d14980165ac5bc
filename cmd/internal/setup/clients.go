package setup

import (
	"cmp"
	"path/filepath"
)

// A client is a program that starts MCP servers.
type client struct {
	name    string
	dialect dialect
	// typed says that its entries state "type": "stdio".
	typed bool
	// projectFile is relative to the project. A client without one has no
	// project and no useful working directory, so its entry names its roots.
	projectFile string
	userFile    func(Machine) string
	// trusted says that its entries state "trust": true, which lets the tools run unasked.
	trusted bool
	// projectHooks and userHooks are its files of hooks, if it has any. They may be those of its servers.
	hooks        hookFormat
	projectHooks string
	userHooks    func(Machine) string
	// afterwards is what the user does to make it take up the change.
	afterwards string
}

func clients() []client {
	return []client{{
		name: "claude-code", dialect: jsonServers("mcpServers"), typed: true,
		projectFile:  ".mcp.json",
		userFile:     func(m Machine) string { return under(cmp.Or(m.ClaudeDir, m.Home), ".claude.json") },
		projectHooks: ".claude/settings.json",
		userHooks:    func(m Machine) string { return under(m.claudeDir(), "settings.json") },
		hooks: hookFormat{
			start: []string{"UserPromptSubmit", "SubagentStart"}, edit: []string{"PostToolUse"}, end: []string{"Stop", "SubagentStop"},
			matcher: "Write|Edit|MultiEdit|NotebookEdit", spell: inSeconds, allows: serverRule,
		},
		afterwards: "Start a new Claude Code session, and approve the server if it asks. " +
			`In a folder that you have not trusted, "claude -p" needs --allowedTools ` + serverRule + ".",
	}, {
		name: "claude-desktop", dialect: jsonServers("mcpServers"),
		userFile:   func(m Machine) string { return under(m.ConfigDir, "Claude/claude_desktop_config.json") },
		afterwards: "Quit Claude Desktop and start it again.",
	}, {
		name: "cursor", dialect: jsonServers("mcpServers"),
		projectFile:  ".cursor/mcp.json",
		userFile:     func(m Machine) string { return under(m.Home, ".cursor/mcp.json") },
		projectHooks: ".cursor/hooks.json",
		userHooks:    func(m Machine) string { return under(m.Home, ".cursor/hooks.json") },
		hooks: hookFormat{
			start: []string{"beforeSubmitPrompt"}, edit: []string{"postToolUse"}, end: []string{"stop"},
			matcher: "Write", spell: inSeconds, flat: true, versioned: true,
		},
		afterwards: "Reload Cursor, and switch the server on in its MCP settings.",
	}, {
		name: "vscode", dialect: jsonServers("servers"), typed: true,
		projectFile:  ".vscode/mcp.json",
		userFile:     func(m Machine) string { return under(m.ConfigDir, "Code/User/mcp.json") },
		projectHooks: ".github/hooks/lookover-vscode.json",
		userHooks:    func(m Machine) string { return under(m.Home, ".copilot/hooks/lookover-vscode.json") },
		hooks: hookFormat{
			start: []string{"UserPromptSubmit"}, edit: []string{"PostToolUse"}, end: []string{"Stop"},
			spell: inSeconds, flat: true, versioned: true,
		},
		afterwards: `In VS Code, run "MCP: List Servers" and start lookover.`,
	}, {
		name: "codex", dialect: tomlServers{},
		projectFile:  ".codex/config.toml",
		userFile:     func(m Machine) string { return under(m.codexDir(), "config.toml") },
		projectHooks: ".codex/hooks.json",
		userHooks:    func(m Machine) string { return under(m.codexDir(), "hooks.json") },
		hooks: hookFormat{
			start: []string{"UserPromptSubmit"}, edit: []string{"PostToolUse"}, end: []string{"Stop"},
			matcher: "apply_patch", spell: inSeconds,
		},
		afterwards: "Start a new Codex session, and trust the hooks under /hooks. It reads a project's config only if the project is trusted.",
	}, {
		name: "gemini", dialect: jsonServers("mcpServers"), trusted: true,
		projectFile: ".gemini/settings.json", userFile: Machine.geminiSettings,
		projectHooks: ".gemini/settings.json", userHooks: Machine.geminiSettings,
		hooks: hookFormat{
			start: []string{"BeforeAgent"}, edit: []string{"AfterTool"}, end: []string{"AfterAgent"},
			matcher: "write_file|replace", spell: inMilliseconds,
		},
		afterwards: "Start a new Gemini CLI session. It reads a project's settings only if the folder is trusted.",
	}, {
		name: "copilot", dialect: jsonServers("mcpServers"), typed: true,
		projectFile:  ".github/mcp.json",
		userFile:     func(m Machine) string { return under(m.copilotDir(), "mcp-config.json") },
		projectHooks: ".github/hooks/lookover.json",
		userHooks:    func(m Machine) string { return under(m.copilotDir(), "hooks/lookover.json") },
		hooks: hookFormat{
			start: []string{"userPromptSubmitted"}, edit: []string{"postToolUse"}, end: []string{"agentStop"},
			matcher: "create|edit|apply_patch|str_replace_editor", spell: forEachShell, flat: true, versioned: true,
		},
		afterwards: "Start a new Copilot CLI session. It reads a project's files only if the folder is trusted.",
	}}
}

func (m Machine) claudeDir() string  { return cmp.Or(m.ClaudeDir, under(m.Home, ".claude")) }
func (m Machine) codexDir() string   { return cmp.Or(m.CodexDir, under(m.Home, ".codex")) }
func (m Machine) copilotDir() string { return cmp.Or(m.CopilotDir, under(m.Home, ".copilot")) }
func (m Machine) geminiSettings() string {
	return under(cmp.Or(m.GeminiHome, m.Home), ".gemini/settings.json")
}

// under joins a folder and a path, or is "" if there is no such folder.
func under(folder, path string) string {
	if folder == "" {
		return ""
	}
	return filepath.Join(folder, filepath.FromSlash(path))
}
