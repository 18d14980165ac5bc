// Drives the real Codex, Gemini CLI and Copilot CLI through Lookover's set-up, and asserts what their models are told.
import assert from "node:assert/strict";
import path from "node:path";
import test from "node:test";
import { startMock } from "./mock.mjs";
import { commandFlaw, commitInShell, newProject, told } from "./project.mjs";

const [modules] = process.argv.slice(2);
const mock = await startMock();
const flaw = `eval(request.args["code"])`;

const agents = {
  codex: {
    env: { MOCK_KEY: "made-up" },
    settings: (project) => [".codex/config.toml", `model = "gpt-5.5"
model_provider = "mock"
[model_providers.mock]
name = "mock"
base_url = "${mock.url}/v1"
env_key = "MOCK_KEY"
[projects."${project.dir}"]
trust_level = "trusted"
`],
    // Hooks are trusted at a terminal, or by this flag. The only ones here are those that setup has just written.
    command: ["@openai/codex-linux-x64/vendor/x86_64-unknown-linux-musl/bin/codex",
      "exec", "--dangerously-bypass-hook-trust", "--sandbox", "workspace-write", "--add-dir", ".git"],
    review: { namespace: "mcp__lookover", name: "review_file" },
    edit: () => ({ name: "apply_patch", input: `*** Begin Patch\n*** Update File: app.py\n@@\n def view():\n-    pass\n+    ${flaw}\n*** End Patch\n` }),
    shell: (cmd) => ({ name: "exec_command", input: { cmd } }),
  },
  gemini: {
    env: { GEMINI_API_KEY: "made-up", GOOGLE_GEMINI_BASE_URL: mock.url, GEMINI_CLI_TRUST_WORKSPACE: "true" },
    settings: () => [".gemini/settings.json", JSON.stringify({
      security: { auth: { selectedType: "gemini-api-key" } }, privacy: { usageStatisticsEnabled: false },
    })],
    command: ["@google/gemini-cli/bundle/gemini.js", "--model", "gemini-2.5-pro", "--approval-mode", "auto_edit",
      "--allowed-tools", "run_shell_command", "--prompt"],
    review: { name: "mcp_lookover_review_file" },
    edit: (file_path) => ({ name: "replace", input: { file_path, instruction: "Run the code.", old_string: "pass", new_string: flaw } }),
    shell: (command) => ({ name: "run_shell_command", input: { command } }),
  },
  copilot: {
    env: { COPILOT_OFFLINE: "true", COPILOT_PROVIDER_TYPE: "anthropic", COPILOT_PROVIDER_BASE_URL: mock.url, COPILOT_MODEL: "claude-sonnet-4" },
    settings: (project) => [".copilot/config.json", JSON.stringify({ trustedFolders: [project.dir] })],
    command: ["@github/copilot-linux-x64/copilot", "--allow-tool=write", "--allow-tool=shell", "--prompt"],
    review: { name: "lookover-review_file" },
    edit: (file) => ({ name: "edit", input: { path: file, old_str: "pass", new_str: flaw } }),
    shell: (command) => ({ name: "bash", input: { command, description: "work" } }),
  },
};

// play sets up some targets and runs one turn of an agent.
async function play(agent, targets, steps) {
  const project = await newProject(agent.env);
  const [file, text] = agent.settings(project);
  project.write(path.join(project.home, file), text);
  for (const target of targets) await project.run("lookover", "setup", target, "--apply", "--verify");
  await project.commit();
  mock.scripts.main = steps(project);
  const [program, ...args] = agent.command;
  await project.run(path.join(modules, program), ...args, "[script:main]");
  return mock.heard.main;
}

for (const [name, agent] of Object.entries(agents)) {
  test(`${name}: a read-only question ends unhindered, and our tools need no permission`, async () => {
    const heard = await play(agent, [name], () => [{ ...agent.review, input: { file: "app.py" } }]);
    assert.match(heard.slice(-1500), /Clean: no findings in 1 file/);
    told(heard);
  });
  test(`${name}: an edit is reported at once, and at the end if it stands`, async () => {
    told(await play(agent, [name], (project) => [agent.edit(project.path("app.py"))]), "edit app.py", "turn's work app.py");
  });
  test(`${name}: a commit through the shell is reported at the end`, async () => {
    told(await play(agent, [name], () => [agent.shell(commitInShell("ping.py", commandFlaw))]), "turn's work ping.py");
  });
}

test("copilot: nothing arrives twice, though it also runs the hooks of Claude Code and VS Code", async () => {
  const heard = await play(agents.copilot, ["copilot", "claude-code", "vscode"], (project) => [agents.copilot.edit(project.path("app.py"))]);
  told(heard, "edit app.py", "turn's work app.py");
});
