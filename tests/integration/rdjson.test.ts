import { join } from "node:path";
import { ESLint, type Linter } from "eslint";
import fc from "fast-check";
import { expect, test } from "vitest";
import format, { type Diagnostic } from "../../src/formatters/rdjson.js";
import plugin from "../../src/index.js";
import { applyEdit } from "../support/edits.js";
import { writeProject } from "../support/project.js";
import { SOURCE, VACUOUS_TEST } from "../support/sample.js";

type Range = NonNullable<Diagnostic["location"]["range"]>;

async function review(text: string, config: Linter.Config = plugin.configs.recommended, fix = false) {
  const cwd = writeProject({ ...SOURCE, "tests/rows.test.js": text });
  const eslint = new ESLint({ cwd, fix, overrideConfigFile: true, overrideConfig: config });
  const results = await eslint.lintFiles("tests/rows.test.js");
  const report = JSON.parse(format(results, { cwd, rulesMeta: eslint.getRulesMetaForResults(results) }));
  return { cwd, report, diagnostics: report.diagnostics as Diagnostic[], messages: results[0]?.messages ?? [] };
}

/** Cuts a file as reviewdog defines a range: lines and UTF-8 bytes from 1, the end excluded. */
function cut(text: string, { start, end }: Range): [before: string, inside: string, after: string] {
  const lines = text.split(/(?<=\n)/);
  const [from, to] = [start, end].map(
    ({ line, column }) => Buffer.byteLength(lines.slice(0, line - 1).join("")) + column - 1,
  );
  const bytes = Buffer.from(text);
  return [bytes.toString("utf8", 0, from), bytes.toString("utf8", from, to), bytes.toString("utf8", to)];
}

function accepted(text: string, { suggestions = [] }: Diagnostic): string[] {
  return suggestions.map(({ range, text: replacement }) => cut(text, range).with(1, replacement).join(""));
}

test("carries a finding with its suggestion, and no link to the disk", async () => {
  const { cwd, report } = await review(VACUOUS_TEST);
  expect(report).toEqual({
    source: { name: "eslint" },
    diagnostics: [
      {
        message: "`rows` may be empty, and then this loop checks nothing. Assert its length first.",
        severity: "ERROR",
        location: {
          path: join(cwd, "tests/rows.test.js"),
          range: { start: { line: 6, column: 21 }, end: { line: 6, column: 25 } },
        },
        code: { value: "test-strategy/no-vacuous-loop" },
        suggestions: [
          {
            range: { start: { line: 6, column: 3 }, end: { line: 6, column: 3 } },
            text: "expect(rows.length).toBeGreaterThan(0);\n  ",
          },
        ],
      },
    ],
  });
});

test("counts a character outside the basic plane as four columns", async () => {
  const { diagnostics } = await review('"𐐀";debugger', { rules: { "no-debugger": "warn" } });
  expect(diagnostics).toMatchObject([
    {
      severity: "WARNING",
      location: { range: { start: { line: 1, column: 8 }, end: { line: 1, column: 16 } } },
      code: { value: "no-debugger", url: "https://eslint.org/docs/latest/rules/no-debugger" },
    },
  ]);
});

test("marks the same text, and makes the same file, as ESLint does", async () => {
  const comment = fc
    .array(fc.constantFrom("a", "é", "語", "😀", "\t", "\n", "\r\n", "\r", "\u2028"), { maxLength: 6 })
    .map((parts) => `/*${parts.join("")}*/`);
  const file = fc
    .tuple(fc.constantFrom("", "\uFEFF"), fc.constantFrom("\n", "\r\n", " "), comment, comment)
    .map(([mark, lineEnd, first, second]) =>
      (mark + first + VACUOUS_TEST.replaceAll("\n", lineEnd)).replace("for (", `${second} for (${first}`),
    );
  await fc.assert(
    fc.asyncProperty(file, async (text) => {
      const { diagnostics, messages } = await review(text);
      expect(diagnostics.map(({ location }) => cut(text, location.range!)[1])).toEqual(["rows"]);
      expect(accepted(text, diagnostics[0]!)).toEqual([applyEdit(text, messages[0]!.suggestions![0]!.fix)]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("carries other rules' fixes, even one that removes the byte-order mark", async () => {
  const text = "\uFEFFlet é = 1;\r\n";
  const { diagnostics } = await review(text, { rules: { "unicode-bom": "error", "prefer-const": "error" } });
  expect(diagnostics.flatMap((each) => accepted(text, each))).toEqual(["let é = 1;\r\n", "\uFEFFconst é = 1;\r\n"]);
});

test("after --fix, places what is left in the fixed file", async () => {
  const config: Linter.Config = { rules: { "prefer-const": "error", "no-debugger": "error" } };
  const { diagnostics } = await review("let é = 1; debugger;", config, true);
  expect(diagnostics.map(({ location }) => cut("const é = 1; debugger;", location.range!)[1])).toEqual(["debugger;"]);
});

test("carries a syntax error, which has no rule, and an ignored file's warning, which has no place", async () => {
  const broken = await review("let = ;");
  expect(broken.diagnostics).toMatchObject([{ location: { range: { start: { line: 1 } } }, severity: "ERROR" }]);
  const { cwd, diagnostics } = await review("", { ignores: ["tests/"] });
  expect(diagnostics.map(({ location }) => location)).toEqual([{ path: join(cwd, "tests/rows.test.js") }]);
});
