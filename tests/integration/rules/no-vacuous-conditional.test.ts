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
# narrowing by a class
  const error = await lend("").catch((reason) => reason);
+ expect(error).toBeInstanceOf(RangeError);
  if («error instanceof RangeError») expect(error.message).toBe("empty");
# a plan
+ expect.assertions(1);
  const book = find("x");
  if («book») expect(book.year).toBe(1990);
# an optional call with an assertion in its callback
  find("x")?.tags.forEach((tag) => expect(tag).toMatch(/^#/));
> no-vacuous-loop
# a catch round a call whose input throws
  try { visit(() => { throw new Error("no shelf"); }); } catch (error) { assert.match(error.message, /shelf/); }
> only if something throws
# a status that is asserted first
  const response = await fetch("http://localhost/books");
  expect(response.status).toBe(201);
  if (response.status === 201) expect((await response.json()).id).toBe("x");
# a condition on a file that the subject writes
  import { existsSync, readFileSync } from "node:fs";
  await lend("x");
  expect(existsSync("loans.log")).toBe(true);
  if (existsSync("loans.log")) expect(readFileSync("loans.log", "utf8")).toContain("x");
# a condition on an optional method
  const shelf = new Shelf();
  if («typeof shelf.clear === "function"») { shelf.clear(); expect(shelf.count()).toBe(0); }
# a condition on a spy's calls
  const look = vi.fn();
  visit(look);
  if («look.mock.calls.length > 0») expect(look.mock.calls[0][0].id).toBe("x");
`,
);
