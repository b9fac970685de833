import { cases } from "../../support/lint.js";
import { placed } from "../../support/tiers.js";

cases(
  placed("no-wall-clock", "tests/a.test.ts"),
  `
# the time as an expected value
- expect(find(1).at).toEqual(«new Date()»);
+ expect(find(1).at).toEqual(new Date(0));
> real clock
# the time inside an object
  expect(find(1)).toEqual({ due: new Date(Date.now() + 1000) });
> no-wall-clock
# the year inside a text
  expect(slug("a")).toBe(\`a-\${new Date().getFullYear()}\`);
> no-wall-clock
# the time under node:assert
  import assert from "node:assert";
  assert.ok(Date.now() - find(1).at < 50);
> no-wall-clock
# a limit on elapsed time is called one
  const start = Date.now();
  await lend(1);
  expect(Date.now() - start).toBeLessThan(50);
> limits real time
# a wait is called one
  const start = Date.now();
  await lend(1);
  expect(Date.now() - start).toBeGreaterThan(50);
> requires real time to pass
# one duration against another is neither
  const start = Date.now();
  await lend(1);
  const middle = Date.now();
  await lend(1);
  expect(Date.now() - middle).toBeLessThan(middle - start);
> depends on when and how fast
# elapsed time from perf_hooks
  import { performance } from "node:perf_hooks";
  const start = performance.now();
  await lend(1);
  const elapsed = performance.now() - start;
  expect(elapsed).toBeGreaterThan(50);
> no-wall-clock
# a time that is close to now
  expect(find(1).at).toBeCloseTo(Date.now(), -2);
> no-wall-clock
# the time from a helper
  import { today } from "./support/time";
  expect(find(1).day).toBe(today());
> no-wall-clock
=== tests/support/time.ts
export const today = () => new Date().toISOString().slice(0, 10);
# a date joined from parts
  const now = new Date();
  expect(slug("a")).toBe([now.getFullYear(), now.getMonth()].join("-"));
> no-wall-clock
# the day cut from a date
  const [day] = new Date().toISOString().split("T");
  expect(find(1)).toMatchObject({ day });
> no-wall-clock
# a distance from now
  expect(Math.abs(find(1).at - Date.now())).toBeLessThan(1000);
> no-wall-clock
# a fixture that reaches the subject through a fake
  const book = { at: new Date() };
  const stock = new Map();
  stock.set(1, book);
  expect(lend(stock)).toEqual(book);
# the size of a list of fixtures
  const lines = [{ at: Date.now() }].map((book) => JSON.stringify(book));
  expect(search("a")).toHaveLength(lines.length);
# a deadline for polling
  const start = Date.now();
  while (!find(1)) if (Date.now() - start > 500) throw new Error("late");
# a stubbed clock
  vi.spyOn(Date, "now").mockReturnValue(1);
  expect(find(1).at).toBe(Date.now());
# a set system time
  vi.setSystemTime(0);
  expect(find(1).at).toEqual(new Date());
# Bun's set system time
  import { setSystemTime } from "bun:test";
  setSystemTime(new Date(0));
  expect(find(1).at).toEqual(new Date());
# a fixture's time
  expect(lend({ due: new Date(Date.now() - 1000) })).toBe("late");
# a fixture's time that comes back
  const book = { at: new Date() };
  await lend(book);
  expect(find(1).at).toEqual(book.at);
# a time that a stub answers with
  const at = Date.now();
  expect(lend(vi.fn().mockReturnValue({ at }))).toEqual({ at });
# a bracket of dates
  const before = new Date();
  const { at } = find(1);
  expect(at >= before && at <= new Date()).toBe(true);
# a bracket with an offset
  const before = Date.now();
  const { due } = find(1);
  expect(due).toBeGreaterThanOrEqual(before + 1000);
  expect(due).toBeLessThanOrEqual(Date.now() + 1000);
# half a bracket
  const before = Date.now();
  expect(find(1).at).toBeGreaterThanOrEqual(before);
# elapsed time in a suite on performance
  describe("lending @lens:performance", () => it("is quick", async () => { const start = Date.now(); await lend(1); expect(Date.now() - start).toBeLessThan(50); }));
# the time in a failure's message
  expect(find(1), \`at \${Date.now()}\`).toBe(2);
# a read while the file loads
  const NOW = Date.now();
  it("a", () => expect(find(1).at).toBe(NOW));
> no-wall-clock
# a read in a hook
  let now;
  beforeEach(() => { now = new Date(); });
  it("a", () => expect(find(1).y).toBe(now.getFullYear()));
> no-wall-clock
# the time in an expected call
  const f = vi.fn();
  lend(f);
  expect(f).toHaveBeenCalledWith({ at: Date.now() });
> no-wall-clock
# the year in a pattern
  expect(find(1)).toMatch(new RegExp(String(new Date().getFullYear())));
> no-wall-clock
# a bracket in one matcher
  const a = Date.now();
  const r = find(1);
  const b = Date.now();
  expect(r.at).to.be.within(a, b);
# a bracket through getTime
  const a = new Date();
  const r = find(1);
  const b = new Date();
  expect(r.at.getTime()).toBeGreaterThanOrEqual(a.getTime());
  expect(r.at.getTime()).toBeLessThanOrEqual(b.getTime());
# a unique name in a request
  import request from "supertest";
  import { app } from "@/app";
  const email = "a" + Date.now();
  const r = await request(app).post("/").send({ email });
  expect(r.body.email).toBe(email);
# a unique name in the environment
  const n = "a" + Date.now();
  process.env.N = n;
  expect(find(1)).toBe(n);
`,
);

cases(
  placed("no-wall-clock", "tests/scenarios/a.test.ts", { preset: "boundary" }),
  `
# any read where time is injected
+ vi.useFakeTimers();
  lend({ at: new Date() });
> no-wall-clock
# a read in a hook where time is injected
  beforeEach(() => lend(Date.now()));
  it("finds", () => expect(find(1)).toBe(2));
> no-wall-clock
# a real clock that is injected
- lend({ now: () => Date.now() });
+ lend({ now: () => 1000 });
> no-wall-clock
# a read in a helper where time is injected
  import { book } from "../support/books";
  lend(book());
> book
=== tests/support/books.ts
export const book = () => ({ at: Date.now() });
`,
);
