import { cases } from "../../support/lint.js";

const rule = "no-tautological-assertion";

cases(
  { rule },
  `
# true against true after running the subject
  const shelf = new Shelf();
  shelf.add({ id: "x" });
- «expect(true).toBe(true)»;
+ expect(shelf.count()).toBe(1);
> fixed by the test itself
# a constant placeholder with no subject, reported once
  «expect(1).toBe(1)»;
# constants of different values, negated
  fine(3);
  «expect("a").not.toBe("b")»;
# constants compared by size
  fine(3);
  «expect(2).toBeGreaterThan(1)»;
# a constant beside a sound check
  expect(fine(3)).toBe(60);
  «assert.ok(true)»;
# null asserted null
  fine(3);
  «expect(null).toBeNull()»;
# equal array literals
  search("a");
  «expect([1, 2]).toEqual([1, 2])»;
# a flag that nothing can change
  let finished = true;
+ finished = isLate(20);
  await lend("x");
  «expect(finished).toBe(true)»;
# a value against itself
  const due = fine(3);
- «expect(due).toBe(due)»;
+ expect(due).toBe(60);
> a value with itself
# a value against its alias
  const book = find("x");
- const wanted = book;
+ const wanted = { id: "x" };
  «assert.deepEqual(book, wanted)»;
# a field against itself
  const first = page(1);
- «expect(first.total).toBe(first.total)»;
+ expect(first.total).toBe(first.items.length);
# a destructured field against the field
  const first = page(1);
  const { total } = first;
  «expect(total).toEqual(first.total)»;
# a value against itself inside a comparison
  const due = fine(3);
  «assert.ok(due === due)»;
# a value at least itself
  const due = fine(3);
  «expect(due).toBeGreaterThanOrEqual(due)»;
# a text that contains itself
  const text = slug("A B");
  «expect(text).toContain(text)»;
# an awaited value against itself behind a cast
  const book = await lend("x");
  «expect(book as object).toStrictEqual(book!)»;
# an object against its own spread
  const book = find("x");
  «expect(book).toEqual({ ...book })»;
# a literal read back
  const book = { id: "x", stamped: false };
+ stamp(book);
  fine(1);
  «expect(book.stamped).toBe(false)»;
# a nested literal read back
  const settings = { limits: { loans: 5 }, tags: ["a", "b"] };
  «expect(settings.limits.loans).toBe(5)»;
  «expect(settings.tags).toHaveLength(2)»;
  «expect(settings).toHaveProperty("limits")»;
# a literal read back through toMatchObject
  const book = { id: "x", year: 1990 };
  «expect(book).toMatchObject({ year: 1990 })»;
# the type of a literal
  const book = { id: "x" };
  «expect(typeof book.id).toBe("string")»;
# a literal from a local factory that the subject was given
  const makeBook = (extra = {}) => ({ id: "x", year: 1990, ...extra });
  const book = makeBook({ year: 2001 });
  stamp(book);
  expect(book.year).toBe(2001);
# a field that the test has just set
  const book = { id: "x" };
  book.year = 1990;
  «expect(book.year).toBe(1990)»;
# a literal that a hook builds
  let book;
  beforeEach(() => {
    book = { id: "x", stamped: false };
+   stamp(book);
  });
  it("starts without a stamp", () => { «expect(book.stamped).toBe(false)»; });
# a literal that a callback fills
  const seen = [];
- visit(() => {});
+ visit((book) => seen.push(book.id));
  «expect(seen).toEqual([])»;
# an alternative that is always true
- «expect(isLate(20) || true).toBe(true)»;
+ expect(isLate(20) || isLate(30)).toBe(true);
> alternative
# an alternative that is always true, in assert
  «assert.ok(search("a").length > 0 || true, "has books")»;
# a fallback that is always truthy
  «expect(find("x") || {}).toBeTruthy()»;
# a fallback that is always defined
  «expect(find("x") ?? "none").toBeDefined()»;
# a condition or its opposite
  const late = isLate(20);
  «expect(late || !late).toBe(true)»;
# a new instance asserted defined
  const shelf = new Shelf();
- «expect(shelf).toBeDefined()»;
+ expect(shelf.count()).toBe(0);
> always defined and truthy
# a new instance asserted not null
  «expect(new Shelf()).not.toBeNull()»;
# a new instance asserted ok
  «assert.ok(new Shelf())»;
# a literal that holds a result, asserted truthy
  «expect({ due: fine(3) }).toBeTruthy()»;
# a function literal asserted defined
  parse("1");
  «expect(() => parse("1")).toBeDefined()»;
# a promise that is not awaited
- «expect(lend("x")).toBeDefined()»;
+ expect(await lend("x")).toEqual({ id: "x" });
# a promise of a local async helper
  const isOnLoan = async (id) => (await loans()).includes(id);
- «assert.ok(isOnLoan("x"))»;
+ assert.ok(await isOnLoan("x"));
# the result of filter asserted truthy
- «expect(search("a").filter((book) => book.late)).toBeTruthy()»;
+ expect(search("a").filter((book) => book.late)).toHaveLength(1);
# a comparison asserted defined
  «expect(fine(3) > 0).toBeDefined()»;
# an input read back from a constructor that only assigns it
  const card = new Card("ann", 3);
+ card.raise();
  «expect(card.limit).toBe(3)»;
> only assigns \`limit\`
# an input read back from a parameter property
  import { Loan } from "../src/loan";
  «expect(new Loan("x").id).toBe("x")»;
=== src/loan.ts
export class Loan { constructor(public readonly id: string) {} }
# an input read back from an options object
  import { Loan } from "../src/loan";
  const loan = new Loan({ id: "x" });
  «expect(loan.id).toEqual("x")»;
=== src/loan.ts
export class Loan { constructor({ id }) { this.id = id; } }
# an expected value from the call under test
- «expect(fine(3)).toBe(fine(3))»;
+ expect(fine(3)).toBe(fine(1) * 3);
> the very call under test
# an expected value from the same awaited call
  const wanted = await lend("x");
  «expect(await lend("x")).toEqual(wanted)»;
# an expected value from the same call with equal literals
  «assert.deepEqual(check({ id: 1 }), check({ id: 1 }))»;
# an imported constant against itself
  «expect(MAX_LOANS).toBe(MAX_LOANS)»;
# a table's own columns compared
  it.each([[1, 20], [2, 40]])("charges for %i days", (days, due) => {
-   fine(days);
-   «expect(due).toBe(due)»;
+   expect(fine(days)).toBe(due);
  });
# the same call on both sides, under a title with "keeps"
  it("keeps capitals out of slugs", () => { «expect(slug("A")).toEqual(slug("A"))»; });
# the same call on both sides, with nested literals
  «assert.deepEqual(parse({ ids: ["x"] }, { strict: true }), parse({ ids: ["x"] }, { strict: true }))»;
# an expected value from the same call, through a helper
  const wanted = (days) => fine(days);
  «expect(fine(3)).toBe(wanted(3))»;
`,
);
