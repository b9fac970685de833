import { describe } from "vitest";
import { cases, dialect } from "../../support/lint.js";

// What an earlier assertion does, and does not, settle.

describe("a condition on an item", () =>
  cases(
    { rule: "no-vacuous-conditional" },
    `
# the last one, after a length
  const books = search("a");
+ expect(books).toHaveLength(1);
  const last = books.at(-1);
  if («!last») return;
  expect(last.id).toBe("x");
# what it holds, which a length does not settle
  const books = search("a");
- expect(books).toHaveLength(1);
+ expect(books.map((book) => book.state)).toEqual(["out"]);
  if («books[0].state === "out"») expect(books[0].fine).toBe(5);
# one that is looked up by its key
  const byId = index();
+ expect(byId.has("x")).toBe(true);
  const book = byId.get("x");
  if («book») expect(book.year).toBe(1990);
# one that is searched for
  const books = search("a");
- expect(books).toHaveLength(2);
+ expect(books.some((book) => book.id === "x")).toBe(true);
  const found = books.find((book) => book.id === "x");
  if («found») expect(found.year).toBe(1990);
`,
  ));

describe("a key that is there", () =>
  cases(
    { rule: "no-vacuous-conditional" },
    `
# says nothing of its truth
  const result = check("x");
- expect(result).toHaveProperty("ok");
+ expect(result).toHaveProperty("ok", true);
  if («result.ok») expect(result.value).toBe(1);
# says nothing of its items
  const found = page(1);
- expect(found).toHaveProperty("items");
+ expect(found).toHaveProperty("items.length", 2);
  for (const book of «found.items») expect(book.year).toBe(1990);
> no-vacuous-loop
`,
  ));

describe("an error that has to come", () => {
  cases(
    { rule: "no-vacuous-conditional" },
    `
# from a promise that was asserted to reject
  const pending = lend("");
+ await expect(pending).rejects.toThrow(RangeError);
  try { await pending; } catch (error) { expect(error.code).toBe(7); }
# from a helper that was asserted to reject
  const run = async () => { await lend(""); };
+ await expect(run()).rejects.toThrow(RangeError);
  try { await run(); } catch (error) { expect(error.code).toBe(7); }
# since a spy watches the other way
  const lent = vi.fn();
  await lend("").then(lent).catch((error) => expect(error.code).toBe(7));
+ expect(lent).not.toHaveBeenCalled();
`,
  );
  cases(
    dialect(`import test from "ava";`, `test("refuses an empty id", async (t) => {\nBODY\n});`),
    `
# as the result of AVA's assertion
  const error = await t.throwsAsync(lend(""));
  if (error) t.is(error.code, 7);
`,
  );
});

describe("a list that has items", () => {
  cases(
    { rule: "no-vacuous-loop" },
    `
# since the loop uses up a set
  const left = new Set(["x"]);
  for (const book of «search("a")») { expect(book.year).toBe(1990); left.delete(book.id); }
+ expect(left.size).toBe(0);
# since the loop uses up a list
  const wanted = ["x"];
  for (const book of «search("a")») expect(book.id).toBe(wanted.shift());
+ expect(wanted).toHaveLength(0);
# since it is not empty
  const books = search("a");
+ expect(books).not.toBeEmpty();
  for (const book of «books») expect(book.year).toBe(1990);
`,
  );
  cases(
    {
      ...dialect(
        `import { test, expect } from "@playwright/test";`,
        `test("lists loans", async ({ page }) => {\nBODY\n});`,
      ),
      rule: "no-vacuous-loop",
    },
    `
# since the page waited for one
+ await page.waitForSelector("tr");
  for (const text of await page.locator("tr").allTextContents()) expect(text).toContain("due");
`,
  );
  cases(
    { prelude: "", rule: "no-vacuous-loop" },
    `
# since a Cypress query found it
- cy.request("/loans").then((rows) => { [...rows].forEach((row) => expect(row.id).to.eq("x")); });
+ cy.get("tr").then((rows) => { [...rows].forEach((row) => expect(row.id).to.eq("x")); });
# since Cypress asserted its length
  cy.request("/loans").its("body")
+   .should("have.length", 2)
    .then((rows) => { «rows».forEach((row) => expect(row.id).to.eq("x")); });
# but not what is found in it
  cy.get("body").then((body) => { if («body.find(".late").length > 0») cy.get(".late").should("be.visible"); });
> no-vacuous-conditional
`,
  );
});

describe("what holds by itself", () =>
  cases(
    { rule: "no-tautological-assertion" },
    `
# a field or its opposite
  const result = check("x");
  «expect(result.ok || !result.ok).toBe(true)»;
# a list of its own length
  const books = search("a");
  «expect(books).toHaveLength(books.length)»;
# the name of a type
  «expect(typeof find("x")).toBeTruthy()»;
`,
  ));
