import { expect, test } from "vitest";
import { copyExample, EXAMPLE_NAMES, type ExampleCopy, type ExampleName } from "../../support/examples.js";
import { findingsIn } from "../../support/findings.js";

test.each(EXAMPLE_NAMES)("the %s example has no finding", async (name) => {
  expect(await findingsIn(copyExample(name).dir)).toEqual([]);
});

interface Break {
  how: string;
  example: ExampleName;
  edit(copy: ExampleCopy): void;
  finds: string[];
  says: string;
}

const TABLE = "docs/specs/tracking.md";
const THIRTY_UNIT_TESTS = `import { expect, test } from "vitest";\nimport { dayOf } from "../../src/stock.js";\n${'test("gives a day", () => expect(dayOf(0)).toBe("1970-01-01"));\n'.repeat(30)}`;

const BREAKS: Break[] = [
  {
    how: "a utility of the core reads a file",
    example: "hexagonal",
    edit: (copy) =>
      copy.replace("src/utils/hours.ts", "export interface Hours", 'import "node:fs";\nexport interface Hours'),
    finds: ["impure-core src/core/desk.ts"],
    says: "filesystem I/O: src/core/desk.ts → src/utils/hours.ts → node:fs",
  },
  {
    how: "a row loses its assertions",
    example: "boundary",
    edit: (copy) => copy.replace(TABLE, "Only the other parcel is left.", ""),
    finds: [`invalid-scenario-table ${TABLE}`],
    says: '"forget_parcel" has nothing under Assertions',
  },
  {
    how: "a row rests on a golden file",
    example: "boundary",
    edit: (copy) => copy.replace(TABLE, "5: hand-computed times", "7: last release's output"),
    finds: [`guard-only-oracle ${TABLE}`],
    says: "refresh_when_stale",
  },
  {
    how: "a success is recorded without its failure",
    example: "boundary",
    edit: (copy) => copy.write("tests/fixtures/label.ok.json", "{}"),
    finds: ["unpaired-fixture tests/fixtures/label.ok.json"],
    says: "tests/fixtures/label.err.json",
  },
  {
    how: "a token takes the place of a sentinel",
    example: "boundary",
    edit: (copy) => copy.replace("tests/fixtures/shipment.err.json", "PLANTED_API_KEY", `ghp_${"aB3dE5".repeat(6)}`),
    finds: ["fixture-secret tests/fixtures/shipment.err.json"],
    says: "(github)",
  },
  {
    how: "a fixture is cut short without a word",
    example: "boundary",
    edit: (copy) =>
      copy.replace("tests/fixtures/shipment.ok.json", '"status": 200,', '"status": 200, "_trimmed": true,'),
    finds: ["undocumented-trim tests/fixtures/shipment.ok.json"],
    says: "no README in tests/fixtures",
  },
  {
    how: "the sweep leaves the set-up files",
    example: "boundary",
    edit: (copy) => copy.replace("vitest.config.js", '"./tests/support/invariants.ts"', ""),
    finds: ["unwired-invariants tests/scenarios/tracking.test.ts"],
    says: "5 scenario tests",
  },
  {
    how: "a backend keeps its own test and drops the shared suite",
    example: "boundary",
    edit: (copy) => copy.replace("tests/store/sqlite-store.test.ts", "storeSuite(() => SqliteStore.open());", ""),
    finds: ["untested-backend src/store/sqlite-store.ts"],
    says: "`ParcelStore` is never run against `SqliteStore`",
  },
  {
    how: "a property is skipped",
    example: "boundary",
    edit: (copy) => copy.replace("tests/unit/freshness.test.ts", 'test("a delivered', 'test.skip("a delivered'),
    finds: ["missing-property-test src/core/freshness.ts"],
    says: "tests/unit/freshness.test.ts",
  },
  {
    how: "a characterisation test outlives its purpose",
    example: "boundary",
    edit: (copy) =>
      copy.write(
        "tests/characterisation/old.test.ts",
        `import { statusOf } from "../../src/core/parcel.js";
         test("[tracking] first_look_up", () => expect(statusOf([])).toBe("announced"));`,
      ),
    finds: ["stale-characterisation tests/characterisation/old.test.ts"],
    says: "tests/scenarios/tracking.test.ts:8",
  },
  {
    how: "the product imports the legacy reference",
    example: "boundary",
    edit(copy) {
      copy.write("tests/legacy_ref/status.ts", "export const oldStatus = () => 1;");
      copy.write("src/status.ts", 'export { oldStatus } from "../tests/legacy_ref/status.js";');
    },
    finds: ["stale-characterisation src/status.ts"],
    says: "../tests/legacy_ref/status.js",
  },
  {
    how: "a route is added",
    example: "tiered",
    edit: (copy) =>
      copy.replace("src/api.ts", "api.onError(", 'api.delete("/items/:name", (c) => c.json([]));\napi.onError('),
    finds: ["untested-route src/api.ts"],
    says: "DELETE /items/:name",
  },
  {
    how: "an operation is documented",
    example: "tiered",
    edit: (copy) => copy.replace("openapi.json", '"paths": {', '"paths": { "/shelves": { "get": {} },'),
    finds: ["untested-route openapi.json"],
    says: "GET /shelves",
  },
  {
    how: "a command is added",
    example: "tiered",
    edit: (copy) => copy.replace("src/cli.ts", "try {", 'program.command("empty").action(() => {});\ntry {'),
    finds: ["untested-command src/cli.ts"],
    says: "`empty`",
  },
  {
    how: "unit tests come to outnumber the others",
    example: "tiered",
    edit: (copy) => copy.write("tests/unit/days.test.ts", THIRTY_UNIT_TESTS),
    finds: ["suite-shape test-strategy.json"],
    says: "unit (36) outnumbers integration (9)",
  },
];

test.each(BREAKS)("the $example example has a finding when $how", async ({ example, edit, finds, says }) => {
  const copy = copyExample(example);
  edit(copy);

  const findings = await findingsIn(copy.dir);

  expect(findings.map(({ check, file }) => `${check} ${file}`)).toEqual(finds);
  expect(findings[0]?.message).toContain(says);
});

test.each([
  ["1.2", "", 1],
  ["0.9", "", 0],
  ["5.0", "<failure/>", 0],
])("a unit test that takes %s s with the result '%s' has %i warnings", async (seconds, result, count) => {
  const copy = copyExample("tiered");
  copy.write("tests/unit/day.test.ts", THIRTY_UNIT_TESTS.split("\n").slice(0, 3).join("\n"));
  const testCase = `<testcase classname="tests/unit/day.test.ts" name="gives a day" time="${seconds}">${result}</testcase>`;
  copy.write("junit.xml", `<testsuites><testsuite name="tests/unit/day.test.ts">${testCase}</testsuite></testsuites>`);

  const findings = await findingsIn(copy.dir, { only: ["over-budget"], junit: "junit.xml" });

  expect(findings.map(({ severity, line }) => [severity, line])).toEqual(Array(count).fill(["warn", 3]));
});
