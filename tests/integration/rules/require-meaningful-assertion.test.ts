import { cases } from "../../support/lint.js";

const rule = "require-meaningful-assertion";

cases(
  { rule },
  `
# no check
  it(«"charges by the day"», () => {
-   fine(3);
+   expect(fine(3)).toBe(60);
  });
> checks nothing
# only a log
  console.log(await lend("x"));
> checks nothing
# a comparison whose result is dropped
  fine(3) === 60;
> checks nothing
# a helper that checks nothing, whatever its name
  function expectFine(days) {
-   return fine(days);
+   expect(fine(days)).toBe(days * 20);
  }
  expectFine(3);
# an asserting helper that is never called
  const verify = () => expect(fine(3)).toBe(60);
- fine(3);
+ verify();
# an empty test
  it("charges by the day", () => {});
> checks nothing
# only defined
- expect(page(1)).toBeDefined();
+ expect(page(1)).toEqual({ number: 1 });
> checks only
# only defined, on what a function named find gives
  expect(find("x")).toBeDefined();
> checks only
# only not null and not undefined
  const book = await lend("x");
  expect(book).not.toBeNull();
  expect(book.id).not.toBeUndefined();
  expect(book.year).not.toBe(undefined);
  assert.notEqual(book.title, null);
  assert.ok(book.author !== undefined);
> checks only
# only truthy on what is no predicate
- expect(slug("A B")).toBeTruthy();
+ expect(isLate(20)).toBeTruthy();
# only ok on a result
- assert.ok(await lend("x"));
+ assert.ok((await lend("x")).year > 2000);
# only a result coerced to a boolean
  expect(!!page(1)).toBe(true);
> checks only
# only chai's exist and ok
  expect(page(1)).to.exist;
  expect(page(2)).to.be.ok;
> checks only
# only anything
  expect(page(1)).toEqual(expect.anything());
> checks only
# only resolves to something
  await expect(lend("x")).resolves.toBeDefined();
> checks only
# only does not throw
- expect(() => parse("1")).not.toThrow();
+ expect(() => parse("")).toThrow();
# only does not reject
  await assert.doesNotReject(lend("x"));
> checks only
# only status 200
  const response = await fetch("http://localhost:3000/books");
  expect(response.status).toBe(200);
+ expect(await response.json()).toEqual([]);
# only supertest's 200
  import request from "supertest";
  import { app } from "../src/app";
- await request(app).get("/books").expect(200);
+ await request(app).get("/books").expect(200, []);
# only exit code 0
  import { spawnSync } from "node:child_process";
  const { status } = spawnSync("node", ["src/cli.js", "list"]);
- assert.equal(status, 0);
+ assert.equal(status, 3);
# statuses that say something
  it("turns away a stranger", async () => { expect((await fetch("http://localhost/a")).status).toBe(401); });
  it("deletes a book", async () => { expect((await fetch("http://localhost/b")).status).toBe(204); });
# a 200 or a 0 that is no status
  it("charges for ten days", () => { expect(fine(10)).toBe(200); });
  it("counts an empty shelf", () => { expect(page(1).total).toBe(0); });
# a snapshot where snapshots are allowed
  expect(page(1)).toMatchSnapshot();
# titles that make not throwing the contract
  it("does not throw on blanks", () => { parse(" 1"); });
  it("doesn't crash on an unknown id", () => { expect(() => find("?")).not.toThrow(); });
  it("loads without errors", async () => { await loans(); });
  it("never rejects", async () => { await assert.doesNotReject(lend("?")); });
  it("tolerates a missing book", () => { stamp({}); });
# titles that make accepting or existing the contract
  it("accepts a number", () => { expect(() => parse("1")).not.toThrow(); });
  it("allows nested lists", () => { parse("[[]]"); });
  it("exports a search", () => { expect(search).toBeDefined(); });
  it("the index exists", () => { expect(index()).toBeTruthy(); });
  it("should be defined", () => { expect(find("x")).toBeDefined(); });
# predicates
  it("fills up", () => { assert.ok(new Shelf().isFull()); });
  it("hyphenates", () => { assert(slug("A B").includes("-")); });
  it("indexes by id", () => { expect(index().has("x")).toBeTruthy(); });
  it("reads a number", () => { expect(check("1").success).toBeTruthy(); });
  it("lists a late book", () => { expect(search("a").some((book) => book.late)).toBeTruthy(); });
  it("starts with a letter", () => { assert.ok(/^[a-z]/.test(slug("A"))); });
# a search of a result, asserted defined
  expect(search("a").find((book) => book.id === "x")).toBeDefined();
# checks of absence
  it("knows no such book", () => { expect(find("?")).toBeUndefined(); });
  it("has no owner", () => { expect(find("x").owner).toBeNull(); });
  it("is on time", () => { expect(isLate(1)).toBeFalsy(); });
# a weak check beside a strong one
  const book = find("x");
  expect(book).toBeDefined();
  expect(book.year).toBe(1990);
# a strong check in a hook after the test
+ afterEach(() => { expect(search("")).toHaveLength(0); });
  it("lends the last book", async () => { await lend("x"); });
# a throw as the check
  if (fine(3) !== 60) throw new Error("wrong fine");
# a promise that only an event settles
  const shelf = new Shelf();
  await new Promise((resolve) => { shelf.once("added", resolve); shelf.add({}); });
# a throwing query
  import { render, screen } from "@testing-library/react";
  render(page(1));
- screen.queryByText("Dune");
+ screen.getByText("Dune");
# a throwing query asserted defined
  import { render, screen } from "@testing-library/react";
  render(page(1));
  expect(await screen.findByRole("list")).toBeDefined();
# type-level tests
  import { assertType, expectTypeOf } from "vitest";
  it("gives a number", () => { expectTypeOf(fine(1)).toEqualTypeOf<number>(); });
  it("gives a text", () => { assertType<string>(slug("a")); });
  it("takes only numbers", () => {
    // @ts-expect-error a text is no number
    fine("3");
  });
# a helper that cannot be read
  import { verify } from "./missing";
  verify(fine(3));
# a test that is expected to fail
  it.fails("refuses blanks", () => { parse(""); });
# no check, under a title that says what is provided
  it("uses the branch's rate if provided", () => { fine(3); });
> checks nothing
# no check, under a title with "contains"
  it("contains the late books", () => { page(1); });
> checks nothing
# no check, under a title with "handles"
  it("handles Greek letters", () => { slug("Ω"); });
> checks nothing
# only defined, on a field that the title mentions
  it("normalises the code", () => { expect(new Isbn("1-2").code).toBeDefined(); });
> checks only
# a truthy on a negation or a comparison
  it("is on time", () => { assert.ok(!isLate(1)); });
  it("hyphenates", () => { assert.ok(slug("A B").match(/-/)); });
  it("lists something", () => { assert.ok(search("a").length); });
# a check that a value is a function or a text
  expect(slug("A")).toBeTypeOf("string");
# a spy that must have been called
  const look = vi.fn();
  visit(look);
  expect(look).toHaveBeenCalled();
# a wait for a condition
  await vi.waitUntil(() => fine(1) === 20);
# a schema that throws
  import { z } from "zod";
  z.object({ number: z.literal(1) }).parse(page(1));
# only a response that is ok
  expect((await fetch("http://localhost/books")).statusCode).toEqual(200);
> checks only
# only an exit code of 0 and something printed
  import { spawnSync } from "node:child_process";
  const run = spawnSync("node", ["src/cli.js"]);
  expect(run.status).toBe(0);
  expect(run.stdout).toBeDefined();
> checks only
# only resolves without throwing
  await expect(lend("x")).resolves.not.toThrow();
> checks only
# only a type that is not undefined
  expect(typeof page(1)).not.toBe("undefined");
> checks only
`,
);

cases(
  {
    rule,
    path: "tests/unit/case.test.ts",
    files: { "test-strategy.json": `{ "tiers": { "unit": { "snapshots": false } } }` },
    prelude: `import { page } from "../../src/books";`,
  },
  `
# only a snapshot, where the tier wants more
  expect(page(1)).toMatchSnapshot();
+ expect(page(1).number).toBe(1);
> snapshot
# only an inline snapshot, where the tier wants more
  expect(page(1).number).toMatchInlineSnapshot("1");
> snapshot
`,
);
