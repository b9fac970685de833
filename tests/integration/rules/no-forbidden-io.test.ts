import { cases } from "../../support/lint.js";
import { placed } from "../../support/tiers.js";

cases(
  placed("no-forbidden-io", "tests/unit/a.test.ts"),
  `
# a named import, with the tier where the test belongs
  import { readFileSync } from "node:fs";
  parse(readFileSync("a"));
> integration
# a default import of a subpath
  import fs from "fs/promises";
  parse(await fs.readFile("a"));
> no-forbidden-io
# a renamed member
  import { promises as disk } from "fs";
  await disk.rm("a");
> no-forbidden-io
# require
  const { execSync } = require("child_process");
  parse(execSync("ls"));
> no-forbidden-io
# a dynamic import
  const { default: Redis } = await import("ioredis");
  await new Redis().get("a");
> no-forbidden-io
# require from createRequire
  import { createRequire } from "node:module";
  createRequire(import.meta.url)("fs").rmSync("a");
> no-forbidden-io
# TypeScript's import assignment
  import fs = require("fs");
  fs.rmSync("a");
> no-forbidden-io
# a promisified function
  import { exec } from "node:child_process";
  import { promisify } from "node:util";
  await promisify(exec)("ls");
> no-forbidden-io
# a tagged template
  import { $ } from "execa";
  await $\`ls\`;
> no-forbidden-io
# the real module handed to the subject
  import fs from "node:fs";
  search(fs);
> no-forbidden-io
# I/O in a hook
  import { rmSync } from "node:fs";
  afterEach(() => rmSync("a"));
  it("finds", () => expect(find(1)).toBe(2));
> no-forbidden-io
# I/O while the file loads
  import { readFileSync } from "node:fs";
  const text = readFileSync("a");
  it("parses", () => expect(parse(text)).toBe(2));
> no-forbidden-io
# an HTTP client
  import axios from "axios";
  await axios.get("/books");
> no-forbidden-io
# a socket
  new WebSocket("ws://localhost:1");
> no-forbidden-io
# fetch from the global object
  await globalThis.fetch("http://localhost:1");
> no-forbidden-io
# Bun's files
  parse(await Bun.file("a").text());
> no-forbidden-io
# Bun's processes
  Bun.spawnSync(["ls"]);
> no-forbidden-io
# Bun's shell
  import { $ } from "bun";
  await $\`ls\`;
> no-forbidden-io
# Bun's SQLite
  import { Database } from "bun:sqlite";
  search(new Database(":memory:"));
> no-forbidden-io
# Deno's processes
  await new Deno.Command("ls").output();
> no-forbidden-io
# a server that listens
  import { app } from "@/app";
  app.listen(0);
> no-forbidden-io
# a server that listens, with options
  import { app } from "@/app";
  await app.listen({ port: 0 });
> no-forbidden-io
# a server that listens on a named port
  import { app } from "@/app";
  const port = Number(process.env.PORT);
  app.listen(port);
> no-forbidden-io
# an ORM's client
  import { PrismaClient } from "@prisma/client";
  search(new PrismaClient());
> no-forbidden-io
# a container
  import { PostgreSqlContainer } from "@testcontainers/postgresql";
  await new PostgreSqlContainer().start();
> no-forbidden-io
# a browser
  import puppeteer from "puppeteer";
  await puppeteer.launch();
> no-forbidden-io
# an in-memory engine
  import { PGlite } from "@electric-sql/pglite";
  search(new PGlite());
> no-forbidden-io
# a member that is not among the stubbed ones
  import fs from "node:fs";
  vi.spyOn(fs, "existsSync").mockReturnValue(true);
  fs.writeFileSync("a", "");
> no-forbidden-io
# a member behind a spy that passes through
  import fs from "node:fs";
  vi.spyOn(fs, "writeFileSync");
  fs.writeFileSync("a", "");
> no-forbidden-io
# types
  import { type Stats } from "node:fs";
  import { Server } from "node:http";
  search({} as Stats, {} as Server);
# pure members
  import fs from "node:fs";
  import net from "node:net";
  import http from "node:http";
  search(fs.constants.R_OK, net.isIP("a"), http.METHODS, new http.IncomingMessage(null));
# a client's errors
  import axios, { AxiosError, AxiosHeaders } from "axios";
  import { DatabaseError } from "pg";
  search(new AxiosError("a"), new AxiosHeaders(), axios.isAxiosError(1), new DatabaseError("a"));
# an ORM's enums and errors
  import { Prisma, Role } from "@prisma/client";
  search(Role.ADMIN, new Prisma.Decimal(1), new Prisma.PrismaClientKnownRequestError("a"));
# messages that are only built
  import { Response } from "undici";
  search(new Response("a"), new Request("https://books.example.com"));
# a socket's constants
  import WebSocket from "ws";
  search({ readyState: WebSocket.OPEN });
# the pure parts of Bun and Deno
  search(Bun.hash("a"), Deno.inspect(1), Deno.env.get("A"), new Deno.errors.NotFound());
# a module mocked under its other name
  import fs from "fs";
  vi.mock("node:fs");
  fs.rmSync("a");
# a module that is partly mocked
  import { rmSync } from "node:fs";
  vi.mock("node:fs", async (original) => ({ ...(await original()), rmSync: vi.fn() }));
  rmSync("a");
# a module that Jest mocks
  jest.mock("child_process");
  require("child_process").execSync("ls");
# a module swapped for memfs
  import fs from "node:fs";
  vi.mock("node:fs", async () => (await import("memfs")).fs);
  fs.writeFileSync("a", "");
# a disk that mock-fs replaces
  import fs from "node:fs";
  import mockFs from "mock-fs";
  mockFs({ a: "" });
  fs.readFileSync("a");
# a module that Bun mocks
  import { mock } from "bun:test";
  import { rmSync } from "node:fs";
  mock.module("node:fs", () => ({ rmSync() {} }));
  rmSync("a");
# a member that sinon stubs
  import fs from "node:fs";
  import sinon from "sinon";
  sinon.stub(fs, "readFileSync").returns("a");
  parse(fs.readFileSync("a"));
# a member that node:test stubs
  import fs from "node:fs";
  import { mock } from "node:test";
  mock.method(fs.promises, "readFile", async () => "a");
  parse(await fs.promises.readFile("a"));
# a stub that is only inspected
  import fs from "node:fs";
  vi.spyOn(fs, "rmSync").mockReturnValue();
  lend(1);
  expect(fs.rmSync).toHaveBeenCalled();
# an assigned fetch
  global.fetch = vi.fn();
  await fetch("https://books.example.com");
# a request that nock answers
  import axios from "axios";
  import nock from "nock";
  nock("https://books.example.com").get("/").reply(200);
  await axios.get("https://books.example.com/");
# a request that msw answers
  import { setupServer } from "msw/node";
  setupServer().listen({ onUnhandledRequest: "error" });
  await fetch("https://books.example.com/");
# a client behind a mock adapter
  import axios from "axios";
  import MockAdapter from "axios-mock-adapter";
  new MockAdapter(axios).onGet("/a").reply(200);
  await axios.get("/a");
# a data URL
  await fetch("data:text/plain,a");
# listening for events
  import { Shelf } from "@/shelf";
  new Shelf().listen("added", () => {});
# I/O inside product source
  import { save } from "@/disk";
  save("a");
=== src/disk.ts
import fs from "node:fs";
export const save = (name) => fs.writeFileSync(name, "");
# a socket that connects
  import net from "node:net";
  new net.Socket().connect(1);
> no-forbidden-io
# a server that listens on any port
  import { app } from "@/app";
  import express from "express";
  const s = express().listen();
  s.close();
> no-forbidden-io
# an injected request
  import { app } from "@/app";
  await app.inject("/books");
> no-forbidden-io
# getBuiltinModule
  process.getBuiltinModule("fs").rmSync("a");
> no-forbidden-io
# a browser test
  import { test } from "@playwright/test";
  test("a", async ({ page }) => { await page.goto("/"); });
> no-forbidden-io
# a member that testdouble replaces
  import * as td from "testdouble";
  import fs from "node:fs";
  td.replace(fs, "rmSync");
  td.when(fs.rmSync("a")).thenReturn(1);
# a member that is assigned and put back
  import fs from "node:fs";
  const original = fs.readFileSync;
  afterEach(() => { fs.readFileSync = original; });
  it("a", () => { fs.readFileSync = () => "a"; lend(1); });
# a class that is only a token
  import { DataSource } from "typeorm";
  import { Test } from "@nestjs/testing";
  Test.createTestingModule({ providers: [{ provide: DataSource, useValue: {} }] });
# a stubbed module handed to the subject
  import axios from "axios";
  vi.spyOn(axios, "get").mockResolvedValue({});
  search(axios);
# a client whose methods are stubbed
  import axios from "axios";
  const client = axios.create();
  vi.spyOn(client, "get").mockResolvedValue({});
  search(client);
`,
);
