import { describe } from "vitest";
import { cases, SUBJECT_IMPORTS } from "../../support/lint.js";

// Sound tests of real suites that look as if they checked little, each beside the defect that it resembles.

describe("what the code under test does not decide", () =>
  cases(
    { rule: "no-vacuous-conditional" },
    `
# whether another program is installed
  import { spawnSync } from "node:child_process";
- if («spawnSync("node", ["bin/lend.js", "--version"]).status !== 0») return;
+ if (spawnSync("bun", ["--version"]).status !== 0) return;
  expect(fine(1)).toBe(20);
# which events a listener gets, if it only reports failures
  await new Promise((resolve, reject) => {
    const shelf = new Shelf();
    shelf.on("moved", ({ from }) => {
      try { if («from») expect(from).toBe("desk"); } catch (error) { reject(error); }
-     resolve();
    });
    shelf.on("full", resolve);
  });
`,
  ));

describe("checks that look idle", () =>
  cases(
    { rule: "require-meaningful-assertion" },
    `
# a boolean whose type proves something
- const isSame: boolean = true;
+ const isSame: IsSame<Shelf, Card> = true;
  «expect(isSame).toBe(true)»;
> no-tautological-assertion
# a spy that was never called with something
  const look = vi.fn();
  expect(visit(look)).toBe("done");
- for (const [book] of «look.mock.calls») expect(book.id).toBe("x");
+ for (const [book] of look.mock.calls) expect(book.id).not.toBe("x");
> no-vacuous-loop
# every item is not something
+ expect(check("x").verdict).toBe("pass");
  expect(«search("a")».every((book) => book.id !== "x")).toBe(true);
> no-vacuous-loop
# the type of an optional field
  const book = find("x");
  expect(book.id).toBe("x");
- if («book.note !== undefined») expect(book.note).toBe("torn");
+ if (book.note !== undefined) expect(typeof book.note).toBe("string");
> no-vacuous-conditional
# a catch that allows only a clean exit
  import { execFileSync } from "node:child_process";
  it("exits as it should", () => {
-   try { execFileSync("./lend"); } catch (error) { expect(error.status).toBe(2); }
+   try { execFileSync("./lend"); } catch (error) { expect(error.status).toBe(0); }
  });
> no-vacuous-conditional
# a copy of the subject that logs to a spied console
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const shelf = { close() { console.warn("closed"); } };
  shelf.close();
  expect(warn).toHaveBeenCalledWith("closed");
> require-subject
# a stub that is there to trip
- sinon.stub(Shelf.prototype, "load").throws(new Error("offline"));
+ sinon.stub(Shelf.prototype, "load").throws(new Error("load should not be called"));
  new Shelf({ lazy: true });
# a suite that makes not throwing the contract
- describe("slugs", () => {
+ describe("slug never throws", () => {
    it(«"takes the longest title"», () => { expect(() => slug("a".repeat(9000))).not.toThrow(); });
  });
`,
  ));

describe("elapsed time", () =>
  cases(
    { rule: "no-wall-clock", rules: ["no-wall-clock"] },
    `
# a guard against backtracking
- it("makes a slug", () => {
+ it("makes a slug without backtracking", () => {
    const start = Date.now();
    slug("a".repeat(9000));
    expect(Date.now() - start).toBeLessThan(100);
  });
> a slow machine
# the time that another process takes
  import { execFileSync } from "node:child_process";
  const start = Date.now();
- slug("A");
+ execFileSync("./lend");
  expect(Date.now() - start).toBeLessThan(100);
# a time in a text that is searched for something else
  const line = \`\${new Date().toISOString()} \${slug("A")}\`;
- expect(slug("A")).toContain(line);
+ expect(line).toContain("a");
# an old time that is read back
  const old = Date.now() - 5000;
  await lend("x");
- expect(find("x").seen).toBe(Date.now() - 5000);
+ expect(find("x").seen).toBe(old);
# a wait that is measured
  const start = Date.now();
  await lend("x");
  expect(Date.now() - start).toBeGreaterThan(200);
> takes that long
`,
  ));

describe("what seems always to hold", () =>
  cases(
    { rule: "no-tautological-assertion" },
    `
# an export that can be constructed
- it("makes a shelf", () => { «assert.ok(new Shelf())»; });
+ it("exports the Shelf class", () => { assert.ok(new Shelf()); });
# a variable that a type test has to use
+ // @ts-expect-error
  const shelf = new Shelf(3);
  «expect(shelf).toBeDefined()»;
# two results that agree, beside two that do not
+ expect(stamp({})).not.toEqual(stamp({}));
  «expect(page(1)).toEqual(page(1))»;
# a list of all three states
- «expect([true, false]).toContain(find("x").late)»;
+ expect([true, false, null]).toContain(find("x").late);
> no-loose-assertion
# an assertion library that no table lists
  import assume from "assume";
- fine(1);
+ assume(fine(1)).equals(20);
> require-meaningful-assertion
=== package.json
{ "devDependencies": { "assume": "2" } }
# a package that the file calls expect
+ const expect = require("expect.js");
  const options = { days: 1 };
  fine(options);
+ expect(options).not.to.have.property("id");
> require-meaningful-assertion
=== package.json
{ "devDependencies": { "expect.js": "0.3" } }
# an event that is waited for
- await new Shelf().load("full");
+ await new Shelf().once("full");
> require-meaningful-assertion
`,
  ));

describe("guards that are written another way", () =>
  cases(
    { rule: "no-vacuous-conditional" },
    `
# a key that is asserted to be missing
  const found = find("x");
+ expect("error" in found).toBe(false);
  if («!("error" in found)») expect(found.id).toBe("x");
# the same, before an early return
  const found = find("x");
+ expect(found).not.toHaveProperty("error");
  if («"error" in found») return;
  expect(found.id).toBe("x");
# one key of a union that stands for another
  const found = find("x");
+ assert.ok(!("error" in found));
  if («"id" in found») expect(found.id).toBe("x");
# a length that a helper waits for
  async function until(holds) { while (!holds()) await lend("x"); }
  const shelf = new Shelf();
+ await until(() => shelf.books.length === 2);
  assert.ok(«shelf.books».every((book) => book.late));
> no-vacuous-loop
# a file that has to be there
  import { access } from "node:fs/promises";
  it(«"returns the log to its folder"», async () => {
-   await expect(lend("x")).resolves.not.toThrow();
+   await lend("x");
+   await expect(access("loans.log")).resolves.not.toThrow();
  });
> require-meaningful-assertion
# a validator, which has no result
  it(«"reads the namespaced form"», () => {
-   expect(() => parse("a:b")).not.toThrow();
+   expect(() => check("a:b")).not.toThrow();
  });
> require-meaningful-assertion
# not null, where null is the other answer
+ it("refuses a lost book", () => { expect(find("lost")).toBeNull(); });
  it(«"locates a shelved book"», () => { expect(find("x")).not.toBeNull(); });
> require-meaningful-assertion
# equal results as the control beside unequal ones
+ expect(page(1)).not.toEqual(page(2));
  «expect(page(1)).toEqual(page(1))»;
> no-tautological-assertion
`,
  ));

describe("Bun", () =>
  cases(
    { rule: "no-floating-assertion", prelude: SUBJECT_IMPORTS },
    `
# fails a test on an assertion that is not awaited
- import { expect, it } from "@jest/globals";
+ import { expect, it } from "bun:test";
  «expect(lend("")).rejects.toThrow("empty")»;
`,
  ));
