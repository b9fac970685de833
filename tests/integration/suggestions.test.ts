import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { tryEdits } from "../support/edits.js";
import { writeProject } from "../support/project.js";

const SHOP = `
export const load = (db) => db.fetch();
export const save = (db) => db.store();
export const listed = (db): Row[] => db.fetch();
export const fetched = async (db): Promise<Array<Row>> => db.fetch();
export const either = (db): Row[] | Set<Row> => db.fetch();
export const live = (db) => db.rows.filter((row) => row.live);
export function* streamed(db) { yield* db.rows; }
`;

const IMPORTS = `import * as shop from "../src/shop.js";\n`;

/**
 * Takes a diff: lines that start with `-` are only in the file before the edit, and those with `+` only after it.
 * Gives what the edits really made of the file, and what the diff says.
 */
function mend(diff: string, restyle = (text: string) => text) {
  const side = (dropped: string) =>
    restyle(
      diff
        .split("\n")
        .filter((line) => !line.startsWith(dropped))
        .map((line) => line.replace(/^[+-]/, " "))
        .join("\n"),
    );
  const root = writeProject({ "src/shop.ts": SHOP });
  const { reports, outcomes } = tryEdits(root, join(root, "tests/shop.test.ts"), side("+"));
  return { reports, actual: outcomes.map(({ text, faults }) => ({ text, faults })), wanted: side("-") };
}

/** A test round the lines of a diff, which are indented by two, the sign included. */
function inTest(body: string, head = "", params = ""): string {
  const lines = body.replace(/^\n|\n\s*$/g, "");
  return `${IMPORTS}${head}\ntest("sells", async (${params}) => {\n${lines}\n});\n`;
}

const LOOPS = {
  "an array, by its type": `
  const rows = shop.listed(1);
+ expect(rows.length).toBeGreaterThan(0);
  for (const row of rows) expect(row.live).toBe(true);`,
  "an array, by the type that is promised": `
  const rows = await shop.fetched(1);
+ expect(rows.length).toBeGreaterThan(0);
  rows.forEach((row) => expect(row.live).toBe(true));`,
  "an array, by how it is made": `
  const rows = shop.live(1);
+ expect(rows.length).toBeGreaterThan(0);
  for (const row of rows) expect(row.live).toBe(true);`,
  "an array in JSON": `
  const page = await shop.load(1).json();
+ expect(page.rows.length).toBeGreaterThan(0);
  for (const row of page.rows) expect(row.live).toBe(true);`,
  "what may be a set": `
  const rows = shop.either(1);
+ expect([...rows].length).toBeGreaterThan(0);
  for (const row of rows) expect(row.live).toBe(true);`,
  "a generator, which counting would use up": `
  const rows = shop.streamed(1);
- for (const row of rows) expect(row.live).toBe(true);
+ const items = [...rows];
+ expect(items.length).toBeGreaterThan(0);
+ for (const row of items) expect(row.live).toBe(true);`,
  "a call that must not run twice, where the usual name is taken": `
  const items = 2;
- for (const row of await shop.save(items)) expect(row.live).toBe(true);
+ const items2 = [...(await shop.save(items))];
+ expect(items2.length).toBeGreaterThan(0);
+ for (const row of items2) expect(row.live).toBe(true);`,
  "what may be missing": `
  const page = shop.load(1);
+ expect([...(page.rows ?? [])].length).toBeGreaterThan(0);
  page.rows?.forEach((row) => expect(row.live).toBe(true));`,
  "an object's keys": `
  const stock = shop.load(1);
+ expect(Object.keys(stock).length).toBeGreaterThan(0);
  for (const name in stock) expect(stock[name]).toBe(1);`,
  "every()": `
  const rows = shop.load(1);
+ expect(rows.length).toBeGreaterThan(0);
  expect(rows.every((row) => row.live)).toBe(true);`,
  "a loop that a directive belongs to": `
  const rows = shop.listed(1);
  // All are live.
+ expect(rows.length).toBeGreaterThan(0);
  // @ts-expect-error
  for (const row of rows) expect(row.live).toBe(true);`,
};

const OTHERS = {
  "asserts a condition": `
  const sale = shop.load(1);
+ expect(sale.ok).toBeTruthy();
  if (sale.ok) {
    expect(sale.total).toBe(3);
  }`,
  "asserts the opposite of an early return's condition": `
  const sale = shop.load(1);
+ expect(sale.error).toBeFalsy();
  if (sale.error) return;
  expect(sale.total).toBe(3);`,
  "evaluates a condition with an effect only once": `
  const cart = shop.load(1);
- if (cart.remove("tea")) expect(cart.total).toBe(3);
+ const outcome = cart.remove("tea");
+ expect(outcome).toBeTruthy();
+ if (outcome) expect(cart.total).toBe(3);`,
  "fails a try that does not throw, out of the catch's reach": `
+ let threw = false;
  try {
    shop.save(1);
  } catch (error) {
+   threw = true;
    expect(error.code).toBe("FULL");
  } // The shelf is full.
+ if (!threw) throw new Error("Expected an error, but nothing was thrown");`,
  "fails a promise that does not reject": `
- await shop.save(1).catch((error) => expect(error.code).toBe("FULL"));
+ await shop.save(1).then(() => { throw new Error("Expected an error, but nothing was thrown"); }, (error) => expect(error.code).toBe("FULL"));`,
  "rethrows after the comments of a catch, naming the error": `
  try {
    expect(shop.load(1)).toBe(3);
- } catch {
+ } catch (error) {
    // Flaky.
+   throw error;
  }`,
  "rethrows in place of a return": `
  try {
    expect(shop.load(1)).toBe(3);
  } catch (problem) {
-   return;
+   throw problem;
  }`,
  "rethrows after a statement that ends in a brace": `
- try { expect(shop.load(1)).toBe(3); } catch (error) { const seen = { error } }
+ try { expect(shop.load(1)).toBe(3); } catch (error) { const seen = { error }; throw error; }`,
  "rethrows from a promise's handler": `
- await shop.load(1).then((total) => expect(total).toBe(3)).catch(() => {});
+ await shop.load(1).then((total) => expect(total).toBe(3)).catch((error) => { throw error; });`,
  "calls a matcher": `
- expect(shop.load(1)).toBeNull;
+ expect(shop.load(1)).toBeNull();`,
  "calls a promise's matcher, and awaits it": `
- expect(shop.load(1)).rejects.toThrow;
+ await expect(shop.load(1)).rejects.toThrow();`,
  "awaits all of an async forEach": `
- [1, 2].forEach(async (id) => expect(await shop.load(id)).toBe(3));
+ await Promise.all([1, 2].map(async (id) => expect(await shop.load(id)).toBe(3)));`,
  "tightens a matcher": `
- expect(shop.load(1).length).toBeGreaterThanOrEqual(0);
+ expect(shop.load(1).length).toBeGreaterThan(0);`,
  "tightens chai's bound": `
- expect(shop.load(1).length).to.be.at.least(0);
+ expect(shop.load(1).length).to.be.above(0);`,
  "tightens an operator": `
- expect(shop.load(1).length /* rows */ > -1).toBe(true);
+ expect(shop.load(1).length /* rows */ > 0).toBe(true);`,
  "removes a stub with its line": `
- vi.spyOn(shop, "load").mockReturnValue(3);
  expect(shop.load(1)).toBe(3);`,
  "removes the stub of an instance's method": `
  const till = new shop.Till();
- vi.spyOn(till, "total").mockReturnValue(3);
  expect(till.total()).toBe(3);`,
};

const ASYNC = `${IMPORTS}
-test("sells", () => {
-  expect(shop.load(1)).resolves.toBe(3);
+test("sells", async () => {
+  await expect(shop.load(1)).resolves.toBe(3);
 });
`;

const LOCATOR = inTest(
  `
- expect(page.getByText("Sold")).toBeVisible;
+ await expect(page.getByText("Sold")).toBeVisible();`,
  'import { expect, test } from "@playwright/test";',
  "{ page }",
);

const DIFFS = [
  ...Object.entries(LOOPS).map(([title, body]) => [`guards ${title}`, inTest(body)] as const),
  ...Object.entries(OTHERS).map(([title, body]) => [title, inTest(body)] as const),
  ["awaits an assertion, making the test async", ASYNC] as const,
  ["calls a locator's matcher, and awaits it", LOCATOR] as const,
];

describe.for([
  { style: "a plain file", restyle: (text: string) => text },
  { style: "CRLF with a byte-order mark", restyle: (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}` },
  { style: "single quotes and tabs", restyle: (text: string) => text.replaceAll('"', "'").replaceAll("  ", "\t") },
])("in $style, a suggestion", ({ restyle }) => {
  test.for(DIFFS)("%s", ([, diff]) => {
    const { actual, wanted } = mend(diff, restyle);
    expect(actual).toEqual([{ text: wanted, faults: [] }]);
  });
});

test("a file without semicolons gets none", () => {
  const diff = inTest(OTHERS["fails a try that does not throw, out of the catch's reach"]);
  const { actual, wanted } = mend(diff, (text) => text.replaceAll(";", ""));
  expect(actual).toEqual([{ text: wanted, faults: [] }]);
});

const THROWS = 'if (rows.length === 0) throw new Error("Expected at least one item")';

test.for([
  ['import { expect } from "chai";', "expect(row).to.equal(1)", "expect(rows.length).to.be.above(0)"],
  ['import chai from "chai";', "chai.expect(row).to.equal(1)", "chai.expect(rows.length).to.be.above(0)"],
  ['import { test } from "vitest";', "t.expect(row).toBe(1)", "t.expect(rows.length).toBeGreaterThan(0)"],
  ['import { expect } from "vitest";', "expect.soft(row).toBe(1)", "expect(rows.length).toBeGreaterThan(0)"],
  ['import assert from "node:assert";', "assert.strictEqual(row, 1)", "assert.ok(rows.length > 0)"],
  ['import assert from "node:assert";', "assert(row === 1)", "assert(rows.length > 0)"],
  ['import { test } from "node:test";', "t.assert.equal(row, 1)", "t.assert.ok(rows.length > 0)"],
  ['import { test } from "tap";', "t.equal(row, 1)", "t.ok(rows.length > 0)"],
  ['import { test } from "tape";', "t.deepEqual(row, 1)", "t.assert(rows.length > 0)"],
  ['import { equal } from "node:assert";', "equal(row, 1)", THROWS],
  ['import "chai/register-should";', "row.should.equal(1)", THROWS],
  ['import sinon from "sinon";', "sinon.assert.calledOnce(row)", THROWS],
  [
    'import { expect } from "vitest"; const check = (row) => expect(row).toBe(1);',
    "check(row)",
    "expect(rows.length).toBeGreaterThan(0)",
  ],
  ["", '{ const { expect } = await import("vitest"); expect(row).toBe(1); }', THROWS],
] as const)("after `%s`, a loop of `%s` is guarded by `%s`", ([head, assertion, guard]) => {
  const body = `  const rows = shop.listed(1);\n+ ${guard};\n  for (const row of rows) ${assertion};`;
  const { actual, wanted } = mend(inTest(body, head, head.includes("test }") ? "t" : ""));
  expect(actual).toEqual([{ text: wanted, faults: [] }]);
});

test("a condition that is quoted in a message stays text", () => {
  const body = `
  const sale = shop.load(1);
+ if (!(sale.note === 'a"\\n')) throw new Error("Expected sale.note === 'a\\"\\\\n' to be true");
  if (sale.note === 'a"\\n') equal(sale.total, 3);`;
  const { actual, wanted } = mend(inTest(body, 'import { equal } from "node:assert";'));
  expect(actual).toEqual([{ text: wanted, faults: [] }]);
});

test.for([
  ["a matcher needs an argument", "expect(shop.load(1)).toBe;"],
  [
    "a stub stands for no project code",
    'vi.spyOn(process, "exit").mockReturnValue(1); expect(process.exit()).toBe(1);',
  ],
  ["a set has no `map` to await", "new Set([1]).forEach(async (id) => expect(await shop.load(id)).toBe(3));"],
  ["counting would use up a stream", "for await (const row of shop.load(1)) expect(row).toBe(1);"],
  ["the catch also gets the expected error", "try { shop.save(1); expect.fail(); } catch {}"],
  ["an awaiting callback would float", "[1].forEach((id) => { expect(shop.load(id)).resolves.toBe(3); });"],
  [
    "the statement itself declares the collection",
    "const rows = shop.load(1), ok = rows.every((row) => row.live); expect(ok).toBe(true);",
  ],
] as const)("there is a report and no suggestion where %s", ([, body]) => {
  expect(mend(inTest(body))).toMatchObject({ reports: 1, actual: [] });
});
