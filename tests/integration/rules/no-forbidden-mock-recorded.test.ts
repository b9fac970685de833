import { cases } from "../../support/lint.js";
import { placed } from "../../support/tiers.js";

const FILES = {
  "tests/fixtures/rate.ok.json": '{ "rate": 3 }',
  "tests/support/fixtures.ts": `import fs from "node:fs";
    export const fixture = (name) => JSON.parse(fs.readFileSync(name, "utf8"));`,
};

cases(
  placed("no-forbidden-mock", "tests/scenarios/a.test.ts", { preset: "boundary", allowMocks: ["src/mail.ts"] }, FILES),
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
