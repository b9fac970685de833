import { describe } from "vitest";
import { cases } from "../../support/lint.js";
import { placed } from "../../support/tiers.js";

// Code that looks like I/O, a mock or a fixed time, each beside the real thing.

describe("I/O", () =>
  cases(
    placed("no-forbidden-io", "tests/unit/a.test.ts"),
    `
# a query builder with no connection
  import knex from "knex";
- knex({ client: "pg", connection: "postgres://db" })("loans").toSQL();
+ knex({ client: "pg" })("loans").toSQL();
# an ORM on a fake driver
  import { drizzle } from "drizzle-orm/node-postgres";
- await drizzle("postgres://db").select();
+ await drizzle({ query: vi.fn() }).select();
# a client with its own adapter
  import axios from "axios";
- await axios.create({ timeout: 5 }).get("/loans");
+ await axios.create({ adapter: vi.fn() }).get("/loans");
# a module that a set-up file mocks
  import fs from "node:fs";
+ vi.mocked(fs.readFileSync).mockReturnValue("[]");
  parse(fs.readFileSync("loans.json"));
# what a helper does only for an option
  import { openStore } from "../support/store";
- openStore({ on: "disk" });
+ openStore({ on: process.env.STORE });
=== tests/support/store.ts
import { mkdtempSync } from "node:fs";
export const openStore = ({ on }) => (on === "disk" ? mkdtempSync("store") : new Map());
# a request that undici intercepts
+ import { MockAgent, setGlobalDispatcher } from "undici";
+ setGlobalDispatcher(new MockAgent());
  await fetch("http://localhost/loans");
`,
  ));

describe("mocks", () =>
  cases(
    placed("no-forbidden-mock", "tests/integration/a.test.ts", { preset: "tiered" }),
    `
# a copy of a module whose spy calls through
  vi.mock("@/books", async (original) => { const real = await original(); return { ...real, slug: vi.fn(
-   () => "a",
+   real.slug,
  ) }; });
  it("makes a slug", () => { slug("A"); });
# a remote service's client that the project only exports
  import { billing, stripe } from "@/clients";
- vi.spyOn(billing.charges, "create").mockResolvedValue({});
+ vi.spyOn(stripe.charges, "create").mockResolvedValue({});
=== src/clients.ts
import Stripe from "stripe";
export const stripe = new Stripe("key");
export const billing = { charges: { create() {} } };
`,
  ));

describe("dates from a library", () =>
  cases(
    placed("no-wall-clock", "tests/a.test.ts"),
    `
# date-fns
  import { format } from "date-fns";
- expect(find("x").year).toBe(format(new Date(), "yyyy"));
+ expect(find("x").year).toBe(format(new Date(0), "yyyy"));
# Day.js
  import dayjs from "dayjs";
- expect(find("x").year).toBe(dayjs().format("YYYY"));
+ expect(find("x").year).toBe(dayjs("2020-01-01").format("YYYY"));
`,
  ));

describe("waits", () =>
  cases(
    placed("no-sleep", "tests/a.test.ts"),
    `
# latency in a fake class
- class Desk { async open() { await new Promise((resolve) => setTimeout(resolve, 10)); } }
+ class FakeDesk { async open() { await new Promise((resolve) => setTimeout(resolve, 10)); } }
- await new Desk().open();
+ await new FakeDesk().open();
# a helper that cannot be resolved, and is named for faking time
  import { FakeTime, Desk } from "~/unknown";
- new Desk();
+ new FakeTime();
  await new Promise((resolve) => setTimeout(resolve, 50));
# time that passes to show that something has not happened yet
  const closed = vi.fn();
  const closing = lend("x").then(closed);
  await new Promise((resolve) => setTimeout(resolve, 50));
+ expect(closed).not.toHaveBeenCalled();
+ await closing;
  expect(closed).toHaveBeenCalled();
`,
  ));

describe("times that decide nothing", () =>
  cases(
    placed("no-wall-clock", "tests/a.test.ts"),
    `
# a margin beyond the test's timeout
- expect(find("x").seen).toBeGreaterThan(Date.now() - 50);
+ expect(find("x").seen).toBeGreaterThan(Date.now() - 60_000);
# the present as a helper's fallback
- const latest = (book) => new Date();
+ const latest = (book) => (book.seen ? book.seen : new Date());
  expect(latest(find("x"))).toEqual(new Date(0));
# the time zone
- expect(find("x").offset).toBe(new Date().getHours());
+ expect(find("x").offset).toBe(new Date().getTimezoneOffset());
# a time that only has to differ
- expect(find("x").seen).toBe(Date.now());
+ expect(find("x").seen).not.toBe(Date.now());
`,
  ));
