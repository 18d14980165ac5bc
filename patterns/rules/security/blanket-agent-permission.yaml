id: blanket-agent-permission
title: A coding agent may run anything without asking
severity: high
confidence: medium
cwe: [250, 269]
message: "This lets the agent run any command unasked, so instructions hidden in a page or a file that it reads run too."
languages: [json, toml]
files: ["**/.claude/settings*.json", "**/.{vscode,gemini}/settings.json", "**/.cursor/cli.json", "**/.codex/config.toml"]
check: allowed-to-agent
text:
  - {in: code, confidence: high, keywords: ['"Bash', '"Shell', '"*"'], regex: '"(?P<at>\*|(?:Bash|Shell)(?:\((?:\*{1,2}|:\*|\*:\*)\))?)"'}
  - {in: code, keywords: ['"Bash('], regex: '"(?P<at>Bash\((?:sudo|bash|sh|zsh|eval)(?: -c)?[: ]\*\))"'}
  - in: code
    confidence: high
    keywords: [bypassPermissions, autoApprove, danger-full-access]
    regex: '"defaultMode"\s*:\s*"bypassPermissions"|"chat\.tools\.(?:global\.)?autoApprove"\s*:\s*true|^sandbox_mode\s*=\s*"danger-full-access"'
  - in: code
    keywords: [enableAllProjectMcpServers]
    files: ["!settings.local.json"]
    regex: '"enableAllProjectMcpServers"\s*:\s*true'
    message: "This starts every server that .mcp.json names without asking, so a change to that file runs a program on each developer's machine."
lesson:
  why: >-
    An agent acts on whatever text it reads, including text that someone planted in an issue, a
    dependency or a web page. The prompt before a command is what stands between that text and
    the developer's shell, and a shared settings file removes it for the whole team.
  fix:
    - Allow the few commands that the project needs, by name.
    - Run an agent without prompts only in a container that holds no credentials.
  links:
    - https://code.claude.com/docs/en/permissions
    - https://cwe.mitre.org/data/definitions/250.html
examples:
  - language: json
    path: .claude/settings.json
    bad: |
      {"permissions": {"allow": ["Bash(*)"]}} // want high
    good: |
      {"permissions": {"allow": ["Bash(npm test:*)", "Bash(git diff:*)"]}}
    fires:
      - '{"permissions": {"defaultMode": "bypassPermissions"}} // want'
      - '{"enableAllProjectMcpServers": true} // want'
      - "{\"permissions\": {\"allow\": [\n\"Read\",\n\"Bash(sudo:*)\" // want\n]}}"
    quiet:
      - '{"permissions": {"allow": ["Read"], "deny": ["Bash"], "ask": ["Bash(*)"]}}'
      - '{"hooks": {"PreToolUse": [{"matcher": "Bash"}, {"matcher": "*"}]}}'
  - language: toml
    path: .codex/config.toml
    fires: ['sandbox_mode = "danger-full-access"  # want']
