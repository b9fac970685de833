import { cases } from "../../support/lint.js";

const rule = "no-loose-assertion";

cases(
  { rule },
  `
# a length of at least 0
- «expect(search("a").length).toBeGreaterThanOrEqual(0)»;
+ expect(search("a").length).toBeGreaterThan(0);
> never negative
# a size of at least 0, kept in a variable
  const { size } = index();
- «expect(size).toBeGreaterThanOrEqual(0)»;
+ expect(size).toBeGreaterThanOrEqual(1);
# a length above -1
  «expect(search("a").length).toBeGreaterThan(-1)»;
# a length not below 0
  «expect(search("a").length).not.toBeLessThan(0)»;
# a length compared inside assert
- «assert.ok(search("a").length >= 0)»;
+ assert.ok(search("a").length > 0);
# a length compared the other way round
  «assert(0 <= search("a").length)»;
# a length compared inside expect
  «expect(Object.keys(page(1)).length >= 0).toBe(true)»;
# a bound of 0 from a constant
- const FEWEST = 0;
+ const FEWEST = 2;
  «expect(search("a").length).toBeGreaterThanOrEqual(FEWEST)»;
# chai's at.least
  «expect(search("a").length).to.be.at.least(0)»;
# chai's lengthOf.at.least
- «expect(search("a")).to.have.lengthOf.at.least(0)»;
+ expect(search("a")).to.have.lengthOf.at.least(1);
# a loose bound beside a sound check
  const first = page(1);
  expect(first.number).toBe(1);
  «expect(first.items.length).toBeGreaterThanOrEqual(0)»;
# an infinite ceiling
- «expect(fine(3)).toBeLessThan(Infinity)»;
+ expect(fine(3)).toBeLessThan(100);
> infinite bound
# an infinite floor
  «expect(fine(3)).toBeGreaterThan(-Infinity)»;
  «expect(fine(4)).toBeGreaterThanOrEqual(Number.NEGATIVE_INFINITY)»;
  «assert.ok(fine(5) <= Number.POSITIVE_INFINITY)»;
# equality with infinity
  expect(fine(Infinity)).toBe(Infinity);
# a text that contains nothing
- «expect(slug("A B")).toContain("")»;
+ expect(slug("A B")).toContain("-");
> empty string
# other ways to contain nothing
  «expect(slug("A")).toMatch("")»;
  «assert.ok(slug("B").includes(""))»;
  «expect(slug("C").startsWith("")).toBe(true)»;
  «expect(slug("D")).toEqual(expect.stringContaining(""))»;
# a list that holds an empty string
  expect(slug("a--b").split("-")).toContain("");
# a text that equals the empty string
  expect(slug("")).toBe("");
# a pattern that matches everything
- «expect(slug("A B")).toMatch(/.*/)»;
+ expect(slug("A B")).toMatch(/.+/);
> matches every string
# a starred class with no anchors
- «assert.match(slug("A B"), /[a-z]*/)»;
+ assert.match(slug("A B"), /^[a-z-]*$/);
# a pattern with an empty alternative
- «expect(slug("A B")).toMatch(/a-b|/)»;
+ expect(slug("A B")).toMatch(/a-b|b-a/);
# other patterns that match everything
  «expect(slug("A")).toMatch(/^/)»;
  «expect(slug("B")).toMatch(/(late)?/i)»;
  «expect(slug("C")).toMatch(new RegExp(""))»;
  «expect(/\\d*/.test(slug("D"))).toBe(true)»;
  «expect(slug("E")).toEqual(expect.stringMatching(/[\\s\\S]*/))»;
# patterns that match the empty string but not every string
  expect(slug("")).toMatch(/^$/);
  expect(slug(" ")).toMatch(/^\\s*$/);
  expect(slug("x")).toMatch(/^(?!-)/);
# an empty shape
- «expect(page(1)).toMatchObject({})»;
+ expect(page(1)).toMatchObject({ number: 1 });
> empty expectation
# an empty arrayContaining
- «expect(search("a")).toEqual(expect.arrayContaining([]))»;
+ expect(search("a")).toEqual(expect.arrayContaining([{ id: "a" }]));
# an empty objectContaining
  «expect(page(1)).toEqual(expect.objectContaining({}))»;
# an empty shape behind resolves
  await «expect(lend("x")).resolves.toMatchObject({})»;
# equality with what is empty
  expect(search("zz")).toEqual([]);
  expect(parse("{}")).toStrictEqual({});
  expect(search("zz")).toMatchObject([]);
# an empty matcher inside a real shape
  expect(page(1)).toEqual({ number: 1, total: 0, items: expect.arrayContaining([]) });
# either boolean
- «expect([true, false]).toContain(isLate(20))»;
+ expect([20, 40]).toContain(fine(1));
> both \`true\` and \`false\`
# either boolean, in other forms
  const late = isLate(20);
  «assert.ok([false, true].includes(late))»;
  «expect(late).to.be.oneOf([true, false])»;
  «expect(late === true || late === false).toBe(true)»;
# a time ceiling above the test's timeout
  it("searches quickly", () => {
    const start = Date.now();
    search("a");
-   «expect(Date.now() - start).toBeLessThan(5000)»;
+   expect(Date.now() - start).toBeLessThan(500);
  }, 1000);
> ceiling of 5000 ms
# a time ceiling above the timeout in an options object
  it("searches quickly", { timeout: 2_000 }, () => {
    const start = performance.now();
    search("a");
    const elapsed = performance.now() - start;
    «assert.ok(elapsed < 10 * 1000)»;
  });
# a large ceiling on what is not a time
  it("caps the fine", () => { expect(fine(900)).toBeLessThan(50_000); }, 1000);
# indexOf and findIndex
  expect(slug("A B").indexOf("-")).toBeGreaterThanOrEqual(0);
  assert.ok(search("a").findIndex((book) => book.late) > -1);
# a length with a negative fallback
- «expect(find("x")?.tags.length ?? 0).toBeGreaterThanOrEqual(0)»;
+ expect(find("x")?.tags.length ?? -1).toBeGreaterThanOrEqual(0);
# other numbers that can be negative
  expect(fine(0)).toBeGreaterThanOrEqual(0);
  expect(page(1).total).toBeGreaterThanOrEqual(0);
  expect(search("a").length - MAX_LOANS).toBeGreaterThanOrEqual(0);
# the lower half of a range
  const books = search("a");
  «expect(books.length).toBeGreaterThanOrEqual(0)»;
+ expect(books.length).toBeLessThanOrEqual(10);
# a range in one condition
  const { length } = search("a");
  assert.ok(length >= 0 && length <= 10);
# a bound of 0 in one row of a table
  it.each([["zz", 0], ["a", 2]])("finds enough for %s", (text, fewest) => {
    expect(search(text).length).toBeGreaterThanOrEqual(fewest);
  });
# a bound of 0 that one caller passes to a helper
  const expectAtLeast = (text, fewest) => expect(search(text).length).toBeGreaterThanOrEqual(fewest);
  expectAtLeast("a", 2);
# a field that includes the empty string
  const book = await lend("x");
  «assert.ok(book.state.includes(""))»;
# the length of a text, and of a buffer
  «expect(slug("A").length >= 0).toBeTruthy()»;
  «assert.equal(search("a").length < 0, false)»;
# an infinite ceiling from a constant
  const LIMIT = Infinity;
  «expect(fine(3)).toBeLessThanOrEqual(LIMIT)»;
# a negated empty pattern, which always fails
  if (isLate(1)) expect(slug("A")).not.toContain("");
# a list of a boolean and more
  expect([true, "unknown"]).toContain(isLate(1));
`,
);

cases(
  { rule, path: "tests/case.unit.test.ts", files: { "test-strategy.json": `{ "preset": "tiered" }` } },
  `
# a time ceiling of over a hundred times the tier's budget
  it("searches quickly", () => {
    const start = performance.now();
    search("a");
-   «expect(performance.now() - start).toBeLessThan(20_000)»;
+   expect(performance.now() - start).toBeLessThan(200);
  }, 60_000);
> ceiling of 20000 ms
`,
);
