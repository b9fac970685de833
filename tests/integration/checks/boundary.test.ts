import { describe, expect, test } from "vitest";
import { findingsIn, foundBy, manifestWith } from "../../support/findings.js";
import { writeProject } from "../../support/project.js";

const BOUNDARY = {
  "test-strategy.json": '{ "preset": "boundary", "core": ["src/core/**"] }',
  "package.json": manifestWith(
    "vitest",
    "fast-check",
    "@fast-check/vitest",
    "express",
    "store-suite",
    "@acme/test-config",
  ),
};

test("impure-core gives the shortest chain, through a cycle and past an import of types", async () => {
  const root = writeProject({
    ...BOUNDARY,
    "src/core/a.ts": 'import "../far";\nimport "../near";',
    "src/core/b.ts": 'import { Router } from "express"; export type B = Router;',
    "src/core/passed-on.ts": 'import { Router } from "express"; export type { Router };',
    "src/far.ts": 'import "./core/a"; import "./near";',
    "src/near.ts": 'require("express");',
  });

  const findings = await findingsIn(root, { only: ["impure-core"] });

  expect(findings).toMatchObject([{ file: "src/core/a.ts", line: 2 }]);
  expect(findings[0]?.message).toContain("a framework: src/core/a.ts → src/near.ts → express.");
});

describe("unwired-invariants", () => {
  const SCENARIO = 'import { pay, assertBalanced } from "../../src/pay"; test("pays", () => expect(pay()).toBe(1));';
  const FILES = {
    ...BOUNDARY,
    "src/pay.ts": "",
    "tests/scenarios/pay.test.ts": SCENARIO,
    "config/checks.ts": 'import { log } from "../src/pay"; afterEach(() => expect(log).toEqual([]));',
    "config/tidy.ts": "afterEach(() => vi.restoreAllMocks());",
    "config/mocha.js": "export const mochaHooks = { afterEach() { assert(global.log.length === 0); } };",
  };

  test.each([
    ["tests/scenarios/pay.test.ts", `${SCENARIO} afterEach(() => assertBalanced());`],
    ["tests/scenarios/pay.test.ts", `import "../../config/checks"; ${SCENARIO}`],
    ["vitest.config.ts", 'export default { test: { setupFiles: "config/checks.ts" } };'],
    [
      "vite.config.js",
      'const list = [path.resolve(__dirname, "config", "checks.ts")]; export default { test: { setupFiles: [...list] } };',
    ],
    ["jest.config.cjs", 'module.exports = { setupFilesAfterEnv: ["<rootDir>/config/checks.ts"] };'],
    ["package.json", '{ "jest": { "setupFilesAfterEnv": ["./config/tidy.ts", "./config/checks.ts"] } }'],
    ["package.json", '{ "scripts": { "test": "node --import ./config/checks.ts --test" } }'],
    [".mocharc.yml", "require:\n  - config/mocha.js\n"],
    ["bunfig.toml", '[test]\npreload = ["./config/checks.ts"]\n'],
    ["vitest.config.ts", "export default { test: { setupFiles: findSetUps() } };"],
    ["vitest.config.ts", 'import shared from "@acme/test-config"; export default shared;'],
  ])("is silent with %s holding %s", async (name, text) => {
    expect(await foundBy("unwired-invariants", { ...FILES, [name]: text })).toEqual([]);
  });

  test.each([
    ["tests/scenarios/pay.test.ts", `${SCENARIO} afterEach(() => pay.reset());`],
    ["tests/scenarios/pay.test.ts", `${SCENARIO} describe("other", () => afterEach(() => assertBalanced()));`],
    [
      "vitest.config.ts",
      'import { defineConfig } from "vitest/config"; export default defineConfig({ test: { setupFiles: ["./config/tidy.ts"] } });',
    ],
    ["vitest.config.ts", 'export default { test: { globalSetup: ["./config/checks.ts"] } };'],
    ["package.json", '{ "exports": { "require": "./src/pay.ts" } }'],
  ])("reports with %s holding %s", async (name, text) => {
    expect(await foundBy("unwired-invariants", { ...FILES, [name]: text })).toEqual(["tests/scenarios/pay.test.ts"]);
  });
});

describe("untested-backend", () => {
  const FILES = {
    ...BOUNDARY,
    "src/index.ts": 'export * from "./stores";',
    "src/stores.ts": `export interface Store { get(): number }
      export interface Clock { now(): number }
      export class Wall implements Clock {}
      export class Frozen implements Clock {}
      abstract class Base implements Store {}
      export class Disk extends Base {}
      export class Memory implements Store {}
      export function remote(): Store { return { get: () => 1 }; }
      export function chosen(): Store { return new Disk(); }`,
    "tests/store/suite.ts": 'export function suite(open) { test("gets", () => expect(open().get()).toBe(1)); }',
  };
  const IMPORTS =
    'import { Disk, Memory, Wall, remote, chosen } from "../../src"; import { suite } from "./suite"; import theirs from "store-suite";';
  const GETS = "expect(open().get()).toBe(1)";

  test.each([
    ["suite(() => new Memory(new Wall()));", ["Disk", "remote"]],
    ["const open = () => remote(); suite(open); suite(chosen);", ["Memory"]],
    ["for (const Backend of [Disk, Memory]) suite(() => new Backend());", ["remote"]],
    [
      `const all = [() => new Disk(), remote]; describe.each(all)("a", (open) => test("gets", () => ${GETS}));`,
      ["Memory"],
    ],
    [
      `function shared(open) { test("gets", () => ${GETS}); } shared(remote); test("own", () => new Disk());`,
      ["Disk", "Memory"],
    ],
    ["suite(remote); theirs(test, () => new Disk());", ["Memory"]],
    ['test.each([1, 2])("own", (n) => expect(new Disk().get()).toBe(n));', []],
  ])("after %s reports %j", async (code, backends) => {
    expect(await foundBy("untested-backend", { ...FILES, "tests/store/all.test.ts": IMPORTS + code })).toEqual(
      backends,
    );
  });

  test("names a default export after its file", async () => {
    const found = await foundBy("untested-backend", {
      ...FILES,
      "src/cloud.ts": 'import type { Store } from "./stores"; export default class implements Store {}',
      "tests/store/all.test.ts": `${IMPORTS} suite(remote); suite(chosen); suite(() => new Memory());`,
    });

    expect(found).toEqual(["cloud"]);
  });

  test("counts a run of the suite in another tier", async () => {
    const found = await foundBy("untested-backend", {
      ...FILES,
      "tests/store/all.test.ts": `${IMPORTS} suite(remote);`,
      "tests/e2e/disk.test.ts": `${IMPORTS.replace("./suite", "../store/suite")} suite(() => new Disk());`,
    });

    expect(found).toEqual(["Memory"]);
  });
});

test.each([
  ["fc.assert(fc.property(fc.nat(), (n) => half(n) <= n))", 'import fc from "fast-check"; test("p", () => CODE);'],
  [
    "expect(half(n)).toBeLessThan(n)",
    'import { test as it, fc } from "@fast-check/vitest"; it.prop([fc.nat()])("p", (n) => CODE);',
  ],
])("missing-property-test follows a re-export to the module of %s", async (code, frame) => {
  const found = await foundBy("missing-property-test", {
    ...BOUNDARY,
    "src/core/index.ts": 'export * from "./half"; export { twice } from "./twice";',
    "src/core/half.ts": "export const half = (n) => n / 2;",
    "src/core/twice.ts": "export const twice = (n) => n * 2;",
    "tests/core/maths.test.ts": `import { half, twice } from "../../src/core";
      test("example", () => expect(half(twice(2))).toBe(2)); ${frame.replace("CODE", code)}`,
  });

  expect(found).toEqual(["src/core/twice.ts"]);
});

test("a characterisation test is not stale while its successor is skipped", async () => {
  const marked = (name: string) => `import { f } from "../../src/f"; ${name}("[a] works", () => expect(f()).toBe(1));`;
  const files = {
    ...BOUNDARY,
    "src/f.ts": "",
    "specs/a/spec.md": "## Acceptance Scenarios\n### works\n",
    "tests/characterization/f.test.ts": marked("test"),
  };

  expect(await foundBy("stale-characterisation", { ...files, "tests/unit/f.test.ts": marked("test.skip") })).toEqual(
    [],
  );
  expect(await foundBy("stale-characterisation", { ...files, "tests/unit/f.test.ts": marked("test") })).toHaveLength(1);
});

test("a trimmed fixture is documented by a README in its folder or in a fixtures folder above", async () => {
  const found = await foundBy("undocumented-trim", {
    "README.md": "c.trimmed.csv",
    "tests/__fixtures__/readme.md": "\ufeff**A.trimmed.csv** keeps one row.\r\nSo does each `shop/page-*.json`.",
    "tests/__fixtures__/shop/a.trimmed.csv": "",
    "tests/__fixtures__/shop/page-1.json": '{ "_trimmed": "first ten" }',
    "tests/__fixtures__/shop/b.yaml": "# trimmed to one order\n",
    "tests/__fixtures__/shop/c.trimmed.csv": "",
    "tests/__fixtures__/shop/untrimmed.json": '{ "note": "trimmed", "_trimmed": false }',
  });

  expect(found).toEqual(["tests/__fixtures__/shop/b.yaml", "tests/__fixtures__/shop/c.trimmed.csv"]);
});

test("a table's row is reported once for all its IDs, and a missing column is no empty cell", async () => {
  const found = await foundBy("invalid-scenario-table", {
    "docs/specs/a.md": "| Scenario | Oracle |\n|-|-|\n| `a`, `b` | — |\n| `c` | spec |\n",
  });

  expect(found).toEqual(["a"]);
});

test("stale-characterisation lets a script import the legacy reference, and not the product", async () => {
  const found = await foundBy("stale-characterisation", {
    ...BOUNDARY,
    "legacy_ref/fee.ts": "export const fee = 1;",
    "scripts/record.ts": 'import "../legacy_ref/fee.ts";',
    "src/fee.ts": 'export * from "../legacy_ref/fee";',
  });

  expect(found).toEqual(["../legacy_ref/fee"]);
});
