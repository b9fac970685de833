import { cases } from "../../support/lint.js";

const rule = "require-subject";

cases(
  { rule },
  `
# a subject copied into the test file
  function charge(days) {
-   return days * 20;
+   return fine(days);
  }
  it(«"charges by the day"», () => { expect(charge(3)).toBe(60); });
> runs no project code
# an answer worked out from literals
  const prices = [20, 40];
  expect(prices.reduce((sum, price) => sum + price, 0)).toBe(60);
> runs no project code
# the language's own methods
  expect("A B".toLowerCase().replace(" ", "-")).toBe("a-b");
  expect(JSON.parse(JSON.stringify({ id: 1 }))).toEqual({ id: 1 });
> runs no project code
# arithmetic on literals
  const days = 3;
  expect(days * 20).toBe(60);
> runs no project code
# a rule restated as a condition
  const days = 20;
  const status = days > 14 ? "late" : "due";
  expect(status).toBe("late");
> runs no project code
# a pattern copied into the test
  const ISBN = /^\\d{13}$/;
  expect(ISBN.test("9780000000002")).toBe(true);
> runs no project code
# a class copied into the test file
  class Rack { items = []; add(item) { this.items.push(item); } }
  let rack;
  beforeEach(() => {
-   rack = new Rack();
+   rack = new Shelf();
  });
  it("holds what is added", () => { rack.add(1); expect(rack.items).toEqual([1]); });
# a local copy that shadows the import
- const slug = (title) => title.toLowerCase();
  expect(slug("A")).toBe("a");
# a copy that throws
  const read = (text) => { if (!text) throw new RangeError("empty"); return text; };
  expect(() => read("")).toThrow(RangeError);
> runs no project code
# a copy that is async and recursive
  const total = async (days) => (days === 0 ? 0 : 20 + (await total(days - 1)));
  await expect(total(3)).resolves.toBe(60);
> runs no project code
# a copy under a table
  const charge = (days) => days * 20;
  it.each([[1, 20], [2, 40]])("charges for %i days", (days, due) => { expect(charge(days)).toBe(due); });
> runs no project code
# a copy that uses maps, dates and Math
  const byDay = new Map([[new Date(0).getUTCDay(), Math.max(1, 2)]]);
  expect(byDay.get(4)).toBe(2);
> runs no project code
# a copy that only borrows a type
  import type { Book } from "../src/books";
  const title = (book: Book) => book.title.trim();
  expect(title({ title: " A " } as Book)).toBe("A");
> runs no project code
# a support file's data
  import { TITLES } from "./support/titles";
- expect(TITLES.filter((title) => title.length > 1)).toHaveLength(1);
+ expect(TITLES.map(slug)).toEqual(["a", "b-c"]);
=== tests/support/titles.ts
export const TITLES = ["A", "B C"];
# a support file's function
  import { shout } from "./support/text";
  expect(shout("a")).toBe("A");
=== tests/support/text.ts
export const shout = (text) => text.toUpperCase();
# a local subclass of the subject
  class Rack extends Shelf {}
  expect(new Rack().count()).toBe(0);
# a constant of the project
  expect(MAX_LOANS * 2).toBe(10);
# a result from the suite's own body
  describe("fines", () => {
    const due = fine(3);
    it("are round", () => { expect(due % 10).toBe(0); });
  });
# a table made from the subject
  it.each(GENRES)("names %s in lower case", (genre) => { expect(genre).toMatch(/^[a-z]+$/); });
# a subject that is imported in the test
  const mail = await import("../src/mail");
  expect(mail.subject("x")).toBe("About x");
# a subject imported for its effect
  import "../src/polyfill";
  expect([3, 1].smallest()).toBe(1);
=== src/polyfill.ts
Array.prototype.smallest = function () { return Math.min(...this); };
# a project's JSON file
  import manifest from "../package.json";
  expect(manifest.type).toBe("module");
# a process
  import { execFileSync } from "node:child_process";
  expect(execFileSync("node", ["src/cli.js"]).toString()).toContain("usage");
# a project file
  import { readFile } from "node:fs/promises";
  expect(await readFile(new URL("../README.md", import.meta.url), "utf8")).toContain("Install");
# a request
  expect(await (await fetch("http://localhost:3000/books")).json()).toEqual([]);
# a third-party package
  import dayjs from "dayjs";
  expect(dayjs("2020-01-01").year()).toBe(2020);
# an import that cannot be resolved
  import { charge } from "~/fines";
  expect(charge(3)).toBe(60);
# globals that cannot be resolved
  it("charges by the day", () => { expect(charge(3)).toBe(60); });
  it("is configured", () => { expect(globalThis.library.name).toBe("main"); });
  it("has a heading", () => { expect(document.title).toBe("Library"); });
# a type-level test
  import { expectTypeOf } from "vitest";
  import type { Book } from "../src/books";
  expectTypeOf<Book>().toHaveProperty("id");
# a copy with only a weak check, reported once
  const charge = (days) => days * 20;
  expect(charge(3)).toBeDefined();
> runs no project code
# a copy in a subtest whose sibling runs the subject
  import nodeTest from "node:test";
  describe("slugs", () => {
    nodeTest("of titles", async (t) => {
      await t.test("are lower case", () => { assert.equal(slug("A"), "a"); });
      await t.test(«"have hyphens"», () => { const copy = (text) => text.replace(" ", "-"); assert.equal(copy("a b"), "a-b"); });
    });
  });
# a copy that goes through JSON
  const books = { slug: (input) => JSON.parse(JSON.stringify(input ?? null)) };
  expect(books.slug({ title: "A" })).toBe("a");
> runs no project code
# a subject reached through a required file
  const { subject } = require("../src/mail");
  expect(subject("x")).toBe("About x");
# a subject that a hook imports
  let mail;
  beforeAll(async () => { mail = await import("../src/mail"); });
  it("names the book", () => { expect(mail.subject("x")).toBe("About x"); });
# a subject imported by a computed path
  const name = "mail";
  expect((await import("../src/" + name)).subject("x")).toBe("About x");
# the environment that the subject sets in a hook
  beforeEach(() => { stamp(process.env); });
  it("marks the environment", () => { expect(process.env.stamped).toBe("true"); });
# a worker
  import { Worker } from "node:worker_threads";
  import { once } from "node:events";
  expect(await once(new Worker("./src/worker.js"), "message")).toEqual(["ready"]);
# a copy that uses only Node's pure modules
  import { join } from "node:path";
  const shelfPath = (id) => join("shelves", id);
  expect(shelfPath("x")).toBe("shelves/x");
> runs no project code
# a copy that awaits a timer
  const slow = async (value) => { await new Promise((resolve) => setTimeout(resolve, 1)); return value * 2; };
  expect(await slow(2)).toBe(4);
> runs no project code
`,
);
