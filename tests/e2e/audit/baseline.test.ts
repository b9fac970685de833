import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { auditAsJson, BIN, runCommand } from "../../support/command.js";
import { specOf, testFileOf, writeLoans } from "../../support/loans.js";
import { writeFiles } from "../../support/project.js";

const BASELINE = "test-strategy.baseline.json";
const SPEC = "specs/loans/spec.md";
const HOLLOW = 'test("sums", () => { fee(1); });';

// @acceptance(spec="audit", scenario="the baseline accepts known findings and fails new ones")
test("known findings pass though their lines move, new ones fail, and mended ones are pointed out", () => {
  const root = writeLoans({ [SPEC]: specOf("a", "b") });
  expect(runCommand(root, "audit", "--update-baseline").exitCode).toBe(0);

  writeFiles(root, { [SPEC]: `# Loans\n\n${specOf("b", "c")}` });
  expect(auditAsJson(root)).toMatchObject({
    exitCode: 1,
    findings: [{ subject: "c" }],
    stale: [{ check: "uncovered-scenario", file: SPEC, subject: "a" }],
    summary: { accepted: 1 },
  });
});

test("an entry accepts one finding, not its later twins", () => {
  const root = writeLoans({ "a.test.ts": testFileOf(HOLLOW) });
  runCommand(root, "audit", "--check", "cannot-fail", "--update-baseline");
  writeFiles(root, { "a.test.ts": testFileOf(HOLLOW, HOLLOW) });
  expect(auditAsJson(root, "--check", "cannot-fail").found).toEqual(["cannot-fail a.test.ts:3"]);
});

test("an update keeps what its run did not look at", () => {
  const root = writeLoans({
    [SPEC]: specOf("a"),
    "tests/a.test.ts": testFileOf(HOLLOW),
    [BASELINE]: '{ "version": 1, "findings": [], "coverage": { "src/fee.ts": 80 } }',
  });
  runCommand(root, "audit", "--update-baseline");
  runCommand(root, "audit", "--update-baseline", "--check", "cannot-fail");
  runCommand(root, "audit", "--update-baseline", "src");
  expect(JSON.parse(readFileSync(join(root, BASELINE), "utf8"))).toEqual({
    version: 1,
    findings: [
      { file: SPEC, check: "uncovered-scenario", subject: "a" },
      { file: "tests/a.test.ts", check: "cannot-fail", subject: "sums" },
    ],
    coverage: { "src/fee.ts": 80 },
  });
  expect(auditAsJson(root).stale).toEqual([]);
});

test("an update puts a new file in the old one's place, and leaves no other behind", () => {
  const root = writeLoans({ [SPEC]: specOf("a"), [BASELINE]: '{ "version": 1, "findings": [] }' });
  const [names, { ino }] = [readdirSync(root), statSync(join(root, BASELINE))];
  runCommand(root, "audit", "--update-baseline");
  expect(statSync(join(root, BASELINE)).ino).not.toBe(ino);
  expect(readdirSync(root)).toEqual(names);
});

/** Kills the process half-way through the first file that it writes. */
const KILL_WHILE_WRITING = `const fs = require("node:fs");
  const write = fs.writeFileSync;
  fs.writeFileSync = (file, text) => {
    write(file, text.slice(0, text.length / 2));
    process.kill(process.pid, "SIGKILL");
  };
  require("node:module").syncBuiltinESMExports();`;

test("an update that is killed while it writes leaves the old baseline whole", () => {
  const old = JSON.stringify({ version: 1, findings: [{ file: SPEC, check: "uncovered-scenario", subject: "a" }] });
  const cwd = writeLoans({ [SPEC]: specOf("a", "b"), [BASELINE]: old, "kill.cjs": KILL_WHILE_WRITING });
  const { signal } = spawnSync(process.execPath, ["--require", "./kill.cjs", BIN, "audit", "--update-baseline"], {
    cwd,
  });
  expect(signal).toBe("SIGKILL");
  expect(readFileSync(join(cwd, BASELINE), "utf8")).toBe(old);
  expect(auditAsJson(cwd)).toMatchObject({ findings: [{ subject: "b" }], summary: { accepted: 1 } });
});

test.each([
  ["{", "not JSON"],
  ["<<<<<<< HEAD\n{}", "merge conflict"],
  ["null", "no format `version`"],
  ['{ "version": 2 }', "format version 2"],
  ['{ "version": 1, "findings": [null] }', "`findings` must be"],
  ['{ "version": 1, "findings": [], "coverage": { "a": "b" } }', "`coverage` must"],
])("the baseline %j is refused, and not overwritten", (text, reason) => {
  const root = writeLoans({ [BASELINE]: text });
  const run = runCommand(root, "audit", "--update-baseline");
  expect(run).toEqual({ exitCode: 2, stdout: "", stderr: expect.stringContaining(reason) });
  expect(readFileSync(join(root, BASELINE), "utf8")).toBe(text);
});
