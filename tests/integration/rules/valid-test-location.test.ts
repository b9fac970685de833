import { describe, expect, test } from "vitest";
import { lint } from "../../support/lint.js";
import { placed } from "../../support/tiers.js";

const TESTS = 'it("lends", () => {});\nit("finds", () => {});';

function messages(strategy: object | undefined, path: string, code = TESTS, files = {}): string[] {
  return lint(code, placed("valid-test-location", path, strategy, files)).map(({ message }) => message);
}

test.each([
  ["tiered", "tests/a.test.ts", "in no tier"],
  ["tiered", "src/contract/a.spec.ts", "in no tier"],
  ["tiered", "test/loans.js", "in no tier"],
  ["tiered", "src/__tests__/loans.ts", "in no tier"],
  ["hexagonal", "tests/unit/a.test.ts", "in no tier"],
  ["hexagonal", "tests/integration/a.test.ts", "no integration tier"],
  ["hexagonal", "tests/unit/core/a.integration.test.ts", "no integration tier"],
  ["boundary", "tests/characterization/a.test.ts", '"characterisation"'],
  ["boundary", "src/a.characterisation.test.ts", '"characterisation"'],
])("under %s, reports %s once", (preset, path, says) => {
  expect(messages({ preset }, path)).toEqual([expect.stringContaining(says)]);
});

test.each([
  ["default", "tests/a.test.ts"],
  ["boundary", "src/a.test.ts"],
  ["tiered", "src/a.unit.test.ts"],
  ["tiered", "apps/desk-e2e/src/a.spec.ts"],
  ["tiered", "packages/desk/test/integ/a.test.ts"],
  ["tiered", "tests/shared/store-suite.ts"],
  ["hexagonal", "tests/unit/adapters/db/deep/a.test.ts"],
  ["hexagonal", "tests/integration/support/suite.ts"],
])("under %s, leaves %s alone", (preset, path) => {
  expect(messages({ preset }, path)).toEqual([]);
});

test("reports the folder of a tier that the team drops", () => {
  expect(messages({ tiers: { contract: null } }, "tests/contract/a.test.ts")).toEqual([
    "The strategy has no contract tier. Move this file to one of these: unit, integration, e2e.",
  ]);
});

test.each([
  ["a tier's files list it", { tiers: { unit: { files: ["src/**"] } } }, TESTS],
  ["the strategy ignores it", { ignore: ["src"] }, TESTS],
  ["it drives a browser", {}, 'import { test } from "@playwright/test";\ntest("opens", () => {});'],
])("leaves an unmarked file alone where %s", (_, more, code) => {
  expect(messages({ preset: "tiered", ...more }, "src/a.spec.ts", code)).toEqual([]);
});

describe("a characterisation file", () => {
  const path = "tests/characterisation/a.test.ts";

  test.each([
    ["a suite's title", `describe("Characterization of fines", () => { ${TESTS} });`, {}],
    ["a test's title", 'it("[characterisation] lends", () => {});', {}],
    ["a comment", `/* CHARACTERISATION: pins what it does today. */\n${TESTS}`, {}],
    ["its folder's README", TESTS, { "tests/characterisation/readme.md": "# Characterisation tests" }],
  ])("may be labelled in %s", (_, code, files) => {
    expect(messages({ preset: "boundary" }, path, code, files)).toEqual([]);
  });

  test("is not labelled by an import, or by a README without the word", () => {
    const code = `import "../characterisation/setup";\n${TESTS}`;
    const files = { "tests/characterisation/README.md": "# Old tests" };
    expect(messages({ preset: "boundary" }, path, code, files)).toHaveLength(1);
  });
});
