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
