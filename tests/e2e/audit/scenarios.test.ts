import { describe, expect, test } from "vitest";
import { auditAsJson } from "../../support/command.js";
import { copyExample, EXAMPLE_NAMES } from "../../support/examples.js";
import { SOUND, specOf, testFileOf, writeLoans } from "../../support/loans.js";
import { writeFiles } from "../../support/project.js";

const SPEC = "specs/loans/spec.md";
const TESTS = "tests/loans.test.ts";

function reasonsIn({ scenarios }: ReturnType<typeof auditAsJson>) {
  return Object.fromEntries(
    scenarios.map(({ title, tests }) => [title, tests.map(({ hollow }) => hollow ?? "counts")]),
  );
}

// @acceptance(spec="audit", scenario="an unmarked scenario fails the audit with the marker to paste")
test("the marker that an uncovered scenario prints covers it", () => {
  const root = writeLoans({ [SPEC]: specOf('lend a "rare" book') });
  const before = auditAsJson(root);
  expect(before).toMatchObject({ exitCode: 1, found: [`uncovered-scenario ${SPEC}:2`] });

  const marker = before.findings[0].message.replace(/^.*?(?=\/\/)/, "");
  writeFiles(root, { [TESTS]: testFileOf(marker, `test("lends", ${SOUND});`) });
  expect(auditAsJson(root)).toMatchObject({
    exitCode: 0,
    scenarios: [{ spec: "loans", status: "covered", tests: [{ file: TESTS, line: 3, title: "lends", tier: null }] }],
  });
});

describe("a hollow scenario", () => {
  // @acceptance(spec="audit", scenario="a test that never runs covers nothing")
  test("says why each test never runs", () => {
    const root = writeLoans({
      [SPEC]: specOf("a", "b", "c", "d", "e", "f", "g"),
      [TESTS]: testFileOf(
        `test.skip("[loans] a", ${SOUND});`,
        'test.todo("[loans] b");',
        `describe.skip("[loans] c", () => { test("one", ${SOUND}); });`,
        `function unused() { test("[loans] d", ${SOUND}); }`,
        `test.skipIf(process.env.CI)("[loans] e", ${SOUND});`,
      ),
      "tests/focus.test.ts": testFileOf(
        `test("[loans] f", ${SOUND});`,
        `describe.only("focus", () => { test("[loans] g", ${SOUND}); });`,
      ),
    });
    expect(reasonsIn(auditAsJson(root))).toEqual({
      a: ["is skipped"],
      b: ["is a todo"],
      c: ["is in a suite that is skipped"],
      d: [expect.stringContaining("never declared")],
      e: ["counts"],
      f: [expect.stringContaining("`.only`")],
      g: ["counts"],
    });
  });

  // @acceptance(spec="audit", scenario="a test that cannot fail covers nothing")
  test("needs only one test that can fail to be covered", () => {
    const root = writeLoans({
      [SPEC]: specOf("a", "b"),
      [TESTS]: testFileOf(
        'test("[loans] a", () => { const due = fee(2); expect(due).toBe(due); });',
        'test("[loans] b", () => { fee(2); });',
        `test("[loans] b", ${SOUND});`,
      ),
    });
    const { statuses, findings } = auditAsJson(root);
    expect(statuses).toEqual({ a: "hollow", b: "covered" });
    expect(findings).toMatchObject([{ message: expect.stringMatching(/loans.test.ts:2 cannot fail.*with itself/) }]);
  });

  test("follows a shared suite into the files that run it", () => {
    const root = writeLoans({
      [SPEC]: specOf("run", "skipped", "unused", "empty", "constant"),
      "tests/shared.ts": testFileOf(
        `export function run() { test("[loans] run", ${SOUND}); }`,
        `export function skipped() { test("[loans] skipped", ${SOUND}); }`,
        `export function unused() { test("[loans] unused", ${SOUND}); }`,
        'export function empty() { test("[loans] empty", () => { fee(2); }); }',
        'export function constant() { test("[loans] constant", () => { fee(2); expect(1).toBe(1); }); }',
      ),
      [TESTS]: testFileOf(
        'import * as shared from "./shared";',
        'describe("a", () => { shared.run(); shared.empty(); shared.constant(); });',
        'describe.skip("b", () => { shared.run(); shared.skipped(); });',
      ),
    });
    expect(reasonsIn(auditAsJson(root))).toEqual({
      run: ["counts"],
      skipped: ["is in a suite that is skipped"],
      unused: [expect.stringContaining("no test file runs")],
      empty: [expect.stringContaining("cannot fail")],
      constant: [expect.stringContaining("cannot fail")],
    });
  });

  test("judges each test that a helper makes by the body that it is given", () => {
    const root = writeLoans({
      [SPEC]: specOf("a", "b"),
      "tests/helper.ts": testFileOf(
        "export function slow(title, body) { test(title, async () => { await body(); }); }",
      ),
      [TESTS]: testFileOf(
        'import { slow } from "./helper";',
        `slow("[loans] a", ${SOUND});`,
        'slow("[loans] b", () => { fee(2); });',
      ),
    });
    expect(auditAsJson(root).scenarios).toMatchObject([
      { status: "covered", tests: [{ file: TESTS, line: 3 }] },
      { status: "hollow", tests: [{ file: TESTS, line: 4 }] },
    ]);
  });

  test("is claimed of a suite that is a todo, and not of one whose tests a package declares", () => {
    const root = writeLoans({
      [SPEC]: specOf("todo", "skipped", "borrowed", "empty"),
      [TESTS]: testFileOf(
        'describe.todo("[loans] todo");',
        'describe.skip("[loans] skipped", () => { conforms(fee); });',
        'describe("[loans] empty", () => { beforeEach(() => {}); });',
        'import { conforms } from "conformance"; describe("[loans] borrowed", () => { conforms(fee); });',
        `test("doubles", ${SOUND});`,
      ),
    });
    const { statuses, found } = auditAsJson(root);
    expect(statuses).toEqual({ todo: "hollow", skipped: "hollow", borrowed: "covered", empty: "uncovered" });
    expect(found.filter((each) => each.startsWith("invalid"))).toEqual([`invalid-marker ${TESTS}:4`]);
  });

  test.each([
    ["", "hollow"],
    ["rows.push(1);", "covered"],
    ["rows[0] = 1;", "covered"],
    ["rows.splice(0, 0, 1);", "covered"],
    ["fee(rows);", "covered"],
    ["load().forEach((row) => rows.push(row));", "covered"],
  ])("is claimed of a table only if it stays empty: %j leaves it %s", (filling, status) => {
    const code = testFileOf("const rows = [];", filling, `test.each(rows)("[loans] a", ${SOUND});`);
    expect(auditAsJson(writeLoans({ [SPEC]: specOf("a"), [TESTS]: code })).statuses).toEqual({ a: status });
  });

  test.each([
    ["a test that cannot be reached", `if (false) test("[loans] a", ${SOUND});`],
    ["a todo suite that is alone in its file", 'describe.todo("[loans] a");'],
  ])("is claimed of %s", (_, code) => {
    expect(auditAsJson(writeLoans({ [SPEC]: specOf("a"), [TESTS]: testFileOf(code) })).statuses).toEqual({
      a: "hollow",
    });
  });

  test("is not claimed of a shared suite that an unresolved alias may lead to", () => {
    const root = writeLoans({
      [SPEC]: specOf("a"),
      "tests/shared.ts": testFileOf(`export function run() { test("[loans] a", ${SOUND}); }`),
      [TESTS]: testFileOf('import { run } from "~tests/shared";', 'describe("all", run);'),
    });
    expect(auditAsJson(root).statuses).toEqual({ a: "covered" });
  });

  // @acceptance(spec="audit", scenario="a test that failed or did not run in the JUnit report covers nothing")
  test("rests on the outcomes in all the JUnit reports", () => {
    const report = (name: string, inside = "") =>
      `<testsuite name="${TESTS}"><testcase classname="${TESTS}" name="[loans] ${name}">${inside}</testcase></testsuite>`;
    const root = writeLoans({
      [SPEC]: specOf("a", "b", "c", "d"),
      [TESTS]: testFileOf(...["a", "b", "c", "d"].map((name) => `test("[loans] ${name}", ${SOUND});`)),
      "1.xml": report("a"),
      "2.xml": report("b", "<failure/>"),
      "3.xml": report("c", "<skipped/>"),
    });
    expect(reasonsIn(auditAsJson(root, "--junit", "1.xml", "2.xml", "3.xml", "."))).toEqual({
      a: ["counts"],
      b: ["failed in the JUnit report"],
      c: ["was skipped in the JUnit report"],
      d: ["is not in the JUnit report"],
    });
  });
});

// @acceptance(spec="audit", scenario="a misspelt marker is given the nearest scenario")
test("a wrong marker is reported once, however many tests it belongs to", () => {
  const root = writeLoans({
    [SPEC]: specOf("lend a book"),
    [TESTS]: testFileOf(
      `describe("[loans] lend a bok", () => { test("one", ${SOUND}); test("two", ${SOUND}); });`,
      '// @acceptance(spec="loans")',
      `test("three", ${SOUND});`,
      '// @acceptance(spec="loans", scenario="lend a book")',
    ),
  });
  const { found, findings } = auditAsJson(root);
  expect(found).toEqual([
    `uncovered-scenario ${SPEC}:2`,
    `orphan-marker ${TESTS}:2`,
    `invalid-marker ${TESTS}:3`,
    `invalid-marker ${TESTS}:5`,
  ]);
  expect(findings[1].message).toContain('Did you mean "lend a book"?');
});

test("a marker in a project with no specs is an orphan", () => {
  const root = writeLoans({
    "tests/a.test.ts": testFileOf('// @acceptance(spec="loans", scenario="a")', `test("a", ${SOUND});`),
    "tests/b.test.ts": testFileOf(`test("b", { meta: { acceptance: { spec: "loans", scenario: "b" } } }, ${SOUND});`),
    "tests/c.test.ts": testFileOf(`test("[loans] c", ${SOUND});`),
  });
  expect(auditAsJson(root).found).toEqual(["orphan-marker tests/a.test.ts:2", "orphan-marker tests/b.test.ts:2"]);
});

test("a repeated title and an empty section are the spec's faults", () => {
  const root = writeLoans({ [SPEC]: specOf("a", "A"), "specs/fines/spec.md": specOf() });
  expect(auditAsJson(root, "--check", "duplicate-scenario", "empty-spec").found).toEqual([
    "empty-spec specs/fines/spec.md:1",
    `duplicate-scenario ${SPEC}:3`,
  ]);
});

test("OpenSpec scenarios need tests only once one is marked", () => {
  const spec = "openspec/specs/loans/spec.md";
  const root = writeLoans({ [spec]: "### Requirement: Loans\n#### Scenario: a\n#### Scenario: b\n" });
  expect(auditAsJson(root)).toMatchObject({
    found: [],
    hints: expect.arrayContaining([expect.stringContaining("2 scenarios")]),
  });

  writeFiles(root, { [TESTS]: testFileOf(`test("[loans] a", ${SOUND});`) });
  expect(auditAsJson(root).found).toEqual([`uncovered-scenario ${spec}:3`]);
});

test("a scenario-tier test that no row accounts for is untraced", () => {
  const file = "tests/scenarios/loans.test.ts";
  const root = writeLoans({
    "test-strategy.json": '{ "preset": "boundary" }',
    "docs/specs/loans.md": "| Scenario | Oracle |\n| - | - |\n| lend_one | planted truth |\n",
    [file]: testFileOf(`test("lend_one", ${SOUND});`, `test("lend_two", ${SOUND});`),
    "tests/unit/fee.test.ts": testFileOf(`test("doubles", ${SOUND});`),
  });
  expect(auditAsJson(root, "--check", "untraced-test")).toMatchObject({
    exitCode: 0,
    found: [`untraced-test ${file}:3`],
  });
});

test("Python tests cover scenarios, and may import only their tier's I/O", () => {
  const marked = (scenario: string, ...above: string[]) =>
    [...above, `@pytest.mark.acceptance("loans", "${scenario}")`, `def test_${scenario}(): assert 1`, ""].join("\n");
  const root = writeLoans({
    [SPEC]: specOf("a", "b", "c"),
    "tests/unit/test_a.py": marked("a", "import pytest", "import sqlite3"),
    "tests/integration/test_b.py": marked("b", "import pytest", "import sqlite3", "@pytest.mark.skip"),
  });
  const { found, findings } = auditAsJson(root);
  expect(found).toEqual([
    `hollow-scenario ${SPEC}:3`,
    `uncovered-scenario ${SPEC}:4`,
    "forbidden-io tests/unit/test_a.py:2",
  ]);
  expect(findings[1].message).toContain('@pytest.mark.acceptance(spec="loans", scenario="c")');
});

// @acceptance(spec="audit", scenario="the example projects audit clean")
test.each(EXAMPLE_NAMES)("the %s example audits clean", (name) => {
  const { exitCode, found, hints, statuses } = auditAsJson(copyExample(name).dir);
  expect({ exitCode, found, hints }).toEqual({ exitCode: 0, found: [], hints: [] });
  expect(new Set(Object.values(statuses))).toEqual(new Set(["covered"]));
});
