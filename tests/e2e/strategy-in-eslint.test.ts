import { spawnSync } from "node:child_process";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { ESLint } from "eslint";
import { expect, test } from "vitest";
import { copyExample, EXAMPLE_NAMES } from "../support/examples.js";
import { writeFiles, writeProject } from "../support/project.js";

const ESLINT = fileURLToPath(new URL("../../node_modules/eslint/bin/eslint.js", import.meta.url));
const PLUGIN = new URL("../../dist/src/index.js", import.meta.url).href;
const SLOW = { timeout: 60_000 };

const READS_A_FILE = `import fs from "node:fs";
  import { count } from "./books.js";
  test("counts the books", () => expect(count(fs.readFileSync("a"))).toBe(2));`;
const IO = ["test-strategy/no-forbidden-io"];

const PROJECT = {
  "eslint.config.mjs": `import plugin from ${JSON.stringify(PLUGIN)};\nexport default [plugin.configs.strict];`,
  "test-strategy.json": "{}",
  "src/books.js": "export const count = (text) => text.length;",
  "src/books.test.js": READS_A_FILE,
  "desk/test-strategy.json": '{ "tiers": { "unit": { "files": ["src/*.test.js"] } } }',
  "desk/src/books.js": "export const count = (text) => text.length;",
  "desk/src/books.test.js": READS_A_FILE,
};

/** The rules that report in each linted file, by its path from `root`. */
function lint(root: string, folder: string, ...args: string[]): Record<string, unknown[]> {
  const cwd = join(root, folder);
  const run = spawnSync(process.execPath, [ESLINT, "-f", "json", ...args], { cwd, encoding: "utf8" });
  if (!run.stdout) throw new Error(run.stderr);
  const results: ESLint.LintResult[] = JSON.parse(run.stdout);
  return Object.fromEntries(
    results.map(({ filePath, messages }) => [
      relative(root, filePath).replaceAll("\\", "/"),
      messages.map(({ ruleId }) => ruleId),
    ]),
  );
}

test("eslint --cache notices a changed strategy, at the root or in a package", SLOW, () => {
  const root = writeProject(PROJECT);
  const cached = () => lint(root, ".", "--cache", "**/*.test.js");

  expect(cached()).toEqual({ "src/books.test.js": [], "desk/src/books.test.js": IO });
  writeFiles(root, { "test-strategy.json": PROJECT["desk/test-strategy.json"] });
  expect(cached()).toEqual({ "src/books.test.js": IO, "desk/src/books.test.js": IO });
  writeFiles(root, { "desk/test-strategy.json": "{}" });
  expect(cached()).toEqual({ "src/books.test.js": IO, "desk/src/books.test.js": [] });
});

test.for([
  { how: "from another folder", folder: "desk/src", args: ["books.test.js", "../../src/books.test.js"] },
  { how: "in several threads", folder: ".", args: ["--concurrency", "2", "**/*.test.js"] },
])("the result is the same $how", SLOW, ({ folder, args }) => {
  expect(lint(writeProject(PROJECT), folder, ...args)).toEqual({
    "src/books.test.js": [],
    "desk/src/books.test.js": IO,
  });
});

test.for(EXAMPLE_NAMES)("the %s example lints clean under strict", SLOW, (name) => {
  const reports = Object.entries(lint(copyExample(name).dir, ".", "."));
  expect(reports.filter(([path]) => path.endsWith(".test.ts")).length).toBeGreaterThan(4);
  expect(reports.filter(([, rules]) => rules.length > 0)).toEqual([]);
});
