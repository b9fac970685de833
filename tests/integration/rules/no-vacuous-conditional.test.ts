import { cases } from "../../support/lint.js";

const rule = "no-vacuous-conditional";

cases(
  { rule },
  `
# an if on a result
  const book = find("x");
+ expect(book).toBeDefined();
  if («book») expect(book.year).toBe(1990);
> decides \`book\`
# an if on a flag of a result
  const result = check("1");
+ expect(result.success).toBe(true);
  if («result.success») { expect(result.data).toBe(1); }
# an if on a length
  const books = search("a");
+ expect(books).toHaveLength(2);
  if («books.length > 0») expect(books[0].year).toBe(1990);
# an if on a call
  if («isLate(20)») assert.equal(fine(20), 400);
# an if after a check of something else
  const first = page(1);
  expect(first.number).toBe(1);
  if («first.items[0]») expect(first.items[0].year).toBe(1990);
# an else that only logs
  const book = find("x");
  if («book») expect(book.year).toBe(1990);
- else console.warn("no book");
+ else throw new Error("no book");
# assertions only in the else
  const result = check("");
  if («result.success») console.log(result.data);
  else expect(result.error.code).toBe(7);
# an else-if chain with no last else
  const { kind, days } = find("x");
  if (kind === "short") expect(days).toBe(7);
  else if (kind === "long") expect(days).toBe(28);
+ else expect.unreachable();
# a switch with no default
  const book = find("x");
  switch («book.kind») {
    case "short": expect(book.days).toBe(7); break;
    case "long": expect(book.days).toBe(28); break;
+   default: assert.fail(book.kind);
  }
# a switch whose cases fall through to an assertion
  const book = find("x");
  switch (book.kind) {
    case "short":
    case "brief": expect(book.days).toBe(7); break;
    default: expect(book.days).toBe(28);
  }
# an assertion behind &&
  const book = find("x");
  «book» && expect(book.year).toBe(1990);
# an assertion behind ||
  const result = check("");
  «result.success» || expect(result.error.code).toBe(7);
# a ternary with one asserting arm
  const book = find("x");
- «book» ? expect(book.year).toBe(1990) : null;
+ book ? expect(book.year).toBe(1990) : expect.fail("no book");
# an early return
  const book = await lend("x");
+ assert.ok(book);
  if («!book») return;
  expect(book.year).toBe(1990);
# an early return after a log
  const books = search("a");
  if («books.length === 0») { console.log("nothing to check"); return; }
  expect(books[0].year).toBe(1990);
# an early return in a helper
  function expectYear(book, year) { if (!book) return; expect(book.year).toBe(year); }
  expectYear(find("x"), 1990);
> decides
# a condition kept in a variable that a hook sets
  let isOpen;
  beforeEach(async () => { isOpen = (await loans()).length > 0; });
  it("charges by the day", () => { if («isOpen») expect(fine(1)).toBe(20); });
# a check of the opposite of the condition
  const result = check("1");
  expect(result).toBeDefined();
  if («"data" in result») expect(result.data).toBe(1);
# assertions only in a catch
  try {
    parse("");
+   expect.unreachable();
  } «catch (error)» {
    expect(error).toBeInstanceOf(RangeError);
  }
> only if something throws
# a catch beside other assertions
  expect(fine(1)).toBe(20);
  try { await lend(""); } «catch (error)» { expect(error.message).toBe("unknown book"); }
# a catch with a flag that is checked
  let threw = false;
  try { parse(""); } catch (error) { threw = true; expect(error.message).toBe("empty"); }
+ expect(threw).toBe(true);
# a catch that returns, before a failure
  try { parse(""); } catch (error) { expect(error.message).toBe("empty"); return; }
+ throw new Error("nothing was thrown");
# an error kept for later
  let caught;
  try { parse(""); } catch (error) { caught = error; }
- if («caught») expect(caught.message).toBe("empty");
+ expect(caught.message).toBe("empty");
# assertions only in .catch()
- await lend("").catch((error) => expect(error.code).toBe(7));
+ await lend("").then(() => expect.unreachable(), (error) => expect(error.code).toBe(7));
> only if something throws
# a returned .catch() under a plan
+ expect.assertions(1);
  return lend("").catch((error) => { expect(error.code).toBe(7); });
# a rejection handler whose partner does nothing
  await lend("").then(() => {}, (error) => { expect(error.code).toBe(7); });
> only if something throws
# hasAssertions before a catch
  expect.hasAssertions();
- expect(fine(1)).toBe(20);
  try { parse(""); } catch (error) { expect(error.message).toBe("empty"); }
# assertions only in a listener
  const shelf = new Shelf();
+ expect.assertions(1);
  shelf.on("added", (book) => { expect(book.id).toBe("x"); });
  shelf.add({ id: "x" });
> if it never runs
# assertions only in a callback of the subject
- visit((book) => { expect(book.year).toBe(1990); });
+ const look = vi.fn((book) => { expect(book.year).toBe(1990); });
+ visit(look);
+ expect(look).toHaveBeenCalled();
# assertions only in a stub's implementation
  visit(vi.fn((book) => { expect(book.year).toBe(1990); }));
> if it never runs
# a callback that counts its calls
  let calls = 0;
  visit((book) => { calls++; expect(book.year).toBe(1990); });
+ expect(calls).toBe(2);
# a callback that settles an awaited promise
  await new Promise((resolve) => load("x", (error, book) => { expect(book.id).toBe("x"); resolve(); }));
# a callback that settles a deferred promise
  const { promise, resolve } = Promise.withResolvers();
  load("x", (error, book) => { expect(book.id).toBe("x"); resolve(); });
  await promise;
# a callback of an awaited wrapper
  import { withBranch } from "../src/branch";
  await withBranch(async (branch) => { expect(branch.name).toBe("main"); });
=== src/branch.ts
export async function withBranch(work) { return await work({ name: "main" }); }
# narrowing on a correlated field
  const result = check("");
  expect(result.success).toBe(false);
  if (result.error) expect(result.error.code).toBe(7);
# narrowing by a negated flag
  const result = check("");
  expect(result.success).toBeFalsy();
  if (!result.success) expect(result.error.code).toBe(7);
# narrowing by a tag
  const book = find("x");
  expect(book.kind).toBe("short");
  if (book.kind !== "short") return;
  expect(book.days).toBe(7);
# narrowing by an optional tag
  const book = find("x");
  expect(book?.kind).toBe("short");
  if (book && book.kind === "short") expect(book.days).toBe(7);
# narrowing by a shape
  const result = check("1");
  expect(result).toMatchObject({ success: true });
  if (result.success) expect(result.data).toBe(1);
# narrowing by a class
  const error = await lend("").catch((reason) => reason);
+ expect(error).toBeInstanceOf(RangeError);
  if («error instanceof RangeError») expect(error.message).toBe("empty");
# narrowing by a predicate
  const book = find("x");
  expect(isLate(book)).toBe(true);
  if (isLate(book)) expect(book.fine).toBe(20);
# narrowing by typeof and Array.isArray
  const value = parse("[1]");
  expect(Array.isArray(value)).toBe(true);
  expect(typeof value[0]).toBe("number");
  if (Array.isArray(value) && typeof value[0] === "number") expect(value[0]).toBe(1);
# narrowing of a destructured field
  const { success, data } = check("1");
  assert.equal(success, true);
  if (success) assert.equal(data, 1);
# the condition asserted afterwards
  const result = check("1");
  if (result.success) expect(result.data).toBe(1);
  expect(result.success).toBe(true);
# both branches assert
  const book = find("x");
  if (book.late) expect(book.fine).toBe(20);
  else expect(book.fine).toBe(0);
# an asserting branch that returns, and assertions after it
  const book = find("x");
  if (book.late) { expect(book.fine).toBe(20); return; }
  expect(book.fine).toBe(0);
# failing on what is bad
  if (fine(1) !== 20) assert.fail("wrong fine");
  if (isLate(1)) throw new Error("late too soon");
  isLate(2) && expect.fail("late too soon");
# an assertion that its own condition makes fail
  const result = check("1");
  if (!result.success) { console.log(result.error); expect(result.success).toBe(true); }
# a plan
+ expect.assertions(1);
  const book = find("x");
  if («book») expect(book.year).toBe(1990);
# conditions on the platform and environment
  import os from "node:os";
  if (process.platform === "win32") return;
  if (!process.env.CI) expect(fine(1)).toBe(20);
  if (os.cpus().length > 1) expect(fine(2)).toBe(40);
  if (typeof structuredClone === "function") expect(fine(3)).toBe(60);
# a condition on a table row
  it.each([{ days: 1, due: 20 }, { days: 0 }])("charges for $days days", ({ days, due }) => {
    if (due) expect(fine(days)).toBe(due);
  });
# a filter inside a loop
  const books = search("a");
  expect(books).toHaveLength(3);
  for (const book of books) {
    if (!book.late) continue;
    expect(book.fine).toBe(20);
  }
# an open skip
  it("charges late readers", (context) => {
    if (!isLate(20)) return context.skip();
    expect(fine(20)).toBe(400);
  });
# a branch that only arranges
  const shelf = new Shelf();
  if (!shelf.isFull()) shelf.add({});
  expect(shelf.count()).toBe(1);
# an optional call with an assertion in its callback
  find("x")?.tags.forEach((tag) => expect(tag).toMatch(/^#/));
> no-vacuous-loop
#? a catch round a call whose input throws
  try { visit(() => { throw new Error("no shelf"); }); } catch (error) { assert.match(error.message, /shelf/); }
> only if something throws
# narrowing after not null, by a loose comparison
  const book = find("x");
  expect(book).not.toBeNull();
  if (book != null) expect(book.year).toBe(1990);
# narrowing after an equality of the whole
  const result = check("1");
  expect(result).toEqual({ success: true, data: 1 });
  if ("data" in result) expect(result.data).toBe(1);
#? narrowing of an element after a length
  const books = search("a");
  expect(books).toHaveLength(1);
  const [first] = books;
  if (first) expect(first.year).toBe(1990);
# narrowing of a call's argument after a count
  const look = vi.fn();
  visit(look);
  expect(look).toHaveBeenCalledTimes(1);
  const call = look.mock.calls[0];
  if (call) expect(call[0].id).toBe("x");
# narrowing of a match after toMatch
  const text = slug("A 1");
  expect(text).toMatch(/\\d/);
  const found = text.match(/\\d/);
  if (found) expect(found[0]).toBe("1");
# narrowing by a switch after an assertion
  const book = find("x");
  expect(book.kind).toBe("short");
  switch (book.kind) { case "short": expect(book.days).toBe(7); }
# narrowing in a helper
  const expectOk = (result) => assert.ok(result.success);
  const result = check("1");
  expectOk(result);
  if (result.success) assert.equal(result.data, 1);
# narrowing by opposite predicates
  const result = check("");
  expect(result.isErr()).toBe(true);
  if (result.isOk()) return;
  expect(result.error.code).toBe(7);
# narrowing of an error inside a guarded catch
  try { parse(""); expect.unreachable(); } catch (error) {
    expect(error).toBeInstanceOf(RangeError);
    if (error instanceof RangeError) expect(error.message).toBe("empty");
  }
#? a status that allows two outcomes
  const response = await fetch("http://localhost/books");
- expect([201, 409]).toContain(response.status);
+ expect(response.status).toBe(201);
  if («response.status === 201») expect((await response.json()).id).toBe("x");
#? a catch after a promise that must reject
  await expect(lend("")).rejects.toThrow();
  try { await lend(""); } catch (error) { expect(error.code).toBe(7); }
#? a catch after the same call was asserted to throw
  const run = () => parse("");
  expect(run).toThrow(RangeError);
  try { run(); } catch (error) { expect(error.message).toBe("empty"); }
# a try and a catch that both assert
  try { const book = await lend("x"); expect(book.id).toBe("x"); } catch (error) { expect(error.code).toBe("OFFLINE"); }
# a catch whose result is checked
  const code = await lend("").catch((error) => { expect(error).toBeInstanceOf(RangeError); return error.code; });
  expect(code).toBe(7);
# a polling loop that returns on success and throws at the end
  for (let round = 0; round < 5; round++) {
    const books = await loans();
    if (books.length > 0) { expect(books[0].id).toBe("x"); return; }
  }
  throw new Error("no loan appeared");
#? a listener that once() waits for
  import { once } from "node:events";
  const shelf = new Shelf();
  shelf.on("added", (book) => expect(book.id).toBe("x"));
  const added = once(shelf, "added");
  shelf.add({ id: "x" });
  await added;
# a callback that only fails
  visit(() => { throw new Error("the stock should be empty"); });
# a callback whose result is checked
  expect(visit((book) => { expect(book.id).toBe("x"); return 7; })).toBe(7);
# a condition on a project constant
  if (MAX_LOANS > 3) expect(fine(4)).toBe(80);
#? a condition on a file that the subject writes
  import { existsSync, readFileSync } from "node:fs";
  await lend("x");
+ expect(existsSync("loans.log")).toBe(true);
  if (existsSync("loans.log")) expect(readFileSync("loans.log", "utf8")).toContain("x");
# a condition on an optional method
  const shelf = new Shelf();
  if («typeof shelf.clear === "function"») { shelf.clear(); expect(shelf.count()).toBe(0); }
#? a condition on a spy's calls
  const look = vi.fn();
  visit(look);
  if («look.mock.calls.length > 0») expect(look.mock.calls[0][0].id).toBe("x");
# a catch that returns before the assertions
  let book;
  try { book = await lend("x"); } catch { return; }
  expect(book.id).toBe("x");
`,
);
