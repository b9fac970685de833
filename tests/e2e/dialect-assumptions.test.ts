import { expect, test } from "vitest";
import { lint } from "../support/lint.js";
import { runTests, type Runner } from "../support/runners.js";

// Everything here is wrong, so a test that passes has missed it.
const BROKEN = `
exports.fine = () => 7;
exports.overdue = () => [];
exports.parse = (text) => text;
exports.due = () => new Promise((resolve) => setTimeout(resolve, 20, 7));
exports.stall = () => new Promise(() => {});
`;
const SUBJECT = `const { fine, overdue, parse, due, stall } = require("../src/desk.cjs");`;
const SUBJECT_AS_MODULE = `import { fine, overdue, parse, due, stall } from "../src/desk.cjs";`;

/** A test's body, whether the runner passes it, and the rule that reports it. */
type Assumption = readonly [body: string, outcome: "passes" | "fails", rule?: string];

interface Dialect {
  readonly runner: Runner;
  readonly header: string;
  readonly callback: string;
  readonly assumptions: readonly Assumption[];
}

const LOOP = "for (const loan of overdue())";

const JEST_STYLE: readonly Assumption[] = [
  ["expect(fine(3)).toBe(60);", "fails"],
  ["try { expect(fine(3)).toBe(60); } catch {}", "passes", "no-swallowed-assertion"],
  ["expect(fine(3)).toBeNull;", "passes", "no-incomplete-assertion"],
  [`expect.assertions(1); ${LOOP} expect(loan.days).toBe(20);`, "fails"],
  [`expect.hasAssertions(); ${LOOP} expect(loan.days).toBe(20);`, "fails"],
  [`expect.hasAssertions(); expect(fine(1)).toBe(7); ${LOOP} expect(loan.days).toBe(20);`, "passes", "no-vacuous-loop"],
  [`expect.assertions(0); ${LOOP} expect(loan.days).toBe(20);`, "passes", "no-vacuous-loop"],
  ["expect.assertions(1); try { expect(fine(3)).toBe(60); } catch {}", "passes", "no-swallowed-assertion"],
  [
    `try { parse(""); expect(true).toBe(false); } catch (error) { expect(error).toBeDefined(); }`,
    "passes",
    "no-swallowed-assertion",
  ],
  ["stall().then((days) => expect(days).toBe(14));", "passes", "no-floating-assertion"],
  ["expect.assertions(1); stall().then((days) => expect(days).toBe(14));", "fails"],
  ["await expect(due()).resolves.toBe(14);", "fails"],
];

const DIALECTS: readonly Dialect[] = [
  {
    runner: "vitest",
    header: `import { expect, test } from "vitest"; ${SUBJECT_AS_MODULE}`,
    callback: "async ()",
    assumptions: [
      ...JEST_STYLE,
      ["try { expect.soft(fine(3)).toBe(60); } catch {}", "fails"],
      ["expect(fine(3)).to.be.null;", "fails"],
      // Vitest makes up for a forgotten await, with a warning that it will stop doing so.
      ["expect(due()).resolves.toBe(14);", "fails", "no-floating-assertion"],
    ],
  },
  {
    runner: "jest",
    header: SUBJECT,
    callback: "async ()",
    assumptions: [...JEST_STYLE, ["expect(stall()).resolves.toBe(14);", "passes", "no-floating-assertion"]],
  },
  {
    runner: "node",
    header: `const test = require("node:test"); const assert = require("node:assert"); ${SUBJECT}`,
    callback: "async (t)",
    assumptions: [
      ["assert.equal(fine(3), 60);", "fails"],
      ["try { assert.equal(fine(3), 60); } catch {}", "passes", "no-swallowed-assertion"],
      ["try { t.assert.equal(fine(3), 60); } catch {}", "passes", "no-swallowed-assertion"],
      [`t.plan(1); ${LOOP} t.assert.equal(loan.days, 20);`, "fails"],
      [`t.plan(1); t.assert.equal(fine(1), 7); ${LOOP} t.assert.equal(loan.days, 20);`, "passes", "no-vacuous-loop"],
      [
        `try { parse(""); assert.fail(); } catch (error) { assert.ok(error instanceof Error); }`,
        "passes",
        "no-swallowed-assertion",
      ],
      ["assert.rejects(stall(), RangeError);", "passes", "no-floating-assertion"],
      ["await assert.rejects(due(), RangeError);", "fails"],
    ],
  },
  {
    runner: "mocha",
    header: `import { expect, should } from "chai"; import { it as test } from "mocha"; should(); ${SUBJECT_AS_MODULE}`,
    callback: "async ()",
    assumptions: [
      ["expect(fine(3)).to.be.null;", "fails"],
      ["fine(3).should.equal(60);", "fails"],
      ["fine(3).should;", "passes", "no-incomplete-assertion"],
      [`expect(() => parse("")).to.throw;`, "passes", "no-incomplete-assertion"],
      ["try { expect(fine(3)).to.equal(60); } catch {}", "passes", "no-swallowed-assertion"],
      ["stall().then((days) => expect(days).to.equal(14));", "passes", "no-floating-assertion"],
    ],
  },
  {
    runner: "ava",
    header: `import test from "ava"; ${SUBJECT_AS_MODULE}`,
    callback: "async (t)",
    assumptions: [
      ["try { t.is(fine(3), 60); } catch {}", "fails"],
      [`try { parse(""); t.fail(); } catch (error) { t.truthy(error); }`, "fails"],
      [`${LOOP} t.is(loan.days, 20);`, "fails"],
      [`t.is(fine(1), 7); ${LOOP} t.is(loan.days, 20);`, "passes", "no-vacuous-loop"],
      ["t.is(fine(1), 7); t.throwsAsync(due());", "fails", "no-floating-assertion"],
      [`t.plan(2); t.is(fine(1), 7); ${LOOP} t.is(loan.days, 20);`, "fails"],
      ["t.is(fine(1), 7); stall().then((days) => t.is(days, 14));", "passes", "no-floating-assertion"],
    ],
  },
  {
    runner: "tape",
    header: `const test = require("tape"); ${SUBJECT}`,
    callback: "(t)",
    assumptions: [
      ["try { t.equal(fine(3), 60); } catch {} t.end();", "fails"],
      [`try { parse(""); t.fail(); } catch (error) { t.ok(error); } t.end();`, "fails"],
      [`${LOOP} t.equal(loan.days, 20); t.end();`, "passes", "no-vacuous-loop"],
      [`t.plan(1); ${LOOP} t.equal(loan.days, 20); t.end();`, "fails"],
      ["t.plan(1); due().then((days) => t.equal(days, 14));", "fails"],
    ],
  },
  {
    runner: "playwright",
    header: `const { expect, test } = require("@playwright/test"); ${SUBJECT}`,
    callback: "async ()",
    assumptions: [
      ["try { expect(fine(3)).toBe(60); } catch {}", "passes", "no-swallowed-assertion"],
      ["try { expect.soft(fine(3)).toBe(60); } catch {}", "fails"],
      ["await expect(() => expect(fine(3)).toBe(60)).toPass({ timeout: 50 });", "fails"],
      ["expect(stall()).resolves.toBe(14);", "passes", "no-floating-assertion"],
    ],
  },
];

test.each(DIALECTS)("$runner misses what the rules say that it misses", ({ runner, header, callback, assumptions }) => {
  const asTest = (body: string, at: number) => `\ntest("case ${at}", ${callback} => { ${body} });`;
  const subject = { "src/desk.cjs": BROKEN };
  const path = "tests/desk.test.js";

  const { results } = runTests(runner, {
    ...subject,
    "package.json": JSON.stringify({ type: header.startsWith("import") ? "module" : "commonjs" }),
    [path]: header + assumptions.map(([body], at) => asTest(body, at)).join(""),
  });

  const observed = assumptions.map(([body], at) => [
    body,
    { true: "passes", false: "fails" }[String(results[`case ${at}`])],
    ...lint(header + asTest(body, at), { path, files: subject }).map(({ rule }) => rule),
  ]);
  expect(observed).toEqual(assumptions);
});
