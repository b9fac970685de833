import { describe } from "vitest";
import { cases, dialect } from "../../support/lint.js";

// How real suites wait, catch and delegate, each beside the defect that it resembles.

describe("waiting", () => {
  cases(
    { rule: "no-floating-assertion" },
    `
# a timer that only the clean-up outlasts
  afterEach(async () => { await lend("x"); });
  it("charges by the day", async () => {
    «setTimeout»(() => { expect(fine(1)).toBe(20); }, 10);
+   await vi.runAllTimersAsync();
  });
# a chai chain that goes on after the promise is fulfilled
- «expect(lend("x")).to.eventually.be.fulfilled.and.deep.equal({ id: "x" })»;
+ await expect(lend("x")).to.eventually.be.fulfilled.and.deep.equal({ id: "x" });
`,
  );
  cases(
    {
      ...dialect(`import test from "tape";`, `test("lends a book", (t) => {\nBODY\n});`),
      rule: "no-floating-assertion",
    },
    `
# a plan that waits for a chain with a finally
+ t.plan(1);
  lend("x").then((book) => { t.equal(book.id, "x"); }).finally(() => { load(); });
`,
  );
});

describe("catching", () =>
  cases(
    { rule: "no-swallowed-assertion" },
    `
# a catch that puts up with one error and rethrows the rest
  try { await lend("x"); } catch (error) {
    if (process.env.DB === "oracle") { expect(error.message).toBe("unsupported"); return; }
+   throw error;
  }
> no-vacuous-conditional
# a throw that breaks off a stream
  const close = vi.fn();
- try { await lend("x"); «throw new Error("should have refused");» } catch {}
+ try { for await (const book of history(close)) throw new Error("enough"); } catch {}
  expect(close).toHaveBeenCalledTimes(1);
# a catch that logs to a silenced console
  vi.spyOn(console, "warn").mockImplementation(() => {});
  try { «expect(fine(1)).toBe(20)»; } catch (error) { console.warn(error); }
# a catch that logs to a spied console
  vi.spyOn(console, "warn").mockReturnValue(undefined);
  try { «expect(fine(1)).toBe(20)»; } catch (error) { console.warn(error); }
`,
  ));

describe("values", () =>
  cases(
    { rule: "no-tautological-assertion" },
    `
# one thenable that is asked twice
  const pending = lend("x");
  const [first, second] = await Promise.all([pending, pending]);
- «expect(first).toBe(first)»;
+ expect(first).toBe(second);
# the same call under a title about several inputs, not several calls
- it("joins multiple words", () => { «expect(slug("A B")).toEqual(slug("A B"))»; });
+ it("holds over multiple calls", () => { expect(slug("A B")).toEqual(slug("A B")); });
# a chain that is assigned and finished later
  let assertion = expect(slug("A")).to;
  if (process.env.CI) assertion = assertion.not;
  assertion.contain("b");
`,
  ));

describe("checks that are out of sight", () =>
  cases(
    { rule: "require-meaningful-assertion" },
    `
# a package's helper that is told what to expect
  import { exec } from "node:test-lab";
- await exec("lend x", { cwd: "." });
+ await exec("lend x", { expectedOutput: "lent" });
# a checking method that the set-up adds to the subject
- await page(1).map((each) => each("mysql", "select 1"));
+ await page(1).testSql((each) => each("mysql", "select 1"));
# a title that forbids a hang
- it(«"visits each shelf"», () => { visit(null); });
+ it("does not recurse for ever", () => { visit(null); });
# a length that is only defined
- expect(search("a").length).toBeDefined();
+ expect(search("a").length).toBeTruthy();
# an instance that has to be a certain one
- it(«"hands out the same instance"», () => { expect(find("x")).toBeDefined(); });
+ it("hands out an instance", () => { expect(find("x")).toBeDefined(); });
`,
  ));

describe("subtests", () =>
  cases(
    { ...dialect(`import test from "tape";`, "BODY"), rule: "require-subject" },
    `
# one that copies the subject, under a parent that uses it
  test("slugs", (t) => {
    const made = slug("A");
    t.test(«"are lower case"», (sub) => {
-     sub.equal(JSON.parse('"a"'), "a");
+     sub.equal(made, "a");
      sub.end();
    });
  });
`,
  ));

describe("loops", () =>
  cases(
    { rule: "no-vacuous-loop" },
    `
# one that is run to make a stream throw
- for await (const book of «history()») expect(book.id).toBe("x");
+ await expect(async () => { for await (const book of history()) expect(book.id).toBe("x"); }).rejects.toThrow("closed");
# one that reads a stream up to an item
  for await (const book of «history()») {
    if (book.id === "x") {
      expect(book.late).toBe(true);
+     break;
    }
  }
# a reduce with no seed, which throws on nothing
  «search("a")».reduce(
    (latest, book) => { expect(book.year).toBe(1990); return book; },
-   null,
  );
`,
  ));

describe("functions that are passed on", () =>
  cases(
    { rule: "require-meaningful-assertion" },
    `
# a project function that shares a name with an array's method
  import * as books from "../src/books";
  books.forEach({ A: "a" }, (wanted, text) => {
-   slug(text);
+   expect(slug(text)).toBe(wanted);
  });
# a helper with bound arguments
  function charge(wanted, days) {
-   fine(days);
+   expect(fine(days)).toBe(wanted);
  }
  const chargesTwenty = charge.bind(null, 20);
  chargesTwenty(1);
# a code of 0 that is no exit code
- expect(load().code).toBe(0);
+ expect(new Card().code).toBe(0);
`,
  ));
