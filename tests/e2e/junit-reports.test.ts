import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { indexRun, outcomeOf, readJUnit } from "../../src/audit/junit/index.js";
import { readText } from "../../src/project/files.js";
import { writeProject } from "../support/project.js";

const VITEST = fileURLToPath(new URL("../../node_modules/vitest/vitest.mjs", import.meta.url));
const FILE = "tests/loans.test.mjs";
const TESTS = String.raw`
describe("loans", () => {
  test('lends "a" <book>', () => {});
  test("refuses\ntwice", () => { throw new Error("\x1b[31mno"); });
  for (const weeks of [1, 2]) test("renews for " + weeks, () => {});
});
describe.skip("fees", () => { test("charges", () => {}); });`;

test.each([
  ["Vitest", "", [VITEST, "run", "--globals", "--reporter=junit", "--outputFile=junit.xml"]],
  [
    "node:test",
    'import { describe, test } from "node:test";',
    ["--test", "--test-reporter=junit", "--test-reporter-destination=junit.xml", FILE],
  ],
])("the report of a real %s run gives each test's outcome", (_, header, args) => {
  const root = writeProject({ [FILE]: header + TESTS });
  spawnSync(process.execPath, args, { cwd: root });
  const run = indexRun([{ folder: "", cases: readJUnit(readText(join(root, "junit.xml")), "junit.xml") }], [FILE]);
  const statusOf = (suite: string, title: string | RegExp) =>
    outcomeOf(run, { file: FILE, suites: [suite], title }).status;

  expect([
    statusOf("loans", 'lends "a" <book>'),
    statusOf("loans", "refuses\ntwice"),
    statusOf("loans", /^renews for .*$/),
    statusOf("fees", "charges"),
    statusOf("loans", "recalls"),
  ]).toEqual(["passed", "failed", "passed", "skipped", "absent"]);
});
