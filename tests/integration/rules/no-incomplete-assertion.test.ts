import { cases } from "../../support/lint.js";

cases(
  { rule: "no-incomplete-assertion" },
  `
# expect with no matcher
- «expect(fine(3))»;
+ expect(fine(3)).toBe(60);
> \`expect(fine(3))\` has no matcher
# a comparison written inside expect
- «expect(fine(3) === 60)»;
+ expect(fine(3) === 60).toBe(true);
# the expected value passed as a second argument
- «expect(slug("A B"), "a-b")»;
+ expect(slug("A B"), "the slug").toBe("a-b");
# a matcher that is never called
- expect(find("x")).«toBeNull»;
+ expect(find("x")).toBeNull();
> \`toBeNull\` is never called
# a negated matcher that is never called, beside a finished one
  expect(fine(3)).toBe(60);
- expect(() => parse("1")).not.«toThrow»;
+ expect(() => parse("1")).not.toThrow();
# an awaited matcher that is never called
- await expect(lend("x")).rejects.«toThrow»;
+ await expect(lend("x")).rejects.toThrow("unknown");
# a chain that ends at a modifier
- await expect(lend("x")).rejects;
+ await expect(lend("x")).rejects.toBeInstanceOf(RangeError);
# a chain that ends at not
- expect(fine(3)).not;
+ expect(fine(3)).not.toBe(0);
# an awaited expect with no matcher
- «await expect(lend("x"))»;
+ await expect(lend("x")).resolves.toEqual({ id: "x" });
# a soft expect with no matcher
- «expect.soft(fine(3))»;
+ expect.soft(fine(3)).toBe(60);
# a poll with no matcher
- await expect.poll(() => fine(3));
+ await expect.poll(() => fine(3)).toBe(60);
# the matcher called on the value instead of on expect
- expect(slug("A B").includes("-"));
+ expect(slug("A B")).toContain("-");
# an arrow test that returns a bare expect
- it("charges by the day", () => «expect(fine(3))»);
+ it("charges by the day", () => expect(fine(3)).toBe(60));
# a bare expect in a waitFor callback
- await vi.waitFor(() => expect(fine(3)));
+ await vi.waitFor(() => expect(fine(3)).toBe(60));
# a mock matcher that is never called
  const seen = vi.fn();
  visit(seen);
- expect(seen).«toHaveBeenCalledOnce»;
+ expect(seen).toHaveBeenCalledOnce();
# chai's throw, which is a method
- expect(() => parse("")).to.«throw»;
+ expect(() => parse("")).to.throw(RangeError);
# chai's property assertions
  expect(isLate(20)).to.be.true;
  expect(search("zz")).to.be.empty;
  expect(find("zz")).to.not.exist;
  expect(fine(NaN)).to.be.NaN;
  expect(GENRES).to.be.frozen;
# a chai chain that ends at a joining word
- expect(isLate(20)).to.be;
+ expect(isLate(20)).to.be.true;
# a chai chain whose last method is never called
- expect(search("a")).to.be.an("array").and.to.have.«lengthOf»;
+ expect(search("a")).to.be.an("array").and.to.have.lengthOf(2);
# a bare should
  import "chai/register-should.js";
- slug("A B").should;
+ slug("A B").should.equal("a-b");
# a should chain whose method is never called
  import "chai/register-should.js";
- (() => parse("")).should.«throw»;
+ (() => parse("")).should.throw(RangeError);
# a chain kept in a variable and finished later
  const assertion = expect(fine(3));
  assertion.toBeGreaterThan(10);
  assertion.toBeLessThan(100);
# a chain that a helper starts and the test finishes
  const expectFine = (days) => expect(fine(days));
- expectFine(3);
+ expectFine(3).toBe(60);
# a chain whose polarity is chosen at run time
  const assertion = expect(isLate(20));
  (process.env.GRACE ? assertion.not : assertion).toBe(true);
# a matcher chosen by a table row
  it.each([["toBeTruthy", 20], ["toBeFalsy", 2]])("%s after %i days", (matcher, days) => {
    expect(isLate(days))[matcher]();
  });
# a custom matcher
- expect(slug("A B")).«toBeKebabCase»;
+ expect(slug("A B")).toBeKebabCase();
# incomplete comes before swallowed
  try { «expect(fine(3))»; } catch {}
# a skipped test
  it.skip("charges by the day", () => { expect(fine(3)); });
# a test in a skipped suite
  describe.skip("fines", () => { it("charges by the day", () => { expect(fine(3)); }); });
`,
);
