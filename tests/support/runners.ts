import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeProject } from "./project.js";

export type Runner = "vitest" | "jest" | "node" | "mocha" | "ava" | "tape" | "playwright";

/** Whether each test passed, by title. */
export type Results = Record<string, boolean>;

const PACKAGES = fileURLToPath(new URL("../../node_modules", import.meta.url));

function fromJestJson(output: string): Results {
  const files: { assertionResults: { title: string; status: string }[] }[] = JSON.parse(output).testResults;
  return Object.fromEntries(
    files.flatMap((file) => file.assertionResults.map(({ title, status }) => [title, status === "passed"])),
  );
}

function fromTap(output: string): Results {
  const lines = output.matchAll(/^(not )?ok \d+ - (.*)$/gm);
  return Object.fromEntries(Array.from(lines, ([, failed, title]) => [title, !failed]));
}

/** tape has a line for each assertion, under a comment with the test's title. */
function fromTape(output: string): Results {
  const tests = output
    .split(/^1\.\.\d+$/m)[0]!
    .split(/^# /m)
    .slice(1);
  return Object.fromEntries(tests.map((lines) => [lines.split("\n")[0], !/^not ok/m.test(lines)]));
}

function fromPlaywright(output: string): Results {
  const files: { specs: { title: string; ok: boolean }[] }[] = JSON.parse(output).suites;
  return Object.fromEntries(files.flatMap(({ specs }) => specs.map(({ title, ok }) => [title, ok])));
}

function fromMocha(output: string): Results {
  const report: Record<"passes" | "failures", { title: string }[]> = JSON.parse(output);
  const { passes, failures } = report;
  return Object.fromEntries([
    ...passes.map(({ title }) => [title, true]),
    ...failures.map(({ title }) => [title, false]),
  ]);
}

const COMMANDS: Record<
  Runner,
  readonly [script: string | undefined, args: string[], read: (output: string) => Results]
> = {
  vitest: ["vitest/vitest.mjs", ["run", "--reporter=json", "--maxWorkers=1"], fromJestJson],
  jest: ["jest/bin/jest.js", ["--json", "--runInBand", "--no-watchman", "--no-cache"], fromJestJson],
  node: [undefined, ["--test-reporter=tap"], fromTap],
  mocha: ["mocha/bin/mocha.js", ["--reporter=json"], fromMocha],
  ava: ["ava/entrypoints/cli.mjs", ["--tap", "--serial"], fromTap],
  tape: [undefined, [], fromTape],
  playwright: ["@playwright/test/cli.js", ["test", "--reporter=json", "--workers=1"], fromPlaywright],
};

/** Runs a project's `*.test.js` files in one process of a real runner. */
export function runTests(runner: Runner, files: Record<string, string>): { results: Results; exitCode: number | null } {
  const root = writeProject(files);
  symlinkSync(PACKAGES, join(root, "node_modules"), "junction");
  const [script, args, read] = COMMANDS[runner];
  const tests = Object.keys(files).filter((name) => name.endsWith(".test.js"));
  const command = [...(script ? [join(PACKAGES, script)] : []), ...args, ...tests];
  // AVA keeps its cache in node_modules, except in CI.
  const run = spawnSync(process.execPath, command, {
    cwd: root,
    encoding: "utf8",
    env: { ...process.env, CI: "true" },
  });
  if (!run.stdout) throw new Error(`${runner} gave no report:\n${run.stderr}`);
  return { results: read(run.stdout), exitCode: run.status };
}
