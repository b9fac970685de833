import { expect, test } from "vitest";
import { CAN_FAIL_RULES, lint } from "../support/lint.js";
import { runTests } from "../support/runners.js";

const WORKING = `
export const fine = (days) => days * 20;
export const overdue = () => [{ id: "x", days: 20 }];
export const find = (id) => ({ id, year: 1990 });
export function parse(text) { if (!text) throw new RangeError("empty"); return text; }
export const lend = async (id) => { if (!id) throw new RangeError("unknown"); };
export const desk = { greet: (name) => "Hello, " + name };
export const app = (request, response) => response.writeHead(404).end();
`;

const BROKEN = `
export const fine = () => 7;
export const overdue = () => [];
export const find = () => undefined;
export const parse = (text) => text;
export const lend = async () => {};
export const desk = { greet: () => "" };
export const app = (request, response) => response.writeHead(500).end();
`;

const IMPORTS = `import request from "supertest";
import { expect, it, vi } from "vitest";
import { app, desk, find, fine, lend, overdue, parse } from "../src/desk.js";
`;

/** `mended` stands in where the rule has no suggestion, and shows that the subject is broken for this test. */
const PROOFS: readonly { rule: string; body: string; mended?: string }[] = [
  {
    rule: "no-tautological-assertion",
    body: "expect(fine(3)).toBe(fine(3));",
    mended: "expect(fine(3)).toBe(60);",
  },
  { rule: "no-loose-assertion", body: "expect(overdue().length).toBeGreaterThanOrEqual(0);" },
  {
    rule: "no-vacuous-loop",
    body: "const loans = overdue();\nfor (const loan of loans) expect(loan.days).toBe(20);",
  },
  { rule: "no-vacuous-conditional", body: `const book = find("x");\nif (book) expect(book.year).toBe(1990);` },
  {
    rule: "no-vacuous-conditional",
    body: `try {\nparse("");\n} catch (error) {\nexpect(error.message).toBe("empty");\n}`,
  },
  { rule: "no-vacuous-conditional", body: `await lend("").catch((error) => expect(error.message).toBe("unknown"));` },
  { rule: "no-swallowed-assertion", body: "try {\nexpect(fine(3)).toBe(60);\n} catch {}" },
  { rule: "no-incomplete-assertion", body: `expect(() => parse("")).toThrow;` },
  { rule: "no-floating-assertion", body: `request(app).get("/nowhere").expect(404);` },
  {
    rule: "require-meaningful-assertion",
    body: "expect(fine(3)).toBeDefined();",
    mended: "expect(fine(3)).toBe(60);",
  },
  {
    rule: "no-mocked-subject",
    body: `vi.spyOn(desk, "greet").mockReturnValue("Hello, Ann");\nexpect(desk.greet("Ann")).toBe("Hello, Ann");`,
  },
  {
    rule: "require-subject",
    body: "const charge = (days) => days * 20;\nexpect(charge(3)).toBe(60);",
    mended: "expect(fine(3)).toBe(60);",
  },
];

const asTest = (body: string) => `it("TITLE", async () => {\n${body}\n});\n`;
const problemsIn = (code: string) =>
  lint(IMPORTS + code, { path: "tests/desk.test.js", parser: "default", files: { "src/desk.js": WORKING } });

function mend({ body, mended }: (typeof PROOFS)[number]): string {
  return mended ? asTest(mended) : problemsIn(asTest(body))[0]!.suggested[0]!.slice(IMPORTS.length);
}

/** Runs the tests against both subjects, and says how each did on each. */
function runOnBoth(tests: readonly string[]) {
  const project = (name: string, subject: string) => ({
    [`${name}/src/desk.js`]: subject,
    [`${name}/tests/desk.test.js`]: IMPORTS + tests.map((code, at) => code.replace("TITLE", `${name} ${at}`)).join(""),
  });
  const { results, exitCode } = runTests("vitest", {
    "package.json": `{ "type": "module" }`,
    ...project("working", WORKING),
    ...project("broken", BROKEN),
  });
  const passes = PROOFS.map(({ rule }, at) => ({
    rule,
    working: results[`working ${at}`],
    broken: results[`broken ${at}`],
  }));
  return { passes, exitCode };
}

test("each of the ten rules has a proof", () => {
  expect(new Set(PROOFS.map(({ rule }) => rule))).toEqual(new Set(CAN_FAIL_RULES));
});

test.each(PROOFS)("$rule reports its test, and nothing once it is mended", (proof) => {
  expect(problemsIn(asTest(proof.body)).map(({ rule }) => rule)).toEqual([proof.rule]);
  expect(problemsIn(mend(proof))).toEqual([]);
});

test("the reported tests stay green on a broken subject", () => {
  const { passes, exitCode } = runOnBoth(PROOFS.map(({ body }) => asTest(body)));

  expect(passes).toEqual(PROOFS.map(({ rule }) => ({ rule, working: true, broken: true })));
  expect(exitCode).toBe(0);
});

test("once mended, they pass on the working subject and fail on the broken one", () => {
  const { passes } = runOnBoth(PROOFS.map(mend));

  expect(passes).toEqual(PROOFS.map(({ rule }) => ({ rule, working: true, broken: false })));
});
