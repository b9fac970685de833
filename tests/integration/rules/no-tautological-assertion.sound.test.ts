import { cases } from "../../support/lint.js";

cases(
  {},
  `
# a field read before and after a change
  const shelf = new Shelf();
  const before = shelf.books.length;
  shelf.add(undefined);
  expect(shelf.books.length).toBe(before);
# a copy taken before the subject runs
  const book = find("x");
  const before = { ...book };
  stamp(book);
  expect(book).toEqual(before);
# a literal handed over inside another
  const book = { stamped: false };
  stamp({ book });
  expect(book.stamped).toBe(false);
# a literal stored on the subject
  const books = [];
  const shelf = new Shelf();
  shelf.books = books;
  shelf.add(1);
  expect(books).toEqual([1]);
# a counter that a method of an injected fake raises
  const log = { lines: 0, write() { this.lines++; } };
  visit(log.write.bind(log));
  expect(log.lines).toBe(0);
# a flag that a listener from a hook sets
  let shelf, added;
  beforeEach(() => { added = false; shelf = new Shelf(); shelf.on("added", () => { added = true; }); });
  it("is quiet when counted", () => { shelf.count(); expect(added).toBe(false); });
# a flag that a catch sets
  let refused = false;
  try { parse("1"); } catch { refused = true; }
  expect(refused).toBe(false);
# a counter raised in a loop over a result
  let count = 0;
  for await (const _ of history()) count += 1;
  expect(count).toBe(0);
# a variable that an earlier test fills
  let id = null;
  it("finds a book", () => { id = find("x").id; expect(id).toBe("x"); });
  it("keeps the id", () => { expect(id).not.toBeNull(); expect(slug(id)).toBe("x"); });
# an input that the constructor changes
  expect(new Isbn("123").code).toBe("123");
# a default that the constructor supplies
  import { Loan } from "../src/loan";
  expect(new Loan().days).toBe(14);
=== src/loan.ts
export class Loan { constructor(days = 14) { this.days = days; } }
# an input that passes through a setter
  import { Loan } from "../src/loan";
  expect(new Loan(3).days).toBe(3);
=== src/loan.ts
export class Loan {
  constructor(days) { this.days = days; }
  set days(value) { this.hours = value * 24; }
  get days() { return this.hours / 24; }
}
# the same call on other input
  expect(slug("A B")).toBe(slug("a b"));
# the same call either side of another
  const before = search("a");
  await lend("x");
  expect(search("a")).toEqual(before);
# the same call either side of a jump of the clock
  const before = fine(3);
  vi.advanceTimersByTime(1000);
  expect(fine(3)).toBe(before);
# the same call twice under a title about determinism
  it.each(["a"])("is deterministic for %s", (text) => { expect(slug(text)).toBe(slug(text)); });
  it("is idempotent", () => { expect(slug("a")).toEqual(slug("a")); });
  it("gives a stable order", () => { expect(search("a")).toEqual(search("a")); });
  it("caches the index", () => { expect(index()).toEqual(index()); });
  describe("memoisation", () => { it("holds for pages", () => { expect(page(1)).toEqual(page(1)); }); });
# the same call twice compared by identity
  expect(index()).toBe(index());
# the same call twice expected to differ
  expect(slug("a")).not.toBe(slug("a"));
# a getter read twice
  const shelf = new Shelf();
  expect(shelf.label).toBe(shelf.label);
# an imported constant against a literal
  expect(MAX_LOANS).toBe(5);
  expect(GENRES).toEqual(["crime", "poetry"]);
# fail markers
  if (isLate(1)) expect(true).toBe(false);
  if (isLate(2)) expect(false).toBeTruthy();
  if (isLate(3)) assert.ok(false, "not late yet");
  if (isLate(4)) assert.equal(1, 0);
  if (isLate(5)) expect("late").toBe("on time");
# a reach counter under a plan
  expect.assertions(1);
  visit(() => { expect(true).toBe(true); });
# a reach counter in a catch under a plan
  expect.assertions(1);
  try { parse(""); } catch { assert.ok(true); expect(true).toBe(true); }
# a reach counter in a callback that must run
  await new Promise((resolve) => load("x", () => { assert.ok(true); resolve(); }));
# a skipped test
  it.skip("is pending", () => { expect(true).toBe(true); });
  it.todo("is planned");
# a literal that Object.assign fills from a result
  const settings = { days: 14 };
  Object.assign(settings, page(1));
  expect(settings.days).toBe(14);
# a literal that a closure hands over later
  const book = { stamped: false };
  const give = () => book;
  visit(give);
  expect(book.stamped).toBe(false);
# a literal that a stub returns to the subject
  const book = { stamped: false };
  visit(vi.fn().mockReturnValue(book));
  expect(book.stamped).toBe(false);
# a literal on the global object
  const state = { days: 14 };
  globalThis.libraryState = state;
  fine(1);
  expect(state.days).toBe(14);
# a variable of the environment after the subject runs
  process.env.BRANCH = "main";
  await lend("x");
  expect(process.env.BRANCH).toBe("main");
# a field of the subject that the test has set
  const shelf = new Shelf();
  shelf.books = [];
  shelf.add(undefined);
  expect(shelf.books).toEqual([]);
# state that a mock's factory shares with the subject
  const sent = vi.hoisted(() => []);
  vi.mock("../src/mail", () => ({ notify: (id) => sent.push(id) }));
  it("sends no mail for an unknown book", async () => { await lend("?"); expect(sent).toEqual([]); });
# a counter in a getter
  let reads = 0;
  stamp({ get id() { reads++; return "x"; } });
  expect(reads).toBe(0);
# a counter in a local subclass
  let calls = 0;
  class Rack extends Shelf { count() { calls++; return 0; } }
  new Rack().add({});
  expect(calls).toBe(0);
# a flag that a generator sets when it is closed
  let closed = false;
  function* titles() { try { yield "a"; } finally { closed = true; } }
  search(titles());
  expect(closed).toBe(false);
# a flag that a promise sets when it settles
  let settled = false;
  const pending = lend("x").finally(() => { settled = true; });
  expect(settled).toBe(false);
  await pending;
  expect(settled).toBe(true);
# an order of events that the subject decides
  const order = [];
  const pending = lend("x").then(() => order.push("lent"));
  order.push("asked");
  await pending;
  expect(order).toEqual(["asked", "lent"]);
# a counter in a replaced console
  let warnings = 0;
  console.warn = () => { warnings += 1; };
  fine(1);
  expect(warnings).toBe(0);
# a value that comes back from the subject
  const book = { id: "x" };
  expect(parse(JSON.stringify(book))).toEqual(book);
# two instances given the same treatment
  const [first, second] = [new Shelf(), new Shelf()];
  first.add(1);
  expect(first.count()).toBe(second.count());
# a method called twice in one assertion, with a step between
  const shelf = new Shelf();
  const counts = [shelf.count(), shelf.add(undefined), shelf.count()];
  expect(counts[2]).toBe(counts[0]);
# the same call with a changed argument
  const book = { title: "A" };
  const before = slug(book);
  book.year = 1990;
  expect(slug(book)).toBe(before);
# the same call under another environment
  const before = fine(3);
  process.env.TZ = "Asia/Tokyo";
  expect(fine(3)).toBe(before);
# a value that is not NaN
  const due = fine(3);
  expect(due).not.toBeNaN();
# an async function's result asserted to be a promise
  expect(lend("x")).toBeInstanceOf(Promise);
# an instance asserted to be of its parent class
  import { EventEmitter } from "node:events";
  expect(new Shelf()).toBeInstanceOf(EventEmitter);
`,
);
