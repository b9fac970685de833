import { cases } from "../../support/lint.js";

cases(
  {},
  `
# every with its own guard
  const books = search("a");
  assert.ok(books.length > 0 && books.every((book) => book.year > 2000));
# every asserted false
  expect(search("a").every((book) => book.late)).toBe(false);
# some asserted true
  const books = search("a");
  expect(books.some((book) => book.late)).toBe(true);
  for (const book of books) expect(book.year).toBe(1990);
# a constant table and its fields
  const rows = [{ title: "A B", parts: ["a", "b"] }];
  for (const row of rows) for (const part of row.parts) expect(slug(row.title)).toContain(part);
  Object.entries({ A: "a" }).forEach(([title, wanted]) => expect(slug(title)).toBe(wanted));
# an imported constant table
  for (const genre of GENRES) expect(slug(genre)).toBe(genre);
# a table from a support file
  import { TITLES } from "./support/titles";
  for (const title of TITLES.short) expect(slug(title)).toHaveLength(1);
=== tests/support/titles.ts
export const TITLES = Object.freeze({ short: ["A", "B"] });
# results mapped from a constant table
  const books = await Promise.all(["x", "y"].map((id) => lend(id)));
  for (const book of books) expect(book.year).toBe(1990);
# results pushed in a counted loop
  const dues = [];
  for (let day = 0; day < 3; day++) dues.push(fine(day));
  dues.forEach((due) => expect(due).toBeLessThan(100));
# results in a literal
  for (const book of [find("x"), ...search("a")]) expect(book.year).toBe(1990);
# counted loops
  for (let day = 1; day <= MAX_LOANS; day++) expect(fine(day)).toBe(day * 20);
  Array.from({ length: 3 }, (_, day) => fine(day)).forEach((due) => expect(due).toBeLessThan(100));
# the parts of a split
  for (const part of slug("A B").split("-")) expect(part).toHaveLength(1);
# a field of a table row
  it.each([{ ids: ["x"] }, { ids: [] }])("finds $ids", ({ ids }) => {
    for (const id of ids) expect(find(id).id).toBe(id);
  });
# a guard after the loop
  const books = search("a");
  for (const book of books) expect(book.year).toBe(1990);
  expect(books.length).toBe(2);
# an equality guard on a derived value
  const books = search("a");
  expect(books.map((book) => book.id).sort()).toEqual(["x", "y"]);
  for (const book of books) expect(book.year).toBe(1990);
# a guard on the source of a sorted copy
  const books = search("a");
  assert.notEqual(books.length, 0);
  for (const book of [...books].sort()) expect(book.year).toBe(1990);
# an element guard
  const books = search("a");
  expect(books[0].id).toBe("x");
  for (const book of books) expect(book.year).toBe(1990);
# a destructured element as a guard
  const books = search("a");
  const [first] = books;
  expect(first).toBeDefined();
  for (const book of books) expect(book.year).toBe(1990);
# a found element as a guard
  const books = search("a");
  expect(books.find((book) => book.id === "x")).toBeTruthy();
  for (const book of books) expect(book.year).toBe(1990);
# a guard on the object that holds the list
  const first = page(1);
  expect(first).toMatchObject({ items: [{ id: "x" }] });
  for (const book of first.items) expect(book.year).toBe(1990);
# a length tied to the input's
  const ids = ["x", "y"];
  const books = search(ids);
  expect(books).toHaveLength(ids.length);
  books.forEach((book, at) => expect(book.id).toBe(ids[at]));
# a truthy length as a guard
  const books = search("a");
  assert(books.length);
  for (const book of books) assert.equal(book.year, 1990);
# a guard in a helper
  function some(list) { expect(list).to.not.be.empty; return list; }
  for (const book of some(search("a"))) expect(book.year).toBe(1990);
# a guard that is polled
  const shelf = new Shelf();
  await vi.waitFor(() => expect(shelf.books).toHaveLength(1));
  for (const book of shelf.books) expect(book.year).toBe(1990);
# a snapshot as a guard
  const books = search("a");
  expect(books).toMatchSnapshot();
  for (const book of books) expect(book.year).toBe(1990);
# hasAssertions in a hook
  beforeEach(() => { expect.hasAssertions(); });
  it("lists recent books", () => { for (const book of search("a")) expect(book.year).toBe(1990); });
# a loop in a hook
  afterEach(() => { for (const book of search("")) expect(book.copies).toBeGreaterThan(0); });
  it("charges by the day", () => { expect(fine(1)).toBe(20); });
# a shared sweep helper
  import { expectSoundStock } from "./support/sweep";
  expect(fine(1)).toBe(20);
  expectSoundStock();
=== tests/support/sweep.ts
import { expect } from "vitest";
import { search } from "../../src/books";
export function expectSoundStock() { for (const book of search("")) expect(book.copies).toBeGreaterThan(0); }
# a loop that only arranges
  for (const book of search("a")) stamp(book);
  expect(fine(1)).toBe(20);
# a loop that only fails
  for (const book of search("zz")) assert.fail("found " + book.id);
# a loop over what cannot be traced
  import { rows } from "./missing";
  for (const row of rows()) expect(fine(row)).toBe(20);
# a guard through a Set
  const books = search("a");
  expect(new Set(books.map((book) => book.id)).size).toBe(3);
  for (const book of books) expect(book.year).toBe(1990);
# a guard through a joined text
  const books = search("a");
  expect(books.map((book) => book.id).join()).toBe("x,y");
  for (const book of books) expect(book.year).toBe(1990);
# a guard through a sum
  const books = search("a");
  expect(books.reduce((sum, book) => sum + book.copies, 0)).toBe(7);
  for (const book of books) expect(book.year).toBe(1990);
# a guard on the last element
  const books = search("a");
  expect(books.at(-1)?.id).toBe("y");
  for (const book of books) expect(book.year).toBe(1990);
# a guard by containment
  const books = search("a");
  expect(books).toEqual(expect.arrayContaining([expect.objectContaining({ id: "x" })]));
  for (const book of books) expect(book.year).toBe(1990);
# a guard by a property path
  const first = page(1);
  expect(first).toHaveProperty("items.length", 2);
  for (const book of first.items) expect(book.year).toBe(1990);
# a guard on the promise
  const pending = loans();
  await expect(pending).resolves.toHaveLength(2);
  for (const book of await pending) expect(book.year).toBe(1990);
# a guard by a list that the loop fills
  const ids = [];
  for (const book of search("a")) { expect(book.year).toBe(1990); ids.push(book.id); }
  expect(ids).toEqual(["x", "y"]);
# a guard inside a wider expression
  const books = search("a");
  expect({ count: books.length, late: isLate(1) }).toEqual({ count: 2, late: false });
  for (const book of books) expect(book.year).toBe(1990);
# a guard on a slice's source
  const books = search("a");
  expect(books).toHaveLength(5);
  for (const book of books.slice(1)) expect(book.year).toBe(1990);
# a do…while, which runs once
  let at = 0, current;
  do { current = page(at++); expect(current.items.length).toBeLessThan(11); } while (current.next);
# the keys of an imported constant
  import * as books from "../src/books";
  for (const name of Object.keys(books)) expect(name).toMatch(/^[a-zA-Z_]+$/);
`,
);
