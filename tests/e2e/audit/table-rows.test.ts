import { expect, test } from "vitest";
import { auditAsJson } from "../../support/command.js";
import { SOUND, specOf, testFileOf, writeLoans } from "../../support/loans.js";

const SPEC = { "specs/loans/spec.md": specOf("a", "b") };
const META = '{ meta: { acceptance: { spec: "loans", scenario: name } } }';

/** A name that ends in `!` failed. */
function reportOf(classname: string, names: readonly string[]): string {
  const cases = names.map(
    (name) =>
      `<testcase classname="${classname}" name="${name.replace(/!$/, "")}">${name.endsWith("!") ? "<failure/>" : ""}</testcase>`,
  );
  return `<testsuite name="${classname}">${cases.join("")}</testsuite>`;
}

function statusesOf(code: string, names: readonly string[]): Record<string, string> {
  const root = writeLoans({ ...SPEC, "a.test.ts": testFileOf(code), "run.xml": reportOf("a.test.ts", names) });
  return auditAsJson(root, "--junit", "run.xml").statuses;
}

test.each([
  [`test.each(["a", "b"])("[loans] %s", ${SOUND});`, ["[loans] a", "[loans] b!"]],
  [`test.each(["a", "b"])("[loans] %s", ${SOUND});`, ["[loans] a"]],
  [`test.each([{ n: "a" }, { n: "b" }])("[loans] $n", ${SOUND});`, ["[loans] 'a'", "[loans] 'b'!"]],
  [`test.each([{ n: "a" }, { n: "b" }])("[loans] $n", ${SOUND});`, ["[loans] a", "[loans] b!"]],
  [`for (const name of ["a", "b"]) test("row " + name, ${META}, ${SOUND});`, ["row a", "row b!"]],
  [
    `describe.each(["a", "b"])("[loans] %s", () => { test.each([1, 2])("day %i", ${SOUND}); });`,
    ["[loans] a > day 1", "[loans] a > day 2", "[loans] b > day 1", "[loans] b > day 2!"],
  ],
  [`test.each(["a"])("[loans] %s", ${SOUND}); test.each(["b"])("[loans] %s", ${SOUND});`, ["[loans] a", "[loans] b!"]],
  [
    `// @acceptance("loans", "a")\ntest.each(load())("%s", ${SOUND}); test("[loans] b", ${SOUND});`,
    ["x", "[loans] b!"],
  ],
])("only the row that did not pass leaves its scenario hollow in %s with %j", (code, names) => {
  expect(statusesOf(code, names)).toEqual({ a: "covered", b: "hollow" });
});

test("a marker for a whole table needs each row to pass", () => {
  const code = `// @acceptance("loans", "b")\ntest.each([1, 2])("[loans] a @day:%i", ${SOUND});`;
  expect(statusesOf(code, ["[loans] a @day:1", "[loans] a @day:2!"]).b).toBe("hollow");
});

test.each([
  [["row", "row!"], "covered"],
  [["row!", "row!"], "hollow"],
])("rows of one name that went %j leave each scenario %s", (names, status) => {
  const code = `for (const name of ["a", "b"]) test("row", ${META}, ${SOUND});`;
  expect(statusesOf(code, names)).toEqual({ a: status, b: status });
});

test("a marked pytest parameter is judged by its ID", () => {
  const param = (name: string): string =>
    `pytest.param(1, id="${name}", marks=pytest.mark.acceptance("loans", "${name}"))`;
  const root = writeLoans({
    ...SPEC,
    "test_fee.py": `import pytest\n@pytest.mark.parametrize("n", [${param("a")}, ${param("b")}])\ndef test_fee(n): pass\n`,
    "run.xml": reportOf("test_fee", ["test_fee[a]", "test_fee[b]!"]),
  });
  expect(auditAsJson(root, "--junit", "run.xml").statuses).toEqual({ a: "covered", b: "hollow" });
});
