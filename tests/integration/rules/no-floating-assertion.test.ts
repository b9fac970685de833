import { cases } from "../../support/lint.js";

const rule = "no-floating-assertion";

cases(
  { rule },
  `
# resolves without await
- «expect(lend("x")).resolves.toEqual({ id: "x" })»;
+ await expect(lend("x")).resolves.toEqual({ id: "x" });
> Nothing waits for this assertion
# rejects without return
- «expect(lend("")).rejects.toThrow("unknown")»;
+ return expect(lend("")).rejects.toThrow("unknown");
# an await on the subject instead of the assertion
  «expect(await loans).resolves.toHaveLength(1)»;
# assert.rejects without await
- «assert.rejects(lend(""), RangeError)»;
+ await assert.rejects(lend(""), RangeError);
# a poll without await
  «expect.poll(() => fine(1)).toBe(20)»;
# waitFor without await
- vi.waitFor(() => expect(fine(1)).toBe(20));
+ await vi.waitFor(() => expect(fine(1)).toBe(20));
# an assertion that is voided
  void «expect(lend("x")).resolves.toEqual({ id: "x" })»;
# an assertion kept in a variable
  const refused = «expect(lend("")).rejects.toThrow("unknown")»;
  await vi.runAllTimersAsync();
+ await refused;
# assertions collected in a list
  const pending = [];
  for (const id of ["x", "y"]) pending.push(«expect(lend(id)).resolves.toEqual({ id })»);
+ await Promise.all(pending);
# assertions in an awaited Promise.all
- Promise.all([expect(lend("x")).resolves.toBe(1)]);
+ await Promise.all([expect(lend("x")).resolves.toBe(1)]);
# an arrow test's own value
  it("lends a book", () => expect(lend("x")).resolves.toEqual({ id: "x" }));
# an assertion in a forEach over constants
- ["x", "y"].forEach((id) => expect(lend(id)).resolves.toEqual({ id }));
+ await Promise.all(["x", "y"].map((id) => expect(lend(id)).resolves.toEqual({ id })));
# a then that nothing waits for
- lend("x").«then»((book) => { expect(book.id).toBe("x"); });
+ await lend("x").then((book) => { expect(book.id).toBe("x"); });
> Nothing waits for this promise
# a catch that nothing waits for
  lend("").catch((error) => { expect(error.code).toBe(7); });
> Nothing waits
# an inner chain that the outer one does not return
  await lend("x").then(() => {
-   loans().then((books) => expect(books).toHaveLength(1));
+   return loans().then((books) => expect(books).toHaveLength(1));
  });
# a chain kept in a variable and returned
  const done = lend("x").then((book) => expect(book.id).toBe("x"));
+ return done;
# an async function called on the spot
- (async () => { expect(await lend("x")).toEqual({ id: "x" }); })();
+ await (async () => { expect(await lend("x")).toEqual({ id: "x" }); })();
# an async helper without await
  async function expectLent(id) { expect(await lend(id)).toEqual({ id }); }
- «expectLent("x")»;
+ await expectLent("x");
# a helper that returns an async assertion
  const expectRefused = (id) => expect(lend(id)).rejects.toThrow("unknown");
- expectRefused("");
+ await expectRefused("");
# an imported async helper without await
  import { expectLent } from "./support/loans";
- «expectLent("x")»;
+ await expectLent("x");
=== tests/support/loans.ts
import { expect } from "vitest";
import { lend } from "../../src/books";
export async function expectLent(id: string) { expect(await lend(id)).toEqual({ id }); }
# an async forEach
- ["x", "y"].«forEach»(async (id) => { expect(await lend(id)).toEqual({ id }); });
+ for (const id of ["x", "y"]) { expect(await lend(id)).toEqual({ id }); }
> \`forEach\` does not wait
# an awaited async forEach
  await ["x"].«forEach»(async (id) => { expect(await lend(id)).toEqual({ id }); });
# an async map that is awaited as a list
- await ["x"].map(async (id) => { expect(await lend(id)).toEqual({ id }); });
+ await Promise.all(["x"].map(async (id) => { expect(await lend(id)).toEqual({ id }); }));
# a timer
  «setTimeout»(() => { expect(fine(1)).toBe(20); }, 10);
> before this timer runs
# other ways to run later
  «setImmediate»(() => { expect(fine(1)).toBe(20); });
  «setInterval»(() => { expect(fine(2)).toBe(40); }, 5);
  globalThis.«setTimeout»(() => { expect(fine(3)).toBe(60); });
# a timer that settles an awaited promise
  await new Promise((resolve) => setTimeout(() => { expect(fine(1)).toBe(20); resolve(); }, 10));
# a timer that fake time runs
  vi.useFakeTimers();
  setTimeout(() => { expect(fine(1)).toBe(20); }, 10);
+ vi.advanceTimersByTime(10);
# a timer that a longer wait outlasts
  setTimeout(() => { expect(fine(1)).toBe(20); }, 10);
  await new Promise((resolve) => setTimeout(resolve, 50));
# a timer that is a watchdog
  const watchdog = setTimeout(() => assert.fail("too slow"), 500);
  expect(await lend("x")).toEqual({ id: "x" });
  clearTimeout(watchdog);
# a chain under a plan
  expect.assertions(1);
  lend("x").then((book) => expect(book.id).toBe("x"));
# a chain with no assertion
  lend("x").then(stamp);
  expect(fine(1)).toBe(20);
# a supertest chain that is never sent
  import request from "supertest";
  import { app } from "../src/app";
- request(app).get("/books").expect(404);
+ await request(app).get("/books").expect(404);
> never sent
# a supertest chain kept and sent later
  import request from "supertest";
  import { app } from "../src/app";
  const pending = request(app).post("/books").send({}).expect(422);
+ await pending;
# an async assertion that a hook waits for
  let pending;
  afterEach(() => pending);
  it("lends a book", () => { pending = expect(lend("x")).resolves.toEqual({ id: "x" }); });
# a timer after an await
  const book = await lend("x");
  «setTimeout»(() => { expect(book.id).toBe("x"); }, 10);
# a floating assertion whose input holds a function
  const step = (name) => ({ name, async run() { await new Promise((resolve) => setTimeout(resolve, 5)); } });
  «assert.rejects(() => lend({ steps: [step("a")] }), /unknown/)»;
# an assertion raced against a timeout
  await Promise.race([expect(lend("x")).resolves.toBe(1), new Promise((_, reject) => setTimeout(reject, 500))]);
# an assertion handed to a helper that awaits it
  const within = async (pending) => { await pending; };
  await within(expect(lend("x")).resolves.toBe(1));
# an assertion in a ternary that is awaited
  await (process.env.CI ? expect(lend("x")).resolves.toBe(1) : expect(lend("x")).rejects.toThrow("offline"));
# a chain built up by reduce
  await ["x", "y"].reduce((chain, id) => chain.then(async () => expect(await lend(id)).toBe(1)), Promise.resolve());
# a chain built up in a loop
  let chain = Promise.resolve();
  for (const id of ["x", "y"]) chain = chain.then(() => expect(lend(id)).resolves.toBe(1));
+ await chain;
# promises awaited one by one
  const pending = ["x", "y"].map((id) => expect(lend(id)).resolves.toBe(1));
  for (const each of pending) await each;
# promises kept in an object
  const checks = { first: expect(lend("x")).resolves.toBe(1) };
  await Promise.all(Object.values(checks));
# a chain that settles the returned promise
  return new Promise((resolve, reject) => { lend("x").then((book) => { expect(book.id).toBe("x"); resolve(); }).catch(reject); });
# a file snapshot without await, which Vitest waits for
  expect(slug("A")).toMatchFileSnapshot("./slug.txt");
# an async helper that never waits
  const expectFine = async (days) => { expect(fine(days)).toBe(20); };
  await expectFine(1);
# a tick
  process.nextTick(() => { expect(fine(1)).toBe(20); });
  await lend("x");
`,
);
