import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { relative } from "node:path";
import type { ESLint } from "eslint";
import { writeProject } from "./project.js";
import { SOURCE, VACUOUS_TEST } from "./sample.js";

export const ESLINT = "eslint@10.17";

export const ESM_CONFIG = `import testStrategy from "eslint-plugin-test-strategy";
export default [testStrategy.configs.recommended];
`;

// Under `npm run` and in git hooks, these point at this repository.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_config_local_prefix|npm_package_|GIT_)/.test(name)),
);

export function attempt(cwd: string, command: string, ...args: string[]): SpawnSyncReturns<string> {
  return spawnSync(command, args, { cwd, env, encoding: "utf8" });
}

/** Runs a step that has to succeed, and returns what it printed. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr, error } = attempt(cwd, command, ...args);
  if (status !== 0) throw new Error(`${command} ${args.join(" ")}\n${stdout}${stderr}`, { cause: error });
  return stdout;
}

/** A user's project outside the checkout, with one vacuous loop. It lasts until the calling test ends. */
export function consumerProject(files: Record<string, string> = { "eslint.config.js": ESM_CONFIG }): string {
  return writeProject({
    "package.json": JSON.stringify({ name: "consumer", private: true, type: "module" }),
    ".gitignore": "node_modules\n",
    "tests/rows.test.js": VACUOUS_TEST,
    ...SOURCE,
    ...files,
  });
}

export function install(cwd: string, ...packages: string[]): void {
  run(cwd, "npm", "install", "--save-dev", "--no-audit", "--no-fund", "--prefer-offline", ...packages);
}

/** Each finding of the project's own ESLint, as `file:line:column rule`. */
export function lint(cwd: string, args = ["."], node = process.execPath): string[] {
  const { stdout, stderr } = attempt(cwd, node, "node_modules/eslint/bin/eslint.js", "--format=json", ...args);
  if (!stdout) throw new Error(stderr);
  return (JSON.parse(stdout) as ESLint.LintResult[]).flatMap(({ filePath, messages }) =>
    messages.map(({ line, column, ruleId }) => `${relative(cwd, filePath)}:${line}:${column} ${ruleId}`),
  );
}

/** Makes a folder a git repository, with everything in it staged. */
export function initRepository(cwd: string): void {
  run(cwd, "git", "init");
  run(cwd, "git", "config", "user.name", "test");
  run(cwd, "git", "config", "user.email", "test@example.invalid");
  run(cwd, "git", "config", "commit.gpgsign", "false");
  run(cwd, "git", "config", "core.hooksPath", ".git/hooks");
  run(cwd, "git", "add", ".");
}
