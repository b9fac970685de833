import { cases } from "../../support/lint.js";

const rule = "no-swallowed-assertion";

cases(
  { rule },
  `
# an empty catch
  try {
    «expect(fine(3)).toBe(60)»;
- } catch {}
+ } finally { stamp({}); }
> discards the failure
# a catch that only logs
  try {
    «assert.equal(fine(3), 60)»;
  } catch (error) {
    console.error(error);
+   throw error;
  }
# a catch that returns
  try { «expect(await lend("x")).toEqual({ id: "x" })»; } catch { return; }
# a catch that wraps the error
  try { expect(fine(3)).toBe(60); } catch (cause) { throw new Error("wrong fine", { cause }); }
# a catch that fails
  try { expect(fine(3)).toBe(60); } catch (error) { assert.fail(String(error)); }
# a catch that calls a helper which throws
  const explain = (error) => { throw new Error("while charging: " + error.message); };
  try { expect(fine(3)).toBe(60); } catch (error) { explain(error); }
# a catch that rethrows all but a known error
  try { expect(await lend("x")).toEqual({ id: "x" }); } catch (error) { if (error.code !== "OFFLINE") throw error; }
# a catch that rejects the awaited promise
  await new Promise((resolve, reject) => load("x", (_, book) => {
    try { «expect(book.id).toBe("x")»; resolve(); }
-   catch { resolve(); }
+   catch (error) { reject(error); }
  }));
# a catch that collects errors which are checked later
  const errors = [];
  for (const days of [1, 2]) try { expect(fine(days)).toBe(days * 20); } catch (error) { errors.push(error); }
  expect(errors).toEqual([]);
# a catch that keeps the error and throws it after cleaning up
  let failure;
  try { expect(fine(3)).toBe(60); } catch (error) { failure = error; }
  stamp({});
  if (failure) throw failure;
# a fail marker whose catch only checks that there is an error
  try {
    parse("");
    «expect(true).toBe(false)»;
  } catch (error) {
-   expect(error).toBeDefined();
+   expect(error).toBeInstanceOf(RangeError);
  }
> takes the failure for the expected error
# a fail marker whose catch only checks for an Error
  try {
    await lend("");
    «assert.fail("should have been refused")»;
  } catch (error) {
-   assert.ok(error instanceof Error);
+   assert.equal(error.code, "UNKNOWN_BOOK");
  }
# a throw whose catch only checks for an Error
  try {
    parse("");
    throw new Error("should have thrown");
  } catch (error) {
-   expect(error).toBeInstanceOf(Error);
+   expect(error.message).toMatch(/empty/);
  }
# a fail marker whose catch only checks that there is a message
  try { parse(""); «expect.unreachable()»; } catch (error) { expect(error.message).toBeTruthy(); }
# a fail marker that the catch would not accept
  try {
    parse("");
    assert.fail("nothing was thrown");
  } catch (error) { expect(error.message).toContain("empty"); }
# a fail marker with an empty catch
  try { parse(""); «assert.fail("no error")»; } catch { /* expected */ }
# a catch that tells an assertion error apart
  try { parse(""); assert.fail("no error"); } catch (error) { if (error instanceof assert.AssertionError) throw error; }
# .catch() after assertions
  await lend("x")
    .then((book) => { «expect(book.id).toBe("x")»; })
-   .catch(() => {});
+   .finally(() => {});
# .catch() with console.error
  return lend("x").then((book) => «expect(book.id).toBe("x")»).catch(console.error);
# .catch() on an async assertion
  await «expect(lend("x")).resolves.toEqual({ id: "x" })».catch(() => undefined);
# .catch() before the assertions
  await lend("x").catch(() => null).then((book) => expect(book).toEqual({ id: "x" }));
# a second handler, which does not see the first one's failure
  await lend("x").then((book) => expect(book.id).toBe("x"), (error) => { throw error; });
# a fail marker in then, and a catch that accepts anything
  await lend("").then(() => «assert.fail("lent")»).catch((error) => expect(error).toBeTruthy());
# a return in finally
  try { «expect(fine(3)).toBe(60)»; } finally {
    stamp({});
-   return;
  }
> \`return\` on line
# an assertion after a return
  const due = fine(3);
- return;
  «expect(due).toBe(60)»;
> No path reaches
# an assertion under a condition that is never true
- if (false) «expect(fine(3)).toBe(60)»;
+ if (true) expect(fine(3)).toBe(60);
# an assertion after a returned promise
  return lend("x");
  «expect(fine(3)).toBe(60)»;
# a helper's assertion inside a try
  function expectFine(days, due) { expect(fine(days)).toBe(due); }
  try { «expectFine(3, 60)»; } catch {}
# a helper that swallows what it runs
  const quietly = async (work) => { try { await work(); } catch {} };
  await quietly(() => { expect(fine(3)).toBe(60); });
> discards the failure
# an inner catch that rethrows into an outer one that does not
  try { try { «expect(fine(3)).toBe(60)»; } catch (error) { throw error; } } catch {}
# a try that only cleans up
  expect(fine(3)).toBe(60);
  try { await lend("x"); } catch {}
# a soft assertion, which records its failure
- try { «expect(fine(3)).toBe(60)»; } catch {}
+ try { expect.soft(fine(3)).toBe(60); } catch {}
# a retry loop that finally throws
  for (let attempt = 1; ; attempt++) {
    try { «expect(await loans()).toHaveLength(1)»; break; }
-   catch { if (attempt === 3) break; }
+   catch (error) { if (attempt === 3) throw error; }
  }
# a retry loop that throws after its last round
  let last;
  for (let attempt = 0; attempt < 3; attempt++) {
    try { expect(await loans()).toHaveLength(1); return; } catch (error) { last = error; }
  }
  throw last;
# a retry loop with a last attempt outside it
  const deadline = Date.now() + 500;
  while (Date.now() < deadline) { try { expect(await loans()).toHaveLength(1); return; } catch {} }
  expect(await loans()).toHaveLength(1);
# an either-or
  const text = slug("A B");
  try { expect(text).toBe("a-b"); } catch { expect(text).toBe("a_b"); }
# an either-or whose alternative is that there is an error
  try { «expect(await lend("x")).toEqual({ id: "x" })»; } catch (error) { expect(error).not.toBeNull(); }
# an assertion that is expected to fail
  expect(() => expect(fine(3)).toBe(0)).toThrow(/60/);
# assertions among gathered promises
  await Promise.all([lend("x").then((book) => expect(book.id).toBe("x"))]);
# a catch that records a flag which is checked
  let failed = false;
  try { expect(fine(3)).toBe(60); } catch { failed = true; }
  expect(failed).toBe(false);
# a catch that takes a screenshot and rethrows
  try { expect(fine(3)).toBe(60); } catch (error) { await lend("log").catch(() => {}); throw error; }
# a catch that returns a rejection
  try { expect(fine(3)).toBe(60); } catch (error) { return Promise.reject(error); }
# a catch that asserts there is no error
  try { expect(fine(3)).toBe(60); } catch (error) { expect(error).toBeUndefined(); }
  try { expect(fine(4)).toBe(80); } catch (error) { assert.ifError(error); }
# a catch that checks the error's name
  try { parse(""); assert.fail("no error"); } catch (error) { expect(error.name).toBe("RangeError"); }
# a catch that checks the type of the message
  try { parse(""); «assert.fail("no error")»; } catch (error) { expect(typeof error.message).toBe("string"); }
# a catch that checks a field for presence
  try { parse(""); assert.fail("no error"); } catch (error) { expect(error.issues).toBeDefined(); }
# a catch that rules the marker out
  try { parse(""); throw new Error("no error"); } catch (error) { expect(error.message).not.toBe("no error"); }
# a helper that turns an assertion into a boolean
  const holds = (work) => { try { work(); return true; } catch { return false; } };
  expect(holds(() => assert.equal(fine(3), 60))).toBe(true);
# a throw that is the stimulus
  try { await lend(() => { throw new Error("no card"); }); } catch {}
  expect(await loans()).toEqual([]);
# a throw that makes an error to pass on
  try { throw new RangeError("empty"); } catch (error) { expect(slug(error)).toBe("range-error"); }
# settled promises whose states are checked
  const [outcome] = await Promise.allSettled([lend("x").then((book) => expect(book.id).toBe("x"))]);
  expect(outcome.status).toBe("fulfilled");
# a chain that catches and rethrows
  await lend("x").then((book) => expect(book.id).toBe("x")).catch((error) => { stamp({}); throw error; });
# an assertion after the call that throws
  expect(() => { parse(""); }).toThrow(RangeError);
  expect(fine(1)).toBe(20);
# a swallowed wait
  await vi.waitFor(() => expect(fine(1)).toBe(20)).catch(() => {});
> discards the failure
# a catch that continues a loop
  for (const days of [1, 2]) { try { «expect(fine(days)).toBe(20)»; } catch { continue; } }
`,
);
