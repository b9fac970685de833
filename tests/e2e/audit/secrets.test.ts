import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FORMATS } from "../../../src/audit/reporters/index.js";
import { runCommand } from "../../support/command.js";
import { writeProject } from "../../support/project.js";

const VALUE = "aB3dE5".repeat(6);
const FILES = {
  "test-strategy.json": '{ "preset": "boundary" }',
  "tests/fixtures/login.json": `{ "token": "ghp_${VALUE}" }`,
};

test.each(FORMATS)("the %s format tells where a credential is, and no part of it", (format) => {
  const { stdout, stderr } = runCommand(writeProject(FILES), "audit", "--format", format);

  expect(stdout).toContain("login.json");
  expect(stdout + stderr).not.toContain(VALUE.slice(0, 6));
});

test("the baseline accepts a credential by its kind", () => {
  const root = writeProject(FILES);

  runCommand(root, "audit", "--update-baseline");

  expect(JSON.parse(readFileSync(join(root, "test-strategy.baseline.json"), "utf8")).findings).toEqual([
    { file: "tests/fixtures/login.json", check: "fixture-secret", subject: "github" },
  ]);
});
