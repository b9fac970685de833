import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { auditAsJson, runCommand } from "../../support/command.js";
import { copyExample } from "../../support/examples.js";
import { writeFiles, writeProject } from "../../support/project.js";

const PACKAGES = fileURLToPath(new URL("../../../node_modules", import.meta.url));
const REPORT = "coverage/coverage-final.json";
const VITEST = "vitest/vitest.mjs run --coverage --coverage.reporter json";

function runTool(cwd: string, command: string): void {
  const [script = "", ...args] = command.split(" ");
  const run = spawnSync(process.execPath, [join(PACKAGES, script), ...args], { cwd, encoding: "utf8" });
  expect(run.status, run.stderr).toBe(0);
}

const CART = {
  "package.json": "{}",
  "test-strategy.json": '{ "preset": "tiered" }',
  "src/cart.js": `class Cart {
  total(prices) { return prices.map((price) => price).length; }
  refund(prices) {
    return prices.map((price) => -price);
  }
}
const label = () => "cart";
module.exports = { Cart, label };
`,
  "src/unloaded.js": "exports.round = function () { return 0; };\n",
  "src/constants.js": "exports.LIMIT = 3;\n",
  "tests/unit/cart.test.js": `const { Cart } = require("../../src/cart.js");
(globalThis.test ?? require("node:test"))("totals", () => { new Cart().total([1]); });`,
};

test.each([
  ["Vitest", `${VITEST} --globals --coverage.include src/*.js`],
  ["Jest", "jest/bin/jest.js --coverage --coverageReporters json --collectCoverageFrom src/*.js"],
  ["c8", "c8/bin/c8.js --all --src src --reporter json node tests/unit/cart.test.js"],
])("%s's report from another folder names the same functions", (_tool, command) => {
  const elsewhere = writeProject(CART);
  symlinkSync(PACKAGES, join(elsewhere, "node_modules"), "junction");
  runTool(elsewhere, command);
  const root = writeProject({ ...CART, [REPORT]: readFileSync(join(elsewhere, REPORT), "utf8") });

  const { findings } = auditAsJson(root, "--coverage", REPORT, "--check", "untested-function");

  expect(findings.map(({ file, line, subject }) => `${file}:${line} ${subject}`)).toEqual([
    "src/cart.js:3 `refund` in `Cart`",
    "src/cart.js:7 `label`",
    "src/unloaded.js:1 `round`",
  ]);
});

test("an untested function in the tiered example is found, and so is the drop, until both are accepted", () => {
  const copy = copyExample("tiered");
  const measure = () => runTool(copy.dir, `${VITEST} tests/unit`);
  const audit = (...args: string[]) => auditAsJson(copy.dir, "--coverage", REPORT, ...args);
  measure();
  audit("--update-baseline");
  copy.replace(
    "src/stock.ts",
    "export function dayOf",
    "export const half = (n: number) => n / 2;\nexport function dayOf",
  );
  measure();

  expect(audit().findings).toMatchObject([
    { check: "coverage-drop", file: "src/stock.ts" },
    { check: "untested-function", subject: "`half`" },
  ]);

  audit("--update-baseline");

  expect(audit().findings).toEqual([]);
});

test.each([
  ['{ "total": {} }', "It is a summary"],
  ['{ "/other/lib/x.js": { "fnMap": {}, "f": {}, "s": {} } }', "It names no file of this project"],
])("the report %s ends the command with a reason", (text, reason) => {
  const root = writeProject(CART);
  writeFiles(root, { [REPORT]: text });

  const { exitCode, stderr } = runCommand(root, "audit", "--coverage", REPORT);

  expect(exitCode).toBe(2);
  expect(stderr).toContain(`${REPORT} cannot be used. ${reason}`);
});
