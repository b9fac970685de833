import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { auditAsJson, BIN, runCommand } from "../../support/command.js";
import { SOUND, specOf, testFileOf, writeLoans } from "../../support/loans.js";

const BROKEN = testFileOf("test(");
const HOLLOW = testFileOf('test("sums", () => { fee(1); });');

// @acceptance(spec="audit", scenario="an unreadable file never costs the report on the others")
test("files that cannot be read are findings among the others", () => {
  const root = writeLoans({
    "specs/loans/spec.md": specOf("a"),
    "specs/wide/spec.md": "#\0 \0",
    "tests/a.test.ts": testFileOf(`test("[loans] a", ${SOUND});`),
    "tests/broken.test.ts": testFileOf(`test("sound", ${SOUND});`, "let = ;"),
    "tests/chain.test.ts": `a${"?1:a".repeat(100_000)}`,
    "tests/huge.test.ts": "//".padEnd(3_000_000),
    "tests/test_broken.py": "def test_a(:\n",
  });
  const { found, findings, statuses } = auditAsJson(root);
  expect(found).toEqual([
    "unreadable-file specs/wide/spec.md:1",
    "unreadable-file tests/broken.test.ts:3",
    "unreadable-file tests/chain.test.ts:1",
    "unreadable-file tests/huge.test.ts:1",
    "unreadable-file tests/test_broken.py:1",
  ]);
  expect(findings[3].message).toContain("limit of 2 MB");
  expect(statuses).toEqual({ a: "covered" });
});

test.each(["tests/huge.test.ts", "tests/test_huge.py", "specs/huge/spec.md"])(
  "%s is refused unread when it is larger than the memory allows",
  (name) => {
    const cwd = writeLoans({ [name]: "" });
    truncateSync(join(cwd, name), 256 * 1024 * 1024);
    const run = spawnSync(process.execPath, ["--max-old-space-size=32", BIN, "audit"], { cwd, encoding: "utf8" });
    expect(run).toMatchObject({ status: 1, stdout: expect.stringContaining("limit of 2 MB"), stderr: "" });
  },
);

test.each([[[]], [["--check", "unrecognised-test-file,cannot-fail"]]])(
  "a test file with no test gets a warning, with the arguments %j",
  (args) => {
    const root = writeLoans({
      "tests/commented.test.ts": `/*\ntest("sound", ${SOUND});\n*/`,
      "tests/script.test.ts": "console.log(1);",
      "tests/renamed.test.ts": testFileOf("const check = test;", `check("sound", ${SOUND});`),
      "tests/types.test-d.ts": "expectType<number>(1);",
    });
    expect(auditAsJson(root, ...args)).toMatchObject({
      exitCode: 0,
      found: ["unrecognised-test-file tests/commented.test.ts:1", "unrecognised-test-file tests/script.test.ts:1"],
    });
  },
);

test("what .gitignore or the strategy ignores is not read", () => {
  const root = writeLoans({
    ".gitignore": "\uFEFFbuilt/\r\n*.old.test.ts\r\nspecs/draft\r\n",
    "test-strategy.json": '{ "ignore": ["attic"] }',
    "attic/test-strategy.json": "not JSON",
    "attic/a.test.ts": BROKEN,
    "built/a.test.ts": BROKEN,
    "specs/draft/spec.md": specOf("a"),
    "tests/.gitignore": "!kept.old.test.ts",
    "tests/gone.old.test.ts": BROKEN,
    "tests/kept.old.test.ts": BROKEN,
  });
  expect(auditAsJson(root).findings.map(({ file }) => file)).toEqual(["tests/kept.old.test.ts"]);
});

test("a nested strategy rules its own files, and may share the outer one's specs", () => {
  const root = writeLoans({
    "test-strategy.json": '{ "specs": ["specs/**/spec.md"] }',
    "specs/loans/spec.md": specOf("a", "b"),
    "tests/a.test.ts": HOLLOW,
    "web/test-strategy.json": '{ "extends": "../test-strategy.json", "audit": { "cannot-fail": "warn" } }',
    "web/a.test.ts": HOLLOW + `test("[loans] a", ${SOUND});`,
  });
  expect(auditAsJson(root).found).toEqual(["uncovered-scenario specs/loans/spec.md:3", "cannot-fail web/a.test.ts:2"]);
  expect(auditAsJson(root, "web").found).toEqual(["cannot-fail a.test.ts:2"]);
});

test("the audit of a subfolder knows the tests outside it, and reports only on what is inside", () => {
  const root = writeLoans({
    "specs/loans/spec.md": specOf("a", "b"),
    "tests/a.test.ts": testFileOf(`test("[loans] a", ${SOUND});`),
    "tests/broken.test.ts": BROKEN,
  });
  expect(auditAsJson(join(root, "specs")).found).toEqual(["uncovered-scenario loans/spec.md:3"]);
});

test("tests are counted only when every file's tests are listed", () => {
  const root = writeLoans({ "tests/unit/a.test.ts": HOLLOW, "test/plain.js": HOLLOW });
  const [quick, whole] = [auditAsJson(root).summary, auditAsJson(root, "--check", "cannot-fail").summary];
  expect([quick.files, quick.tests, quick.tiers.unit]).toEqual([2, undefined, { files: 1 }]);
  expect([whole.tests, whole.errors, whole.tiers.unit]).toEqual([2, 2, { files: 1, tests: 1 }]);
});

test("an empty project passes, and is told what was looked for", () => {
  const { exitCode, stdout } = runCommand(writeLoans({}), "audit");
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/No test file was found[^]*specs\/\*\*\/spec\.md/);
});

test("a glob of the user's that matches nothing gets a hint", () => {
  const strategy = { glue: ["src/fee.ts", "src/clii/**"], tiers: { unit: { files: ["test/**"] } }, allowMocks: ["pg"] };
  const root = writeLoans({
    "test-strategy.json": JSON.stringify({ ...strategy, ignore: ["**/built/**", ".next"] }),
    ".gitignore": "built",
    "built/a.js": "",
  });
  expect(auditAsJson(root).hints.filter((hint) => hint.includes("matches no file"))).toEqual([
    expect.stringContaining('"test/**" under `tiers.unit.files`'),
    expect.stringContaining('"src/clii/**" under `glue`'),
  ]);
});

// @acceptance(spec="audit", scenario="a large project loses no finding to the threads that read it")
test("a project large enough for worker threads gives each file's findings, in order", () => {
  const numbers = Array.from({ length: 900 }, (_, index) => String(index + 1000));
  const root = writeLoans({
    "specs/loans/spec.md": specOf(...numbers),
    ...Object.fromEntries(numbers.map((n) => [`tests/${n}.test.ts`, HOLLOW + `test("[loans] ${n}", ${SOUND});`])),
  });
  const { found, statuses } = auditAsJson(root, "--check", "cannot-fail", "uncovered-scenario");
  expect(found).toEqual(numbers.map((n) => `cannot-fail tests/${n}.test.ts:2`));
  expect(Object.values(statuses)).toEqual(numbers.map(() => "covered"));
});
