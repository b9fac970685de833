import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { writeFiles, writeProject } from "../support/project.js";

const ESLINT = fileURLToPath(new URL("../../node_modules/eslint/bin/eslint.js", import.meta.url));
const PLUGIN = new URL("../../dist/src/index.js", import.meta.url).href;

test("eslint --cache notices an edit to a spec", { timeout: 60_000 }, () => {
  const root = writeProject({
    "eslint.config.mjs": `import plugin from ${JSON.stringify(PLUGIN)};\nexport default [plugin.configs.recommended];`,
    "specs/loans/spec.md": "## Acceptance Scenarios\n### lend a book",
    "tests/a.test.js": 'test.todo("[loans] lend a book");',
  });
  const lint = () => spawnSync(process.execPath, [ESLINT, "--cache", "tests"], { cwd: root, encoding: "utf8" });

  expect(lint()).toMatchObject({ status: 0, stdout: "" });
  writeFiles(root, { "specs/loans/spec.md": "## Acceptance Scenarios\n### lend a boot" });
  expect(lint()).toMatchObject({ status: 1, stdout: expect.stringContaining('Did you mean "lend a boot"?') });
});
