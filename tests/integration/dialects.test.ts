import { describe } from "vitest";
import { cases, SUBJECT_IMPORTS, type TableOptions } from "../support/lint.js";

/** Each runner's way to declare a test and to compare two values, as `A` and `B`. */
const RUNNERS: readonly (readonly [name: string, imports: string, test: string, equal: string])[] = [
  ["Jest's globals", "", `test("T", async () => { BODY });`, "expect(A).toBe(B)"],
  ["Jest's imports", `import { it, expect } from "@jest/globals";`, `it("T", () => { BODY });`, "expect(A).toEqual(B)"],
  ["Jest's fit", "", `fdescribe("S", () => { fit("T", () => { BODY }); });`, "expect(A).toStrictEqual(B)"],
  [
    "Jest's template table",
    "",
    'test.concurrent.each`\na\n${1}\n`("T", async ({ a }) => { BODY });',
    "expect(A).toBe(B)",
  ],
  [
    "Vitest's aliases",
    `import { test as should, expect as see } from "vitest";`,
    `should("T", () => { BODY });`,
    "see(A).toBe(B)",
  ],
  ["Vitest's namespace", `import * as v from "vitest";`, `v.it("T", () => { BODY });`, "v.expect(A).toBe(B)"],
  [
    "Vitest's context",
    `import { it } from "vitest";`,
    `it.concurrent("T", ({ expect }) => { BODY });`,
    "expect(A).toBe(B)",
  ],
  [
    "Vitest's for",
    `import { test } from "vitest";`,
    `test.for([1])("T", (_, context) => { BODY });`,
    "context.expect(A).toBe(B)",
  ],
  [
    "Vitest's stacked modifiers",
    `import { it, expect } from "vitest";`,
    `it.skipIf(process.env.CI).concurrent.each([1])("T", () => { BODY });`,
    "expect(A).toBe(B)",
  ],
  [
    "Vitest's options",
    `import { it, assert } from "vitest";`,
    `it("T", { retry: 2 }, () => { BODY });`,
    "assert.strictEqual(A, B)",
  ],
  [
    "Vitest's fixtures",
    `import { test as base, expect } from "vitest"; const spec = base.extend({ n: 1 });`,
    `spec("T", ({ n }) => { BODY });`,
    "expect(A).toBe(B)",
  ],
  [
    "a test chosen by the environment",
    `import { it, expect } from "vitest"; const live = process.env.LIVE ? it : it.skip;`,
    `live("T", () => { BODY });`,
    "expect(A).toBe(B)",
  ],
  ["a callback passed by name", "", `function scenario() { BODY }\nit("T", scenario);`, "expect(A).toBe(B)"],
  [
    "a callback passed through a wrapper",
    `const timed = (body) => async () => { console.time(); await body(); console.timeEnd(); };`,
    `it("T", timed(() => { BODY }));`,
    "expect(A).toBe(B)",
  ],
  [
    "a function that declares tests",
    `const rule = (title, body) => it("rule: " + title, body);`,
    `rule("T", () => { BODY });`,
    "expect(A).toBe(B)",
  ],
  ["tests declared in a loop", "", `for (const name of ["a", "b"]) it(name, () => { BODY });`, "expect(A).toBe(B)"],
  [
    "a shared suite that nothing here calls",
    `import { it, expect } from "vitest";`,
    `export function suite() { it("T", () => { BODY }); }`,
    "expect(A).toBe(B)",
  ],
  [
    "test.prop",
    `import { test, fc } from "@fast-check/vitest"; import { expect } from "vitest";`,
    `test.prop([fc.nat()])("T", (n) => { BODY });`,
    "expect(A).toBe(B)",
  ],
  [
    "node:test's default export",
    `import test from "node:test"; import assert from "node:assert";`,
    `test("T", () => { BODY });`,
    "assert.equal(A, B)",
  ],
  [
    "node:test through require",
    `const { describe, it } = require("node:test"); const { strictEqual } = require("assert");`,
    `describe("S", () => { it("T", () => { BODY }); });`,
    "strictEqual(A, B)",
  ],
  [
    "node:test's context",
    `import { test } from "node:test";`,
    `test("T", { timeout: 50 }, (t) => { BODY });`,
    "t.assert.strictEqual(A, B)",
  ],
  [
    "node:test's subtests",
    `import { test } from "node:test"; import { strict as assert } from "node:assert";`,
    `test("S", async (t) => { await t.test("T", () => { BODY }); });`,
    "assert.deepEqual(A, B)",
  ],
  [
    "node:test with no title",
    `import { test } from "node:test"; import * as assert from "assert/strict";`,
    `test(function charges() { BODY });`,
    "assert.equal(A, B)",
  ],
  [
    "assert's strict member",
    `const test = require("node:test"); const assert = require("node:assert").strict;`,
    `test.it("T", () => { BODY });`,
    "assert.equal(A, B)",
  ],
  [
    "assert as a function",
    `import { it } from "node:test"; import must from "node:assert/strict";`,
    `it("T", () => { BODY });`,
    "must(A === B)",
  ],
  [
    "Mocha with chai's expect",
    `const { expect } = require("chai");`,
    `context("S", function () { specify("T", function () { this.timeout(50); BODY }); });`,
    "expect(A).to.deep.equal(B)",
  ],
  [
    "Mocha with chai's assert",
    `const assert = require("chai").assert;`,
    `suite("S", function () { test("T", function () { BODY }); });`,
    "assert.strictEqual(A, B)",
  ],
  [
    "Mocha with should",
    `require("chai").should();`,
    `it("T", function () { BODY }).timeout(50);`,
    "(A).should.equal(B)",
  ],
  [
    "Mocha with done",
    `import * as chai from "chai"; import { it } from "mocha";`,
    `it("T", (done) => { BODY; done(); });`,
    "chai.expect(A).to.eql(B)",
  ],
  [
    "Playwright",
    `import { test, expect } from "@playwright/test";`,
    `test.describe.serial("S", () => { test("T", { tag: "@a" }, async () => { BODY }); });`,
    "expect(A).toBe(B)",
  ],
  [
    "Playwright's steps",
    `import { test, expect } from "@playwright/test";`,
    `test("T", async () => { await test.step("S", async () => { BODY }); });`,
    "expect(A, 'due').toEqual(B)",
  ],
  ["Cypress", "", `it("T", () => { cy.visit("/").then(() => { BODY }); });`, "expect(A).to.eq(B)"],
  [
    "bun:test",
    `import { test, expect } from "bun:test";`,
    `test.if(process.platform === "linux")("T", () => { BODY });`,
    "expect(A).toBe(B)",
  ],
  ["AVA", `import test from "ava";`, `test.serial("T", (t) => { BODY });`, "t.is(A, B)"],
  [
    "AVA's macros",
    `import test from "ava";`,
    `const macro = test.macro((t, input) => { BODY });\ntest("T", macro, 1);`,
    "t.deepEqual(A, B)",
  ],
  ["tap", `import tap from "tap";`, `tap.test("T", async (t) => { BODY });`, "t.same(A, B)"],
  [
    "tap's named export",
    `const { test } = require("tap");`,
    `test("T", (child) => { BODY; child.end(); });`,
    "child.equal(A, B)",
  ],
  [
    "tape",
    `const tape = require("tape");`,
    `tape("T", function (assert) { BODY; assert.end(); });`,
    "assert.deepEqual(A, B)",
  ],
  [
    "tape's subtests",
    `import test from "tape";`,
    `test("S", (t) => { t.test("T", (st) => { BODY; st.end(); }); t.end(); });`,
    "st.equal(A, B, 'due')",
  ],
  [
    "Deno",
    `import { assertEquals } from "jsr:@std/assert@1";`,
    `Deno.test("T", () => { BODY });`,
    "assertEquals(A, B)",
  ],
  [
    "Deno's definition object",
    `import { assertStrictEquals } from "@std/assert";`,
    `Deno.test({ name: "T", fn() { BODY } });`,
    "assertStrictEquals(A, B)",
  ],
  [
    "Deno's steps",
    `import { assertEquals } from "https://deno.land/std@0.224.0/assert/mod.ts";`,
    `Deno.test("S", async (t) => { await t.step("T", () => { BODY }); });`,
    "assertEquals(A, B)",
  ],
  [
    "Deno's BDD module",
    `import { it } from "@std/testing/bdd"; import { expect } from "@std/expect";`,
    `it("T", () => { BODY });`,
    "expect(A).toBe(B)",
  ],
];

const RECORDS_FAILURES = /^(AVA|tap)/;

describe.each(RUNNERS)("%s", (name, imports, declaration, equality) => {
  const equal = (actual: string, expected: string) => equality.replace(/\bA\b/, actual).replace(/\bB\b/, expected);
  const options: TableOptions = {
    prelude: SUBJECT_IMPORTS + imports,
    wrapper: declaration.replace('"T"', '"follows the lending rules"').replace(/BODY;?/, "\nBODY\n"),
  };
  cases(
    options,
    `
# a value against itself
  const due = fine(3);
- «${equal("due", "due")}»;
+ ${equal("due", "60")};
> no-tautological-assertion
# a loop over a result
  ${equal("fine(1)", "20")};
  const books = search("a");
+ ${equal("books.length", "2")};
  for (const book of «books») ${equal("book.year", "1990")};
> no-vacuous-loop
# a condition on a result
  ${equal("fine(1)", "20")};
  const book = find("x");
+ ${equal("book.late", "true")};
  if («book.late») ${equal("book.fine", "20")};
> no-vacuous-conditional
# an empty catch
  try { ${equal("fine(3)", "60")}; } catch {}
${RECORDS_FAILURES.test(name) ? "" : "> no-swallowed-assertion"}
`,
  );
});
