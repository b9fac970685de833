import { cases } from "../../support/lint.js";
import { placed } from "../../support/tiers.js";

const WAIT = "await new Promise((resolve) => setTimeout(resolve, 50));";

cases(
  placed("no-sleep", "tests/a.test.ts"),
  `
# a wait, but not a flush
- ${WAIT}
+ await new Promise((resolve) => setTimeout(resolve));
> 50
# a timer that calls resolve
  await new Promise((resolve) => { globalThis.setTimeout(() => resolve(1), 2 * 100); });
> no-sleep
# a timer of the window
  await new Promise((resolve) => window.setTimeout(resolve, 50));
> no-sleep
# a timer from node:timers
  import { setTimeout } from "node:timers";
  await new Promise((resolve) => setTimeout(resolve, 50));
> no-sleep
# a wait of a computed length
  await new Promise((resolve) => setTimeout(resolve, find(1).ttl + 10));
> no-sleep
# timers/promises
  import timers from "timers/promises";
- await timers.setTimeout(50);
+ await timers.setImmediate();
> no-sleep
# the scheduler
  import { scheduler } from "node:timers/promises";
  await scheduler.wait(50);
> no-sleep
# a promisified timer
  import { promisify } from "node:util";
  await promisify(setTimeout)(50);
> no-sleep
# Bun's sleep
  import { sleep } from "bun";
- await sleep(50);
+ await Bun.sleep(0);
> no-sleep
# the delay package
  import delay from "delay";
  await delay(50);
> no-sleep
# Cypress's wait for a time
- cy.wait(500);
+ cy.wait("@books");
> no-sleep
# a local helper
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
- it("lends", async () => { await «sleep(50)»; });
+ it("lends", async () => { await sleep(0); });
> sleep
# a helper's helper
  import { settle } from "./support/time";
  await settle();
> settle
=== tests/support/time.ts
const nap = (ms = 50) => new Promise((resolve) => setTimeout(resolve, ms));
export async function settle() { await nap(); }
# a package's sleep
  import { wait } from "@acme/common";
  await wait(50);
> no-sleep
# a wait in a counted loop
- for (let n = 0; n < 3; n++) { lend(n); ${WAIT} }
+ for (let n = 0; n < 3; n++) { if (!find(n)) ${WAIT} }
> no-sleep
# a back-off that ends early
  for (const ms of [10, 20]) { ${WAIT} if (find(1)) break; }
# the project's own sleep, unless it is the subject
  import { sleep } from "@/time";
- lend(1);
  await sleep(50);
> no-sleep
=== src/time.ts
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
# a wait in a hook
  beforeEach(async () => { ${WAIT} });
  it("finds", () => expect(find(1)).toBe(2));
> no-sleep
# a wait between the steps of a loop
  for (const id of [1, 2]) { await lend(id); ${WAIT} }
> no-sleep
# a wait inside act
  import { act } from "react";
  await act(async () => { ${WAIT} });
> no-sleep
# a wait after real timers are back
  vi.useFakeTimers();
  vi.useRealTimers();
  ${WAIT}
> no-sleep
# a wait beside a suite with fake timers
  describe("a", () => { beforeEach(() => vi.useFakeTimers()); it("finds", () => find(1)); });
  it("lends", async () => { ${WAIT} });
> no-sleep
# sinon's fake timers
  import sinon from "sinon";
  sinon.useFakeTimers();
  ${WAIT}
# node:test's fake timers
  import { mock } from "node:test";
  mock.timers.enable();
  ${WAIT}
# latency in a plain fake
  await lend({ async send() { ${WAIT} } });
# latency in a task
  await lend(async () => { ${WAIT} });
# latency in a stub's answer
  lend(vi.fn().mockReturnValue(new Promise((resolve) => setTimeout(resolve, 50))));
# a slow promise handed to the subject
  await lend(new Promise((resolve) => setTimeout(resolve, 50)));
# a loop that polls until it breaks
  for (let n = 0; n < 9; n++) { if (find(1)) break; ${WAIT} }
# a helper that polls by recursion
  const until = async (ok) => { if (ok()) return; ${WAIT} return until(ok); };
  it("finds", () => until(() => find(1)));
# a deadline that rejects
  await new Promise((resolve, reject) => { setTimeout(reject, 50); lend(resolve); });
# a deadline beside an event
  await new Promise((resolve) => { setTimeout(resolve, 50); find(1).on("exit", resolve); });
# a raced helper
  import { setTimeout as sleep } from "node:timers/promises";
  await Promise.race([lend(1), sleep(50).then(() => "late")]);
# a wait in work that is expected to fail
  await expect(async () => { ${WAIT} await lend(1); }).rejects.toThrow("late");
> no-sleep
# a wait beside work
  await Promise.all([lend(1), new Promise((r) => setTimeout(r, 50))]);
> no-sleep
# a page object's wait
  import { test } from "@playwright/test";
  class P { constructor(p) { this.p = p; } async open() { await this.p.waitForTimeout(100); } }
  test("a", async ({ page }) => { await new P(page).open(); });
> no-sleep
# a pause inside waitFor
  await vi.waitFor(async () => { await new Promise((r) => setTimeout(r, 50)); expect(find(1)).toBe(1); });
# a helper that polls until a deadline
  import { until } from "./support/t";
  await until(() => find(1));
=== tests/support/t.ts
export async function until(f) { const end = Date.now() + 1000; while (Date.now() < end) { if (await f()) return; await new Promise((r) => setTimeout(r, 20)); } throw new Error("a"); }
# slow values handed to the subject
  const later = (v, ms) => new Promise((r) => setTimeout(() => r(v), ms));
  await search([later(1, 20), later(2, 10)]);
`,
);

cases(
  placed("no-sleep", "tests/scenarios/a.test.ts", { preset: "boundary" }),
  `
# a race where time is injected
  await Promise.race([lend(1), new Promise((resolve) => setTimeout(resolve, 50))]);
> no-sleep
# polling where time is injected
+ vi.useFakeTimers();
  while (!find(1)) ${WAIT}
> no-sleep
# latency where time is injected
  await lend({ async send() { ${WAIT} } });
> no-sleep
# a wait on the injected clock
  import { clock } from "../support/clock";
  await clock.sleep(50);
=== tests/support/clock.ts
export const clock = { now: 0, async sleep(ms) { this.now += ms; } };
`,
);
