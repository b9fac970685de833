import { cases } from "../../support/lint.js";

cases(
  {},
  `
# a switch whose cases fall through to an assertion
  const book = find("x");
  switch (book.kind) {
    case "short":
    case "brief": expect(book.days).toBe(7); break;
    default: expect(book.days).toBe(28);
  }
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
# narrowing after not null, by a loose comparison
  const book = find("x");
  expect(book).not.toBeNull();
  if (book != null) expect(book.year).toBe(1990);
# narrowing after an equality of the whole
  const result = check("1");
  expect(result).toEqual({ success: true, data: 1 });
  if ("data" in result) expect(result.data).toBe(1);
# narrowing of an element after a length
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
# a catch after a promise that must reject
  await expect(lend("")).rejects.toThrow();
  try { await lend(""); } catch (error) { expect(error.code).toBe(7); }
# a catch after the same call was asserted to throw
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
# a listener that once() waits for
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
# a catch that returns before the assertions
  let book;
  try { book = await lend("x"); } catch { return; }
  expect(book.id).toBe("x");
`,
);
