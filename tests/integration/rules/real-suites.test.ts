import { describe } from "vitest";
import { cases, dialect } from "../../support/lint.js";

// Ways of writing that real suites use, each beside the defect that it resembles.

describe("tautologies", () =>
  cases(
    { rule: "no-tautological-assertion" },
    `
# a fresh object, read to see whether its prototype was polluted
  parse('{"__proto__": {"admin": true}}');
- «expect({ admin: false }.admin).toBe(false)»;
+ expect({}.admin).toBeUndefined();
# two results that are equal and yet separate copies
  const [first, second] = [page(1), page(1)];
+ expect(first).not.toBe(second);
  «expect(first).toEqual(second)»;
# the same call on objects whose keys are in another order
- «expect(page({ a: 1, b: 2 })).toEqual(page({ a: 1, b: 2 }))»;
+ expect(page({ a: 1, b: 2 })).toEqual(page({ b: 2, a: 1 }));
# a length that is spelt out as a note on the input
  const title = "Emma";
- «expect(title).toBe("Emma")»;
+ expect(title.length).toBe(4);
  expect(slug(title)).toBe("emma");
# a wrapper round an assertion that works
- «expect(fine(1) === 20)»;
+ expect(expect(fine(1)).toBe(20));
> no-incomplete-assertion
# a thenable that settles to itself
  const shelf = page(1);
- «expect(shelf).toBe(shelf)»;
+ expect(await shelf).toBe(shelf);
# an order that promise handlers record
  const order = [];
- order.push("lent");
- await lend("x");
+ await lend("x").then(() => order.push("lent"));
  «expect(order).toEqual(["lent"])»;
# a flag that a helper's callback sets
  import { whileOpen } from "./support/hours";
  let ran = false;
- ran = true;
- whileOpen(() => {});
+ whileOpen(() => { ran = true; });
  «expect(ran).toBe(true)»;
=== tests/support/hours.js
export function whileOpen(work) { work(); }
`,
  ));

describe("conditions and loops", () =>
  cases(
    { rule: "no-vacuous-conditional" },
    `
# a way out that says the test does not apply
  const result = check("1");
  if («!result.data») {
+   console.warn("No parser here, skipping");
    return;
  }
  expect(result.data).toBe(1);
# narrowing by shape after the value was asserted
  const book = find("x");
+ expect(book).toBeDefined();
  if («book && typeof book === "object" && "year" in book») expect(book.year).toBe(1990);
# a handler of a request that the test then waits for
  visit(«(book) =>» { expect(book.year).toBe(1990); });
+ await loans();
# a gate on the version of a server
- if («!page(1).ready») return;
+ if (page(1).serverVersion < 4) return;
  expect(fine(1)).toBe(20);
# a list that is filled in step with one whose length is asserted
  const [ids, books] = [[], []];
  visit((book) => { ids.push(book.id); books.push(book); });
+ expect(ids).toHaveLength(2);
  for (const book of «books») expect(book.year).toBe(1990);
> no-vacuous-loop
# a chain that fake timers run to its end
  vi.useFakeTimers();
  lend("x").then((book) => { expect(book.id).toBe("x"); });
+ await vi.runAllTimersAsync();
> no-floating-assertion
# a scan for a key that should not be there
- for (const book of «search("a")») expect(book).toHaveProperty("year");
+ for (const book of search("a")) expect(book).not.toHaveProperty("secret");
> no-vacuous-loop
# a list that a spy fills, when the spy is known to have run
  const seen = [];
  const look = vi.fn((book) => seen.push(book));
  visit(look);
+ expect(look).toHaveBeenCalled();
  for (const book of «seen») expect(book.year).toBe(1990);
> no-vacuous-loop
`,
  ));

describe("node:test with a plan", () =>
  cases(
    dialect(`import { test } from "node:test";`, `test("refuses blanks", (t) => {\nBODY\n});`),
    `
# a fail marker that would be one assertion too many
+ t.plan(1);
  try { parse(""); «t.assert.fail()»; } catch (error) { t.assert.ok(error); }
> no-swallowed-assertion
`,
  ));

describe("Mocha with chai, sinon and supertest", () =>
  cases(
    dialect(
      `import { expect } from "chai"; import sinon from "sinon"; import request from "supertest"; import after from "after";`,
      `it("lists the loans of a member", async function () {\nBODY\n});`,
    ),
    `
# should on a spy
  const look = sinon.spy();
  visit(look);
+ look.should.have.been.calledOnce;
> require-meaningful-assertion
# a chain that goes on after a rejection
- «expect(lend("")).to.be.rejected»;
+ await expect(lend("")).to.be.rejectedWith(Error).which.eventually.has.property("code", 7);
> no-floating-assertion
# an empty then on the way to a clean-up
- «lend("x").should.be.fulfilled»;
+ return lend("x").should.be.rejected.then().finally(() => sinon.restore());
> no-floating-assertion
# a request that a counted callback sends
  it("answers twice", (done) => {
-   «request(find("app")).get("/").expect(404)»;
-   done();
+   const twice = after(2, done);
+   request(find("app")).get("/").expect(404, twice);
+   request(find("app")).query("/").expect(404, twice);
  });
> no-floating-assertion
`,
  ));

describe("AVA", () =>
  cases(
    dialect(`import test from "ava";`, "BODY"),
    `
# a macro object that passes the subject to the test
  const withFines = { async exec(t, run) { await run(t, fine); } };
- test("charges by the day", withFines, (t, charge) => { «t.is(20, 20)»; });
+ test("charges by the day", withFines, (t, charge) => { t.is(charge(1), 20); });
> no-tautological-assertion
`,
  ));

describe("a test function that a factory builds", () =>
  cases(
    dialect(`import { expect } from "vitest"; import { labelled } from "reporting";`, "BODY"),
    `
# is known by the name that the file gives it
  const test = labelled.epic("Loans");
- test("charges by the day", () => { «expect(fine(1))»; });
+ test.skip("charges by the day", () => { expect(fine(1)); });
> no-incomplete-assertion
`,
  ));

describe("titles", () =>
  cases(
    { rule: "require-meaningful-assertion" },
    `
# not throwing, under a title that promises no result
- it(«"joins the words of a title"», () => { expect(() => slug("A B")).not.toThrow(); });
+ it("Greek letter support", () => { expect(() => slug("Ω")).not.toThrow(); });
# a method whose job is to throw
  it(«"reads a nested order"», () => {
-   page(1).describe({ id: 1 });
+   page(1).parse({ id: 1 });
  });
# a comment that gives the contract
  it(«"stamps a blank book"», () => {
+   // Should not throw.
    stamp({});
  });
`,
  ));
