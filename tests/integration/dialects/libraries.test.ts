import { describe } from "vitest";
import { cases, dialect } from "../../support/lint.js";

describe("chai, sinon and testdouble", () =>
  cases(
    dialect(
      `import { assert, expect } from "chai"; import sinon from "sinon"; import * as td from "testdouble";`,
      `it("follows the lending rules", async function () {\nBODY\n});`,
    ),
    `
# eventually without await
- «expect(lend("x")).to.eventually.have.property("id", "x")»;
+ await expect(lend("x")).to.eventually.have.property("id", "x");
> no-floating-assertion
# rejected without return
- «expect(lend("")).to.be.rejected»;
+ return expect(lend("")).to.be.rejectedWith(RangeError);
> no-floating-assertion
# isRejected without await
  «assert.isRejected(lend(""), RangeError)»;
> no-floating-assertion
# guards in chai's assert
  const [first, second] = [search("a"), search("b")];
  assert.isNotEmpty(first);
  assert.lengthOf(second, 2);
  first.forEach((book) => assert.isTrue(book.late));
  second.forEach((book) => assert.isFalse(book.late));
# a guard at the end of a chain
  const books = search("a");
- expect(books).to.be.an("array");
+ expect(books).to.be.an("array").that.is.not.empty;
  «books».forEach((book) => expect(book.late).to.be.true);
> no-vacuous-loop
# a constant in a property assertion
  fine(1);
  «expect(true).to.be.true»;
> no-tautological-assertion
# isAtLeast 0
  «assert.isAtLeast(search("a").length, 0)»;
> no-loose-assertion
# only isDefined
  assert.isDefined(page(1));
> require-meaningful-assertion
# a result kept on this
  beforeEach(function () { this.books = search("a"); });
  it("lists late books", function () {
+   expect(this.books).to.have.lengthOf(2);
    for (const book of «this.books») expect(book.late).to.equal(true);
  });
> no-vacuous-loop
# an open skip
  if (!isLate(20)) this.skip();
  expect(fine(20)).to.equal(400);
# a stub, against a spy
  const shelf = new Shelf();
- sinon.stub(shelf, "count").returns(3);
+ sinon.spy(shelf, "count");
  expect(«shelf.count()»).to.equal(3);
> no-mocked-subject
# a sandbox's stub, against one that calls through
  const sandbox = sinon.createSandbox();
  const shelf = new Shelf();
- const stub = sandbox.stub(shelf, "count");
+ const stub = sandbox.stub(shelf, "count").callThrough();
  «shelf.count()»;
  sinon.assert.calledOnce(stub);
> no-mocked-subject
# a replaced method
  const shelf = new Shelf();
  sinon.replace(shelf, "count", sinon.fake.returns(3));
  assert.equal(«shelf.count()», 3);
> no-mocked-subject
# a stub instance
  const shelf = sinon.createStubInstance(Shelf, { count: 3 });
  assert.equal(«shelf.count()», 3);
> no-mocked-subject
# a bare spy
  const look = sinon.spy();
- «look(1)»;
+ visit(look);
  expect(look).to.have.been.calledOnce;
> no-mocked-subject
# a mock's verify
  const shelf = new Shelf();
  const mocked = sinon.mock(shelf);
  mocked.expects("count").once();
  shelf.isFull();
  mocked.verify();
# sinon's assertions in a try
  const look = sinon.fake();
  visit(look);
  try { «sinon.assert.calledWith(look, 1)»; } catch {}
> no-swallowed-assertion
# sinon's clock
  const clock = sinon.useFakeTimers();
  setTimeout(() => assert.equal(fine(1), 20), 50);
  clock.tick(50);
# testdouble's verify
  const look = td.func();
  visit(look);
  td.verify(look({ id: "x" }));
# should.not.exist
  const should = require("chai").should();
  should.not.exist(find("?"));
# a guard written with should
  const books = search("a");
+ books.should.have.length(2);
  «books».forEach((book) => book.late.should.be.true);
> no-vacuous-loop
# should.eventually without return
- lend("x").should.eventually.equal(1);
+ return lend("x").should.eventually.equal(1);
> no-floating-assertion
# a chain on fulfilled
  return expect(lend("x")).to.be.fulfilled.then((book) => { expect(book.id).to.equal("x"); });
# chai's change, which calls its function
  const shelf = new Shelf();
  expect(() => shelf.add({})).to.increase(shelf.books, "length");
# a value against itself in chai's assert
  const book = find("x");
  «assert.deepInclude(book, book)»;
> no-tautological-assertion
# a guard from a spy's flag
  const look = sinon.spy();
  visit(look);
+ assert.isTrue(look.calledTwice);
  for (const [book] of «look.args») assert.equal(book.year, 1990);
> no-vacuous-loop
# a stubbed sibling, and its calls
  const shelf = new Shelf();
  sinon.stub(shelf, "count").returns(31);
  assert.isTrue(shelf.isFull());
  sinon.assert.calledOnce(shelf.count);
# a stub for some arguments only
  const shelf = new Shelf();
  sinon.stub(shelf, "add").callThrough().withArgs("banned").throws();
  assert.equal(shelf.add("x"), 1);
# testdouble's replaced method
  const shelf = new Shelf();
  td.replace(shelf, "count", () => 3);
  assert.equal(«shelf.count()», 3);
> no-mocked-subject
# a fail marker and a catch that only wants an error
  try { parse(""); «expect.fail("no error")»; } catch (error) { expect(error).to.be.an("error"); }
> no-swallowed-assertion
# a fail marker and a catch that wants an Error instance
  try { parse(""); «assert.fail("no error")»; } catch (error) { assert.instanceOf(error, Error); }
> no-swallowed-assertion
# a pending test
  describe("fines", () => { it("charges by the week"); });
`,
  ));

describe("Jest, Bun and Deno", () =>
  cases(
    dialect("", `test("follows the lending rules", async () => {\nBODY\n});`),
    `
# Jest's mock below a require
  const mail = require("../src/mail");
  jest.mock("../src/mail");
  test("names the book", () => {
    mail.subject.mockReturnValue("About x");
    expect(«mail.subject("x")»).toBe("About x");
  });
> no-mocked-subject
# Jest's partial mock
  jest.mock("../src/books", () => ({ __esModule: true, ...jest.requireActual("../src/books"), fine: jest.fn(() => 60) }));
- expect(«fine(3)»).toBe(60);
+ expect(slug("A")).toBe("a");
> no-mocked-subject
# Jest's virtual mock
  import { rate } from "../src/rates";
  jest.mock("../src/rates", () => ({ rate: () => 20 }), { virtual: true });
  expect(«rate()»).toBe(20);
> no-mocked-subject
# Jest's mock of an ES module
  jest.unstable_mockModule("../src/mail", () => ({ subject: jest.fn(() => "About x") }));
  const { subject } = await import("../src/mail");
  expect(«subject("x")»).toBe("About x");
> no-mocked-subject
# Jest's fail
  try {
    parse("");
+   fail("no error");
  } catch (error) { expect(error.message).toBe("empty"); }
> no-vacuous-conditional
# Jest's skipped forms
  describe("fines", () => { xit("is pending", () => {}); xtest("is planned", () => { expect(1).toBe(1); }); });
  xdescribe("loans", () => { it("is pending", () => {}); });
# Jest's empty template table
  test.each\`
    days | due
+   \${1} | \${20}
  \`("charges for $days days", ({ days, due }) => { expect(fine(days)).toBe(due); });
> no-vacuous-loop
# Bun's module mock
  import { mock, test, expect } from "bun:test";
- mock.module("../src/books", () => ({ fine: () => 60 }));
+ mock.module("../src/mail", () => ({ notify: mock() }));
  expect(«fine(3)»).toBe(60);
> no-mocked-subject
# Bun's spy
  import { spyOn, test, expect } from "bun:test";
  const shelf = new Shelf();
- spyOn(shelf, "count").mockReturnValue(3);
+ spyOn(shelf, "count");
  expect(«shelf.count()»).toBe(3);
> no-mocked-subject
# Bun's bare mock
  import { mock, test, expect } from "bun:test";
  const charge = mock(() => 60);
  expect(«charge()»).toBe(60);
> no-mocked-subject
# Deno's assertRejects without await
  import { assertRejects } from "@std/assert";
  Deno.test("refuses blanks", async () => {
-   «assertRejects(() => lend(""), RangeError)»;
+   await assertRejects(() => lend(""), RangeError);
  });
> no-floating-assertion
# Deno's assertExists
  import { assertExists } from "jsr:@std/assert/exists";
  Deno.test("pages the books", () => { assertExists(page(1)); });
> require-meaningful-assertion
# Deno's ignored tests
  Deno.test.ignore("is pending", () => {});
  Deno.test({ name: "is planned", ignore: true, fn() {} });
# an async property without await
  import fc from "fast-check";
- fc.assert(fc.asyncProperty(fc.string(), async (id) => { expect(await lend(id)).toEqual({ id }); }));
+ await fc.assert(fc.asyncProperty(fc.string(), async (id) => { expect(await lend(id)).toEqual({ id }); }));
> no-floating-assertion
# a value against itself in a property
  import fc from "fast-check";
  fc.assert(fc.property(fc.nat(), (days) => { const due = fine(days); «expect(due).toBe(due)»; }));
> no-tautological-assertion
# Vitest's tests in a source file
  if (import.meta.vitest) {
  const { it, expect } = import.meta.vitest;
  it("charges by the day", () => { «expect(fine(3))»; });
  }
> no-incomplete-assertion
# a property that returns its verdict
  import fc from "fast-check";
  fc.assert(fc.property(fc.nat(), (days) => fine(days) % 20 === 0));
# a loop and a condition on generated input
  import fc from "fast-check";
  fc.assert(fc.property(fc.array(fc.nat()), (all) => {
    if (all.length > 5) return;
    for (const days of all) expect(fine(days)).toBe(days * 20);
  }));
# a domain method that is called assert
  const shelf = new Shelf();
  shelf.assert(true);
+ expect(shelf.count()).toBe(0);
> require-meaningful-assertion
# a local function that is called expect
  const expect = (value) => value;
  expect(fine(3));
> require-meaningful-assertion
# a function called test that declares nothing
  import { test } from "../src/pattern";
  test("a", () => {});
=== src/pattern.ts
export function test(text, then) { return then(text); }
`,
  ));
