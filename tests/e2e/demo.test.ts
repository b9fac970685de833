import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

const repository = join(import.meta.dirname, "../..");

function node(...args: string[]) {
  return spawnSync(process.execPath, args, { cwd: repository, encoding: "utf8" });
}

test("the demo shows a finding for each bug that its tests miss, and exits with 0", () => {
  const { status, stdout } = node("docs/demo/run.js");
  expect(stdout.match(/(?<= |\d+m)test-strategy\/[a-z-]+/g)).toEqual([
    "test-strategy/no-vacuous-loop",
    "test-strategy/no-vacuous-conditional",
    "test-strategy/no-swallowed-assertion",
    "test-strategy/no-tautological-assertion",
  ]);
  expect(status).toBe(0);
});

test("the demo's tests all pass, as it says", () => {
  const { stdout } = node("node_modules/vitest/vitest.mjs", "run", "--root=docs/demo", "--reporter=json");
  expect(JSON.parse(stdout)).toMatchObject({ numTotalTests: 5, numPassedTests: 5 });
});
