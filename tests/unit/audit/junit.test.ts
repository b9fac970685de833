import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DamagedReportError, indexRun, outcomeOf, readJUnit } from "../../../src/audit/junit/index.js";

const FAILED = "<failure/>";
const suite = (attributes: string, ...cases: string[]) => `<testsuite ${attributes}>${cases.join("")}</testsuite>`;
const testcase = (classname: string, name: string, body = "", time = 0) =>
  `<testcase classname="${classname}" name="${name}" time="${time}">${body}</testcase>`;
const file = (path: string, ...cases: [name: string, body?: string, time?: number][]) =>
  suite(`name="${path}"`, ...cases.map((each) => testcase(path, ...each)));

function runOf(suites: string[], files: string[], folder = "") {
  return indexRun([{ folder, cases: readJUnit(`<testsuites>${suites.join("")}</testsuites>`, "junit.xml") }], files);
}

function statusesOf(suites: string[], files: string[], titles: string[], folder?: string) {
  const run = runOf(suites, files, folder);
  return files.map((file) => outcomeOf(run, { file, suites: titles.slice(0, -1), title: titles.at(-1)! }).status);
}

describe("tests of one title in several files", () => {
  const files = ["tests/a.test.ts", "pkg/tests/a.test.ts", "tests/b.test.ts"];

  test("are told apart by a path from another machine", () => {
    const report = [file(String.raw`D:\ci\pkg\tests\a.test.ts`, ["x", FAILED]), file("/ci/tests/a.test.ts", ["x"])];
    expect(statusesOf(report, files, ["x"])).toEqual(["passed", "failed", "absent"]);
  });

  test("are told apart by the report's folder", () => {
    expect(statusesOf([file("tests/a.test.ts", ["x"])], files, ["x"], "pkg/out")).toEqual([
      "absent",
      "passed",
      "absent",
    ]);
  });

  test("are told apart in Playwright's paths, which start at its test folder", () => {
    const report = [suite('name="a.spec.ts" hostname="webkit"', testcase("a.spec.ts", "[webkit] s › x"))];
    expect(statusesOf(report, ["e2e/a.spec.ts", "e2e/admin/a.spec.ts"], ["s", "x"])).toEqual(["passed", "absent"]);
  });

  test("are told apart by a failure's stack where Jest names no file", () => {
    const failure = "<failure>Error\n at f (/ci/tests/b.test.ts:1:2)</failure>";
    const report = ["", failure].map((body) => suite('name="Next.js"', testcase("Next.js x", "Next.js x", body)));
    expect(statusesOf(report, ["tests/a.test.ts", "tests/b.test.ts"], ["Next.js", "x"])).toEqual(["passed", "failed"]);
  });

  test("are told apart where one runner names its files and another does not", () => {
    const report = [file("tests/a.test.ts", ["y"]), suite('name="undefined"', testcase(" x", " x"))];
    expect(statusesOf(report, ["tests/a.test.ts", "tests/b.test.ts"], ["x"])).toEqual(["absent", "passed"]);
  });

  test("get the benefit of the doubt where nothing tells them apart", () => {
    const report = ["", FAILED].map((body) => suite('name="undefined"', testcase(" x", " x", body)));
    expect(statusesOf(report, ["a.test.ts"], ["x"])).toEqual(["passed"]);
  });
});

describe("a title", () => {
  const run = runOf(
    [file("a.test.ts", ["s > adds 1 (5%)", "", 2], ["s > adds 2 (5%)", FAILED, 1], ["s > costs $5"], ["t > is "])],
    ["a.test.ts"],
  );

  test.each([
    [["s"], "adds %i (5%%)", { status: "failed", durationMs: 2000 }],
    [["s"], "adds $row.n (5%)", { status: "failed" }],
    [["%s"], "adds 1 (5%)", { status: "passed" }],
    [["s"], /^adds 1.*$/, { status: "passed" }],
    [["s"], /^.* 2 \(5%\)$/, { status: "failed" }],
    [["s"], /^adds 3.*$/, { status: "absent" }],
    [["s"], "costs $5", { status: "passed" }],
    [["t"], "is %s", { status: "passed" }],
    [["t"], "adds %i (5%%)", { status: "absent" }],
    [[], "costs $5", { status: "absent" }],
  ])("under %j, written %s, has the outcome %o", (suites, title, outcome) => {
    expect(outcomeOf(run, { file: "a.test.ts", suites, title })).toMatchObject(outcome);
  });

  test("of a shared suite is found under any file and suite", () => {
    expect(outcomeOf(run, { suites: [], title: "adds 2 (5%)" }).status).toBe("failed");
  });
});

test("pytest's modules, classes and parameters are understood", () => {
  const report = suite(
    'name="pytest"',
    testcase("tests.test_a.TestA", "test_x[1]", "<skipped/>"),
    testcase("tests.test_a.TestA", "test_x[a.b[0]]"),
    testcase("", "tests.test_b", "<error/>"),
    testcase("tests.test_c", "test_x"),
  );
  const files = ["a", "b", "c"].map((name) => `api/tests/test_${name}.py`);
  expect(statusesOf([report], files, ["TestA", "test_x"])).toEqual(["passed", "failed", "absent"]);
});

describe("a damaged report", () => {
  test.each([
    ["", "it is empty."],
    ["<coverage/>", "it starts with <coverage>, not <testsuites>."],
    ["<testsuites>\n<testsuite>", "line 2: unclosed tag: testsuite"],
  ])("is refused with the reason: %j", (xml, reason) => {
    expect(() => readJUnit(xml, "out.xml")).toThrow(`out.xml is not a readable JUnit report: ${reason}`);
  });

  test("is refused wherever it was cut", () => {
    const xml = `<?xml version="1.0"?><testsuites>${file("a.test.ts", ["a &amp; b", FAILED])}</testsuites>`;
    const property = fc.property(fc.nat(xml.length - 1), (length) => {
      expect(() => readJUnit(xml.slice(0, length), "out.xml")).toThrow(DamagedReportError);
    });
    fc.assert(property, { seed: 5 });
  });
});

test.each([
  ["as the class name", suite('name="cart"', testcase("cart", "adds"))],
  ["nowhere", file("tests/a.test.ts", ["adds"])],
])("a test is found in a report that gives its suite %s", (_where, report) => {
  expect(statusesOf([report], ["tests/a.test.ts"], ["cart", "adds"])).toEqual(["passed"]);
});
