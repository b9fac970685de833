import { describe } from "vitest";
import { cases, dialect } from "../../support/lint.js";

describe("callbacks that end in done", () =>
  cases(
    dialect(`import assert from "node:assert";`, `it("follows the lending rules", (done) => {\nBODY\n});`),
    `
# done inside the callback
- load("x", (error, book) => { assert.equal(book.id, "x"); });
- done();
+ load("x", (error, book) => { assert.equal(book.id, "x"); done(); });
> no-vacuous-conditional
# done inside the timer
  setTimeout(() => {
    assert.equal(fine(1), 20);
+   done();
  }, 5);
- done();
> no-floating-assertion
# done at the end of a chain
  lend("x").then((book) => { assert.equal(book.id, "x"); }).then(done, done);
# done as the chain's catch
  lend("x").then((book) => { «assert.equal(book.id, "x")»; done(); })
-   .catch(() => done());
+   .catch(done);
> no-swallowed-assertion
# a catch that passes the error to done
  load("x", (_, book) => {
    try { «assert.equal(book.id, "x")»; done(); }
-   catch (error) { done(); }
+   catch (error) { done(error); }
  });
> no-swallowed-assertion
# done with an error as the check
  load("x", (error, book) => done(book.id === "x" ? undefined : new Error("wrong book")));
# done handed to the subject
  load("x", done);
# an early return that passes the error on
  load("x", (error, book) => {
-   if («error») return done();
+   if (error) return done(error);
    assert.equal(book.id, "x");
    done();
  });
> no-vacuous-conditional
# a catch that alone calls done
  lend("").catch((error) => { assert.equal(error.code, 7); done(); });
# done in the last round of a loop
  const books = search("a");
  books.forEach((book, at) => { assert.equal(book.year, 1990); if (at === books.length - 1) done(); });
# supertest's end
  import request from "supertest";
  import { app } from "../src/app";
  request(app).get("/books").expect(404).end((error, response) => {
    if (error) return done(error);
    assert.equal(response.text, "none");
    done();
  });
# supertest's last argument
  import request from "supertest";
  import { app } from "../src/app";
  request(app).get("/books").expect("Content-Type", /json/).expect(404, done);
# a callback that only Jest's plan needs
  expect.assertions(1);
  load("x", (error, book) => { expect(book.id).toBe("x"); done(); });
# done behind a counter
  let left = 2;
  const finish = () => { if (--left === 0) done(); };
  for (const id of ["x", "y"]) load(id, (error, book) => { assert.equal(book.id, id); finish(); });
# done in a later listener
  const shelf = new Shelf();
  shelf.on("added", (book) => assert.equal(book.id, "x"));
  shelf.on("closed", done);
  shelf.add({ id: "x" });
# done.fail
  lend("").then(() => done.fail("lent"), (error) => { assert.equal(error.code, 7); done(); });
# done after the chain, and as its catch
  lend("x").then((book) => assert.equal(book.id, "x")).then(() => done()).catch(done);
# a chain beside an early done
  lend("x").then((book) => { assert.equal(book.id, "x"); });
  done();
> no-floating-assertion
# supertest's end, given done
  import request from "supertest";
  import { app } from "../src/app";
  request(app).get("/books").expect(404)
    .end(done);
`,
  ));

describe("node:test", () =>
  cases(
    dialect(
      `import { test, mock } from "node:test"; import assert from "node:assert/strict";`,
      `test("follows the lending rules", async (t) => {\nBODY\n});`,
    ),
    `
# a plan for a loop
+ t.plan(2);
  for (const book of «search("a")») t.assert.equal(book.year, 1990);
> no-vacuous-loop
# a plan in the options
- test("refuses blanks", (t) => {
+ test("refuses blanks", { plan: 1 }, (t) => {
    try { parse(""); } catch (error) { t.assert.equal(error.message, "empty"); }
  });
> no-vacuous-conditional
# a plan that the other assertions meet
- t.plan(1);
+ t.plan(2);
  t.assert.equal(fine(1), 20);
  if («isLate(20)») t.assert.equal(fine(20), 400);
> no-vacuous-conditional
# a reach counter under a plan
  t.plan(1);
  visit(() => t.assert.ok(true));
# rejects from the context
- «t.assert.rejects(lend(""), RangeError)»;
+ await t.assert.rejects(lend(""), RangeError);
> no-floating-assertion
# assertions in a validator
  assert.throws(() => parse(""), (error) => { assert.equal(error.message, "empty"); return true; });
  await assert.rejects(lend(""), (error) => { assert.equal(error.code, 7); return true; });
# skips by option and by call
  test("is pending", { skip: "later" }, () => { assert.ok(true); });
  test("is planned", { todo: true }, () => {});
  test("is left out", (t) => { t.skip(); });
# a parent of subtests
  for (const days of [1, 2]) await t.test(String(days), () => assert.equal(fine(days), days * 20));
# a replaced method
  const shelf = new Shelf();
- t.mock.method(shelf, "count", () => 3);
+ t.mock.method(shelf, "count");
  assert.equal(«shelf.count()», 3);
> no-mocked-subject
# a bare mock function
  const look = mock.fn();
- «look(1)»;
+ visit(look);
  assert.equal(look.mock.callCount(), 1);
> no-mocked-subject
# a mocked module
  t.mock.module("../src/mail.js", { namedExports: { subject: () => "About x" } });
  const { subject } = await import("../src/mail.js");
  assert.equal(«subject("x")», "About x");
> no-mocked-subject
# mocked timers
  t.mock.timers.enable();
  setTimeout(() => assert.equal(fine(1), 20), 50);
+ t.mock.timers.tick(50);
> no-floating-assertion
`,
  ));

describe("AVA", () =>
  cases(
    dialect(`import test from "ava";`, `test("follows the lending rules", async (t) => {\nBODY\n});`),
    `
# the built-in guard, until another assertion runs
- t.is(fine(1), 20);
  for (const book of «search("a")») t.is(book.year, 1990);
> no-vacuous-loop
# a catch as the only assertion
  try { parse(""); } catch (error) { t.is(error.message, "empty"); }
# a fail marker, which is recorded
  try { parse(""); t.fail(); } catch (error) { t.truthy(error); }
# a bare pass
  fine(3);
  t.pass();
> require-meaningful-assertion
# throwsAsync without await
  t.is(fine(1), 20);
- «t.throwsAsync(lend(""), { code: 7 })»;
+ await t.throwsAsync(lend(""), { code: 7 });
> no-floating-assertion
# a result kept in the context
  test.beforeEach((t) => { t.context.books = search("a"); });
  test("lists recent books", (t) => {
-   t.is(fine(1), 20);
+   t.is(t.context.books.length, 2);
    for (const book of «t.context.books») t.true(book.year > 2000);
  });
> no-vacuous-loop
# a loose length
  «t.true(search("a").length >= 0)»;
> no-loose-assertion
# a loose pattern
  «t.regex(slug("A"), /.*/)»;
> no-loose-assertion
# only truthy
- t.truthy(page(1));
+ t.like(page(1), { number: 1 });
> require-meaningful-assertion
# only notThrows
  t.notThrows(() => parse("1"));
> require-meaningful-assertion
`,
  ));

describe("tap and tape", () =>
  cases(
    dialect(`import test from "tape";`, `test("follows the lending rules", (t) => {\nBODY\n});`),
    `
# a plan for a callback
  t.plan(2);
  load("x", (error, book) => { t.error(error); t.equal(book.id, "x"); });
# an end before the callback
- load("x", (error, book) => { t.equal(book.id, "x"); });
- t.end();
+ load("x", (error, book) => { t.equal(book.id, "x"); t.end(); });
> no-vacuous-conditional
# a pass as a reach counter
  t.plan(1);
  visit(() => t.pass("visited"));
# a pass in a catch, after a fail marker
  try { parse(""); t.fail("no error"); } catch { t.pass("refused"); }
  t.end();
# node's assert inside tape, which throws
  import assert from "node:assert";
  try { «assert.equal(fine(1), 20)»; } catch {}
  t.end();
> no-swallowed-assertion
# ok on a constant
  fine(1);
  «t.ok(true)»;
  t.end();
> no-tautological-assertion
# only an end
  fine(1);
  t.end();
> require-meaningful-assertion
`,
  ));
