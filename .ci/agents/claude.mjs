// Drives the real Claude Code through Lookover's set-up, and asserts what its model is told.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";
import { startMock } from "./mock.mjs";
import { codeFlaw, commandFlaw, commitInShell, newProject, told, view, writeInShell } from "./project.mjs";

const [claude, repository] = process.argv.slice(2);
const mock = await startMock();
const call = (name, input) => ({ name, input });
const bash = (command) => call("Bash", { command });

async function setUp(...flags) {
  const project = await newProject({ ANTHROPIC_API_KEY: "made-up", ANTHROPIC_BASE_URL: mock.url, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" });
  // This is what the user's yes to the folder and to its server leaves behind.
  project.write(path.join(project.home, ".claude.json"), JSON.stringify({ projects: { [project.dir]: { hasTrustDialogAccepted: true } } }));
  project.write("n.ipynb", JSON.stringify({ cells: [{ id: "a", cell_type: "code", source: "", metadata: {} }], metadata: {}, nbformat: 4, nbformat_minor: 5 }));
  await project.run("lookover", "setup", "claude-code", "--apply", "--verify", ...flags);
  await project.commit();
  return project;
}

// play runs one headless turn. Lookover's tools are not among those that the command line allows.
async function play(project, steps, prompt = "[script:main]") {
  mock.scripts.main = steps;
  const printed = await project.run(claude, "-p", prompt, "--permission-mode", "acceptEdits", "--allowedTools", "Bash");
  return { heard: mock.heard.main, printed: printed.trim() };
}

// installPlugin installs a copy of the plugin's own files.
async function installPlugin(project) {
  const copy = path.join(project.home, "plugin");
  for (const name of [".claude-plugin", "README.md", "LICENSE"]) fs.cpSync(path.join(repository, name), path.join(copy, name), { recursive: true });
  assert.doesNotMatch(await project.run(claude, "plugin", "validate", copy), /warning|problem/i);
  await project.run(claude, "plugin", "marketplace", "add", copy);
  await project.run(claude, "plugin", "install", "lookover@lookover");
}

test("a read-only question keeps its answer, and our tools need no permission", async () => {
  const { heard, printed } = await play(await setUp(), [call("mcp__lookover__review_file", { file_path: "app.py" })]);
  assert.match(heard, /Clean: no findings in 1 file/);
  assert.equal(printed, "The answer.");
  told(heard);
});

test("an edit is reported at once, and not again once it is mended", async () => {
  const project = await setUp();
  const [file_path, flaw] = [project.path("app.py"), `eval(request.args["code"])`];
  const { heard, printed } = await play(project, [
    call("Read", { file_path }),
    call("Edit", { file_path, old_string: "pass", new_string: flaw }),
    call("Write", { file_path, content: view("return 1") }),
  ]);
  told(heard, "edit app.py");
  assert.equal(printed, "The answer.");
});

test("an edit of a notebook is reported", async () => {
  const project = await setUp();
  const notebook_path = project.path("n.ipynb");
  const steps = [call("Read", { file_path: notebook_path }), call("NotebookEdit", { notebook_path, cell_id: "a", new_source: commandFlaw })];
  told((await play(project, steps)).heard, "edit n.ipynb", "turn's work n.ipynb");
});

test("a write through the shell is reported at the end", async () => {
  told((await play(await setUp(), [bash(writeInShell("ping.py", commandFlaw))])).heard, "turn's work ping.py");
});

test("so is one that was committed", async () => {
  told((await play(await setUp(), [bash(commitInShell("ping.py", commandFlaw))])).heard, "turn's work ping.py");
});

test("so is one that was committed in a new worktree, where the tools look too", async () => {
  const steps = [call("EnterWorktree", { name: "side" }), bash(commitInShell("ping.py", commandFlaw)), call("mcp__lookover__review_project", {})];
  const { heard } = await play(await setUp(), steps);
  assert.match(heard, /Folder: [^\\]*worktrees\/side/);
  told(heard, "turn's work ping.py");
});

test("a subagent in its own worktree hears of its own work", async () => {
  mock.scripts.sub = [bash(commitInShell("run.py", codeFlaw))];
  const task = { description: "work", prompt: "[script:sub]", subagent_type: "general-purpose", isolation: "worktree", run_in_background: false };
  const { heard } = await play(await setUp(), [call("Agent", task)]);
  told(mock.heard.sub, "turn's work run.py");
  told(heard);
});

test("a prompt's task reaches the model whole", async () => {
  const { heard } = await play(await setUp(), [], "/mcp__lookover__implement add a search page [script:main]");
  assert.match(heard, /add a search page.*what the user wrote after this command/);
});

test("with the plugin as well, doctor sees it and nothing arrives twice", async () => {
  const project = await setUp("--user");
  await installPlugin(project);
  assert.match(await project.run("lookover", "doctor"), /ok +claude-code plugin/);
  const { heard } = await play(project, [call("Write", { file_path: project.path("ping.py"), content: commandFlaw })]);
  told(heard, "edit ping.py", "turn's work ping.py");
});

test("the plugin says how to install a missing program", async () => {
  const project = await setUp();
  await installPlugin(project);
  project.env.PATH = "/usr/bin:/bin";
  mock.scripts.main = [];
  assert.match(await project.run(claude, "-p", "[script:main]", "--output-format", "stream-json", "--verbose"), /run: go install/);
});
