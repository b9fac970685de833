import { cases } from "../../support/lint.js";
import { placed } from "../../support/tiers.js";

const FILES = {
  "tests/fixtures/rate.ok.json": '{ "rate": 3 }',
  "tests/support/fixtures.ts": `import fs from "node:fs";
    export const fixture = (name) => JSON.parse(fs.readFileSync(name, "utf8"));`,
};
const under = (strategy: object, path = "tests/integration/a.test.ts") =>
  placed("no-forbidden-mock", path, strategy, FILES);

cases(
  under({ preset: "tiered" }),
  `
# a module of the project
  vi.mock("../../src/mail");
> mail
# a late module mock
  vi.doMock("@/mail", () => ({}));
> no-forbidden-mock
# Jest's mock of an ES module
  jest.unstable_mockModule("@/mail", () => ({}));
> no-forbidden-mock
# Bun's module mock
  import { mock } from "bun:test";
  mock.module("@/mail", () => ({}));
> no-forbidden-mock
# node:test's module mock
  import { mock } from "node:test";
  mock.module("../../src/mail.ts", { namedExports: {} });
> no-forbidden-mock
# node:test's method mock
  import { mock } from "node:test";
  import * as mail from "@/mail";
- mock.method(mail, "notify", () => 1);
+ mock.method(mail, "notify");
> no-forbidden-mock
# Bun's spy
  import { spyOn } from "bun:test";
  import * as mail from "@/mail";
- spyOn(mail, "notify").mockResolvedValue(1);
+ spyOn(mail, "notify");
> no-forbidden-mock
# a sinon stub
  import sinon from "sinon";
  const mail = require("../../src/mail");
- sinon.stub(mail, "notify");
+ sinon.spy(mail, "notify");
> no-forbidden-mock
# a replacement in a sinon sandbox
  import sinon from "sinon";
  import * as mail from "@/mail";
  sinon.createSandbox().replace(mail, "notify", () => 1);
> no-forbidden-mock
# a spy that is given its answer later
  import * as mail from "@/mail";
  const spy = vi.spyOn(mail, "notify");
  spy.mockRejectedValueOnce(new Error("a"));
> no-forbidden-mock
# a method of a prototype
  import { Shelf } from "@/shelf";
  vi.spyOn(Shelf.prototype, "count").mockReturnValue(1);
> no-forbidden-mock
# a method of an instance
  import { Shelf } from "@/shelf";
  vi.spyOn(new Shelf(), "count").mockReturnValue(1);
> no-forbidden-mock
# the filesystem
  import fs from "node:fs";
  vi.spyOn(fs.promises, "readFile").mockResolvedValue("a");
> no-forbidden-mock
# subprocesses
  vi.mock("execa");
> no-forbidden-mock
# Bun's files
  vi.spyOn(Bun, "file").mockReturnValue({});
> no-forbidden-mock
# SQLite
  vi.mock("node:sqlite");
> no-forbidden-mock
# a stub in a helper
  import { muteMail } from "../support/mail";
  muteMail();
> muteMail
=== tests/support/mail.ts
import { vi } from "vitest";
import * as mail from "@/mail";
export const muteMail = () => vi.spyOn(mail, "notify").mockResolvedValue(1);
# a dependency swapped by proxyquire
  const proxyquire = require("proxyquire");
  proxyquire("../../src/books", { "./mail": { notify() {} } });
> no-forbidden-mock
# a dependency swapped by esmock
  import esmock from "esmock";
  await esmock("../../src/books.ts", { "../../src/mail.ts": { notify() {} } });
> no-forbidden-mock
# remote services
  vi.mock("stripe");
  vi.mock("axios");
  vi.mock("node:https");
  vi.stubGlobal("fetch", async () => Response.json({ rate: 3 }));
# the clock, randomness and the console
  vi.mock("uuid");
  vi.spyOn(Date, "now").mockReturnValue(1);
  vi.spyOn(crypto, "randomUUID").mockReturnValue("a");
  vi.spyOn(console, "log").mockReturnValue();
# a stub on an injected fake
  import { FakeMail } from "../support/mail";
  const mail = new FakeMail();
  vi.spyOn(mail, "send").mockReturnValue(1);
  lend(mail, vi.fn());
=== tests/support/mail.ts
export class FakeMail { send() {} }
# a module that is only spied on
  vi.mock("@/mail", { spy: true });
# a stylesheet
  vi.mock("@/theme.css", () => ({}));
=== src/theme.css
a {}
`,
);

cases(
  under({ preset: "tiered", allowMocks: ["src/mail.ts", "stripe"] }, "tests/e2e/a.test.ts"),
  `
# a remote service where no mock is allowed
- vi.mock("openai");
+ vi.mock("stripe");
> no-forbidden-mock
# a stubbed global where no mock is allowed
  vi.stubGlobal("fetch", vi.fn());
> no-forbidden-mock
# a spy on what allowMocks does not list
  import * as books from "@/books";
  import * as mail from "@/mail";
- vi.spyOn(books, "find").mockReturnValue(1);
+ vi.spyOn(mail, "notify").mockReturnValue(1);
> no-forbidden-mock
# a callback and a spy that passes through
  import * as books from "@/books";
  vi.spyOn(books, "find");
  lend(vi.fn(() => 1));
`,
);

cases(
  under({ preset: "boundary", allowMocks: ["src/mail.ts"] }),
  `
# an answer inside stubGlobal
  import recorded from "../fixtures/rate.ok.json";
- vi.stubGlobal("fetch", vi.fn(async () => new Response(JSON.stringify({ rate: 3 }))));
+ vi.stubGlobal("fetch", vi.fn(async () => new Response(JSON.stringify(recorded), { status: 200, headers: { a: "b" } })));
> fixture
# an answer behind json()
  import { fixture } from "../support/fixtures";
- global.fetch = vi.fn().mockResolvedValue({ ok: true, json: async () => ({ rate: 3 }) });
+ global.fetch = vi.fn().mockResolvedValue({ ok: true, json: async () => fixture("rate") });
> no-forbidden-mock
# an answer in a variable
  import fs from "node:fs";
- const body = { rate: 3 };
+ const body = JSON.parse(fs.readFileSync("rate.ok.json", "utf8"));
  vi.spyOn(globalThis, "fetch").mockImplementation(() => Promise.resolve(Response.json(body)));
> no-forbidden-mock
# an answer in a module factory
- vi.mock("stripe", () => ({ default: class { charges = { create: async () => ({ id: "a" }) }; } }));
+ vi.mock("stripe", () => ({ default: class { charges = { create: async () => require("../fixtures/rate.ok.json") }; } }));
> no-forbidden-mock
# an answer in a factory's constructor
- jest.mock("openai", () => jest.fn(() => ({ chat: { create: jest.fn().mockResolvedValue({ id: "a" }) } })));
+ jest.mock("openai", () => jest.fn(() => ({ chat: { create: jest.fn() } })));
> no-forbidden-mock
# an answer for an automatic mock
  import axios from "axios";
  import recorded from "../fixtures/rate.ok.json";
  vi.mock("axios");
- vi.mocked(axios.get).mockResolvedValue({ status: 200, data: { rate: 3 } });
+ vi.mocked(axios.get).mockResolvedValue({ status: 200, data: recorded });
> no-forbidden-mock
# an answer for a hoisted stub
  const create = vi.hoisted(() => vi.fn());
  vi.mock("stripe", () => ({ charges: { create } }));
  it("charges", () => {
- create.mockResolvedValue({ id: "a" });
+ create.mockRejectedValue(new Error("timeout"));
  });
> no-forbidden-mock
# an answer from sinon
  import axios from "axios";
  import sinon from "sinon";
  sinon.stub(axios, "get").resolves({ data: [{ rate: 3 }] });
> no-forbidden-mock
# an answer from node:test
  import { mock } from "node:test";
  mock.method(globalThis, "fetch", async () => Response.json({ rate: 3 }));
> no-forbidden-mock
# an answer from nock
  import nock from "nock";
  import recorded from "../fixtures/rate.ok.json";
- nock("https://a.example.com").get("/").reply(200, { rate: 3 });
+ nock("https://a.example.com").post("/", { region: 1 }).reply(200, recorded, { etag: "a" });
> no-forbidden-mock
# an answer from msw
  import { http, HttpResponse } from "msw";
  import { setupServer } from "msw/node";
  import recorded from "../fixtures/rate.ok.json";
- setupServer(http.get("https://a.example.com", () => HttpResponse.json({ rate: 3 })));
+ setupServer(http.get("https://a.example.com", () => HttpResponse.json(recorded, { status: 404 })));
> no-forbidden-mock
# an answer from undici's agent
  import { MockAgent } from "undici";
  new MockAgent().get("https://a.example.com").intercept({ path: "/" }).reply(200, { rate: 3 });
> no-forbidden-mock
# an answer handed to a helper
  import { answerWith } from "../support/web";
  import recorded from "../fixtures/rate.ok.json";
- answerWith({ rate: 3 });
+ answerWith(recorded);
> no-forbidden-mock
=== tests/support/web.ts
import { vi } from "vitest";
export const answerWith = (body) => vi.stubGlobal("fetch", async () => Response.json(body));
# an answer with a list, or a field named like an envelope's
- vi.stubGlobal("fetch", async () => Response.json({ status: ["open"] }));
+ vi.stubGlobal("fetch", async () => ({ status: 204 }));
> no-forbidden-mock
# an answer that a helper spells out
  import { stubRates } from "../support/web";
  stubRates();
> stubRates
=== tests/support/web.ts
export const stubRates = () => vi.stubGlobal("fetch", async () => Response.json({ rate: 3 }));
# options for reading a fixture
  import fs from "node:fs";
  vi.stubGlobal("fetch", async () => new Response(fs.readFileSync("a.json", { encoding: "utf8" })));
# a factory's constants
  vi.mock("stripe", () => ({ create: vi.fn(), Region: { EU: "eu" } }));
# a recording with one field changed
  import recorded from "../fixtures/rate.ok.json";
  vi.stubGlobal("fetch", async () => Response.json({ ...recorded, rate: 0 }));
# a fixture that is a module
  import { rate } from "../fixtures/rate";
  vi.stubGlobal("fetch", async () => Response.json(rate));
=== tests/fixtures/rate.ts
export const rate = { rate: 3 };
# a status with no body
  vi.spyOn(globalThis, "fetch").mockResolvedValue({ ok: false, status: 503 });
  vi.stubGlobal("fetch", async () => new Response(null, { status: 503 }));
# a package that is no service
  vi.mock("dayjs", () => ({ default: () => ({ year: 2020 }) }));
# an injected fake
  lend({ rate: vi.fn().mockResolvedValue({ rate: 3 }) });
`,
);

cases(
  under({ preset: "hexagonal" }, "tests/unit/adapters/db/a.test.ts"),
  `
# the driver's prototype
  import { Pool } from "pg";
  vi.spyOn(Pool.prototype, "query").mockResolvedValue({});
> Pool.prototype.query
# the pool, but not the session
- vi.mock("@/adapters/db/pool");
+ vi.mock("@/adapters/db/session");
> no-forbidden-mock
=== src/adapters/db/pool.ts
export const pool = {};
=== src/adapters/db/session.ts
export const session = {};
`,
);

cases(
  placed("no-forbidden-mock", "tests/unit/a.test.ts"),
  `
# any mock, with no strategy
  vi.mock("@/mail");
  vi.mock("node:fs");
`,
);
