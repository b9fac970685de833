import { basename } from "node:path";
import { describe, expect, test } from "vitest";
import { catalogueFor } from "../../../src/scenarios/catalogue.js";
import { casesOf } from "../../../src/scenarios/evaluate.js";
import { mayHoldMarkers, resolveAll, rowMarkersOf, writtenMarkersOf } from "../../../src/scenarios/test-markers.js";
import { analyseFile } from "../../support/analyse-file.js";
import { writeProject } from "../../support/project.js";

const PROJECT = {
  "specs/loans/spec.md": "## Acceptance Scenarios\n### lend\n### renew\n### [LN-7] lose",
  "specs/fees/spec.md": "## Acceptance Scenarios\n### waive",
  "src/ids.ts": `export const LOANS = "loans";
    export enum Name { Lend = "lend" }
    export const ROWS = [{ spec: "loans", scenario: "lend" }, { spec: "fees", scenario: "waive" }];
    export const titled = (name) => \`[\${LOANS}] \${name}\`;`,
  "tests/support/helpers.ts": `import { test } from "vitest";
    export function acceptance(spec, scenario, body) { test(\`[\${spec}] \${scenario}\`, { meta: { acceptance: { spec, scenario } } }, body); }
    export function promises(spec, scenario, body) { test(\`[\${spec}] \${scenario}\`, body); }
    export const covers = (spec, scenario) => ({ meta: { acceptance: { spec, scenario } } });
    export function loanSuite() {
      test("[loans] lend", () => {});
      // @acceptance("loans", "renew")
      test("again", () => {});
    }`,
};
const IMPORTS = `import { LOANS, Name, ROWS, titled } from "../src/ids";
import { acceptance, covers, loanSuite, promises } from "./support/helpers";
`;

function analyse(code: string, files = {}) {
  const root = writeProject({ ...PROJECT, ...files, "tests/a.test.ts": IMPORTS + code });
  const analysis = analyseFile(root, "tests/a.test.ts");
  const catalogue = catalogueFor(analysis.strategy);
  const markers = [...resolveAll(writtenMarkersOf(analysis), catalogue), ...rowMarkersOf(analysis, catalogue)];
  return { analysis, catalogue, markers };
}

/** Each marker as "what it names, how many tests it has". */
function read(code: string, files = {}): string[] {
  return analyse(code, files).markers.map(({ resolution, tests }) => {
    const named =
      resolution.kind === "found"
        ? resolution.scenarios.map(({ spec, title }) => `${spec}/${title}`).join()
        : resolution.kind === "invalid"
          ? resolution.problem.kind
          : resolution.kind;
    return `${named} ${tests.length}`;
  });
}

describe("a marker is found", () => {
  test.each([
    'test("[loans] lend", () => {});',
    "test(`[${LOANS}] ${Name.Lend}`, () => {});",
    'test("[" + LOANS + "] lend", () => {});',
    'test(titled("lend"), () => {});',
    'describe("[loans] lend", () => { it("a", () => {}); });',
    'test("a", { meta: { acceptance: { spec: LOANS, scenario: Name.Lend } } }, () => {});',
    'test("a", { meta: { acceptance: [{ ...ROWS[0] }] } }, () => {});',
    'test("a", covers("loans", "lend"), () => {});',
    'test("a", { annotation: [{ type: "issue" }, { type: "acceptance", description: titled("lend") }] }, () => {});',
    'acceptance(LOANS, "lend", () => {});',
    'promises(LOANS, "lend", () => {});',
    '// @acceptance("loans", "lend")\n// Some words.\n\n/* more */ test("a", () => {});',
    '/** @acceptance("loans", "lend") */\nawait test("a", () => {});',
    'test("a", () => {}); // @acceptance("loans", "lend")\ntest.describe("b", () => { test("c"); test("d"); });',
    'test("a", () => {\n  // @acceptance("loans", "lend")\n  run();\n});',
    '// @acceptance("loans", "lend")\nfor (const n of [1, 2]) test(`a ${n}`, () => {});',
    '// @acceptance("loans", "lend")\nROWS.forEach(() => test("a", () => {}));',
  ])("in %s", (code) => {
    expect(read(code)).toEqual(["loans/lend 1"]);
  });

  test.each([
    "for (const { spec, scenario } of ROWS) test(`[${spec}] ${scenario}`, () => {});",
    "ROWS.forEach((row) => acceptance(row.spec, row.scenario, () => {}));",
    'test.each(ROWS)("[$spec] $scenario", () => {});',
    'test.each([["loans", "lend"], ["fees", "waive"]])("[%s] %s", () => {});',
    'describe.each(ROWS)("a", (row) => { test("b", { meta: { acceptance: row } }, () => {}); });',
    'for (const [a, b] of Object.entries({ loans: "lend", fees: "waive" })) test(`[${a}] ${b}`, () => {});',
    "for (const row of ROWS.map((r) => ({ title: `[${r.spec}] ${r.scenario}` }))) test(row.title, () => {});",
    'test.each`\nspec | name\n${"loans"} | ${"lend"}\n${"fees"} | ${`waive`}`("[$spec] $name", () => {});',
    'describe.each`\nspec | scenario\n${LOANS} | ${Name.Lend}\n${"fees"} | ${"waive"}`("a", (row) => { test("b", { meta: { acceptance: row } }, () => {}); });',
    'test.each([...ROWS, { spec: "loans", scenario: "renew", off: true }].filter((row) => !row.off))("[$spec] $scenario", () => {});',
    'for (const r of [...ROWS, { spec: "x", scenario: "renew" }].filter(({ spec }) => spec === LOANS || spec === "fees")) acceptance(r.spec, r.scenario, () => {});',
    'test.each([...ROWS, null].filter(Boolean).toSorted(byName))("[$spec] $scenario", () => {});',
    'test.each([...ROWS, { spec: "loans", scenario: "renew" }].slice(0, 2))("[$spec] $scenario", () => {});',
    'test.each([...ROWS.filter((row) => row.spec !== LOANS), ROWS[0]])("[$spec] $scenario", () => {});',
    'test.each([...ROWS, { spec: "loans", scenario: "gone" }].filter(isReady))("[$spec] $scenario", () => {});',
  ])("for each row in %s", (code) => {
    expect(read(code).sort()).toEqual(["fees/waive 1", "loans/lend 1"]);
  });

  test("on a suite for all its tests", () => {
    const code =
      '// @acceptance("loans", "lend")\ndescribe("a", () => { it("b"); describe("c", () => { it("d"); }); });';
    expect(read(code)).toEqual(["loans/lend 2"]);
  });

  test("in a shared suite, with the file that it is written in", () => {
    const { markers } = analyse("loanSuite();");
    expect(markers.map(({ file }) => basename(file.path))).toEqual(["helpers.ts", "helpers.ts"]);
  });

  test("at the call of a helper, not inside it", () => {
    const { markers } = analyse('acceptance(LOANS, "lend", () => {});');
    expect(markers.map(({ file, marker }) => file.text.slice(...marker.range))).toEqual(['LOANS, "lend"']);
  });

  test("by a table row's ID", () => {
    const table = { "docs/specs/store.md": "| Scenario | Oracle |\n| - | - |\n| `put_get` | planted |" };
    expect(read('test("put_get", () => {}); test("other", () => {});', table)).toEqual(["store/put_get 1"]);
  });

  test("by a table row's ID at the start of a title", () => {
    const table = { "docs/specs/store.md": "| Scenario | Oracle |\n| - | - |\n| `put_get` | planted |" };
    const code = 'test("put_get: keeps it", () => {}); test("put_get_all: keeps them", () => {});';
    expect(read(code, table)).toEqual(["store/put_get 1"]);
  });

  test.each([
    ["costs $5", 'test.each([1])("[odd] costs $5", () => {});', "costs $5"],
    ["mails @desk", 'test("[odd] mails @desk @smoke", () => {});', "mails @desk"],
    ["linked {#linked}", 'test("[odd] linked", () => {});', "linked"],
  ])("for the heading %s", (heading, code, title) => {
    const spec = { "specs/odd/spec.md": `## Acceptance Scenarios\n### ${heading}` };
    expect(read(code, spec)).toEqual([`odd/${title} 1`]);
  });

  test.each([
    'test.openspec("lend")("a", () => {});',
    'made.openspec(["lend"])("a", () => {});',
    'story("loans", "lend", () => {});',
    'story({ spec: "loans", scenario: "lend" }, () => {});',
  ])("through markerFunctions in %s", (code) => {
    const strategy = { "test-strategy.json": '{ "markerFunctions": ["**.openspec", "story"] }' };
    expect(read(code, strategy)).toEqual(["loans/lend 1"]);
  });
});

test.each([
  ['acceptance("nothing", "known", () => {});', "unknown-spec 1"],
  ["test(`[loans] ${process.env.NAME}`, () => {});", "computed 1"],
  ['test.each(["gone", "lost"].filter((name) => name !== "lost"))("[loans] %s", () => {});', "unknown-scenario 1"],
  ['test.each([1].filter(isReady))("%s", covers("loans", "gone"), () => {});', "unknown-scenario 1"],
  ['acceptance(LOANS, "", () => {});', "empty 1"],
  ['acceptance(process.env.SPEC, "lend", () => {});', "computed 1"],
  ['test("a", { meta: { acceptance: { spec: LOANS } } }, () => {});', "missing 1"],
  ['test("a", { meta: { acceptance: { spec: LOANS, senario: "lend" } } }, () => {});', "misspelt 1"],
  ['test("a", { annotation: { type: "acceptance", description: "lend" } }, () => {});', "malformed 1"],
  ['// @acceptance("loans", "lend")\nconst a = 1;\ntest("a", () => {});', "loans/lend 0"],
  ['// @acceptance("loans", "lend")\n// test("a", () => {});\n\ntest("b", () => {});', "loans/lend 0"],
])("the fault shows in %s", (code, expected) => {
  expect(read(code)).toEqual([expected]);
});

test.each([
  'test("[regression] stays", () => {});',
  'promises("regression", "stays", () => {});',
  'test("[LN-7] lose", () => {});',
  "test(`[regression] ${process.env.NAME}`, () => {});",
  "test(`[loans] ${somewhere}`, () => {});",
  "ROWS.forEach((row, index) => test(`[loans] case ${index}`, () => {}));",
  'import { ID } from "unresolved";\ntest("a", { meta: { acceptance: { spec: ID, scenario: "x" } } }, () => {});',
  'export function suite(spec) { test("a", { meta: { acceptance: { spec, scenario: "x" } } }, () => {}); }',
])("nothing is claimed of %s", (code) => {
  expect(read(code)).toEqual([]);
});

test("a title takes each text that its loops give it", () => {
  const { model } = analyse(
    "for (const a of [1, 2]) for (const b in { x: 0, y: 0 }) test(`${a}${b}`, () => {});",
  ).analysis;
  expect(casesOf(model!, (reader) => reader.text(model!.tests[0]!.title))).toEqual(["1x", "1y", "2x", "2y"]);
});

test.each([
  ['test("[loans] lend", () => {});', true],
  ["test(TITLES.lend, () => {});", true],
  ['test("a", covers(A, B), () => {});', true],
  ["loanSuite();", true],
  ['test("adds", async () => {\n  expect(add([1], 2)).toBe(3);\n});', false],
])("the text of %s may hold markers: %s", (code, expected) => {
  const { analysis, catalogue } = analyse("");
  expect(mayHoldMarkers(code, analysis.strategy, catalogue)).toBe(expected);
});
