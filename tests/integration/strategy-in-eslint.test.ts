import { rmSync } from "node:fs";
import { join } from "node:path";
import { ESLint } from "eslint";
import { describe, expect, test } from "vitest";
import plugin from "../../src/index.js";
import { writeFiles, writeProject } from "../support/project.js";

const TEST = "tests/unit/a.test.js";
const FILES = {
  "src/books.js": "export const count = (text) => text.length;",
  "tests/support/sample.js": 'import fs from "node:fs";\nexport const sample = () => fs.readFileSync("a");',
  [TEST]: `import { count } from "../../src/books.js";
    import { sample } from "../support/sample.js";
    test("counts the books", () => expect(count(sample())).toBe(2));`,
};

function eslintIn(cwd: string, config = plugin.configs.strict): ESLint {
  return new ESLint({ cwd, overrideConfigFile: true, overrideConfig: config });
}

async function messages(eslint: ESLint, path = TEST): Promise<string[]> {
  const results = await eslint.lintFiles(path);
  return results.flatMap((result) => result.messages.map(({ message }) => message));
}

describe("a wrong strategy file", () => {
  test.each([
    ['{\n  "presett": "tiered"\n}', /^test-strategy\.json:2:3: .*"preset"/],
    ['{ "preset": "teired" }', /^test-strategy\.json:1:13: .*"tiered"/],
    ['{ "tiers": { "unit": { "io": ["filesytem"] } } }', /^test-strategy\.json:1:31: .*"filesystem"/],
    ['{ "preset": }', /^test-strategy\.json:1:13: /],
    ['{ "extends": "./missing.json" }', /^test-strategy\.json:1:14: .*missing\.json/],
    ['{ "ignore": ["tests"], "glu": [] }', /^test-strategy\.json:1:24: .*"glue"/],
  ])("gives each test file one diagnostic for %s", async (strategy, says) => {
    const root = writeProject({
      ...FILES,
      "tests/b.test.js": 'test("lends", () => {});',
      "test-strategy.json": strategy,
    });
    const results = await eslintIn(root).lintFiles("**/*.test.js");
    const one = { messages: [{ message: expect.stringMatching(says) }] };
    expect(results).toMatchObject([one, one]);
  });

  test.each(Object.keys(plugin.rules ?? {}))("is reported where %s is the only rule", async (rule) => {
    const root = writeProject({ ...FILES, "test-strategy.json": '{ "presett": "tiered" }' });
    const eslint = eslintIn(root, { ...plugin.configs.strict, rules: { [`test-strategy/${rule}`]: "error" } });
    expect(await messages(eslint)).toEqual([expect.stringContaining('Did you mean "preset"?')]);
  });
});

describe("the next lint in one process", () => {
  const IO = [expect.stringContaining("filesystem I/O")];

  test("sees a new, changed and deleted strategy", async () => {
    const root = writeProject(FILES);
    const eslint = eslintIn(root);
    expect(await messages(eslint)).toEqual(IO);
    writeFiles(root, { "test-strategy.json": '{ "tiers": { "unit": { "io": ["filesystem"] } } }' });
    expect(await messages(eslint)).toEqual([]);
    writeFiles(root, { "test-strategy.json": '{ "tiers": { "unit": { "io": ["database"] } } }' });
    expect(await messages(eslint)).toEqual(IO);
    writeFiles(root, { "test-strategy.json": '{ "ignore": ["tests"] }' });
    expect(await messages(eslint)).toEqual([]);
    rmSync(join(root, "test-strategy.json"));
    expect(await messages(eslint)).toEqual(IO);
  });

  test("sees a change in the file that the strategy extends", async () => {
    const root = writeProject({ ...FILES, "test-strategy.json": '{ "extends": "./base.json" }', "base.json": "{}" });
    const eslint = eslintIn(root);
    expect(await messages(eslint)).toEqual(IO);
    writeFiles(root, { "base.json": '{ "tiers": { "unit": { "io": "all" } } }' });
    expect(await messages(eslint)).toEqual([]);
  });

  test("sees a changed helper", async () => {
    const root = writeProject(FILES);
    const eslint = eslintIn(root);
    expect(await messages(eslint)).toEqual(IO);
    writeFiles(root, { "tests/support/sample.js": 'export const sample = () => "ab";' });
    expect(await messages(eslint)).toEqual([]);
  });
});
