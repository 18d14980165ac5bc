// What the checks of all agents share: a small project, and a way to run programs in it.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { promisify } from "node:util";

// No agent is started where it could reach anything but the mock.
assert.deepEqual(Object.keys(os.networkInterfaces()), ["lo"], "run this through .ci/agents/isolated");

export const view = (statement) => `import os\nfrom flask import request\n\n\ndef view():\n    ${statement}\n`;
export const commandFlaw = view(`os.system("ping " + request.args["host"])`);
export const codeFlaw = view(`eval(request.args["code"])`);
export const writeInShell = (file, text) => `cat > ${file} <<'END'\n${text}END`;
export const commitInShell = (file, text) => `${writeInShell(file, text)}\ngit add ${file} && git commit -qm work`;

// newProject makes a repository and a home of their own. The user has an unfinished, flawed file there, wip.py.
export async function newProject(settings) {
  const folder = fs.mkdtempSync(path.join(process.env.HOME, "case-"));
  const [dir, home] = ["shop", "home"].map((name) => path.join(folder, name));
  const env = { PATH: process.env.PATH, HOME: home, GIT_CONFIG_NOSYSTEM: "1", ...settings };
  const project = {
    dir, home, env,
    path: (name) => path.resolve(dir, name),
    write(name, text) {
      fs.mkdirSync(path.dirname(project.path(name)), { recursive: true });
      fs.writeFileSync(project.path(name), text);
    },
    async run(program, ...args) {
      const running = promisify(execFile)(program, args, { cwd: dir, env, timeout: 40_000, killSignal: "SIGKILL" });
      running.child.stdin.end();
      return (await running).stdout;
    },
    async commit() {
      await project.run("git", "add", "--all", "--", ".", ":!wip.py");
      await project.run("git", "commit", "--quiet", "--message=first");
    },
  };
  project.write(path.join(home, ".gitconfig"), "[user]\nname = test\nemail = test@example.com\n");
  project.write("app.py", view("pass"));
  project.write("wip.py", codeFlaw.replace("view", "unfinished"));
  await project.run("git", "init", "--quiet");
  return project;
}

// told asserts all that Lookover's hooks told the model, as "WHERE PATH" in order.
export function told(heard, ...want) {
  const remarks = heard.matchAll(/Lookover has \d+ (?:blocking )?findings? (?:that|in) this (edit|turn's work|turn's changes)?.*?- ([\w./]+):\d+/g);
  assert.deepEqual([...remarks].map(([, where, file]) => `${where} ${file}`), want, heard.slice(-1500));
  assert.equal(heard.split("Lookover has ").length - 1, want.length);
  assert.doesNotMatch(heard, /wip\.py:\d/);
}
