import { describe, expect, test } from "vitest";
import { findingsIn, foundBy, manifestWith } from "../../support/findings.js";
import { writeProject } from "../../support/project.js";

const MANIFEST = manifestWith("express", "fastify", "hono", "@koa/router", "supertest", "axios");
const EXPRESS = 'import express from "express"; export const app = express();';

function untested(source: string, testBody: string, more: Record<string, string> = {}) {
  return foundBy("untested-route", {
    "package.json": MANIFEST,
    "src/app.ts": source,
    "tests/app.test.ts": `import request from "supertest"; import axios from "axios"; import { app, client } from "../src/app";
      test("requests", async () => { ${testBody} });`,
    ...more,
  });
}

describe("a declaration", () => {
  test.each([
    [`${EXPRESS} const BASE = "/v1"; app.put(BASE + "/carts/:id", h);`, ["PUT /v1/carts/:id"]],
    [`${EXPRESS} app.route("/carts").get(h).post(h);`, ["GET /carts", "POST /carts"]],
    [`${EXPRESS} const carts = express.Router(); carts.get("/", h); app.use("/carts", auth, carts);`, ["GET /carts"]],
    [
      'const app = require("fastify")(); app.route({ method: ["GET", "PUT"], url: "/a", handler });',
      ["GET /a", "PUT /a"],
    ],
    [
      'import Fastify from "fastify"; Fastify().register(async (f) => { f.get("/a", h) }, { prefix: "/v2" });',
      ["GET /v2/a"],
    ],
    [
      'import { Hono } from "hono"; new Hono().basePath("/api").get("/a", h).on("PUT", "/b", h);',
      ["GET /api/a", "PUT /api/b"],
    ],
    ['import Router from "@koa/router"; new Router({ prefix: "/u" }).get("user", "/:id", h);', ["GET /u/:id"]],
    ['import type { Express } from "express"; export function wire(web: Express) { web.all("/a", h); }', ["ANY /a"]],
  ])("is found in %s", async (source, routes) => {
    expect(await untested(source, "")).toEqual(routes);
  });

  test.each([
    `${EXPRESS} for (const name of names) app.get(\`/\${name}\`, h);`,
    `${EXPRESS} app.get("env"); app.get("*", h); app.use("/static", h);`,
    'import axios from "axios"; const app = axios.create(); app.post("/carts", body);',
    'const router = new Map(); router.get("/carts", fallback);',
  ])("is not made of %s", async (source) => {
    expect(await untested(source, "")).toEqual([]);
  });

  test("takes its prefix from a mount in another file, through a factory and a re-export", async () => {
    const found = await untested(
      `import { makeCarts } from "./routes"; ${EXPRESS} app.use("/api/carts", makeCarts());`,
      'await request(app).get("/api/carts/7");',
      {
        "src/routes/index.ts": 'export * from "./carts";',
        "src/routes/carts.ts": `import { Router } from "express";
          export function makeCarts() { const r = Router(); r.get("/", h); r.get("/:id", h); return r; }`,
      },
    );

    expect(found).toEqual(["GET /api/carts"]);
  });

  test("is matched by its end where the mount is computed", async () => {
    const source = `${EXPRESS} const r = express.Router(); r.get("/due", h); r.get("/old", h); app.use(base(), r);`;

    expect(await untested(source, 'await request(app).get("/v9/items/due");')).toEqual(["GET /old"]);
  });
});

describe("a request", () => {
  const CARTS = `${EXPRESS} app.get("/carts/new", h); app.get("/carts/:id", h); app.delete("/carts/:id", h);`;
  const [NEW, ONE, DELETE] = ["GET /carts/new", "GET /carts/:id", "DELETE /carts/:id"];

  test.each([
    ['request(app).get("/carts/new/?x=1")', [ONE, DELETE]],
    ["request(app).del(`/carts/${client.id()}`)", [NEW, ONE]],
    ["fetch(`${client.url}/carts/${client.id()}`)", [NEW, DELETE]],
    ['fetch(new URL("/carts/7", client.url), { method: "DELETE" })', [NEW, ONE]],
    ['app.fetch(new Request("http://shop.test/carts/7", { method: "DELETE" }))', [NEW, ONE]],
    ['app.injectAs("ann", { method: "DELETE", url: "/carts/7" })', [NEW, ONE]],
    ['axios({ url: "http://localhost:3000/carts/new" })', [ONE, DELETE]],
    ['client.send("DELETE", "/carts/7")', [NEW, ONE]],
    ['client.carts[":id"].$delete()', [NEW, ONE]],
    ['for (const [method, path] of [["GET", "/carts/7"], ["DELETE", "/carts/8"]]) fetch(path, { method })', [NEW]],
    ["request(app).get(client.created().headers.location)", [NEW, DELETE]],
    ["for (const path of client.paths()) request(app).get(path)", [DELETE]],
    ['expect(client.link()).toBe("/carts/new")', [NEW, ONE, DELETE]],
  ])("written %s leaves %j", async (body, left) => {
    expect(await untested(CARTS, body)).toEqual(left);
  });

  test("counts in a Python test or its helper, and not in a skipped test", async () => {
    const found = await untested(CARTS, "", {
      "tests/flows.py": 'def one(id):\n    return api(f"{BASE}/carts/{id}")\n',
      "tests/skipped.test.ts": 'test.skip("new", () => fetch("/carts/new"));',
    });

    expect(found).toEqual([NEW]);
  });
});

describe("OpenAPI", () => {
  const YAML = `\ufeffopenapi: 3.0.3\r\nservers: [{ url: /v1 }]\r\npaths:\r\n  /carts:\r\n    get: {}\r\n    post:\r\n      operationId: makeCart\r\n  "/carts/{id}":\r\n    parameters: []\r\n    delete: {}\r\n`;

  test("in YAML gives each operation its line, under a server's path or by its operationId", async () => {
    const root = writeProject({
      "spec/shop.yml": YAML,
      "src/client.ts": "",
      "tests/a.test.ts": `import { api } from "../src/client"; test("a", () => { fetch("/v1/carts"); api.makeCart(); });`,
    });

    const findings = await findingsIn(root, { only: ["untested-route"] });

    expect(findings).toMatchObject([{ file: "spec/shop.yml", line: 10, column: 5, subject: "DELETE /carts/{id}" }]);
  });

  test("adds no second finding for a route that the code declares, and none from a fixture", async () => {
    const document = (path: string) => JSON.stringify({ swagger: "2.0", paths: { [path]: { get: {} } } });
    const more = { "swagger.json": document("/carts/{cart}"), "tests/fixtures/openapi.json": document("/theirs") };

    expect(await untested(`${EXPRESS} app.get("/carts/:id", h);`, "", more)).toEqual(["GET /carts/:id"]);
  });

  test("that is cut short is a finding", async () => {
    expect(await foundBy("untested-route", { "openapi.json": '{"openapi": "3.1.0", "paths": {' })).toEqual([
      "unreadable",
    ]);
  });
});
