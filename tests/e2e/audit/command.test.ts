import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { auditAsJson, BIN, runCommand } from "../../support/command.js";
import { copyExample } from "../../support/examples.js";
import { SOUND, specOf, testFileOf, writeLoans } from "../../support/loans.js";

test.each([
  [["audti"], 'Did you mean "audit"?'],
  [["audit", "--fromat", "json"], 'Did you mean "--format"?'],
  [["audit", "--format", "spreadsheet"], "Choose from: pretty, json"],
  [["audit", "--format"], "--format needs a value"],
  [["audit", "--output", "--update-baseline"], "--output needs a value"],
  [["audit", "--check", "canot-fail"], 'Did you mean "cannot-fail"?'],
  [["audit", "nowhere"], "The folder nowhere does not exist"],
  [["audit", "package.json"], "is not a folder"],
  [["audit", "--junit", "none.xml"], "The file none.xml does not exist"],
  [["audit", "--junit", "package.json"], "not a readable JUnit report"],
  [["audit", "--output", "src"], "src cannot be written"],
  [["audit", "wrong"], "wrong/test-strategy.json:1:3: "],
  [["explain"], "Name a file"],
  [["init", "--preset", "tierd"], 'Did you mean "tiered"?'],
])("%j ends with one line that says what is wrong", (args, message) => {
  const root = writeLoans({ ".gitignore": "wrong", "wrong/test-strategy.json": '{ "glew": [] }' });
  const { exitCode, stdout, stderr } = runCommand(root, ...args);
  expect([exitCode, stdout, stderr.split("\n")]).toEqual([2, "", [expect.stringContaining(message), ""]]);
});

test.each([[[]], [["audit"]], [["explain"]], [["init"]]])("%j --help shows examples", (args) => {
  expect(runCommand(writeLoans({}), ...args, "--help")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^Usage: [^]*Examples?:\n {2}test-strategy /),
  });
});

test("--version prints the package's", () => {
  const { version } = JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8"));
  expect(runCommand(writeLoans({}), "--version").stdout).toBe(`${version}\n`);
});

test("a closed pipe changes neither the exit code nor what is said", async () => {
  const cwd = writeLoans({ "specs/loans/spec.md": specOf("a") });
  const child = spawn(process.execPath, [BIN, "audit"], { cwd });
  child.stdout.destroy();
  expect(await Promise.all([once(child, "exit"), text(child.stderr)])).toEqual([[1, null], ""]);
});

test("an audit runs none of the project's code, and writes no file", () => {
  const root = writeLoans({
    "a.test.ts": testFileOf('require("fs").writeFileSync("ran", "");', `test("a", ${SOUND});`),
  });
  const before = readdirSync(root, { recursive: true });
  expect(auditAsJson(root, "--check", "cannot-fail").summary.tests).toBe(1);
  expect(readdirSync(root, { recursive: true })).toEqual(before);
});

test("explain gives a file's tier and why, and each test's verdict and markers", () => {
  const root = writeLoans({
    "specs/loans/spec.md": specOf("lend a book"),
    "tests/unit/a.test.ts": testFileOf(
      `test("[loans] lend a book", ${SOUND});`,
      `test.skip("[loans] lend a bok", ${SOUND});`,
      'describe("fees", () => { test("sums", () => { fee(1); }); });',
    ),
  });
  expect(runCommand(root, "explain", "tests/unit/a.test.ts").stdout.split("\n")).toEqual([
    "File      tests/unit/a.test.ts",
    "Strategy  the default preset (no strategy file; the root is .)",
    'Tier      unit, because it is in the folder "unit"',
    "Allows    I/O: none; mocks: any; glue: no; time: lenient",
    "",
    "Line 2: [loans] lend a book",
    "  can fail",
    "  marked [loans] lend a book",
    "Line 3: [loans] lend a bok",
    "  does not run: it is skipped",
    '  marked for the unknown scenario "lend a bok". Did you mean "lend a book"?',
    "Line 4: fees > sums",
    expect.stringContaining("cannot fail, line 4: This test checks nothing."),
    "",
  ]);
});

describe("init", () => {
  const written = (root: string) => JSON.parse(readFileSync(join(root, "test-strategy.json"), "utf8"));

  test("proposes glue and a core that is pure, and counts the files of each tier", () => {
    const root = writeLoans({
      "package.json": '{ "bin": "dist/run.js" }',
      "src/run.ts": "",
      "src/routes/loans.ts": "",
      "src/domain/due.ts": "export const due = 14;",
      "src/core/disk.ts": 'export { readFileSync } from "node:fs";',
      "tests/unit/a.test.ts": "",
      "tests/b.test.ts": "",
    });
    const { stdout } = runCommand(root, "init");
    expect(written(root)).toMatchObject({
      preset: "default",
      glue: ["src/routes/**", "src/run.ts"],
      core: ["src/domain/**"],
    });
    expect(stdout).toMatch(/unit +1\n[^]*no tier +1\n[^]*disk\.ts imports filesystem I\/O[^]*configs\.recommended/);
  });

  test.each(["hexagonal", "boundary"] as const)("knows the %s layout", (name) => {
    const example = copyExample(name);
    example.remove("test-strategy.json");
    runCommand(example.dir, "init");
    expect(written(example.dir).preset).toBe(name);
  });

  test("extends the strategy above a package", () => {
    const root = writeLoans({ "test-strategy.json": '{ "preset": "tiered" }', "web/a.test.ts": "" });
    expect(runCommand(root, "init", "web").stdout).toContain("with the tiered preset");
    expect(written(join(root, "web")).extends).toBe("../test-strategy.json");
  });

  // @acceptance(spec="audit", scenario="init never overwrites a file")
  test("leaves an existing strategy as it is", () => {
    const root = writeLoans({ "test-strategy.json": '{ "preset": "tiered" }' });
    expect(runCommand(root, "init", "--preset", "boundary").exitCode).toBe(2);
    expect(written(root)).toEqual({ preset: "tiered" });
  });
});
