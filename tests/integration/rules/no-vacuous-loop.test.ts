import { cases } from "../../support/lint.js";

const rule = "no-vacuous-loop";

cases(
  { rule },
  `
# for…of over a result
  const books = search("a");
+ expect(books).toHaveLength(2);
  for (const book of «books») expect(book.year).toBe(1990);
> \`books\` may be empty
# forEach over a field of a result
  const { items } = page(1);
+ expect(items.length).toBeGreaterThan(0);
  «items».forEach((book) => expect(book.year).toBe(1990));
# map inside Promise.all
  const books = await loans();
+ expect(books).not.toHaveLength(0);
  await Promise.all(«books».map(async (book) => expect(await lend(book.id)).toEqual(book)));
# an index loop up to the length
  const books = search("a");
+ assert.equal(books.length, 3);
  for (let i = 0; i < books.length; i++) assert.equal(books[i].year, 1990);
# a loop over neighbours
  const books = search("a");
+ expect(books.length).toBeGreaterThan(1);
  for (let i = 1; i < books.length; i++) expect(books[i].year).toBeGreaterThan(books[i - 1].year);
# an index loop that stops one short
  const books = search("a");
  for (let i = 0; i < books.length - 1; i += 1) expect(books[i].year).toBeLessThan(books[i + 1].year);
> may be empty
# a while loop that drains a result
  const queue = search("a");
  expect(queue).toHaveLength(2);
  while (queue.length > 0) expect(queue.pop().year).toBe(1990);
# for…in over a result
  const book = find("x");
+ expect(Object.keys(book)).toContain("id");
  for (const key in «book») expect(key).toMatch(/^[a-z]+$/);
# the entries of a result
  const book = find("x");
+ expect(book).toHaveProperty("id");
  for (const [key, value] of «Object.entries(book)») expect(value, key).not.toBe("");
# the values of a map
  const byId = index();
+ expect(byId.size).toBe(2);
  for (const book of «byId.values()») expect(book.year).toBe(1990);
# a map that is known to have a key
  const byId = index();
+ expect(byId.has("x")).toBe(true);
  «byId».forEach((book, id) => expect(book.id).toBe(id));
# for await over a generator
+ let count = 0;
  for await (const book of «history()») {
    expect(book.year).toBe(1990);
+   count++;
  }
+ expect(count).toBe(2);
# a loop beside other assertions
  const first = page(1);
  expect(first.number).toBe(1);
  expect(Array.isArray(first.items)).toBe(true);
  expect(first.items).toBeDefined();
  for (const book of «first.items») expect(book.year).toBe(1990);
# a loop with a ceiling but no floor
  const books = search("a");
  expect(books.length).toBeLessThanOrEqual(10);
  for (const book of «books») expect(book.year).toBe(1990);
# a guard on another result
  const books = search("a");
- expect(search("b")).toHaveLength(2);
+ expect(search("a")).toHaveLength(2);
  for (const book of «books») expect(book.year).toBe(1990);
# a fallback to an empty list
  for (const tag of «find("x").tags ?? []») expect(tag).toMatch(/^#/);
# a filter that is guarded itself
  const books = search("a");
  const late = books.filter((book) => book.late);
  expect(late).toHaveLength(1);
  for (const book of late) expect(book.fine).toBe(20);
# the calls of a spy
  const seen = vi.fn();
  visit(seen);
+ expect(seen).toHaveBeenCalledTimes(2);
  for (const [book] of «seen.mock.calls») expect(book.year).toBe(1990);
# a list that a callback fills
  const seen = [];
  visit((book) => seen.push(book));
+ expect(seen).toHaveLength(2);
  for (const book of «seen») expect(book.year).toBe(1990);
# a result that a hook fetched
  let books;
  beforeEach(async () => {
    books = await loans();
+   expect(books).not.toEqual([]);
  });
  it("lists loans of this year", () => { «books».forEach((book) => { expect(book.year).toBe(1990); }); });
# a loop that calls an asserting helper
  const expectRecent = (book) => expect(book.year).toBeGreaterThan(2000);
  «search("a")».forEach(expectRecent);
# a loop that throws
  for (const book of «search("a")») if (book.year < 2000) throw new Error("too old");
# every asserted true
  const books = search("a");
+ expect(books).toHaveLength(2);
  expect(«books».every((book) => book.year > 2000)).toBe(true);
> \`every\` is true
# every kept in a variable
  const allRecent = «search("a")».every((book) => book.year > 2000);
  assert.ok(allRecent);
# an empty each table
- it.each(«[]»)("charges for %i days", (days) => { expect(fine(days)).toBe(20); });
+ it.each([1])("charges for %i days", (days) => { expect(fine(days)).toBe(20); });
> table is empty
# an empty table in a constant, for a suite
  const rows = [];
+ rows.push(1);
  describe.each(«rows»)("%i days", (days) => { it("costs 20", () => { expect(fine(days)).toBe(20); }); });
# an empty literal
  const days = [];
  for (const day of «days») expect(fine(day)).toBe(20);
# a throw as a guard
  const books = search("a");
- if (books.length > 9) throw new Error("too many");
+ if (!books.length) throw new Error("no books");
  for (const book of «books») expect(book.year).toBe(1990);
# a plan that needs the loop
+ expect.assertions(2);
  for (const book of «search("a")») expect(book.year).toBe(1990);
# a plan that is met without the loop
- expect.assertions(1);
+ expect.assertions(3);
  expect(fine(1)).toBe(20);
  for (const book of «search("a")») expect(book.year).toBe(1990);
# a plan that counts the result itself
  const books = search("a");
  expect.assertions(books.length);
  for (const book of «books») expect(book.year).toBe(1990);
# hasAssertions once another assertion runs
  expect.hasAssertions();
- expect(fine(1)).toBe(20);
  for (const book of «search("a")») expect(book.year).toBe(1990);
# a plan of none
  expect.assertions(0);
  for (const book of «search("a")») expect(book.year).toBe(1990);
# a scan for leaks
  for (const book of «search("a")») {
-   expect(book.note).toContain("public");
+   expect(book.note).not.toContain("secret");
+   assert.ok(!book.title.includes("secret"));
+   assert.doesNotMatch(book.title, /token/);
  }
# the inner loop of a guarded loop
  const books = search("a");
+ expect(books).toHaveLength(2);
  for (const book of «books») for (const tag of book.tags) expect(tag).toMatch(/^#/);
# a guard by a flag that the loop sets
  let sawOne = false;
  search("a").forEach((book) => { sawOne = true; expect(book.year).toBe(1990); });
+ assert.ok(sawOne);
# a length tied to another result's
  const [books, others] = [search("a"), search("b")];
  expect(others).toHaveLength(2);
  expect(books.length).toBe(others.length);
  for (const book of books) expect(book.year).toBe(1990);
# a loop whose count the subject gives
  const { total } = page(1);
  expect(total).toBe(3);
  for (let at = 0; at < total; at++) expect(page(at).number).toBe(at);
# the matches of a pattern
+ expect(slug("A 1")).toMatch(/\\d/);
  for (const [digit] of slug("A 1").matchAll(/\\d/g)) expect(digit).toBe("1");
# a loop with an index from entries
  for (const [at, book] of «search("a").entries()») expect(book.rank).toBe(at);
# a loop over a destructured response
  const { items: books = [] } = await (await fetch("http://localhost/books")).json();
  for (const { year } of «books») expect(year).toBe(1990);
# chai's satisfy with every
  const books = search("a");
  expect(books.every(({ late }) => late)).to.be.true;
> every
# a loop in an if that asks for items
  const books = search("a");
  if (books.length) books.forEach((book) => expect(book.year).toBe(1990));
> no-vacuous-conditional
`,
);
