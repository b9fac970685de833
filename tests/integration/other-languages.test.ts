import { basename } from "node:path";
import json from "@eslint/json";
import markdown from "@eslint/markdown";
import { ESLint, type Linter } from "eslint";
import { expect, test } from "vitest";
import plugin from "../../src/index.js";
import { writeProject } from "../support/project.js";
import { SOURCE, VACUOUS_TEST } from "../support/sample.js";

async function rulesByFile(...config: Linter.Config[]) {
  const cwd = writeProject({
    ...SOURCE,
    "tests/rows.test.js": VACUOUS_TEST,
    "tests/rows.json": '{ "test": 1, "test": 2 }',
    "tests/notes.md": '# Rows\n\n### Live\n\n```js\ntest("adds", () => expect(1).toBe(1));\n```\n',
  });
  const eslint = new ESLint({ cwd, overrideConfigFile: true, overrideConfig: [...config, plugin.configs.strict] });
  const results = await eslint.lintFiles("tests");
  return Object.fromEntries(results.map((file) => [basename(file.filePath), file.messages.map((each) => each.ruleId)]));
}

test("adds no files to the run", async () => {
  expect(await rulesByFile()).toEqual({ "rows.test.js": ["test-strategy/no-vacuous-loop"] });
});

test("leaves Markdown and JSON files to their own rules", async () => {
  const jsonConfig = { ...json.configs.recommended, files: ["**/*.json"], plugins: { json }, language: "json/json" };
  expect(await rulesByFile(jsonConfig, ...markdown.configs.recommended)).toEqual({
    "notes.md": ["markdown/heading-increment"],
    "rows.json": ["json/no-duplicate-keys"],
    "rows.test.js": ["test-strategy/no-vacuous-loop"],
  });
});

test("judges the code blocks that a processor takes out of Markdown", async () => {
  const found = await rulesByFile(...markdown.configs.processor);
  expect(found["notes.md"]).toEqual(["test-strategy/no-tautological-assertion"]);
});
