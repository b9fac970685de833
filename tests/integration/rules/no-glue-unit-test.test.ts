import { cases } from "../../support/lint.js";
import { placed } from "../../support/tiers.js";

const FILES = {
  "src/bin.ts": `export const width = (text) => text.length;
    export async function main(argv) { console.log(width(argv[0])); }
    if (process.argv[1] === import.meta.filename) main(process.argv.slice(2));`,
  "src/web.ts": `import express, { Router } from "express";
    export const PORT = 80;
    export const limit = (query) => Number(query.limit);
    export const router = Router();
    export function createApp() { return express().use(router); }
    export const start = () => createApp().listen(PORT);
    export class Server { app = express(); static title() { return "a"; } }`,
};

cases(
  placed("no-glue-unit-test", "tests/unit/a.test.ts", undefined, FILES),
  `
# the entry of a bin file
  import { main, width } from "@/bin";
- await main(["a"]);
+ width("a");
> main
# the entry of a shebang file
  import { run } from "@/tool";
  run([]);
> no-glue-unit-test
=== src/tool.ts
#!/usr/bin/env node
export function run(argv) { return argv.length; }
run(process.argv);
# a function that builds an app
  import * as web from "@/web";
- web.createApp();
+ web.limit({ limit: web.PORT });
> no-glue-unit-test
# a function that builds an app through another
  const { start } = await import("@/web");
  start();
> no-glue-unit-test
# a class that builds an app
  import { Server } from "@/web";
  new Server();
> no-glue-unit-test
# an exported router
  import { router } from "@/web";
  router.handle({ url: "/" });
> no-glue-unit-test
# an exported app that is handed to a client
  import request from "supertest";
  import app from "@/site";
  await request(app).get("/");
> no-glue-unit-test
=== src/site.ts
import { Hono } from "hono";
const app = new Hono();
export default app;
# an app built in a hook
  import { createApp } from "@/web";
  let app;
  beforeEach(() => { app = createApp(); });
  it("has a title", () => expect(app.get("title")).toBe("a"));
> no-glue-unit-test
# an app built by a helper
  import { boot } from "../support/boot";
  boot();
> no-glue-unit-test
=== tests/support/boot.ts
import { createApp } from "@/web";
export const boot = () => createApp();
# an app behind a barrel
  import { createApp } from "@/index";
  createApp();
> no-glue-unit-test
=== src/index.ts
export * from "./web";
# a CommonJS app
  const { build } = require("../../src/site.cjs");
  build();
> no-glue-unit-test
=== src/site.cjs
const fastify = require("fastify");
module.exports = { build() { return fastify(); } };
# a CLI program
  import { cli } from "@/cli";
  cli([]);
> no-glue-unit-test
=== src/cli.ts
import yargs from "yargs";
export const cli = (argv) => yargs(argv).command("a").parse();
# a framework's error class
  import { port } from "@/cli";
  port("a");
=== src/cli.ts
import { InvalidArgumentError } from "commander";
export function port(text) { throw new InvalidArgumentError(text); }
# a handler with a framework's types
  import { guard } from "@/guard";
  guard({});
=== src/guard.ts
import { Request } from "express";
export const guard = (request: Request) => request.user;
# glue that is mocked
  import { createApp } from "@/web";
  vi.mock("@/web");
  lend(createApp());
`,
);

cases(
  placed("no-glue-unit-test", "tests/unit/a.test.ts", { preset: "boundary", glue: ["src/bin.ts"] }, FILES),
  `
# any function of a listed file, and no other
  import { width } from "@/bin";
  import { createApp } from "@/web";
- width("a");
+ createApp();
> no-glue-unit-test
# a listed file behind a barrel
  import { width } from "@/index";
  width("a");
> no-glue-unit-test
=== src/index.ts
export { width } from "./bin";
# a listed file that runs when it is imported
  await import("@/bin");
> no-glue-unit-test
# a listed function that is stubbed
  import * as bin from "@/bin";
  vi.spyOn(bin, "main").mockResolvedValue();
  lend(1);
  expect(bin.main).toHaveBeenCalled();
`,
);

cases(
  placed("no-glue-unit-test", "tests/integration/a.test.ts", undefined, FILES),
  `
# glue in an integration test
  import { createApp } from "@/web";
  createApp();
`,
);

cases(
  placed("no-glue-unit-test", "tests/unit/adapters/http/a.test.ts", { preset: "hexagonal" }, FILES),
  `
# a router where routers are unit-tested
  import { createApp } from "@/web";
  createApp();
`,
);
