import fc from "fast-check";
import { format } from "prettier";
import { expect, test } from "vitest";
import { lint, PRELUDE } from "../support/lint.js";

/**
 * `$a` and `$b` are variables, `:T` is a place for a type, and `CHECK(…)` holds an assertion that uses at most `$a`.
 * The rule is the one that reports the test.
 */
const TESTS: readonly (readonly [body: string, rule?: string])[] = [
  ["const $a:T = fine(3); CHECK(expect($a).toBe(60));"],
  ["const $a:T = fine(3); CHECK(expect($a).toBe($a));", "no-tautological-assertion"],
  ["const $a:T = { year: 1990 }; fine(1); CHECK(expect($a.year).toBe(1990));", "no-tautological-assertion"],
  ["const $a:T = { year: 1990 }; stamp($a); CHECK(expect($a.year).toBe(1990));"],
  ["const $a:T = new Shelf(); CHECK(assert.ok($a));", "no-tautological-assertion"],
  ['const $a:T = search("a"); CHECK(expect($a.length).toBeGreaterThanOrEqual(0));', "no-loose-assertion"],
  ['const $a:T = slug("A"); CHECK(assert.match($a, /.*/));', "no-loose-assertion"],
  ['const $b:T = search("a"); for (const $a of $b) { CHECK(expect($a.year).toBe(1990)); }', "no-vacuous-loop"],
  ["const $b:T = await loans(); $b.forEach(($a:T) => { CHECK(assert.equal($a.year, 1990)); });", "no-vacuous-loop"],
  ['const $a:T = search("a"); CHECK(expect($a).toHaveLength(2)); for (const $b of $a) expect($b.year).toBe(1990);'],
  ['const $a:T = find("x"); if ($a) { CHECK(expect($a.year).toBe(1990)); }', "no-vacuous-conditional"],
  ['const $a:T = check("1"); CHECK(expect($a.success).toBe(true)); if ($a.success) expect($a.data).toBe(1);'],
  ['try { parse(""); } catch ($a) { CHECK(expect($a.message).toBe("empty")); }', "no-vacuous-conditional"],
  ['try { parse(""); assert.fail(); } catch ($a) { CHECK(expect($a).toBeInstanceOf(RangeError)); }'],
  [
    "const $a:T = fine(3); try { CHECK(expect($a).toBe(60)); } catch ($b) { console.log($b); }",
    "no-swallowed-assertion",
  ],
  ["const $a:T = fine(3); try { CHECK(expect($a).toBe(60)); } catch ($b) { throw $b; }"],
  ['const $a:T = find("x"); CHECK(expect($a).toBeNull);', "no-incomplete-assertion"],
  ['const $a:T = lend("x"); CHECK(expect($a).resolves.toBe(1));', "no-floating-assertion"],
  ['lend("x").then(($a:T) => { CHECK(expect($a).toBe(1)); });', "no-floating-assertion"],
  ['await lend("x").then(($a:T) => { CHECK(expect($a).toBe(1)); });'],
  ["const $a:T = page(1); CHECK(expect($a).toBeDefined());", "require-meaningful-assertion"],
  ["const $a:T = page(1); CHECK(assert.ok($a));", "require-meaningful-assertion"],
  ["const $a:T = isLate(20); CHECK(assert.ok($a));"],
  ["const $b:T = vi.fn(() => 60); const $a:T = $b(3); CHECK(expect($a).toBe(60));", "no-mocked-subject"],
  ["const $a:T = vi.fn(); visit($a); CHECK(expect($a).toHaveBeenCalledTimes(2));"],
  ["const $b = (days:T) => days * 20; const $a:T = $b(3); CHECK(expect($a).toBe(60));", "require-subject"],
];

// Some of these suggest a meaning that the value does not have.
const NAMES = ["x", "result", "expected", "actual", "mock", "stub", "error", "done", "t", "items", "response", "ünï"];

// A faulty statement in another file is not this file's to report, and a support file's function counts as a subject.
const NEEDS_OWN_FILE = /toBeNull\)|resolves|days \* 20/;

const variation = fc.record({
  names: fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 2 }),
  type: fc.constantFrom("", ": any", ": Readonly<Thing>"),
  cast: fc.constantFrom("$a", "$a!", "($a as Thing)", "($a satisfies unknown)"),
  helper: fc.constantFrom("none", "function", "arrow", "imported"),
  helperName: fc.constantFrom("verify", "look", "expectRight", "build"),
  layout: fc.option(
    fc.record({
      printWidth: fc.constantFrom(20, 200),
      semi: fc.boolean(),
      singleQuote: fc.boolean(),
      useTabs: fc.boolean(),
      endOfLine: fc.constantFrom("lf" as const, "crlf" as const),
    }),
  ),
});

test.each(TESTS.map(([body, rule]) => ({ body, rules: rule ? [rule] : [] })))(
  "names, layout, types and helpers do not change the verdict on $body",
  async ({ body, rules }) => {
    const property = fc.asyncProperty(variation, async ({ names, type, cast, helper, helperName, layout }) => {
      fc.pre(helper !== "imported" || !NEEDS_OWN_FILE.test(body));
      const fill = (code: string) =>
        code.replaceAll("$a", names[0]!).replaceAll("$b", names[1]!).replaceAll(":T", type);
      const [marker, check] = /CHECK\((.*?)\);/.exec(body)!;
      const assertion = check!.replace("$a", () => cast);
      const definition = `function ${helperName}($a:T) { ${assertion}; }`;
      const above = {
        none: "",
        function: definition,
        arrow: `const ${helperName} = ($a:T) => { ${assertion}; };`,
        imported: `import { ${helperName} } from "./support/checks";`,
      }[helper];
      const moved = body.replace(marker, () => (helper === "none" ? `${assertion};` : `${helperName}($a);`));
      const code = fill(`${PRELUDE}${above}\nit("follows the lending rules", async () => { ${moved} });`);
      const support = fill(`import assert from "node:assert"; import { expect } from "vitest"; export ${definition}`);

      const problems = lint(layout ? await format(code, { ...layout, parser: "typescript" }) : code, {
        files: helper === "imported" ? { "tests/support/checks.ts": support } : {},
      });

      expect(problems.map(({ rule }) => rule)).toEqual(rules);
    });
    await fc.assert(property, { seed: 61, numRuns: 12 });
  },
);
