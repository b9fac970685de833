import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { attempt, consumerProject, ESLINT, initRepository, install, lint, run } from "../support/consumer.js";
import { writeFiles } from "../support/project.js";
import { MENDED_TEST } from "../support/sample.js";

test("lint-staged refuses a commit with a vacuous test, and takes the mended one", () => {
  const project = consumerProject();
  writeFiles(project, { ".lintstagedrc.json": JSON.stringify({ "*.{js,jsx,ts,tsx}": "eslint --no-warn-ignored" }) });
  install(project, ESLINT, inject("tarball"), "lint-staged@16");
  initRepository(project);
  run(project, "git", "commit", "--message=Start", "package.json");
  writeFiles(project, { ".git/hooks/pre-commit": "#!/bin/sh\nnpx lint-staged\n" });
  chmodSync(join(project, ".git/hooks/pre-commit"), 0o755);
  const commit = () => attempt(project, "git", "commit", "--message=Test the rows");
  const refusal = { status: 1, stderr: expect.stringContaining("test-strategy/no-vacuous-loop") };

  expect(commit()).toMatchObject(refusal);

  // What counts is what is staged.
  writeFiles(project, { "tests/rows.test.js": MENDED_TEST });
  expect(commit()).toMatchObject(refusal);

  run(project, "git", "add", ".");
  expect(commit()).toMatchObject({ status: 0 });
  expect(run(project, "git", "log", "--format=%s")).toBe("Test the rows\nStart\n");
});

test("files passed one by one get the findings of `eslint .`", () => {
  const usesHelper = (name: string) => `import { findRows } from "../../src/rows.js";
import { ${name} } from "../helpers.js";
test("finds two rows", () => ${name}(findRows({ rows: [] })));
`;
  const files = {
    "tests/helpers.js": `import { readFileSync } from "node:fs";
export function logRows(rows) { console.log(rows); }
export function checkRows(rows) { expect(String(rows)).toBe(readFileSync("rows.txt", "utf8")); }`,
    "tests/unit/checked.test.js": usesHelper("checkRows"),
    "tests/unit/logged.test.js": usesHelper("logRows"),
  };
  const project = consumerProject();
  writeFiles(project, files);
  install(project, ESLINT, inject("tarball"));

  const together = lint(project);
  expect(together.map((finding) => finding.replace(/:\d+:\d+/, ""))).toEqual([
    "tests/rows.test.js test-strategy/no-vacuous-loop",
    "tests/unit/checked.test.js test-strategy/no-forbidden-io",
    "tests/unit/logged.test.js test-strategy/require-meaningful-assertion",
  ]);
  expect(["tests/rows.test.js", ...Object.keys(files)].flatMap((file) => lint(project, [file]))).toEqual(together);
});
