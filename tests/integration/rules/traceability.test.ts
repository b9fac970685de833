import { join } from "node:path";
import parser from "@typescript-eslint/parser";
import { Linter } from "eslint";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import plugin from "../../../src/index.js";
import { lint } from "../../support/lint.js";
import { writeFiles, writeProject } from "../../support/project.js";

const spec = (...titles: string[]) => ({
  "specs/loans/spec.md": ["## Acceptance Scenarios", ...titles.map((title) => `### ${title}`)].join("\n"),
});

function fix(root: string, rule: string, code: string) {
  const config: Linter.Config = {
    files: ["**/*.ts"],
    languageOptions: { parser },
    plugins: { plugin },
    rules: { [`plugin/${rule}`]: "error" },
  };
  return new Linter({ cwd: root }).verifyAndFix(code, config, join(root, "tests/a.test.ts"));
}

describe("valid-acceptance-marker", () => {
  const rule = "valid-acceptance-marker";
  const files = spec("lend a book");
  const problems = (code: string) => lint(code, { rules: [rule], files });

  test.each([
    ['test("[loans] lend a bok @smoke", () => {});', "lend a bok", "lend a book"],
    ["test(`[lons] lend a book`, () => {});", "lons", "loans"],
    ['// @acceptance(spec="loans", senario="lend a book")\ntest("a");', "senario", "scenario"],
    ["test('a', { meta: { acceptance: { spec: 'loans', scenario: 'lend book' } } });", "lend book", "lend a book"],
  ])("suggests the nearest name in %s", (code, wrong, right) => {
    expect(problems(code)).toMatchObject([
      { underlined: expect.stringContaining(wrong), suggested: [code.replace(wrong, right)] },
    ]);
  });

  test("does not rewrite a constant where it is used", () => {
    const code = 'const NAME = "Lend a book";\ntest(`[loans] ${NAME}`, () => {});';
    expect(fix(writeProject(files), rule, code)).toMatchObject({ output: code, messages: [{ messageId: "spelling" }] });
  });

  test("only offers to respell a title that names a snapshot", () => {
    const code = 'test("[loans] Lend a book", () => { expect(a).toMatchSnapshot(); });';
    expect(fix(writeProject(files), rule, code)).toMatchObject({ output: code, messages: [{ suggestions: [{}] }] });
  });

  test("reports a marker in a file without tests", () => {
    expect(problems('// @acceptance("loans", "lend a book")\nexport const a = 1;')).toMatchObject([
      { message: expect.stringContaining("belongs to no test") },
    ]);
  });

  test("leaves a marker above a test function that it does not know", () => {
    expect(problems('// @acceptance("loans", "lend a book")\nmadeTest("a", () => {});')).toEqual([]);
  });

  test("leaves a shared suite's markers to its own file", () => {
    const suite = { "tests/support/suite.ts": 'export function suite() { test("[loans] nothing", () => {}); }' };
    const code = 'import { suite } from "./support/suite";\nsuite();';
    expect(lint(code, { rules: [rule], files: { ...files, ...suite } })).toEqual([]);
  });

  test("fixes any title into code that parses and needs no further fix", () => {
    const root = writeProject({});
    const awkward = fc.array(fc.constantFrom('"', "'", "${a}", "a*/b", "a\\b", "é", " b "), { maxLength: 4 });
    const escaped = (text: string, quote: string) =>
      text.replace(/[\\"'/]|\$(?=\{)/g, (sign) => (sign === "$" && quote !== "`" ? sign : `\\${sign}`));
    const forms = fc.constantFrom(
      (text: string) => `test("[loans] ${escaped(text, '"')}", () => {});`,
      (text: string) => `/* @acceptance('loans', '${escaped(text, "'")}') */ test("a", () => {});`,
      (text: string) => `test("a", { meta: { acceptance: { spec: "loans", scenario: \`${escaped(text, "`")}\` } } });`,
    );
    fc.assert(
      fc.property(awkward, forms, (parts, form) => {
        const title = `lend ${parts.join("")} it`;
        writeFiles(root, spec(title));
        expect(fix(root, rule, form(title.replace("lend", "LEND")))).toMatchObject({ fixed: true, messages: [] });
      }),
      { seed: 7, numRuns: 60 },
    );
  });

  test("sees an edit to the spec on the next lint", () => {
    const root = writeProject(files);
    const code = 'test("[loans] renew", () => {});';
    expect(fix(root, rule, code).messages).toHaveLength(1);
    writeFiles(root, spec("lend a book", "renew"));
    expect(fix(root, rule, code).messages).toEqual([]);
  });
});

describe("valid-dimension-tags", () => {
  const rule = "valid-dimension-tags";
  const files = {
    "test-strategy.json": JSON.stringify({
      tiers: { unit: { dimensions: false } },
      dimensions: {
        case: { values: ["typical", "edge"], required: true },
        role: { values: ["owner", "guest"], multiple: true },
      },
    }),
    "src/tags.ts": 'export const Case = { Edge: "edge", Odd: "odd" };',
    "tests/support/tags.ts": `export function tags({ kind, roles }) {
        const all = ["@ui", ...roles.map((role) => \`@role:\${role}\`)];
        return all.concat(kind ?? []);
      }
      export function untagged() { test("a", () => {}); }`,
  };
  const imports = 'import { Case } from "../src/tags";\nimport { tags, untagged } from "./support/tags";\n';
  const messages = (code: string, path?: string) =>
    lint(imports + code, { rules: [rule], files, path }).map(({ message }) => message);

  test.each([
    ['test("a @case:egde", () => {});', "is no value of `case`"],
    ['test("a", { tag: tags({ kind: "@case:" + Case.Odd, roles: [] }) }, () => {});', "`@case:odd` is no value"],
    ['test("a", { tags: ["cse:edge"] }, () => {});', "Did you mean `case:edge`"],
    ['describe("a @case:edge", () => { test("b @case:typical", () => {}); });', "contradicts `@case:edge`"],
    ['describe("a @case:odd", () => { test("b", () => {}); test("c", () => {}); });', "is no value"],
    ['test("a", { tag: tags({ roles: ["owner"] }) }, () => {});', "needs a `@case:` tag"],
    ['test.each(["edge", "odd"])("a @case:%s", () => {});', "`@case:odd` is no value"],
    ["untagged();", "needs a `@case:` tag"],
    ['export function suite() { test("a @role:owner", () => {}); }', "needs a `@case:` tag"],
  ])("reports %s once", (code, message) => {
    expect(messages(code)).toEqual([expect.stringContaining(message)]);
  });

  test.each([
    'test("a", { tag: tags({ kind: "@case:" + Case.Edge, roles: ["owner", "guest"] }) }, () => {});',
    'test("mails a@case:x at 1:30 (@case:edge) @cost:free @flaky", () => {});',
    'for (const kind of ["typical", "edge"]) test(`a @case:${kind}`, () => {});',
    "test(`a @case:${process.env.CASE}`, () => {});",
    'test("a", { tag: [...somewhere] }, () => {});',
    'test("a", options, () => {});',
    'const all = ["owner"].map((role) => `@role:${role}`);\nall.push("@case:edge");\ntest("a", { tag: all }, () => {});',
    'const all = [];\nif (process.env.CI) all.push("@case:edge"); else all.push("@case:typical");\ntest("a", { tag: all }, () => {});',
    'describe("a @case:edge", () => { untagged(); });',
    'export function suite() { test("a", () => {}); }',
  ])("leaves %s alone", (code) => {
    expect(messages(code)).toEqual([]);
  });

  test("reports a dimension, and requires none, in a tier that carries none", () => {
    expect(messages('test("a @role:owner", () => {}); test("b @flaky", () => {});', "tests/unit/a.test.ts")).toEqual([
      expect.stringContaining("Tests in the unit tier carry no dimensions"),
    ]);
  });

  test("requires none of a file that has yet to move into a tier", () => {
    const strategy = (untiered) => ({
      "test-strategy.json": JSON.stringify({ untiered, dimensions: { case: { values: ["edge"], required: true } } }),
    });
    const count = (untiered) => lint('test("a", () => {});', { rules: [rule], files: strategy(untiered) }).length;
    expect([count({}), count("forbid")]).toEqual([1, 0]);
  });

  test("fixes letter case in titles and options", () => {
    const code = `test("a @Case:Edge", { tag: ['@role:OWNER'] }, () => {});`;
    expect(fix(writeProject(files), rule, code).output).toBe(code.toLowerCase());
  });
});

describe("no-implementation-title", () => {
  const reports = (title: string) =>
    lint(`test(${title}, () => {});`, { rules: ["no-implementation-title"], files: spec("putGet") });

  test.each([
    "calls repo.save",
    "should not call sendMail when offline",
    "invokes the save method",
    "repo.save is called",
    "parseDate()",
    "works @smoke",
    "Should work correctly",
    "test 1",
    "",
  ])("reports %j", (title) => {
    expect(reports(JSON.stringify(title))).toHaveLength(1);
  });

  test.each([
    '"calls the reader back"',
    '"calls onClose on Escape"',
    '"works offline"',
    '"tests the water"',
    '"put_get"',
    '"putGet"',
    "`${name} works`",
    "name",
  ])("leaves %s alone", (title) => {
    expect(reports(title)).toEqual([]);
  });
});

describe("require-coverage-ignore-reason", () => {
  const reports = (code: string) => lint(code, { rules: ["require-coverage-ignore-reason"], path: "src/a.ts" });

  test.each([
    "// istanbul ignore else",
    "/* c8 ignore next 3 */",
    "/* v8 ignore start -- @preserve */",
    "/* node:coverage disable */",
    "/** Documents the code. */\n/* istanbul ignore next */",
    "// @ts-expect-error untyped\r\n/* c8 ignore next: */",
  ])("reports %j", (code) => {
    expect(reports(code)).toHaveLength(1);
  });

  test.each([
    "/* istanbul ignore next: Windows only */",
    "/* v8 ignore next -- @preserve 仅限测试 */",
    "/* node:coverage ignore next */ // Windows only",
    "// Windows only\n/* node:coverage ignore next */",
    "/* c8 ignore stop */ /* node:coverage enable */",
    "// We never write istanbul ignore next",
    'const a = "/* c8 ignore next */";',
  ])("leaves %j alone", (code) => {
    expect(reports(code)).toEqual([]);
  });
});

test.each([
  [[], 4],
  [["tests/**"], 0],
])("with %j ignored, the four rules give %i reports", (ignore, count) => {
  const code = '/* c8 ignore next */\n// @acceptance("no", "such")\ntest("works @path:sad", () => {});';
  const strategy = JSON.stringify({ ignore, dimensions: { path: { values: ["happy"] } } });
  const rules = [
    "valid-acceptance-marker",
    "valid-dimension-tags",
    "no-implementation-title",
    "require-coverage-ignore-reason",
  ];
  expect(lint(code, { rules, files: { "test-strategy.json": strategy } })).toHaveLength(count);
});
