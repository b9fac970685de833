import { cases } from "../../support/lint.js";
import { placed } from "../../support/tiers.js";

const under = (strategy: object, path = "tests/integration/a.test.ts") => placed("no-forbidden-mock", path, strategy);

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
# a member that testdouble replaces
  import * as td from "testdouble";
  import * as mail from "@/mail";
  td.replace(mail, "notify");
> no-forbidden-mock
# a module that testdouble replaces
  import * as td from "testdouble";
  td.replace("../../src/mail");
> no-forbidden-mock
# mock-fs
  import mockFs from "mock-fs";
  mockFs({ a: "" });
> no-forbidden-mock
# Jest's setMock
  jest.setMock("@/mail", {});
> no-forbidden-mock
# an assigned stub
  const mail = require("../../src/mail");
  mail.notify = jest.fn();
> no-forbidden-mock
# Deno's stub
  import { stub } from "@std/testing/mock";
  import * as mail from "@/mail";
  stub(mail, "notify", () => 1);
> no-forbidden-mock
# a sinon stub that calls through
  import sinon from "sinon";
  import * as mail from "@/mail";
  sinon.stub(mail, "notify").callThrough();
# an assigned callback
  import { Shelf } from "@/shelf";
  const s = new Shelf();
  s.onAdded = vi.fn();
# a factory that gives the real module
  vi.mock("@/mail", async (o) => await o());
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
