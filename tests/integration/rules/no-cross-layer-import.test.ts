import { cases } from "../../support/lint.js";
import { placed } from "../../support/tiers.js";

const FILES = {
  "src/adapters/db/dao.ts": "export class Dao {}",
  "src/adapters/http/routes.ts": "export const routes = [];",
  "src/adapters/mail/smtp.ts": "export const send = () => {};",
  "src/core/ports.ts": "export interface Port {}\nexport const LIMIT = 1;",
  "src/main.ts": "export const main = () => {};",
  "tests/support/adapters/db/fake.ts": "export class FakeDao {}",
};
const at = (path: string) =>
  placed("no-cross-layer-import", path, { preset: "hexagonal", glue: ["src/main.ts"] }, FILES);

cases(
  at("tests/unit/core/a.test.ts"),
  `
# an adapter through an alias
  import { Dao } from "@/adapters/db/dao";
  lend(new Dao());
> adapters/db/dao
# any other adapter, through require
  require("../../../src/adapters/mail/smtp").send();
> no-cross-layer-import
# an import for its effects
  import "@/adapters/http/routes.js";
> no-cross-layer-import
# an ORM's subpath
  import { pgTable } from "drizzle-orm/pg-core";
  lend(pgTable("a"));
> no-cross-layer-import
# an HTTP framework
  const { Hono } = await import("hono");
  lend(new Hono());
> no-cross-layer-import
# an adapter behind a barrel
  import { Dao, LIMIT } from "@/index";
- lend(new Dao());
+ lend(LIMIT);
> no-cross-layer-import
=== src/index.ts
export * from "./adapters/db/dao";
export * from "./core/ports";
# a fake in a folder that mirrors the adapters
  import { FakeDao } from "@tests/support/adapters/db/fake";
  lend(new FakeDao());
# types
  import type { Port } from "@/core/ports";
  import { type Dao } from "@/adapters/db/dao";
  lend({} as Port & Dao);
`,
);

cases(
  at("tests/unit/adapters/http/a.test.ts"),
  `
# the database in a router's test
  import express from "express";
  import { routes } from "@/adapters/http/routes";
- import { Dao } from "@/adapters/db/dao";
- lend(new Dao());
  express().use(routes);
> no-cross-layer-import
`,
);

cases(
  at("tests/e2e/a.test.ts"),
  `
# every layer in an e2e test
  import { Dao } from "@/adapters/db/dao";
  lend(new Dao());
`,
);

cases(
  { ...at("src/core/desk.ts"), prelude: "", wrapper: "BODY" },
  `
# I/O in the core
  import { readFile } from "node:fs/promises";
  export const read = () => readFile("a");
> node:fs/promises
# a framework in the core
  import { Command } from "commander";
  export const program = new Command();
> no-cross-layer-import
# a layer that the core passes on
  export { Dao } from "../adapters/db/dao";
> no-cross-layer-import
# glue in the core
  export const run = async () => (await import("../main")).main();
> no-cross-layer-import
# an HTTP client in the core
  const axios = require("axios");
  export const get = () => axios.get("a");
> no-cross-layer-import
# pure packages and ports in the core
  import { z } from "zod";
  import { join } from "node:path";
  import { LIMIT } from "./ports";
  export const all = [z, join, LIMIT];
# a pure member of an I/O module in the core
  import { isIP } from "node:net";
  import http from "node:http";
  export const all = [isIP("a"), http.STATUS_CODES];
`,
);

cases(
  placed("no-cross-layer-import", "tests/unit/a.test.ts", {
    layers: { mail: ["src/mail.ts"] },
    tiers: { unit: { forbid: ["mail", "dayjs"] } },
  }),
  `
# a layer that the team names
  import { notify } from "@/mail";
  notify(1);
> mail
# a package that the team names
  import utc from "dayjs/plugin/utc";
  lend(utc);
> no-cross-layer-import
`,
);
