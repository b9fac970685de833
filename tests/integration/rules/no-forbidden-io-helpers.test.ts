import { cases } from "../../support/lint.js";
import { placed } from "../../support/tiers.js";

cases(
  placed("no-forbidden-io", "tests/unit/a.test.ts"),
  `
# a helper's helper, with the chain
  import { seed } from "@tests/support/seed";
  seed();
> save
=== tests/support/seed.ts
import { save } from "./disk";
export const seed = () => save("a");
=== tests/support/disk.ts
import fs from "node:fs";
export function save(name) { fs.writeFileSync(name, ""); }
# a helper class behind a barrel
  import { Sandbox } from "../support";
  new Sandbox().write("a");
> no-forbidden-io
=== tests/support/index.ts
export * from "./sandbox";
=== tests/support/sandbox.ts
import fs from "node:fs";
export class Sandbox { write(name) { fs.writeFileSync(name, ""); } }
# a CommonJS helper
  const { save } = require("../support/disk.cjs");
  save("a");
> no-forbidden-io
=== tests/support/disk.cjs
const fs = require("fs");
exports.save = (name) => fs.writeFileSync(name, "");
# a connection that a helper exports
  import { db } from "../support/db";
  search(db);
> no-forbidden-io
=== tests/support/db.ts
import Database from "better-sqlite3";
export const db = new Database(":memory:");
# a helper that registers hooks
  import { useSandbox } from "../support/disk";
  useSandbox();
  it("finds", () => expect(find(1)).toBe(2));
> no-forbidden-io
=== tests/support/disk.ts
import fs from "node:fs";
import { beforeEach } from "vitest";
export function useSandbox() { beforeEach(() => fs.mkdirSync("a")); }
# the hooks of a shared suite, which has a tier of its own
  import { diskSuite } from "../support/suite";
  describe("a", () => diskSuite());
=== tests/support/suite.ts
import fs from "node:fs";
export function diskSuite() { beforeEach(() => fs.rmSync("a")); it("reads", () => fs.readFileSync("a")); }
# a helper's I/O on a module that the test mocks
  import { save } from "../support/disk";
  vi.mock("node:fs");
  save("a");
=== tests/support/disk.ts
import fs from "node:fs";
export const save = (name) => fs.writeFileSync(name, "");
# a fixture from a helper's test.extend
  import { test } from "../support/fx";
  test("a", ({ dir }) => expect(find(dir)).toBe(1));
> no-forbidden-io
=== tests/support/fx.ts
import { test as base } from "vitest";
import { mkdtemp } from "node:fs/promises";
export const test = base.extend({ dir: async ({}, use) => { await use(await mkdtemp("a")); } });
# a function that a helper passes on
  import { readFile } from "../support/s";
  search(await readFile("a"));
> no-forbidden-io
=== tests/support/s.ts
export { readFile } from "node:fs/promises";
`,
);
